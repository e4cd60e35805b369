// Numbers for a whole packet of rays at once: each ray has one lane of a SIMD register.
// Where rays disagree there is no `if`. All do the work, and a mask says whose result counts.

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, 16>;
constexpr FloatTag floats;
constexpr hn::RebindToSigned<FloatTag> ints;
constexpr int lanes = hn::MaxLanes(floats);

using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<decltype(ints)>;
using Mask = hn::Mask<FloatTag>;

HWY_INLINE Floats all(float number) {
    return hn::Set(floats, number);
}
HWY_INLINE bool any(Mask mask) {
    return !hn::AllFalse(floats, mask);
}

/// A float this large has no bits left for a fraction, so adding it rounds a number to a whole one,
/// which then stands in the lowest bits.
constexpr float rounder = 12'582'912;

/// The nearest whole numbers, up to 4 million, and `plus` more at no cost.
HWY_INLINE Ints whole(Floats numbers, int plus = 0) {
    return BitCast(ints, numbers + all(rounder)) - BitCast(ints, all(rounder - plus));
}

HWY_INLINE Floats mix(Floats from, Floats to, Floats part) {
    return MulAdd(to - from, part, from);
}
HWY_INLINE Floats clamp(Floats x, float low, float high) {
    return Min(Max(x, all(low)), all(high));
}

/// 1 / sqrt(x): the processor's guess, and one step of Newton's method.
HWY_INLINE Floats inverse_root(Floats x) {
    const Floats guess = ApproximateReciprocalSqrt(x);
    return guess * (all(1.5f) - all(0.5f) * (x * guess) * guess);
}

/// The coefficients start with that of the highest power.
template <class... Rest>
HWY_INLINE Floats polynomial(Floats x, float first, Rest... rest) {
    Floats sum = all(first);
    ((sum = MulAdd(sum, x, all(rest))), ...);
    return sum;
}

// A float is 2 to a whole power, times a number near 1, for which a short fitted polynomial will
// do. These are right to four digits: plenty for a picture, at a third of the cost of Highway's.

HWY_INLINE Floats log2(Floats x) {
    const Ints bits = BitCast(ints, x);
    const Ints exponent = hn::ShiftRight<23>(bits - BitCast(ints, all(0.70710678f)));
    const Floats rest = BitCast(floats, bits - hn::ShiftLeft<23>(exponent)) - all(1);
    return MulAdd(
        rest,
        polynomial(rest, -0.2068812f, 0.3184414f, -0.3664178f, 0.4797915f, -0.7212082f, 1.442702f),
        ConvertTo(floats, exponent));
}

/// For x up to 100.
HWY_INLINE Floats exp2(Floats x) {
    x = Max(x, all(-60));
    const Floats rest = x - Round(x);
    const Floats near_one =
        MulAdd(rest, polynomial(rest, 0.009666422f, 0.05583876f, 0.2402235f, 0.6931367f), all(1));
    return BitCast(floats, BitCast(ints, near_one) + hn::ShiftLeft<23>(whole(x)));
}

/// A base below 0 counts as 0.
HWY_INLINE Floats power(Floats base, Floats exponent) {
    return exp2(exponent * IfThenElse(base > all(0), log2(base), all(-1e10f)));
}

/// One ray's number at a time, for the rare things that are done by the lessons' own code.
struct EachLane {
    EachLane() = default;
    explicit EachLane(Floats numbers) { hn::Store(numbers, floats, at); }
    Floats together() const { return hn::Load(floats, at); }

    HWY_ALIGN float at[lanes] = {};
};

/// A place, a direction or a colour.
struct Vectors {
    Floats x, y, z;
};

HWY_INLINE Vectors all(glm::vec3 v) {
    return {all(v.x), all(v.y), all(v.z)};
}
HWY_INLINE Vectors operator+(const Vectors& a, const Vectors& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
HWY_INLINE Vectors operator-(const Vectors& a, const Vectors& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
HWY_INLINE Vectors operator*(Floats scale, const Vectors& v) {
    return {scale * v.x, scale * v.y, scale * v.z};
}
HWY_INLINE Floats dot(const Vectors& a, const Vectors& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
HWY_INLINE Floats length(const Vectors& v) {
    return Sqrt(dot(v, v));
}
HWY_INLINE Vectors normalize(const Vectors& v) {
    return (all(1) / Max(length(v), all(1e-30f))) * v;
}

HWY_INLINE Vectors operator*(const glm::mat3& m, const Vectors& v) {
    return v.x * all(m[0]) + v.y * all(m[1]) + v.z * all(m[2]);
}

HWY_INLINE Vectors transform_point(const glm::mat4& m, const Vectors& v) {
    return glm::mat3(m) * v + all(glm::vec3(m[3]));
}

HWY_INLINE Vectors choose(Mask mask, const Vectors& yes, const Vectors& no) {
    return {IfThenElse(mask, yes.x, no.x), IfThenElse(mask, yes.y, no.y),
            IfThenElse(mask, yes.z, no.z)};
}

inline glm::vec3 lane_of(const Vectors& v, int lane) {
    return {EachLane(v.x).at[lane], EachLane(v.y).at[lane], EachLane(v.z).at[lane]};
}
