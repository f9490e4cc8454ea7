/* What the operating system knows of the user. */
#pragma once

#include "base/file.h"
#include "base/translate.h"

Language system_language(void);

/* The usual place for this user's data. It need not exist yet. */
Path system_data_folder(void);

/* Where a browser would put a download, or failing that the user's home. */
Path system_downloads_folder(void);
