#include "backend/golib/encoding.h"

#include "backend/text/failure.h"
#include "backend/text/limits.h"

#include <array>
#include <iconv.h>
#define ZLIB_CONST
#include <zlib.h>

namespace jobwright::golib {
namespace {

z_stream streamOver(std::string_view bytes)
{
    return {.next_in = reinterpret_cast<const Bytef*>(bytes.data()), .avail_in = static_cast<uInt>(bytes.size())};
}

/// Calls `step` with fresh room until it leaves some, and returns its last result.
template <typename Step>
int drain(z_stream& stream, std::string& output, Step step)
{
    std::array<char, 16384> buffer{};
    int result = Z_OK;
    do {
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = buffer.size();
        result = step();
        output.append(buffer.data(), buffer.size() - stream.avail_out);
    } while (stream.avail_out == 0 && result == Z_OK && output.size() <= limits::textSize);
    return result;
}

} // namespace

std::string gzip(std::string_view bytes)
{
    using namespace std::string_view_literals;
    std::string output("\x1F\x8B\x08\0\0\0\0\0\0\xFF"sv);
    z_stream stream = streamOver(bytes);
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    drain(stream, output, [&] { return deflate(&stream, Z_SYNC_FLUSH); });
    deflateEnd(&stream);
    output += "\x01\0\0\xFF\xFF"sv;
    for (const uLong word : {crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()), bytes.size()}) {
        for (const unsigned shift : {0U, 8U, 16U, 24U})
            output += static_cast<char>(word >> shift);
    }
    return output;
}

std::string gunzip(std::string_view bytes)
{
    constexpr int withGzipHeader = 16;
    std::string output;
    z_stream stream = streamOver(bytes);
    inflateInit2(&stream, MAX_WBITS + withGzipHeader);
    const int result = drain(stream, output, [&] { return inflate(&stream, Z_NO_FLUSH); });
    inflateEnd(&stream);
    limits::checkTextSize(output.size());
    if (result != Z_STREAM_END)
        fail("This is not gzip data.");
    return output;
}

std::string recode(std::string_view bytes, const std::string& from, const std::string& to)
{
    iconv_t converter = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<intptr_t>(converter) == -1)
        fail("There is no encoding of that name.");
    std::string input(bytes);
    std::string output((4 * bytes.size()) + 4, '\0');
    std::pair read(input.data(), input.size());
    std::pair written(output.data(), output.size());
    iconv(converter, &read.first, &read.second, &written.first, &written.second);
    iconv_close(converter);
    if (read.second > 0)
        fail("The text has a character that the encoding lacks.");
    return output.substr(0, output.size() - written.second);
}

} // namespace jobwright::golib
