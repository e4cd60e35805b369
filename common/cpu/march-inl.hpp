// A packet of rays, cut into the segments of lesson 13, and the leaps of lesson 28.

/// All that the rays of one picture share.
struct World : FastScene {
    const glm::mat4 to_voxels = scene.grid().world_to_voxel();
    const glm::mat4 to_light_cells =
        light_volume != nullptr ? scene.light_grid().world_to_voxel() : glm::mat4(1);
    const glm::mat3 to_gradient =
        glm::transpose(glm::mat3(to_voxels)) * (scale_of(volume) * volume.rescale.slope / 2);
    const float unit = scene.grid().smallest_spacing();
    const std::vector<Isosurface> surfaces = scene.drawn_isosurfaces();
    const bool extreme_gradients = has_extreme_gradients(*scene.volume);
    const bool has_many_rows = scene.transfer.points.size() > 24 &&
                               scene.transfer_2d.widgets.empty();
    const Lines transfer = scene.preintegration && has_many_rows ? Lines::integrated(scene.transfer)
                                                                 : Lines(scene.transfer);
    const Lines gradient_opacity{scene.gradient_opacity};
    const std::vector<float> kinks = material_kinks(scene);
};

/// A distance t along these is measured from where each enters the clipped volume.
struct Rays {
    /// Of the parts from `first` to `last`. A ray that misses gets no length.
    HWY_INLINE Rays(const World& world, const Vectors& from, const Vectors& towards, Floats first,
                    Floats last)
        : volume(world.volume),
          origin(from),
          direction(towards),
          heading(glm::mat3(world.to_voxels) * towards) {
        const Vectors in_voxels = transform_point(world.to_voxels, origin);
        slowness = {inverse(heading.x), inverse(heading.y), inverse(heading.z)};
        narrow_to_box(in_voxels, first, last);
        if (!world.scene.clip.empty() && any(first < last)) clip(world.scene.clip, first, last);
        entry = IfThenElseZero(first < last, first);
        length = IfThenElseZero(first < last, last - first);

        // Seen from far away, rounding can leave either end outside. Samples are not checked.
        start = nearest_in_box(volume, in_voxels + entry * heading);
        narrow_to_box(start, first, length);
    }

    HWY_INLINE Vectors position_at(Floats t) const { return start + t * heading; }
    HWY_INLINE Vectors place_at(Floats t) const { return origin + (entry + t) * direction; }
    HWY_NOINLINE Floats value_at(Floats t) const { return sample_at(volume, position_at(t)); }
    Ray ray(int lane) const { return {lane_of(origin, lane), lane_of(direction, lane)}; }

    const PaddedVolume& volume;
    Vectors origin, direction;  ///< In the world.
    Vectors heading, start;     ///< In voxel coordinates.
    Vectors slowness;           ///< 1 / heading.
    Floats entry, length;

private:
    static HWY_INLINE Floats inverse(Floats rate) {
        return all(1) / IfThenElse(Abs(rate) < all(1e-25f), all(1e-25f), rate);
    }

    /// To the part between one pair of the box's faces.
    static HWY_INLINE void narrow(Floats at, Floats slow, int voxels, Floats& first, Floats& last) {
        const Floats one = (all(-0.5f) - at) * slow, other = (all(voxels - 0.5f) - at) * slow;
        first = Max(first, Min(one, other));
        last = Min(last, Max(one, other));
    }

    HWY_INLINE void narrow_to_box(const Vectors& from, Floats& first, Floats& last) const {
        narrow(from.x, slowness.x, volume.size.x, first, last);
        narrow(from.y, slowness.y, volume.size.y, first, last);
        narrow(from.z, slowness.z, volume.size.z, first, last);
    }

    HWY_NOINLINE void clip(const std::vector<ClipShape>& shapes, Floats& first,
                           Floats& last) const {
        EachLane enter, exit;
        for (int lane = 0; lane < lanes; ++lane) {
            const Ray one = ray(lane);
            Span span;
            for (const ClipShape& shape : shapes) span = overlap(span, span_in(one, shape));
            enter.at[lane] = span.enter;
            exit.at[lane] = span.exit;
        }
        first = Max(first, enter.together());
        last = Min(last, exit.together());
    }
};

/// Along one axis: the t at which a ray leaves the empty cube of `distance` round its `block`.
HWY_INLINE Floats leaving(Floats side, Floats block, Floats distance, Floats start,
                          Floats slowness) {
    const Floats wall = IfThenElse(slowness > all(0), block + distance, block - distance + all(1));
    // The first block holds the half voxel before it too.
    return (IfThenElse(wall > all(0), wall * side, all(-1)) - start) * slowness;
}

HWY_INLINE Floats block_of(Floats in_blocks, int blocks) {
    return Floor(clamp(in_blocks, 0, blocks - 1));
}

/// How many blocks away the nearest is that could matter. Looking for a maximum, a block does not
/// unless it holds more than the `highest` so far.
HWY_INLINE Floats clear_distance(const World& world, Ints block, Floats highest) {
    if (world.scene.mode == Mode::mip) {
        return IfThenElseZero(
            GatherIndex(floats, &world.ranges.ranges[0].high, block + block) <= highest, all(1));
    }
    const auto* bytes = reinterpret_cast<const int*>(world.distances.data());
    return ConvertTo(floats, And(GatherOffset(ints, bytes, block), hn::Set(ints, 0xff)));
}

/// Carries each of the `moving` rays on from `t`, until it is in a block that matters or at its
/// end. Returns whether any has moved.
HWY_INLINE bool leap(const World& world, const Rays& rays, Mask moving, Floats highest, Floats& t) {
    const glm::ivec3 blocks = world.ranges.blocks.size;
    const Floats side = all(world.ranges.side), per_side = all(1.0f / world.ranges.side);
    const Vectors start = per_side * rays.start, heading = per_side * rays.heading;
    for (bool moved = false;; moved = true) {
        const Vectors at = start + t * heading;
        const Vectors block{block_of(at.x, blocks.x), block_of(at.y, blocks.y),
                            block_of(at.z, blocks.z)};
        const Ints offset = whole(block.x) + Mul(whole(block.y), hn::Set(ints, blocks.x)) +
                            Mul(whole(block.z), hn::Set(ints, blocks.x * blocks.y));
        const Floats distance = clear_distance(world, offset, highest);
        moving = And(moving, And(distance > all(0), t < rays.length));
        if (!any(moving)) return moved;

        const Floats exit =
            Min(Min(leaving(side, block.x, distance, rays.start.x, rays.slowness.x),
                    leaving(side, block.y, distance, rays.start.y, rays.slowness.y)),
                leaving(side, block.z, distance, rays.start.z, rays.slowness.z));
        // A hair further, so that rounding cannot leave it in the same cube.
        t = IfThenElse(moving, Max(exit, t) * all(1.000001f) + all(0.002f * world.unit), t);
    }
}

/// One segment of each ray, and its sample.
struct Samples {
    Mask active;  ///< The rays that have one.
    Floats front, t, back;
    Floats thickness;  ///< In smallest spacings; 0 for a ray that has none.
    Cells cells;

    // Filled in as they are needed.
    Floats value;
    Vectors gradient;
    Floats gradient_unit;  ///< What extreme gradients are divided by, so that they can be squared.
    bool has_gradient;
    Vectors color;
    Floats opacity;
    Floats transparency;  ///< Of the whole segment.

    /// `at` is from 0 to the ray's length.
    HWY_INLINE void place(const Rays& rays, Floats at) {
        t = at;
        cells.locate(rays.volume, rays.position_at(at));
        has_gradient = false;
    }

    HWY_INLINE void find_gradient(const World& world) {
        if (!has_gradient) store_gradient(world);
    }

    HWY_INLINE Floats find_magnitude(const World& world) {
        find_gradient(world);
        return world.extreme_gradients ? length(gradient) * gradient_unit : length(gradient);
    }

private:
    HWY_NOINLINE void store_gradient(const World& world) {
        gradient = world.to_gradient * differences_in(cells);
        has_gradient = true;
        if (!world.extreme_gradients) return;
        gradient_unit =
            Max(Max(Abs(gradient.x), Abs(gradient.y)), Max(Abs(gradient.z), all(1e-37f)));
        gradient = (all(1) / gradient_unit) * gradient;
    }
};

constexpr int longest_run = 16;

/// Hands out a packet's segments, near to far, in short runs. Each stage of the work is a short
/// loop over a run. Its rounds do not wait for each other, so the processor overlaps them; taken
/// from start to end, one sample is a single long chain.
class March {
public:
    /// `step` is in smallest spacings. Each segment is sampled `offset` of the way along it.
    HWY_INLINE March(const World& world, const Rays& rays, float step, Floats offset)
        : world_(world),
          rays_(rays),
          step_(all(step * world.unit)),
          offset_(offset),
          index_(all(0)) {}

    /// Goes on to the next run that may show. False once none of the `wanted` rays has one.
    HWY_NOINLINE bool next(Mask wanted, Floats highest = all(0)) {
        Floats index = index_, reached = index * step_;
        if (may_leap && leap(world_, rays_, wanted, highest, reached)) {
            index = Max(index, Floor(Min(reached, rays_.length + step_) / step_));
        }
        const Floats per_unit = all(1 / world_.unit);
        // Copies can stay in registers, as no store to a sample could change them.
        const Rays rays = rays_;
        const Floats step = step_, offset = offset_;
        Floats front = Min(index * step, rays.length);

        std::size_t count = 0;
        for (; count < samples_.size(); ++count) {
            const Mask active = And(wanted, front < rays.length);
            if (!any(active)) break;
            index = index + all(1);
            const Floats back = Min(index * step, rays.length);

            Samples& samples = samples_[count];
            samples.active = active;
            samples.front = front;
            samples.back = back;
            samples.thickness = IfThenElseZero(active, (back - front) * per_unit);
            samples.place(rays, mix(front, back, offset));

            front = back;
        }
        index_ = index;
        run = {samples_.data(), count};
        prefetch_next_run();
        return count > 0;
    }

    std::span<Samples> run;

    /// Asking costs as much as a sample. It is not worth it while some ray is amid what shows.
    bool may_leap = true;

private:
    /// Voxels take long to come from memory, so those one run ahead of a few rays are sent for now.
    HWY_INLINE void prefetch_next_run() const {
        const PaddedVolume& volume = rays_.volume;
        const Vectors ahead = (all(longest_run) * step_) * rays_.heading;
        const std::uint32_t shift = GetLane(offset_of(volume, ahead, 0));
        for (const Samples& samples : run) {
            for (int lane = 0; lane < lanes; lane += 5) {
                hwy::Prefetch(volume.words.get() + (samples.cells.offsets[lane] + shift));
            }
        }
    }

    const World& world_;
    const Rays& rays_;
    Floats step_, offset_, index_;
    std::array<Samples, longest_run> samples_;
};
