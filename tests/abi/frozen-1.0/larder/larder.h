/* The whole C API, for programs that link to the library. Plugins include <larder/plugin.h> instead. */
#ifndef LARDER_LARDER_H
#define LARDER_LARDER_H

#include <larder/asset.h>
#include <larder/content.h>
#include <larder/cook.h>
#include <larder/host.h>
#include <larder/kinds/atlas.h>
#include <larder/kinds/audio.h>
#include <larder/kinds/data.h>
#include <larder/kinds/font.h>
#include <larder/kinds/image.h>
#include <larder/kinds/material.h>
#include <larder/kinds/model.h>
#include <larder/kinds/palette.h>
#include <larder/store.h>

#endif
