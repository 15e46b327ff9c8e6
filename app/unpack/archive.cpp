#include "app/unpack/archive.h"

#include <QIODevice>

#include <zip.h>

namespace nonet::unpacking {
namespace {

/// Gives no more than the size that the archive states, which a bomb understates.
class Part : public QIODevice {
public:
    Part(zip_t* archive, const zip_stat_t& stat)
        : file_(zip_fopen_index(archive, stat.index, 0), zip_fclose),
          left_(static_cast<qint64>(stat.size))
    {
        if (!file_)
            throw Refusal(Damaged);
        open(ReadOnly);
    }

    bool isSequential() const override { return true; }
    /// The checksum is compared only at the end.
    bool isSound()
    {
        readAll();
        return left_ == 0;
    }

protected:
    qint64 readData(char* data, qint64 most) override
    {
        const qint64 count = left_ < 0 ? -1 : zip_fread(file_.get(), data, most);
        left_ = count < 0 ? -1 : left_ - count;
        return left_ < 0 ? -1 : count;
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file_;
    qint64 left_;
};

} // namespace

Archive::Archive(const QByteArray& file) : zip_(nullptr, zip_discard)
{
    zip_source_t* source = zip_source_buffer_create(file.data(), file.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) {
        zip_source_free(source);
        throw Refusal(Damaged);
    }
}

bool Archive::has(const QString& part) const
{
    return zip_name_locate(zip_.get(), qUtf8Printable(part), ZIP_FL_NOCASE) >= 0;
}

void Archive::read(const QString& part, const std::function<void(QXmlStreamReader&)>& take)
{
    zip_stat_t stat{};
    if (zip_stat(zip_.get(), qUtf8Printable(part), ZIP_FL_NOCASE, &stat) != 0)
        throw Refusal(Damaged);
    if (stat.size > room_)
        throw Refusal(TooLarge);
    room_ -= stat.size;
    Part device(zip_.get(), stat);
    QXmlStreamReader xml(&device);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            take(xml);
        else if (!xml.entityDeclarations().isEmpty())
            throw Refusal(Damaged);
    }
    if (xml.hasError() || !device.isSound())
        throw Refusal(Damaged);
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name)
{
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

} // namespace nonet::unpacking
