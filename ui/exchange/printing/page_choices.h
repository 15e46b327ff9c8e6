#pragma once

#include "ui/print/rendition.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace nonet {

class Settings;

/// The rows of a form that say how pages are laid out. They start as they were last left.
class PageChoices : public QObject {
    Q_OBJECT

public:
    /// `group` is where in the settings the choices are kept.
    PageChoices(QFormLayout& form, Settings& settings, const QString& group,
                const RenditionOptions& usual);

    RenditionOptions options() const;

signals:
    void changed();

private:
    QLineEdit* title_;
    QComboBox* perPage_;
    QComboBox* paper_;
    QCheckBox* solutions_;
    QCheckBox* cover_;
    QCheckBox* nameLine_;
};

} // namespace nonet
