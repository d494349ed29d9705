// The kit for writing plugins in C++. It is headers only, and a plugin links to nothing of Larder's.
#pragma once

#include <larder/sdk/archive.hpp>
#include <larder/sdk/context.hpp>
#include <larder/sdk/describe.hpp>
#include <larder/sdk/json.hpp>
#include <larder/sdk/lines.hpp>
#include <larder/sdk/music.hpp>
#include <larder/sdk/plugin.hpp>
#include <larder/sdk/processor.hpp>
#include <larder/sdk/skim.hpp>
#include <larder/sdk/validate.hpp>
