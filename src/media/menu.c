#include "media/menu.h"
