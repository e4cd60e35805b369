#include "formats/vtk_xml_arrays.hpp"

#include <lz4.h>
#include <lzma.h>

#include <utility>

#include "base/text.hpp"
#include "formats/byte_stream.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

/// Hands out an array's bytes in order. VTK writes base64 in runs, each with its own padding.
class Bytes {
public:
    Bytes(std::string_view encoded, bool is_base64) : rest_(encoded), is_base64_(is_base64) {}

    std::string take(std::uint64_t count) {
        if (count > rest_.size() + spare_.size()) fail("is cut short within its data");
        if (!is_base64_)
            return std::string(std::exchange(rest_, rest_.substr(count)).substr(0, count));
        std::string bytes = std::move(spare_);
        while (bytes.size() < count) decode_four(bytes);
        spare_ = bytes.substr(count);
        bytes.resize(count);
        return bytes;
    }

    std::size_t left() const { return rest_.size(); }

private:
    void decode_four(std::string& bytes) {
        std::uint32_t bits = 0;
        int padding = 0;
        for (int found = 0; found < 4; rest_.remove_prefix(1)) {
            if (rest_.empty()) fail("is cut short within its data");
            const char letter = rest_[0];
            if (letter == ' ' || (letter >= '\t' && letter <= '\r')) continue;
            const int digit = letter >= 'a' && letter <= 'z'   ? letter - 'a' + 26
                              : letter >= 'A' && letter <= 'Z' ? letter - 'A'
                              : letter >= '0' && letter <= '9' ? letter - '0' + 52
                              : letter == '+'                  ? 62
                              : letter == '/'                  ? 63
                                                               : -1;
            if (digit < 0 && letter != '=') fail("is cut short, or its data is not base64");
            padding += digit < 0 ? 1 : 0;
            bits = 64 * bits + std::max(digit, 0);
            ++found;
        }
        for (int i = 0; i < 3 - padding; ++i) bytes += static_cast<char>(bits >> (16 - 8 * i));
    }

    std::string_view rest_;
    bool is_base64_;
    std::string spare_;
};

std::string decompressed(const std::string& block, std::uint64_t length,
                         const std::string& method) {
    std::string bytes;
    bool whole = false;
    if (method == "vtkZLibDataCompressor") {
        bytes = inflated(block, ZipForm::wrapped);
        whole = bytes.size() == length;
    } else if (method == "vtkLZ4DataCompressor" && length < INT32_MAX && block.size() < INT32_MAX) {
        bytes.resize(length);
        whole = LZ4_decompress_safe(block.data(), bytes.data(), static_cast<int>(block.size()),
                                    static_cast<int>(length)) == static_cast<int>(length);
    } else if (method == "vtkLZMADataCompressor") {
        bytes.resize(length);
        std::uint64_t memory = 256 << 20;
        std::size_t read = 0, written = 0;
        whole = lzma_stream_buffer_decode(
                    &memory, 0, nullptr, reinterpret_cast<const std::uint8_t*>(block.data()), &read,
                    block.size(), reinterpret_cast<std::uint8_t*>(bytes.data()), &written,
                    length) == LZMA_OK &&
                written == length;
    } else {
        fail("its compression is {:.40}; save it with ZLib, LZ4 or LZMA", method);
    }
    if (!whole) fail("its compressed data is damaged");
    return bytes;
}

/// Before the data stands its length; or, if it is compressed, how many blocks there are, the
/// length of each and of the last, and then the compressed length of each.
std::string data_of(Bytes bytes, const pugi::xml_node& file, std::endian order,
                    std::uint64_t needed) {
    const bool wide = std::string_view(file.attribute("header_type").value()) == "UInt64";
    const auto next_number = [&] {
        const BinaryHeader word(bytes.take(wide ? 8 : 4), order);
        return wide ? word.at<std::uint64_t>(0) : word.at<std::uint32_t>(0);
    };
    const auto check_length = [&](double length) {
        if (length != static_cast<double>(needed))
            fail("has an array of {:.0f} bytes, where its grid needs {}", length, needed);
    };
    const std::string method = file.attribute("compressor").value();
    if (method.empty()) {
        check_length(static_cast<double>(next_number()));
        return bytes.take(needed);
    }
    const std::uint64_t blocks = next_number(), usual = next_number(), stated_last = next_number();
    const std::uint64_t last = stated_last == 0 ? usual : stated_last;
    check_length((blocks - 1.0) * usual + last);
    check_compressed_room(8 * bytes.left(), needed);  // LZMA does better than deflate.
    std::vector<std::uint64_t> lengths;
    while (lengths.size() < blocks) lengths.push_back(next_number());
    std::string data;
    for (std::uint64_t i = 0; i < blocks; ++i)
        data += decompressed(bytes.take(lengths[i]), i + 1 == blocks ? last : usual, method);
    if (data.size() != needed) fail("its compressed data is damaged");
    return data;
}

}  // namespace

Voxels read_xml_array(const pugi::xml_node& array, std::size_t count, std::string_view appended) {
    const pugi::xml_node file = array.root().child("VTKFile");
    const std::string format = array.attribute("format").value();
    std::string_view text = array.text().get();
    bool is_base64 = true;
    if (format == "appended") {
        text = appended.substr(
            std::min<std::size_t>(array.attribute("offset").as_ullong(), appended.size()));
        is_base64 =
            std::string_view(file.child("AppendedData").attribute("encoding").value()) == "base64";
    }
    const std::endian order = std::string_view(file.attribute("byte_order").value()) == "BigEndian"
                                  ? std::endian::big
                                  : std::endian::little;

    Voxels voxels = voxels_named(lower_case(array.attribute("type").value()), {});
    const auto read = [&]<class Stored>(std::vector<Stored>& numbers) {
        if (format != "ascii") {
            const std::string data =
                data_of({text, is_base64}, file, order, count * sizeof(Stored));
            numbers = numbers_in<Stored>(data, order);
            return;
        }
        constexpr const char* blanks = " \t\r\n";
        for (std::size_t at = text.find_first_not_of(blanks); at < text.size();) {
            const std::size_t end = text.find_first_of(blanks, at);
            numbers.push_back(parse_number<Stored>(text.substr(at, end - at)));
            at = text.find_first_not_of(blanks, end);
        }
        if (numbers.size() != count)
            fail("has an array of {} numbers, where its grid needs {}", numbers.size(), count);
    };
    std::visit(read, voxels);
    return voxels;
}

}  // namespace voxlab
