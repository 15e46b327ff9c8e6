#pragma once

#ifdef NONET_ASKS_THE_PORTAL

#include <QDBusVariant>
#include <QObject>

namespace nonet {

/// The XDG settings portal's colour scheme: 1 is dark, 2 is light, and 0 is no preference.
class PortalScheme : public QObject {
    Q_OBJECT

public:
    explicit PortalScheme(QObject* parent);

signals:
    void stated(uint scheme);

private slots:
    void follow(const QString& group, const QString& key, const QDBusVariant& boxed);

private:
    QString appearance_ = "org.freedesktop.appearance";
    QString scheme_ = "color-scheme";
};

} // namespace nonet

#endif
