//! Named convolutions that keep the channels apart. In a layout, N is the batch, D, H and W are space, C is the
//! channel, and M counts the outputs that each channel gives.

use crate::linalg::{Linalg, comprehensions};

comprehensions! {
    dialect = Linalg;

    /// The depthwise convolution of an NWC image with a WC filter, into NWC.
    #[op(implements(Convolution))]
    pub fn depthwise_conv_1d_nwc_wc(
        I: T1[N, OW * SW + KW * DW, C], K: T2[KW, C], strides: [SW], dilations: [DW],
    ) -> O: U[N, OW, C] {
        domain(n, ow, c, kw);
        O[n, ow, c] += cast(U, I[n, ow * SW + kw * DW, c]) * cast(U, K[kw, c]);
    }

    /// The depthwise convolution of an NCW image with a CW filter, into NCW.
    #[op(implements(Convolution))]
    pub fn depthwise_conv_1d_ncw_cw(
        I: T1[N, C, OW * SW + KW * DW], K: T2[C, KW], strides: [SW], dilations: [DW],
    ) -> O: U[N, C, OW] {
        domain(n, ow, c, kw);
        O[n, c, ow] += cast(U, I[n, c, ow * SW + kw * DW]) * cast(U, K[c, kw]);
    }

    /// The depthwise convolution of an NWC image with a WCM filter, into NWCM.
    #[op(implements(Convolution))]
    pub fn depthwise_conv_1d_nwc_wcm(
        I: T1[N, OW * SW + KW * DW, C], K: T2[KW, C, M], strides: [SW], dilations: [DW],
    ) -> O: U[N, OW, C, M] {
        domain(n, ow, c, m, kw);
        O[n, ow, c, m] += cast(U, I[n, ow * SW + kw * DW, c]) * cast(U, K[kw, c, m]);
    }

    /// The depthwise convolution of an NHWC image with an HWC filter, into NHWC.
    #[op(implements(Convolution))]
    pub fn depthwise_conv_2d_nhwc_hwc(
        I: T1[N, OH * SH + KH * DH, OW * SW + KW * DW, C], K: T2[KH, KW, C], strides: [SH, SW], dilations: [DH, DW],
    ) -> O: U[N, OH, OW, C] {
        domain(n, oh, ow, c, kh, kw);
        O[n, oh, ow, c] += cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) * cast(U, K[kh, kw, c]);
    }

    /// The depthwise convolution of an NHWC image with an HWC filter, into NHWC, each less its zero point.
    #[op(like = depthwise_conv_2d_nhwc_hwc)]
    pub fn depthwise_conv_2d_nhwc_hwc_q(IZp: I32, KZp: I32) {
        O[n, oh, ow, c] += (cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) - cast(U, IZp))
            * (cast(U, K[kh, kw, c]) - cast(U, KZp));
    }

    /// The depthwise convolution of an NCHW image with a CHW filter, into NCHW.
    #[op(implements(Convolution))]
    pub fn depthwise_conv_2d_nchw_chw(
        I: T1[N, C, OH * SH + KH * DH, OW * SW + KW * DW], K: T2[C, KH, KW], strides: [SH, SW], dilations: [DH, DW],
    ) -> O: U[N, C, OH, OW] {
        domain(n, oh, ow, c, kh, kw);
        O[n, c, oh, ow] += cast(U, I[n, c, oh * SH + kh * DH, ow * SW + kw * DW]) * cast(U, K[c, kh, kw]);
    }

    /// The depthwise convolution of an NHWC image with an HWCM filter, into NHWCM.
    #[op(implements(Convolution))]
    pub fn depthwise_conv_2d_nhwc_hwcm(
        I: T1[N, OH * SH + KH * DH, OW * SW + KW * DW, C], K: T2[KH, KW, C, M], strides: [SH, SW], dilations: [DH, DW],
    ) -> O: U[N, OH, OW, C, M] {
        domain(n, oh, ow, c, m, kh, kw);
        O[n, oh, ow, c, m] += cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) * cast(U, K[kh, kw, c, m]);
    }

    /// The depthwise convolution of an NHWC image with an HWCM filter, into NHWCM, each less its zero point.
    #[op(like = depthwise_conv_2d_nhwc_hwcm)]
    pub fn depthwise_conv_2d_nhwc_hwcm_q(IZp: I32, KZp: I32) {
        O[n, oh, ow, c, m] += (cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) - cast(U, IZp))
            * (cast(U, K[kh, kw, c, m]) - cast(U, KZp));
    }

    /// The depthwise convolution of an NDHWC image with a DHWC filter, into NDHWC.
    #[op(implements(Convolution))]
    pub fn depthwise_conv_3d_ndhwc_dhwc(
        I: T1[N, OD * SD + KD * DD, OH * SH + KH * DH, OW * SW + KW * DW, C], K: T2[KD, KH, KW, C],
        strides: [SD, SH, SW], dilations: [DD, DH, DW],
    ) -> O: U[N, OD, OH, OW, C] {
        domain(n, od, oh, ow, kd, kh, kw, c);
        O[n, od, oh, ow, c] += cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c])
            * cast(U, K[kd, kh, kw, c]);
    }

    /// The depthwise convolution of an NCDHW image with a CDHW filter, into NCDHW.
    #[op(implements(Convolution))]
    pub fn depthwise_conv_3d_ncdhw_cdhw(
        I: T1[N, C, OD * SD + KD * DD, OH * SH + KH * DH, OW * SW + KW * DW], K: T2[C, KD, KH, KW],
        strides: [SD, SH, SW], dilations: [DD, DH, DW],
    ) -> O: U[N, C, OD, OH, OW] {
        domain(n, od, oh, ow, kd, kh, kw, c);
        O[n, c, od, oh, ow] += cast(U, I[n, c, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW])
            * cast(U, K[c, kd, kh, kw]);
    }

    /// The depthwise convolution of an NDHWC image with a DHWCM filter, into NDHWCM.
    #[op(implements(Convolution))]
    pub fn depthwise_conv_3d_ndhwc_dhwcm(
        I: T1[N, OD * SD + KD * DD, OH * SH + KH * DH, OW * SW + KW * DW, C], K: T2[KD, KH, KW, C, M],
        strides: [SD, SH, SW], dilations: [DD, DH, DW],
    ) -> O: U[N, OD, OH, OW, C, M] {
        domain(n, od, oh, ow, m, kd, kh, kw, c);
        O[n, od, oh, ow, c, m] += cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c])
            * cast(U, K[kd, kh, kw, c, m]);
    }
}
