#include "formats/dicom_elements.hpp"

#include "base/text.hpp"
#include "formats/byte_stream.hpp"
#include "formats/formats.hpp"

namespace voxlab {
namespace {

using Syntax = DicomSet::Syntax;

constexpr std::size_t preamble = 128;
constexpr DicomTag item = 0xfffe'e000, item_end = 0xfffe'e00d, sequence_end = 0xfffe'e0dd;
constexpr std::uint32_t until_its_end = 0xffff'ffff;

bool is_type(std::string_view two) {
    return std::ranges::all_of(two, [](char c) { return c >= 'A' && c <= 'Z'; });
}

struct Head {
    DicomTag tag = 0;
    std::uint32_t length = 0;
    Syntax inside;
};

/// Takes elements off the front of some bytes.
struct Reader {
    std::string_view rest;
    Syntax syntax;
    int depth = 0;

    std::string_view take(std::size_t count) {
        if (count > rest.size())
            fail("is cut short: an element needs {} bytes, but there are only {}", count,
                 rest.size());
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(count);
        return taken;
    }

    std::uint32_t number(int width) {
        const std::string_view bytes = take(width);
        std::uint32_t value = 0;
        for (int i = 0; i < width; ++i) {
            const int place = syntax.byte_order == std::endian::big ? i : width - 1 - i;
            value = 256 * value + static_cast<unsigned char>(bytes[place]);
        }
        return value;
    }

    Head head() {
        const std::uint32_t group = number(2);
        Head next{.tag = group << 16 | number(2), .inside = syntax};
        if (!syntax.has_types || group == 0xfffe || !is_type(rest.substr(0, 2))) {
            next.length = number(4);
            return next;
        }
        const std::string_view type = take(2);
        const auto is_among = [&](std::string_view types) {
            return types.find(type) < types.size();
        };
        if (is_among("OB OD OF OL OV OW SQ SV UC UN UR UT UV")) {
            take(2);
            next.length = number(4);
        } else if (is_among("AE AS AT CS DA DS DT FD FL IS LO LT PN SH SL SS ST TM UI UL US")) {
            next.length = number(2);
        } else {
            fail("is a damaged DICOM file: an element has the unknown type {}", type);
        }
        if (type == "UN") next.inside = {.has_types = false};
        return next;
    }

    /// One of no stated length runs on until an element that ends it.
    DicomSet::Element value(const Head& of) {
        if (of.length != until_its_end) return {take(of.length), of.inside};
        if (depth == 64) fail("is nested more than 64 levels deep");
        for (Reader within{rest, of.inside, depth + 1};;) {
            const std::size_t length = rest.size() - within.rest.size();
            const Head next = within.head();
            if (next.tag == item_end || next.tag == sequence_end)
                return {take(length + 8).substr(0, length), of.inside};
            within.value(next);
        }
    }

    void add_next_to(DicomSet& set) {
        const Head next = head();
        set.elements[next.tag] = value(next);
    }
};

}  // namespace

bool is_dicom(const std::string& first_bytes) {
    // Old files start straight away with an element of group 2 or 8.
    const bool bare = first_bytes.size() > 8 && (first_bytes[0] == 2 || first_bytes[0] == 8) &&
                      first_bytes[1] == 0 && first_bytes[3] == 0;
    return has_dicom_mark(first_bytes) || bare;
}

bool has_dicom_mark(const std::string& first_bytes) {
    return first_bytes.size() >= preamble + 4 && first_bytes.compare(preamble, 4, "DICM") == 0;
}

std::string_view DicomSet::bytes(DicomTag tag) const {
    const auto element = elements.find(tag);
    return element == elements.end() ? std::string_view() : element->second.bytes;
}

std::string DicomSet::text(DicomTag tag) const {
    return trim(bytes(tag).substr(0, bytes(tag).find('\0')));
}

std::vector<double> DicomSet::decimals(DicomTag tag) const {
    std::vector<double> numbers;
    for (std::string word : split(text(tag), "\\ ")) {
        std::ranges::replace(word, ',', '.');  // as some exporters write them, against the standard
        numbers.push_back(parse_number<double>(word));
        if (!(std::abs(numbers.back()) < 1e30))
            fail("it states the impossible number {:.20}", word);
    }
    return numbers;
}

std::vector<DicomSet> DicomSet::items(DicomTag tag) const {
    std::vector<DicomSet> all;
    if (!has(tag)) return all;
    for (Reader list{bytes(tag), elements.at(tag).syntax}; !list.rest.empty();) {
        const Head next = list.head();
        if (next.tag != item) break;
        DicomSet& set = all.emplace_back();
        for (Reader one{list.value(next).bytes, list.syntax}; !one.rest.empty();)
            one.add_next_to(set);
    }
    return all;
}

DicomFile::DicomFile(const Path& path, Part part) {
    open_file(path);
    // Most headers are short, and a folder may hold gigabytes of pixels that are not wanted.
    constexpr std::size_t usual_header = 1 << 15;
    if (part == Part::header && std::filesystem::file_size(path) > usual_header) {
        try {
            parse(read_bytes(path, usual_header), part);
            if (pixel_tag != 0) return;
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): it is longer, or damaged
        }
    }
    parse(read_bytes(path), part);
}

void DicomFile::parse(std::string some_bytes, Part part) {
    set = {};
    bytes = std::make_shared<const std::string>(std::move(some_bytes));
    Reader reader{*bytes};
    if (has_dicom_mark(*bytes)) reader.take(preamble + 4);
    while (reader.rest.starts_with(std::string_view("\2\0", 2))) reader.add_next_to(set);

    const std::string syntax = set.text(0x0002'0010);
    if (syntax == "1.2.840.10008.1.2.2") reader.syntax.byte_order = std::endian::big;
    if (syntax == "1.2.840.10008.1.2.1.99") {
        bytes = std::make_shared<const std::string>(inflated(reader.rest, ZipForm::bare));
        reader.rest = *bytes;
        set = {};
    }
    // Files lie about this, so go by their first element.
    reader.syntax.has_types = is_type(Reader(reader).take(8).substr(4, 2));

    while (!reader.rest.empty() && pixel_tag == 0) {
        const Head next = reader.head();
        if (next.tag == whole_pixels || next.tag == float_pixels || next.tag == double_pixels) {
            pixel_tag = next.tag;
            compressed = next.length == until_its_end;
            if (part == Part::header) return;
        }
        set.elements[next.tag] = reader.value(next);
    }
}

}  // namespace voxlab
