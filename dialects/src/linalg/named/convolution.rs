//! Named convolutions. In a layout, N is the batch, D, H and W are space, C is the input channel, F is the output
//! channel, and G is the group.

use crate::linalg::{Linalg, comprehensions};

comprehensions! {
    dialect = Linalg;

    /// A convolution in one dimension, with no batch and no channels.
    #[op(implements(Convolution))]
    pub fn conv_1d(I: T1[OW + KW], K: T2[KW]) -> O: U[OW] {
        domain(ow, kw);
        O[ow] += cast(U, I[ow + kw]) * cast(U, K[kw]);
    }

    /// A convolution in two dimensions, with no batch and no channels.
    #[op(implements(Convolution))]
    pub fn conv_2d(I: T1[OH + KH, OW + KW], K: T2[KH, KW]) -> O: U[OH, OW] {
        domain(oh, ow, kh, kw);
        O[oh, ow] += cast(U, I[oh + kh, ow + kw]) * cast(U, K[kh, kw]);
    }

    /// A convolution in three dimensions, with no batch and no channels.
    #[op(implements(Convolution))]
    pub fn conv_3d(I: T1[OD + KD, OH + KH, OW + KW], K: T2[KD, KH, KW]) -> O: U[OD, OH, OW] {
        domain(od, oh, ow, kd, kh, kw);
        O[od, oh, ow] += cast(U, I[od + kd, oh + kh, ow + kw]) * cast(U, K[kd, kh, kw]);
    }

    /// The convolution of an NWC image with a WCF filter, into NWF.
    #[op(implements(Convolution))]
    pub fn conv_1d_nwc_wcf(
        I: T1[N, OW * SW + KW * DW, C], K: T2[KW, C, F], strides: [SW], dilations: [DW],
    ) -> O: U[N, OW, F] {
        domain(n, ow, f, kw, c);
        O[n, ow, f] += cast(U, I[n, ow * SW + kw * DW, c]) * cast(U, K[kw, c, f]);
    }

    /// The convolution of an NCW image with an FCW filter, into NFW.
    #[op(implements(Convolution))]
    pub fn conv_1d_ncw_fcw(
        I: T1[N, C, OW * SW + KW * DW], K: T2[F, C, KW], strides: [SW], dilations: [DW],
    ) -> O: U[N, F, OW] {
        domain(n, f, ow, c, kw);
        O[n, f, ow] += cast(U, I[n, c, ow * SW + kw * DW]) * cast(U, K[f, c, kw]);
    }

    /// The convolution of an NHWC image with an HWCF filter, into NHWF.
    #[op(implements(Convolution))]
    pub fn conv_2d_nhwc_hwcf(
        I: T1[N, OH * SH + KH * DH, OW * SW + KW * DW, C], K: T2[KH, KW, C, F], strides: [SH, SW], dilations: [DH, DW],
    ) -> O: U[N, OH, OW, F] {
        domain(n, oh, ow, f, kh, kw, c);
        O[n, oh, ow, f] += cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) * cast(U, K[kh, kw, c, f]);
    }

    /// The convolution of an NHWC image with an HWCF filter, into NHWF, each less its zero point.
    #[op(like = conv_2d_nhwc_hwcf)]
    pub fn conv_2d_nhwc_hwcf_q(IZp: I32, KZp: I32) {
        O[n, oh, ow, f] += (cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) - cast(U, IZp))
            * (cast(U, K[kh, kw, c, f]) - cast(U, KZp));
    }

    /// The convolution of an NHWC image with an FHWC filter, into NHWF.
    #[op(implements(Convolution))]
    pub fn conv_2d_nhwc_fhwc(
        I: T1[N, OH * SH + KH * DH, OW * SW + KW * DW, C], K: T2[F, KH, KW, C], strides: [SH, SW], dilations: [DH, DW],
    ) -> O: U[N, OH, OW, F] {
        domain(n, oh, ow, f, kh, kw, c);
        O[n, oh, ow, f] += cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) * cast(U, K[f, kh, kw, c]);
    }

    /// The convolution of an NHWC image with an FHWC filter, into NHWF, each less its zero point.
    #[op(like = conv_2d_nhwc_fhwc)]
    pub fn conv_2d_nhwc_fhwc_q(IZp: I32, KZp: I32) {
        O[n, oh, ow, f] += (cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) - cast(U, IZp))
            * (cast(U, K[f, kh, kw, c]) - cast(U, KZp));
    }

    /// The convolution of an NCHW image with an FCHW filter, into NFHW.
    #[op(implements(Convolution))]
    pub fn conv_2d_nchw_fchw(
        I: T1[N, C, OH * SH + KH * DH, OW * SW + KW * DW], K: T2[F, C, KH, KW], strides: [SH, SW], dilations: [DH, DW],
    ) -> O: U[N, F, OH, OW] {
        domain(n, f, oh, ow, c, kh, kw);
        O[n, f, oh, ow] += cast(U, I[n, c, oh * SH + kh * DH, ow * SW + kw * DW]) * cast(U, K[f, c, kh, kw]);
    }

    /// The convolution of an NCHW image with an FCHW filter, into NFHW, each less its zero point.
    #[op(like = conv_2d_nchw_fchw)]
    pub fn conv_2d_nchw_fchw_q(IZp: I32, KZp: I32) {
        O[n, f, oh, ow] += (cast(U, I[n, c, oh * SH + kh * DH, ow * SW + kw * DW]) - cast(U, IZp))
            * (cast(U, K[f, c, kh, kw]) - cast(U, KZp));
    }

    /// The convolution of an NGCHW image with an FGCHW filter, into NGFHW.
    #[op(implements(Convolution))]
    pub fn conv_2d_ngchw_fgchw(
        I: T1[N, G, C, OH * SH + KH * DH, OW * SW + KW * DW], K: T2[F, G, C, KH, KW], strides: [SH, SW],
        dilations: [DH, DW],
    ) -> O: U[N, G, F, OH, OW] {
        domain(n, g, f, oh, ow, c, kh, kw);
        O[n, g, f, oh, ow] += cast(U, I[n, g, c, oh * SH + kh * DH, ow * SW + kw * DW]) * cast(U, K[f, g, c, kh, kw]);
    }

    /// The convolution of an NGCHW image with a GFCHW filter, into NGFHW.
    #[op(implements(Convolution))]
    pub fn conv_2d_ngchw_gfchw(
        I: T1[N, G, C, OH * SH + KH * DH, OW * SW + KW * DW], K: T2[G, F, C, KH, KW], strides: [SH, SW],
        dilations: [DH, DW],
    ) -> O: U[N, G, F, OH, OW] {
        domain(n, g, f, oh, ow, c, kh, kw);
        O[n, g, f, oh, ow] += cast(U, I[n, g, c, oh * SH + kh * DH, ow * SW + kw * DW]) * cast(U, K[g, f, c, kh, kw]);
    }

    /// The convolution of an NGCHW image with a GFCHW filter, into NGFHW, each less its zero point.
    #[op(like = conv_2d_ngchw_gfchw)]
    pub fn conv_2d_ngchw_gfchw_q(IZp: I32, KZp: I32) {
        O[n, g, f, oh, ow] += (cast(U, I[n, g, c, oh * SH + kh * DH, ow * SW + kw * DW]) - cast(U, IZp))
            * (cast(U, K[g, f, c, kh, kw]) - cast(U, KZp));
    }

    /// The convolution of an NHWGC image with a GFHWC filter, into NHWGF.
    #[op(implements(Convolution))]
    pub fn conv_2d_nhwgc_gfhwc(
        I: T1[N, OH * SH + KH * DH, OW * SW + KW * DW, G, C], K: T2[G, F, KH, KW, C], strides: [SH, SW],
        dilations: [DH, DW],
    ) -> O: U[N, OH, OW, G, F] {
        domain(n, oh, ow, g, f, kh, kw, c);
        O[n, oh, ow, g, f] += cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, g, c]) * cast(U, K[g, f, kh, kw, c]);
    }

    /// The convolution of an NHWGC image with a GFHWC filter, into NHWGF, each less its zero point.
    #[op(like = conv_2d_nhwgc_gfhwc)]
    pub fn conv_2d_nhwgc_gfhwc_q(IZp: I32, KZp: I32) {
        O[n, oh, ow, g, f] += (cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, g, c]) - cast(U, IZp))
            * (cast(U, K[g, f, kh, kw, c]) - cast(U, KZp));
    }

    /// The convolution of an NDHWC image with a DHWCF filter, into NDHWF.
    #[op(implements(Convolution))]
    pub fn conv_3d_ndhwc_dhwcf(
        I: T1[N, OD * SD + KD * DD, OH * SH + KH * DH, OW * SW + KW * DW, C], K: T2[KD, KH, KW, C, F],
        strides: [SD, SH, SW], dilations: [DD, DH, DW],
    ) -> O: U[N, OD, OH, OW, F] {
        domain(n, od, oh, ow, f, kd, kh, kw, c);
        O[n, od, oh, ow, f] += cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c])
            * cast(U, K[kd, kh, kw, c, f]);
    }

    /// The convolution of an NDHWC image with a DHWCF filter, into NDHWF, each less its zero point.
    #[op(like = conv_3d_ndhwc_dhwcf)]
    pub fn conv_3d_ndhwc_dhwcf_q(IZp: I32, KZp: I32) {
        O[n, od, oh, ow, f] +=
            (cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c]) - cast(U, IZp))
            * (cast(U, K[kd, kh, kw, c, f]) - cast(U, KZp));
    }

    /// The convolution of an NCDHW image with an FCDHW filter, into NFDHW.
    #[op(implements(Convolution))]
    pub fn conv_3d_ncdhw_fcdhw(
        I: T1[N, C, OD * SD + KD * DD, OH * SH + KH * DH, OW * SW + KW * DW], K: T2[F, C, KD, KH, KW],
        strides: [SD, SH, SW], dilations: [DD, DH, DW],
    ) -> O: U[N, F, OD, OH, OW] {
        domain(n, f, od, oh, ow, c, kd, kh, kw);
        O[n, f, od, oh, ow] += cast(U, I[n, c, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW])
            * cast(U, K[f, c, kd, kh, kw]);
    }
}
