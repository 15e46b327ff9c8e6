// What the readers of SudokuPad and f-puzzles hand on, before any rule is recognised.

#include "core/formats/documents/json_text.h"
#include "core/formats/fpuzzles/fpuzzles.h"
#include "core/formats/sudokupad/sudokupad.h"
#include "core/model/overloaded.h"
#include "tests/support/test.h"

#include <QJsonObject>

using namespace nonet;

class TestPublication : public QObject {
    Q_OBJECT

    static QJsonObject objectOf(const QString& members)
    {
        return *parseLooseObject(('{' + members + '}').toStdString(), JsonDialect::SudokuPad);
    }

    /// A grid of 2 by 3 cells, unless the members have their own.
    static Publication pad(const QString& members)
    {
        const QString grid = members.startsWith("ce:") ? "" : "ce:[[,,],[,,]],";
        return *sudokupad::publicationOf(sudokupad::withFullKeys(objectOf(grid + members)));
    }

    static Publication fPuzzle(const QString& members, const QString& firstCell = "{}")
    {
        const QString rows = QString(",[{},{},{},{}]").repeated(3);
        return *fpuzzles::publicationOf(
            objectOf("grid:[[" + firstCell + ",{},{},{}]" + rows + "]," + members));
    }

    static QString spelt(const art::Artwork& artwork)
    {
        const auto hex = [](art::Colour c) {
            return QString::asprintf(" #%02x%02x%02x%02x", c.red, c.green, c.blue, c.alpha);
        };
        const auto at = [](Spot spot) { return QString::asprintf(" %.3g,%.3g", spot.x, spot.y); };
        const auto px = [](double length) { return QString::asprintf(" %.3g", length * 64); };
        const Overloaded spell{
            [&](const art::Line& line) {
                QString text = "line" + at(line.points.front()) + at(line.points.back())
                    + px(line.width) + hex(line.colour) + (line.head > 0 ? px(line.head) : "");
                for (const double dash : line.dashes)
                    text += px(dash);
                return text;
            },
            [&](const art::Patch& patch) {
                return "patch" + at(patch.rings[0][0]) + hex(patch.fill);
            },
            [&](const art::Tile& tile) {
                return (tile.rounding > 0 ? "disc" : "tile") + at(tile.centre) + px(tile.width)
                    + hex(tile.fill)
                    + (tile.borderWidth > 0 ? px(tile.borderWidth) + hex(tile.border) : "");
            },
            [&](const art::Text& text) {
                return "text " + QString::fromStdString(text.text) + at(text.spot) + px(text.size)
                    + hex(text.colour) + (text.align == art::Text::Align::End ? " end" : "");
            },
            [&](const art::Cage& cage) {
                return QString("cage %1 %2,%3")
                           .arg(cage.label.c_str())
                           .arg(cage.cells[0].column)
                           .arg(cage.cells[0].row)
                    + hex(cage.colour);
            }};
        QStringList all;
        for (const art::Element& element : artwork)
            all << (element.isOverGrid ? "^" : "") + std::visit(spell, element.figure);
        return all.join("; ");
    }

    static QString spelt(const std::vector<Cell>& cells)
    {
        QStringList numbers;
        for (const Cell cell : cells)
            numbers << QString::number(indexOf(cell));
        return numbers.join('.');
    }

    static QString claimsOf(const Publication& publication)
    {
        QStringList all;
        for (const Clue& clue : publication.published.claimed) {
            QStringList words{QString::fromUtf8(clue.kind->id)};
            for (const int number : clue.numbers)
                words << QString::number(number);
            all << words.join(' ') + ':' + spelt(clue.cells);
        }
        for (const std::vector<Cell>& group : publication.published.unseenGroups)
            all << "unseen:" + spelt(group);
        for (const std::string& key : publication.published.unknownKeys)
            all << "unknown " + QString::fromStdString(key);
        return all.join("; ");
    }

    static void addRows(std::initializer_list<std::pair<const char*, const char*>> rows)
    {
        QTest::addColumn<QString>("expected");
        for (const auto& [members, expected] : rows)
            QTest::newRow(members) << expected;
    }

private slots:
    void sudokuPadDraws_data()
    {
        addRows({
            {"l:[{wp:[[0,1],[2,3]],c:123e45,th:8}]", "line 1,0 3,2 8 #123e45ff"},
            {"l:[{wp:[[0,1],[2,3]],c:000001,th:1,target:'overlay'}]", "^line 1,0 3,2 2 #000001ff"},
            {"l:[{wp:[[0,1],[2,3]],c:#0,th:'3.5',opacity:0.2,'stroke-dasharray':'5'}]",
             "line 1,0 3,2 3.5 #00000033 5 5"},
            {"l:[{d2:'M64 0h64v64z',fill:'red'}]", "patch 1,0 #ff0000ff"},
            {"l:[{d2:'M1 0h1',stroke:'red','stroke-width':'0.1px',transform:'scale(64)'}]",
             "line 1,0 2,0 6.4 #ff0000ff"},
            {"l:[{wp:[[0,0],[0,1]],c:#F}],a:[{wp:[[0,0],[1,0]],c:#0,th:2},{wp:[[0,0],[1,1]],c:#0,"
             "th:2,hl:0.25}]",
             "line 0,0 0,1 2 #000000ff 10; line 0,0 1,1 2 #000000ff 16; line 0,0 1,0 1 #ffffffff"},
            {"o:[{ct:[1,2],w:1,h:1,r:t,c2:#F,c1:#0,te:7}]",
             "^disc 2,1 62 #ffffffff 2 #000000ff; ^text 7 2,1 16 #000000ff"},
            {"l:[{wp:[[0,0],[0,1]],c:#0}],u:[{ct:[1,2],w:1,h:1,c2:FF0000,c1:FF0000}]",
             "tile 2,1 64 #ff000080; line 0,0 1,0 1 #000000ff"},
            {"u:[{ct:[1,2],w:1,h:1,c2:'#ff0000cc'}]", "tile 2,1 64 #ff0000cc"},
            {"u:[{ct:[1,2],w:1,h:1,r:1,c2:#0}]", "disc 2,1 64 #000000ff"},
            {"l:[{d2:'M1 "
             "0h1',c:#0,th:3,transform:'scale(64)','vector-effect':'non-scaling-stroke'}]",
             "line 1,0 2,0 3 #000000ff"},
            {"id:'sxsm_1',u:[{ct:[1,2],w:1,h:1,c2:'#ff0000cc'}]", "tile 2,1 64 #ff000066"},
            {"o:[{ct:[1,-1],te:' <b> "
             "',fs:60,c:'blue','text-anchor':'end','dominant-baseline':'alphabetic'}]",
             "^text <b> -1,0.65 64 #0000ffff end"},
            {"ca:[{ce:[[1,0],[0,2]],v:'x',outlineC:'red'}]", "cage x 2,0 #ff0000ff"},
            {"ca:[{ce:[[0,0]],style:'extraregion'}]", "patch 0.906,0.0938 #b2b2b266"},
            {"ca:[{ce:[[0,0]],style:'box'}]", "^line 1,0 1,0 3 #000000ff"},
            {"ca:[{ce:[[0,0]],type:'rowcol',v:5}]", "cage 5 0,0 #00000000"},
            {"ce:[[{pencilMarks:[' ','A']},{centremarks:['x',1]}]]",
             "^text A 0.8,0.2 17.3 #000000ff; ^text x1 1.5,0.5 17.3 #000000ff"},
            {"ca:[{ce:[[0,0]],hidden:t},{ce:[[0,0]],v:'FOGLIGHT'},{v:'title: x'},5]", ""},
            {"u:[{ct:[1,1],w:9,h:9,c2:'#FFFFFF00'}],l:[{wp:[[0,0],[1,1]],c:'none'}]", ""},
            {"u:[{ct:[1e9,1],w:1,h:1,c2:#0},{ct:'x'},{ct:[1,1],w:-1,h:1,c2:#0},[]],l:[{wp:7}],a:{}",
             ""},
        });
    }

    void sudokuPadDraws()
    {
        QFETCH(QString, expected);
        QCOMPARE(spelt(pad(QTest::currentDataTag()).published.artwork), expected);
    }

    void fPuzzlesDraws_data()
    {
        addRows({
            {"thermometer:[{lines:[['R1C1','R1C9']]}]",
             "disc 0.5,0.5 54.4 #cfcfcfff; line 0.5,0.5 8.5,0.5 21 #cfcfcfff"},
            {"arrow:[{cells:['R1C1','R1C2'],lines:[['R1C2','R2C2']]}]",
             "line 1.5,0.9 1.5,1.5 5 #a1a1a1ff 19.2; ^disc 1,0.5 112 #ffffffff 5 #a1a1a1ff"},
            {"ratio:[{cells:['R1C1','R2C1'],value:'3'}]",
             "^disc 0.5,1 19.2 #000000ff; ^text 3 0.5,1 16 #ffffffff"},
            {"killercage:[{cells:['R2C1'],value:'<5'}]", "cage <5 0,1 #000000ff"},
            {"'diagonal+':true", "line 4,0 0,4 2 #34bbe6ff"},
            {"maximum:[{cell:'R1C1'},{cell:'R1C2'},{cell:'R1C1'}]",
             "tile 0.5,0.5 64 #cccccc80; tile 1.5,0.5 64 #cccccc80; line 0.6,0.89 0.4,0.89 2 "
             "#000000ff; "
             "line 1.89,0.6 1.89,0.4 2 #000000ff; line 1.6,0.89 1.4,0.89 2 #000000ff"},
            {"text:[{cells:['R0C2.5'],value:'7',size:0.5,fontC:'#00f'}]",
             "^text 7 2,-0.5 20 #0000ffff"},
            {"renban:[{lines:[['R1C1','R1C2']]}]", "line 0.5,0.5 1.5,0.5 11.2 #f067f0ff"},
            {"renban:[{lines:[['R1C1','R1C2']]}],line:[{lines:[['R1C1','R1C2']],outlineC:'red',"
             "width:1}]",
             "line 0.5,0.5 1.5,0.5 32 #ff0000ff"},
            {"cage:[{cells:['R1C1'],value:'msgcorrect: Yes'}],circle:[{}],line:[{lines:[[]]}]", ""},
        });
    }

    void fPuzzlesDraws()
    {
        QFETCH(QString, expected);
        QCOMPARE(spelt(fPuzzle(QTest::currentDataTag()).published.artwork), expected);
    }

    void fPuzzlesFillsCells()
    {
        QCOMPARE(spelt(fPuzzle("", "{c:2}").published.artwork), "tile 0.5,0.5 64 #ffa0a080");
        QCOMPARE(spelt(fPuzzle("", "{cArray:['#000000']}").published.artwork),
                 "tile 0.5,0.5 64 #000000ff");
    }

    void sudokuPadClaims_data()
    {
        addRows({
            {"ca:[{ce:[[0,0],[0,1]],v:5,unique:t},{ce:[[1,0]],v:3}]", "killer 5:0.1"},
            {"ca:[{ce:[[0,0],[1,1]],hidden:t,unique:t},{ce:[[0,1]],hidden:t,unique:f}]",
             "unseen:0.4"},
            {"ca:[{ce:[[0,1]],style:'fpRowIndexer'},{ce:[[1,1]],style:'extraregion',unique:t}]",
             "row-indexer:1; extra-region:4"},
            {"global:['antiknight','antixv'],metaData:{antiknight:t,antiking:f}",
             "anti-knight:; negative-xv:"},
            {"ca:[{v:'antiking: true'},{v:'title: true'}]", "anti-king:"},
            {"metadata:{torus:t,source:'x'},spirals:[1],note:'x',vd:[{}]",
             "unknown torus; unknown spirals"},
        });
    }

    void sudokuPadClaims()
    {
        QFETCH(QString, expected);
        QCOMPARE(claimsOf(pad(QTest::currentDataTag())), expected);
    }

    void fPuzzlesClaims_data()
    {
        addRows({
            {"thermometer:[{lines:[['R1C1','R1C2'],['R1C1','R2C1']]}]", "thermo:0.1; thermo:0.4"},
            {"arrow:[{cells:['R1C2','R1C1'],lines:[['R1C2','R1C3'],['R1C1','R2C1']]}]",
             "arrow 2:1.0.2; arrow 2:1.0.4"},
            {"arrow:[{cells:['R1C1'],lines:[]}]", "arrow 1:0"},
            {"whispers:[{lines:[['R1C1','R1C2']],value:'3'}]", "whispers 3:0.1"},
            {"difference:[{cells:['R1C1','R1C2']},{cells:['R2C1','R2C2'],value:'2'}],ratio:[{cells:"
             "['R3C1','R3C2'],value:3}]",
             "kropki 1 1:0.1; kropki 2 1:4.5; kropki 0 3:8.9"},
            {"xv:[{cells:['R1C1','R1C2'],value:'v'}]", "xv 5:0.1"},
            {"negative:['xv','ratio']", "negative-ratio:; negative-xv:"},
            {"xsum:[{cell:'R2C5',value:'3'}]", "x-sum 3:7.6.5.4"},
            {"sandwichsum:[{cell:'R0C1',value:'0'}]", "sandwich 0:0.4.8.12"},
            {"littlekillersum:[{cell:'R0C2',direction:'DR',value:'5'}]", "little-killer 5:2.7"},
            {"columnindexer:[{cells:['R1C1','R2C1']}]", "column-indexer:0; column-indexer:4"},
            {"sandwichsum:[{cell:'R0C1'}],thermometer:[{lines:[]}],xv:[{cells:['R1C1','R1C2']}],"
             "quadruple:[{values:[]}]",
             ""},
            {"killercage:[{cells:['R1C1'],value:'FOGLIGHT'}],successMessage:'Yes'", ""},
            {"thermometer:[{lines:[['R1C1','R1C2']]},{lines:[['R1C4','R1C5']]}]",
             "thermo:0.1; unknown thermometer"},
            {"odd:[{}]", "unknown odd"},
            {"sandwichsum:[{cell:'R2C2',value:'3'}]", "unknown sandwichsum"},
            {"sandwichsum:[{cell:'R0C2',value:'<3'}]", "unknown sandwichsum"},
            {"xv:[{cells:['R1C1','R1C2'],value:'XV'}]", "unknown xv"},
            {"clone:[{cells:['R1C1'],cloneCells:['R2C3','R2C4']}]", "unknown clone"},
            {"killercage:[{cells:['R1C1'],value:'12x'}]", "unknown killercage"},
            {"killercage:[{cells:['R1C1'],value:'362880'}]", "unknown killercage"},
            {"antiknight:'yes'", "unknown antiknight"},
            {"renban:{lines:[['R1C1','R1C2']]}", "unknown renban"},
            {"negative:['quadruple'],nexus:[{}]", "unknown nexus; unknown negative quadruple"},
        });
    }

    void fPuzzlesClaims()
    {
        QFETCH(QString, expected);
        QCOMPARE(claimsOf(fPuzzle(QTest::currentDataTag())), expected);
    }

    void wordsComeFromWhereverTheyAreKept()
    {
        const Publication caged =
            pad("ca:[{v:'title: It\\'s 2:1'},{v:'rules: One.'},{v:'rules: Two.\\\\nThree.'}]");
        QCOMPARE(caged.details.title, "It's 2:1");
        QCOMPARE(caged.published.rulesText, "One.\nTwo.\nThree.");
        const Publication listed =
            pad("ca:[{v:'author: A'}],metaData:{author:'B',rules:['One.','Two.'],"
                "grids:[{title:'Left',rules:'Three.'}],bgimage:'x',norowcol:t}");
        QCOMPARE(listed.details.author, "B");
        QCOMPARE(listed.details.description, "One.\nTwo.\n\nLeft\nThree.");
        QVERIFY(listed.published.lacksPicture && listed.published.deniesRowsAndColumns);
        QVERIFY(!caged.published.lacksPicture && !caged.published.deniesRowsAndColumns);
        QCOMPARE(fPuzzle("ruleset:'One.',cage:[{cells:['R1C1'],value:'rules: Two.'}]")
                     .published.rulesText,
                 "One.\nTwo.");
    }

    void gridsMayBeRaggedAndHoldLetters()
    {
        const Published published =
            pad("ce:[[{v:'A'}],[{centremarks:[1,'2']},{v:0}]],re:[[[0,0],,[1,1],[7,7]],[]]")
                .published;
        QCOMPARE(published.givens, (std::vector<std::string>{"A", "", "", "0"}));
        QCOMPARE(published.givenMarks[toCell(2)], Digits::upTo(2));
        QCOMPARE(published.regions.size(), 1);
        QCOMPARE(spelt(published.regions.front()), "0.3");
    }

    void solutions()
    {
        using Symbols = std::vector<std::string>;
        const auto of = [](const QString& text) {
            return pad("metadata:{solution:" + text + '}').published.solution;
        };
        QCOMPARE(of("'1?.a0 '"), (Symbols{"1", "", "", "a", "0", ""}));
        QCOMPARE(of("123321"), (Symbols{"1", "2", "3", "3", "2", "1"}));
        QCOMPARE(of("'123321 '"), of("[1,2,3,'3',2,1]"));
        QCOMPARE(of("'10,2,3,4,5,6'").front(), "10");
        QCOMPARE(of("'12345'"), Symbols());
        QCOMPARE(of("'000...'"), Symbols());
    }

    void fog()
    {
        const auto clearIn = [](const Publication& publication) {
            const std::optional<Fog>& fog = publication.published.fog;
            return fog ? spelt(fog->clearAtFirst) : "no fog";
        };
        QCOMPARE(clearIn(pad("triggereffect:[]")), "no fog");
        QCOMPARE(clearIn(pad("foglight:[]")), "");
        QCOMPARE(clearIn(pad("foglight:[[1,2],[9,9],[]]")), "5");
        QCOMPARE(clearIn(pad("ca:[{v:'foglight: r1c1,r0c0r1c3-r9c9'}]")), "0.2.5");
        QCOMPARE(clearIn(pad("ca:[{v:'FOGLIGHT',ce:[[0,1]]}]")), "1");
        const Publication messy = pad("ca:[{ce:[[1,1],[0,1]]}],o:[{ct:[0.2,1.2],te:'FOGLIGHT'}]");
        QCOMPARE(clearIn(messy) + spelt(messy.published.artwork), "1.4");
        QCOMPARE(clearIn(fPuzzle("fogofwar:['R1C1'],foglight:['R4C4']")), "0.1.4.5.15");
        QCOMPARE(clearIn(fPuzzle("cage:[{cells:['R4C4'],value:'FOW'}]")), "10.11.14.15");
        QCOMPARE(clearIn(fPuzzle("negative:['foglight']")), "");
        const Fog fog = *pad("triggereffect:[{trigger:{cell:'r1c1r1c2'},effect:{type:'foglight',"
                             "cells:'r2c3'}}]")
                             .published.fog;
        QCOMPARE(spelt(fog.triggers.at(0).causes) + '>' + spelt(fog.triggers.at(0).effects),
                 "0.1>5");
    }
};

NONET_TEST(TestPublication)
#include "publication_test.moc"
