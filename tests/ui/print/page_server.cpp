#include "tests/ui/print/page_server.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace nonet::test {
namespace {

void answerRequest(QTcpSocket& socket, const QHash<QByteArray, QByteArray>& pages)
{
    if (!socket.peek(socket.bytesAvailable()).contains("\r\n\r\n"))
        return;
    const QByteArray name = socket.readAll().split(' ').value(1).mid(1);
    socket.write("HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + pages.value(name));
    socket.disconnectFromHost();
}

} // namespace

PageServer::PageServer(const QHash<QByteArray, QByteArray>& pages)
{
    auto* server = new QTcpServer;
    if (!server->listen(QHostAddress::LocalHost))
        qFatal("%s", qPrintable(server->errorString()));
    port_ = server->serverPort();
    QObject::connect(server, &QTcpServer::newConnection, server, [server, pages] {
        while (QTcpSocket* socket = server->nextPendingConnection()) {
            QObject::connect(socket, &QTcpSocket::readyRead, socket,
                             [socket, pages] { answerRequest(*socket, pages); });
        }
    });
    QObject::connect(&thread_, &QThread::finished, server, &QObject::deleteLater);
    server->moveToThread(&thread_);
    thread_.start();
}

PageServer::~PageServer()
{
    thread_.quit();
    thread_.wait();
}

QString PageServer::addressOf(const QString& name) const
{
    return QString("http://127.0.0.1:%1/%2").arg(port_).arg(name);
}

} // namespace nonet::test
