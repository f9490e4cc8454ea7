#include "platform/display.h"

#include <dxgi.h>

/* With no graphics driver, as in a virtual machine, Direct3D runs on the CPU behind an adapter of Microsoft's own. */
bool display_has_gpu(void) {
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

/* SDL counts in pixels here. It could count in points, but its software surface would no longer fill the window. */
float display_units_per_point(void) {
    HDC screen = GetDC(NULL);
    const int dots_per_inch = GetDeviceCaps(screen, LOGPIXELSX);
    ReleaseDC(NULL, screen);
    return (float)dots_per_inch / USER_DEFAULT_SCREEN_DPI;
}
