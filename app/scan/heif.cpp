// Qt has no decoder for what phones save, so the system's libheif is used if it is there. It is
// loaded by name, since its codecs are not ours to depend on.

#include "app/scan/sheaf.h"
#include "app/scan/sizes.h"

#include <QLibrary>
#include <QScopeGuard>

#include <stdexcept>

namespace nonet::scanning {
namespace {

/// As in libheif/heif.h, which keeps them the same throughout version 1.
struct HeifError {
    enum Code : int { Ok = 0, UnsupportedFeature = 4, NoPlugin = 11 };
    Code code;
    int subcode;
    const char* message;
};
constexpr int heifRgb = 1;
constexpr int heifInterleavedRgba = 11;
constexpr int heifInterleavedChannel = 10;

class LibHeif {
public:
    bool load() { return library_.load(); }

    template <class Return, class... Arguments>
    Return call(const char* name, Arguments... arguments)
    {
        const QFunctionPointer function = library_.resolve(name);
        if (!function)
            throw std::runtime_error(library_.errorString().toStdString());
        return reinterpret_cast<Return (*)(Arguments...)>(function)(arguments...);
    }

    /// Calls `release` on the object at the end of the scope.
    auto owning(void*& object, const char* release)
    {
        return qScopeGuard([this, &object, release] {
            if (object)
                call<void>(release, object);
        });
    }

private:
    QLibrary library_{QStringLiteral("heif"), 1};
};

Decoded decodeHeif(const QByteArray& file)
{
    void* const defaults = nullptr;
    LibHeif heif;
    if (!heif.load())
        return Fault::NoHeifDecoder;
    void* context = heif.call<void*>("heif_context_alloc");
    void* handle = nullptr;
    void* image = nullptr;
    const auto contextOwner = heif.owning(context, "heif_context_free");
    const auto handleOwner = heif.owning(handle, "heif_image_handle_release");
    const auto imageOwner = heif.owning(image, "heif_image_release");

    auto error = heif.call<HeifError>("heif_context_read_from_memory_without_copy", context,
                                      file.data(), static_cast<std::size_t>(file.size()), defaults);
    if (error.code == HeifError::Ok)
        error = heif.call<HeifError>("heif_context_get_primary_image_handle", context, &handle);
    if (error.code != HeifError::Ok)
        return Fault::Damaged;
    if (hasTooManyPixels({heif.call<int>("heif_image_handle_get_width", handle),
                          heif.call<int>("heif_image_handle_get_height", handle)}))
        return Fault::TooManyPixels;
    error = heif.call<HeifError>("heif_decode_image", handle, &image, heifRgb, heifInterleavedRgba,
                                 defaults);
    if (error.code == HeifError::UnsupportedFeature || error.code == HeifError::NoPlugin)
        return Fault::NoHeifDecoder;
    if (error.code != HeifError::Ok)
        return Fault::Damaged;
    int stride = 0;
    const auto* pixels = heif.call<const uchar*>("heif_image_get_plane_readonly", image,
                                                 heifInterleavedChannel, &stride);
    return QImage(pixels, heif.call<int>("heif_image_get_width", image, heifInterleavedChannel),
                  heif.call<int>("heif_image_get_height", image, heifInterleavedChannel), stride,
                  QImage::Format_RGBA8888)
        .copy();
}

} // namespace

Result<Sheaf, Fault> openHeif(const QByteArray& file)
{
    return Sheaf{1, [file](int) { return decodeHeif(file); }};
}

} // namespace nonet::scanning
