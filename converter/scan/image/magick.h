// ImageMagick's header, which versions 6 and 7 keep in different folders.
#pragma once

#if __has_include(<MagickWand/MagickWand.h>)
#include <MagickWand/MagickWand.h>
#else
#include <wand/MagickWand.h>
#endif
