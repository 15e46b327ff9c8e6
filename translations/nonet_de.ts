<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AcrossNarrator</name>
    <message>
        <source>%1 at %2</source>
        <extracomment>A clue and where it is, as in &quot;the arrow at row 1, column 2&quot;.</extracomment>
        <translation>%1 bei %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>In %1 kann nur %2 stehen.</numerusform>
            <numerusform>In %1 kann nur %2 stehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be %2.</source>
        <translation>
            <numerusform>In %1 kann {keine:%2} mehr stehen.</numerusform>
            <numerusform>In %1 kann {keine:%2} mehr stehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 at %2 &lt;b&gt;blocks %3&lt;/b&gt; through %4.</source>
        <translation>{die:%1} in %2 &lt;b&gt;sperrt {feld:%3}&lt;/b&gt; über {akk:%4}.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs %2, and has room for it only at %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; braucht %2 und hat dafür nur in %3 Platz.</translation>
    </message>
    <message>
        <source>That leaves %1 &lt;r&gt;no place&lt;/r&gt; for %2.</source>
        <translation>Damit bleibt {in:%1} &lt;r&gt;kein Platz&lt;/r&gt; für %2.</translation>
    </message>
    <message>
        <source>That leaves &lt;r&gt;no digit&lt;/r&gt; for %1.</source>
        <translation>Damit bleibt &lt;r&gt;keine Ziffer&lt;/r&gt; für {feld:%1}.</translation>
    </message>
    <message>
        <source>That leaves only %1 for %2. Those are &lt;r&gt;too few digits&lt;/r&gt; for cells that share %3.</source>
        <translation>Damit bleibt für {feld:%2} nur %1. Das sind &lt;r&gt;zu wenige Ziffern&lt;/r&gt; für Felder, die zusammen {in:%3} liegen.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Now look at &lt;a&gt;%1&lt;/a&gt;.</source>
        <translation>Sieh dir nun &lt;a&gt;{akk:%1}&lt;/a&gt; an.</translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>the pair of cells at %1</source>
        <translation>das Feldpaar in %1</translation>
    </message>
    <message>
        <source>That leaves only %1 for %2, but %3 &lt;r&gt;cannot hold it twice&lt;/r&gt;.</source>
        <extracomment>%1 is a digit, such as &quot;a 4&quot;, %2 two cells, and %3 a row, a column or a box.</extracomment>
        <translation>Damit bleibt für {feld:%2} nur %1, aber {in:%3} &lt;r&gt;darf diese Ziffer nicht zweimal stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>&lt;r&gt;No choice&lt;/r&gt; among those digits obeys the clue.</source>
        <translation>&lt;r&gt;Keine Auswahl&lt;/r&gt; aus diesen Ziffern erfüllt die Bedingung.</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;v&gt;is %2&lt;/v&gt;.</source>
        <translation>Angenommen, in %1 &lt;v&gt;steht %2&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>Followed through its clues, that leaves &lt;r&gt;too few digits&lt;/r&gt; for the cells that it reaches.</source>
        <translation>Verfolgt man das durch die Bedingungen weiter, bleiben &lt;r&gt;zu wenige Ziffern&lt;/r&gt; für die betroffenen Felder.</translation>
    </message>
    <message>
        <source>the group that %2 makes with %1</source>
        <extracomment>%1 is a cell, and %2 a rule for the whole board, such as &quot;the rule of disjoint groups&quot;.</extracomment>
        <translation>die Gruppe bei %1 gemäß {dat:%2}</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Sieh dir &lt;g&gt;{akk:%1}&lt;/g&gt; an.</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1-mal %2</translation>
    </message>
    <message>
        <source>That &lt;b&gt;takes up %1&lt;/b&gt;.</source>
        <translation>Das &lt;b&gt;belegt {feld:%1}&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>Beside that %1, %2 &lt;b&gt;cannot be %3&lt;/b&gt;.</source>
        <translation>
            <numerusform>Neben {der:%1} dort kann in %2 &lt;b&gt;{keine:%3} stehen&lt;/b&gt;.</numerusform>
            <numerusform>Neben {der:%1} dort kann in %2 &lt;b&gt;{keine:%3} stehen&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves it only %1.</source>
        <translation>Damit bleibt dort nur %1.</translation>
    </message>
    <message>
        <source>In reading order, %1 can then only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is some cells, and %2 a list such as &quot;1–2–5 or 2–1–5&quot;.</extracomment>
        <translation>In Leserichtung ist in %1 dann nur &lt;g&gt;%2&lt;/g&gt; möglich.</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <translation>{die:%1} {in:%2}</translation>
    </message>
    <message>
        <source>With %1 at %2, %3 would &lt;b&gt;repeat %4&lt;/b&gt;.</source>
        <extracomment>%1 is a sum such as &quot;1+5&quot;, %2 its cells, %3 &quot;the pair at…&quot;, %4 &quot;the 5 in column 2&quot;.</extracomment>
        <translation>Mit %1 in %2 würde %3 &lt;b&gt;%4 wiederholen&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>With that %1, no way to fill %2 has &lt;b&gt;%3 at %4&lt;/b&gt;.</source>
        <translation>Mit {der:%1} dort lässt sich %2 nicht so füllen, dass &lt;b&gt;%3 in %4&lt;/b&gt; steht.</translation>
    </message>
    <message>
        <source>In reading order, its cells could then be: %1.</source>
        <translation>In den zugehörigen Feldern wäre dann in Leserichtung noch möglich: %1.</translation>
    </message>
    <message>
        <source>But we supposed %2 at %1, so this &lt;r&gt;does not work&lt;/r&gt;.</source>
        <translation>Aber wir haben %2 in %1 angenommen, also &lt;r&gt;geht das nicht auf&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>That rules out all that was still open to %1, namely %2. It has &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>Das schließt alles aus, was in %1 noch möglich war, nämlich %2. Dort &lt;r&gt;bleibt keine Ziffer&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>AlignedExclusionWords</name>
    <message>
        <source>Aligned pair exclusion</source>
        <translation>Aligned Pair Exclusion</translation>
    </message>
    <message>
        <source>Aligned triple exclusion</source>
        <translation>Aligned Triple Exclusion</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;g&gt;is %2&lt;/g&gt;.</source>
        <translation>Angenommen, in %1 &lt;g&gt;steht %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With %1 at %2, nothing works at %3.</source>
        <translation>Mit {einer:%1} in %2 geht es in %3 nicht weiter.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>In %1 kann nur %2 stehen.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; at %2</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; in %2</translation>
    </message>
    <message>
        <source>the &lt;b&gt;%1&lt;/b&gt; through %2</source>
        <translation>&lt;b&gt;{die:%1}&lt;/b&gt; über {akk:%2}</translation>
    </message>
    <message>
        <source>Try %1 in &lt;g&gt;%2&lt;/g&gt;. See what a cell nearby could then be, and what the two would leave for their neighbours.</source>
        <translation>Probiere %1 &lt;g&gt;{in:%2}&lt;/g&gt;. Sieh nach, was dann in einem Feld in der Nähe stehen könnte und was die beiden ihren Nachbarn übrig ließen.</translation>
    </message>
    <message>
        <source>Because of %2, that %4 blocks %1, which can then only be %3.</source>
        <translation>Über {akk:%2} sperrt {die:%4} {feld:%1}, sodass dort nur noch %3 stehen kann.</translation>
    </message>
    <message>
        <source>That %4 is in %2, so %1 can then only be %3.</source>
        <translation>{die:%4} steht {in:%2}, also kann in %1 dann nur %3 stehen.</translation>
    </message>
    <message>
        <source>%2 would lose %1, and have &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>{feld:%2} verlöre %1 und hätte &lt;r&gt;keine Ziffer mehr&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%2 would lose %1, and have &lt;r&gt;fewer digits than cells&lt;/r&gt;.</source>
        <translation>%2 verlöre %1 und hätte &lt;r&gt;weniger Ziffern als Felder&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>We will see that each way to go on leaves some cells nearby short of digits.</source>
        <translation>Wir werden sehen, dass bei jeder Fortsetzung einigen Feldern in der Nähe zu wenige Ziffern bleiben.</translation>
    </message>
    <message>
        <source>Keeping that %2, try %1.</source>
        <translation>Lass {die:%2} stehen und probiere %1.</translation>
    </message>
</context>
<context>
    <name>AppDialogs</name>
    <message>
        <source>Nonet %1</source>
        <translation>Nonet %1</translation>
    </message>
    <message>
        <source>A Sudoku game that explains every step.</source>
        <translation>Ein Sudoku-Spiel, das jeden Schritt erklärt.</translation>
    </message>
    <message>
        <source>It is free software under the MIT licence, and uses no network.</source>
        <translation>Es ist freie Software unter der MIT-Lizenz und greift nicht aufs Netz zu.</translation>
    </message>
    <message>
        <source>Its German, Spanish, French and Japanese are model-translated.</source>
        <translation>Die deutschen, spanischen, französischen und japanischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
</context>
<context>
    <name>ArgumentWriter</name>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;g&gt;side A&lt;/g&gt;</source>
        <translation>&lt;g&gt;Seite A&lt;/g&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;side B&lt;/b&gt;</source>
        <translation>&lt;b&gt;Seite B&lt;/b&gt;</translation>
    </message>
    <message>
        <source>&lt;v&gt;side C&lt;/v&gt;</source>
        <translation>&lt;v&gt;Seite C&lt;/v&gt;</translation>
    </message>
    <message>
        <source>&lt;a&gt;side D&lt;/a&gt;</source>
        <translation>&lt;a&gt;Seite D&lt;/a&gt;</translation>
    </message>
</context>
<context>
    <name>ArtworkWords</name>
    <message>
        <source>black</source>
        <extracomment>These name a colour, as in &quot;a line in black&quot;.</extracomment>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>lavender</source>
        <translation>Lavendel</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>a line in %1</source>
        <translation>eine Linie in %1</translation>
    </message>
    <message>
        <source>a dashed line in %1</source>
        <translation>eine gestrichelte Linie in %1</translation>
    </message>
    <message>
        <source>a line in %1, leading %2</source>
        <extracomment>%1 is a colour, and %2 a list of points of the compass.</extracomment>
        <translation>eine Linie in %1, die nach %2 führt</translation>
    </message>
    <message>
        <source>a dashed line in %1, leading %2</source>
        <translation>eine gestrichelte Linie in %1, die nach %2 führt</translation>
    </message>
    <message>
        <source>an arrowhead in %1, pointing %2</source>
        <extracomment>%1 is a colour, and %2 a point of the compass.</extracomment>
        <translation>eine Pfeilspitze in %1, die nach %2 zeigt</translation>
    </message>
    <message>
        <source>a shape in %1</source>
        <translation>eine Form in %1</translation>
    </message>
    <message>
        <source>shading in %1</source>
        <translation>eine Tönung in %1</translation>
    </message>
    <message>
        <source>a pill in %1</source>
        <translation>ein Oval in %1</translation>
    </message>
    <message>
        <source>a rectangle in %1</source>
        <translation>ein Rechteck in %1</translation>
    </message>
    <message>
        <source>a dot in %1</source>
        <translation>ein Punkt in %1</translation>
    </message>
    <message>
        <source>a circle in %1</source>
        <translation>ein Kreis in %1</translation>
    </message>
    <message>
        <source>a diamond in %1</source>
        <translation>eine Raute in %1</translation>
    </message>
    <message>
        <source>a square in %1</source>
        <translation>ein Quadrat in %1</translation>
    </message>
    <message>
        <source>%1 with a rim in %2</source>
        <extracomment>%1 is a figure such as &quot;a circle in white&quot;, and %2 a colour.</extracomment>
        <translation>%1 mit einem Rand in %2</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>der Text „%1“</translation>
    </message>
    <message>
        <source>a cage in %1</source>
        <translation>ein Käfig in %1</translation>
    </message>
    <message>
        <source>a cage in %1, which goes on %2</source>
        <extracomment>%1 is a colour, and %2 a list of points of the compass.</extracomment>
        <translation>ein Käfig in %1, der nach %2 weitergeht</translation>
    </message>
    <message>
        <source>the cage label “%1”</source>
        <translation>die Käfigbeschriftung „%1“</translation>
    </message>
    <message>
        <source>At its top left corner is %1.</source>
        <extracomment>These speak of a cell. %1 is what is drawn there, such as &quot;a dot in black&quot;.</extracomment>
        <translation>An der linken oberen Ecke ist %1.</translation>
    </message>
    <message>
        <source>On its top edge is %1.</source>
        <translation>Am oberen Rand ist %1.</translation>
    </message>
    <message>
        <source>At its top right corner is %1.</source>
        <translation>An der rechten oberen Ecke ist %1.</translation>
    </message>
    <message>
        <source>On its left edge is %1.</source>
        <translation>Am linken Rand ist %1.</translation>
    </message>
    <message>
        <source>In it is %1.</source>
        <translation>Im Feld ist %1.</translation>
    </message>
    <message>
        <source>On its right edge is %1.</source>
        <translation>Am rechten Rand ist %1.</translation>
    </message>
    <message>
        <source>At its bottom left corner is %1.</source>
        <translation>An der linken unteren Ecke ist %1.</translation>
    </message>
    <message>
        <source>On its bottom edge is %1.</source>
        <translation>Am unteren Rand ist %1.</translation>
    </message>
    <message>
        <source>At its bottom right corner is %1.</source>
        <translation>An der rechten unteren Ecke ist %1.</translation>
    </message>
    <message>
        <source>Outside the board, to the %1, is %2.</source>
        <extracomment>%1 is a point of the compass, and %2 what is drawn there, such as &quot;the text “12”&quot;.</extracomment>
        <translation>Außerhalb des Spielfelds ist im %1 %2.</translation>
    </message>
    <message>
        <source>It is under fog.</source>
        <translation>Das Feld liegt im Nebel.</translation>
    </message>
    <message>
        <source>More is drawn here.</source>
        <translation>Hier ist noch mehr gezeichnet.</translation>
    </message>
</context>
<context>
    <name>AsDrawnWords</name>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Wie gezeichnet</translation>
    </message>
    <message>
        <source>Nonet is not sure of all this puzzle’s rules, and shows it as it was drawn.</source>
        <translation>Nonet kennt nicht alle Regeln dieses Rätsels sicher und zeigt es so, wie es gezeichnet wurde.</translation>
    </message>
    <message>
        <source>Fog hides a part of the board, and right digits clear it.</source>
        <translation>Nebel verdeckt einen Teil des Spielfelds, und richtige Ziffern lichten ihn.</translation>
    </message>
    <message>
        <source>A cell that takes no digit from 1 to %1 is not checked, and may stay empty.</source>
        <translation>Ein Feld, in das keine Ziffer von 1 bis %1 gehört, wird nicht geprüft und darf leer bleiben.</translation>
    </message>
    <message>
        <source>The puzzle has a picture on the web, which Nonet does not download.</source>
        <translation>Zum Rätsel gehört ein Bild im Web, das Nonet nicht herunterlädt.</translation>
    </message>
    <message>
        <source>Rows, columns and boxes</source>
        <translation>Zeilen, Spalten und Blöcke</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Zeilen und Spalten</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a quotation</comment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between the items of a list</comment>
        <translation>; </translation>
    </message>
    <message>
        <source>Nonet checks none of its rules.</source>
        <translation>Nonet prüft keine seiner Regeln.</translation>
    </message>
    <message>
        <source>Nonet checks: %1.</source>
        <translation>Nonet prüft: %1.</translation>
    </message>
    <message>
        <source>Nonet cannot check: %1.</source>
        <translation>Nonet kann nicht prüfen: %1.</translation>
    </message>
    <message>
        <source>The reasoning uses only the clues that you can see.</source>
        <translation>Die Begründung nutzt nur die Bedingungen, die du sehen kannst.</translation>
    </message>
    <message>
        <source>The reasoning uses only the rules that Nonet checks.</source>
        <translation>Die Begründung nutzt nur die Regeln, die Nonet prüft.</translation>
    </message>
    <message>
        <source>The reasoning uses only the rules that Nonet checks, and takes your entries to be right.</source>
        <translation>Die Begründung nutzt nur die Regeln, die Nonet prüft, und setzt voraus, dass deine Einträge stimmen.</translation>
    </message>
    <message>
        <source>Nonet checks none of this puzzle’s rules, so it has no step to show.</source>
        <translation>Nonet prüft keine Regel dieses Rätsels und kann daher keinen Schritt zeigen.</translation>
    </message>
    <message>
        <source>Nonet finds no step from the clues that are wholly in sight.</source>
        <translation>Mit den Bedingungen, die ganz zu sehen sind, findet Nonet keinen Schritt.</translation>
    </message>
    <message>
        <source>Nonet finds no step from the rules that it checks. The next one may need a rule that it cannot check.</source>
        <translation>Mit den Regeln, die es prüft, findet Nonet keinen Schritt. Der nächste braucht vielleicht eine Regel, die es nicht prüfen kann.</translation>
    </message>
    <message>
        <source>This puzzle hides its clues under fog.</source>
        <translation>Dieses Rätsel verbirgt seine Bedingungen im Nebel.</translation>
    </message>
    <message>
        <source>This puzzle has a rule that Nonet cannot check: “%1”</source>
        <translation>Dieses Rätsel hat eine Regel, die Nonet nicht prüfen kann: „%1“</translation>
    </message>
    <message>
        <source>This puzzle has a rule that Nonet cannot check.</source>
        <translation>Dieses Rätsel hat eine Regel, die Nonet nicht prüfen kann.</translation>
    </message>
    <message>
        <source>This puzzle has drawings whose rule Nonet cannot check: %1.</source>
        <translation>Dieses Rätsel hat Zeichnungen, deren Regel Nonet nicht prüfen kann: %1.</translation>
    </message>
    <message>
        <source>It can be played as drawn in the window, or converted to nonet, pdf, svg, png or html.</source>
        <translation>Es lässt sich im Fenster wie gezeichnet spielen oder in nonet, pdf, svg, png oder html umwandeln.</translation>
    </message>
</context>
<context>
    <name>BackupWords</name>
    <message>
        <source>%1 is where Nonet keeps your games. Choose another file.</source>
        <translation>In %1 bewahrt Nonet deine Spiele auf. Wähle eine andere Datei.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>A working copy of the games could not be made in %1 (%2). The disk may be full.</source>
        <translation>In %1 ließ sich keine Arbeitskopie der Spiele anlegen (%2). Vielleicht ist der Datenträger voll.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Nonet games.</source>
        <translation>%1 ist keine Sicherungskopie von Nonet-Spielen.</translation>
    </message>
    <message>
        <source>%1 was made by a newer version of Nonet. Update Nonet to restore it.</source>
        <translation>%1 stammt von einer neueren Nonet-Version. Aktualisiere Nonet, um die Spiele wiederherzustellen.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete.</source>
        <translation>%1 ist beschädigt oder unvollständig.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the facts about a cell</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>given</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>Notizen %1</translation>
    </message>
    <message>
        <source>corner notes %1</source>
        <translation>Ecknotizen %1</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>hidden while paused</source>
        <translation>in der Pause verdeckt</translation>
    </message>
    <message>
        <source>outside the grids</source>
        <translation>außerhalb der Gitter</translation>
    </message>
    <message>
        <source>%1 already has %2.</source>
        <translation>{in:%1} steht schon %2.</translation>
    </message>
    <message>
        <source>%1 has more than one %2.</source>
        <translation>{in:%1} steht mehr als {eine:%2}.</translation>
    </message>
    <message>
        <source>This puzzle has no solution: its givens cannot all be right.</source>
        <translation>Dieses Rätsel hat keine Lösung: Seine Vorgaben können nicht alle stimmen.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so logic alone cannot finish it. Any of them is right.</source>
        <translation>Dieses Rätsel hat mehrere Lösungen und lässt sich daher nicht allein mit Logik lösen. Jede davon ist richtig.</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>Dieses Rätsel hat genau eine Lösung.</translation>
    </message>
    <message>
        <source>%1 %2×%2</source>
        <comment>rules and size</comment>
        <translation>%1 %2×%2</translation>
    </message>
    <message>
        <source>entered since the checkpoint</source>
        <translation>seit dem Merkpunkt eingetragen</translation>
    </message>
    <message>
        <source>The %1 at %2 is wrong.</source>
        <translation>{die:%1} in %2 ist falsch.</translation>
    </message>
    <message>
        <source>The board is full, but something is wrong. A hint can show you where.</source>
        <translation>Das Spielfeld ist voll, aber etwas stimmt nicht. Ein Tipp kann dir zeigen, wo.</translation>
    </message>
    <message>
        <source>wrong</source>
        <comment>of the digit in a cell</comment>
        <translation>falsch</translation>
    </message>
    <message>
        <source>The digits %1 are interchangeable, since none of them is given. Apart from that there is one solution, and any way round is right.</source>
        <translation>Die Ziffern %1 sind austauschbar, weil keine von ihnen vorgegeben ist. Davon abgesehen gibt es eine Lösung, und jede Zuordnung ist richtig.</translation>
    </message>
    <message numerus="yes">
        <source>%1×%1 with %n rule(s)</source>
        <translation>
            <numerusform>%1×%1 mit %n Regel</numerusform>
            <numerusform>%1×%1 mit %n Regeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes and finishing go by the solution that came with this puzzle.</source>
        <translation>Was ein Fehler ist und wann du fertig bist, richtet sich nach der mitgelieferten Lösung.</translation>
    </message>
    <message>
        <source>No solution came with this puzzle, so Nonet cannot confirm your answer.</source>
        <translation>Diesem Rätsel lag keine Lösung bei, daher kann Nonet deine nicht bestätigen.</translation>
    </message>
    <message>
        <source>Latin square</source>
        <translation>Lateinisches Quadrat</translation>
    </message>
    <message>
        <source>%1 %2×%3</source>
        <comment>rules, rows and columns</comment>
        <translation>%1 %2×%3</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
</context>
<context>
    <name>BoundsWords</name>
    <message>
        <source>Ask how low or how high a digit of &lt;g&gt;the %1 cage&lt;/g&gt; in %2 can be.</source>
        <translation>Überlege, wie klein oder wie groß eine Ziffer &lt;g&gt;im %1er-Käfig&lt;/g&gt; {in:%2} sein kann.</translation>
    </message>
    <message>
        <source>Add up the cages that cover &lt;g&gt;%1&lt;/g&gt;. How low or how high can each cell that sticks out be?</source>
        <translation>Addiere die Käfige, die &lt;g&gt;{akk:%1}&lt;/g&gt; abdecken. Wie klein oder wie groß kann jedes hinausragende Feld sein?</translation>
    </message>
    <message>
        <source>Add up the cages that lie wholly inside &lt;g&gt;%1&lt;/g&gt;. How low or how high can each cell that is left over be?</source>
        <translation>Addiere die Käfige, die ganz &lt;g&gt;{in:%1}&lt;/g&gt; liegen. Wie klein oder wie groß kann jedes übrige Feld sein?</translation>
    </message>
</context>
<context>
    <name>CageStepWords</name>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has only one cell.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; hat nur ein Feld.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has one empty cell left, and already has %2 of its sum.</source>
        <translation>&lt;g&gt;{in:%1}&lt;/g&gt; ist nur noch ein Feld leer. Was schon darin steht, ergibt %2.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs %2, and has room for it only inside &lt;g&gt;%3&lt;/g&gt;, so that cage must hold it.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; braucht %2 und hat dafür nur &lt;g&gt;{in:%3}&lt;/g&gt; Platz. Dieser Käfig muss {sie:%2} also enthalten.</translation>
    </message>
    <message>
        <source>Work out what &lt;g&gt;the %1 cage&lt;/g&gt; in %2 still needs.</source>
        <translation>Rechne aus, was &lt;g&gt;dem %1er-Käfig&lt;/g&gt; {in:%2} noch fehlt.</translation>
    </message>
    <message>
        <source>List the ways to make &lt;g&gt;the %1 cage&lt;/g&gt; in %2, and look for a digit that they all use.</source>
        <translation>Schreibe die Kombinationen für &lt;g&gt;den %1er-Käfig&lt;/g&gt; {in:%2} auf und suche eine Ziffer, die in allen vorkommt.</translation>
    </message>
    <message>
        <source>List the ways to make &lt;g&gt;the %1 cage&lt;/g&gt; in %2 with the digits that its cells can take.</source>
        <translation>Schreibe auf, wie sich &lt;g&gt;der %1er-Käfig&lt;/g&gt; {in:%2} aus den Ziffern bilden lässt, die seine Felder zulassen.</translation>
    </message>
    <message>
        <source>One digit that &lt;g&gt;%1&lt;/g&gt; needs has room only inside a single cage. See what that does to the cage’s sum.</source>
        <translation>Eine Ziffer, die &lt;g&gt;{in:%1}&lt;/g&gt; fehlt, hat nur in einem einzigen Käfig Platz. Sieh nach, was das für seine Summe bedeutet.</translation>
    </message>
    <message>
        <source>Its empty cells must make %1 without a repeat.</source>
        <translation>Seine leeren Felder müssen ohne Wiederholung %1 ergeben.</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Mehrere Lösungen</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Sudoku puzzles</source>
        <translation>Sudoku-Rätsel</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Full house</source>
        <translation>Full House</translation>
    </message>
    <message>
        <source>The last empty cell of a row, column or box takes the one digit that is missing.</source>
        <translation>Ins letzte leere Feld einer Zeile, einer Spalte oder eines Blocks kommt die eine Ziffer, die noch fehlt.</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Versteckter Einer</translation>
    </message>
    <message>
        <source>A digit has only one place left in a row, column or box.</source>
        <translation>Eine Ziffer hat in einer Zeile, einer Spalte oder einem Block nur noch einen Platz.</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Nackter Einer</translation>
    </message>
    <message>
        <source>A cell has only one digit left that it can be.</source>
        <translation>In einem Feld ist nur noch eine Ziffer möglich.</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Pointing</translation>
    </message>
    <message>
        <source>A box keeps a digit within one row or column, so the rest of that line loses it.</source>
        <translation>In einem Block passt eine Ziffer nur in eine Zeile oder Spalte, also entfällt sie im Rest dieser Linie.</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Claiming</translation>
    </message>
    <message>
        <source>A row or column keeps a digit within one box, so the rest of that box loses it.</source>
        <translation>In einer Zeile oder Spalte passt eine Ziffer nur in einen Block, also entfällt sie im Rest dieses Blocks.</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Nacktes Paar</translation>
    </message>
    <message>
        <source>Two cells can hold only the same two digits, and so use them up.</source>
        <translation>Zwei Felder lassen nur dieselben zwei Ziffern zu und brauchen sie damit auf.</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Verstecktes Paar</translation>
    </message>
    <message>
        <source>Two digits fit in only the same two cells, and so fill them.</source>
        <translation>Zwei Ziffern passen nur in dieselben zwei Felder und füllen sie damit.</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Nacktes Tripel</translation>
    </message>
    <message>
        <source>Three cells have only three digits between them, and so use them up.</source>
        <translation>Drei Felder lassen zusammen nur drei Ziffern zu und brauchen sie damit auf.</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Verstecktes Tripel</translation>
    </message>
    <message>
        <source>Three digits have only three cells between them, and so fill them.</source>
        <translation>Drei Ziffern passen zusammen nur in drei Felder und füllen sie damit.</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Nacktes Quadrupel</translation>
    </message>
    <message>
        <source>Four cells have only four digits between them, and so use them up.</source>
        <translation>Vier Felder lassen zusammen nur vier Ziffern zu und brauchen sie damit auf.</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Verstecktes Quadrupel</translation>
    </message>
    <message>
        <source>Four digits have only four cells between them, and so fill them.</source>
        <translation>Vier Ziffern passen zusammen nur in vier Felder und füllen sie damit.</translation>
    </message>
    <message>
        <source>Cage combination</source>
        <translation>Käfigkombination</translation>
    </message>
    <message>
        <source>A cage’s sum can be made in only a few ways, and a digit that fits none of them is ruled out.</source>
        <translation>Die Summe eines Käfigs lässt sich nur auf wenige Arten bilden. Eine Ziffer, die zu keiner passt, entfällt.</translation>
    </message>
    <message>
        <source>A cage must hold a certain digit, which keeps that digit from other cells or narrows the cage.</source>
        <translation>Ein Käfig muss eine bestimmte Ziffer enthalten. Das schließt sie in anderen Feldern aus oder engt den Käfig ein.</translation>
    </message>
    <message>
        <source>Innie or outie</source>
        <translation>Innie oder Outie</translation>
    </message>
    <message>
        <source>Cages cover whole rows, columns or boxes but for one cell, so their sums give that cell away.</source>
        <translation>Käfige decken ganze Zeilen, Spalten oder Blöcke bis auf ein Feld genau ab, also verraten ihre Summen dieses Feld.</translation>
    </message>
    <message>
        <source>Innies or outies</source>
        <translation>Innies oder Outies</translation>
    </message>
    <message>
        <source>Cages cover whole rows, columns or boxes but for a few cells, so their sums give the sum of those.</source>
        <translation>Käfige decken ganze Zeilen, Spalten oder Blöcke bis auf wenige Felder genau ab, also lässt sich deren Summe berechnen.</translation>
    </message>
    <message>
        <source>Law of leftovers</source>
        <translation>Law of Leftovers</translation>
    </message>
    <message>
        <source>Where some regions nearly match some lines, the cells left over on each side hold the same digits.</source>
        <translation>Decken sich einige Regionen fast mit einigen Linien, enthalten die Restfelder beider Seiten dieselben Ziffern.</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Two lines keep a digit within the same two crossing lines, which lose it elsewhere.</source>
        <translation>In zwei Linien passt eine Ziffer nur in dieselben zwei Querlinien, in deren Rest sie damit entfällt.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Skyscraper</translation>
    </message>
    <message>
        <source>Two parallel lines each have two places for a digit, and one pair of ends lines up.</source>
        <translation>Zwei parallele Linien haben je zwei Plätze für eine Ziffer, und zwei der Enden liegen auf gleicher Höhe.</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>2-String Kite</translation>
    </message>
    <message>
        <source>A row and a column each have two places for a digit, and two ends meet in a box.</source>
        <translation>Eine Zeile und eine Spalte haben je zwei Plätze für eine Ziffer, und zwei Enden treffen sich in einem Block.</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>Whichever of its two digits a cell takes, one of two others is forced to the same third digit.</source>
        <translation>Welche seiner zwei Ziffern ein Feld auch bekommt: In einem von zwei anderen erzwingt das dieselbe dritte Ziffer.</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Unique Rectangle</translation>
    </message>
    <message>
        <source>Four corners cannot be left with two digits that could swap, for the puzzle has one solution.</source>
        <translation>In vier Ecken dürfen nicht nur zwei vertauschbare Ziffern bleiben, denn das Rätsel hat nur eine Lösung.</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>One cell keeps the board from a deadlock of pairs that could not have just one solution.</source>
        <translation>Ein einziges Feld verhindert ein Patt aus lauter Paaren, das keine eindeutige Lösung haben könnte.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Swordfish</translation>
    </message>
    <message>
        <source>Three lines keep a digit within the same three crossing lines, which lose it elsewhere.</source>
        <translation>In drei Linien passt eine Ziffer nur in dieselben drei Querlinien, in deren Rest sie damit entfällt.</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>A cell with three candidates and two cells with two must hold their common digit somewhere.</source>
        <translation>Ein Feld mit drei Kandidaten und zwei Felder mit zweien: In einem davon muss die gemeinsame Ziffer stehen.</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Two cells with the same two candidates cannot both take one of them, so one takes the other.</source>
        <translation>Zwei Felder mit denselben zwei Kandidaten können nicht beide den einen nehmen, also nimmt eines den anderen.</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>Turbot Fish</translation>
    </message>
    <message>
        <source>Two pairs of places for a digit are joined at one end, so one of the far ends holds it.</source>
        <translation>Zwei Paare von Plätzen für eine Ziffer sind an einem Ende verbunden, also steht sie an einem der äußeren Enden.</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Empty Rectangle</translation>
    </message>
    <message>
        <source>A box keeps a digit within one row and one column, and passes a choice round the corner.</source>
        <translation>In einem Block passt eine Ziffer nur in eine Zeile und eine Spalte. So lenkt er eine Folgerung um die Ecke.</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>Finned X-Wing</translation>
    </message>
    <message>
        <source>An X-Wing with extra places still clears the cells that see all of those places.</source>
        <translation>Ein X-Wing mit zusätzlichen Plätzen wirkt noch auf die Felder, die alle diese Plätze sehen.</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Hidden Rectangle</translation>
    </message>
    <message>
        <source>A digit in one corner would force a rectangle of two digits that could swap.</source>
        <translation>Eine Ziffer in einer Ecke würde ein Rechteck aus zwei vertauschbaren Ziffern erzwingen.</translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation>Avoidable Rectangle</translation>
    </message>
    <message>
        <source>Digits that you entered must not complete a rectangle of two digits that could swap.</source>
        <translation>Ziffern, die du eingetragen hast, dürfen kein Rechteck aus zwei vertauschbaren Ziffern ergeben.</translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation>Unique Loop</translation>
    </message>
    <message>
        <source>A loop of six or more cells cannot be left with two digits that could swap.</source>
        <translation>In einer Schleife aus sechs oder mehr Feldern dürfen nicht nur zwei vertauschbare Ziffern bleiben.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Jellyfish</translation>
    </message>
    <message>
        <source>Four lines keep a digit within the same four crossing lines, which lose it elsewhere.</source>
        <translation>In vier Linien passt eine Ziffer nur in dieselben vier Querlinien, in deren Rest sie damit entfällt.</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Finned Swordfish</translation>
    </message>
    <message>
        <source>A swordfish with extra places still clears the cells that see all of those places.</source>
        <translation>Ein Swordfish mit zusätzlichen Plätzen wirkt noch auf die Felder, die alle diese Plätze sehen.</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>Finned Jellyfish</translation>
    </message>
    <message>
        <source>A jellyfish with extra places still clears the cells that see all of those places.</source>
        <translation>Ein Jellyfish mit zusätzlichen Plätzen wirkt noch auf die Felder, die alle diese Plätze sehen.</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>Remote Pair</translation>
    </message>
    <message>
        <source>Cells with the same two candidates alternate along a chain, so its ends use up both.</source>
        <translation>In einer Kette von Feldern wechseln sich dieselben zwei Kandidaten ab, also brauchen die Enden beide auf.</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>Simple Colors</translation>
    </message>
    <message>
        <source>The linked places of a digit fall into two colours, of which exactly one is true.</source>
        <translation>Die verbundenen Plätze einer Ziffer verteilen sich auf zwei Farben, von denen genau eine stimmt.</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>X-Chain</translation>
    </message>
    <message>
        <source>A chain on one digit shows that one of its two ends holds that digit.</source>
        <translation>Eine Kette für eine einzige Ziffer zeigt, dass diese an einem ihrer beiden Enden steht.</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>XY-Chain</translation>
    </message>
    <message>
        <source>A chain of cells with two candidates shows that one of its two ends holds a digit.</source>
        <translation>Eine Kette von Feldern mit je zwei Kandidaten zeigt, dass an einem ihrer Enden eine bestimmte Ziffer steht.</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>Cells where a box meets a line share out their digits with a group in each.</source>
        <translation>Felder im Schnitt von Block und Linie teilen ihre Ziffern mit je einer Gruppe im Block und in der Linie.</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>Alternierende Kette (AIC)</translation>
    </message>
    <message>
        <source>A chain of “if not this, then that” shows that one of its two ends is true.</source>
        <translation>Eine Kette aus „wenn nicht dies, dann das“ zeigt, dass eines ihrer beiden Enden stimmt.</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>Two groups of cells, each with one digit to spare, cannot both take a digit that they share.</source>
        <translation>Zwei Gruppen von Feldern mit je einer überzähligen Ziffer können eine gemeinsame Ziffer nicht beide bekommen.</translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation>ALS-XY-Wing</translation>
    </message>
    <message>
        <source>A group with one digit to spare forces one of two other such groups to use all of its digits.</source>
        <translation>Eine Gruppe mit einer überzähligen Ziffer zwingt eine von zwei weiteren solchen Gruppen, alle übrigen Ziffern zu nutzen.</translation>
    </message>
    <message>
        <source>Aligned exclusion</source>
        <translation>Aligned Exclusion</translation>
    </message>
    <message>
        <source>Every way to fill a few cells that uses some digit would leave another cell with nothing.</source>
        <translation>Wie man einige Felder auch füllt: Mit einer bestimmten Ziffer bliebe für ein anderes Feld nichts übrig.</translation>
    </message>
    <message>
        <source>ALS chain</source>
        <translation>ALS-Chain</translation>
    </message>
    <message>
        <source>Groups of cells, each with one digit to spare, pass a choice along a chain.</source>
        <translation>Gruppen von Feldern mit je einer überzähligen Ziffer reichen eine Folgerung in einer Kette weiter.</translation>
    </message>
    <message>
        <source>Death blossom</source>
        <translation>Death Blossom</translation>
    </message>
    <message>
        <source>Whichever digit a cell takes, some group of cells is forced to hold the same other digit.</source>
        <translation>Welche Ziffer ein Feld auch bekommt: Immer muss eine Gruppe von Feldern dieselbe andere Ziffer enthalten.</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Forcing Chain</translation>
    </message>
    <message>
        <source>Every choice for a cell or a digit leads, link by link, to the same result.</source>
        <translation>Jede Möglichkeit für ein Feld oder eine Ziffer führt Glied für Glied zum selben Ergebnis.</translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation>Forcing Net</translation>
    </message>
    <message>
        <source>An assumption is followed through all that it implies, until it proves or refutes something.</source>
        <translation>Eine Annahme wird mit all ihren Folgen durchgespielt, bis sie etwas beweist oder widerlegt.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Fill a last empty cell, or find a digit’s only place in a box.</source>
        <translation>Fülle ein letztes leeres Feld oder finde den einzigen Platz einer Ziffer im Block.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Find a digit’s only place in any line, or a cell’s only digit.</source>
        <translation>Finde den einzigen Platz in einer Linie oder die einzige Ziffer für ein Feld.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Use the places where a box and a line overlap.</source>
        <translation>Nutze die Stellen, an denen sich Block und Linie überschneiden.</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Find pairs, triples and quads.</source>
        <translation>Finde Paare, Tripel und Quadrupel.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Find fish, wings and other patterns across the board.</source>
        <translation>Finde Fische, Wings und andere Muster im ganzen Gitter.</translation>
    </message>
    <message>
        <source>Grandmaster</source>
        <translation>Großmeister</translation>
    </message>
    <message>
        <source>Follow chains and nets of consequences.</source>
        <translation>Verfolge Ketten und Netze von Folgerungen.</translation>
    </message>
    <message>
        <source>Show one digit’s notes, and find where it has only two places. Join those pairs end to end wherever two ends share a row, column or box. Two or three cells side by side in a box can act as one end.</source>
        <translation>Lass dir die Notizen einer Ziffer zeigen und suche, wo sie nur zwei Plätze hat. Hänge diese Paare aneinander, wo immer zwei Enden Zeile, Spalte oder Block teilen. Zwei oder drei Felder nebeneinander in einem Block können als ein Ende gelten.</translation>
    </message>
    <message>
        <source>Show the cells with two notes. Pick one and a digit to give up, and hop from cell to cell through the digit they share, until that first digit comes round again.</source>
        <translation>Lass dir die Felder mit zwei Notizen zeigen. Wähle eines und eine Ziffer, auf die es verzichtet. Springe über die jeweils gemeinsame Ziffer von Feld zu Feld, bis die erste Ziffer wieder auftaucht.</translation>
    </message>
    <message>
        <source>Two kinds of link take turns. “If &lt;b&gt;not this&lt;/b&gt;, then &lt;g&gt;that&lt;/g&gt;” holds for a cell with two digits left, or a digit with two places left. “If &lt;g&gt;this&lt;/g&gt;, then &lt;b&gt;not that&lt;/b&gt;” holds for any two notes that clash.
Start and end with the first kind, and at least one end of the chain is right. A note that clashes with both ends &lt;r&gt;is wrong&lt;/r&gt;. If the ends clash with each other, the chain is a loop, and every link has one right end.</source>
        <translation>Zwei Arten von Gliedern wechseln sich ab. „Wenn &lt;b&gt;nicht dies&lt;/b&gt;, dann &lt;g&gt;das&lt;/g&gt;“ gilt für ein Feld mit zwei Ziffern oder eine Ziffer mit zwei Plätzen. „Wenn &lt;g&gt;dies&lt;/g&gt;, dann &lt;b&gt;nicht das&lt;/b&gt;“ gilt für zwei Notizen, die einander ausschließen.
Beginnt und endet die Kette mit der ersten Art, stimmt mindestens ein Ende. Eine Notiz, die beiden Enden widerspricht, &lt;r&gt;ist falsch&lt;/r&gt;. Widersprechen die Enden einander, ist die Kette eine Schleife, und jedes Glied hat ein richtiges Ende.</translation>
    </message>
    <message>
        <source>Start where there are only two choices, and suppose one is wrong. Keep asking what must be, and what then cannot be. Stop at each new “must”, and see what it rules out that your first note would too.</source>
        <translation>Beginne, wo es nur zwei Möglichkeiten gibt, und nimm an, eine sei falsch. Frage immer weiter, was sein muss und was dann nicht sein kann. Halte bei jedem neuen „muss“ an und prüfe, ob es etwas ausschließt, was auch deine erste Notiz ausschließen würde.</translation>
    </message>
    <message>
        <source>Take a string of cells that all have the same two digits left, each sharing a row, column or box with the next. Neighbours must differ, so the digits &lt;g&gt;take turns&lt;/g&gt; along it.
The first and fourth cells hold one digit each, though you cannot tell which. A cell that shares a row, column or box with both &lt;r&gt;can be neither&lt;/r&gt;.</source>
        <translation>Nimm eine Folge von Feldern, die alle nur dieselben zwei Ziffern zulassen. Jedes sieht das nächste, teilt mit ihm also Zeile, Spalte oder Block. Nachbarn müssen verschieden sein, daher &lt;g&gt;wechseln sich die Ziffern ab&lt;/g&gt;.
Das erste und das vierte Feld haben je eine der Ziffern, auch wenn du nicht weißt, welche. Ein Feld, das beide sieht, &lt;r&gt;kann keine von beiden haben&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Pick a digit and colour one end of such a pair, then give the other end a second colour. Go on through every pair that you meet, then look for a clash, or for an uncoloured cell between the colours.</source>
        <translation>Wähle eine Ziffer, färbe ein Ende eines solchen Paars und gib dem anderen Ende eine zweite Farbe. Mach mit jedem Paar weiter, auf das du triffst. Suche dann einen Konflikt oder ein ungefärbtes Feld zwischen den Farben.</translation>
    </message>
    <message>
        <source>Take two or three cells where a line crosses a box, some more cells in the &lt;v&gt;line&lt;/v&gt;, and some in the &lt;b&gt;box&lt;/b&gt;. Suppose they have only as many digits as cells, and each digit keeps to the line or to the box.
No digit can then come twice, so all are used. The line’s digits &lt;r&gt;leave the rest of the line&lt;/r&gt;, and the box’s digits the rest of the box.</source>
        <translation>Nimm zwei oder drei Felder, in denen eine Linie einen Block kreuzt, dazu einige in der &lt;v&gt;Linie&lt;/v&gt; und einige im &lt;b&gt;Block&lt;/b&gt;. Angenommen, es gibt für sie nur so viele Ziffern wie Felder, und jede Ziffer bleibt auf die Linie oder den Block beschränkt.
Dann kann keine doppelt vorkommen, also werden alle gebraucht. Die Ziffern der Linie &lt;r&gt;entfallen im Rest der Linie&lt;/r&gt;, die des Blocks im Rest des Blocks.</translation>
    </message>
    <message>
        <source>Look for two cells of a crossing with four digits between them. You need a cell in the line with just two of those, and a cell in the box with just the other two.</source>
        <translation>Suche in einer Kreuzung zwei Felder, die zusammen vier Ziffern zulassen. Dazu brauchst du in der Linie ein Feld mit genau zweien davon und im Block eines mit genau den beiden anderen.</translation>
    </message>
    <message>
        <source>List the ways to fill two or three cells together. Cross out each way that would leave a neighbour of them all with no digit, or a group of such neighbours with too few.
A digit that is in none of the remaining ways &lt;r&gt;is wrong&lt;/r&gt;.</source>
        <translation>Schreib alle Möglichkeiten auf, zwei oder drei Felder zusammen zu füllen. Streiche jede, bei der einem gemeinsamen Nachbarn keine Ziffer bliebe oder einer Gruppe solcher Nachbarn zu wenige.
Eine Ziffer, die in keiner der übrigen Möglichkeiten vorkommt, &lt;r&gt;ist falsch&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for two cells in the same line and box, with several two-note cells in that line or box. Each of those forbids one pair of digits.</source>
        <translation>Suche zwei Felder in derselben Linie und demselben Block, wo es mehrere Felder mit zwei Notizen gibt. Jedes davon verbietet ein Ziffernpaar.</translation>
    </message>
    <message>
        <source>One of a cell’s digits must be right, and so must one of a digit’s places in a row, column or box. Try each of these &lt;g&gt;cases&lt;/g&gt; in turn, and follow what it forces.
Whatever every case rules out &lt;r&gt;is wrong&lt;/r&gt;, though you still do not know which case is right.</source>
        <translation>Eine der Ziffern eines Feldes muss stimmen, ebenso einer der Plätze einer Ziffer in Zeile, Spalte oder Block. Probiere diese &lt;g&gt;Fälle&lt;/g&gt; der Reihe nach und verfolge, was jeder erzwingt.
Was in jedem Fall ausgeschlossen wird, &lt;r&gt;ist falsch&lt;/r&gt;, auch wenn du noch nicht weißt, welcher Fall stimmt.</translation>
    </message>
    <message>
        <source>Choose a cell with three notes whose neighbours have only two. Follow the first case a few links and note what it rules out, then aim the others at the same notes.</source>
        <translation>Wähle ein Feld mit drei Notizen, dessen Nachbarn nur zwei haben. Verfolge den ersten Fall ein paar Glieder weit und merke dir, was er ausschließt. Ziele dann mit den anderen auf dieselben Notizen.</translation>
    </message>
    <message>
        <source>&lt;g&gt;Suppose&lt;/g&gt; a digit, and play on from it. Unlike in a chain, each move may use several earlier ones. If a cell runs out of digits, or a digit out of places, the supposition &lt;r&gt;was wrong&lt;/r&gt;.
In the hardest puzzles even this stalls, and further digits have to be tested inside the first test.</source>
        <translation>&lt;g&gt;Nimm eine Ziffer an&lt;/g&gt; und spiele von dort aus weiter. Anders als in einer Kette darf sich jeder Zug auf mehrere frühere stützen. Gehen einem Feld die Ziffern aus oder einer Ziffer die Plätze, &lt;r&gt;war die Annahme falsch&lt;/r&gt;.
In den schwersten Rätseln stockt selbst das, und innerhalb des ersten Versuchs sind weitere Ziffern zu prüfen.</translation>
    </message>
    <message>
        <source>Keep this for when nothing else works. Choose between two possibilities that both force many cells, and mark what follows in colour so that you can take it back.</source>
        <translation>Heb dir das für den Fall auf, dass nichts anderes hilft. Wähle zwischen zwei Möglichkeiten, die beide viele Felder erzwingen, und markiere die Folgen farbig, damit du sie zurücknehmen kannst.</translation>
    </message>
    <message>
        <source>Look for an XY-Wing that is spoilt by one extra note in a cell, and see whether a neighbour makes that cell part of a group with one digit to spare.</source>
        <translation>Suche einen XY-Wing, den eine zusätzliche Notiz in einem Feld verdirbt. Prüfe, ob dieses Feld mit einem Nachbarn eine Gruppe mit einer überzähligen Ziffer bildet.</translation>
    </message>
    <message>
        <source>When an XY-Chain stops at a cell with three notes, see whether that cell and a neighbour have only three digits between them. If so, go on through the pair.</source>
        <translation>Bleibt eine XY-Chain an einem Feld mit drei Notizen stecken, prüfe, ob es zusammen mit einem Nachbarn nur drei Ziffern zulässt. Wenn ja, geht es über die beiden weiter.</translation>
    </message>
    <message>
        <source>Pick a cell with three notes. For each, look along its row, column and box for a small group that has this note and one digit common to them all.</source>
        <translation>Wähle ein Feld mit drei Notizen. Suche für jede in seiner Zeile, seiner Spalte und seinem Block eine kleine Gruppe, die diese Notiz enthält und dazu eine Ziffer, die allen Gruppen gemeinsam ist.</translation>
    </message>
    <message>
        <source>The digits of a cage add up to its sum, and none repeats. Some sums can be made in only a few ways: two cells that make 17 must be 8 and 9. A digit that is part of no way is ruled out.
The last empty cell of a cage takes whatever the sum still needs.</source>
        <translation>Die Ziffern eines Käfigs ergeben zusammen seine Summe, und keine wiederholt sich. Manche Summen lassen sich nur auf wenige Arten bilden: Zwei Felder mit der Summe 17 müssen 8 und 9 sein. Eine Ziffer, die in keiner Kombination vorkommt, entfällt.
Das letzte leere Feld eines Käfigs bekommt, was zur Summe noch fehlt.</translation>
    </message>
    <message>
        <source>Start with small cages whose sums are very low or very high. Come back to a cage whenever one of its cells is filled or loses a digit.</source>
        <translation>Beginne mit kleinen Käfigen, deren Summe sehr niedrig oder sehr hoch ist. Kehre zu einem Käfig zurück, sobald eines seiner Felder gefüllt wird oder eine Ziffer verliert.</translation>
    </message>
    <message>
        <source>Cage digit</source>
        <translation>Pflichtziffer im Käfig</translation>
    </message>
    <message>
        <source>If every way to make a cage’s sum uses some digit, the cage must hold it, and a cell that shares a line or a box with all its places there cannot.
It works the other way too: if a line or a box has room for a digit only inside one cage, that cage can only use the ways that include it.</source>
        <translation>Kommt eine Ziffer in jeder Kombination eines Käfigs vor, muss er sie enthalten. In einem Feld, das mit all ihren Plätzen dort eine Linie oder einen Block teilt, entfällt sie.
Das geht auch umgekehrt: Hat eine Linie oder ein Block für eine Ziffer nur in einem einzigen Käfig Platz, bleiben diesem nur die Kombinationen mit dieser Ziffer.</translation>
    </message>
    <message>
        <source>Write out the ways to make a cage’s sum, and look for a digit that is in them all: three cells that make 8 always have a 1. It helps most when the cage lies within one line or box.</source>
        <translation>Schreib die Kombinationen für die Summe eines Käfigs auf und suche eine Ziffer, die in allen vorkommt: Drei Felder mit der Summe 8 enthalten immer eine 1. Am meisten hilft das, wenn der Käfig ganz in einer Linie oder einem Block liegt.</translation>
    </message>
    <message>
        <source>Clue fit</source>
        <translation>Passende Ziffern</translation>
    </message>
    <message>
        <source>A clue can be kept in only some ways, and a digit that fits none of them is ruled out.</source>
        <translation>Eine Bedingung lässt sich nur auf bestimmte Arten erfüllen, und eine Ziffer, die zu keiner passt, scheidet aus.</translation>
    </message>
    <message>
        <source>Suppose that two rows each have only two places for a digit, in the same two columns. One row takes one column and the other takes the other, so both columns get their digit from these rows, and lose it everywhere else.
Rows and columns can swap roles.</source>
        <translation>Angenommen, zwei Zeilen haben je nur zwei Plätze für eine Ziffer, und zwar in denselben zwei Spalten. Eine Zeile nimmt die eine Spalte, die andere die andere. Beide Spalten bekommen ihre Ziffer also aus diesen Zeilen, und in ihren übrigen Feldern entfällt sie.
Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Look at one digit at a time. Find a row with just two places for it, then a second row whose two places complete a rectangle.</source>
        <translation>Betrachte immer nur eine Ziffer. Finde eine Zeile mit nur zwei Plätzen für sie, dann eine zweite, deren zwei Plätze das Rechteck vervollständigen.</translation>
    </message>
    <message>
        <source>Suppose that three rows have all their places for a digit within the same three columns. Each row takes a different column, so all three columns get their digit from these rows, and lose it everywhere else.
Rows and columns can swap roles.</source>
        <translation>Angenommen, in drei Zeilen liegen alle Plätze für eine Ziffer in denselben drei Spalten. Jede Zeile nimmt eine andere Spalte. Alle drei Spalten bekommen ihre Ziffer also aus diesen Zeilen, und in ihren übrigen Feldern entfällt sie.
Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Look at one digit at a time, and list the rows that have two or three places for it. Look for three that use only three columns between them.</source>
        <translation>Betrachte immer nur eine Ziffer und schreib die Zeilen auf, die zwei oder drei Plätze für sie haben. Suche drei, die zusammen nur drei Spalten nutzen.</translation>
    </message>
    <message>
        <source>Two rows would keep a digit within two columns, but for an extra place or two in one box: the fin. Either the fin holds the digit, or the two rows use up both columns.
A cell of those columns in the fin’s box loses the digit either way.</source>
        <translation>In zwei Zeilen wäre eine Ziffer auf zwei Spalten beschränkt, gäbe es nicht ein oder zwei zusätzliche Plätze in einem Block: die Flosse. Entweder steht die Ziffer in der Flosse, oder die zwei Zeilen belegen beide Spalten.
Wo diese Spalten durch den Block der Flosse laufen, entfällt die Ziffer in den anderen Zeilen so oder so.</translation>
    </message>
    <message>
        <source>When an X-Wing is spoilt by places next to one corner, look in that corner’s box. The corner itself may even be missing, which players call sashimi.</source>
        <translation>Verderben Plätze neben einer Ecke einen X-Wing, sieh im Block dieser Ecke nach. Die Ecke selbst darf sogar fehlen; das nennt man Sashimi.</translation>
    </message>
    <message>
        <source>Suppose that four rows have all their places for a digit within the same four columns. Each row takes a different column, so all four columns get their digit from these rows, and lose it everywhere else.
Rows and columns can swap roles.</source>
        <translation>Angenommen, in vier Zeilen liegen alle Plätze für eine Ziffer in denselben vier Spalten. Jede Zeile nimmt eine andere Spalte. Alle vier Spalten bekommen ihre Ziffer also aus diesen Zeilen, und in ihren übrigen Feldern entfällt sie.
Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Pick a digit that is hardly on the board yet, and list the rows that have up to four places for it. Look for four that use only four columns between them.</source>
        <translation>Wähle eine Ziffer, die noch kaum im Gitter steht, und schreib die Zeilen auf, die bis zu vier Plätze für sie haben. Suche vier, die zusammen nur vier Spalten nutzen.</translation>
    </message>
    <message>
        <source>Three rows would keep a digit within three columns, but for an extra place or two in one box: the fin. Either the fin holds the digit, or the three rows use up all three columns.
A cell of those columns in the fin’s box loses the digit either way.</source>
        <translation>In drei Zeilen wäre eine Ziffer auf drei Spalten beschränkt, gäbe es nicht ein oder zwei zusätzliche Plätze in einem Block: die Flosse. Entweder steht die Ziffer in der Flosse, oder die drei Zeilen belegen alle drei Spalten.
Wo diese Spalten durch den Block der Flosse laufen, entfällt die Ziffer in den anderen Zeilen so oder so.</translation>
    </message>
    <message>
        <source>When a swordfish is spoilt by one row, see whether that row’s extra places lie in a box that one of the three columns runs through.</source>
        <translation>Verdirbt eine einzige Zeile einen Swordfish, prüfe, ob ihre zusätzlichen Plätze in einem Block liegen, durch den eine der drei Spalten läuft.</translation>
    </message>
    <message>
        <source>Four rows would keep a digit within four columns, but for extra places in one box: the fin. Either the fin holds the digit, or the four rows use up all four columns.
A cell of those columns in the fin’s box loses the digit either way.</source>
        <translation>In vier Zeilen wäre eine Ziffer auf vier Spalten beschränkt, gäbe es nicht zusätzliche Plätze in einem Block: die Flosse. Entweder steht die Ziffer in der Flosse, oder die vier Zeilen belegen alle vier Spalten.
Wo diese Spalten durch den Block der Flosse laufen, entfällt die Ziffer in den anderen Zeilen so oder so.</translation>
    </message>
    <message>
        <source>When a jellyfish is spoilt by a few places, see whether they all lie in a box that one of the four columns runs through.</source>
        <translation>Verderben ein paar Plätze einen Jellyfish, prüfe, ob sie alle in einem Block liegen, durch den eine der vier Spalten läuft.</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit once, so on a 9×9 board it adds up to 45. If the cages inside it cover all but one cell, that innie is 45 less their sums. If the cages that cover it stick out by one cell, that outie is their sums less 45.
Two rows or boxes add up to 90, three to 135, and so on.</source>
        <translation>Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer einmal und ergibt im 9×9-Gitter daher 45. Decken die Käfige darin alle Felder bis auf eines ab, ist dieser Innie 45 minus ihre Summen. Ragen die abdeckenden Käfige um ein Feld hinaus, ist dieser Outie ihre Gesamtsumme minus 45.
Zwei Zeilen oder Blöcke ergeben 90, drei 135 und so weiter.</translation>
    </message>
    <message>
        <source>Run your eye along the edge of a box, or of the first few rows or columns, and look for an edge that only one cage crosses.</source>
        <translation>Geh mit den Augen den Rand eines Blocks oder der ersten paar Zeilen oder Spalten entlang und suche einen Rand, den nur ein Käfig überquert.</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit once, so on a 9×9 board it adds up to 45. If the cages inside it leave a few cells over, or those that cover it stick out by a few, you can work out the sum of those cells, as if they were a cage of their own.
Unlike a cage, they may repeat a digit if they share no line or box.</source>
        <translation>Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer einmal und ergibt im 9×9-Gitter daher 45. Lassen die Käfige darin ein paar Felder übrig oder ragen die abdeckenden um ein paar hinaus, kannst du die Summe dieser Felder berechnen, als wären sie ein eigener Käfig.
Anders als im Käfig darf sich eine Ziffer wiederholen, wenn die Felder weder Linie noch Block teilen.</translation>
    </message>
    <message>
        <source>Look for an edge of a box or of some rows or columns that only two or three cages cross. It pays off when the sum comes out very low or very high.</source>
        <translation>Suche an einem Block oder an einigen Zeilen oder Spalten einen Rand, den nur zwei oder drei Käfige überqueren. Es lohnt sich, wenn die Summe sehr niedrig oder sehr hoch ausfällt.</translation>
    </message>
    <message>
        <source>If all the places for a digit in a box lie in one row, you do not know which of them it takes, but you do know that the row gets its digit inside that box. The rest of the row cannot have it.
The same holds for a column.</source>
        <translation>Liegen in einem Block alle Plätze für eine Ziffer in einer Zeile, weißt du zwar nicht, welcher es wird. Du weißt aber, dass die Zeile ihre Ziffer in diesem Block bekommt. Im Rest der Zeile kann sie nicht stehen.
Dasselbe gilt für eine Spalte.</translation>
    </message>
    <message>
        <source>When you look for a digit’s place in a box and find two or three, see whether they line up. If they do, follow the line out of the box.</source>
        <translation>Wenn du in einem Block den Platz einer Ziffer suchst und zwei oder drei findest, sieh nach, ob sie in einer Zeile oder Spalte liegen. Wenn ja, folge dieser Linie aus dem Block hinaus.</translation>
    </message>
    <message>
        <source>If all the places for a digit in a row or a column lie in one box, that box gets its digit from the line. The rest of the box cannot have it.</source>
        <translation>Liegen in einer Zeile oder Spalte alle Plätze für eine Ziffer in einem Block, bekommt dieser Block seine Ziffer aus dieser Linie. Im Rest des Blocks kann sie nicht stehen.</translation>
    </message>
    <message>
        <source>Take a line with few empty cells, and ask where each missing digit can go. Look for one whose places all fall in the same box.</source>
        <translation>Nimm eine Zeile oder Spalte mit wenigen leeren Feldern und frage, wohin jede fehlende Ziffer passt. Suche eine, deren Plätze alle im selben Block liegen.</translation>
    </message>
    <message>
        <source>Two rows hold every digit twice, and so do two regions. If the regions nearly match the rows, take away the cells that they share: the cells left over on one side hold the same digits as those left over on the other.
The same holds for any number of rows or columns.</source>
        <translation>Zwei Zeilen enthalten jede Ziffer zweimal, zwei Regionen ebenso. Decken sich die Regionen fast mit den Zeilen, lass die gemeinsamen Felder weg: Die Restfelder der einen Seite enthalten dieselben Ziffern wie die der anderen.
Dasselbe gilt für jede Anzahl von Zeilen oder Spalten.</translation>
    </message>
    <message>
        <source>Draw a line across the board after a row or a column. Where regions cross it by only a few cells, compare the cells that poke out with the gaps that they leave.</source>
        <translation>Zieh hinter einer Zeile oder Spalte einen Strich quer durchs Gitter. Wo Regionen ihn nur um wenige Felder überragen, vergleiche die herausragenden Felder mit den Lücken, die sie lassen.</translation>
    </message>
    <message>
        <source>Two parallel lines each have only two places for a digit, and one place of each lies in the same crossing line. Those two cannot both hold the digit, so at least one of the other two does.
A cell that shares a line or a box with both of those loses the digit.</source>
        <translation>Zwei parallele Linien haben je nur zwei Plätze für eine Ziffer, und je einer davon liegt in derselben Querlinie. Diese zwei können nicht beide die Ziffer haben, also hat sie mindestens einer der beiden anderen.
In einem Feld, das mit jedem dieser beiden eine Linie oder einen Block teilt, entfällt die Ziffer.</translation>
    </message>
    <message>
        <source>Look for an X-Wing with one corner out of line: two towers of different heights on the same floor. Check the cells near their tops.</source>
        <translation>Suche einen X-Wing mit einer verrutschten Ecke: zwei verschieden hohe Türme auf demselben Boden. Prüfe die Felder nahe ihren Spitzen.</translation>
    </message>
    <message>
        <source>Look at one digit at a time. Find a box from which a row and a column each lead to just one other place, and see where those two places cross.</source>
        <translation>Betrachte immer nur eine Ziffer. Finde einen Block, aus dem eine Zeile und eine Spalte zu je genau einem weiteren Platz führen, und sieh nach, wo sich die Linien dieser beiden Plätze kreuzen.</translation>
    </message>
    <message>
        <source>Two rows, columns or boxes each have only two places for a digit, and one place of the first shares a line or a box with one of the second. Those two cannot both hold the digit, so at least one of the far ends does.
A cell that shares a line or a box with both far ends loses the digit.</source>
        <translation>Zwei Zeilen, Spalten oder Blöcke haben je nur zwei Plätze für eine Ziffer, und ein Platz des ersten Paars teilt mit einem des zweiten eine Linie oder einen Block. Diese zwei können nicht beide die Ziffer haben, also steht sie an mindestens einem der äußeren Enden.
In einem Feld, das mit beiden äußeren Enden eine Linie oder einen Block teilt, entfällt die Ziffer.</translation>
    </message>
    <message>
        <source>Join each two places that are a digit’s only ones in a line or a box, and look for two such links whose ends meet. Skyscrapers and kites are the kinds that use lines alone.</source>
        <translation>Verbinde je zwei Plätze, die in einer Linie oder einem Block die einzigen für eine Ziffer sind, und suche zwei solche Glieder, deren Enden sich treffen. Skyscraper und Kite sind die Arten, die nur Linien nutzen.</translation>
    </message>
    <message>
        <source>A box has all its places for a digit within one row and one column. If the digit is taken from that row, the box must put it in the column, and the other way round.
A line with only two places, one of them in that row, then blocks the same cell of the column whichever place it uses.</source>
        <translation>In einem Block liegen alle Plätze für eine Ziffer in einer Zeile und einer Spalte. Ist die Ziffer in dieser Zeile vergeben, muss der Block sie in die Spalte setzen, und umgekehrt.
Eine Linie mit nur zwei Plätzen, einer davon in jener Zeile, sperrt dann immer dasselbe Feld der Spalte, egal welchen Platz sie nutzt.</translation>
    </message>
    <message>
        <source>Look for a box whose places for a digit form an L, a T or a cross. Follow one arm to a line that has just two places for the digit.</source>
        <translation>Suche einen Block, in dem die Plätze einer Ziffer ein L, ein T oder ein Kreuz bilden. Folge einem Arm bis zu einer Linie, die nur zwei Plätze für die Ziffer hat.</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit exactly once. When only one of its cells is empty, that cell takes the digit that is missing.</source>
        <translation>Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer genau einmal. Ist dort nur noch ein Feld leer, bekommt es die Ziffer, die fehlt.</translation>
    </message>
    <message>
        <source>Look for a row, column or box that is nearly full, and count through its digits until you reach the gap.</source>
        <translation>Suche fast volle Zeilen, Spalten oder Blöcke und zähle ihre Ziffern durch, bis du auf die Lücke stößt.</translation>
    </message>
    <message>
        <source>Every box needs every digit. If the copies of a digit elsewhere on the board block all but one of a box’s empty cells, the digit goes in that cell.
The same holds for a row or a column.</source>
        <translation>Jeder Block braucht jede Ziffer. Steht eine Ziffer anderswo so, dass sie alle leeren Felder eines Blocks bis auf eines sperrt, gehört sie in dieses Feld.
Dasselbe gilt für Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>Pick a digit that is already on the board several times. Picture a line through the row and the column of each copy, and look for a box in which the lines leave just one cell. You need no notes.</source>
        <translation>Wähle eine Ziffer, die schon mehrmals im Gitter steht. Denk dir jeweils einen Strich durch ihre Zeile und ihre Spalte und suche einen Block, in dem die Striche nur ein Feld frei lassen. Notizen brauchst du dafür nicht.</translation>
    </message>
    <message>
        <source>A cell cannot repeat a digit from its row, its column or its box. If those three hold all the digits but one between them, the cell takes that one.</source>
        <translation>Ein Feld darf keine Ziffer aus seiner Zeile, seiner Spalte oder seinem Block wiederholen. Enthalten diese drei zusammen alle Ziffern bis auf eine, bekommt das Feld diese eine.</translation>
    </message>
    <message>
        <source>Try cells where a well-filled row crosses a well-filled column, and count through the digits. With notes, it is a cell that has just one.</source>
        <translation>Probiere Felder, in denen eine gut gefüllte Zeile eine gut gefüllte Spalte kreuzt, und zähle die Ziffern durch. Wenn du Notizen führst, ist es ein Feld mit nur einer Notiz.</translation>
    </message>
    <message>
        <source>If two cells of a row, column or box can only be the same two digits, then one takes the first and the other takes the second. Both digits are used up, so no other cell there can have either.</source>
        <translation>Lassen zwei Felder in Zeile, Spalte oder Block nur dieselben zwei Ziffern zu, bekommt das eine die erste und das andere die zweite. Beide Ziffern sind damit aufgebraucht und können dort in keinem anderen Feld stehen.</translation>
    </message>
    <message>
        <source>Look for two cells whose notes are the same two digits, and that share a row, column or box.</source>
        <translation>Suche zwei Felder, in denen nur dieselben zwei Ziffern notiert sind und die Zeile, Spalte oder Block teilen.</translation>
    </message>
    <message>
        <source>If two digits fit in only the same two cells of a row, column or box, they must fill those cells. Nothing else can go there, whatever else the cells seemed to allow.</source>
        <translation>Passen zwei Ziffern in Zeile, Spalte oder Block nur in dieselben zwei Felder, müssen sie diese Felder füllen. Nichts anderes kann dort stehen, auch wenn es möglich schien.</translation>
    </message>
    <message>
        <source>Whenever a digit has just two places in a box or a line, note them. A second digit with the same two places makes the pair.</source>
        <translation>Notiere eine Ziffer immer dann, wenn sie in einem Block oder einer Linie nur zwei Plätze hat. Eine zweite Ziffer mit denselben zwei Plätzen ergibt das Paar.</translation>
    </message>
    <message>
        <source>If three cells of a row, column or box have only three digits between them, they use up all three. No other cell there can have any of them.
A cell need not allow all three: 1-2, 2-3 and 1-3 make a triple.</source>
        <translation>Lassen drei Felder in Zeile, Spalte oder Block zusammen nur drei Ziffern zu, brauchen sie alle drei auf. In keinem anderen Feld dort kann eine davon stehen.
Nicht jedes Feld muss alle drei zulassen: Auch 1-2, 2-3 und 1-3 bilden ein Tripel.</translation>
    </message>
    <message>
        <source>Start from a cell with two or three notes, and look along its line or round its box for two more that bring the total to no more than three digits.</source>
        <translation>Beginne bei einem Feld mit zwei oder drei Notizen. Suche in seiner Linie oder seinem Block zwei weitere, mit denen es zusammen höchstens drei Ziffern sind.</translation>
    </message>
    <message>
        <source>If three digits fit in only the same three cells of a row, column or box, they must fill those cells, and nothing else can go there.
A digit need not fit in all three.</source>
        <translation>Passen drei Ziffern in Zeile, Spalte oder Block nur in dieselben drei Felder, müssen sie diese Felder füllen, und nichts anderes kann dort stehen.
Nicht jede Ziffer muss in alle drei passen.</translation>
    </message>
    <message>
        <source>In a line or box with many empty cells, list the digits that have only two or three places, and look for three that stay within the same three cells.</source>
        <translation>Schreib für eine Linie oder einen Block mit vielen leeren Feldern die Ziffern auf, die nur zwei oder drei Plätze haben. Suche drei, die auf dieselben drei Felder beschränkt sind.</translation>
    </message>
    <message>
        <source>If four cells of a row, column or box have only four digits between them, they use up all four. No other cell there can have any of them.</source>
        <translation>Lassen vier Felder in Zeile, Spalte oder Block zusammen nur vier Ziffern zu, brauchen sie alle vier auf. In keinem anderen Feld dort kann eine davon stehen.</translation>
    </message>
    <message>
        <source>In a line or box that is almost empty, pick out the cells with the fewest notes, and see whether four of them draw on the same four digits.</source>
        <translation>Such dir in fast leeren Linien oder Blöcken die Felder mit den wenigsten Notizen heraus und prüfe, ob vier davon mit denselben vier Ziffern auskommen.</translation>
    </message>
    <message>
        <source>If four digits fit in only the same four cells of a row, column or box, they must fill those cells, and nothing else can go there.</source>
        <translation>Passen vier Ziffern in Zeile, Spalte oder Block nur in dieselben vier Felder, müssen sie diese Felder füllen, und nichts anderes kann dort stehen.</translation>
    </message>
    <message>
        <source>It is rare. In a line or box that is empty, look for four digits that are all blocked from the same cells, often by one well-filled box or line.</source>
        <translation>Das ist selten. Suche in leeren Linien oder Blöcken vier Ziffern, für die dieselben Felder gesperrt sind, oft durch einen einzigen gut gefüllten Block oder eine solche Linie.</translation>
    </message>
    <message>
        <source>Four cells at the corners of a rectangle that spans two boxes cannot all end up as the same two digits: you could swap the digits and have a second solution. A proper puzzle has only one.
So at least one corner must be something else, and whatever would prevent that is ruled out.</source>
        <translation>Vier Felder an den Ecken eines Rechtecks, das in zwei Blöcken liegt, dürfen am Ende nicht nur zwei verschiedene Ziffern enthalten: Du könntest sie vertauschen und hättest eine zweite Lösung. Ein richtiges Rätsel hat nur eine.
Mindestens eine Ecke muss also etwas anderes bekommen, und was das verhindern würde, ist ausgeschlossen.</translation>
    </message>
    <message>
        <source>Look for two or three cells with the same two notes at the corners of a rectangle in two boxes. Then ask what the other corners can be besides.</source>
        <translation>Suche zwei oder drei Felder mit denselben zwei Notizen an den Ecken eines Rechtecks in zwei Blöcken. Frage dann, was in den anderen Ecken sonst noch stehen kann.</translation>
    </message>
    <message>
        <source>If every empty cell had two digits left, and every missing digit two places in each row, column and box, you could switch every cell of a solution to its other digit and have a second one.
When one candidate alone keeps the board from that state, it must be true. The name stands for “bivalue universal grave, plus one”.</source>
        <translation>Hätte jedes leere Feld noch zwei Ziffern und jede fehlende Ziffer zwei Plätze in jeder Zeile, jeder Spalte und jedem Block, könntest du in einer Lösung überall zur anderen Ziffer wechseln und hättest eine zweite.
Verhindert ein einziger Kandidat diesen Zustand, muss er stimmen. Der Name steht für „Bivalue Universal Grave plus eins“.</translation>
    </message>
    <message>
        <source>Near the end of a puzzle, every cell has two notes except one, which has three. That cell takes the digit that is noted three times in its row.</source>
        <translation>Gegen Ende eines Rätsels hat jedes Feld zwei Notizen, nur eines hat drei. Dieses Feld bekommt die Ziffer, die in seiner Zeile dreimal notiert ist.</translation>
    </message>
    <message>
        <source>Four corners in two boxes cannot all end up as the same two digits, for the digits could then swap and give a second solution.
If one corner has only those two, and the row and column of the opposite corner keep the first digit within the rectangle, that opposite corner cannot be the second: it would force the swap.</source>
        <translation>Vier Ecken in zwei Blöcken dürfen am Ende nicht nur zwei verschiedene Ziffern enthalten, denn vertauscht ergäben sie eine zweite Lösung.
Lässt eine Ecke nur diese zwei zu und passt die erste Ziffer in Zeile und Spalte der Gegenecke nur ins Rechteck, kann die Gegenecke nicht die zweite haben: Das würde das vertauschbare Muster erzwingen.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes, and find a rectangle in two boxes whose corners all allow both. At the opposite corner, count each digit’s places in the row and the column.</source>
        <translation>Beginne bei einem Feld mit zwei Notizen und finde ein Rechteck in zwei Blöcken, dessen Ecken alle beide Ziffern zulassen. Zähle an der Gegenecke die Plätze jeder Ziffer in Zeile und Spalte.</translation>
    </message>
    <message>
        <source>Four corners in two boxes cannot end up as the same two digits unless one of them is a given, for the digits could swap and give a second solution. That stays true after you have filled some of them in.</source>
        <translation>Vier Ecken in zwei Blöcken dürfen am Ende nur dann bloß zwei verschiedene Ziffern enthalten, wenn eine Ecke vorgegeben ist. Sonst ergäben die Ziffern vertauscht eine zweite Lösung. Das gilt auch noch, wenn du einige Ecken schon ausgefüllt hast.</translation>
    </message>
    <message>
        <source>Among the digits that you entered, look for three corners of a rectangle in two boxes, with the same digit at two opposite corners. The fourth cannot match the third.</source>
        <translation>Suche unter den Ziffern, die du eingetragen hast, drei Ecken eines Rechtecks in zwei Blöcken, mit derselben Ziffer in zwei gegenüberliegenden Ecken. Die vierte Ecke darf nicht der dritten gleichen.</translation>
    </message>
    <message>
        <source>Six or more cells form a loop if every row, column and box has either two of them or none. They cannot all end up as the same two digits, for the digits could then swap and give a second solution.
So at least one must be something else.</source>
        <translation>Sechs oder mehr Felder bilden eine Schleife, wenn jede Zeile, jede Spalte und jeder Block entweder zwei davon enthält oder keines. Sie dürfen am Ende nicht nur zwei verschiedene Ziffern enthalten, denn vertauscht ergäben diese eine zweite Lösung.
Mindestens ein Feld muss also etwas anderes bekommen.</translation>
    </message>
    <message>
        <source>When many cells have the same two notes, step from one to the next along rows, columns and boxes. See whether one or two cells with more notes would close the loop.</source>
        <translation>Haben viele Felder dieselben zwei Notizen, geh über Zeilen, Spalten und Blöcke von einem zum nächsten. Prüfe, ob ein oder zwei Felder mit mehr Notizen die Schleife schließen würden.</translation>
    </message>
    <message>
        <source>One cell, the pivot, has two digits left. Each of them would force a different neighbour to be the same third digit, so at least one of those two wings holds it.
A cell that shares a line or a box with both wings loses that digit.</source>
        <translation>Ein Feld, der Angelpunkt, lässt noch zwei Ziffern zu. Jede davon würde in einem anderen Nachbarfeld dieselbe dritte Ziffer erzwingen. Sie steht also in mindestens einem dieser beiden Flügel.
In einem Feld, das mit beiden Flügeln eine Linie oder einen Block teilt, entfällt diese Ziffer.</translation>
    </message>
    <message>
        <source>Among the cells with two notes, look for three that use three digits in the pattern 1-2, 1-3, 2-3, where one shares a line or a box with both the others.</source>
        <translation>Suche unter den Feldern mit zwei Notizen drei nach dem Muster 1-2, 1-3, 2-3, von denen eines mit beiden anderen eine Linie oder einen Block teilt.</translation>
    </message>
    <message>
        <source>One cell, the pivot, has three digits left. Two of them would each force a neighbour to be the third, and otherwise the pivot is that digit itself. So one of the three cells holds it.
A cell that shares a line or a box with all three loses that digit.</source>
        <translation>Ein Feld, der Angelpunkt, lässt noch drei Ziffern zu. Zwei davon würden je in einem Nachbarfeld die dritte erzwingen, und sonst hat der Angelpunkt sie selbst. Sie steht also in einem der drei Felder.
In einem Feld, das mit allen dreien eine Linie oder einen Block teilt, entfällt diese Ziffer.</translation>
    </message>
    <message>
        <source>Start from a cell with three notes, such as 1-2-3. Look for 1-3 in its box and 2-3 in its row or column, then check the cells where that box and line overlap.</source>
        <translation>Beginne bei einem Feld mit drei Notizen, etwa 1-2-3. Suche 1-3 in seinem Block und 2-3 in seiner Zeile oder Spalte. Prüfe dann die Felder, in denen sich dieser Block und diese Linie überschneiden.</translation>
    </message>
    <message>
        <source>Two cells have the same two digits left. If both took the first, they would leave some row, column or box with no place for it. So at least one takes the second.
A cell that shares a line or a box with both loses that second digit.</source>
        <translation>Zwei Felder lassen nur dieselben zwei Ziffern zu. Bekämen beide die erste, bliebe für diese in einer Zeile, einer Spalte oder einem Block kein Platz. Mindestens eines bekommt also die zweite.
In einem Feld, das mit beiden eine Linie oder einen Block teilt, entfällt diese zweite Ziffer.</translation>
    </message>
    <message>
        <source>Find two cells with the same two notes that do not share a line or a box. For each of the digits, look for a line or box with just two places for it, one blocked by each cell.</source>
        <translation>Finde zwei Felder mit denselben zwei Notizen, die weder Linie noch Block teilen. Suche für jede der Ziffern eine Linie oder einen Block mit nur zwei Plätzen für sie, von denen jedes der Felder einen sperrt.</translation>
    </message>
    <message>
        <source>Clue digit</source>
        <translation>Pflichtziffer einer Bedingung</translation>
    </message>
    <message>
        <source>A clue must hold a certain digit, which keeps that digit from other cells or narrows the clue.</source>
        <translation>Eine Bedingung muss eine bestimmte Ziffer enthalten, was diese aus anderen Feldern verdrängt oder die Bedingung einengt.</translation>
    </message>
    <message>
        <source>Some clues hold a digit however they are filled: a renban line of five cells always has a 5, and a circle has the digits that it lists. A cell in line with all the places for that digit &lt;r&gt;cannot have it&lt;/r&gt;.
It works the other way too. If a row, column or box has room for a digit only on one clue, that clue must be filled in a way that uses it.</source>
        <translation>Manche Bedingungen enthalten eine Ziffer, wie man sie auch füllt: Auf einer Renban-Linie mit fünf Feldern steht immer eine 5, und um einen Kreis stehen die Ziffern, die er nennt. Ein Feld, das alle Plätze dieser Ziffer sieht, &lt;r&gt;kann sie nicht haben&lt;/r&gt;.
Das geht auch umgekehrt. Hat eine Zeile, eine Spalte oder ein Block für eine Ziffer nur in einer Bedingung Platz, muss diese so gefüllt werden, dass die Ziffer vorkommt.</translation>
    </message>
    <message>
        <source>When a clue has few ways left, look for a digit that is in them all. It helps most when that digit’s places share a row, a column or a box.</source>
        <translation>Bleiben einer Bedingung nur wenige Möglichkeiten, suche eine Ziffer, die in allen vorkommt. Das hilft am meisten, wenn die Plätze dieser Ziffer Zeile, Spalte oder Block teilen.</translation>
    </message>
    <message>
        <source>The known sum of rows, columns or boxes, with the sums that arrows and other clues give, limits the cells left over.</source>
        <translation>Die bekannte Summe von Zeilen, Spalten oder Blöcken schränkt zusammen mit den Summen von Pfeilen und anderen Bedingungen die übrigen Felder ein.</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45 on a 9×9 board. An arrow’s shaft makes as much as its circle, so in that sum you can put the circle in place of the shaft. Little killers, region sum lines, X and V and cages do the same.
If few cells are left, you know what they come to, and that limits how low or how high each can be.</source>
        <translation>Auf einem 9×9-Brett ergibt jede Zeile, jede Spalte und jeder Block 45. Der Schaft eines Pfeils ergibt so viel wie sein Kreis, also kannst du in dieser Summe den Schaft durch den Kreis ersetzen. Mit Little Killern, Regionssummenlinien, X und V und Käfigen geht das genauso.
Bleiben nur wenige Felder übrig, kennst du ihre Summe, und die begrenzt, wie klein oder wie groß jedes sein kann.</translation>
    </message>
    <message>
        <source>Look for a box or a line that is mostly covered by arrows or other sums. Count a circle twice if it lies there together with its shaft.</source>
        <translation>Suche einen Block oder eine Linie, die Pfeile oder andere Summen größtenteils abdecken. Zähle einen Kreis doppelt, wenn er zusammen mit seinem Schaft darin liegt.</translation>
    </message>
    <message>
        <source>Pair through a clue</source>
        <translation>Paar über eine Bedingung</translation>
    </message>
    <message>
        <source>Cells that a clue keeps apart have only as many digits as cells, and so use them up.</source>
        <translation>Felder, die wegen einer Bedingung verschieden sein müssen, haben nur so viele Ziffern wie Felder und brauchen sie daher auf.</translation>
    </message>
    <message>
        <source>Two cells that can only be 1 or 2 hold one each, as long as they must differ. They need not share a row for that: a knight’s move or a line without repeats will do.
A cell that must differ from both &lt;r&gt;can be neither&lt;/r&gt;. The same holds for three cells and three digits, or four and four.</source>
        <translation>Zwei Felder, die nur 1 oder 2 zulassen, enthalten je eine davon, sofern sie verschieden sein müssen. Dazu brauchen sie nicht in einer Zeile zu liegen: Ein Springerzug oder eine Linie ohne Wiederholungen genügt.
Ein Feld, das von beiden verschieden sein muss, &lt;r&gt;kann keine der beiden haben&lt;/r&gt;. Dasselbe gilt für drei Felder und drei Ziffern oder für vier und vier.</translation>
    </message>
    <message>
        <source>When two cells have the same two notes, check whether a clue joins them, or joins a third cell to both.</source>
        <translation>Haben zwei Felder dieselben zwei Notizen, prüfe, ob eine Bedingung sie verbindet oder ein drittes Feld mit beiden.</translation>
    </message>
    <message>
        <source>Competing clues</source>
        <translation>Konkurrierende Bedingungen</translation>
    </message>
    <message>
        <source>Two clues that lie close together draw on the same digits. Two cells that make 5 are 1+4 or 2+3. If a white dot in the same row could only be 1 and 2, it would spoil both.
Write out the ways to fill one clue, and cross out each that leaves another clue, a cell, or a row, column or box with nothing. A digit that is in no other way &lt;r&gt;is wrong&lt;/r&gt;.</source>
        <translation>Zwei Bedingungen, die nah beieinanderliegen, greifen auf dieselben Ziffern zu. Zwei Felder mit der Summe 5 sind 1+4 oder 2+3. Könnten an einem weißen Punkt in derselben Zeile nur 1 und 2 stehen, wäre beides unmöglich.
Schreibe die Möglichkeiten für eine Bedingung auf und streiche jede, die einer anderen Bedingung, einem Feld oder einer Zeile, einer Spalte oder einem Block nichts übrig lässt. Eine Ziffer, die in keiner anderen Möglichkeit vorkommt, &lt;r&gt;ist falsch&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for two clues in one box or line that both want low digits, or both high ones. Begin with the clue that has fewer ways.</source>
        <translation>Suche in einem Block oder einer Linie zwei Bedingungen, die beide kleine oder beide große Ziffern brauchen. Beginne mit der, die weniger Möglichkeiten hat.</translation>
    </message>
    <message>
        <source>Emptied neighbour</source>
        <translation>Geleerter Nachbar</translation>
    </message>
    <message>
        <source>A digit would at once leave another cell with no digit, or a row, column or box with no place for one.</source>
        <translation>Eine Ziffer ließe einem anderen Feld sofort keine Ziffer mehr, oder einer Zeile, einer Spalte oder einem Block keinen Platz für eine.</translation>
    </message>
    <message>
        <source>Clues give a digit a longer reach. It blocks cells a knight’s move away, or takes the next digits from the cells beside it, or fixes its partner on a dot.
If that leaves a cell with nothing, or a row, column or box without room for some digit, the digit that you tried &lt;r&gt;is wrong&lt;/r&gt;.</source>
        <translation>Durch Bedingungen reicht eine Ziffer weiter. Sie sperrt Felder im Abstand eines Springerzugs, nimmt den Feldern daneben die benachbarten Ziffern oder legt an einem Punkt ihren Partner fest.
Bleibt dadurch einem Feld nichts mehr, oder hat eine Zeile, eine Spalte oder ein Block für eine Ziffer keinen Platz mehr, &lt;r&gt;ist die probierte Ziffer falsch&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Start from a digit that has two or three places close together in a box. Look for one cell that reaches them all, by its lines or by its clues.</source>
        <translation>Beginne mit einer Ziffer, die in einem Block zwei oder drei Plätze nah beieinander hat. Suche ein Feld, das sie alle erreicht, über seine Linien oder über seine Bedingungen.</translation>
    </message>
    <message>
        <source>Colouring cells</source>
        <translation>Felder färben</translation>
    </message>
    <message>
        <source>Some cells must hold the same unknown digit, so each can only be what the others can.</source>
        <translation>Einige Felder müssen dieselbe unbekannte Ziffer enthalten, also ist in jedem nur möglich, was auch die anderen zulassen.</translation>
    </message>
    <message>
        <source>You can follow a digit without knowing it. Give a cell a colour, and ask where that colour can go in another row, column or box. Palindromes and clones pass it on, and rules such as the knight’s move block it.
If only one cell is left, it holds the same digit. Cells of one colour can only be what they &lt;g&gt;all&lt;/g&gt; can be.</source>
        <translation>Du kannst einer Ziffer folgen, ohne sie zu kennen. Gib einem Feld eine Farbe und frage, wo diese Farbe in einer anderen Zeile, einer anderen Spalte oder einem anderen Block Platz hat. Palindrome und Klone geben sie weiter, und Regeln wie der Springerzug sperren sie.
Bleibt nur ein Feld, enthält es dieselbe Ziffer. In Feldern einer Farbe kann nur stehen, was sie &lt;g&gt;alle&lt;/g&gt; zulassen.</translation>
    </message>
    <message>
        <source>Colour both ends of a palindrome, or a cell in the middle of an anti-knight board, and look for a box in which all cells but one are blocked.</source>
        <translation>Färbe beide Enden eines Palindroms oder ein Feld mitten in einem Anti-Springer-Rätsel, und suche einen Block, in dem alle Felder bis auf eines gesperrt sind.</translation>
    </message>
    <message>
        <source>Follow one digit. If it is &lt;b&gt;not here&lt;/b&gt;, it &lt;g&gt;must be there&lt;/g&gt;, the only other place in that row, column or box. Then it is not in a third cell, so it must be in a fourth, and so on.
Either the first cell has the digit or the last one does. A cell that shares a row, column or box with each &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Folge einer Ziffer. Steht sie &lt;b&gt;nicht hier&lt;/b&gt;, &lt;g&gt;muss sie dort stehen&lt;/g&gt;, auf dem einzigen anderen Platz in Zeile, Spalte oder Block. Dann steht sie nicht in einem dritten Feld, also in einem vierten, und so weiter.
Das erste oder das letzte Feld hat die Ziffer. Ein Feld, das mit jedem der beiden Zeile, Spalte oder Block teilt, &lt;r&gt;kann sie nicht haben&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Cells with two digits left fall like dominoes. If the first is &lt;b&gt;not one digit&lt;/b&gt;, it &lt;g&gt;is the other&lt;/g&gt;. That takes a digit from the next cell, which settles it too.
If the last cell ends up with the digit that the first one gave up, one of the two has it. A cell that shares a row, column or box with each &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Felder mit nur zwei möglichen Ziffern fallen wie Dominosteine. Ist das erste &lt;b&gt;nicht die eine Ziffer&lt;/b&gt;, &lt;g&gt;ist es die andere&lt;/g&gt;. Das nimmt dem nächsten Feld eine Ziffer und legt es ebenfalls fest.
Bekommt das letzte Feld die Ziffer, auf die das erste verzichtet hat, steht sie in einem der beiden. Ein Feld, das mit jedem der beiden Zeile, Spalte oder Block teilt, &lt;r&gt;kann sie nicht haben&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for the same two notes in four or more cells. Step from one to the next, saying “odd, even, odd, even”, and check the cells that share a row, column or box with both an odd one and an even one.</source>
        <translation>Suche dieselben zwei Notizen in vier oder mehr Feldern. Geh von einem zum nächsten, zähle „ungerade, gerade, ungerade, gerade“ und prüfe die Felder, die sowohl mit einem ungeraden als auch mit einem geraden Zeile, Spalte oder Block teilen.</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. Such pairs join up, and their cells fall into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;. One side has the digit everywhere, the other nowhere.
A cell that shares a row, column or box with a cell of each side &lt;r&gt;cannot have it&lt;/r&gt;. And if two cells of one side share a row, column or box, that whole side is wrong.</source>
        <translation>Hat eine Ziffer in Zeile, Spalte oder Block nur zwei Plätze, stimmt genau einer davon. Solche Paare hängen zusammen, und ihre Felder verteilen sich auf &lt;g&gt;Seite A&lt;/g&gt; und &lt;b&gt;Seite B&lt;/b&gt;. Eine Seite hat die Ziffer überall, die andere nirgends.
Ein Feld, das mit je einem Feld beider Seiten Zeile, Spalte oder Block teilt, &lt;r&gt;kann sie nicht haben&lt;/r&gt;. Und teilen zwei Felder derselben Seite Zeile, Spalte oder Block, ist die ganze Seite falsch.</translation>
    </message>
    <message>
        <source>Some cells of a row, column or box may have just one digit to spare, such as three cells with four digits. This is an almost locked set: take one digit away, and it &lt;g&gt;needs all the others&lt;/g&gt;.
If two such groups compete for a digit that only one can have, the loser needs all its others. So any other digit that they have in common is in one of them, and a cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Manchmal haben einige Felder in Zeile, Spalte oder Block genau eine überzählige Ziffer, etwa drei Felder mit vier Ziffern. Das ist ein Almost Locked Set (ALS): Nimmst du ihm eine Ziffer, &lt;g&gt;braucht es alle anderen&lt;/g&gt;.
Streiten zwei solche Gruppen um eine Ziffer, die nur eine haben kann, braucht die Verliererin alle übrigen. Jede weitere gemeinsame Ziffer steht also in einer der beiden, und ein Feld, das mit jedem ihrer Plätze Zeile, Spalte oder Block teilt, &lt;r&gt;kann sie nicht haben&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>A cell with two notes is the smallest such group, so start from one. Look nearby for a group that has both its digits, and has one of them only within the cell’s row, column or box.</source>
        <translation>Ein Feld mit zwei Notizen ist die kleinste solche Gruppe, also fang mit einem an. Suche in der Nähe eine Gruppe mit seinen beiden Ziffern, die eine davon nur in der Zeile, der Spalte oder dem Block des Feldes zulässt.</translation>
    </message>
    <message>
        <source>Three groups of cells each have one digit to spare. The middle one competes with the first for one digit, and with the last for another.
It cannot give up both, so one outer group loses and &lt;g&gt;needs all its other digits&lt;/g&gt;. If the outer groups have a digit in common, a cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Drei Gruppen von Feldern haben je eine überzählige Ziffer. Die mittlere streitet mit der ersten um eine Ziffer und mit der letzten um eine andere.
Sie kann nicht auf beide verzichten, also verliert eine äußere Gruppe und &lt;g&gt;braucht alle ihre übrigen Ziffern&lt;/g&gt;. Haben die äußeren Gruppen eine Ziffer gemeinsam, &lt;r&gt;entfällt sie&lt;/r&gt; in jedem Feld, das mit jedem ihrer Plätze Zeile, Spalte oder Block teilt.</translation>
    </message>
    <message>
        <source>This is an XY-Chain made of groups. Each group has one digit to spare, so when it &lt;b&gt;loses one&lt;/b&gt; it &lt;g&gt;needs all the others&lt;/g&gt;, and one of those is then lost to the next group.
A digit that both end groups can hold must be in one of them. A cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Das ist eine XY-Chain aus Gruppen. Jede Gruppe hat eine überzählige Ziffer: &lt;b&gt;Verliert sie eine&lt;/b&gt;, &lt;g&gt;braucht sie alle anderen&lt;/g&gt;, und eine davon fehlt dann der nächsten Gruppe.
Eine Ziffer, die in beide Endgruppen passt, muss in einer von ihnen stehen. Ein Feld, das mit jedem ihrer Plätze Zeile, Spalte oder Block teilt, &lt;r&gt;kann sie nicht haben&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>One cell is the stem. Each digit that it could be would take that digit from a petal: a group of cells with just one digit to spare.
Whatever the stem is, some petal &lt;g&gt;needs all its other digits&lt;/g&gt;. If all the petals have a digit in common, a cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Ein Feld ist der Stiel. Jede Ziffer, die es bekommen könnte, würde einem Blütenblatt fehlen: einer Gruppe von Feldern mit nur einer überzähligen Ziffer.
Was der Stiel auch bekommt, ein Blütenblatt &lt;g&gt;braucht alle seine übrigen Ziffern&lt;/g&gt;. Haben alle Blütenblätter eine Ziffer gemeinsam, &lt;r&gt;entfällt sie&lt;/r&gt; in jedem Feld, das mit jedem ihrer Plätze Zeile, Spalte oder Block teilt.</translation>
    </message>
    <message>
        <source>Work out what %1 allows in &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>In these nudges, %1 is a clue, such as &quot;the thermometer&quot;, and %2 a box, a row or a column.</extracomment>
        <translation>Überlege, was %1 &lt;g&gt;{in:%2}&lt;/g&gt; zulässt.</translation>
    </message>
    <message>
        <source>Ask how low and how high %1 lets the digits go in &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Überlege, wie klein und wie groß %1 die Ziffern &lt;g&gt;{in:%2}&lt;/g&gt; werden lässt.</translation>
    </message>
    <message>
        <source>Think of high and low digits where %1 passes through &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Denk an hohe und niedrige Ziffern, wo %1 durch &lt;g&gt;{akk:%2}&lt;/g&gt; läuft.</translation>
    </message>
    <message>
        <source>Think of odd and even digits at %1 in &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Denk an gerade und ungerade Ziffern, wo %1 &lt;g&gt;{in:%2}&lt;/g&gt; liegt.</translation>
    </message>
    <message>
        <source>Count in threes along %1, into &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Zähle in Dreierschritten {akk:%1} entlang, bis in &lt;g&gt;{akk:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Compare the cells of %1 in &lt;g&gt;%2&lt;/g&gt; with those that they must equal.</source>
        <translation>Vergleiche die Felder, die %1 &lt;g&gt;{in:%2}&lt;/g&gt; hat, mit denen, die ihnen gleichen müssen.</translation>
    </message>
    <message>
        <source>Direct clue</source>
        <translation>Direkte Bedingung</translation>
    </message>
    <message>
        <source>A clue, by itself or with a digit that is already there, limits a cell.</source>
        <translation>Eine Bedingung schränkt ein Feld ein, allein oder mit einer Ziffer, die schon dasteht.</translation>
    </message>
    <message>
        <source>Some clues speak for themselves: a grey disc is odd, and a black dot never touches a 5 or a 7.
Others speak as soon as one of their cells is filled. Next to a 4, a white dot leaves only 3 and 5.</source>
        <translation>Manche Bedingungen sprechen für sich: Ein grauer Kreis ist ungerade, und ein schwarzer Punkt berührt nie eine 5 oder eine 7.
Andere verraten etwas, sobald eines ihrer Felder gefüllt ist. Neben einer 4 lässt ein weißer Punkt nur 3 und 5 übrig.</translation>
    </message>
    <message>
        <source>Whenever you enter a digit, look at every dot and line that touches it.</source>
        <translation>Wann immer du eine Ziffer einträgst, sieh dir jeden Punkt und jede Linie an, die sie berühren.</translation>
    </message>
    <message>
        <source>Clue bounds</source>
        <translation>Grenzen einer Bedingung</translation>
    </message>
    <message>
        <source>A line or a sum keeps its digits from going too low or too high.</source>
        <translation>Eine Linie oder eine Summe lässt ihre Ziffern nicht zu klein oder zu groß werden.</translation>
    </message>
    <message>
        <source>Each cell of a thermometer must leave room for the lower digits before it and the higher ones after it.
Sums have bounds too. Three cells of an arrow in one box make at least 1+2+3, so the circle is at least 6.</source>
        <translation>Jedes Feld eines Thermometers muss Raum für die kleineren Ziffern davor und die größeren danach lassen.
Auch Summen haben Grenzen. Drei Felder eines Pfeils in einem Block ergeben mindestens 1+2+3, also steht im Kreis mindestens 6.</translation>
    </message>
    <message>
        <source>Start with long lines, and with numbers that are very low or very high. Try the lowest digits that the cells can hold, and then the highest.</source>
        <translation>Beginne mit langen Linien und mit sehr kleinen oder sehr großen Zahlen. Probiere die kleinsten Ziffern, die die Felder zulassen, und dann die größten.</translation>
    </message>
    <message>
        <source>High and low</source>
        <translation>Hoch und niedrig</translation>
    </message>
    <message>
        <source>High and low digits take turns along a whisper line.</source>
        <translation>Auf einer Flüsterlinie wechseln sich hohe und niedrige Ziffern ab.</translation>
    </message>
    <message>
        <source>Look for a cell of the line that has lost all its high digits, or all its low ones. Then count along in twos.</source>
        <translation>Suche ein Feld der Linie, das alle hohen oder alle niedrigen Ziffern verloren hat. Zähle dann in Zweierschritten weiter.</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Gerade und ungerade</translation>
    </message>
    <message>
        <source>Knowing that one cell is odd or even settles the same question for others.</source>
        <translation>Weißt du von einem Feld, ob es gerade oder ungerade ist, steht das auch für andere fest.</translation>
    </message>
    <message>
        <source>A white dot and a V each join an odd digit to an even one, and an X joins two of a kind. Along a parity line, odd and even take turns.
You need not know a cell’s digit to use this, only whether it is odd or even.</source>
        <translation>Ein weißer Punkt und ein V verbinden je eine ungerade Ziffer mit einer geraden, ein X zwei derselben Art. Auf einer Paritätslinie wechseln sich gerade und ungerade ab.
Dafür musst du die Ziffer eines Feldes nicht kennen, sondern nur wissen, ob sie gerade oder ungerade ist.</translation>
    </message>
    <message>
        <source>Look for a cell at a dot or on a line whose digits are all odd, or all even.</source>
        <translation>Suche an einem Punkt oder auf einer Linie ein Feld, das nur ungerade oder nur gerade Ziffern zulässt.</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Zifferngruppen</translation>
    </message>
    <message>
        <source>On an entropic or a modular line, each kind of digit returns at every third cell.</source>
        <translation>Auf einer Entropie- oder Modulolinie kehrt jede Art von Ziffer in jedem dritten Feld wieder.</translation>
    </message>
    <message>
        <source>Look for a cell of the line that has lost a whole band. Then count along in threes.</source>
        <translation>Suche ein Feld der Linie, das eine ganze Zifferngruppe verloren hat. Zähle dann in Dreierschritten weiter.</translation>
    </message>
    <message>
        <source>Equal cells</source>
        <translation>Gleiche Felder</translation>
    </message>
    <message>
        <source>Two cells that must be equal can hold only the digits that both of them can.</source>
        <translation>In zwei Feldern, die gleich sein müssen, können nur Ziffern stehen, die beide zulassen.</translation>
    </message>
    <message>
        <source>A palindrome makes two cells equal if they are equally far from its ends, and a clone makes each cell equal to its copy.
Whatever is ruled out for one of the two is ruled out for the other.</source>
        <translation>Ein Palindrom macht zwei Felder gleich, wenn sie gleich weit von seinen Enden entfernt sind, und bei einem Klon gleicht jedes Feld seiner Kopie.
Was für eines der beiden ausscheidet, scheidet auch für das andere aus.</translation>
    </message>
    <message>
        <source>Take the cells in pairs, and compare what each of the two can still be.</source>
        <translation>Nimm die Felder paarweise und vergleiche, was in jedem der beiden noch stehen kann.</translation>
    </message>
    <message>
        <source>Sandwich ends</source>
        <translation>Sandwich-Enden</translation>
    </message>
    <message>
        <source>A sandwich’s sum says how far apart its lowest and highest digits stand.</source>
        <translation>Die Summe eines Sandwichs verrät, wie weit die kleinste und die größte Ziffer auseinanderstehen.</translation>
    </message>
    <message>
        <source>A large sum needs many cells between the 1 and the 9, and a small one few. A sum of 30 takes five or six cells, so neither end can be near the middle of the line.
A cell cannot be a 1 or a 9 if that leaves no place for the other at the right distance.</source>
        <translation>Eine große Summe braucht viele Felder zwischen der 1 und der 9, eine kleine wenige. Die Summe 30 braucht fünf oder sechs Felder, also kann kein Ende nahe der Mitte der Linie liegen.
In einem Feld kann keine 1 oder 9 stehen, wenn dann für die andere im richtigen Abstand kein Platz bleibt.</translation>
    </message>
    <message>
        <source>Start with the largest sums, and with lines that already have their 1 or their 9.</source>
        <translation>Beginne mit den größten Summen und mit Linien, die ihre 1 oder ihre 9 schon haben.</translation>
    </message>
    <message>
        <source>A clue limits what its cells can hold together. An arrow of two cells in one box, with a 6 in its circle, is 1+5 or 2+4: it has no 3.
List the pairs, sums or runs that still fit. A digit that is in none of them is ruled out.</source>
        <translation>Eine Bedingung schränkt ein, was ihre Felder zusammen enthalten können. Ein Pfeil mit zwei Feldern in einem Block und einer 6 im Kreis ist 1+5 oder 2+4: Er hat keine 3.
Schreibe die Paare, Summen oder Folgen auf, die noch passen. Eine Ziffer, die nirgends darin vorkommt, scheidet aus.</translation>
    </message>
    <message>
        <source>Come back to a clue whenever one of its cells is filled or loses a digit.</source>
        <translation>Kehre zu einer Bedingung zurück, sobald eines ihrer Felder gefüllt wird oder eine Ziffer verliert.</translation>
    </message>
    <message>
        <source>Set equivalence</source>
        <translation>Mengenäquivalenz (SET)</translation>
    </message>
    <message>
        <source>Two sets of lines or boxes hold the same digits, and so do the cells that are left when their overlap is taken away.</source>
        <translation>Zwei Mengen von Linien oder Blöcken enthalten dieselben Ziffern, und das gilt auch für die Felder, die ohne ihre Überschneidung übrig bleiben.</translation>
    </message>
    <message>
        <source>Four rows hold every digit four times, and so do four columns. Take away the cells that they share. What is left of the rows, &lt;g&gt;side A&lt;/g&gt;, must hold the same digits as what is left of the columns, &lt;b&gt;side B&lt;/b&gt;. Lines can be set against boxes in the same way.
Each side must still get the digits that the other has more of. If those are enough to fill its empty cells, &lt;r&gt;no other digit fits there&lt;/r&gt;.</source>
        <translation>Vier Zeilen enthalten jede Ziffer viermal, vier Spalten ebenso. Nimm die gemeinsamen Felder weg. Der Rest der Zeilen, &lt;g&gt;Seite A&lt;/g&gt;, muss dieselben Ziffern enthalten wie der Rest der Spalten, &lt;b&gt;Seite B&lt;/b&gt;. Genauso lassen sich Linien mit Blöcken vergleichen.
Jede Seite muss noch die Ziffern bekommen, von denen die andere mehr hat. Reichen diese, um ihre leeren Felder zu füllen, &lt;r&gt;passt dort keine andere Ziffer&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for a few rows whose givens are mostly of some digits, and as many columns whose givens are mostly of the others, with few givens where they cross. List the givens of each side, and count the empty cells.</source>
        <translation>Suche einige Zeilen, in denen vor allem bestimmte Ziffern vorgegeben sind, und ebenso viele Spalten mit vor allem den anderen, mit wenigen Vorgaben an den Kreuzungen. Schreibe die Vorgaben jeder Seite auf und zähle die leeren Felder.</translation>
    </message>
    <message>
        <source>Exocet</source>
        <translation>Exocet</translation>
    </message>
    <message>
        <source>The two digits of two cells in one box must turn up again in two cells of the boxes beside it.</source>
        <translation>Die beiden Ziffern zweier Felder eines Blocks müssen in zwei Feldern der Blöcke daneben wieder auftauchen.</translation>
    </message>
    <message>
        <source>Two cells in one box and one row, the &lt;g&gt;base&lt;/g&gt;, have three or four digits between them. Take the box’s third column, and one column from each box beside it. These three columns need three copies of any digit that is in the base.
Say that &lt;b&gt;beyond those three boxes&lt;/b&gt; the columns have room for only two copies, and that within them only two cells, the &lt;v&gt;targets&lt;/v&gt;, can take the third. Then both digits of the base are in the targets, which &lt;r&gt;lose all other digits&lt;/r&gt;. Rows and columns can swap parts.</source>
        <translation>Zwei Felder in einem Block und einer Zeile, die &lt;g&gt;Basis&lt;/g&gt;, lassen zusammen drei oder vier Ziffern zu. Nimm die dritte Spalte des Blocks und je eine Spalte aus den Blöcken daneben. Diese drei Spalten brauchen jede Ziffer, die in der Basis steht, dreimal.
Angenommen, &lt;b&gt;außerhalb dieser drei Blöcke&lt;/b&gt; haben die Spalten nur zweimal Platz dafür, und innerhalb können nur zwei Felder, die &lt;v&gt;Zielfelder&lt;/v&gt;, das dritte Exemplar aufnehmen. Dann stehen beide Ziffern der Basis in den Zielfeldern, und diese &lt;r&gt;verlieren alle anderen Ziffern&lt;/r&gt;. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Look for two cells in line in a box with the same three or four notes. In each box beside it, look off that line for a cell with those notes, whose neighbour across the line can take none of them. Then check each digit along the three crossing lines.</source>
        <translation>Suche in einem Block zwei Felder auf einer Linie mit denselben drei oder vier Notizen. Suche in jedem Block daneben abseits dieser Linie ein Feld mit diesen Notizen, dessen Nachbar quer zur Linie keine davon zulässt. Prüfe dann jede Ziffer entlang der drei kreuzenden Linien.</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fireworks</translation>
    </message>
    <message>
        <source>A row and a column each let some digits out of a box in one cell only, so those cells and the crossing hold them.</source>
        <translation>Eine Zeile und eine Spalte lassen einige Ziffern nur in je einem Feld aus einem Block heraus, also stehen sie in diesen Feldern und auf der Kreuzung.</translation>
    </message>
    <message>
        <source>A &lt;a&gt;row and a column&lt;/a&gt; cross in a &lt;b&gt;box&lt;/b&gt;. Say that outside the box each has just one place for some digit. If the digit is in neither place, both lines have it inside the box, and that can only be where they cross. So it is in one of &lt;g&gt;three cells&lt;/g&gt;.
If three digits do this with the same three cells, they fill them, and &lt;r&gt;other digits go&lt;/r&gt;. So do two digits from one corner of a rectangle and two more from the opposite corner.</source>
        <translation>Eine &lt;a&gt;Zeile und eine Spalte&lt;/a&gt; kreuzen sich in einem &lt;b&gt;Block&lt;/b&gt;. Angenommen, außerhalb des Blocks hat jede nur einen Platz für eine bestimmte Ziffer. Steht die Ziffer auf keinem der beiden, haben beide Linien sie im Block, und das geht nur auf ihrer Kreuzung. Sie steht also in einem von &lt;g&gt;drei Feldern&lt;/g&gt;.
Gilt das für drei Ziffern und dieselben drei Felder, füllen sie diese, und &lt;r&gt;andere Ziffern entfallen&lt;/r&gt;. Dasselbe tun zwei Ziffern von einer Ecke eines Rechtecks aus und zwei weitere von der Gegenecke aus.</translation>
    </message>
    <message>
        <source>Look for a box that is nearly empty, with a row and a column that are crowded outside it. For each line, note the digits that have one place outside the box, and see whether the same ones share a cell in both.</source>
        <translation>Suche einen fast leeren Block mit einer Zeile und einer Spalte, die außerhalb davon gut gefüllt sind. Notiere für jede Linie die Ziffern, die außerhalb des Blocks nur einen Platz haben, und sieh nach, ob sich in beiden dieselben Ziffern ein Feld teilen.</translation>
    </message>
    <message>
        <source>Franken fish</source>
        <translation>Franken Fish</translation>
    </message>
    <message>
        <source>Some lines and boxes keep a digit within as many other lines and boxes, which lose it elsewhere.</source>
        <translation>Einige Linien und Blöcke beschränken eine Ziffer auf ebenso viele andere Linien und Blöcke, in denen sie sonst überall entfällt.</translation>
    </message>
    <message>
        <source>Take &lt;g&gt;a few rows and boxes&lt;/g&gt; that each need some digit, and have no place for it in common. Three of them need three copies of the digit. If all their places lie within &lt;a&gt;three columns or other boxes&lt;/a&gt;, those copies use them up, and their other cells &lt;r&gt;cannot have the digit&lt;/r&gt;. Rows and columns can swap parts.
A few places may stick out. They are called &lt;v&gt;fins&lt;/v&gt;. Then only the cells that also share a row, column or box with every fin lose the digit.</source>
        <translation>Nimm &lt;g&gt;einige Zeilen und Blöcke&lt;/g&gt;, die alle eine bestimmte Ziffer brauchen und keinen Platz dafür gemeinsam haben. Drei von ihnen brauchen die Ziffer dreimal. Liegen alle ihre Plätze in &lt;a&gt;drei Spalten oder anderen Blöcken&lt;/a&gt;, ist die Ziffer dort damit vergeben, und deren übrige Felder &lt;r&gt;können sie nicht haben&lt;/r&gt;. Zeilen und Spalten können die Rollen tauschen.
Einige Plätze dürfen hinausragen. Sie heißen &lt;v&gt;Flossen&lt;/v&gt;. Dann verlieren nur die Felder die Ziffer, die auch mit jeder Flosse Zeile, Spalte oder Block teilen.</translation>
    </message>
    <message>
        <source>Look at one digit. When an X-Wing or a swordfish fails because the places of its lines bunch up in a box, count that box instead of the crossing lines. Or use a box with few places instead of one of the lines.</source>
        <translation>Betrachte eine Ziffer. Scheitert ein X-Wing oder Swordfish daran, dass sich die Plätze seiner Linien in einem Block häufen, zähle diesen Block statt der kreuzenden Linien. Oder nimm statt einer der Linien einen Block mit wenigen Plätzen.</translation>
    </message>
    <message>
        <source>SK loop</source>
        <translation>SK-Loop</translation>
    </message>
    <message>
        <source>A loop of cells through four boxes has only just enough digits to fill it, so its lines and boxes lose them elsewhere.</source>
        <translation>Eine Schleife von Feldern durch vier Blöcke hat gerade genug Ziffern, um sie zu füllen, also entfallen diese im Rest ihrer Linien und Blöcke.</translation>
    </message>
    <message>
        <source>Two rows and two columns cross at &lt;v&gt;four filled cells&lt;/v&gt;, in four boxes. The other cells of those lines in those boxes make a &lt;g&gt;loop&lt;/g&gt; of up to 16 cells.
A line or a box can give the loop each digit only once. If the four lines and four boxes can supply only as many digits as the loop has cells, every one is needed. The rest of each line and box &lt;r&gt;loses the digits that it supplies&lt;/r&gt;.</source>
        <translation>Zwei Zeilen und zwei Spalten kreuzen sich in &lt;v&gt;vier gefüllten Feldern&lt;/v&gt;, in vier Blöcken. Die anderen Felder dieser Linien in diesen Blöcken bilden eine &lt;g&gt;Schleife&lt;/g&gt; aus bis zu 16 Feldern.
Eine Linie oder ein Block kann der Schleife jede Ziffer nur einmal geben. Können die vier Linien und vier Blöcke nur so viele Ziffern liefern, wie die Schleife Felder hat, wird jede gebraucht. Der Rest jeder Linie und jedes Blocks &lt;r&gt;verliert die jeweils gelieferten Ziffern&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for four givens at the corners of a rectangle, each with empty cells beside it in its box. Go round the loop two cells at a time: each two should share two digits with the two before, and their other two digits with the two after.</source>
        <translation>Suche vier Vorgaben an den Ecken eines Rechtecks, jede mit leeren Feldern neben sich in ihrem Block. Geh die Schleife paarweise ab: Jedes Felderpaar sollte zwei Ziffern mit dem Paar davor teilen und seine anderen beiden mit dem Paar danach.</translation>
    </message>
    <message>
        <source>Multi-sector locked set</source>
        <translation>Multi-Sector Locked Set</translation>
    </message>
    <message>
        <source>The cells where some rows and columns cross have only just enough digits to fill them, so those are used up.</source>
        <translation>Die Felder, in denen sich einige Zeilen und Spalten kreuzen, haben gerade genug Ziffern, um sie zu füllen, und brauchen diese daher auf.</translation>
    </message>
    <message>
        <source>Take the &lt;g&gt;empty cells&lt;/g&gt; in which a few rows cross a few columns. For each digit, find the fewest &lt;a&gt;rows, columns and boxes&lt;/a&gt; that hold all its places among them. It can fill no more of the cells than that.
If these limits add up to just the number of cells, every digit must reach its limit. Each row, column and box that was counted then &lt;r&gt;loses its digit&lt;/r&gt; everywhere else.</source>
        <translation>Nimm die &lt;g&gt;leeren Felder&lt;/g&gt;, in denen einige Zeilen einige Spalten kreuzen. Finde für jede Ziffer möglichst wenige &lt;a&gt;Zeilen, Spalten und Blöcke&lt;/a&gt;, die alle ihre Plätze in diesen Feldern abdecken. Mehr Felder als so viele kann sie nicht füllen.
Ergeben diese Höchstzahlen zusammen genau die Zahl der Felder, muss jede Ziffer ihre Höchstzahl erreichen. Jede mitgezählte Zeile oder Spalte und jeder mitgezählte Block &lt;r&gt;verliert dann die jeweilige Ziffer&lt;/r&gt; an allen anderen Stellen.</translation>
    </message>
    <message>
        <source>Split the digits into two sets. Look for about four rows whose givens are mostly of one set, and about four columns whose givens are mostly of the other, which cross at empty cells. Count the first set by rows and the second by columns, and use a box where that takes fewer.</source>
        <translation>Teile die Ziffern in zwei Mengen. Suche etwa vier Zeilen, deren Vorgaben vor allem zur einen gehören, und etwa vier Spalten, deren Vorgaben vor allem zur anderen gehören, mit leeren Feldern an den Kreuzungen. Zähle die erste Menge nach Zeilen und die zweite nach Spalten, und nimm einen Block, wo du so mit weniger auskommst.</translation>
    </message>
    <message>
        <source>Multi-colouring</source>
        <translation>Multi Colors</translation>
    </message>
    <message>
        <source>Two colourings of one digit have colours that clash, so one of their opposite colours is true.</source>
        <translation>Bei zwei Färbungen einer Ziffer schließen sich zwei Farben aus, also stimmt eine ihrer Gegenfarben.</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. Such pairs join up into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;, of which one has the digit everywhere. Other pairs may form a second set, with &lt;v&gt;side C&lt;/v&gt; and &lt;a&gt;side D&lt;/a&gt;.
If a cell of side A shares a row, column or box with a cell of side C, they cannot both be right. So side B or side D is, and a cell that shares a row, column or box with a cell of each &lt;r&gt;cannot have the digit&lt;/r&gt;.</source>
        <translation>Hat eine Ziffer in Zeile, Spalte oder Block nur zwei Plätze, stimmt genau einer davon. Solche Paare fügen sich zu &lt;g&gt;Seite A&lt;/g&gt; und &lt;b&gt;Seite B&lt;/b&gt; zusammen, von denen eine die Ziffer überall hat. Andere Paare können ein zweites Netz bilden, mit &lt;v&gt;Seite C&lt;/v&gt; und &lt;a&gt;Seite D&lt;/a&gt;.
Teilt ein Feld von Seite A Zeile, Spalte oder Block mit einem Feld von Seite C, können nicht beide stimmen. Also stimmt Seite B oder Seite D, und ein Feld, das mit je einem Feld dieser beiden Zeile, Spalte oder Block teilt, &lt;r&gt;kann die Ziffer nicht haben&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>When simple colouring of a digit gives nothing, colour its other pairs with two new colours. Look for two cells of different sets in one row, column or box, and then for a cell that lies between their opposite colours.</source>
        <translation>Bringt Simple Colors bei einer Ziffer nichts, färbe ihre anderen Paare mit zwei neuen Farben. Suche zwei Felder aus verschiedenen Netzen, die Zeile, Spalte oder Block teilen, und dann ein Feld, das ihre beiden Gegenfarben sieht.</translation>
    </message>
    <message>
        <source>3D Medusa</source>
        <translation>3D Medusa</translation>
    </message>
    <message>
        <source>Linked candidates of several digits fall into two colours, of which exactly one is true.</source>
        <translation>Verbundene Kandidaten mehrerer Ziffern verteilen sich auf zwei Farben, von denen genau eine stimmt.</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. The same goes for a cell with just two digits. Such pairs join up across digits, and fall into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;. One side is all right, and the other all wrong.
A note that either side would rule out &lt;r&gt;can go&lt;/r&gt;. And a side that would break a rule, or leave a cell with no digit, is the wrong one.</source>
        <translation>Hat eine Ziffer in Zeile, Spalte oder Block nur zwei Plätze, stimmt genau einer davon. Dasselbe gilt für ein Feld mit nur zwei Ziffern. Solche Paare hängen über mehrere Ziffern hinweg zusammen und verteilen sich auf &lt;g&gt;Seite A&lt;/g&gt; und &lt;b&gt;Seite B&lt;/b&gt;. Eine Seite ist ganz richtig, die andere ganz falsch.
Eine Notiz, die jede der beiden Seiten ausschließen würde, &lt;r&gt;kann weg&lt;/r&gt;. Und eine Seite, die eine Regel verletzen oder einem Feld keine Ziffer lassen würde, ist die falsche.</translation>
    </message>
    <message>
        <source>Colour one digit as in simple colouring. Whenever you reach a cell with two notes, give its other note the opposite colour, and go on with that digit too. Then check each side for a clash, and each plain note against both sides.</source>
        <translation>Färbe eine Ziffer wie bei Simple Colors. Wann immer du ein Feld mit zwei Notizen erreichst, gib seiner anderen Notiz die Gegenfarbe und mach auch mit dieser Ziffer weiter. Prüfe dann jede Seite auf einen Widerspruch und jede ungefärbte Notiz gegen beide Seiten.</translation>
    </message>
    <message>
        <source>Tridagon</source>
        <translation>Tridagon</translation>
    </message>
    <message>
        <source>Three digits cannot fill twelve cells that slant through four boxes, so one of those cells holds another.</source>
        <translation>Drei Ziffern können zwölf Felder, die schräg durch vier Blöcke laufen, nicht füllen, also enthält eines davon eine andere.</translation>
    </message>
    <message>
        <source>Look for three digits that are hardly given at all, and four boxes in which the same three notes run along a diagonal, which may wrap round the box. Check that one box slants against the rest, and find the extra notes.</source>
        <translation>Suche drei Ziffern, die kaum vorgegeben sind, und vier Blöcke, in denen dieselben drei Notizen auf einer Diagonale liegen, die sich auch am anderen Blockrand fortsetzen darf. Prüfe, ob ein Block anders geneigt ist als die übrigen, und finde die zusätzlichen Notizen.</translation>
    </message>
    <message>
        <source>WXYZ-Wing</source>
        <translation>WXYZ-Wing</translation>
    </message>
    <message>
        <source>Four cells have four digits, of which three fit only once, so one of the cells holds the fourth.</source>
        <translation>Vier Felder haben vier Ziffern, von denen drei nur einmal passen, also enthält eines der Felder die vierte.</translation>
    </message>
    <message>
        <source>Take &lt;g&gt;four cells&lt;/g&gt; that have only four digits between them. If all those that can take some digit lie in one row, column or box, that digit fills at most one of them.
When this is so for three of the digits, a cell is left over, and it must take the fourth. A cell that shares a row, column or box with every place of that fourth digit &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Nimm &lt;g&gt;vier Felder&lt;/g&gt;, die zusammen nur vier Ziffern zulassen. Teilen alle, die eine bestimmte Ziffer zulassen, Zeile, Spalte oder Block, füllt diese Ziffer höchstens eines davon.
Gilt das für drei der Ziffern, bleibt ein Feld übrig, und das muss die vierte nehmen. Ein Feld, das mit jedem Platz dieser vierten Ziffer Zeile, Spalte oder Block teilt, &lt;r&gt;kann sie nicht haben&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Start from a cell with up to four notes, and look along its row or column and round its box for three more cells that use only the same four digits. Find the one digit whose places do not all line up.</source>
        <translation>Beginne bei einem Feld mit bis zu vier Notizen und suche in seiner Zeile oder Spalte und in seinem Block drei weitere Felder, die nur dieselben vier Ziffern nutzen. Finde die eine Ziffer, deren Plätze sich nicht alle sehen.</translation>
    </message>
    <message>
        <source>A row and a column each have only two places for a digit, and one place of each lies in the same box. Those two cannot both hold the digit, so at least one of the far ends does.
The cell that shares a row or column with each far end loses the digit.</source>
        <translation>Eine Zeile und eine Spalte haben je nur zwei Plätze für eine Ziffer, und je einer davon liegt im selben Block. Diese zwei können nicht beide die Ziffer haben, also steht sie an mindestens einem der äußeren Enden.
In dem Feld, das mit jedem der äußeren Enden Zeile oder Spalte teilt, entfällt die Ziffer.</translation>
    </message>
    <message>
        <source>Least and greatest</source>
        <translation>Minimum und Maximum</translation>
    </message>
    <message>
        <source>The other cells of a sum can make only so little or so much, which limits the one that is left.</source>
        <translation>Die anderen Felder einer Summe ergeben einen Mindest- und einen Höchstwert, und das begrenzt das übrige Feld.</translation>
    </message>
    <message>
        <source>Take one cell of a sum, and give all the others the lowest digits that they can take. What remains is the most that your cell can be: in three different digits that make 9, two make at least 1+2, so none is above 6.
Give the others their highest digits, and what remains is the least that it can be.</source>
        <translation>Nimm ein Feld einer Summe und gib allen anderen die kleinsten Ziffern, die sie zulassen. Was übrig bleibt, ist der Höchstwert für dein Feld: Von drei verschiedenen Ziffern mit der Summe 9 ergeben zwei mindestens 1+2, also ist keine größer als 6.
Gib den anderen ihre größten Ziffern, und was übrig bleibt, ist sein Mindestwert.</translation>
    </message>
    <message>
        <source>Try it when a sum has too many ways to list, but is low or high for its number of cells. It works for cages, and for the cells that cages leave over in a row or a box.</source>
        <translation>Versuche es, wenn eine Summe zu viele Kombinationen zum Aufschreiben hat, aber für die Zahl ihrer Felder klein oder groß ist. Das geht bei Käfigen und bei den Feldern, die Käfige in einer Zeile oder einem Block übrig lassen.</translation>
    </message>
    <message>
        <source>Innie-outie difference</source>
        <translation>Innie-Outie-Differenz</translation>
    </message>
    <message>
        <source>Cages nearly cover whole rows, columns or boxes, so their sums give the difference between what sticks out and what is left out.</source>
        <translation>Käfige decken ganze Zeilen, Spalten oder Blöcke fast ab, also verraten ihre Summen die Differenz zwischen dem Überstand und der Lücke.</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45 on a 9×9 board. Some cages may cover it but for one cell, and also stick out by one cell. If their sums make 50, the cell that sticks out is 5 more than the cell that is left out.
The first is then at least 6, and the second at most 4. Once you know either, you know the other.</source>
        <translation>Auf einem 9×9-Brett ergibt jede Zeile, jede Spalte und jeder Block 45. Manchmal decken Käfige einen solchen Bereich bis auf ein Feld ab und ragen zugleich mit einem Feld hinaus. Ergeben ihre Summen 50, ist das hinausragende Feld um 5 größer als das ausgesparte.
Das erste ist dann mindestens 6 und das zweite höchstens 4. Kennst du eines, kennst du auch das andere.</translation>
    </message>
    <message>
        <source>Look for an edge that two cages cross, one with a single cell inside and the other with a single cell outside.</source>
        <translation>Suche einen Rand, den zwei Käfige kreuzen, der eine mit einem einzigen Feld innen, der andere mit einem einzigen Feld außen.</translation>
    </message>
    <message>
        <source>Two cages that lie in the same row, column or box cannot use the same digit, which narrows both.</source>
        <translation>Zwei Käfige in derselben Zeile, derselben Spalte oder demselben Block können nicht dieselbe Ziffer nutzen, was beide einengt.</translation>
    </message>
    <message>
        <source>When the empty cells of two cages lie in one row, column or box, the cages must use different digits. A 5 cage of two cells is 1+4 or 2+3. A 6 cage beside it cannot be 2+4, which would spoil both of those, so it is 1+5.
A digit that every pair of ways uses is in one of the two cages, and so nowhere else in that row, column or box.</source>
        <translation>Teilen die leeren Felder zweier Käfige Zeile, Spalte oder Block, müssen die Käfige verschiedene Ziffern nutzen. Ein 5er-Käfig mit zwei Feldern ist 1+4 oder 2+3. Ein 6er-Käfig daneben kann nicht 2+4 sein, denn das machte beides unmöglich, also ist er 1+5.
Eine Ziffer, die in jedem Paar von Kombinationen vorkommt, steht in einem der beiden Käfige und daher nirgends sonst in dieser Zeile, dieser Spalte oder diesem Block.</translation>
    </message>
    <message>
        <source>Look for two small cages in one line or box whose sums are both low or both high. Write out the ways of each, and pair them off.</source>
        <translation>Suche in einer Linie oder einem Block zwei kleine Käfige, deren Summen beide niedrig oder beide hoch sind. Schreibe die Kombinationen beider auf und prüfe, welche zusammenpassen.</translation>
    </message>
    <message>
        <source>Split cage</source>
        <translation>Geteilter Käfig</translation>
    </message>
    <message>
        <source>The edge of some rows, columns or boxes cuts a cage into two parts whose sums can be worked out.</source>
        <translation>Der Rand einiger Zeilen, Spalten oder Blöcke schneidet einen Käfig in zwei Teile, deren Summen sich ausrechnen lassen.</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45 on a 9×9 board. If only one cage crosses its edge, the other cages tell you the sum of the part inside, and the cage’s own sum tells you the rest.
Two small sums have far fewer ways than one large one, and the two parts still cannot share a digit.</source>
        <translation>Auf einem 9×9-Brett ergibt jede Zeile, jede Spalte und jeder Block 45. Kreuzt nur ein Käfig den Rand eines solchen Bereichs, verraten die anderen Käfige die Summe des inneren Teils, und seine eigene Summe verrät den Rest.
Zwei kleine Summen haben viel weniger Kombinationen als eine große, und die beiden Teile dürfen weiterhin keine Ziffer gemeinsam haben.</translation>
    </message>
    <message>
        <source>Look for a cage of four or more cells that is the only one to cross the edge of a box, or of the first few rows or columns.</source>
        <translation>Suche einen Käfig mit vier oder mehr Feldern, der als einziger den Rand eines Blocks oder der ersten paar Zeilen oder Spalten kreuzt.</translation>
    </message>
    <message>
        <source>Every way to fill a clue with some digit takes what another clue, a cell, or a row, column or box needs.</source>
        <translation>Jede Art, eine Bedingung mit einer bestimmten Ziffer zu füllen, nimmt weg, was eine andere Bedingung, ein Feld oder eine Zeile, eine Spalte oder ein Block braucht.</translation>
    </message>
    <message>
        <source>Neighbours on a whisper differ by at least 5, so one is low (1 to 4) and the other high (6 to 9). Once you know which one cell is, you know it for the whole line.
A 4 goes only with a 9, and a 6 only with a 1. So neither can stand between two cells that share a row, column or box.</source>
        <translation>Nachbarn auf einer Flüsterlinie unterscheiden sich um mindestens 5, also ist einer niedrig (1 bis 4) und der andere hoch (6 bis 9). Weißt du das von einem Feld, weißt du es für die ganze Linie.
Eine 4 passt nur zu einer 9 und eine 6 nur zu einer 1. Keine der beiden kann also zwischen zwei Feldern stehen, die in derselben Zeile, derselben Spalte oder demselben Block liegen.</translation>
    </message>
    <message>
        <source>Any three successive cells of an entropic line hold a low, a middle and a high digit. These are its three bands: 1 to 3, 4 to 6, and 7 to 9. Move on by one cell, and the band that drops out must come back in. So cells three apart are in the same band.
A modular line does the same with 1, 4 and 7, with 2, 5 and 8, and with 3, 6 and 9.</source>
        <translation>Je drei aufeinanderfolgende Felder einer Entropielinie enthalten eine niedrige, eine mittlere und eine hohe Ziffer. Das sind ihre drei Zifferngruppen: 1 bis 3, 4 bis 6 und 7 bis 9. Rückst du ein Feld weiter, muss die Gruppe, die herausfällt, wieder hereinkommen. Felder im Abstand von drei Schritten gehören also zur selben Gruppe.
Eine Modulolinie macht dasselbe mit 1, 4 und 7, mit 2, 5 und 8 und mit 3, 6 und 9.</translation>
    </message>
    <message>
        <source>Matching combinations</source>
        <translation>Kombinationen abgleichen</translation>
    </message>
    <message>
        <source>Clues in one row, column or box cannot share a digit, so only a few of their combinations go together.</source>
        <translation>Bedingungen in derselben Zeile, derselben Spalte oder demselben Block können nicht dieselbe Ziffer nutzen, also passen nur wenige ihrer Kombinationen zusammen.</translation>
    </message>
    <message>
        <source>Write down the sets of digits that each clue in a row, column or box could hold there, in any order. Then match them up, so that no digit is used twice and the other cells still have enough.
A digit that is in &lt;g&gt;every&lt;/g&gt; match leaves the other cells. A digit that is in none &lt;r&gt;leaves its clue&lt;/r&gt;.</source>
        <translation>Schreibe für jede Bedingung in einer Zeile, einer Spalte oder einem Block auf, welche Ziffern sie dort zusammen enthalten könnte, egal in welcher Reihenfolge. Gleiche diese Kombinationen dann so ab, dass keine Ziffer doppelt vorkommt und den anderen Feldern genug bleibt.
Eine Ziffer, die in &lt;g&gt;jeder&lt;/g&gt; passenden Zusammenstellung vorkommt, scheidet für die anderen Felder aus. Eine, die in keiner vorkommt, &lt;r&gt;scheidet für ihre Bedingung aus&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for two or three clues in one box or line that have only a handful of combinations each.</source>
        <translation>Suche in einem Block oder einer Linie zwei oder drei Bedingungen, die jeweils nur eine Handvoll Kombinationen haben.</translation>
    </message>
    <message>
        <source>Counting digits</source>
        <translation>Ziffern zählen</translation>
    </message>
    <message>
        <source>The clues in a row, column or box need all its digits of one kind, such as the high or the even ones.</source>
        <translation>Die Bedingungen in einer Zeile, einer Spalte oder einem Block brauchen dort alle Ziffern einer Art, etwa die hohen oder die geraden.</translation>
    </message>
    <message>
        <source>A row, column or box of a 9×9 board has only four even digits, and only four above 5. A white dot always takes an even digit, and two neighbours on a whisper always take a high one.
Count what each clue there needs of one kind, with the cells that can be nothing else. If that is &lt;g&gt;all of them&lt;/g&gt;, the other cells &lt;r&gt;get none&lt;/r&gt;, and no clue gets an extra one.</source>
        <translation>In einem 9×9-Rätsel hat jede Zeile, jede Spalte und jeder Block nur vier gerade Ziffern und nur vier über 5. Ein weißer Punkt braucht immer eine gerade Ziffer, und zwei Nachbarn auf einer Flüsterlinie brauchen immer eine hohe.
Zähle, wie viele Ziffern einer Art jede Bedingung dort braucht, und nimm die Felder hinzu, die nichts anderes zulassen. Sind das schon &lt;g&gt;alle&lt;/g&gt;, bekommen die anderen Felder &lt;r&gt;keine davon&lt;/r&gt;, und keine Bedingung bekommt eine zusätzliche.</translation>
    </message>
    <message>
        <source>Look for a box or a line that is crowded with clues. Count its high, low, odd or even digits, whichever those clues are short of.</source>
        <translation>Suche einen Block oder eine Linie voller Bedingungen. Zähle dort die hohen, niedrigen, ungeraden oder geraden Ziffern, je nachdem, welche knapp werden.</translation>
    </message>
    <message>
        <source>X-Wing with clues</source>
        <translation>X-Wing mit Bedingungen</translation>
    </message>
    <message>
        <source>Two or three clues each need a digit within as many rows, columns or boxes, which lose it elsewhere.</source>
        <translation>Zwei oder drei Bedingungen brauchen dieselbe Ziffer in ebenso vielen Zeilen, Spalten oder Blöcken, deren übrige Felder sie dadurch verlieren.</translation>
    </message>
    <message>
        <source>A quadruple must hold its digits, and a long renban must hold a 5. If two such clues need the same digit and lie in the same two rows, they take &lt;g&gt;both&lt;/g&gt; that those rows have. The other cells of the rows &lt;r&gt;cannot have it&lt;/r&gt;.
The same goes for columns and boxes, and for three clues. A row, column or box that needs the digit can stand in for one of the clues.</source>
        <translation>Ein Quadrupel muss seine Ziffern enthalten und eine lange Renban-Linie eine 5. Brauchen zwei solche Bedingungen dieselbe Ziffer und liegen in denselben zwei Zeilen, nehmen sie &lt;g&gt;beide Exemplare&lt;/g&gt;, die diese Zeilen haben. Die anderen Felder der Zeilen &lt;r&gt;können die Ziffer nicht haben&lt;/r&gt;.
Dasselbe gilt für Spalten und Blöcke und für drei Bedingungen. An die Stelle einer Bedingung kann auch eine Zeile, eine Spalte oder ein Block treten, wo die Ziffer noch fehlt.</translation>
    </message>
    <message>
        <source>Look for clues that need the same digit and stand side by side, or one above the other.</source>
        <translation>Suche Bedingungen, die dieselbe Ziffer brauchen und neben- oder übereinanderliegen.</translation>
    </message>
    <message>
        <source>Totals with clues</source>
        <translation>Summen mit Bedingungen</translation>
    </message>
    <message>
        <source>Adding clues together</source>
        <translation>Bedingungen addieren</translation>
    </message>
    <message>
        <source>Several sums are added into one, which leaves little room between the least and the most that it can be.</source>
        <translation>Mehrere Summen werden zu einer addiert, die zwischen ihrem kleinsten und ihrem größten Wert kaum Spielraum hat.</translation>
    </message>
    <message>
        <source>An arrow with two cells makes at least 3. But three such arrows in one box have six different digits, which make &lt;g&gt;at least 21&lt;/g&gt;, and three circles in one row make &lt;b&gt;at most 24&lt;/b&gt;. Only 3 is to spare, so high digits &lt;r&gt;leave the arrows&lt;/r&gt; and low ones the circles.
Any clues that add can be put together in this way, and so can whole rows, columns and boxes, which make 45 each.</source>
        <translation>Ein Pfeil mit zwei Feldern ergibt mindestens 3. Drei solche Pfeile in einem Block haben aber sechs verschiedene Ziffern, die &lt;g&gt;mindestens 21&lt;/g&gt; ergeben, und drei Kreise in einer Zeile ergeben &lt;b&gt;höchstens 24&lt;/b&gt;. Der Spielraum beträgt nur 3, also &lt;r&gt;scheiden auf den Pfeilen hohe Ziffern aus&lt;/r&gt; und in den Kreisen niedrige.
So lassen sich alle Bedingungen mit Summen zusammenfassen, ebenso ganze Zeilen, Spalten und Blöcke, die je 45 ergeben.</translation>
    </message>
    <message>
        <source>Look for several arrows or other sums that crowd into one box or line, or for rows full of low cages that cross columns full of high ones.</source>
        <translation>Suche mehrere Pfeile oder andere Summen, die sich in einem Block oder einer Linie drängen, oder Zeilen voller Käfige mit kleinen Summen, die Spalten voller Käfige mit großen kreuzen.</translation>
    </message>
    <message>
        <source>Following a colour</source>
        <translation>Einer Farbe folgen</translation>
    </message>
    <message>
        <source>A cell’s digit is followed from box to box, until one has no room for some of what it could be.</source>
        <translation>Die Ziffer eines Feldes wird von Block zu Block verfolgt, bis einer für manche ihrer möglichen Werte keinen Platz hat.</translation>
    </message>
    <message>
        <source>Colour a cell, and ask where its digit can go in another row, column or box. Even if two or three cells are left, the colour &lt;g&gt;points&lt;/g&gt;: it leaves every cell that all of those see, also by a knight’s or a king’s move, or through a palindrome.
That narrows it in the next box. Where the cells that are left cannot be some digit, the coloured cell &lt;r&gt;cannot be it either&lt;/r&gt;.</source>
        <translation>Färbe ein Feld und frage, wo seine Ziffer in einer anderen Zeile, einer anderen Spalte oder einem anderen Block stehen kann. Selbst wenn zwei oder drei Felder bleiben, &lt;g&gt;wirkt die Farbe weiter&lt;/g&gt;: Sie scheidet in jedem Feld aus, das sie alle sehen, auch per Springer- oder Königszug oder über ein Palindrom.
Das engt sie im nächsten Block ein. Lassen die verbleibenden Felder eine Ziffer nicht zu, kann diese &lt;r&gt;auch im gefärbten Feld nicht stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Start from a cell that blocks a lot: one on a palindrome, or at the edge of a box on an anti-knight board. Try a single digit if the colour gets nowhere.</source>
        <translation>Beginne mit einem Feld, das viel sperrt: auf einem Palindrom oder, bei Anti-Springer, am Rand eines Blocks. Führt die Farbe nicht weiter, probiere eine einzelne Ziffer.</translation>
    </message>
    <message>
        <source>Ask where the two ends of %1 in &lt;g&gt;%2&lt;/g&gt; can stand.</source>
        <translation>Überlege, wo %1 &lt;g&gt;{in:%2}&lt;/g&gt; anfangen und enden kann.</translation>
    </message>
    <message>
        <source>Four boxes make a rectangle, and each has &lt;g&gt;three cells&lt;/g&gt; in different rows and columns. Put three digits in the first box, and each box next to it can take them in only two orders.
If the cells slant one way in one box and the other way in the other three, every choice of orders forces a digit twice into the last box. So the same three digits cannot fill all twelve cells, and &lt;v&gt;one of their other notes&lt;/v&gt; must be right.</source>
        <translation>Vier Blöcke bilden ein Rechteck, und jeder hat &lt;g&gt;drei Felder&lt;/g&gt; in verschiedenen Zeilen und Spalten. Setzt du drei Ziffern in den ersten Block, kann jeder Block daneben sie nur in zwei Reihenfolgen aufnehmen.
Sind die Felder in einem Block andersherum geneigt als in den übrigen drei, zwingt jede Wahl der Reihenfolgen eine Ziffer zweimal in den letzten Block. Dieselben drei Ziffern können also nicht alle zwölf Felder füllen, und &lt;v&gt;eine ihrer anderen Notizen&lt;/v&gt; muss stimmen.</translation>
    </message>
    <message>
        <source>Competing cages</source>
        <translation>Konkurrierende Käfige</translation>
    </message>
</context>
<context>
    <name>ChainWords</name>
    <message>
        <source>Continuous loop</source>
        <translation>Continuous Loop</translation>
    </message>
    <message>
        <source>It can be filled in only two ways, so whatever both ways rule out is wrong.</source>
        <translation>Sie lässt sich nur auf zwei Arten füllen. Was beide ausschließen, ist also falsch.</translation>
    </message>
    <message>
        <source>Discontinuous loop</source>
        <translation>Discontinuous Loop</translation>
    </message>
    <message>
        <source>Supposing that %1 is %2 has shown that it is not. The supposition defeats itself, so the cell &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Aus der Annahme, dass in %1 %2 steht, folgt ihr Gegenteil. Sie widerlegt sich selbst, also kann dort &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Supposing that %1 is not %2 has shown that it is. The supposition defeats itself, so the cell &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>Aus der Annahme, dass in %1 {keine:%2} steht, folgt ihr Gegenteil. Sie widerlegt sich selbst, also &lt;g&gt;muss dort %2 stehen&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So it &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>Damit kann dort &lt;r&gt;{keine:%1} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The loop closes: the &lt;g&gt;%1&lt;/g&gt; at %2 and the &lt;b&gt;%3&lt;/b&gt; at %4 cannot both be right.</source>
        <translation>Die Schleife schließt sich: &lt;g&gt;{die:%1}&lt;/g&gt; in %2 und &lt;b&gt;{die:%3}&lt;/b&gt; in %4 können nicht beide stimmen.</translation>
    </message>
    <message>
        <source>If instead the second is right, the first is wrong, and the chain runs backwards with every answer reversed. Either way, each link has one right end.</source>
        <translation>Stimmt stattdessen die zweite Ziffer, ist die erste falsch, und die Kette läuft rückwärts, mit lauter umgekehrten Antworten. So oder so hat jedes Glied ein richtiges Ende.</translation>
    </message>
    <message>
        <source>Either way, %1 goes without the %2, so it &lt;g&gt;holds %3&lt;/g&gt;.</source>
        <translation>So oder so muss %1 auf {die:%2} verzichten und &lt;g&gt;enthält daher %3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So %1 is either &lt;g&gt;%2&lt;/g&gt;, and &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>Also ist {feld:%1} entweder &lt;g&gt;%2&lt;/g&gt; und kann &lt;r&gt;{keine:%3} sein&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>So there is &lt;g&gt;%1&lt;/g&gt; at %2, or else &lt;g&gt;%3&lt;/g&gt; at %4.</source>
        <translation>Also steht &lt;g&gt;%1&lt;/g&gt; in %2 oder aber &lt;g&gt;%3&lt;/g&gt; in %4.</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: either it is %3, or it shares %4 with the %5.</source>
        <translation>{feld:%1} kann &lt;r&gt;{keine:%2} sein&lt;/r&gt;: Entweder ist es %3, oder es liegt mit {der:%5} zusammen {in:%4}.</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: either it is %3, or the %5 blocks it through %4.</source>
        <translation>{feld:%1} kann &lt;r&gt;{keine:%2} sein&lt;/r&gt;: Entweder ist es %3, oder {die:%5} sperrt es über {akk:%4}.</translation>
    </message>
    <message>
        <source>Follow the %1. Suppose that one of their places in &lt;g&gt;%2&lt;/g&gt; is wrong, and see where that forces others.</source>
        <translation>Folge {der:%1}. Nimm an, dass einer der Plätze dafür &lt;g&gt;{in:%2}&lt;/g&gt; falsch ist, und sieh nach, wo {sie:%1} dann stehen muss.</translation>
    </message>
    <message>
        <source>Take a cell in &lt;g&gt;%2&lt;/g&gt; that has two digits left, and suppose that it is not %1. Follow the cells with two digits that this settles.</source>
        <translation>Wähle &lt;g&gt;{in:%2}&lt;/g&gt; ein Feld, das nur noch zwei Ziffern zulässt, und nimm an, dass dort {keine:%1} steht. Folge den Feldern mit zwei Ziffern, die dadurch feststehen.</translation>
    </message>
    <message>
        <source>Take one of the places for %1 in &lt;g&gt;%2&lt;/g&gt;, and suppose that it is wrong. Follow what that forces, wherever there are only two choices.</source>
        <translation>Wähle einen der Plätze für %1 &lt;g&gt;{in:%2}&lt;/g&gt; und nimm an, dass er falsch ist. Verfolge, was das überall dort erzwingt, wo es nur zwei Möglichkeiten gibt.</translation>
    </message>
    <message>
        <source>This chain is a loop, which starts and ends at %1.</source>
        <translation>Diese Kette ist eine Schleife, die in %1 beginnt und endet.</translation>
    </message>
    <message>
        <source>Is %1 %2? A chain starts from one answer and comes back with the other, which settles it.</source>
        <translation>Steht in %1 %2? Eine Kette geht von der einen Antwort aus und kommt mit der anderen zurück, was die Frage entscheidet.</translation>
    </message>
    <message>
        <source>If there is %1 at %2, we are done.</source>
        <translation>Steht %1 in %2, sind wir fertig.</translation>
    </message>
    <message>
        <source>We will see that at least one of these is right: the &lt;b&gt;%1&lt;/b&gt; at %2, or the &lt;g&gt;%3&lt;/g&gt; at %4.</source>
        <translation>Wir werden sehen, dass mindestens eines von beiden stimmt: &lt;b&gt;{die:%1}&lt;/b&gt; in %2 oder &lt;g&gt;{die:%3}&lt;/g&gt; in %4.</translation>
    </message>
    <message>
        <source>Either there is &lt;g&gt;%1&lt;/g&gt; at %2, or there is not, and then the chain puts &lt;g&gt;%3&lt;/g&gt; at %4.</source>
        <translation>Entweder steht &lt;g&gt;%1&lt;/g&gt; in %2 oder nicht, und dann erzwingt die Kette &lt;g&gt;%3&lt;/g&gt; in %4.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einem der Felder in %1</translation>
    </message>
</context>
<context>
    <name>CheckWords</name>
    <message numerus="yes">
        <source>%n more link(s) fail.</source>
        <translation>
            <numerusform>%n weitere Verbindung stimmt nicht.</numerusform>
            <numerusform>%n weitere Verbindungen stimmen nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>A link fails</source>
        <translation>Eine Verbindung stimmt nicht</translation>
    </message>
    <message>
        <source>Nothing follows yet</source>
        <translation>Noch folgt nichts</translation>
    </message>
    <message>
        <source>Your chain holds</source>
        <translation>Deine Kette stimmt</translation>
    </message>
    <message>
        <source>&lt;g&gt;Your cells&lt;/g&gt; make a known pattern: %1.</source>
        <translation>&lt;g&gt;Deine Felder&lt;/g&gt; bilden ein bekanntes Muster: %1.</translation>
    </message>
    <message>
        <source>Every way to fill &lt;g&gt;your cells&lt;/g&gt; has the same result.</source>
        <translation>Wie man &lt;g&gt;deine Felder&lt;/g&gt; auch füllt, das Ergebnis ist dasselbe.</translation>
    </message>
    <message>
        <source>Your pattern holds</source>
        <translation>Dein Muster stimmt</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <extracomment>A candidate: %1 is a digit, and %2 a cell.</extracomment>
        <translation>{die:%1} in %2</translation>
    </message>
    <message>
        <source>The strong link between &lt;r&gt;%1&lt;/r&gt; and &lt;r&gt;%2&lt;/r&gt; does not hold.</source>
        <translation>&lt;r&gt;%1&lt;/r&gt; und &lt;r&gt;%2&lt;/r&gt; sind nicht stark verbunden.</translation>
    </message>
    <message>
        <source>The weak link between &lt;r&gt;%1&lt;/r&gt; and &lt;r&gt;%2&lt;/r&gt; does not hold.</source>
        <translation>&lt;r&gt;%1&lt;/r&gt; und &lt;r&gt;%2&lt;/r&gt; sind nicht schwach verbunden.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; is no longer a candidate.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; ist kein Kandidat mehr.</translation>
    </message>
    <message>
        <source>The cell could also hold &lt;a&gt;%1&lt;/a&gt;, and then both would be false.</source>
        <translation>Im Feld könnte auch &lt;a&gt;%1&lt;/a&gt; stehen, und dann wären beide falsch.</translation>
    </message>
    <message>
        <source>In %1 the %2 also fits in &lt;a&gt;%3&lt;/a&gt;, so both could be false.</source>
        <translation>{in:%1} passt {die:%2} auch in &lt;a&gt;%3&lt;/a&gt;, also könnten beide falsch sein.</translation>
    </message>
    <message>
        <source>No cell, house or clue needs one of the two to be true.</source>
        <translation>Kein Feld, kein Bereich und keine Bedingung verlangt, dass einer der beiden Kandidaten stimmt.</translation>
    </message>
    <message>
        <source>The two cells do not see each other, so no rule stops both from being true.</source>
        <translation>Die beiden Felder sehen einander nicht, also verbietet keine Regel, dass beide Kandidaten stimmen.</translation>
    </message>
    <message>
        <source>They are different digits in different cells, so no rule stops both from being true.</source>
        <translation>Es sind verschiedene Ziffern in verschiedenen Feldern, also verbietet keine Regel, dass beide stimmen.</translation>
    </message>
    <message>
        <source>Your link is right.</source>
        <translation>Deine Verbindung stimmt.</translation>
    </message>
    <message>
        <source>All your links are right.</source>
        <translation>Alle deine Verbindungen stimmen.</translation>
    </message>
    <message>
        <source>The strong links on %1 in %2 hold only as a group: one of those places has it.</source>
        <translation>Die starken Verbindungen für {die:%1} {in:%2} gelten nur als Gruppe: An einem dieser Plätze steht die Ziffer.</translation>
    </message>
    <message>
        <source>The strong links in %1 hold only as a group: the cell has one of those digits.</source>
        <translation>Die starken Verbindungen in %1 gelten nur als Gruppe: Im Feld steht eine dieser Ziffern.</translation>
    </message>
    <message>
        <source>At least one end is true: &lt;g&gt;%1&lt;/g&gt;, or &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Mindestens ein Ende stimmt: &lt;g&gt;%1&lt;/g&gt; oder &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>They close into a loop.</source>
        <translation>Sie schließen sich zu einer Schleife.</translation>
    </message>
    <message>
        <source>But no candidate clashes with both ends. Try making the chain longer.</source>
        <translation>Aber kein Kandidat widerspricht beiden Enden. Versuche, die Kette zu verlängern.</translation>
    </message>
    <message>
        <source>But two weak links meet at &lt;a&gt;%1&lt;/a&gt;. Its being false forces nothing, so the chain needs a strong link there.</source>
        <translation>Aber &lt;a&gt;%1&lt;/a&gt; liegt zwischen zwei schwachen Verbindungen. Ist dieser Kandidat falsch, folgt daraus nichts, also braucht die Kette dort eine starke Verbindung.</translation>
    </message>
    <message numerus="yes">
        <source>But they lie in %n separate piece(s). Join them with weak links.</source>
        <translation>
            <numerusform>Aber sie bilden %n getrenntes Stück. Verknüpfe es mit schwachen Verbindungen.</numerusform>
            <numerusform>Aber sie bilden %n getrennte Stücke. Verknüpfe sie mit schwachen Verbindungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>But they rule nothing out. A chain starts and ends with a strong link, and rules out what clashes with both its ends.</source>
        <translation>Aber sie schließen nichts aus. Eine Kette beginnt und endet mit einer starken Verbindung und schließt aus, was ihren beiden Enden widerspricht.</translation>
    </message>
    <message>
        <source>Your cells are all filled. Pick empty ones.</source>
        <translation>Deine Felder sind alle ausgefüllt. Wähle leere.</translation>
    </message>
    <message>
        <source>Nothing is ruled out by &lt;g&gt;your cells&lt;/g&gt; alone.</source>
        <translation>&lt;g&gt;Deine Felder&lt;/g&gt; allein schließen nichts aus.</translation>
    </message>
    <message>
        <source>They do hold just %1 between them, but no cell that sees them all has any of those left.</source>
        <translation>Sie enthalten zusammen zwar nur %1, aber in keinem Feld, das sie alle sieht, ist davon noch etwas möglich.</translation>
    </message>
    <message numerus="yes">
        <source>They can hold %1, which is too many digits to lock in %n cell(s).</source>
        <translation>
            <numerusform>Sie können %1 enthalten. Das sind zu viele Ziffern, um sie an %n Feld zu binden.</numerusform>
            <numerusform>Sie können %1 enthalten. Das sind zu viele Ziffern, um sie an %n Felder zu binden.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1 the %2 is not confined to them: it also fits in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>{in:%1} ist {die:%2} nicht auf diese Felder beschränkt, sondern passt auch in &lt;a&gt;%3&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1 must be %2&lt;/g&gt;.</source>
        <translation>&lt;g&gt;In %1 muss {die:%2} stehen&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>You can rule out &lt;r&gt;%1&lt;/r&gt; in %2.</source>
        <translation>Du kannst &lt;r&gt;%1&lt;/r&gt; in %2 ausschließen.</translation>
    </message>
    <message>
        <source>There were too many cases to try them all, so more may follow.</source>
        <translation>Es waren zu viele Fälle, um alle durchzuprobieren, also folgt vielleicht noch mehr.</translation>
    </message>
</context>
<context>
    <name>ClashTeller</name>
    <message>
        <source>These houses cannot be filled, whatever the givens and clues.</source>
        <translation>Diese Bereiche lassen sich nicht füllen, egal mit welchen Vorgaben und Bedingungen.</translation>
    </message>
    <message>
        <source>These houses cannot be filled with the digits that their cells allow.</source>
        <translation>Diese Bereiche lassen sich mit den Ziffern, die ihre Felder zulassen, nicht füllen.</translation>
    </message>
    <message>
        <source>%1 cannot be kept on this board.</source>
        <translation>%1 ist auf diesem Spielfeld nicht möglich.</translation>
    </message>
    <message>
        <source>These cannot all hold: %1.</source>
        <translation>Das kann nicht alles zugleich gelten: %1.</translation>
    </message>
    <message>
        <source>No fewer of the givens and clues clash.</source>
        <translation>Mit weniger Vorgaben und Bedingungen entsteht kein Widerspruch.</translation>
    </message>
    <message>
        <source>Each has a part in it, though there may be a smaller clash.</source>
        <translation>Jede trägt dazu bei, aber es könnte einen kleineren Widerspruch geben.</translation>
    </message>
    <message>
        <source>Some of them may have no part in it.</source>
        <translation>Manche davon tragen vielleicht nicht dazu bei.</translation>
    </message>
    <message>
        <source>No short argument shows why, but a search of every way to fill the grid finds none that works.</source>
        <translation>Eine kurze Begründung gibt es nicht, aber von allen Arten, das Gitter zu füllen, geht keine auf.</translation>
    </message>
    <message>
        <source>%1 has more than one %2.</source>
        <translation>%1 enthält {die:%2} mehr als einmal.</translation>
    </message>
    <message>
        <source>Only %1 can go in %2, and each of them fails.</source>
        <translation>In %2 kann nur %1 stehen, und jede dieser Ziffern scheitert.</translation>
    </message>
    <message>
        <source>Suppose that it is %1, and follow what that forces.</source>
        <translation>Nimm an, dort steht %1, und verfolge, was das erzwingt.</translation>
    </message>
    <message>
        <source>The others end in a contradiction too.</source>
        <translation>Auch die anderen enden in einem Widerspruch.</translation>
    </message>
    <message numerus="yes">
        <source>%n more such steps follow.</source>
        <translation>
            <numerusform>Es folgt noch %n solcher Schritt.</numerusform>
            <numerusform>Es folgen noch %n solche Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>that sum</source>
        <extracomment>A sum that the sentence before has stated.</extracomment>
        <translation>diese Summe</translation>
    </message>
    <message>
        <source>Only %1 is left for %2.</source>
        <translation>Für {feld:%2} bleibt nur %1.</translation>
    </message>
    <message>
        <source>%1 needs %2, and has room for it only in %3.</source>
        <extracomment>%1 is a house or a clue, %2 a digit, and %3 one cell or several.</extracomment>
        <translation>%1 braucht %2 und hat dafür nur in %3 Platz.</translation>
    </message>
    <message>
        <source>%1 rules out %2 in %3.</source>
        <translation>%1 schließt %2 in %3 aus.</translation>
    </message>
    <message>
        <source>%1 leaves only %2 for %3.</source>
        <translation>%1 lässt für {feld:%3} nur %2 übrig.</translation>
    </message>
    <message>
        <source>Taking the clues’ sums from the totals of the houses gives %1 = %2.</source>
        <extracomment>%1 and %2 are sums such as r1c2 + r1c3, where r stands for row and c for column.</extracomment>
        <translation>Zieht man die Summen der Bedingungen von denen der Bereiche ab, ergibt sich %1 = %2.</translation>
    </message>
    <message>
        <source>That leaves no digit for %1.</source>
        <translation>Damit bleibt keine Ziffer für {feld:%1}.</translation>
    </message>
    <message>
        <source>That leaves no place for %1 in %2.</source>
        <translation>Damit bleibt {in:%2} kein Platz für %1.</translation>
    </message>
    <message>
        <source>The clues fill whole houses, but their sums miss the total of those by %1.</source>
        <translation>Die Bedingungen füllen ganze Bereiche, aber ihre Summen verfehlen deren Gesamtsumme um %1.</translation>
    </message>
    <message>
        <source>No digits that are left can make that true.</source>
        <translation>Mit den übrigen Ziffern geht das nicht auf.</translation>
    </message>
    <message>
        <source>No digits that are left can complete %1.</source>
        <translation>Mit den übrigen Ziffern lässt sich %1 nicht vervollständigen.</translation>
    </message>
    <message>
        <source>In %1, that leaves only %3 for %2, which is one digit too few.</source>
        <extracomment>%1 is a house, %2 some of its cells, and %3 their digits.</extracomment>
        <translation>{in:%1} bleibt damit für %2 nur %3, und das ist eine Ziffer zu wenig.</translation>
    </message>
</context>
<context>
    <name>ClueCombinationsWords</name>
    <message>
        <source>List the combinations of the clues in &lt;g&gt;%1&lt;/g&gt;, and see which of them fit there together.</source>
        <translation>Schreibe die Kombinationen der Bedingungen &lt;g&gt;{in:%1}&lt;/g&gt; auf und sieh nach, welche dort zusammenpassen.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>Combinations of digits, as in &quot;(1 4) with (2 3)&quot;.</extracomment>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>Try each of those against the rest of &lt;a&gt;%1&lt;/a&gt;.</source>
        <translation>Prüfe jede davon an den übrigen Feldern &lt;a&gt;{in:%1}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>They all lie in &lt;a&gt;%1&lt;/a&gt;, so match them up with no digit used twice.</source>
        <translation>Sie liegen alle &lt;a&gt;{in:%1}&lt;/a&gt;. Stelle sie also so zusammen, dass keine Ziffer doppelt vorkommt.</translation>
    </message>
    <message>
        <source>That leaves &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Übrig bleibt &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It also leaves &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Außerdem bleibt &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Taking %2 would leave &lt;r&gt;no place&lt;/r&gt; for %1 there.</source>
        <translation>Mit %2 bliebe dort &lt;r&gt;kein Platz&lt;/r&gt; für %1.</translation>
    </message>
    <message>
        <source>Taking %2 would leave &lt;r&gt;no digit&lt;/r&gt; for %1.</source>
        <translation>Mit %2 bliebe &lt;r&gt;keine Ziffer&lt;/r&gt; für {feld:%1}.</translation>
    </message>
    <message>
        <source>Taking %3 would leave only %1 for %2, which is &lt;r&gt;too few&lt;/r&gt;.</source>
        <translation>Mit %3 bliebe für {feld:%2} nur %1, und das ist &lt;r&gt;zu wenig&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Each green cell keeps only the digits that it can have in one of those, with the clues obeyed.</source>
        <translation>Jedes grüne Feld behält nur die Ziffern, die es in einem dieser Fälle haben kann, ohne eine Bedingung zu verletzen.</translation>
    </message>
    <message>
        <source>Whichever it is, the green cells &lt;g&gt;use up %1&lt;/g&gt;.</source>
        <translation>In jedem Fall &lt;g&gt;verbrauchen&lt;/g&gt; die grünen Felder {die:%1}.</translation>
    </message>
</context>
<context>
    <name>ClueCountWords</name>
    <message>
        <source>Count how many of %1 the clues in &lt;g&gt;%2&lt;/g&gt; need between them.</source>
        <translation>Nimm %1 und zähle, wie viele davon die Bedingungen &lt;g&gt;{in:%2}&lt;/g&gt; zusammen brauchen.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; holds each of &lt;g&gt;%2&lt;/g&gt; once, which makes %3. Count who needs them.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; enthält &lt;g&gt;%2&lt;/g&gt; je einmal, das sind %3. Zähle, wer sie braucht.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can be nothing else, which takes &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>In %1 kann nichts anderes stehen, und das verbraucht &lt;b&gt;%2&lt;/b&gt;.</numerusform>
            <numerusform>In %1 kann nichts anderes stehen, und das verbraucht &lt;b&gt;%2&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>one</source>
        <translation>eine</translation>
    </message>
    <message>
        <source>the odd digits %1</source>
        <translation>die ungeraden Ziffern %1</translation>
    </message>
    <message>
        <source>the even digits %1</source>
        <translation>die geraden Ziffern %1</translation>
    </message>
    <message>
        <source>the digits %1</source>
        <translation>die Ziffern %1</translation>
    </message>
    <message>
        <source>That takes &lt;b&gt;at least %1&lt;/b&gt; of %2.</source>
        <translation>Das verbraucht &lt;b&gt;mindestens %1&lt;/b&gt; der Ziffern %2.</translation>
    </message>
    <message>
        <source>However they are filled from the candidates shown, %1 take &lt;b&gt;at least %2&lt;/b&gt; of %3.</source>
        <translation>Wie du auch aus den gezeigten Kandidaten wählst, in %1 brauchst du &lt;b&gt;mindestens %2&lt;/b&gt; der Ziffern %3.</translation>
    </message>
    <message>
        <source>That makes %1 of %2, so &lt;g&gt;only one is to spare&lt;/g&gt;.</source>
        <translation>Das macht %1, also sind %2 &lt;g&gt;bis auf eine vergeben&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That makes %1, so %2 &lt;g&gt;are all taken&lt;/g&gt;.</source>
        <translation>Das macht %1, also sind %2 &lt;g&gt;alle vergeben&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>No clue can be filled in a way that takes two more of them.</source>
        <translation>Keine Bedingung darf so gefüllt werden, dass sie zwei weitere davon verbraucht.</translation>
    </message>
    <message>
        <source>No clue can be filled in a way that takes more of them.</source>
        <translation>Keine Bedingung darf so gefüllt werden, dass sie mehr davon verbraucht.</translation>
    </message>
</context>
<context>
    <name>ClueDigitWords</name>
    <message>
        <source>Look for a digit that %1 must hold in &lt;g&gt;%2&lt;/g&gt;, however it is filled.</source>
        <translation>Suche eine Ziffer, die %1 &lt;g&gt;{in:%2}&lt;/g&gt; auf jeden Fall enthalten muss.</translation>
    </message>
    <message>
        <source>Suppose there were &lt;b&gt;no %1&lt;/b&gt; at %2.</source>
        <translation>Angenommen, in %2 stünde &lt;b&gt;{keine:%1}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>one of these cells: %1</source>
        <translation>einem dieser Felder: %1</translation>
    </message>
    <message>
        <source>In some order, %1 can only hold &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>In %1 ist nur &lt;g&gt;%2&lt;/g&gt; möglich, in irgendeiner Reihenfolge.</translation>
    </message>
    <message>
        <source>One digit that &lt;g&gt;%1&lt;/g&gt; needs has room only on %2. See what each of its places would do there.</source>
        <translation>Eine Ziffer, die &lt;g&gt;{in:%1}&lt;/g&gt; fehlt, hat nur in Feldern Platz, die %2 betrifft. Sieh nach, was jeder ihrer Plätze dort bewirken würde.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has room for %2 only at %3, which belong to &lt;g&gt;%4&lt;/g&gt;.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; hat für %2 nur in %3 Platz, und diese Felder betrifft &lt;g&gt;%4&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With the %1 at %2, %3.</source>
        <translation>Mit {der:%1} in %2 bleibt %3.</translation>
    </message>
    <message>
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>So oder so kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>So there must be &lt;g&gt;%1 at %2&lt;/g&gt;.</source>
        <extracomment>%1 is a digit, such as &quot;a 4&quot;, and %2 the cells that may hold it.</extracomment>
        <translation>Also steht sicher &lt;g&gt;%1 in %2&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>Of its cells, only %1 can still hold that digit.</source>
        <translation>
            <numerusform>Von den zugehörigen Feldern kann nur noch {feld:%1} diese Ziffer aufnehmen.</numerusform>
            <numerusform>Von den zugehörigen Feldern können nur noch {feld:%1} diese Ziffer aufnehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has room for %2 only at %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; hat für %2 nur in %3 Platz.</translation>
    </message>
    <message>
        <source>In every case, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>In jedem Fall kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>With the %1 at %2, no digits left in the other cells would obey the clue.</source>
        <translation>Mit {der:%1} in %2 ließe sich die Bedingung mit den restlichen Ziffern der anderen Felder nicht erfüllen.</translation>
    </message>
    <message>
        <source>Of the digits that it had, only the %1 is left.</source>
        <translation>Von den Ziffern, die dort möglich waren, bleibt nur {die:%1}.</translation>
    </message>
    <message>
        <source>In some order, the cells of %1 can only hold &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>In den Feldern, die %1 betrifft, ist nur &lt;g&gt;%2&lt;/g&gt; möglich, in irgendeiner Reihenfolge.</translation>
    </message>
    <message>
        <source>Each of those has %1.</source>
        <translation>Jede dieser Kombinationen enthält %1.</translation>
    </message>
    <message>
        <source>The clue covers %1 cells, and already holds &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Die Bedingung umfasst %1 Felder und enthält schon &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>für {feld:%1} nur %2</translation>
    </message>
    <message>
        <source>With the %1 at %2, that cell has no room for another digit.</source>
        <translation>Mit {der:%1} in %2 hat dieses Feld keinen Platz für eine andere Ziffer.</translation>
    </message>
</context>
<context>
    <name>ClueFishWords</name>
    <message>
        <source>Ask which clues need the %1 of &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Überlege, welche Bedingungen {die:%1} &lt;g&gt;{in:%2}&lt;/g&gt; brauchen.</translation>
    </message>
    <message>
        <source>That makes %1 %2, and all their places lie in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Das macht %1mal {die:%2}, und alle Plätze dafür liegen &lt;a&gt;{in:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Those have only %1 %2 between them, so &lt;g&gt;none is left&lt;/g&gt; for their other cells.</source>
        <translation>Dort gibt es {die:%2} zusammen nur %1mal, also &lt;g&gt;bleibt nichts davon&lt;/g&gt; für die anderen Felder.</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; needs %2 too, and has room for it only at &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Auch &lt;b&gt;%1&lt;/b&gt; braucht %2 und hat dafür nur in &lt;g&gt;%3&lt;/g&gt; Platz.</translation>
    </message>
    <message>
        <source>With the candidates shown, %1 cannot do without %2. Its only places there are &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Mit den gezeigten Kandidaten kommt %1 nicht ohne %2 aus. Platz dafür ist dort nur in &lt;g&gt;%3&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>ClueInniesWords</name>
    <message>
        <source>Add up &lt;g&gt;%1&lt;/g&gt;, and use what the clues there say of their own sums.</source>
        <translation>Addiere die Ziffern &lt;g&gt;{in:%1}&lt;/g&gt; und nutze, was die Bedingungen dort über ihre eigenen Summen sagen.</translation>
    </message>
    <message>
        <source>as much as %1</source>
        <translation>so viel wie %1</translation>
    </message>
    <message>
        <source>Because of %1, the digits at &lt;a&gt;%2&lt;/a&gt; make %3.</source>
        <translation>Bedingt durch {akk:%1} ergeben die Ziffern in &lt;a&gt;%2&lt;/a&gt; zusammen %3.</translation>
    </message>
    <message>
        <source>Because of %1, the digits at &lt;a&gt;%2&lt;/a&gt; make %3, less those at &lt;b&gt;%4&lt;/b&gt;.</source>
        <translation>Bedingt durch {akk:%1} ergeben die Ziffern in &lt;a&gt;%2&lt;/a&gt; zusammen %3, abzüglich derer in &lt;b&gt;%4&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>That leaves %1 for &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Damit bleibt die Summe %1 für &lt;a&gt;{feld:%2}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Then the digits at &lt;a&gt;%2&lt;/a&gt;, less those at &lt;a&gt;%3&lt;/a&gt;, make %1.</source>
        <translation>Dann ergeben die Ziffern in &lt;a&gt;%2&lt;/a&gt; abzüglich derer in &lt;a&gt;%3&lt;/a&gt; genau %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 counts %n time(s) in that.</source>
        <translation>
            <numerusform>{feld:%1} zählt dabei %n-mal.</numerusform>
            <numerusform>{feld:%1} zählt dabei %n-mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without %1, the others come to &lt;g&gt;at least %2 = %3&lt;/g&gt;. So it &lt;r&gt;cannot be %4&lt;/r&gt;, which would make the total too high.</source>
        <translation>Ohne {feld:%1} ergeben die anderen &lt;g&gt;mindestens %2 = %3&lt;/g&gt;. Dort kann also &lt;r&gt;{keine:%4} stehen&lt;/r&gt;, sonst wäre die Summe zu groß.</translation>
    </message>
    <message>
        <source>Without %1, the others come to &lt;g&gt;at most %2 = %3&lt;/g&gt;. So it &lt;r&gt;cannot be %4&lt;/r&gt;, which would leave the total too low.</source>
        <translation>Ohne {feld:%1} ergeben die anderen &lt;g&gt;höchstens %2 = %3&lt;/g&gt;. Dort kann also &lt;r&gt;{keine:%4} stehen&lt;/r&gt;, sonst wäre die Summe zu klein.</translation>
    </message>
    <message>
        <source>So leave &lt;a&gt;%1&lt;/a&gt; out of the total, and count what they equal in their place.</source>
        <translation>Lass also &lt;a&gt;{feld:%1}&lt;/a&gt; aus der Gesamtsumme weg und zähle stattdessen, was dem entspricht.</translation>
    </message>
    <message>
        <source>The total already includes &lt;b&gt;%1&lt;/b&gt;, which it now counts %2.</source>
        <translation>Die Gesamtsumme enthält &lt;b&gt;{feld:%1}&lt;/b&gt; schon, jetzt also %2.</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>doppelt</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1mal</translation>
    </message>
    <message>
        <source>The clue with a known sum accounts for %1.</source>
        <translation>Auf die Bedingung mit bekannter Summe entfällt der Betrag %1.</translation>
    </message>
    <message>
        <source>The clues account for %1 = %2.</source>
        <translation>Auf die Bedingungen entfällt der Betrag %1 = %2.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;digits that are filled in&lt;/b&gt; count for %1.</source>
        <translation>Die &lt;b&gt;schon eingetragenen Ziffern&lt;/b&gt; machen %1 aus.</translation>
    </message>
    <message>
        <source>Any other way repeats a digit in cells that must differ, as %1 does at %2.</source>
        <translation>Jede andere Möglichkeit wiederholt eine Ziffer in Feldern, die verschieden sein müssen, etwa %1 in %2.</translation>
    </message>
    <message>
        <source>Taken in reading order, these cells can make %2 only as &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>In Leserichtung können diese Felder %2 nur als &lt;g&gt;%1&lt;/g&gt; ergeben.</translation>
    </message>
    <message>
        <source>Taken in reading order, with those that are taken off last, these cells can make %2 only as &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>In Leserichtung, die abgezogenen zuletzt, können diese Felder %2 nur als &lt;g&gt;%1&lt;/g&gt; ergeben.</translation>
    </message>
    <message>
        <source>With %2 at %1, and no repeat in cells that must differ, the cells come to &lt;g&gt;at least %3 = %4&lt;/g&gt;. That is more than %5, so it &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Mit {einer:%2} in %1 und ohne Wiederholung in Feldern, die verschieden sein müssen, ergeben die Felder &lt;g&gt;mindestens %3 = %4&lt;/g&gt;. Das ist mehr als %5, also kann dort &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>With %2 at %1, and no repeat in cells that must differ, the cells come to &lt;g&gt;at most %3 = %4&lt;/g&gt;. That is less than %5, so it &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Mit {einer:%2} in %1 und ohne Wiederholung in Feldern, die verschieden sein müssen, ergeben die Felder &lt;g&gt;höchstens %3 = %4&lt;/g&gt;. Das ist weniger als %5, also kann dort &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>ClueSubsetWords</name>
    <message>
        <source>Look for cells that can only be %1, starting in &lt;g&gt;%2&lt;/g&gt;, and that a clue keeps apart.</source>
        <translation>Beginne &lt;g&gt;{in:%2}&lt;/g&gt; und suche Felder, die nur %1 zulassen und wegen einer Bedingung verschieden sein müssen.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; can only be %2.</source>
        <translation>In &lt;g&gt;%1&lt;/g&gt; kann nur %2 stehen.</translation>
    </message>
    <message>
        <source>They must all differ, because of %1. That makes %2 cells for %2 digits, so they &lt;g&gt;use up every one&lt;/g&gt;.</source>
        <translation>Bedingt durch {akk:%1} müssen sie alle verschieden sein. Das sind %2 Felder für %2 Ziffern, also &lt;g&gt;brauchen sie jede davon auf&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Their %1 can only be at %2.</source>
        <translation>{die:%1} kann dabei nur in %2 stehen.</translation>
    </message>
    <message>
        <source>They must differ, because of %1. That makes %2 cells for %2 digits, so they &lt;g&gt;use up both&lt;/g&gt;.</source>
        <translation>Bedingt durch {akk:%1} müssen sie verschieden sein. Das sind %2 Felder für %2 Ziffern, also &lt;g&gt;brauchen sie beide auf&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>One of them is %1.</source>
        <translation>In einem davon steht %1.</translation>
    </message>
</context>
<context>
    <name>ClueTotalsWords</name>
    <message>
        <source>Add up several clues at once near &lt;g&gt;%1&lt;/g&gt;, and ask how low and how high their total can be.</source>
        <translation>Addiere mehrere Bedingungen nahe bei &lt;g&gt;{dat:%1}&lt;/g&gt; auf einmal und überlege, wie klein und wie groß ihre Gesamtsumme sein kann.</translation>
    </message>
    <message>
        <source>In that total, trade the cells of some clues for what they make.</source>
        <translation>Ersetze in dieser Summe die Felder einiger Bedingungen durch das, was sie ergeben.</translation>
    </message>
    <message>
        <source>Take away these sums.</source>
        <translation>Zieh diese Summen ab.</translation>
    </message>
    <message>
        <source>Add up these sums.</source>
        <translation>Addiere diese Summen.</translation>
    </message>
    <message>
        <source>Because of %1, the sum of &lt;a&gt;%2&lt;/a&gt; is %3.</source>
        <translation>Bedingt durch {akk:%1} ist die Summe in &lt;a&gt;%2&lt;/a&gt; gleich %3.</translation>
    </message>
    <message>
        <source>Because of %1, the sum of &lt;a&gt;%2&lt;/a&gt; is that of &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation>Bedingt durch {akk:%1} ist die Summe von &lt;a&gt;%2&lt;/a&gt; gleich der von &lt;b&gt;%3&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Put it all together, and leave out any cell that cancels.</source>
        <translation>Fasse alles zusammen und lass jedes Feld weg, das sich aufhebt.</translation>
    </message>
    <message>
        <source>Put it all together, leave out any cell that cancels, and take off the digits that are filled in.</source>
        <translation>Fasse alles zusammen, lass jedes Feld weg, das sich aufhebt, und zieh die schon eingetragenen Ziffern ab.</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make as much as the &lt;b&gt;blue cells&lt;/b&gt;.</source>
        <translation>Dann ergeben die &lt;g&gt;grünen Felder&lt;/g&gt; genauso viel wie die &lt;b&gt;blauen Felder&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Count %1 %2 times in that.</source>
        <translation>Zähle {feld:%1} dabei %2mal.</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make %1.</source>
        <translation>Dann ergeben die &lt;g&gt;grünen Felder&lt;/g&gt; %1.</translation>
    </message>
    <message>
        <source>Then the &lt;b&gt;blue cells&lt;/b&gt; make %1.</source>
        <translation>Dann ergeben die &lt;b&gt;blauen Felder&lt;/b&gt; %1.</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make %1 more than the &lt;b&gt;blue cells&lt;/b&gt;.</source>
        <translation>Dann ergeben die &lt;g&gt;grünen Felder&lt;/g&gt; %1 mehr als die &lt;b&gt;blauen Felder&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make %1 less than the &lt;b&gt;blue cells&lt;/b&gt;.</source>
        <translation>Dann ergeben die &lt;g&gt;grünen Felder&lt;/g&gt; %1 weniger als die &lt;b&gt;blauen Felder&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Counting %1 once more adds at least %2.</source>
        <translation>Zählst du {feld:%1} noch einmal, kommt mindestens %2 hinzu.</translation>
    </message>
    <message>
        <source>Counting %1 once more adds at most %2.</source>
        <translation>Zählst du {feld:%1} noch einmal, kommt höchstens %2 hinzu.</translation>
    </message>
    <message>
        <source>%2 allows no repeat at %1, so those make at least %3.</source>
        <extracomment>%2 is a row, a column, a box or a clue.</extracomment>
        <translation>%2 erlaubt in %1 keine Wiederholung, also ergeben diese Felder mindestens %3.</translation>
    </message>
    <message>
        <source>%2 allows no repeat at %1, so those make at most %3.</source>
        <translation>%2 erlaubt in %1 keine Wiederholung, also ergeben diese Felder höchstens %3.</translation>
    </message>
    <message>
        <source>%1 can add no less than %2.</source>
        <translation>In %1 kommt mindestens %2 hinzu.</translation>
    </message>
    <message>
        <source>%1 can add no more than %2.</source>
        <translation>In %1 kommt höchstens %2 hinzu.</translation>
    </message>
    <message>
        <source>So the green cells make &lt;g&gt;at least %1&lt;/g&gt;.</source>
        <translation>Also ergeben die grünen Felder &lt;g&gt;mindestens %1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So the blue cells make &lt;b&gt;at most %1&lt;/b&gt;.</source>
        <translation>Also ergeben die blauen Felder &lt;b&gt;höchstens %1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>That only just works, so every one of those limits is met exactly.</source>
        <translation>Das geht gerade noch auf, also wird jede dieser Grenzen genau erreicht.</translation>
    </message>
    <message>
        <source>To stay that close, %1 &lt;g&gt;must use %2&lt;/g&gt;, which leaves none for a cell that sees them all.</source>
        <translation>Um so nah daran zu bleiben, &lt;g&gt;brauchst du {die:%2}&lt;/g&gt; in %1. Für ein Feld, das sie alle sieht, bleibt davon nichts.</translation>
    </message>
    <message>
        <source>For example, with %1 at %2, the best that its group can do is %3 in place of %4, which is %5 off.</source>
        <translation>Steht etwa %1 in {dat:%2}, schafft die Gruppe bestenfalls %3 statt %4, also %5 daneben.</translation>
    </message>
    <message>
        <source>So the blue cells must make %1, against their most of %2.</source>
        <translation>Die blauen Felder müssen also %1 ergeben, und höchstens %2 können es sein.</translation>
    </message>
    <message>
        <source>So the green cells can make no more than %1, against their least of %2.</source>
        <translation>Die grünen Felder können also höchstens %1 ergeben, und mindestens %2 müssen es sein.</translation>
    </message>
    <message>
        <source>Without %1, the best that they can do is %2 in place of %3, which is %4 off.</source>
        <translation>Fehlt %1, schaffen sie bestenfalls %2 statt %3, also %4 daneben.</translation>
    </message>
    <message>
        <source>That leaves &lt;g&gt;only %1 to spare&lt;/g&gt;: all together, the cells may miss the limits just found by no more than that.</source>
        <translation>Es bleibt &lt;g&gt;nur %1 Spielraum&lt;/g&gt;: Alle zusammen dürfen die Felder die eben gefundenen Grenzen höchstens um so viel verfehlen.</translation>
    </message>
</context>
<context>
    <name>ClueWords</name>
    <message>
        <source>%1, shared with %2</source>
        <extracomment>A mark between two cells, and the other cell.</extracomment>
        <translation>%1, gemeinsam mit %2</translation>
    </message>
    <message>
        <source>%1, round the bottom right corner of %2</source>
        <translation>%1, an der rechten unteren Ecke von %2</translation>
    </message>
    <message>
        <source>%1, cell %2 of %3</source>
        <translation>%1, Feld %2 von %3</translation>
    </message>
    <message>
        <source>%1, going on to %2</source>
        <extracomment>A clue&apos;s line, and the next cell on it.</extracomment>
        <translation>%1, weiter nach %2</translation>
    </message>
    <message>
        <source>With these digits, %1 cannot be completed.</source>
        <extracomment>%1 is a clue, such as &quot;the thermometer&quot;.</extracomment>
        <translation>Mit diesen Ziffern lässt sich %1 nicht mehr erfüllen.</translation>
    </message>
</context>
<context>
    <name>ColourTrailWords</name>
    <message>
        <source>Colour a cell in &lt;g&gt;%1&lt;/g&gt;, and follow where its digit can go elsewhere.</source>
        <translation>Färbe ein Feld &lt;g&gt;{in:%1}&lt;/g&gt; und verfolge, wo seine Ziffer anderswo stehen kann.</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;v&gt;is %2&lt;/v&gt;, and follow where the other %3 can go.</source>
        <translation>Nimm an, dass in %1 &lt;v&gt;%2 steht&lt;/v&gt;, und verfolge, wo {die:%3} sonst noch stehen kann.</translation>
    </message>
    <message>
        <source>Colour &lt;v&gt;%1&lt;/v&gt;, and follow its digit without knowing which it is.</source>
        <translation>Färbe &lt;v&gt;{feld:%1}&lt;/v&gt; und folge seiner Ziffer, ohne sie zu kennen.</translation>
    </message>
    <message>
        <source>The same digit cannot be in any of the &lt;r&gt;red cells&lt;/r&gt;.</source>
        <translation>Dieselbe Ziffer kann in keinem der &lt;r&gt;roten Felder&lt;/r&gt; stehen.</translation>
    </message>
    <message>
        <source>The clues make %1 equal, so what blocks one blocks all.</source>
        <translation>Wegen der Bedingungen steht in %1 dasselbe. Was eines dieser Felder sperrt, sperrt also alle.</translation>
    </message>
    <message>
        <source>In &lt;a&gt;%1&lt;/a&gt;, that leaves only &lt;g&gt;%2&lt;/g&gt; for %3.</source>
        <translation>&lt;a&gt;{in:%1}&lt;/a&gt; bleibt damit für %3 nur in &lt;g&gt;%2&lt;/g&gt; Platz.</translation>
    </message>
    <message>
        <source>In &lt;a&gt;%1&lt;/a&gt;, that leaves only &lt;g&gt;%2&lt;/g&gt; for the coloured digit.</source>
        <translation>&lt;a&gt;{in:%1}&lt;/a&gt; bleibt damit für die gefärbte Ziffer nur in &lt;g&gt;%2&lt;/g&gt; Platz.</translation>
    </message>
    <message>
        <source>From there it &lt;r&gt;blocks %1&lt;/r&gt; through %2.</source>
        <translation>Von dort aus &lt;r&gt;sperrt sie {feld:%1}&lt;/r&gt; über {akk:%2}.</translation>
    </message>
    <message>
        <source>By way of the clues, it &lt;r&gt;blocks %1&lt;/r&gt; from there.</source>
        <translation>Über die Bedingungen &lt;r&gt;sperrt sie {feld:%1}&lt;/r&gt; von dort aus.</translation>
    </message>
    <message>
        <source>That leaves &lt;a&gt;%1&lt;/a&gt; &lt;r&gt;no place&lt;/r&gt; for %2.</source>
        <translation>Damit bleibt &lt;a&gt;{in:%1}&lt;/a&gt; &lt;r&gt;kein Platz&lt;/r&gt; für %2.</translation>
    </message>
    <message>
        <source>The candidates there have &lt;r&gt;no room for %1&lt;/r&gt;.</source>
        <translation>Die Kandidaten dort lassen &lt;r&gt;keinen Platz für %1&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>CompetingWords</name>
    <message>
        <source>List the ways to fill %1 in &lt;g&gt;%2&lt;/g&gt;, and cross out those that take what a neighbour needs.</source>
        <translation>Schreibe auf, wie sich %1 &lt;g&gt;{in:%2}&lt;/g&gt; füllen lässt, und streiche alles, was einem Nachbarn Nötiges wegnimmt.</translation>
    </message>
    <message>
        <source>With &lt;v&gt;%1 at %2&lt;/v&gt;, there is only one way to fill it.</source>
        <translation>Mit &lt;v&gt;{einer:%1} in %2&lt;/v&gt; lässt sich die Bedingung nur auf eine Art füllen.</translation>
    </message>
    <message>
        <source>With &lt;v&gt;%1 at %2&lt;/v&gt;, there are only %3 ways to fill it.</source>
        <translation>Mit &lt;v&gt;{einer:%1} in %2&lt;/v&gt; lässt sich die Bedingung nur auf %3 Arten füllen.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; at %2</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; in %2</translation>
    </message>
    <message>
        <source>Together with &lt;v&gt;%1 at %2&lt;/v&gt;, try %3.</source>
        <translation>Probiere zusammen mit &lt;v&gt;{einer:%1} in %2&lt;/v&gt; nun %3.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>%1 (%2)</source>
        <comment>a command and its key</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>CourseWords</name>
    <message>
        <source>The main path</source>
        <translation>Der Hauptweg</translation>
    </message>
    <message>
        <source>Side path: killer</source>
        <translation>Nebenweg: Killer</translation>
    </message>
    <message>
        <source>Side path: jigsaw</source>
        <translation>Nebenweg: Freiform</translation>
    </message>
    <message>
        <source>Side path: modern rules</source>
        <translation>Nebenweg: moderne Regeln</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Einer</translation>
    </message>
    <message>
        <source>Boxes and lines</source>
        <translation>Blöcke und Linien</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Triples and quads</source>
        <translation>Tripel und Quadrupel</translation>
    </message>
    <message>
        <source>One digit at a time</source>
        <translation>Ziffer für Ziffer</translation>
    </message>
    <message>
        <source>Wings and rectangles</source>
        <translation>Wings und Rechtecke</translation>
    </message>
    <message>
        <source>Larger patterns</source>
        <translation>Größere Muster</translation>
    </message>
    <message>
        <source>Fins and loops</source>
        <translation>Flossen und Schleifen</translation>
    </message>
    <message>
        <source>Colours and chains</source>
        <translation>Farben und Ketten</translation>
    </message>
    <message>
        <source>Sets and long chains</source>
        <translation>Mengen und lange Ketten</translation>
    </message>
    <message>
        <source>Rare patterns</source>
        <translation>Seltene Muster</translation>
    </message>
    <message>
        <source>When all else fails</source>
        <translation>Wenn sonst nichts hilft</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Käfige</translation>
    </message>
    <message>
        <source>Longer sums</source>
        <translation>Längere Summen</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>One clue at a time</source>
        <translation>Einzelne Bedingungen</translation>
    </message>
    <message>
        <source>Beyond the clue</source>
        <translation>Über die Bedingung hinaus</translation>
    </message>
    <message>
        <source>Clues together</source>
        <translation>Bedingungen im Verbund</translation>
    </message>
    <message>
        <source>See it</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Find it with help</source>
        <translation>Mit Hilfe finden</translation>
    </message>
    <message>
        <source>Find it alone</source>
        <translation>Allein finden</translation>
    </message>
    <message>
        <source>Finish a puzzle</source>
        <translation>Ein Rätsel lösen</translation>
    </message>
    <message>
        <source>%1, stage %2 of %3</source>
        <comment>a chapter of the course</comment>
        <translation>%1, Etappe %2 von %3</translation>
    </message>
    <message>
        <source>The small digits are notes: what each empty cell could still be. In a game, Fill Notes writes them. From here on, you rule notes out until a single appears.</source>
        <translation>Die kleinen Ziffern sind Notizen: Sie zeigen, was in jedem leeren Feld noch möglich ist. Im Spiel trägt „Alle Notizen“ sie ein. Von nun an schließt du Notizen aus, bis ein Einer erscheint.</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Skipped as known</source>
        <translation>Als bekannt übersprungen</translation>
    </message>
    <message>
        <source>Optional at your level</source>
        <translation>Auf deiner Stufe optional</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>%1 of %2 steps done</source>
        <translation>%1 von %2 Schritten erledigt</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln Rätsel</numerusform>
            <numerusform>%Ln Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of levels</comment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>To practise: %1</source>
        <translation>Zum Üben: %1</translation>
    </message>
</context>
<context>
    <name>DayWords</name>
    <message>
        <source>Modern Rules</source>
        <translation>Moderne Regeln</translation>
    </message>
    <message>
        <source>dddd, d MMMM yyyy</source>
        <extracomment>The format of a date with its weekday, in the letters of QDate::toString.</extracomment>
        <translation>dddd, d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Solved for you</source>
        <translation>Für dich gelöst</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <extracomment>%1 is a playing time. There is room for about 18 letters.</extracomment>
        <translation>%1, mit Hilfe</translation>
    </message>
    <message>
        <source>Done in %1</source>
        <translation>Gelöst in %1</translation>
    </message>
    <message>
        <source>No streak at present</source>
        <translation>Zurzeit keine Serie</translation>
    </message>
    <message numerus="yes">
        <source>A streak of %Ln day(s)</source>
        <translation>
            <numerusform>Eine Serie von %Ln Tag</numerusform>
            <numerusform>Eine Serie von %Ln Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish any game to begin one.</source>
        <translation>Löse ein Spiel, um eine zu beginnen.</translation>
    </message>
    <message>
        <source>Finish any game today to add to it.</source>
        <translation>Löse heute ein Spiel, um sie zu verlängern.</translation>
    </message>
    <message numerus="yes">
        <source>Today counts. Your longest is %Ln day(s).</source>
        <translation>
            <numerusform>Heute zählt. Dein Rekord ist %Ln Tag.</numerusform>
            <numerusform>Heute zählt. Dein Rekord sind %Ln Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today counts.</source>
        <translation>Heute zählt.</translation>
    </message>
</context>
<context>
    <name>DifferenceWords</name>
    <message>
        <source>Add up the cages that lie mostly in &lt;g&gt;%1&lt;/g&gt;, and compare what sticks out with what they leave out.</source>
        <translation>Addiere die Käfige, die größtenteils &lt;g&gt;{in:%1}&lt;/g&gt; liegen, und vergleiche ihren Überstand mit der Lücke, die sie lassen.</translation>
    </message>
    <message>
        <source>The cages that make %1 nearly cover that area. They leave out &lt;b&gt;%2&lt;/b&gt;, and stick out at &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Die Käfige, die %1 ergeben, decken diesen Bereich fast ab. Sie lassen eine Lücke in &lt;b&gt;%2&lt;/b&gt; und stehen in &lt;a&gt;%3&lt;/a&gt; über.</translation>
    </message>
    <message>
        <source>&lt;a&gt;What sticks out&lt;/a&gt; already has %1.</source>
        <translation>&lt;a&gt;Der Überstand&lt;/a&gt; enthält schon %1.</translation>
    </message>
    <message>
        <source>&lt;b&gt;What is left out&lt;/b&gt; already has %1.</source>
        <translation>&lt;b&gt;Die Lücke&lt;/b&gt; enthält schon %1.</translation>
    </message>
    <message>
        <source>So far, &lt;a&gt;what sticks out&lt;/a&gt; has %1, and &lt;b&gt;what is left out&lt;/b&gt; has %2.</source>
        <translation>Bisher enthält &lt;a&gt;der Überstand&lt;/a&gt; %1 und &lt;b&gt;die Lücke&lt;/b&gt; %2.</translation>
    </message>
    <message>
        <source>So &lt;a&gt;what sticks out&lt;/a&gt; makes the same as &lt;b&gt;what is left out&lt;/b&gt;.</source>
        <translation>Also ergibt &lt;a&gt;der Überstand&lt;/a&gt; genauso viel wie &lt;b&gt;die Lücke&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>So &lt;a&gt;what sticks out&lt;/a&gt; makes %1 more than &lt;b&gt;what is left out&lt;/b&gt;.</source>
        <translation>Also ergibt &lt;a&gt;der Überstand&lt;/a&gt; %1 mehr als &lt;b&gt;die Lücke&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>So &lt;a&gt;what sticks out&lt;/a&gt; makes %1 less than &lt;b&gt;what is left out&lt;/b&gt;.</source>
        <translation>Also ergibt &lt;a&gt;der Überstand&lt;/a&gt; %1 weniger als &lt;b&gt;die Lücke&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>So %2 must make %1.</source>
        <translation>Also bleibt die Summe %1 für {feld:%2}.</translation>
    </message>
    <message>
        <source>So there is just as much at %1 as at %2.</source>
        <translation>Also steht in %1 genauso viel wie in %2.</translation>
    </message>
    <message>
        <source>So there is %3 more at %1 than at %2.</source>
        <translation>Also steht in %1 um %3 mehr als in %2.</translation>
    </message>
    <message>
        <source>Every other cell counts in both totals.</source>
        <translation>Jedes andere Feld zählt in beiden Summen.</translation>
    </message>
    <message>
        <source>The cages’ total is the same as the area’s.</source>
        <translation>Die Summe der Käfige ist gleich der des Bereichs.</translation>
    </message>
    <message>
        <source>The cages’ total is %1 above the area’s.</source>
        <translation>Die Summe der Käfige liegt um %1 über der des Bereichs.</translation>
    </message>
    <message>
        <source>The cages’ total is %1 below the area’s.</source>
        <translation>Die Summe der Käfige liegt um %1 unter der des Bereichs.</translation>
    </message>
</context>
<context>
    <name>EmptyNeighbourWords</name>
    <message>
        <source>Try each place for %1 in &lt;g&gt;%2&lt;/g&gt;, and see what it would leave for the cells that it reaches.</source>
        <translation>Probiere jeden Platz für %1 &lt;g&gt;{in:%2}&lt;/g&gt; und sieh nach, was den Feldern bliebe, die er erreicht.</translation>
    </message>
</context>
<context>
    <name>EquivalenceWords</name>
    <message>
        <source>Compare the digits of &lt;g&gt;%1&lt;/g&gt; with those of the boxes in which they cross.</source>
        <translation>Vergleiche die Ziffern &lt;g&gt;{in:%1}&lt;/g&gt; mit denen der Blöcke, in denen sich diese Linien kreuzen.</translation>
    </message>
    <message>
        <source>Compare the digits of &lt;g&gt;%1&lt;/g&gt; with those of a few columns whose filled cells hold mostly other digits.</source>
        <translation>Vergleiche die Ziffern &lt;g&gt;{in:%1}&lt;/g&gt; mit denen einiger Spalten, in deren gefüllten Feldern vor allem andere Ziffern stehen.</translation>
    </message>
    <message>
        <source>Take the cells that they share away from both, once. What is left of the lines, with the four crossings, is %1. What is left of the boxes is %2.</source>
        <translation>Zieh die gemeinsamen Felder von beiden je einmal ab. Der Rest der Linien ist, mit den vier Kreuzungen, %1. Der Rest der Blöcke ist %2.</translation>
    </message>
    <message>
        <source>Take the cells that they share away from both. What is left of the rows is %1, and what is left of the columns is %2.</source>
        <translation>Zieh die gemeinsamen Felder von beiden ab. Der Rest der Zeilen ist %1, der Rest der Spalten %2.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once, so together they hold it %2 times.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; enthalten jede Ziffer je einmal, zusammen also %2mal.</translation>
    </message>
    <message>
        <source>In the same way, &lt;b&gt;%1&lt;/b&gt; hold every digit %2 times.</source>
        <translation>Ebenso enthalten &lt;b&gt;%1&lt;/b&gt; jede Ziffer %2mal.</translation>
    </message>
    <message>
        <source>A cell where two of them cross counts twice.</source>
        <translation>Ein Feld, in dem sich zwei davon kreuzen, zählt doppelt.</translation>
    </message>
    <message>
        <source>Both lost the same digits. So when the grid is full, the two sides have equally many of each digit.</source>
        <translation>Beide haben dieselben Ziffern verloren. Im vollen Gitter enthalten die zwei Seiten also jede Ziffer gleich oft.</translation>
    </message>
    <message>
        <source>Both lost the same digits. So when the grid is full, %1 has one more of each digit than %2.</source>
        <translation>Beide haben dieselben Ziffern verloren. Im vollen Gitter enthält %1 also jede Ziffer einmal öfter als %2.</translation>
    </message>
    <message>
        <source>The empty cells of %1 have room for %2 more. See which digits it still needs.</source>
        <translation>Die leeren Felder von %1 haben Platz für %2 weitere. Sieh nach, welche Ziffern dort noch fehlen.</translation>
    </message>
    <message>
        <source>That takes at least %2 of the empty cells of %1: all of them. So they can only be &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Das belegt mindestens %2 der leeren Felder von %1, also alle. Dort kann daher nur &lt;g&gt;%3&lt;/g&gt; stehen.</translation>
    </message>
    <message>
        <source>Count the %1: %2 has %3, so %4 must reach at least %5.</source>
        <translation>Zähle, wie oft {die:%1} vorkommt: %2 hat %3, also muss %4 auf mindestens %5 kommen.</translation>
    </message>
    <message>
        <source>It has %1, and needs &lt;g&gt;at least %2 more&lt;/g&gt;.</source>
        <translation>Sie hat %1 und braucht &lt;g&gt;noch mindestens %2&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>ExocetWords</name>
    <message>
        <source>Find two cells in one row or column of &lt;g&gt;%1&lt;/g&gt; with only three or four digits between them, and ask where else those digits must then go.</source>
        <translation>Suche &lt;g&gt;{in:%1}&lt;/g&gt; zwei Felder einer Zeile oder Spalte, die zusammen nur drei oder vier Ziffern zulassen, und überlege, wo diese Ziffern dann noch stehen müssen.</translation>
    </message>
    <message>
        <source>The two cells at %1 can only be %2. Call them the &lt;g&gt;base&lt;/g&gt;.</source>
        <translation>Die beiden Felder in %1 lassen nur %2 zu. Nenne sie die &lt;g&gt;Basis&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Call %1 the &lt;v&gt;targets&lt;/v&gt;. We will see that a digit in the base must also be in a target.</source>
        <translation>Nenne {feld:%1} die &lt;v&gt;Zielfelder&lt;/v&gt;. Wir werden sehen, dass eine Ziffer der Basis auch in einem Zielfeld stehen muss.</translation>
    </message>
    <message>
        <source>So whichever digit it is, the &lt;b&gt;far cells&lt;/b&gt; hold at most two of the three copies. The third must be in a &lt;v&gt;target&lt;/v&gt;.</source>
        <translation>Welche Ziffer es auch ist, die &lt;b&gt;fernen Felder&lt;/b&gt; enthalten also höchstens zwei der drei Exemplare. Das dritte muss in einem &lt;v&gt;Zielfeld&lt;/v&gt; stehen.</translation>
    </message>
    <message>
        <source>The &lt;g&gt;base&lt;/g&gt; holds two different digits, and this is true of both. So they fill both &lt;v&gt;targets&lt;/v&gt;, which can therefore only be %1.</source>
        <translation>Die &lt;g&gt;Basis&lt;/g&gt; enthält zwei verschiedene Ziffern, und das gilt für beide. Sie füllen also beide &lt;v&gt;Zielfelder&lt;/v&gt;, in denen daher nur %1 stehen kann.</translation>
    </message>
    <message>
        <source>Take either digit that ends up in the base. It must appear once in each of %1, which makes three copies.</source>
        <translation>Nimm eine der beiden Ziffern, die am Ende in der Basis stehen. Sie muss {in:%1} je einmal vorkommen, das macht drei Exemplare.</translation>
    </message>
    <message>
        <source>Nine cells of those lines lie in %1. Call the rest the &lt;b&gt;far cells&lt;/b&gt;.</source>
        <translation>Neun Felder dieser Linien liegen {in:%1}. Nenne die übrigen die &lt;b&gt;fernen Felder&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>&lt;a&gt;Five of the nine&lt;/a&gt; share %1 or %2 with the base, so they cannot have its digit.</source>
        <translation>&lt;a&gt;Fünf der neun&lt;/a&gt; teilen {akk:%1} oder {akk:%2} mit der Basis, können deren Ziffer also nicht haben.</translation>
    </message>
    <message>
        <source>Two more, %1, &lt;r&gt;cannot be %2&lt;/r&gt; at all. That leaves only the two &lt;v&gt;targets&lt;/v&gt;.</source>
        <translation>In zwei weiteren, %1, kann ohnehin &lt;r&gt;{keine:%2} stehen&lt;/r&gt;. Damit bleiben nur die beiden &lt;v&gt;Zielfelder&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>Now see how many copies the &lt;b&gt;far cells&lt;/b&gt; can hold, counting any that are already placed.</source>
        <translation>Sieh nun nach, wie viele Exemplare die &lt;b&gt;fernen Felder&lt;/b&gt; aufnehmen können, schon eingetragene mitgezählt.</translation>
    </message>
    <message>
        <source>In the &lt;b&gt;far cells&lt;/b&gt;, %1 can only be in &lt;a&gt;%2&lt;/a&gt;, which has room for one copy.</source>
        <translation>In den &lt;b&gt;fernen Feldern&lt;/b&gt; kann {die:%1} nur &lt;a&gt;{in:%2}&lt;/a&gt; stehen, wo Platz für ein Exemplar ist.</translation>
    </message>
    <message>
        <source>In the &lt;b&gt;far cells&lt;/b&gt;, %1 can only be in &lt;a&gt;%2&lt;/a&gt;, which have room for one copy each.</source>
        <translation>In den &lt;b&gt;fernen Feldern&lt;/b&gt; kann {die:%1} nur &lt;a&gt;{in:%2}&lt;/a&gt; stehen, wo Platz für je ein Exemplar ist.</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>FileChoice</name>
    <message>
        <source>Open a Puzzle</source>
        <translation>Rätsel öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Pictures and PDFs</source>
        <translation>Bilder und PDFs</translation>
    </message>
</context>
<context>
    <name>FinishWords</name>
    <message>
        <source>It is the first of its kind and level that you have finished unaided.</source>
        <translation>Es ist das erste Rätsel dieser Art und Stufe, das du ohne Hilfe gelöst hast.</translation>
    </message>
    <message>
        <source>That is your best time at this level. It was %1 before.</source>
        <translation>Das ist deine Bestzeit auf dieser Stufe. Bisher lag sie bei %1.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln day(s) in a row, your longest streak yet.</source>
        <translation>
            <numerusform>Das ist %Ln Tag in Folge, deine bisher längste Serie.</numerusform>
            <numerusform>Das sind %Ln Tage in Folge, deine bisher längste Serie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln day(s) in a row.</source>
        <translation>
            <numerusform>Das ist %Ln Tag in Folge.</numerusform>
            <numerusform>Das sind %Ln Tage in Folge.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>the name of a technique</comment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>For the first time, you used %1 without help.</source>
        <extracomment>%1 is the name of a technique, or a list of several.</extracomment>
        <translation>Zum ersten Mal hast du %1 ohne Hilfe angewendet.</translation>
    </message>
    <message>
        <source>Nonet · %1 · Solved in %2, without help.</source>
        <extracomment>%1 names the puzzle, as in &quot;Medium · Killer 9×9&quot;, and %2 is a playing time.</extracomment>
        <translation>Nonet · %1 · Gelöst in %2, ohne Hilfe.</translation>
    </message>
    <message>
        <source>Nonet · %1 · Solved in %2, with help.</source>
        <translation>Nonet · %1 · Gelöst in %2, mit Hilfe.</translation>
    </message>
</context>
<context>
    <name>FireworkWords</name>
    <message>
        <source>Find a row and a column through &lt;g&gt;%1&lt;/g&gt; that keep the same few digits almost inside it.</source>
        <translation>Finde eine Zeile und eine Spalte durch &lt;g&gt;{akk:%1}&lt;/g&gt;, in denen dieselben paar Ziffern fast nur dort Platz haben.</translation>
    </message>
    <message>
        <source>That is %1 different digits for &lt;g&gt;%1 cells&lt;/g&gt;, so %2 fill them, and leave no room for any other.</source>
        <translation>Das sind %1 verschiedene Ziffern für &lt;g&gt;%1 Felder&lt;/g&gt;, also füllen %2 sie aus und lassen keinen Platz für andere.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; and &lt;a&gt;%2&lt;/a&gt; cross in &lt;b&gt;%3&lt;/b&gt;, and both need %4.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; und &lt;a&gt;%2&lt;/a&gt; kreuzen sich &lt;b&gt;{in:%3}&lt;/b&gt;, und beide brauchen %4.</translation>
    </message>
    <message>
        <source>Outside that box, the row has room for those digits only at &lt;g&gt;%1&lt;/g&gt;, and the column only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Außerhalb dieses Blocks hat die Zeile für diese Ziffern nur in &lt;g&gt;%1&lt;/g&gt; Platz und die Spalte nur in &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Suppose that one of those digits is in neither of these two cells. Then the row and the column both have it inside &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Angenommen, eine dieser Ziffern steht in keinem der beiden Felder. Dann haben Zeile und Spalte sie beide &lt;b&gt;{in:%1}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>It can be there only once, so it must be where they cross, at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Dort darf sie nur einmal stehen, also muss sie auf der Kreuzung stehen, in &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So each of %1 is in one of these &lt;g&gt;three cells&lt;/g&gt;.</source>
        <translation>Also steht jede der Ziffern %1 in einem dieser &lt;g&gt;drei Felder&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>For the same reason as before, each of %1 is in one of those two cells, or where the lines cross, at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Aus demselben Grund wie zuvor steht jede der Ziffern %1 in einem dieser beiden Felder oder auf der Kreuzung der Linien, in &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>FirstMoves</name>
    <message>
        <source>Every row has 1 to 4</source>
        <translation>Jede Zeile enthält 1 bis 4</translation>
    </message>
    <message>
        <source>Sudoku takes no arithmetic and no guessing. On this small board, every row holds the digits 1 to 4, once each.</source>
        <translation>Beim Sudoku musst du weder rechnen noch raten. Auf diesem kleinen Spielfeld enthält jede Zeile die Ziffern 1 bis 4 genau einmal.</translation>
    </message>
    <message>
        <source>The &lt;g&gt;top row&lt;/g&gt; lacks one of them. Type it, or press it on the keypad.</source>
        <translation>In der &lt;g&gt;obersten Zeile&lt;/g&gt; fehlt eine davon. Tippe sie ein oder drücke sie auf dem Ziffernfeld.</translation>
    </message>
    <message>
        <source>So does every column</source>
        <translation>Jede Spalte auch</translation>
    </message>
    <message>
        <source>That is right. Every column holds 1 to 4 as well.</source>
        <translation>Richtig. Auch jede Spalte enthält 1 bis 4.</translation>
    </message>
    <message>
        <source>Choose the empty cell of the &lt;g&gt;first column&lt;/g&gt;, with a click, a tap or the arrow keys. Then enter the digit that the column lacks.</source>
        <translation>Wähle das leere Feld der &lt;g&gt;ersten Spalte&lt;/g&gt; mit der Maus, dem Finger oder den Pfeiltasten. Trage dann die Ziffer ein, die der Spalte fehlt.</translation>
    </message>
    <message>
        <source>And every box</source>
        <translation>Und jeder Block</translation>
    </message>
    <message>
        <source>The heavy lines make four boxes, and each of those holds 1 to 4 too. Now you know all the rules.</source>
        <translation>Die dicken Linien bilden vier Blöcke, und auch jeder davon enthält 1 bis 4. Jetzt kennst du alle Regeln.</translation>
    </message>
    <message>
        <source>Finish the &lt;g&gt;top left box&lt;/g&gt;.</source>
        <translation>Vervollständige den &lt;g&gt;Block oben links&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Two rules together</source>
        <translation>Zwei Regeln zugleich</translation>
    </message>
    <message>
        <source>The &lt;g&gt;top right box&lt;/g&gt; needs a 1. The &lt;b&gt;last column&lt;/b&gt; has its 1 already, and cannot have another.</source>
        <translation>Der &lt;g&gt;Block oben rechts&lt;/g&gt; braucht eine 1. Die &lt;b&gt;letzte Spalte&lt;/b&gt; hat ihre 1 schon und darf keine zweite haben.</translation>
    </message>
    <message>
        <source>That leaves one cell of the box for the 1. Put it there.</source>
        <translation>Damit bleibt im Block nur ein Feld für die 1. Trage sie dort ein.</translation>
    </message>
    <message>
        <source>You have solved a Sudoku</source>
        <translation>Du hast ein Sudoku gelöst</translation>
    </message>
    <message>
        <source>The rest is yours</source>
        <translation>Den Rest schaffst du allein</translation>
    </message>
    <message>
        <source>Larger boards have more digits, and the very same rules.</source>
        <translation>Größere Spielfelder haben mehr Ziffern, aber genau dieselben Regeln.</translation>
    </message>
    <message>
        <source>Whenever you are stuck in a game, Hint shows where to look, and then why.</source>
        <translation>Wenn du in einem Spiel nicht weiterkommst, zeigt dir „Tipp“, wo du suchen musst, und dann, warum.</translation>
    </message>
    <message>
        <source>Fill in the other cells. Look for a row, a column or a box that is nearly full, and ask what it lacks.</source>
        <translation>Fülle die übrigen Felder aus. Suche eine Zeile, eine Spalte oder einen Block mit nur wenigen Lücken und überlege, was dort fehlt.</translation>
    </message>
    <message>
        <source>If it lacks two digits, see whether one of them is kept out of a cell, as the 1 was.</source>
        <translation>Fehlen zwei Ziffern, dann prüfe, ob eine davon in einem Feld ausgeschlossen ist, so wie eben die 1.</translation>
    </message>
</context>
<context>
    <name>FishWords</name>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2, and have room for it only in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; brauchen je %2 und haben dafür nur &lt;a&gt;{in:%3}&lt;/a&gt; Platz.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2. They have room for it only in &lt;a&gt;%3&lt;/a&gt;, and in one more cell, &lt;v&gt;the fin&lt;/v&gt;: %4.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; brauchen je %2. Platz dafür haben sie nur &lt;a&gt;{in:%3}&lt;/a&gt; und in einem weiteren Feld, &lt;v&gt;der Flosse&lt;/v&gt;: %4.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2. They have room for it only in &lt;a&gt;%3&lt;/a&gt;, and in a few more cells, &lt;v&gt;the fins&lt;/v&gt;: %4.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; brauchen je %2. Platz dafür haben sie nur &lt;a&gt;{in:%3}&lt;/a&gt; und in ein paar weiteren Feldern, &lt;v&gt;den Flossen&lt;/v&gt;: %4.</translation>
    </message>
    <message>
        <source>That blocks %1.</source>
        <translation>Das sperrt {feld:%1}.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;the fin&lt;/v&gt; is %1, it blocks %2 as well, through %3.</source>
        <translation>Ist &lt;v&gt;die Flosse&lt;/v&gt; %1, sperrt sie {feld:%2} ebenfalls, und zwar über {akk:%3}.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;a fin&lt;/v&gt; is %1, it blocks %2 as well, through %3.</source>
        <translation>Ist &lt;v&gt;eine der Flossen&lt;/v&gt; %1, sperrt sie {feld:%2} ebenfalls, und zwar über {akk:%3}.</translation>
    </message>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>So oder so kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>So oder so kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at where the &lt;g&gt;%1&lt;/g&gt; can go in each row, and compare the rows that have few places.</source>
        <translation>Sieh nach, wo &lt;g&gt;{die:%1}&lt;/g&gt; in jeder Zeile stehen kann, und vergleiche die Zeilen mit wenigen Plätzen.</translation>
    </message>
    <message>
        <source>Look at where the &lt;g&gt;%1&lt;/g&gt; can go in each column, and compare the columns that have few places.</source>
        <translation>Sieh nach, wo &lt;g&gt;{die:%1}&lt;/g&gt; in jeder Spalte stehen kann, und vergleiche die Spalten mit wenigen Plätzen.</translation>
    </message>
    <message>
        <source>That is two %2 for two columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>Das ist zweimal {die:%2} für zwei Spalten, also bekommt jede Spalte {sie:%1} aus diesen Zeilen und darf {sie:%1} nirgends sonst haben.</translation>
    </message>
    <message>
        <source>That is three %2 for three columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>Das ist dreimal {die:%2} für drei Spalten, also bekommt jede Spalte {sie:%1} aus diesen Zeilen und darf {sie:%1} nirgends sonst haben.</translation>
    </message>
    <message>
        <source>That is four %2 for four columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>Das ist viermal {die:%2} für vier Spalten, also bekommt jede Spalte {sie:%1} aus diesen Zeilen und darf {sie:%1} nirgends sonst haben.</translation>
    </message>
    <message>
        <source>That is two %2 for two rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>Das ist zweimal {die:%2} für zwei Zeilen, also bekommt jede Zeile {sie:%1} aus diesen Spalten und darf {sie:%1} nirgends sonst haben.</translation>
    </message>
    <message>
        <source>That is three %2 for three rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>Das ist dreimal {die:%2} für drei Zeilen, also bekommt jede Zeile {sie:%1} aus diesen Spalten und darf {sie:%1} nirgends sonst haben.</translation>
    </message>
    <message>
        <source>That is four %2 for four rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>Das ist viermal {die:%2} für vier Zeilen, also bekommt jede Zeile {sie:%1} aus diesen Spalten und darf {sie:%1} nirgends sonst haben.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;the fin&lt;/v&gt; is not %1, then %2 put their %3 in %4.</source>
        <translation>Ist &lt;v&gt;die Flosse&lt;/v&gt; {keine:%1}, dann haben %2 {die:%3} {in:%4}.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;no fin&lt;/v&gt; is %1, then %2 put their %3 in %4.</source>
        <translation>Ist &lt;v&gt;keine der Flossen&lt;/v&gt; %1, dann haben %2 {die:%3} {in:%4}.</translation>
    </message>
</context>
<context>
    <name>ForcingChainWords</name>
    <message>
        <source>Case %1 of %2.</source>
        <translation>Fall %1 von %2.</translation>
    </message>
    <message>
        <source>One of the %1 cases must be right, and they all agree.</source>
        <translation>Einer der %1 Fälle muss stimmen, und alle führen zum selben Ergebnis.</translation>
    </message>
    <message>
        <source>%1 needs &lt;g&gt;%2&lt;/g&gt;, and it fits only at %3.</source>
        <translation>%1 braucht &lt;g&gt;%2&lt;/g&gt;, und {sie:%2} passt nur in {feld:%3}.</translation>
    </message>
    <message>
        <source>%1 can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>In %1 kann nur &lt;g&gt;%2&lt;/g&gt; stehen.</translation>
    </message>
    <message>
        <source>Try all %1 in turn. We will see that each rules out &lt;r&gt;%2&lt;/r&gt; at %3.</source>
        <translation>Probiere alle %1 Fälle der Reihe nach. Wir werden sehen, dass jeder &lt;r&gt;%2&lt;/r&gt; in %3 ausschließt.</translation>
    </message>
    <message>
        <source>Try each place for %2 in &lt;g&gt;%1&lt;/g&gt;, and look for something that they all rule out.</source>
        <translation>Probiere jeden Platz für %2 &lt;g&gt;{in:%1}&lt;/g&gt; und suche etwas, das sie alle ausschließen.</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%2&lt;/g&gt; can only be %1. Try each, and look for something that they all rule out.</source>
        <translation>In einem Feld &lt;g&gt;{in:%2}&lt;/g&gt; kann nur %1 stehen. Probiere jede Ziffer und suche etwas, das sie alle ausschließen.</translation>
    </message>
</context>
<context>
    <name>ForcingNetWords</name>
    <message>
        <source>Nested forcing net</source>
        <translation>Verschachteltes Forcing Net</translation>
    </message>
    <message>
        <source>Its %1 links lie too deep in the net to show.</source>
        <translation>Die %1 Glieder dazu liegen zu tief im Netz, um sie zu zeigen.</translation>
    </message>
    <message>
        <source>That dead end came from supposing %1 at %2, so that cell &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>In diese Sackgasse hat die Annahme {einer:%1} in %2 geführt, also kann dort &lt;r&gt;{keine:%1} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>One of the places for %1 in &lt;g&gt;%2&lt;/g&gt; leads to a dead end. Try them.</source>
        <translation>Einer der Plätze für %1 &lt;g&gt;{in:%2}&lt;/g&gt; führt in eine Sackgasse. Probiere sie aus.</translation>
    </message>
    <message>
        <source>Suppose %2 &lt;v&gt;is %1&lt;/v&gt;, and pencil in what that forces.</source>
        <translation>Nimm an, dass in %2 &lt;v&gt;%1 steht&lt;/v&gt;, und notiere, was das erzwingt.</translation>
    </message>
    <message>
        <source>On the way, other digits have to be tested too.</source>
        <translation>Unterwegs müssen auch andere Ziffern ausprobiert werden.</translation>
    </message>
    <message>
        <source>The pencilled digits were only a test, so rub them out.</source>
        <translation>Die notierten Ziffern waren nur ein Versuch, also radiere sie aus.</translation>
    </message>
    <message>
        <source>It takes &lt;g&gt;%1 digits&lt;/g&gt; to get there, each forced in turn.</source>
        <translation>Bis dahin braucht es &lt;g&gt;%1 Ziffern&lt;/g&gt;, die der Reihe nach erzwungen werden.</translation>
    </message>
    <message>
        <source>To get further, make a test within the test: also pencil in &lt;v&gt;%1&lt;/v&gt; at %2.</source>
        <translation>Um weiterzukommen, mach einen Versuch im Versuch: Notiere zusätzlich &lt;v&gt;%1&lt;/v&gt; in %2.</translation>
    </message>
    <message>
        <source>That matters because %1 has few places for &lt;r&gt;%2&lt;/r&gt;, and the one at %3 will go.</source>
        <translation>Das ist wichtig, weil %1 nur wenige Plätze für &lt;r&gt;%2&lt;/r&gt; hat und der in %3 wegfallen wird.</translation>
    </message>
    <message>
        <source>That matters because %1 has few digits left, and its &lt;r&gt;%2&lt;/r&gt; will go.</source>
        <translation>Das ist wichtig, weil in %1 nur noch wenige Ziffern möglich sind und wir dort &lt;r&gt;{die:%2}&lt;/r&gt; streichen werden.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 konnte nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>cages whose clue is not a sum</source>
        <translation>Käfige, deren Angabe keine Summe ist</translation>
    </message>
    <message>
        <source>The link is damaged or cut short.</source>
        <translation>Der Link ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Unpacked, the link is longer than the limit of %1 MiB.</source>
        <translation>Entpackt überschreitet der Link die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>This is a random seed, which only Solo can turn into a puzzle. Copy the game ID from Solo instead.</source>
        <translation>Das ist ein Zufallsstartwert, aus dem nur Solo ein Rätsel machen kann. Kopiere stattdessen die Spiel-ID aus Solo.</translation>
    </message>
    <message>
        <source>SudokuPad’s option “%1”</source>
        <translation>die SudokuPad-Option „%1“</translation>
    </message>
    <message>
        <source>The collection has more than the limit of %L1 puzzles.</source>
        <translation>Die Sammlung überschreitet die Grenze von %L1 Rätseln.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>This ipuz file is not a Sudoku: its kind is “%1”.</source>
        <translation>Diese ipuz-Datei ist kein Sudoku, sondern von der Art „%1“.</translation>
    </message>
    <message>
        <source>no boxes</source>
        <translation>keine Blöcke</translation>
    </message>
    <message>
        <source>The grid is far larger than the limit, a side of %1.</source>
        <translation>Das Gitter ist viel größer als die höchste Seitenlänge %1.</translation>
    </message>
    <message>
        <source>The JSON holds more values than a puzzle and its moves can need.</source>
        <translation>Das JSON enthält mehr Werte, als ein Rätsel samt Zügen brauchen kann.</translation>
    </message>
    <message>
        <source>The JSON is not well formed: %1.</source>
        <translation>Das JSON ist fehlerhaft: %1.</translation>
    </message>
    <message>
        <source>The JSON has “%1” where “%2” is expected.</source>
        <translation>Im JSON steht „%1“, wo „%2“ erwartet wird.</translation>
    </message>
    <message>
        <source>The JSON ends before all its brackets are closed.</source>
        <translation>Das JSON endet, bevor alle Klammern geschlossen sind.</translation>
    </message>
    <message>
        <source>this arrangement of grids</source>
        <translation>diese Anordnung der Gitter</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 MiB without a puzzle.</source>
        <translation>Der Inhalt überschreitet die Grenze von %1 MiB ohne ein Rätsel.</translation>
    </message>
    <message>
        <source>This is a saved game of “%1”, not of Solo.</source>
        <translation>Das ist ein Spielstand von „%1“, nicht von Solo.</translation>
    </message>
    <message>
        <source>The XML declares entities, which is not allowed.</source>
        <translation>Das XML deklariert Entitäten, was nicht erlaubt ist.</translation>
    </message>
    <message>
        <source>An element of the XML is larger than the limit of %1 MiB or %2 attributes.</source>
        <translation>Ein XML-Element überschreitet die Grenze von %1 MiB oder %2 Attributen.</translation>
    </message>
    <message>
        <source>This XML is not a puzzle that Nonet knows: its root is “%1”.</source>
        <translation>Dieses XML ist kein Rätsel, das Nonet kennt: Sein Wurzelelement ist „%1“.</translation>
    </message>
    <message>
        <source>This KSudoku file holds a board’s shape, but no puzzle.</source>
        <translation>Diese KSudoku-Datei enthält die Form eines Spielfelds, aber kein Rätsel.</translation>
    </message>
    <message>
        <source>The XML cannot be read. %1</source>
        <translation>Das XML lässt sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>This puzzle has a rule that Nonet does not support: %1.</source>
        <translation>Dieses Rätsel hat eine Regel, die Nonet nicht unterstützt: %1.</translation>
    </message>
    <message>
        <source>No puzzle was found.</source>
        <translation>Es wurde kein Rätsel gefunden.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation>Die Zeile überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>This link is to a “%1” puzzle, whose rules Nonet cannot read from it.</source>
        <translation>Dieser Link führt zu einem Rätsel der Art „%1“, dessen Regeln Nonet daraus nicht lesen kann.</translation>
    </message>
    <message>
        <source>The line has too many puzzles: put each on a line of its own.</source>
        <translation>Die Zeile enthält zu viele Rätsel. Schreib jedes in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB for JSON and XML.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MiB für JSON und XML.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>Die Datei ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>The grid has a side of %1; the limit is %2.</source>
        <translation>Das Gitter hat die Seitenlänge %1; die Grenze liegt bei %2.</translation>
    </message>
    <message numerus="yes">
        <source>The puzzle has %n cells, not %1.</source>
        <translation>
            <numerusform>Das Rätsel hat %n Feld statt %1.</numerusform>
            <numerusform>Das Rätsel hat %n Felder statt %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle has %n cells; the limit is a side of %1.</source>
        <translation>
            <numerusform>Das Rätsel hat %n Feld; die höchste Seitenlänge ist %1.</numerusform>
            <numerusform>Das Rätsel hat %n Felder; die höchste Seitenlänge ist %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 puzzle is damaged at “%2”.</source>
        <translation>Dieses Rätsel im Format %1 ist bei „%2“ beschädigt.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cells, not %2.</source>
        <translation>
            <numerusform>Zeile %1 hat %n Feld statt %2.</numerusform>
            <numerusform>Zeile %1 hat %n Felder statt %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n rows, not %1.</source>
        <translation>
            <numerusform>Das Gitter hat %n Zeile statt %1.</numerusform>
            <numerusform>Das Gitter hat %n Zeilen statt %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 MiB. Save it as a file and open that.</source>
        <translation>Der Text überschreitet die Grenze von %1 MiB. Speichere ihn als Datei und öffne diese.</translation>
    </message>
    <message>
        <source>%1 It starts at row %2, column %3.</source>
        <comment>%1 is a sentence about a cage or a region</comment>
        <translation>%1 Das erste Feld liegt in Zeile %2, Spalte %3.</translation>
    </message>
    <message>
        <source>The irregular regions are lost, which changes the puzzle.</source>
        <translation>Die unregelmäßigen Regionen gehen verloren, was das Rätsel verändert.</translation>
    </message>
    <message>
        <source>The diagonals are lost, which changes the puzzle.</source>
        <translation>Die Diagonalen gehen verloren, was das Rätsel verändert.</translation>
    </message>
    <message>
        <source>The extra houses are lost, which changes the puzzle.</source>
        <translation>Die Zusatzbereiche gehen verloren, was das Rätsel verändert.</translation>
    </message>
    <message>
        <source>The cages are lost, which changes the puzzle.</source>
        <translation>Die Käfige gehen verloren, was das Rätsel verändert.</translation>
    </message>
    <message>
        <source>The sukaku’s candidates are lost as part of the puzzle.</source>
        <translation>Die Kandidaten des Sukakus gehen als Teil des Rätsels verloren.</translation>
    </message>
    <message>
        <source>The entries are lost.</source>
        <translation>Die Einträge gehen verloren.</translation>
    </message>
    <message>
        <source>The centre notes are lost.</source>
        <translation>Die Notizen in der Feldmitte gehen verloren.</translation>
    </message>
    <message>
        <source>The corner notes are lost.</source>
        <translation>Die Ecknotizen gehen verloren.</translation>
    </message>
    <message>
        <source>The colours are lost.</source>
        <translation>Die Farben gehen verloren.</translation>
    </message>
    <message>
        <source>The history of moves is lost.</source>
        <translation>Der Verlauf der Züge geht verloren.</translation>
    </message>
    <message>
        <source>The checkpoints are lost.</source>
        <translation>Die Merkpunkte gehen verloren.</translation>
    </message>
    <message>
        <source>The clock is lost.</source>
        <translation>Die Spielzeit geht verloren.</translation>
    </message>
    <message>
        <source>The title is lost.</source>
        <translation>Der Titel geht verloren.</translation>
    </message>
    <message>
        <source>The author is lost.</source>
        <translation>Die Autorenangabe geht verloren.</translation>
    </message>
    <message>
        <source>The description is lost.</source>
        <translation>Die Beschreibung geht verloren.</translation>
    </message>
    <message>
        <source>The part after “+%1” is damaged.</source>
        <translation>Der Teil nach „+%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Das ist keine Textdatei.</translation>
    </message>
    <message>
        <source>Column %1 holds “%2”, which is not a puzzle.</source>
        <translation>In Spalte %1 steht „%2“. Das ist kein Rätsel.</translation>
    </message>
    <message>
        <source>Row %1 is not a row of cells: “%2”.</source>
        <translation>Zeile %1 ist keine Zeile aus Feldern: „%2“.</translation>
    </message>
    <message>
        <source>The line has the 729 characters of a sukaku, but “%1” stands where only a %2 can, at character %3.</source>
        <translation>Die Zeile hat die 729 Zeichen eines Sukakus, aber an Stelle %3 steht „%1“, wo nur eine %2 stehen kann.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the puzzle to the number %1. Its column must be formatted as text.</source>
        <translation>Eine Tabellenkalkulation hat das Rätsel zur Zahl %1 gerundet. Seine Spalte muss als Text formatiert sein.</translation>
    </message>
    <message>
        <source>Reading stopped here: the limit for text before the first puzzle is %1 MiB, and less for short lines or numbers.</source>
        <translation>Das Lesen endete hier: Vor dem ersten Rätsel sind höchstens %1 MiB Text erlaubt, bei kurzen Zeilen oder Zahlen weniger.</translation>
    </message>
    <message>
        <source>This is not a puzzle: “%1”.</source>
        <translation>Das ist kein Rätsel: „%1“.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Das Lesen ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>Die Eingabe ist leer.</translation>
    </message>
    <message>
        <source>One-line puzzles</source>
        <translation>Einzeilige Rätsel</translation>
    </message>
    <message>
        <source>Drawn grid</source>
        <translation>Gezeichnetes Gitter</translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation>Kandidatengitter</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>SudoCue</source>
        <translation>SudoCue</translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <translation>Simple Sudoku</translation>
    </message>
    <message>
        <source>OpenSudoku</source>
        <translation>OpenSudoku</translation>
    </message>
    <message>
        <source>HoDoKu library</source>
        <translation>HoDoKu-Bibliothek</translation>
    </message>
    <message>
        <source>Solo game ID</source>
        <translation>Solo-Spiel-ID</translation>
    </message>
    <message>
        <source>f-puzzles link</source>
        <translation>f-puzzles-Link</translation>
    </message>
    <message>
        <source>SudokuWiki link</source>
        <translation>SudokuWiki-Link</translation>
    </message>
    <message>
        <source>Nonet game</source>
        <translation>Nonet-Spiel</translation>
    </message>
    <message>
        <source>The format “%1” holds only one puzzle.</source>
        <translation>Das Format „%1“ fasst nur ein Rätsel.</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold a puzzle of several grids.</source>
        <translation>Das Format „%1“ kann kein Rätsel aus mehreren Gittern aufnehmen.</translation>
    </message>
    <message>
        <source>The format “%1” holds only 9x9 puzzles.</source>
        <translation>Das Format „%1“ nimmt nur 9×9-Rätsel auf.</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold this puzzle.</source>
        <translation>Das Format „%1“ kann dieses Rätsel nicht aufnehmen.</translation>
    </message>
    <message>
        <source>Nonet knows no option “%1” of a killer string.</source>
        <translation>Nonet kennt keine Option „%1“ einer Killer-Zeichenfolge.</translation>
    </message>
    <message>
        <source>Control characters in the title, author or description are dropped.</source>
        <translation>Steuerzeichen in Titel, Autor oder Beschreibung entfallen.</translation>
    </message>
    <message>
        <source>Clue %1 needs a rule, and lists of whole numbers as its cells and numbers.</source>
        <translation>Bedingung %1 braucht eine Regel sowie Listen ganzer Zahlen als Felder und Zahlen.</translation>
    </message>
    <message>
        <source>A cage, a region or a given does not fit a %1x%1 grid.</source>
        <translation>Ein Käfig, eine Region oder eine Vorgabe passt nicht in ein %1x%1-Gitter.</translation>
    </message>
    <message>
        <source>The JSON does not show whether its cells count from 0 or from 1, and neither way gives a single solution.</source>
        <translation>Das JSON zeigt nicht, ob seine Felder ab 0 oder ab 1 zählen, und keine der beiden Lesarten ergibt eine eindeutige Lösung.</translation>
    </message>
    <message>
        <source>This OpenSudoku game is in version %1 of its format; Nonet reads up to version %2.</source>
        <translation>Dieses OpenSudoku-Spiel hat die Formatversion %1; Nonet liest bis Version %2.</translation>
    </message>
    <message>
        <source>This workbook or archive is damaged or cut short.</source>
        <translation>Diese Arbeitsmappe oder dieses Archiv ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>This archive or office document is not an .xlsx or .ods workbook. Unpack it, or copy the grid and paste it.</source>
        <translation>Dieses Archiv oder Office-Dokument ist keine .xlsx- oder .ods-Arbeitsmappe. Entpacke es, oder kopiere das Gitter und füge es ein.</translation>
    </message>
    <message>
        <source>%1, which reads web pages and workbooks, failed: %2</source>
        <translation>%1, das Webseiten und Arbeitsmappen liest, ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>The web page has more than the limit of %L1 tags, or is too tangled to read. Copy the grid and paste it.</source>
        <translation>Die Webseite überschreitet die Grenze von %L1 Tags oder ist zu verschachtelt. Kopiere das Gitter und füge es ein.</translation>
    </message>
    <message>
        <source>The workbook is larger than the limit of %1 MiB, %2 MiB once unpacked, or %L3 filled cells. Save the sheet as CSV.</source>
        <translation>Die Arbeitsmappe überschreitet die Grenze von %1 MiB, entpackt %2 MiB oder %L3 gefüllten Zellen. Speichere das Blatt als CSV.</translation>
    </message>
    <message>
        <source>Sheet “%1”: %2</source>
        <translation>Blatt „%1“: %2</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds “%4”, which is not a digit of a %3x%3 puzzle.</source>
        <translation>In Zeile %1, Spalte %2 steht „%4“, und das ist keine Ziffer eines %3x%3-Rätsels.</translation>
    </message>
    <message>
        <source>Nonet read no rule from the key “%1”.</source>
        <translation>Aus dem Schlüssel „%1“ hat Nonet keine Regel gelesen.</translation>
    </message>
    <message>
        <source>Nonet read no rule from the element “%1”.</source>
        <translation>Aus dem Element „%1“ hat Nonet keine Regel gelesen.</translation>
    </message>
    <message>
        <source>Nonet read no rule from “%1” in the link.</source>
        <translation>Aus „%1“ im Link hat Nonet keine Regel gelesen.</translation>
    </message>
    <message>
        <source>Nonet read no rule from the other grid, which starts “%1”.</source>
        <translation>Aus dem anderen Gitter, das mit „%1“ beginnt, hat Nonet keine Regel gelesen.</translation>
    </message>
    <message>
        <source>Nonet read no rule from the marks “%1” in the grid.</source>
        <translation>Aus den Zeichen „%1“ im Gitter hat Nonet keine Regel gelesen.</translation>
    </message>
    <message>
        <source>It would have one if its boxes were taller than wide: draw it with bars between them.</source>
        <translation>Es hätte eine, wenn seine Blöcke höher als breit wären: Zeichne es mit Strichen zwischen den Blöcken.</translation>
    </message>
    <message>
        <source>Nonet read no rule from “%1”.</source>
        <translation>Aus „%1“ hat Nonet keine Regel gelesen.</translation>
    </message>
    <message>
        <source>As read, this puzzle may not have a single solution.</source>
        <translation>So gelesen, hat dieses Rätsel vielleicht keine eindeutige Lösung.</translation>
    </message>
    <message>
        <source>As read, this puzzle has no solution.</source>
        <translation>So gelesen, hat dieses Rätsel keine Lösung.</translation>
    </message>
    <message>
        <source>As read, this puzzle has several solutions.</source>
        <translation>So gelesen, hat dieses Rätsel mehrere Lösungen.</translation>
    </message>
    <message>
        <source>The solution that comes with this puzzle breaks its rules as they were read.</source>
        <translation>Die mitgelieferte Lösung verstößt gegen die Regeln des Rätsels, so wie sie gelesen wurden.</translation>
    </message>
    <message>
        <source>A part of this puzzle is left out.</source>
        <translation>Ein Teil dieses Rätsels wurde weggelassen.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Some cages are redrawn, and cells that had a cage to themselves become givens. The solution stays the same.</source>
        <translation>Einige Käfige werden neu gezeichnet, und Felder mit eigenem Käfig werden zu Vorgaben. Die Lösung bleibt dieselbe.</translation>
    </message>
    <message>
        <source>The rule “%1” is lost, which changes the puzzle.</source>
        <translation>Die Regel „%1“ geht verloren, was das Rätsel verändert.</translation>
    </message>
    <message>
        <source>Nonet knows no clause “+%1”.</source>
        <translation>Nonet kennt keinen Zusatz „+%1“.</translation>
    </message>
    <message>
        <source>This is a map of regions, with no givens beside it that fit.</source>
        <translation>Dies ist eine Karte von Regionen ohne passende Vorgaben daneben.</translation>
    </message>
    <message>
        <source>This is an archive, or an old or locked office file. Unpack it, save it as .xlsx or CSV, or copy the grid and paste it.</source>
        <translation>Dies ist ein Archiv oder eine alte oder gesperrte Office-Datei. Entpacke sie, speichere sie als .xlsx oder CSV, oder kopiere das Gitter und füge es ein.</translation>
    </message>
    <message>
        <source>The grid is as large as a samurai and has only the digits 1 to 9, but some stand in a samurai’s gaps.</source>
        <translation>Das Gitter ist so groß wie ein Samurai und enthält nur die Ziffern 1 bis 9, aber einige stehen in dessen Lücken.</translation>
    </message>
    <message>
        <source>The grid’s rows are longer than the limit of %1 cells.</source>
        <translation>Die Zeilen des Gitters überschreiten die Grenze von %1 Feldern.</translation>
    </message>
    <message>
        <source>Nonet cannot tell this grid’s cells from its labels and rules. Write only the cells, with a dot in each empty one.</source>
        <translation>Nonet kann die Felder dieses Gitters nicht von Beschriftung und Linien unterscheiden. Schreibe nur die Felder, mit einem Punkt in jedem leeren.</translation>
    </message>
    <message>
        <source>The digits do not line up in columns. Write a dot in each empty cell.</source>
        <translation>Die Ziffern stehen nicht in Spalten untereinander. Schreibe einen Punkt in jedes leere Feld.</translation>
    </message>
    <message>
        <source>The bars mark irregular regions or cages, which Nonet cannot read from this drawing.</source>
        <translation>Die Striche markieren unregelmäßige Regionen oder Käfige, die Nonet aus dieser Zeichnung nicht lesen kann.</translation>
    </message>
    <message>
        <source>The map of this killer’s cages does not have one sum in each cage.</source>
        <translation>Die Karte der Käfige dieses Killers hat nicht in jedem Käfig genau eine Summe.</translation>
    </message>
    <message>
        <source>These are the sums of a killer, but Nonet found no cages for them.</source>
        <translation>Dies sind die Summen eines Killers, aber Nonet hat keine Käfige dazu gefunden.</translation>
    </message>
    <message>
        <source>This map has neither the regions of a jigsaw nor sums that fit it as the cages of a killer.</source>
        <translation>Diese Karte hat weder die Regionen eines Jigsaw noch Summen, die zu ihr als Käfigen eines Killers passen.</translation>
    </message>
    <message>
        <source>Reading stopped after %1 MiB of it.</source>
        <translation>Das Lesen wurde nach %1 MiB abgebrochen.</translation>
    </message>
    <message>
        <source>Nonet cannot read a puzzle from this link. Open it in a browser and copy the puzzle from there.</source>
        <translation>Nonet kann aus diesem Link kein Rätsel lesen. Öffne ihn in einem Browser und kopiere das Rätsel von dort.</translation>
    </message>
    <message>
        <source>A short link holds no puzzle, and Nonet uses no network: open it in a browser, and copy the long link from the address bar, or else the puzzle itself.</source>
        <translation>Ein Kurzlink enthält kein Rätsel, und Nonet greift nicht aufs Netz zu. Öffne ihn in einem Browser und kopiere den langen Link aus der Adressleiste oder das Rätsel selbst.</translation>
    </message>
    <message>
        <source>Nonet cannot read Sudoku Maker’s own links: open this one in a browser, export the puzzle to SudokuPad, and copy that link.</source>
        <translation>Nonet kann die eigenen Links von Sudoku Maker nicht lesen. Öffne diesen in einem Browser, exportiere das Rätsel nach SudokuPad und kopiere den neuen Link.</translation>
    </message>
    <message>
        <source>Nonet cannot read Penpa+ links: turn this one into a SudokuPad link at %1, and copy that.</source>
        <translation>Nonet kann Links von Penpa+ nicht lesen. Wandle diesen unter %1 in einen SudokuPad-Link um und kopiere den.</translation>
    </message>
    <message>
        <source>The puzzle has more than the limit of %L1 clues, regions or triggers of fog.</source>
        <translation>Das Rätsel überschreitet die Grenze von %L1 Bedingungen, Regionen oder Nebelauslösern.</translation>
    </message>
    <message>
        <source>The puzzle has more than the limit of %L1 drawings.</source>
        <translation>Das Rätsel überschreitet die Grenze von %L1 Zeichnungen.</translation>
    </message>
    <message>
        <source>Some of its drawings stand for no rule, and are not shown.</source>
        <translation>Einige seiner Zeichnungen stehen für keine Regel und werden nicht angezeigt.</translation>
    </message>
    <message>
        <source>The text of the rules is longer than the limit of %1 KiB.</source>
        <translation>Der Regeltext überschreitet die Grenze von %1 KiB.</translation>
    </message>
    <message>
        <source>Nonet has no board for this grid of %1 by %2 cells.</source>
        <translation>Für dieses Gitter aus %1 mal %2 Feldern hat Nonet kein Spielfeld.</translation>
    </message>
    <message>
        <source>The drawings have more than the limit of %L1 points.</source>
        <translation>Die Zeichnungen überschreiten die Grenze von %L1 Punkten.</translation>
    </message>
    <message>
        <source>A text on the board is longer than the limit of %L1 bytes.</source>
        <translation>Ein Text auf dem Spielfeld überschreitet die Grenze von %L1 Bytes.</translation>
    </message>
    <message>
        <source>This short link holds no puzzle, and Nonet uses no network: open %1 in a browser, and copy the long text that it shows or save it as a file.</source>
        <translation>Dieser Kurzlink enthält kein Rätsel, und Nonet greift nicht aufs Netz zu. Öffne %1 in einem Browser und kopiere den langen Text, der dort erscheint, oder speichere ihn als Datei.</translation>
    </message>
    <message>
        <source>This link is to a pack of puzzles, and Nonet needs the link to one of them.</source>
        <translation>Dieser Link führt zu einem Rätselpaket, aber Nonet braucht den Link zu einem einzelnen Rätsel.</translation>
    </message>
    <message>
        <source>The grid is %1 by %2 cells; the limits are %3 cells in all and %4 along a side.</source>
        <translation>Das Gitter hat %1 mal %2 Felder; erlaubt sind höchstens %3 Felder insgesamt und %4 je Seite.</translation>
    </message>
    <message>
        <source>That is at arrow %1.</source>
        <translation>Das betrifft Pfeil %1.</translation>
    </message>
    <message>
        <source>That is at drawn line %1.</source>
        <translation>Das betrifft die gezeichnete Linie %1.</translation>
    </message>
    <message>
        <source>That is at shape %1 under the grid.</source>
        <translation>Das betrifft Form %1 unter dem Gitter.</translation>
    </message>
    <message>
        <source>That is at shape %1 over the grid.</source>
        <translation>Das betrifft Form %1 über dem Gitter.</translation>
    </message>
    <message>
        <source>That is at cage %1.</source>
        <translation>Das betrifft Käfig %1.</translation>
    </message>
    <message>
        <source>That is in row %1.</source>
        <translation>Das betrifft Zeile %1.</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold a puzzle that is played as drawn. Save it as a Nonet game, a picture or a web page.</source>
        <translation>Das Format „%1“ kann kein Rätsel aufnehmen, das wie gezeichnet gespielt wird. Speichere es als Nonet-Spiel, Bild oder Webseite.</translation>
    </message>
    <message>
        <source>The grid has lines, dots or other markings that Nonet cannot read, and that may be rules.</source>
        <translation>Das Gitter hat Linien, Punkte oder andere Zeichen, die Nonet nicht lesen kann und die Regeln sein könnten.</translation>
    </message>
    <message numerus="yes">
        <source>Compare %n cell(s) with the picture: %1.</source>
        <translation>
            <numerusform>Vergleiche %n Feld mit dem Bild: %1.</numerusform>
            <numerusform>Vergleiche %n Felder mit dem Bild: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a page and a sentence</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The links that you drew are lost.</source>
        <translation>Die Verbindungen, die du gezeichnet hast, gehen verloren.</translation>
    </message>
    <message>
        <source>The lines that you drew are lost.</source>
        <translation>Die Linien, die du gezeichnet hast, gehen verloren.</translation>
    </message>
    <message>
        <source>Which combinations you struck out is lost.</source>
        <translation>Welche Kombinationen du gestrichen hast, geht verloren.</translation>
    </message>
    <message>
        <source>The grid has lines, dots or other markings that Nonet cannot read, and no single solution without them. Open the picture in the game to add them.</source>
        <translation>Das Gitter hat Linien, Punkte oder andere Zeichen, die Nonet nicht lesen kann, und ohne sie keine eindeutige Lösung. Öffne das Bild im Spiel, um sie zu ergänzen.</translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation>Gitter %1</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Page %1, grid %2</source>
        <translation>Seite %1, Gitter %2</translation>
    </message>
    <message>
        <source>No Sudoku could be read within these corners.</source>
        <translation>Innerhalb dieser Ecken ließ sich kein Sudoku lesen.</translation>
    </message>
    <message>
        <source>There is no such page.</source>
        <translation>Diese Seite gibt es nicht.</translation>
    </message>
    <message>
        <source>No Sudoku was found on any of these pages.</source>
        <translation>Auf keiner dieser Seiten wurde ein Sudoku gefunden.</translation>
    </message>
    <message>
        <source>No Sudoku was found in this picture.</source>
        <translation>In diesem Bild wurde kein Sudoku gefunden.</translation>
    </message>
    <message>
        <source>Reading stopped here: the picture is damaged, or takes more time or memory than the limit.</source>
        <translation>Das Lesen wurde hier abgebrochen: Das Bild ist beschädigt oder braucht mehr Zeit oder Speicher als erlaubt.</translation>
    </message>
    <message>
        <source>%1, which reads pictures, failed: %2</source>
        <translation>%1, das die Bilder liest, ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>The picture or PDF is larger than the limit of %1 MiB.</source>
        <translation>Das Bild oder PDF überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>The PDF is cut short. Download or copy it again.</source>
        <translation>Das PDF ist unvollständig. Lade es erneut herunter oder kopiere es noch einmal.</translation>
    </message>
    <message>
        <source>The picture is cut short. Download or copy it again.</source>
        <translation>Das Bild ist unvollständig. Lade es erneut herunter oder kopiere es noch einmal.</translation>
    </message>
    <message>
        <source>The PDF is encrypted. Open it with its password, and print it to a new PDF or take a screenshot.</source>
        <translation>Das PDF ist verschlüsselt. Öffne es mit seinem Passwort und drucke es in ein neues PDF oder mache ein Bildschirmfoto.</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %1 megapixels. Crop it, or save it smaller.</source>
        <translation>Das Bild überschreitet die Grenze von %1 Megapixeln. Schneide es zu oder speichere es kleiner.</translation>
    </message>
    <message>
        <source>The document has more than the limit of %1 pages. Print the pages that you need to a new PDF.</source>
        <translation>Das Dokument überschreitet die Grenze von %1 Seiten. Drucke die Seiten, die du brauchst, in ein neues PDF.</translation>
    </message>
    <message>
        <source>This system cannot decode such a picture. Save it as PNG or JPEG, or install Qt’s image format plugins.</source>
        <translation>Dieses System kann ein solches Bild nicht dekodieren. Speichere es als PNG oder JPEG oder installiere die Bildformat-Plugins von Qt.</translation>
    </message>
    <message>
        <source>This system cannot decode a HEIC or AVIF photograph. Export it as JPEG, take a screenshot of it, or install libheif.</source>
        <translation>Dieses System kann HEIC- und AVIF-Fotos nicht dekodieren. Exportiere das Foto als JPEG, mache ein Bildschirmfoto davon oder installiere libheif.</translation>
    </message>
    <message>
        <source>The PDF is damaged.</source>
        <translation>Das PDF ist beschädigt.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Das Bild ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>SudokuPad link</source>
        <translation>SudokuPad-Link</translation>
    </message>
    <message>
        <source>Row %1, column %2 is stated twice, as %3 and as %4.</source>
        <translation>Zeile %1, Spalte %2 ist zweimal angegeben, als %3 und als %4.</translation>
    </message>
    <message>
        <source>This copy of Nonet was built without Qt PDF, and cannot read a PDF. Take a screenshot of the page.</source>
        <translation>Diese Ausgabe von Nonet wurde ohne Qt PDF erstellt und kann kein PDF lesen. Mach ein Bildschirmfoto der Seite.</translation>
    </message>
</context>
<context>
    <name>FrankenWords</name>
    <message>
        <source>Look at where the %1 can go in &lt;g&gt;%2&lt;/g&gt;, and in a few rows, columns or boxes that also have few places for one. Do those places line up?</source>
        <translation>Sieh nach, wo {die:%1} &lt;g&gt;{in:%2}&lt;/g&gt; stehen kann und wo in einigen Zeilen, Spalten oder Blöcken, die auch nur wenige Plätze dafür haben. Liegen diese Plätze auf gemeinsamen Linien?</translation>
    </message>
    <message>
        <source>Now suppose that &lt;v&gt;%4 is %1&lt;/v&gt;. That blocks %2 as well, through %3.</source>
        <translation>Nimm nun an, dass &lt;v&gt;%1 in %4 steht&lt;/v&gt;. Auch das sperrt {feld:%2}, über {akk:%3}.</translation>
    </message>
    <message>
        <source>Now suppose that &lt;v&gt;one of these is %1&lt;/v&gt;: %4. That blocks %2 as well, through %3.</source>
        <translation>Nimm nun an, dass &lt;v&gt;in einem dieser Felder %1 steht&lt;/v&gt;: %4. Auch das sperrt {feld:%2}, über {akk:%3}.</translation>
    </message>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>So oder so kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>So oder so kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; brauchen je %2.</translation>
    </message>
    <message>
        <source>No cell where they overlap can be %1, so they need &lt;g&gt;%2 separate %3&lt;/g&gt;.</source>
        <translation>Wo sie sich überschneiden, kann {keine:%1} stehen, also brauchen sie &lt;g&gt;{die:%3} in %2 verschiedenen Feldern&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>They do not overlap, so they need &lt;g&gt;%1 separate %2&lt;/g&gt;.</source>
        <translation>Sie überschneiden sich nicht, also brauchen sie &lt;g&gt;{die:%2} in %1 verschiedenen Feldern&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Wherever they go, &lt;g&gt;our %1 %2&lt;/g&gt; all lie in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Wo sie auch stehen, &lt;g&gt;unsere %1 Exemplare {der:%2}&lt;/g&gt; liegen alle &lt;a&gt;{in:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>First suppose that there is &lt;v&gt;no %4 at %5&lt;/v&gt;. Then &lt;g&gt;our %1 %2&lt;/g&gt; all lie in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Nimm zuerst an, dass &lt;v&gt;in %5 {keine:%4}&lt;/v&gt; steht. Dann liegen &lt;g&gt;unsere %1 Exemplare {der:%2}&lt;/g&gt; alle &lt;a&gt;{in:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Each of &lt;a&gt;those %1&lt;/a&gt; holds only one %2, so each gets one of ours.</source>
        <translation>Jeder &lt;a&gt;dieser %1 Bereiche&lt;/a&gt; enthält {die:%2} nur einmal, also bekommt jeder eines unserer Exemplare.</translation>
    </message>
    <message>
        <source>So no other cell of &lt;a&gt;%1&lt;/a&gt; can be %2.</source>
        <translation>Also kann in den anderen Feldern &lt;a&gt;{in:%1}&lt;/a&gt; {keine:%2} stehen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>So no other cell there can be %1, and that includes %2.</source>
        <translation>Also kann in den anderen Feldern dort {keine:%1} stehen, auch nicht in %2.</translation>
    </message>
</context>
<context>
    <name>GameCaption</name>
    <message>
        <source>Today, %1</source>
        <extracomment>%1 is a time of day.</extracomment>
        <translation>Heute, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <extracomment>%1 is a time of day.</extracomment>
        <translation>Gestern, %1</translation>
    </message>
    <message>
        <source>Open now</source>
        <translation>Gerade geöffnet</translation>
    </message>
    <message>
        <source>Damaged game</source>
        <translation>Beschädigtes Spiel</translation>
    </message>
    <message>
        <source>It cannot be resumed.</source>
        <translation>Es lässt sich nicht fortsetzen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cell(s) filled</source>
        <translation>
            <numerusform>%1 von %n Feld gefüllt</numerusform>
            <numerusform>%1 von %n Feldern gefüllt</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Finished with help</source>
        <translation>Mit Hilfe gelöst</translation>
    </message>
    <message>
        <source>Playing time %1</source>
        <translation>Spielzeit %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the facts about a game</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Givens: %1, clues: %2</source>
        <translation>Vorgaben: %1, Bedingungen: %2</translation>
    </message>
</context>
<context>
    <name>GameChoice</name>
    <message>
        <source>Rated %1</source>
        <extracomment>%1 is a puzzle&apos;s rating, such as 7.2.</extracomment>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>Rated %1 to %2</source>
        <translation>Wertung %1 bis %2</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Try %1.</source>
        <translation>Versuche es mit %1.</translation>
    </message>
    <message>
        <source>--up-to needs a --level to start from, which is no harder.</source>
        <translation>--up-to braucht als Anfang ein --level, das nicht schwerer ist.</translation>
    </message>
</context>
<context>
    <name>GenerateOptions</name>
    <message>
        <source>--from-solution holds no grid.</source>
        <translation>--from-solution enthält kein Gitter.</translation>
    </message>
    <message>
        <source>--from-solution is a grid of size %1, but --size is %2.</source>
        <translation>--from-solution ist ein Gitter der Größe %1, aber --size ist %2.</translation>
    </message>
    <message>
        <source>%1 applies to puzzles, not to full grids.</source>
        <translation>%1 gilt für Rätsel, nicht für volle Gitter.</translation>
    </message>
    <message>
        <source>--rating takes a band such as 4.5..7.2, in tenths and with the lower end first, not &apos;%1&apos;.</source>
        <translation>--rating erwartet einen Bereich wie 4.5..7.2, in Zehnteln und mit der Untergrenze zuerst, nicht „%1“.</translation>
    </message>
    <message>
        <source>--variant takes one of %1, or several joined with +, not &apos;%2&apos;.</source>
        <extracomment>%1 is a list of names that are not translated.</extracomment>
        <translation>--variant erwartet eines von %1 oder mehrere, verbunden mit +, nicht &apos;%2&apos;.</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>No forms are needed.</source>
        <extracomment>Not for players. Write one rule a line, such as: dat /der Block/dem Block/ A sentence then asks for that form of a name with {dat:%1}. All of the form&apos;s rules are applied in order, and a pattern is a regular expression. Other lines are ignored.</extracomment>
        <translation>Häuser, Käfige und Felder: Fälle; „in“ mit Dativ, vor jedem Glied einer Liste
akk /\bder (mittlere|getönte)\b/den \1n/
akk /\bder (?=Block|\S*Käfig|\S*(?:[Pp]feil|Klon|Punkt|Kreis|zeiger)\b)/den /
dat /\b(?:der|das) (?=Block|Feld|Fenster|mittlere\b|getönte\b|\S*Käfig|\S*(?:[Pp]feil|Klon|Punkt|Kreis|zeiger)\b|\S*(?:Thermometer|Zeichen|Palindrom|Sandwich|feld)\b|langsame\b)/dem /
dat /\bdie (Zeilen|Spalten|Felder)/den \1/
dat /\bFelder\b/Feldern/
dat /\bdie /der /
dat /\b(mittlere|getönte|fallende|steigende|langsame)\b/\1n/
in /(^|[,;] | und | oder | sowie )(?=[&lt;\p{L}])/\1in /
in /\b((?:ab|bei) Zeile [\d–]+), in /\1, /
in /\b(?:der|das) (?=Block|Feld|Fenster|mittlere\b|getönte\b|\S*Käfig|\S*(?:[Pp]feil|Klon|Punkt|Kreis|zeiger)\b|\S*(?:Thermometer|Zeichen|Palindrom|Sandwich|feld)\b|langsame\b)/dem /
in /\bdie (Zeilen|Spalten|Felder)/den \1/
in /\bdie /der /
in /\b(mittlere|getönte|fallende|steigende|langsame)\b/\1n/
in /\bin ((?:&lt;.&gt;)?)dem /\1im /
Nach „in“, wenn der Name auch ein Feld sein kann
ort /(Zeile \d+), in Spalte/\1, Spalte/
Felder als Subjekt oder Objekt
feld /^(?=Zeile.* (?:und|sowie) )/die Felder in /
feld /^(?=Zeile)/das Feld in /
Ziffern sind weiblich, Buchstaben sächlich
eine /^(?=\d)/eine /
eine /^(?=[A-Z])/ein /
keine /^eine? //
keine /^(.*) oder /weder \1 noch /
keine /^(?=\d)/keine /
keine /^(?=[A-Z])/kein /
die /^eine? //
die /^(?=\d)/die /
die /^(?=[A-Z])/das /
der /^eine? //
der /^(?=\d)/der /
der /^(?=[A-Z])/dem /
einer /^eine? //
einer /^(?=\d)/einer /
einer /^(?=[A-Z])/einem /
sie /^(?:eine )?\d.*/sie/
sie /^(?:ein )?[A-Z].*/es/</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Every cell is filled, and all of them are right.</source>
        <translation>Alle Felder sind ausgefüllt, und alle stimmen.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, and this step holds in all that are still open to you.</source>
        <translation>Dieses Rätsel hat mehrere Lösungen. Der Schritt gilt in allen, die dir noch offenstehen.</translation>
    </message>
    <message>
        <source>Place the %1</source>
        <translation>%1 eintragen</translation>
    </message>
    <message>
        <source>Place them</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Rule it out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Rule them out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>This digit comes from the solver, without a reason.</source>
        <translation>Diese Ziffer kommt vom Löser, ohne Begründung.</translation>
    </message>
    <message>
        <source>In the solution, %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>In der Lösung steht in %1 &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>In one solution, %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>In einer der Lösungen steht in %1 &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>A digit from the solver</source>
        <translation>Eine Ziffer vom Löser</translation>
    </message>
    <message>
        <source>Nonet can give you &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Nonet kann dir &lt;g&gt;{feld:%1}&lt;/g&gt; verraten.</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Ein Fehler</translation>
    </message>
    <message>
        <source>One of your entries is wrong.</source>
        <translation>Einer deiner Einträge ist falsch.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your entries are wrong. Let us start with the first that you made.</source>
        <translation>
            <numerusform>%n deiner Einträge ist falsch. Fangen wir damit an.</numerusform>
            <numerusform>%n deiner Einträge sind falsch. Fangen wir mit dem frühesten an.</numerusform>
        </translation>
    </message>
    <message>
        <source>The &lt;r&gt;%1 in %2&lt;/r&gt; is wrong.</source>
        <translation>&lt;r&gt;{die:%1} in %2&lt;/r&gt; ist falsch.</translation>
    </message>
    <message>
        <source>Why it is wrong</source>
        <translation>Warum das falsch ist</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has its %2 in &lt;g&gt;%3&lt;/g&gt;, and cannot have another.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; hat {die:%2} schon in &lt;g&gt;%3&lt;/g&gt; und darf {sie:%2} kein zweites Mal haben.</translation>
    </message>
    <message>
        <source>Its cage has %1 in &lt;g&gt;%2&lt;/g&gt;, and cannot have another.</source>
        <translation>Der Käfig hat schon %1 in &lt;g&gt;%2&lt;/g&gt; und darf {sie:%1} kein zweites Mal haben.</translation>
    </message>
    <message>
        <source>The %1 had already been ruled out of this cell.</source>
        <translation>{die:%1} war in diesem Feld schon ausgeschlossen.</translation>
    </message>
    <message>
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>It clashes with nothing yet, but the solver finds no way to finish the puzzle with it there.</source>
        <translation>Noch gibt es keinen Konflikt, aber mit dieser Ziffer findet der Löser keinen Weg, das Rätsel zu Ende zu lösen.</translation>
    </message>
    <message>
        <source>A mistake in your notes</source>
        <translation>Ein Fehler in deinen Notizen</translation>
    </message>
    <message>
        <source>Why they are wrong</source>
        <translation>Warum sie falsch sind</translation>
    </message>
    <message>
        <source>The solver finds no way to finish the puzzle with &lt;r&gt;%1&lt;/r&gt; in %2.</source>
        <translation>Mit &lt;r&gt;{einer:%1}&lt;/r&gt; in %2 findet der Löser keinen Weg, das Rätsel zu Ende zu lösen.</translation>
    </message>
    <message>
        <source>The digits around it already keep &lt;r&gt;%1&lt;/r&gt; out of %2.</source>
        <translation>Schon wegen der Ziffern ringsum kann in %2 &lt;r&gt;{keine:%1}&lt;/r&gt; stehen.</translation>
    </message>
    <message>
        <source>So there is no room for &lt;r&gt;%1&lt;/r&gt; in %2, and you noted nothing else.</source>
        <translation>Also kann in %2 &lt;r&gt;{keine:%1}&lt;/r&gt; stehen, und etwas anderes hast du nicht notiert.</translation>
    </message>
    <message>
        <source>Nothing rules out &lt;g&gt;%1&lt;/g&gt; there, so it belongs among the notes.</source>
        <translation>Nichts schließt dort &lt;g&gt;%1&lt;/g&gt; aus, also gehört {sie:%1} in die Notizen.</translation>
    </message>
    <message>
        <source>Note the %1</source>
        <translation>%1 notieren</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Wo du suchen kannst</translation>
    </message>
    <message>
        <source>There is %1 in &lt;g&gt;%2&lt;/g&gt;, and %3 does not allow another here.</source>
        <translation>&lt;g&gt;{in:%2}&lt;/g&gt; steht %1, und %3 lässt hier keine weitere zu.</translation>
    </message>
    <message>
        <source>Your entries are right, but the notes of one cell leave out its true digit.</source>
        <translation>Deine Einträge stimmen, aber in den Notizen eines Feldes fehlt die richtige Ziffer.</translation>
    </message>
    <message numerus="yes">
        <source>Your entries are right, but the notes of %n cells leave out their true digits.</source>
        <translation>
            <numerusform>Deine Einträge stimmen, aber in den Notizen von %n Feld fehlt die richtige Ziffer.</numerusform>
            <numerusform>Deine Einträge stimmen, aber in den Notizen von %n Feldern fehlt die richtige Ziffer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The notes in &lt;r&gt;%1&lt;/r&gt; leave out the digit that belongs there.</source>
        <translation>In den Notizen von &lt;r&gt;%1&lt;/r&gt; fehlt die Ziffer, die dorthin gehört.</translation>
    </message>
    <message>
        <source>Nonet took your notes to list every digit that a cell can hold.</source>
        <translation>Nonet ist davon ausgegangen, dass deine Notizen jede Ziffer nennen, die in einem Feld möglich ist.</translation>
    </message>
    <message>
        <source>Nonet took your notes as reminders, which rule nothing out.</source>
        <translation>Nonet hat deine Notizen als Merkhilfen verstanden, die nichts ausschließen.</translation>
    </message>
    <message>
        <source>As you chose, your notes are taken to list every digit that a cell can hold.</source>
        <translation>Wie von dir gewählt, gelten deine Notizen als Liste aller Ziffern, die in einem Feld möglich sind.</translation>
    </message>
    <message>
        <source>As you chose, your notes are taken as reminders, which rule nothing out.</source>
        <translation>Wie von dir gewählt, gelten deine Notizen als Merkhilfen, die nichts ausschließen.</translation>
    </message>
    <message>
        <source>The reasoning shows that %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Die Begründung zeigt, dass in %1 &lt;g&gt;%2&lt;/g&gt; steht.</translation>
    </message>
    <message>
        <source>The next digit</source>
        <translation>Die nächste Ziffer</translation>
    </message>
    <message numerus="yes">
        <source>The reasoning is very long: in full, it takes %n page(s).</source>
        <translation>
            <numerusform>Die Begründung ist sehr lang: Vollständig füllt sie %n Seite.</numerusform>
            <numerusform>Die Begründung ist sehr lang: Vollständig füllt sie %n Seiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A long way to the next digit</source>
        <translation>Ein langer Weg zur nächsten Ziffer</translation>
    </message>
    <message>
        <source>You can have the digit without it.</source>
        <translation>Du kannst die Ziffer auch ohne sie bekommen.</translation>
    </message>
    <message>
        <source>The first part is short enough to read: %1.</source>
        <translation>Der erste Teil ist kurz genug zum Lesen: %1.</translation>
    </message>
    <message>
        <source>The first part is short enough to read.</source>
        <translation>Der erste Teil ist kurz genug zum Lesen.</translation>
    </message>
    <message>
        <source>Erase it</source>
        <translation>Ausradieren</translation>
    </message>
    <message>
        <source>Step %1 of %2 against &lt;r&gt;%3&lt;/r&gt; in %4.</source>
        <translation>Schritt %1 von %2 gegen &lt;r&gt;%3&lt;/r&gt; in %4.</translation>
    </message>
    <message>
        <source>Digits crossed out without colour were ruled out earlier.</source>
        <translation>Ohne Farbe durchgestrichene Ziffern wurden schon früher ausgeschlossen.</translation>
    </message>
    <message>
        <source>No solution came with the puzzle, so Nonet has no digit to give you.</source>
        <translation>Dem Rätsel lag keine Lösung bei, daher kann Nonet dir keine Ziffer verraten.</translation>
    </message>
    <message>
        <source>No hint here</source>
        <translation>Hier gibt es keinen Tipp</translation>
    </message>
    <message>
        <source>This digit comes from the setter’s solution, without a reason.</source>
        <translation>Diese Ziffer stammt aus der Lösung des Autors, ohne Begründung.</translation>
    </message>
    <message>
        <source>A digit from the setter</source>
        <translation>Eine Ziffer vom Autor</translation>
    </message>
    <message>
        <source>In the setter’s solution, %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>In der Lösung des Autors steht in %1 &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>Etwas stimmt nicht</translation>
    </message>
    <message>
        <source>The rules that Nonet checks leave no way to finish the board with your entries and notes.</source>
        <translation>Nach den Regeln, die Nonet prüft, lässt sich das Spielfeld mit deinen Einträgen und Notizen nicht mehr zu Ende füllen.</translation>
    </message>
    <message>
        <source>Without the setter’s solution, Nonet cannot tell which move is to blame.</source>
        <translation>Ohne die Lösung des Autors kann Nonet nicht sagen, an welchem Zug es liegt.</translation>
    </message>
    <message numerus="yes">
        <source>That is not quick to see: the shortest reason takes %n pages.</source>
        <translation>
            <numerusform>Das ist nicht schnell zu sehen: Die kürzeste Begründung füllt %n Seite.</numerusform>
            <numerusform>Das ist nicht schnell zu sehen: Die kürzeste Begründung füllt %n Seiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>It clashes with nothing that Nonet checks, but the setter’s solution has another digit there.</source>
        <translation>Die Ziffer verstößt gegen nichts, was Nonet prüft, aber in der Lösung des Autors steht dort eine andere.</translation>
    </message>
    <message>
        <source>The setter’s solution does not have &lt;r&gt;%1&lt;/r&gt; in %2.</source>
        <translation>In der Lösung des Autors steht in %2 &lt;r&gt;{keine:%1}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The setter’s solution leaves out the cells that are still empty, so Nonet has no digit to give you.</source>
        <translation>Die Lösung des Autors lässt die noch leeren Felder aus, daher kann Nonet dir keine Ziffer verraten.</translation>
    </message>
</context>
<context>
    <name>InnieWords</name>
    <message>
        <source>Outie</source>
        <translation>Outie</translation>
    </message>
    <message>
        <source>Outies</source>
        <translation>Outies</translation>
    </message>
    <message>
        <source>Innie</source>
        <translation>Innie</translation>
    </message>
    <message>
        <source>Innies</source>
        <translation>Innies</translation>
    </message>
    <message>
        <source>Add up the cages that cover &lt;g&gt;%1&lt;/g&gt;, and work out what sticks out.</source>
        <translation>Addiere die Käfige, die &lt;g&gt;{akk:%1}&lt;/g&gt; abdecken, und rechne aus, was hinausragt.</translation>
    </message>
    <message>
        <source>Add up the cages that lie wholly inside &lt;g&gt;%1&lt;/g&gt;, and work out what is left over.</source>
        <translation>Addiere die Käfige, die ganz &lt;g&gt;{in:%1}&lt;/g&gt; liegen, und rechne aus, was übrig bleibt.</translation>
    </message>
    <message>
        <source>So that cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>Also &lt;g&gt;muss dort %1 stehen&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>IntersectionWords</name>
    <message>
        <source>Look at where the missing digits of &lt;g&gt;%1&lt;/g&gt; can still go.</source>
        <translation>Sieh nach, wo die fehlenden Ziffern &lt;g&gt;{in:%1}&lt;/g&gt; noch stehen können.</translation>
    </message>
    <message>
        <source>Both are in &lt;a&gt;%1&lt;/a&gt;, at %2.</source>
        <translation>Beide liegen &lt;a&gt;{in:%1}&lt;/a&gt;, und zwar in {dat:%2}.</translation>
    </message>
    <message>
        <source>All are in &lt;a&gt;%1&lt;/a&gt;, at %2.</source>
        <translation>Alle liegen &lt;a&gt;{in:%1}&lt;/a&gt;, und zwar in {dat:%2}.</translation>
    </message>
    <message>
        <source>Pointing pair</source>
        <translation>Pointing Pair</translation>
    </message>
    <message>
        <source>Claiming pair</source>
        <translation>Claiming Pair</translation>
    </message>
    <message>
        <source>Pointing triple</source>
        <translation>Pointing Triple</translation>
    </message>
    <message>
        <source>Claiming triple</source>
        <translation>Claiming Triple</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only &lt;g&gt;two cells&lt;/g&gt;.</source>
        <translation>%1 braucht %2, und {sie:%2} passt nur in &lt;g&gt;zwei Felder&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only &lt;g&gt;three cells&lt;/g&gt;.</source>
        <translation>%1 braucht %2, und {sie:%2} passt nur in &lt;g&gt;drei Felder&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only &lt;g&gt;a few cells&lt;/g&gt;.</source>
        <translation>%1 braucht %2, und {sie:%2} passt nur in &lt;g&gt;wenige Felder&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the row’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Egal, welches es wird: Dort steht {die:%1} dieser Zeile. Also kann in %2 &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Egal, welches es wird: Dort steht {die:%1} dieser Zeile. Also kann in %2 &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the column’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Egal, welches es wird: Dort steht {die:%1} dieser Spalte. Also kann in %2 &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Egal, welches es wird: Dort steht {die:%1} dieser Spalte. Also kann in %2 &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the box’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Egal, welches es wird: Dort steht {die:%1} dieses Blocks. Also kann in %2 &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Egal, welches es wird: Dort steht {die:%1} dieses Blocks. Also kann in %2 &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the diagonal’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Egal, welches es wird: Dort steht {die:%1} dieser Diagonale. Also kann in %2 &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Egal, welches es wird: Dort steht {die:%1} dieser Diagonale. Also kann in %2 &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the area’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Egal, welches es wird: Dort steht {die:%1} dieses Bereichs. Also kann in %2 &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Egal, welches es wird: Dort steht {die:%1} dieses Bereichs. Also kann in %2 &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are %1, so one of those must be %2.</source>
        <translation>Es sind {feld:%1}, also muss in einem davon %2 stehen.</translation>
    </message>
    <message>
        <source>Whichever it is, no other cell of &lt;a&gt;%1&lt;/a&gt; &lt;r&gt;can be %2&lt;/r&gt;.</source>
        <translation>Welches es auch ist, in den anderen Feldern &lt;a&gt;{in:%1}&lt;/a&gt; kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this file&apos;s language, in that language</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A Sudoku game that explains. With no argument it resumes the last game.</source>
        <translation>Ein Sudoku-Spiel, das erklärt. Ohne Argument setzt es das letzte Spiel fort.</translation>
    </message>
    <message>
        <source>A file, a one-line puzzle or a link.</source>
        <translation>Eine Datei, ein einzeiliges Rätsel oder ein Link.</translation>
    </message>
    <message>
        <source>Name one file, puzzle or link.</source>
        <translation>Gib nur eine Datei, ein Rätsel oder einen Link an.</translation>
    </message>
    <message>
        <source>Moves that could not be stored were saved in %1.</source>
        <translation>Züge, die sich nicht speichern ließen, wurden in %1 gesichert.</translation>
    </message>
</context>
<context>
    <name>LayoutFault</name>
    <message>
        <source>The grid’s side is %1, and it must be from %2 to %3.</source>
        <translation>Das Gitter hat die Seitenlänge %1; sie muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>A grid of side %1 cannot be divided into boxes.</source>
        <translation>Ein Gitter der Seitenlänge %1 lässt sich nicht in Blöcke teilen.</translation>
    </message>
    <message>
        <source>The grids must overlap in whole boxes and hold at most %1 cells.</source>
        <translation>Die Gitter müssen sich in ganzen Blöcken überlappen und dürfen höchstens %1 Felder haben.</translation>
    </message>
    <message>
        <source>There must be as many regions as rows, and each cell must lie in one.</source>
        <translation>Es muss so viele Regionen wie Zeilen geben, und jedes Feld muss in einer davon liegen.</translation>
    </message>
    <message>
        <source>Region %1 does not have as many cells as a row.</source>
        <translation>Region %1 hat nicht so viele Felder wie eine Zeile.</translation>
    </message>
    <message>
        <source>Extra house %1 does not have as many different cells as a row.</source>
        <translation>Zusatzbereich %1 hat nicht so viele verschiedene Felder wie eine Zeile.</translation>
    </message>
    <message>
        <source>%1, clue %2</source>
        <extracomment>%1 is a rule&apos;s name, and %2 counts its clues.</extracomment>
        <translation>%1, Bedingung %2</translation>
    </message>
    <message>
        <source>%2: a puzzle may have at most %1 clues, and fewer if they are long.</source>
        <translation>%2: Ein Rätsel darf höchstens %1 Bedingungen haben, bei langen weniger.</translation>
    </message>
    <message>
        <source>%1: it has no cells, or one outside the grid.</source>
        <translation>%1: Sie hat keine Felder oder eines außerhalb des Gitters.</translation>
    </message>
    <message>
        <source>%1: its cells do not lie as this rule needs them to.</source>
        <translation>%1: Ihre Felder liegen nicht so, wie diese Regel es verlangt.</translation>
    </message>
    <message>
        <source>%1: it names a cell twice.</source>
        <translation>%1: Sie nennt ein Feld doppelt.</translation>
    </message>
    <message>
        <source>%1: it has too few cells.</source>
        <translation>%1: Sie hat zu wenige Felder.</translation>
    </message>
    <message>
        <source>%1: it has too many cells for this rule on this grid.</source>
        <translation>%1: Sie hat zu viele Felder für diese Regel auf diesem Gitter.</translation>
    </message>
    <message>
        <source>%1: its numbers are missing, or are not ones that this rule takes.</source>
        <translation>%1: Ihre Zahlen fehlen oder passen nicht zu dieser Regel.</translation>
    </message>
    <message>
        <source>%1: no digits could ever satisfy it.</source>
        <translation>%1: Keine Ziffern können sie je erfüllen.</translation>
    </message>
    <message>
        <source>%1: it has no meaning on a board of this size or shape.</source>
        <translation>%1: Auf einem Brett dieser Größe oder Form hat sie keinen Sinn.</translation>
    </message>
    <message>
        <source>The drawings, the fog or the solution do not fit the grid, or there are more than %L1 drawings or %L2 points.</source>
        <translation>Die Zeichnungen, der Nebel oder die Lösung passen nicht zum Gitter, oder es gibt mehr als %L1 Zeichnungen oder %L2 Punkte.</translation>
    </message>
</context>
<context>
    <name>LayoutTool</name>
    <message>
        <source>Drag over a cage’s cells, or hold Shift with the arrows. Type its sum, and press Enter.</source>
        <translation>Ziehe über die Felder eines Käfigs oder nutze Umschalt und die Pfeiltasten. Gib seine Summe ein und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Drag over a region’s cells, or hold Shift with the arrows, and press Enter.</source>
        <translation>Ziehe über die Felder einer Region oder nutze Umschalt und die Pfeiltasten. Drücke dann die Eingabetaste.</translation>
    </message>
    <message>
        <source>Regions: %1 of %2</source>
        <translation>Regionen: %1 von %2</translation>
    </message>
    <message>
        <source>Make cage</source>
        <translation>Käfig anlegen</translation>
    </message>
    <message>
        <source>Make region</source>
        <translation>Region anlegen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>A region has %1 cells, and this one has %2.</source>
        <translation>Eine Region hat %1 Felder, diese hat %2.</translation>
    </message>
    <message>
        <source>A cage has at most %1 cells, and this one has %2.</source>
        <translation>Ein Käfig hat höchstens %1 Felder, dieser hat %2.</translation>
    </message>
    <message>
        <source>The cells must touch side by side.</source>
        <translation>Die Felder müssen sich an den Seiten berühren.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is in another region. Remove that one first.</source>
        <translation>Das Feld in Zeile %1, Spalte %2 gehört zu einer anderen Region. Entferne diese zuerst.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is in another cage. Remove that one first.</source>
        <translation>Das Feld in Zeile %1, Spalte %2 gehört zu einem anderen Käfig. Entferne diesen zuerst.</translation>
    </message>
    <message numerus="yes">
        <source>A cage of %n cell(s) cannot add up to %1.</source>
        <translation>
            <numerusform>Ein Käfig mit %n Feld kann nicht %1 ergeben.</numerusform>
            <numerusform>Ein Käfig mit %n Feldern kann nicht %1 ergeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Grids that overlap keep their boxes.</source>
        <translation>Überlappende Gitter behalten ihre Blöcke.</translation>
    </message>
    <message>
        <source>With these regions, one of the puzzle’s clues could never be kept.</source>
        <translation>Mit diesen Regionen ließe sich eine Bedingung des Rätsels nie erfüllen.</translation>
    </message>
    <message>
        <source>It goes between %1 and %2.</source>
        <extracomment>%1 and %2 are cells, such as r1c2.</extracomment>
        <translation>Die Bedingung kommt zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>It looks from %1 to %2.</source>
        <extracomment>%1 and %2 are cells, such as r1c2.</extracomment>
        <translation>Die Bedingung zeigt von %1 nach %2.</translation>
    </message>
    <message>
        <source>Click where the copy of its first cell goes, or move there and press Enter.</source>
        <translation>Klicke dorthin, wo die Kopie des ersten Feldes liegen soll, oder gehe dorthin und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>For another number than the usual one, type it first.</source>
        <translation>Willst du eine andere Zahl als die übliche, gib sie zuerst ein.</translation>
    </message>
    <message>
        <source>Choose a cell, type its digits, and press Enter.</source>
        <translation>Wähle ein Feld, gib seine Ziffern ein und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Click a cell, or press Enter on it. A second time removes it.</source>
        <translation>Klicke auf ein Feld oder drücke dort die Eingabetaste. Ein zweites Mal entfernt die Bedingung.</translation>
    </message>
    <message>
        <source>Click an edge or drag across it, or turn to it with Space and press Enter.</source>
        <translation>Klicke auf eine Kante oder ziehe über sie. Oder wähle sie mit der Leertaste und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Click a corner, or turn to it with Space. Type its digits, and press Enter.</source>
        <translation>Klicke auf eine Ecke oder wähle sie mit der Leertaste. Gib ihre Ziffern ein und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Drag along the line from its start. Or hold Shift with the arrows, or press Space on each cell, and then Enter.</source>
        <translation>Ziehe die Linie von ihrem Anfang aus. Oder nutze Umschalt und die Pfeiltasten oder auf jedem Feld die Leertaste, dann die Eingabetaste.</translation>
    </message>
    <message>
        <source>Click beside the board, or go to a cell on its rim. Space turns the clue. Type its number, and press Enter.</source>
        <translation>Klicke neben das Spielfeld oder gehe auf ein Randfeld. Die Leertaste dreht die Bedingung. Gib ihre Zahl ein und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Drag over the cells, or press Space on each, and press Enter.</source>
        <translation>Ziehe über die Felder oder drücke auf jedem die Leertaste. Drücke dann die Eingabetaste.</translation>
    </message>
    <message>
        <source>Drop this rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Add this rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Add cells elsewhere</source>
        <translation>Felder anderswo hinzufügen</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Row %1, column %2 does not touch the cell before it on the line.</source>
        <translation>Das Feld in Zeile %1, Spalte %2 berührt das vorige Feld der Linie nicht.</translation>
    </message>
    <message>
        <source>The copy must lie on the board, and clear of the first area.</source>
        <translation>Die Kopie muss auf dem Spielfeld liegen und darf den ersten Bereich nicht überlappen.</translation>
    </message>
    <message>
        <source>The puzzle has as many clues as Nonet can take.</source>
        <translation>Mehr Bedingungen kann Nonet in einem Rätsel nicht aufnehmen.</translation>
    </message>
    <message>
        <source>This clue has no place here.</source>
        <translation>Diese Bedingung passt nicht hierher.</translation>
    </message>
    <message>
        <source>This clue may not come to a cell twice.</source>
        <translation>Diese Bedingung darf kein Feld zweimal enthalten.</translation>
    </message>
    <message>
        <source>This clue needs more cells.</source>
        <translation>Diese Bedingung braucht mehr Felder.</translation>
    </message>
    <message>
        <source>This clue has too many cells for this board.</source>
        <translation>Diese Bedingung hat für dieses Spielfeld zu viele Felder.</translation>
    </message>
    <message>
        <source>Type this clue’s number or digits first.</source>
        <translation>Gib zuerst die Zahl oder die Ziffern dieser Bedingung ein.</translation>
    </message>
    <message>
        <source>This rule does not take what you typed.</source>
        <translation>Deine Eingabe passt nicht zu dieser Regel.</translation>
    </message>
    <message>
        <source>No digits could ever keep this clue.</source>
        <translation>Diese Bedingung lässt sich mit keinen Ziffern erfüllen.</translation>
    </message>
    <message>
        <source>This rule has no meaning on a board of this size or shape.</source>
        <translation>Auf einem Spielfeld dieser Größe oder Form ergibt diese Regel keinen Sinn.</translation>
    </message>
</context>
<context>
    <name>LeftoverWords</name>
    <message>
        <source>Compare &lt;g&gt;%1&lt;/g&gt; with the regions that lie mostly there.</source>
        <translation>Vergleiche &lt;g&gt;{akk:%1}&lt;/g&gt; mit den Regionen, die größtenteils dort liegen.</translation>
    </message>
    <message>
        <source>It has room for it only at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Platz dafür hat sie nur in &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So that cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>Also &lt;g&gt;muss dort %1 stehen&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds every digit once.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; enthalten jede Ziffer je einmal.</translation>
    </message>
    <message>
        <source>So does &lt;v&gt;%1&lt;/v&gt;.</source>
        <translation>Dasselbe gilt für &lt;v&gt;{akk:%1}&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>So do &lt;v&gt;just as many regions&lt;/v&gt;: %1.</source>
        <translation>Dasselbe gilt für &lt;v&gt;ebenso viele Regionen&lt;/v&gt;: %1.</translation>
    </message>
    <message>
        <source>The two areas therefore hold the same digits, equally often.</source>
        <translation>Die beiden Bereiche enthalten daher dieselben Ziffern, und zwar gleich oft.</translation>
    </message>
    <message>
        <source>&lt;g&gt;Most cells&lt;/g&gt; are in both areas. One has only &lt;b&gt;%1&lt;/b&gt; to itself, and the other only &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>&lt;g&gt;Die meisten Felder&lt;/g&gt; liegen in beiden Bereichen. Der eine hat nur &lt;b&gt;{feld:%1}&lt;/b&gt; für sich allein, der andere nur &lt;a&gt;{feld:%2}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>To keep the areas equal, &lt;b&gt;the first leftover&lt;/b&gt; must hold the same digits as &lt;a&gt;the second&lt;/a&gt;.</source>
        <translation>Damit die Bereiche gleich bleiben, muss &lt;b&gt;der erste Rest&lt;/b&gt; dieselben Ziffern enthalten wie &lt;a&gt;der zweite&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>No cell of &lt;b&gt;the first leftover&lt;/b&gt; is or can be %1, so no cell of &lt;a&gt;the second&lt;/a&gt; can be either.</source>
        <translation>&lt;b&gt;Im ersten Rest&lt;/b&gt; kann {keine:%1} vorkommen, also auch nicht &lt;a&gt;im zweiten&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>The first leftover has &lt;b&gt;%1 at %2&lt;/b&gt;, so the second needs one too.</source>
        <translation>Der erste Rest hat &lt;b&gt;%1 in %2&lt;/b&gt;, also braucht der zweite {sie:%1} auch.</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>The idea</source>
        <translation>Die Idee</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>So findest du es</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Ein Beispiel</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Add fish, wings and other patterns to what the clues give.</source>
        <translation>Nutze neben den Bedingungen auch Fische, Wings und andere Muster.</translation>
    </message>
    <message>
        <source>Follow chains of consequences from clue to clue.</source>
        <translation>Verfolge Ketten von Folgerungen von Bedingung zu Bedingung.</translation>
    </message>
    <message>
        <source>Add up the cells that cages leave over, and find pairs.</source>
        <translation>Addiere die Felder, die Käfige übrig lassen, und finde Paare.</translation>
    </message>
    <message>
        <source>Follow one line at a time, from the digits on it.</source>
        <translation>Folge einer Linie nach der anderen, von ihren Ziffern aus.</translation>
    </message>
    <message>
        <source>Work out the ways to fill a line, and the digits it needs.</source>
        <translation>Finde heraus, wie sich eine Linie füllen lässt und was sie braucht.</translation>
    </message>
    <message>
        <source>Weigh lines against each other, and find pairs and triples.</source>
        <translation>Gleiche Linien miteinander ab und finde Paare und Tripel.</translation>
    </message>
    <message>
        <source>Ask how low and how high one sum lets its digits go.</source>
        <translation>Überlege, wie klein und wie groß die Ziffern einer Summe sein dürfen.</translation>
    </message>
    <message>
        <source>List the ways to make a sum, and the digits it needs.</source>
        <translation>Finde die Kombinationen einer Summe und die Ziffern, die sie braucht.</translation>
    </message>
    <message>
        <source>Weigh sums against each other, and against a box’s total.</source>
        <translation>Gleiche Summen miteinander und mit der Summe eines Blocks ab.</translation>
    </message>
    <message>
        <source>Use what one mark says of the cells that it touches.</source>
        <translation>Nutze, was ein Zeichen über die angrenzenden Felder sagt.</translation>
    </message>
    <message>
        <source>Work out the ways to fill a mark, and the digits it needs.</source>
        <translation>Finde heraus, welche Ziffern ein Zeichen zulässt und braucht.</translation>
    </message>
    <message>
        <source>Weigh marks against each other, and find pairs and triples.</source>
        <translation>Gleiche Zeichen miteinander ab und finde Paare und Tripel.</translation>
    </message>
    <message>
        <source>Use what one outside number says of its cells.</source>
        <translation>Nutze, was eine Zahl am Rand über ihre Felder sagt.</translation>
    </message>
    <message>
        <source>Work out the ways to meet a number, and what they share.</source>
        <translation>Finde die Wege, eine Zahl zu erfüllen, und was sie gemeinsam haben.</translation>
    </message>
    <message>
        <source>Weigh numbers against each other, and find pairs and triples.</source>
        <translation>Gleiche Zahlen miteinander ab und finde Paare und Tripel.</translation>
    </message>
    <message>
        <source>Find a digit’s only place in a box, with the rule’s help.</source>
        <translation>Finde mithilfe der Regel den einzigen Platz einer Ziffer im Block.</translation>
    </message>
    <message>
        <source>Use the rule to find a digit’s only place, or a cell’s only digit.</source>
        <translation>Finde mit der Regel den einzigen Platz oder die einzige Ziffer.</translation>
    </message>
    <message>
        <source>See where a digit would leave a cell or a box with nothing.</source>
        <translation>Erkenne, wo eine Ziffer einem Feld oder Block nichts übrig ließe.</translation>
    </message>
    <message>
        <source>Find pairs and triples, also those that the rule makes.</source>
        <translation>Finde Paare und Tripel, auch solche, die durch die Regel entstehen.</translation>
    </message>
    <message>
        <source>Add fish, wings and other patterns to what the rule gives.</source>
        <translation>Nutze neben der Regel auch Fische, Wings und andere Muster.</translation>
    </message>
    <message>
        <source>Get used to cages: enough is given that no sum is needed.</source>
        <translation>Lerne Käfige kennen: Es ist so viel vorgegeben, dass du keine Summe brauchst.</translation>
    </message>
    <message>
        <source>Use cages whose sums can be made in only a few ways.</source>
        <translation>Nutze Käfige, deren Summen sich nur auf wenige Arten bilden lassen.</translation>
    </message>
    <message>
        <source>Add up the cages of a box, and find digits that a cage needs.</source>
        <translation>Addiere die Käfige eines Blocks und finde Ziffern, die ein Käfig braucht.</translation>
    </message>
    <message>
        <source>Add fish, wings and other patterns to what the cages give.</source>
        <translation>Nutze neben den Käfigen auch Fische, Wings und andere Muster.</translation>
    </message>
    <message>
        <source>Follow chains of consequences from cage to cage.</source>
        <translation>Verfolge Ketten von Folgerungen von Käfig zu Käfig.</translation>
    </message>
</context>
<context>
    <name>LibraryWords</name>
    <message>
        <source>Ungraded</source>
        <extracomment>In place of the level of a puzzle that has none.</extracomment>
        <translation>Ohne Stufe</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>The format of a date, in the letters of QDate::toString.</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>LinkWalker</name>
    <message>
        <source>Suppose %1 &lt;g&gt;is %2&lt;/g&gt;.</source>
        <translation>Angenommen, in %1 &lt;g&gt;steht %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Suppose %1 is &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>Angenommen, in %1 steht &lt;b&gt;{keine:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Suppose one of these cells &lt;g&gt;is %2&lt;/g&gt;: %1.</source>
        <translation>Angenommen, in einem dieser Felder &lt;g&gt;steht %2&lt;/g&gt;: %1.</translation>
    </message>
    <message>
        <source>Suppose there is &lt;b&gt;no %2&lt;/b&gt; at %1.</source>
        <translation>Angenommen, in %1 steht &lt;b&gt;{keine:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>That leads to a dead end: &lt;r&gt;no digit is left&lt;/r&gt; for %1.</source>
        <translation>Das führt in eine Sackgasse: Für {feld:%1} &lt;r&gt;bleibt keine Ziffer&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>That leads to a dead end: %1 has &lt;r&gt;no place left&lt;/r&gt; for %2.</source>
        <translation>Das führt in eine Sackgasse: Für %2 bleibt {in:%1} &lt;r&gt;kein Platz&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Since %1 is now &lt;g&gt;%2&lt;/g&gt;, it is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>Da in %1 nun &lt;g&gt;%2&lt;/g&gt; steht, steht dort &lt;b&gt;{keine:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>In %1 kann nur &lt;g&gt;%2&lt;/g&gt; stehen.</translation>
    </message>
    <message>
        <source>It is &lt;b&gt;not at %1&lt;/b&gt;, so it &lt;g&gt;must be at %2&lt;/g&gt;.</source>
        <translation>Die Ziffer steht &lt;b&gt;nicht in %1&lt;/b&gt;, also &lt;g&gt;muss sie in %2 stehen&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It is &lt;b&gt;not at %1&lt;/b&gt;, so it &lt;g&gt;must be in one of the others&lt;/g&gt;: %2.</source>
        <translation>Die Ziffer steht &lt;b&gt;nicht in %1&lt;/b&gt;, also &lt;g&gt;muss sie in einem der anderen Felder stehen&lt;/g&gt;: %2.</translation>
    </message>
    <message>
        <source>There is then no way for &lt;a&gt;%1&lt;/a&gt; to make its sum with %3 at %2. So that cell is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>Mit {einer:%3} in %2 kommt &lt;a&gt;%1&lt;/a&gt; dann nicht mehr auf seine Summe. Dort steht also &lt;b&gt;{keine:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Every way left for &lt;a&gt;%1&lt;/a&gt; to make its sum uses %3, and it &lt;g&gt;must be at %2&lt;/g&gt;.</source>
        <translation>Jede Kombination, die für &lt;a&gt;{akk:%1}&lt;/a&gt; noch bleibt, enthält %3, und {sie:%3} &lt;g&gt;muss in %2 stehen&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Every way left for &lt;a&gt;%1&lt;/a&gt; to make its sum uses %3, so it &lt;g&gt;must be in one of these cells&lt;/g&gt;: %2.</source>
        <translation>Jede Kombination, die für &lt;a&gt;{akk:%1}&lt;/a&gt; noch bleibt, enthält %3. Also &lt;g&gt;muss {sie:%3} in einem dieser Felder stehen&lt;/g&gt;: %2.</translation>
    </message>
    <message>
        <source>The digits of %1 make %2, and the cages over them make %3. That leaves &lt;a&gt;%4&lt;/a&gt; for the cells that stick out: %5.</source>
        <translation>Die Ziffern {in:%1} ergeben %2, die Käfige, die sie abdecken, %3. Damit bleibt die Summe &lt;a&gt;%4&lt;/a&gt; für die Felder, die hinausragen: %5.</translation>
    </message>
    <message>
        <source>The digits of %1 make %2, and the cages wholly inside make %3. That leaves &lt;a&gt;%4&lt;/a&gt; for the other cells: %5.</source>
        <translation>Die Ziffern {in:%1} ergeben %2, die ganz darin liegenden Käfige %3. Damit bleibt die Summe &lt;a&gt;%4&lt;/a&gt; für die übrigen Felder: %5.</translation>
    </message>
    <message>
        <source>There is then no way to make %1 with %3 at %2. So that cell is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>Mit {einer:%3} in %2 lässt sich die Summe %1 dann nicht mehr bilden. Dort steht also &lt;b&gt;{keine:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>In reading order, the cells in the sum can now be: %1.</source>
        <translation>In den Feldern der Summe ist jetzt noch möglich, in Leserichtung: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>But %1 can only be %2, and each of those is now ruled out. The cell has &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>Aber in %1 kann nur %2 stehen, und das ist jetzt alles ausgeschlossen. Für das Feld &lt;r&gt;bleibt keine Ziffer&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>But %1 needs %2, and it fits only at %3. Each of those is now ruled out, so there is &lt;r&gt;no place left&lt;/r&gt; for it.</source>
        <translation>Aber %1 braucht %2, und {sie:%2} passt nur in {feld:%3}. Das ist jetzt alles ausgeschlossen, also &lt;r&gt;bleibt kein Platz&lt;/r&gt; dafür.</translation>
    </message>
    <message>
        <source>%1 can now only be %2.</source>
        <translation>{feld:%1} kann jetzt nur noch %2 sein.</translation>
    </message>
    <message>
        <source>In reading order, the other cells of %1 can now be: %2.</source>
        <translation>In Lesereihenfolge sind für die übrigen Felder, die %1 betrifft, noch möglich: %2.</translation>
    </message>
    <message>
        <source>There is then no way to satisfy &lt;a&gt;%1&lt;/a&gt; with %3 at %2. So that cell is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <extracomment>%1 is a clue, such as &quot;the thermometer&quot;.</extracomment>
        <translation>Stünde in %2 %3, ließe sich &lt;a&gt;%1&lt;/a&gt; dann nicht mehr erfüllen. Dort steht also &lt;b&gt;{keine:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 is now taken by &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{feld:%1} ist nun mit &lt;g&gt;{einer:%2}&lt;/g&gt; besetzt.</translation>
    </message>
    <message>
        <source>The &lt;g&gt;%1&lt;/g&gt; at %2 &lt;b&gt;blocks %4&lt;/b&gt; through %3.</source>
        <translation>&lt;g&gt;{die:%1}&lt;/g&gt; in %2 &lt;b&gt;sperrt {feld:%4}&lt;/b&gt; über {akk:%3}.</translation>
    </message>
    <message>
        <source>%1 now has &lt;g&gt;its %2&lt;/g&gt;, which &lt;b&gt;blocks %3&lt;/b&gt;.</source>
        <translation>{in:%1} ist &lt;g&gt;{die:%2}&lt;/g&gt; nun vergeben, und das &lt;b&gt;sperrt {feld:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 now has &lt;g&gt;its %2&lt;/g&gt;.</source>
        <translation>{in:%1} ist &lt;g&gt;{die:%2}&lt;/g&gt; nun vergeben.</translation>
    </message>
    <message>
        <source>%1 has &lt;g&gt;its %2&lt;/g&gt; at %3, which &lt;b&gt;blocks %4&lt;/b&gt;.</source>
        <translation>{in:%1} steht &lt;g&gt;{die:%2}&lt;/g&gt; in %3, und das &lt;b&gt;sperrt {feld:%4}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 has &lt;g&gt;its %2&lt;/g&gt; at %3.</source>
        <translation>{in:%1} steht &lt;g&gt;{die:%2}&lt;/g&gt; in %3.</translation>
    </message>
    <message>
        <source>%1 can only be %2, so it &lt;g&gt;must be %3&lt;/g&gt;.</source>
        <translation>In %1 kann nur %2 stehen, also &lt;g&gt;muss es %3 sein&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 can only be %2. As it is &lt;b&gt;not %3&lt;/b&gt;, it &lt;g&gt;must be %4&lt;/g&gt;.</source>
        <translation>In %1 kann nur %2 stehen. Da es &lt;b&gt;{keine:%3}&lt;/b&gt; ist, &lt;g&gt;muss es %4 sein&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 has room for &lt;g&gt;%2 only at %3&lt;/g&gt;.</source>
        <translation>%1 hat für &lt;g&gt;%2 nur in %3&lt;/g&gt; Platz.</translation>
    </message>
    <message>
        <source>%1 has only %3 places for %2.</source>
        <translation>%1 hat für %2 nur %3 Plätze.</translation>
    </message>
    <message>
        <source>That leaves %1 only one place for %2, so &lt;g&gt;%3 is %2&lt;/g&gt;.</source>
        <translation>Damit bleibt {in:%1} nur ein Platz für %2, also &lt;g&gt;steht {sie:%2} in %3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That leaves %1 room for &lt;g&gt;%2 only at %3&lt;/g&gt;.</source>
        <translation>Damit bleibt {in:%1} für &lt;g&gt;%2 nur in %3&lt;/g&gt; Platz.</translation>
    </message>
    <message>
        <source>So it has &lt;g&gt;%1&lt;/g&gt;, which fits only at %2.</source>
        <translation>Also enthält sie &lt;g&gt;%1&lt;/g&gt;, wofür nur in %2 Platz ist.</translation>
    </message>
    <message>
        <source>So it has &lt;g&gt;%1&lt;/g&gt;, which fit only at %2.</source>
        <translation>Also enthält sie &lt;g&gt;%1&lt;/g&gt;, für die nur in %2 Platz ist.</translation>
    </message>
    <message>
        <source>But %1 can only be %2, so it has &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>Aber in %1 kann nur %2 stehen, also &lt;r&gt;bleibt dort keine Ziffer&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>But %1 needs %2, and now has &lt;r&gt;no place left&lt;/r&gt; for it.</source>
        <translation>Aber %1 braucht %2 und hat nun &lt;r&gt;keinen Platz mehr&lt;/r&gt; dafür.</translation>
    </message>
    <message>
        <source>The next steps show that %1 is then &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>Die nächsten Schritte zeigen, dass dann in %1 &lt;b&gt;{keine:%2}&lt;/b&gt; steht.</translation>
    </message>
    <message>
        <source>The next steps show that %1 &lt;g&gt;is then %2&lt;/g&gt;.</source>
        <translation>Die nächsten Schritte zeigen, dass dann in %1 &lt;g&gt;%2 steht&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The next steps show that there is then &lt;g&gt;%2&lt;/g&gt; somewhere in %1.</source>
        <translation>Die nächsten Schritte zeigen, dass dann irgendwo in %1 &lt;g&gt;%2&lt;/g&gt; steht.</translation>
    </message>
    <message>
        <source>%1 are now taken by &lt;g&gt;other digits&lt;/g&gt;.</source>
        <translation>{feld:%1} sind nun mit &lt;g&gt;anderen Ziffern&lt;/g&gt; besetzt.</translation>
    </message>
    <message>
        <source>The &lt;g&gt;%1&lt;/g&gt; that are now in %2 &lt;b&gt;block %3&lt;/b&gt;.</source>
        <translation>{in:%2} ist &lt;g&gt;{die:%1}&lt;/g&gt; nun vergeben, und das &lt;b&gt;sperrt {feld:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>We also know that there is &lt;b&gt;no %1 at %2&lt;/b&gt;.</source>
        <translation>Außerdem wissen wir, dass &lt;b&gt;in %2 {keine:%1}&lt;/b&gt; steht.</translation>
    </message>
    <message>
        <source>%1 can only be %2, so without the &lt;b&gt;%3&lt;/b&gt; it &lt;g&gt;must be %4&lt;/g&gt;.</source>
        <translation>In %1 kann nur %2 stehen. Ohne &lt;b&gt;{die:%3}&lt;/b&gt; &lt;g&gt;muss es also %4 sein&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Left with &lt;b&gt;no %1&lt;/b&gt;, %2 is down to %3 digits for its %3 cells, and needs every one.</source>
        <translation>&lt;b&gt;Ohne {die:%1}&lt;/b&gt; hat %2 nur noch %3 Ziffern für %3 Felder und braucht jede davon.</translation>
    </message>
    <message>
        <source>It shares %1 with %2, so one colour may hide the other there.</source>
        <translation>In %1 überschneidet sie sich mit %2, dort kann also eine Farbe die andere verdecken.</translation>
    </message>
    <message>
        <source>&lt;v&gt;no %1&lt;/v&gt; at %2</source>
        <translation>&lt;v&gt;{keine:%1}&lt;/v&gt; in %2</translation>
    </message>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; at %2</source>
        <translation>&lt;v&gt;%1&lt;/v&gt; in %2</translation>
    </message>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; somewhere in %2</source>
        <translation>&lt;v&gt;%1&lt;/v&gt; irgendwo in %2</translation>
    </message>
    <message>
        <source>Still supposing %1.</source>
        <translation>Weiterhin gilt die Annahme: %1.</translation>
    </message>
    <message>
        <source>Still supposing %1, and within that %2.</source>
        <translation>Weiterhin gilt die Annahme: %1, und innerhalb davon %2.</translation>
    </message>
    <message>
        <source>Still supposing %1 digits, the latest being %2.</source>
        <translation>Weiterhin gelten %1 Annahmen, zuletzt diese: %2.</translation>
    </message>
    <message>
        <source>That dead end came from trying %1 at %2. Rub it out, with all that followed from it. While the earlier supposition stands, that cell is &lt;b&gt;not %1&lt;/b&gt;.</source>
        <translation>In diese Sackgasse hat der Versuch mit {einer:%1} in %2 geführt. Radiere ihn aus, samt allem, was daraus folgte. Solange die frühere Annahme gilt, steht dort &lt;b&gt;{keine:%1}&lt;/b&gt;.</translation>
    </message>
</context>
<context>
    <name>LinkedSetWords</name>
    <message>
        <source>Either way, there is &lt;g&gt;%1&lt;/g&gt; in %2 or in %3.</source>
        <translation>So oder so steht &lt;g&gt;%1&lt;/g&gt; in %2 oder in %3.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>In %1 kann nur %2 stehen.</translation>
    </message>
    <message>
        <source>Neither can spare both digits. So one has the %1, the other has the %2, and each needs all its other digits.</source>
        <translation>Keine kann beide Ziffern entbehren. Also hat die eine {die:%1}, die andere {die:%2}, und jede braucht alle ihre übrigen Ziffern.</translation>
    </message>
    <message>
        <source>%1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>%1 enthält &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It can only be at %1.</source>
        <translation>Platz dafür ist nur in %1.</translation>
    </message>
    <message>
        <source>Follow the cells that have two digits left, starting in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Beginne &lt;g&gt;{in:%1}&lt;/g&gt; und folge den Feldern, die nur noch zwei Ziffern zulassen.</translation>
    </message>
    <message>
        <source>Look in &lt;g&gt;%1&lt;/g&gt; for %2 cells that have only %3 digits between them. What if they lost one of those?</source>
        <translation>Suche &lt;g&gt;{in:%1}&lt;/g&gt; %2 Felder, die zusammen nur %3 Ziffern zulassen. Was wäre, wenn sie eine davon verlören?</translation>
    </message>
    <message>
        <source>First suppose that %1 is &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>Nimm zuerst an, dass {feld:%1} &lt;b&gt;{keine:%2}&lt;/b&gt; enthält.</translation>
    </message>
    <message>
        <source>%1 either has %2 or it does not. First suppose that it has &lt;b&gt;none&lt;/b&gt;.</source>
        <translation>Entweder enthält %1 %2 oder nicht. Nimm zuerst an, dass sie die Ziffer &lt;b&gt;nicht&lt;/b&gt; enthält.</translation>
    </message>
    <message>
        <source>Now suppose that %1 &lt;g&gt;is %2&lt;/g&gt;.</source>
        <translation>Nimm nun an, dass {feld:%1} &lt;g&gt;%2 enthält&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Now suppose that %1 &lt;g&gt;has %2&lt;/g&gt;, which fits only at %3.</source>
        <translation>Nimm nun an, dass %1 &lt;g&gt;%2 enthält&lt;/g&gt;, wofür nur in %3 Platz ist.</translation>
    </message>
    <message>
        <source>The next steps show that %1 then holds the &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Die nächsten Schritte zeigen, dass dann %1 &lt;g&gt;{die:%2}&lt;/g&gt; enthält.</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%2&lt;/g&gt; can only be %1. See what each would take from the cells of its row, column and box.</source>
        <translation>Ein Feld &lt;g&gt;{in:%2}&lt;/g&gt; lässt nur %1 zu. Sieh nach, was jede dieser Ziffern den Feldern in seiner Zeile, seiner Spalte und seinem Block nähme.</translation>
    </message>
    <message>
        <source>%1 has just one digit to spare.</source>
        <translation>%1 kann nur eine Ziffer entbehren.</translation>
    </message>
    <message>
        <source>We will see that %1 or %2 must hold &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Wir werden sehen, dass in %1 oder in %2 &lt;g&gt;%3&lt;/g&gt; stehen muss.</translation>
    </message>
    <message>
        <source>Try them in turn. We will see that each forces &lt;g&gt;%1&lt;/g&gt; somewhere.</source>
        <translation>Probiere sie der Reihe nach. Wir werden sehen, dass jede irgendwo &lt;g&gt;%1&lt;/g&gt; erzwingt.</translation>
    </message>
    <message>
        <source>Whatever %1 is, it forces &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Was auch in %1 steht, es erzwingt &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Only one of %3 and %4 can have &lt;g&gt;%1&lt;/g&gt;, since its places in one block those in the other through %2.</source>
        <translation>%3 und %4 können nicht beide &lt;g&gt;%1&lt;/g&gt; enthalten, denn die Plätze dafür sperren einander über {akk:%2}.</translation>
    </message>
    <message>
        <source>Only one of %3 and %4 can have &lt;g&gt;%1&lt;/g&gt;, since its places in both share %2.</source>
        <translation>%3 und %4 können nicht beide &lt;g&gt;%1&lt;/g&gt; enthalten, denn die Plätze dafür liegen bei beiden {in:%2}.</translation>
    </message>
    <message>
        <source>%1 or %2 holds &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>%1 oder %2 enthält &lt;g&gt;%3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It is in one of these cells: %1.</source>
        <translation>Die Ziffer steht in einem dieser Felder: %1.</translation>
    </message>
</context>
<context>
    <name>LockedCellWords</name>
    <message>
        <source>Count how many of &lt;g&gt;these cells&lt;/g&gt; each digit can fill, given that a row, column or box holds it only once.</source>
        <translation>Zähle, wie viele &lt;g&gt;dieser Felder&lt;/g&gt; jede Ziffer füllen kann, da sie in Zeile, Spalte oder Block nur einmal vorkommt.</translation>
    </message>
    <message>
        <source>Together the digits can fill at most %1 = %2 cells, and &lt;g&gt;all %2&lt;/g&gt; must be filled.</source>
        <translation>Zusammen können die Ziffern höchstens %1 = %2 Felder füllen, und &lt;g&gt;alle %2&lt;/g&gt; müssen gefüllt werden.</translation>
    </message>
    <message>
        <source>So every digit must reach its limit. Each row, column and box that was counted for a digit must have that digit in &lt;g&gt;these cells&lt;/g&gt;.</source>
        <translation>Also muss jede Ziffer ihre Höchstzahl erreichen. In allen Zeilen, Spalten und Blöcken, die für eine Ziffer gezählt wurden, muss sie in &lt;g&gt;diesen Feldern&lt;/g&gt; stehen.</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, the %1 fits only in &lt;a&gt;%2&lt;/a&gt;, so it fills at most one.</source>
        <translation>Von &lt;g&gt;diesen Feldern&lt;/g&gt; passt {die:%1} nur in solche &lt;a&gt;{in:%2}&lt;/a&gt;, also füllt {sie:%1} höchstens eines.</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, %1 fit only in &lt;a&gt;%2&lt;/a&gt;, so each fills at most one.</source>
        <translation>Von &lt;g&gt;diesen Feldern&lt;/g&gt; passen %1 nur in solche &lt;a&gt;{in:%2}&lt;/a&gt;, also füllt jede höchstens eines.</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, the %1 fits only in &lt;a&gt;%2&lt;/a&gt;, so it fills at most %3.</source>
        <translation>Von &lt;g&gt;diesen Feldern&lt;/g&gt; passt {die:%1} nur in solche &lt;a&gt;{in:%2}&lt;/a&gt;, also füllt {sie:%1} höchstens %3.</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, %1 fit only in &lt;a&gt;%2&lt;/a&gt;, so each fills at most %3.</source>
        <translation>Von &lt;g&gt;diesen Feldern&lt;/g&gt; passen %1 nur in solche &lt;a&gt;{in:%2}&lt;/a&gt;, also füllt jede höchstens %3.</translation>
    </message>
    <message>
        <source>We will see that there are only just enough digits to fill them.</source>
        <translation>Wir werden sehen, dass die Ziffern gerade ausreichen, um sie zu füllen.</translation>
    </message>
    <message>
        <source>None of the cells can be %1.</source>
        <translation>In keinem der Felder kann %1 stehen.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs its %2 in &lt;g&gt;these cells&lt;/g&gt;, which &lt;r&gt;rules out %3&lt;/r&gt;.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; braucht {die:%2} in &lt;g&gt;diesen Feldern&lt;/g&gt;, und das &lt;r&gt;sperrt dafür {feld:%3}&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>MedusaWords</name>
    <message>
        <source>Start from the %1 in &lt;g&gt;%2&lt;/g&gt;. Follow every either-or: a digit with two places left, or a cell with two digits left.</source>
        <translation>Beginne mit {der:%1} &lt;g&gt;{in:%2}&lt;/g&gt;. Folge jedem Entweder-oder: einer Ziffer mit nur zwei Plätzen oder einem Feld mit nur zwei Ziffern.</translation>
    </message>
    <message>
        <source>Where a digit has just two places left, or a cell just two digits, exactly one of the two is right.</source>
        <translation>Wo eine Ziffer nur noch zwei Plätze hat oder ein Feld nur noch zwei Ziffern, stimmt genau eine der beiden Möglichkeiten.</translation>
    </message>
    <message>
        <source>Put the two of each such pair on opposite sides, starting with the %1 at %2 on %3.</source>
        <translation>Verteile jedes solche Paar auf die beiden Seiten, angefangen mit {der:%1} in %2 auf %3.</translation>
    </message>
    <message>
        <source>Every pair has one right and one wrong, so one side is all right and the other all wrong.</source>
        <translation>In jedem Paar ist eine Möglichkeit richtig und eine falsch, also ist eine Seite ganz richtig und die andere ganz falsch.</translation>
    </message>
    <message>
        <source>But %1 would put both %2 at %3.</source>
        <translation>Aber %1 würde %2 zugleich in {feld:%3} setzen.</translation>
    </message>
    <message>
        <source>But %1 would put %2 in two cells, %3, which must differ because of %4.</source>
        <translation>Aber %1 würde %2 in zwei Felder setzen, %3, die bedingt durch {akk:%4} verschieden sein müssen.</translation>
    </message>
    <message>
        <source>%1 can only be %2. Suppose that %3 is right.</source>
        <translation>In %1 kann nur %2 stehen. Angenommen, %3 stimmt.</translation>
    </message>
    <message>
        <source>Its %1 at %2 blocks that cell through %3.</source>
        <translation>{die:%1} dieser Seite in %2 sperrt das Feld über {akk:%3}.</translation>
    </message>
    <message>
        <source>That leaves the cell with no digit at all.</source>
        <translation>Damit bleibt dem Feld gar keine Ziffer.</translation>
    </message>
    <message>
        <source>So %1 is the wrong one, and all of it goes.</source>
        <translation>Also ist %1 die falsche und entfällt ganz.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>So %1 is either %2, or blocked through %4 by the %3 at %6. Either way it &lt;r&gt;cannot be %5&lt;/r&gt;.</source>
        <translation>Also ist {feld:%1} entweder %2, oder {die:%3} in %6 sperrt es über {akk:%4}. So oder so kann dort &lt;r&gt;{keine:%5} stehen&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>MslsWords</name>
    <message>
        <source>Find columns that cross &lt;g&gt;%1&lt;/g&gt; almost only at empty cells, and count the digits that can go in those cells.</source>
        <translation>Finde Spalten, die &lt;g&gt;{akk:%1}&lt;/g&gt; fast nur in leeren Feldern kreuzen, und zähle die Ziffern, die in diese Felder passen.</translation>
    </message>
    <message>
        <source>Take the &lt;g&gt;%1 empty cells&lt;/g&gt; in which %2 cross %3.</source>
        <translation>Nimm die &lt;g&gt;%1 leeren Felder&lt;/g&gt;, in denen sich %2 mit {dat:%3} kreuzen.</translation>
    </message>
</context>
<context>
    <name>MultiColourWords</name>
    <message>
        <source>Follow the %1 from &lt;g&gt;%2&lt;/g&gt;, through every row, column or box that has just two places for one. Then find a second such trail that clashes with it.</source>
        <translation>Beginne &lt;g&gt;{in:%2}&lt;/g&gt; und folge {der:%1} durch alle Zeilen, Spalten und Blöcke, die nur zwei Plätze dafür haben. Suche dann eine zweite solche Spur, die mit der ersten in Konflikt gerät.</translation>
    </message>
    <message>
        <source>Where %1 has just two places left, exactly one of them is right. Put the two on opposite sides, starting with %2 on %3.</source>
        <translation>Wo %1 nur noch zwei Plätze hat, stimmt genau einer davon. Verteile die beiden auf verschiedene Seiten, angefangen mit %2 auf %3.</translation>
    </message>
    <message>
        <source>Now sort a second set of such pairs in the same way, starting with %1 on %2.</source>
        <translation>Verteile nun ein zweites Netz solcher Paare genauso, angefangen mit %1 auf %2.</translation>
    </message>
    <message>
        <source>Each pair has one right and one wrong. So the %5 are either in all the cells of %1, or in all those of %2. The same goes for %3 and %4.</source>
        <translation>In jedem Paar ist ein Platz richtig und einer falsch. Also steht {die:%5} entweder in allen Feldern von %1 oder in allen von %2. Dasselbe gilt für %3 und %4.</translation>
    </message>
    <message>
        <source>But %5 on %1 and %6 on %2 must differ, because of %4. Those two sides cannot both have the %3.</source>
        <translation>Aber {feld:%5} auf %1 und {feld:%6} auf %2 müssen verschieden sein, bedingt durch {akk:%4}. Diese zwei Seiten können nicht beide {die:%3} haben.</translation>
    </message>
    <message>
        <source>So %1 or %2 has the %3. That puts %4 at %5 or at %6.</source>
        <translation>Also hat %1 oder %2 {die:%3}. Damit steht %4 in %5 oder in %6.</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>an %1</source>
        <comment>a digit</comment>
        <translation>{eine:%1}</translation>
    </message>
    <message>
        <source>a %1</source>
        <comment>a digit</comment>
        <translation>{eine:%1}</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <translation>%1 sowie %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>row %1, columns %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>row %2, column %1</source>
        <translation>Zeile %2, Spalte %1</translation>
    </message>
    <message>
        <source>rows %2 of column %1</source>
        <translation>Zeile %2 von Spalte %1</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1 sowie %2</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>die Spalten %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>die Zeilen %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>Region %1</translation>
    </message>
    <message>
        <source>the region that starts at %1</source>
        <translation>die Region ab %1</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation>die fallende Diagonale</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation>die steigende Diagonale</translation>
    </message>
    <message>
        <source>the cage at %1</source>
        <translation>der Käfig bei %1</translation>
    </message>
    <message>
        <source>the %1 cage</source>
        <translation>der %1er-Käfig</translation>
    </message>
    <message>
        <source>the %1 cage at %2</source>
        <translation>der %1er-Käfig bei %2</translation>
    </message>
    <message>
        <source>the top left box</source>
        <translation>der Block oben links</translation>
    </message>
    <message>
        <source>the top middle box</source>
        <translation>der Block oben in der Mitte</translation>
    </message>
    <message>
        <source>the top right box</source>
        <translation>der Block oben rechts</translation>
    </message>
    <message>
        <source>the middle left box</source>
        <translation>der Block links in der Mitte</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>der mittlere Block</translation>
    </message>
    <message>
        <source>the middle right box</source>
        <translation>der Block rechts in der Mitte</translation>
    </message>
    <message>
        <source>the bottom left box</source>
        <translation>der Block unten links</translation>
    </message>
    <message>
        <source>the bottom middle box</source>
        <translation>der Block unten in der Mitte</translation>
    </message>
    <message>
        <source>the bottom right box</source>
        <translation>der Block unten rechts</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>the box at rows %1–%2, columns %3–%4</source>
        <translation>der Block bei Zeile %1–%2, Spalte %3–%4</translation>
    </message>
    <message>
        <source>the top left window</source>
        <translation>das Fenster oben links</translation>
    </message>
    <message>
        <source>the top middle window</source>
        <translation>das Fenster oben in der Mitte</translation>
    </message>
    <message>
        <source>the top right window</source>
        <translation>das Fenster oben rechts</translation>
    </message>
    <message>
        <source>the middle left window</source>
        <translation>das Fenster links in der Mitte</translation>
    </message>
    <message>
        <source>the centre window</source>
        <translation>das mittlere Fenster</translation>
    </message>
    <message>
        <source>the middle right window</source>
        <translation>das Fenster rechts in der Mitte</translation>
    </message>
    <message>
        <source>the bottom left window</source>
        <translation>das Fenster unten links</translation>
    </message>
    <message>
        <source>the bottom middle window</source>
        <translation>das Fenster unten in der Mitte</translation>
    </message>
    <message>
        <source>the bottom right window</source>
        <translation>das Fenster unten rechts</translation>
    </message>
    <message>
        <source>shaded area %1</source>
        <translation>der getönte Bereich %1</translation>
    </message>
    <message>
        <source>window %1</source>
        <translation>Fenster %1</translation>
    </message>
    <message>
        <source>%1 of the top left grid</source>
        <translation>%1 des linken oberen Gitters</translation>
    </message>
    <message>
        <source>%1 of the top grid</source>
        <translation>%1 des oberen Gitters</translation>
    </message>
    <message>
        <source>%1 of the top right grid</source>
        <translation>%1 des rechten oberen Gitters</translation>
    </message>
    <message>
        <source>%1 of the left grid</source>
        <translation>%1 des linken Gitters</translation>
    </message>
    <message>
        <source>%1 of the centre grid</source>
        <translation>%1 des mittleren Gitters</translation>
    </message>
    <message>
        <source>%1 of the right grid</source>
        <translation>%1 des rechten Gitters</translation>
    </message>
    <message>
        <source>%1 of the bottom left grid</source>
        <translation>%1 des linken unteren Gitters</translation>
    </message>
    <message>
        <source>%1 of the bottom grid</source>
        <translation>%1 des unteren Gitters</translation>
    </message>
    <message>
        <source>%1 of the bottom right grid</source>
        <translation>%1 des rechten unteren Gitters</translation>
    </message>
    <message>
        <source>%1 of grid %2</source>
        <translation>%1 von Gitter %2</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That puts %1 in %2, so %3 &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>
            <numerusform>Damit ist {die:%1} {in:%2} vergeben, also kann in %3 &lt;r&gt;{keine:%1} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Damit ist {die:%1} {in:%2} vergeben, also kann in %3 &lt;r&gt;{keine:%1} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shares %2 with one and %3 with the other, so it &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>{feld:%1} liegt mit dem einen {in:%2} und mit dem anderen {in:%3}. Dort kann also &lt;r&gt;{keine:%4} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 share %2 with one and %3 with the other, so they &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>{feld:%1} liegen mit dem einen {in:%2} und mit dem anderen {in:%3}. Dort kann also &lt;r&gt;{keine:%4} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 shares %2 with each of them, so it &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>{feld:%1} liegt mit jedem davon zusammen {in:%2}. Dort kann also &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 share %2 with each of them, so they &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>{feld:%1} liegen mit jedem davon zusammen {in:%2}. Dort kann also &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Wherever it goes, it blocks %2 through %1, which &lt;r&gt;rules out %3&lt;/r&gt; there.</source>
        <extracomment>%1 is a list such as &quot;row 4 or the knight&apos;s move rule&quot;.</extracomment>
        <translation>Wo sie auch steht, sie sperrt {feld:%2} über {akk:%1}, und &lt;r&gt;%3 scheidet dort aus&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1’s</source>
        <extracomment>The plural of a digit that is written as a letter, as in &quot;the A’s in rows 1 and 2&quot;.</extracomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1s</source>
        <extracomment>The plural of a digit, as in &quot;the 7s in rows 1 and 2&quot;.</extracomment>
        <translation>%1</translation>
    </message>
</context>
<context>
    <name>NonetFile</name>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>An object in braces is expected in “%1”.</source>
        <translation>In „%1“ wird ein Objekt in geschweiften Klammern erwartet.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>Text in quotation marks is expected in “%1”.</source>
        <translation>In „%1“ wird Text in Anführungszeichen erwartet.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>“%1” must be one of these: %2.</source>
        <translation>„%1“ muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>“%1” holds “%2”, where something like %3 is expected.</source>
        <translation>„%1“ enthält „%2“, erwartet wird aber etwas wie %3.</translation>
    </message>
    <message>
        <source>The board has no cell in row %1, column %2.</source>
        <translation>In Zeile %1, Spalte %2 gibt es kein Feld.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n row(s), and the board has %2.</source>
        <translation>
            <numerusform>„%1“ hat %n Zeile, das Spielfeld aber %2.</numerusform>
            <numerusform>„%1“ hat %n Zeilen, das Spielfeld aber %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s), and needs %2.</source>
        <translation>
            <numerusform>Zeile %1 hat %n Feld, braucht aber %2.</numerusform>
            <numerusform>Zeile %1 hat %n Felder, braucht aber %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file was saved by a newer version of Nonet, in format %1. Update Nonet to open it.</source>
        <translation>Diese Datei wurde von einer neueren Nonet-Version im Format %1 gespeichert. Aktualisiere Nonet, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The checkpoints must rise, and may not lie beyond the last move.</source>
        <translation>Die Merkpunkte müssen aufsteigend sein und dürfen nicht hinter dem letzten Zug liegen.</translation>
    </message>
    <message>
        <source>A detour is empty, starts beyond the last move, or breaks the rules.</source>
        <translation>Ein Umweg ist leer, beginnt hinter dem letzten Zug oder verletzt die Regeln.</translation>
    </message>
    <message>
        <source>The puzzle has a rule that Nonet does not know: “%1”.</source>
        <translation>Das Rätsel hat eine Regel, die Nonet nicht kennt: „%1“.</translation>
    </message>
    <message>
        <source>The solution does not have one digit for each cell.</source>
        <translation>Die Lösung hat nicht für jedes Feld eine Ziffer.</translation>
    </message>
    <message>
        <source>“%1” is not a digit on this board.</source>
        <translation>„%1“ ist auf diesem Brett keine Ziffer.</translation>
    </message>
    <message>
        <source>Move %1 changes a given, or uses a digit that this board does not have.</source>
        <translation>Zug %1 ändert eine Vorgabe oder verwendet eine Ziffer, die es auf diesem Brett nicht gibt.</translation>
    </message>
    <message>
        <source>“%1” must be a colour such as #80c0ffff.</source>
        <translation>„%1“ muss eine Farbe wie #80c0ffff sein.</translation>
    </message>
    <message>
        <source>A pair of numbers is expected in “%1”.</source>
        <translation>In „%1“ wird ein Zahlenpaar erwartet.</translation>
    </message>
    <message>
        <source>“%1” must be a number.</source>
        <translation>„%1“ muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>A line needs two cells or more, each different from the one before.</source>
        <translation>Eine Linie braucht mindestens zwei Felder, von denen jedes ein anderes ist als das vorige.</translation>
    </message>
    <message>
        <source>A link needs two different candidates.</source>
        <translation>Eine Verbindung braucht zwei verschiedene Kandidaten.</translation>
    </message>
    <message>
        <source>A combination needs cells that all differ, and no more values than cells.</source>
        <translation>Eine Kombination braucht lauter verschiedene Felder und darf nicht mehr Werte als Felder haben.</translation>
    </message>
</context>
<context>
    <name>Objector</name>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; already has &lt;b&gt;%2&lt;/b&gt;, at %3, and cannot have another.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; hat schon &lt;b&gt;%2&lt;/b&gt;, nämlich in %3, und darf diese Ziffer nicht zweimal haben.</translation>
    </message>
    <message>
        <source>There is &lt;b&gt;%1&lt;/b&gt; at %2, and %3 does not allow another here.</source>
        <translation>In %2 steht &lt;b&gt;%1&lt;/b&gt;, und %3 erlaubt dieselbe Ziffer hier nicht.</translation>
    </message>
    <message>
        <source>&lt;r&gt;%1&lt;/r&gt; at %2 would break a rule.</source>
        <translation>&lt;r&gt;%1&lt;/r&gt; in %2 würde gegen eine Regel verstoßen.</translation>
    </message>
    <message>
        <source>With &lt;r&gt;%1&lt;/r&gt; at %2, &lt;a&gt;%3&lt;/a&gt; would have no place left for its %4.</source>
        <translation>Mit &lt;r&gt;{einer:%1}&lt;/r&gt; in %2 hätte &lt;a&gt;%3&lt;/a&gt; keinen Platz mehr für {die:%4}.</translation>
    </message>
    <message>
        <source>The &lt;r&gt;%1&lt;/r&gt; has already been ruled out of %2: it is not among the notes there.</source>
        <translation>&lt;r&gt;{die:%1}&lt;/r&gt; ist in %2 schon ausgeschlossen: Diese Ziffer steht dort nicht in den Notizen.</translation>
    </message>
    <message>
        <source>This technique &lt;r&gt;rules the %1 out&lt;/r&gt; of %2. To take a note off, choose Note above the keypad, and then press its digit.</source>
        <translation>Diese Technik &lt;r&gt;schließt {die:%1}&lt;/r&gt; in %2 aus. Um eine Notiz zu streichen, wähle „Notiz“ über dem Ziffernfeld und drücke dann ihre Ziffer.</translation>
    </message>
    <message>
        <source>This technique does settle %1, but not as &lt;r&gt;%2&lt;/r&gt;.</source>
        <translation>Diese Technik legt {feld:%1} zwar fest, aber nicht auf &lt;r&gt;%2&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 is not the last empty cell of its row, its column or its box.</source>
        <translation>{feld:%1} ist weder in seiner Zeile noch in seiner Spalte oder seinem Block das letzte leere Feld.</translation>
    </message>
    <message numerus="yes">
        <source>The fullest of them is &lt;a&gt;%1&lt;/a&gt;, which has &lt;v&gt;%n more&lt;/v&gt; to fill.</source>
        <translation>
            <numerusform>Am vollsten ist &lt;a&gt;%1&lt;/a&gt;, und dort ist &lt;v&gt;noch %n weiteres Feld&lt;/v&gt; leer.</numerusform>
            <numerusform>Am vollsten ist &lt;a&gt;%1&lt;/a&gt;, und dort sind &lt;v&gt;noch %n weitere Felder&lt;/v&gt; leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has other places in the box, the row and the column of this cell.</source>
        <translation>{die:%1} hat im Block, in der Zeile und in der Spalte dieses Feldes noch andere Plätze.</translation>
    </message>
    <message>
        <source>In &lt;a&gt;%1&lt;/a&gt; it also fits at &lt;v&gt;%2&lt;/v&gt;.</source>
        <translation>&lt;a&gt;{in:%1}&lt;/a&gt; passt die Ziffer auch in &lt;v&gt;%2&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>No single use of this technique gives %1 at %2.</source>
        <translation>Keine einzelne Anwendung dieser Technik ergibt %1 in %2.</translation>
    </message>
    <message>
        <source>%1 could also be &lt;v&gt;%2&lt;/v&gt;, which its row, its column and its box all lack.</source>
        <translation>In %1 könnte auch &lt;v&gt;%2&lt;/v&gt; stehen, was in Zeile, Spalte und Block noch fehlt.</translation>
    </message>
    <message>
        <source>%1 could also be &lt;v&gt;%2&lt;/v&gt;, which this technique does not rule out there.</source>
        <translation>In %1 könnte auch &lt;v&gt;%2&lt;/v&gt; stehen, was diese Technik dort nicht ausschließt.</translation>
    </message>
    <message>
        <source>Your move is sound all the same. It follows from another technique: %1.</source>
        <translation>Dein Zug ist trotzdem richtig. Er folgt aus einer anderen Technik: %1.</translation>
    </message>
    <message>
        <source>Your move does agree with the solution, but it takes more than this to prove it.</source>
        <translation>Dein Zug passt zwar zur Lösung, aber für den Beweis braucht es mehr.</translation>
    </message>
    <message>
        <source>You are in the right place, but the &lt;g&gt;%1 at %2&lt;/g&gt; is part of the pattern itself, and the pattern does not say that it is false.</source>
        <translation>Du suchst an der richtigen Stelle, aber &lt;g&gt;{die:%1} in %2&lt;/g&gt; gehört selbst zum Muster und wird von ihm nicht ausgeschlossen.</translation>
    </message>
    <message>
        <source>Ask which other notes it leaves no room for.</source>
        <translation>Überlege, für welche anderen Notizen es keinen Platz lässt.</translation>
    </message>
    <message>
        <source>The nearest thing to a reason against this %1 lies at &lt;g&gt;%2&lt;/g&gt;, and it does not hold.</source>
        <translation>Am ehesten spräche etwas in &lt;g&gt;%2&lt;/g&gt; gegen {die:%1}, aber es reicht nicht.</translation>
    </message>
    <message>
        <source>The nearest thing to a reason against this %1 is &lt;g&gt;marked&lt;/g&gt;, and it does not hold.</source>
        <translation>Was am ehesten gegen {die:%1} spräche, ist &lt;g&gt;markiert&lt;/g&gt;, aber es reicht nicht.</translation>
    </message>
    <message>
        <source>The %1 of &lt;a&gt;%2&lt;/a&gt; would have to be at %3, but it also fits at &lt;v&gt;%4&lt;/v&gt;.</source>
        <translation>{die:%1} müsste &lt;a&gt;{in:%2}&lt;/a&gt; in %3 stehen, passt aber auch in &lt;v&gt;%4&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>%1 would have to be %2, but it can also be &lt;v&gt;%3&lt;/v&gt;.</source>
        <translation>In %1 müsste %2 stehen, aber dort ist auch &lt;v&gt;%3&lt;/v&gt; möglich.</translation>
    </message>
    <message>
        <source>It would take ruling &lt;v&gt;%2&lt;/v&gt; out of %1, which nothing has done yet.</source>
        <translation>Dazu müsste man &lt;v&gt;%2&lt;/v&gt; in %1 ausschließen, und das ist noch nicht geschehen.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; does not rule out &lt;g&gt;%2&lt;/g&gt; at %3 by itself.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; allein schließt &lt;g&gt;%2&lt;/g&gt; in %3 nicht aus.</translation>
    </message>
    <message>
        <source>Its cells could still hold &lt;b&gt;%1&lt;/b&gt;, as the board shows.</source>
        <translation>In den zugehörigen Feldern könnte noch &lt;b&gt;%1&lt;/b&gt; stehen, wie das Spielfeld zeigt.</translation>
    </message>
    <message>
        <source>Nothing here comes close to this pattern in a way that would reach the %1 at %2.</source>
        <translation>Nichts hier kommt diesem Muster so nahe, dass es {die:%1} in %2 treffen würde.</translation>
    </message>
    <message>
        <source>%2 lies on no clue, and no clue reaches its %1 in this way.</source>
        <translation>{feld:%2} gehört zu keiner Bedingung, und keine Bedingung trifft {die:%1} dort auf diese Weise.</translation>
    </message>
    <message>
        <source>&lt;b&gt;All the places for the %1&lt;/b&gt; are marked. However they are grouped, they make no such pattern that reaches %2.</source>
        <translation>&lt;b&gt;Alle Plätze für {die:%1}&lt;/b&gt; sind markiert. Wie man sie auch gruppiert, sie bilden kein solches Muster, das {feld:%2} erreicht.</translation>
    </message>
    <message>
        <source>The cell is a good choice, but it loses another note.</source>
        <translation>Das Feld ist gut gewählt, aber es verliert eine andere Notiz.</translation>
    </message>
    <message>
        <source>The %1 is worth following, but another cell loses it.</source>
        <translation>Es lohnt sich, {die:%1} zu verfolgen, aber ein anderes Feld verliert {sie:%1}.</translation>
    </message>
    <message>
        <source>On this board it takes no %1 away. Try &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Auf diesem Spielfeld streicht die Technik {keine:%1}. Probiere &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>On this board it gives a digit: look for that.</source>
        <translation>Auf diesem Spielfeld liefert die Technik eine Ziffer: Suche danach.</translation>
    </message>
</context>
<context>
    <name>PageWriter</name>
    <message>
        <source>two</source>
        <translation>zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>acht</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neun</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>%1 is %2. These %3 cells must differ, and have only %4 digits to choose from: %5.</source>
        <translation>%1 liegt in %2. Diese %3 Felder müssen verschieden sein und haben nur %4 Ziffern zur Wahl: %5.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>one</source>
        <translation>eine</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>In %1 kann nur %2 stehen.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>page %1, one of several</source>
        <translation>Seite %1, eine von mehreren</translation>
    </message>
    <message>
        <source>Solution not known</source>
        <translation>Lösung unbekannt</translation>
    </message>
    <message>
        <source>Name:</source>
        <comment>before a line to write on</comment>
        <translation>Name:</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>%1 at %2</source>
        <extracomment>A clue, such as &quot;the thermometer&quot;, and its first cell.</extracomment>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <extracomment>A given digit, and its cell.</extracomment>
        <translation>{die:%1} in %2</translation>
    </message>
    <message>
        <source>one given</source>
        <translation>eine Vorgabe</translation>
    </message>
    <message numerus="yes">
        <source>%n givens</source>
        <translation>
            <numerusform>%n Vorgabe</numerusform>
            <numerusform>%n Vorgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>one clue</source>
        <translation>eine Bedingung</translation>
    </message>
    <message numerus="yes">
        <source>%n clues</source>
        <translation>
            <numerusform>%n Bedingung</numerusform>
            <numerusform>%n Bedingungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PortionNarrator</name>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Sieh dir &lt;g&gt;{akk:%1}&lt;/g&gt; an.</translation>
    </message>
    <message>
        <source>Look at the clues that join &lt;g&gt;%1&lt;/g&gt;, all at once.</source>
        <translation>Betrachte alle Bedingungen zugleich, die &lt;g&gt;{feld:%1}&lt;/g&gt; verbinden.</translation>
    </message>
    <message>
        <source>With the candidates shown, %1 can only hold &lt;g&gt;%2&lt;/g&gt;, in some order.</source>
        <extracomment>%2 is a list such as &quot;(1 4) or (2 3)&quot;.</extracomment>
        <translation>Mit den gezeigten Kandidaten ist in %1 nur &lt;g&gt;%2&lt;/g&gt; möglich, in irgendeiner Reihenfolge.</translation>
    </message>
</context>
<context>
    <name>PrintJobs</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>&amp;Entries and notes so far</source>
        <translation>Bisherige &amp;Einträge und Notizen</translation>
    </message>
    <message>
        <source>&amp;From puzzle</source>
        <translation>&amp;Von Rätsel</translation>
    </message>
    <message>
        <source>&amp;To puzzle</source>
        <translation>&amp;Bis Rätsel</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird gelöst…</translation>
    </message>
    <message>
        <source>Print a Booklet</source>
        <translation>Heft drucken</translation>
    </message>
    <message>
        <source>Make &amp;other puzzles</source>
        <translation>&amp;Andere Rätsel erzeugen</translation>
    </message>
    <message>
        <source>P&amp;uzzles</source>
        <translation>Rä&amp;tsel</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>Making puzzle %1 of %2…</source>
        <translation>Rätsel %1 von %2 wird erzeugt…</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>Nichts Bestimmtes</translation>
    </message>
    <message>
        <source>To pract&amp;ise</source>
        <translation>&amp;Zum Üben</translation>
    </message>
    <message>
        <source>&amp;From level</source>
        <translation>&amp;Von Stufe</translation>
    </message>
    <message>
        <source>&amp;To level</source>
        <translation>&amp;Bis Stufe</translation>
    </message>
</context>
<context>
    <name>ProofCard</name>
    <message>
        <source>Type the givens</source>
        <translation>Gib die Vorgaben ein</translation>
    </message>
    <message>
        <source>Go row by row. Each digit moves on to the next cell.</source>
        <translation>Geh Zeile für Zeile vor. Nach jeder Ziffer geht es zum nächsten Feld.</translation>
    </message>
    <message>
        <source>Space or 0 leaves a blank, Enter starts the next row, and Backspace goes back.</source>
        <translation>Leertaste oder 0 lässt ein Feld frei, die Eingabetaste beginnt die nächste Zeile, die Rücktaste geht zurück.</translation>
    </message>
    <message>
        <source>Some regions are missing</source>
        <translation>Es fehlen Regionen</translation>
    </message>
    <message>
        <source>Draw the rest of them, or remove them all to keep the boxes.</source>
        <translation>Zeichne die übrigen oder entferne alle, um die Blöcke zu behalten.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>Looking for the typo…</source>
        <translation>Der Tippfehler wird gesucht…</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Genau eine Lösung</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Mehrere Lösungen</translation>
    </message>
    <message>
        <source>The cages add up to %1, and a full board to %2.</source>
        <translation>Die Käfige ergeben zusammen %1, ein volles Spielfeld aber %2.</translation>
    </message>
    <message>
        <source>Compare the cages and their sums with the original.</source>
        <translation>Vergleiche die Käfige und ihre Summen mit dem Original.</translation>
    </message>
    <message>
        <source>No change to a single given leaves exactly one solution. Some are still missing, or more than one is wrong.</source>
        <translation>Keine Änderung an einer einzelnen Vorgabe führt zu genau einer Lösung. Es fehlen noch welche, oder mehr als eine ist falsch.</translation>
    </message>
    <message>
        <source>This board is too hard to search for the typo.</source>
        <translation>Dieses Rätsel ist zu schwer, um den Tippfehler zu suchen.</translation>
    </message>
    <message>
        <source>Compare the &lt;r&gt;framed givens&lt;/r&gt; with the original. Each of these leaves one solution, the likeliest first:</source>
        <translation>Vergleiche die &lt;r&gt;umrahmten Vorgaben&lt;/r&gt; mit dem Original. Jede dieser Änderungen führt zu genau einer Lösung, die wahrscheinlichste zuerst:</translation>
    </message>
    <message>
        <source>The &lt;a&gt;tinted givens&lt;/a&gt; are less likely to be at fault.</source>
        <translation>An den &lt;a&gt;getönten Vorgaben&lt;/a&gt; liegt es eher nicht.</translation>
    </message>
    <message numerus="yes">
        <source>They differ in the &lt;a&gt;%n tinted cell(s)&lt;/a&gt;.</source>
        <translation>
            <numerusform>Sie unterscheiden sich in &lt;a&gt;%n getönten Feld&lt;/a&gt;.</numerusform>
            <numerusform>Sie unterscheiden sich in den &lt;a&gt;%n getönten Feldern&lt;/a&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>A given may be missing. &lt;g&gt;One more&lt;/g&gt; would leave just one solution:</source>
        <translation>Vielleicht fehlt eine Vorgabe. Mit &lt;g&gt;einer weiteren&lt;/g&gt; bliebe nur eine Lösung:</translation>
    </message>
    <message>
        <source>It needs more givens.</source>
        <translation>Das Rätsel braucht mehr Vorgaben.</translation>
    </message>
    <message>
        <source>It needs more cages or givens.</source>
        <translation>Das Rätsel braucht mehr Käfige oder Vorgaben.</translation>
    </message>
    <message>
        <source>Row %1, column %2: add %3</source>
        <translation>Zeile %1, Spalte %2: %3 ergänzen</translation>
    </message>
    <message>
        <source>Look for a typo</source>
        <translation>Tippfehler suchen</translation>
    </message>
    <message>
        <source>Row %1, column %2: remove %3</source>
        <translation>Zeile %1, Spalte %2: %3 entfernen</translation>
    </message>
    <message>
        <source>Row %1, column %2: change %3 to %4</source>
        <translation>Zeile %1, Spalte %2: %3 in %4 ändern</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 left</source>
        <translation>Zeile %1, Spalte %2: %3 nach links</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 right</source>
        <translation>Zeile %1, Spalte %2: %3 nach rechts</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 up</source>
        <translation>Zeile %1, Spalte %2: %3 nach oben</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 down</source>
        <translation>Zeile %1, Spalte %2: %3 nach unten</translation>
    </message>
    <message>
        <source>The clues are gone</source>
        <translation>Die Bedingungen sind weg</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>This puzzle is so hard that Nonet has yet to count its solutions.</source>
        <translation>Dieses Rätsel ist so schwer, dass Nonet seine Lösungen noch nicht gezählt hat.</translation>
    </message>
    <message>
        <source>When every given is in, press Play, or Enter after the last row.</source>
        <translation>Sind alle Vorgaben eingetragen, wähle „Spielen“ oder drücke nach der letzten Zeile die Eingabetaste.</translation>
    </message>
    <message>
        <source>The mistake may be in a clue. Compare each clue, its cells and its number with the original.</source>
        <translation>Der Fehler kann in einer Bedingung liegen. Vergleiche jede Bedingung, ihre Felder und ihre Zahl mit dem Original.</translation>
    </message>
    <message>
        <source>Another board starts empty.</source>
        <translation>Ein anderes Spielfeld ist zu Beginn leer.</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>The board shows an example. Choose a cell where it rules out a note, and press that digit to take the note off.</source>
        <translation>Das Spielfeld zeigt ein Beispiel. Wähle ein Feld, in dem es eine Notiz ausschließt, und drücke diese Ziffer, um die Notiz zu streichen.</translation>
    </message>
    <message>
        <source>The board shows an example. Enter the digit that belongs in the selected cell.</source>
        <translation>Das Spielfeld zeigt ein Beispiel. Trage die Ziffer ein, die in das gewählte Feld gehört.</translation>
    </message>
    <message>
        <source>Find an example on this board, and take off a note that it rules out.</source>
        <translation>Finde hier ein Beispiel und streiche eine Notiz, die dadurch ausgeschlossen ist.</translation>
    </message>
    <message>
        <source>Find an example on this board, and enter the digit that it gives.</source>
        <translation>Finde hier ein Beispiel und trage die Ziffer ein, die sich daraus ergibt.</translation>
    </message>
    <message>
        <source>It rests on &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Es stützt sich auf &lt;g&gt;{feld:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>There is one that rules out &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Es gibt eines, das &lt;g&gt;%1&lt;/g&gt; ausschließt.</translation>
    </message>
    <message>
        <source>There is one that gives &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Es gibt eines, das &lt;g&gt;%1&lt;/g&gt; ergibt.</translation>
    </message>
</context>
<context>
    <name>Recognition</name>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Lines with a bulb</source>
        <translation>Linien mit Kugel</translation>
    </message>
    <message>
        <source>Lines between circles</source>
        <translation>Linien zwischen Kreisen</translation>
    </message>
    <message>
        <source>Lines between diamonds</source>
        <translation>Linien zwischen Rauten</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The letters X and V</source>
        <translation>Die Buchstaben X und V</translation>
    </message>
    <message>
        <source>Signs between cells</source>
        <translation>Zeichen zwischen Feldern</translation>
    </message>
    <message>
        <source>Circles on corners</source>
        <translation>Kreise auf Ecken</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Kreise</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Shaded cells</source>
        <translation>Getönte Felder</translation>
    </message>
    <message>
        <source>Cells with arrows that point out</source>
        <translation>Felder mit Pfeilen nach außen</translation>
    </message>
    <message>
        <source>Cells with arrows that point in</source>
        <translation>Felder mit Pfeilen nach innen</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Käfige</translation>
    </message>
    <message>
        <source>Digits drawn in cells</source>
        <translation>In Felder gezeichnete Ziffern</translation>
    </message>
    <message>
        <source>Numbers outside the grid</source>
        <translation>Zahlen außerhalb des Gitters</translation>
    </message>
    <message>
        <source>Numbers with arrows outside the grid</source>
        <translation>Zahlen mit Pfeil außerhalb des Gitters</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonalen</translation>
    </message>
    <message>
        <source>Cells that only the text names</source>
        <translation>Felder, die nur der Text nennt</translation>
    </message>
    <message>
        <source>Other drawings</source>
        <translation>Andere Zeichnungen</translation>
    </message>
    <message>
        <source>black</source>
        <translation>schwarz</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>grau</translation>
    </message>
    <message>
        <source>white</source>
        <translation>weiß</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>türkis</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>lavender</source>
        <translation>lavendel</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violett</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>drawings, and their colour</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a rule, and its number</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, kind %2</source>
        <comment>drawings that look much like others</comment>
        <translation>%1, Art %2</translation>
    </message>
    <message>
        <source>Dutch whisper</source>
        <translation>Niederländische Flüsterlinie</translation>
    </message>
    <message>
        <source>Kropki dot for a difference</source>
        <translation>Kropki-Punkt für eine Differenz</translation>
    </message>
    <message>
        <source>Kropki dot for a ratio</source>
        <translation>Kropki-Punkt für einen Faktor</translation>
    </message>
    <message>
        <source>Odd digit</source>
        <translation>Ungerade Ziffer</translation>
    </message>
    <message>
        <source>Even digit</source>
        <translation>Gerade Ziffer</translation>
    </message>
    <message>
        <source>No digit repeats on it</source>
        <translation>Keine Ziffer doppelt</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>No way to fill the board under these rules was found.</source>
        <translation>Es wurde kein Weg gefunden, das Gitter nach diesen Regeln zu füllen.</translation>
    </message>
    <message>
        <source>No more different puzzles with this solution were found.</source>
        <translation>Es wurden keine weiteren Rätsel mit dieser Lösung gefunden.</translation>
    </message>
    <message>
        <source>No %1 puzzle was found whose hardest technique is “%2”.</source>
        <translation>Es wurde kein %1-Rätsel gefunden, dessen schwerste Technik „%2“ ist.</translation>
    </message>
    <message>
        <source>No puzzle with this symmetry was found in which every given is needed.</source>
        <translation>Mit dieser Symmetrie wurde kein Rätsel gefunden, in dem jede Vorgabe nötig ist.</translation>
    </message>
    <message>
        <source>“%1” is never the hardest technique at the level “%2”.</source>
        <translation>„%1“ ist auf der Stufe „%2“ nie die schwerste Technik.</translation>
    </message>
    <message>
        <source>“%1” needs the cages of a killer.</source>
        <translation>„%1“ setzt die Käfige eines Killer-Sudokus voraus.</translation>
    </message>
    <message>
        <source>“%1” needs the regions of a jigsaw.</source>
        <translation>„%1“ setzt die Regionen eines Freiform-Sudokus voraus.</translation>
    </message>
    <message>
        <source>These rules do not combine.</source>
        <translation>Diese Regeln lassen sich nicht kombinieren.</translation>
    </message>
    <message>
        <source>These rules do not come in size %1.</source>
        <translation>Diese Regeln gibt es nicht in der Größe %1.</translation>
    </message>
    <message>
        <source>Only classic 9×9 puzzles have a rating.</source>
        <translation>Nur klassische 9×9-Rätsel haben eine Wertung.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The nearest rules are “%1”.</source>
        <translation>Am nächsten kommen die Regeln „%1“.</translation>
    </message>
    <message>
        <source>The nearest size is %1.</source>
        <translation>Am nächsten kommt die Größe %1.</translation>
    </message>
    <message>
        <source>The nearest level is “%1”.</source>
        <translation>Am nächsten kommt die Stufe „%1“.</translation>
    </message>
    <message>
        <source>The nearest technique is “%1”.</source>
        <translation>Am nächsten kommt die Technik „%1“.</translation>
    </message>
    <message>
        <source>The nearest rating is %1.</source>
        <translation>Am nächsten kommt die Wertung %1.</translation>
    </message>
    <message>
        <source>The rest can be had without a rating.</source>
        <translation>Ohne Wertung ist alles Übrige möglich.</translation>
    </message>
    <message>
        <source>It can be unique apart from that swap.</source>
        <translation>Bis auf diesen Tausch kann es eindeutig sein.</translation>
    </message>
    <message>
        <source>There are such puzzles without symmetry.</source>
        <translation>Ohne Symmetrie gibt es solche Rätsel.</translation>
    </message>
    <message>
        <source>A random solution can be used instead.</source>
        <translation>Stattdessen lässt sich eine zufällige Lösung verwenden.</translation>
    </message>
    <message>
        <source>The solution does not fit a %1 board.</source>
        <translation>Die Lösung passt nicht in ein %1-Gitter.</translation>
    </message>
    <message>
        <source>The solution is not complete: %1 is empty.</source>
        <translation>Die Lösung ist unvollständig: Leer ist {feld:%1}.</translation>
    </message>
    <message>
        <source>The solution is not valid: it breaks a cage.</source>
        <translation>Die Lösung ist ungültig: Sie verletzt die Regel eines Käfigs.</translation>
    </message>
    <message>
        <source>The solution is not valid: %1 holds %2 more than once.</source>
        <translation>Die Lösung ist ungültig, denn {in:%1} steht {die:%2} mehr als einmal.</translation>
    </message>
    <message>
        <source>A %1 board is too small for the level “%2”: simpler techniques finish all of its puzzles.</source>
        <translation>Ein %1-Gitter ist zu klein für die Stufe „%2“: Alle seine Rätsel lassen sich mit einfacheren Techniken lösen.</translation>
    </message>
    <message>
        <source>No such %1 puzzle was found at the level “%2”.</source>
        <translation>Auf der Stufe „%2“ wurde kein solches %1-Rätsel gefunden.</translation>
    </message>
    <message>
        <source>No such puzzle rated %1 is within reach.</source>
        <translation>Ein solches Rätsel mit der Wertung %1 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>No such puzzle rated from %1 to %2 is within reach.</source>
        <translation>Ein solches Rätsel mit einer Wertung von %1 bis %2 ist nicht erreichbar.</translation>
    </message>
    <message numerus="yes">
        <source>No %1 puzzle was found that gives only %n different digit(s).</source>
        <translation>
            <numerusform>Es wurde kein Rätsel (%1) gefunden, das nur %n Ziffer vorgibt.</numerusform>
            <numerusform>Es wurde kein Rätsel (%1) gefunden, das nur %n verschiedene Ziffern vorgibt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two digits that are not given can always be swapped, so such a puzzle has more than one solution.</source>
        <translation>Zwei nicht vorgegebene Ziffern lassen sich immer vertauschen, also hat ein solches Rätsel mehr als eine Lösung.</translation>
    </message>
    <message>
        <source>Two digits that are not given can always be swapped, so logic cannot finish such a puzzle, and it has no level or rating.</source>
        <translation>Zwei nicht vorgegebene Ziffern lassen sich immer vertauschen, also kann Logik ein solches Rätsel nicht beenden, und es hat weder Stufe noch Bewertung.</translation>
    </message>
    <message numerus="yes">
        <source>The nearest is %n different digit(s).</source>
        <translation>
            <numerusform>Am nächsten kommt %n Ziffer.</numerusform>
            <numerusform>Am nächsten kommen %n verschiedene Ziffern.</numerusform>
        </translation>
    </message>
    <message>
        <source>No such %1 puzzle was found whose steps use “%2”.</source>
        <translation>Es wurde kein solches %1-Rätsel gefunden, in dessen Schritten „%2“ vorkommt.</translation>
    </message>
    <message>
        <source>“%1” is so rare that Nonet deals it from a stock of classic 9×9 puzzles, with no choice of symmetry, rating, solution or digits.</source>
        <translation>„%1“ ist so selten, dass Nonet dafür auf einen Vorrat klassischer 9×9-Rätsel zurückgreift, ohne Wahl von Symmetrie, Wertung, Lösung oder Ziffern.</translation>
    </message>
    <message>
        <source>No such puzzle was found whose hints are all that short. Allow more words, or ask for an easier level.</source>
        <translation>Es wurde kein solches Rätsel gefunden, dessen Tipps alle so kurz sind. Erlaube mehr Wörter oder wähle eine leichtere Stufe.</translation>
    </message>
    <message>
        <source>Techniques that simple make no use of these rules.</source>
        <translation>So einfache Techniken machen von diesen Regeln keinen Gebrauch.</translation>
    </message>
    <message>
        <source>“%1” needs clues such as lines or dots.</source>
        <translation>„%1“ braucht Bedingungen wie Linien oder Punkte.</translation>
    </message>
    <message>
        <source>The solution is not valid: it breaks one of the rules.</source>
        <translation>Die Lösung ist ungültig: Sie verletzt eine der Regeln.</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>%1, which draws pages and pictures, failed: %2</source>
        <translation>Das Programm %1, das Seiten und Bilder zeichnet, ist fehlgeschlagen: %2</translation>
    </message>
</context>
<context>
    <name>RenditionWriter</name>
    <message>
        <source>No font is installed, so the digits cannot be drawn.</source>
        <translation>Es ist keine Schrift installiert, daher lassen sich die Ziffern nicht zeichnen.</translation>
    </message>
    <message>
        <source>The document could not be finished.</source>
        <translation>Das Dokument konnte nicht fertiggestellt werden.</translation>
    </message>
    <message>
        <source>There is no puzzle to show.</source>
        <translation>Es gibt kein Rätsel zum Anzeigen.</translation>
    </message>
    <message numerus="yes">
        <source>One %1 file holds at most %Ln puzzle(s).</source>
        <translation>
            <numerusform>Eine %1-Datei fasst höchstens %Ln Rätsel.</numerusform>
            <numerusform>Eine %1-Datei fasst höchstens %Ln Rätsel.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Its level is &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Es hat die Stufe &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>It rates &lt;b&gt;%1&lt;/b&gt; on the Sudoku Explainer scale, which runs from 1 to about 12.</source>
        <translation>Auf der Skala des Sudoku Explainer, die von 1 bis etwa 12 reicht, hat es die Wertung &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The techniques used to solve it, hardest first: %1.</source>
        <translation>Die Techniken auf dem Lösungsweg, die schwerste zuerst: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n step(s))</source>
        <comment>a technique and how often it is used</comment>
        <translation>
            <numerusform>%1 (%n Schritt)</numerusform>
            <numerusform>%1 (%n Schritte)</numerusform>
        </translation>
    </message>
    <message>
        <source>The techniques that Nonet knows do not finish it. Where they find no way on, a hint gives a digit from the solver.</source>
        <translation>Die Techniken, die Nonet kennt, lösen es nicht ganz. Wo sie nicht weiterkommen, nennt ein Hinweis eine Ziffer aus dem Löser.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>A long think</source>
        <translation>Eine Denkpause</translation>
    </message>
    <message>
        <source>A slip</source>
        <translation>Ein Versehen</translation>
    </message>
    <message>
        <source>A wrong digit</source>
        <translation>Eine falsche Ziffer</translation>
    </message>
    <message>
        <source>A wrong note</source>
        <translation>Eine falsche Notiz</translation>
    </message>
    <message>
        <source>A trial</source>
        <translation>Ein Versuch</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>Ein Tipp</translation>
    </message>
    <message>
        <source>Solved for you</source>
        <translation>Für dich gelöst</translation>
    </message>
    <message>
        <source>The puzzle was already finished.</source>
        <translation>Das Rätsel war schon gelöst.</translation>
    </message>
    <message>
        <source>Nonet finds no step here either. This was a very hard spot.</source>
        <translation>Auch Nonet findet hier keinen Schritt. Das war eine sehr schwere Stelle.</translation>
    </message>
    <message>
        <source>Nonet finds no step here either. This puzzle has more than one solution, so at some point you had to choose.</source>
        <translation>Auch Nonet findet hier keinen Schritt. Dieses Rätsel hat mehr als eine Lösung, irgendwann musstest du also wählen.</translation>
    </message>
    <message>
        <source>No step to show</source>
        <translation>Kein Schritt zu zeigen</translation>
    </message>
    <message>
        <source>You went &lt;a&gt;%1&lt;/a&gt; without placing a digit.</source>
        <translation>Du hast &lt;a&gt;%1&lt;/a&gt; lang keine Ziffer eingetragen.</translation>
    </message>
    <message>
        <source>You usually needed about %1.</source>
        <translation>Sonst hast du etwa %1 gebraucht.</translation>
    </message>
    <message>
        <source>Something on the board was wrong, which may be why.</source>
        <translation>Auf dem Spielfeld war etwas falsch; vielleicht lag es daran.</translation>
    </message>
    <message>
        <source>The &lt;r&gt;%1 in %2&lt;/r&gt; left no way to finish the puzzle.</source>
        <translation>Mit &lt;r&gt;{der:%1} in %2&lt;/r&gt; ließ sich das Rätsel nicht mehr lösen.</translation>
    </message>
    <message>
        <source>You put &lt;r&gt;%1 in %2&lt;/r&gt;, where %3 belongs.</source>
        <translation>Du hast &lt;r&gt;%1 in %2&lt;/r&gt; eingetragen, wo %3 hingehört.</translation>
    </message>
    <message>
        <source>You took &lt;r&gt;the %1&lt;/r&gt; out of the notes in %2, but it belongs there.</source>
        <translation>Du hast &lt;r&gt;{die:%1}&lt;/r&gt; aus den Notizen in %2 gestrichen, dabei gehört {sie:%1} dorthin.</translation>
    </message>
    <message>
        <source>After a checkpoint you tried &lt;v&gt;%1 in %2&lt;/v&gt;, and it did not work out.</source>
        <translation>Nach einem Merkpunkt hast du &lt;v&gt;%1 in %2&lt;/v&gt; ausprobiert, und es ging nicht auf.</translation>
    </message>
    <message>
        <source>That is what checkpoints are for, so it does not count as a mistake.</source>
        <translation>Dafür sind Merkpunkte da, also zählt es nicht als Fehler.</translation>
    </message>
    <message>
        <source>You took &lt;b&gt;a hint&lt;/b&gt; here.</source>
        <translation>Hier hast du &lt;b&gt;einen Tipp&lt;/b&gt; genutzt.</translation>
    </message>
    <message numerus="yes">
        <source>You let Nonet fill in &lt;b&gt;%n cell(s)&lt;/b&gt;.</source>
        <translation>
            <numerusform>Du hast Nonet &lt;b&gt;%n Feld&lt;/b&gt; ausfüllen lassen.</numerusform>
            <numerusform>Du hast Nonet &lt;b&gt;%n Felder&lt;/b&gt; ausfüllen lassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You put that right at once, so your finger probably slipped.</source>
        <translation>Du hast das sofort berichtigt, also hast du dich wohl nur vertippt.</translation>
    </message>
    <message>
        <source>Finding out took about %1.</source>
        <translation>Das herauszufinden dauerte etwa %1.</translation>
    </message>
    <message>
        <source>It stayed that way for about %1.</source>
        <translation>So blieb es etwa %1 lang.</translation>
    </message>
    <message numerus="yes">
        <source>It stayed that way for %n move(s).</source>
        <translation>
            <numerusform>So blieb es einen Zug lang.</numerusform>
            <numerusform>So blieb es %n Züge lang.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That led to %n more wrong move(s).</source>
        <translation>
            <numerusform>Das führte zu einem weiteren falschen Zug.</numerusform>
            <numerusform>Das führte zu %n weiteren falschen Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sure digit was %n step(s) away.</source>
        <translation>
            <numerusform>Bis zu einer sicheren Ziffer war es nur ein Schritt.</numerusform>
            <numerusform>Bis zu einer sicheren Ziffer waren es %n Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The technique to look for: &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Die passende Technik: &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>None of them needs a second look.</source>
        <translation>Keiner davon braucht einen zweiten Blick.</translation>
    </message>
    <message numerus="yes">
        <source>%n moment(s) are worth a second look.</source>
        <translation>
            <numerusform>Ein Moment lohnt einen zweiten Blick.</numerusform>
            <numerusform>%n Momente lohnen einen zweiten Blick.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line below climbs as you fill the board. Where it runs flat, you were thinking.</source>
        <translation>Die Linie unten steigt, während du das Spielfeld füllst. Wo sie flach verläuft, hast du nachgedacht.</translation>
    </message>
    <message>
        <source>This game was saved without times, so the line below shows its moves evenly spaced.</source>
        <translation>Dieses Spiel wurde ohne Zeiten gespeichert, daher zeigt die Linie unten die Züge in gleichen Abständen.</translation>
    </message>
    <message>
        <source>Drag along it, or use the arrow keys, to see each move.</source>
        <translation>Ziehe den Punkt an ihr entlang oder nutze die Pfeiltasten, um jeden Zug zu sehen.</translation>
    </message>
    <message>
        <source>The technique that would have helped most: &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Die Technik, die am meisten geholfen hätte: &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>This game has %n move(s).</source>
        <translation>
            <numerusform>Dieses Spiel hat %n Zug.</numerusform>
            <numerusform>Dieses Spiel hat %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This game took %1 and %n move(s).</source>
        <translation>
            <numerusform>Dieses Spiel dauerte %1 und hatte %n Zug.</numerusform>
            <numerusform>Dieses Spiel dauerte %1 und hatte %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You spent %1 on &lt;a&gt;%n long think(s)&lt;/a&gt;.</source>
        <translation>
            <numerusform>Du hast %1 mit &lt;a&gt;einer Denkpause&lt;/a&gt; verbracht.</numerusform>
            <numerusform>Du hast %1 mit &lt;a&gt;%n Denkpausen&lt;/a&gt; verbracht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made &lt;r&gt;%n mistake(s)&lt;/r&gt;.</source>
        <translation>
            <numerusform>Du hast &lt;r&gt;%n Fehler&lt;/r&gt; gemacht.</numerusform>
            <numerusform>Du hast &lt;r&gt;%n Fehler&lt;/r&gt; gemacht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You ruled out &lt;v&gt;%n idea(s)&lt;/v&gt; by trial.</source>
        <translation>
            <numerusform>Du hast &lt;v&gt;%n Idee&lt;/v&gt; durch Probieren ausgeschlossen.</numerusform>
            <numerusform>Du hast &lt;v&gt;%n Ideen&lt;/v&gt; durch Probieren ausgeschlossen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took &lt;b&gt;%n hint(s)&lt;/b&gt;.</source>
        <translation>
            <numerusform>Du hast &lt;b&gt;einen Tipp&lt;/b&gt; genutzt.</numerusform>
            <numerusform>Du hast &lt;b&gt;%n Tipps&lt;/b&gt; genutzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You looked at some help, but made the moves yourself.</source>
        <translation>Du hast dir Hilfe angesehen, die Züge aber selbst gemacht.</translation>
    </message>
    <message>
        <source>Nonet finished the puzzle for you.</source>
        <translation>Nonet hat das Rätsel für dich zu Ende gelöst.</translation>
    </message>
    <message numerus="yes">
        <source>It was the key at %n of the marked moment(s).</source>
        <translation>
            <numerusform>Diese Technik war bei einem der markierten Momente der Schlüssel.</numerusform>
            <numerusform>Diese Technik war bei %n der markierten Momente der Schlüssel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Seeing it at once would have saved you about %1.</source>
        <translation>Sie gleich zu sehen, hätte dir etwa %1 erspart.</translation>
    </message>
    <message numerus="yes">
        <source>It could have spared you %n mistake(s).</source>
        <translation>
            <numerusform>Sie hätte dir %n Fehler ersparen können.</numerusform>
            <numerusform>Sie hätte dir %n Fehler ersparen können.</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle has no solution, so there is nothing to judge the moves by.</source>
        <translation>Dieses Rätsel hat keine Lösung, daher lassen sich die Züge nicht beurteilen.</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution. Where you were held up, no simple step led on, and you may have had to choose.</source>
        <translation>Dieses Rätsel hat mehr als eine Lösung. Wo du ins Stocken kamst, führte kein einfacher Schritt weiter, und vielleicht musstest du wählen.</translation>
    </message>
    <message>
        <source>Where you were held up, there was no simple step to find. Those spots would be hard for anyone.</source>
        <translation>Wo du ins Stocken kamst, gab es keinen einfachen Schritt. Diese Stellen wären für alle schwer.</translation>
    </message>
    <message>
        <source>That leaves little of your own to review.</source>
        <translation>Damit bleibt wenig Eigenes für den Rückblick.</translation>
    </message>
    <message>
        <source>Next time you might try a hint, which shows one step and leaves the rest to you.</source>
        <translation>Probiere nächstes Mal einen Tipp: Er zeigt einen Schritt und überlässt dir den Rest.</translation>
    </message>
    <message>
        <source>The digits were already there when this game was opened, so there is nothing to review.</source>
        <translation>Die Ziffern standen schon da, als dieses Spiel geöffnet wurde. Es gibt also keine Züge für einen Rückblick.</translation>
    </message>
    <message>
        <source>You caught each slip at once, and &lt;g&gt;nothing held you up&lt;/g&gt;.</source>
        <translation>Du hast jedes Versehen sofort bemerkt, und &lt;g&gt;nichts hat dich aufgehalten&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>You made &lt;g&gt;no mistakes&lt;/g&gt;.</source>
        <translation>Du hast &lt;g&gt;keine Fehler&lt;/g&gt; gemacht.</translation>
    </message>
    <message>
        <source>Without times, there is no telling where you had to think.</source>
        <translation>Ohne Zeiten lässt sich nicht sagen, wo du nachdenken musstest.</translation>
    </message>
    <message>
        <source>You made no mistakes, and &lt;g&gt;nothing held you up&lt;/g&gt;. Well played!</source>
        <translation>Du hast keine Fehler gemacht, und &lt;g&gt;nichts hat dich aufgehalten&lt;/g&gt;. Gut gespielt!</translation>
    </message>
    <message>
        <source>%1&#xa0;s</source>
        <extracomment>A length of time, in seconds.</extracomment>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>%1&#xa0;h %2&#xa0;min</source>
        <translation>%1&#xa0;h %2&#xa0;min</translation>
    </message>
    <message>
        <source>%1&#xa0;min</source>
        <translation>%1&#xa0;min</translation>
    </message>
    <message>
        <source>%1&#xa0;min %2&#xa0;s</source>
        <translation>%1&#xa0;min %2&#xa0;s</translation>
    </message>
    <message>
        <source>This is the puzzle as you found it.</source>
        <translation>So hast du das Rätsel vorgefunden.</translation>
    </message>
    <message numerus="yes">
        <source>You undid %n move(s).</source>
        <translation>
            <numerusform>Du hast %n Zug zurückgenommen.</numerusform>
            <numerusform>Du hast %n Züge zurückgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That took %1.</source>
        <translation>Das dauerte %1.</translation>
    </message>
    <message>
        <source>You coloured %1.</source>
        <translation>Du hast {feld:%1} gefärbt.</translation>
    </message>
    <message>
        <source>You put %1 in %2.</source>
        <extracomment>%1 is &quot;a 7&quot;. %2 is &quot;row 4, column 7&quot; or &quot;5 cells&quot;.</extracomment>
        <translation>Du hast %1 in {dat:%2} eingetragen.</translation>
    </message>
    <message>
        <source>You noted %1 in %2.</source>
        <translation>Du hast %1 in {dat:%2} notiert.</translation>
    </message>
    <message>
        <source>You took the colour off %1.</source>
        <translation>Du hast die Farbe in {dat:%1} entfernt.</translation>
    </message>
    <message>
        <source>You cleared %1.</source>
        <translation>Du hast {feld:%1} geleert.</translation>
    </message>
    <message>
        <source>You cleared the notes in %1.</source>
        <translation>Du hast die Notizen in {dat:%1} gelöscht.</translation>
    </message>
    <message>
        <source>You took the %1 out of the notes in %2.</source>
        <translation>Du hast {die:%1} aus den Notizen in {dat:%2} gestrichen.</translation>
    </message>
    <message>
        <source>A hint put %1 in %2.</source>
        <translation>Ein Tipp hat %1 in %2 eingetragen.</translation>
    </message>
    <message numerus="yes">
        <source>A hint filled %n cell(s).</source>
        <translation>
            <numerusform>Ein Tipp hat %n Feld gefüllt.</numerusform>
            <numerusform>Ein Tipp hat %n Felder gefüllt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hint ruled out %n candidate(s).</source>
        <translation>
            <numerusform>Ein Tipp hat %n Kandidaten ausgeschlossen.</numerusform>
            <numerusform>Ein Tipp hat %n Kandidaten ausgeschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nonet filled in the notes.</source>
        <translation>Nonet hat die Notizen eingetragen.</translation>
    </message>
    <message>
        <source>The notes were rewritten.</source>
        <translation>Die Notizen wurden neu geschrieben.</translation>
    </message>
    <message>
        <source>You asked for the solution.</source>
        <translation>Du hast die Lösung verlangt.</translation>
    </message>
    <message>
        <source>You started again.</source>
        <translation>Du hast von vorn begonnen.</translation>
    </message>
    <message>
        <source>This much had been done when the puzzle was opened.</source>
        <translation>So viel war schon gelöst, als das Rätsel geöffnet wurde.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could have saved you %n request(s) for help.</source>
        <translation>
            <numerusform>Das hätte dir %n Bitte um Hilfe ersparen können.</numerusform>
            <numerusform>Das hätte dir %n Bitten um Hilfe ersparen können.</numerusform>
        </translation>
    </message>
    <message>
        <source>It shows that %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Das zeigt, dass in %1 &lt;g&gt;%2&lt;/g&gt; steht.</translation>
    </message>
    <message>
        <source>A long way to the next digit</source>
        <translation>Ein langer Weg zur nächsten Ziffer</translation>
    </message>
    <message>
        <source>No solution came with this puzzle, so there is nothing to judge the moves by.</source>
        <translation>Diesem Rätsel lag keine Lösung bei, daher lassen sich die Züge nicht beurteilen.</translation>
    </message>
    <message>
        <source>Where you were held up, no simple step followed from the rules that Nonet checks.</source>
        <translation>Wo du ins Stocken kamst, folgte aus den Regeln, die Nonet prüft, kein einfacher Schritt.</translation>
    </message>
    <message numerus="yes">
        <source>You took the colour off %n note(s).</source>
        <translation>
            <numerusform>Du hast die Farbe von %n Notiz entfernt.</numerusform>
            <numerusform>Du hast die Farbe von %n Notizen entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You coloured %n note(s).</source>
        <translation>
            <numerusform>Du hast %n Notiz gefärbt.</numerusform>
            <numerusform>Du hast %n Notizen gefärbt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You took a link away.</source>
        <translation>Du hast eine Verbindung entfernt.</translation>
    </message>
    <message>
        <source>You drew a strong link.</source>
        <translation>Du hast eine starke Verbindung gezeichnet.</translation>
    </message>
    <message>
        <source>You drew a weak link.</source>
        <translation>Du hast eine schwache Verbindung gezeichnet.</translation>
    </message>
    <message>
        <source>You took a line away.</source>
        <translation>Du hast eine Linie entfernt.</translation>
    </message>
    <message>
        <source>You drew a line.</source>
        <translation>Du hast eine Linie gezeichnet.</translation>
    </message>
    <message>
        <source>You struck out a combination.</source>
        <translation>Du hast eine Kombination gestrichen.</translation>
    </message>
    <message>
        <source>You restored a combination.</source>
        <translation>Du hast eine Kombination zurückgeholt.</translation>
    </message>
    <message numerus="yes">
        <source>Nonet filled in %n last cell(s).</source>
        <translation>
            <numerusform>Nonet hat %n letztes Feld ausgefüllt.</numerusform>
            <numerusform>Nonet hat %n letzte Felder ausgefüllt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You wiped marks off the board.</source>
        <translation>Du hast Markierungen vom Spielfeld gewischt.</translation>
    </message>
</context>
<context>
    <name>RuleSentences</name>
    <message>
        <source>The digits are 1 to 9 and A, which stands for 10.</source>
        <translation>Die Ziffern sind 1 bis 9 und A, das für 10 steht.</translation>
    </message>
    <message>
        <source>The digits are 1 to 9 and A to %1, which stand for 10 to %2.</source>
        <translation>Die Ziffern sind 1 bis 9 und A bis %1, die für 10 bis %2 stehen.</translation>
    </message>
    <message>
        <source>The shaded cells also hold every digit once.</source>
        <translation>Auch die getönten Felder enthalten jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>These shaded cells also hold every digit once: %1.</source>
        <extracomment>%1 is a list of cells such as r1c2, where r stands for row and c for column.</extracomment>
        <translation>Auch diese getönten Felder enthalten jede Ziffer einmal: %1.</translation>
    </message>
    <message>
        <source>A cell may hold only a digit that is noted in it at the start.</source>
        <translation>In ein Feld darf nur eine Ziffer, die dort zu Beginn notiert ist.</translation>
    </message>
    <message>
        <source>Each row and column holds every digit once. There are no boxes.</source>
        <translation>Jede Zeile und jede Spalte enthält jede Ziffer einmal. Blöcke gibt es nicht.</translation>
    </message>
</context>
<context>
    <name>RuleSets</name>
    <message>
        <source>Extra houses</source>
        <translation>Zusatzbereiche</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Each row, column and box holds every digit once.</source>
        <translation>Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Each marked diagonal also holds every digit once.</source>
        <translation>Auch jede markierte Diagonale enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Both long diagonals hold every digit once as well.</source>
        <translation>Auch beide langen Diagonalen enthalten jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Each row, column and heavily outlined region holds every digit once.</source>
        <translation>Jede Zeile, jede Spalte und jede dick umrandete Region enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Freiform</translation>
    </message>
    <message>
        <source>Irregular regions take the place of the boxes.</source>
        <translation>Unregelmäßige Regionen ersetzen die Blöcke.</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>Killer</translation>
    </message>
    <message>
        <source>Each cage adds up to its sum, and repeats no digit.</source>
        <translation>Jeder Käfig ergibt seine Summe, ohne doppelte Ziffer.</translation>
    </message>
    <message>
        <source>The board is made of several %1×%1 grids. A row or a column ends at the edge of its own grid, and a box where grids overlap belongs to each of them.</source>
        <translation>Das Brett besteht aus mehreren %1×%1-Gittern. Eine Zeile oder Spalte endet am Rand ihres Gitters, und ein Block, in dem sich Gitter überlappen, gehört zu jedem von ihnen.</translation>
    </message>
    <message>
        <source>Samurai</source>
        <translation>Samurai</translation>
    </message>
    <message>
        <source>Five grids share four corner boxes.</source>
        <translation>Fünf Gitter teilen sich vier Eckblöcke.</translation>
    </message>
    <message>
        <source>Each of the four shaded windows also holds every digit once.</source>
        <translation>Auch jedes der vier getönten Fenster enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>Windoku</translation>
    </message>
    <message>
        <source>Four shaded windows hold every digit once as well.</source>
        <translation>Auch vier getönte Fenster enthalten jede Ziffer einmal.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Cells that touch at a corner never hold the same digit.</source>
        <translation>Felder, die sich an einer Ecke berühren, enthalten nie dieselbe Ziffer.</translation>
    </message>
    <message>
        <source>Cells that touch at a corner must differ, but both of these hold %1.</source>
        <translation>Felder, die sich an einer Ecke berühren, müssen verschieden sein, aber in beiden steht %1.</translation>
    </message>
    <message>
        <source>Anti-king</source>
        <translation>Anti-König</translation>
    </message>
    <message>
        <source>the king’s move rule</source>
        <translation>die Königsregel</translation>
    </message>
    <message>
        <source>Cells that are a knight’s move apart, as in chess, never hold the same digit.</source>
        <translation>Felder im Abstand eines Springerzugs wie beim Schach enthalten nie dieselbe Ziffer.</translation>
    </message>
    <message>
        <source>Cells a knight’s move apart must differ, but both of these hold %1.</source>
        <translation>Felder im Abstand eines Springerzugs müssen verschieden sein, aber in beiden steht %1.</translation>
    </message>
    <message>
        <source>Anti-knight</source>
        <translation>Anti-Springer</translation>
    </message>
    <message>
        <source>the knight’s move rule</source>
        <translation>die Springerregel</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle. They may repeat if the other rules allow it.</source>
        <translation>Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis. Sie dürfen sich wiederholen, wenn die anderen Regeln es erlauben.</translation>
    </message>
    <message>
        <source>This arrow adds up to %1, which does not fit its start.</source>
        <translation>Dieser Pfeil ergibt %1, was nicht zu seinem Anfang passt.</translation>
    </message>
    <message>
        <source>This arrow can no longer add up to what its start will show.</source>
        <translation>Dieser Pfeil kann nicht mehr ergeben, was an seinem Anfang stehen wird.</translation>
    </message>
    <message>
        <source>This arrow must add up to %1, but it adds up to %2.</source>
        <translation>Dieser Pfeil muss %1 ergeben, ergibt aber %2.</translation>
    </message>
    <message>
        <source>This arrow must add up to %1, but it already has %2 and is not yet full.</source>
        <translation>Dieser Pfeil muss %1 ergeben, hat aber schon %2 und ist noch nicht voll.</translation>
    </message>
    <message>
        <source>This arrow must add up to %1, and its empty cells cannot make that much.</source>
        <translation>Dieser Pfeil muss %1 ergeben, und so viel schaffen seine leeren Felder nicht.</translation>
    </message>
    <message>
        <source>circle of an arrow</source>
        <translation>Kreis eines Pfeils</translation>
    </message>
    <message>
        <source>pill of an arrow</source>
        <translation>Oval eines Pfeils</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>the arrow</source>
        <translation>der Pfeil</translation>
    </message>
    <message>
        <source>The digits on a between line lie strictly between the two digits in its circles.</source>
        <translation>Die Ziffern auf einer Zwischenlinie liegen echt zwischen den beiden Ziffern in ihren Kreisen.</translation>
    </message>
    <message>
        <source>The digits on this line must lie between those in its circles, which %1 never can.</source>
        <translation>Die Ziffern auf dieser Linie müssen zwischen denen in ihren Kreisen liegen, und das kann die %1 nie.</translation>
    </message>
    <message>
        <source>The digits on this line must lie between those in its circles, and no digit for the empty circle allows that.</source>
        <translation>Die Ziffern auf dieser Linie müssen zwischen denen in ihren Kreisen liegen, und keine Ziffer im leeren Kreis erlaubt das.</translation>
    </message>
    <message>
        <source>The digits on this line must lie between %1 and %2, but %3 does not.</source>
        <translation>Die Ziffern auf dieser Linie müssen zwischen %1 und %2 liegen, aber die %3 tut das nicht.</translation>
    </message>
    <message>
        <source>The digits on this line must lie between those in its circles, but none lies between %1 and %2.</source>
        <translation>Die Ziffern auf dieser Linie müssen zwischen denen in ihren Kreisen liegen, aber zwischen %1 und %2 liegt keine.</translation>
    </message>
    <message>
        <source>Between line</source>
        <translation>Zwischenlinie</translation>
    </message>
    <message>
        <source>the between line</source>
        <translation>die Zwischenlinie</translation>
    </message>
    <message>
        <source>This box indexer says at which place of its box the %1 stands, but the digits do not agree.</source>
        <translation>Dieser Blockzeiger sagt, an welcher Stelle seines Blocks die %1 steht, aber die Ziffern passen nicht dazu.</translation>
    </message>
    <message>
        <source>Box indexer</source>
        <translation>Blockzeiger</translation>
    </message>
    <message>
        <source>the box indexer</source>
        <translation>der Blockzeiger</translation>
    </message>
    <message>
        <source>Two areas with the same letter are clones: they hold the same digits in the same places.</source>
        <translation>Zwei Bereiche mit demselben Buchstaben sind Klone: Sie enthalten dieselben Ziffern an denselben Stellen.</translation>
    </message>
    <message>
        <source>These clones must hold the same digits, but one has %1 where the other has %2.</source>
        <translation>Diese Klone müssen dieselben Ziffern enthalten, aber der eine hat %1, wo der andere %2 hat.</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Klon</translation>
    </message>
    <message>
        <source>the clone</source>
        <translation>der Klon</translation>
    </message>
    <message>
        <source>This column indexer says in which column of its row the %1 stands, but the digits do not agree.</source>
        <translation>Dieser Spaltenzeiger sagt, in welcher Spalte seiner Zeile die %1 steht, aber die Ziffern passen nicht dazu.</translation>
    </message>
    <message>
        <source>Column indexer</source>
        <translation>Spaltenzeiger</translation>
    </message>
    <message>
        <source>the column indexer</source>
        <translation>der Spaltenzeiger</translation>
    </message>
    <message>
        <source>Cells at the same place in their boxes never hold the same digit.</source>
        <translation>Felder an derselben Stelle ihrer Blöcke enthalten nie dieselbe Ziffer.</translation>
    </message>
    <message>
        <source>Cells at the same place in their boxes must differ, but both of these hold %1.</source>
        <translation>Felder an derselben Stelle ihrer Blöcke müssen verschieden sein, aber in beiden steht %1.</translation>
    </message>
    <message>
        <source>Disjoint groups</source>
        <translation>Disjunkte Gruppen</translation>
    </message>
    <message>
        <source>the rule of disjoint groups</source>
        <translation>die Positionsregel</translation>
    </message>
    <message>
        <source>The digits along a double arrow add up to the same as the two digits in its circles.</source>
        <translation>Die Ziffern auf einem Doppelpfeil ergeben zusammen so viel wie die beiden Ziffern in seinen Kreisen.</translation>
    </message>
    <message>
        <source>The circles of this double arrow add up to %1, but the line between them to %2.</source>
        <translation>Die Kreise dieses Doppelpfeils ergeben %1, die Linie dazwischen aber %2.</translation>
    </message>
    <message>
        <source>The circles of this double arrow have %1 so far, and the line between them %2: they can no longer be equal.</source>
        <translation>Die Kreise dieses Doppelpfeils haben bisher %1 und die Linie dazwischen %2: Sie können nicht mehr gleich werden.</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>Doppelpfeil</translation>
    </message>
    <message>
        <source>the double arrow</source>
        <translation>der Doppelpfeil</translation>
    </message>
    <message>
        <source>Low, middle and high digits must take turns on this entropic line, but %1 and %2 are out of step.</source>
        <translation>Auf dieser Entropielinie müssen sich niedrige, mittlere und hohe Ziffern abwechseln, aber %1 und %2 sind aus dem Takt.</translation>
    </message>
    <message>
        <source>Entropic line</source>
        <translation>Entropielinie</translation>
    </message>
    <message>
        <source>the entropic line</source>
        <translation>die Entropielinie</translation>
    </message>
    <message>
        <source>Digits do not repeat in a shaded region.</source>
        <translation>In einem getönten Bereich wiederholt sich keine Ziffer.</translation>
    </message>
    <message>
        <source>This shaded region already has %1.</source>
        <translation>In diesem getönten Bereich steht schon %1.</translation>
    </message>
    <message>
        <source>Extra region</source>
        <translation>Zusatzregion</translation>
    </message>
    <message>
        <source>the shaded region</source>
        <translation>die Zusatzregion</translation>
    </message>
    <message>
        <source>A sign between two cells opens towards the larger digit.</source>
        <translation>Ein Zeichen zwischen zwei Feldern öffnet sich zur größeren Ziffer.</translation>
    </message>
    <message>
        <source>This sign opens towards the larger digit, but %1 is not larger than %2.</source>
        <translation>Dieses Zeichen öffnet sich zur größeren Ziffer, aber %1 ist nicht größer als %2.</translation>
    </message>
    <message>
        <source>This sign opens towards the larger digit, but nothing is smaller than %1.</source>
        <translation>Dieses Zeichen öffnet sich zur größeren Ziffer, aber nichts ist kleiner als %1.</translation>
    </message>
    <message>
        <source>This sign points at the smaller digit, but nothing is larger than %1.</source>
        <translation>Dieses Zeichen zeigt auf die kleinere Ziffer, aber nichts ist größer als %1.</translation>
    </message>
    <message>
        <source>larger side of a sign</source>
        <translation>größere Seite eines Zeichens</translation>
    </message>
    <message>
        <source>smaller side of a sign</source>
        <translation>kleinere Seite eines Zeichens</translation>
    </message>
    <message>
        <source>Greater than</source>
        <translation>Größer als</translation>
    </message>
    <message>
        <source>the sign</source>
        <translation>das Zeichen</translation>
    </message>
    <message>
        <source>Digits do not repeat in a cage that shows no number.</source>
        <translation>In einem Käfig ohne Zahl wiederholt sich keine Ziffer.</translation>
    </message>
    <message>
        <source>The digits in a cage add up to the number in its corner, and do not repeat.</source>
        <translation>Die Ziffern in einem Käfig ergeben zusammen die Zahl in seiner Ecke und wiederholen sich nicht.</translation>
    </message>
    <message>
        <source>The cage already has %1.</source>
        <translation>Im Käfig steht schon %1.</translation>
    </message>
    <message>
        <source>The %1 cage already has %2.</source>
        <translation>Im %1er-Käfig steht schon %2.</translation>
    </message>
    <message>
        <source>The %1 cage is full, but adds up to %2.</source>
        <translation>Der %1er-Käfig ist voll, ergibt aber %2.</translation>
    </message>
    <message>
        <source>The %1 cage already adds up to %2, and is not yet full.</source>
        <translation>Der %1er-Käfig ergibt schon %2 und ist noch nicht voll.</translation>
    </message>
    <message numerus="yes">
        <source>cage of %n cell(s)</source>
        <translation>
            <numerusform>Käfig mit %n Feld</numerusform>
            <numerusform>Käfig mit %n Feldern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cage of %n cell(s)</source>
        <translation>
            <numerusform>%1er-Käfig mit %n Feld</numerusform>
            <numerusform>%1er-Käfig mit %n Feldern</numerusform>
        </translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>Killer</translation>
    </message>
    <message>
        <source>the cage</source>
        <translation>der Käfig</translation>
    </message>
    <message>
        <source>The digits on either side of a white dot are consecutive.</source>
        <translation>Die Ziffern beiderseits eines weißen Punkts folgen aufeinander.</translation>
    </message>
    <message>
        <source>The digits on either side of a white dot with a number differ by that number.</source>
        <translation>Die Ziffern beiderseits eines weißen Punkts mit Zahl unterscheiden sich um diese Zahl.</translation>
    </message>
    <message>
        <source>Of the digits on either side of a black dot, one is twice the other.</source>
        <translation>Von den Ziffern beiderseits eines schwarzen Punkts ist eine das Doppelte der anderen.</translation>
    </message>
    <message>
        <source>Of the digits on either side of a black dot with a number, one is that many times the other.</source>
        <translation>Von den Ziffern beiderseits eines schwarzen Punkts mit Zahl ist eine das Sovielfache der anderen.</translation>
    </message>
    <message>
        <source>The digits at this white dot must differ by %1, but no digit is that far from %2.</source>
        <translation>Die Ziffern an diesem weißen Punkt müssen sich um %1 unterscheiden, aber keine Ziffer ist so weit von %2 entfernt.</translation>
    </message>
    <message>
        <source>One digit at this black dot must be %1 times the other, but %2 has no such partner.</source>
        <translation>Eine Ziffer an diesem schwarzen Punkt muss das %1-Fache der anderen sein, aber die %2 hat keinen solchen Partner.</translation>
    </message>
    <message>
        <source>The digits at this white dot must differ by %1, but they are %2 and %3.</source>
        <translation>Die Ziffern an diesem weißen Punkt müssen sich um %1 unterscheiden, sind aber %2 und %3.</translation>
    </message>
    <message>
        <source>One digit at this black dot must be %1 times the other, but they are %2 and %3.</source>
        <translation>Eine Ziffer an diesem schwarzen Punkt muss das %1-Fache der anderen sein, aber es sind %2 und %3.</translation>
    </message>
    <message>
        <source>white dot, difference %1</source>
        <translation>weißer Punkt, Differenz %1</translation>
    </message>
    <message>
        <source>black dot, ratio %1</source>
        <translation>schwarzer Punkt, Faktor %1</translation>
    </message>
    <message>
        <source>Kropki dots</source>
        <translation>Kropki-Punkte</translation>
    </message>
    <message>
        <source>the dot</source>
        <translation>der Punkt</translation>
    </message>
    <message>
        <source>A number with an arrow outside the grid is the sum of the diagonal that it points along. Digits may repeat there if the other rules allow it.</source>
        <translation>Eine Zahl mit Pfeil außerhalb des Gitters ist die Summe der Diagonale, in die er zeigt. Ziffern dürfen sich dort wiederholen, wenn die anderen Regeln es erlauben.</translation>
    </message>
    <message>
        <source>This diagonal must add up to %1, but it adds up to %2.</source>
        <translation>Diese Diagonale muss %1 ergeben, ergibt aber %2.</translation>
    </message>
    <message>
        <source>This diagonal must add up to %1, but it already has %2 and is not yet full.</source>
        <translation>Diese Diagonale muss %1 ergeben, hat aber schon %2 und ist noch nicht voll.</translation>
    </message>
    <message>
        <source>diagonal that adds up to %1</source>
        <translation>Diagonale mit der Summe %1</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>Little Killer</translation>
    </message>
    <message>
        <source>the little killer diagonal</source>
        <translation>die Little-Killer-Diagonale</translation>
    </message>
    <message>
        <source>The two diamonds of a lockout line differ by at least %1, and each digit between them is lower than both or higher than both.</source>
        <translation>Die beiden Rauten einer Sperrlinie unterscheiden sich um mindestens %1, und jede Ziffer dazwischen ist kleiner als beide oder größer als beide.</translation>
    </message>
    <message>
        <source>The digits on this lockout line must lie outside the range of its diamonds, and no digit for the empty diamond allows that.</source>
        <translation>Die Ziffern auf dieser Sperrlinie müssen außerhalb der Spanne ihrer Rauten liegen, und keine Ziffer in der leeren Raute erlaubt das.</translation>
    </message>
    <message>
        <source>The diamonds of this lockout line must differ by at least %1, but %2 and %3 are closer.</source>
        <translation>Die Rauten dieser Sperrlinie müssen sich um mindestens %1 unterscheiden, aber %2 und %3 liegen näher beieinander.</translation>
    </message>
    <message>
        <source>This lockout line may hold no digit from %1 to %2, but it has %3.</source>
        <translation>Diese Sperrlinie darf keine Ziffer von %1 bis %2 enthalten, hat aber %3.</translation>
    </message>
    <message>
        <source>Lockout line</source>
        <translation>Sperrlinie</translation>
    </message>
    <message>
        <source>the lockout line</source>
        <translation>die Sperrlinie</translation>
    </message>
    <message>
        <source>This maximum cell must be larger than its neighbours, but %1 is not larger than %2.</source>
        <translation>Dieses Maximumfeld muss größer sein als seine Nachbarn, aber %1 ist nicht größer als %2.</translation>
    </message>
    <message>
        <source>This maximum cell must be larger than its neighbours, but nothing is smaller than %1.</source>
        <translation>Dieses Maximumfeld muss größer sein als seine Nachbarn, aber nichts ist kleiner als %1.</translation>
    </message>
    <message>
        <source>The maximum cell must be larger than its neighbours, but nothing is larger than %1.</source>
        <translation>Das Maximumfeld muss größer sein als seine Nachbarn, aber nichts ist größer als %1.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>the maximum cell</source>
        <translation>das Maximumfeld</translation>
    </message>
    <message>
        <source>This minimum cell must be smaller than its neighbours, but %1 is not smaller than %2.</source>
        <translation>Dieses Minimumfeld muss kleiner sein als seine Nachbarn, aber %1 ist nicht kleiner als %2.</translation>
    </message>
    <message>
        <source>This minimum cell must be smaller than its neighbours, but nothing is larger than %1.</source>
        <translation>Dieses Minimumfeld muss kleiner sein als seine Nachbarn, aber nichts ist größer als %1.</translation>
    </message>
    <message>
        <source>The minimum cell must be smaller than its neighbours, but nothing is smaller than %1.</source>
        <translation>Das Minimumfeld muss kleiner sein als seine Nachbarn, aber nichts ist kleiner als %1.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>the minimum cell</source>
        <translation>das Minimumfeld</translation>
    </message>
    <message>
        <source>The three remainders must take turns on this modular line, but %1 and %2 are out of step.</source>
        <translation>Auf dieser Modulolinie müssen sich die drei Reste abwechseln, aber %1 und %2 sind aus dem Takt.</translation>
    </message>
    <message>
        <source>Modular line</source>
        <translation>Modulolinie</translation>
    </message>
    <message>
        <source>the modular line</source>
        <translation>die Modulolinie</translation>
    </message>
    <message>
        <source>All black dots are given, so %1 and %2 cannot stand side by side without one.</source>
        <translation>Alle schwarzen Punkte sind angegeben, also dürfen %1 und %2 nicht ohne einen nebeneinanderstehen.</translation>
    </message>
    <message>
        <source>All black dots given</source>
        <translation>Alle schwarzen Punkte angegeben</translation>
    </message>
    <message>
        <source>the rule that all black dots are given</source>
        <translation>die Vollständigkeit schwarzer Punkte</translation>
    </message>
    <message>
        <source>Every X and V is given: digits that share a side without one add up to neither 5 nor 10.</source>
        <translation>Jedes X und V ist angegeben: Ziffern, die ohne eines aneinandergrenzen, ergeben weder 5 noch 10.</translation>
    </message>
    <message>
        <source>Every X and V is given, so %1 and %2, which add up to %3, cannot stand side by side without one.</source>
        <translation>Jedes X und V ist angegeben, also dürfen %1 und %2, die zusammen %3 ergeben, nicht ohne eines nebeneinanderstehen.</translation>
    </message>
    <message>
        <source>All X and V given</source>
        <translation>Alle X und V angegeben</translation>
    </message>
    <message>
        <source>the rule that every X and V is given</source>
        <translation>die Vollständigkeit aller XV-Zeichen</translation>
    </message>
    <message>
        <source>Digits that share a side are never consecutive, unless a dot stands between them.</source>
        <translation>Ziffern, die aneinandergrenzen, folgen nie aufeinander, außer wenn ein Punkt dazwischen steht.</translation>
    </message>
    <message>
        <source>Digits that share a side may not be consecutive, but %1 and %2 are.</source>
        <translation>Ziffern, die aneinandergrenzen, dürfen nicht aufeinanderfolgen, aber %1 und %2 tun es.</translation>
    </message>
    <message>
        <source>Non-consecutive</source>
        <translation>Nicht aufeinanderfolgend</translation>
    </message>
    <message>
        <source>the non-consecutive rule</source>
        <translation>die Abstandsregel</translation>
    </message>
    <message>
        <source>A cell with a grey disc holds an odd digit.</source>
        <translation>Ein Feld mit grauer Scheibe enthält eine ungerade Ziffer.</translation>
    </message>
    <message>
        <source>A cell with a grey square holds an even digit.</source>
        <translation>Ein Feld mit grauem Quadrat enthält eine gerade Ziffer.</translation>
    </message>
    <message>
        <source>This cell must be odd, but %1 is even.</source>
        <translation>Dieses Feld muss ungerade sein, aber %1 ist gerade.</translation>
    </message>
    <message>
        <source>This cell must be even, but %1 is odd.</source>
        <translation>Dieses Feld muss gerade sein, aber %1 ist ungerade.</translation>
    </message>
    <message>
        <source>odd cell</source>
        <translation>ungerades Feld</translation>
    </message>
    <message>
        <source>even cell</source>
        <translation>gerades Feld</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Gerade und ungerade</translation>
    </message>
    <message>
        <source>the odd or even cell</source>
        <translation>das Paritätsfeld</translation>
    </message>
    <message>
        <source>A palindrome reads the same from either end.</source>
        <translation>Ein Palindrom liest sich von beiden Enden gleich.</translation>
    </message>
    <message>
        <source>This palindrome must read the same from either end, but it has %1 where the other end has %2.</source>
        <translation>Dieses Palindrom muss sich von beiden Enden gleich lesen, hat aber %1, wo am anderen Ende %2 steht.</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>Palindrom</translation>
    </message>
    <message>
        <source>the palindrome</source>
        <translation>das Palindrom</translation>
    </message>
    <message>
        <source>Odd and even digits take turns along a parity line.</source>
        <translation>Auf einer Paritätslinie wechseln sich gerade und ungerade Ziffern ab.</translation>
    </message>
    <message>
        <source>Odd and even digits must take turns on this parity line, but %1 and %2 are out of step.</source>
        <translation>Auf dieser Paritätslinie müssen sich gerade und ungerade Ziffern abwechseln, aber %1 und %2 sind aus dem Takt.</translation>
    </message>
    <message>
        <source>Parity line</source>
        <translation>Paritätslinie</translation>
    </message>
    <message>
        <source>the parity line</source>
        <translation>die Paritätslinie</translation>
    </message>
    <message>
        <source>A cell with small digits printed along its foot holds one of them.</source>
        <translation>Ein Feld mit kleinen gedruckten Ziffern am unteren Rand enthält eine davon.</translation>
    </message>
    <message>
        <source>This cell must hold one of its printed digits (%1), and %2 is not among them.</source>
        <translation>Dieses Feld muss eine seiner gedruckten Ziffern enthalten (%1), und %2 gehört nicht dazu.</translation>
    </message>
    <message>
        <source>printed digits %1</source>
        <translation>gedruckte Ziffern %1</translation>
    </message>
    <message>
        <source>Printed candidates</source>
        <translation>Gedruckte Kandidaten</translation>
    </message>
    <message>
        <source>the printed candidates</source>
        <translation>die Kandidatenliste</translation>
    </message>
    <message>
        <source>Each digit in a circle on a corner is among the four cells round it, as often as it is listed.</source>
        <translation>Jede Ziffer in einem Kreis auf einer Ecke steht in den vier Feldern ringsum, so oft sie genannt ist.</translation>
    </message>
    <message>
        <source>The cells round this circle must hold %1, and there is no room left for that.</source>
        <translation>Die Felder um diesen Kreis müssen %1 enthalten, und dafür ist kein Platz mehr.</translation>
    </message>
    <message>
        <source>circle with %1</source>
        <translation>Kreis mit %1</translation>
    </message>
    <message>
        <source>Quadruple</source>
        <translation>Quadrupel</translation>
    </message>
    <message>
        <source>the circle</source>
        <translation>der Kreis</translation>
    </message>
    <message>
        <source>The heavy borders cut a region sum line into pieces, and all pieces of one line add up to the same total.</source>
        <translation>Die dicken Ränder teilen eine Regionssummenlinie in Stücke, und alle Stücke einer Linie ergeben dieselbe Summe.</translation>
    </message>
    <message>
        <source>The pieces of this region sum line can no longer all add up to the same total.</source>
        <translation>Die Stücke dieser Regionssummenlinie können nicht mehr alle dieselbe Summe ergeben.</translation>
    </message>
    <message>
        <source>The pieces of this region sum line must add up to the same total, but one makes %1 and another already has %2.</source>
        <translation>Die Stücke dieser Regionssummenlinie müssen dieselbe Summe ergeben, aber eines ergibt %1 und ein anderes hat schon %2.</translation>
    </message>
    <message>
        <source>Region sum line</source>
        <translation>Regionssummenlinie</translation>
    </message>
    <message>
        <source>the region sum line</source>
        <translation>die Regionssummenlinie</translation>
    </message>
    <message>
        <source>A renban line holds a run of consecutive digits, in any order and without repeats.</source>
        <translation>Eine Renban-Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge und ohne Wiederholung.</translation>
    </message>
    <message>
        <source>This renban line may not repeat a digit, but it has the %1 twice.</source>
        <translation>Auf dieser Renban-Linie darf sich keine Ziffer wiederholen, aber die %1 steht zweimal darauf.</translation>
    </message>
    <message>
        <source>This renban line must be a run of %1 digits, but %2 and %3 are too far apart for that.</source>
        <translation>Diese Renban-Linie muss eine Folge von %1 Ziffern sein, aber %2 und %3 liegen dafür zu weit auseinander.</translation>
    </message>
    <message>
        <source>Renban line</source>
        <translation>Renban-Linie</translation>
    </message>
    <message>
        <source>the renban line</source>
        <translation>die Renban-Linie</translation>
    </message>
    <message>
        <source>This row indexer says in which row of its column the %1 stands, but the digits do not agree.</source>
        <translation>Dieser Zeilenzeiger sagt, in welcher Zeile seiner Spalte die %1 steht, aber die Ziffern passen nicht dazu.</translation>
    </message>
    <message>
        <source>Row indexer</source>
        <translation>Zeilenzeiger</translation>
    </message>
    <message>
        <source>the row indexer</source>
        <translation>der Zeilenzeiger</translation>
    </message>
    <message>
        <source>A sandwich number outside the grid is the sum of the digits between the 1 and the %1 of its row or column.</source>
        <translation>Eine Sandwichzahl außerhalb des Gitters ist die Summe der Ziffern zwischen der 1 und der %1 ihrer Zeile oder Spalte.</translation>
    </message>
    <message>
        <source>This sandwich must add up to %1, but it adds up to %2.</source>
        <translation>Dieses Sandwich muss %1 ergeben, ergibt aber %2.</translation>
    </message>
    <message>
        <source>This sandwich must add up to %1, which it no longer can.</source>
        <translation>Dieses Sandwich muss %1 ergeben, und das geht nicht mehr.</translation>
    </message>
    <message>
        <source>sandwich of %1</source>
        <translation>Sandwich mit %1</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Sandwich</translation>
    </message>
    <message>
        <source>the sandwich</source>
        <translation>das Sandwich</translation>
    </message>
    <message>
        <source>The number of skyscrapers in view here must be %1, but it is %2.</source>
        <translation>Die Zahl der von hier sichtbaren Hochhäuser muss %1 sein, ist aber %2.</translation>
    </message>
    <message>
        <source>The number of skyscrapers in view here must be %1, which it no longer can.</source>
        <translation>Die Zahl der von hier sichtbaren Hochhäuser muss %1 sein, und das geht nicht mehr.</translation>
    </message>
    <message>
        <source>skyscraper number %1</source>
        <translation>Hochhauszahl %1</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Skyscraper</translation>
    </message>
    <message>
        <source>the skyscraper number</source>
        <translation>die Hochhauszahl</translation>
    </message>
    <message>
        <source>Digits rise or stay the same along a slow thermometer, starting from its bulb.</source>
        <translation>Auf einem langsamen Thermometer steigen die Ziffern von der Kugel an oder bleiben gleich.</translation>
    </message>
    <message>
        <source>This slow thermometer must never fall from its bulb, but the %1 comes before %2.</source>
        <translation>Dieses langsame Thermometer darf von der Kugel an nie fallen, aber auf die %1 folgt %2.</translation>
    </message>
    <message>
        <source>bulb of a slow thermometer</source>
        <translation>Kugel eines langsamen Thermometers</translation>
    </message>
    <message>
        <source>Slow thermometer</source>
        <translation>Langsames Thermometer</translation>
    </message>
    <message>
        <source>the slow thermometer</source>
        <translation>das langsame Thermometer</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, starting from its bulb.</source>
        <translation>Auf einem Thermometer steigen die Ziffern von der Kugel an.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but it has the %1 twice.</source>
        <translation>Dieses Thermometer muss von der Kugel an steigen, enthält aber die %1 zweimal.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but the %1 is too low for the cells before it.</source>
        <translation>Dieses Thermometer muss von der Kugel an steigen, aber die %1 ist zu klein für die Felder davor.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but the %1 is too high for the cells after it.</source>
        <translation>Dieses Thermometer muss von der Kugel an steigen, aber die %1 ist zu groß für die Felder danach.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but the %1 comes before %2.</source>
        <translation>Dieses Thermometer muss von der Kugel an steigen, aber auf die %1 folgt %2.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but there are too few digits between %1 and %2 for the cells between them.</source>
        <translation>Dieses Thermometer muss von der Kugel an steigen, aber zwischen %1 und %2 gibt es zu wenige Ziffern für die Felder dazwischen.</translation>
    </message>
    <message>
        <source>bulb of a thermometer</source>
        <translation>Kugel eines Thermometers</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Thermometer</translation>
    </message>
    <message>
        <source>the thermometer</source>
        <translation>das Thermometer</translation>
    </message>
    <message>
        <source>Neighbours on a whisper line differ by at least %1.</source>
        <translation>Nachbarn auf einer Flüsterlinie unterscheiden sich um mindestens %1.</translation>
    </message>
    <message>
        <source>Neighbours on this whisper line must differ by at least %1, but no digit is that far from %2.</source>
        <translation>Nachbarn auf dieser Flüsterlinie müssen sich um mindestens %1 unterscheiden, aber keine Ziffer ist so weit von %2 entfernt.</translation>
    </message>
    <message>
        <source>Neighbours on this whisper line must differ by at least %1, but %2 and %3 are closer.</source>
        <translation>Nachbarn auf dieser Flüsterlinie müssen sich um mindestens %1 unterscheiden, aber %2 und %3 liegen näher beieinander.</translation>
    </message>
    <message>
        <source>Neighbours on this whisper line must differ by at least %1, so nothing fits between the %2 and the %3.</source>
        <translation>Nachbarn auf dieser Flüsterlinie müssen sich um mindestens %1 unterscheiden, also passt nichts zwischen die %2 und die %3.</translation>
    </message>
    <message>
        <source>whisper line of %1</source>
        <translation>Flüsterlinie mit Abstand %1</translation>
    </message>
    <message>
        <source>Whisper line</source>
        <translation>Flüsterlinie</translation>
    </message>
    <message>
        <source>the whisper line</source>
        <translation>die Flüsterlinie</translation>
    </message>
    <message>
        <source>This X-sum must be %1, which it no longer can.</source>
        <translation>Diese X-Summe muss %1 sein, und das geht nicht mehr.</translation>
    </message>
    <message numerus="yes">
        <source>This X-sum must be %1, but the first %n digit(s) add up to %2.</source>
        <translation>
            <numerusform>Diese X-Summe muss %1 sein, aber die erste Ziffer ergibt %2.</numerusform>
            <numerusform>Diese X-Summe muss %1 sein, aber die ersten %n Ziffern ergeben %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This X-sum must be %1, which the first %n digit(s) can no longer make.</source>
        <translation>
            <numerusform>Diese X-Summe muss %1 sein, was die erste Ziffer nicht mehr ergeben kann.</numerusform>
            <numerusform>Diese X-Summe muss %1 sein, was die ersten %n Ziffern nicht mehr ergeben können.</numerusform>
        </translation>
    </message>
    <message>
        <source>X-sum of %1</source>
        <translation>X-Summe %1</translation>
    </message>
    <message>
        <source>X-sum</source>
        <translation>X-Summe</translation>
    </message>
    <message>
        <source>the X-sum</source>
        <translation>die X-Summe</translation>
    </message>
    <message>
        <source>The digits on either side of an X add up to 10.</source>
        <translation>Die Ziffern beiderseits eines X ergeben zusammen 10.</translation>
    </message>
    <message>
        <source>The digits on either side of a V add up to 5.</source>
        <translation>Die Ziffern beiderseits eines V ergeben zusammen 5.</translation>
    </message>
    <message>
        <source>The digits at this %1 must add up to %2, which no digit does with %3.</source>
        <translation>Die Ziffern an diesem %1 müssen %2 ergeben, und das tut keine Ziffer mit der %3.</translation>
    </message>
    <message>
        <source>The digits at this %1 must add up to %2, but they add up to %3.</source>
        <translation>Die Ziffern an diesem %1 müssen %2 ergeben, ergeben aber %3.</translation>
    </message>
    <message>
        <source>XV</source>
        <translation>XV</translation>
    </message>
    <message>
        <source>the X or V</source>
        <translation>das XV-Zeichen</translation>
    </message>
    <message>
        <source>On a zipper line with a middle cell, any two digits that are equally far from it add up to the middle digit.</source>
        <translation>Auf einer Reißverschlusslinie mit Mittelfeld ergeben je zwei Ziffern im gleichen Abstand davon zusammen die mittlere Ziffer.</translation>
    </message>
    <message>
        <source>On a zipper line without a middle cell, any two digits that are equally far from its ends add up to the same total.</source>
        <translation>Auf einer Reißverschlusslinie ohne Mittelfeld ergeben je zwei Ziffern im gleichen Abstand von den Enden dieselbe Summe.</translation>
    </message>
    <message>
        <source>Each pair on this zipper line must add up to the %1 in its middle, but one cannot.</source>
        <translation>Jedes Paar auf dieser Reißverschlusslinie muss die %1 in ihrer Mitte ergeben, aber eines kann das nicht.</translation>
    </message>
    <message>
        <source>The pairs on this zipper line can no longer all add up to the same total.</source>
        <translation>Die Paare auf dieser Reißverschlusslinie können nicht mehr alle dieselbe Summe ergeben.</translation>
    </message>
    <message>
        <source>Zipper line</source>
        <translation>Reißverschlusslinie</translation>
    </message>
    <message>
        <source>the zipper line</source>
        <translation>die Reißverschlusslinie</translation>
    </message>
    <message>
        <source>No two digits on a nabner line are equal or consecutive, however far apart they stand.</source>
        <translation>Auf einer Nabner-Linie sind keine zwei Ziffern gleich oder aufeinanderfolgend, egal wie weit sie auseinanderstehen.</translation>
    </message>
    <message>
        <source>This nabner line may not repeat a digit, but it has the %1 twice.</source>
        <translation>Auf dieser Nabner-Linie darf sich keine Ziffer wiederholen, aber die %1 steht zweimal darauf.</translation>
    </message>
    <message>
        <source>This nabner line may not hold consecutive digits, but it has %1 and %2.</source>
        <translation>Diese Nabner-Linie darf keine aufeinanderfolgenden Ziffern enthalten, hat aber %1 und %2.</translation>
    </message>
    <message>
        <source>Nabner line</source>
        <translation>Nabner-Linie</translation>
    </message>
    <message>
        <source>the nabner line</source>
        <translation>die Nabner-Linie</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the number in its pill. That number is read from left to right, or downwards.</source>
        <translation>Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Oval. Diese Zahl wird von links nach rechts oder von oben nach unten gelesen.</translation>
    </message>
    <message>
        <source>Number the cells of a box in reading order. A blue cell names the cell in which its own number goes: a blue 5 in cell 1 puts that box’s 1 in cell 5.</source>
        <translation>Die Felder eines Blocks werden in Lesereihenfolge gezählt. Ein blaues Feld nennt das Feld, in das seine eigene Nummer gehört: Eine blaue 5 in Feld 1 setzt die 1 dieses Blocks in Feld 5.</translation>
    </message>
    <message>
        <source>A red cell names the column in which its own column number goes. A red 5 in column 1 puts that row’s 1 in column 5.</source>
        <translation>Ein rotes Feld nennt die Spalte, in die seine eigene Spaltennummer gehört. Eine rote 5 in Spalte 1 setzt die 1 dieser Zeile in Spalte 5.</translation>
    </message>
    <message>
        <source>Any three successive cells of an entropic line hold one low digit (up to %1), one middle digit and one high digit (from %2).</source>
        <translation>Je drei aufeinanderfolgende Felder einer Entropielinie enthalten eine niedrige Ziffer (bis %1), eine mittlere und eine hohe (ab %2).</translation>
    </message>
    <message>
        <source>The digit in a cell with arrows that point out is larger than each digit that they point at.</source>
        <translation>Die Ziffer in einem Feld mit Pfeilen nach außen ist größer als jede Ziffer, auf die sie zeigen.</translation>
    </message>
    <message>
        <source>The digit in a cell with arrows that point in is smaller than each digit that they come from.</source>
        <translation>Die Ziffer in einem Feld mit Pfeilen nach innen ist kleiner als jede Ziffer, von der sie kommen.</translation>
    </message>
    <message>
        <source>Any three successive digits of a modular line leave three different remainders when divided by 3, as 1, 5 and 9 do.</source>
        <translation>Je drei aufeinanderfolgende Ziffern einer Modulolinie lassen beim Teilen durch 3 drei verschiedene Reste, so wie 1, 5 und 9.</translation>
    </message>
    <message>
        <source>All black dots are given: where two digits share a side without a dot, neither is twice the other. If the black dots have numbers, those ratios are barred instead.</source>
        <translation>Alle schwarzen Punkte sind angegeben: Grenzen zwei Ziffern ohne Punkt aneinander, ist keine das Doppelte der anderen. Tragen die schwarzen Punkte Zahlen, sind stattdessen diese Verhältnisse ausgeschlossen.</translation>
    </message>
    <message>
        <source>A green cell names the row in which its own row number goes. A green 5 in row 1 puts that column’s 1 in row 5.</source>
        <translation>Ein grünes Feld nennt die Zeile, in die seine eigene Zeilennummer gehört. Eine grüne 5 in Zeile 1 setzt die 1 dieser Spalte in Zeile 5.</translation>
    </message>
    <message>
        <source>Digits are the heights of skyscrapers. A skyscraper number says how many can be seen from there along its row or column, where taller ones hide shorter ones.</source>
        <translation>Die Ziffern sind Höhen von Hochhäusern. Eine Hochhauszahl sagt, wie viele von dort aus in ihrer Zeile oder Spalte zu sehen sind, wobei höhere die niedrigeren verdecken.</translation>
    </message>
    <message>
        <source>Read a row or column from its X-sum. The first digit says how many digits, itself included, add up to that sum.</source>
        <translation>Eine Zeile oder Spalte wird von ihrer X-Summe aus gelesen. Die erste Ziffer sagt, wie viele Ziffern, sie selbst eingeschlossen, diese Summe ergeben.</translation>
    </message>
    <message>
        <source>Sum: %1</source>
        <translation>Summe: %1</translation>
    </message>
    <message>
        <source>Least difference: %1</source>
        <translation>Mindestabstand: %1</translation>
    </message>
    <message>
        <source>Digits: %1</source>
        <translation>Ziffern: %1</translation>
    </message>
    <message>
        <source>Arrow from a pill</source>
        <translation>Pfeil mit Oval</translation>
    </message>
    <message>
        <source>Cells of the pill: %1</source>
        <translation>Felder des Ovals: %1</translation>
    </message>
    <message>
        <source>White dot</source>
        <translation>Weißer Punkt</translation>
    </message>
    <message>
        <source>Difference: %1</source>
        <translation>Differenz: %1</translation>
    </message>
    <message>
        <source>Black dot</source>
        <translation>Schwarzer Punkt</translation>
    </message>
    <message>
        <source>Ratio: %1</source>
        <translation>Faktor: %1</translation>
    </message>
    <message>
        <source>X, a sum of 10</source>
        <translation>X, Summe 10</translation>
    </message>
    <message>
        <source>V, a sum of 5</source>
        <translation>V, Summe 5</translation>
    </message>
    <message>
        <source>Odd cell</source>
        <translation>Ungerades Feld</translation>
    </message>
    <message>
        <source>Even cell</source>
        <translation>Gerades Feld</translation>
    </message>
    <message>
        <source>In sight: %1</source>
        <translation>Sichtbar: %1</translation>
    </message>
    <message>
        <source>Jigsaw regions</source>
        <translation>Freiform-Regionen</translation>
    </message>
</context>
<context>
    <name>RulesTeacher</name>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>The heavy lines make irregular regions in place of the boxes.</source>
        <translation>Die dicken Linien bilden unregelmäßige Regionen anstelle der Blöcke.</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each region&lt;/g&gt; holds every digit once, as each row and column does.</source>
        <translation>&lt;g&gt;Jede Region&lt;/g&gt; enthält jede Ziffer einmal, genau wie jede Zeile und Spalte.</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonalen</translation>
    </message>
    <message>
        <source>Rows, columns and boxes follow the classic rules.</source>
        <translation>Für Zeilen, Spalten und Blöcke gelten die klassischen Regeln.</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each of the two long diagonals&lt;/g&gt; also holds every digit once.</source>
        <translation>Auch &lt;g&gt;jede der beiden langen Diagonalen&lt;/g&gt; enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each of the four shaded windows&lt;/g&gt; also holds every digit once.</source>
        <translation>Auch &lt;g&gt;jedes der vier getönten Fenster&lt;/g&gt; enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Five grids</source>
        <translation>Fünf Gitter</translation>
    </message>
    <message>
        <source>Each of the five grids follows the classic rules. A row or a column ends at the edge of its own grid.</source>
        <translation>In jedem der fünf Gitter gelten die klassischen Regeln. Eine Zeile oder Spalte endet am Rand ihres Gitters.</translation>
    </message>
    <message>
        <source>Where two grids overlap, &lt;g&gt;one box&lt;/g&gt; belongs to both. What you find in one grid then helps you in the other.</source>
        <translation>Wo sich zwei Gitter überlappen, gehört &lt;g&gt;ein Block&lt;/g&gt; zu beiden. Was du im einen Gitter findest, hilft dir dann im anderen.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Fill every empty cell with a digit from 1 to 9.</source>
        <translation>Fülle jedes leere Feld mit einer Ziffer von 1 bis 9.</translation>
    </message>
    <message>
        <source>The bold digits are given, and never change. There are three rules, and no arithmetic.</source>
        <translation>Die fetten Ziffern sind vorgegeben und ändern sich nie. Es gibt drei Regeln, und rechnen musst du nicht.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each row&lt;/g&gt; holds every digit from 1 to 9, once each.</source>
        <translation>&lt;g&gt;Jede Zeile&lt;/g&gt; enthält jede Ziffer von 1 bis 9 genau einmal.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each column&lt;/g&gt; holds every digit from 1 to 9, once each.</source>
        <translation>&lt;g&gt;Jede Spalte&lt;/g&gt; enthält jede Ziffer von 1 bis 9 genau einmal.</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>The heavy lines make nine boxes. &lt;g&gt;Each box&lt;/g&gt; also holds every digit from 1 to 9, once each.</source>
        <translation>Die dicken Linien bilden neun Blöcke. Auch &lt;g&gt;jeder Block&lt;/g&gt; enthält jede Ziffer von 1 bis 9 genau einmal.</translation>
    </message>
    <message>
        <source>Only one way to fill the board keeps all three rules, and you never need to guess.</source>
        <translation>Das Spielfeld lässt sich nur auf eine Art nach allen drei Regeln füllen, und raten musst du nie.</translation>
    </message>
    <message>
        <source>A first digit</source>
        <translation>Eine erste Ziffer</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Select a cell, and type a digit or press it on the keypad. In the Note mode it is written small, as a reminder of what may go there.</source>
        <translation>Wähle ein Feld und gib über die Tastatur oder das Ziffernfeld eine Ziffer ein. Im Modus „Notiz“ wird sie klein eingetragen, als Erinnerung daran, was dort stehen könnte.</translation>
    </message>
    <message>
        <source>Undo takes back any move. When you are stuck, press Hint.</source>
        <translation>„Rückgängig“ nimmt jeden Zug zurück. Kommst du nicht weiter, drücke „Tipp“.</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Käfige</translation>
    </message>
    <message>
        <source>The dashed lines make cages. A cage’s digits add up to the number in its corner, and none of them repeats.</source>
        <translation>Die gestrichelten Linien bilden Käfige. Die Ziffern eines Käfigs ergeben zusammen die Zahl in seiner Ecke, und keine wiederholt sich.</translation>
    </message>
    <message>
        <source>Here, &lt;g&gt;%1 = %2&lt;/g&gt;.</source>
        <translation>Hier gilt &lt;g&gt;%1 = %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The classic rules still hold.</source>
        <translation>Die klassischen Regeln gelten weiterhin.</translation>
    </message>
    <message>
        <source>The rule of 45</source>
        <translation>Die 45er-Regel</translation>
    </message>
    <message>
        <source>The digits from 1 to 9 add up to 45, and so does &lt;g&gt;every box&lt;/g&gt;, row and column.</source>
        <translation>Die Ziffern von 1 bis 9 ergeben zusammen 45. Das gilt also für &lt;g&gt;jeden Block&lt;/g&gt;, jede Zeile und jede Spalte.</translation>
    </message>
    <message>
        <source>Compare 45 with the sums of the cages there. The difference often gives away a cell that sticks in or out.</source>
        <translation>Vergleiche 45 mit den Summen der Käfige dort. Der Unterschied verrät oft ein Feld, das hinein- oder herausragt.</translation>
    </message>
</context>
<context>
    <name>SettingWords</name>
    <message>
        <source>%1 puts %2 in %3.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>„%1“ setzt %2 in %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 narrows down %n cells.</source>
        <translation>
            <numerusform>„%1“ schränkt %n Feld ein.</numerusform>
            <numerusform>„%1“ schränkt %n Felder ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 narrows down %2.</source>
        <translation>„%1“ schränkt {feld:%2} ein.</translation>
    </message>
    <message>
        <source>%1 rules out %2 in %3.</source>
        <translation>„%1“ schließt %2 in %3 aus.</translation>
    </message>
    <message>
        <source>It has %1 solutions.</source>
        <translation>Es hat %1 Lösungen.</translation>
    </message>
    <message>
        <source>It has at least %1 solutions.</source>
        <translation>Es hat mindestens %1 Lösungen.</translation>
    </message>
    <message>
        <source>It has no solution.</source>
        <translation>Es hat keine Lösung.</translation>
    </message>
    <message>
        <source>It has one solution.</source>
        <translation>Es hat genau eine Lösung.</translation>
    </message>
    <message>
        <source>The search gave up before it could tell if there is a solution.</source>
        <translation>Die Suche hat aufgegeben, bevor klar war, ob es eine Lösung gibt.</translation>
    </message>
    <message>
        <source>It has a solution, but the search gave up on finding another.</source>
        <translation>Es hat eine Lösung, aber die Suche nach einer weiteren wurde aufgegeben.</translation>
    </message>
    <message>
        <source>Every given and clue is needed.</source>
        <translation>Jede Vorgabe und jede Bedingung wird gebraucht.</translation>
    </message>
    <message>
        <source>%1 is not needed.</source>
        <translation>%1 wird nicht gebraucht.</translation>
    </message>
    <message>
        <source>These are not needed, and can all go: %1.</source>
        <translation>Diese werden nicht gebraucht und können alle entfallen: %1.</translation>
    </message>
    <message>
        <source>Any one of these can go: %1.</source>
        <translation>Eine beliebige davon kann entfallen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n of them can go together.</source>
        <translation>
            <numerusform>%n davon kann entfallen.</numerusform>
            <numerusform>%n davon können zugleich entfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search gave up on %1.</source>
        <translation>Hier hat die Suche aufgegeben: %1.</translation>
    </message>
    <message>
        <source>Its level is %1, and Nonet’s techniques do not get to the end.</source>
        <translation>Es hat die Stufe „%1“, und Nonets Techniken reichen nicht bis zum Ende.</translation>
    </message>
    <message>
        <source>Every cell is given, so there is nothing to solve.</source>
        <translation>Jedes Feld ist vorgegeben, also gibt es nichts zu lösen.</translation>
    </message>
    <message>
        <source>Its level is %1, and it takes one step.</source>
        <translation>Es hat die Stufe „%1“ und braucht einen Schritt.</translation>
    </message>
    <message numerus="yes">
        <source>Its level is %1, and it takes %n steps.</source>
        <translation>
            <numerusform>Es hat die Stufe „%1“ und braucht %n Schritt.</numerusform>
            <numerusform>Es hat die Stufe „%1“ und braucht %n Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first digit needs no groundwork.</source>
        <translation>Die erste Ziffer braucht keine Vorarbeit.</translation>
    </message>
    <message numerus="yes">
        <source>The first digit takes %n steps.</source>
        <translation>
            <numerusform>Die erste Ziffer braucht %n Schritt.</numerusform>
            <numerusform>Die erste Ziffer braucht %n Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the key to it.</source>
        <translation>Das ist der Schlüssel dazu.</translation>
    </message>
    <message>
        <source>The digit follows.</source>
        <translation>Daraus folgt die Ziffer.</translation>
    </message>
    <message>
        <source>The hardest step is number %1, when %2 of the %3 cells are filled.</source>
        <translation>Am schwersten ist Schritt %1, wenn %2 der %3 Felder gefüllt sind.</translation>
    </message>
    <message>
        <source>Step %1 of %2 has an effort of %3.</source>
        <translation>Schritt %1 von %2 hat einen Aufwand von %3.</translation>
    </message>
    <message>
        <source>It already has one solution, and its level is %1.</source>
        <translation>Es hat schon genau eine Lösung und die Stufe „%1“.</translation>
    </message>
    <message>
        <source>To make it harder, take something away.</source>
        <translation>Nimm etwas weg, um es schwerer zu machen.</translation>
    </message>
    <message>
        <source>With %1 more it has one solution, and its level is %2.</source>
        <extracomment>%1 is &quot;one given&quot; or &quot;3 clues&quot;.</extracomment>
        <translation>Fügt man %1 hinzu, hat es genau eine Lösung und die Stufe „%2“.</translation>
    </message>
    <message>
        <source>No way was found to make it %1.</source>
        <translation>Es wurde kein Weg gefunden, es auf die Stufe „%1“ zu bringen.</translation>
    </message>
    <message>
        <source>Fewer will not do.</source>
        <translation>Weniger reichen nicht.</translation>
    </message>
    <message>
        <source>These are the fewest found, but fewer may do.</source>
        <translation>Weniger wurden nicht gefunden, könnten aber reichen.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>It has no solution, so adding to it cannot help. Mend the clash first.</source>
        <translation>Es hat keine Lösung, also hilft es nicht, etwas hinzuzufügen. Behebe zuerst den Widerspruch.</translation>
    </message>
    <message>
        <source>The search gave up before it found a solution. Add a few givens and try again.</source>
        <translation>Die Suche hat aufgegeben, bevor sie eine Lösung fand. Füge ein paar Vorgaben hinzu und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>No clues of that rule were found that finish it. Try givens, another rule, a higher level or no symmetry.</source>
        <translation>Es wurden keine Bedingungen dieser Regel gefunden, die es vervollständigen. Versuche es mit Vorgaben, einer anderen Regel, einer höheren Stufe oder ohne Symmetrie.</translation>
    </message>
</context>
<context>
    <name>SharedDigitWords</name>
    <message>
        <source>So the two &lt;g&gt;hold the same digit&lt;/g&gt;.</source>
        <translation>Also &lt;g&gt;enthalten die beiden dieselbe Ziffer&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That leaves only &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Übrig bleibt nur Platz in &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Pick a cell in &lt;g&gt;%2&lt;/g&gt;. Whichever digit it holds, ask where that digit can go in %1.</source>
        <translation>Wähle ein Feld &lt;g&gt;{in:%2}&lt;/g&gt;. Überlege, wo seine Ziffer {in:%1} stehen kann, welche es auch ist.</translation>
    </message>
    <message>
        <source>%3 must match %1, which cannot be %2. So it &lt;r&gt;cannot be %2&lt;/r&gt; either.</source>
        <translation>In %3 muss dasselbe stehen wie in %1, wo {keine:%2} stehen kann. Also kann auch in %3 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>None of those can be %1, so %2 &lt;r&gt;cannot be %1&lt;/r&gt; either.</source>
        <translation>In keinem davon kann %1 stehen, also kann auch in %2 &lt;r&gt;{keine:%1} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;hold the same digit&lt;/g&gt;.</source>
        <translation>Also &lt;g&gt;steht dieselbe Ziffer&lt;/g&gt; in %1.</translation>
    </message>
    <message>
        <source>Whichever digit &lt;g&gt;%1&lt;/g&gt; holds, &lt;a&gt;%2&lt;/a&gt; needs it too.</source>
        <translation>Welche Ziffer auch in &lt;g&gt;%1&lt;/g&gt; steht, &lt;a&gt;%2&lt;/a&gt; braucht sie ebenfalls.</translation>
    </message>
    <message>
        <source>That digit is %1, so it cannot be in a cell that is filled with any other digit.</source>
        <translation>Diese Ziffer ist %1, also passt sie in kein Feld, in dem schon eine andere steht.</translation>
    </message>
    <message>
        <source>That digit is %1, which does not fit at %2.</source>
        <translation>Diese Ziffer ist %1, und das passt nicht in {feld:%2}.</translation>
    </message>
    <message>
        <source>That digit is %1, so it cannot be in a cell that is filled with any other digit. Nor does it fit at %2.</source>
        <translation>Diese Ziffer ist %1, also passt sie in kein Feld, in dem schon eine andere steht. Auch in {feld:%2} passt sie nicht.</translation>
    </message>
    <message>
        <source>%1 blocks %2 through %3.</source>
        <translation>{feld:%1} sperrt {feld:%2} über {akk:%3}.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds the same digit, and blocks %2 through %3.</source>
        <translation>&lt;g&gt;{feld:%1}&lt;/g&gt; enthält dieselbe Ziffer und sperrt {feld:%2} über {akk:%3}.</translation>
    </message>
    <message>
        <source>%1 matches &lt;v&gt;%2&lt;/v&gt;, and &lt;v&gt;%2&lt;/v&gt; must differ from %3 because of %4. So our digit is not at %1.</source>
        <translation>In %1 steht dasselbe wie in &lt;v&gt;%2&lt;/v&gt;, und bedingt durch {akk:%4} muss in &lt;v&gt;%2&lt;/v&gt; etwas anderes stehen als in %3. Also steht unsere Ziffer nicht in %1.</translation>
    </message>
    <message>
        <source>%1 matches &lt;v&gt;%2&lt;/v&gt;, and &lt;v&gt;%2&lt;/v&gt; must differ from &lt;g&gt;%3&lt;/g&gt;, which holds our digit too, because of %4. So our digit is not at %1.</source>
        <translation>In %1 steht dasselbe wie in &lt;v&gt;%2&lt;/v&gt;, und bedingt durch {akk:%4} muss in &lt;v&gt;%2&lt;/v&gt; etwas anderes stehen als in &lt;g&gt;%3&lt;/g&gt;, wo unsere Ziffer ebenfalls steht. Also steht sie nicht in %1.</translation>
    </message>
</context>
<context>
    <name>SideWords</name>
    <message>
        <source>%1 has only two places for %2. The one at %3 is on %4, so the one at %5 goes on %6.</source>
        <translation>%1 hat für %2 nur zwei Plätze. Der in %3 gehört zu %4, also kommt der in %5 auf %6.</translation>
    </message>
    <message>
        <source>%1 can only be %2. Its %3 is on %4, so its %5 goes on %6.</source>
        <translation>In %1 kann nur %2 stehen. {die:%3} gehört dort zu %4, also kommt {die:%5} auf %6.</translation>
    </message>
    <message>
        <source>If %1 is right, %2 is %3.</source>
        <translation>Stimmt %1, steht in %2 %3.</translation>
    </message>
</context>
<context>
    <name>SingleDigitWords</name>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>So oder so kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>So oder so kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has only two places for %2: %3.</source>
        <translation>%1 hat nur zwei Plätze für %2: in {dat:%3}.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has only two places for %2. Look for another such pair, with one end in the same row, column or box as one of these.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; hat für %2 nur zwei Plätze. Suche ein weiteres solches Paar, von dem ein Ende mit einem dieser Plätze Zeile, Spalte oder Block teilt.</translation>
    </message>
    <message>
        <source>&lt;b&gt;One place of each&lt;/b&gt; is at %2. Because of %1, those two cannot both be %3.</source>
        <translation>&lt;b&gt;Je einer der Plätze&lt;/b&gt; liegt in {dat:%2}. Bedingt durch {akk:%1} können diese zwei nicht beide {eine:%3} sein.</translation>
    </message>
    <message>
        <source>&lt;b&gt;One place of each&lt;/b&gt; lies in %1, at %2. Those two cannot both be %3.</source>
        <translation>&lt;b&gt;Je einer der Plätze&lt;/b&gt; liegt {in:%1}, und zwar in {dat:%2}. Diese zwei können nicht beide {eine:%3} sein.</translation>
    </message>
    <message>
        <source>Then %1 or %2 has to put its %3 in its other place.</source>
        <translation>Dann muss {die:%3} {in:%1} oder {in:%2} auf dem anderen Platz stehen.</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%2&lt;/g&gt; or &lt;g&gt;%3&lt;/g&gt; must be %1.</source>
        <translation>Also muss %1 in &lt;g&gt;%2&lt;/g&gt; oder in &lt;g&gt;%3&lt;/g&gt; stehen.</translation>
    </message>
    <message>
        <source>Look at the shape that the places for %2 make in &lt;g&gt;%1&lt;/g&gt;, and for a line elsewhere that has only two.</source>
        <translation>Achte auf die Form, die die Plätze für %2 &lt;g&gt;{in:%1}&lt;/g&gt; bilden, und suche anderswo eine Linie, die nur zwei hat.</translation>
    </message>
    <message>
        <source>In %1, every place for %2 lies &lt;v&gt;either in %3 or in %4&lt;/v&gt;.</source>
        <translation>{in:%1} liegt jeder Platz für %2 &lt;v&gt;entweder {in:%3} oder {in:%4}&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>If %7 has its %1 at &lt;b&gt;%2&lt;/b&gt;, that blocks %3. Then %4 must put its own %1 in %5. That blocks %6.</source>
        <translation>Hat %7 {die:%1} in &lt;b&gt;%2&lt;/b&gt;, sperrt das {akk:%3}. Dann muss %4 {die:%1} {in:%5} unterbringen. Das sperrt {feld:%6}.</translation>
    </message>
    <message>
        <source>If %5 has its %1 at &lt;g&gt;%2&lt;/g&gt; instead, that blocks %3 directly, through %4.</source>
        <translation>Hat %5 {die:%1} dagegen in &lt;g&gt;%2&lt;/g&gt;, sperrt das {feld:%3} direkt, über {akk:%4}.</translation>
    </message>
</context>
<context>
    <name>SingleWords</name>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt;: it is nearly done.</source>
        <translation>Sieh dir &lt;g&gt;{akk:%1}&lt;/g&gt; an: Dort fehlt fast nichts mehr.</translation>
    </message>
    <message>
        <source>%1 has one empty cell left, and the only digit that it lacks is %2.</source>
        <translation>{in:%1} ist nur noch ein Feld leer, und als einzige Ziffer fehlt {die:%2}.</translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>Also muss in %1 &lt;g&gt;%2 stehen&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>One of the digits missing from &lt;g&gt;%1&lt;/g&gt; has only one place to go.</source>
        <translation>Eine der Ziffern, die &lt;g&gt;{in:%1}&lt;/g&gt; fehlen, hat nur einen möglichen Platz.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>{in:%1} fehlt %2.</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; at %2.</source>
        <translation>In %2 ist {die:%1} schon &lt;r&gt;ausgeschlossen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>That leaves only %1, so it &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>Übrig bleibt nur {feld:%1}, also &lt;g&gt;muss dort %2 stehen&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 at %2&lt;/b&gt; blocks all but one of its empty cells.</source>
        <translation>&lt;b&gt;{die:%1} in %2&lt;/b&gt; sperrt dort alle leeren Felder bis auf eines.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 at %2&lt;/b&gt; blocks part of it.</source>
        <translation>&lt;b&gt;{die:%1} in %2&lt;/b&gt; sperrt dort einen Teil der Felder.</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%1&lt;/g&gt; has only one digit left that it can be.</source>
        <translation>In einem Feld &lt;g&gt;{in:%1}&lt;/g&gt; ist nur noch eine Ziffer möglich.</translation>
    </message>
    <message>
        <source>Which digits could go in %1?</source>
        <translation>Welche Ziffern könnten in %1 stehen?</translation>
    </message>
    <message>
        <source>%1 already has &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1 enthält schon &lt;b&gt;{die:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Its cage already has &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Der Käfig enthält schon &lt;b&gt;{die:%1}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; here.</source>
        <translation>{die:%1} ist hier schon &lt;r&gt;ausgeschlossen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 have already been &lt;r&gt;ruled out&lt;/r&gt; here.</source>
        <translation>%1 sind hier schon &lt;r&gt;ausgeschlossen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Only one digit is left, so the cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>Nur eine Ziffer bleibt übrig, also &lt;g&gt;muss hier %1 stehen&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>At %1, that is because of %2.</source>
        <translation>In {dat:%1} ist das durch {akk:%2} bedingt.</translation>
    </message>
    <message>
        <source>Because of %1, it cannot repeat &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Bedingt durch {akk:%1} darf es &lt;b&gt;{akk:%2}&lt;/b&gt; nicht wiederholen.</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; of all its empty cells but one.</source>
        <translation>{die:%1} ist dort in allen leeren Feldern bis auf eines schon &lt;r&gt;ausgeschlossen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; of all the rest but one.</source>
        <translation>{die:%1} ist in allen übrigen bis auf eines schon &lt;r&gt;ausgeschlossen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 in %2&lt;/b&gt; block all but one of its empty cells.</source>
        <translation>&lt;b&gt;{die:%1} steht schon {ort:{in:%2}}&lt;/b&gt; und sperrt so alle leeren Felder bis auf eines.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 in %2&lt;/b&gt; block part of it.</source>
        <translation>&lt;b&gt;{die:%1} steht schon {ort:{in:%2}}&lt;/b&gt; und sperrt so einen Teil der Felder.</translation>
    </message>
</context>
<context>
    <name>SkLoopWords</name>
    <message>
        <source>Find four filled cells that make a rectangle in &lt;g&gt;%1&lt;/g&gt;, and count the digits that can go beside them in their boxes.</source>
        <translation>Finde &lt;g&gt;{in:%1}&lt;/g&gt; vier gefüllte Felder, die ein Rechteck bilden, und zähle die Ziffern, die in ihren Blöcken neben ihnen stehen können.</translation>
    </message>
    <message>
        <source>%1 cross %2 at &lt;v&gt;four filled cells&lt;/v&gt;. Take the empty cells of those lines that lie in the same boxes as these four. They make a loop of &lt;g&gt;%3 cells&lt;/g&gt;.</source>
        <translation>%1 kreuzen {akk:%2} in &lt;v&gt;vier gefüllten Feldern&lt;/v&gt;. Nimm die leeren Felder dieser Linien, die in denselben Blöcken liegen wie diese vier. Sie bilden eine Schleife aus &lt;g&gt;%3 Feldern&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>SkillWords</name>
    <message>
        <source>Taken as known</source>
        <translation>Gilt als bekannt</translation>
    </message>
    <message>
        <source>Needs a hint; practise now</source>
        <translation>Braucht einen Tipp; jetzt üben</translation>
    </message>
    <message>
        <source>Needs a hint</source>
        <translation>Braucht einen Tipp</translation>
    </message>
    <message>
        <source>Found slowly; practise now</source>
        <translation>Langsam gefunden; jetzt üben</translation>
    </message>
    <message>
        <source>Found slowly</source>
        <translation>Langsam gefunden</translation>
    </message>
    <message>
        <source>Found unaided; practise now</source>
        <translation>Allein gefunden; jetzt üben</translation>
    </message>
    <message>
        <source>Found unaided</source>
        <translation>Allein gefunden</translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation>Noch nicht gesehen</translation>
    </message>
    <message>
        <source>This rests on the level that you chose, or on the placement test.</source>
        <translation>Das beruht auf der Stufe, die du gewählt hast, oder auf dem Einstufungstest.</translation>
    </message>
    <message numerus="yes">
        <source>You found it unaided %Ln time(s).</source>
        <translation>
            <numerusform>Du hast sie %Ln-mal ohne Hilfe gefunden.</numerusform>
            <numerusform>Du hast sie %Ln-mal ohne Hilfe gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found it slowly %Ln time(s).</source>
        <translation>
            <numerusform>Du hast sie %Ln-mal langsam gefunden.</numerusform>
            <numerusform>Du hast sie %Ln-mal langsam gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took a hint for it %Ln time(s).</source>
        <translation>
            <numerusform>Du hast dafür %Ln-mal einen Tipp genutzt.</numerusform>
            <numerusform>Du hast dafür %Ln-mal einen Tipp genutzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You entered a wrong digit in its place %Ln time(s).</source>
        <translation>
            <numerusform>Du hast stattdessen %Ln-mal eine falsche Ziffer eingetragen.</numerusform>
            <numerusform>Du hast stattdessen %Ln-mal eine falsche Ziffer eingetragen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more digit(s) may have come from it.</source>
        <translation>
            <numerusform>%Ln weitere Ziffer könnte auf sie zurückgehen.</numerusform>
            <numerusform>%Ln weitere Ziffern könnten auf sie zurückgehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In practice you found it alone in %1 of %Ln attempt(s).</source>
        <translation>
            <numerusform>Beim Üben hast du sie in %1 von %Ln Versuch allein gefunden.</numerusform>
            <numerusform>Beim Üben hast du sie in %1 von %Ln Versuchen allein gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map fills in as you play: Nonet sees which techniques your digits needed.</source>
        <translation>Die Karte füllt sich beim Spielen: Nonet erkennt, welche Techniken für deine Ziffern nötig waren.</translation>
    </message>
    <message numerus="yes">
        <source>You know %Ln technique(s). The next to work on: %1.</source>
        <translation>
            <numerusform>Du beherrschst %Ln Technik. Als Nächstes ist dran: %1.</numerusform>
            <numerusform>Du beherrschst %Ln Techniken. Als Nächstes ist dran: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>For killers</source>
        <translation>Für Killer</translation>
    </message>
    <message>
        <source>For jigsaws</source>
        <translation>Für Freiform</translation>
    </message>
    <message>
        <source>For other clues</source>
        <translation>Für andere Bedingungen</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Pattern overlay is for classic 9x9 puzzles only.</source>
        <translation>Das Schablonenverfahren gibt es nur für klassische 9×9-Rätsel.</translation>
    </message>
    <message>
        <source>interchangeable values: %1</source>
        <translation>austauschbare Werte: %1</translation>
    </message>
    <message>
        <source>logic pass; cells filled: %1, candidates dropped: %2</source>
        <translation>Logikdurchlauf; Felder gefüllt: %1, Kandidaten gestrichen: %2</translation>
    </message>
    <message>
        <source>pattern overlay; patterns for 1 to 9: %1</source>
        <translation>Schablonenverfahren; Schablonen für 1 bis 9: %1</translation>
    </message>
    <message>
        <source>backtracking with vectors (%1)</source>
        <translation>Backtracking mit Vektoren (%1)</translation>
    </message>
    <message>
        <source>backtracking</source>
        <translation>Backtracking</translation>
    </message>
    <message>
        <source>handed over to clause learning</source>
        <translation>ans Klausellernen übergeben</translation>
    </message>
    <message>
        <source>solutions: %1, guesses: %2, milliseconds: %3</source>
        <translation>Lösungen: %1, Rateversuche: %2, Millisekunden: %3</translation>
    </message>
</context>
<context>
    <name>SpokenMarks</name>
    <message>
        <source>The filter picks this cell.</source>
        <translation>Der Filter hebt dieses Feld hervor.</translation>
    </message>
    <message>
        <source>The %1 has colour %2.</source>
        <translation>Die Notiz %1 hat Farbe %2.</translation>
    </message>
    <message>
        <source>The %1 has a strong link to the %2 in %3.</source>
        <extracomment>%1 and %2 are digits. %3 is &quot;row 4, column 7&quot;.</extracomment>
        <translation>{die:%1} ist mit {der:%2} in %3 stark verbunden.</translation>
    </message>
    <message>
        <source>The %1 has a weak link to the %2 in %3.</source>
        <translation>{die:%1} ist mit {der:%2} in %3 schwach verbunden.</translation>
    </message>
    <message>
        <source>A line in colour %1 runs to %2.</source>
        <translation>Eine Linie in Farbe %1 führt zu %2.</translation>
    </message>
</context>
<context>
    <name>StepReport</name>
    <message>
        <source>The puzzle is solved.</source>
        <translation>Das Rätsel ist gelöst.</translation>
    </message>
    <message>
        <source>No step applies.</source>
        <translation>Kein Schritt ist anwendbar.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Dieses Rätsel hat keine Lösung.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so logic cannot finish it.</source>
        <translation>Dieses Rätsel hat mehrere Lösungen und lässt sich daher nicht mit Logik zu Ende lösen.</translation>
    </message>
    <message>
        <source>The %1 entered at %2 is wrong.</source>
        <translation>{die:%1} in %2 ist falsch eingetragen.</translation>
    </message>
    <message>
        <source>The notes at %1 leave out its true digit.</source>
        <translation>Bei den Notizen in %1 fehlt die richtige Ziffer.</translation>
    </message>
    <message>
        <source>No candidate is left at %1: its true digit has been struck out.</source>
        <translation>In %1 ist kein Kandidat mehr übrig: Die richtige Ziffer wurde gestrichen.</translation>
    </message>
    <message>
        <source>Nonet finds no short way to the next digit by logic. The solver gives %1 at %2.</source>
        <translation>Nonet findet keinen kurzen logischen Weg zur nächsten Ziffer. Der Löser liefert %1 in %2.</translation>
    </message>
    <message>
        <source>The option --notes says how to take them.</source>
        <translation>Die Option --notes legt fest, wie sie zu verstehen sind.</translation>
    </message>
    <message>
        <source>The reasoning that follows is very long. It shows that %1 holds %2.</source>
        <translation>Die folgende Begründung ist sehr lang. Sie zeigt, dass in %1 %2 steht.</translation>
    </message>
    <message>
        <source>Logic cannot finish this puzzle within the search that Nonet allows.</source>
        <translation>Im Rahmen der Suche, die Nonet zulässt, ist dieses Rätsel mit Logik nicht zu Ende zu lösen.</translation>
    </message>
</context>
<context>
    <name>SubsetWords</name>
    <message>
        <source>Compare the cells of &lt;g&gt;%1&lt;/g&gt; that have few digits left.</source>
        <translation>Vergleiche &lt;g&gt;{in:%1}&lt;/g&gt; die Felder, die nur noch wenige Ziffern zulassen.</translation>
    </message>
    <message>
        <source>Two cells can only be &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>In zwei Feldern kann nur &lt;g&gt;%1&lt;/g&gt; stehen: %2.</translation>
    </message>
    <message>
        <source>Three cells can only be &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>In drei Feldern kann nur &lt;g&gt;%1&lt;/g&gt; stehen: %2.</translation>
    </message>
    <message>
        <source>Four cells can only be &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>In vier Feldern kann nur &lt;g&gt;%1&lt;/g&gt; stehen: %2.</translation>
    </message>
    <message>
        <source>Both are in &lt;a&gt;%1&lt;/a&gt;, so they differ and use up both digits.</source>
        <translation>Beide liegen &lt;a&gt;{in:%1}&lt;/a&gt;, sind also verschieden und brauchen beide Ziffern auf.</translation>
    </message>
    <message>
        <source>All are in &lt;a&gt;%1&lt;/a&gt;, so they differ and use up all three digits.</source>
        <translation>Alle liegen &lt;a&gt;{in:%1}&lt;/a&gt;, sind also verschieden und brauchen alle drei Ziffern auf.</translation>
    </message>
    <message>
        <source>All are in &lt;a&gt;%1&lt;/a&gt;, so they differ and use up all four digits.</source>
        <translation>Alle liegen &lt;a&gt;{in:%1}&lt;/a&gt;, sind also verschieden und brauchen alle vier Ziffern auf.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves none for %1, which &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Für {feld:%1} bleibt keine davon: Dort kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Für {feld:%1} bleibt keine davon: Dort kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the digits that have few places left in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Vergleiche die Ziffern, die &lt;g&gt;{in:%1}&lt;/g&gt; nur noch wenige Plätze haben.</translation>
    </message>
    <message>
        <source>%1 needs %2, and they fit in only &lt;g&gt;two cells&lt;/g&gt;: %3.</source>
        <translation>{in:%1} fehlen %2, und sie passen nur in &lt;g&gt;zwei Felder&lt;/g&gt;. Diese liegen in {dat:%3}.</translation>
    </message>
    <message>
        <source>%1 needs %2, and they fit in only &lt;g&gt;three cells&lt;/g&gt;: %3.</source>
        <translation>{in:%1} fehlen %2, und sie passen nur in &lt;g&gt;drei Felder&lt;/g&gt;. Diese liegen in {dat:%3}.</translation>
    </message>
    <message>
        <source>%1 needs %2, and they fit in only &lt;g&gt;four cells&lt;/g&gt;: %3.</source>
        <translation>{in:%1} fehlen %2, und sie passen nur in &lt;g&gt;vier Felder&lt;/g&gt;. Diese liegen in {dat:%3}.</translation>
    </message>
    <message>
        <source>Two digits fill two cells, and leave no room for any other.</source>
        <translation>Zwei Ziffern füllen zwei Felder und lassen keinen Platz für andere.</translation>
    </message>
    <message>
        <source>Three digits fill three cells, and leave no room for any other.</source>
        <translation>Drei Ziffern füllen drei Felder und lassen keinen Platz für andere.</translation>
    </message>
    <message>
        <source>Four digits fill four cells, and leave no room for any other.</source>
        <translation>Vier Ziffern füllen vier Felder und lassen keinen Platz für andere.</translation>
    </message>
</context>
<context>
    <name>SueDeCoqWords</name>
    <message>
        <source>Count digits against cells where &lt;g&gt;%1&lt;/g&gt; crosses &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Zähle Ziffern und Felder dort, wo sich &lt;g&gt;%1&lt;/g&gt; und &lt;g&gt;%2&lt;/g&gt; kreuzen.</translation>
    </message>
    <message>
        <source>Take these %1 cells, in and around the crossing of %2 and %3: %4.</source>
        <translation>Nimm diese %1 Felder in und neben der Stelle, an der sich %2 und %3 kreuzen: %4.</translation>
    </message>
    <message>
        <source>Between them they can only use %1.</source>
        <translation>Zusammen stehen ihnen nur %1 zur Verfügung.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 can come twice: once in %2, and once in %3.</source>
        <translation>
            <numerusform>{die:%1} kann zweimal vorkommen: einmal {in:%2} und einmal {in:%3}.</numerusform>
            <numerusform>%1 können je zweimal vorkommen: einmal {in:%2} und einmal {in:%3}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So no digit can come twice in these %1 cells, and they need %1 different digits. They have only %1 to choose from, so &lt;g&gt;every one is used&lt;/g&gt;.</source>
        <translation>In diesen %1 Feldern kann also keine Ziffer zweimal vorkommen, und sie brauchen %1 verschiedene Ziffern. Zur Wahl stehen nur %1, also &lt;g&gt;wird jede gebraucht&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Even with those repeats, there are only just enough digits for the %1 cells. So &lt;g&gt;every one is used&lt;/g&gt;, as often as it can be.</source>
        <translation>Selbst mit diesen Wiederholungen reichen die Ziffern nur gerade für die %1 Felder. Also &lt;g&gt;wird jede gebraucht&lt;/g&gt;, so oft es geht.</translation>
    </message>
    <message>
        <source>In these cells, the %1 fits only within %2, so it comes at most once.</source>
        <translation>In diesen Feldern hat {die:%1} nur {in:%2} Platz, kommt also höchstens einmal vor.</translation>
    </message>
    <message>
        <source>In these cells, %1 fit only within %2, so each comes at most once.</source>
        <translation>In diesen Feldern haben %1 nur {in:%2} Platz, also kommt jede höchstens einmal vor.</translation>
    </message>
    <message numerus="yes">
        <source>These cells use the %2, and their places for it all lie in %1. So %3, also there, &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>
            <numerusform>Diese Felder brauchen {die:%2}, und ihre Plätze dafür liegen alle {in:%1}. Also kann in %3, ebenfalls dort, &lt;r&gt;{keine:%4} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Diese Felder brauchen {die:%2}, und ihre Plätze dafür liegen alle {in:%1}. Also kann in %3, ebenfalls dort, &lt;r&gt;{keine:%4} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SumNarrator</name>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>By now neither can be %1.</source>
        <translation>Inzwischen kann in keinem der beiden mehr %1 stehen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>In %1 kann nur %2 stehen.</numerusform>
            <numerusform>In %1 kann nur %2 stehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be %2.</source>
        <translation>
            <numerusform>In %1 kann {keine:%2} mehr stehen.</numerusform>
            <numerusform>In %1 kann {keine:%2} mehr stehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>Also muss in %1 &lt;g&gt;%2 stehen&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So those cells are &lt;g&gt;%1&lt;/g&gt;, in some order.</source>
        <translation>Also stehen in diesen Feldern &lt;g&gt;%1&lt;/g&gt;, in irgendeiner Reihenfolge.</translation>
    </message>
    <message>
        <source>So neither cell &lt;r&gt;can be %1&lt;/r&gt;.</source>
        <translation>Also kann in beiden Feldern &lt;r&gt;{keine:%1} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>So none of those cells &lt;r&gt;can be %1&lt;/r&gt;.</source>
        <translation>Also kann in all diesen Feldern &lt;r&gt;{keine:%1} stehen&lt;/r&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;g&gt;can only be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>Also kann in %1 &lt;g&gt;nur %2 stehen&lt;/g&gt;.</numerusform>
            <numerusform>Also kann in %1 &lt;g&gt;nur %2 stehen&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;can only be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>In %1 &lt;g&gt;kann nur %2 stehen&lt;/g&gt;.</numerusform>
            <numerusform>In %1 &lt;g&gt;kann nur %2 stehen&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every one of the ways uses &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Jede der Kombinationen enthält &lt;g&gt;{die:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The %1 has room only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Für {die:%1} ist nur in &lt;g&gt;%2&lt;/g&gt; Platz.</translation>
    </message>
    <message>
        <source>These cells lie in &lt;a&gt;%1&lt;/a&gt;, so no other cell there &lt;r&gt;can be %2&lt;/r&gt;.</source>
        <translation>Diese Felder liegen &lt;a&gt;{in:%1}&lt;/a&gt;, also kann in den anderen Feldern dort &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>That is in &lt;a&gt;%1&lt;/a&gt;, so no other cell there &lt;r&gt;can be %2&lt;/r&gt;.</source>
        <translation>Das liegt &lt;a&gt;{in:%1}&lt;/a&gt;, also kann in den anderen Feldern dort &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Each of those places shares %1 with %2, which therefore &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>Jeder dieser Plätze sperrt {feld:%2} über {akk:%1}, also kann dort &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The cells of %1 must make %2 without a repeat.</source>
        <translation>Die Felder {in:%1} müssen ohne Wiederholung %2 ergeben.</translation>
    </message>
    <message>
        <source>%1 already has %2, so its other cells must make %3 without a repeat.</source>
        <translation>%1 enthält schon {die:%2}, also müssen seine anderen Felder ohne Wiederholung %3 ergeben.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds every digit once, so it adds up to %2.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; enthält jede Ziffer einmal und ergibt daher %2.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once, which makes %2, or %3 in all.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; enthalten jede Ziffer je einmal, das macht jeweils %2, zusammen also %3.</translation>
    </message>
    <message>
        <source>The cages that cover that area make %1. The extra %2 must come from where they stick out: &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Die Käfige, die diesen Bereich abdecken, ergeben %1. Der Überschuss von %2 muss dort liegen, wo sie hinausragen: in &lt;a&gt;%3&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>The cages that lie wholly inside make %1. The other %2 must come from what they leave uncovered: &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Die Käfige, die ganz darin liegen, ergeben %1. Der Rest, also %2, muss dort liegen, wo sie nicht hinreichen: in &lt;a&gt;%3&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>The cages that cover that area make %1, so &lt;a&gt;the cells that stick out&lt;/a&gt; make the extra %2.</source>
        <translation>Die Käfige, die diesen Bereich abdecken, ergeben %1, also ergeben &lt;a&gt;die hinausragenden Felder&lt;/a&gt; den Überschuss von %2.</translation>
    </message>
    <message>
        <source>The cages that lie wholly inside make %1, so &lt;a&gt;the cells left over&lt;/a&gt; make the other %2.</source>
        <translation>Die Käfige, die ganz darin liegen, ergeben %1, also ergeben &lt;a&gt;die übrigen Felder&lt;/a&gt; den Rest von %2.</translation>
    </message>
    <message>
        <source>They have %1 so far, which leaves %2 for &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Bisher enthalten sie %1, damit bleibt die Summe %2 für &lt;a&gt;{feld:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>These cells share %1, so they cannot repeat a digit.</source>
        <translation>Diese Felder liegen zusammen {in:%1}, also darf sich keine Ziffer wiederholen.</translation>
    </message>
    <message>
        <source>Because of %1, there can be no repeat at %2.</source>
        <translation>Bedingt durch {akk:%1} darf sich in %2 keine Ziffer wiederholen.</translation>
    </message>
    <message>
        <source>Nothing stops these cells from repeating a digit.</source>
        <translation>In diesen Feldern darf sich eine Ziffer auch wiederholen.</translation>
    </message>
    <message>
        <source>With %1 among them, they can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Mit {einer:%1} darunter können sie nur &lt;g&gt;%2&lt;/g&gt; sein.</translation>
    </message>
    <message>
        <source>The sum can then only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Die Summe lässt sich dann nur als &lt;g&gt;%1&lt;/g&gt; bilden.</translation>
    </message>
    <message>
        <source>The sum can only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Die Summe lässt sich nur als &lt;g&gt;%1&lt;/g&gt; bilden.</translation>
    </message>
    <message>
        <source>With %1 among them, the cells can only be &lt;g&gt;%2&lt;/g&gt;, in reading order.</source>
        <translation>Mit {einer:%1} darunter können die Felder in Leserichtung nur &lt;g&gt;%2&lt;/g&gt; sein.</translation>
    </message>
    <message>
        <source>There are %1 ways to make the sum, with the digits %2.</source>
        <translation>Für die Summe gibt es %1 Kombinationen, aus den Ziffern %2.</translation>
    </message>
    <message>
        <source>With %1 at %2, the rest of those digits would not fit in the other cells.</source>
        <translation>Mit {einer:%1} in %2 würde der Rest dieser Ziffern nicht in die anderen Felder passen.</translation>
    </message>
    <message>
        <source>With %1 at %2, nothing would be left for the other cells.</source>
        <translation>Mit {einer:%1} in %2 bliebe für die anderen Felder nichts übrig.</translation>
    </message>
    <message>
        <source>With %1 at %2, the other cells would have to make %3, which their digits cannot.</source>
        <translation>Mit {einer:%1} in %2 müssten die anderen Felder %3 ergeben, was mit ihren Ziffern nicht geht.</translation>
    </message>
    <message>
        <source>With %1 at %2, the other cells would have to make %3, which takes a forbidden repeat.</source>
        <translation>Mit {einer:%1} in %2 müssten die anderen Felder %3 ergeben, was nur mit einer verbotenen Wiederholung ginge.</translation>
    </message>
    <message>
        <source>Whichever cell you pick, the others make &lt;g&gt;at least %1&lt;/g&gt;, which leaves at most %2 for it. So none of them &lt;r&gt;can be %3&lt;/r&gt;.</source>
        <translation>Welches Feld du auch wählst, die anderen ergeben &lt;g&gt;mindestens %1&lt;/g&gt;, sodass ihm höchstens %2 bleibt. Also kann in all diesen Feldern &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Whichever cell you pick, the others make &lt;g&gt;at most %1&lt;/g&gt;, which leaves at least %2 for it. So none of them &lt;r&gt;can be %3&lt;/r&gt;.</source>
        <translation>Welches Feld du auch wählst, die anderen ergeben &lt;g&gt;höchstens %1&lt;/g&gt;, sodass ihm mindestens %2 bleibt. Also kann in all diesen Feldern &lt;r&gt;{keine:%3} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Set %1 aside. The others make &lt;g&gt;at least %2&lt;/g&gt;. That leaves at most %3 for that cell, so it &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>Lass {feld:%1} beiseite. Die anderen ergeben &lt;g&gt;mindestens %2&lt;/g&gt;. Für dieses Feld bleibt höchstens %3, also kann dort &lt;r&gt;{keine:%4} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Set %1 aside. The others make &lt;g&gt;at most %2&lt;/g&gt;. That cell must make up at least %3, so it &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>Lass {feld:%1} beiseite. Die anderen ergeben &lt;g&gt;höchstens %2&lt;/g&gt;. Dieses Feld muss mindestens %3 beitragen, also kann dort &lt;r&gt;{keine:%4} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>By now no cell of the sum can be %1.</source>
        <translation>Inzwischen kann in keinem Feld der Summe mehr %1 stehen.</translation>
    </message>
    <message>
        <source>The %1 have room only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Für {die:%1} ist nur in &lt;g&gt;%2&lt;/g&gt; Platz.</translation>
    </message>
    <message>
        <source>The two are equal, so they can only be what both can: &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Die beiden sind gleich, also bleibt nur, was in beide passt: &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Taking %3 from %2 must leave %4, which can only be done as &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Ziehst du den Wert in %3 von dem in %2 ab, muss %4 bleiben. Das geht nur als &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>To make %2, the cells can only be &lt;g&gt;%1&lt;/g&gt;, in reading order.</source>
        <translation>Für die Summe %2 können die Felder in Leserichtung nur &lt;g&gt;%1&lt;/g&gt; sein.</translation>
    </message>
</context>
<context>
    <name>Teller</name>
    <message>
        <source>In %1, the %2 can only be in &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation>{in:%1} ist für {die:%2} nur &lt;b&gt;{in:%3}&lt;/b&gt; Platz.</translation>
    </message>
    <message>
        <source>With nothing between them, the two stand side by side.</source>
        <translation>Da nichts dazwischen liegt, stehen die beiden nebeneinander.</translation>
    </message>
    <message>
        <source>To make %1, the number of cells between them must be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Für die Summe %1 muss die Zahl der Felder dazwischen &lt;b&gt;%2&lt;/b&gt; sein.</translation>
    </message>
    <message>
        <source>The cells between them must be able to make exactly %1.</source>
        <translation>Die Felder dazwischen müssen genau %1 ergeben können.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other cells could not then make the sum of %3.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Sonst kämen die anderen Felder nicht auf die Summe %3.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Sonst kämen die anderen Felder nicht auf die Summe %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, which the sum uses up.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;, denn das verbraucht schon die Summe.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;, denn das verbraucht schon die Summe.</numerusform>
        </translation>
    </message>
    <message>
        <source>To make %1, the filling can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Für die Summe %1 kann die Füllung nur &lt;g&gt;%2&lt;/g&gt; sein.</translation>
    </message>
    <message>
        <source>With %1 first, the sum would be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Mit {einer:%1} am Anfang wäre die Summe &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>Only one may be seen, so the first must hide all the others.</source>
        <translation>Nur ein Hochhaus darf zu sehen sein, also muss das erste alle anderen verdecken.</translation>
    </message>
    <message>
        <source>Only &lt;b&gt;%1&lt;/b&gt; would fit both.</source>
        <translation>Nur &lt;b&gt;%1&lt;/b&gt; würde in beide passen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>{feld:%1} kann nur &lt;b&gt;%2&lt;/b&gt; sein.</numerusform>
            <numerusform>{feld:%1} können nur &lt;b&gt;%2&lt;/b&gt; sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is %1, which can only be paired with %2 here.</source>
        <extracomment>%1 and %2 are each &quot;an odd digit&quot; or &quot;an even digit&quot;.</extracomment>
        <translation>Das ist %1, und dazu passt hier nur %2.</translation>
    </message>
    <message>
        <source>%1 says where the %2 of %3 goes.</source>
        <extracomment>%3 is a row, a column or a box.</extracomment>
        <translation>{feld:%1} gibt an, wo {die:%2} {in:%3} steht.</translation>
    </message>
    <message>
        <source>The circles must differ by at least %1, to leave room for the digits between them.</source>
        <translation>Die Kreise müssen sich um mindestens %1 unterscheiden, damit die Ziffern dazwischen Platz haben.</translation>
    </message>
    <message>
        <source>The range of the diamonds is sure to take in %1.</source>
        <translation>Der Bereich der Rauten umfasst auf jeden Fall {die:%1}.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: with the other diamond far enough away, their range would lock out all that %3 can be.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Mit genug Abstand zur anderen Raute würde ihr Bereich alles sperren, was in %3 stehen kann.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Mit genug Abstand zur anderen Raute würde ihr Bereich alles sperren, was in %3 stehen kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>A run of %1 digits reaches no more than %2 away from that.</source>
        <translation>Eine Folge von %1 Ziffern entfernt sich davon um höchstens %2.</translation>
    </message>
    <message>
        <source>The run can only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Die Folge kann nur &lt;g&gt;%1&lt;/g&gt; sein.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the run would also need %3, which no other cell of the line can be.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Die Folge bräuchte dann auch %3, was kein anderes Feld der Linie zulässt.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Die Folge bräuchte dann auch %3, was kein anderes Feld der Linie zulässt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This quadruple still needs &lt;b&gt;%1&lt;/b&gt;, and its only place is %2.</source>
        <translation>Dieses Quadrupel braucht noch &lt;b&gt;%1&lt;/b&gt; und hat dafür nur in %2 Platz.</translation>
    </message>
    <message>
        <source>This quadruple still needs &lt;b&gt;%1&lt;/b&gt;, and has only just enough places for them: %2.</source>
        <translation>Dieses Quadrupel braucht noch &lt;b&gt;%1&lt;/b&gt; und hat dafür gerade genug Plätze: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the quadruple needs two of them, and that would block every place for the second.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Das Quadrupel braucht die Ziffer zweimal, und für das zweite Mal wäre dann jeder Platz gesperrt.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Das Quadrupel braucht die Ziffer zweimal, und für das zweite Mal wäre dann jeder Platz gesperrt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must come to &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1 muss &lt;b&gt;%2&lt;/b&gt; ergeben.</translation>
    </message>
    <message>
        <source>%1 comes to &lt;b&gt;%2&lt;/b&gt;.</source>
        <extracomment>%1 is a part of a clue, such as &quot;the shaft&quot;, and %2 &quot;7 (3+4)&quot; or &quot;at least 3 (1+2)&quot;.</extracomment>
        <translation>%1 ergibt &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>In that sum, %1 is multiplied by %2.</source>
        <translation>In dieser Summe wird {feld:%1} mit %2 multipliziert.</translation>
    </message>
    <message>
        <source>the rest of %1</source>
        <translation>%1 ohne dieses Feld</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 comes to %4.</source>
        <extracomment>%3 is &quot;the rest of the shaft&quot;, and %4 &quot;5&quot; or &quot;at least 3 (1+2)&quot;.</extracomment>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;, denn %3 ergibt %4.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;, denn für jedes Feld gilt, dass %3 auf %4 kommt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 comes to %4.</source>
        <translation>
            <numerusform>In %1 &lt;g&gt;muss %2 stehen&lt;/g&gt;, denn %3 ergibt %4.</numerusform>
            <numerusform>In %1 &lt;g&gt;muss jeweils %2 stehen&lt;/g&gt;, denn für jedes Feld gilt, dass %3 auf %4 kommt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <extracomment>%1 is a cell, and %2 &quot;a 4&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>{feld:%1} ist &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>In reading order, %1 can then only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is a part of a clue, such as &quot;the shaft&quot;, and %2 a list such as &quot;1+5 or 2+4&quot;.</extracomment>
        <translation>In Leserichtung kann %1 dann nur &lt;g&gt;%2&lt;/g&gt; sein.</translation>
    </message>
    <message>
        <source>That leaves only &lt;g&gt;%2&lt;/g&gt; for %1.</source>
        <translation>Damit kann %1 nur &lt;g&gt;%2&lt;/g&gt; sein.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the rest of %3 could not make up the difference.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Sonst könnte %3 den Unterschied mit den übrigen Feldern nicht ausgleichen.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Sonst könnte %3 den Unterschied mit den übrigen Feldern nicht ausgleichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Sonst käme %3 auf %4.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Sonst käme %3 auf %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, which starts at %3.</source>
        <extracomment>%1 is a clue outside the grid, such as &quot;the sandwich&quot;, %2 its number, and %3 a cell.</extracomment>
        <translation>Sieh dir &lt;g&gt;{akk:%1}&lt;/g&gt; mit dem Wert %2 an, beginnend in %3.</translation>
    </message>
    <message>
        <source>As %1 could only be %2, that leaves &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Da in %1 nur %2 stehen konnte, bleibt &lt;g&gt;%3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 could be any digit.</source>
        <translation>In %1 könnte jede Ziffer stehen.</translation>
    </message>
    <message>
        <source>The lowest digit left for %1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Die niedrigste Ziffer, die in %1 noch möglich ist, ist &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The highest digit left for %1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Die höchste Ziffer, die in %1 noch möglich ist, ist &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <extracomment>%2 is &quot;a 4&quot;, &quot;an odd digit&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>
            <numerusform>In %1 &lt;g&gt;muss %2 stehen&lt;/g&gt;.</numerusform>
            <numerusform>In %1 &lt;g&gt;muss jeweils %2 stehen&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>Also &lt;g&gt;muss %2&lt;/g&gt; in %1 stehen.</numerusform>
            <numerusform>Also &lt;g&gt;muss jeweils %2&lt;/g&gt; in %1 stehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>eine Ziffer von %1 bis %2</translation>
    </message>
    <message>
        <source>The cells in %1 cannot repeat a digit.</source>
        <translation>In den Feldern {in:%1} darf sich keine Ziffer wiederholen.</translation>
    </message>
    <message>
        <source>In reading order, the only ways to fill %1 are &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>In Leserichtung lassen sich {feld:%1} nur mit &lt;g&gt;%2&lt;/g&gt; füllen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: there would be no way to complete %3.</source>
        <extracomment>%3 is a clue, such as &quot;the arrow&quot;.</extracomment>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Sonst ließe sich %3 nicht mehr erfüllen.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Sonst ließe sich %3 nicht mehr erfüllen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, to the left of %3.</source>
        <extracomment>%1 is a clue outside the grid, such as &quot;the sandwich&quot;, %2 its number, and %3 a row.</extracomment>
        <translation>Sieh dir &lt;g&gt;{akk:%1}&lt;/g&gt; mit dem Wert %2 links von {dat:%3} an.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, to the right of %3.</source>
        <translation>Sieh dir &lt;g&gt;{akk:%1}&lt;/g&gt; mit dem Wert %2 rechts von {dat:%3} an.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, above %3.</source>
        <extracomment>%1 is a clue outside the grid, such as &quot;the sandwich&quot;, %2 its number, and %3 a column.</extracomment>
        <translation>Sieh dir &lt;g&gt;{akk:%1}&lt;/g&gt; mit dem Wert %2 über {dat:%3} an.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, below %3.</source>
        <translation>Sieh dir &lt;g&gt;{akk:%1}&lt;/g&gt; mit dem Wert %2 unter {dat:%3} an.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours at %4 must differ, and would have only %3 to share.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Die Nachbarn in %4 müssen verschieden sein und hätten zusammen nur {die:%3}.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Die Nachbarn in %4 müssen verschieden sein und hätten zusammen nur {die:%3}.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 can only come to &lt;b&gt;%2&lt;/b&gt;.</source>
        <extracomment>%1 is a part of a clue, such as &quot;the shaft&quot;, and %2 &quot;7 or 9&quot; or &quot;6–15&quot;.</extracomment>
        <translation>%1 kann nur &lt;b&gt;%2&lt;/b&gt; ergeben.</translation>
    </message>
    <message>
        <source>Some of these cells must hold different digits.</source>
        <translation>Einige dieser Felder müssen verschiedene Ziffern enthalten.</translation>
    </message>
    <message>
        <source>No digit can repeat within %1.</source>
        <translation>Keine Ziffer darf sich {in:%1} wiederholen.</translation>
    </message>
    <message>
        <source>In reading order, the only way to fill %1 is &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is some cells, and %2 a list such as &quot;1–2–5 or 2–1–5&quot;.</extracomment>
        <translation>In Leserichtung lassen sich {feld:%1} nur mit &lt;g&gt;%2&lt;/g&gt; füllen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>In %1 kann &lt;b&gt;{keine:%2}&lt;/b&gt; mehr stehen.</numerusform>
            <numerusform>In %1 kann &lt;b&gt;{keine:%2}&lt;/b&gt; mehr stehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The only digit left for %1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Die einzige Ziffer, die in %1 noch möglich ist, ist &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>But %1 can no longer be %2, which leaves &lt;g&gt;only %3&lt;/g&gt;.</source>
        <translation>Aber in %1 kann {keine:%2} mehr stehen, also bleibt &lt;g&gt;nur %3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>But &lt;b&gt;the %1&lt;/b&gt; is already in %2, which leaves &lt;g&gt;only %3&lt;/g&gt; for %4.</source>
        <extracomment>%2 is a list such as &quot;row 1 or the top right box&quot;, %3 a digit such as &quot;a 4&quot;, and %4 a cell.</extracomment>
        <translation>Aber &lt;b&gt;{die:%1}&lt;/b&gt; steht schon {in:%2}, also bleibt für {feld:%4} &lt;g&gt;nur %3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>But &lt;b&gt;%1&lt;/b&gt; are already in %2, which leaves &lt;g&gt;only %3&lt;/g&gt; for %4.</source>
        <translation>Aber &lt;b&gt;%1&lt;/b&gt; stehen schon {in:%2}, also bleibt für {feld:%4} &lt;g&gt;nur %3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The first digit and the others that it counts must make %1, which leaves only &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Die erste Ziffer und die anderen, die sie abzählt, müssen %1 ergeben. Damit bleibt nur &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With %1 at %2, %4 would have to be %3, which &lt;b&gt;it can no longer be&lt;/b&gt;.</source>
        <extracomment>Both %1 and %3 are digits, such as &quot;a 4&quot; or &quot;4 or 6&quot;, and %2 and %4 are cells.</extracomment>
        <translation>Mit {einer:%1} in %2 müsste in %4 %3 stehen, und &lt;b&gt;das ist dort nicht mehr möglich&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours on either side would both have to be %3, but they share %4.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Die Nachbarn zu beiden Seiten müssten beide %3 sein, liegen aber zusammen {in:%4}.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Die Nachbarn zu beiden Seiten müssten beide %3 sein, liegen aber zusammen {in:%4}.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is 1 step away</source>
        <translation>{feld:%1} einen Schritt entfernt</translation>
    </message>
    <message>
        <source>%1 is %2 steps away</source>
        <translation>{feld:%1} %2 Schritte entfernt</translation>
    </message>
    <message>
        <source>Along the line from there, %1.</source>
        <translation>Von dort aus liegt auf der Linie %1.</translation>
    </message>
    <message>
        <source>Of three successive cells one is %2, but &lt;b&gt;%1 cannot be&lt;/b&gt;.</source>
        <translation>In einem von drei aufeinanderfolgenden Feldern steht %2, aber &lt;b&gt;in %1 geht das nicht&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Nothing is lower than %1 or higher than %2, so those are never between the circles.</source>
        <translation>Nichts ist kleiner als %1 oder größer als %2, also stehen diese Ziffern nie zwischen den Kreisen.</translation>
    </message>
    <message>
        <source>Neither circle can be below %1 or above %2, and the line stays between them.</source>
        <translation>Keiner der beiden Kreise kann kleiner als %1 oder größer als %2 sein, und die Linie bleibt dazwischen.</translation>
    </message>
    <message>
        <source>The digits at %1 all differ, and the smallest that they can take are %2.</source>
        <translation>Die Ziffern in %1 sind alle verschieden, und die kleinsten möglichen sind %2.</translation>
    </message>
    <message>
        <source>The line holds a digit of %1 or more, so one circle must be above %1.</source>
        <translation>Die Linie enthält eine Ziffer, die mindestens %1 ist, also muss ein Kreis größer als %1 sein.</translation>
    </message>
    <message>
        <source>That is too small, so the other circle must be that one.</source>
        <translation>Das ist zu klein, also muss es der andere Kreis sein.</translation>
    </message>
    <message>
        <source>The digits at %1 all differ, and the largest that they can take are %2.</source>
        <translation>Die Ziffern in %1 sind alle verschieden, und die größten möglichen sind %2.</translation>
    </message>
    <message>
        <source>The line holds a digit of %1 or less, so one circle must be below %1.</source>
        <translation>Die Linie enthält eine Ziffer, die höchstens %1 ist, also muss ein Kreis kleiner als %1 sein.</translation>
    </message>
    <message>
        <source>That is too large, so the other circle must be that one.</source>
        <translation>Das ist zu groß, also muss es der andere Kreis sein.</translation>
    </message>
    <message>
        <source>The 1 and the %1 can then only stand in &lt;g&gt;%2&lt;/g&gt;, in one order or the other.</source>
        <extracomment>%2 is a list such as &quot;columns 1 and 7 or columns 2 and 8&quot;.</extracomment>
        <translation>Die 1 und {die:%1} können dann nur &lt;g&gt;{in:%2}&lt;/g&gt; stehen, so oder andersherum.</translation>
    </message>
    <message>
        <source>Fewer would make at most %1, and more at least %2.</source>
        <translation>Weniger Felder ergäben höchstens %1 und mehr mindestens %2.</translation>
    </message>
    <message>
        <source>Fewer would make at most %1.</source>
        <translation>Weniger Felder ergäben höchstens %1.</translation>
    </message>
    <message>
        <source>More would make at least %1.</source>
        <translation>Mehr Felder ergäben mindestens %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end of the sandwich would lie outside the grid.</source>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Sonst läge das andere Ende des Sandwichs außerhalb des Gitters.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Sonst läge das andere Ende des Sandwichs außerhalb des Gitters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: at the right distance, in %3, there is no room for the other end.</source>
        <extracomment>%3 is &quot;columns 1 and 8&quot; or &quot;row 2&quot;.</extracomment>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Im richtigen Abstand, {in:%3}, ist kein Platz für das andere Ende.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Im richtigen Abstand, {in:%3}, ist kein Platz für das andere Ende.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end has room only in %3, and the cells on the way there cannot make %4.</source>
        <extracomment>%3 is &quot;columns 1 and 8&quot; or &quot;row 2&quot;, and %4 a sum.</extracomment>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Das andere Ende hat nur {in:%3} Platz, und die Felder bis dorthin können nicht %4 ergeben.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Das andere Ende hat nur {in:%3} Platz, und die Felder bis dorthin können nicht %4 ergeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>No two places for the ends are left that would do.</source>
        <translation>Für die Enden bleiben keine zwei Plätze, die zusammenpassen.</translation>
    </message>
    <message>
        <source>No cell of the line can still be &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>In keinem Feld der Linie kann noch &lt;b&gt;%1&lt;/b&gt; stehen.</translation>
    </message>
    <message>
        <source>Only one of those cells can still be %1.</source>
        <translation>Nur in einem dieser Felder kann noch %1 stehen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 is %4.</source>
        <extracomment>%3 is a cell, and %4 &quot;a 5&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;, denn {feld:%3} ist %4.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;, denn {feld:%3} ist %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 is %4.</source>
        <translation>
            <numerusform>In %1 &lt;g&gt;muss %2 stehen&lt;/g&gt;, denn {feld:%3} ist %4.</numerusform>
            <numerusform>In %1 &lt;g&gt;muss jeweils %2 stehen&lt;/g&gt;, denn {feld:%3} ist %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4, and not to %5.</source>
        <extracomment>%3 is a part of a clue, such as &quot;the shaft&quot;, and %4 and %5 are each &quot;7 or 9&quot; or &quot;6–15&quot;.</extracomment>
        <translation>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Sonst käme %3 auf %4 statt auf %5.</numerusform>
            <numerusform>In %1 kann &lt;r&gt;{keine:%2} stehen&lt;/r&gt;: Sonst käme %3 auf %4 statt auf %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1 to be seen, the first can be at most %2: a taller one would leave too few that are taller still.</source>
        <translation>Damit %1 Hochhäuser zu sehen sind, darf das erste höchstens %2 sein: Bei einem höheren blieben zu wenige, die noch höher sind.</translation>
    </message>
    <message>
        <source>That limit rises by one with each cell further in, as one more can be seen in front of it.</source>
        <translation>Diese Grenze steigt mit jedem Feld weiter innen um eins, weil davor eines mehr zu sehen sein kann.</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>{die:%1}</translation>
    </message>
    <message>
        <source>the tallest in %1 (%2)</source>
        <extracomment>A skyscraper. %1 is &quot;column 3&quot; or &quot;rows 1, 2 and 3&quot;, and %2 its height: &quot;6 or 7&quot;.</extracomment>
        <translation>das höchste Hochhaus {in:%1} (%2)</translation>
    </message>
    <message>
        <source>the one in %1 (%2)</source>
        <translation>das Hochhaus {in:%1} (%2)</translation>
    </message>
    <message>
        <source>With %1 at %2, &lt;b&gt;at most %3&lt;/b&gt; could be seen: %4.</source>
        <extracomment>%1 is &quot;a 4&quot; or &quot;4 or 5&quot;, %2 a cell, %3 a number, and %4 a list such as &quot;the 7, the 8 and the 9&quot;.</extracomment>
        <translation>Mit {einer:%1} in %2 könnte man &lt;b&gt;höchstens %3&lt;/b&gt; sehen: %4.</translation>
    </message>
    <message>
        <source>With %1 at %2, &lt;b&gt;at least %3&lt;/b&gt; would be seen: %4.</source>
        <translation>Mit {einer:%1} in %2 sähe man &lt;b&gt;mindestens %3&lt;/b&gt;: %4.</translation>
    </message>
    <message>
        <source>With %1 at %2, no order of the other digits shows &lt;b&gt;more than %3&lt;/b&gt;.</source>
        <translation>Mit {einer:%1} in %2 sieht man bei keiner Reihenfolge der anderen Ziffern &lt;b&gt;mehr als %3&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>With %1 at %2, no order of the other digits shows &lt;b&gt;fewer than %3&lt;/b&gt;.</source>
        <translation>Mit {einer:%1} in %2 sieht man bei keiner Reihenfolge der anderen Ziffern &lt;b&gt;weniger als %3&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>That is too few, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Das sind zu wenige, also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Das sind zu wenige, also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is too many, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Das sind zu viele, also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
            <numerusform>Das sind zu viele, also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TotalWords</name>
    <message numerus="yes">
        <source>These %n cells add up to %1.</source>
        <translation>
            <numerusform>Dieses %n Feld ergibt %1.</numerusform>
            <numerusform>Diese %n Felder ergeben zusammen %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves %1 for the rest of %2.</source>
        <translation>Damit bleibt {in:%2} für den Rest %1.</translation>
    </message>
    <message>
        <source>That leaves %1 for the rest of each of %2.</source>
        <translation>Damit bleibt {in:%2} für den Rest jeweils %1.</translation>
    </message>
    <message numerus="yes">
        <source>The rest of %1 adds up to %2, which leaves %3 for these %n cells.</source>
        <translation>
            <numerusform>Der Rest {in:%1} ergibt %2, also bleibt %3 für dieses %n Feld.</numerusform>
            <numerusform>Der Rest {in:%1} ergibt %2, also bleibt %3 für diese %n Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>The total of %1 is %2.</source>
        <translation>Die Summe {in:%1} ist %2.</translation>
    </message>
    <message>
        <source>Whole cages and digits take %1, which leaves %2 for %3.</source>
        <translation>Auf ganze Käfige und Ziffern entfällt %1, also bleibt %2 für {feld:%3}.</translation>
    </message>
    <message numerus="yes">
        <source>the other %n cell(s)</source>
        <translation>
            <numerusform>%n übriges Feld</numerusform>
            <numerusform>die übrigen %n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>The cages that stick out have %1 outside, in %2.</source>
        <translation>Die überstehenden Käfige haben außerhalb die Summe %1, in {dat:%2}.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>the %1 cage</source>
        <translation>der %1er-Käfig</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>A clue outside the grid, and its row or column.</extracomment>
        <translation>%1 von {dat:%2}</translation>
    </message>
    <message>
        <source>%1 has too many combinations to list.</source>
        <translation>%1 hat zu viele Kombinationen, um sie aufzulisten.</translation>
    </message>
    <message>
        <source>No combination is left for %1.</source>
        <translation>Für {akk:%1} bleibt keine Kombination.</translation>
    </message>
    <message>
        <source>%1 can be:</source>
        <translation>%1 erlaubt:</translation>
    </message>
</context>
<context>
    <name>TridagonWords</name>
    <message>
        <source>Look for the same three digits along slanting lines, in &lt;g&gt;%1&lt;/g&gt; and three more boxes.</source>
        <translation>Suche &lt;g&gt;{in:%1}&lt;/g&gt; und in drei weiteren Blöcken dieselben drei Ziffern auf schrägen Linien.</translation>
    </message>
    <message>
        <source>That &lt;r&gt;rules out %1&lt;/r&gt; there.</source>
        <translation>Das &lt;r&gt;schließt dort {die:%1} aus&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Every case fails, so %1 cannot fill all twelve cells. The only way out is that %2 is &lt;v&gt;%3&lt;/v&gt;.</source>
        <translation>Jeder Fall scheitert, also können %1 nicht alle zwölf Felder füllen. Der einzige Ausweg ist, dass in %2 &lt;v&gt;%3&lt;/v&gt; steht.</translation>
    </message>
    <message>
        <source>Every case fails, so %1 cannot fill all twelve cells. The only way out is &lt;v&gt;%2&lt;/v&gt; in at least one of these: %3.</source>
        <translation>Jeder Fall scheitert, also können %1 nicht alle zwölf Felder füllen. Der einzige Ausweg ist &lt;v&gt;%2&lt;/v&gt; in mindestens einem dieser Felder: %3.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;twelve cells&lt;/g&gt;, three in each of four boxes. They can only be %1, except that %3 could also be &lt;v&gt;%2&lt;/v&gt;.</source>
        <translation>Sieh dir &lt;g&gt;zwölf Felder&lt;/g&gt; an, je drei in vier Blöcken. Sie lassen nur %1 zu, einzig in %3 könnte auch &lt;v&gt;%2&lt;/v&gt; stehen.</translation>
    </message>
    <message>
        <source>Suppose that all twelve were %1. We will see that this cannot work.</source>
        <translation>Angenommen, in allen zwölf stünde %1. Wir werden sehen, dass das nicht aufgeht.</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <extracomment>Three letters in order.</extracomment>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>Each box would then have all three digits in its three cells. In %1 those are %2.</source>
        <translation>Jeder Block hätte dann alle drei Ziffern in seinen drei Feldern. {in:%1} sind das {feld:%2}.</translation>
    </message>
    <message>
        <source>Whatever the order, call their digits &lt;g&gt;X, Y and Z&lt;/g&gt;, from the top.</source>
        <translation>Nenne ihre Ziffern von oben nach unten &lt;g&gt;X, Y und Z&lt;/g&gt;, egal wie sie angeordnet sind.</translation>
    </message>
    <message>
        <source>In %1 the cells are %2. None can repeat the letter in its row.</source>
        <translation>{in:%1} sind es {feld:%2}. Keines darf den Buchstaben in seiner Zeile wiederholen.</translation>
    </message>
    <message>
        <source>In %1 the cells are %2. None can repeat the letter in its column.</source>
        <translation>{in:%1} sind es {feld:%2}. Keines darf den Buchstaben in seiner Spalte wiederholen.</translation>
    </message>
    <message>
        <source>The top one has two choices, and each settles the rest: &lt;b&gt;%1&lt;/b&gt; or &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Das oberste hat zwei Möglichkeiten, und jede legt den Rest fest: &lt;b&gt;%1&lt;/b&gt; oder &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>With two orders in each box, there are four cases.</source>
        <translation>Mit zwei Reihenfolgen je Block gibt es vier Fälle.</translation>
    </message>
    <message>
        <source>Case %1 of 4: %2 has &lt;b&gt;%3&lt;/b&gt;, and %4 has &lt;b&gt;%5&lt;/b&gt;.</source>
        <translation>Fall %1 von 4: %2 hat &lt;b&gt;%3&lt;/b&gt;, und %4 hat &lt;b&gt;%5&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Along rows and columns, that keeps %2 out of %1, so &lt;r&gt;both are %3&lt;/r&gt;. But one box cannot have two.</source>
        <translation>Über Zeilen und Spalten scheiden damit %2 in %1 aus, also &lt;r&gt;steht in beiden Feldern %3&lt;/r&gt;. Aber ein Block darf keine Ziffer zweimal enthalten.</translation>
    </message>
</context>
<context>
    <name>TwinWords</name>
    <message>
        <source>%1, two ways</source>
        <translation>%1, auf zwei Arten</translation>
    </message>
    <message>
        <source>The pattern also works a second way.</source>
        <translation>Das Muster wirkt noch auf eine zweite Art.</translation>
    </message>
</context>
<context>
    <name>TwoColourWords</name>
    <message>
        <source>&lt;g&gt;side A&lt;/g&gt;</source>
        <translation>&lt;g&gt;Seite A&lt;/g&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;side B&lt;/b&gt;</source>
        <translation>&lt;b&gt;Seite B&lt;/b&gt;</translation>
    </message>
    <message>
        <source>These %1 cells can each only be %2. Each must differ from the next, so the two digits take turns along the chain.</source>
        <translation>In jedem dieser %1 Felder kann nur %2 stehen. Jedes muss sich vom nächsten unterscheiden, also wechseln sich die beiden Ziffern entlang der Kette ab.</translation>
    </message>
    <message>
        <source>%1 is also %2. It shares %3 with %4, so it takes the other digit and goes on %5.</source>
        <translation>Auch {feld:%1} ist %2. Es liegt mit {dat:{feld:%4}} zusammen {in:%3}, bekommt also die andere Ziffer und gehört auf %5.</translation>
    </message>
    <message>
        <source>%1 has only two places for %2. One is %3, on %4. So the other, %5, goes on %6.</source>
        <translation>%1 hat nur zwei Plätze für %2. Der eine, %3, gehört zu %4. Also kommt der andere, %5, auf %6.</translation>
    </message>
    <message>
        <source>But %1 has two cells in %2: %3.</source>
        <translation>Aber %1 hat zwei Felder {in:%2}: %3.</translation>
    </message>
    <message>
        <source>They cannot both be %1, so %2 is the side without. There is &lt;r&gt;no %3&lt;/r&gt; at %4.</source>
        <translation>Sie können nicht beide %1 sein, also geht %2 leer aus. In %4 steht &lt;r&gt;{keine:%3}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 is also %2. Because of %3 it must differ from %4, so it takes the other digit and goes on %5.</source>
        <translation>Auch {feld:%1} ist %2. Bedingt durch {akk:%3} muss es sich von {dat:{feld:%4}} unterscheiden, bekommt also die andere Ziffer und gehört auf %5.</translation>
    </message>
    <message>
        <source>But %1 has two cells that must differ because of %2: %3.</source>
        <translation>Aber %1 hat zwei Felder, die sich unterscheiden müssen, bedingt durch {akk:%2}: %3.</translation>
    </message>
    <message>
        <source>Follow the cells that can only be %1, starting in &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Beginne &lt;g&gt;{in:%2}&lt;/g&gt; und folge den Feldern, die nur %1 zulassen.</translation>
    </message>
    <message>
        <source>Follow the %1 from &lt;g&gt;%2&lt;/g&gt;, through every row, column or box that has just two places for one.</source>
        <translation>Beginne &lt;g&gt;{in:%2}&lt;/g&gt; und folge {der:%1} durch alle Zeilen, Spalten und Blöcke, die nur zwei Plätze dafür haben.</translation>
    </message>
    <message>
        <source>Where a row, column or box has just two places left for %1, exactly one of them is right. Such pairs link %2 cells here.</source>
        <translation>Wo eine Zeile, eine Spalte oder ein Block nur noch zwei Plätze für %1 hat, stimmt genau einer davon. Solche Paare verbinden hier %2 Felder.</translation>
    </message>
    <message>
        <source>Put neighbours on opposite sides, starting with %1 on %2.</source>
        <translation>Verteile Nachbarn auf entgegengesetzte Seiten. Zuerst kommt {feld:%1} auf %2.</translation>
    </message>
    <message>
        <source>The digits take turns, so all the cells of one side are %1, and all those of the other are %2.</source>
        <translation>Die Ziffern wechseln sich ab, also steht in allen Feldern der einen Seite {die:%1} und in allen der anderen {die:%2}.</translation>
    </message>
    <message>
        <source>Each pair has one right and one wrong. So the %1 are either in all the cells of %2, or in all those of %3.</source>
        <translation>In jedem Paar ist ein Platz richtig und einer falsch. Also steht {die:%1} entweder in allen Feldern von %2 oder in allen von %3.</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%1&lt;/g&gt; and &lt;b&gt;%2&lt;/b&gt; hold %3, in some order.</source>
        <translation>Also stehen in &lt;g&gt;%1&lt;/g&gt; und in &lt;b&gt;%2&lt;/b&gt; {die:%3}, in irgendeiner Reihenfolge.</translation>
    </message>
    <message>
        <source>Either way, &lt;g&gt;%1&lt;/g&gt; or &lt;b&gt;%2&lt;/b&gt; is %3.</source>
        <translation>So oder so steht %3 in &lt;g&gt;%1&lt;/g&gt; oder in &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
</context>
<context>
    <name>TwoSumsWords</name>
    <message>
        <source>Two cages in &lt;g&gt;%1&lt;/g&gt; compete for the same digits. List the ways to make each.</source>
        <translation>Zwei Käfige &lt;g&gt;{in:%1}&lt;/g&gt; konkurrieren um dieselben Ziffern. Schreibe für jeden die Kombinationen auf.</translation>
    </message>
    <message>
        <source>The empty cells of both lie in &lt;a&gt;%1&lt;/a&gt;, so the two cannot use the same digit.</source>
        <translation>Die leeren Felder beider liegen &lt;a&gt;{in:%1}&lt;/a&gt;, also können die zwei nicht dieselbe Ziffer nutzen.</translation>
    </message>
    <message>
        <source>Those cells are part of %1, whose empty cells make %2 without a repeat. That leaves %3 for &lt;b&gt;%4&lt;/b&gt;.</source>
        <translation>Diese Felder liegen {in:%1}, dessen leere Felder ohne Wiederholung %2 ergeben. Damit bleibt die Summe %3 für &lt;b&gt;{feld:%4}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Take &lt;g&gt;the first part&lt;/g&gt;, which makes %1.</source>
        <translation>Nimm &lt;g&gt;den ersten Teil&lt;/g&gt;, der %1 ergibt.</translation>
    </message>
    <message>
        <source>Take &lt;b&gt;the second part&lt;/b&gt;, which makes %1.</source>
        <translation>Nimm &lt;b&gt;den zweiten Teil&lt;/b&gt;, der %1 ergibt.</translation>
    </message>
    <message>
        <source>The two parts are in one cage, so they cannot use the same digit.</source>
        <translation>Die beiden Teile liegen in einem Käfig, also können sie nicht dieselbe Ziffer nutzen.</translation>
    </message>
    <message>
        <source>The sum can only be %1.</source>
        <translation>Die Summe lässt sich nur als %1 bilden.</translation>
    </message>
    <message>
        <source>If the first is &lt;g&gt;%1&lt;/g&gt;, the second is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Ist der erste &lt;g&gt;%1&lt;/g&gt;, so ist der zweite &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The %1 cage crosses the edge of &lt;g&gt;%2&lt;/g&gt;. Work out the sum of its part on each side.</source>
        <translation>Der %1er-Käfig liegt nur zum Teil &lt;g&gt;{in:%2}&lt;/g&gt;. Rechne die Summen seines inneren und seines äußeren Teils aus.</translation>
    </message>
    <message>
        <source>&lt;g&gt;The first&lt;/g&gt; cannot be %1: the second needs %2, and would have no way left.</source>
        <translation>&lt;g&gt;Der erste&lt;/g&gt; kann nicht %1 sein: Der zweite braucht %2, und ihm bliebe keine Kombination.</translation>
    </message>
    <message>
        <source>&lt;b&gt;The second&lt;/b&gt; cannot be %1: the first needs %2, and would have no way left.</source>
        <translation>&lt;b&gt;Der zweite&lt;/b&gt; kann nicht %1 sein: Der erste braucht %2, und ihm bliebe keine Kombination.</translation>
    </message>
    <message>
        <source>That leaves %1.</source>
        <translation>Übrig bleibt %1.</translation>
    </message>
    <message>
        <source>In every case, one of the two has &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>In jedem Fall enthält einer der beiden &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>In every case, the two have &lt;g&gt;%1&lt;/g&gt; between them.</source>
        <translation>In jedem Fall enthalten die beiden zusammen &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>UniquenessWords</name>
    <message>
        <source>Count the digits that each empty cell can still be: one cell is unlike the rest.</source>
        <translation>Zähle, wie viele Ziffern jedes leere Feld noch zulässt: Ein Feld fällt aus der Reihe.</translation>
    </message>
    <message>
        <source>Every empty cell has just two digits left, except &lt;v&gt;%1&lt;/v&gt;, which can be %2.</source>
        <translation>Jedes leere Feld lässt nur noch zwei Ziffern zu, bis auf &lt;v&gt;{feld:%1}&lt;/v&gt;: Dort kann %2 stehen.</translation>
    </message>
    <message>
        <source>Apart from &lt;g&gt;that cell’s %1&lt;/g&gt;, every digit has just two places in each row, column and box that needs it.</source>
        <translation>Abgesehen von &lt;g&gt;{der:%1} in diesem Feld&lt;/g&gt; hat jede Ziffer genau zwei Plätze in jeder Zeile, jeder Spalte und jedem Block, wo sie noch fehlt.</translation>
    </message>
    <message>
        <source>Apart from &lt;g&gt;that cell’s %1&lt;/g&gt;, every digit has just two places in each row, column and region that needs it.</source>
        <translation>Abgesehen von &lt;g&gt;{der:%1} in diesem Feld&lt;/g&gt; hat jede Ziffer genau zwei Plätze in jeder Zeile, Spalte und Region, in der sie noch fehlt.</translation>
    </message>
    <message>
        <source>Follow two digits that keep turning up together, from &lt;g&gt;%1&lt;/g&gt; on.</source>
        <translation>Beginne &lt;g&gt;{in:%1}&lt;/g&gt; und folge zwei Ziffern, die immer wieder gemeinsam auftauchen.</translation>
    </message>
    <message>
        <source>These cells form &lt;b&gt;a loop&lt;/b&gt;: %1.</source>
        <translation>Diese Felder bilden &lt;b&gt;eine Schleife&lt;/b&gt;: %1.</translation>
    </message>
    <message>
        <source>Four cells form &lt;b&gt;a rectangle&lt;/b&gt;, where %1 cross %2.</source>
        <translation>Wo %1 {akk:%2} kreuzen, bilden vier Felder &lt;b&gt;ein Rechteck&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>None of them is a given.</source>
        <translation>Keines davon ist vorgegeben.</translation>
    </message>
    <message>
        <source>If they all ended up as %1, you could swap those digits: each of their rows, columns and boxes would still have both.</source>
        <translation>Stünde am Ende in jedem dieser Felder %1, könntest du die beiden Ziffern vertauschen: Jede beteiligte Zeile und Spalte und jeder Block hätte weiterhin beide.</translation>
    </message>
    <message>
        <source>If they all ended up as %1, you could swap those digits: each of their rows, columns and regions would still have both.</source>
        <translation>Stünde am Ende in jedem dieser Felder %1, könntest du die beiden Ziffern vertauschen: Jede beteiligte Zeile, Spalte und Region hätte weiterhin beide.</translation>
    </message>
    <message>
        <source>That would be a second solution, and this puzzle has only one.</source>
        <translation>Das wäre eine zweite Lösung, aber dieses Rätsel hat nur eine.</translation>
    </message>
    <message>
        <source>%1 are already filled with %2.</source>
        <translation>{feld:%1} sind schon mit %2 gefüllt.</translation>
    </message>
    <message>
        <source>Apart from %1, the cells of the loop can only be %2.</source>
        <translation>Bis auf {feld:%1} lassen die Felder der Schleife nur %2 zu.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>In %1 kann nur %2 stehen.</numerusform>
            <numerusform>In %1 kann nur %2 stehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 can prevent the swap, by being something else. So it &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Nur {feld:%1} kann den Tausch verhindern, indem es eine andere Ziffer bekommt. Dort kann also &lt;r&gt;{keine:%2} stehen&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The only other digit open to %1 is the %2, so to prevent the swap &lt;g&gt;one of them must be %3&lt;/g&gt;.</source>
        <translation>{feld:%1} lassen sonst nur noch {die:%2} zu. Um den Tausch zu verhindern, &lt;g&gt;muss eines von ihnen %3 sein&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>To prevent the swap, one of %1 must take another of its digits: &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{feld:%1} müssen den Tausch verhindern. Eines von ihnen bekommt also eine andere seiner Ziffern: &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>&lt;v&gt;%1&lt;/v&gt; can only be %2.</source>
        <translation>
            <numerusform>In &lt;v&gt;%1&lt;/v&gt; kann nur %2 stehen.</numerusform>
            <numerusform>In &lt;v&gt;%1&lt;/v&gt; kann nur %2 stehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes two cells for the two digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Mit dem Feld, das den Tausch verhindert, sind das zwei Felder für die zwei Ziffern %1. Diese sind damit &lt;a&gt;{in:%2}&lt;/a&gt; aufgebraucht.</translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes three cells for the three digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Mit dem Feld, das den Tausch verhindert, sind das drei Felder für die drei Ziffern %1. Diese sind damit &lt;a&gt;{in:%2}&lt;/a&gt; aufgebraucht.</translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes four cells for the four digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Mit dem Feld, das den Tausch verhindert, sind das vier Felder für die vier Ziffern %1. Diese sind damit &lt;a&gt;{in:%2}&lt;/a&gt; aufgebraucht.</translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes five cells for the five digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Mit dem Feld, das den Tausch verhindert, sind das fünf Felder für die fünf Ziffern %1. Diese sind damit &lt;a&gt;{in:%2}&lt;/a&gt; aufgebraucht.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has only &lt;g&gt;two places for %2&lt;/g&gt;: %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; hat nur &lt;g&gt;zwei Plätze für %2&lt;/g&gt;: in {dat:%3}.</translation>
    </message>
    <message>
        <source>One of those is the %1. If the other were %2, nothing would prevent the swap.</source>
        <translation>Auf einem davon steht {die:%1}. Stünde auf dem anderen %2, würde nichts den Tausch verhindern.</translation>
    </message>
    <message>
        <source>Suppose that cell is not %1. Every empty cell then has two digits left, and every missing digit has two places wherever it is missing.</source>
        <translation>Angenommen, in diesem Feld steht {keine:%1}. Dann bleiben jedem leeren Feld zwei Ziffern, und jede fehlende Ziffer hat überall, wo sie fehlt, zwei Plätze.</translation>
    </message>
    <message>
        <source>Take the solution, and switch each of those cells to its other digit.</source>
        <translation>Nimm die Lösung und setze in jedes dieser Felder seine andere Ziffer.</translation>
    </message>
    <message>
        <source>Each digit leaves the place that it had, and appears in its other place, so no digit is missing or repeated anywhere.</source>
        <translation>Jede Ziffer verlässt ihren bisherigen Platz und erscheint auf ihrem anderen, also fehlt nirgends eine, und keine wiederholt sich.</translation>
    </message>
    <message>
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;, and is %3.</source>
        <translation>Also kann in %1 &lt;r&gt;{keine:%2} stehen&lt;/r&gt;, und dort steht %3.</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;v&gt;is %2&lt;/v&gt;.</source>
        <translation>Angenommen, in %1 &lt;v&gt;steht %2&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>Its row and its column each have just one other place for %1. So %2 &lt;g&gt;are both %3&lt;/g&gt;.</source>
        <translation>Seine Zeile und seine Spalte haben je nur einen weiteren Platz für %1. Also steht in %2 &lt;g&gt;jeweils {eine:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Those %1 block %2, which must then be %3.</source>
        <translation>Von beiden aus sperrt {die:%1} {feld:%2}, wo dann %3 stehen muss.</translation>
    </message>
    <message>
        <source>All four corners would now be %1, and could be swapped for a second solution.</source>
        <translation>In allen vier Ecken stünde nun %1, und vertauscht ergäben sie eine zweite Lösung.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; have room for &lt;g&gt;their %2&lt;/g&gt; only in the corners of the rectangle.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; haben für &lt;g&gt;{die:%2}&lt;/g&gt; nur in den Ecken des Rechtecks Platz.</translation>
    </message>
    <message>
        <source>Look for four cells that form a rectangle, and are in danger of ending up with only two different digits. One is in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Suche vier Felder, die ein Rechteck bilden und in denen am Ende nur zwei verschiedene Ziffern zu stehen drohen. Eines liegt &lt;g&gt;{in:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That blocks %1, which must then &lt;g&gt;both be %2&lt;/g&gt;.</source>
        <translation>Das sperrt {feld:%1}, also &lt;g&gt;muss in beiden {die:%2} stehen&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That leaves %1 only one place for %2, so &lt;g&gt;%3 is %2&lt;/g&gt;.</source>
        <translation>Damit bleibt {in:%1} nur ein Platz für %2, also &lt;g&gt;steht {sie:%2} in %3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The same happens if you start from the opposite corner.</source>
        <translation>Dasselbe geschieht, wenn du in der gegenüberliegenden Ecke beginnst.</translation>
    </message>
</context>
<context>
    <name>Voices</name>
    <message>
        <source>a low digit (%1)</source>
        <translation>%1 (niedrige Ziffern)</translation>
    </message>
    <message>
        <source>a high digit (%1)</source>
        <translation>%1 (hohe Ziffern)</translation>
    </message>
    <message>
        <source>a middle digit (%1)</source>
        <translation>%1 (mittlere Ziffern)</translation>
    </message>
    <message>
        <source>an odd digit</source>
        <translation>eine ungerade Ziffer</translation>
    </message>
    <message>
        <source>an even digit</source>
        <translation>eine gerade Ziffer</translation>
    </message>
    <message>
        <source>the cage</source>
        <translation>der Käfig</translation>
    </message>
    <message>
        <source>Each step towards the tip adds at least 1.</source>
        <translation>Mit jedem Schritt zur Spitze kommt mindestens 1 hinzu.</translation>
    </message>
    <message>
        <source>Each step back towards the bulb takes off at least 1.</source>
        <translation>Mit jedem Schritt zurück zur Kugel geht mindestens 1 ab.</translation>
    </message>
    <message>
        <source>%1 is cell %2 of the %3 on this thermometer, and must leave room for the others.</source>
        <translation>{feld:%1} ist Nummer %2 von %3 auf diesem Thermometer und muss den anderen Raum lassen.</translation>
    </message>
    <message>
        <source>Each cell must leave a lower digit for every cell before it, and a higher one for every cell after it.</source>
        <translation>Jedes Feld muss für jedes Feld davor eine kleinere Ziffer übrig lassen und für jedes danach eine größere.</translation>
    </message>
    <message>
        <source>the shaft</source>
        <translation>der Schaft</translation>
    </message>
    <message>
        <source>the circle at %1</source>
        <translation>der Kreis in %1</translation>
    </message>
    <message>
        <source>the pill</source>
        <translation>das Oval</translation>
    </message>
    <message>
        <source>the pair of circles</source>
        <translation>das Kreispaar</translation>
    </message>
    <message>
        <source>the line between the circles</source>
        <translation>die Linie zwischen den Kreisen</translation>
    </message>
    <message>
        <source>Its neighbours on the line must be at least %1 away from that.</source>
        <translation>Seine Nachbarn auf der Linie müssen sich davon um mindestens %1 unterscheiden.</translation>
    </message>
    <message>
        <source>A whisper can never hold %1: no digit is %2 away from that.</source>
        <translation>Auf einer Flüsterlinie kann nie %1 stehen: Keine Ziffer ist um %2 davon entfernt.</translation>
    </message>
    <message>
        <source>Only a low digit and a high one are that far apart, so low and high take turns along the line.</source>
        <translation>Nur eine niedrige und eine hohe Ziffer liegen so weit auseinander, also wechseln sich niedrig und hoch auf der Linie ab.</translation>
    </message>
    <message>
        <source>%1 mirror each other on the line.</source>
        <translation>{feld:%1} liegen auf der Linie spiegelbildlich zueinander.</translation>
    </message>
    <message>
        <source>The other diamond must be at least %1 away from that.</source>
        <translation>Die andere Raute muss sich davon um mindestens %1 unterscheiden.</translation>
    </message>
    <message>
        <source>A diamond can never hold %1: no digit is %2 away from that.</source>
        <translation>In einer Raute kann nie %1 stehen: Keine Ziffer ist um %2 davon entfernt.</translation>
    </message>
    <message>
        <source>the one-cell piece at %1</source>
        <translation>das Ein-Feld-Stück in %1</translation>
    </message>
    <message>
        <source>the piece in %1</source>
        <translation>das Stück {in:%1}</translation>
    </message>
    <message>
        <source>the piece at %1</source>
        <translation>das Stück in %1</translation>
    </message>
    <message>
        <source>the middle cell at %1</source>
        <translation>das Mittelfeld in %1</translation>
    </message>
    <message>
        <source>the pair at %1</source>
        <translation>das Paar in %1</translation>
    </message>
    <message>
        <source>a digit with remainder %1 (%2)</source>
        <translation>%2 (Ziffern mit Rest %1)</translation>
    </message>
    <message>
        <source>Each remainder comes round at every third cell, and nowhere between.</source>
        <translation>Jeder Rest kehrt in jedem dritten Feld wieder und nirgends dazwischen.</translation>
    </message>
    <message>
        <source>That is odd, which makes its neighbours on the line even.</source>
        <translation>Das ist ungerade, also sind seine Nachbarn auf der Linie gerade.</translation>
    </message>
    <message>
        <source>That is even, which makes its neighbours on the line odd.</source>
        <translation>Das ist gerade, also sind seine Nachbarn auf der Linie ungerade.</translation>
    </message>
    <message>
        <source>This dot can never touch %1: no digit is %2 away from that.</source>
        <translation>An diesem Punkt kann nie %1 stehen: Keine Ziffer ist um %2 davon entfernt.</translation>
    </message>
    <message>
        <source>This dot can never touch %1: multiplying or dividing that by %2 gives no digit.</source>
        <translation>An diesem Punkt kann nie %1 stehen: Mit %2 multipliziert oder dadurch geteilt ergibt das keine Ziffer.</translation>
    </message>
    <message>
        <source>With %1 beside it, there would have to be a black dot.</source>
        <translation>Mit {einer:%1} daneben müsste dort ein schwarzer Punkt sein.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or need a black dot.</source>
        <translation>Welche Ziffer es auch ist, %1 daneben würde sie wiederholen oder bräuchte einen schwarzen Punkt.</translation>
    </message>
    <message>
        <source>No pair of different digits makes %2 with %1.</source>
        <translation>Kein Paar verschiedener Ziffern ergibt mit {einer:%1} die Summe %2.</translation>
    </message>
    <message>
        <source>With %1 beside it, there would have to be an X or a V.</source>
        <translation>Mit {einer:%1} daneben müsste dort ein X oder ein V sein.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or need an X or a V.</source>
        <translation>Welche Ziffer es auch ist, %1 daneben würde sie wiederholen oder bräuchte ein X oder ein V.</translation>
    </message>
    <message>
        <source>The cell at the open side of the sign is higher than that.</source>
        <translation>Das Feld an der offenen Seite des Zeichens ist größer.</translation>
    </message>
    <message>
        <source>The cell at the point of the sign is lower than that.</source>
        <translation>Das Feld an der Spitze des Zeichens ist kleiner.</translation>
    </message>
    <message>
        <source>The maximum cell beside it is higher than that.</source>
        <translation>Das Maximumfeld daneben ist größer.</translation>
    </message>
    <message>
        <source>The cells that its arrows point at are lower than that.</source>
        <translation>Die Felder, auf die seine Pfeile zeigen, sind kleiner.</translation>
    </message>
    <message>
        <source>The cells that its arrows come from are higher than that.</source>
        <translation>Die Felder, von denen seine Pfeile kommen, sind größer.</translation>
    </message>
    <message>
        <source>The minimum cell beside it is lower than that.</source>
        <translation>Das Minimumfeld daneben ist kleiner.</translation>
    </message>
    <message>
        <source>%1 are copies of each other.</source>
        <translation>{feld:%1} sind Kopien voneinander.</translation>
    </message>
    <message>
        <source>the diagonal</source>
        <translation>die Diagonale</translation>
    </message>
    <message>
        <source>Low, middle and high each come round at every third cell, and nowhere between.</source>
        <translation>Niedrig, mittel und hoch kehren jeweils in jedem dritten Feld wieder und nirgends dazwischen.</translation>
    </message>
    <message>
        <source>This circle lists %1.</source>
        <extracomment>%1 is a digit, such as &quot;a 4&quot;.</extracomment>
        <translation>In diesem Kreis steht %1.</translation>
    </message>
    <message>
        <source>%1 is its copy in the other clone.</source>
        <translation>{feld:%1} ist seine Kopie im anderen Klon.</translation>
    </message>
    <message>
        <source>Each box has one cell at this place, so between them they hold every digit, and one of them is %1.</source>
        <translation>Jeder Block hat ein Feld an dieser Stelle. Zusammen enthalten sie also jede Ziffer, und in einem davon steht %1.</translation>
    </message>
    <message>
        <source>This region has a cell for every digit, so one of them holds %1.</source>
        <translation>Diese Region hat für jede Ziffer ein Feld, also steht in einem davon %1.</translation>
    </message>
    <message>
        <source>It has a cell for every digit, so one of them holds %1.</source>
        <translation>Dort gibt es für jede Ziffer ein Feld, also steht in einem davon %1.</translation>
    </message>
    <message>
        <source>The digit across the dot is %1 higher or %1 lower.</source>
        <translation>Die Ziffer jenseits des Punkts ist um %1 größer oder um %1 kleiner.</translation>
    </message>
    <message>
        <source>The digit across the dot is double that, or half of it.</source>
        <translation>Die Ziffer jenseits des Punkts ist das Doppelte oder die Hälfte davon.</translation>
    </message>
    <message>
        <source>The digit across the dot is that one multiplied or divided by %1.</source>
        <translation>Die Ziffer jenseits des Punkts ist diese Ziffer mal %1 oder geteilt durch %1.</translation>
    </message>
    <message>
        <source>No other cell of the line can be one higher or one lower.</source>
        <translation>Kein anderes Feld der Linie darf um eins größer oder kleiner sein.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 on the same line would repeat it or be consecutive with it.</source>
        <translation>Welche Ziffer es auch ist, %1 auf derselben Linie würde sie wiederholen oder direkt an sie anschließen.</translation>
    </message>
    <message>
        <source>Digits that share a side are never consecutive.</source>
        <translation>Ziffern, die aneinandergrenzen, folgen nie aufeinander.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or need a dot.</source>
        <translation>Welche Ziffer es auch ist, %1 daneben würde sie wiederholen oder bräuchte einen Punkt.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or be consecutive with it.</source>
        <translation>Welche Ziffer es auch ist, %1 daneben würde sie wiederholen oder direkt an sie anschließen.</translation>
    </message>
    <message>
        <source>Where no dot joins them, a cell beside it can be neither one higher nor one lower.</source>
        <translation>Ohne Punkt dazwischen darf ein Feld daneben weder um eins größer noch um eins kleiner sein.</translation>
    </message>
    <message>
        <source>A cell beside it can be neither one higher nor one lower.</source>
        <translation>Ein Feld daneben darf weder um eins größer noch um eins kleiner sein.</translation>
    </message>
    <message>
        <source>There is such a disc at %1.</source>
        <translation>Eine solche Scheibe liegt in %1.</translation>
    </message>
    <message>
        <source>There is such a square at %1.</source>
        <translation>Ein solches Quadrat liegt in %1.</translation>
    </message>
    <message>
        <source>%1 is its mirror image, just as far from the other end.</source>
        <translation>{feld:%1} ist sein Spiegelbild, genauso weit vom anderen Ende entfernt.</translation>
    </message>
    <message>
        <source>That is %1, and its kind comes round again at every third cell.</source>
        <translation>Das ist %1, und diese Art kehrt in jedem dritten Feld wieder.</translation>
    </message>
    <message>
        <source>That is %1, and any three successive cells have only one of that kind.</source>
        <translation>Das ist %1, und je drei aufeinanderfolgende Felder enthalten nur eine Ziffer dieser Art.</translation>
    </message>
    <message>
        <source>Whichever run it is, one of the line’s cells holds %1.</source>
        <translation>Welche Folge es auch ist, in einem Feld der Linie steht %1.</translation>
    </message>
    <message>
        <source>Towards the tip the digits never fall.</source>
        <translation>Zur Spitze hin fallen die Ziffern nie.</translation>
    </message>
    <message>
        <source>Back towards the bulb the digits never rise.</source>
        <translation>Zurück zur Kugel steigen die Ziffern nie.</translation>
    </message>
    <message>
        <source>Nor can they stay the same between cells that share a row, column or box.</source>
        <translation>Zwischen Feldern, die Zeile, Spalte oder Block teilen, können sie auch nicht gleich bleiben.</translation>
    </message>
    <message>
        <source>Between cells that share a row, column or box the digit cannot stay the same, so it rises. Each cell must leave room for such rises before and after it.</source>
        <translation>Zwischen Feldern, die Zeile, Spalte oder Block teilen, kann die Ziffer nicht gleich bleiben, also steigt sie. Jedes Feld muss Raum für solche Anstiege davor und danach lassen.</translation>
    </message>
    <message>
        <source>The digit on the other side makes up the rest of the %1.</source>
        <translation>Die Ziffer auf der anderen Seite liefert den Rest bis %1.</translation>
    </message>
    <message>
        <source>the X</source>
        <translation>das X-Zeichen</translation>
    </message>
    <message>
        <source>the V</source>
        <translation>das V-Zeichen</translation>
    </message>
    <message>
        <source>its partner at %1</source>
        <translation>das Partnerfeld in %1</translation>
    </message>
    <message>
        <source>Every other pair must make the same total.</source>
        <translation>Jedes andere Paar muss dieselbe Summe ergeben.</translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Show how</source>
        <translation>Zeig mir, wie</translation>
    </message>
    <message>
        <source>Skip this part</source>
        <translation>Diesen Teil überspringen</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Zum Ergebnis springen</translation>
    </message>
</context>
<context>
    <name>WebText</name>
    <message>
        <source>All puzzles</source>
        <translation>Alle Rätsel</translation>
    </message>
    <message>
        <source>Sudoku board</source>
        <translation>Sudoku-Spielfeld</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Reveal cell</source>
        <translation>Feld aufdecken</translation>
    </message>
    <message>
        <source>Reveal all</source>
        <translation>Alles aufdecken</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Arrow keys move. Hold Shift for a note, or press Space to switch mode.</source>
        <translation>Die Pfeiltasten bewegen die Auswahl. Halte Umschalt für eine Notiz oder wechsle den Modus mit der Leertaste.</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1 von %2 gelöst</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Gelöst in %1</translation>
    </message>
    <message>
        <source>In progress, %1</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Begonnen, %1</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Gelöst in %1.</translation>
    </message>
    <message>
        <source>Wrong entries, struck through: %1</source>
        <translation>Falsche Einträge, durchgestrichen: %1</translation>
    </message>
    <message>
        <source>Everything is right so far.</source>
        <translation>Bisher stimmt alles.</translation>
    </message>
    <message>
        <source>No rule is broken so far. This puzzle has several solutions.</source>
        <translation>Bisher ist keine Regel verletzt. Dieses Rätsel hat mehrere Lösungen.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Dieses Rätsel hat keine Lösung.</translation>
    </message>
    <message>
        <source>This browser will not keep your progress once you leave the puzzle.</source>
        <translation>Dieser Browser behält deinen Fortschritt nicht, wenn du das Rätsel verlässt.</translation>
    </message>
    <message>
        <source>%1 is already in this box.</source>
        <translation>%1 steht schon in diesem Block.</translation>
    </message>
    <message>
        <source>%1 is already in this region.</source>
        <translation>%1 steht schon in dieser Region.</translation>
    </message>
    <message>
        <source>%1 is already in this row.</source>
        <translation>%1 steht schon in dieser Zeile.</translation>
    </message>
    <message>
        <source>%1 is already in this column.</source>
        <translation>%1 steht schon in dieser Spalte.</translation>
    </message>
    <message>
        <source>%1 is already on this diagonal.</source>
        <translation>%1 steht schon auf dieser Diagonale.</translation>
    </message>
    <message>
        <source>%1 is already in this shaded area.</source>
        <translation>%1 steht schon in diesem getönten Bereich.</translation>
    </message>
    <message>
        <source>The puzzle does not allow %1 in this cell.</source>
        <translation>Das Rätsel lässt %1 in diesem Feld nicht zu.</translation>
    </message>
    <message>
        <source>Row %1, column %2: empty</source>
        <translation>Zeile %1, Spalte %2: leer</translation>
    </message>
    <message>
        <source>Row %1, column %2: empty, notes %3</source>
        <translation>Zeile %1, Spalte %2: leer, Notizen %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3, given</source>
        <translation>Zeile %1, Spalte %2: %3, Vorgabe</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3, conflict</source>
        <translation>Zeile %1, Spalte %2: %3, Konflikt</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3, wrong</source>
        <translation>Zeile %1, Spalte %2: %3, falsch</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that you are translating into, for HTML&apos;s lang attribute.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>These puzzles need JavaScript to be played.</source>
        <translation>Zum Spielen dieser Rätsel ist JavaScript nötig.</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Ziffer</translation>
    </message>
    <message>
        <source>Go to the progress that came with this page</source>
        <translation>Zum Spielstand dieser Seite wechseln</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Find by number, title or level</source>
        <translation>Nach Nummer, Titel oder Stufe suchen</translation>
    </message>
    <message>
        <source>No puzzle matches.</source>
        <translation>Kein Rätsel passt.</translation>
    </message>
    <message>
        <source>Solved with help in %1</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Mit Hilfe gelöst in %1</translation>
    </message>
    <message>
        <source>Solution revealed</source>
        <translation>Lösung aufgedeckt</translation>
    </message>
    <message>
        <source>Solved in %1, with help.</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Gelöst in %1, mit Hilfe.</translation>
    </message>
    <message>
        <source>The solution was revealed. Start again to solve it yourself.</source>
        <translation>Die Lösung wurde aufgedeckt. Beginne von vorn, um das Rätsel selbst zu lösen.</translation>
    </message>
    <message>
        <source>This is the progress that came with the page. Undo brings back what this browser had.</source>
        <translation>Dies ist der Spielstand, der mit der Seite kam. „Rückgängig“ holt den dieses Browsers zurück.</translation>
    </message>
    <message>
        <source>This is the progress that this browser kept, not the one that came with the page.</source>
        <translation>Dies ist der Spielstand dieses Browsers, nicht der, der mit der Seite kam.</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>%1 describes a cell to a screen reader, and %2 lists the clues on it.</extracomment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>This breaks a rule. %1</source>
        <extracomment>%1 states the rule, in whole sentences.</extracomment>
        <translation>Das verstößt gegen eine Regel. %1</translation>
    </message>
    <message>
        <source>%1 is already in %2.</source>
        <extracomment>%1 is a digit, and %2 a clue such as &quot;the cage&quot;.</extracomment>
        <translation>Die %1 ist schon vergeben, und %2 erlaubt keine Wiederholung.</translation>
    </message>
    <message>
        <source>%2 must add up to %1.</source>
        <extracomment>%1 is a number, and %2 a clue such as &quot;the cage&quot;.</extracomment>
        <translation>%2 muss zusammen %1 ergeben.</translation>
    </message>
    <message>
        <source>%1 may not repeat here. %2</source>
        <extracomment>%1 is a digit, and %2 states the rule, in whole sentences.</extracomment>
        <translation>Die %1 darf sich hier nicht wiederholen. %2</translation>
    </message>
    <message>
        <source>The sum here must be %1. %2</source>
        <extracomment>%2 states the rule, in whole sentences.</extracomment>
        <translation>Die Summe muss hier %1 sein. %2</translation>
    </message>
    <message>
        <source>Filled in %1, not confirmed</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Ausgefüllt in %1, nicht bestätigt</translation>
    </message>
    <message>
        <source>The board is full after %1. No solution came with this puzzle, so this page cannot confirm your answer.</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Das Spielfeld ist nach %1 voll. Diesem Rätsel lag keine Lösung bei, daher kann diese Seite deine nicht bestätigen.</translation>
    </message>
    <message>
        <source>The board is full, but something is wrong. Check can show you where.</source>
        <translation>Das Spielfeld ist voll, aber etwas stimmt nicht. „Prüfen“ kann dir zeigen, wo.</translation>
    </message>
    <message>
        <source>No rule that this page checks is broken so far. No solution came with this puzzle, so the page cannot confirm your entries.</source>
        <translation>Bisher ist keine Regel verletzt, die diese Seite prüft. Diesem Rätsel lag keine Lösung bei, daher kann die Seite deine Einträge nicht bestätigen.</translation>
    </message>
</context>
<context>
    <name>WingWords</name>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; can only be %2.</source>
        <translation>In &lt;v&gt;%1&lt;/v&gt; kann nur %2 stehen.</translation>
    </message>
    <message>
        <source>Otherwise &lt;v&gt;%1&lt;/v&gt; is %2 itself. So &lt;g&gt;one of these three cells is %2&lt;/g&gt;.</source>
        <translation>Sonst steht in &lt;v&gt;%1&lt;/v&gt; selbst %2. Also &lt;g&gt;ist eines dieser drei Felder %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; can each only be %2.</source>
        <translation>In &lt;b&gt;%1&lt;/b&gt; kann jeweils nur %2 stehen.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has only &lt;v&gt;two places for %2&lt;/v&gt;: %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; hat nur &lt;v&gt;zwei Plätze für %2&lt;/v&gt;: in {dat:%3}.</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%1&lt;/g&gt; or &lt;g&gt;%2&lt;/g&gt; must be %3.</source>
        <translation>Also muss in &lt;g&gt;%1&lt;/g&gt; oder in &lt;g&gt;%2&lt;/g&gt; %3 stehen.</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%1&lt;/g&gt; can only be %2. Try each, and watch the cells with two digits left in its row, column and box.</source>
        <translation>Ein Feld &lt;g&gt;{in:%1}&lt;/g&gt; lässt nur %2 zu. Probiere jede dieser Ziffern und achte in seiner Zeile, seiner Spalte und seinem Block auf die Felder mit nur zwei Ziffern.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;%1&lt;/v&gt; is %2, that %3 blocks &lt;b&gt;%4&lt;/b&gt; through %5.</source>
        <translation>Steht %2 in &lt;v&gt;%1&lt;/v&gt;, sperrt {die:%3} &lt;b&gt;{feld:%4}&lt;/b&gt; über {akk:%5}.</translation>
    </message>
    <message>
        <source>That cell can only be %1, so it must then be %2.</source>
        <translation>Dieses Feld lässt nur %1 zu, also muss dort dann %2 stehen.</translation>
    </message>
    <message>
        <source>Find two cells that can only be %2, and see what they would do to &lt;g&gt;%1&lt;/g&gt; if they were the same digit.</source>
        <translation>Finde zwei Felder, die nur %2 zulassen, und sieh nach, was &lt;g&gt;{in:%1}&lt;/g&gt; geschähe, wenn in beiden dieselbe Ziffer stünde.</translation>
    </message>
    <message>
        <source>If &lt;b&gt;the first two cells&lt;/b&gt; were both %1, they would block both places, through %2 and %3.</source>
        <translation>Stünde in &lt;b&gt;den ersten beiden Feldern&lt;/b&gt; je {eine:%1}, würden sie beide Plätze sperren, über {akk:%2} und über {akk:%3}.</translation>
    </message>
    <message>
        <source>But %1 needs its %2, so they cannot both be %3.</source>
        <translation>Aber %1 braucht {die:%2}, also können nicht beide Felder {eine:%3} sein.</translation>
    </message>
</context>
<context>
    <name>WxyzWords</name>
    <message>
        <source>Find four cells with only four digits between them: one in &lt;g&gt;%1&lt;/g&gt;, and three more in its row, column or box.</source>
        <translation>Suche vier Felder, die zusammen nur vier Ziffern zulassen: eines &lt;g&gt;{in:%1}&lt;/g&gt; und drei weitere in seiner Zeile, seiner Spalte oder seinem Block.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;four cells&lt;/g&gt;: %1. Between them they can only be %2.</source>
        <translation>Sieh dir &lt;g&gt;vier Felder&lt;/g&gt; an: %1. Zusammen lassen sie nur %2 zu.</translation>
    </message>
    <message>
        <source>So %1 fill at most three of the four cells. That leaves at least one for &lt;g&gt;%2&lt;/g&gt;, which fits only at %3.</source>
        <translation>Also füllen %1 höchstens drei der vier Felder. Mindestens eines bleibt für &lt;g&gt;%2&lt;/g&gt;, wofür nur in %3 Platz ist.</translation>
    </message>
    <message>
        <source>Those that can be &lt;b&gt;%1&lt;/b&gt; all lie in %2, so at most one of them is.</source>
        <translation>Alle, die &lt;b&gt;%1&lt;/b&gt; zulassen, liegen {in:%2}, also steht die Ziffer in höchstens einem davon.</translation>
    </message>
    <message>
        <source>Only one of them can be &lt;b&gt;%1&lt;/b&gt;: %2.</source>
        <translation>Nur eines davon lässt &lt;b&gt;%1&lt;/b&gt; zu: %2.</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>The file was left as it is, because some of it could not be read.</source>
        <translation>Die Datei blieb unverändert, weil sich ein Teil davon nicht lesen ließ.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>--json prints text formats only, and cannot be used with --output.</source>
        <translation>--json gibt nur Textformate aus und lässt sich nicht mit --output verwenden.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>There is no such file, and this is not a puzzle or a link.</source>
        <translation>Eine solche Datei gibt es nicht, und es ist auch kein Rätsel und kein Link.</translation>
    </message>
</context>
<context>
    <name>nonet::Appraiser</name>
    <message>
        <source>About this puzzle</source>
        <translation>Über dieses Rätsel</translation>
    </message>
    <message>
        <source>Find the typo</source>
        <translation>Tippfehler finden</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>Zeig mir, wo</translation>
    </message>
    <message>
        <source>Working through the puzzle.</source>
        <translation>Das Rätsel wird durchgearbeitet.</translation>
    </message>
</context>
<context>
    <name>nonet::Archivist</name>
    <message>
        <source>Backup of Nonet games</source>
        <translation>Sicherungskopie von Nonet-Spielen</translation>
    </message>
    <message>
        <source>Restore Games</source>
        <translation>Spiele wiederherstellen</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sicherungskopie wird angelegt…</translation>
    </message>
    <message>
        <source>Not backed up</source>
        <translation>Keine Sicherungskopie angelegt</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Sicherungskopie angelegt</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln game(s).</source>
        <translation>
            <numerusform>%1 enthält %Ln Spiel.</numerusform>
            <numerusform>%1 enthält %Ln Spiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wiederherstellung läuft…</translation>
    </message>
    <message>
        <source>Every game in the backup is being checked.</source>
        <translation>Jedes Spiel in der Sicherungskopie wird geprüft.</translation>
    </message>
    <message>
        <source>Not restored</source>
        <translation>Nicht wiederhergestellt</translation>
    </message>
    <message>
        <source>The restore was stopped, and nothing was changed.</source>
        <translation>Die Wiederherstellung wurde abgebrochen, und nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Nothing to restore</source>
        <translation>Nichts wiederherzustellen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were added.</source>
        <translation>
            <numerusform>%Ln Spiel wurde hinzugefügt.</numerusform>
            <numerusform>%Ln Spiele wurden hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were further on in the backup, and were brought up to date.</source>
        <translation>
            <numerusform>%Ln Spiel war in der Sicherungskopie weiter fortgeschritten und wurde auf diesen Stand gebracht.</numerusform>
            <numerusform>%Ln Spiele waren in der Sicherungskopie weiter fortgeschritten und wurden auf diesen Stand gebracht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had other moves in the backup, so both versions are in Games.</source>
        <translation>
            <numerusform>%Ln Spiel hatte in der Sicherungskopie andere Züge, daher stehen beide Fassungen unter „Meine Spiele“.</numerusform>
            <numerusform>%Ln Spiele hatten in der Sicherungskopie andere Züge, daher stehen beide Fassungen unter „Meine Spiele“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You already had %Ln game(s) of the backup.</source>
        <translation>
            <numerusform>%Ln Spiel aus der Sicherungskopie hattest du schon.</numerusform>
            <numerusform>%Ln Spiele aus der Sicherungskopie hattest du schon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln damaged game(s) had to be left out.</source>
        <translation>
            <numerusform>%Ln beschädigtes Spiel musste ausgelassen werden.</numerusform>
            <numerusform>%Ln beschädigte Spiele mussten ausgelassen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup holds no games.</source>
        <translation>Die Sicherungskopie enthält keine Spiele.</translation>
    </message>
    <message>
        <source>The damage is so wide that more games may be missing.</source>
        <translation>Der Schaden ist so groß, dass weitere Spiele fehlen können.</translation>
    </message>
    <message>
        <source>Your progress in the course and in practice was brought up to date.</source>
        <translation>Dein Fortschritt im Kurs und beim Üben wurde aktualisiert.</translation>
    </message>
</context>
<context>
    <name>nonet::Banner</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>nonet::Bench</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>nonet::BinBar</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>A deletion can be undone for a day, and that one is older.</source>
        <translation>Löschen lässt sich einen Tag lang rückgängig machen, und diese Löschung liegt länger zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln Spiel gelöscht.</numerusform>
            <numerusform>%Ln Spiele gelöscht.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::BoardChoice</name>
    <message>
        <source>&amp;Diagonals</source>
        <translation>&amp;Diagonalen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>nonet::BoardView</name>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Click, or press Space, to play on.</source>
        <translation>Weiter mit Klick oder Leertaste.</translation>
    </message>
</context>
<context>
    <name>nonet::Calendar</name>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n puzzle(s) done</source>
        <translation>
            <numerusform>%1: %n Rätsel gelöst</numerusform>
            <numerusform>%1: %n Rätsel gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is the name of a month, and %2 its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>nonet::CardHost</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>nonet::CardView</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a message&apos;s title and text</comment>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>nonet::CheckPage</name>
    <message>
        <source>Show the tr&amp;ue candidates</source>
        <translation>Ec&amp;hte Kandidaten zeigen</translation>
    </message>
    <message>
        <source>The digits that a cell takes in some solution. A cell that can take any digit stays blank.</source>
        <translation>Die Ziffern, die in mindestens einer Lösung im Feld stehen. Ein Feld, in dem jede Ziffer möglich ist, bleibt leer.</translation>
    </message>
    <message>
        <source>A blank board</source>
        <translation>Ein leeres Spielfeld</translation>
    </message>
    <message>
        <source>Choose a tool, and draw. After each change, Nonet counts the solutions here.</source>
        <translation>Wähle ein Werkzeug und zeichne. Nach jeder Änderung zählt Nonet hier die Lösungen.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>Looking for the clash…</source>
        <translation>Der Konflikt wird gesucht…</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Genau eine Lösung</translation>
    </message>
    <message>
        <source>Looking for what it does not need…</source>
        <translation>Überflüssiges wird gesucht…</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n that can go at once</source>
        <translation>
            <numerusform>%n überflüssige Angabe entfernen</numerusform>
            <numerusform>%n überflüssige zugleich entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln Lösung</numerusform>
            <numerusform>%Ln Lösungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Mehrere Lösungen</translation>
    </message>
    <message>
        <source>Counting them…</source>
        <translation>Sie werden gezählt…</translation>
    </message>
    <message>
        <source>The search ended early, so some candidates on the board may be in no solution.</source>
        <translation>Die Suche endete vorzeitig. Manche Kandidaten auf dem Spielfeld kommen daher vielleicht in keiner Lösung vor.</translation>
    </message>
    <message numerus="yes">
        <source>They differ in %n cell(s).</source>
        <translation>
            <numerusform>Sie unterscheiden sich in %n Feld.</numerusform>
            <numerusform>Sie unterscheiden sich in %n Feldern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Weitersuchen</translation>
    </message>
</context>
<context>
    <name>nonet::CombinationBox</name>
    <message>
        <source>Click a combination to strike it out, or to bring it back.</source>
        <translation>Klicke auf eine Kombination, um sie zu streichen oder zurückzuholen.</translation>
    </message>
    <message>
        <source>Space strikes a combination out, or brings it back.</source>
        <translation>Die Leertaste streicht eine Kombination oder holt sie zurück.</translation>
    </message>
    <message>
        <source>Next sum</source>
        <translation>Nächste Summe</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, struck out</source>
        <translation>%1, gestrichen</translation>
    </message>
</context>
<context>
    <name>nonet::Commentator</name>
    <message>
        <source>Your game</source>
        <translation>Dein Spiel</translation>
    </message>
    <message>
        <source>Skip to the summary</source>
        <translation>Zum Fazit springen</translation>
    </message>
    <message>
        <source>Moment %1 of %2</source>
        <translation>Moment %1 von %2</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>Schritt zeigen</translation>
    </message>
    <message>
        <source>Why is it wrong?</source>
        <translation>Warum falsch?</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Technik üben</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>This is a hard spot, and needs a long search.</source>
        <translation>Das ist eine schwere Stelle, die eine lange Suche braucht.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>First moment</source>
        <translation>Erster Moment</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Nächster Moment</translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>Technik lernen</translation>
    </message>
</context>
<context>
    <name>nonet::CompareDialog</name>
    <message>
        <source>Row %1, column %2 was read as empty.</source>
        <translation>Zeile %1, Spalte %2 wurde als leer gelesen.</translation>
    </message>
    <message>
        <source>Row %1, column %2 was read as %3, in print.</source>
        <translation>Zeile %1, Spalte %2 wurde als gedruckte %3 gelesen.</translation>
    </message>
    <message>
        <source>Row %1, column %2 was read as %3, in pen.</source>
        <translation>Zeile %1, Spalte %2 wurde als handgeschriebene %3 gelesen.</translation>
    </message>
    <message>
        <source>Print or pen</source>
        <translation>Druck oder Stift</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Compare with the Picture</source>
        <translation>Mit dem Bild vergleichen</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>A given (Space)</source>
        <translation>Eine Vorgabe (Leertaste)</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Your own entry (Space)</source>
        <translation>Dein eigener Eintrag (Leertaste)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>&amp;Mark the corners…</source>
        <translation>&amp;Ecken markieren…</translation>
    </message>
    <message>
        <source>&amp;Edit the rules…</source>
        <translation>&amp;Regeln bearbeiten…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Play it as it is</source>
        <translation>Trotzdem &amp;spielen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) in doubt</source>
        <translation>
            <numerusform>%n unsicheres Feld</numerusform>
            <numerusform>%n unsichere Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Correct it, or press Enter if it is right. N skips it.</source>
        <translation>Berichtige es oder bestätige mit der Eingabetaste. N überspringt es.</translation>
    </message>
    <message>
        <source>Compare the framed cells with the picture. N goes to the next.</source>
        <translation>Vergleiche die umrahmten Felder mit dem Bild. N führt zum nächsten.</translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>Stimmt</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Eine Lösung</translation>
    </message>
    <message>
        <source>No cell is in doubt. Press Enter to play, or select a cell to correct it.</source>
        <translation>Kein Feld ist unsicher. Spiele mit der Eingabetaste los oder wähle ein Feld, um es zu berichtigen.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>A printed digit may be misread, or one in pen taken for print.</source>
        <translation>Vielleicht wurde eine gedruckte Ziffer falsch gelesen oder eine handgeschriebene für gedruckt gehalten.</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Mehrere Lösungen</translation>
    </message>
    <message>
        <source>A printed digit may be missing or taken for pen, or a rule may be missing.</source>
        <translation>Vielleicht fehlt eine gedruckte Ziffer oder gilt als handgeschrieben, oder es fehlt eine Regel.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>This puzzle is so hard that Nonet has yet to count its solutions.</source>
        <translation>Dieses Rätsel ist so schwer, dass Nonet seine Lösungen noch nicht gezählt hat.</translation>
    </message>
</context>
<context>
    <name>nonet::Copier</name>
    <message>
        <source>Copied the puzzle as one line.</source>
        <translation>Rätsel als eine Zeile kopiert.</translation>
    </message>
    <message>
        <source>Copied the puzzle as a grid.</source>
        <translation>Rätsel als Gitter kopiert.</translation>
    </message>
    <message>
        <source>Copied a link to the puzzle.</source>
        <translation>Link zum Rätsel kopiert.</translation>
    </message>
    <message>
        <source>Copied the position with its pencil marks.</source>
        <translation>Stellung mit Kandidaten kopiert.</translation>
    </message>
    <message>
        <source>Copied a picture of the board.</source>
        <translation>Bild des Spielfelds kopiert.</translation>
    </message>
    <message>
        <source>Not copied</source>
        <translation>Nicht kopiert</translation>
    </message>
</context>
<context>
    <name>nonet::CornerDialog</name>
    <message>
        <source>&amp;Turn the picture</source>
        <translation>Bild &amp;drehen</translation>
    </message>
    <message>
        <source>Type it &amp;in</source>
        <translation>&amp;Abtippen</translation>
    </message>
    <message>
        <source>&amp;Read the grid</source>
        <translation>Gitter &amp;lesen</translation>
    </message>
    <message>
        <source>Mark the Grid</source>
        <translation>Gitter markieren</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>&amp;Seite</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Cannot show this page</source>
        <translation>Diese Seite lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>These corners make no grid</source>
        <translation>Diese Ecken ergeben kein Gitter</translation>
    </message>
    <message>
        <source>Put each on a different corner of the grid, so that no lines cross.</source>
        <translation>Setze jede auf eine andere Ecke des Gitters, sodass sich keine Linien kreuzen.</translation>
    </message>
    <message>
        <source>Reading the grid…</source>
        <translation>Das Gitter wird gelesen…</translation>
    </message>
    <message>
        <source>No grid was read</source>
        <translation>Kein Gitter gelesen</translation>
    </message>
    <message>
        <source>Move them closer to its corners and try again, or type the puzzle in with the picture beside it.</source>
        <translation>Schiebe die Ringe näher an die Ecken und versuche es noch einmal, oder tippe das Rätsel neben dem Bild ab.</translation>
    </message>
    <message>
        <source>Where is the grid?</source>
        <translation>Wo ist das Gitter?</translation>
    </message>
    <message>
        <source>Drag each ring onto a corner of the grid.</source>
        <translation>Ziehe jeden Ring auf eine Ecke des Gitters.</translation>
    </message>
    <message>
        <source>Or choose a ring with Tab, and move it with the arrow keys. Shift makes small steps.</source>
        <translation>Oder wähle einen Ring mit Tab und bewege ihn mit den Pfeiltasten. Mit Umschalt geht es in kleinen Schritten.</translation>
    </message>
</context>
<context>
    <name>nonet::CornerView</name>
    <message>
        <source>Top left corner</source>
        <translation>Ecke oben links</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>Ecke oben rechts</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Ecke unten rechts</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Ecke unten links</translation>
    </message>
    <message>
        <source>%1% from the left and %2% from the top</source>
        <translation>%1&#xa0;% von links und %2&#xa0;% von oben</translation>
    </message>
</context>
<context>
    <name>nonet::Course</name>
    <message>
        <source>That completes the first stage of the course.</source>
        <translation>Damit ist die erste Etappe des Kurses abgeschlossen.</translation>
    </message>
    <message>
        <source>That completes a stage of the course: %1.</source>
        <translation>Damit ist eine Etappe des Kurses abgeschlossen: %1.</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Nächste Etappe</translation>
    </message>
    <message>
        <source>This puzzle needs the technique at some point. Finishing it completes the stage.</source>
        <translation>Dieses Rätsel braucht die Technik an irgendeiner Stelle. Löst du es, ist die Etappe abgeschlossen.</translation>
    </message>
    <message>
        <source>Course: %1</source>
        <translation>Kurs: %1</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Dein erstes Spiel</translation>
    </message>
    <message>
        <source>Every row, column and box holds the digits 1 to %1, once each.</source>
        <translation>Jede Zeile, jede Spalte und jeder Block enthält die Ziffern 1 bis %1 genau einmal.</translation>
    </message>
    <message>
        <source>Look for a box in which a missing digit fits only one cell. Choose that cell, then enter the digit.</source>
        <translation>Suche einen Block, in dem eine fehlende Ziffer nur in ein Feld passt. Wähle dieses Feld und trage die Ziffer ein.</translation>
    </message>
    <message>
        <source>Wrong digits now stay on the board. Undo takes one back, and Hint helps whenever you are stuck.</source>
        <translation>Falsche Ziffern bleiben jetzt stehen. „Rückgängig“ nimmt eine zurück, und „Tipp“ hilft, wenn du nicht weiterkommst.</translation>
    </message>
</context>
<context>
    <name>nonet::CourseDialog</name>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Your first moves</source>
        <translation>Deine ersten Züge</translation>
    </message>
    <message>
        <source>The rules of Sudoku, on a small board</source>
        <translation>Die Sudoku-Regeln auf einem kleinen Spielfeld</translation>
    </message>
    <message>
        <source>Placement test</source>
        <translation>Einstufungstest</translation>
    </message>
    <message numerus="yes">
        <source>At most %n positions, to skip what you know already</source>
        <translation>
            <numerusform>Höchstens %n Stellung, um Bekanntes zu überspringen</numerusform>
            <numerusform>Höchstens %n Stellungen, um Bekanntes zu überspringen</numerusform>
        </translation>
    </message>
    <message>
        <source>The course</source>
        <translation>Der Kurs</translation>
    </message>
    <message>
        <source>Main path: %1 of %2 stages are behind you. Nothing is locked.</source>
        <translation>Hauptweg: %1 von %2 Etappen hast du hinter dir. Nichts ist gesperrt.</translation>
    </message>
</context>
<context>
    <name>nonet::CourseHead</name>
    <message>
        <source>Steps of this stage</source>
        <translation>Schritte dieser Etappe</translation>
    </message>
    <message>
        <source>Do not skip it</source>
        <translation>Nicht überspringen</translation>
    </message>
    <message>
        <source>Skip it: I know this</source>
        <translation>Überspringen: Kann ich schon</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
</context>
<context>
    <name>nonet::CourseOverview</name>
    <message>
        <source>Your skills</source>
        <translation>Dein Können</translation>
    </message>
    <message>
        <source>The whole course is behind you</source>
        <translation>Du hast den ganzen Kurs geschafft</translation>
    </message>
    <message>
        <source>Every stage stays open for practice.</source>
        <translation>Jede Etappe bleibt zum Üben offen.</translation>
    </message>
    <message>
        <source>Under way: %1</source>
        <comment>stage</comment>
        <translation>Begonnen: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <comment>stage</comment>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Take the placement test</source>
        <translation>Einstufungstest machen</translation>
    </message>
    <message>
        <source>Never played? Start with the rules</source>
        <translation>Noch nie gespielt? Beginne mit den Regeln</translation>
    </message>
    <message>
        <source>Due for review</source>
        <translation>Zu wiederholen</translation>
    </message>
    <message>
        <source>Nothing is due. A technique that gave you trouble comes back here after a while.</source>
        <translation>Nichts steht an. Eine Technik, die dir Mühe gemacht hat, taucht nach einer Weile hier wieder auf.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>A puzzle for me</source>
        <translation>Ein Rätsel für mich</translation>
    </message>
</context>
<context>
    <name>nonet::DailyShelf</name>
    <message>
        <source>Back to today</source>
        <translation>Zurück zu heute</translation>
    </message>
    <message>
        <source>Puzzles of the day</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message>
        <source>The puzzles of %1</source>
        <translation>Die Rätsel für %1</translation>
    </message>
</context>
<context>
    <name>nonet::Dealer</name>
    <message>
        <source>Puzzle of the day, %1</source>
        <translation>Rätsel des Tages, %1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s notation</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Making your puzzle</source>
        <translation>Dein Rätsel wird erzeugt</translation>
    </message>
    <message>
        <source>You can play on while you wait.</source>
        <translation>Du kannst so lange weiterspielen.</translation>
    </message>
    <message>
        <source>No such puzzle</source>
        <translation>Kein passendes Rätsel</translation>
    </message>
    <message>
        <source>Choose again</source>
        <translation>Neu wählen</translation>
    </message>
</context>
<context>
    <name>nonet::DifficultyPicker</name>
    <message>
        <source>How to choose the difficulty</source>
        <translation>Art der Schwierigkeitswahl</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Only classic 9×9 puzzles have a rating.</source>
        <translation>Nur klassische 9×9-Rätsel haben eine Wertung.</translation>
    </message>
    <message>
        <source>The technique that the puzzle needs</source>
        <translation>Die Technik, die das Rätsel braucht</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>Niedrigste Wertung</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Höchste Wertung</translation>
    </message>
    <message>
        <source>The rating is that of a puzzle’s hardest step, on the scale of Sudoku Explainer. Singles go up to 2.3, pairs, fish and wings lie between 3 and 5.4, and chains begin at 6.5. A narrow band of high ratings can take some seconds.</source>
        <translation>Die Wertung ist die des schwersten Schritts eines Rätsels, auf der Skala des Sudoku Explainer. Einer reichen bis 2,3; Paare, Fische und Wings liegen zwischen 3 und 5,4; Ketten beginnen bei 6,5. Ein enger Bereich hoher Wertungen kann einige Sekunden dauern.</translation>
    </message>
    <message>
        <source>At this level these rules would play no part.</source>
        <translation>Auf dieser Stufe würden diese Regeln keine Rolle spielen.</translation>
    </message>
    <message>
        <source>This level is offered only on larger boards.</source>
        <translation>Diese Stufe gibt es nur auf größeren Spielfeldern.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>%1 is a level, and %2 the sentence that says what a technique of that level does.</extracomment>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>nonet::DigitButton</name>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message numerus="yes">
        <source>%n left to place</source>
        <translation>
            <numerusform>noch %n-mal einzutragen</numerusform>
            <numerusform>noch %n-mal einzutragen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::DraftClipboard</name>
    <message>
        <source>There was more than one puzzle. This is the first that could be read.</source>
        <translation>Es gab mehr als ein Rätsel. Dies ist das erste, das sich lesen ließ.</translation>
    </message>
    <message>
        <source>Only a board of rows, columns and regions can be edited.</source>
        <translation>Nur ein Spielfeld aus Zeilen, Spalten und Regionen lässt sich bearbeiten.</translation>
    </message>
    <message>
        <source>The copy has only the rules that Nonet knows. The setter’s drawings, fog and solution are left out.</source>
        <translation>Die Kopie enthält nur die Regeln, die Nonet kennt. Zeichnungen, Nebel und Lösung des Autors fehlen.</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>Nichts wurde eingefügt</translation>
    </message>
    <message>
        <source>There is no text or file to paste.</source>
        <translation>Es gibt keinen Text und keine Datei zum Einfügen.</translation>
    </message>
    <message>
        <source>Pasted in part</source>
        <translation>Teilweise eingefügt</translation>
    </message>
    <message>
        <source>Not shared</source>
        <translation>Nicht geteilt</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>Link kopiert</translation>
    </message>
    <message>
        <source>It opens the puzzle in SudokuPad, or in Nonet.</source>
        <translation>Er öffnet das Rätsel in SudokuPad oder in Nonet.</translation>
    </message>
</context>
<context>
    <name>nonet::Editor</name>
    <message>
        <source>This draft is not stored</source>
        <translation>Dieser Entwurf ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Enter a Puzzle</source>
        <translation>Rätsel eingeben</translation>
    </message>
    <message>
        <source>Go on with your last draft</source>
        <translation>Letzten Entwurf fortsetzen</translation>
    </message>
    <message>
        <source>This puzzle cannot be edited</source>
        <translation>Dieses Rätsel lässt sich nicht bearbeiten</translation>
    </message>
    <message>
        <source>Copied in part</source>
        <translation>Teilweise kopiert</translation>
    </message>
    <message>
        <source>That draft stays where it is</source>
        <translation>Der Entwurf bleibt, wo er ist</translation>
    </message>
    <message>
        <source>It has been deleted.</source>
        <translation>Er wurde gelöscht.</translation>
    </message>
    <message>
        <source>Back to the &amp;Editor…</source>
        <translation>Zurück zum &amp;Editor…</translation>
    </message>
    <message>
        <source>&amp;Enter a Puzzle…</source>
        <translation>Rätsel &amp;eingeben…</translation>
    </message>
    <message>
        <source>Test finished</source>
        <translation>Probe beendet</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>Sie hat %1 gedauert.</translation>
    </message>
    <message>
        <source>Testing your draft</source>
        <translation>Du spielst deinen Entwurf zur Probe</translation>
    </message>
    <message>
        <source>This game is not kept or counted. %1 takes you back at any time.</source>
        <translation>Dieses Spiel wird weder gespeichert noch gezählt. Mit %1 kommst du jederzeit zurück.</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
</context>
<context>
    <name>nonet::EffortChart</name>
    <message>
        <source>Effort of each step</source>
        <translation>Aufwand je Schritt</translation>
    </message>
</context>
<context>
    <name>nonet::EntryDialog</name>
    <message>
        <source>What to enter</source>
        <translation>Was eingegeben wird</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Givens</source>
        <translation>&amp;Vorgaben</translation>
    </message>
    <message>
        <source>&amp;Regions</source>
        <translation>&amp;Regionen</translation>
    </message>
    <message>
        <source>&amp;Cages</source>
        <translation>&amp;Käfige</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>Spiel&amp;feld</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Clear givens</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>&amp;Play it as it is</source>
        <translation>Trotzdem &amp;spielen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Put the &amp;setter’s tools away</source>
        <translation>A&amp;utorenwerkzeuge ausblenden</translation>
    </message>
    <message>
        <source>&amp;Setter’s tools</source>
        <translation>A&amp;utorenwerkzeuge</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>nonet::Exchange</name>
    <message>
        <source>Puzzle &amp;List</source>
        <translation>Rätsel&amp;liste</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Print a &amp;Booklet…</source>
        <translation>&amp;Heft drucken…</translation>
    </message>
    <message>
        <source>&amp;Copy Puzzle</source>
        <translation>Rätsel &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>Kopieren al&amp;s</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Gitter</translation>
    </message>
    <message>
        <source>&amp;Pencil Marks</source>
        <translation>&amp;Kandidatengitter</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>&amp;Link</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>&amp;Bild</translation>
    </message>
    <message>
        <source>&amp;Paste Puzzle</source>
        <translation>Rätsel &amp;einfügen</translation>
    </message>
    <message>
        <source>Enter a Puzzle</source>
        <translation>Rätsel eingeben</translation>
    </message>
    <message>
        <source>Check the Puzzle</source>
        <translation>Rätsel prüfen</translation>
    </message>
    <message>
        <source>Edit a Cop&amp;y…</source>
        <translation>K&amp;opie bearbeiten…</translation>
    </message>
</context>
<context>
    <name>nonet::Exporter</name>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG-Bild</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Playable web page</source>
        <translation>Spielbare Webseite</translation>
    </message>
    <message>
        <source>%1…</source>
        <extracomment>An entry of the Export menu. %1 is the name of a file format.</extracomment>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Should it show the entries and notes that you have made?</source>
        <translation>Sollen deine Einträge und Notizen zu sehen sein?</translation>
    </message>
    <message>
        <source>Include them</source>
        <translation>Mit Einträgen</translation>
    </message>
    <message>
        <source>Export the puzzle alone</source>
        <translation>Nur das Rätsel exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Something would be lost</source>
        <translation>Etwas ginge verloren</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Nicht exportiert</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold everything. Only the exported file is affected.</source>
        <extracomment>%1 is the name of a file format.</extracomment>
        <translation>Das Format „%1“ kann nicht alles aufnehmen. Das betrifft nur die exportierte Datei.</translation>
    </message>
</context>
<context>
    <name>nonet::Farewell</name>
    <message>
        <source>Rescued moves</source>
        <translation>Gerettete Züge</translation>
    </message>
    <message>
        <source>Nonet was ended while it could not store your moves, and saved them here instead. Use Open to play on.</source>
        <translation>Nonet wurde beendet, als es deine Züge nicht speichern konnte, und hat sie stattdessen hier gesichert. Mit „Öffnen“ spielst du weiter.</translation>
    </message>
</context>
<context>
    <name>nonet::FilterActions</name>
    <message>
        <source>&amp;All Notes</source>
        <translation>&amp;Alle Notizen</translation>
    </message>
    <message>
        <source>Cells with &amp;Two Notes</source>
        <translation>Felder mit &amp;zwei Notizen</translation>
    </message>
    <message>
        <source>&amp;Next Digit</source>
        <translation>&amp;Nächste Ziffer</translation>
    </message>
    <message>
        <source>&amp;Previous Digit</source>
        <translation>&amp;Vorige Ziffer</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
</context>
<context>
    <name>nonet::FilterBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>All</source>
        <comment>games</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Stufen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Entwürfe</translation>
    </message>
</context>
<context>
    <name>nonet::FilterStrip</name>
    <message>
        <source>Show notes</source>
        <translation>Notizen anzeigen</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>Alle Notizen</translation>
    </message>
    <message>
        <source>Show all notes</source>
        <translation>Alle Notizen anzeigen</translation>
    </message>
    <message>
        <source>Show only the note %1</source>
        <translation>Nur die Notiz %1 anzeigen</translation>
    </message>
    <message>
        <source>Pairs</source>
        <comment>cells with two notes</comment>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Show cells with two notes</source>
        <translation>Felder mit zwei Notizen anzeigen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a command and its key</comment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>nonet::Finale</name>
    <message>
        <source>Try the level “%1”</source>
        <extracomment>%1 is the name of a level.</extracomment>
        <translation>Stufe „%1“ ausprobieren</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>Dein Ergebnis ist kopiert</translation>
    </message>
    <message>
        <source>Copy your result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Filled in</source>
        <translation>Ausgefüllt</translation>
    </message>
    <message>
        <source>You filled the board in %1, and broke no rule that Nonet checks.</source>
        <translation>Du hast das Spielfeld in %1 ausgefüllt und keine Regel verletzt, die Nonet prüft.</translation>
    </message>
    <message>
        <source>Solved for you</source>
        <translation>Für dich gelöst</translation>
    </message>
    <message>
        <source>Undo takes the solution off the board again.</source>
        <translation>„Rückgängig“ nimmt die Lösung wieder vom Spielfeld.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>You finished it in %1, all on your own.</source>
        <translation>Du hast es in %1 gelöst, ganz allein.</translation>
    </message>
    <message>
        <source>You finished it in %1, with some help.</source>
        <translation>Du hast es in %1 gelöst, mit etwas Hilfe.</translation>
    </message>
    <message>
        <source>You are ready for the next level.</source>
        <translation>Du bist bereit für die nächste Stufe.</translation>
    </message>
</context>
<context>
    <name>nonet::FinishPage</name>
    <message>
        <source>Any level</source>
        <translation>Beliebige Stufe</translation>
    </message>
    <message>
        <source>None</source>
        <comment>symmetry</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Drehung 180°</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Drehung 90°</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegelung</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>symmetry</comment>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Nonet adds as little as it can, and takes nothing away.</source>
        <translation>Nonet fügt so wenig wie möglich hinzu und nimmt nichts weg.</translation>
    </message>
    <message>
        <source>Finish it for me</source>
        <translation>Für mich ergänzen</translation>
    </message>
    <message>
        <source>Finishing it…</source>
        <translation>Wird ergänzt…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Anderer Vorschlag</translation>
    </message>
</context>
<context>
    <name>nonet::FirstMovesGuide</name>
    <message>
        <source>The selected cell is right as it is. Choose an empty cell first.</source>
        <translation>Das gewählte Feld stimmt schon. Wähle zuerst ein leeres Feld.</translation>
    </message>
    <message>
        <source>Play a 6×6 game</source>
        <translation>Ein 6×6 spielen</translation>
    </message>
    <message>
        <source>Go straight to 9×9</source>
        <translation>Gleich zum 9×9</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>Diese nicht</translation>
    </message>
    <message>
        <source>No harm done. Try another digit, or another cell.</source>
        <translation>Das macht nichts. Versuche eine andere Ziffer oder ein anderes Feld.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>nonet::GameSession</name>
    <message>
        <source>Stored games</source>
        <translation>Gesicherte Spiele</translation>
    </message>
    <message>
        <source>Your last game</source>
        <translation>Dein letztes Spiel</translation>
    </message>
    <message>
        <source>That game stays where it is</source>
        <translation>Das Spiel bleibt, wo es ist</translation>
    </message>
</context>
<context>
    <name>nonet::GameStore</name>
    <message>
        <source>The file of your games was damaged, so Nonet has begun a new one. The old one is kept as %1.</source>
        <translation>Die Datei mit deinen Spielen war beschädigt, daher hat Nonet eine neue angelegt. Die alte bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The disk is full, so your moves are not being stored. Play on: they will be once there is room.</source>
        <translation>Der Datenträger ist voll, daher werden deine Züge nicht gesichert. Spiel ruhig weiter: Das wird nachgeholt, sobald Platz ist.</translation>
    </message>
    <message>
        <source>Nonet may not write to %1, so your moves are not being stored. Use Save to keep this game.</source>
        <translation>Nonet darf nicht in %1 schreiben, daher werden deine Züge nicht gesichert. Wähle „Speichern“, um dieses Spiel zu behalten.</translation>
    </message>
    <message>
        <source>Another program has locked the file of your games. Play on: your moves will be stored once it lets go.</source>
        <translation>Ein anderes Programm sperrt die Datei mit deinen Spielen. Spiel ruhig weiter: Deine Züge werden gesichert, sobald sie wieder frei ist.</translation>
    </message>
    <message>
        <source>The file of your games in %1 is damaged, so your moves are not being stored. Use Save to keep this game.</source>
        <translation>Die Datei mit deinen Spielen in %1 ist beschädigt, daher werden deine Züge nicht gesichert. Wähle „Speichern“, um dieses Spiel zu behalten.</translation>
    </message>
    <message>
        <source>Your games were stored by a newer version of Nonet, and this one leaves them alone. Use Save to keep this game.</source>
        <translation>Deine Spiele wurden von einer neueren Nonet-Version gesichert, und diese Version rührt sie nicht an. Wähle „Speichern“, um dieses Spiel zu behalten.</translation>
    </message>
    <message>
        <source>The stored game is damaged and cannot be resumed. It has been left as it is.</source>
        <translation>Das gesicherte Spiel ist beschädigt und lässt sich nicht fortsetzen. Es wurde nicht verändert.</translation>
    </message>
    <message>
        <source>That game is open in another Nonet window, so this window plays a different one.</source>
        <translation>Das Spiel ist in einem anderen Nonet-Fenster geöffnet, daher läuft in diesem Fenster ein anderes.</translation>
    </message>
    <message>
        <source>Your moves could not be stored in %1 (%2). The disk may be full. Nonet will keep trying.</source>
        <translation>Deine Züge konnten nicht in %1 gesichert werden (%2). Vielleicht ist der Datenträger voll. Nonet versucht es weiter.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>Der Datenträger, auf dem %1 liegt, ist voll.</translation>
    </message>
    <message>
        <source>Nonet may not write to %1.</source>
        <translation>Nonet darf nicht in %1 schreiben.</translation>
    </message>
    <message>
        <source>Another program has locked the file of your games. Try again in a moment.</source>
        <translation>Ein anderes Programm sperrt die Datei mit deinen Spielen. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Your games were stored by a newer version of Nonet, and this one leaves them alone.</source>
        <translation>Deine Spiele wurden von einer neueren Nonet-Version gesichert, und diese Version rührt sie nicht an.</translation>
    </message>
    <message>
        <source>The file of your games in %1 could not be used (%2). The disk may be full.</source>
        <translation>Die Datei mit deinen Spielen in %1 ließ sich nicht verwenden (%2). Vielleicht ist der Datenträger voll.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be deleted while open in another Nonet window.</source>
        <translation>
            <numerusform>%Ln Spiel ließ sich nicht löschen, weil es in einem anderen Nonet-Fenster offen ist.</numerusform>
            <numerusform>%Ln Spiele ließen sich nicht löschen, weil sie in einem anderen Nonet-Fenster offen sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file of your games in %1 was deleted or replaced while Nonet was running. The game on the table goes into the new one.</source>
        <translation>Die Datei deiner Spiele in %1 wurde gelöscht oder ersetzt, während Nonet lief. Das laufende Spiel kommt in die neue.</translation>
    </message>
    <message>
        <source>No game could be rescued.</source>
        <translation>Kein Spiel konnte gerettet werden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were rescued.</source>
        <translation>
            <numerusform>%Ln Spiel wurde gerettet.</numerusform>
            <numerusform>%Ln Spiele wurden gerettet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were lost.</source>
        <translation>
            <numerusform>%Ln Spiel ging verloren.</numerusform>
            <numerusform>%Ln Spiele gingen verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game was lost.</source>
        <translation>Kein Spiel ging verloren.</translation>
    </message>
    <message>
        <source>The damage is so wide that more games may be missing.</source>
        <translation>Der Schaden ist so groß, dass weitere Spiele fehlen können.</translation>
    </message>
    <message>
        <source>That draft is open in another Nonet window.</source>
        <translation>Der Entwurf ist in einem anderen Nonet-Fenster geöffnet.</translation>
    </message>
</context>
<context>
    <name>nonet::GamesDialog</name>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>&amp;Neu spielen</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>Rück&amp;blick</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Meine Spiele</translation>
    </message>
    <message>
        <source>Play the same puzzle from the start, as a new game.</source>
        <translation>Dasselbe Rätsel noch einmal von vorn spielen, als neues Spiel.</translation>
    </message>
    <message>
        <source>No such games</source>
        <translation>Keine passenden Spiele</translation>
    </message>
    <message>
        <source>None of your games fits these filters.</source>
        <translation>Keines deiner Spiele passt zu diesen Filtern.</translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation>Alle Spiele zeigen</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>Keine Spiele anzuzeigen</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message>
        <source>Every game is kept here from its first move, so you can start another and come back whenever you like.</source>
        <translation>Jedes Spiel wird hier ab dem ersten Zug aufbewahrt. Du kannst also ein anderes beginnen und jederzeit zurückkommen.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s) selected</source>
        <translation>
            <numerusform>%L1 von %Ln Spiel ausgewählt</numerusform>
            <numerusform>%L1 von %Ln Spielen ausgewählt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
</context>
<context>
    <name>nonet::GamesModel</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
</context>
<context>
    <name>nonet::GamesView</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
</context>
<context>
    <name>nonet::Header</name>
    <message>
        <source>Playing time</source>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>nonet::Hinter</name>
    <message>
        <source>Looking for a hint</source>
        <translation>Ein Tipp wird gesucht</translation>
    </message>
    <message>
        <source>This is a hard position. Now trying: %1.</source>
        <translation>Diese Stellung ist schwer. Gerade wird probiert: %1.</translation>
    </message>
    <message>
        <source>Checking the position.</source>
        <translation>Die Stellung wird geprüft.</translation>
    </message>
    <message>
        <source>Just give me a digit</source>
        <translation>Verrate mir einfach eine Ziffer</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>Technik lernen</translation>
    </message>
    <message>
        <source>Go back to the last correct position</source>
        <translation>Zur letzten richtigen Stellung</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Show the digit</source>
        <translation>Ziffer zeigen</translation>
    </message>
    <message>
        <source>Read the first part</source>
        <translation>Ersten Teil lesen</translation>
    </message>
    <message>
        <source>Read all the reasoning</source>
        <translation>Ganze Begründung lesen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Zeig mir, warum</translation>
    </message>
    <message>
        <source>Let Nonet judge my notes</source>
        <translation>Nonet soll meine Notizen einschätzen</translation>
    </message>
    <message>
        <source>My notes are only reminders</source>
        <translation>Meine Notizen sind nur Merkhilfen</translation>
    </message>
    <message>
        <source>My notes list every possible digit</source>
        <translation>Meine Notizen nennen jede mögliche Ziffer</translation>
    </message>
    <message>
        <source>Say what the drawings mean…</source>
        <translation>Zeichnungen deuten…</translation>
    </message>
</context>
<context>
    <name>nonet::Importer</name>
    <message>
        <source>Nonet opens one file at a time.</source>
        <translation>Nonet öffnet nur eine Datei auf einmal.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) so far.</source>
        <translation>
            <numerusform>Bisher %Ln Rätsel.</numerusform>
            <numerusform>Bisher %Ln Rätsel.</numerusform>
        </translation>
    </message>
    <message>
        <source>No puzzle was read</source>
        <translation>Kein Rätsel gelesen</translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation>%1 lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>A rule may be missing</source>
        <translation>Vielleicht fehlt eine Regel</translation>
    </message>
    <message>
        <source>There is no text, picture or file to paste.</source>
        <translation>Es gibt keinen Text, kein Bild und keine Datei zum Einfügen.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Das Bild wird gelesen…</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>nonet::Interpreter</name>
    <message>
        <source>That proves out</source>
        <translation>Das geht auf</translation>
    </message>
    <message>
        <source>Under these rules the puzzle has exactly one solution. Nonet now checks them all, and hints can use them.</source>
        <translation>Mit diesen Regeln hat das Rätsel genau eine Lösung. Nonet prüft sie jetzt alle, und Tipps können sie nutzen.</translation>
    </message>
</context>
<context>
    <name>nonet::KeyRemark</name>
    <message>
        <source>This digit is part of the puzzle. Choose an empty cell.</source>
        <translation>Diese Ziffer gehört zum Rätsel. Wähle ein leeres Feld.</translation>
    </message>
    <message>
        <source>Notes go only in empty cells.</source>
        <translation>Notizen kommen nur in leere Felder.</translation>
    </message>
    <message>
        <source>This board has only the digits 1 to %1.</source>
        <translation>Auf diesem Brett gibt es nur die Ziffern 1 bis %1.</translation>
    </message>
</context>
<context>
    <name>nonet::Keypad</name>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>Ziffernfeld</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Ziffer</translation>
    </message>
    <message>
        <source>Enter digits. Space changes the mode.</source>
        <translation>Ziffern eingeben. Leertaste wechselt den Modus.</translation>
    </message>
    <message>
        <source>Note what a cell can hold (Ctrl + digit).</source>
        <translation>Notieren, was in ein Feld passt (Strg + Ziffer).</translation>
    </message>
    <message>
        <source>Note where a digit can go (Shift + digit).</source>
        <translation>Notieren, wohin eine Ziffer passt (Umschalt + Ziffer).</translation>
    </message>
    <message>
        <source>Colour cells (Ctrl + Shift + digit).</source>
        <translation>Felder färben (Strg + Umschalt + Ziffer).</translation>
    </message>
</context>
<context>
    <name>nonet::LessonColumn</name>
    <message>
        <source>The idea</source>
        <translation>Die Idee</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>So findest du es</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>nonet::Library</name>
    <message>
        <source>&amp;Games…</source>
        <translation>&amp;Meine Spiele…</translation>
    </message>
    <message>
        <source>Stat&amp;istics…</source>
        <translation>St&amp;atistik…</translation>
    </message>
    <message>
        <source>Bac&amp;k Up Games…</source>
        <translation>Si&amp;cherungskopie anlegen…</translation>
    </message>
    <message>
        <source>Restore Ga&amp;mes…</source>
        <translation>Spiele &amp;wiederherstellen…</translation>
    </message>
</context>
<context>
    <name>nonet::ListDialog</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln Rätsel</numerusform>
            <numerusform>%Ln Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle List</source>
        <translation>Rätselliste</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln puzzle(s) done</source>
        <translation>
            <numerusform>%L1 von %Ln Rätsel gelöst</numerusform>
            <numerusform>%L1 von %Ln Rätseln gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>Eingefügte Rätsel</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) could not be read</source>
        <translation>
            <numerusform>%Ln Rätsel ließ sich nicht lesen</numerusform>
            <numerusform>%Ln Rätsel ließen sich nicht lesen</numerusform>
        </translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Export all</source>
        <translation>Alle &amp;exportieren</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
</context>
<context>
    <name>nonet::LiveVerdict</name>
    <message>
        <source>Keep searching</source>
        <translation>Weitersuchen</translation>
    </message>
</context>
<context>
    <name>nonet::MarkerLegend</name>
    <message>
        <source>Long think</source>
        <translation>Denkpause</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>nonet::MarkingBars</name>
    <message>
        <source>&amp;Mark Up</source>
        <translation>Markier&amp;ungen</translation>
    </message>
    <message>
        <source>Clic&amp;k Notes to Toggle or Place Them</source>
        <translation>&amp;Notizen per Klick umschalten oder setzen</translation>
    </message>
    <message>
        <source>Show &amp;Notes</source>
        <translation>&amp;Notizen anzeigen</translation>
    </message>
    <message>
        <source>Filter &amp;Bar</source>
        <translation>&amp;Filterleiste</translation>
    </message>
    <message>
        <source>Marking &amp;Tools</source>
        <translation>&amp;Markierwerkzeuge</translation>
    </message>
</context>
<context>
    <name>nonet::Matchmaker</name>
    <message>
        <source>Making your puzzle</source>
        <translation>Dein Rätsel wird erzeugt</translation>
    </message>
    <message>
        <source>You can play on while you wait.</source>
        <translation>Du kannst inzwischen weiterspielen.</translation>
    </message>
    <message>
        <source>A puzzle for you</source>
        <translation>Ein Rätsel für dich</translation>
    </message>
    <message>
        <source>It is at the level that you are working on.</source>
        <translation>Es hat die Stufe, an der du gerade arbeitest.</translation>
    </message>
    <message>
        <source>It needs a technique that Nonet has not seen you use yet: %1.</source>
        <translation>Es braucht eine Technik, die Nonet bei dir noch nicht gesehen hat: %1.</translation>
    </message>
    <message>
        <source>It needs a technique that you are working on: %1.</source>
        <translation>Es braucht eine Technik, an der du gerade arbeitest: %1.</translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>Technik lernen</translation>
    </message>
</context>
<context>
    <name>nonet::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Löser</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>Puzzle of the &amp;Day</source>
        <translation>Rätsel des &amp;Tages</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>&amp;Von vorn beginnen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>Ra&amp;dieren</translation>
    </message>
    <message>
        <source>&amp;Fill In All Notes</source>
        <translation>Alle &amp;Notizen eintragen</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>Ganzes &amp;Spielfeld</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>&amp;About This Puzzle</source>
        <translation>Über &amp;dieses Rätsel</translation>
    </message>
    <message>
        <source>S&amp;teps…</source>
        <translation>&amp;Schritte…</translation>
    </message>
    <message>
        <source>&amp;Watch…</source>
        <translation>&amp;Zuschauen…</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>&amp;Rückblick…</translation>
    </message>
    <message>
        <source>&amp;Practice…</source>
        <translation>Ü&amp;ben…</translation>
    </message>
    <message>
        <source>&amp;Techniques…</source>
        <translation>T&amp;echniken…</translation>
    </message>
    <message>
        <source>&amp;About Nonet</source>
        <translation>Über &amp;Nonet</translation>
    </message>
    <message>
        <source>S&amp;ettings…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>Chec&amp;kpoint Here</source>
        <translation>&amp;Merkpunkt hier</translation>
    </message>
    <message>
        <source>&amp;Back to Checkpoint</source>
        <translation>&amp;Zurück zum Merkpunkt</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;How to Play…</source>
        <translation>&amp;Spielregeln…</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>&amp;Rules of This Puzzle</source>
        <translation>Re&amp;geln dieses Rätsels</translation>
    </message>
    <message>
        <source>Always Number &amp;Rows and Columns</source>
        <translation>&amp;Zeilen und Spalten immer nummerieren</translation>
    </message>
    <message>
        <source>Say What the &amp;Drawings Mean…</source>
        <translation>Zeichnungen d&amp;euten…</translation>
    </message>
    <message>
        <source>Toda&amp;y</source>
        <translation>Heute &amp;im Überblick</translation>
    </message>
    <message>
        <source>A Puzzle &amp;for Me</source>
        <translation>Ein &amp;Rätsel für mich</translation>
    </message>
    <message>
        <source>Select Box, Row or Colum&amp;n</source>
        <translation>&amp;Block, Zeile oder Spalte auswählen</translation>
    </message>
    <message>
        <source>&amp;Check My Reasoning</source>
        <translation>Meine Überlegung &amp;prüfen</translation>
    </message>
    <message>
        <source>&amp;Course…</source>
        <translation>&amp;Kurs…</translation>
    </message>
</context>
<context>
    <name>nonet::MessagePanel</name>
    <message>
        <source>Only conflicts are marked</source>
        <translation>Nur Konflikte werden markiert</translation>
    </message>
    <message>
        <source>This puzzle is so hard that Nonet has yet to find its solution.</source>
        <translation>Dieses Rätsel ist so schwer, dass Nonet seine Lösung noch nicht gefunden hat.</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Weitersuchen</translation>
    </message>
</context>
<context>
    <name>nonet::MomentList</name>
    <message>
        <source>Moments</source>
        <translation>Momente</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Fazit</translation>
    </message>
</context>
<context>
    <name>nonet::NewGameDialog</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Symmetry of the givens</source>
        <translation>Symmetrie der Vorgaben</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>None</source>
        <comment>symmetry</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Drehung 180°</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Drehung 90°</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegelung</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>symmetry</comment>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Erklär es mir</translation>
    </message>
</context>
<context>
    <name>nonet::NoteFilterBar</name>
    <message>
        <source>Filter bar</source>
        <translation>Filterleiste</translation>
    </message>
    <message>
        <source>All</source>
        <comment>all notes</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Pairs</source>
        <comment>cells with two notes</comment>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Hide the filter bar</source>
        <translation>Filterleiste ausblenden</translation>
    </message>
</context>
<context>
    <name>nonet::PageChoices</name>
    <message>
        <source>&amp;Solutions at the back</source>
        <translation>&amp;Lösungen am Ende</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message numerus="yes">
        <source>%n to a page</source>
        <translation>
            <numerusform>%n pro Seite</numerusform>
            <numerusform>%n pro Seite</numerusform>
        </translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation>Übers&amp;chrift</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>La&amp;yout</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>A &amp;cover</source>
        <translation>Dec&amp;kblatt</translation>
    </message>
    <message>
        <source>A line for a na&amp;me</source>
        <translation>Zeile für den &amp;Namen</translation>
    </message>
</context>
<context>
    <name>nonet::PagePreview</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Seite %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>nonet::PathPage</name>
    <message>
        <source>Solving it step by step…</source>
        <translation>Wird Schritt für Schritt gelöst…</translation>
    </message>
    <message>
        <source>There is a solve path once the puzzle has exactly one solution.</source>
        <translation>Einen Lösungsweg gibt es, sobald das Rätsel genau eine Lösung hat.</translation>
    </message>
    <message>
        <source>No path yet</source>
        <translation>Noch kein Lösungsweg</translation>
    </message>
    <message>
        <source>The way in</source>
        <translation>Der Einstieg</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>Schwerster Schritt</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
</context>
<context>
    <name>nonet::PictureFlow</name>
    <message>
        <source>Markings not read</source>
        <translation>Zeichen nicht gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) in doubt</source>
        <translation>
            <numerusform>%n unsicheres Feld</numerusform>
            <numerusform>%n unsichere Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Some markings were not read</source>
        <translation>Einige Zeichen wurden nicht gelesen</translation>
    </message>
    <message>
        <source>The grid has lines, dots or the like that may be rules. Add them on the board, or play without them.</source>
        <translation>Das Gitter hat Linien, Punkte oder Ähnliches, die Regeln sein könnten. Ergänze sie auf dem Spielfeld oder spiele ohne sie.</translation>
    </message>
    <message>
        <source>No puzzle was read</source>
        <translation>Kein Rätsel gelesen</translation>
    </message>
    <message>
        <source>If there is one, show Nonet its corners, or type it in with the picture beside it.</source>
        <translation>Falls eines darauf ist, zeige Nonet seine Ecken oder tippe es neben dem Bild ab.</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <translation>Bild anzeigen</translation>
    </message>
</context>
<context>
    <name>nonet::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>nonet::PlacementGuide</name>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ergebnis ansehen</translation>
    </message>
    <message>
        <source>Your place in the course</source>
        <translation>Dein Einstieg in den Kurs</translation>
    </message>
    <message>
        <source>The best place for you is the very beginning.</source>
        <translation>Am besten beginnst du ganz von vorn.</translation>
    </message>
    <message numerus="yes">
        <source>You can skip the first %n stages, up to the end of the chapter “%1”. They stay open to you.</source>
        <translation>
            <numerusform>Du kannst %n Etappe überspringen, bis zum Ende des Kapitels „%1“. Sie bleibt dir offen.</numerusform>
            <numerusform>Du kannst die ersten %n Etappen überspringen, bis zum Ende des Kapitels „%1“. Sie bleiben dir offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next stage: %1.</source>
        <translation>Nächste Etappe: %1.</translation>
    </message>
    <message>
        <source>Start there</source>
        <translation>Dort beginnen</translation>
    </message>
</context>
<context>
    <name>nonet::PlayArea</name>
    <message>
        <source>Fill Notes</source>
        <extracomment>On a small button. It fills in all notes.</extracomment>
        <translation>Alle Notizen</translation>
    </message>
</context>
<context>
    <name>nonet::PrintDialog</name>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Als PD&amp;F speichern…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
    <message numerus="yes">
        <source>Sent %Ln page(s) to the printer.</source>
        <translation>
            <numerusform>%Ln Seite an den Drucker gesendet.</numerusform>
            <numerusform>%Ln Seiten an den Drucker gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The PDF could not be finished.</source>
        <translation>Das PDF konnte nicht fertiggestellt werden.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>Die Seiten werden gezeichnet…</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Optionen</translation>
    </message>
</context>
<context>
    <name>nonet::PuzzleListModel</name>
    <message>
        <source>%1, %2, done</source>
        <extracomment>For a screen reader: a puzzle&apos;s title and level.</extracomment>
        <translation>%1, %2, gelöst</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Rätsel %L1</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <translation>%L1. %2</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Mehrere Lösungen</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Nicht eingestuft</translation>
    </message>
</context>
<context>
    <name>nonet::PuzzleListView</name>
    <message>
        <source>✓ Done</source>
        <translation>✓ Gelöst</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>nonet::Quiz</name>
    <message>
        <source>Looking for a position that needs this technique.</source>
        <translation>Eine Stellung, die diese Technik braucht, wird gesucht.</translation>
    </message>
    <message>
        <source>I don’t know this one</source>
        <translation>Das weiß ich nicht</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>Hilf mir</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>Andere Stellung</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Your move follows from this technique.</source>
        <translation>Dein Zug folgt aus dieser Technik.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Zeig mir, warum</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>Das nicht</translation>
    </message>
    <message>
        <source>That move does not follow from this technique. Look again.</source>
        <translation>Dieser Zug folgt nicht aus dieser Technik. Sieh noch einmal hin.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Not by this technique</source>
        <translation>Nicht mit dieser Technik</translation>
    </message>
</context>
<context>
    <name>nonet::ReasonChecker</name>
    <message>
        <source>Check my reasoning</source>
        <translation>Meine Überlegung prüfen</translation>
    </message>
    <message>
        <source>Select the cells of a pattern, or draw a chain of strong and weak links between notes. Then ask again, and Nonet says what follows.</source>
        <translation>Wähle die Felder eines Musters aus oder zeichne eine Kette aus starken und schwachen Verbindungen zwischen Notizen. Frage dann noch einmal, und Nonet sagt dir, was folgt.</translation>
    </message>
    <message>
        <source>Show the marking tools</source>
        <translation>Markierwerkzeuge anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>Nonet checks at most %n link(s) at a time.</source>
        <translation>
            <numerusform>Nonet prüft höchstens %n Verbindung auf einmal.</numerusform>
            <numerusform>Nonet prüft höchstens %n Verbindungen auf einmal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nonet checks at most %n empty cell(s) at a time.</source>
        <translation>
            <numerusform>Nonet prüft höchstens %n leeres Feld auf einmal.</numerusform>
            <numerusform>Nonet prüft höchstens %n leere Felder auf einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make it a weak link</source>
        <translation>Zur schwachen Verbindung machen</translation>
    </message>
    <message>
        <source>Remove this link</source>
        <translation>Diese Verbindung entfernen</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Copy as Eureka</source>
        <translation>Als Eureka kopieren</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Zeig mir, warum</translation>
    </message>
    <message>
        <source>Check my links instead</source>
        <translation>Lieber meine Verbindungen prüfen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Wird geprüft</translation>
    </message>
    <message>
        <source>Working out what follows.</source>
        <translation>Nonet ermittelt, was folgt.</translation>
    </message>
    <message>
        <source>This position has no solution, so nothing can be proved in it.</source>
        <translation>Diese Stellung hat keine Lösung, also lässt sich darin nichts beweisen.</translation>
    </message>
    <message>
        <source>The board has a mistake, which this check leaves out. A hint will show it.</source>
        <translation>Auf dem Spielfeld ist ein Fehler, den diese Prüfung außer Acht lässt. Ein Tipp zeigt ihn dir.</translation>
    </message>
</context>
<context>
    <name>nonet::RecentFiles</name>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
</context>
<context>
    <name>nonet::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Previous moment</source>
        <translation>Voriger Moment</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Nächster Moment</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Dein Spiel</translation>
    </message>
    <message>
        <source>Going through the moves…</source>
        <translation>Die Züge werden durchgesehen…</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>This is the board as you left it.</source>
        <translation>So hast du das Spielfeld hinterlassen.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
</context>
<context>
    <name>nonet::RulesCard</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Close the rules</source>
        <translation>Regeln schließen</translation>
    </message>
    <message>
        <source>Rules of this puzzle.</source>
        <translation>Regeln dieses Rätsels.</translation>
    </message>
    <message>
        <source>From the setter</source>
        <translation>Vom Autor</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a rule&apos;s name and what it demands</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Say what the drawings mean…</source>
        <translation>Zeichnungen deuten…</translation>
    </message>
    <message>
        <source>Nonet checks</source>
        <translation>Nonet prüft</translation>
    </message>
    <message>
        <source>None of the rules.</source>
        <translation>Keine der Regeln.</translation>
    </message>
    <message>
        <source>Nonet cannot check</source>
        <translation>Nonet kann nicht prüfen</translation>
    </message>
</context>
<context>
    <name>nonet::RulesDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Losspielen</translation>
    </message>
</context>
<context>
    <name>nonet::RulesPicker</name>
    <message>
        <source>With diagonals</source>
        <translation>Mit Diagonalen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Kind of rules</source>
        <translation>Art der Regeln</translation>
    </message>
    <message>
        <source>Grids</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Sum lines</source>
        <translation>Summenlinien</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außen</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Ganzes Brett</translation>
    </message>
</context>
<context>
    <name>nonet::Saver</name>
    <message>
        <source>Nonet game</source>
        <translation>Nonet-Spiel</translation>
    </message>
    <message>
        <source>%1 now holds something else, and was left as it is.</source>
        <translation>%1 enthält inzwischen etwas anderes und blieb unverändert.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>nonet::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>As the system</source>
        <comment>language</comment>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <comment>theme</comment>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Letters, A to P</source>
        <translation>Buchstaben, A bis P</translation>
    </message>
    <message>
        <source>Numbers, 10 to 25</source>
        <translation>Zahlen, 10 bis 25</translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation>&amp;Uhr anzeigen</translation>
    </message>
    <message>
        <source>&amp;Expert notation in hints (r7c5)</source>
        <translation>E&amp;xpertennotation in Tipps (r7c5)</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a group of settings</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Show &amp;mistakes</source>
        <translation>&amp;Fehler zeigen</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>As conflicts</source>
        <translation>Als Konflikte</translation>
    </message>
    <message>
        <source>Against the solution</source>
        <translation>Im Vergleich zur Lösung</translation>
    </message>
    <message>
        <source>&amp;Input</source>
        <translation>&amp;Eingabe</translation>
    </message>
    <message>
        <source>Cell first</source>
        <translation>Erst das Feld</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Erst die Ziffer</translation>
    </message>
    <message>
        <source>&amp;Automatic notes</source>
        <translation>&amp;Automatische Notizen</translation>
    </message>
    <message>
        <source>Highlight</source>
        <comment>a group of settings</comment>
        <translation>Hervorheben</translation>
    </message>
    <message>
        <source>The selected cell’s &amp;row, column and box</source>
        <translation>&amp;Zeile, Spalte und Block des gewählten Feldes</translation>
    </message>
    <message>
        <source>Digits above &amp;9</source>
        <translation>Ziffern über &amp;9</translation>
    </message>
    <message>
        <source>Cells with the same &amp;digit</source>
        <translation>Felder mit derselben &amp;Ziffer</translation>
    </message>
    <message>
        <source>&amp;Notes of the same digit</source>
        <translation>&amp;Notizen derselben Ziffer</translation>
    </message>
    <message>
        <source>Always n&amp;umber the rows and columns</source>
        <translation>Zeilen und Spalten &amp;immer nummerieren</translation>
    </message>
    <message>
        <source>N&amp;otes that you write</source>
        <translation>Deine eigenen N&amp;otizen</translation>
    </message>
    <message>
        <source>Let Nonet judge</source>
        <translation>Nonet einschätzen lassen</translation>
    </message>
    <message>
        <source>List every possible digit</source>
        <translation>Nennen jede mögliche Ziffer</translation>
    </message>
    <message>
        <source>Are only reminders</source>
        <translation>Sind nur Merkhilfen</translation>
    </message>
    <message>
        <source>&amp;Patterns on colours (always in high contrast)</source>
        <translation>&amp;Muster auf Farben (bei hohem Kontrast immer)</translation>
    </message>
    <message>
        <source>Filled-in notes respect &amp;sums and clues</source>
        <translation>Eingetragene Notizen beachten Summen und &amp;Bedingungen</translation>
    </message>
    <message>
        <source>Clic&amp;k a note to toggle it, double-click to place it</source>
        <translation>&amp;Klick schaltet eine Notiz um, Doppelklick setzt sie</translation>
    </message>
    <message>
        <source>&amp;Fill in the last cell of a row, column or box</source>
        <translation>&amp;Letztes Feld in Zeile, Spalte oder Block ausfüllen</translation>
    </message>
</context>
<context>
    <name>nonet::ShortcutsDialog</name>
    <message>
        <source>On the board</source>
        <translation>Auf dem Spielfeld</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Select more</source>
        <translation>Auswahl erweitern</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Corner note</source>
        <translation>Ecknotiz</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Change the mode</source>
        <translation>Modus wechseln</translation>
    </message>
    <message>
        <source>Write the chosen digit</source>
        <translation>Gewählte Ziffer eintragen</translation>
    </message>
    <message>
        <source>Go on with a hint</source>
        <translation>Im Tipp weiter</translation>
    </message>
    <message>
        <source>Go back in a hint</source>
        <translation>Im Tipp zurück</translation>
    </message>
    <message>
        <source>Close a hint</source>
        <translation>Tipp schließen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a submenu and its entry</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Enter a digit</source>
        <translation>Ziffer eingeben</translation>
    </message>
    <message>
        <source>Show one digit’s notes</source>
        <translation>Notizen einer Ziffer zeigen</translation>
    </message>
    <message>
        <source>Find the cells that a hint names</source>
        <translation>Felder finden, die ein Tipp nennt</translation>
    </message>
    <message>
        <source>Show one letter’s notes</source>
        <translation>Notizen eines Buchstabens anzeigen</translation>
    </message>
</context>
<context>
    <name>nonet::Showcase</name>
    <message>
        <source>An example</source>
        <translation>Ein Beispiel</translation>
    </message>
</context>
<context>
    <name>nonet::SkillMap</name>
    <message>
        <source>Nonet is looking through your games.</source>
        <translation>Nonet sieht deine Spiele durch.</translation>
    </message>
</context>
<context>
    <name>nonet::SkillTiles</name>
    <message>
        <source>Your skills</source>
        <translation>Dein Können</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a technique, and how well it is known</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>nonet::SolverFlow</name>
    <message>
        <source>Solving</source>
        <translation>Wird gelöst</translation>
    </message>
    <message>
        <source>Searching for the solution.</source>
        <translation>Die Lösung wird gesucht.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message numerus="yes">
        <source>The solution replaces %n of your entries.</source>
        <translation>
            <numerusform>Die Lösung ersetzt %n deiner Einträge.</numerusform>
            <numerusform>Die Lösung ersetzt %n deiner Einträge.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::StageGuide</name>
    <message>
        <source>Making a puzzle that needs this technique.</source>
        <translation>Ein Rätsel, das diese Technik braucht, wird erzeugt.</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Nächste Stellung</translation>
    </message>
    <message>
        <source>You find it by yourself now. All that is left is to use it in a game.</source>
        <translation>Du findest es jetzt allein. Nun musst du es nur noch in einem Spiel anwenden.</translation>
    </message>
    <message>
        <source>That took hardly any help. You are ready to try without.</source>
        <translation>Dafür hast du kaum Hilfe gebraucht. Jetzt kannst du es ohne versuchen.</translation>
    </message>
    <message>
        <source>Find one more, and this step is done.</source>
        <translation>Finde noch ein Beispiel, dann ist dieser Schritt geschafft.</translation>
    </message>
    <message>
        <source>The next one comes with less help.</source>
        <translation>Beim nächsten gibt es weniger Hilfe.</translation>
    </message>
    <message>
        <source>Next to review: %1</source>
        <translation>Als Nächstes wiederholen: %1</translation>
    </message>
    <message>
        <source>This puzzle needs the technique at some point, and nothing will tell you when. Hints are there if you want them.</source>
        <translation>Dieses Rätsel braucht die Technik irgendwann, aber nichts verrät dir, wann. Tipps gibt es, wenn du sie möchtest.</translation>
    </message>
    <message>
        <source>You have completed this stage already.</source>
        <translation>Du hast diese Etappe schon abgeschlossen.</translation>
    </message>
    <message>
        <source>Finishing it completes the stage.</source>
        <translation>Löst du es, ist die Etappe abgeschlossen.</translation>
    </message>
    <message>
        <source>It opens in the main window. The game that is there now is kept with your other games.</source>
        <translation>Es öffnet sich im Hauptfenster. Das laufende Spiel bleibt bei deinen anderen Spielen erhalten.</translation>
    </message>
    <message>
        <source>It also has steps from further on in the course.</source>
        <translation>Es enthält auch Schritte, die erst später im Kurs vorkommen.</translation>
    </message>
    <message>
        <source>Play this puzzle</source>
        <translation>Dieses Rätsel spielen</translation>
    </message>
    <message>
        <source>Go on with the one that I began</source>
        <translation>Mein begonnenes Rätsel fortsetzen</translation>
    </message>
    <message>
        <source>Leave it for later, and go on to: %1</source>
        <translation>Für später aufheben und weiter zu: %1</translation>
    </message>
</context>
<context>
    <name>nonet::StageList</name>
    <message>
        <source>Stages</source>
        <translation>Etappen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a stage and how far it has come</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>nonet::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Times are of unaided games alone. Help is a hint or Solve. A head start is a puzzle that you had played before, or that came partly filled.</source>
        <translation>Die Zeiten gelten nur für Spiele ohne Hilfe. Als Hilfe zählen „Tipp“ und „Lösen“. Vorsprung heißt: Du hattest das Rätsel schon gespielt, oder es war teils ausgefüllt.</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Noch keine gelösten Spiele</translation>
    </message>
    <message>
        <source>Finish a game, and your times, your trend and your daily streak will be here.</source>
        <translation>Löse ein Spiel, dann stehen hier deine Zeiten, dein Verlauf und deine Tagesserie.</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>Gelöste Spiele</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln Tag</numerusform>
            <numerusform>%Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>Tagesserie</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>You have finished a game today.</source>
        <translation>Du hast heute ein Spiel gelöst.</translation>
    </message>
    <message>
        <source>Finish a game today to keep your streak.</source>
        <translation>Löse heute ein Spiel, um deine Serie zu halten.</translation>
    </message>
    <message>
        <source>Finish a game today to begin a streak.</source>
        <translation>Löse heute ein Spiel, um eine Serie zu beginnen.</translation>
    </message>
    <message numerus="yes">
        <source>Your daily streak is %Ln day(s), and your longest is %L1.</source>
        <translation>
            <numerusform>Deine Tagesserie beträgt %Ln Tag, deine längste %L1.</numerusform>
            <numerusform>Deine Tagesserie beträgt %Ln Tage, deine längste %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::StencilList</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Between cells</source>
        <translation>Zwischen Feldern</translation>
    </message>
    <message>
        <source>In a cell</source>
        <translation>Im Feld</translation>
    </message>
    <message>
        <source>Beside the board</source>
        <translation>Neben dem Spielfeld</translation>
    </message>
    <message>
        <source>The whole board</source>
        <translation>Ganzes Spielfeld</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>%1, in this puzzle</source>
        <translation>%1, in diesem Rätsel</translation>
    </message>
</context>
<context>
    <name>nonet::StepViewer</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>nonet::StepsDialog</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Which steps to list</source>
        <translation>Welche Schritte aufgelistet werden</translation>
    </message>
    <message>
        <source>Available now</source>
        <translation>Jetzt möglich</translation>
    </message>
    <message>
        <source>Whole path</source>
        <translation>Ganzer Weg</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s).</source>
        <translation>
            <numerusform>%n Schritt.</numerusform>
            <numerusform>%n Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your mistakes are left out.</source>
        <translation>Deine Fehler bleiben außen vor.</translation>
    </message>
    <message>
        <source>&amp;Apply This Step</source>
        <translation>Schritt &amp;anwenden</translation>
    </message>
    <message>
        <source>&amp;Play Up to Here</source>
        <translation>&amp;Bis hierher spielen</translation>
    </message>
    <message>
        <source>&amp;Fill All Singles</source>
        <translation>Alle &amp;Einer eintragen</translation>
    </message>
    <message>
        <source>Copy as &amp;Eureka</source>
        <translation>Als Eureka &amp;kopieren</translation>
    </message>
    <message>
        <source>Plays all the steps of the whole path that come before this one.</source>
        <translation>Spielt alle Schritte des ganzen Lösungswegs, die vor diesem kommen.</translation>
    </message>
    <message>
        <source>The chain is on the clipboard.</source>
        <translation>Die Kette ist in der Zwischenablage.</translation>
    </message>
</context>
<context>
    <name>nonet::Stylus</name>
    <message>
        <source>The colour is now %1.</source>
        <translation>Die Farbe ist jetzt %1.</translation>
    </message>
    <message>
        <source>The board has no room for more marks.</source>
        <translation>Auf dem Spielfeld ist kein Platz für weitere Markierungen.</translation>
    </message>
    <message>
        <source>%1 is no candidate here.</source>
        <translation>%1 ist hier kein Kandidat.</translation>
    </message>
    <message>
        <source>The link is drawn.</source>
        <translation>Die Verbindung ist gezeichnet.</translation>
    </message>
    <message>
        <source>The link is gone.</source>
        <translation>Die Verbindung ist entfernt.</translation>
    </message>
    <message>
        <source>The line is drawn.</source>
        <translation>Die Linie ist gezeichnet.</translation>
    </message>
    <message>
        <source>The line is gone.</source>
        <translation>Die Linie ist entfernt.</translation>
    </message>
    <message>
        <source>The %1 has colour %2.</source>
        <translation>Die Notiz %1 hat Farbe %2.</translation>
    </message>
    <message>
        <source>The %1 has no colour.</source>
        <translation>Die Notiz %1 hat keine Farbe.</translation>
    </message>
    <message>
        <source>The marks are gone.</source>
        <translation>Die Markierungen sind entfernt.</translation>
    </message>
    <message>
        <source>Pick a note to colour, or type it.</source>
        <translation>Wähle oder tippe eine Notiz zum Färben.</translation>
    </message>
    <message>
        <source>Pick a note to link the %1 to, or the same to stop.</source>
        <translation>Verbinde %1 mit einer Notiz, oder wähle dieselbe zum Beenden.</translation>
    </message>
    <message>
        <source>Pick a note to start a strong link.</source>
        <translation>Wähle die erste Notiz einer starken Verbindung.</translation>
    </message>
    <message>
        <source>Pick a note to start a weak link.</source>
        <translation>Wähle die erste Notiz einer schwachen Verbindung.</translation>
    </message>
    <message>
        <source>Drag a line, or pick a cell to start it.</source>
        <translation>Ziehe eine Linie oder wähle ihr erstes Feld.</translation>
    </message>
    <message>
        <source>Pick the next cell, or the same to stop.</source>
        <translation>Wähle das nächste Feld, oder dasselbe zum Beenden.</translation>
    </message>
    <message>
        <source>Choose a tool to mark up the board.</source>
        <translation>Wähle ein Werkzeug zum Markieren.</translation>
    </message>
</context>
<context>
    <name>nonet::TallyTable</name>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>For a screen reader: a column&apos;s heading, and its figure.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between a level&apos;s figures</comment>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>nonet::TellingDialog</name>
    <message>
        <source>Try these rules</source>
        <translation>Regeln ausprobieren</translation>
    </message>
    <message>
        <source>What the Drawings Mean</source>
        <translation>Zeichnungen deuten</translation>
    </message>
    <message>
        <source>Drawings and rules</source>
        <translation>Zeichnungen und Regeln</translation>
    </message>
    <message>
        <source>Say what each kind of drawing means. Nonet takes the rules if they give exactly one solution, and keeps your progress.</source>
        <translation>Gib an, was jede Art von Zeichnung bedeutet. Nonet übernimmt die Regeln, wenn sie genau eine Lösung ergeben, und behält deinen Spielstand.</translation>
    </message>
    <message>
        <source>On the whole board</source>
        <translation>Auf dem ganzen Spielfeld</translation>
    </message>
    <message>
        <source>From the setter</source>
        <translation>Vom Autor</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>Keine Regel</translation>
    </message>
    <message>
        <source>Trying these rules…</source>
        <translation>Regeln werden ausprobiert…</translation>
    </message>
    <message>
        <source>Under these rules the puzzle has no solution, so one of them is not right.</source>
        <translation>Mit diesen Regeln hat das Rätsel keine Lösung, also stimmt eine davon nicht.</translation>
    </message>
    <message>
        <source>Under these rules the puzzle has several solutions, so a rule is still missing.</source>
        <translation>Mit diesen Regeln hat das Rätsel mehrere Lösungen, also fehlt noch eine Regel.</translation>
    </message>
    <message>
        <source>The setter’s solution breaks one of these rules.</source>
        <translation>Die Lösung des Autors verletzt eine dieser Regeln.</translation>
    </message>
    <message>
        <source>Nonet could not work out whether these rules give exactly one solution.</source>
        <translation>Nonet konnte nicht ermitteln, ob diese Regeln genau eine Lösung ergeben.</translation>
    </message>
</context>
<context>
    <name>nonet::TextPage</name>
    <message>
        <source>Write it from the clues again</source>
        <translation>Neu aus den Bedingungen erzeugen</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Rules text</source>
        <translation>Regeltext</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Autor</translation>
    </message>
    <message>
        <source>This text follows the clues until you change it.</source>
        <translation>Dieser Text folgt den Bedingungen, bis du ihn änderst.</translation>
    </message>
    <message>
        <source>This text no longer follows the clues.</source>
        <translation>Dieser Text folgt den Bedingungen nicht mehr.</translation>
    </message>
</context>
<context>
    <name>nonet::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>nonet::TodayPage</name>
    <message>
        <source>Back to the Board</source>
        <translation>Zurück zum Spielfeld</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>Für dich</translation>
    </message>
    <message>
        <source>A puzzle for me</source>
        <translation>Ein Rätsel für mich</translation>
    </message>
    <message>
        <source>It lies at the edge of what you know.</source>
        <translation>Es liegt an der Grenze deines Könnens.</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>Der Kurs</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Continue your game</source>
        <translation>Spiel fortsetzen</translation>
    </message>
    <message>
        <source>You have been through every stage.</source>
        <translation>Du hast alle Etappen durchlaufen.</translation>
    </message>
    <message>
        <source>Course: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Hidden pair&quot;.</extracomment>
        <translation>Kurs: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n stage(s) done</source>
        <translation>
            <numerusform>%1 von %n Etappe geschafft</numerusform>
            <numerusform>%1 von %n Etappen geschafft</numerusform>
        </translation>
    </message>
    <message>
        <source>No technique is due today.</source>
        <translation>Heute steht keine Technik an.</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Üben: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n technique(s) due for another look</source>
        <translation>
            <numerusform>%n Technik zu wiederholen</numerusform>
            <numerusform>%n Techniken zu wiederholen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::ToolActions</name>
    <message>
        <source>C&amp;olour</source>
        <translation>&amp;Farbe</translation>
    </message>
    <message>
        <source>Wi&amp;pe Off</source>
        <translation>&amp;Wegwischen</translation>
    </message>
    <message>
        <source>&amp;No Tool</source>
        <translation>&amp;Kein Werkzeug</translation>
    </message>
    <message>
        <source>&amp;Colour Notes</source>
        <translation>Notizen fä&amp;rben</translation>
    </message>
    <message>
        <source>&amp;Strong Link</source>
        <translation>&amp;Starke Verbindung</translation>
    </message>
    <message>
        <source>&amp;Weak Link</source>
        <translation>S&amp;chwache Verbindung</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>Colour &amp;%1</source>
        <translation>Farbe &amp;%1</translation>
    </message>
    <message>
        <source>All &amp;Colours</source>
        <translation>Alle &amp;Farben</translation>
    </message>
    <message>
        <source>All &amp;Links</source>
        <translation>Alle &amp;Verbindungen</translation>
    </message>
    <message>
        <source>All L&amp;ines</source>
        <translation>Alle &amp;Linien</translation>
    </message>
    <message>
        <source>&amp;Every Mark</source>
        <translation>&amp;Alle Markierungen</translation>
    </message>
</context>
<context>
    <name>nonet::ToolBox</name>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
</context>
<context>
    <name>nonet::ToolStrip</name>
    <message>
        <source>Marking tools</source>
        <translation>Markierwerkzeuge</translation>
    </message>
    <message>
        <source>Hide the marking tools</source>
        <translation>Markierwerkzeuge ausblenden</translation>
    </message>
    <message>
        <source>The colour for notes and lines is %1</source>
        <translation>Die Farbe für Notizen und Linien ist %1</translation>
    </message>
</context>
<context>
    <name>nonet::TrendChart</name>
    <message>
        <source>The trend of your times. The arrow keys go from point to point.</source>
        <translation>Der Verlauf deiner Zeiten. Die Pfeiltasten führen von Punkt zu Punkt.</translation>
    </message>
    <message>
        <source>Finish a game of this level on your own to see your trend.</source>
        <translation>Löse ein Spiel dieser Stufe allein, um deinen Verlauf zu sehen.</translation>
    </message>
    <message>
        <source>Game %1 of %2, on %3: %4</source>
        <extracomment>%3 is a date, and %4 the time that the game took.</extracomment>
        <translation>Spiel %1 von %2, am %3: %4</translation>
    </message>
    <message numerus="yes">
        <source>Median of %Ln game(s) up to %1: %2</source>
        <extracomment>%1 is a date, and %2 the median of the times that the games took.</extracomment>
        <translation>
            <numerusform>Median von %Ln Spiel bis zum %1: %2</numerusform>
            <numerusform>Median von %Ln Spielen bis zum %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
</context>
<context>
    <name>nonet::UnstoredDialog</name>
    <message>
        <source>Save Before Quitting?</source>
        <translation>Vor dem Beenden speichern?</translation>
    </message>
    <message>
        <source>&amp;Quit Without Saving</source>
        <translation>&amp;Ohne Speichern beenden</translation>
    </message>
    <message>
        <source>&amp;Keep Playing</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Your last moves are not stored</source>
        <translation>Deine letzten Züge sind nicht gespeichert</translation>
    </message>
    <message>
        <source>If you quit now, they are lost. You can save the game as a file, and open that later.</source>
        <translation>Wenn du jetzt beendest, gehen sie verloren. Du kannst das Spiel als Datei speichern und diese später öffnen.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, moves in %Ln game(s) are lost. You can save them as numbered files, and open those later.</source>
        <translation>
            <numerusform>Wenn du jetzt beendest, gehen Züge in %Ln Spiel verloren. Du kannst es als Datei speichern und diese später öffnen.</numerusform>
            <numerusform>Wenn du jetzt beendest, gehen Züge in %Ln Spielen verloren. Du kannst sie als nummerierte Dateien speichern und diese später öffnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk has not answered yet.</source>
        <translation>Der Datenträger hat noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>Nonet game</source>
        <translation>Nonet-Spiel</translation>
    </message>
</context>
<context>
    <name>nonet::WatchDialog</name>
    <message>
        <source>Watch the solver</source>
        <translation>Dem Löser zuschauen</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Zuschauen</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
</context>
<context>
    <name>nonet::Welcome</name>
    <message>
        <source>Where to begin</source>
        <translation>Dein Einstieg</translation>
    </message>
    <message>
        <source>Take a short test, or start a game.</source>
        <translation>Mache einen kurzen Test oder beginne ein Spiel.</translation>
    </message>
    <message>
        <source>Find my level</source>
        <translation>Meine Stufe finden</translation>
    </message>
    <message>
        <source>How hard?</source>
        <translation>Wie schwer?</translation>
    </message>
    <message>
        <source>Start a game of your level.</source>
        <translation>Beginne ein Spiel auf deiner Stufe.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>How well do you know Sudoku?</source>
        <translation>Wie gut kennst du Sudoku?</translation>
    </message>
    <message>
        <source>I am new to it</source>
        <translation>Es ist neu für mich</translation>
    </message>
    <message>
        <source>I have solved some</source>
        <translation>Ich habe schon einige gelöst</translation>
    </message>
    <message>
        <source>I am an expert</source>
        <translation>Ich bin Profi</translation>
    </message>
    <message>
        <source>An easy game</source>
        <translation>Ein leichtes Spiel</translation>
    </message>
    <message>
        <source>A medium game</source>
        <translation>Ein mittleres Spiel</translation>
    </message>
    <message>
        <source>Advanced: pairs and triples</source>
        <translation>Schwer: Paare und Tripel</translation>
    </message>
    <message>
        <source>Master: fish and wings</source>
        <translation>Meister: Fische und Wings</translation>
    </message>
    <message>
        <source>Grandmaster: chains</source>
        <translation>Großmeister: Ketten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>nonet::WordPointer</name>
    <message>
        <source>Left and Right light up the cells that the words name, in turn.</source>
        <translation>Die Pfeiltasten links und rechts heben nacheinander die Felder hervor, die der Text nennt.</translation>
    </message>
</context>
<context>
    <name>nonet::Workshop</name>
    <message>
        <source>What to look at</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Pat&amp;h</source>
        <translation>We&amp;g</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Ergänzen</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>Te&amp;xt</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>Begin another draft. This one stays among your games.</source>
        <translation>Einen neuen Entwurf beginnen. Dieser bleibt bei deinen Spielen.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Replace this draft with the puzzle or link on the clipboard.</source>
        <translation>Diesen Entwurf durch das Rätsel oder den Link aus der Zwischenablage ersetzen.</translation>
    </message>
    <message>
        <source>T&amp;est</source>
        <translation>Pr&amp;obe</translation>
    </message>
    <message>
        <source>Play it in the main window, and come back.</source>
        <translation>Im Hauptfenster spielen und danach zurückkehren.</translation>
    </message>
    <message>
        <source>Sha&amp;re</source>
        <translation>Tei&amp;len</translation>
    </message>
    <message>
        <source>Copy a SudokuPad link.</source>
        <translation>Einen SudokuPad-Link kopieren.</translation>
    </message>
    <message>
        <source>Mind that the puzzle has no solution.</source>
        <translation>Beachte, dass das Rätsel keine Lösung hat.</translation>
    </message>
    <message>
        <source>Mind that the puzzle has more than one solution.</source>
        <translation>Beachte, dass das Rätsel mehr als eine Lösung hat.</translation>
    </message>
    <message>
        <source>Mind that the puzzle is not yet known to have just one solution.</source>
        <translation>Beachte, dass noch nicht feststeht, ob das Rätsel genau eine Lösung hat.</translation>
    </message>
</context>
<context>
    <name>nonet::watch::Commentary</name>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>The partly filled boards that the search has visited.</source>
        <translation>Die teilweise gefüllten Gitter, die die Suche besucht hat.</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>The states that turned out to be impossible.</source>
        <translation>Die Zustände, die sich als unmöglich erwiesen haben.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>The tries that lead from the givens to this state.</source>
        <translation>Die Versuche, die von den Vorgaben zu diesem Zustand führen.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>The states on the stack or in the queue.</source>
        <translation>Die Zustände auf dem Stapel oder in der Warteschlange.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
</context>
<context>
    <name>nonet::watch::ComparisonPage</name>
    <message>
        <source>A state is a partly filled board. Each line of the chart marks ten times as many states as the one before. Fewer states need not mean less time, since propagation works harder on each.</source>
        <translation>Ein Zustand ist ein teilweise gefülltes Gitter. Jede Linie im Diagramm steht für zehnmal so viele Zustände wie die vorige. Weniger Zustände heißt nicht unbedingt weniger Zeit, denn mit Propagierung macht jeder mehr Arbeit.</translation>
    </message>
    <message>
        <source>Every strategy, one puzzle</source>
        <translation>Alle Strategien, ein Rätsel</translation>
    </message>
    <message>
        <source>Running strategy %1 of %2…</source>
        <translation>Strategie %1 von %2 läuft…</translation>
    </message>
    <message numerus="yes">
        <source>The best finds a solution in %Ln state(s).</source>
        <translation>
            <numerusform>Die beste findet schon im ersten Zustand eine Lösung.</numerusform>
            <numerusform>Die beste findet nach %Ln Zuständen eine Lösung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best proves in %Ln state(s) that there is no solution.</source>
        <translation>
            <numerusform>Die beste beweist mit %Ln Zustand, dass es keine Lösung gibt.</numerusform>
            <numerusform>Die beste beweist mit %Ln Zuständen, dass es keine Lösung gibt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search(es) reached a limit before the end.</source>
        <translation>
            <numerusform>%n Suche stieß vor dem Ende an eine Grenze.</numerusform>
            <numerusform>%n Suchen stießen vor dem Ende an eine Grenze.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::FrontierView</name>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation>Nichts wartet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s)</source>
        <translation>
            <numerusform>%Ln Schablone</numerusform>
            <numerusform>%Ln Schablonen</numerusform>
        </translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Älteste zuerst</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiterer</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::Legend</name>
    <message>
        <source>Guess</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Looking here</source>
        <translation>Im Blick</translation>
    </message>
    <message>
        <source>Just forced</source>
        <translation>Erzwungen</translation>
    </message>
    <message>
        <source>Rubbed out</source>
        <translation>Ausradiert</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Way here</source>
        <translation>Weg hierher</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Besucht</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
</context>
<context>
    <name>nonet::watch::PatternView</name>
    <message>
        <source>Patterns left for each digit</source>
        <translation>Übrige Schablonen je Ziffer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>laid</source>
        <comment>a digit&apos;s pattern is on the board</comment>
        <translation>gelegt</translation>
    </message>
</context>
<context>
    <name>nonet::watch::ScoreChart</name>
    <message>
        <source>States visited on this puzzle</source>
        <translation>Besuchte Zustände bei diesem Rätsel</translation>
    </message>
    <message>
        <source>%1, %2, with propagation: %3</source>
        <translation>%1, %2, mit Propagierung: %3</translation>
    </message>
    <message>
        <source>%1, %2, without propagation: %3</source>
        <translation>%1, %2, ohne Propagierung: %3</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>%1, queue full</source>
        <translation>%1, Schlange voll</translation>
    </message>
    <message>
        <source>With propagation</source>
        <translation>Mit Propagierung</translation>
    </message>
    <message>
        <source>Without propagation</source>
        <translation>Ohne Propagierung</translation>
    </message>
</context>
<context>
    <name>nonet::watch::SpaceTable</name>
    <message>
        <source>How the search grows</source>
        <translation>Wie die Suche wächst</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Fillings</source>
        <translation>Belegungen</translation>
    </message>
    <message>
        <source>Valid grids</source>
        <translation>Gültige Gitter</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Schablonen</translation>
    </message>
    <message>
        <source>%1×%1</source>
        <translation>%1×%1</translation>
    </message>
    <message>
        <source>≈ %1×10%2</source>
        <translation>≈ %1×10%2</translation>
    </message>
    <message>
        <source>%1×10%2</source>
        <translation>%1×10%2</translation>
    </message>
    <message>
        <source>A filling has any digit in any cell, and a valid grid also obeys the rules. A pattern is one way for a single digit to lie. Figures marked ≈ are published estimates: nobody has counted those grids.</source>
        <translation>Eine Belegung füllt die Felder beliebig, ein gültiges Gitter nach den Regeln. Eine Schablone ist eine mögliche Verteilung einer Ziffer. Zahlen mit ≈ sind veröffentlichte Schätzungen, keine Zählungen.</translation>
    </message>
</context>
<context>
    <name>nonet::watch::StrategyBar</name>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Next cell</source>
        <translation>Nächstes Feld</translation>
    </message>
    <message>
        <source>Takes cells in reading order, and digits from 1 up.</source>
        <translation>Nimmt die Felder in Leserichtung und die Ziffern ab 1 aufwärts.</translation>
    </message>
    <message>
        <source>Takes any that is left.</source>
        <translation>Wählt unter den übrigen zufällig.</translation>
    </message>
    <message>
        <source>Takes the one with the fewest ways to go wrong.</source>
        <translation>Wählt dort, wo am wenigsten schiefgehen kann.</translation>
    </message>
    <message>
        <source>Propagation</source>
        <translation>Propagierung</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>After each try, fills in all that is forced and looks for a contradiction.</source>
        <translation>Trägt nach jedem Versuch alles Erzwungene ein und sucht nach einem Widerspruch.</translation>
    </message>
    <message>
        <source>Pattern overlay is for classic 9×9 only.</source>
        <translation>Das Schablonenverfahren gibt es nur für klassisches 9×9.</translation>
    </message>
    <message>
        <source>Next digit</source>
        <translation>Nächste Ziffer</translation>
    </message>
    <message>
        <source>Every digit is a step of its own.</source>
        <translation>Jede Ziffer ist ein eigener Schritt.</translation>
    </message>
</context>
<context>
    <name>nonet::watch::Transport</name>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neustart</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Vollgas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>%Ln Schritt pro Sekunde</numerusform>
            <numerusform>%Ln Schritte pro Sekunde</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::TreeView</name>
    <message>
        <source>Search tree</source>
        <translation>Suchbaum</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln way(s), %L2 still waiting</source>
        <translation>
            <numerusform>%1: %Ln Weg, noch wartend: %L2</numerusform>
            <numerusform>%1: %Ln Wege, noch wartend: %L2</numerusform>
        </translation>
    </message>
    <message>
        <source>Digit %1</source>
        <translation>Ziffer %1</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>Nr. %1</translation>
    </message>
    <message>
        <source>The givens</source>
        <translation>Die Vorgaben</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
</context>
<context>
    <name>nonet::watch::Words</name>
    <message>
        <source>Depth first</source>
        <translation>Tiefensuche</translation>
    </message>
    <message>
        <source>Breadth first</source>
        <translation>Breitensuche</translation>
    </message>
    <message>
        <source>Pattern overlay</source>
        <translation>Schablonen</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Fewest options</source>
        <translation>Wenigste Optionen</translation>
    </message>
    <message>
        <source>Follows one guess as far as it goes, and backs up when it fails.</source>
        <translation>Folgt einem Versuch, so weit es geht, und kehrt um, wenn er scheitert.</translation>
    </message>
    <message>
        <source>Lays all nine of a digit at once, in a pattern that overlaps no other.</source>
        <translation>Legt eine Ziffer neunmal zugleich, als Schablone, die keine andere überlappt.</translation>
    </message>
    <message numerus="yes">
        <source>Propagation fills in %n forced cell(s).</source>
        <translation>
            <numerusform>Die Propagierung füllt %n erzwungenes Feld.</numerusform>
            <numerusform>Die Propagierung füllt %n erzwungene Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>The queue is full</source>
        <translation>Die Warteschlange ist voll</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Umkehr</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>Ein Versuch</translation>
    </message>
    <message>
        <source>The only way on</source>
        <translation>Der einzige Weg</translation>
    </message>
    <message numerus="yes">
        <source>Breadth first keeps every unfinished board in memory, and %Ln state(s) are now waiting. It stops here, before they fill it.</source>
        <translation>
            <numerusform>Die Breitensuche hält jedes unfertige Gitter im Speicher, und jetzt wartet %Ln Zustand. Sie hört hier auf, bevor der Speicher voll ist.</numerusform>
            <numerusform>Die Breitensuche hält jedes unfertige Gitter im Speicher, und jetzt warten %Ln Zustände. Sie hört hier auf, bevor der Speicher voll ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>It lays pattern %L1 of %L2 for the digit %3.</source>
        <translation>Der Löser legt Schablone %L1 von %L2 für die Ziffer %3.</translation>
    </message>
    <message>
        <source>It takes the oldest state from the queue: %1 in %2.</source>
        <translation>Der Löser nimmt den ältesten Zustand aus der Warteschlange: %1 in %2.</translation>
    </message>
    <message>
        <source>It takes the newest state from the stack: %1 in %2.</source>
        <translation>Der Löser nimmt den neuesten Zustand vom Stapel: %1 in %2.</translation>
    </message>
    <message>
        <source>Every cell is filled, and no rule is broken.</source>
        <translation>Alle Felder sind ausgefüllt, und keine Regel ist verletzt.</translation>
    </message>
    <message numerus="yes">
        <source>The digit %1 still has %Ln pattern(s) to try.</source>
        <translation>
            <numerusform>Für die Ziffer %1 ist noch %Ln Schablone zu probieren.</numerusform>
            <numerusform>Für die Ziffer %1 sind noch %Ln Schablonen zu probieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next is the digit %1, which has %Ln pattern(s) left.</source>
        <translation>
            <numerusform>Als Nächstes kommt die Ziffer %1, für die noch %Ln Schablone bleibt.</numerusform>
            <numerusform>Als Nächstes kommt die Ziffer %1, für die noch %Ln Schablonen bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>There, %1 can still be %2.</source>
        <translation>Dort kann in %1 noch %2 stehen.</translation>
    </message>
    <message>
        <source>It looks at %1, where only %2 fits.</source>
        <translation>Der Löser prüft %1: Dort passt nur {die:%2}.</translation>
    </message>
    <message>
        <source>It looks at %1, which can be %2.</source>
        <translation>Der Löser prüft %1: Dort passt %2.</translation>
    </message>
    <message>
        <source>The given in %1 breaks a rule.</source>
        <translation>Die Vorgabe in %1 verletzt eine Regel.</translation>
    </message>
    <message>
        <source>Now %1 has no place in %2.</source>
        <translation>Jetzt hat {die:%1} {in:%2} keinen Platz mehr.</translation>
    </message>
    <message>
        <source>Now the digit %1 has no pattern left.</source>
        <translation>Jetzt bleibt für die Ziffer %1 keine Schablone mehr.</translation>
    </message>
    <message>
        <source>Now no pattern that is left covers %1.</source>
        <translation>Jetzt deckt keine der übrigen Schablonen {feld:%1} ab.</translation>
    </message>
    <message>
        <source>It needed no guess. Turn propagation off to see a search.</source>
        <translation>Es war kein Raten nötig. Schalte die Propagierung aus, um eine Suche zu sehen.</translation>
    </message>
    <message>
        <source>Nothing is left to try, which proves that there is no solution.</source>
        <translation>Es bleibt nichts mehr zu probieren. Das beweist, dass es keine Lösung gibt.</translation>
    </message>
    <message>
        <source>Depth first keeps just one path, so its stack stays small.</source>
        <translation>Die Tiefensuche merkt sich nur einen Pfad, daher bleibt ihr Stapel klein.</translation>
    </message>
    <message>
        <source>This state is dropped, and the next in the queue has its turn.</source>
        <translation>Dieser Zustand wird verworfen, und der nächste in der Warteschlange ist an der Reihe.</translation>
    </message>
    <message>
        <source>No solution lies this way, so it has to go back.</source>
        <translation>Auf diesem Weg liegt keine Lösung, also muss der Löser zurück.</translation>
    </message>
    <message numerus="yes">
        <source>That adds %n state(s) to the back of the queue.</source>
        <translation>
            <numerusform>Damit kommt %n Zustand ans Ende der Warteschlange.</numerusform>
            <numerusform>Damit kommen %n Zustände ans Ende der Warteschlange.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That puts %n state(s) on top of the stack.</source>
        <translation>
            <numerusform>Damit kommt %n Zustand oben auf den Stapel.</numerusform>
            <numerusform>Damit kommen %n Zustände oben auf den Stapel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tries every digit for one cell before it goes a cell deeper.</source>
        <translation>Probiert alle Ziffern eines Feldes, bevor es ein Feld tiefer geht.</translation>
    </message>
    <message numerus="yes">
        <source>It rubs out %n digit(s), back to the last choice that has a way left.</source>
        <translation>
            <numerusform>Der Löser radiert %n Ziffer aus, bis zur letzten Wahl, bei der noch ein Weg offen ist.</numerusform>
            <numerusform>Der Löser radiert %n Ziffern aus, bis zur letzten Wahl, bei der noch ein Weg offen ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now no digit fits in %1.</source>
        <translation>Jetzt passt keine Ziffer mehr in %1.</translation>
    </message>
</context>
</TS>
