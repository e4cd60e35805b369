#include "formats/stack_description.hpp"

#include <pugixml.hpp>

#include "base/text.hpp"
#include "formats/text_header.hpp"
#include "formats/voxel_reader.hpp"
#include "settings/json.hpp"

namespace voxlab {
namespace {

/// One image of a description: slices, channels and times, in consecutive pages.
struct Hyperstack {
    struct Axis {
        char letter;
        int length;
    };
    std::vector<Axis> axes;  ///< The fastest first.
    PageStack properties;
    std::map<std::int64_t, int> moved;  ///< Planes that lie in another page than their order says.

    void add_axis(char letter, double length) {
        axes.push_back({letter, checked_size({length, planes(), 1}).x});
    }

    std::int64_t planes() const {
        std::int64_t count = 1;
        for (const Axis& axis : axes) count *= axis.length;
        return count;
    }
};

void calibrate(PageStack& stack, const Fields& fields, const std::string& type) {
    if (!fields.has("c0") || type.starts_with("float")) return;
    std::vector<double> c;
    for (const char* key : {"c0", "c1", "c2", "c3", "c4"})
        c.push_back(padded(fields.numbers({key}, 1), 0).x);
    const double shift = type == "int16" ? 32768 : 0;  // ImageJ holds all its shorts unsigned.
    switch (fields.whole("cf", 0)) {
        case 0:
            if (c[1] != 0)
                stack.rescale = {static_cast<float>(c[1]), static_cast<float>(c[0] + c[1] * shift)};
            return;
        case 1:
        case 2:
        case 3:
            stack.curve = [c](double x) {
                return c[0] + x * (c[1] + x * (c[2] + x * (c[3] + x * c[4])));
            };
            break;
        case 4: stack.curve = [c](double x) { return c[0] * std::exp(c[1] * x); }; break;
        case 5: stack.curve = [c](double x) { return c[0] * std::pow(x, c[1]); }; break;
        case 6:
            stack.curve = [c](double x) { return c[0] * std::log(c[1] * (x == 0 ? 0.5 : x)); };
            break;
        default:
            return notice(fmt::format("ImageJ's calibration function number {} is not applied",
                                      fields["cf"]));
    }
    stack.rescale.intercept = static_cast<float>(shift);
}

Hyperstack from_imagej(const Page& first) {
    Fields fields;
    for (const std::string& line : lines_of(first.description)) fields.add(line, '=');
    Hyperstack stack;
    const auto count = [&](const char* key, double absent) {
        return padded(fields.numbers({key}, 1), absent).x;
    };
    const double channels = count("channels", 1), frames = count("frames", 1);
    stack.add_axis('c', channels);
    stack.add_axis(
        'z', std::max(1.0, std::floor(count("images", count("slices", 1) * channels * frames) /
                                      channels / frames)));
    stack.add_axis('t', frames);

    // A print resolution, such as 72 dots an inch, is no voxel spacing. With a unit, it is.
    const std::string unit = fields.word({"unit"});
    const bool calibrated =
        !unit.empty() && first.pixels_per_unit.x > 0 && first.pixels_per_unit.y > 0;
    const double between = std::abs(count("spacing", 1));
    stack.properties.spacing = in_one_unit(
        {calibrated ? 1.0 / first.pixels_per_unit : glm::dvec2(1), between == 0 ? 1 : between},
        {unit, fields.word({"yunit"}, unit), fields.word({"zunit"}, unit)});
    calibrate(stack.properties, fields, first.type);
    return stack;
}

Hyperstack from_ome(const pugi::xml_node& pixels, int samples) {
    const auto of_axis = [&](const pugi::xml_node& node, const char* pattern, char letter) {
        return node.attribute(
            fmt::format(fmt::runtime(pattern), static_cast<char>(std::toupper(letter))).c_str());
    };
    Hyperstack stack;
    for (const char letter : lower_case(pixels.attribute("DimensionOrder").as_string("xyczt"))) {
        const int length = of_axis(pixels, "Size{}", letter).as_int(1);
        // Colours that lie side by side in one page count as channels too.
        if (letter != 'x' && letter != 'y')
            stack.add_axis(letter, letter == 'c' ? std::max(length / samples, 1) : length);
    }
    for (const pugi::xpath_node& found : pixels.select_nodes("*[local-name()='TiffData'][@IFD]")) {
        std::int64_t plane = 0, stride = 1;
        for (const auto& [letter, length] : stack.axes) {
            plane +=
                stride * std::clamp(of_axis(found.node(), "First{}", letter).as_int(), 0, length);
            stride *= length;
        }
        const int page = std::clamp(found.node().attribute("IFD").as_int(), 0, 1 << 30);
        for (int i = 0; i < std::min(found.node().attribute("PlaneCount").as_int(1), 100'000); ++i)
            stack.moved[plane + i] = page + i;
    }

    glm::dvec3 spacing(1);
    std::array<std::string, 3> units;
    for (int axis = 0; axis < 3; ++axis) {
        const pugi::xml_attribute stated = of_axis(pixels, "PhysicalSize{}", "xyz"[axis]);
        spacing[axis] = stated ? std::abs(parse_number<double>(trim(stated.value()))) : spacing.x;
        units[axis] = stated || axis == 0
                          ? of_axis(pixels, "PhysicalSize{}Unit", "xyz"[axis]).as_string("um")
                          : units[0];
    }
    stack.properties.spacing = in_one_unit(spacing, units);
    return stack;
}

/// {"shape": [24, 2, 44, 40], "axes": "ZCYX"}: NumPy's shape, with the page's own axes last.
Hyperstack from_tifffile(const Json& json, const Page& first) {
    std::vector<double> shape;
    for (const Json& length : json["shape"])
        shape.push_back(length.is_number() ? length.get<double>() : 0);
    std::string letters = json.contains("axes") && json["axes"].is_string()
                              ? lower_case(json["axes"].get<std::string>())
                              : "";
    letters.resize(shape.size(), 'q');
    Hyperstack stack;
    const double page = 1.0 * first.size.x * first.size.y * first.stride;
    for (double inside = 1; !shape.empty(); inside *= shape.back(), shape.pop_back()) {
        if (inside >= page) stack.add_axis(letters[shape.size() - 1], shape.back());
    }
    // With no letter for it, z is the fastest of the unnamed axes that is too long for channels.
    const auto is_z = [](const Hyperstack::Axis& axis) { return axis.letter == 'z'; };
    for (const int shortest : {5, 2}) {
        for (Hyperstack::Axis& axis : stack.axes) {
            const bool unnamed = axis.letter == 'q' || axis.letter == 'i';
            if (unnamed && axis.length >= shortest && std::ranges::none_of(stack.axes, is_z))
                axis.letter = 'z';
        }
    }
    return stack;
}

std::vector<Hyperstack> described(const Page& first) {
    const std::string& text = first.description;
    if (text.starts_with("ImageJ=")) return {from_imagej(first)};
    if (text.starts_with('{') && text.size() < 10'000) {
        const Json json = Json::parse(text, nullptr, false);
        if (json.is_object() && json.contains("shape") && json["shape"].is_array())
            return {from_tifffile(json, first)};
    }
    std::vector<Hyperstack> images;
    pugi::xml_document document;
    if (text.find("Pixels ") == std::string::npos) return images;
    if (!document.load_string(text.c_str())) fail("its OME description is damaged");
    for (const pugi::xpath_node& found : document.select_nodes("//*[local-name()='Pixels']"))
        images.push_back(from_ome(found.node(), first.stride));
    return images;
}

/// Programs that are not told otherwise call a plain stack's slices channels, or times.
void take_long_axis_for_z(Hyperstack& image) {
    std::erase_if(image.axes, [](const Hyperstack::Axis& axis) { return axis.length == 1; });
    if (std::ranges::count(image.axes, 'z', &Hyperstack::Axis::letter) > 0 || image.axes.empty())
        return;
    Hyperstack::Axis& longest =
        *std::ranges::max_element(image.axes, {}, &Hyperstack::Axis::length);
    if (longest.letter == 'c' && longest.length <= 6) return;
    notice(fmt::format("it has no slices, but {} {}, which are stacked instead", longest.length,
                       longest.letter == 'c' ? "channels" : "times"));
    longest.letter = 'z';
}

void add_volumes(std::vector<PageStack>& stacks, Hyperstack image, int first_page, int pages) {
    take_long_axis_for_z(image);
    std::int64_t inside_z = 1, depth = 1;
    for (const auto& [letter, length] : image.axes) {
        if (letter == 'z') {
            depth = length;
            break;
        }
        inside_z *= length;
    }
    const auto is_other = [](const Hyperstack::Axis& axis) {
        return axis.letter != 'z' && axis.letter != 'c';
    };
    if (image.planes() > depth && std::ranges::none_of(image.axes, is_other))
        image.properties.kind = "channels";

    const std::size_t start = stacks.size();
    stacks.resize(start + image.planes() / depth, image.properties);
    for (int plane = 0; plane < image.planes(); ++plane) {
        const int page = image.moved.contains(plane) ? image.moved[plane] : first_page + plane;
        if (page >= pages)
            fail("is cut short: it describes a page {}, but has {}", page + 1, pages);
        stacks[start + plane % inside_z + plane / (inside_z * depth) * inside_z].pages.push_back(
            page);
    }
}

}  // namespace

std::int64_t pages_described(const Page& first) {
    const bool may_lack_pages = first.description.starts_with("ImageJ=") ||
                                first.description.find("\"truncated\": true") != std::string::npos;
    const std::vector<Hyperstack> images =
        may_lack_pages ? described(first) : std::vector<Hyperstack>{};
    return images.empty() ? 1 : images[0].planes();
}

std::vector<PageStack> stacks_in_file(const std::vector<Page>& pages, bool alone) {
    std::vector<PageStack> stacks;
    const int count = static_cast<int>(pages.size());
    for (int page = 0; page < count;) {
        const std::vector<Hyperstack> images = described(pages[page]);
        std::int64_t planes = 0;
        for (const Hyperstack& image : images) planes += image.planes();
        if (alone && page == 0 && planes > count)
            fail("is cut short: it describes {} pages, but has {}", planes, count);
        if (planes > 1 && page + planes <= count) {
            for (const Hyperstack& image : images) {
                add_volumes(stacks, image, page, count);
                page += static_cast<int>(image.planes());
            }
            continue;
        }
        // Undescribed pages are slices for as long as they are alike.
        PageStack& run = stacks.emplace_back(images.empty() ? PageStack{} : images[0].properties);
        do {
            run.pages.push_back(page++);
        } while (page < count && pages[page].size == pages[page - 1].size &&
                 pages[page].type == pages[page - 1].type);
    }
    return stacks;
}

}  // namespace voxlab
