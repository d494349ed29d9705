// What each format offers. `sniff` and `decode` serve larder.image; `sniff` and `describe` larder.image_info.
#pragma once

#include "reader.hpp"

namespace larder::image {

using Sniff = bool(Bytes prefix);
using Decode = void(DecodeCx& cx, Image& image);
using Describe = Info(Peeker& file);
using Encode = void(EncodeCx& cx, const Image& image);

namespace png {
Sniff sniff;
Decode decode;
Describe describe;
Encode encode;
} // namespace png

namespace jpeg {
Sniff sniff;
Decode decode;
Describe describe;
Encode encode;
} // namespace jpeg

namespace webp {
Sniff sniff;
Decode decode;
Describe describe;
Encode encode;
} // namespace webp

namespace qoi {
Sniff sniff;
Decode decode;
Describe describe;
Encode encode;
} // namespace qoi

namespace dds {
Sniff sniff;
Decode decode;
Describe describe;
Encode encode;
} // namespace dds

namespace ktx2 {
Sniff sniff;
Decode decode;
Describe describe;
} // namespace ktx2

namespace tga {
Decode decode;
Describe describe;
} // namespace tga

namespace stb {
Sniff sniff_bmp, sniff_gif, sniff_psd, sniff_hdr;
Decode decode_bmp, decode_gif, decode_psd, decode_hdr;
Describe describe_bmp, describe_gif, describe_psd, describe_hdr;
} // namespace stb

} // namespace larder::image
