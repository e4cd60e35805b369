// Numbers in a file's bytes, in either byte order.
#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <glm/glm.hpp>
#include <vector>

#include "base/error.hpp"

namespace voxlab {

/// Turns each `width` bytes round, unless `order` is this machine's.
inline void to_native_order(char* bytes, std::size_t length, std::size_t width, std::endian order) {
    for (std::size_t at = 0; order != std::endian::native && at + width <= length; at += width)
        std::reverse(bytes + at, bytes + at + width);
}

template <class Number>
std::vector<Number> numbers_in(std::string_view bytes, std::endian order) {
    std::vector<Number> numbers(bytes.size() / sizeof(Number));
    const std::size_t length = numbers.size() * sizeof(Number);
    char* first = reinterpret_cast<char*>(numbers.data());
    bytes.copy(first, length);
    to_native_order(first, length, sizeof(Number), order);
    return numbers;
}

/// A header whose fields lie at fixed offsets.
class BinaryHeader {
public:
    BinaryHeader(std::string bytes, std::endian order)
        : byte_order(order), bytes_(std::move(bytes)) {}

    std::string text(std::size_t offset, std::size_t length) const {
        if (offset + length > bytes_.size()) fail("is cut short within its header");
        return bytes_.substr(offset, length);
    }

    template <class Number>
    Number at(std::size_t offset) const {
        return numbers_in<Number>(text(offset, sizeof(Number)), byte_order)[0];
    }

    template <class Number>
    glm::dvec3 three(std::size_t offset) const {
        constexpr std::size_t width = sizeof(Number);
        return {at<Number>(offset), at<Number>(offset + width), at<Number>(offset + 2 * width)};
    }

    std::endian byte_order;

private:
    std::string bytes_;
};

}  // namespace voxlab
