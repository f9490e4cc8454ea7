/* What the window needs to know of Windows. */
#include "platform/window_state.h"

#include <dxgi.h>

/* SDL then counts in pixels. It could count in points, but its software surface would no longer fill the window. */
void window_set_hints(void) { SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2"); }

float window_units_per_point(void) {
    float dots_per_inch = USER_DEFAULT_SCREEN_DPI;
    SDL_GetDisplayDPI(0, NULL, &dots_per_inch, NULL);
    return dots_per_inch / USER_DEFAULT_SCREEN_DPI;
}

/* With no graphics driver, as in a virtual machine, Direct3D runs on the CPU behind an adapter of Microsoft's own. */
bool window_has_gpu(void) {
    enum { MICROSOFT = 0x1414 };
    IDXGIFactory *factory = NULL;
    IDXGIAdapter *adapter = NULL;
    DXGI_ADAPTER_DESC description = {.VendorId = MICROSOFT};
    if (FAILED(CreateDXGIFactory(&IID_IDXGIFactory, (void **)&factory))) {
        return false;
    }
    if (SUCCEEDED(factory->lpVtbl->EnumAdapters(factory, 0, &adapter))) {
        adapter->lpVtbl->GetDesc(adapter, &description);
        adapter->lpVtbl->Release(adapter);
    }
    factory->lpVtbl->Release(factory);
    return description.VendorId != MICROSOFT;
}
