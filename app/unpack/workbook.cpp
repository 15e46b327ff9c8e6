#include "app/unpack/workbook.h"

#include "app/unpack/archive.h"
#include "app/unpack/sheets.h"

namespace nonet::unpacking {

Text textOfWorkbook(const QByteArray& file)
{
    try {
        Archive archive(file);
        Sheets sheets;
        if (archive.has("content.xml"))
            readOds(archive, sheets);
        else if (archive.has("_rels/.rels"))
            readXlsx(archive, sheets);
        std::string text = sheets.take();
        return text.empty() ? Text(NotAWorkbook) : Text(std::move(text));
    } catch (const Refusal& refusal) {
        return refusal.outcome;
    }
}

} // namespace nonet::unpacking
