// From samples to colours and opacities (lessons 07, 22 and 26), with no tables. A table needs
// gathers, which cost more than working out a few straight lines; and lines are exact.

/// A straight colour, and the opacity of a layer one smallest spacing thick.
struct Materials {
    Vectors color;
    Floats opacity;
};

HWY_INLINE Materials all(glm::vec4 material) {
    return {all(glm::vec3(material)), all(material.a)};
}

/// By the lines from `first` to `end`, which fit in registers, one to a lane. A shuffle then hands
/// each ray the numbers of its own line.
HWY_INLINE Materials on_lines(const Lines& lines, int first, int end, Floats value) {
    Ints line = hn::Zero(ints);
    for (int i = first + 1; i < end; ++i) {
        line = IfThenElse(RebindMask(ints, value >= all(lines.starts[i])), hn::Set(ints, i - first),
                          line);
    }
    const auto own = hn::IndicesFromVec(floats, line);
    const Floats past = value - TableLookupLanes(LoadU(floats, &lines.starts[first]), own);
    Floats result[4];
    HWY_UNROLL(4)
    for (int channel = 0; channel < 4; ++channel) {
        result[channel] =
            MulAdd(past, TableLookupLanes(LoadU(floats, &lines.slopes[channel][first]), own),
                   TableLookupLanes(LoadU(floats, &lines.at_start[channel][first]), own));
    }
    return {{result[0], result[1], result[2]}, result[3]};
}

HWY_INLINE Floats gather(const std::vector<float>& numbers, Ints index) {
    return GatherIndex(floats, numbers.data(), index);
}

/// Each ray's own line, by halving. It lies from `first` to `last`.
HWY_INLINE Ints search_line(const Lines& lines, Floats value, int first, int last) {
    Ints line = hn::Set(ints, first);
    for (int stride = static_cast<int>(std::bit_floor<unsigned>(last - first)); stride > 0;
         stride /= 2) {
        const Ints further = Min(line + hn::Set(ints, stride), hn::Set(ints, last));
        line = IfThenElse(RebindMask(ints, gather(lines.starts, further) <= value), further, line);
    }
    return line;
}

/// One line for each ray, fetched from memory.
struct OwnLines {
    HWY_INLINE OwnLines(const Lines& lines, Ints line) : start(gather(lines.starts, line)) {
        for (int channel = 0; channel < 4; ++channel) {
            at_start[channel] = gather(lines.at_start[channel], line);
            slope[channel] = gather(lines.slopes[channel], line);
        }
    }

    HWY_INLINE Materials at(Floats value) const {
        const Floats past = value - start;
        return {{MulAdd(past, slope[0], at_start[0]), MulAdd(past, slope[1], at_start[1]),
                 MulAdd(past, slope[2], at_start[2])},
                MulAdd(past, slope[3], at_start[3])};
    }

    Floats start, at_start[4], slope[4];
};

/// A longer curve is taken a register at a time, over the stretch in which the packet's values lie.
/// Only if that stretch is very long do gathers cost less.
HWY_NOINLINE Materials on_many_lines(const Lines& lines, Floats value) {
    const auto starts = std::span(lines.starts).subspan(1, lines.count - 1);
    const int first =
        std::ranges::upper_bound(starts, GetLane(MinOfLanes(floats, value))) - starts.begin();
    const int end =
        std::ranges::upper_bound(starts, GetLane(MaxOfLanes(floats, value))) - starts.begin() + 1;
    if (end - first > 4 * lanes)
        return OwnLines(lines, search_line(lines, value, first, end - 1)).at(value);
    Materials result = all(glm::vec4(0));
    for (int from = first; from < end; from += lanes) {
        const Materials there = on_lines(lines, from, std::min(from + lanes, end), value);
        const Mask before = value < all(lines.starts[from]);
        result = {choose(before, result.color, there.color),
                  IfThenElse(before, result.opacity, there.opacity)};
    }
    return result;
}

HWY_INLINE Materials material_of(const Lines& lines, Floats value) {
    return lines.count <= lanes ? on_lines(lines, 0, lines.count, value)
                                : on_many_lines(lines, value);
}

/// As Interval::fraction.
HWY_INLINE Floats fraction(Interval interval, Floats value) {
    if (interval.low == interval.high) return IfThenElseZero(value >= all(interval.low), all(1));
    return (value - all(interval.low)) * all(1 / interval.width());
}

HWY_INLINE Floats plateau(Floats x) {
    return clamp(all(1) - (Abs(x - all(0.5f)) - all(0.5f)) * all(1 / Widget::fringe), 0, 1);
}

inline Materials material_of(const Transfer2d& transfer, Floats value, Floats magnitude) {
    Materials sum = all(glm::vec4(0));
    Floats transparency = all(1);
    for (const Widget& widget : transfer.widgets) {
        const Floats across = fraction(widget.values, value),
                     up = fraction(widget.magnitudes, magnitude);
        const Floats weight =
            widget.shape == Widget::Shape::rectangle
                ? plateau(across)
                : Max(all(1) - Abs(across + across - all(1)) / clamp(up, Widget::fringe, 1),
                      all(0));
        const Floats opacity = all(widget.color.a) * weight * plateau(up);
        sum = {sum.color + opacity * all(glm::vec3(widget.color)), sum.opacity + opacity};
        transparency = transparency * (all(1) - opacity);
    }
    return {(all(1) / Max(sum.opacity, all(1e-30f))) * sum.color, all(1) - transparency};
}

HWY_INLINE Materials material_of(const World& world, Floats value, Floats magnitude) {
    const Transfer2d& in_2d = world.scene.transfer_2d;
    return in_2d.widgets.empty() ? material_of(world.transfer, value)
                                 : material_of(in_2d, value, magnitude);
}

/// Gauss's three-point rule: where to look between two values, and how much each look counts.
constexpr std::pair<float, float> gauss_rule[] = {
    {0.1127017f, 5 / 18.0f}, {0.5f, 8 / 18.0f}, {0.8872983f, 5 / 18.0f}};

/// Extinctions, to the base 2, and the colours weighted by them.
struct Extinctions {
    HWY_INLINE void add(const Materials& material, Floats weight) {
        const Floats extinction = Neg(weight) * log2(Max(all(1) - material.opacity, all(1e-4f)));
        colors = colors + extinction * material.color;
        total = total + extinction;
    }

    HWY_INLINE Materials material() const {
        return {(all(1) / Max(total, all(1e-30f))) * colors, all(1) - exp2(Neg(total))};
    }

    Vectors colors;
    Floats total;
};

/// With many rows, only the two lines at a segment's ends are looked at. Those between are summed
/// up already.
HWY_NOINLINE Materials mean_of_many_lines(const Lines& lines, Floats low, Floats high) {
    const Ints first = search_line(lines, low, 0, lines.count - 1),
               last = search_line(lines, high, 0, lines.count - 1);
    const Mask in_one = RebindMask(floats, first == last);
    const Ints second = Min(first + hn::Set(ints, 1), last);
    const OwnLines first_line(lines, first), last_line(lines, last);
    const Floats first_end = IfThenElse(in_one, high, gather(lines.starts, second));
    const Floats last_start = IfThenElse(in_one, high, last_line.start);
    const Floats per_width = IfThenZeroElse(in_one, all(1) / Max(high - low, all(1e-37f)));

    const auto between = [&](int channel) HWY_ATTR {
        const std::vector<float>& integrals = lines.integrals[channel];
        return (gather(integrals, last) - gather(integrals, second)) * per_width * all(1.442695f);
    };
    Extinctions sum{{between(0), between(1), between(2)}, between(3)};
    for (const auto& [place, weight] : gauss_rule) {
        sum.add(first_line.at(mix(low, first_end, all(place))),
                all(weight) * IfThenElse(in_one, all(1), (first_end - low) * per_width));
        sum.add(last_line.at(mix(last_start, high, all(place))),
                all(weight) * (high - last_start) * per_width);
    }
    return sum.material();
}

/// As mean_material: the mean extinction from `front` to `back`, kink by kink.
HWY_NOINLINE Materials mean_material(const World& world, Floats front, Floats back,
                                     Floats magnitude) {
    const Floats low = Min(front, back), high = Max(front, back);
    if (world.has_many_rows) return mean_of_many_lines(world.transfer, low, high);
    Extinctions sum{all(glm::vec3(0)), all(0)};
    Floats from = low;
    for (std::size_t i = 0; i <= world.kinks.size(); ++i) {
        const bool last = i == world.kinks.size();
        const Floats to = last ? high : Min(Max(all(world.kinks[i]), low), high);
        // A segment of one value has all of its weight in the last piece.
        const Floats share = IfThenElse(high > low, (to - from) / (high - low), all(last ? 1 : 0));
        for (const auto& [place, weight] : std::span(gauss_rule, any(share > all(0)) ? 3 : 0))
            sum.add(material_of(world, mix(from, to, all(place)), magnitude), all(weight) * share);
        from = to;
    }
    return sum.material();
}

/// (1 - a)^t by the start of its binomial series: right to five digits if a and a·t are below 0.1.
HWY_INLINE Floats faint_transparency(Floats a, Floats t) {
    const Floats third = NegMulAdd(MulSub(t, all(1 / 3.0f), all(2 / 3.0f)), a, all(1));
    const Floats second = NegMulAdd(MulSub(t, all(0.5f), all(0.5f)) * a, third, all(1));
    return NegMulAdd(t * a, second, all(1));
}

/// As Classifier, and then the opacity correction. Returns whether anything in the run shows.
HWY_NOINLINE bool classify(const World& world, const Rays& rays, std::span<Samples> run) {
    const Scene& scene = world.scene;
    if (!scene.preintegration) {
        for (Samples& samples : run) samples.value = value_in(samples.cells);
    }
    Floats densest = all(0);
    for (Samples& samples : run) {
        const Floats magnitude =
            scene.transfer_2d.widgets.empty() ? all(0) : samples.find_magnitude(world);
        const Materials material = scene.preintegration
                                       ? mean_material(world, rays.value_at(samples.front),
                                                       rays.value_at(samples.back), magnitude)
                                       : material_of(world, samples.value, magnitude);
        samples.color = material.color;
        samples.opacity = IfThenElseZero(samples.active, material.opacity);
        densest = Max(densest, samples.opacity);
    }
    if (!any(densest > all(0))) return false;

    if (world.gradient_opacity.count > 0) {
        for (Samples& samples : run) {
            if (!any(samples.opacity > all(0))) continue;
            const Floats steepness = samples.find_magnitude(world);
            samples.opacity =
                samples.opacity * material_of(world.gradient_opacity, steepness).opacity;
        }
    }
    const bool faint = world.gradient_opacity.count == 0 &&
                       !any(densest * all(std::max(scene.step, 1.0f)) > all(0.1f));
    for (Samples& samples : run) {
        samples.transparency = faint ? faint_transparency(samples.opacity, samples.thickness)
                                     : power(all(1) - samples.opacity, samples.thickness);
    }
    return true;
}
