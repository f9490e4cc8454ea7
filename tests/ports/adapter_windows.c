/* A dxgi.dll whose one graphics adapter has the vendor's number that VENDOR names. */
#include <dxgi.h>
#include <stdlib.h>

static HRESULT describe(IDXGIAdapter *adapter, DXGI_ADAPTER_DESC *description) {
    (void)adapter;
    const char *vendor = getenv("VENDOR");
    description->VendorId = vendor ? strtoul(vendor, NULL, 16) : 0;
    return S_OK;
}

static ULONG release_adapter(IDXGIAdapter *adapter) { return adapter != NULL; }

static ULONG release_factory(IDXGIFactory *factory) { return factory != NULL; }

static HRESULT find_adapter(IDXGIFactory *factory, UINT index, IDXGIAdapter **found) {
    (void)factory;
    static IDXGIAdapterVtbl calls = {.GetDesc = describe, .Release = release_adapter};
    static IDXGIAdapter adapter = {&calls};
    *found = &adapter;
    return index == 0 ? S_OK : DXGI_ERROR_NOT_FOUND;
}

HRESULT CreateDXGIFactory(REFIID riid, void **factory) {
    (void)riid;
    static IDXGIFactoryVtbl calls = {.EnumAdapters = find_adapter, .Release = release_factory};
    static IDXGIFactory only = {&calls};
    *factory = &only;
    return S_OK;
}
