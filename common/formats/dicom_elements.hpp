// A DICOM file is a run of elements, each a tag, perhaps two letters for its type, a length and a
// value. A value may be a sequence of items, which hold more elements.
#pragma once

#include <map>
#include <memory>

#include "base/files.hpp"
#include "formats/binary_header.hpp"

namespace voxlab {

/// The group and the element's number: 0x0028'0010 is the standard's (0028,0010).
using DicomTag = std::uint32_t;

/// The elements of a file, or of one item. It looks at bytes that a DicomFile owns.
class DicomSet {
public:
    struct Syntax {
        bool has_types = true;
        std::endian byte_order = std::endian::little;
    };
    struct Element {
        std::string_view bytes;
        Syntax syntax;
    };

    bool has(DicomTag tag) const { return !bytes(tag).empty(); }

    // Each of these is empty for an element that is absent.
    std::string_view bytes(DicomTag tag) const;
    std::string text(DicomTag tag) const;
    std::vector<double> decimals(DicomTag tag) const;
    std::vector<DicomSet> items(DicomTag tag) const;

    template <class Number>
    std::vector<Number> binary(DicomTag tag) const {
        if (!has(tag)) return {};
        return numbers_in<Number>(bytes(tag), elements.at(tag).syntax.byte_order);
    }

    int unsigned_short(DicomTag tag, int absent) const {
        const std::vector<std::uint16_t> numbers = binary<std::uint16_t>(tag);
        return numbers.empty() ? absent : numbers[0];
    }

    std::map<DicomTag, Element> elements;
};

struct DicomFile {
    enum class Part { header, all };

    /// Throws if that part is damaged or cut short.
    DicomFile(const Path& path, Part part);

    DicomSet set;
    DicomTag pixel_tag = 0;  ///< Of whole numbers, floats or doubles; 0 if it has no pixels.
    bool compressed = false;
    std::shared_ptr<const std::string> bytes;

    static constexpr DicomTag whole_pixels = 0x7fe0'0010, float_pixels = 0x7fe0'0008,
                              double_pixels = 0x7fe0'0009;

private:
    void parse(std::string some_bytes, Part part);
};

}  // namespace voxlab
