// Trilinear samples and gradients (lessons 13 and 16), with no gather instructions.
// A gather fetches one word a lane, slowly. One plain load a lane fetches four neighbouring words,
// and a few shuffles then sort them into four registers.

/// Rows are mixed in whole numbers, with two weights that add up to this.
constexpr int full_weight = 1 << 14;

/// How many words it is to the nearest voxel, with `plus` added to each coordinate.
HWY_INLINE Ints offset_of(const PaddedVolume& volume, const Vectors& voxel, int plus) {
    return whole(voxel.x, plus) +
           Mul(whole(voxel.y, plus), hn::Set(ints, static_cast<int>(volume.row))) +
           Mul(whole(voxel.z, plus), hn::Set(ints, static_cast<int>(volume.slice)));
}

/// Where a packet's samples are: each one's cell, and how far into it.
struct Cells {
    const PaddedVolume* volume;
    Vectors part;
    HWY_ALIGN std::uint32_t offsets[lanes];

    /// The positions must be in the box, give or take a rounding error.
    HWY_INLINE void locate(const PaddedVolume& padded, const Vectors& inside) {
        const Vectors corner{Floor(inside.x), Floor(inside.y), Floor(inside.z)};

        volume = &padded;
        part = inside - corner;
        hn::Store(offset_of(padded, corner, PaddedVolume::margin), ints,
                  reinterpret_cast<int*>(offsets));
    }
};

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE std::array<Ints, 4> four_words(const std::uint32_t* base, const Cells& cells) {
    const int* words = reinterpret_cast<const int*>(base + cells.offsets[0]);
    return {hn::Set(ints, words[0]), hn::Set(ints, words[1]), hn::Set(ints, words[2]),
            hn::Set(ints, words[3])};
}

HWY_INLINE Ints multiply_halves(Ints first, Ints second) {
    const int a = GetLane(first), b = GetLane(second);
    return hn::Set(ints, static_cast<short>(a) * static_cast<short>(b) + (a >> 16) * (b >> 16));
}

#else

/// Low half times low half, plus high half times high half: one instruction on x86.
HWY_INLINE Ints multiply_halves(Ints first, Ints second) {
    const hn::Repartition<std::int16_t, FloatTag> halves;
    Ints rest = hn::Zero(ints);
    const Ints sum = ReorderWidenMulAccumulate(ints, BitCast(halves, first),
                                               BitCast(halves, second), hn::Zero(ints), rest);
    return RearrangeToOddPlusEven(sum, rest);
}

/// The four words at each fourth of `offsets`, side by side in one register.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_fours(Tag tag, const std::uint32_t* base,
                                   const std::uint32_t* offsets) {
    if constexpr (hn::MaxLanes(Tag()) == 4) {
        return hn::LoadU(tag, reinterpret_cast<const int*>(base + offsets[0]));
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, load_fours(half, base, offsets + hn::MaxLanes(half)),
                           load_fours(half, base, offsets));
    }
}

/// For each lane, the word at its offset from `base` and the next three: a 4 x 4 transposition.
HWY_INLINE std::array<Ints, 4> four_words(const std::uint32_t* base, const Cells& cells) {
    const Ints a = load_fours(ints, base, cells.offsets),
               b = load_fours(ints, base, cells.offsets + 1),
               c = load_fours(ints, base, cells.offsets + 2),
               d = load_fours(ints, base, cells.offsets + 3);
    const Ints ac_low = InterleaveLower(ints, a, c), ac_high = InterleaveUpper(ints, a, c);
    const Ints bd_low = InterleaveLower(ints, b, d), bd_high = InterleaveUpper(ints, b, d);
    return {InterleaveLower(ints, ac_low, bd_low), InterleaveUpper(ints, ac_low, bd_low),
            InterleaveLower(ints, ac_high, bd_high), InterleaveUpper(ints, ac_high, bd_high)};
}

#endif

using Words = std::array<Ints, 4>;
using Row = std::array<Floats, 4>;

/// The four words along x that start (x, y, z) voxels from each cell's first corner.
template <Packing packing>
HWY_INLINE Words words_at(const Cells& cells, int x, int y, int z) {
    const PaddedVolume& volume = *cells.volume;
    const bool upper = packing == Packing::square && z > 0;  // Then the slice below has it too.
    Words words = four_words(
        volume.words.get() + x + y * volume.row + (upper ? z - 1 : z) * volume.slice, cells);
    HWY_UNROLL(4)
    for (Ints& word : words) {
        if (upper) word = hn::ShiftRight<8>(word);
        if (packing == Packing::square) word = And(word, hn::Set(ints, 0x00ff00ff));
    }
    return words;
}

/// Mixes the two voxels in each word. The results are `full_weight` times too large.
HWY_INLINE Row mix_halves(const Words& words, Floats part) {
    const Ints share = whole(part * all(full_weight));
    const Ints weights = hn::ShiftLeft<16>(share) + hn::Set(ints, full_weight) - share;
    Row row;
    HWY_UNROLL(4)
    for (int i = 0; i < 4; ++i) row[i] = ConvertTo(floats, multiply_halves(words[i], weights));
    return row;
}

/// Four numbers along x, starting (x, y, z) voxels from each cell's first corner, each already
/// mixed with its neighbour in y. The compiler drops the work for those that are not used.
template <Packing packing>
HWY_INLINE Row row_at(const Cells& cells, int x, int y, int z) {
    const Words words = words_at<packing>(cells, x, y, z);
    if constexpr (packing != Packing::single) return mix_halves(words, cells.part.y);

    const Words next = words_at<packing>(cells, x, y + 1, z);
    Row row;
    HWY_UNROLL(4)
    for (int i = 0; i < 4; ++i) {
        row[i] = mix(BitCast(floats, words[i]), BitCast(floats, next[i]), cells.part.y);
    }
    return row;
}

/// The same as row_at(-1, 0, z). The words one before and one after in y hold half of it each,
/// and a gradient loads those anyway.
template <Packing packing>
HWY_INLINE Row middle_row(const Cells& cells, int z) {
    if constexpr (packing == Packing::single) return row_at<packing>(cells, -1, 0, z);

    Words words = words_at<packing>(cells, -1, -1, z);
    const Words after = words_at<packing>(cells, -1, 1, z);
    HWY_UNROLL(4)
    for (int i = 0; i < 4; ++i) {
        words[i] = Or(And(hn::ShiftRight<16>(words[i]), hn::Set(ints, 0xffff)),
                      hn::ShiftLeft<16>(after[i]));
    }
    return mix_halves(words, cells.part.y);
}

/// Within one slice, (0, y, z) voxels from each sample.
template <Packing packing>
HWY_INLINE Floats bilinear(const Cells& cells, int y, int z) {
    const Row row = row_at<packing>(cells, 0, y, z);
    return mix(row[0], row[1], cells.part.x);
}

template <Packing packing>
HWY_INLINE Floats trilinear(const Cells& cells) {
    return mix(bilinear<packing>(cells, 0, 0), bilinear<packing>(cells, 0, 1), cells.part.z);
}

/// The six samples of a central difference share many of their voxels.
template <Packing packing>
HWY_INLINE Vectors differences(const Cells& cells) {
    const Vectors& part = cells.part;
    Floats along_x[2], along_y[2], middle[2];
    HWY_UNROLL(2)
    for (int z = 0; z < 2; ++z) {
        const Row row = middle_row<packing>(cells, z);
        const Row before = row_at<packing>(cells, -1, -1, z),
                  after = row_at<packing>(cells, -1, 1, z);
        along_x[z] = mix(row[2] - row[0], row[3] - row[1], part.x);
        along_y[z] = mix(after[1] - before[1], after[2] - before[2], part.x);
        middle[z] = mix(row[1], row[2], part.x);
    }
    return {mix(along_x[0], along_x[1], part.z), mix(along_y[0], along_y[1], part.z),
            mix(middle[1] - bilinear<packing>(cells, 0, -1),
                bilinear<packing>(cells, 0, 2) - middle[0], part.z)};
}

/// Takes `full_weight` out again.
inline float scale_of(const PaddedVolume& volume) {
    return volume.packing == Packing::single ? 1 : 1.0f / full_weight;
}

HWY_INLINE Floats value_in(const Cells& cells) {
    const PaddedVolume& volume = *cells.volume;
    const Floats stored = volume.packing == Packing::square ? trilinear<Packing::square>(cells)
                          : volume.packing == Packing::pair ? trilinear<Packing::pair>(cells)
                                                            : trilinear<Packing::single>(cells);
    return MulAdd(stored, all(scale_of(volume)), all(volume.bias)) * all(volume.rescale.slope) +
           all(volume.rescale.intercept);
}

/// In voxel directions over two voxels, before scale_of() and the rescale.
HWY_INLINE Vectors differences_in(const Cells& cells) {
    const Packing packing = cells.volume->packing;
    return packing == Packing::square ? differences<Packing::square>(cells)
           : packing == Packing::pair ? differences<Packing::pair>(cells)
                                      : differences<Packing::single>(cells);
}

HWY_INLINE Vectors nearest_in_box(const PaddedVolume& volume, const Vectors& position) {
    const glm::vec3& last = volume.far_corner;
    return {clamp(position.x, -0.5f, last.x), clamp(position.y, -0.5f, last.y),
            clamp(position.z, -0.5f, last.z)};
}

HWY_INLINE Floats sample_at(const PaddedVolume& volume, const Vectors& position) {
    Cells cells;
    cells.locate(volume, nearest_in_box(volume, position));
    return value_in(cells);
}
