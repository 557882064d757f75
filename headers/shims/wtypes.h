/* The Windows types that OpenCL prototypes mention. Only the names matter. */
#pragma once
typedef unsigned int UINT;
typedef void *HANDLE;
typedef int D3DFORMAT;
typedef int DXGI_FORMAT;
typedef struct IDirect3DSurface9 IDirect3DSurface9;
typedef struct ID3D10Buffer ID3D10Buffer;
typedef struct ID3D10Texture2D ID3D10Texture2D;
typedef struct ID3D10Texture3D ID3D10Texture3D;
typedef struct ID3D11Buffer ID3D11Buffer;
typedef struct ID3D11Texture2D ID3D11Texture2D;
typedef struct ID3D11Texture3D ID3D11Texture3D;
