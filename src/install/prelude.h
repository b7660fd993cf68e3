/* Comes before each of the library's sources where they are compiled into somebody else's build. */
#ifndef INSTALL_PRELUDE_H
#define INSTALL_PRELUDE_H

#if !defined(_POSIX_C_SOURCE) && !defined(_WIN32)
#define _POSIX_C_SOURCE 200809L
#endif

#include "proved/integers/ieee.h"

#include "inner_names.h"

#endif
