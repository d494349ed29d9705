// The whole C++ API. It works without exceptions and RTTI. The C headers of the same names have the contracts.
#pragma once

#include <larder/asset.hpp>
#include <larder/content.hpp>
#include <larder/cook.hpp>
#include <larder/decode.hpp>
#include <larder/host.hpp>
#include <larder/json.hpp>
#include <larder/kinds.hpp>
#include <larder/loader.hpp>
#include <larder/music.hpp>
#include <larder/store.hpp>
