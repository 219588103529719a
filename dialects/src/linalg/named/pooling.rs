//! Named reductions over a sliding window, whose sizes are those of `K`. In a layout, N is the batch, D, H and W
//! are space, and C is the channel.

use crate::linalg::{Linalg, comprehensions};

comprehensions! {
    dialect = Linalg;

    /// The sum of each window of an NWC image.
    #[op(implements(Convolution))]
    pub fn pooling_nwc_sum(
        I: T1[N, OW * SW + KW * DW, C], K: T2[KW] index_dims(kw), strides: [SW], dilations: [DW],
    ) -> O: U[N, OW, C] {
        domain(n, ow, c, kw);
        O[n, ow, c] += cast(U, I[n, ow * SW + kw * DW, c]);
    }

    /// The greatest element of each window of an NWC image.
    #[op(like = pooling_nwc_sum)]
    pub fn pooling_nwc_max() {
        O[n, ow, c] = max_signed[kw](cast(U, I[n, ow * SW + kw * DW, c]));
    }

    /// The greatest unsigned integer of each window of an NWC image.
    #[op(like = pooling_nwc_sum)]
    pub fn pooling_nwc_max_unsigned() {
        O[n, ow, c] = max_unsigned[kw](cast_unsigned(U, I[n, ow * SW + kw * DW, c]));
    }

    /// The least element of each window of an NWC image.
    #[op(like = pooling_nwc_sum)]
    pub fn pooling_nwc_min() {
        O[n, ow, c] = min_signed[kw](cast(U, I[n, ow * SW + kw * DW, c]));
    }

    /// The least unsigned integer of each window of an NWC image.
    #[op(like = pooling_nwc_sum)]
    pub fn pooling_nwc_min_unsigned() {
        O[n, ow, c] = min_unsigned[kw](cast_unsigned(U, I[n, ow * SW + kw * DW, c]));
    }

    /// The sum of each window of an NCW image.
    #[op(implements(Convolution))]
    pub fn pooling_ncw_sum(
        I: T1[N, C, OW * SW + KW * DW], K: T2[KW] index_dims(kw), strides: [SW], dilations: [DW],
    ) -> O: U[N, C, OW] {
        domain(n, c, ow, kw);
        O[n, c, ow] += cast(U, I[n, c, ow * SW + kw * DW]);
    }

    /// The greatest element of each window of an NCW image.
    #[op(like = pooling_ncw_sum)]
    pub fn pooling_ncw_max() {
        O[n, c, ow] = max_signed[kw](cast(U, I[n, c, ow * SW + kw * DW]));
    }

    /// The sum of each window of an NHWC image.
    #[op(implements(Convolution))]
    pub fn pooling_nhwc_sum(
        I: T1[N, OH * SH + KH * DH, OW * SW + KW * DW, C], K: T2[KH, KW] index_dims(kh, kw), strides: [SH, SW],
        dilations: [DH, DW],
    ) -> O: U[N, OH, OW, C] {
        domain(n, oh, ow, c, kh, kw);
        O[n, oh, ow, c] += cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]);
    }

    /// The greatest element of each window of an NHWC image.
    #[op(like = pooling_nhwc_sum)]
    pub fn pooling_nhwc_max() {
        O[n, oh, ow, c] = max_signed[kh, kw](cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]));
    }

    /// The greatest unsigned integer of each window of an NHWC image.
    #[op(like = pooling_nhwc_sum)]
    pub fn pooling_nhwc_max_unsigned() {
        O[n, oh, ow, c] = max_unsigned[kh, kw](cast_unsigned(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]));
    }

    /// The least element of each window of an NHWC image.
    #[op(like = pooling_nhwc_sum)]
    pub fn pooling_nhwc_min() {
        O[n, oh, ow, c] = min_signed[kh, kw](cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]));
    }

    /// The least unsigned integer of each window of an NHWC image.
    #[op(like = pooling_nhwc_sum)]
    pub fn pooling_nhwc_min_unsigned() {
        O[n, oh, ow, c] = min_unsigned[kh, kw](cast_unsigned(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]));
    }

    /// The sum of each window of an NCHW image.
    #[op(implements(Convolution))]
    pub fn pooling_nchw_sum(
        I: T1[N, C, OH * SH + KH * DH, OW * SW + KW * DW], K: T2[KH, KW] index_dims(kh, kw), strides: [SH, SW],
        dilations: [DH, DW],
    ) -> O: U[N, C, OH, OW] {
        domain(n, c, oh, ow, kh, kw);
        O[n, c, oh, ow] += cast(U, I[n, c, oh * SH + kh * DH, ow * SW + kw * DW]);
    }

    /// The greatest element of each window of an NCHW image.
    #[op(like = pooling_nchw_sum)]
    pub fn pooling_nchw_max() {
        O[n, c, oh, ow] = max_signed[kh, kw](cast(U, I[n, c, oh * SH + kh * DH, ow * SW + kw * DW]));
    }

    /// The sum of each window of an NDHWC image.
    #[op(implements(Convolution))]
    pub fn pooling_ndhwc_sum(
        I: T1[N, OD * SD + KD * DD, OH * SH + KH * DH, OW * SW + KW * DW, C], K: T2[KD, KH, KW] index_dims(kd, kh, kw),
        strides: [SD, SH, SW], dilations: [DD, DH, DW],
    ) -> O: U[N, OD, OH, OW, C] {
        domain(n, od, oh, ow, c, kd, kh, kw);
        O[n, od, oh, ow, c] += cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c]);
    }

    /// The greatest element of each window of an NDHWC image.
    #[op(like = pooling_ndhwc_sum)]
    pub fn pooling_ndhwc_max() {
        O[n, od, oh, ow, c] =
            max_signed[kd, kh, kw](cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c]));
    }

    /// The least element of each window of an NDHWC image.
    #[op(like = pooling_ndhwc_sum)]
    pub fn pooling_ndhwc_min() {
        O[n, od, oh, ow, c] =
            min_signed[kd, kh, kw](cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c]));
    }
}
