/* Names that Windows cannot give a file: those with certain signs, and those of its devices, such as "con" and
 * "Nul.xml". What is written to a device is lost, and no error says so. */
#pragma once

#include "base/file.h"

#define SIGNS_NOT_IN_FILE_NAMES "/\\:*?\"<>|"

bool file_name_is_reserved(const char *name);

/* A relative path with '/' after each folder, made fit for Windows: "aux/why?.xml" gives "_aux/why_.xml". */
Path file_name_for_windows(const char *path);

/* The same on Windows, and elsewhere the path as it is. */
Path file_name_for_this_disk(const char *path);
