#include "cook/http/http_cache.hpp"

#include <boost/config.hpp>
#include <openssl/evp.h>

#include <array>
#include <stdexcept>

namespace larder::cook::http {
namespace {

class OpenSslSha256 final : public Sha256 {
public:
    OpenSslSha256() { need(context_ ? EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr) : 0); }

    void add(std::string_view bytes) override {
        need(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()));
    }

    std::string finish() override {
        std::array<unsigned char, 32> digest{};
        need(EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr));
        return {digest.begin(), digest.end()};
    }

private:
    static void need(int status) {
        if (status != 1) {
            throw std::runtime_error("OpenSSL cannot compute SHA-256");
        }
    }

    std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context_{EVP_MD_CTX_new(), EVP_MD_CTX_free};
};

std::unique_ptr<Sha256> sha256() {
    return std::make_unique<OpenSslSha256>();
}

} // namespace

extern "C" BOOST_SYMBOL_EXPORT const Module larder_http_module = {sha256, http_cache};

} // namespace larder::cook::http
