<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AcrossNarrator</name>
    <message>
        <source>%1 at %2</source>
        <extracomment>A clue and where it is, as in &quot;the arrow at row 1, column 2&quot;.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>En {en:%1} solo puede ir {un:%2}.</numerusform>
            <numerusform>En {en:%1} solo puede ir {un:%2}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be %2.</source>
        <translation>
            <numerusform>En {en:%1} ya no puede ir {ni:{un:%2}}.</numerusform>
            <numerusform>En {en:%1} ya no puede ir {ni:{un:%2}}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 at %2 &lt;b&gt;blocks %3&lt;/b&gt; through %4.</source>
        <translation>{el:%1} de %2 &lt;b&gt;bloquea {casilla:%3}&lt;/b&gt; por %4.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs %2, and has room for it only at %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; necesita {un:%2}, que solo cabe en {en:%3}.</translation>
    </message>
    <message>
        <source>That leaves %1 &lt;r&gt;no place&lt;/r&gt; for %2.</source>
        <translation>Eso deja %1 &lt;r&gt;sin lugar&lt;/r&gt; para {el:%2}.</translation>
    </message>
    <message>
        <source>That leaves &lt;r&gt;no digit&lt;/r&gt; for %1.</source>
        <translation>Así &lt;r&gt;no queda ningún número&lt;/r&gt; para {casilla:%1}.</translation>
    </message>
    <message>
        <source>That leaves only %1 for %2. Those are &lt;r&gt;too few digits&lt;/r&gt; for cells that share %3.</source>
        <translation>Así, en {en:%2} solo puede ir {un:%1}. Son &lt;r&gt;muy pocos números&lt;/r&gt; para unas casillas que comparten %3.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Now look at &lt;a&gt;%1&lt;/a&gt;.</source>
        <translation>Ahora mira &lt;a&gt;%1&lt;/a&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Así que en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>Así que en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>the pair of cells at %1</source>
        <translation>la pareja de casillas situada en {en:%1}</translation>
    </message>
    <message>
        <source>That leaves only %1 for %2, but %3 &lt;r&gt;cannot hold it twice&lt;/r&gt;.</source>
        <extracomment>%1 is a digit, such as &quot;a 4&quot;, %2 two cells, and %3 a row, a column or a box.</extracomment>
        <translation>Así, en {en:%2} solo puede ir {un:%1}, pero %3 &lt;r&gt;no puede llevar ese número dos veces&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>&lt;r&gt;No choice&lt;/r&gt; among those digits obeys the clue.</source>
        <translation>&lt;r&gt;Ninguna elección&lt;/r&gt; entre esos números cumple la restricción.</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;v&gt;is %2&lt;/v&gt;.</source>
        <translation>Supón que en %1 &lt;v&gt;va {un:%2}&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>Followed through its clues, that leaves &lt;r&gt;too few digits&lt;/r&gt; for the cells that it reaches.</source>
        <translation>Al seguir su efecto por las restricciones, quedan &lt;r&gt;muy pocos números&lt;/r&gt; para las casillas que alcanza.</translation>
    </message>
    <message>
        <source>the group that %2 makes with %1</source>
        <extracomment>%1 is a cell, and %2 a rule for the whole board, such as &quot;the rule of disjoint groups&quot;.</extracomment>
        <translation>el grupo que %2 forma con {casilla:%1}</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Mira &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 veces {casilla:%2}</translation>
    </message>
    <message>
        <source>That &lt;b&gt;takes up %1&lt;/b&gt;.</source>
        <translation>Eso &lt;b&gt;ocupa {casilla:%1}&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>Beside that %1, %2 &lt;b&gt;cannot be %3&lt;/b&gt;.</source>
        <translation>
            <numerusform>Junto a {letra:ese %1}, en {en:%2} &lt;b&gt;no puede ir {ni:{un:%3}}&lt;/b&gt;.</numerusform>
            <numerusform>Junto a {letra:ese %1}, en {en:%2} &lt;b&gt;no puede ir {ni:{un:%3}}&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves it only %1.</source>
        <translation>Así, ahí solo puede ir {un:%1}.</translation>
    </message>
    <message>
        <source>In reading order, %1 can then only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is some cells, and %2 a list such as &quot;1–2–5 or 2–1–5&quot;.</extracomment>
        <translation>En orden de lectura, en {en:%1} solo pueden ir entonces &lt;g&gt;{o:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <translation>{el:%1} en %2</translation>
    </message>
    <message>
        <source>With %1 at %2, %3 would &lt;b&gt;repeat %4&lt;/b&gt;.</source>
        <extracomment>%1 is a sum such as &quot;1+5&quot;, %2 its cells, %3 &quot;the pair at…&quot;, %4 &quot;the 5 in column 2&quot;.</extracomment>
        <translation>Con %1 en {en:%2}, %3 &lt;b&gt;repetiría %4&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>With that %1, no way to fill %2 has &lt;b&gt;%3 at %4&lt;/b&gt;.</source>
        <translation>Con {letra:ese %1}, ninguna forma de rellenar %2 lleva &lt;b&gt;{ni:{un:%3}} en %4&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>In reading order, its cells could then be: %1.</source>
        <translation>En orden de lectura, sus casillas podrían ser entonces: %1.</translation>
    </message>
    <message>
        <source>But we supposed %2 at %1, so this &lt;r&gt;does not work&lt;/r&gt;.</source>
        <translation>Pero habíamos supuesto {un:%2} en %1, así que esto &lt;r&gt;no funciona&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>That rules out all that was still open to %1, namely %2. It has &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>Eso descarta todo lo que aún podía ir en %1, es decir, {el:%2}. La casilla &lt;r&gt;se queda sin números&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>AlignedExclusionWords</name>
    <message>
        <source>Aligned pair exclusion</source>
        <translation>Exclusión de par alineado</translation>
    </message>
    <message>
        <source>Aligned triple exclusion</source>
        <translation>Exclusión de trío alineado</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;g&gt;is %2&lt;/g&gt;.</source>
        <translation>Supón que en %1 &lt;g&gt;va {un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With %1 at %2, nothing works at %3.</source>
        <translation>Con {un:%1} en %2, nada funciona en {ni:{en:%3}}.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>En %1 solo puede ir {un:%2}.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; at %2</source>
        <translation>&lt;g&gt;{un:%1}&lt;/g&gt; en %2</translation>
    </message>
    <message>
        <source>the &lt;b&gt;%1&lt;/b&gt; through %2</source>
        <translation>&lt;b&gt;{el:%1}&lt;/b&gt; a través de {de:%2}</translation>
    </message>
    <message>
        <source>Try %1 in &lt;g&gt;%2&lt;/g&gt;. See what a cell nearby could then be, and what the two would leave for their neighbours.</source>
        <translation>Prueba {un:%1} en &lt;g&gt;%2&lt;/g&gt;. Mira qué podría ir entonces en una casilla cercana, y qué dejarían las dos a sus vecinas.</translation>
    </message>
    <message>
        <source>Because of %2, that %4 blocks %1, which can then only be %3.</source>
        <translation>Por %2, {letra:ese %4} bloquea {casilla:%1}, que entonces solo puede ser {un:%3}.</translation>
    </message>
    <message>
        <source>That %4 is in %2, so %1 can then only be %3.</source>
        <translation>{letra:ese %4} está en %2, así que en %1 solo puede ir entonces {un:%3}.</translation>
    </message>
    <message>
        <source>%2 would lose %1, and have &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>%2 perdería {el:%1} y &lt;r&gt;se quedaría sin números&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%2 would lose %1, and have &lt;r&gt;fewer digits than cells&lt;/r&gt;.</source>
        <translation>%2 perdería {el:%1} y tendría &lt;r&gt;menos números que casillas&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>We will see that each way to go on leaves some cells nearby short of digits.</source>
        <translation>Veremos que cada forma de seguir deja sin números suficientes a algunas casillas cercanas.</translation>
    </message>
    <message>
        <source>Keeping that %2, try %1.</source>
        <translation>Sin quitar {letra:ese %2}, prueba %1.</translation>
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
        <translation>Un juego de sudoku que explica cada paso.</translation>
    </message>
    <message>
        <source>It is free software under the MIT licence, and uses no network.</source>
        <translation>Es software libre con licencia MIT y no usa la red.</translation>
    </message>
    <message>
        <source>Its German, Spanish, French and Japanese are model-translated.</source>
        <translation>Los textos en alemán, español, francés y japonés los ha traducido un modelo de lenguaje.</translation>
    </message>
</context>
<context>
    <name>ArgumentWriter</name>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Por tanto, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>Por tanto, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;g&gt;side A&lt;/g&gt;</source>
        <translation>&lt;g&gt;el lado A&lt;/g&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;side B&lt;/b&gt;</source>
        <translation>&lt;b&gt;el lado B&lt;/b&gt;</translation>
    </message>
    <message>
        <source>&lt;v&gt;side C&lt;/v&gt;</source>
        <translation>&lt;v&gt;el lado C&lt;/v&gt;</translation>
    </message>
    <message>
        <source>&lt;a&gt;side D&lt;/a&gt;</source>
        <translation>&lt;a&gt;el lado D&lt;/a&gt;</translation>
    </message>
</context>
<context>
    <name>ArtworkWords</name>
    <message>
        <source>black</source>
        <extracomment>These name a colour, as in &quot;a line in black&quot;.</extracomment>
        <translation>negro</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>verde azulado</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>lavender</source>
        <translation>lavanda</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>noroeste</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>noreste</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>suroeste</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sureste</translation>
    </message>
    <message>
        <source>a line in %1</source>
        <translation>una línea de color %1</translation>
    </message>
    <message>
        <source>a dashed line in %1</source>
        <translation>una línea discontinua de color %1</translation>
    </message>
    <message>
        <source>a line in %1, leading %2</source>
        <extracomment>%1 is a colour, and %2 a list of points of the compass.</extracomment>
        <translation>una línea de color %1, en dirección %2</translation>
    </message>
    <message>
        <source>a dashed line in %1, leading %2</source>
        <translation>una línea discontinua de color %1, en dirección %2</translation>
    </message>
    <message>
        <source>an arrowhead in %1, pointing %2</source>
        <extracomment>%1 is a colour, and %2 a point of the compass.</extracomment>
        <translation>una punta de flecha de color %1, que señala al %2</translation>
    </message>
    <message>
        <source>a shape in %1</source>
        <translation>una figura de color %1</translation>
    </message>
    <message>
        <source>shading in %1</source>
        <translation>un sombreado de color %1</translation>
    </message>
    <message>
        <source>a pill in %1</source>
        <translation>un óvalo de color %1</translation>
    </message>
    <message>
        <source>a rectangle in %1</source>
        <translation>un rectángulo de color %1</translation>
    </message>
    <message>
        <source>a dot in %1</source>
        <translation>un punto de color %1</translation>
    </message>
    <message>
        <source>a circle in %1</source>
        <translation>un círculo de color %1</translation>
    </message>
    <message>
        <source>a diamond in %1</source>
        <translation>un rombo de color %1</translation>
    </message>
    <message>
        <source>a square in %1</source>
        <translation>un cuadrado de color %1</translation>
    </message>
    <message>
        <source>%1 with a rim in %2</source>
        <extracomment>%1 is a figure such as &quot;a circle in white&quot;, and %2 a colour.</extracomment>
        <translation>%1 con borde %2</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>el texto «%1»</translation>
    </message>
    <message>
        <source>a cage in %1</source>
        <translation>una jaula de color %1</translation>
    </message>
    <message>
        <source>a cage in %1, which goes on %2</source>
        <extracomment>%1 is a colour, and %2 a list of points of the compass.</extracomment>
        <translation>una jaula de color %1, que sigue en dirección %2</translation>
    </message>
    <message>
        <source>the cage label “%1”</source>
        <translation>el rótulo de jaula «%1»</translation>
    </message>
    <message>
        <source>At its top left corner is %1.</source>
        <extracomment>These speak of a cell. %1 is what is drawn there, such as &quot;a dot in black&quot;.</extracomment>
        <translation>En su esquina superior izquierda se ve %1.</translation>
    </message>
    <message>
        <source>On its top edge is %1.</source>
        <translation>En su borde superior se ve %1.</translation>
    </message>
    <message>
        <source>At its top right corner is %1.</source>
        <translation>En su esquina superior derecha se ve %1.</translation>
    </message>
    <message>
        <source>On its left edge is %1.</source>
        <translation>En su borde izquierdo se ve %1.</translation>
    </message>
    <message>
        <source>In it is %1.</source>
        <translation>En su interior se ve %1.</translation>
    </message>
    <message>
        <source>On its right edge is %1.</source>
        <translation>En su borde derecho se ve %1.</translation>
    </message>
    <message>
        <source>At its bottom left corner is %1.</source>
        <translation>En su esquina inferior izquierda se ve %1.</translation>
    </message>
    <message>
        <source>On its bottom edge is %1.</source>
        <translation>En su borde inferior se ve %1.</translation>
    </message>
    <message>
        <source>At its bottom right corner is %1.</source>
        <translation>En su esquina inferior derecha se ve %1.</translation>
    </message>
    <message>
        <source>Outside the board, to the %1, is %2.</source>
        <extracomment>%1 is a point of the compass, and %2 what is drawn there, such as &quot;the text “12”&quot;.</extracomment>
        <translation>Fuera del tablero, al %1, se ve %2.</translation>
    </message>
    <message>
        <source>It is under fog.</source>
        <translation>Está cubierta de niebla.</translation>
    </message>
    <message>
        <source>More is drawn here.</source>
        <translation>Aquí hay más dibujos.</translation>
    </message>
</context>
<context>
    <name>AsDrawnWords</name>
    <message>
        <source>Fog</source>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Según el dibujo</translation>
    </message>
    <message>
        <source>Nonet is not sure of all this puzzle’s rules, and shows it as it was drawn.</source>
        <translation>Nonet no conoce con certeza todas las reglas de este sudoku, y lo muestra tal como se dibujó.</translation>
    </message>
    <message>
        <source>Fog hides a part of the board, and right digits clear it.</source>
        <translation>La niebla oculta parte del tablero, y los números correctos la despejan.</translation>
    </message>
    <message>
        <source>A cell that takes no digit from 1 to %1 is not checked, and may stay empty.</source>
        <translation>Una casilla que no lleva ningún número entre 1 y %1 no se comprueba, y puede quedar vacía.</translation>
    </message>
    <message>
        <source>The puzzle has a picture on the web, which Nonet does not download.</source>
        <translation>El sudoku tiene una imagen en la web, que Nonet no descarga.</translation>
    </message>
    <message>
        <source>Rows, columns and boxes</source>
        <translation>Filas, columnas y cajas</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Filas y columnas</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a quotation</comment>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between the items of a list</comment>
        <translation>; </translation>
    </message>
    <message>
        <source>Nonet checks none of its rules.</source>
        <translation>Nonet no comprueba ninguna de sus reglas.</translation>
    </message>
    <message>
        <source>Nonet checks: %1.</source>
        <translation>Nonet comprueba: %1.</translation>
    </message>
    <message>
        <source>Nonet cannot check: %1.</source>
        <translation>Nonet no puede comprobar: %1.</translation>
    </message>
    <message>
        <source>The reasoning uses only the clues that you can see.</source>
        <translation>El razonamiento solo usa las restricciones que están a la vista.</translation>
    </message>
    <message>
        <source>The reasoning uses only the rules that Nonet checks.</source>
        <translation>El razonamiento solo usa las reglas que Nonet comprueba.</translation>
    </message>
    <message>
        <source>The reasoning uses only the rules that Nonet checks, and takes your entries to be right.</source>
        <translation>El razonamiento solo usa las reglas que Nonet comprueba, y da por buenos tus números.</translation>
    </message>
    <message>
        <source>Nonet checks none of this puzzle’s rules, so it has no step to show.</source>
        <translation>Nonet no comprueba ninguna regla de este sudoku, así que no tiene ningún paso que mostrar.</translation>
    </message>
    <message>
        <source>Nonet finds no step from the clues that are wholly in sight.</source>
        <translation>Nonet no encuentra ningún paso con las restricciones que se ven enteras.</translation>
    </message>
    <message>
        <source>Nonet finds no step from the rules that it checks. The next one may need a rule that it cannot check.</source>
        <translation>Nonet no encuentra ningún paso con las reglas que comprueba. Puede que el siguiente requiera una regla que no puede comprobar.</translation>
    </message>
    <message>
        <source>This puzzle hides its clues under fog.</source>
        <translation>Este sudoku oculta sus restricciones bajo la niebla.</translation>
    </message>
    <message>
        <source>This puzzle has a rule that Nonet cannot check: “%1”</source>
        <translation>Este sudoku tiene una regla que Nonet no puede comprobar: «%1»</translation>
    </message>
    <message>
        <source>This puzzle has a rule that Nonet cannot check.</source>
        <translation>Este sudoku tiene una regla que Nonet no puede comprobar.</translation>
    </message>
    <message>
        <source>This puzzle has drawings whose rule Nonet cannot check: %1.</source>
        <translation>Este sudoku tiene dibujos cuya regla Nonet no puede comprobar: %1.</translation>
    </message>
    <message>
        <source>It can be played as drawn in the window, or converted to nonet, pdf, svg, png or html.</source>
        <translation>Se puede jugar en la ventana tal como se dibujó, o convertir a nonet, pdf, svg, png o html.</translation>
    </message>
</context>
<context>
    <name>BackupWords</name>
    <message>
        <source>%1 is where Nonet keeps your games. Choose another file.</source>
        <translation>%1 es donde Nonet guarda tus partidas. Elige otro archivo.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>No se ha podido leer %1: %2.</translation>
    </message>
    <message>
        <source>A working copy of the games could not be made in %1 (%2). The disk may be full.</source>
        <translation>No se ha podido crear una copia de trabajo de las partidas en %1 (%2). Puede que el disco esté lleno.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Nonet games.</source>
        <translation>%1 no es una copia de seguridad de partidas de Nonet.</translation>
    </message>
    <message>
        <source>%1 was made by a newer version of Nonet. Update Nonet to restore it.</source>
        <translation>%1 se creó con una versión más reciente de Nonet. Actualiza Nonet para restaurarlo.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete.</source>
        <translation>%1 está dañado o incompleto.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the facts about a cell</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>given</source>
        <translation>número inicial</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>conflicto</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>notas %1</translation>
    </message>
    <message>
        <source>corner notes %1</source>
        <translation>notas de esquina %1</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>color %1</translation>
    </message>
    <message>
        <source>hidden while paused</source>
        <translation>oculta durante la pausa</translation>
    </message>
    <message>
        <source>outside the grids</source>
        <translation>fuera de las cuadrículas</translation>
    </message>
    <message>
        <source>%1 already has %2.</source>
        <translation>%1 ya tiene {un:%2}.</translation>
    </message>
    <message>
        <source>%1 has more than one %2.</source>
        <translation>%1 tiene más de {un:%2}.</translation>
    </message>
    <message>
        <source>This puzzle has no solution: its givens cannot all be right.</source>
        <translation>Este sudoku no tiene solución: sus números iniciales no pueden ser todos correctos.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so logic alone cannot finish it. Any of them is right.</source>
        <translation>Este sudoku tiene varias soluciones, así que la lógica no basta para terminarlo. Vale cualquiera de ellas.</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>Este sudoku tiene una única solución.</translation>
    </message>
    <message>
        <source>%1 %2×%2</source>
        <comment>rules and size</comment>
        <translation>%1 %2×%2</translation>
    </message>
    <message>
        <source>entered since the checkpoint</source>
        <translation>escrito después del punto de control</translation>
    </message>
    <message>
        <source>The %1 at %2 is wrong.</source>
        <translation>{el:%1} de %2 es un error.</translation>
    </message>
    <message>
        <source>The board is full, but something is wrong. A hint can show you where.</source>
        <translation>El tablero está lleno, pero algo falla. Una pista puede mostrarte dónde.</translation>
    </message>
    <message>
        <source>wrong</source>
        <comment>of the digit in a cell</comment>
        <translation>incorrecto</translation>
    </message>
    <message>
        <source>The digits %1 are interchangeable, since none of them is given. Apart from that there is one solution, and any way round is right.</source>
        <translation>Los números %1 son intercambiables, porque ninguno viene dado. Aparte de eso hay una sola solución, y vale cualquier reparto.</translation>
    </message>
    <message numerus="yes">
        <source>%1×%1 with %n rule(s)</source>
        <translation>
            <numerusform>%1×%1 con %n regla</numerusform>
            <numerusform>%1×%1 con %n reglas</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes and finishing go by the solution that came with this puzzle.</source>
        <translation>Los errores y el resultado final se juzgan según la solución que venía con este sudoku.</translation>
    </message>
    <message>
        <source>No solution came with this puzzle, so Nonet cannot confirm your answer.</source>
        <translation>Este sudoku venía sin solución, así que Nonet no puede confirmar tu respuesta.</translation>
    </message>
    <message>
        <source>Latin square</source>
        <translation>Cuadrado latino</translation>
    </message>
    <message>
        <source>%1 %2×%3</source>
        <comment>rules, rows and columns</comment>
        <translation>%1 %2×%3</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
</context>
<context>
    <name>BoundsWords</name>
    <message>
        <source>Ask how low or how high a digit of &lt;g&gt;the %1 cage&lt;/g&gt; in %2 can be.</source>
        <translation>Piensa cómo de bajo o de alto puede ser un número de &lt;g&gt;la jaula de %1&lt;/g&gt; en %2.</translation>
    </message>
    <message>
        <source>Add up the cages that cover &lt;g&gt;%1&lt;/g&gt;. How low or how high can each cell that sticks out be?</source>
        <translation>Suma las jaulas que cubren &lt;g&gt;%1&lt;/g&gt;. ¿Cuánto puede valer, como mínimo y como máximo, cada casilla que sobresale?</translation>
    </message>
    <message>
        <source>Add up the cages that lie wholly inside &lt;g&gt;%1&lt;/g&gt;. How low or how high can each cell that is left over be?</source>
        <translation>Suma las jaulas que quedan enteras dentro de &lt;g&gt;{de:%1}&lt;/g&gt;. ¿Cuánto puede valer, como mínimo y como máximo, cada casilla que queda sin cubrir?</translation>
    </message>
</context>
<context>
    <name>CageStepWords</name>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has only one cell.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; tiene una sola casilla.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has one empty cell left, and already has %2 of its sum.</source>
        <translation>A &lt;g&gt;%1&lt;/g&gt; le queda una casilla vacía, y de momento suma %2.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs %2, and has room for it only inside &lt;g&gt;%3&lt;/g&gt;, so that cage must hold it.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; necesita {un:%2}, que solo cabe dentro de &lt;g&gt;%3&lt;/g&gt;, así que esa jaula debe contener ese número.</translation>
    </message>
    <message>
        <source>Work out what &lt;g&gt;the %1 cage&lt;/g&gt; in %2 still needs.</source>
        <translation>Calcula qué le falta a &lt;g&gt;la jaula de %1&lt;/g&gt; en %2.</translation>
    </message>
    <message>
        <source>List the ways to make &lt;g&gt;the %1 cage&lt;/g&gt; in %2, and look for a digit that they all use.</source>
        <translation>Anota las formas de completar &lt;g&gt;la jaula de %1&lt;/g&gt; en %2, y busca un número que esté en todas.</translation>
    </message>
    <message>
        <source>List the ways to make &lt;g&gt;the %1 cage&lt;/g&gt; in %2 with the digits that its cells can take.</source>
        <translation>Anota las formas de completar &lt;g&gt;la jaula de %1&lt;/g&gt; en %2 con los números que admiten sus casillas.</translation>
    </message>
    <message>
        <source>One digit that &lt;g&gt;%1&lt;/g&gt; needs has room only inside a single cage. See what that does to the cage’s sum.</source>
        <translation>Un número que necesita &lt;g&gt;%1&lt;/g&gt; solo cabe dentro de una jaula. Mira cómo afecta eso a la suma de la jaula.</translation>
    </message>
    <message>
        <source>Its empty cells must make %1 without a repeat.</source>
        <translation>Sus casillas vacías deben sumar %1 sin repetir.</translation>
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
        <translation>Sudoku %1</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Sudoku puzzles</source>
        <translation>Sudokus</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Full house</source>
        <translation>Última casilla</translation>
    </message>
    <message>
        <source>The last empty cell of a row, column or box takes the one digit that is missing.</source>
        <translation>La última casilla vacía de una fila, columna o caja lleva el único número que falta.</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Único oculto</translation>
    </message>
    <message>
        <source>A digit has only one place left in a row, column or box.</source>
        <translation>A un número solo le queda un lugar en una fila, columna o caja.</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Único desnudo</translation>
    </message>
    <message>
        <source>A cell has only one digit left that it can be.</source>
        <translation>A una casilla solo le queda un número posible.</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Candidatos apuntadores</translation>
    </message>
    <message>
        <source>A box keeps a digit within one row or column, so the rest of that line loses it.</source>
        <translation>Una caja limita un número a una sola fila o columna, así que el resto de esa línea lo pierde.</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Reducción línea-caja</translation>
    </message>
    <message>
        <source>A row or column keeps a digit within one box, so the rest of that box loses it.</source>
        <translation>Una fila o columna limita un número a una sola caja, así que el resto de esa caja lo pierde.</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Par desnudo</translation>
    </message>
    <message>
        <source>Two cells can hold only the same two digits, and so use them up.</source>
        <translation>Dos casillas solo admiten los mismos dos números, así que se quedan con ellos.</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Par oculto</translation>
    </message>
    <message>
        <source>Two digits fit in only the same two cells, and so fill them.</source>
        <translation>Dos números solo caben en las mismas dos casillas, así que las ocupan.</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Trío desnudo</translation>
    </message>
    <message>
        <source>Three cells have only three digits between them, and so use them up.</source>
        <translation>Tres casillas solo admiten tres números en total, así que se quedan con ellos.</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Trío oculto</translation>
    </message>
    <message>
        <source>Three digits have only three cells between them, and so fill them.</source>
        <translation>Tres números solo caben en tres casillas en total, así que las ocupan.</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Cuarteto desnudo</translation>
    </message>
    <message>
        <source>Four cells have only four digits between them, and so use them up.</source>
        <translation>Cuatro casillas solo admiten cuatro números en total, así que se quedan con ellos.</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Cuarteto oculto</translation>
    </message>
    <message>
        <source>Four digits have only four cells between them, and so fill them.</source>
        <translation>Cuatro números solo caben en cuatro casillas en total, así que las ocupan.</translation>
    </message>
    <message>
        <source>Cage combination</source>
        <translation>Combinación de jaula</translation>
    </message>
    <message>
        <source>A cage’s sum can be made in only a few ways, and a digit that fits none of them is ruled out.</source>
        <translation>La suma de una jaula solo se logra de unas pocas formas, y se descarta el número que no entra en ninguna.</translation>
    </message>
    <message>
        <source>A cage must hold a certain digit, which keeps that digit from other cells or narrows the cage.</source>
        <translation>Una jaula debe contener cierto número, lo que lo descarta de otras casillas o reduce las opciones de la jaula.</translation>
    </message>
    <message>
        <source>Innie or outie</source>
        <translation>Innie u outie</translation>
    </message>
    <message>
        <source>Cages cover whole rows, columns or boxes but for one cell, so their sums give that cell away.</source>
        <translation>Las jaulas coinciden con filas, columnas o cajas enteras salvo por una casilla, así que sus sumas la delatan.</translation>
    </message>
    <message>
        <source>Innies or outies</source>
        <translation>Innies u outies</translation>
    </message>
    <message>
        <source>Cages cover whole rows, columns or boxes but for a few cells, so their sums give the sum of those.</source>
        <translation>Las jaulas coinciden con filas, columnas o cajas enteras salvo por unas casillas, así que sus sumas revelan cuánto suman estas.</translation>
    </message>
    <message>
        <source>Law of leftovers</source>
        <translation>Ley de los sobrantes</translation>
    </message>
    <message>
        <source>Where some regions nearly match some lines, the cells left over on each side hold the same digits.</source>
        <translation>Si unas regiones casi coinciden con unas líneas, las casillas que sobran a cada lado contienen los mismos números.</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Two lines keep a digit within the same two crossing lines, which lose it elsewhere.</source>
        <translation>Dos líneas limitan un número a las mismas dos líneas transversales, que lo pierden en sus demás casillas.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>Two parallel lines each have two places for a digit, and one pair of ends lines up.</source>
        <translation>Dos líneas paralelas tienen dos lugares cada una para un número, y un par de extremos queda alineado.</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Cometa de dos cuerdas</translation>
    </message>
    <message>
        <source>A row and a column each have two places for a digit, and two ends meet in a box.</source>
        <translation>Una fila y una columna tienen dos lugares cada una para un número, y dos extremos coinciden en una caja.</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>Whichever of its two digits a cell takes, one of two others is forced to the same third digit.</source>
        <translation>Tome el que tome de sus dos números, una casilla obliga a una de otras dos a ser el mismo tercer número.</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Rectángulo único</translation>
    </message>
    <message>
        <source>Four corners cannot be left with two digits that could swap, for the puzzle has one solution.</source>
        <translation>Cuatro esquinas no pueden quedarse con dos números intercambiables, porque el sudoku tiene una sola solución.</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>One cell keeps the board from a deadlock of pairs that could not have just one solution.</source>
        <translation>Una casilla salva al tablero de un atasco de pares que no podría tener solución única.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Swordfish</translation>
    </message>
    <message>
        <source>Three lines keep a digit within the same three crossing lines, which lose it elsewhere.</source>
        <translation>Tres líneas limitan un número a las mismas tres líneas transversales, que lo pierden en sus demás casillas.</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>A cell with three candidates and two cells with two must hold their common digit somewhere.</source>
        <translation>Una casilla de tres candidatos y dos casillas de dos tienen un número en común, que debe ir en alguna de ellas.</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Two cells with the same two candidates cannot both take one of them, so one takes the other.</source>
        <translation>Dos casillas con los mismos dos candidatos no pueden llevar ambas uno de ellos, así que alguna lleva el otro.</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>Turbot Fish</translation>
    </message>
    <message>
        <source>Two pairs of places for a digit are joined at one end, so one of the far ends holds it.</source>
        <translation>Dos pares de lugares para un número se unen por un extremo, así que el número va en uno de los extremos libres.</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Rectángulo vacío</translation>
    </message>
    <message>
        <source>A box keeps a digit within one row and one column, and passes a choice round the corner.</source>
        <translation>Una caja limita un número a una fila y una columna, y traslada a una lo que se decide en la otra.</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>X-Wing con aleta</translation>
    </message>
    <message>
        <source>An X-Wing with extra places still clears the cells that see all of those places.</source>
        <translation>Un X-Wing con lugares de más aún descarta el número de las casillas que ven todos esos lugares.</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Rectángulo oculto</translation>
    </message>
    <message>
        <source>A digit in one corner would force a rectangle of two digits that could swap.</source>
        <translation>Un número en una esquina forzaría un rectángulo de dos números intercambiables.</translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation>Rectángulo evitable</translation>
    </message>
    <message>
        <source>Digits that you entered must not complete a rectangle of two digits that could swap.</source>
        <translation>Los números que has escrito no deben completar un rectángulo de dos números intercambiables.</translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation>Bucle único</translation>
    </message>
    <message>
        <source>A loop of six or more cells cannot be left with two digits that could swap.</source>
        <translation>Un bucle de seis o más casillas no puede quedarse con dos números intercambiables.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Jellyfish</translation>
    </message>
    <message>
        <source>Four lines keep a digit within the same four crossing lines, which lose it elsewhere.</source>
        <translation>Cuatro líneas limitan un número a las mismas cuatro líneas transversales, que lo pierden en sus demás casillas.</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Swordfish con aleta</translation>
    </message>
    <message>
        <source>A swordfish with extra places still clears the cells that see all of those places.</source>
        <translation>Un Swordfish con lugares de más aún descarta el número de las casillas que ven todos esos lugares.</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>Jellyfish con aleta</translation>
    </message>
    <message>
        <source>A jellyfish with extra places still clears the cells that see all of those places.</source>
        <translation>Un Jellyfish con lugares de más aún descarta el número de las casillas que ven todos esos lugares.</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>Par remoto</translation>
    </message>
    <message>
        <source>Cells with the same two candidates alternate along a chain, so its ends use up both.</source>
        <translation>Las casillas con los mismos dos candidatos se alternan en una cadena, así que sus extremos se quedan con ambos.</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>Coloreado simple</translation>
    </message>
    <message>
        <source>The linked places of a digit fall into two colours, of which exactly one is true.</source>
        <translation>Los lugares enlazados de un número se reparten en dos colores, de los que uno, y solo uno, es el correcto.</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>Cadena X</translation>
    </message>
    <message>
        <source>A chain on one digit shows that one of its two ends holds that digit.</source>
        <translation>Una cadena de un solo número demuestra que este va en uno de sus dos extremos.</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>Cadena XY</translation>
    </message>
    <message>
        <source>A chain of cells with two candidates shows that one of its two ends holds a digit.</source>
        <translation>Una cadena de casillas de dos candidatos demuestra que un número va en uno de sus dos extremos.</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>Cells where a box meets a line share out their digits with a group in each.</source>
        <translation>Las casillas del cruce de una caja y una línea se reparten sus números con un grupo de cada una.</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>Cadena alterna (AIC)</translation>
    </message>
    <message>
        <source>A chain of “if not this, then that” shows that one of its two ends is true.</source>
        <translation>Una cadena de «si no es esto, es aquello» demuestra que uno de sus dos extremos es cierto.</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>Two groups of cells, each with one digit to spare, cannot both take a digit that they share.</source>
        <translation>Dos grupos de casillas, cada uno con un número de sobra, no pueden llevar ambos un número que comparten.</translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation>ALS-XY-Wing</translation>
    </message>
    <message>
        <source>A group with one digit to spare forces one of two other such groups to use all of its digits.</source>
        <translation>Un grupo con un número de sobra obliga a uno de otros dos grupos así a usar todos los números que le quedan.</translation>
    </message>
    <message>
        <source>Aligned exclusion</source>
        <translation>Exclusión alineada</translation>
    </message>
    <message>
        <source>Every way to fill a few cells that uses some digit would leave another cell with nothing.</source>
        <translation>Toda forma de llenar unas casillas que use cierto número dejaría a otra casilla sin ninguno.</translation>
    </message>
    <message>
        <source>ALS chain</source>
        <translation>Cadena ALS</translation>
    </message>
    <message>
        <source>Groups of cells, each with one digit to spare, pass a choice along a chain.</source>
        <translation>Varios grupos de casillas, cada uno con un número de sobra, transmiten una elección a lo largo de una cadena.</translation>
    </message>
    <message>
        <source>Death blossom</source>
        <translation>Death Blossom</translation>
    </message>
    <message>
        <source>Whichever digit a cell takes, some group of cells is forced to hold the same other digit.</source>
        <translation>Lleve el número que lleve una casilla, algún grupo de casillas debe contener otro número, siempre el mismo.</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Cadena forzada</translation>
    </message>
    <message>
        <source>Every choice for a cell or a digit leads, link by link, to the same result.</source>
        <translation>Todas las opciones de una casilla o de un número llevan, eslabón a eslabón, al mismo resultado.</translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation>Red forzada</translation>
    </message>
    <message>
        <source>An assumption is followed through all that it implies, until it proves or refutes something.</source>
        <translation>Se siguen todas las consecuencias de una suposición hasta demostrar o refutar algo.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Fill a last empty cell, or find a digit’s only place in a box.</source>
        <translation>Llena una última casilla vacía o encuentra el único lugar de un número en una caja.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Find a digit’s only place in any line, or a cell’s only digit.</source>
        <translation>Encuentra el único lugar de un número en una línea o el único número de una casilla.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Use the places where a box and a line overlap.</source>
        <translation>Aprovecha los cruces entre cajas y líneas.</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Find pairs, triples and quads.</source>
        <translation>Encuentra pares, tríos y cuartetos.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Find fish, wings and other patterns across the board.</source>
        <translation>Encuentra peces, wings y otros patrones por todo el tablero.</translation>
    </message>
    <message>
        <source>Grandmaster</source>
        <translation>Gran maestro</translation>
    </message>
    <message>
        <source>Follow chains and nets of consequences.</source>
        <translation>Sigue cadenas y redes de consecuencias.</translation>
    </message>
    <message>
        <source>Show one digit’s notes, and find where it has only two places. Join those pairs end to end wherever two ends share a row, column or box. Two or three cells side by side in a box can act as one end.</source>
        <translation>Muestra las notas de un número y busca dónde tiene solo dos lugares. Encadena esos pares allí donde dos extremos compartan fila, columna o caja. Dos o tres casillas alineadas en una caja pueden hacer de un solo extremo.</translation>
    </message>
    <message>
        <source>Show the cells with two notes. Pick one and a digit to give up, and hop from cell to cell through the digit they share, until that first digit comes round again.</source>
        <translation>Muestra las casillas con dos notas. Elige una y un número al que renunciar, y salta de casilla en casilla por el número que comparten, hasta que vuelva a salir el primero.</translation>
    </message>
    <message>
        <source>Two kinds of link take turns. “If &lt;b&gt;not this&lt;/b&gt;, then &lt;g&gt;that&lt;/g&gt;” holds for a cell with two digits left, or a digit with two places left. “If &lt;g&gt;this&lt;/g&gt;, then &lt;b&gt;not that&lt;/b&gt;” holds for any two notes that clash.
Start and end with the first kind, and at least one end of the chain is right. A note that clashes with both ends &lt;r&gt;is wrong&lt;/r&gt;. If the ends clash with each other, the chain is a loop, and every link has one right end.</source>
        <translation>Se alternan dos tipos de eslabón. «Si &lt;b&gt;no es esto&lt;/b&gt;, &lt;g&gt;es aquello&lt;/g&gt;» vale para una casilla con dos números posibles o un número con dos lugares. «Si &lt;g&gt;es esto&lt;/g&gt;, &lt;b&gt;no es aquello&lt;/b&gt;» vale para dos notas cualesquiera que choquen.
Si empiezas y acabas con el primer tipo, al menos un extremo de la cadena es cierto. Una nota que choque con ambos extremos &lt;r&gt;es falsa&lt;/r&gt;. Si los extremos chocan entre sí, la cadena es un bucle y cada eslabón tiene un extremo cierto.</translation>
    </message>
    <message>
        <source>Start where there are only two choices, and suppose one is wrong. Keep asking what must be, and what then cannot be. Stop at each new “must”, and see what it rules out that your first note would too.</source>
        <translation>Empieza donde solo haya dos opciones y supón que una es falsa. Ve preguntándote qué debe ser y qué no puede ser entonces. Detente en cada nuevo «debe» y mira si descarta algo que tu primera nota también descartaría.</translation>
    </message>
    <message>
        <source>Take a string of cells that all have the same two digits left, each sharing a row, column or box with the next. Neighbours must differ, so the digits &lt;g&gt;take turns&lt;/g&gt; along it.
The first and fourth cells hold one digit each, though you cannot tell which. A cell that shares a row, column or box with both &lt;r&gt;can be neither&lt;/r&gt;.</source>
        <translation>Toma una serie de casillas a las que les queden los mismos dos números y en la que cada una comparta fila, columna o caja con la siguiente. Las vecinas deben ser distintas, así que los números &lt;g&gt;se van alternando&lt;/g&gt;.
La primera y la cuarta llevan un número cada una, aunque no sepas cuál. Una casilla que comparta fila, columna o caja con ambas &lt;r&gt;no puede ser ninguno de los dos&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Pick a digit and colour one end of such a pair, then give the other end a second colour. Go on through every pair that you meet, then look for a clash, or for an uncoloured cell between the colours.</source>
        <translation>Elige un número, colorea un extremo de uno de esos pares y da otro color al otro extremo. Sigue con todos los pares que encuentres y busca después un choque, o una casilla sin colorear entre los dos colores.</translation>
    </message>
    <message>
        <source>Take two or three cells where a line crosses a box, some more cells in the &lt;v&gt;line&lt;/v&gt;, and some in the &lt;b&gt;box&lt;/b&gt;. Suppose they have only as many digits as cells, and each digit keeps to the line or to the box.
No digit can then come twice, so all are used. The line’s digits &lt;r&gt;leave the rest of the line&lt;/r&gt;, and the box’s digits the rest of the box.</source>
        <translation>Toma dos o tres casillas del cruce de una línea con una caja, algunas más de la &lt;v&gt;línea&lt;/v&gt; y otras de la &lt;b&gt;caja&lt;/b&gt;. Supón que solo admiten tantos números como casillas son, y que cada número se limita a la línea o a la caja.
Entonces ninguno puede repetirse, así que se usan todos. Los números de la línea &lt;r&gt;se descartan del resto de la línea&lt;/r&gt;, y los de la caja, del resto de la caja.</translation>
    </message>
    <message>
        <source>Look for two cells of a crossing with four digits between them. You need a cell in the line with just two of those, and a cell in the box with just the other two.</source>
        <translation>Busca dos casillas de un cruce que admitan cuatro números en total. Necesitas una casilla de la línea con solo dos de ellos y una de la caja con solo los otros dos.</translation>
    </message>
    <message>
        <source>List the ways to fill two or three cells together. Cross out each way that would leave a neighbour of them all with no digit, or a group of such neighbours with too few.
A digit that is in none of the remaining ways &lt;r&gt;is wrong&lt;/r&gt;.</source>
        <translation>Enumera las formas de llenar dos o tres casillas a la vez. Tacha las que dejarían sin números a una vecina de todas ellas, o sin los suficientes a un grupo de tales vecinas.
El número que no esté en ninguna de las formas restantes &lt;r&gt;se descarta&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for two cells in the same line and box, with several two-note cells in that line or box. Each of those forbids one pair of digits.</source>
        <translation>Busca dos casillas de la misma línea y la misma caja, con varias casillas de dos notas en esa línea o caja. Cada una de estas prohíbe un par de números.</translation>
    </message>
    <message>
        <source>One of a cell’s digits must be right, and so must one of a digit’s places in a row, column or box. Try each of these &lt;g&gt;cases&lt;/g&gt; in turn, and follow what it forces.
Whatever every case rules out &lt;r&gt;is wrong&lt;/r&gt;, though you still do not know which case is right.</source>
        <translation>Uno de los números de una casilla tiene que ser el correcto, y también uno de los lugares de un número en una fila, columna o caja. Prueba esos &lt;g&gt;casos&lt;/g&gt; uno por uno y sigue sus consecuencias.
Lo que todos los casos descartan &lt;r&gt;es falso&lt;/r&gt;, aunque sigas sin saber qué caso es el correcto.</translation>
    </message>
    <message>
        <source>Choose a cell with three notes whose neighbours have only two. Follow the first case a few links and note what it rules out, then aim the others at the same notes.</source>
        <translation>Elige una casilla con tres notas cuyas vecinas tengan solo dos. Sigue el primer caso unos cuantos eslabones y apunta lo que descarta; luego dirige los demás hacia esas mismas notas.</translation>
    </message>
    <message>
        <source>&lt;g&gt;Suppose&lt;/g&gt; a digit, and play on from it. Unlike in a chain, each move may use several earlier ones. If a cell runs out of digits, or a digit out of places, the supposition &lt;r&gt;was wrong&lt;/r&gt;.
In the hardest puzzles even this stalls, and further digits have to be tested inside the first test.</source>
        <translation>&lt;g&gt;Supón&lt;/g&gt; un número y sigue jugando a partir de él. A diferencia de una cadena, cada jugada puede apoyarse en varias anteriores. Si una casilla se queda sin números, o un número sin lugares, la suposición &lt;r&gt;era falsa&lt;/r&gt;.
En los sudokus más difíciles ni siquiera esto basta, y hay que probar otros números dentro de la primera prueba.</translation>
    </message>
    <message>
        <source>Keep this for when nothing else works. Choose between two possibilities that both force many cells, and mark what follows in colour so that you can take it back.</source>
        <translation>Resérvala para cuando nada más funcione. Elige entre dos posibilidades que fuercen muchas casillas y marca con color lo que se deduzca, para poder deshacerlo.</translation>
    </message>
    <message>
        <source>Look for an XY-Wing that is spoilt by one extra note in a cell, and see whether a neighbour makes that cell part of a group with one digit to spare.</source>
        <translation>Busca un XY-Wing que falle por una nota de más en una casilla, y mira si esta forma con alguna vecina un grupo con un número de sobra.</translation>
    </message>
    <message>
        <source>When an XY-Chain stops at a cell with three notes, see whether that cell and a neighbour have only three digits between them. If so, go on through the pair.</source>
        <translation>Cuando una cadena XY se corte en una casilla con tres notas, mira si esa casilla y una vecina admiten solo tres números en total. Si es así, continúa a través de las dos.</translation>
    </message>
    <message>
        <source>Pick a cell with three notes. For each, look along its row, column and box for a small group that has this note and one digit common to them all.</source>
        <translation>Elige una casilla con tres notas. Para cada nota, busca en su fila, columna y caja un grupo pequeño que la tenga, además de un número común a todos los grupos.</translation>
    </message>
    <message>
        <source>The digits of a cage add up to its sum, and none repeats. Some sums can be made in only a few ways: two cells that make 17 must be 8 and 9. A digit that is part of no way is ruled out.
The last empty cell of a cage takes whatever the sum still needs.</source>
        <translation>Los números de una jaula dan su suma y ninguno se repite. Algunas sumas solo se logran de unas pocas formas: dos casillas que suman 17 tienen que ser 8 y 9. El número que no entra en ninguna se descarta.
La última casilla vacía de una jaula lleva lo que falte para la suma.</translation>
    </message>
    <message>
        <source>Start with small cages whose sums are very low or very high. Come back to a cage whenever one of its cells is filled or loses a digit.</source>
        <translation>Empieza por las jaulas pequeñas de suma muy baja o muy alta. Vuelve a una jaula cada vez que una de sus casillas se llene o pierda un número.</translation>
    </message>
    <message>
        <source>Cage digit</source>
        <translation>Número obligado de jaula</translation>
    </message>
    <message>
        <source>If every way to make a cage’s sum uses some digit, the cage must hold it, and a cell that shares a line or a box with all its places there cannot.
It works the other way too: if a line or a box has room for a digit only inside one cage, that cage can only use the ways that include it.</source>
        <translation>Si todas las formas de lograr la suma de una jaula usan cierto número, la jaula debe contenerlo, y una casilla que comparta línea o caja con todos sus lugares en ella no puede llevarlo.
También funciona al revés: si en una línea o caja un número solo cabe dentro de una jaula, esa jaula solo puede usar las formas que lo incluyen.</translation>
    </message>
    <message>
        <source>Write out the ways to make a cage’s sum, and look for a digit that is in them all: three cells that make 8 always have a 1. It helps most when the cage lies within one line or box.</source>
        <translation>Escribe las formas de lograr la suma de una jaula y busca un número que esté en todas: tres casillas que suman 8 siempre llevan un 1. Es más útil cuando la jaula está dentro de una sola línea o caja.</translation>
    </message>
    <message>
        <source>Clue fit</source>
        <translation>Encaje en una restricción</translation>
    </message>
    <message>
        <source>A clue can be kept in only some ways, and a digit that fits none of them is ruled out.</source>
        <translation>Una restricción solo puede cumplirse de ciertas formas, y se descarta el número que no encaja en ninguna.</translation>
    </message>
    <message>
        <source>Suppose that two rows each have only two places for a digit, in the same two columns. One row takes one column and the other takes the other, so both columns get their digit from these rows, and lose it everywhere else.
Rows and columns can swap roles.</source>
        <translation>Supón que dos filas tienen solo dos lugares cada una para un número, en las mismas dos columnas. Una fila usa una columna y la otra fila, la otra, así que ambas columnas reciben el número de estas filas y lo pierden en sus demás casillas.
Filas y columnas pueden intercambiar sus papeles.</translation>
    </message>
    <message>
        <source>Look at one digit at a time. Find a row with just two places for it, then a second row whose two places complete a rectangle.</source>
        <translation>Mira los números de uno en uno. Busca una fila con solo dos lugares para el número y luego otra cuyos dos lugares completen un rectángulo.</translation>
    </message>
    <message>
        <source>Suppose that three rows have all their places for a digit within the same three columns. Each row takes a different column, so all three columns get their digit from these rows, and lose it everywhere else.
Rows and columns can swap roles.</source>
        <translation>Supón que tres filas tienen todos sus lugares para un número en las mismas tres columnas. Cada fila usa una columna distinta, así que las tres columnas reciben el número de estas filas y lo pierden en sus demás casillas.
Filas y columnas pueden intercambiar sus papeles.</translation>
    </message>
    <message>
        <source>Look at one digit at a time, and list the rows that have two or three places for it. Look for three that use only three columns between them.</source>
        <translation>Mira los números de uno en uno y apunta las filas en las que tienen dos o tres lugares. Busca tres filas que solo usen tres columnas en total.</translation>
    </message>
    <message>
        <source>Two rows would keep a digit within two columns, but for an extra place or two in one box: the fin. Either the fin holds the digit, or the two rows use up both columns.
A cell of those columns in the fin’s box loses the digit either way.</source>
        <translation>Dos filas limitarían un número a dos columnas si no fuera por uno o dos lugares de más en una caja: la aleta. O el número va en la aleta, o las dos filas ocupan ambas columnas.
Una casilla de esas columnas que esté en la caja de la aleta pierde el número en ambos casos.</translation>
    </message>
    <message>
        <source>When an X-Wing is spoilt by places next to one corner, look in that corner’s box. The corner itself may even be missing, which players call sashimi.</source>
        <translation>Cuando un X-Wing falle por unos lugares junto a una esquina, mira en la caja de esa esquina. Incluso puede faltar la esquina misma: es lo que se llama sashimi.</translation>
    </message>
    <message>
        <source>Suppose that four rows have all their places for a digit within the same four columns. Each row takes a different column, so all four columns get their digit from these rows, and lose it everywhere else.
Rows and columns can swap roles.</source>
        <translation>Supón que cuatro filas tienen todos sus lugares para un número en las mismas cuatro columnas. Cada fila usa una columna distinta, así que las cuatro columnas reciben el número de estas filas y lo pierden en sus demás casillas.
Filas y columnas pueden intercambiar sus papeles.</translation>
    </message>
    <message>
        <source>Pick a digit that is hardly on the board yet, and list the rows that have up to four places for it. Look for four that use only four columns between them.</source>
        <translation>Elige un número que apenas esté en el tablero y apunta las filas en las que tiene hasta cuatro lugares. Busca cuatro filas que solo usen cuatro columnas en total.</translation>
    </message>
    <message>
        <source>Three rows would keep a digit within three columns, but for an extra place or two in one box: the fin. Either the fin holds the digit, or the three rows use up all three columns.
A cell of those columns in the fin’s box loses the digit either way.</source>
        <translation>Tres filas limitarían un número a tres columnas si no fuera por uno o dos lugares de más en una caja: la aleta. O el número va en la aleta, o las tres filas ocupan las tres columnas.
Una casilla de esas columnas que esté en la caja de la aleta pierde el número en ambos casos.</translation>
    </message>
    <message>
        <source>When a swordfish is spoilt by one row, see whether that row’s extra places lie in a box that one of the three columns runs through.</source>
        <translation>Cuando un Swordfish falle por una fila, mira si sus lugares de más están en una caja por la que pase una de las tres columnas.</translation>
    </message>
    <message>
        <source>Four rows would keep a digit within four columns, but for extra places in one box: the fin. Either the fin holds the digit, or the four rows use up all four columns.
A cell of those columns in the fin’s box loses the digit either way.</source>
        <translation>Cuatro filas limitarían un número a cuatro columnas si no fuera por unos lugares de más en una caja: la aleta. O el número va en la aleta, o las cuatro filas ocupan las cuatro columnas.
Una casilla de esas columnas que esté en la caja de la aleta pierde el número en ambos casos.</translation>
    </message>
    <message>
        <source>When a jellyfish is spoilt by a few places, see whether they all lie in a box that one of the four columns runs through.</source>
        <translation>Cuando un Jellyfish falle por unos pocos lugares, mira si están todos en una caja por la que pase una de las cuatro columnas.</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit once, so on a 9×9 board it adds up to 45. If the cages inside it cover all but one cell, that innie is 45 less their sums. If the cages that cover it stick out by one cell, that outie is their sums less 45.
Two rows or boxes add up to 90, three to 135, and so on.</source>
        <translation>Cada fila, columna y caja contiene cada número una vez, así que en un tablero de 9×9 suma 45. Si las jaulas de su interior la cubren salvo una casilla, esa casilla (el innie) vale 45 menos sus sumas. Si las jaulas que la cubren sobresalen por una casilla, esa casilla (el outie) vale sus sumas menos 45.
Dos filas o cajas suman 90; tres, 135, y así sucesivamente.</translation>
    </message>
    <message>
        <source>Run your eye along the edge of a box, or of the first few rows or columns, and look for an edge that only one cage crosses.</source>
        <translation>Recorre con la vista el borde de una caja, o de las primeras filas o columnas, y busca un borde cruzado por una sola jaula.</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit once, so on a 9×9 board it adds up to 45. If the cages inside it leave a few cells over, or those that cover it stick out by a few, you can work out the sum of those cells, as if they were a cage of their own.
Unlike a cage, they may repeat a digit if they share no line or box.</source>
        <translation>Cada fila, columna y caja contiene cada número una vez, así que en un tablero de 9×9 suma 45. Si las jaulas de su interior dejan libres unas casillas, o las que la cubren sobresalen por unas pocas, puedes calcular la suma de esas casillas como si formaran su propia jaula.
A diferencia de una jaula, pueden repetir un número si no comparten línea ni caja.</translation>
    </message>
    <message>
        <source>Look for an edge of a box or of some rows or columns that only two or three cages cross. It pays off when the sum comes out very low or very high.</source>
        <translation>Busca un borde de una caja, o de unas filas o columnas, cruzado solo por dos o tres jaulas. Vale la pena cuando la suma sale muy baja o muy alta.</translation>
    </message>
    <message>
        <source>If all the places for a digit in a box lie in one row, you do not know which of them it takes, but you do know that the row gets its digit inside that box. The rest of the row cannot have it.
The same holds for a column.</source>
        <translation>Si todos los lugares de un número en una caja están en la misma fila, no sabes en cuál va, pero sí que la fila recibe ese número dentro de esa caja. El resto de la fila no puede llevarlo.
Lo mismo vale para una columna.</translation>
    </message>
    <message>
        <source>When you look for a digit’s place in a box and find two or three, see whether they line up. If they do, follow the line out of the box.</source>
        <translation>Cuando busques el lugar de un número en una caja y encuentres dos o tres, mira si están alineados. Si lo están, sigue la línea fuera de la caja.</translation>
    </message>
    <message>
        <source>If all the places for a digit in a row or a column lie in one box, that box gets its digit from the line. The rest of the box cannot have it.</source>
        <translation>Si todos los lugares de un número en una fila o columna están en la misma caja, esa caja recibe el número de esa línea. El resto de la caja no puede llevarlo.</translation>
    </message>
    <message>
        <source>Take a line with few empty cells, and ask where each missing digit can go. Look for one whose places all fall in the same box.</source>
        <translation>Toma una línea con pocas casillas vacías y pregúntate dónde puede ir cada número que falta. Busca uno cuyos lugares caigan todos en la misma caja.</translation>
    </message>
    <message>
        <source>Two rows hold every digit twice, and so do two regions. If the regions nearly match the rows, take away the cells that they share: the cells left over on one side hold the same digits as those left over on the other.
The same holds for any number of rows or columns.</source>
        <translation>Dos filas contienen cada número dos veces, y dos regiones también. Si las regiones casi coinciden con las filas, quita las casillas que comparten: las que sobran de un lado contienen los mismos números que las que sobran del otro.
Lo mismo vale para cualquier cantidad de filas o columnas.</translation>
    </message>
    <message>
        <source>Draw a line across the board after a row or a column. Where regions cross it by only a few cells, compare the cells that poke out with the gaps that they leave.</source>
        <translation>Traza una raya de lado a lado del tablero tras una fila o una columna. Si las regiones la cruzan solo por unas pocas casillas, compara las que sobresalen con los huecos que quedan.</translation>
    </message>
    <message>
        <source>Two parallel lines each have only two places for a digit, and one place of each lies in the same crossing line. Those two cannot both hold the digit, so at least one of the other two does.
A cell that shares a line or a box with both of those loses the digit.</source>
        <translation>Dos líneas paralelas tienen solo dos lugares cada una para un número, y un lugar de cada una está en la misma línea transversal. El número no puede ir en esos dos a la vez, así que va al menos en uno de los otros dos.
Una casilla que comparta línea o caja con estos últimos pierde el número.</translation>
    </message>
    <message>
        <source>Look for an X-Wing with one corner out of line: two towers of different heights on the same floor. Check the cells near their tops.</source>
        <translation>Busca un X-Wing con una esquina desalineada: dos torres de distinta altura sobre el mismo suelo. Revisa las casillas cercanas a sus cimas.</translation>
    </message>
    <message>
        <source>Look at one digit at a time. Find a box from which a row and a column each lead to just one other place, and see where those two places cross.</source>
        <translation>Mira los números de uno en uno. Busca una caja desde la que una fila y una columna lleven a un solo lugar más cada una, y mira dónde se cruzan las líneas de esos dos lugares.</translation>
    </message>
    <message>
        <source>Two rows, columns or boxes each have only two places for a digit, and one place of the first shares a line or a box with one of the second. Those two cannot both hold the digit, so at least one of the far ends does.
A cell that shares a line or a box with both far ends loses the digit.</source>
        <translation>Dos filas, columnas o cajas tienen solo dos lugares cada una para un número, y un lugar de la primera comparte línea o caja con uno de la segunda. El número no puede ir en esos dos a la vez, así que va al menos en uno de los extremos libres.
Una casilla que comparta línea o caja con ambos extremos libres pierde el número.</translation>
    </message>
    <message>
        <source>Join each two places that are a digit’s only ones in a line or a box, and look for two such links whose ends meet. Skyscrapers and kites are the kinds that use lines alone.</source>
        <translation>Une cada par de lugares que sean los únicos de un número en una línea o caja, y busca dos de esos eslabones cuyos extremos se encuentren. Los rascacielos y las cometas son los casos que solo usan líneas.</translation>
    </message>
    <message>
        <source>A box has all its places for a digit within one row and one column. If the digit is taken from that row, the box must put it in the column, and the other way round.
A line with only two places, one of them in that row, then blocks the same cell of the column whichever place it uses.</source>
        <translation>Una caja tiene todos sus lugares para un número en una fila y una columna. Si el número se descarta de esa fila, la caja debe ponerlo en la columna, y viceversa.
Una línea con solo dos lugares, uno de ellos en esa fila, bloquea entonces la misma casilla de la columna, use el lugar que use.</translation>
    </message>
    <message>
        <source>Look for a box whose places for a digit form an L, a T or a cross. Follow one arm to a line that has just two places for the digit.</source>
        <translation>Busca una caja cuyos lugares para un número formen una L, una T o una cruz. Sigue un brazo hasta una línea que tenga solo dos lugares para ese número.</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit exactly once. When only one of its cells is empty, that cell takes the digit that is missing.</source>
        <translation>Cada fila, columna y caja contiene cada número exactamente una vez. Cuando solo le queda una casilla vacía, en ella va el número que falta.</translation>
    </message>
    <message>
        <source>Look for a row, column or box that is nearly full, and count through its digits until you reach the gap.</source>
        <translation>Busca una fila, columna o caja casi llena y repasa sus números en orden hasta dar con el que falta.</translation>
    </message>
    <message>
        <source>Every box needs every digit. If the copies of a digit elsewhere on the board block all but one of a box’s empty cells, the digit goes in that cell.
The same holds for a row or a column.</source>
        <translation>Cada caja necesita todos los números. Si las apariciones de un número en el resto del tablero bloquean todas las casillas vacías de una caja menos una, el número va en esa casilla.
Lo mismo vale para una fila o una columna.</translation>
    </message>
    <message>
        <source>Pick a digit that is already on the board several times. Picture a line through the row and the column of each copy, and look for a box in which the lines leave just one cell. You need no notes.</source>
        <translation>Elige un número que ya esté varias veces en el tablero. Imagina una raya por la fila y la columna de cada uno, y busca una caja en la que las rayas dejen libre una sola casilla. No necesitas notas.</translation>
    </message>
    <message>
        <source>A cell cannot repeat a digit from its row, its column or its box. If those three hold all the digits but one between them, the cell takes that one.</source>
        <translation>Una casilla no puede repetir un número de su fila, su columna o su caja. Si entre las tres contienen todos los números menos uno, ese es el que va en la casilla.</translation>
    </message>
    <message>
        <source>Try cells where a well-filled row crosses a well-filled column, and count through the digits. With notes, it is a cell that has just one.</source>
        <translation>Prueba las casillas donde se crucen una fila y una columna bastante llenas, y repasa los números en orden. Si usas notas, es la casilla que tiene solo una.</translation>
    </message>
    <message>
        <source>If two cells of a row, column or box can only be the same two digits, then one takes the first and the other takes the second. Both digits are used up, so no other cell there can have either.</source>
        <translation>Si dos casillas de una fila, columna o caja solo admiten los mismos dos números, una lleva el primero y la otra, el segundo. Los dos quedan ocupados, así que ninguna otra casilla de allí puede llevarlos.</translation>
    </message>
    <message>
        <source>Look for two cells whose notes are the same two digits, and that share a row, column or box.</source>
        <translation>Busca dos casillas que tengan como notas los mismos dos números y compartan fila, columna o caja.</translation>
    </message>
    <message>
        <source>If two digits fit in only the same two cells of a row, column or box, they must fill those cells. Nothing else can go there, whatever else the cells seemed to allow.</source>
        <translation>Si dos números solo caben en las mismas dos casillas de una fila, columna o caja, tienen que ocuparlas. Ahí no puede ir nada más, aunque las casillas parecieran admitir otros números.</translation>
    </message>
    <message>
        <source>Whenever a digit has just two places in a box or a line, note them. A second digit with the same two places makes the pair.</source>
        <translation>Siempre que un número tenga solo dos lugares en una caja o una línea, anótalos. Un segundo número con los mismos dos lugares completa el par.</translation>
    </message>
    <message>
        <source>If three cells of a row, column or box have only three digits between them, they use up all three. No other cell there can have any of them.
A cell need not allow all three: 1-2, 2-3 and 1-3 make a triple.</source>
        <translation>Si tres casillas de una fila, columna o caja solo admiten tres números en total, se quedan con los tres. Ninguna otra casilla de allí puede llevarlos.
No hace falta que cada casilla admita los tres: 1-2, 2-3 y 1-3 forman un trío.</translation>
    </message>
    <message>
        <source>Start from a cell with two or three notes, and look along its line or round its box for two more that bring the total to no more than three digits.</source>
        <translation>Parte de una casilla con dos o tres notas y busca en su línea o en su caja otras dos con las que el total no pase de tres números.</translation>
    </message>
    <message>
        <source>If three digits fit in only the same three cells of a row, column or box, they must fill those cells, and nothing else can go there.
A digit need not fit in all three.</source>
        <translation>Si tres números solo caben en las mismas tres casillas de una fila, columna o caja, tienen que ocuparlas, y ahí no puede ir nada más.
No hace falta que cada número quepa en las tres.</translation>
    </message>
    <message>
        <source>In a line or box with many empty cells, list the digits that have only two or three places, and look for three that stay within the same three cells.</source>
        <translation>En una línea o caja con muchas casillas vacías, apunta los números que solo tienen dos o tres lugares y busca tres que no salgan de las mismas tres casillas.</translation>
    </message>
    <message>
        <source>If four cells of a row, column or box have only four digits between them, they use up all four. No other cell there can have any of them.</source>
        <translation>Si cuatro casillas de una fila, columna o caja solo admiten cuatro números en total, se quedan con los cuatro. Ninguna otra casilla de allí puede llevarlos.</translation>
    </message>
    <message>
        <source>In a line or box that is almost empty, pick out the cells with the fewest notes, and see whether four of them draw on the same four digits.</source>
        <translation>En una línea o caja casi vacía, fíjate en las casillas con menos notas y mira si cuatro de ellas se limitan a los mismos cuatro números.</translation>
    </message>
    <message>
        <source>If four digits fit in only the same four cells of a row, column or box, they must fill those cells, and nothing else can go there.</source>
        <translation>Si cuatro números solo caben en las mismas cuatro casillas de una fila, columna o caja, tienen que ocuparlas, y ahí no puede ir nada más.</translation>
    </message>
    <message>
        <source>It is rare. In a line or box that is empty, look for four digits that are all blocked from the same cells, often by one well-filled box or line.</source>
        <translation>Es poco frecuente. En una línea o caja vacía, busca cuatro números que tengan bloqueadas las mismas casillas, a menudo por una sola caja o línea bastante llena.</translation>
    </message>
    <message>
        <source>Four cells at the corners of a rectangle that spans two boxes cannot all end up as the same two digits: you could swap the digits and have a second solution. A proper puzzle has only one.
So at least one corner must be something else, and whatever would prevent that is ruled out.</source>
        <translation>Las cuatro esquinas de un rectángulo que abarca dos cajas no pueden acabar todas con los mismos dos números: podrías intercambiarlos y tendrías una segunda solución. Un sudoku bien hecho solo tiene una.
Así que al menos una esquina debe llevar otro número, y se descarta todo lo que lo impida.</translation>
    </message>
    <message>
        <source>Look for two or three cells with the same two notes at the corners of a rectangle in two boxes. Then ask what the other corners can be besides.</source>
        <translation>Busca dos o tres casillas con las mismas dos notas en las esquinas de un rectángulo que abarque dos cajas. Luego pregúntate qué más pueden ser las otras esquinas.</translation>
    </message>
    <message>
        <source>If every empty cell had two digits left, and every missing digit two places in each row, column and box, you could switch every cell of a solution to its other digit and have a second one.
When one candidate alone keeps the board from that state, it must be true. The name stands for “bivalue universal grave, plus one”.</source>
        <translation>Si a cada casilla vacía le quedaran dos números, y a cada número que falta, dos lugares en cada fila, columna y caja, podrías cambiar cada casilla de una solución a su otro número y tendrías una segunda.
Cuando un solo candidato salva al tablero de esa situación, tiene que ser el correcto. El nombre viene de «bivalue universal grave» (tumba universal de dos valores), más uno.</translation>
    </message>
    <message>
        <source>Near the end of a puzzle, every cell has two notes except one, which has three. That cell takes the digit that is noted three times in its row.</source>
        <translation>Hacia el final de un sudoku, todas las casillas tienen dos notas menos una, que tiene tres. En esa casilla va el número que está anotado tres veces en su fila.</translation>
    </message>
    <message>
        <source>Four corners in two boxes cannot all end up as the same two digits, for the digits could then swap and give a second solution.
If one corner has only those two, and the row and column of the opposite corner keep the first digit within the rectangle, that opposite corner cannot be the second: it would force the swap.</source>
        <translation>Cuatro esquinas en dos cajas no pueden acabar todas con los mismos dos números, porque podrían intercambiarse y dar una segunda solución.
Si una esquina solo admite esos dos, y la fila y la columna de la esquina opuesta limitan el primero al rectángulo, esa esquina opuesta no puede ser el segundo: haría inevitable el intercambio.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes, and find a rectangle in two boxes whose corners all allow both. At the opposite corner, count each digit’s places in the row and the column.</source>
        <translation>Parte de una casilla con dos notas y busca un rectángulo en dos cajas cuyas esquinas admitan todas ambos números. En la esquina opuesta, cuenta los lugares de cada número en la fila y en la columna.</translation>
    </message>
    <message>
        <source>Four corners in two boxes cannot end up as the same two digits unless one of them is a given, for the digits could swap and give a second solution. That stays true after you have filled some of them in.</source>
        <translation>Cuatro esquinas en dos cajas no pueden acabar con los mismos dos números, salvo que una tenga un número inicial, porque podrían intercambiarse y dar una segunda solución. Eso sigue siendo cierto aunque ya hayas llenado algunas.</translation>
    </message>
    <message>
        <source>Among the digits that you entered, look for three corners of a rectangle in two boxes, with the same digit at two opposite corners. The fourth cannot match the third.</source>
        <translation>Entre los números que has escrito, busca tres esquinas de un rectángulo en dos cajas, con el mismo número en dos esquinas opuestas. La cuarta no puede ser igual a la tercera.</translation>
    </message>
    <message>
        <source>Six or more cells form a loop if every row, column and box has either two of them or none. They cannot all end up as the same two digits, for the digits could then swap and give a second solution.
So at least one must be something else.</source>
        <translation>Seis o más casillas forman un bucle si cada fila, columna y caja tiene dos de ellas o ninguna. No pueden acabar todas con los mismos dos números, porque podrían intercambiarse y dar una segunda solución.
Así que al menos una debe llevar otro número.</translation>
    </message>
    <message>
        <source>When many cells have the same two notes, step from one to the next along rows, columns and boxes. See whether one or two cells with more notes would close the loop.</source>
        <translation>Cuando muchas casillas tengan las mismas dos notas, pasa de una a otra por filas, columnas y cajas. Mira si una o dos casillas con más notas cerrarían el bucle.</translation>
    </message>
    <message>
        <source>One cell, the pivot, has two digits left. Each of them would force a different neighbour to be the same third digit, so at least one of those two wings holds it.
A cell that shares a line or a box with both wings loses that digit.</source>
        <translation>A una casilla, el pivote, le quedan dos números. Cada uno obligaría a una vecina distinta a ser el mismo tercer número, así que este va al menos en una de esas dos alas.
Una casilla que comparta línea o caja con ambas alas pierde ese número.</translation>
    </message>
    <message>
        <source>Among the cells with two notes, look for three that use three digits in the pattern 1-2, 1-3, 2-3, where one shares a line or a box with both the others.</source>
        <translation>Entre las casillas con dos notas, busca tres que usen tres números según el esquema 1-2, 1-3, 2-3, y de las que una comparta línea o caja con las otras dos.</translation>
    </message>
    <message>
        <source>One cell, the pivot, has three digits left. Two of them would each force a neighbour to be the third, and otherwise the pivot is that digit itself. So one of the three cells holds it.
A cell that shares a line or a box with all three loses that digit.</source>
        <translation>A una casilla, el pivote, le quedan tres números. Dos de ellos obligarían, cada uno, a una vecina a ser el tercero; si no, el propio pivote es ese número. Así que va en una de las tres casillas.
Una casilla que comparta línea o caja con las tres pierde ese número.</translation>
    </message>
    <message>
        <source>Start from a cell with three notes, such as 1-2-3. Look for 1-3 in its box and 2-3 in its row or column, then check the cells where that box and line overlap.</source>
        <translation>Parte de una casilla con tres notas, como 1-2-3. Busca 1-3 en su caja y 2-3 en su fila o columna, y revisa las casillas donde se cruzan esa caja y esa línea.</translation>
    </message>
    <message>
        <source>Two cells have the same two digits left. If both took the first, they would leave some row, column or box with no place for it. So at least one takes the second.
A cell that shares a line or a box with both loses that second digit.</source>
        <translation>A dos casillas les quedan los mismos dos números. Si ambas llevaran el primero, lo dejarían sin lugar en alguna fila, columna o caja. Así que al menos una lleva el segundo.
Una casilla que comparta línea o caja con ambas pierde ese segundo número.</translation>
    </message>
    <message>
        <source>Find two cells with the same two notes that do not share a line or a box. For each of the digits, look for a line or box with just two places for it, one blocked by each cell.</source>
        <translation>Busca dos casillas con las mismas dos notas que no compartan línea ni caja. Para cada uno de los números, busca una línea o caja donde tenga solo dos lugares, cada uno bloqueado por una de las casillas.</translation>
    </message>
    <message>
        <source>Clue digit</source>
        <translation>Número obligado de restricción</translation>
    </message>
    <message>
        <source>A clue must hold a certain digit, which keeps that digit from other cells or narrows the clue.</source>
        <translation>Una restricción debe llevar cierto número, lo que lo descarta de otras casillas o limita la restricción.</translation>
    </message>
    <message>
        <source>Some clues hold a digit however they are filled: a renban line of five cells always has a 5, and a circle has the digits that it lists. A cell in line with all the places for that digit &lt;r&gt;cannot have it&lt;/r&gt;.
It works the other way too. If a row, column or box has room for a digit only on one clue, that clue must be filled in a way that uses it.</source>
        <translation>Algunas restricciones llevan un número se rellenen como se rellenen: una línea renban de cinco casillas siempre tiene un 5, y un círculo tiene los números que indica. Una casilla que comparta línea o caja con todos los lugares de ese número &lt;r&gt;no puede llevarlo&lt;/r&gt;.
También funciona al revés. Si en una fila, columna o caja un número solo cabe en una restricción, esta debe rellenarse de una forma que lo use.</translation>
    </message>
    <message>
        <source>When a clue has few ways left, look for a digit that is in them all. It helps most when that digit’s places share a row, a column or a box.</source>
        <translation>Cuando a una restricción le queden pocas formas, busca un número que esté en todas. Ayuda sobre todo si los lugares de ese número comparten fila, columna o caja.</translation>
    </message>
    <message>
        <source>The known sum of rows, columns or boxes, with the sums that arrows and other clues give, limits the cells left over.</source>
        <translation>La suma conocida de filas, columnas o cajas, junto con las sumas que dan las flechas y otras restricciones, limita las casillas que sobran.</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45 on a 9×9 board. An arrow’s shaft makes as much as its circle, so in that sum you can put the circle in place of the shaft. Little killers, region sum lines, X and V and cages do the same.
If few cells are left, you know what they come to, and that limits how low or how high each can be.</source>
        <translation>En un tablero de 9×9, cada fila, columna y caja suma 45. El trazo de una flecha suma lo mismo que su círculo, así que en esa suma puedes poner el círculo en lugar del trazo. Lo mismo vale para los little killers, las líneas de suma por regiones, las X y V y las jaulas.
Si quedan pocas casillas, sabes cuánto suman, y eso limita lo baja o lo alta que puede ser cada una.</translation>
    </message>
    <message>
        <source>Look for a box or a line that is mostly covered by arrows or other sums. Count a circle twice if it lies there together with its shaft.</source>
        <translation>Busca una caja o una línea casi cubierta por flechas u otras sumas. Cuenta dos veces un círculo si está dentro junto con su trazo.</translation>
    </message>
    <message>
        <source>Pair through a clue</source>
        <translation>Par por restricción</translation>
    </message>
    <message>
        <source>Cells that a clue keeps apart have only as many digits as cells, and so use them up.</source>
        <translation>Unas casillas que deben ser distintas por una restricción tienen solo tantos números como casillas, así que los agotan.</translation>
    </message>
    <message>
        <source>Two cells that can only be 1 or 2 hold one each, as long as they must differ. They need not share a row for that: a knight’s move or a line without repeats will do.
A cell that must differ from both &lt;r&gt;can be neither&lt;/r&gt;. The same holds for three cells and three digits, or four and four.</source>
        <translation>Dos casillas que solo pueden ser 1 o 2 llevan uno cada una, siempre que deban ser distintas. Para eso no hace falta que compartan fila: basta un salto de caballo o una línea sin repeticiones.
Una casilla que deba ser distinta de ambas &lt;r&gt;no puede llevar ninguno de los dos&lt;/r&gt;. Lo mismo vale para tres casillas y tres números, o cuatro y cuatro.</translation>
    </message>
    <message>
        <source>When two cells have the same two notes, check whether a clue joins them, or joins a third cell to both.</source>
        <translation>Cuando dos casillas tengan las mismas dos notas, mira si una restricción las une, o si une una tercera casilla con ambas.</translation>
    </message>
    <message>
        <source>Competing clues</source>
        <translation>Restricciones rivales</translation>
    </message>
    <message>
        <source>Two clues that lie close together draw on the same digits. Two cells that make 5 are 1+4 or 2+3. If a white dot in the same row could only be 1 and 2, it would spoil both.
Write out the ways to fill one clue, and cross out each that leaves another clue, a cell, or a row, column or box with nothing. A digit that is in no other way &lt;r&gt;is wrong&lt;/r&gt;.</source>
        <translation>Dos restricciones cercanas se disputan los mismos números. Dos casillas que suman 5 son 1+4 o 2+3. Si un punto blanco de la misma fila solo pudiera ser 1 y 2, impediría ambas formas.
Anota las formas de rellenar una restricción y tacha las que dejen sin opciones a otra restricción, a una casilla o a una fila, columna o caja. Un número que no esté en ninguna otra forma &lt;r&gt;es incorrecto&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for two clues in one box or line that both want low digits, or both high ones. Begin with the clue that has fewer ways.</source>
        <translation>Busca dos restricciones de una misma caja o línea que pidan ambas números bajos, o ambas altos. Empieza por la que tenga menos formas.</translation>
    </message>
    <message>
        <source>Emptied neighbour</source>
        <translation>Vecina sin opciones</translation>
    </message>
    <message>
        <source>A digit would at once leave another cell with no digit, or a row, column or box with no place for one.</source>
        <translation>Un número dejaría de inmediato otra casilla sin números, o una fila, columna o caja sin lugar para alguno.</translation>
    </message>
    <message>
        <source>Clues give a digit a longer reach. It blocks cells a knight’s move away, or takes the next digits from the cells beside it, or fixes its partner on a dot.
If that leaves a cell with nothing, or a row, column or box without room for some digit, the digit that you tried &lt;r&gt;is wrong&lt;/r&gt;.</source>
        <translation>Las restricciones dan más alcance a un número. Bloquea casillas a un salto de caballo, quita los números consecutivos a las casillas contiguas o fija su pareja en un punto.
Si eso deja una casilla sin nada, o una fila, columna o caja sin lugar para algún número, el que probaste &lt;r&gt;es incorrecto&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Start from a digit that has two or three places close together in a box. Look for one cell that reaches them all, by its lines or by its clues.</source>
        <translation>Parte de un número que tenga dos o tres lugares cercanos en una caja. Busca una casilla que los alcance todos, por sus líneas o por sus restricciones.</translation>
    </message>
    <message>
        <source>Colouring cells</source>
        <translation>Coloreado de casillas</translation>
    </message>
    <message>
        <source>Some cells must hold the same unknown digit, so each can only be what the others can.</source>
        <translation>Algunas casillas deben llevar el mismo número desconocido, así que cada una solo puede ser lo que puedan ser las demás.</translation>
    </message>
    <message>
        <source>You can follow a digit without knowing it. Give a cell a colour, and ask where that colour can go in another row, column or box. Palindromes and clones pass it on, and rules such as the knight’s move block it.
If only one cell is left, it holds the same digit. Cells of one colour can only be what they &lt;g&gt;all&lt;/g&gt; can be.</source>
        <translation>Puedes seguir un número sin conocerlo. Dale un color a una casilla y piensa dónde puede ir ese color en otra fila, columna o caja. Los palíndromos y los clones lo transmiten, y reglas como la del caballo lo bloquean.
Si solo queda una casilla, lleva el mismo número. Las casillas de un color solo pueden ser lo que puedan ser &lt;g&gt;todas&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Colour both ends of a palindrome, or a cell in the middle of an anti-knight board, and look for a box in which all cells but one are blocked.</source>
        <translation>Colorea los dos extremos de un palíndromo, o una casilla del centro de un tablero anticaballo, y busca una caja con todas las casillas bloqueadas menos una.</translation>
    </message>
    <message>
        <source>Follow one digit. If it is &lt;b&gt;not here&lt;/b&gt;, it &lt;g&gt;must be there&lt;/g&gt;, the only other place in that row, column or box. Then it is not in a third cell, so it must be in a fourth, and so on.
Either the first cell has the digit or the last one does. A cell that shares a row, column or box with each &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Sigue un solo número. Si &lt;b&gt;no va aquí&lt;/b&gt;, &lt;g&gt;debe ir allí&lt;/g&gt;, en el único lugar que le queda en esa fila, columna o caja. Entonces no va en una tercera casilla, así que debe ir en una cuarta, y así sucesivamente.
El número va en la primera casilla o en la última. Una casilla que comparta fila, columna o caja con cada una &lt;r&gt;no puede llevarlo&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Cells with two digits left fall like dominoes. If the first is &lt;b&gt;not one digit&lt;/b&gt;, it &lt;g&gt;is the other&lt;/g&gt;. That takes a digit from the next cell, which settles it too.
If the last cell ends up with the digit that the first one gave up, one of the two has it. A cell that shares a row, column or box with each &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Las casillas a las que les quedan dos números caen como fichas de dominó. Si la primera &lt;b&gt;no es uno&lt;/b&gt;, &lt;g&gt;es el otro&lt;/g&gt;. Eso le quita un número a la siguiente, que también queda decidida.
Si la última acaba con el número al que renunció la primera, una de las dos lo lleva. Una casilla que comparta fila, columna o caja con cada una &lt;r&gt;no puede llevarlo&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for the same two notes in four or more cells. Step from one to the next, saying “odd, even, odd, even”, and check the cells that share a row, column or box with both an odd one and an even one.</source>
        <translation>Busca las mismas dos notas en cuatro casillas o más. Pasa de una a otra diciendo «impar, par, impar, par» y revisa las casillas que compartan fila, columna o caja con una impar y con una par.</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. Such pairs join up, and their cells fall into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;. One side has the digit everywhere, the other nowhere.
A cell that shares a row, column or box with a cell of each side &lt;r&gt;cannot have it&lt;/r&gt;. And if two cells of one side share a row, column or box, that whole side is wrong.</source>
        <translation>Cuando un número tiene solo dos lugares en una fila, columna o caja, uno de ellos, y solo uno, es el correcto. Esos pares se enlazan, y sus casillas se reparten entre &lt;g&gt;el lado A&lt;/g&gt; y &lt;b&gt;el lado B&lt;/b&gt;. Un lado lleva el número en todas sus casillas; el otro, en ninguna.
Una casilla que comparta fila, columna o caja con una casilla de cada lado &lt;r&gt;no puede llevarlo&lt;/r&gt;. Y si dos casillas del mismo lado comparten fila, columna o caja, todo ese lado es falso.</translation>
    </message>
    <message>
        <source>Some cells of a row, column or box may have just one digit to spare, such as three cells with four digits. This is an almost locked set: take one digit away, and it &lt;g&gt;needs all the others&lt;/g&gt;.
If two such groups compete for a digit that only one can have, the loser needs all its others. So any other digit that they have in common is in one of them, and a cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Unas casillas de una fila, columna o caja pueden tener un solo número de sobra, como tres casillas con cuatro números. Es un conjunto casi bloqueado (ALS): si le quitas un número, &lt;g&gt;necesita todos los demás&lt;/g&gt;.
Si dos grupos así se disputan un número que solo uno puede tener, el que pierde necesita todos los demás. Así que cualquier otro número que tengan en común va en uno de los dos, y una casilla que comparta fila, columna o caja con cada uno de sus lugares &lt;r&gt;no puede llevarlo&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>A cell with two notes is the smallest such group, so start from one. Look nearby for a group that has both its digits, and has one of them only within the cell’s row, column or box.</source>
        <translation>Una casilla con dos notas es el menor de estos grupos, así que empieza por una. Busca cerca un grupo que tenga sus dos números, y uno de ellos solo en la fila, columna o caja de esa casilla.</translation>
    </message>
    <message>
        <source>Three groups of cells each have one digit to spare. The middle one competes with the first for one digit, and with the last for another.
It cannot give up both, so one outer group loses and &lt;g&gt;needs all its other digits&lt;/g&gt;. If the outer groups have a digit in common, a cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Tres grupos de casillas tienen un número de sobra cada uno. El del medio se disputa un número con el primero y otro con el último.
No puede ceder los dos, así que uno de los grupos exteriores pierde y &lt;g&gt;necesita todos sus demás números&lt;/g&gt;. Si los grupos exteriores tienen un número en común, una casilla que comparta fila, columna o caja con cada uno de sus lugares &lt;r&gt;no puede llevarlo&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>This is an XY-Chain made of groups. Each group has one digit to spare, so when it &lt;b&gt;loses one&lt;/b&gt; it &lt;g&gt;needs all the others&lt;/g&gt;, and one of those is then lost to the next group.
A digit that both end groups can hold must be in one of them. A cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Es una cadena XY hecha de grupos. Cada grupo tiene un número de sobra, así que cuando &lt;b&gt;pierde uno&lt;/b&gt; &lt;g&gt;necesita todos los demás&lt;/g&gt;, y el grupo siguiente pierde entonces uno de ellos.
Un número que quepa en los grupos de ambos extremos debe ir en uno de los dos. Una casilla que comparta fila, columna o caja con cada uno de sus lugares &lt;r&gt;no puede llevarlo&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>One cell is the stem. Each digit that it could be would take that digit from a petal: a group of cells with just one digit to spare.
Whatever the stem is, some petal &lt;g&gt;needs all its other digits&lt;/g&gt;. If all the petals have a digit in common, a cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Una casilla es el tallo. Cada número que podría llevar se lo quitaría a un pétalo: un grupo de casillas con un solo número de sobra.
Sea cual sea el tallo, algún pétalo &lt;g&gt;necesita todos sus demás números&lt;/g&gt;. Si todos los pétalos tienen un número en común, una casilla que comparta fila, columna o caja con cada uno de sus lugares &lt;r&gt;no puede llevarlo&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Work out what %1 allows in &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>In these nudges, %1 is a clue, such as &quot;the thermometer&quot;, and %2 a box, a row or a column.</extracomment>
        <translation>Averigua qué permite %1 en &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Ask how low and how high %1 lets the digits go in &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Pregúntate qué mínimos y qué máximos permite %1 en &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Think of high and low digits where %1 passes through &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Piensa en números altos y bajos allí donde %1 pasa por &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Think of odd and even digits at %1 in &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Piensa en pares e impares al mirar %1 en &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Count in threes along %1, into &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Cuenta de tres en tres por %1, hasta llegar a &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Compare the cells of %1 in &lt;g&gt;%2&lt;/g&gt; with those that they must equal.</source>
        <translation>Compara las casillas que tiene %1 en &lt;g&gt;%2&lt;/g&gt; con las que deben ser iguales a ellas.</translation>
    </message>
    <message>
        <source>Direct clue</source>
        <translation>Restricción directa</translation>
    </message>
    <message>
        <source>A clue, by itself or with a digit that is already there, limits a cell.</source>
        <translation>Una restricción, por sí sola o con un número ya colocado, limita una casilla.</translation>
    </message>
    <message>
        <source>Some clues speak for themselves: a grey disc is odd, and a black dot never touches a 5 or a 7.
Others speak as soon as one of their cells is filled. Next to a 4, a white dot leaves only 3 and 5.</source>
        <translation>Algunas restricciones hablan por sí solas: un disco gris es impar, y un punto negro nunca toca un 5 ni un 7.
Otras hablan en cuanto se llena una de sus casillas. Junto a un 4, un punto blanco solo deja el 3 y el 5.</translation>
    </message>
    <message>
        <source>Whenever you enter a digit, look at every dot and line that touches it.</source>
        <translation>Cada vez que pongas un número, mira todos los puntos y líneas que lo tocan.</translation>
    </message>
    <message>
        <source>Clue bounds</source>
        <translation>Límites de una restricción</translation>
    </message>
    <message>
        <source>A line or a sum keeps its digits from going too low or too high.</source>
        <translation>Una línea o una suma impide que sus números sean demasiado bajos o demasiado altos.</translation>
    </message>
    <message>
        <source>Each cell of a thermometer must leave room for the lower digits before it and the higher ones after it.
Sums have bounds too. Three cells of an arrow in one box make at least 1+2+3, so the circle is at least 6.</source>
        <translation>Cada casilla de un termómetro debe dejar sitio a los números menores que van antes y a los mayores que van después.
Las sumas también tienen límites. Tres casillas de una flecha en una misma caja suman al menos 1+2+3, así que el círculo es al menos 6.</translation>
    </message>
    <message>
        <source>Start with long lines, and with numbers that are very low or very high. Try the lowest digits that the cells can hold, and then the highest.</source>
        <translation>Empieza por las líneas largas y por los valores muy bajos o muy altos. Prueba los números más bajos que admitan las casillas, y luego los más altos.</translation>
    </message>
    <message>
        <source>High and low</source>
        <translation>Altos y bajos</translation>
    </message>
    <message>
        <source>High and low digits take turns along a whisper line.</source>
        <translation>En una línea de susurros se turnan números altos y bajos.</translation>
    </message>
    <message>
        <source>Look for a cell of the line that has lost all its high digits, or all its low ones. Then count along in twos.</source>
        <translation>Busca una casilla de la línea que haya perdido todos sus números altos, o todos los bajos. Luego avanza de dos en dos.</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Pares e impares</translation>
    </message>
    <message>
        <source>Knowing that one cell is odd or even settles the same question for others.</source>
        <translation>Saber si una casilla es par o impar lo decide también para otras.</translation>
    </message>
    <message>
        <source>A white dot and a V each join an odd digit to an even one, and an X joins two of a kind. Along a parity line, odd and even take turns.
You need not know a cell’s digit to use this, only whether it is odd or even.</source>
        <translation>Tanto un punto blanco como una V unen un número impar con uno par, y una X une dos del mismo tipo. En una línea de paridad se turnan pares e impares.
Para usar esto no necesitas saber el número de una casilla, solo si es par o impar.</translation>
    </message>
    <message>
        <source>Look for a cell at a dot or on a line whose digits are all odd, or all even.</source>
        <translation>Busca, junto a un punto o en una línea, una casilla cuyos números sean todos impares, o todos pares.</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Franjas</translation>
    </message>
    <message>
        <source>On an entropic or a modular line, each kind of digit returns at every third cell.</source>
        <translation>En una línea entrópica o modular, cada tipo de número vuelve cada tres casillas.</translation>
    </message>
    <message>
        <source>Look for a cell of the line that has lost a whole band. Then count along in threes.</source>
        <translation>Busca una casilla de la línea que haya perdido una franja entera. Luego avanza de tres en tres.</translation>
    </message>
    <message>
        <source>Equal cells</source>
        <translation>Casillas iguales</translation>
    </message>
    <message>
        <source>Two cells that must be equal can hold only the digits that both of them can.</source>
        <translation>Dos casillas que deben ser iguales solo pueden llevar los números que ambas admiten.</translation>
    </message>
    <message>
        <source>A palindrome makes two cells equal if they are equally far from its ends, and a clone makes each cell equal to its copy.
Whatever is ruled out for one of the two is ruled out for the other.</source>
        <translation>Un palíndromo iguala dos casillas que estén a la misma distancia de sus extremos, y un clon iguala cada casilla a su copia.
Lo que se descarta en una de las dos se descarta en la otra.</translation>
    </message>
    <message>
        <source>Take the cells in pairs, and compare what each of the two can still be.</source>
        <translation>Toma las casillas por parejas y compara lo que aún puede ser cada una.</translation>
    </message>
    <message>
        <source>Sandwich ends</source>
        <translation>Extremos del sándwich</translation>
    </message>
    <message>
        <source>A sandwich’s sum says how far apart its lowest and highest digits stand.</source>
        <translation>La suma de un sándwich indica a qué distancia están su número más bajo y el más alto.</translation>
    </message>
    <message>
        <source>A large sum needs many cells between the 1 and the 9, and a small one few. A sum of 30 takes five or six cells, so neither end can be near the middle of the line.
A cell cannot be a 1 or a 9 if that leaves no place for the other at the right distance.</source>
        <translation>Una suma grande necesita muchas casillas entre el 1 y el 9, y una pequeña, pocas. Una suma de 30 ocupa cinco o seis casillas, así que ningún extremo puede estar cerca del centro de la línea.
Una casilla no puede ser un 1 ni un 9 si eso deja al otro sin lugar a la distancia adecuada.</translation>
    </message>
    <message>
        <source>Start with the largest sums, and with lines that already have their 1 or their 9.</source>
        <translation>Empieza por las sumas más grandes y por las líneas que ya tengan su 1 o su 9.</translation>
    </message>
    <message>
        <source>A clue limits what its cells can hold together. An arrow of two cells in one box, with a 6 in its circle, is 1+5 or 2+4: it has no 3.
List the pairs, sums or runs that still fit. A digit that is in none of them is ruled out.</source>
        <translation>Una restricción limita lo que pueden llevar juntas sus casillas. Una flecha de dos casillas en una misma caja, con un 6 en el círculo, es 1+5 o 2+4: no lleva ningún 3.
Enumera las parejas, sumas o series que aún encajan. Un número que no esté en ninguna queda descartado.</translation>
    </message>
    <message>
        <source>Come back to a clue whenever one of its cells is filled or loses a digit.</source>
        <translation>Vuelve a una restricción cada vez que una de sus casillas se llene o pierda un número.</translation>
    </message>
    <message>
        <source>Set equivalence</source>
        <translation>Equivalencia de conjuntos</translation>
    </message>
    <message>
        <source>Two sets of lines or boxes hold the same digits, and so do the cells that are left when their overlap is taken away.</source>
        <translation>Dos conjuntos de líneas o cajas llevan los mismos números, y también las casillas que quedan al quitar su parte común.</translation>
    </message>
    <message>
        <source>Four rows hold every digit four times, and so do four columns. Take away the cells that they share. What is left of the rows, &lt;g&gt;side A&lt;/g&gt;, must hold the same digits as what is left of the columns, &lt;b&gt;side B&lt;/b&gt;. Lines can be set against boxes in the same way.
Each side must still get the digits that the other has more of. If those are enough to fill its empty cells, &lt;r&gt;no other digit fits there&lt;/r&gt;.</source>
        <translation>Cuatro filas contienen cada número cuatro veces, y cuatro columnas también. Quita las casillas que comparten. Lo que queda de las filas, &lt;g&gt;el lado A&lt;/g&gt;, debe llevar los mismos números que lo que queda de las columnas, &lt;b&gt;el lado B&lt;/b&gt;. Del mismo modo se pueden comparar líneas con cajas.
Cada lado aún debe recibir los números que el otro tiene de más. Si bastan para llenar sus casillas vacías, &lt;r&gt;ahí no cabe ningún otro número&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for a few rows whose givens are mostly of some digits, and as many columns whose givens are mostly of the others, with few givens where they cross. List the givens of each side, and count the empty cells.</source>
        <translation>Busca unas filas cuyos números iniciales sean casi todos de un grupo, y otras tantas columnas en las que sean casi todos del resto, con pocos números iniciales en los cruces. Anota los números iniciales de cada lado y cuenta las casillas vacías.</translation>
    </message>
    <message>
        <source>Exocet</source>
        <translation>Exocet</translation>
    </message>
    <message>
        <source>The two digits of two cells in one box must turn up again in two cells of the boxes beside it.</source>
        <translation>Los dos números de dos casillas de una caja deben reaparecer en dos casillas de las cajas de al lado.</translation>
    </message>
    <message>
        <source>Two cells in one box and one row, the &lt;g&gt;base&lt;/g&gt;, have three or four digits between them. Take the box’s third column, and one column from each box beside it. These three columns need three copies of any digit that is in the base.
Say that &lt;b&gt;beyond those three boxes&lt;/b&gt; the columns have room for only two copies, and that within them only two cells, the &lt;v&gt;targets&lt;/v&gt;, can take the third. Then both digits of the base are in the targets, which &lt;r&gt;lose all other digits&lt;/r&gt;. Rows and columns can swap parts.</source>
        <translation>Dos casillas de una misma caja y fila, la &lt;g&gt;base&lt;/g&gt;, tienen tres o cuatro números entre las dos. Toma la tercera columna de la caja y una columna de cada caja de al lado. Estas tres columnas necesitan tres copias de cualquier número que vaya en la base.
Supón que &lt;b&gt;fuera de esas tres cajas&lt;/b&gt; solo caben dos copias en las columnas, y que dentro solo dos casillas, los &lt;v&gt;objetivos&lt;/v&gt;, admiten la tercera. Entonces los dos números de la base van en los objetivos, que &lt;r&gt;pierden todos los demás números&lt;/r&gt;. Filas y columnas pueden intercambiar sus papeles.</translation>
    </message>
    <message>
        <source>Look for two cells in line in a box with the same three or four notes. In each box beside it, look off that line for a cell with those notes, whose neighbour across the line can take none of them. Then check each digit along the three crossing lines.</source>
        <translation>Busca dos casillas alineadas en una caja con las mismas tres o cuatro notas. En cada caja de al lado, busca fuera de esa línea una casilla con esas notas cuya vecina en perpendicular, también fuera de la línea, no admita ninguna. Luego comprueba cada número en las tres líneas que cruzan.</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fuegos artificiales</translation>
    </message>
    <message>
        <source>A row and a column each let some digits out of a box in one cell only, so those cells and the crossing hold them.</source>
        <translation>Una fila y una columna solo dejan salir ciertos números de una caja por una casilla cada una, así que van en esas casillas y en el cruce.</translation>
    </message>
    <message>
        <source>A &lt;a&gt;row and a column&lt;/a&gt; cross in a &lt;b&gt;box&lt;/b&gt;. Say that outside the box each has just one place for some digit. If the digit is in neither place, both lines have it inside the box, and that can only be where they cross. So it is in one of &lt;g&gt;three cells&lt;/g&gt;.
If three digits do this with the same three cells, they fill them, and &lt;r&gt;other digits go&lt;/r&gt;. So do two digits from one corner of a rectangle and two more from the opposite corner.</source>
        <translation>Una &lt;a&gt;fila y una columna&lt;/a&gt; se cruzan en una &lt;b&gt;caja&lt;/b&gt;. Supón que fuera de la caja cada una tiene un solo lugar para cierto número. Si no va en ninguno de los dos, ambas líneas lo tienen dentro de la caja, y eso solo puede ser en el cruce. Así que va en una de &lt;g&gt;tres casillas&lt;/g&gt;.
Si tres números hacen esto con las mismas tres casillas, las llenan, y &lt;r&gt;los demás se descartan&lt;/r&gt;. Lo mismo ocurre con dos números desde una esquina de un rectángulo y otros dos desde la esquina opuesta.</translation>
    </message>
    <message>
        <source>Look for a box that is nearly empty, with a row and a column that are crowded outside it. For each line, note the digits that have one place outside the box, and see whether the same ones share a cell in both.</source>
        <translation>Busca una caja casi vacía, con una fila y una columna muy llenas fuera de ella. Anota en cada línea los números que tienen un solo lugar fuera de la caja, y mira si los mismos comparten casilla en ambas.</translation>
    </message>
    <message>
        <source>Franken fish</source>
        <translation>Franken Fish</translation>
    </message>
    <message>
        <source>Some lines and boxes keep a digit within as many other lines and boxes, which lose it elsewhere.</source>
        <translation>Unas líneas y cajas limitan un número a otras tantas líneas y cajas, que lo pierden en el resto de sus casillas.</translation>
    </message>
    <message>
        <source>Take &lt;g&gt;a few rows and boxes&lt;/g&gt; that each need some digit, and have no place for it in common. Three of them need three copies of the digit. If all their places lie within &lt;a&gt;three columns or other boxes&lt;/a&gt;, those copies use them up, and their other cells &lt;r&gt;cannot have the digit&lt;/r&gt;. Rows and columns can swap parts.
A few places may stick out. They are called &lt;v&gt;fins&lt;/v&gt;. Then only the cells that also share a row, column or box with every fin lose the digit.</source>
        <translation>Toma &lt;g&gt;unas filas y cajas&lt;/g&gt; que necesiten cierto número y no tengan ningún lugar en común para él. Si son tres, necesitan tres copias del número. Si todos sus lugares están dentro de &lt;a&gt;tres columnas u otras cajas&lt;/a&gt;, esas copias las ocupan, y sus demás casillas &lt;r&gt;no pueden llevar el número&lt;/r&gt;. Filas y columnas pueden intercambiar sus papeles.
Algunos lugares pueden sobresalir. Se llaman &lt;v&gt;aletas&lt;/v&gt;. Entonces solo pierden el número las casillas que además comparten fila, columna o caja con todas las aletas.</translation>
    </message>
    <message>
        <source>Look at one digit. When an X-Wing or a swordfish fails because the places of its lines bunch up in a box, count that box instead of the crossing lines. Or use a box with few places instead of one of the lines.</source>
        <translation>Fíjate en un solo número. Cuando un X-Wing o un Swordfish falle porque los lugares de sus líneas se agolpan en una caja, cuenta esa caja en vez de las líneas que cruzan. O usa una caja con pocos lugares en vez de una de las líneas.</translation>
    </message>
    <message>
        <source>SK loop</source>
        <translation>Bucle SK</translation>
    </message>
    <message>
        <source>A loop of cells through four boxes has only just enough digits to fill it, so its lines and boxes lose them elsewhere.</source>
        <translation>Un bucle de casillas que pasa por cuatro cajas tiene los números justos para llenarse, así que sus líneas y cajas los pierden en el resto.</translation>
    </message>
    <message>
        <source>Two rows and two columns cross at &lt;v&gt;four filled cells&lt;/v&gt;, in four boxes. The other cells of those lines in those boxes make a &lt;g&gt;loop&lt;/g&gt; of up to 16 cells.
A line or a box can give the loop each digit only once. If the four lines and four boxes can supply only as many digits as the loop has cells, every one is needed. The rest of each line and box &lt;r&gt;loses the digits that it supplies&lt;/r&gt;.</source>
        <translation>Dos filas y dos columnas se cruzan en &lt;v&gt;cuatro casillas llenas&lt;/v&gt;, en cuatro cajas. Las demás casillas de esas líneas en esas cajas forman un &lt;g&gt;bucle&lt;/g&gt; de hasta 16 casillas.
Una línea o una caja solo puede dar cada número al bucle una vez. Si las cuatro líneas y las cuatro cajas solo pueden aportar tantos números como casillas tiene el bucle, hacen falta todos. El resto de cada línea y caja &lt;r&gt;pierde los números que esta aporta&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for four givens at the corners of a rectangle, each with empty cells beside it in its box. Go round the loop two cells at a time: each two should share two digits with the two before, and their other two digits with the two after.</source>
        <translation>Busca cuatro números iniciales en las esquinas de un rectángulo, cada uno con casillas vacías al lado en su caja. Recorre el bucle de dos en dos casillas: cada pareja debe compartir dos números con la anterior, y sus otros dos con la siguiente.</translation>
    </message>
    <message>
        <source>Multi-sector locked set</source>
        <translation>Conjunto bloqueado multisector</translation>
    </message>
    <message>
        <source>The cells where some rows and columns cross have only just enough digits to fill them, so those are used up.</source>
        <translation>Las casillas en las que se cruzan unas filas y columnas tienen los números justos para llenarse, así que los agotan.</translation>
    </message>
    <message>
        <source>Take the &lt;g&gt;empty cells&lt;/g&gt; in which a few rows cross a few columns. For each digit, find the fewest &lt;a&gt;rows, columns and boxes&lt;/a&gt; that hold all its places among them. It can fill no more of the cells than that.
If these limits add up to just the number of cells, every digit must reach its limit. Each row, column and box that was counted then &lt;r&gt;loses its digit&lt;/r&gt; everywhere else.</source>
        <translation>Toma las &lt;g&gt;casillas vacías&lt;/g&gt; en las que unas filas cruzan unas columnas. Para cada número, busca el mínimo de &lt;a&gt;filas, columnas y cajas&lt;/a&gt; que contengan todos sus lugares entre ellas. No puede llenar más casillas que esa cantidad.
Si estos límites suman justo la cantidad de casillas, cada número debe alcanzar el suyo. Entonces cada fila, columna y caja contada &lt;r&gt;pierde su número&lt;/r&gt; en todas sus demás casillas.</translation>
    </message>
    <message>
        <source>Split the digits into two sets. Look for about four rows whose givens are mostly of one set, and about four columns whose givens are mostly of the other, which cross at empty cells. Count the first set by rows and the second by columns, and use a box where that takes fewer.</source>
        <translation>Divide los números en dos grupos. Busca unas cuatro filas cuyos números iniciales sean casi todos de un grupo, y unas cuatro columnas en las que sean casi todos del otro, que se crucen en casillas vacías. Cuenta el primer grupo por filas y el segundo por columnas, y usa una caja cuando así hagan falta menos.</translation>
    </message>
    <message>
        <source>Multi-colouring</source>
        <translation>Coloreado múltiple</translation>
    </message>
    <message>
        <source>Two colourings of one digit have colours that clash, so one of their opposite colours is true.</source>
        <translation>Dos coloreados de un número tienen colores que chocan, así que uno de sus colores opuestos es el correcto.</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. Such pairs join up into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;, of which one has the digit everywhere. Other pairs may form a second set, with &lt;v&gt;side C&lt;/v&gt; and &lt;a&gt;side D&lt;/a&gt;.
If a cell of side A shares a row, column or box with a cell of side C, they cannot both be right. So side B or side D is, and a cell that shares a row, column or box with a cell of each &lt;r&gt;cannot have the digit&lt;/r&gt;.</source>
        <translation>Cuando un número tiene solo dos lugares en una fila, columna o caja, uno de ellos, y solo uno, es el correcto. Esos pares se enlazan y forman &lt;g&gt;el lado A&lt;/g&gt; y &lt;b&gt;el lado B&lt;/b&gt;, uno de los cuales lleva el número en todas sus casillas. Otros pares pueden formar un segundo conjunto, con &lt;v&gt;el lado C&lt;/v&gt; y &lt;a&gt;el lado D&lt;/a&gt;.
Si una casilla del lado A comparte fila, columna o caja con una del lado C, no pueden ser correctos los dos. Así que lo es el lado B o el lado D, y una casilla que comparta fila, columna o caja con una casilla de cada uno &lt;r&gt;no puede llevar el número&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>When simple colouring of a digit gives nothing, colour its other pairs with two new colours. Look for two cells of different sets in one row, column or box, and then for a cell that lies between their opposite colours.</source>
        <translation>Cuando el coloreado simple de un número no dé nada, colorea sus otros pares con dos colores nuevos. Busca dos casillas de conjuntos distintos en una misma fila, columna o caja, y luego una casilla que quede entre sus colores opuestos.</translation>
    </message>
    <message>
        <source>3D Medusa</source>
        <translation>Medusa 3D</translation>
    </message>
    <message>
        <source>Linked candidates of several digits fall into two colours, of which exactly one is true.</source>
        <translation>Los candidatos enlazados de varios números se reparten en dos colores, de los que exactamente uno es correcto.</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. The same goes for a cell with just two digits. Such pairs join up across digits, and fall into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;. One side is all right, and the other all wrong.
A note that either side would rule out &lt;r&gt;can go&lt;/r&gt;. And a side that would break a rule, or leave a cell with no digit, is the wrong one.</source>
        <translation>Cuando un número tiene solo dos lugares en una fila, columna o caja, exactamente uno es correcto. Lo mismo vale para una casilla con solo dos números. Esos pares se enlazan de un número a otro y se reparten entre &lt;g&gt;el lado A&lt;/g&gt; y &lt;b&gt;el lado B&lt;/b&gt;. Un lado es todo correcto, y el otro, todo incorrecto.
Una nota que cualquiera de los dos lados descartaría &lt;r&gt;se puede borrar&lt;/r&gt;. Y un lado que rompería una regla, o dejaría una casilla sin números, es el incorrecto.</translation>
    </message>
    <message>
        <source>Colour one digit as in simple colouring. Whenever you reach a cell with two notes, give its other note the opposite colour, and go on with that digit too. Then check each side for a clash, and each plain note against both sides.</source>
        <translation>Colorea un número como en el coloreado simple. Cada vez que llegues a una casilla con dos notas, da a la otra nota el color opuesto y sigue también con ese número. Luego busca choques en cada lado, y compara cada nota sin color con ambos lados.</translation>
    </message>
    <message>
        <source>Tridagon</source>
        <translation>Tridagon</translation>
    </message>
    <message>
        <source>Three digits cannot fill twelve cells that slant through four boxes, so one of those cells holds another.</source>
        <translation>Tres números no pueden llenar doce casillas en diagonal repartidas por cuatro cajas, así que una de ellas lleva otro.</translation>
    </message>
    <message>
        <source>Look for three digits that are hardly given at all, and four boxes in which the same three notes run along a diagonal, which may wrap round the box. Check that one box slants against the rest, and find the extra notes.</source>
        <translation>Busca tres números que apenas estén entre los iniciales, y cuatro cajas en las que las mismas tres notas sigan una diagonal, que puede continuar por el lado opuesto de la caja. Comprueba que una caja se inclina al revés que las demás, y busca las notas de más.</translation>
    </message>
    <message>
        <source>WXYZ-Wing</source>
        <translation>WXYZ-Wing</translation>
    </message>
    <message>
        <source>Four cells have four digits, of which three fit only once, so one of the cells holds the fourth.</source>
        <translation>Cuatro casillas tienen cuatro números, de los que tres solo caben una vez, así que una de ellas lleva el cuarto.</translation>
    </message>
    <message>
        <source>Take &lt;g&gt;four cells&lt;/g&gt; that have only four digits between them. If all those that can take some digit lie in one row, column or box, that digit fills at most one of them.
When this is so for three of the digits, a cell is left over, and it must take the fourth. A cell that shares a row, column or box with every place of that fourth digit &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Toma &lt;g&gt;cuatro casillas&lt;/g&gt; que tengan solo cuatro números entre todas. Si todas las que admiten cierto número están en una misma fila, columna o caja, ese número llena como mucho una.
Cuando esto pasa con tres de los números, sobra una casilla, que debe llevar el cuarto. Una casilla que comparta fila, columna o caja con todos los lugares de ese cuarto número &lt;r&gt;no puede llevarlo&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Start from a cell with up to four notes, and look along its row or column and round its box for three more cells that use only the same four digits. Find the one digit whose places do not all line up.</source>
        <translation>Parte de una casilla con hasta cuatro notas, y busca en su fila o columna y en su caja otras tres que usen solo los mismos cuatro números. Encuentra el único número cuyos lugares no comparten todos una línea o caja.</translation>
    </message>
    <message>
        <source>A row and a column each have only two places for a digit, and one place of each lies in the same box. Those two cannot both hold the digit, so at least one of the far ends does.
The cell that shares a row or column with each far end loses the digit.</source>
        <translation>Una fila y una columna tienen solo dos lugares cada una para un número, y un lugar de cada una está en la misma caja. El número no puede ir en esos dos a la vez, así que va al menos en uno de los extremos libres.
La casilla que comparte fila o columna con cada extremo libre pierde el número.</translation>
    </message>
    <message>
        <source>Least and greatest</source>
        <translation>Mínimo y máximo</translation>
    </message>
    <message>
        <source>The other cells of a sum can make only so little or so much, which limits the one that is left.</source>
        <translation>Las demás casillas de una suma tienen un mínimo y un máximo, lo que limita la que queda.</translation>
    </message>
    <message>
        <source>Take one cell of a sum, and give all the others the lowest digits that they can take. What remains is the most that your cell can be: in three different digits that make 9, two make at least 1+2, so none is above 6.
Give the others their highest digits, and what remains is the least that it can be.</source>
        <translation>Toma una casilla de una suma y da a todas las demás los números más bajos que admitan. Lo que queda es lo máximo que puede valer tu casilla: de tres números distintos que suman 9, dos suman al menos 1+2, así que ninguno pasa de 6.
Da a las demás sus números más altos, y lo que queda es lo mínimo que puede valer.</translation>
    </message>
    <message>
        <source>Try it when a sum has too many ways to list, but is low or high for its number of cells. It works for cages, and for the cells that cages leave over in a row or a box.</source>
        <translation>Pruébalo cuando una suma tenga demasiadas formas para anotarlas, pero sea baja o alta para su cantidad de casillas. Sirve para las jaulas y para las casillas que estas dejan sin cubrir en una fila o una caja.</translation>
    </message>
    <message>
        <source>Innie-outie difference</source>
        <translation>Diferencia innie-outie</translation>
    </message>
    <message>
        <source>Cages nearly cover whole rows, columns or boxes, so their sums give the difference between what sticks out and what is left out.</source>
        <translation>Unas jaulas casi cubren filas, columnas o cajas enteras, así que sus sumas dan la diferencia entre lo que sobresale y lo que queda sin cubrir.</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45 on a 9×9 board. Some cages may cover it but for one cell, and also stick out by one cell. If their sums make 50, the cell that sticks out is 5 more than the cell that is left out.
The first is then at least 6, and the second at most 4. Once you know either, you know the other.</source>
        <translation>En un tablero de 9×9, cada fila, columna y caja suma 45. Puede que unas jaulas la cubran salvo por una casilla, y que además sobresalgan en otra. Si suman 50, la casilla que sobresale vale 5 más que la que queda sin cubrir.
La primera es entonces al menos 6, y la segunda, como mucho 4. En cuanto sepas una, sabrás la otra.</translation>
    </message>
    <message>
        <source>Look for an edge that two cages cross, one with a single cell inside and the other with a single cell outside.</source>
        <translation>Busca un borde que crucen dos jaulas, una con una sola casilla dentro y la otra con una sola casilla fuera.</translation>
    </message>
    <message>
        <source>Two cages that lie in the same row, column or box cannot use the same digit, which narrows both.</source>
        <translation>Dos jaulas que están en la misma fila, columna o caja no pueden usar el mismo número, lo que limita a ambas.</translation>
    </message>
    <message>
        <source>When the empty cells of two cages lie in one row, column or box, the cages must use different digits. A 5 cage of two cells is 1+4 or 2+3. A 6 cage beside it cannot be 2+4, which would spoil both of those, so it is 1+5.
A digit that every pair of ways uses is in one of the two cages, and so nowhere else in that row, column or box.</source>
        <translation>Cuando las casillas vacías de dos jaulas están en una misma fila, columna o caja, las jaulas deben usar números distintos. Una jaula de 5 con dos casillas es 1+4 o 2+3. Una jaula de 6 a su lado no puede ser 2+4, que impediría ambas formas, así que es 1+5.
Un número que aparece en todas las parejas de formas va en una de las dos jaulas, y por tanto en ningún otro lugar de esa fila, columna o caja.</translation>
    </message>
    <message>
        <source>Look for two small cages in one line or box whose sums are both low or both high. Write out the ways of each, and pair them off.</source>
        <translation>Busca dos jaulas pequeñas en una misma línea o caja cuyas sumas sean ambas bajas o ambas altas. Anota las formas de cada una y emparéjalas.</translation>
    </message>
    <message>
        <source>Split cage</source>
        <translation>Jaula partida</translation>
    </message>
    <message>
        <source>The edge of some rows, columns or boxes cuts a cage into two parts whose sums can be worked out.</source>
        <translation>El borde de unas filas, columnas o cajas corta una jaula en dos partes cuyas sumas se pueden calcular.</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45 on a 9×9 board. If only one cage crosses its edge, the other cages tell you the sum of the part inside, and the cage’s own sum tells you the rest.
Two small sums have far fewer ways than one large one, and the two parts still cannot share a digit.</source>
        <translation>En un tablero de 9×9, cada fila, columna y caja suma 45. Si solo una jaula cruza su borde, las demás jaulas te dan la suma de la parte de dentro, y la suma de la propia jaula te da el resto.
Dos sumas pequeñas tienen muchas menos formas que una grande, y las dos partes siguen sin poder compartir números.</translation>
    </message>
    <message>
        <source>Look for a cage of four or more cells that is the only one to cross the edge of a box, or of the first few rows or columns.</source>
        <translation>Busca una jaula de cuatro casillas o más que sea la única en cruzar el borde de una caja, o de las primeras filas o columnas.</translation>
    </message>
    <message>
        <source>Every way to fill a clue with some digit takes what another clue, a cell, or a row, column or box needs.</source>
        <translation>Toda forma de rellenar una restricción con cierto número quita lo que necesita otra restricción, una casilla, o una fila, columna o caja.</translation>
    </message>
    <message>
        <source>Neighbours on a whisper differ by at least 5, so one is low (1 to 4) and the other high (6 to 9). Once you know which one cell is, you know it for the whole line.
A 4 goes only with a 9, and a 6 only with a 1. So neither can stand between two cells that share a row, column or box.</source>
        <translation>Los vecinos de una línea de susurros difieren al menos en 5, así que uno es bajo (del 1 al 4) y el otro alto (del 6 al 9). En cuanto sabes de qué tipo es una casilla, lo sabes de toda la línea.
Un 4 solo va con un 9, y un 6 solo con un 1. Así que ninguno de los dos puede estar entre dos casillas que comparten fila, columna o caja.</translation>
    </message>
    <message>
        <source>Any three successive cells of an entropic line hold a low, a middle and a high digit. These are its three bands: 1 to 3, 4 to 6, and 7 to 9. Move on by one cell, and the band that drops out must come back in. So cells three apart are in the same band.
A modular line does the same with 1, 4 and 7, with 2, 5 and 8, and with 3, 6 and 9.</source>
        <translation>Tres casillas seguidas de una línea entrópica llevan siempre un número bajo, uno medio y uno alto. Esas son sus tres franjas: del 1 al 3, del 4 al 6 y del 7 al 9. Si avanzas una casilla, la franja que sale tiene que volver a entrar. Así que las casillas que están a tres pasos son de la misma franja.
Una línea modular hace lo mismo con 1, 4 y 7, con 2, 5 y 8, y con 3, 6 y 9.</translation>
    </message>
    <message>
        <source>Matching combinations</source>
        <translation>Combinaciones compatibles</translation>
    </message>
    <message>
        <source>Clues in one row, column or box cannot share a digit, so only a few of their combinations go together.</source>
        <translation>Las restricciones de una misma fila, columna o caja no pueden compartir un número, así que pocas de sus combinaciones son compatibles.</translation>
    </message>
    <message>
        <source>Write down the sets of digits that each clue in a row, column or box could hold there, in any order. Then match them up, so that no digit is used twice and the other cells still have enough.
A digit that is in &lt;g&gt;every&lt;/g&gt; match leaves the other cells. A digit that is in none &lt;r&gt;leaves its clue&lt;/r&gt;.</source>
        <translation>Anota los conjuntos de números que cada restricción de una fila, columna o caja podría llevar ahí, en cualquier orden. Luego emparéjalos de modo que ningún número se use dos veces y queden suficientes para las demás casillas.
Un número que está en &lt;g&gt;todos&lt;/g&gt; los emparejamientos se descarta de las demás casillas. Uno que no está en ninguno &lt;r&gt;se descarta de su restricción&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for two or three clues in one box or line that have only a handful of combinations each.</source>
        <translation>Busca en una caja o línea dos o tres restricciones que tengan muy pocas combinaciones cada una.</translation>
    </message>
    <message>
        <source>Counting digits</source>
        <translation>Recuento de números</translation>
    </message>
    <message>
        <source>The clues in a row, column or box need all its digits of one kind, such as the high or the even ones.</source>
        <translation>Las restricciones de una fila, columna o caja necesitan todos sus números de un tipo, como los altos o los pares.</translation>
    </message>
    <message>
        <source>A row, column or box of a 9×9 board has only four even digits, and only four above 5. A white dot always takes an even digit, and two neighbours on a whisper always take a high one.
Count what each clue there needs of one kind, with the cells that can be nothing else. If that is &lt;g&gt;all of them&lt;/g&gt;, the other cells &lt;r&gt;get none&lt;/r&gt;, and no clue gets an extra one.</source>
        <translation>Una fila, columna o caja de un tablero de 9×9 solo tiene cuatro números pares, y solo cuatro mayores que 5. Un punto blanco siempre gasta un número par, y dos vecinas de una línea de susurros siempre gastan uno alto.
Cuenta cuántos de un tipo necesita ahí cada restricción, y añade las casillas que no pueden ser otra cosa. Si con eso están &lt;g&gt;todos&lt;/g&gt;, a las demás casillas &lt;r&gt;no les queda ninguno&lt;/r&gt;, y ninguna restricción puede llevar uno más.</translation>
    </message>
    <message>
        <source>Look for a box or a line that is crowded with clues. Count its high, low, odd or even digits, whichever those clues are short of.</source>
        <translation>Busca una caja o una línea repleta de restricciones. Cuenta sus números altos, bajos, impares o pares, según cuáles escaseen para esas restricciones.</translation>
    </message>
    <message>
        <source>X-Wing with clues</source>
        <translation>X-Wing con restricciones</translation>
    </message>
    <message>
        <source>Two or three clues each need a digit within as many rows, columns or boxes, which lose it elsewhere.</source>
        <translation>Dos o tres restricciones necesitan un mismo número dentro de otras tantas filas, columnas o cajas, que lo pierden en sus demás casillas.</translation>
    </message>
    <message>
        <source>A quadruple must hold its digits, and a long renban must hold a 5. If two such clues need the same digit and lie in the same two rows, they take &lt;g&gt;both&lt;/g&gt; that those rows have. The other cells of the rows &lt;r&gt;cannot have it&lt;/r&gt;.
The same goes for columns and boxes, and for three clues. A row, column or box that needs the digit can stand in for one of the clues.</source>
        <translation>Un cuádruple debe llevar sus números, y una línea renban larga debe llevar un 5. Si dos restricciones así necesitan el mismo número y están en las mismas dos filas, se quedan con &lt;g&gt;los dos&lt;/g&gt; que tienen esas filas. Las demás casillas de las filas &lt;r&gt;no pueden llevarlo&lt;/r&gt;.
Lo mismo vale para columnas y cajas, y para tres restricciones. Una fila, columna o caja que necesite el número puede hacer las veces de una de las restricciones.</translation>
    </message>
    <message>
        <source>Look for clues that need the same digit and stand side by side, or one above the other.</source>
        <translation>Busca restricciones que necesiten el mismo número y estén una junto a otra, o una encima de otra.</translation>
    </message>
    <message>
        <source>Totals with clues</source>
        <translation>Totales con restricciones</translation>
    </message>
    <message>
        <source>Adding clues together</source>
        <translation>Suma de restricciones</translation>
    </message>
    <message>
        <source>Several sums are added into one, which leaves little room between the least and the most that it can be.</source>
        <translation>Varias sumas se juntan en una, con poco margen entre lo mínimo y lo máximo que puede valer.</translation>
    </message>
    <message>
        <source>An arrow with two cells makes at least 3. But three such arrows in one box have six different digits, which make &lt;g&gt;at least 21&lt;/g&gt;, and three circles in one row make &lt;b&gt;at most 24&lt;/b&gt;. Only 3 is to spare, so high digits &lt;r&gt;leave the arrows&lt;/r&gt; and low ones the circles.
Any clues that add can be put together in this way, and so can whole rows, columns and boxes, which make 45 each.</source>
        <translation>Una flecha de dos casillas suma al menos 3. Pero tres flechas así en una caja tienen seis números distintos, que suman &lt;g&gt;al menos 21&lt;/g&gt;, y tres círculos en una fila suman &lt;b&gt;como mucho 24&lt;/b&gt;. Solo hay un margen de 3, así que los números altos &lt;r&gt;se descartan de las flechas&lt;/r&gt;, y los bajos, de los círculos.
Así se pueden juntar todas las restricciones que suman, y también filas, columnas y cajas enteras, que dan 45 cada una.</translation>
    </message>
    <message>
        <source>Look for several arrows or other sums that crowd into one box or line, or for rows full of low cages that cross columns full of high ones.</source>
        <translation>Busca varias flechas u otras sumas que se amontonen en una caja o línea, o filas llenas de jaulas bajas que crucen columnas llenas de jaulas altas.</translation>
    </message>
    <message>
        <source>Following a colour</source>
        <translation>Seguir un color</translation>
    </message>
    <message>
        <source>A cell’s digit is followed from box to box, until one has no room for some of what it could be.</source>
        <translation>Se sigue el número de una casilla de caja en caja, hasta que en una no cabe alguno de sus posibles valores.</translation>
    </message>
    <message>
        <source>Colour a cell, and ask where its digit can go in another row, column or box. Even if two or three cells are left, the colour &lt;g&gt;points&lt;/g&gt;: it leaves every cell that all of those see, also by a knight’s or a king’s move, or through a palindrome.
That narrows it in the next box. Where the cells that are left cannot be some digit, the coloured cell &lt;r&gt;cannot be it either&lt;/r&gt;.</source>
        <translation>Colorea una casilla y piensa dónde puede ir su número en otra fila, columna o caja. Aunque queden dos o tres casillas, el color &lt;g&gt;apunta&lt;/g&gt;: se descarta de toda casilla que vean todas ellas, también a salto de caballo, a paso de rey o a través de un palíndromo.
Eso lo acota en la caja siguiente. Si las casillas que quedan no pueden llevar cierto número, la casilla coloreada &lt;r&gt;tampoco puede&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Start from a cell that blocks a lot: one on a palindrome, or at the edge of a box on an anti-knight board. Try a single digit if the colour gets nowhere.</source>
        <translation>Empieza por una casilla que bloquee mucho: una de un palíndromo, o del borde de una caja en un tablero anticaballo. Si el color no lleva a nada, prueba con un número concreto.</translation>
    </message>
    <message>
        <source>Ask where the two ends of %1 in &lt;g&gt;%2&lt;/g&gt; can stand.</source>
        <translation>Piensa dónde puede tener %1 sus dos extremos en &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Four boxes make a rectangle, and each has &lt;g&gt;three cells&lt;/g&gt; in different rows and columns. Put three digits in the first box, and each box next to it can take them in only two orders.
If the cells slant one way in one box and the other way in the other three, every choice of orders forces a digit twice into the last box. So the same three digits cannot fill all twelve cells, and &lt;v&gt;one of their other notes&lt;/v&gt; must be right.</source>
        <translation>Cuatro cajas forman un rectángulo, y cada una tiene &lt;g&gt;tres casillas&lt;/g&gt; en filas y columnas distintas. Si pones tres números en la primera caja, cada caja vecina solo los admite en dos órdenes.
Si las casillas se inclinan hacia un lado en una caja y hacia el otro en las otras tres, cualquier elección de órdenes obliga a repetir un número en la última caja. Así que los mismos tres números no pueden llenar las doce casillas, y &lt;v&gt;una de sus otras notas&lt;/v&gt; debe ser correcta.</translation>
    </message>
    <message>
        <source>Competing cages</source>
        <translation>Jaulas rivales</translation>
    </message>
</context>
<context>
    <name>ChainWords</name>
    <message>
        <source>Continuous loop</source>
        <translation>Bucle continuo</translation>
    </message>
    <message>
        <source>It can be filled in only two ways, so whatever both ways rule out is wrong.</source>
        <translation>Solo se puede llenar de dos formas, así que lo que ambas descartan es falso.</translation>
    </message>
    <message>
        <source>Discontinuous loop</source>
        <translation>Bucle discontinuo</translation>
    </message>
    <message>
        <source>Supposing that %1 is %2 has shown that it is not. The supposition defeats itself, so the cell &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Suponer que en %1 va {un:%2} ha demostrado lo contrario. La suposición se contradice, así que la casilla &lt;r&gt;no puede ser {ni:{un:%2}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Supposing that %1 is not %2 has shown that it is. The supposition defeats itself, so the cell &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>Suponer que en %1 no va {ni:{un:%2}} ha demostrado lo contrario. La suposición se contradice, así que la casilla &lt;g&gt;debe ser {un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So it &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>Por tanto, &lt;r&gt;no puede ser {ni:{un:%1}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The loop closes: the &lt;g&gt;%1&lt;/g&gt; at %2 and the &lt;b&gt;%3&lt;/b&gt; at %4 cannot both be right.</source>
        <translation>El bucle se cierra: no pueden ir a la vez &lt;g&gt;{el:%1}&lt;/g&gt; en {o:{en:%2}} y &lt;b&gt;{el:%3}&lt;/b&gt; en {o:{en:%4}}.</translation>
    </message>
    <message>
        <source>If instead the second is right, the first is wrong, and the chain runs backwards with every answer reversed. Either way, each link has one right end.</source>
        <translation>Si, en cambio, lo cierto es lo segundo, lo primero es falso, y la cadena se recorre al revés con todas las respuestas invertidas. En ambos casos, cada eslabón tiene un extremo cierto.</translation>
    </message>
    <message>
        <source>Either way, %1 goes without the %2, so it &lt;g&gt;holds %3&lt;/g&gt;.</source>
        <translation>En ambos casos, %1 se queda sin {el:%2}, así que &lt;g&gt;contiene {un:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So %1 is either &lt;g&gt;%2&lt;/g&gt;, and &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>Así que en %1 va &lt;g&gt;{un:%2}&lt;/g&gt;, y &lt;r&gt;no puede ir {ni:{un:%3}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>So there is &lt;g&gt;%1&lt;/g&gt; at %2, or else &lt;g&gt;%3&lt;/g&gt; at %4.</source>
        <translation>Así que hay &lt;g&gt;{un:%1}&lt;/g&gt; en {o:{en:%2}}, o bien &lt;g&gt;{un:%3}&lt;/g&gt; en {o:{en:%4}}.</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: either it is %3, or it shares %4 with the %5.</source>
        <translation>{casilla:%1} &lt;r&gt;no puede ser {ni:{un:%2}}&lt;/r&gt;: o es {un:%3}, o comparte %4 con {el:%5}.</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: either it is %3, or the %5 blocks it through %4.</source>
        <translation>{casilla:%1} &lt;r&gt;no puede ser {ni:{un:%2}}&lt;/r&gt;: o es {un:%3}, o {el:%5} la bloquea a través de {de:%4}.</translation>
    </message>
    <message>
        <source>Follow the %1. Suppose that one of their places in &lt;g&gt;%2&lt;/g&gt; is wrong, and see where that forces others.</source>
        <translation>Sigue {letra:los %1}. Supón que uno de sus lugares en &lt;g&gt;%2&lt;/g&gt; es falso, y mira adónde obliga eso a ir a los demás.</translation>
    </message>
    <message>
        <source>Take a cell in &lt;g&gt;%2&lt;/g&gt; that has two digits left, and suppose that it is not %1. Follow the cells with two digits that this settles.</source>
        <translation>Toma una casilla de &lt;g&gt;%2&lt;/g&gt; a la que le queden dos números, y supón que no es {un:%1}. Sigue las casillas de dos números que así quedan decididas.</translation>
    </message>
    <message>
        <source>Take one of the places for %1 in &lt;g&gt;%2&lt;/g&gt;, and suppose that it is wrong. Follow what that forces, wherever there are only two choices.</source>
        <translation>Toma uno de los lugares para {el:%1} en &lt;g&gt;%2&lt;/g&gt; y supón que es incorrecto. Sigue sus consecuencias allí donde solo haya dos opciones.</translation>
    </message>
    <message>
        <source>This chain is a loop, which starts and ends at %1.</source>
        <translation>Esta cadena es un bucle que empieza y termina en {en:%1}.</translation>
    </message>
    <message>
        <source>Is %1 %2? A chain starts from one answer and comes back with the other, which settles it.</source>
        <translation>¿Va {un:%2} en {o:{en:%1}}? Una cadena parte de una respuesta y vuelve con la contraria, lo que resuelve la duda.</translation>
    </message>
    <message>
        <source>If there is %1 at %2, we are done.</source>
        <translation>Si hay {un:%1} en %2, ya hemos terminado.</translation>
    </message>
    <message>
        <source>We will see that at least one of these is right: the &lt;b&gt;%1&lt;/b&gt; at %2, or the &lt;g&gt;%3&lt;/g&gt; at %4.</source>
        <translation>Veremos que al menos una de estas opciones es cierta: &lt;b&gt;{el:%1}&lt;/b&gt; en {o:{en:%2}}, o &lt;g&gt;{el:%3}&lt;/g&gt; en {o:{en:%4}}.</translation>
    </message>
    <message>
        <source>Either there is &lt;g&gt;%1&lt;/g&gt; at %2, or there is not, and then the chain puts &lt;g&gt;%3&lt;/g&gt; at %4.</source>
        <translation>O bien hay &lt;g&gt;{un:%1}&lt;/g&gt; en %2, o bien no, y entonces la cadena pone &lt;g&gt;{un:%3}&lt;/g&gt; en %4.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>una de {casilla:%1}</translation>
    </message>
</context>
<context>
    <name>CheckWords</name>
    <message numerus="yes">
        <source>%n more link(s) fail.</source>
        <translation>
            <numerusform>Falla %n enlace más.</numerusform>
            <numerusform>Fallan %n enlaces más.</numerusform>
        </translation>
    </message>
    <message>
        <source>A link fails</source>
        <translation>Un enlace falla</translation>
    </message>
    <message>
        <source>Nothing follows yet</source>
        <translation>Aún no se deduce nada</translation>
    </message>
    <message>
        <source>Your chain holds</source>
        <translation>Tu cadena es válida</translation>
    </message>
    <message>
        <source>&lt;g&gt;Your cells&lt;/g&gt; make a known pattern: %1.</source>
        <translation>&lt;g&gt;Tus casillas&lt;/g&gt; forman un patrón conocido: %1.</translation>
    </message>
    <message>
        <source>Every way to fill &lt;g&gt;your cells&lt;/g&gt; has the same result.</source>
        <translation>Todas las formas de llenar &lt;g&gt;tus casillas&lt;/g&gt; dan el mismo resultado.</translation>
    </message>
    <message>
        <source>Your pattern holds</source>
        <translation>Tu patrón es válido</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <extracomment>A candidate: %1 is a digit, and %2 a cell.</extracomment>
        <translation>{el:%1} de %2</translation>
    </message>
    <message>
        <source>The strong link between &lt;r&gt;%1&lt;/r&gt; and &lt;r&gt;%2&lt;/r&gt; does not hold.</source>
        <translation>El enlace fuerte entre &lt;r&gt;%1&lt;/r&gt; y &lt;r&gt;%2&lt;/r&gt; no es válido.</translation>
    </message>
    <message>
        <source>The weak link between &lt;r&gt;%1&lt;/r&gt; and &lt;r&gt;%2&lt;/r&gt; does not hold.</source>
        <translation>El enlace débil entre &lt;r&gt;%1&lt;/r&gt; y &lt;r&gt;%2&lt;/r&gt; no es válido.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; is no longer a candidate.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; ya no está entre los candidatos.</translation>
    </message>
    <message>
        <source>The cell could also hold &lt;a&gt;%1&lt;/a&gt;, and then both would be false.</source>
        <translation>En la casilla también podría ir &lt;a&gt;{un:%1}&lt;/a&gt;, y entonces ambos serían falsos.</translation>
    </message>
    <message>
        <source>In %1 the %2 also fits in &lt;a&gt;%3&lt;/a&gt;, so both could be false.</source>
        <translation>En %1, {el:%2} también cabe en &lt;a&gt;{en:%3}&lt;/a&gt;, así que ambos podrían ser falsos.</translation>
    </message>
    <message>
        <source>No cell, house or clue needs one of the two to be true.</source>
        <translation>Ninguna casilla, zona ni restricción exige que uno de los dos sea cierto.</translation>
    </message>
    <message>
        <source>The two cells do not see each other, so no rule stops both from being true.</source>
        <translation>Las dos casillas no se ven, así que ninguna regla impide que ambos sean ciertos.</translation>
    </message>
    <message>
        <source>They are different digits in different cells, so no rule stops both from being true.</source>
        <translation>Son números distintos en casillas distintas, así que ninguna regla impide que ambos sean ciertos.</translation>
    </message>
    <message>
        <source>Your link is right.</source>
        <translation>Tu enlace es correcto.</translation>
    </message>
    <message>
        <source>All your links are right.</source>
        <translation>Todos tus enlaces son correctos.</translation>
    </message>
    <message>
        <source>The strong links on %1 in %2 hold only as a group: one of those places has it.</source>
        <translation>Los enlaces fuertes sobre {el:%1} en %2 solo valen en grupo: va en uno de esos lugares.</translation>
    </message>
    <message>
        <source>The strong links in %1 hold only as a group: the cell has one of those digits.</source>
        <translation>Los enlaces fuertes de %1 solo valen en grupo: la casilla lleva uno de esos números.</translation>
    </message>
    <message>
        <source>At least one end is true: &lt;g&gt;%1&lt;/g&gt;, or &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Al menos un extremo es cierto: &lt;g&gt;%1&lt;/g&gt; o &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>They close into a loop.</source>
        <translation>Se cierran en un bucle.</translation>
    </message>
    <message>
        <source>But no candidate clashes with both ends. Try making the chain longer.</source>
        <translation>Pero ningún candidato choca con ambos extremos. Prueba a alargar la cadena.</translation>
    </message>
    <message>
        <source>But two weak links meet at &lt;a&gt;%1&lt;/a&gt;. Its being false forces nothing, so the chain needs a strong link there.</source>
        <translation>Pero dos enlaces débiles se juntan en &lt;a&gt;%1&lt;/a&gt;. Que sea falso no obliga a nada, así que la cadena necesita ahí un enlace fuerte.</translation>
    </message>
    <message numerus="yes">
        <source>But they lie in %n separate piece(s). Join them with weak links.</source>
        <translation>
            <numerusform>Pero forman %n tramo suelto. Únelos con enlaces débiles.</numerusform>
            <numerusform>Pero forman %n tramos sueltos. Únelos con enlaces débiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>But they rule nothing out. A chain starts and ends with a strong link, and rules out what clashes with both its ends.</source>
        <translation>Pero no descartan nada. Una cadena empieza y termina con un enlace fuerte, y descarta lo que choca con sus dos extremos.</translation>
    </message>
    <message>
        <source>Your cells are all filled. Pick empty ones.</source>
        <translation>Todas tus casillas están llenas. Elige casillas vacías.</translation>
    </message>
    <message>
        <source>Nothing is ruled out by &lt;g&gt;your cells&lt;/g&gt; alone.</source>
        <translation>&lt;g&gt;Tus casillas&lt;/g&gt; por sí solas no descartan nada.</translation>
    </message>
    <message>
        <source>They do hold just %1 between them, but no cell that sees them all has any of those left.</source>
        <translation>Es cierto que entre todas solo llevan {el:%1}, pero ninguna casilla que las vea todas conserva alguno de ellos.</translation>
    </message>
    <message numerus="yes">
        <source>They can hold %1, which is too many digits to lock in %n cell(s).</source>
        <translation>
            <numerusform>Pueden llevar {el:%1}: demasiados números para encerrarlos en %n casilla.</numerusform>
            <numerusform>Pueden llevar {el:%1}: demasiados números para encerrarlos en %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1 the %2 is not confined to them: it also fits in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>En %1, {el:%2} no se limita a ellas: también cabe en &lt;a&gt;{en:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1 must be %2&lt;/g&gt;.</source>
        <translation>&lt;g&gt;En %1 debe ir {un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>You can rule out &lt;r&gt;%1&lt;/r&gt; in %2.</source>
        <translation>Puedes descartar &lt;r&gt;{el:%1}&lt;/r&gt; en {en:%2}.</translation>
    </message>
    <message>
        <source>There were too many cases to try them all, so more may follow.</source>
        <translation>Había demasiados casos para probarlos todos, así que quizá se deduzca algo más.</translation>
    </message>
</context>
<context>
    <name>ClashTeller</name>
    <message>
        <source>These houses cannot be filled, whatever the givens and clues.</source>
        <translation>Estas zonas no se pueden llenar, sean cuales sean los números iniciales y las restricciones.</translation>
    </message>
    <message>
        <source>These houses cannot be filled with the digits that their cells allow.</source>
        <translation>Estas zonas no se pueden llenar con los números que admiten sus casillas.</translation>
    </message>
    <message>
        <source>%1 cannot be kept on this board.</source>
        <translation>%1 no se puede cumplir en este tablero.</translation>
    </message>
    <message>
        <source>These cannot all hold: %1.</source>
        <translation>No puede cumplirse todo esto a la vez: %1.</translation>
    </message>
    <message>
        <source>No fewer of the givens and clues clash.</source>
        <translation>No hay ningún conflicto con menos números iniciales y restricciones.</translation>
    </message>
    <message>
        <source>Each has a part in it, though there may be a smaller clash.</source>
        <translation>Todos intervienen, aunque puede haber un conflicto más pequeño.</translation>
    </message>
    <message>
        <source>Some of them may have no part in it.</source>
        <translation>Puede que algunos no intervengan.</translation>
    </message>
    <message>
        <source>No short argument shows why, but a search of every way to fill the grid finds none that works.</source>
        <translation>Ningún razonamiento breve lo explica, pero al probar todas las formas de llenar la cuadrícula no funciona ninguna.</translation>
    </message>
    <message>
        <source>%1 has more than one %2.</source>
        <translation>%1 tiene más de {un:%2}.</translation>
    </message>
    <message>
        <source>Only %1 can go in %2, and each of them fails.</source>
        <translation>En %2 solo puede ir {un:%1}, y todas las opciones fallan.</translation>
    </message>
    <message>
        <source>Suppose that it is %1, and follow what that forces.</source>
        <translation>Supón que es {un:%1} y sigue sus consecuencias.</translation>
    </message>
    <message>
        <source>The others end in a contradiction too.</source>
        <translation>Las demás también acaban en contradicción.</translation>
    </message>
    <message numerus="yes">
        <source>%n more such steps follow.</source>
        <translation>
            <numerusform>Sigue %n paso más de este tipo.</numerusform>
            <numerusform>Siguen %n pasos más de este tipo.</numerusform>
        </translation>
    </message>
    <message>
        <source>that sum</source>
        <extracomment>A sum that the sentence before has stated.</extracomment>
        <translation>esa suma</translation>
    </message>
    <message>
        <source>Only %1 is left for %2.</source>
        <translation>Solo queda {el:%1} para {casilla:%2}.</translation>
    </message>
    <message>
        <source>%1 needs %2, and has room for it only in %3.</source>
        <extracomment>%1 is a house or a clue, %2 a digit, and %3 one cell or several.</extracomment>
        <translation>%1 necesita {un:%2}, que solo cabe en {en:%3}.</translation>
    </message>
    <message>
        <source>%1 rules out %2 in %3.</source>
        <translation>%1 descarta {el:%2} en {en:%3}.</translation>
    </message>
    <message>
        <source>%1 leaves only %2 for %3.</source>
        <translation>%1 solo deja {el:%2} para {casilla:%3}.</translation>
    </message>
    <message>
        <source>Taking the clues’ sums from the totals of the houses gives %1 = %2.</source>
        <extracomment>%1 and %2 are sums such as r1c2 + r1c3, where r stands for row and c for column.</extracomment>
        <translation>Al restar las sumas de las restricciones de los totales de las zonas, queda %1 = %2.</translation>
    </message>
    <message>
        <source>That leaves no digit for %1.</source>
        <translation>Así no queda ningún número para {casilla:%1}.</translation>
    </message>
    <message>
        <source>That leaves no place for %1 in %2.</source>
        <translation>Así no queda lugar para {el:%1} en %2.</translation>
    </message>
    <message>
        <source>The clues fill whole houses, but their sums miss the total of those by %1.</source>
        <translation>Las restricciones llenan zonas enteras, pero sus sumas difieren en %1 del total de estas.</translation>
    </message>
    <message>
        <source>No digits that are left can make that true.</source>
        <translation>Eso no se puede cumplir con los números que quedan.</translation>
    </message>
    <message>
        <source>No digits that are left can complete %1.</source>
        <translation>Con los números que quedan no se puede completar %1.</translation>
    </message>
    <message>
        <source>In %1, that leaves only %3 for %2, which is one digit too few.</source>
        <extracomment>%1 is a house, %2 some of its cells, and %3 their digits.</extracomment>
        <translation>Así, en %1, {casilla:%2} solo pueden llevar {el:%3}: falta un número.</translation>
    </message>
</context>
<context>
    <name>ClueCombinationsWords</name>
    <message>
        <source>List the combinations of the clues in &lt;g&gt;%1&lt;/g&gt;, and see which of them fit there together.</source>
        <translation>Anota las combinaciones de las restricciones de &lt;g&gt;%1&lt;/g&gt;, y mira cuáles caben ahí a la vez.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>Combinations of digits, as in &quot;(1 4) with (2 3)&quot;.</extracomment>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>Try each of those against the rest of &lt;a&gt;%1&lt;/a&gt;.</source>
        <translation>Prueba cada una con el resto de &lt;a&gt;%1&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>They all lie in &lt;a&gt;%1&lt;/a&gt;, so match them up with no digit used twice.</source>
        <translation>Todas están en &lt;a&gt;%1&lt;/a&gt;, así que emparéjalas sin usar ningún número dos veces.</translation>
    </message>
    <message>
        <source>That leaves &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Eso deja &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It also leaves &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>También deja &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Taking %2 would leave &lt;r&gt;no place&lt;/r&gt; for %1 there.</source>
        <translation>Con %2, ahí &lt;r&gt;no quedaría lugar&lt;/r&gt; para {el:%1}.</translation>
    </message>
    <message>
        <source>Taking %2 would leave &lt;r&gt;no digit&lt;/r&gt; for %1.</source>
        <translation>Con %2, &lt;r&gt;no quedaría ningún número&lt;/r&gt; para {casilla:%1}.</translation>
    </message>
    <message>
        <source>Taking %3 would leave only %1 for %2, which is &lt;r&gt;too few&lt;/r&gt;.</source>
        <translation>Con %3, en {en:%2} solo podría ir {un:%1}, y eso &lt;r&gt;no basta&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Each green cell keeps only the digits that it can have in one of those, with the clues obeyed.</source>
        <translation>Cada casilla verde conserva solo los números que puede llevar en una de esas opciones cumpliendo las restricciones.</translation>
    </message>
    <message>
        <source>Whichever it is, the green cells &lt;g&gt;use up %1&lt;/g&gt;.</source>
        <translation>Sea cual sea, las casillas verdes &lt;g&gt;agotan {el:%1}&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>ClueCountWords</name>
    <message>
        <source>Count how many of %1 the clues in &lt;g&gt;%2&lt;/g&gt; need between them.</source>
        <translation>Cuenta cuántos de %1 necesitan en total las restricciones de &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; holds each of &lt;g&gt;%2&lt;/g&gt; once, which makes %3. Count who needs them.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; contiene una vez cada uno de &lt;g&gt;%2&lt;/g&gt;, es decir, %3 en total. Cuenta dónde hacen falta.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can be nothing else, which takes &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>{casilla:%1} no puede ser otra cosa, lo que gasta &lt;b&gt;%2&lt;/b&gt;.</numerusform>
            <numerusform>{casilla:%1} no pueden ser otra cosa, lo que gasta &lt;b&gt;%2&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>one</source>
        <translation>uno</translation>
    </message>
    <message>
        <source>the odd digits %1</source>
        <translation>los números impares {e:%1}</translation>
    </message>
    <message>
        <source>the even digits %1</source>
        <translation>los números pares {e:%1}</translation>
    </message>
    <message>
        <source>the digits %1</source>
        <translation>los números {e:%1}</translation>
    </message>
    <message>
        <source>That takes &lt;b&gt;at least %1&lt;/b&gt; of %2.</source>
        <translation>Eso gasta &lt;b&gt;al menos %1&lt;/b&gt; de los números {e:%2}.</translation>
    </message>
    <message>
        <source>However they are filled from the candidates shown, %1 take &lt;b&gt;at least %2&lt;/b&gt; of %3.</source>
        <translation>Se rellene como se rellene con los candidatos mostrados, en {en:%1} debe haber &lt;b&gt;al menos %2&lt;/b&gt; de los números {e:%3}.</translation>
    </message>
    <message>
        <source>That makes %1 of %2, so &lt;g&gt;only one is to spare&lt;/g&gt;.</source>
        <translation>Con eso van %1 de %2, así que &lt;g&gt;solo sobra uno&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That makes %1, so %2 &lt;g&gt;are all taken&lt;/g&gt;.</source>
        <translation>Con eso van %1, así que %2 &lt;g&gt;están todos ocupados&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>No clue can be filled in a way that takes two more of them.</source>
        <translation>Ninguna restricción puede rellenarse de forma que gaste dos más.</translation>
    </message>
    <message>
        <source>No clue can be filled in a way that takes more of them.</source>
        <translation>Ninguna restricción puede rellenarse de forma que gaste más.</translation>
    </message>
</context>
<context>
    <name>ClueDigitWords</name>
    <message>
        <source>Look for a digit that %1 must hold in &lt;g&gt;%2&lt;/g&gt;, however it is filled.</source>
        <translation>Busca un número que %1 deba llevar en &lt;g&gt;%2&lt;/g&gt;, se rellene como se rellene.</translation>
    </message>
    <message>
        <source>Suppose there were &lt;b&gt;no %1&lt;/b&gt; at %2.</source>
        <translation>Supón que &lt;b&gt;no hubiera {letra:ningún %1}&lt;/b&gt; en {ni:{en:%2}}.</translation>
    </message>
    <message>
        <source>one of these cells: %1</source>
        <translation>una de estas casillas: %1</translation>
    </message>
    <message>
        <source>In some order, %1 can only hold &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>En algún orden, en {en:%1} solo pueden ir &lt;g&gt;{o:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>One digit that &lt;g&gt;%1&lt;/g&gt; needs has room only on %2. See what each of its places would do there.</source>
        <translation>Un número que necesita &lt;g&gt;%1&lt;/g&gt; solo cabe en %2. Mira qué pasaría ahí con cada uno de sus lugares.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has room for %2 only at %3, which belong to &lt;g&gt;%4&lt;/g&gt;.</source>
        <translation>En &lt;a&gt;%1&lt;/a&gt;, {el:%2} solo cabe en {casilla:%3}, que están en &lt;g&gt;%4&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With the %1 at %2, %3.</source>
        <translation>Con {el:%1} en %2, %3.</translation>
    </message>
    <message>
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>En cualquier caso, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>So there must be &lt;g&gt;%1 at %2&lt;/g&gt;.</source>
        <extracomment>%1 is a digit, such as &quot;a 4&quot;, and %2 the cells that may hold it.</extracomment>
        <translation>Así que debe haber &lt;g&gt;{un:%1} en {en:%2}&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>Of its cells, only %1 can still hold that digit.</source>
        <translation>
            <numerusform>De sus casillas, solo {casilla:%1} puede llevar todavía ese número.</numerusform>
            <numerusform>De sus casillas, solo {casilla:%1} pueden llevar todavía ese número.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has room for %2 only at %3.</source>
        <translation>En &lt;a&gt;%1&lt;/a&gt;, {el:%2} solo cabe en {en:%3}.</translation>
    </message>
    <message>
        <source>In every case, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>En todos los casos, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>With the %1 at %2, no digits left in the other cells would obey the clue.</source>
        <translation>Con {el:%1} en %2, los números que quedan en las demás casillas no podrían cumplir la restricción.</translation>
    </message>
    <message>
        <source>Of the digits that it had, only the %1 is left.</source>
        <translation>De los números que tenía, solo queda {el:%1}.</translation>
    </message>
    <message>
        <source>In some order, the cells of %1 can only hold &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>En algún orden, las casillas que abarca %1 solo pueden llevar &lt;g&gt;{o:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Each of those has %1.</source>
        <translation>Todas esas opciones llevan {un:%1}.</translation>
    </message>
    <message>
        <source>The clue covers %1 cells, and already holds &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>La restricción abarca %1 casillas y ya tiene &lt;b&gt;{un:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>en %1 debe ir {un:%2}</translation>
    </message>
    <message>
        <source>With the %1 at %2, that cell has no room for another digit.</source>
        <translation>Con {el:%1} en %2, en esa casilla no cabe otro número.</translation>
    </message>
</context>
<context>
    <name>ClueFishWords</name>
    <message>
        <source>Ask which clues need the %1 of &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Piensa qué restricciones necesitan {letra:los %1} de &lt;g&gt;{de:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That makes %1 %2, and all their places lie in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Así que {el:%2} hace falta %1 veces, y todos sus lugares están en &lt;a&gt;{en:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Those have only %1 %2 between them, so &lt;g&gt;none is left&lt;/g&gt; for their other cells.</source>
        <translation>Entre todas solo llevan {el:%2} %1 veces, así que &lt;g&gt;no queda ninguno&lt;/g&gt; para sus demás casillas.</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; needs %2 too, and has room for it only at &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>&lt;b&gt;%1&lt;/b&gt; también necesita {un:%2}, que solo cabe en &lt;g&gt;{en:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With the candidates shown, %1 cannot do without %2. Its only places there are &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Con los candidatos mostrados, %1 no puede prescindir de {un:%2}. Ahí solo cabe en &lt;g&gt;{en:%3}&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>ClueInniesWords</name>
    <message>
        <source>Add up &lt;g&gt;%1&lt;/g&gt;, and use what the clues there say of their own sums.</source>
        <translation>Suma &lt;g&gt;%1&lt;/g&gt; y usa lo que las restricciones de ahí dicen de sus propias sumas.</translation>
    </message>
    <message>
        <source>as much as %1</source>
        <translation>lo mismo que {casilla:%1}</translation>
    </message>
    <message>
        <source>Because of %1, the digits at &lt;a&gt;%2&lt;/a&gt; make %3.</source>
        <translation>Por %1, los números de &lt;a&gt;{de:%2}&lt;/a&gt; suman %3.</translation>
    </message>
    <message>
        <source>Because of %1, the digits at &lt;a&gt;%2&lt;/a&gt; make %3, less those at &lt;b&gt;%4&lt;/b&gt;.</source>
        <translation>Por %1, los números de &lt;a&gt;{de:%2}&lt;/a&gt; suman %3, menos los de &lt;b&gt;{de:%4}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>That leaves %1 for &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Queda un total de %1 para &lt;a&gt;{casilla:%2}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Then the digits at &lt;a&gt;%2&lt;/a&gt;, less those at &lt;a&gt;%3&lt;/a&gt;, make %1.</source>
        <translation>Entonces los números de &lt;a&gt;{de:%2}&lt;/a&gt;, menos los de &lt;a&gt;{de:%3}&lt;/a&gt;, dan %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 counts %n time(s) in that.</source>
        <translation>
            <numerusform>Ahí {casilla:%1} cuenta %n vez.</numerusform>
            <numerusform>Ahí {casilla:%1} cuenta %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without %1, the others come to &lt;g&gt;at least %2 = %3&lt;/g&gt;. So it &lt;r&gt;cannot be %4&lt;/r&gt;, which would make the total too high.</source>
        <translation>Sin {casilla:%1}, las demás dan &lt;g&gt;al menos %2 = %3&lt;/g&gt;. Así que &lt;r&gt;no puede ser {ni:{un:%4}}&lt;/r&gt;, porque el total sería demasiado alto.</translation>
    </message>
    <message>
        <source>Without %1, the others come to &lt;g&gt;at most %2 = %3&lt;/g&gt;. So it &lt;r&gt;cannot be %4&lt;/r&gt;, which would leave the total too low.</source>
        <translation>Sin {casilla:%1}, las demás dan &lt;g&gt;como mucho %2 = %3&lt;/g&gt;. Así que &lt;r&gt;no puede ser {ni:{un:%4}}&lt;/r&gt;, porque el total sería demasiado bajo.</translation>
    </message>
    <message>
        <source>So leave &lt;a&gt;%1&lt;/a&gt; out of the total, and count what they equal in their place.</source>
        <translation>Así que deja &lt;a&gt;{casilla:%1}&lt;/a&gt; fuera del total, y cuenta en su lugar su equivalente.</translation>
    </message>
    <message>
        <source>The total already includes &lt;b&gt;%1&lt;/b&gt;, which it now counts %2.</source>
        <translation>El total ya incluye &lt;b&gt;{casilla:%1}&lt;/b&gt;, y ahora eso cuenta %2.</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>dos veces</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1 veces</translation>
    </message>
    <message>
        <source>The clue with a known sum accounts for %1.</source>
        <translation>La restricción de suma conocida aporta %1.</translation>
    </message>
    <message>
        <source>The clues account for %1 = %2.</source>
        <translation>Las restricciones aportan %1 = %2.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;digits that are filled in&lt;/b&gt; count for %1.</source>
        <translation>Los &lt;b&gt;números ya colocados&lt;/b&gt; aportan %1.</translation>
    </message>
    <message>
        <source>Any other way repeats a digit in cells that must differ, as %1 does at %2.</source>
        <translation>Cualquier otra forma repite un número en casillas que deben ser distintas, como hace %1 en {en:%2}.</translation>
    </message>
    <message>
        <source>Taken in reading order, these cells can make %2 only as &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>En orden de lectura, estas casillas solo pueden dar %2 como &lt;g&gt;{o:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Taken in reading order, with those that are taken off last, these cells can make %2 only as &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>En orden de lectura, y dejando para el final las que se restan, estas casillas solo pueden dar %2 como &lt;g&gt;{o:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With %2 at %1, and no repeat in cells that must differ, the cells come to &lt;g&gt;at least %3 = %4&lt;/g&gt;. That is more than %5, so it &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Con {un:%2} en %1, y sin repetir en las casillas que deben ser distintas, las casillas dan &lt;g&gt;al menos %3 = %4&lt;/g&gt;. Eso es más de %5, así que ahí &lt;r&gt;no puede ir {un:%2}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>With %2 at %1, and no repeat in cells that must differ, the cells come to &lt;g&gt;at most %3 = %4&lt;/g&gt;. That is less than %5, so it &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Con {un:%2} en %1, y sin repetir en las casillas que deben ser distintas, las casillas dan &lt;g&gt;como mucho %3 = %4&lt;/g&gt;. Eso es menos de %5, así que ahí &lt;r&gt;no puede ir {un:%2}&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>ClueSubsetWords</name>
    <message>
        <source>Look for cells that can only be %1, starting in &lt;g&gt;%2&lt;/g&gt;, and that a clue keeps apart.</source>
        <translation>Empezando por &lt;g&gt;%2&lt;/g&gt;, busca casillas que solo puedan ser {un:%1} y que deban ser distintas por una restricción.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; can only be %2.</source>
        <translation>En &lt;g&gt;{en:%1}&lt;/g&gt; solo puede ir {un:%2}.</translation>
    </message>
    <message>
        <source>They must all differ, because of %1. That makes %2 cells for %2 digits, so they &lt;g&gt;use up every one&lt;/g&gt;.</source>
        <translation>Deben ser todas distintas, por %1. Son %2 casillas para %2 números, así que &lt;g&gt;los agotan todos&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Their %1 can only be at %2.</source>
        <translation>Su %1 solo puede ir en {o:{en:%2}}.</translation>
    </message>
    <message>
        <source>They must differ, because of %1. That makes %2 cells for %2 digits, so they &lt;g&gt;use up both&lt;/g&gt;.</source>
        <translation>Deben ser distintas, por %1. Son %2 casillas para %2 números, así que &lt;g&gt;agotan ambos&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>One of them is %1.</source>
        <translation>En una de ellas va {un:%1}.</translation>
    </message>
</context>
<context>
    <name>ClueTotalsWords</name>
    <message>
        <source>Add up several clues at once near &lt;g&gt;%1&lt;/g&gt;, and ask how low and how high their total can be.</source>
        <translation>Suma a la vez varias restricciones cerca de &lt;g&gt;%1&lt;/g&gt;, y piensa cuál es su total mínimo y cuál el máximo.</translation>
    </message>
    <message>
        <source>In that total, trade the cells of some clues for what they make.</source>
        <translation>En ese total, cambia las casillas de algunas restricciones por lo que suman.</translation>
    </message>
    <message>
        <source>Take away these sums.</source>
        <translation>Resta estas sumas.</translation>
    </message>
    <message>
        <source>Add up these sums.</source>
        <translation>Junta estas sumas.</translation>
    </message>
    <message>
        <source>Because of %1, the sum of &lt;a&gt;%2&lt;/a&gt; is %3.</source>
        <translation>Por %1, la suma de &lt;a&gt;{casilla:%2}&lt;/a&gt; es %3.</translation>
    </message>
    <message>
        <source>Because of %1, the sum of &lt;a&gt;%2&lt;/a&gt; is that of &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation>Por %1, la suma de &lt;a&gt;{casilla:%2}&lt;/a&gt; es igual a la de &lt;b&gt;{casilla:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Put it all together, and leave out any cell that cancels.</source>
        <translation>Júntalo todo y deja fuera las casillas que se cancelan.</translation>
    </message>
    <message>
        <source>Put it all together, leave out any cell that cancels, and take off the digits that are filled in.</source>
        <translation>Júntalo todo, deja fuera las casillas que se cancelan y resta los números ya colocados.</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make as much as the &lt;b&gt;blue cells&lt;/b&gt;.</source>
        <translation>Entonces las &lt;g&gt;casillas verdes&lt;/g&gt; suman lo mismo que las &lt;b&gt;casillas azules&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Count %1 %2 times in that.</source>
        <translation>Ahí, cuenta %2 veces {casilla:%1}.</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make %1.</source>
        <translation>Entonces las &lt;g&gt;casillas verdes&lt;/g&gt; suman %1.</translation>
    </message>
    <message>
        <source>Then the &lt;b&gt;blue cells&lt;/b&gt; make %1.</source>
        <translation>Entonces las &lt;b&gt;casillas azules&lt;/b&gt; suman %1.</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make %1 more than the &lt;b&gt;blue cells&lt;/b&gt;.</source>
        <translation>Entonces las &lt;g&gt;casillas verdes&lt;/g&gt; suman %1 más que las &lt;b&gt;casillas azules&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make %1 less than the &lt;b&gt;blue cells&lt;/b&gt;.</source>
        <translation>Entonces las &lt;g&gt;casillas verdes&lt;/g&gt; suman %1 menos que las &lt;b&gt;casillas azules&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Counting %1 once more adds at least %2.</source>
        <translation>Contar una vez más {casilla:%1} añade al menos %2.</translation>
    </message>
    <message>
        <source>Counting %1 once more adds at most %2.</source>
        <translation>Contar una vez más {casilla:%1} añade como mucho %2.</translation>
    </message>
    <message>
        <source>%2 allows no repeat at %1, so those make at least %3.</source>
        <extracomment>%2 is a row, a column, a box or a clue.</extracomment>
        <translation>%2 no permite repetir en {en:%1}, así que esas casillas suman al menos %3.</translation>
    </message>
    <message>
        <source>%2 allows no repeat at %1, so those make at most %3.</source>
        <translation>%2 no permite repetir en {en:%1}, así que esas casillas suman como mucho %3.</translation>
    </message>
    <message>
        <source>%1 can add no less than %2.</source>
        <translation>Con {casilla:%1} se añade al menos %2.</translation>
    </message>
    <message>
        <source>%1 can add no more than %2.</source>
        <translation>Con {casilla:%1} se añade como mucho %2.</translation>
    </message>
    <message>
        <source>So the green cells make &lt;g&gt;at least %1&lt;/g&gt;.</source>
        <translation>Así que las casillas verdes suman &lt;g&gt;al menos %1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So the blue cells make &lt;b&gt;at most %1&lt;/b&gt;.</source>
        <translation>Así que las casillas azules suman &lt;b&gt;como mucho %1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>That only just works, so every one of those limits is met exactly.</source>
        <translation>La cuenta sale justa, así que todos esos límites se alcanzan exactamente.</translation>
    </message>
    <message>
        <source>To stay that close, %1 &lt;g&gt;must use %2&lt;/g&gt;, which leaves none for a cell that sees them all.</source>
        <translation>Para no salirse de ese margen, en {en:%1} &lt;g&gt;hay que usar {el:%2}&lt;/g&gt;, y no queda ninguno para una casilla que las vea todas.</translation>
    </message>
    <message>
        <source>For example, with %1 at %2, the best that its group can do is %3 in place of %4, which is %5 off.</source>
        <translation>Por ejemplo, con %1 en %2, su grupo logra como mucho %3 en vez de %4, una diferencia de %5.</translation>
    </message>
    <message>
        <source>So the blue cells must make %1, against their most of %2.</source>
        <translation>Así que las casillas azules deben sumar %1, frente a su máximo de %2.</translation>
    </message>
    <message>
        <source>So the green cells can make no more than %1, against their least of %2.</source>
        <translation>Así que las casillas verdes no pueden sumar más de %1, frente a su mínimo de %2.</translation>
    </message>
    <message>
        <source>Without %1, the best that they can do is %2 in place of %3, which is %4 off.</source>
        <translation>Sin %1, logran como mucho %2 en vez de %3, una diferencia de %4.</translation>
    </message>
    <message>
        <source>That leaves &lt;g&gt;only %1 to spare&lt;/g&gt;: all together, the cells may miss the limits just found by no more than that.</source>
        <translation>Queda &lt;g&gt;solo %1 de margen&lt;/g&gt;: entre todas, las casillas no pueden alejarse más que eso de los límites hallados.</translation>
    </message>
</context>
<context>
    <name>ClueWords</name>
    <message>
        <source>%1, shared with %2</source>
        <extracomment>A mark between two cells, and the other cell.</extracomment>
        <translation>%1, en común con %2</translation>
    </message>
    <message>
        <source>%1, round the bottom right corner of %2</source>
        <translation>%1, en la esquina inferior derecha de %2</translation>
    </message>
    <message>
        <source>%1, cell %2 of %3</source>
        <translation>%1, casilla %2 de %3</translation>
    </message>
    <message>
        <source>%1, going on to %2</source>
        <extracomment>A clue&apos;s line, and the next cell on it.</extracomment>
        <translation>%1, sigue hacia %2</translation>
    </message>
    <message>
        <source>With these digits, %1 cannot be completed.</source>
        <extracomment>%1 is a clue, such as &quot;the thermometer&quot;.</extracomment>
        <translation>Con estos números, %1 ya no se puede cumplir.</translation>
    </message>
</context>
<context>
    <name>ColourTrailWords</name>
    <message>
        <source>Colour a cell in &lt;g&gt;%1&lt;/g&gt;, and follow where its digit can go elsewhere.</source>
        <translation>Colorea una casilla de &lt;g&gt;%1&lt;/g&gt;, y mira en qué otros lugares puede ir su número.</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;v&gt;is %2&lt;/v&gt;, and follow where the other %3 can go.</source>
        <translation>Supón que en %1 &lt;v&gt;va {un:%2}&lt;/v&gt;, y mira dónde más puede ir {el:%3}.</translation>
    </message>
    <message>
        <source>Colour &lt;v&gt;%1&lt;/v&gt;, and follow its digit without knowing which it is.</source>
        <translation>Colorea &lt;v&gt;{casilla:%1}&lt;/v&gt;, y sigue su número sin saber cuál es.</translation>
    </message>
    <message>
        <source>The same digit cannot be in any of the &lt;r&gt;red cells&lt;/r&gt;.</source>
        <translation>Ese mismo número no puede ir en ninguna de las &lt;r&gt;casillas rojas&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The clues make %1 equal, so what blocks one blocks all.</source>
        <translation>Por las restricciones, {casilla:%1} son iguales, así que lo que bloquea una las bloquea todas.</translation>
    </message>
    <message>
        <source>In &lt;a&gt;%1&lt;/a&gt;, that leaves only &lt;g&gt;%2&lt;/g&gt; for %3.</source>
        <translation>En &lt;a&gt;%1&lt;/a&gt;, eso solo deja &lt;g&gt;{casilla:%2}&lt;/g&gt; para {el:%3}.</translation>
    </message>
    <message>
        <source>In &lt;a&gt;%1&lt;/a&gt;, that leaves only &lt;g&gt;%2&lt;/g&gt; for the coloured digit.</source>
        <translation>En &lt;a&gt;%1&lt;/a&gt;, eso solo deja &lt;g&gt;{casilla:%2}&lt;/g&gt; para el número coloreado.</translation>
    </message>
    <message>
        <source>From there it &lt;r&gt;blocks %1&lt;/r&gt; through %2.</source>
        <translation>Desde ahí &lt;r&gt;bloquea {casilla:%1}&lt;/r&gt; por %2.</translation>
    </message>
    <message>
        <source>By way of the clues, it &lt;r&gt;blocks %1&lt;/r&gt; from there.</source>
        <translation>Desde ahí, a través de las restricciones, &lt;r&gt;bloquea {casilla:%1}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>That leaves &lt;a&gt;%1&lt;/a&gt; &lt;r&gt;no place&lt;/r&gt; for %2.</source>
        <translation>Eso deja &lt;a&gt;%1&lt;/a&gt; &lt;r&gt;sin lugar&lt;/r&gt; para {el:%2}.</translation>
    </message>
    <message>
        <source>The candidates there have &lt;r&gt;no room for %1&lt;/r&gt;.</source>
        <translation>Entre los candidatos de ahí &lt;r&gt;no cabe {ni:{un:%1}}&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>CompetingWords</name>
    <message>
        <source>List the ways to fill %1 in &lt;g&gt;%2&lt;/g&gt;, and cross out those that take what a neighbour needs.</source>
        <translation>Anota las formas de rellenar %1 en &lt;g&gt;%2&lt;/g&gt;, y tacha las que quiten lo que hace falta al lado.</translation>
    </message>
    <message>
        <source>With &lt;v&gt;%1 at %2&lt;/v&gt;, there is only one way to fill it.</source>
        <translation>Con &lt;v&gt;{un:%1} en %2&lt;/v&gt;, solo hay una forma de rellenar sus casillas.</translation>
    </message>
    <message>
        <source>With &lt;v&gt;%1 at %2&lt;/v&gt;, there are only %3 ways to fill it.</source>
        <translation>Con &lt;v&gt;{un:%1} en %2&lt;/v&gt;, solo hay %3 formas de rellenar sus casillas.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; at %2</source>
        <translation>&lt;g&gt;{un:%1}&lt;/g&gt; en %2</translation>
    </message>
    <message>
        <source>Together with &lt;v&gt;%1 at %2&lt;/v&gt;, try %3.</source>
        <translation>Junto con &lt;v&gt;{un:%1} en %2&lt;/v&gt;, prueba %3.</translation>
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
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>CourseWords</name>
    <message>
        <source>The main path</source>
        <translation>El camino principal</translation>
    </message>
    <message>
        <source>Side path: killer</source>
        <translation>Camino lateral: killer</translation>
    </message>
    <message>
        <source>Side path: jigsaw</source>
        <translation>Camino lateral: irregular</translation>
    </message>
    <message>
        <source>Side path: modern rules</source>
        <translation>Camino lateral: reglas modernas</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Únicos</translation>
    </message>
    <message>
        <source>Boxes and lines</source>
        <translation>Cajas y líneas</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Triples and quads</source>
        <translation>Tríos y cuartetos</translation>
    </message>
    <message>
        <source>One digit at a time</source>
        <translation>Número a número</translation>
    </message>
    <message>
        <source>Wings and rectangles</source>
        <translation>Wings y rectángulos</translation>
    </message>
    <message>
        <source>Larger patterns</source>
        <translation>Patrones mayores</translation>
    </message>
    <message>
        <source>Fins and loops</source>
        <translation>Aletas y bucles</translation>
    </message>
    <message>
        <source>Colours and chains</source>
        <translation>Colores y cadenas</translation>
    </message>
    <message>
        <source>Sets and long chains</source>
        <translation>Conjuntos y cadenas largas</translation>
    </message>
    <message>
        <source>Rare patterns</source>
        <translation>Patrones raros</translation>
    </message>
    <message>
        <source>When all else fails</source>
        <translation>Cuando todo lo demás falla</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Jaulas</translation>
    </message>
    <message>
        <source>Longer sums</source>
        <translation>Sumas más largas</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>One clue at a time</source>
        <translation>Una restricción cada vez</translation>
    </message>
    <message>
        <source>Beyond the clue</source>
        <translation>Más allá de la restricción</translation>
    </message>
    <message>
        <source>Clues together</source>
        <translation>Restricciones combinadas</translation>
    </message>
    <message>
        <source>See it</source>
        <translation>Verla</translation>
    </message>
    <message>
        <source>Find it with help</source>
        <translation>Hallarla con ayuda</translation>
    </message>
    <message>
        <source>Find it alone</source>
        <translation>Hallarla sin ayuda</translation>
    </message>
    <message>
        <source>Finish a puzzle</source>
        <translation>Terminar un sudoku</translation>
    </message>
    <message>
        <source>%1, stage %2 of %3</source>
        <comment>a chapter of the course</comment>
        <translation>%1, etapa %2 de %3</translation>
    </message>
    <message>
        <source>The small digits are notes: what each empty cell could still be. In a game, Fill Notes writes them. From here on, you rule notes out until a single appears.</source>
        <translation>Los números pequeños son notas: lo que aún puede ir en cada casilla vacía. En una partida, «Poner notas» las escribe. A partir de ahora, descartarás notas hasta que aparezca un único.</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completada</translation>
    </message>
    <message>
        <source>Skipped as known</source>
        <translation>Omitida por sabida</translation>
    </message>
    <message>
        <source>Optional at your level</source>
        <translation>Opcional en tu nivel</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>%1 of %2 steps done</source>
        <translation>%1 de %2 pasos hechos</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln sudoku</numerusform>
            <numerusform>%Ln sudokus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of levels</comment>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>To practise: %1</source>
        <translation>Para practicar: %1</translation>
    </message>
</context>
<context>
    <name>DayWords</name>
    <message>
        <source>Modern Rules</source>
        <translation>Reglas modernas</translation>
    </message>
    <message>
        <source>dddd, d MMMM yyyy</source>
        <extracomment>The format of a date with its weekday, in the letters of QDate::toString.</extracomment>
        <translation>dddd, d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Empezado</translation>
    </message>
    <message>
        <source>Solved for you</source>
        <translation>Resuelto por Nonet</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <extracomment>%1 is a playing time. There is room for about 18 letters.</extracomment>
        <translation>%1, con ayuda</translation>
    </message>
    <message>
        <source>Done in %1</source>
        <translation>Hecho en %1</translation>
    </message>
    <message>
        <source>No streak at present</source>
        <translation>Sin racha por ahora</translation>
    </message>
    <message numerus="yes">
        <source>A streak of %Ln day(s)</source>
        <translation>
            <numerusform>Racha de %Ln día</numerusform>
            <numerusform>Racha de %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish any game to begin one.</source>
        <translation>Termina una partida para empezar una.</translation>
    </message>
    <message>
        <source>Finish any game today to add to it.</source>
        <translation>Termina hoy una partida para alargarla.</translation>
    </message>
    <message numerus="yes">
        <source>Today counts. Your longest is %Ln day(s).</source>
        <translation>
            <numerusform>Hoy ya cuenta. Tu récord es de %Ln día.</numerusform>
            <numerusform>Hoy ya cuenta. Tu récord es de %Ln días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today counts.</source>
        <translation>Hoy ya cuenta.</translation>
    </message>
</context>
<context>
    <name>DifferenceWords</name>
    <message>
        <source>Add up the cages that lie mostly in &lt;g&gt;%1&lt;/g&gt;, and compare what sticks out with what they leave out.</source>
        <translation>Suma las jaulas que quedan en su mayor parte en &lt;g&gt;{en:%1}&lt;/g&gt;, y compara lo que sobresale con lo que dejan sin cubrir.</translation>
    </message>
    <message>
        <source>The cages that make %1 nearly cover that area. They leave out &lt;b&gt;%2&lt;/b&gt;, and stick out at &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Las jaulas que suman %1 casi cubren esa zona. Dejan sin cubrir &lt;b&gt;{casilla:%2}&lt;/b&gt; y sobresalen en &lt;a&gt;{en:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>&lt;a&gt;What sticks out&lt;/a&gt; already has %1.</source>
        <translation>Números ya colocados en &lt;a&gt;lo que sobresale&lt;/a&gt;: %1.</translation>
    </message>
    <message>
        <source>&lt;b&gt;What is left out&lt;/b&gt; already has %1.</source>
        <translation>Números ya colocados en &lt;b&gt;lo que queda sin cubrir&lt;/b&gt;: %1.</translation>
    </message>
    <message>
        <source>So far, &lt;a&gt;what sticks out&lt;/a&gt; has %1, and &lt;b&gt;what is left out&lt;/b&gt; has %2.</source>
        <translation>Números ya colocados en &lt;a&gt;lo que sobresale&lt;/a&gt;: %1; en &lt;b&gt;lo que queda sin cubrir&lt;/b&gt;: %2.</translation>
    </message>
    <message>
        <source>So &lt;a&gt;what sticks out&lt;/a&gt; makes the same as &lt;b&gt;what is left out&lt;/b&gt;.</source>
        <translation>Así que &lt;a&gt;lo que sobresale&lt;/a&gt; suma lo mismo que &lt;b&gt;lo que queda sin cubrir&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>So &lt;a&gt;what sticks out&lt;/a&gt; makes %1 more than &lt;b&gt;what is left out&lt;/b&gt;.</source>
        <translation>Así que &lt;a&gt;lo que sobresale&lt;/a&gt; suma %1 más que &lt;b&gt;lo que queda sin cubrir&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>So &lt;a&gt;what sticks out&lt;/a&gt; makes %1 less than &lt;b&gt;what is left out&lt;/b&gt;.</source>
        <translation>Así que &lt;a&gt;lo que sobresale&lt;/a&gt; suma %1 menos que &lt;b&gt;lo que queda sin cubrir&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>So %2 must make %1.</source>
        <translation>Así que el total de {casilla:%2} debe ser %1.</translation>
    </message>
    <message>
        <source>So there is just as much at %1 as at %2.</source>
        <translation>Así que en {en:%1} hay el mismo total que en {en:%2}.</translation>
    </message>
    <message>
        <source>So there is %3 more at %1 than at %2.</source>
        <translation>Así que en {en:%1} hay %3 más que en {en:%2}.</translation>
    </message>
    <message>
        <source>Every other cell counts in both totals.</source>
        <translation>Todas las demás casillas cuentan en ambos totales.</translation>
    </message>
    <message>
        <source>The cages’ total is the same as the area’s.</source>
        <translation>El total de las jaulas es igual al de la zona.</translation>
    </message>
    <message>
        <source>The cages’ total is %1 above the area’s.</source>
        <translation>El total de las jaulas supera en %1 al de la zona.</translation>
    </message>
    <message>
        <source>The cages’ total is %1 below the area’s.</source>
        <translation>El total de las jaulas queda %1 por debajo del de la zona.</translation>
    </message>
</context>
<context>
    <name>EmptyNeighbourWords</name>
    <message>
        <source>Try each place for %1 in &lt;g&gt;%2&lt;/g&gt;, and see what it would leave for the cells that it reaches.</source>
        <translation>Prueba cada lugar para {el:%1} en &lt;g&gt;%2&lt;/g&gt;, y mira qué dejaría a las casillas que alcanza.</translation>
    </message>
</context>
<context>
    <name>EquivalenceWords</name>
    <message>
        <source>Compare the digits of &lt;g&gt;%1&lt;/g&gt; with those of the boxes in which they cross.</source>
        <translation>Compara los números de &lt;g&gt;{de:%1}&lt;/g&gt; con los de las cajas en las que se cruzan.</translation>
    </message>
    <message>
        <source>Compare the digits of &lt;g&gt;%1&lt;/g&gt; with those of a few columns whose filled cells hold mostly other digits.</source>
        <translation>Compara los números de &lt;g&gt;{de:%1}&lt;/g&gt; con los de unas columnas cuyas casillas llenas lleven sobre todo otros números.</translation>
    </message>
    <message>
        <source>Take the cells that they share away from both, once. What is left of the lines, with the four crossings, is %1. What is left of the boxes is %2.</source>
        <translation>Quita de ambos conjuntos, una vez, las casillas que comparten. Lo que queda de las líneas, con los cuatro cruces, es %1. Lo que queda de las cajas es %2.</translation>
    </message>
    <message>
        <source>Take the cells that they share away from both. What is left of the rows is %1, and what is left of the columns is %2.</source>
        <translation>Quita de ambos conjuntos las casillas que comparten. Lo que queda de las filas es %1, y lo que queda de las columnas es %2.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once, so together they hold it %2 times.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contienen cada una todos los números una vez, así que juntas los contienen %2 veces.</translation>
    </message>
    <message>
        <source>In the same way, &lt;b&gt;%1&lt;/b&gt; hold every digit %2 times.</source>
        <translation>Del mismo modo, &lt;b&gt;%1&lt;/b&gt; contienen cada número %2 veces.</translation>
    </message>
    <message>
        <source>A cell where two of them cross counts twice.</source>
        <translation>Una casilla en la que se cruzan dos de ellas cuenta doble.</translation>
    </message>
    <message>
        <source>Both lost the same digits. So when the grid is full, the two sides have equally many of each digit.</source>
        <translation>Ambos han perdido los mismos números. Así que, con la cuadrícula llena, los dos lados tienen cada número las mismas veces.</translation>
    </message>
    <message>
        <source>Both lost the same digits. So when the grid is full, %1 has one more of each digit than %2.</source>
        <translation>Ambos han perdido los mismos números. Así que, con la cuadrícula llena, %1 tiene cada número una vez más que %2.</translation>
    </message>
    <message>
        <source>The empty cells of %1 have room for %2 more. See which digits it still needs.</source>
        <translation>En %1, las casillas vacías dejan sitio para %2 más. Mira qué números le faltan.</translation>
    </message>
    <message>
        <source>That takes at least %2 of the empty cells of %1: all of them. So they can only be &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Eso ocupa al menos %2 de las casillas vacías que tiene %1, es decir, todas. Así que en ellas solo puede ir &lt;g&gt;{un:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Count the %1: %2 has %3, so %4 must reach at least %5.</source>
        <translation>Cuenta {letra:los %1}: %2 tiene %3, así que %4 debe llegar al menos a %5.</translation>
    </message>
    <message>
        <source>It has %1, and needs &lt;g&gt;at least %2 more&lt;/g&gt;.</source>
        <translation>Tiene %1 y necesita &lt;g&gt;al menos %2 más&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>ExocetWords</name>
    <message>
        <source>Find two cells in one row or column of &lt;g&gt;%1&lt;/g&gt; with only three or four digits between them, and ask where else those digits must then go.</source>
        <translation>Busca dos casillas en una misma fila o columna de &lt;g&gt;%1&lt;/g&gt; con solo tres o cuatro números entre las dos, y pregúntate dónde más deben ir entonces esos números.</translation>
    </message>
    <message>
        <source>The two cells at %1 can only be %2. Call them the &lt;g&gt;base&lt;/g&gt;.</source>
        <translation>Las dos casillas de {de:%1} solo pueden ser {un:%2}. Llamémoslas la &lt;g&gt;base&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Call %1 the &lt;v&gt;targets&lt;/v&gt;. We will see that a digit in the base must also be in a target.</source>
        <translation>Llamemos &lt;v&gt;objetivos&lt;/v&gt; a {casilla:%1}. Veremos que un número de la base debe ir también en un objetivo.</translation>
    </message>
    <message>
        <source>So whichever digit it is, the &lt;b&gt;far cells&lt;/b&gt; hold at most two of the three copies. The third must be in a &lt;v&gt;target&lt;/v&gt;.</source>
        <translation>Así que, sea cual sea el número, las &lt;b&gt;casillas lejanas&lt;/b&gt; llevan como mucho dos de las tres copias. La tercera debe ir en un &lt;v&gt;objetivo&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>The &lt;g&gt;base&lt;/g&gt; holds two different digits, and this is true of both. So they fill both &lt;v&gt;targets&lt;/v&gt;, which can therefore only be %1.</source>
        <translation>La &lt;g&gt;base&lt;/g&gt; lleva dos números distintos, y esto vale para ambos. Así que llenan los dos &lt;v&gt;objetivos&lt;/v&gt;, que por tanto solo pueden ser {un:%1}.</translation>
    </message>
    <message>
        <source>Take either digit that ends up in the base. It must appear once in each of %1, which makes three copies.</source>
        <translation>Toma cualquiera de los dos números que acaben en la base. Debe aparecer una vez en cada una de {de:%1}, lo que da tres copias.</translation>
    </message>
    <message>
        <source>Nine cells of those lines lie in %1. Call the rest the &lt;b&gt;far cells&lt;/b&gt;.</source>
        <translation>Nueve casillas de esas líneas están en {en:%1}. Llamemos a las demás &lt;b&gt;casillas lejanas&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>&lt;a&gt;Five of the nine&lt;/a&gt; share %1 or %2 with the base, so they cannot have its digit.</source>
        <translation>&lt;a&gt;Cinco de las nueve&lt;/a&gt; comparten %1 o %2 con la base, así que no pueden llevar su número.</translation>
    </message>
    <message>
        <source>Two more, %1, &lt;r&gt;cannot be %2&lt;/r&gt; at all. That leaves only the two &lt;v&gt;targets&lt;/v&gt;.</source>
        <translation>Otras dos, {casilla:%1}, &lt;r&gt;no pueden ser {ni:{un:%2}}&lt;/r&gt; en ningún caso. Solo quedan los dos &lt;v&gt;objetivos&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>Now see how many copies the &lt;b&gt;far cells&lt;/b&gt; can hold, counting any that are already placed.</source>
        <translation>Ahora mira cuántas copias caben en las &lt;b&gt;casillas lejanas&lt;/b&gt;, contando las ya colocadas.</translation>
    </message>
    <message>
        <source>In the &lt;b&gt;far cells&lt;/b&gt;, %1 can only be in &lt;a&gt;%2&lt;/a&gt;, which has room for one copy.</source>
        <translation>En las &lt;b&gt;casillas lejanas&lt;/b&gt;, {un:%1} solo puede ir en &lt;a&gt;%2&lt;/a&gt;, donde cabe una sola copia.</translation>
    </message>
    <message>
        <source>In the &lt;b&gt;far cells&lt;/b&gt;, %1 can only be in &lt;a&gt;%2&lt;/a&gt;, which have room for one copy each.</source>
        <translation>En las &lt;b&gt;casillas lejanas&lt;/b&gt;, {un:%1} solo puede ir en &lt;a&gt;{en:%2}&lt;/a&gt;, con sitio para una copia en cada una.</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
</context>
<context>
    <name>FileChoice</name>
    <message>
        <source>Open a Puzzle</source>
        <translation>Abrir un sudoku</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Pictures and PDFs</source>
        <translation>Imágenes y PDF</translation>
    </message>
</context>
<context>
    <name>FinishWords</name>
    <message>
        <source>It is the first of its kind and level that you have finished unaided.</source>
        <translation>Es el primero de su tipo y nivel que terminas sin ayuda.</translation>
    </message>
    <message>
        <source>That is your best time at this level. It was %1 before.</source>
        <translation>Es tu mejor tiempo en este nivel. El anterior era %1.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln day(s) in a row, your longest streak yet.</source>
        <translation>
            <numerusform>Ya llevas %Ln día, tu racha más larga.</numerusform>
            <numerusform>Ya llevas %Ln días seguidos, tu racha más larga.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln day(s) in a row.</source>
        <translation>
            <numerusform>Ya llevas %Ln día.</numerusform>
            <numerusform>Ya llevas %Ln días seguidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>the name of a technique</comment>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>For the first time, you used %1 without help.</source>
        <extracomment>%1 is the name of a technique, or a list of several.</extracomment>
        <translation>Por primera vez has usado %1 sin ayuda.</translation>
    </message>
    <message>
        <source>Nonet · %1 · Solved in %2, without help.</source>
        <extracomment>%1 names the puzzle, as in &quot;Medium · Killer 9×9&quot;, and %2 is a playing time.</extracomment>
        <translation>Nonet · %1 · Resuelto en %2, sin ayuda.</translation>
    </message>
    <message>
        <source>Nonet · %1 · Solved in %2, with help.</source>
        <translation>Nonet · %1 · Resuelto en %2, con ayuda.</translation>
    </message>
</context>
<context>
    <name>FireworkWords</name>
    <message>
        <source>Find a row and a column through &lt;g&gt;%1&lt;/g&gt; that keep the same few digits almost inside it.</source>
        <translation>Busca una fila y una columna que pasen por &lt;g&gt;%1&lt;/g&gt; y que casi encierren en ella los mismos pocos números.</translation>
    </message>
    <message>
        <source>That is %1 different digits for &lt;g&gt;%1 cells&lt;/g&gt;, so %2 fill them, and leave no room for any other.</source>
        <translation>Son %1 números distintos para &lt;g&gt;%1 casillas&lt;/g&gt;, así que {el:%2} las llenan y no dejan sitio para ningún otro.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; and &lt;a&gt;%2&lt;/a&gt; cross in &lt;b&gt;%3&lt;/b&gt;, and both need %4.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; y &lt;a&gt;%2&lt;/a&gt; se cruzan en &lt;b&gt;%3&lt;/b&gt;, y ambas necesitan {el:%4}.</translation>
    </message>
    <message>
        <source>Outside that box, the row has room for those digits only at &lt;g&gt;%1&lt;/g&gt;, and the column only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Fuera de esa caja, la fila solo tiene sitio para esos números en &lt;g&gt;%1&lt;/g&gt;, y la columna, solo en &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Suppose that one of those digits is in neither of these two cells. Then the row and the column both have it inside &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Supón que uno de esos números no va en ninguna de estas dos casillas. Entonces tanto la fila como la columna lo tienen dentro de &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>It can be there only once, so it must be where they cross, at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Ahí solo puede ir una vez, así que debe ir donde se cruzan, en &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So each of %1 is in one of these &lt;g&gt;three cells&lt;/g&gt;.</source>
        <translation>Así que {el:%1} van cada uno en una de estas &lt;g&gt;tres casillas&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>For the same reason as before, each of %1 is in one of those two cells, or where the lines cross, at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Por la misma razón que antes, {el:%1} van cada uno en una de esas dos casillas o donde se cruzan las líneas, en &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>FirstMoves</name>
    <message>
        <source>Every row has 1 to 4</source>
        <translation>Cada fila lleva del 1 al 4</translation>
    </message>
    <message>
        <source>Sudoku takes no arithmetic and no guessing. On this small board, every row holds the digits 1 to 4, once each.</source>
        <translation>En el sudoku no hay que calcular ni adivinar. En este pequeño tablero, cada fila lleva los números del 1 al 4, una vez cada uno.</translation>
    </message>
    <message>
        <source>The &lt;g&gt;top row&lt;/g&gt; lacks one of them. Type it, or press it on the keypad.</source>
        <translation>A la &lt;g&gt;fila superior&lt;/g&gt; le falta uno. Escríbelo o púlsalo en el teclado numérico.</translation>
    </message>
    <message>
        <source>So does every column</source>
        <translation>Cada columna también</translation>
    </message>
    <message>
        <source>That is right. Every column holds 1 to 4 as well.</source>
        <translation>Eso es. Cada columna lleva también del 1 al 4.</translation>
    </message>
    <message>
        <source>Choose the empty cell of the &lt;g&gt;first column&lt;/g&gt;, with a click, a tap or the arrow keys. Then enter the digit that the column lacks.</source>
        <translation>Elige la casilla vacía de la &lt;g&gt;primera columna&lt;/g&gt; con un clic, un toque o las flechas. Luego escribe el número que le falta a la columna.</translation>
    </message>
    <message>
        <source>And every box</source>
        <translation>Y cada caja</translation>
    </message>
    <message>
        <source>The heavy lines make four boxes, and each of those holds 1 to 4 too. Now you know all the rules.</source>
        <translation>Las líneas gruesas forman cuatro cajas, y cada una lleva también del 1 al 4. Ya conoces todas las reglas.</translation>
    </message>
    <message>
        <source>Finish the &lt;g&gt;top left box&lt;/g&gt;.</source>
        <translation>Completa la &lt;g&gt;caja superior izquierda&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Two rules together</source>
        <translation>Dos reglas a la vez</translation>
    </message>
    <message>
        <source>The &lt;g&gt;top right box&lt;/g&gt; needs a 1. The &lt;b&gt;last column&lt;/b&gt; has its 1 already, and cannot have another.</source>
        <translation>La &lt;g&gt;caja superior derecha&lt;/g&gt; necesita un 1. La &lt;b&gt;última columna&lt;/b&gt; ya tiene su 1, y no admite otro.</translation>
    </message>
    <message>
        <source>That leaves one cell of the box for the 1. Put it there.</source>
        <translation>Así solo queda una casilla de la caja para el 1. Ponlo ahí.</translation>
    </message>
    <message>
        <source>You have solved a Sudoku</source>
        <translation>Has resuelto un sudoku</translation>
    </message>
    <message>
        <source>The rest is yours</source>
        <translation>El resto es cosa tuya</translation>
    </message>
    <message>
        <source>Larger boards have more digits, and the very same rules.</source>
        <translation>Los tableros mayores tienen más números, pero las mismas reglas.</translation>
    </message>
    <message>
        <source>Whenever you are stuck in a game, Hint shows where to look, and then why.</source>
        <translation>Si te atascas en una partida, «Pista» te muestra dónde mirar y luego por qué.</translation>
    </message>
    <message>
        <source>Fill in the other cells. Look for a row, a column or a box that is nearly full, and ask what it lacks.</source>
        <translation>Llena las demás casillas. Busca una fila, una columna o una caja casi llena y pregúntate qué le falta.</translation>
    </message>
    <message>
        <source>If it lacks two digits, see whether one of them is kept out of a cell, as the 1 was.</source>
        <translation>Si le faltan dos números, mira si uno de ellos no puede ir en alguna casilla, como pasó con el 1.</translation>
    </message>
</context>
<context>
    <name>FishWords</name>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2, and have room for it only in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; necesitan {un:%2} cada una, y solo pueden poner ese número en &lt;a&gt;{en:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2. They have room for it only in &lt;a&gt;%3&lt;/a&gt;, and in one more cell, &lt;v&gt;the fin&lt;/v&gt;: %4.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; necesitan {un:%2} cada una. Solo pueden poner ese número en &lt;a&gt;{en:%3}&lt;/a&gt;, o en una casilla más, &lt;v&gt;la aleta&lt;/v&gt;: %4.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2. They have room for it only in &lt;a&gt;%3&lt;/a&gt;, and in a few more cells, &lt;v&gt;the fins&lt;/v&gt;: %4.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; necesitan {un:%2} cada una. Solo pueden poner ese número en &lt;a&gt;{en:%3}&lt;/a&gt;, o en unas casillas más, &lt;v&gt;las aletas&lt;/v&gt;: %4.</translation>
    </message>
    <message>
        <source>That blocks %1.</source>
        <translation>Eso bloquea {casilla:%1}.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;the fin&lt;/v&gt; is %1, it blocks %2 as well, through %3.</source>
        <translation>Si &lt;v&gt;la aleta&lt;/v&gt; es {un:%1}, también bloquea {casilla:%2}, a través de {de:%3}.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;a fin&lt;/v&gt; is %1, it blocks %2 as well, through %3.</source>
        <translation>Si &lt;v&gt;una aleta&lt;/v&gt; es {un:%1}, también bloquea {casilla:%2}, a través de {de:%3}.</translation>
    </message>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>En ambos casos, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>En ambos casos, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at where the &lt;g&gt;%1&lt;/g&gt; can go in each row, and compare the rows that have few places.</source>
        <translation>Mira dónde pueden ir &lt;g&gt;{letra:los %1}&lt;/g&gt; en cada fila, y compara las filas que tengan pocos lugares.</translation>
    </message>
    <message>
        <source>Look at where the &lt;g&gt;%1&lt;/g&gt; can go in each column, and compare the columns that have few places.</source>
        <translation>Mira dónde pueden ir &lt;g&gt;{letra:los %1}&lt;/g&gt; en cada columna, y compara las columnas que tengan pocos lugares.</translation>
    </message>
    <message>
        <source>That is two %2 for two columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>Eso es dos veces {el:%2} para dos columnas, así que cada columna recibe su %1 de estas filas y no admite más.</translation>
    </message>
    <message>
        <source>That is three %2 for three columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>Eso es tres veces {el:%2} para tres columnas, así que cada columna recibe su %1 de estas filas y no admite más.</translation>
    </message>
    <message>
        <source>That is four %2 for four columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>Eso es cuatro veces {el:%2} para cuatro columnas, así que cada columna recibe su %1 de estas filas y no admite más.</translation>
    </message>
    <message>
        <source>That is two %2 for two rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>Eso es dos veces {el:%2} para dos filas, así que cada fila recibe su %1 de estas columnas y no admite más.</translation>
    </message>
    <message>
        <source>That is three %2 for three rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>Eso es tres veces {el:%2} para tres filas, así que cada fila recibe su %1 de estas columnas y no admite más.</translation>
    </message>
    <message>
        <source>That is four %2 for four rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>Eso es cuatro veces {el:%2} para cuatro filas, así que cada fila recibe su %1 de estas columnas y no admite más.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;the fin&lt;/v&gt; is not %1, then %2 put their %3 in %4.</source>
        <translation>Si &lt;v&gt;la aleta&lt;/v&gt; no es {un:%1}, %2 ponen su %3 en {en:%4}.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;no fin&lt;/v&gt; is %1, then %2 put their %3 in %4.</source>
        <translation>Si &lt;v&gt;ninguna aleta&lt;/v&gt; es {un:%1}, %2 ponen su %3 en {en:%4}.</translation>
    </message>
</context>
<context>
    <name>ForcingChainWords</name>
    <message>
        <source>Case %1 of %2.</source>
        <translation>Caso %1 de %2.</translation>
    </message>
    <message>
        <source>One of the %1 cases must be right, and they all agree.</source>
        <translation>Uno de los %1 casos tiene que ser cierto, y todos coinciden.</translation>
    </message>
    <message>
        <source>%1 needs &lt;g&gt;%2&lt;/g&gt;, and it fits only at %3.</source>
        <translation>%1 necesita &lt;g&gt;{un:%2}&lt;/g&gt;, que solo cabe en {en:%3}.</translation>
    </message>
    <message>
        <source>%1 can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>En %1 solo puede ir &lt;g&gt;{un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Try all %1 in turn. We will see that each rules out &lt;r&gt;%2&lt;/r&gt; at %3.</source>
        <translation>Prueba las %1 opciones, una por una. Veremos que todas descartan &lt;r&gt;{el:%2}&lt;/r&gt; en {en:%3}.</translation>
    </message>
    <message>
        <source>Try each place for %2 in &lt;g&gt;%1&lt;/g&gt;, and look for something that they all rule out.</source>
        <translation>Prueba cada lugar para {el:%2} en &lt;g&gt;%1&lt;/g&gt;, y busca algo que todos descarten.</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%2&lt;/g&gt; can only be %1. Try each, and look for something that they all rule out.</source>
        <translation>Una casilla de &lt;g&gt;%2&lt;/g&gt; solo puede ser {un:%1}. Prueba cada opción y busca algo que todas descarten.</translation>
    </message>
</context>
<context>
    <name>ForcingNetWords</name>
    <message>
        <source>Nested forcing net</source>
        <translation>Red forzada anidada</translation>
    </message>
    <message>
        <source>Its %1 links lie too deep in the net to show.</source>
        <translation>Sus %1 eslabones están demasiado adentro en la red para mostrarlos.</translation>
    </message>
    <message>
        <source>That dead end came from supposing %1 at %2, so that cell &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>Ese callejón sin salida vino de suponer {un:%1} en %2, así que esa casilla &lt;r&gt;no puede ser {un:%1}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>One of the places for %1 in &lt;g&gt;%2&lt;/g&gt; leads to a dead end. Try them.</source>
        <translation>Uno de los lugares para {el:%1} en &lt;g&gt;%2&lt;/g&gt; lleva a un callejón sin salida. Pruébalos.</translation>
    </message>
    <message>
        <source>Suppose %2 &lt;v&gt;is %1&lt;/v&gt;, and pencil in what that forces.</source>
        <translation>Supón que en %2 &lt;v&gt;va {un:%1}&lt;/v&gt;, y anota a lápiz sus consecuencias.</translation>
    </message>
    <message>
        <source>On the way, other digits have to be tested too.</source>
        <translation>Por el camino hay que probar también otros números.</translation>
    </message>
    <message>
        <source>The pencilled digits were only a test, so rub them out.</source>
        <translation>Los números a lápiz solo eran una prueba, así que bórralos.</translation>
    </message>
    <message>
        <source>It takes &lt;g&gt;%1 digits&lt;/g&gt; to get there, each forced in turn.</source>
        <translation>Para llegar ahí hacen falta &lt;g&gt;%1 números&lt;/g&gt;, forzados uno tras otro.</translation>
    </message>
    <message>
        <source>To get further, make a test within the test: also pencil in &lt;v&gt;%1&lt;/v&gt; at %2.</source>
        <translation>Para avanzar, haz una prueba dentro de la prueba: anota también a lápiz &lt;v&gt;{un:%1}&lt;/v&gt; en %2.</translation>
    </message>
    <message>
        <source>That matters because %1 has few places for &lt;r&gt;%2&lt;/r&gt;, and the one at %3 will go.</source>
        <translation>Eso importa porque %1 tiene pocos lugares para &lt;r&gt;{el:%2}&lt;/r&gt;, y dejará de caber en {en:%3}.</translation>
    </message>
    <message>
        <source>That matters because %1 has few digits left, and its &lt;r&gt;%2&lt;/r&gt; will go.</source>
        <translation>Eso importa porque en {en:%1} quedan pocos números, y vamos a descartar &lt;r&gt;{el:%2}&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>No se pudo guardar %1: %2.</translation>
    </message>
    <message>
        <source>cages whose clue is not a sum</source>
        <translation>jaulas cuyo dato no es una suma</translation>
    </message>
    <message>
        <source>The link is damaged or cut short.</source>
        <translation>El enlace está dañado o incompleto.</translation>
    </message>
    <message>
        <source>Unpacked, the link is longer than the limit of %1 MiB.</source>
        <translation>Descomprimido, el enlace supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>This is a random seed, which only Solo can turn into a puzzle. Copy the game ID from Solo instead.</source>
        <translation>Esto es una semilla aleatoria, que solo el programa Solo puede convertir en un sudoku. Copia en su lugar el ID de partida de Solo.</translation>
    </message>
    <message>
        <source>SudokuPad’s option “%1”</source>
        <translation>la opción «%1» de SudokuPad</translation>
    </message>
    <message>
        <source>The collection has more than the limit of %L1 puzzles.</source>
        <translation>La colección supera el límite de %L1 sudokus.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Se canceló la lectura.</translation>
    </message>
    <message>
        <source>This ipuz file is not a Sudoku: its kind is “%1”.</source>
        <translation>Este archivo ipuz no es un sudoku: su tipo es «%1».</translation>
    </message>
    <message>
        <source>no boxes</source>
        <translation>ausencia de cajas</translation>
    </message>
    <message>
        <source>The grid is far larger than the limit, a side of %1.</source>
        <translation>La cuadrícula supera con mucho el límite de %1 casillas de lado.</translation>
    </message>
    <message>
        <source>The JSON holds more values than a puzzle and its moves can need.</source>
        <translation>El JSON contiene más valores de los que pueden necesitar un sudoku y sus jugadas.</translation>
    </message>
    <message>
        <source>The JSON is not well formed: %1.</source>
        <translation>El JSON está mal formado: %1.</translation>
    </message>
    <message>
        <source>The JSON has “%1” where “%2” is expected.</source>
        <translation>El JSON tiene «%1» donde se esperaba «%2».</translation>
    </message>
    <message>
        <source>The JSON ends before all its brackets are closed.</source>
        <translation>El JSON termina sin cerrar todos sus corchetes y llaves.</translation>
    </message>
    <message>
        <source>this arrangement of grids</source>
        <translation>esta disposición de cuadrículas</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 MiB without a puzzle.</source>
        <translation>Supera el límite de %1 MiB sin que aparezca ningún sudoku.</translation>
    </message>
    <message>
        <source>This is a saved game of “%1”, not of Solo.</source>
        <translation>Esta es una partida guardada de «%1», no de Solo.</translation>
    </message>
    <message>
        <source>The XML declares entities, which is not allowed.</source>
        <translation>El XML declara entidades, y eso no está permitido.</translation>
    </message>
    <message>
        <source>An element of the XML is larger than the limit of %1 MiB or %2 attributes.</source>
        <translation>Un elemento del XML supera el límite de %1 MiB o de %2 atributos.</translation>
    </message>
    <message>
        <source>This XML is not a puzzle that Nonet knows: its root is “%1”.</source>
        <translation>Este XML no es un sudoku que Nonet conozca: su raíz es «%1».</translation>
    </message>
    <message>
        <source>This KSudoku file holds a board’s shape, but no puzzle.</source>
        <translation>Este archivo de KSudoku contiene la forma de un tablero, pero ningún sudoku.</translation>
    </message>
    <message>
        <source>The XML cannot be read. %1</source>
        <translation>No se puede leer el XML. %1</translation>
    </message>
    <message>
        <source>This puzzle has a rule that Nonet does not support: %1.</source>
        <translation>Este sudoku tiene una regla que Nonet no admite: %1.</translation>
    </message>
    <message>
        <source>No puzzle was found.</source>
        <translation>No se encontró ningún sudoku.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation>La línea supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>This link is to a “%1” puzzle, whose rules Nonet cannot read from it.</source>
        <translation>Este enlace es de un pasatiempo de tipo «%1», cuyas reglas Nonet no puede leer en él.</translation>
    </message>
    <message>
        <source>The line has too many puzzles: put each on a line of its own.</source>
        <translation>La línea tiene demasiados sudokus: pon cada uno en su propia línea.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB for JSON and XML.</source>
        <translation>El archivo supera el límite de %1 MiB para JSON y XML.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>El archivo supera el límite de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>The grid has a side of %1; the limit is %2.</source>
        <translation>El lado de la cuadrícula es %1; el límite es %2.</translation>
    </message>
    <message numerus="yes">
        <source>The puzzle has %n cells, not %1.</source>
        <translation>
            <numerusform>El sudoku tiene %n casilla, no %1.</numerusform>
            <numerusform>El sudoku tiene %n casillas, no %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle has %n cells; the limit is a side of %1.</source>
        <translation>
            <numerusform>El sudoku tiene %n casilla; el límite es de %1 por lado.</numerusform>
            <numerusform>El sudoku tiene %n casillas; el límite es de %1 por lado.</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 puzzle is damaged at “%2”.</source>
        <translation>Este sudoku en formato %1 está dañado en «%2».</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cells, not %2.</source>
        <translation>
            <numerusform>La fila %1 tiene %n casilla, no %2.</numerusform>
            <numerusform>La fila %1 tiene %n casillas, no %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n rows, not %1.</source>
        <translation>
            <numerusform>La cuadrícula tiene %n fila, no %1.</numerusform>
            <numerusform>La cuadrícula tiene %n filas, no %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>No se puede abrir el archivo: %1.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 MiB. Save it as a file and open that.</source>
        <translation>El texto supera el límite de %1 MiB. Guárdalo en un archivo y ábrelo.</translation>
    </message>
    <message>
        <source>%1 It starts at row %2, column %3.</source>
        <comment>%1 is a sentence about a cage or a region</comment>
        <translation>%1 Empieza en la fila %2, columna %3.</translation>
    </message>
    <message>
        <source>The irregular regions are lost, which changes the puzzle.</source>
        <translation>Se pierden las regiones irregulares, lo que cambia el sudoku.</translation>
    </message>
    <message>
        <source>The diagonals are lost, which changes the puzzle.</source>
        <translation>Se pierden las diagonales, lo que cambia el sudoku.</translation>
    </message>
    <message>
        <source>The extra houses are lost, which changes the puzzle.</source>
        <translation>Se pierden las zonas adicionales, lo que cambia el sudoku.</translation>
    </message>
    <message>
        <source>The cages are lost, which changes the puzzle.</source>
        <translation>Se pierden las jaulas, lo que cambia el sudoku.</translation>
    </message>
    <message>
        <source>The sukaku’s candidates are lost as part of the puzzle.</source>
        <translation>Los candidatos del sukaku dejan de formar parte del sudoku.</translation>
    </message>
    <message>
        <source>The entries are lost.</source>
        <translation>Se pierden los números escritos.</translation>
    </message>
    <message>
        <source>The centre notes are lost.</source>
        <translation>Se pierden las notas centrales.</translation>
    </message>
    <message>
        <source>The corner notes are lost.</source>
        <translation>Se pierden las notas de esquina.</translation>
    </message>
    <message>
        <source>The colours are lost.</source>
        <translation>Se pierden los colores.</translation>
    </message>
    <message>
        <source>The history of moves is lost.</source>
        <translation>Se pierde el historial de jugadas.</translation>
    </message>
    <message>
        <source>The checkpoints are lost.</source>
        <translation>Se pierden los puntos de control.</translation>
    </message>
    <message>
        <source>The clock is lost.</source>
        <translation>Se pierde el tiempo de juego.</translation>
    </message>
    <message>
        <source>The title is lost.</source>
        <translation>Se pierde el título.</translation>
    </message>
    <message>
        <source>The author is lost.</source>
        <translation>Se pierde el autor.</translation>
    </message>
    <message>
        <source>The description is lost.</source>
        <translation>Se pierde la descripción.</translation>
    </message>
    <message>
        <source>The part after “+%1” is damaged.</source>
        <translation>La parte que sigue a «+%1» está dañada.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Esto no es un archivo de texto.</translation>
    </message>
    <message>
        <source>Column %1 holds “%2”, which is not a puzzle.</source>
        <translation>La columna %1 contiene «%2», que no es un sudoku.</translation>
    </message>
    <message>
        <source>Row %1 is not a row of cells: “%2”.</source>
        <translation>La fila %1 no es una fila de casillas: «%2».</translation>
    </message>
    <message>
        <source>The line has the 729 characters of a sukaku, but “%1” stands where only a %2 can, at character %3.</source>
        <translation>La línea tiene los 729 caracteres de un sukaku, pero en el carácter %3 aparece «%1» donde solo puede ir un %2.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the puzzle to the number %1. Its column must be formatted as text.</source>
        <translation>Una hoja de cálculo ha redondeado el sudoku al número %1. Su columna debe tener formato de texto.</translation>
    </message>
    <message>
        <source>Reading stopped here: the limit for text before the first puzzle is %1 MiB, and less for short lines or numbers.</source>
        <translation>La lectura se detuvo aquí: el límite de texto antes del primer sudoku es de %1 MiB, y menor si son líneas cortas o números.</translation>
    </message>
    <message>
        <source>This is not a puzzle: “%1”.</source>
        <translation>Esto no es un sudoku: «%1».</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Error de lectura: %1.</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>La entrada está vacía.</translation>
    </message>
    <message>
        <source>One-line puzzles</source>
        <translation>Sudokus de una línea</translation>
    </message>
    <message>
        <source>Drawn grid</source>
        <translation>Cuadrícula dibujada</translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation>Cuadrícula de candidatos</translation>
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
        <translation>Biblioteca de HoDoKu</translation>
    </message>
    <message>
        <source>Solo game ID</source>
        <translation>ID de partida de Solo</translation>
    </message>
    <message>
        <source>f-puzzles link</source>
        <translation>Enlace de f-puzzles</translation>
    </message>
    <message>
        <source>SudokuWiki link</source>
        <translation>Enlace de SudokuWiki</translation>
    </message>
    <message>
        <source>Nonet game</source>
        <translation>Partida de Nonet</translation>
    </message>
    <message>
        <source>The format “%1” holds only one puzzle.</source>
        <translation>El formato «%1» solo admite un sudoku.</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold a puzzle of several grids.</source>
        <translation>El formato «%1» no admite sudokus de varias cuadrículas.</translation>
    </message>
    <message>
        <source>The format “%1” holds only 9x9 puzzles.</source>
        <translation>El formato «%1» solo admite sudokus de 9x9.</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold this puzzle.</source>
        <translation>El formato «%1» no admite este sudoku.</translation>
    </message>
    <message>
        <source>Nonet knows no option “%1” of a killer string.</source>
        <translation>Nonet no conoce la opción «%1» de una cadena de killer.</translation>
    </message>
    <message>
        <source>Control characters in the title, author or description are dropped.</source>
        <translation>Se omiten los caracteres de control del título, el autor o la descripción.</translation>
    </message>
    <message>
        <source>Clue %1 needs a rule, and lists of whole numbers as its cells and numbers.</source>
        <translation>La restricción %1 necesita una regla, y listas de enteros como casillas y valores.</translation>
    </message>
    <message>
        <source>A cage, a region or a given does not fit a %1x%1 grid.</source>
        <translation>Una jaula, una región o un número dado no cabe en una cuadrícula de %1x%1.</translation>
    </message>
    <message>
        <source>The JSON does not show whether its cells count from 0 or from 1, and neither way gives a single solution.</source>
        <translation>El JSON no indica si sus casillas se cuentan desde 0 o desde 1, y ninguna de las dos formas da una solución única.</translation>
    </message>
    <message>
        <source>This OpenSudoku game is in version %1 of its format; Nonet reads up to version %2.</source>
        <translation>Esta partida de OpenSudoku usa la versión %1 de su formato; Nonet lee hasta la versión %2.</translation>
    </message>
    <message>
        <source>This workbook or archive is damaged or cut short.</source>
        <translation>Este libro o archivo comprimido está dañado o incompleto.</translation>
    </message>
    <message>
        <source>This archive or office document is not an .xlsx or .ods workbook. Unpack it, or copy the grid and paste it.</source>
        <translation>Este archivo comprimido o documento no es un libro .xlsx ni .ods. Descomprímelo, o copia la cuadrícula y pégala.</translation>
    </message>
    <message>
        <source>%1, which reads web pages and workbooks, failed: %2</source>
        <translation>%1, que lee páginas web y libros de cálculo, ha fallado: %2</translation>
    </message>
    <message>
        <source>The web page has more than the limit of %L1 tags, or is too tangled to read. Copy the grid and paste it.</source>
        <translation>La página web supera el límite de %L1 etiquetas o es demasiado enrevesada. Copia la cuadrícula y pégala.</translation>
    </message>
    <message>
        <source>The workbook is larger than the limit of %1 MiB, %2 MiB once unpacked, or %L3 filled cells. Save the sheet as CSV.</source>
        <translation>El libro supera el límite de %1 MiB, %2 MiB descomprimido o %L3 celdas con datos. Guarda la hoja como CSV.</translation>
    </message>
    <message>
        <source>Sheet “%1”: %2</source>
        <translation>Hoja «%1»: %2</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds “%4”, which is not a digit of a %3x%3 puzzle.</source>
        <translation>La fila %1, columna %2 contiene «%4», que no es un número de un sudoku de %3x%3.</translation>
    </message>
    <message>
        <source>Nonet read no rule from the key “%1”.</source>
        <translation>Nonet no ha leído ninguna regla de la clave «%1».</translation>
    </message>
    <message>
        <source>Nonet read no rule from the element “%1”.</source>
        <translation>Nonet no ha leído ninguna regla del elemento «%1».</translation>
    </message>
    <message>
        <source>Nonet read no rule from “%1” in the link.</source>
        <translation>Nonet no ha leído ninguna regla de «%1» en el enlace.</translation>
    </message>
    <message>
        <source>Nonet read no rule from the other grid, which starts “%1”.</source>
        <translation>Nonet no ha leído ninguna regla de la otra cuadrícula, que empieza por «%1».</translation>
    </message>
    <message>
        <source>Nonet read no rule from the marks “%1” in the grid.</source>
        <translation>Nonet no ha leído ninguna regla de las marcas «%1» de la cuadrícula.</translation>
    </message>
    <message>
        <source>It would have one if its boxes were taller than wide: draw it with bars between them.</source>
        <translation>La tendría si sus cajas fueran más altas que anchas: dibújalo con barras entre ellas.</translation>
    </message>
    <message>
        <source>Nonet read no rule from “%1”.</source>
        <translation>Nonet no ha leído ninguna regla de «%1».</translation>
    </message>
    <message>
        <source>As read, this puzzle may not have a single solution.</source>
        <translation>Tal como se ha leído, puede que este sudoku no tenga solución única.</translation>
    </message>
    <message>
        <source>As read, this puzzle has no solution.</source>
        <translation>Tal como se ha leído, este sudoku no tiene solución.</translation>
    </message>
    <message>
        <source>As read, this puzzle has several solutions.</source>
        <translation>Tal como se ha leído, este sudoku tiene varias soluciones.</translation>
    </message>
    <message>
        <source>The solution that comes with this puzzle breaks its rules as they were read.</source>
        <translation>La solución que acompaña a este sudoku incumple sus reglas tal como se han leído.</translation>
    </message>
    <message>
        <source>A part of this puzzle is left out.</source>
        <translation>Se ha omitido una parte de este sudoku.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Some cages are redrawn, and cells that had a cage to themselves become givens. The solution stays the same.</source>
        <translation>Algunas jaulas se redibujan, y las casillas que tenían jaula propia pasan a ser números dados. La solución no cambia.</translation>
    </message>
    <message>
        <source>The rule “%1” is lost, which changes the puzzle.</source>
        <translation>Se pierde la regla «%1», lo que cambia el sudoku.</translation>
    </message>
    <message>
        <source>Nonet knows no clause “+%1”.</source>
        <translation>Nonet no conoce la cláusula «+%1».</translation>
    </message>
    <message>
        <source>This is a map of regions, with no givens beside it that fit.</source>
        <translation>Esto es un mapa de regiones, sin números dados que encajen junto a él.</translation>
    </message>
    <message>
        <source>This is an archive, or an old or locked office file. Unpack it, save it as .xlsx or CSV, or copy the grid and paste it.</source>
        <translation>Esto es un archivo comprimido, o un documento antiguo o protegido. Descomprímelo, guárdalo como .xlsx o CSV, o copia la cuadrícula y pégala.</translation>
    </message>
    <message>
        <source>The grid is as large as a samurai and has only the digits 1 to 9, but some stand in a samurai’s gaps.</source>
        <translation>La cuadrícula es tan grande como un samurái y solo tiene números del 1 al 9, pero algunos están en los huecos del samurái.</translation>
    </message>
    <message>
        <source>The grid’s rows are longer than the limit of %1 cells.</source>
        <translation>Las filas de la cuadrícula superan el límite de %1 casillas.</translation>
    </message>
    <message>
        <source>Nonet cannot tell this grid’s cells from its labels and rules. Write only the cells, with a dot in each empty one.</source>
        <translation>Nonet no distingue las casillas de esta cuadrícula de sus rótulos y rayas. Escribe solo las casillas, con un punto en cada una vacía.</translation>
    </message>
    <message>
        <source>The digits do not line up in columns. Write a dot in each empty cell.</source>
        <translation>Los números no se alinean en columnas. Escribe un punto en cada casilla vacía.</translation>
    </message>
    <message>
        <source>The bars mark irregular regions or cages, which Nonet cannot read from this drawing.</source>
        <translation>Las barras marcan regiones irregulares o jaulas, que Nonet no puede leer de este dibujo.</translation>
    </message>
    <message>
        <source>The map of this killer’s cages does not have one sum in each cage.</source>
        <translation>El mapa de jaulas de este killer no tiene una suma en cada jaula.</translation>
    </message>
    <message>
        <source>These are the sums of a killer, but Nonet found no cages for them.</source>
        <translation>Estas son las sumas de un killer, pero Nonet no ha encontrado sus jaulas.</translation>
    </message>
    <message>
        <source>This map has neither the regions of a jigsaw nor sums that fit it as the cages of a killer.</source>
        <translation>Este mapa no tiene ni las regiones de un sudoku irregular ni sumas que encajen con él como jaulas de un killer.</translation>
    </message>
    <message>
        <source>Reading stopped after %1 MiB of it.</source>
        <translation>La lectura se ha detenido tras %1 MiB.</translation>
    </message>
    <message>
        <source>Nonet cannot read a puzzle from this link. Open it in a browser and copy the puzzle from there.</source>
        <translation>Nonet no puede leer un sudoku de este enlace. Ábrelo en un navegador y copia el sudoku desde allí.</translation>
    </message>
    <message>
        <source>A short link holds no puzzle, and Nonet uses no network: open it in a browser, and copy the long link from the address bar, or else the puzzle itself.</source>
        <translation>Un enlace corto no contiene el sudoku, y Nonet no usa la red: ábrelo en un navegador y copia el enlace largo de la barra de direcciones, o bien el propio sudoku.</translation>
    </message>
    <message>
        <source>Nonet cannot read Sudoku Maker’s own links: open this one in a browser, export the puzzle to SudokuPad, and copy that link.</source>
        <translation>Nonet no puede leer los enlaces propios de Sudoku Maker: abre este en un navegador, exporta el sudoku a SudokuPad y copia ese enlace.</translation>
    </message>
    <message>
        <source>Nonet cannot read Penpa+ links: turn this one into a SudokuPad link at %1, and copy that.</source>
        <translation>Nonet no puede leer los enlaces de Penpa+: convierte este en un enlace de SudokuPad en %1 y copia el resultado.</translation>
    </message>
    <message>
        <source>The puzzle has more than the limit of %L1 clues, regions or triggers of fog.</source>
        <translation>El sudoku supera el límite de %L1 restricciones, regiones o activadores de niebla.</translation>
    </message>
    <message>
        <source>The puzzle has more than the limit of %L1 drawings.</source>
        <translation>El sudoku supera el límite de %L1 dibujos.</translation>
    </message>
    <message>
        <source>Some of its drawings stand for no rule, and are not shown.</source>
        <translation>Algunos de sus dibujos no representan ninguna regla y no se muestran.</translation>
    </message>
    <message>
        <source>The text of the rules is longer than the limit of %1 KiB.</source>
        <translation>El texto de las reglas supera el límite de %1 KiB.</translation>
    </message>
    <message>
        <source>Nonet has no board for this grid of %1 by %2 cells.</source>
        <translation>Nonet no tiene tablero para esta cuadrícula de %1 por %2 casillas.</translation>
    </message>
    <message>
        <source>The drawings have more than the limit of %L1 points.</source>
        <translation>Los dibujos superan el límite de %L1 puntos.</translation>
    </message>
    <message>
        <source>A text on the board is longer than the limit of %L1 bytes.</source>
        <translation>Un texto del tablero supera el límite de %L1 bytes.</translation>
    </message>
    <message>
        <source>This short link holds no puzzle, and Nonet uses no network: open %1 in a browser, and copy the long text that it shows or save it as a file.</source>
        <translation>Este enlace corto no contiene el sudoku, y Nonet no usa la red: abre %1 en un navegador y copia el texto largo que aparece, o guárdalo como archivo.</translation>
    </message>
    <message>
        <source>This link is to a pack of puzzles, and Nonet needs the link to one of them.</source>
        <translation>Este enlace es de una colección de sudokus, y Nonet necesita el enlace de uno de ellos.</translation>
    </message>
    <message>
        <source>The grid is %1 by %2 cells; the limits are %3 cells in all and %4 along a side.</source>
        <translation>La cuadrícula es de %1 por %2 casillas; los límites son %3 casillas en total y %4 por lado.</translation>
    </message>
    <message>
        <source>That is at arrow %1.</source>
        <translation>Ocurre en la flecha %1.</translation>
    </message>
    <message>
        <source>That is at drawn line %1.</source>
        <translation>Ocurre en la línea dibujada %1.</translation>
    </message>
    <message>
        <source>That is at shape %1 under the grid.</source>
        <translation>Ocurre en la figura %1 bajo la cuadrícula.</translation>
    </message>
    <message>
        <source>That is at shape %1 over the grid.</source>
        <translation>Ocurre en la figura %1 sobre la cuadrícula.</translation>
    </message>
    <message>
        <source>That is at cage %1.</source>
        <translation>Ocurre en la jaula %1.</translation>
    </message>
    <message>
        <source>That is in row %1.</source>
        <translation>Ocurre en la fila %1.</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold a puzzle that is played as drawn. Save it as a Nonet game, a picture or a web page.</source>
        <translation>El formato «%1» no admite un sudoku que se juega tal como se dibujó. Guárdalo como partida de Nonet, imagen o página web.</translation>
    </message>
    <message>
        <source>The grid has lines, dots or other markings that Nonet cannot read, and that may be rules.</source>
        <translation>La cuadrícula tiene líneas, puntos u otras marcas que Nonet no sabe leer y que pueden ser reglas.</translation>
    </message>
    <message numerus="yes">
        <source>Compare %n cell(s) with the picture: %1.</source>
        <translation>
            <numerusform>Compara %n casilla con la imagen: %1.</numerusform>
            <numerusform>Compara %n casillas con la imagen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a page and a sentence</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The links that you drew are lost.</source>
        <translation>Se pierden los enlaces que dibujaste.</translation>
    </message>
    <message>
        <source>The lines that you drew are lost.</source>
        <translation>Se pierden las líneas que dibujaste.</translation>
    </message>
    <message>
        <source>Which combinations you struck out is lost.</source>
        <translation>Se pierde qué combinaciones tachaste.</translation>
    </message>
    <message>
        <source>The grid has lines, dots or other markings that Nonet cannot read, and no single solution without them. Open the picture in the game to add them.</source>
        <translation>La cuadrícula tiene líneas, puntos u otras marcas que Nonet no sabe leer, y sin ellas no tiene solución única. Abre la imagen en el juego para añadirlas.</translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation>Cuadrícula %1</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>Page %1, grid %2</source>
        <translation>Página %1, cuadrícula %2</translation>
    </message>
    <message>
        <source>No Sudoku could be read within these corners.</source>
        <translation>No se pudo leer ningún sudoku entre estas esquinas.</translation>
    </message>
    <message>
        <source>There is no such page.</source>
        <translation>Esa página no existe.</translation>
    </message>
    <message>
        <source>No Sudoku was found on any of these pages.</source>
        <translation>No se encontró ningún sudoku en estas páginas.</translation>
    </message>
    <message>
        <source>No Sudoku was found in this picture.</source>
        <translation>No se encontró ningún sudoku en esta imagen.</translation>
    </message>
    <message>
        <source>Reading stopped here: the picture is damaged, or takes more time or memory than the limit.</source>
        <translation>La lectura se detuvo aquí: la imagen está dañada o supera el límite de tiempo o de memoria.</translation>
    </message>
    <message>
        <source>%1, which reads pictures, failed: %2</source>
        <translation>Falló %1, que lee las imágenes: %2</translation>
    </message>
    <message>
        <source>The picture or PDF is larger than the limit of %1 MiB.</source>
        <translation>La imagen o el PDF supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The PDF is cut short. Download or copy it again.</source>
        <translation>El PDF está incompleto. Vuelve a descargarlo o a copiarlo.</translation>
    </message>
    <message>
        <source>The picture is cut short. Download or copy it again.</source>
        <translation>La imagen está incompleta. Vuelve a descargarla o a copiarla.</translation>
    </message>
    <message>
        <source>The PDF is encrypted. Open it with its password, and print it to a new PDF or take a screenshot.</source>
        <translation>El PDF está cifrado. Ábrelo con su contraseña e imprímelo en un PDF nuevo, o haz una captura de pantalla.</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %1 megapixels. Crop it, or save it smaller.</source>
        <translation>La imagen supera el límite de %1 megapíxeles. Recórtala o guárdala más pequeña.</translation>
    </message>
    <message>
        <source>The document has more than the limit of %1 pages. Print the pages that you need to a new PDF.</source>
        <translation>El documento supera el límite de %1 páginas. Imprime las que necesites en un PDF nuevo.</translation>
    </message>
    <message>
        <source>This system cannot decode such a picture. Save it as PNG or JPEG, or install Qt’s image format plugins.</source>
        <translation>Este sistema no puede decodificar este tipo de imagen. Guárdala como PNG o JPEG, o instala los complementos de formatos de imagen de Qt.</translation>
    </message>
    <message>
        <source>This system cannot decode a HEIC or AVIF photograph. Export it as JPEG, take a screenshot of it, or install libheif.</source>
        <translation>Este sistema no puede decodificar fotos HEIC ni AVIF. Exporta la foto como JPEG, hazle una captura de pantalla o instala libheif.</translation>
    </message>
    <message>
        <source>The PDF is damaged.</source>
        <translation>El PDF está dañado.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>La imagen está dañada o incompleta.</translation>
    </message>
    <message>
        <source>SudokuPad link</source>
        <translation>Enlace de SudokuPad</translation>
    </message>
    <message>
        <source>Row %1, column %2 is stated twice, as %3 and as %4.</source>
        <translation>La fila %1, columna %2 aparece dos veces, como %3 y como %4.</translation>
    </message>
    <message>
        <source>This copy of Nonet was built without Qt PDF, and cannot read a PDF. Take a screenshot of the page.</source>
        <translation>Esta copia de Nonet se compiló sin Qt PDF y no puede leer un PDF. Haz una captura de pantalla de la página.</translation>
    </message>
</context>
<context>
    <name>FrankenWords</name>
    <message>
        <source>Look at where the %1 can go in &lt;g&gt;%2&lt;/g&gt;, and in a few rows, columns or boxes that also have few places for one. Do those places line up?</source>
        <translation>Mira dónde pueden ir {letra:los %1} en &lt;g&gt;%2&lt;/g&gt;, y en unas cuantas filas, columnas o cajas que también tengan pocos lugares para ese número. ¿Están alineados esos lugares?</translation>
    </message>
    <message>
        <source>Now suppose that &lt;v&gt;%4 is %1&lt;/v&gt;. That blocks %2 as well, through %3.</source>
        <translation>Ahora supón que &lt;v&gt;en %4 va {un:%1}&lt;/v&gt;. Eso también bloquea {casilla:%2}, a través de {de:%3}.</translation>
    </message>
    <message>
        <source>Now suppose that &lt;v&gt;one of these is %1&lt;/v&gt;: %4. That blocks %2 as well, through %3.</source>
        <translation>Ahora supón que &lt;v&gt;en una de estas va {un:%1}&lt;/v&gt;: %4. Eso también bloquea {casilla:%2}, a través de {de:%3}.</translation>
    </message>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>En ambos casos, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>En ambos casos, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; necesitan {un:%2} cada una.</translation>
    </message>
    <message>
        <source>No cell where they overlap can be %1, so they need &lt;g&gt;%2 separate %3&lt;/g&gt;.</source>
        <translation>En ninguna casilla en la que se solapan puede ir {un:%1}, así que necesitan &lt;g&gt;%2 copias distintas de {letra:ese %3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>They do not overlap, so they need &lt;g&gt;%1 separate %2&lt;/g&gt;.</source>
        <translation>No se solapan, así que necesitan &lt;g&gt;%1 copias distintas de {letra:ese %2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Wherever they go, &lt;g&gt;our %1 %2&lt;/g&gt; all lie in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Vayan donde vayan, &lt;g&gt;nuestras %1 copias de {letra:ese %2}&lt;/g&gt; están todas en &lt;a&gt;{en:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>First suppose that there is &lt;v&gt;no %4 at %5&lt;/v&gt;. Then &lt;g&gt;our %1 %2&lt;/g&gt; all lie in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Supón primero que &lt;v&gt;no hay {letra:ningún %4} en {ni:{en:%5}}&lt;/v&gt;. Entonces &lt;g&gt;nuestras %1 copias de {letra:ese %2}&lt;/g&gt; están todas en &lt;a&gt;{en:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Each of &lt;a&gt;those %1&lt;/a&gt; holds only one %2, so each gets one of ours.</source>
        <translation>Cada una de &lt;a&gt;esas %1&lt;/a&gt; solo admite {un:%2}, así que cada una recibe una de nuestras copias.</translation>
    </message>
    <message>
        <source>So no other cell of &lt;a&gt;%1&lt;/a&gt; can be %2.</source>
        <translation>Así que ninguna otra casilla de &lt;a&gt;{de:%1}&lt;/a&gt; puede ser {un:%2}.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>So no other cell there can be %1, and that includes %2.</source>
        <translation>Así que ninguna otra casilla de ahí puede ser {un:%1}, y eso incluye {casilla:%2}.</translation>
    </message>
</context>
<context>
    <name>GameCaption</name>
    <message>
        <source>Today, %1</source>
        <extracomment>%1 is a time of day.</extracomment>
        <translation>Hoy, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <extracomment>%1 is a time of day.</extracomment>
        <translation>Ayer, %1</translation>
    </message>
    <message>
        <source>Open now</source>
        <translation>Abierta ahora</translation>
    </message>
    <message>
        <source>Damaged game</source>
        <translation>Partida dañada</translation>
    </message>
    <message>
        <source>It cannot be resumed.</source>
        <translation>No se puede reanudar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cell(s) filled</source>
        <translation>
            <numerusform>Casillas llenas: %1 de %n</numerusform>
            <numerusform>Casillas llenas: %1 de %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Finished with help</source>
        <translation>Terminada con ayuda</translation>
    </message>
    <message>
        <source>Playing time %1</source>
        <translation>Tiempo de juego: %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the facts about a game</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Givens: %1, clues: %2</source>
        <translation>Números: %1, restricciones: %2</translation>
    </message>
</context>
<context>
    <name>GameChoice</name>
    <message>
        <source>Rated %1</source>
        <extracomment>%1 is a puzzle&apos;s rating, such as 7.2.</extracomment>
        <translation>Puntuación %1</translation>
    </message>
    <message>
        <source>Rated %1 to %2</source>
        <translation>Puntuación de %1 a %2</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Try %1.</source>
        <translation>Prueba con %1.</translation>
    </message>
    <message>
        <source>--up-to needs a --level to start from, which is no harder.</source>
        <translation>--up-to necesita un --level de partida que no sea más difícil.</translation>
    </message>
</context>
<context>
    <name>GenerateOptions</name>
    <message>
        <source>--from-solution holds no grid.</source>
        <translation>--from-solution no contiene ninguna cuadrícula.</translation>
    </message>
    <message>
        <source>--from-solution is a grid of size %1, but --size is %2.</source>
        <translation>--from-solution es una cuadrícula de tamaño %1, pero --size es %2.</translation>
    </message>
    <message>
        <source>%1 applies to puzzles, not to full grids.</source>
        <translation>%1 se aplica a sudokus, no a cuadrículas completas.</translation>
    </message>
    <message>
        <source>--rating takes a band such as 4.5..7.2, in tenths and with the lower end first, not &apos;%1&apos;.</source>
        <translation>--rating admite un intervalo como 4.5..7.2, en décimas y con el menor valor primero, no «%1».</translation>
    </message>
    <message>
        <source>--variant takes one of %1, or several joined with +, not &apos;%2&apos;.</source>
        <extracomment>%1 is a list of names that are not translated.</extracomment>
        <translation>--variant admite uno de %1, o varios unidos con +, no &apos;%2&apos;.</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>No forms are needed.</source>
        <extracomment>Not for players. Write one rule a line, such as: dat /der Block/dem Block/ A sentence then asks for that form of a name with {dat:%1}. All of the form&apos;s rules are applied in order, and a pattern is a regular expression. Other lines are ignored.</extracomment>
        <translation>un /^un //
un /^(\w), (\w) o /\1, un \2 o /
un /^(\w(?:, un \w)?) o /\1 o un /
un /^(\w)\b/un \1/
un /\bun (?=[A-Z]\b)/una /
un / o (?=[8O]$)/ u /
el /^un //
el /^(\w), (\w) ([yo]) /\1, el \2 \3 /
el /^(\w(?:, el \w)?) ([yo]) /\1 \2 el /
el /^(\w(?:, \w){2,} y )/los números \1/
el /^(\w)\b/el \1/
el /\bel (?=[A-Z]\b)/la /
el / y I$/ e I/
el / o (?=[8O]$)/ u /
letra /^los (?=[A-Z]\b)/las /
letra /^ese (?=[A-Z]\b)/esa /
letra /^ningún (?=[A-Z]\b)/ninguna /
ni / [ou] / ni /
ni / y (?=en |r\d)/ ni /
o / y / o /
o / o (?=(?:8\d?|11|O)\b)/ u /
e / y (?=I)/ e /
en /([,;] | [yo] )(?=las? )/\1en /
de /([,;] | [yo] )(?=las? )/\1de /
casilla /([,;] | y )(?=las? )/\1de /
casilla /^(?=las? fila.* y )(.)/las casillas de \1/
casilla /^la fila/la casilla de la fila/</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>Every cell is filled, and all of them are right.</source>
        <translation>Todas las casillas están llenas y son correctas.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, and this step holds in all that are still open to you.</source>
        <translation>Este sudoku tiene varias soluciones, y este paso vale para todas las que aún puedes alcanzar.</translation>
    </message>
    <message>
        <source>Place the %1</source>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>Place them</source>
        <translation>Colocarlos</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Siguiente paso</translation>
    </message>
    <message>
        <source>Rule it out</source>
        <translation>Descartarlo</translation>
    </message>
    <message>
        <source>Rule them out</source>
        <translation>Descartarlos</translation>
    </message>
    <message>
        <source>This digit comes from the solver, without a reason.</source>
        <translation>Este número lo da el solucionador, sin explicación.</translation>
    </message>
    <message>
        <source>In the solution, %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>En la solución, en %1 va &lt;g&gt;{un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>In one solution, %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>En una de las soluciones, en %1 va &lt;g&gt;{un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>A digit from the solver</source>
        <translation>Un número del solucionador</translation>
    </message>
    <message>
        <source>Nonet can give you &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Nonet puede revelarte &lt;g&gt;{casilla:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>One of your entries is wrong.</source>
        <translation>Uno de tus números es incorrecto.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your entries are wrong. Let us start with the first that you made.</source>
        <translation>
            <numerusform>%n de tus números es incorrecto. Empecemos por él.</numerusform>
            <numerusform>%n de tus números son incorrectos. Empecemos por el primero que escribiste.</numerusform>
        </translation>
    </message>
    <message>
        <source>The &lt;r&gt;%1 in %2&lt;/r&gt; is wrong.</source>
        <translation>&lt;r&gt;{el:%1} de %2&lt;/r&gt; es un error.</translation>
    </message>
    <message>
        <source>Why it is wrong</source>
        <translation>Por qué es un error</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has its %2 in &lt;g&gt;%3&lt;/g&gt;, and cannot have another.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; ya tiene su %2 en &lt;g&gt;%3&lt;/g&gt;, y no admite repeticiones.</translation>
    </message>
    <message>
        <source>Its cage has %1 in &lt;g&gt;%2&lt;/g&gt;, and cannot have another.</source>
        <translation>Su jaula ya tiene {un:%1} en &lt;g&gt;%2&lt;/g&gt;, y no admite repeticiones.</translation>
    </message>
    <message>
        <source>The %1 had already been ruled out of this cell.</source>
        <translation>Ya se había descartado {el:%1} de esta casilla.</translation>
    </message>
    <message>
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Así que en %1 &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>It clashes with nothing yet, but the solver finds no way to finish the puzzle with it there.</source>
        <translation>Aún no choca con nada, pero el solucionador no encuentra forma de terminar el sudoku con ese número ahí.</translation>
    </message>
    <message>
        <source>A mistake in your notes</source>
        <translation>Un error en tus notas</translation>
    </message>
    <message>
        <source>Why they are wrong</source>
        <translation>Por qué están mal</translation>
    </message>
    <message>
        <source>The solver finds no way to finish the puzzle with &lt;r&gt;%1&lt;/r&gt; in %2.</source>
        <translation>El solucionador no encuentra forma de terminar el sudoku con &lt;r&gt;{un:%1}&lt;/r&gt; en %2.</translation>
    </message>
    <message>
        <source>The digits around it already keep &lt;r&gt;%1&lt;/r&gt; out of %2.</source>
        <translation>Los números de alrededor ya impiden poner &lt;r&gt;{un:%1}&lt;/r&gt; en %2.</translation>
    </message>
    <message>
        <source>So there is no room for &lt;r&gt;%1&lt;/r&gt; in %2, and you noted nothing else.</source>
        <translation>Así que no cabe &lt;r&gt;{ni:{un:%1}}&lt;/r&gt; en %2, y no anotaste nada más.</translation>
    </message>
    <message>
        <source>Nothing rules out &lt;g&gt;%1&lt;/g&gt; there, so it belongs among the notes.</source>
        <translation>Nada descarta &lt;g&gt;{el:%1}&lt;/g&gt; ahí, así que debe estar entre las notas.</translation>
    </message>
    <message>
        <source>Note the %1</source>
        <translation>Anotar %1</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Dónde mirar</translation>
    </message>
    <message>
        <source>There is %1 in &lt;g&gt;%2&lt;/g&gt;, and %3 does not allow another here.</source>
        <translation>Hay {un:%1} en &lt;g&gt;%2&lt;/g&gt;, y %3 no permite otro aquí.</translation>
    </message>
    <message>
        <source>Your entries are right, but the notes of one cell leave out its true digit.</source>
        <translation>Tus números son correctos, pero en las notas de una casilla falta su verdadero número.</translation>
    </message>
    <message numerus="yes">
        <source>Your entries are right, but the notes of %n cells leave out their true digits.</source>
        <translation>
            <numerusform>Tus números son correctos, pero en las notas de %n casilla falta su verdadero número.</numerusform>
            <numerusform>Tus números son correctos, pero en las notas de %n casillas falta su verdadero número.</numerusform>
        </translation>
    </message>
    <message>
        <source>The notes in &lt;r&gt;%1&lt;/r&gt; leave out the digit that belongs there.</source>
        <translation>En las notas de &lt;r&gt;{casilla:%1}&lt;/r&gt; falta el número que va ahí.</translation>
    </message>
    <message>
        <source>Nonet took your notes to list every digit that a cell can hold.</source>
        <translation>Nonet ha entendido que tus notas indican todos los números que puede llevar una casilla.</translation>
    </message>
    <message>
        <source>Nonet took your notes as reminders, which rule nothing out.</source>
        <translation>Nonet ha tomado tus notas como recordatorios, que no descartan nada.</translation>
    </message>
    <message>
        <source>As you chose, your notes are taken to list every digit that a cell can hold.</source>
        <translation>Como elegiste, se entiende que tus notas indican todos los números que puede llevar una casilla.</translation>
    </message>
    <message>
        <source>As you chose, your notes are taken as reminders, which rule nothing out.</source>
        <translation>Como elegiste, tus notas se toman como recordatorios, que no descartan nada.</translation>
    </message>
    <message>
        <source>The reasoning shows that %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>El razonamiento muestra que en %1 va &lt;g&gt;{un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The next digit</source>
        <translation>El siguiente número</translation>
    </message>
    <message numerus="yes">
        <source>The reasoning is very long: in full, it takes %n page(s).</source>
        <translation>
            <numerusform>El razonamiento es muy largo: completo, ocupa %n página.</numerusform>
            <numerusform>El razonamiento es muy largo: completo, ocupa %n páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A long way to the next digit</source>
        <translation>Un largo camino hasta el siguiente número</translation>
    </message>
    <message>
        <source>You can have the digit without it.</source>
        <translation>Puedes ver el número sin leerlo.</translation>
    </message>
    <message>
        <source>The first part is short enough to read: %1.</source>
        <translation>La primera parte es lo bastante corta para leerla: %1.</translation>
    </message>
    <message>
        <source>The first part is short enough to read.</source>
        <translation>La primera parte es lo bastante corta para leerla.</translation>
    </message>
    <message>
        <source>Erase it</source>
        <translation>Borrarlo</translation>
    </message>
    <message>
        <source>Step %1 of %2 against &lt;r&gt;%3&lt;/r&gt; in %4.</source>
        <translation>Paso %1 de %2 para descartar &lt;r&gt;{el:%3}&lt;/r&gt; en %4.</translation>
    </message>
    <message>
        <source>Digits crossed out without colour were ruled out earlier.</source>
        <translation>Los números tachados sin color ya se habían descartado.</translation>
    </message>
    <message>
        <source>No solution came with the puzzle, so Nonet has no digit to give you.</source>
        <translation>El sudoku venía sin solución, así que Nonet no puede darte ningún número.</translation>
    </message>
    <message>
        <source>No hint here</source>
        <translation>Aquí no hay pista</translation>
    </message>
    <message>
        <source>This digit comes from the setter’s solution, without a reason.</source>
        <translation>Este número sale de la solución del autor, sin explicación.</translation>
    </message>
    <message>
        <source>A digit from the setter</source>
        <translation>Un número del autor</translation>
    </message>
    <message>
        <source>In the setter’s solution, %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>En la solución del autor, en %1 va &lt;g&gt;{un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>Algo está mal</translation>
    </message>
    <message>
        <source>The rules that Nonet checks leave no way to finish the board with your entries and notes.</source>
        <translation>Con tus números y notas, las reglas que Nonet comprueba no dejan ninguna forma de terminar el tablero.</translation>
    </message>
    <message>
        <source>Without the setter’s solution, Nonet cannot tell which move is to blame.</source>
        <translation>Sin la solución del autor, Nonet no puede saber qué jugada tiene la culpa.</translation>
    </message>
    <message numerus="yes">
        <source>That is not quick to see: the shortest reason takes %n pages.</source>
        <translation>
            <numerusform>No se ve enseguida: la explicación más corta ocupa %n página.</numerusform>
            <numerusform>No se ve enseguida: la explicación más corta ocupa %n páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It clashes with nothing that Nonet checks, but the setter’s solution has another digit there.</source>
        <translation>No choca con nada de lo que Nonet comprueba, pero la solución del autor tiene ahí otro número.</translation>
    </message>
    <message>
        <source>The setter’s solution does not have &lt;r&gt;%1&lt;/r&gt; in %2.</source>
        <translation>La solución del autor no tiene &lt;r&gt;{un:%1}&lt;/r&gt; en %2.</translation>
    </message>
    <message>
        <source>The setter’s solution leaves out the cells that are still empty, so Nonet has no digit to give you.</source>
        <translation>La solución del autor omite las casillas que siguen vacías, así que Nonet no puede darte ningún número.</translation>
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
        <translation>Suma las jaulas que cubren &lt;g&gt;%1&lt;/g&gt; y calcula lo que sobresale.</translation>
    </message>
    <message>
        <source>Add up the cages that lie wholly inside &lt;g&gt;%1&lt;/g&gt;, and work out what is left over.</source>
        <translation>Suma las jaulas que quedan enteras dentro de &lt;g&gt;{de:%1}&lt;/g&gt; y calcula lo que queda sin cubrir.</translation>
    </message>
    <message>
        <source>So that cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>Así que esa casilla &lt;g&gt;debe ser {un:%1}&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>IntersectionWords</name>
    <message>
        <source>Look at where the missing digits of &lt;g&gt;%1&lt;/g&gt; can still go.</source>
        <translation>Mira dónde pueden ir aún los números que faltan en &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Both are in &lt;a&gt;%1&lt;/a&gt;, at %2.</source>
        <translation>Ambas están en &lt;a&gt;%1&lt;/a&gt;, en {en:%2}.</translation>
    </message>
    <message>
        <source>All are in &lt;a&gt;%1&lt;/a&gt;, at %2.</source>
        <translation>Todas están en &lt;a&gt;%1&lt;/a&gt;, en {en:%2}.</translation>
    </message>
    <message>
        <source>Pointing pair</source>
        <translation>Par apuntador</translation>
    </message>
    <message>
        <source>Claiming pair</source>
        <translation>Reducción línea-caja (par)</translation>
    </message>
    <message>
        <source>Pointing triple</source>
        <translation>Trío apuntador</translation>
    </message>
    <message>
        <source>Claiming triple</source>
        <translation>Reducción línea-caja (trío)</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only &lt;g&gt;two cells&lt;/g&gt;.</source>
        <translation>%1 necesita {un:%2}, que solo cabe en &lt;g&gt;dos casillas&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only &lt;g&gt;three cells&lt;/g&gt;.</source>
        <translation>%1 necesita {un:%2}, que solo cabe en &lt;g&gt;tres casillas&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only &lt;g&gt;a few cells&lt;/g&gt;.</source>
        <translation>%1 necesita {un:%2}, que solo cabe en &lt;g&gt;unas pocas casillas&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the row’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Vaya en la que vaya, será {el:%1} de la fila, así que en {en:%2} &lt;r&gt;no puede ir {ni:{un:%3}}&lt;/r&gt;.</numerusform>
            <numerusform>Vaya en la que vaya, será {el:%1} de la fila, así que en {en:%2} &lt;r&gt;no puede ir {ni:{un:%3}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the column’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Vaya en la que vaya, será {el:%1} de la columna, así que en {en:%2} &lt;r&gt;no puede ir {ni:{un:%3}}&lt;/r&gt;.</numerusform>
            <numerusform>Vaya en la que vaya, será {el:%1} de la columna, así que en {en:%2} &lt;r&gt;no puede ir {ni:{un:%3}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the box’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Vaya en la que vaya, será {el:%1} de la caja, así que en {en:%2} &lt;r&gt;no puede ir {ni:{un:%3}}&lt;/r&gt;.</numerusform>
            <numerusform>Vaya en la que vaya, será {el:%1} de la caja, así que en {en:%2} &lt;r&gt;no puede ir {ni:{un:%3}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the diagonal’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Vaya en la que vaya, será {el:%1} de la diagonal, así que en {en:%2} &lt;r&gt;no puede ir {ni:{un:%3}}&lt;/r&gt;.</numerusform>
            <numerusform>Vaya en la que vaya, será {el:%1} de la diagonal, así que en {en:%2} &lt;r&gt;no puede ir {ni:{un:%3}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the area’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Vaya en la que vaya, será {el:%1} de esa zona, así que en {en:%2} &lt;r&gt;no puede ir {ni:{un:%3}}&lt;/r&gt;.</numerusform>
            <numerusform>Vaya en la que vaya, será {el:%1} de esa zona, así que en {en:%2} &lt;r&gt;no puede ir {ni:{un:%3}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are %1, so one of those must be %2.</source>
        <translation>Son {casilla:%1}, así que en una de ellas debe ir {un:%2}.</translation>
    </message>
    <message>
        <source>Whichever it is, no other cell of &lt;a&gt;%1&lt;/a&gt; &lt;r&gt;can be %2&lt;/r&gt;.</source>
        <translation>Sea cual sea, ninguna otra casilla de &lt;a&gt;%1&lt;/a&gt; &lt;r&gt;puede ser {ni:{un:%2}}&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this file&apos;s language, in that language</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A Sudoku game that explains. With no argument it resumes the last game.</source>
        <translation>Un juego de sudoku que explica. Sin argumentos, reanuda la última partida.</translation>
    </message>
    <message>
        <source>A file, a one-line puzzle or a link.</source>
        <translation>Un archivo, un sudoku de una línea o un enlace.</translation>
    </message>
    <message>
        <source>Name one file, puzzle or link.</source>
        <translation>Indica un solo archivo, sudoku o enlace.</translation>
    </message>
    <message>
        <source>Moves that could not be stored were saved in %1.</source>
        <translation>Las jugadas que no se pudieron almacenar se han guardado en %1.</translation>
    </message>
</context>
<context>
    <name>LayoutFault</name>
    <message>
        <source>The grid’s side is %1, and it must be from %2 to %3.</source>
        <translation>El lado de la cuadrícula es %1, y debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>A grid of side %1 cannot be divided into boxes.</source>
        <translation>Una cuadrícula de lado %1 no se puede dividir en cajas.</translation>
    </message>
    <message>
        <source>The grids must overlap in whole boxes and hold at most %1 cells.</source>
        <translation>Las cuadrículas deben solaparse en cajas enteras y tener como máximo %1 casillas.</translation>
    </message>
    <message>
        <source>There must be as many regions as rows, and each cell must lie in one.</source>
        <translation>Debe haber tantas regiones como filas, y cada casilla debe estar en una.</translation>
    </message>
    <message>
        <source>Region %1 does not have as many cells as a row.</source>
        <translation>La región %1 no tiene tantas casillas como una fila.</translation>
    </message>
    <message>
        <source>Extra house %1 does not have as many different cells as a row.</source>
        <translation>La zona adicional %1 no tiene tantas casillas distintas como una fila.</translation>
    </message>
    <message>
        <source>%1, clue %2</source>
        <extracomment>%1 is a rule&apos;s name, and %2 counts its clues.</extracomment>
        <translation>%1, restricción %2</translation>
    </message>
    <message>
        <source>%2: a puzzle may have at most %1 clues, and fewer if they are long.</source>
        <translation>%2: un sudoku puede tener como mucho %1 restricciones, y menos si son largas.</translation>
    </message>
    <message>
        <source>%1: it has no cells, or one outside the grid.</source>
        <translation>%1: no tiene casillas, o tiene una fuera de la cuadrícula.</translation>
    </message>
    <message>
        <source>%1: its cells do not lie as this rule needs them to.</source>
        <translation>%1: sus casillas no están dispuestas como exige esta regla.</translation>
    </message>
    <message>
        <source>%1: it names a cell twice.</source>
        <translation>%1: nombra una casilla dos veces.</translation>
    </message>
    <message>
        <source>%1: it has too few cells.</source>
        <translation>%1: tiene muy pocas casillas.</translation>
    </message>
    <message>
        <source>%1: it has too many cells for this rule on this grid.</source>
        <translation>%1: tiene demasiadas casillas para esta regla en esta cuadrícula.</translation>
    </message>
    <message>
        <source>%1: its numbers are missing, or are not ones that this rule takes.</source>
        <translation>%1: faltan sus valores, o no son los que admite esta regla.</translation>
    </message>
    <message>
        <source>%1: no digits could ever satisfy it.</source>
        <translation>%1: no hay números que puedan cumplirla.</translation>
    </message>
    <message>
        <source>%1: it has no meaning on a board of this size or shape.</source>
        <translation>%1: no tiene sentido en un tablero de este tamaño o forma.</translation>
    </message>
    <message>
        <source>The drawings, the fog or the solution do not fit the grid, or there are more than %L1 drawings or %L2 points.</source>
        <translation>Los dibujos, la niebla o la solución no encajan en la cuadrícula, o hay más de %L1 dibujos o %L2 puntos.</translation>
    </message>
</context>
<context>
    <name>LayoutTool</name>
    <message>
        <source>Drag over a cage’s cells, or hold Shift with the arrows. Type its sum, and press Enter.</source>
        <translation>Arrastra sobre las casillas de una jaula, o usa Mayús con las flechas. Escribe su suma y pulsa Intro.</translation>
    </message>
    <message>
        <source>Drag over a region’s cells, or hold Shift with the arrows, and press Enter.</source>
        <translation>Arrastra sobre las casillas de una región, o usa Mayús con las flechas, y pulsa Intro.</translation>
    </message>
    <message>
        <source>Regions: %1 of %2</source>
        <translation>Regiones: %1 de %2</translation>
    </message>
    <message>
        <source>Make cage</source>
        <translation>Crear jaula</translation>
    </message>
    <message>
        <source>Make region</source>
        <translation>Crear región</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>A region has %1 cells, and this one has %2.</source>
        <translation>Una región tiene %1 casillas, y esta tiene %2.</translation>
    </message>
    <message>
        <source>A cage has at most %1 cells, and this one has %2.</source>
        <translation>Una jaula tiene como máximo %1 casillas, y esta tiene %2.</translation>
    </message>
    <message>
        <source>The cells must touch side by side.</source>
        <translation>Las casillas deben tocarse por un lado.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is in another region. Remove that one first.</source>
        <translation>La casilla de la fila %1, columna %2 está en otra región. Quita antes esa región.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is in another cage. Remove that one first.</source>
        <translation>La casilla de la fila %1, columna %2 está en otra jaula. Quita antes esa jaula.</translation>
    </message>
    <message numerus="yes">
        <source>A cage of %n cell(s) cannot add up to %1.</source>
        <translation>
            <numerusform>Una jaula de %n casilla no puede sumar %1.</numerusform>
            <numerusform>Una jaula de %n casillas no puede sumar %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Grids that overlap keep their boxes.</source>
        <translation>Las cuadrículas que se solapan conservan sus cajas.</translation>
    </message>
    <message>
        <source>With these regions, one of the puzzle’s clues could never be kept.</source>
        <translation>Con estas regiones, una de las restricciones del sudoku no podría cumplirse nunca.</translation>
    </message>
    <message>
        <source>It goes between %1 and %2.</source>
        <extracomment>%1 and %2 are cells, such as r1c2.</extracomment>
        <translation>La restricción va entre %1 y %2.</translation>
    </message>
    <message>
        <source>It looks from %1 to %2.</source>
        <extracomment>%1 and %2 are cells, such as r1c2.</extracomment>
        <translation>La restricción apunta de %1 a %2.</translation>
    </message>
    <message>
        <source>Click where the copy of its first cell goes, or move there and press Enter.</source>
        <translation>Haz clic donde va la copia de la primera casilla, o ve hasta allí y pulsa Intro.</translation>
    </message>
    <message>
        <source>For another number than the usual one, type it first.</source>
        <translation>Si quieres un valor distinto del habitual, escríbelo primero.</translation>
    </message>
    <message>
        <source>Choose a cell, type its digits, and press Enter.</source>
        <translation>Elige una casilla, escribe sus números y pulsa Intro.</translation>
    </message>
    <message>
        <source>Click a cell, or press Enter on it. A second time removes it.</source>
        <translation>Haz clic en una casilla, o pulsa Intro en ella. Repítelo para quitar la restricción.</translation>
    </message>
    <message>
        <source>Click an edge or drag across it, or turn to it with Space and press Enter.</source>
        <translation>Haz clic en un lado o arrastra a través de él, o elígelo con Espacio y pulsa Intro.</translation>
    </message>
    <message>
        <source>Click a corner, or turn to it with Space. Type its digits, and press Enter.</source>
        <translation>Haz clic en una esquina, o elígela con Espacio. Escribe sus números y pulsa Intro.</translation>
    </message>
    <message>
        <source>Drag along the line from its start. Or hold Shift with the arrows, or press Space on each cell, and then Enter.</source>
        <translation>Arrastra a lo largo de la línea desde su inicio. O usa Mayús con las flechas, o Espacio en cada casilla, y luego Intro.</translation>
    </message>
    <message>
        <source>Click beside the board, or go to a cell on its rim. Space turns the clue. Type its number, and press Enter.</source>
        <translation>Haz clic junto al tablero, o ve a una casilla del borde. Espacio gira la restricción. Escribe su valor y pulsa Intro.</translation>
    </message>
    <message>
        <source>Drag over the cells, or press Space on each, and press Enter.</source>
        <translation>Arrastra sobre las casillas, o pulsa Espacio en cada una, y pulsa Intro.</translation>
    </message>
    <message>
        <source>Drop this rule</source>
        <translation>Quitar la regla</translation>
    </message>
    <message>
        <source>Add this rule</source>
        <translation>Añadir la regla</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Add cells elsewhere</source>
        <translation>Añadir casillas aparte</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Row %1, column %2 does not touch the cell before it on the line.</source>
        <translation>La casilla de la fila %1, columna %2 no toca la anterior de la línea.</translation>
    </message>
    <message>
        <source>The copy must lie on the board, and clear of the first area.</source>
        <translation>La copia debe quedar dentro del tablero, sin solaparse con la primera zona.</translation>
    </message>
    <message>
        <source>The puzzle has as many clues as Nonet can take.</source>
        <translation>El sudoku ya tiene todas las restricciones que admite Nonet.</translation>
    </message>
    <message>
        <source>This clue has no place here.</source>
        <translation>Esta restricción no puede ir aquí.</translation>
    </message>
    <message>
        <source>This clue may not come to a cell twice.</source>
        <translation>Esta restricción no puede pasar dos veces por una casilla.</translation>
    </message>
    <message>
        <source>This clue needs more cells.</source>
        <translation>Esta restricción necesita más casillas.</translation>
    </message>
    <message>
        <source>This clue has too many cells for this board.</source>
        <translation>Esta restricción tiene demasiadas casillas para este tablero.</translation>
    </message>
    <message>
        <source>Type this clue’s number or digits first.</source>
        <translation>Escribe primero el valor o los números de esta restricción.</translation>
    </message>
    <message>
        <source>This rule does not take what you typed.</source>
        <translation>Esta regla no admite lo que has escrito.</translation>
    </message>
    <message>
        <source>No digits could ever keep this clue.</source>
        <translation>Ninguna combinación de números puede cumplir esta restricción.</translation>
    </message>
    <message>
        <source>This rule has no meaning on a board of this size or shape.</source>
        <translation>Esta regla no tiene sentido en un tablero de este tamaño o forma.</translation>
    </message>
</context>
<context>
    <name>LeftoverWords</name>
    <message>
        <source>Compare &lt;g&gt;%1&lt;/g&gt; with the regions that lie mostly there.</source>
        <translation>Compara &lt;g&gt;%1&lt;/g&gt; con las regiones que quedan casi enteras ahí.</translation>
    </message>
    <message>
        <source>It has room for it only at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Allí solo cabe en &lt;g&gt;{en:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So that cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>Así que esa casilla &lt;g&gt;debe ser {un:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds every digit once.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contiene cada número una vez.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contienen cada una todos los números una vez.</translation>
    </message>
    <message>
        <source>So does &lt;v&gt;%1&lt;/v&gt;.</source>
        <translation>Lo mismo ocurre con &lt;v&gt;%1&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>So do &lt;v&gt;just as many regions&lt;/v&gt;: %1.</source>
        <translation>Lo mismo ocurre con &lt;v&gt;otras tantas regiones&lt;/v&gt;: %1.</translation>
    </message>
    <message>
        <source>The two areas therefore hold the same digits, equally often.</source>
        <translation>Por tanto, las dos zonas llevan los mismos números, las mismas veces.</translation>
    </message>
    <message>
        <source>&lt;g&gt;Most cells&lt;/g&gt; are in both areas. One has only &lt;b&gt;%1&lt;/b&gt; to itself, and the other only &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>&lt;g&gt;La mayoría de las casillas&lt;/g&gt; están en ambas zonas. Una solo tiene en exclusiva &lt;b&gt;{casilla:%1}&lt;/b&gt;, y la otra, solo &lt;a&gt;{casilla:%2}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>To keep the areas equal, &lt;b&gt;the first leftover&lt;/b&gt; must hold the same digits as &lt;a&gt;the second&lt;/a&gt;.</source>
        <translation>Para que las zonas sigan siendo iguales, &lt;b&gt;el primer sobrante&lt;/b&gt; debe llevar los mismos números que &lt;a&gt;el segundo&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>No cell of &lt;b&gt;the first leftover&lt;/b&gt; is or can be %1, so no cell of &lt;a&gt;the second&lt;/a&gt; can be either.</source>
        <translation>En &lt;b&gt;el primer sobrante&lt;/b&gt; no hay ni puede haber {ni:{un:%1}}, así que en &lt;a&gt;el segundo&lt;/a&gt; tampoco.</translation>
    </message>
    <message>
        <source>The first leftover has &lt;b&gt;%1 at %2&lt;/b&gt;, so the second needs one too.</source>
        <translation>El primer sobrante tiene &lt;b&gt;{un:%1} en %2&lt;/b&gt;, así que el segundo también necesita ese número.</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>The idea</source>
        <translation>La idea</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>Cómo encontrarla</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un ejemplo</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Add fish, wings and other patterns to what the clues give.</source>
        <translation>Añade peces, wings y otros patrones a lo que dan las restricciones.</translation>
    </message>
    <message>
        <source>Follow chains of consequences from clue to clue.</source>
        <translation>Sigue cadenas de consecuencias de una restricción a otra.</translation>
    </message>
    <message>
        <source>Add up the cells that cages leave over, and find pairs.</source>
        <translation>Suma las casillas que sobran de las jaulas, y encuentra pares.</translation>
    </message>
    <message>
        <source>Follow one line at a time, from the digits on it.</source>
        <translation>Sigue las líneas una a una, a partir de sus números.</translation>
    </message>
    <message>
        <source>Work out the ways to fill a line, and the digits it needs.</source>
        <translation>Deduce cómo rellenar una línea y qué números necesita.</translation>
    </message>
    <message>
        <source>Weigh lines against each other, and find pairs and triples.</source>
        <translation>Compara unas líneas con otras, y encuentra pares y tríos.</translation>
    </message>
    <message>
        <source>Ask how low and how high one sum lets its digits go.</source>
        <translation>Piensa cuánto pueden bajar o subir los números de una suma.</translation>
    </message>
    <message>
        <source>List the ways to make a sum, and the digits it needs.</source>
        <translation>Anota las formas de lograr una suma y qué números necesita.</translation>
    </message>
    <message>
        <source>Weigh sums against each other, and against a box’s total.</source>
        <translation>Compara las sumas entre sí y con el total de una caja.</translation>
    </message>
    <message>
        <source>Use what one mark says of the cells that it touches.</source>
        <translation>Usa lo que dice una marca de las casillas que toca.</translation>
    </message>
    <message>
        <source>Work out the ways to fill a mark, and the digits it needs.</source>
        <translation>Deduce cómo cumplir una marca y qué números necesita.</translation>
    </message>
    <message>
        <source>Weigh marks against each other, and find pairs and triples.</source>
        <translation>Compara unas marcas con otras, y encuentra pares y tríos.</translation>
    </message>
    <message>
        <source>Use what one outside number says of its cells.</source>
        <translation>Usa lo que dice un valor exterior de sus casillas.</translation>
    </message>
    <message>
        <source>Work out the ways to meet a number, and what they share.</source>
        <translation>Deduce las formas de cumplir un valor y qué tienen en común.</translation>
    </message>
    <message>
        <source>Weigh numbers against each other, and find pairs and triples.</source>
        <translation>Compara unos valores con otros, y encuentra pares y tríos.</translation>
    </message>
    <message>
        <source>Find a digit’s only place in a box, with the rule’s help.</source>
        <translation>Halla con la regla el único lugar de un número en una caja.</translation>
    </message>
    <message>
        <source>Use the rule to find a digit’s only place, or a cell’s only digit.</source>
        <translation>Halla con la regla el único lugar de un número, o el único número de una casilla.</translation>
    </message>
    <message>
        <source>See where a digit would leave a cell or a box with nothing.</source>
        <translation>Mira dónde un número dejaría sin opciones una casilla o una caja.</translation>
    </message>
    <message>
        <source>Find pairs and triples, also those that the rule makes.</source>
        <translation>Encuentra pares y tríos, también los que crea la regla.</translation>
    </message>
    <message>
        <source>Add fish, wings and other patterns to what the rule gives.</source>
        <translation>Añade peces, wings y otros patrones a lo que da la regla.</translation>
    </message>
    <message>
        <source>Get used to cages: enough is given that no sum is needed.</source>
        <translation>Acostúmbrate a las jaulas: hay tantos números iniciales que no hace falta sumar.</translation>
    </message>
    <message>
        <source>Use cages whose sums can be made in only a few ways.</source>
        <translation>Usa jaulas cuya suma se logra de pocas formas.</translation>
    </message>
    <message>
        <source>Add up the cages of a box, and find digits that a cage needs.</source>
        <translation>Suma las jaulas de una caja y encuentra los números que necesita una jaula.</translation>
    </message>
    <message>
        <source>Add fish, wings and other patterns to what the cages give.</source>
        <translation>Añade peces, wings y otros patrones a lo que dan las jaulas.</translation>
    </message>
    <message>
        <source>Follow chains of consequences from cage to cage.</source>
        <translation>Sigue cadenas de consecuencias de jaula en jaula.</translation>
    </message>
</context>
<context>
    <name>LibraryWords</name>
    <message>
        <source>Ungraded</source>
        <extracomment>In place of the level of a puzzle that has none.</extracomment>
        <translation>Sin nivel</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>The format of a date, in the letters of QDate::toString.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>LinkWalker</name>
    <message>
        <source>Suppose %1 &lt;g&gt;is %2&lt;/g&gt;.</source>
        <translation>Supón que en %1 &lt;g&gt;va {un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Suppose %1 is &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>Supón que en %1 &lt;b&gt;no va {ni:{un:%2}}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Suppose one of these cells &lt;g&gt;is %2&lt;/g&gt;: %1.</source>
        <translation>Supón que &lt;g&gt;va {un:%2}&lt;/g&gt; en una de estas casillas: %1.</translation>
    </message>
    <message>
        <source>Suppose there is &lt;b&gt;no %2&lt;/b&gt; at %1.</source>
        <translation>Supón que &lt;b&gt;no hay {ni:{letra:ningún %2}}&lt;/b&gt; en {ni:{en:%1}}.</translation>
    </message>
    <message>
        <source>That leads to a dead end: &lt;r&gt;no digit is left&lt;/r&gt; for %1.</source>
        <translation>Eso lleva a un callejón sin salida: &lt;r&gt;no queda ningún número&lt;/r&gt; para {casilla:%1}.</translation>
    </message>
    <message>
        <source>That leads to a dead end: %1 has &lt;r&gt;no place left&lt;/r&gt; for %2.</source>
        <translation>Eso lleva a un callejón sin salida: en %1 &lt;r&gt;no queda lugar&lt;/r&gt; para {el:%2}.</translation>
    </message>
    <message>
        <source>Since %1 is now &lt;g&gt;%2&lt;/g&gt;, it is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>Como en %1 va ahora &lt;g&gt;{un:%2}&lt;/g&gt;, ahí &lt;b&gt;no va {ni:{un:%3}}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>En %1 solo puede ir &lt;g&gt;{un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It is &lt;b&gt;not at %1&lt;/b&gt;, so it &lt;g&gt;must be at %2&lt;/g&gt;.</source>
        <translation>&lt;b&gt;No va en {ni:{en:%1}}&lt;/b&gt;, así que &lt;g&gt;debe ir en %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It is &lt;b&gt;not at %1&lt;/b&gt;, so it &lt;g&gt;must be in one of the others&lt;/g&gt;: %2.</source>
        <translation>&lt;b&gt;No va en {ni:{en:%1}}&lt;/b&gt;, así que &lt;g&gt;debe ir en una de las otras&lt;/g&gt;: %2.</translation>
    </message>
    <message>
        <source>There is then no way for &lt;a&gt;%1&lt;/a&gt; to make its sum with %3 at %2. So that cell is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>Entonces &lt;a&gt;%1&lt;/a&gt; no puede lograr su suma con {un:%3} en %2. Así que esa casilla &lt;b&gt;no es {ni:{un:%3}}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Every way left for &lt;a&gt;%1&lt;/a&gt; to make its sum uses %3, and it &lt;g&gt;must be at %2&lt;/g&gt;.</source>
        <translation>Todas las formas que le quedan a &lt;a&gt;%1&lt;/a&gt; de lograr su suma llevan {un:%3}, que &lt;g&gt;debe ir en %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Every way left for &lt;a&gt;%1&lt;/a&gt; to make its sum uses %3, so it &lt;g&gt;must be in one of these cells&lt;/g&gt;: %2.</source>
        <translation>Todas las formas que le quedan a &lt;a&gt;%1&lt;/a&gt; de lograr su suma llevan {un:%3}, que &lt;g&gt;debe ir en una de estas casillas&lt;/g&gt;: %2.</translation>
    </message>
    <message>
        <source>The digits of %1 make %2, and the cages over them make %3. That leaves &lt;a&gt;%4&lt;/a&gt; for the cells that stick out: %5.</source>
        <translation>Los números de {de:%1} suman %2, y las jaulas que los cubren, %3. Queda un total de &lt;a&gt;%4&lt;/a&gt; para las casillas que sobresalen: %5.</translation>
    </message>
    <message>
        <source>The digits of %1 make %2, and the cages wholly inside make %3. That leaves &lt;a&gt;%4&lt;/a&gt; for the other cells: %5.</source>
        <translation>Los números de {de:%1} suman %2, y las jaulas que quedan enteras dentro, %3. Queda un total de &lt;a&gt;%4&lt;/a&gt; para las demás casillas: %5.</translation>
    </message>
    <message>
        <source>There is then no way to make %1 with %3 at %2. So that cell is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>Entonces no hay forma de sumar %1 con {un:%3} en %2. Así que esa casilla &lt;b&gt;no es {ni:{un:%3}}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>In reading order, the cells in the sum can now be: %1.</source>
        <translation>En orden de lectura, las casillas de la suma pueden ser ahora: {o:%1}.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>But %1 can only be %2, and each of those is now ruled out. The cell has &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>Pero en %1 solo puede ir {un:%2}, y todo eso ya está descartado. La casilla &lt;r&gt;se queda sin números&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>But %1 needs %2, and it fits only at %3. Each of those is now ruled out, so there is &lt;r&gt;no place left&lt;/r&gt; for it.</source>
        <translation>Pero %1 necesita {un:%2}, que solo cabe en {en:%3}. Todo eso ya está descartado, así que &lt;r&gt;no le queda ningún lugar&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 can now only be %2.</source>
        <translation>{casilla:%1} ya solo puede ser {un:%2}.</translation>
    </message>
    <message>
        <source>In reading order, the other cells of %1 can now be: %2.</source>
        <translation>En orden de lectura, las demás casillas de %1 pueden ser ahora: %2.</translation>
    </message>
    <message>
        <source>There is then no way to satisfy &lt;a&gt;%1&lt;/a&gt; with %3 at %2. So that cell is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <extracomment>%1 is a clue, such as &quot;the thermometer&quot;.</extracomment>
        <translation>Entonces no hay forma de cumplir &lt;a&gt;%1&lt;/a&gt; con {un:%3} en %2. Así que esa casilla &lt;b&gt;no es {un:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 is now taken by &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>En {en:%1} va ahora &lt;g&gt;{un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The &lt;g&gt;%1&lt;/g&gt; at %2 &lt;b&gt;blocks %4&lt;/b&gt; through %3.</source>
        <translation>&lt;g&gt;{el:%1}&lt;/g&gt; de {o:{de:%2}} &lt;b&gt;bloquea {casilla:%4}&lt;/b&gt; por %3.</translation>
    </message>
    <message>
        <source>%1 now has &lt;g&gt;its %2&lt;/g&gt;, which &lt;b&gt;blocks %3&lt;/b&gt;.</source>
        <translation>%1 ya tiene &lt;g&gt;su %2&lt;/g&gt;, que &lt;b&gt;bloquea {casilla:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 now has &lt;g&gt;its %2&lt;/g&gt;.</source>
        <translation>%1 ya tiene &lt;g&gt;su %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 has &lt;g&gt;its %2&lt;/g&gt; at %3, which &lt;b&gt;blocks %4&lt;/b&gt;.</source>
        <translation>%1 tiene &lt;g&gt;su %2&lt;/g&gt; en {o:{en:%3}}, lo que &lt;b&gt;bloquea {casilla:%4}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 has &lt;g&gt;its %2&lt;/g&gt; at %3.</source>
        <translation>%1 tiene &lt;g&gt;su %2&lt;/g&gt; en {o:{en:%3}}.</translation>
    </message>
    <message>
        <source>%1 can only be %2, so it &lt;g&gt;must be %3&lt;/g&gt;.</source>
        <translation>En %1 solo puede ir {un:%2}, así que &lt;g&gt;debe ir {un:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 can only be %2. As it is &lt;b&gt;not %3&lt;/b&gt;, it &lt;g&gt;must be %4&lt;/g&gt;.</source>
        <translation>En %1 solo puede ir {un:%2}. Como &lt;b&gt;no va {ni:{un:%3}}&lt;/b&gt;, &lt;g&gt;debe ir {un:%4}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 has room for &lt;g&gt;%2 only at %3&lt;/g&gt;.</source>
        <translation>En %1, &lt;g&gt;{el:%2} solo cabe en {o:{en:%3}}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 has only %3 places for %2.</source>
        <translation>%1 solo tiene %3 lugares para {el:%2}.</translation>
    </message>
    <message>
        <source>That leaves %1 only one place for %2, so &lt;g&gt;%3 is %2&lt;/g&gt;.</source>
        <translation>En %1 queda un solo lugar para {el:%2}, así que &lt;g&gt;en %3 va {un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That leaves %1 room for &lt;g&gt;%2 only at %3&lt;/g&gt;.</source>
        <translation>Así, en %1, &lt;g&gt;{el:%2} solo cabe en {o:{en:%3}}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So it has &lt;g&gt;%1&lt;/g&gt;, which fits only at %2.</source>
        <translation>Así que lleva &lt;g&gt;{un:%1}&lt;/g&gt;, que solo cabe en {en:%2}.</translation>
    </message>
    <message>
        <source>So it has &lt;g&gt;%1&lt;/g&gt;, which fit only at %2.</source>
        <translation>Así que lleva &lt;g&gt;{el:%1}&lt;/g&gt;, que solo caben en {en:%2}.</translation>
    </message>
    <message>
        <source>But %1 can only be %2, so it has &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>Pero en %1 solo puede ir {un:%2}, así que la casilla &lt;r&gt;se queda sin números&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>But %1 needs %2, and now has &lt;r&gt;no place left&lt;/r&gt; for it.</source>
        <translation>Pero %1 necesita {un:%2}, y ya &lt;r&gt;no le queda ningún lugar&lt;/r&gt; para ese número.</translation>
    </message>
    <message>
        <source>The next steps show that %1 is then &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>Los pasos siguientes muestran que entonces en {en:%1} &lt;b&gt;no va {ni:{un:%2}}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The next steps show that %1 &lt;g&gt;is then %2&lt;/g&gt;.</source>
        <translation>Los pasos siguientes muestran que entonces en %1 &lt;g&gt;va {un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The next steps show that there is then &lt;g&gt;%2&lt;/g&gt; somewhere in %1.</source>
        <translation>Los pasos siguientes muestran que entonces hay &lt;g&gt;{un:%2}&lt;/g&gt; en {o:{en:%1}}.</translation>
    </message>
    <message>
        <source>%1 are now taken by &lt;g&gt;other digits&lt;/g&gt;.</source>
        <translation>En {en:%1} van ahora &lt;g&gt;otros números&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The &lt;g&gt;%1&lt;/g&gt; that are now in %2 &lt;b&gt;block %3&lt;/b&gt;.</source>
        <translation>&lt;g&gt;{letra:los %1}&lt;/g&gt; que hay ahora en {en:%2} &lt;b&gt;bloquean {casilla:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>We also know that there is &lt;b&gt;no %1 at %2&lt;/b&gt;.</source>
        <translation>También sabemos que &lt;b&gt;no hay {ni:{o:{letra:ningún %1}}} en {ni:{en:%2}}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 can only be %2, so without the &lt;b&gt;%3&lt;/b&gt; it &lt;g&gt;must be %4&lt;/g&gt;.</source>
        <translation>En %1 solo puede ir {un:%2}, así que, sin &lt;b&gt;{el:%3}&lt;/b&gt;, &lt;g&gt;debe ir {un:%4}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Left with &lt;b&gt;no %1&lt;/b&gt;, %2 is down to %3 digits for its %3 cells, and needs every one.</source>
        <translation>Al quedarse &lt;b&gt;sin {el:%1}&lt;/b&gt;, %2 solo tiene %3 números para sus %3 casillas, y los necesita todos.</translation>
    </message>
    <message>
        <source>It shares %1 with %2, so one colour may hide the other there.</source>
        <translation>Comparte {casilla:%1} con %2, así que ahí un color puede tapar al otro.</translation>
    </message>
    <message>
        <source>&lt;v&gt;no %1&lt;/v&gt; at %2</source>
        <translation>que &lt;v&gt;no va {ni:{un:%1}}&lt;/v&gt; en {ni:{en:%2}}</translation>
    </message>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; at %2</source>
        <translation>que va &lt;v&gt;{un:%1}&lt;/v&gt; en %2</translation>
    </message>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; somewhere in %2</source>
        <translation>que va &lt;v&gt;{un:%1}&lt;/v&gt; en alguna de {casilla:%2}</translation>
    </message>
    <message>
        <source>Still supposing %1.</source>
        <translation>Seguimos suponiendo %1.</translation>
    </message>
    <message>
        <source>Still supposing %1, and within that %2.</source>
        <translation>Seguimos suponiendo %1 y, dentro de esa suposición, %2.</translation>
    </message>
    <message>
        <source>Still supposing %1 digits, the latest being %2.</source>
        <translation>Seguimos con %1 suposiciones; la última es %2.</translation>
    </message>
    <message>
        <source>That dead end came from trying %1 at %2. Rub it out, with all that followed from it. While the earlier supposition stands, that cell is &lt;b&gt;not %1&lt;/b&gt;.</source>
        <translation>Ese callejón sin salida vino de probar {un:%1} en %2. Borra ese número y todas sus consecuencias. Mientras valga la suposición anterior, esa casilla &lt;b&gt;no es {ni:{un:%1}}&lt;/b&gt;.</translation>
    </message>
</context>
<context>
    <name>LinkedSetWords</name>
    <message>
        <source>Either way, there is &lt;g&gt;%1&lt;/g&gt; in %2 or in %3.</source>
        <translation>En ambos casos, hay &lt;g&gt;{un:%1}&lt;/g&gt; en %2 o en %3.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>En %1 solo puede ir {un:%2}.</translation>
    </message>
    <message>
        <source>Neither can spare both digits. So one has the %1, the other has the %2, and each needs all its other digits.</source>
        <translation>Ninguno puede prescindir de los dos números. Así que uno tiene {el:%1}, el otro tiene {el:%2} y cada uno necesita todos sus demás números.</translation>
    </message>
    <message>
        <source>%1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>%1 contiene &lt;g&gt;{un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It can only be at %1.</source>
        <translation>Solo puede ir en {o:{en:%1}}.</translation>
    </message>
    <message>
        <source>Follow the cells that have two digits left, starting in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Sigue las casillas a las que les quedan dos números, empezando en &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Look in &lt;g&gt;%1&lt;/g&gt; for %2 cells that have only %3 digits between them. What if they lost one of those?</source>
        <translation>Busca en &lt;g&gt;%1&lt;/g&gt; %2 casillas que tengan solo %3 números entre todas. ¿Qué pasaría si perdieran uno?</translation>
    </message>
    <message>
        <source>First suppose that %1 is &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>Primero supón que en %1 &lt;b&gt;no va {ni:{un:%2}}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 either has %2 or it does not. First suppose that it has &lt;b&gt;none&lt;/b&gt;.</source>
        <translation>%1 lleva {un:%2} o no. Supón primero que &lt;b&gt;no&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Now suppose that %1 &lt;g&gt;is %2&lt;/g&gt;.</source>
        <translation>Ahora supón que en %1 &lt;g&gt;va {un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Now suppose that %1 &lt;g&gt;has %2&lt;/g&gt;, which fits only at %3.</source>
        <translation>Ahora supón que %1 &lt;g&gt;lleva {un:%2}&lt;/g&gt;, que solo cabe en {en:%3}.</translation>
    </message>
    <message>
        <source>The next steps show that %1 then holds the &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Los pasos siguientes muestran que entonces %1 lleva &lt;g&gt;{el:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%2&lt;/g&gt; can only be %1. See what each would take from the cells of its row, column and box.</source>
        <translation>Una casilla de &lt;g&gt;%2&lt;/g&gt; solo puede ser {un:%1}. Mira qué quitaría cada opción a las casillas de su fila, su columna y su caja.</translation>
    </message>
    <message>
        <source>%1 has just one digit to spare.</source>
        <translation>En %1 sobra un solo número.</translation>
    </message>
    <message>
        <source>We will see that %1 or %2 must hold &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Veremos que %1 o %2 debe contener &lt;g&gt;{un:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Try them in turn. We will see that each forces &lt;g&gt;%1&lt;/g&gt; somewhere.</source>
        <translation>Pruébalos uno a uno. Veremos que cada uno fuerza &lt;g&gt;{un:%1}&lt;/g&gt; en algún lugar.</translation>
    </message>
    <message>
        <source>Whatever %1 is, it forces &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Vaya lo que vaya en %1, fuerza &lt;g&gt;{un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Only one of %3 and %4 can have &lt;g&gt;%1&lt;/g&gt;, since its places in one block those in the other through %2.</source>
        <translation>%3 y %4 no pueden tener ambos &lt;g&gt;{un:%1}&lt;/g&gt;, porque sus lugares en uno bloquean los del otro a través de {de:%2}.</translation>
    </message>
    <message>
        <source>Only one of %3 and %4 can have &lt;g&gt;%1&lt;/g&gt;, since its places in both share %2.</source>
        <translation>%3 y %4 no pueden tener ambos &lt;g&gt;{un:%1}&lt;/g&gt;, porque sus lugares en los dos comparten %2.</translation>
    </message>
    <message>
        <source>%1 or %2 holds &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>%1 o %2 contiene &lt;g&gt;{un:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It is in one of these cells: %1.</source>
        <translation>Está en una de estas casillas: %1.</translation>
    </message>
</context>
<context>
    <name>LockedCellWords</name>
    <message>
        <source>Count how many of &lt;g&gt;these cells&lt;/g&gt; each digit can fill, given that a row, column or box holds it only once.</source>
        <translation>Cuenta cuántas de &lt;g&gt;estas casillas&lt;/g&gt; puede llenar cada número, sabiendo que solo va una vez en cada fila, columna o caja.</translation>
    </message>
    <message>
        <source>Together the digits can fill at most %1 = %2 cells, and &lt;g&gt;all %2&lt;/g&gt; must be filled.</source>
        <translation>Entre todos, los números pueden llenar como mucho %1 = %2 casillas, y hay que llenar &lt;g&gt;las %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So every digit must reach its limit. Each row, column and box that was counted for a digit must have that digit in &lt;g&gt;these cells&lt;/g&gt;.</source>
        <translation>Así que cada número debe alcanzar su límite. Cada fila, columna y caja contada para un número debe tenerlo en &lt;g&gt;estas casillas&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, the %1 fits only in &lt;a&gt;%2&lt;/a&gt;, so it fills at most one.</source>
        <translation>En &lt;g&gt;estas casillas&lt;/g&gt;, {el:%1} solo cabe en &lt;a&gt;{en:%2}&lt;/a&gt;, así que llena como mucho una.</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, %1 fit only in &lt;a&gt;%2&lt;/a&gt;, so each fills at most one.</source>
        <translation>En &lt;g&gt;estas casillas&lt;/g&gt;, {el:%1} solo caben en &lt;a&gt;{en:%2}&lt;/a&gt;, así que cada uno llena como mucho una.</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, the %1 fits only in &lt;a&gt;%2&lt;/a&gt;, so it fills at most %3.</source>
        <translation>En &lt;g&gt;estas casillas&lt;/g&gt;, {el:%1} solo cabe en &lt;a&gt;{en:%2}&lt;/a&gt;, así que llena como mucho %3.</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, %1 fit only in &lt;a&gt;%2&lt;/a&gt;, so each fills at most %3.</source>
        <translation>En &lt;g&gt;estas casillas&lt;/g&gt;, {el:%1} solo caben en &lt;a&gt;{en:%2}&lt;/a&gt;, así que cada uno llena como mucho %3.</translation>
    </message>
    <message>
        <source>We will see that there are only just enough digits to fill them.</source>
        <translation>Veremos que hay justo los números necesarios para llenarlas.</translation>
    </message>
    <message>
        <source>None of the cells can be %1.</source>
        <translation>Ninguna de las casillas puede ser {ni:{un:%1}}.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs its %2 in &lt;g&gt;these cells&lt;/g&gt;, which &lt;r&gt;rules out %3&lt;/r&gt;.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; necesita {el:%2} en &lt;g&gt;estas casillas&lt;/g&gt;, lo que &lt;r&gt;descarta {casilla:%3}&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>MedusaWords</name>
    <message>
        <source>Start from the %1 in &lt;g&gt;%2&lt;/g&gt;. Follow every either-or: a digit with two places left, or a cell with two digits left.</source>
        <translation>Empieza por {letra:los %1} de &lt;g&gt;%2&lt;/g&gt;. Sigue cada disyuntiva: un número al que le quedan dos lugares, o una casilla a la que le quedan dos números.</translation>
    </message>
    <message>
        <source>Where a digit has just two places left, or a cell just two digits, exactly one of the two is right.</source>
        <translation>Si a un número le quedan solo dos lugares, o a una casilla solo dos números, exactamente uno de los dos es correcto.</translation>
    </message>
    <message>
        <source>Put the two of each such pair on opposite sides, starting with the %1 at %2 on %3.</source>
        <translation>Pon los dos de cada par en lados opuestos, empezando con {el:%1} de %2 en %3.</translation>
    </message>
    <message>
        <source>Every pair has one right and one wrong, so one side is all right and the other all wrong.</source>
        <translation>Cada par tiene uno correcto y otro incorrecto, así que un lado es todo correcto, y el otro, todo incorrecto.</translation>
    </message>
    <message>
        <source>But %1 would put both %2 at %3.</source>
        <translation>Pero %1 pondría a la vez {el:%2} en %3.</translation>
    </message>
    <message>
        <source>But %1 would put %2 in two cells, %3, which must differ because of %4.</source>
        <translation>Pero %1 pondría {un:%2} en dos casillas, %3, que deben ser distintas por %4.</translation>
    </message>
    <message>
        <source>%1 can only be %2. Suppose that %3 is right.</source>
        <translation>En %1 solo puede ir {un:%2}. Supón que %3 es el correcto.</translation>
    </message>
    <message>
        <source>Its %1 at %2 blocks that cell through %3.</source>
        <translation>Su %1 de %2 bloquea esa casilla por %3.</translation>
    </message>
    <message>
        <source>That leaves the cell with no digit at all.</source>
        <translation>Eso deja la casilla sin ningún número.</translation>
    </message>
    <message>
        <source>So %1 is the wrong one, and all of it goes.</source>
        <translation>Así que %1 es el incorrecto, y se descarta entero.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>So %1 is either %2, or blocked through %4 by the %3 at %6. Either way it &lt;r&gt;cannot be %5&lt;/r&gt;.</source>
        <translation>Así que {casilla:%1} o bien es {un:%2}, o bien la bloquea {el:%3} de %6 por %4. En ambos casos &lt;r&gt;no puede ser {un:%5}&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>MslsWords</name>
    <message>
        <source>Find columns that cross &lt;g&gt;%1&lt;/g&gt; almost only at empty cells, and count the digits that can go in those cells.</source>
        <translation>Busca columnas que crucen &lt;g&gt;%1&lt;/g&gt; casi solo en casillas vacías, y cuenta los números que pueden ir en esas casillas.</translation>
    </message>
    <message>
        <source>Take the &lt;g&gt;%1 empty cells&lt;/g&gt; in which %2 cross %3.</source>
        <translation>Toma las &lt;g&gt;%1 casillas vacías&lt;/g&gt; en las que %2 cruzan %3.</translation>
    </message>
</context>
<context>
    <name>MultiColourWords</name>
    <message>
        <source>Follow the %1 from &lt;g&gt;%2&lt;/g&gt;, through every row, column or box that has just two places for one. Then find a second such trail that clashes with it.</source>
        <translation>Sigue {letra:los %1} desde &lt;g&gt;%2&lt;/g&gt;, por cada fila, columna o caja que tenga solo dos lugares para ese número. Luego busca un segundo rastro del mismo tipo que choque con el primero.</translation>
    </message>
    <message>
        <source>Where %1 has just two places left, exactly one of them is right. Put the two on opposite sides, starting with %2 on %3.</source>
        <translation>Donde {el:%1} tiene solo dos lugares, exactamente uno es correcto. Pon los dos en lados opuestos, empezando con {casilla:%2} en %3.</translation>
    </message>
    <message>
        <source>Now sort a second set of such pairs in the same way, starting with %1 on %2.</source>
        <translation>Ahora reparte igual un segundo conjunto de pares, empezando con {casilla:%1} en %2.</translation>
    </message>
    <message>
        <source>Each pair has one right and one wrong. So the %5 are either in all the cells of %1, or in all those of %2. The same goes for %3 and %4.</source>
        <translation>Cada par tiene un lugar correcto y otro falso. Así que {letra:los %5} van en todas las casillas que forman %1, o en todas las que forman %2. Lo mismo vale para %3 y %4.</translation>
    </message>
    <message>
        <source>But %5 on %1 and %6 on %2 must differ, because of %4. Those two sides cannot both have the %3.</source>
        <translation>Pero {casilla:%5}, en %1, y {casilla:%6}, en %2, deben ser distintas por %4. Esos dos lados no pueden llevar {el:%3} a la vez.</translation>
    </message>
    <message>
        <source>So %1 or %2 has the %3. That puts %4 at %5 or at %6.</source>
        <translation>Así que {letra:los %3} van en %1 o en %2. Eso pone {un:%4} en %5 o en %6.</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>an %1</source>
        <comment>a digit</comment>
        <translation>un %1</translation>
    </message>
    <message>
        <source>a %1</source>
        <comment>a digit</comment>
        <translation>un %1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <translation>%1; y %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>la fila %1, columna %2</translation>
    </message>
    <message>
        <source>row %1, columns %2</source>
        <translation>la fila %1, columnas %2</translation>
    </message>
    <message>
        <source>row %2, column %1</source>
        <translation>la fila %2, columna %1</translation>
    </message>
    <message>
        <source>rows %2 of column %1</source>
        <translation>las filas %2 de la columna %1</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, y %2</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>las columnas %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>las filas %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>la región %1</translation>
    </message>
    <message>
        <source>the region that starts at %1</source>
        <translation>la región que empieza en %1</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation>la diagonal descendente</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation>la diagonal ascendente</translation>
    </message>
    <message>
        <source>the cage at %1</source>
        <translation>la jaula situada en %1</translation>
    </message>
    <message>
        <source>the %1 cage</source>
        <translation>la jaula de %1</translation>
    </message>
    <message>
        <source>the %1 cage at %2</source>
        <translation>la jaula de %1 situada en %2</translation>
    </message>
    <message>
        <source>the top left box</source>
        <translation>la caja superior izquierda</translation>
    </message>
    <message>
        <source>the top middle box</source>
        <translation>la caja superior central</translation>
    </message>
    <message>
        <source>the top right box</source>
        <translation>la caja superior derecha</translation>
    </message>
    <message>
        <source>the middle left box</source>
        <translation>la caja central izquierda</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>la caja central</translation>
    </message>
    <message>
        <source>the middle right box</source>
        <translation>la caja central derecha</translation>
    </message>
    <message>
        <source>the bottom left box</source>
        <translation>la caja inferior izquierda</translation>
    </message>
    <message>
        <source>the bottom middle box</source>
        <translation>la caja inferior central</translation>
    </message>
    <message>
        <source>the bottom right box</source>
        <translation>la caja inferior derecha</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>la caja %1</translation>
    </message>
    <message>
        <source>the box at rows %1–%2, columns %3–%4</source>
        <translation>la caja de las filas %1–%2, columnas %3–%4</translation>
    </message>
    <message>
        <source>the top left window</source>
        <translation>la ventana superior izquierda</translation>
    </message>
    <message>
        <source>the top middle window</source>
        <translation>la ventana superior central</translation>
    </message>
    <message>
        <source>the top right window</source>
        <translation>la ventana superior derecha</translation>
    </message>
    <message>
        <source>the middle left window</source>
        <translation>la ventana central izquierda</translation>
    </message>
    <message>
        <source>the centre window</source>
        <translation>la ventana central</translation>
    </message>
    <message>
        <source>the middle right window</source>
        <translation>la ventana central derecha</translation>
    </message>
    <message>
        <source>the bottom left window</source>
        <translation>la ventana inferior izquierda</translation>
    </message>
    <message>
        <source>the bottom middle window</source>
        <translation>la ventana inferior central</translation>
    </message>
    <message>
        <source>the bottom right window</source>
        <translation>la ventana inferior derecha</translation>
    </message>
    <message>
        <source>shaded area %1</source>
        <translation>la zona sombreada %1</translation>
    </message>
    <message>
        <source>window %1</source>
        <translation>la ventana %1</translation>
    </message>
    <message>
        <source>%1 of the top left grid</source>
        <translation>%1 de la cuadrícula superior izquierda</translation>
    </message>
    <message>
        <source>%1 of the top grid</source>
        <translation>%1 de la cuadrícula superior</translation>
    </message>
    <message>
        <source>%1 of the top right grid</source>
        <translation>%1 de la cuadrícula superior derecha</translation>
    </message>
    <message>
        <source>%1 of the left grid</source>
        <translation>%1 de la cuadrícula izquierda</translation>
    </message>
    <message>
        <source>%1 of the centre grid</source>
        <translation>%1 de la cuadrícula central</translation>
    </message>
    <message>
        <source>%1 of the right grid</source>
        <translation>%1 de la cuadrícula derecha</translation>
    </message>
    <message>
        <source>%1 of the bottom left grid</source>
        <translation>%1 de la cuadrícula inferior izquierda</translation>
    </message>
    <message>
        <source>%1 of the bottom grid</source>
        <translation>%1 de la cuadrícula inferior</translation>
    </message>
    <message>
        <source>%1 of the bottom right grid</source>
        <translation>%1 de la cuadrícula inferior derecha</translation>
    </message>
    <message>
        <source>%1 of grid %2</source>
        <translation>%1 de la cuadrícula %2</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Por tanto, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>Por tanto, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That puts %1 in %2, so %3 &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>
            <numerusform>Eso pone {un:%1} en %2, así que en {en:%3} &lt;r&gt;no puede ir {ni:{un:%1}}&lt;/r&gt;.</numerusform>
            <numerusform>Eso pone {un:%1} en %2, así que en {en:%3} &lt;r&gt;no puede ir {ni:{un:%1}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shares %2 with one and %3 with the other, so it &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>{casilla:%1} comparte %2 con una de esas casillas y %3 con la otra, así que &lt;r&gt;no puede ser {ni:{un:%4}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 share %2 with one and %3 with the other, so they &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>{casilla:%1} comparten %2 con una de esas casillas y %3 con la otra, así que &lt;r&gt;no pueden ser {ni:{un:%4}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 shares %2 with each of them, so it &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>{casilla:%1} comparte %2 con cada una de ellas, así que &lt;r&gt;no puede ser {ni:{un:%3}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 share %2 with each of them, so they &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>{casilla:%1} comparten %2 con cada una de ellas, así que &lt;r&gt;no pueden ser {ni:{un:%3}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Wherever it goes, it blocks %2 through %1, which &lt;r&gt;rules out %3&lt;/r&gt; there.</source>
        <extracomment>%1 is a list such as &quot;row 4 or the knight&apos;s move rule&quot;.</extracomment>
        <translation>Vaya donde vaya, bloquea {casilla:%2} a través de {de:%1}, lo que &lt;r&gt;descarta {el:%3}&lt;/r&gt; ahí.</translation>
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
        <translation>Falta «%1».</translation>
    </message>
    <message>
        <source>An object in braces is expected in “%1”.</source>
        <translation>Se esperaba un objeto entre llaves en «%1».</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>«%1» debe ser una lista.</translation>
    </message>
    <message>
        <source>Text in quotation marks is expected in “%1”.</source>
        <translation>Se esperaba un texto entre comillas en «%1».</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>«%1» debe ser true o false.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>«%1» debe ser un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>“%1” must be one of these: %2.</source>
        <translation>«%1» debe ser uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>“%1” holds “%2”, where something like %3 is expected.</source>
        <translation>«%1» contiene «%2» donde se esperaba algo como %3.</translation>
    </message>
    <message>
        <source>The board has no cell in row %1, column %2.</source>
        <translation>El tablero no tiene ninguna casilla en la fila %1, columna %2.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n row(s), and the board has %2.</source>
        <translation>
            <numerusform>«%1» tiene %n fila, y el tablero tiene %2.</numerusform>
            <numerusform>«%1» tiene %n filas, y el tablero tiene %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s), and needs %2.</source>
        <translation>
            <numerusform>La fila %1 tiene %n casilla, y necesita %2.</numerusform>
            <numerusform>La fila %1 tiene %n casillas, y necesita %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file was saved by a newer version of Nonet, in format %1. Update Nonet to open it.</source>
        <translation>Este archivo se guardó con una versión más reciente de Nonet, en el formato %1. Actualiza Nonet para abrirlo.</translation>
    </message>
    <message>
        <source>The checkpoints must rise, and may not lie beyond the last move.</source>
        <translation>Los puntos de control deben ir en orden creciente y no pueden pasar de la última jugada.</translation>
    </message>
    <message>
        <source>A detour is empty, starts beyond the last move, or breaks the rules.</source>
        <translation>Un desvío está vacío, empieza después de la última jugada o incumple las reglas.</translation>
    </message>
    <message>
        <source>The puzzle has a rule that Nonet does not know: “%1”.</source>
        <translation>El sudoku tiene una regla que Nonet no conoce: «%1».</translation>
    </message>
    <message>
        <source>The solution does not have one digit for each cell.</source>
        <translation>La solución no tiene un número para cada casilla.</translation>
    </message>
    <message>
        <source>“%1” is not a digit on this board.</source>
        <translation>«%1» no es un número de este tablero.</translation>
    </message>
    <message>
        <source>Move %1 changes a given, or uses a digit that this board does not have.</source>
        <translation>La jugada %1 cambia un número dado o usa uno que este tablero no tiene.</translation>
    </message>
    <message>
        <source>“%1” must be a colour such as #80c0ffff.</source>
        <translation>«%1» debe ser un color como #80c0ffff.</translation>
    </message>
    <message>
        <source>A pair of numbers is expected in “%1”.</source>
        <translation>Se esperaba un par de números en «%1».</translation>
    </message>
    <message>
        <source>“%1” must be a number.</source>
        <translation>«%1» debe ser un número.</translation>
    </message>
    <message>
        <source>A line needs two cells or more, each different from the one before.</source>
        <translation>Una línea necesita dos casillas o más, cada una distinta de la anterior.</translation>
    </message>
    <message>
        <source>A link needs two different candidates.</source>
        <translation>Un enlace necesita dos candidatos distintos.</translation>
    </message>
    <message>
        <source>A combination needs cells that all differ, and no more values than cells.</source>
        <translation>Una combinación necesita casillas todas distintas, y no más valores que casillas.</translation>
    </message>
</context>
<context>
    <name>Objector</name>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; already has &lt;b&gt;%2&lt;/b&gt;, at %3, and cannot have another.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; ya tiene &lt;b&gt;{un:%2}&lt;/b&gt; en %3, y no admite repeticiones.</translation>
    </message>
    <message>
        <source>There is &lt;b&gt;%1&lt;/b&gt; at %2, and %3 does not allow another here.</source>
        <translation>Hay &lt;b&gt;{un:%1}&lt;/b&gt; en %2, y %3 no permite otro aquí.</translation>
    </message>
    <message>
        <source>&lt;r&gt;%1&lt;/r&gt; at %2 would break a rule.</source>
        <translation>&lt;r&gt;{un:%1}&lt;/r&gt; en %2 incumpliría una regla.</translation>
    </message>
    <message>
        <source>With &lt;r&gt;%1&lt;/r&gt; at %2, &lt;a&gt;%3&lt;/a&gt; would have no place left for its %4.</source>
        <translation>Con &lt;r&gt;{un:%1}&lt;/r&gt; en %2, en &lt;a&gt;%3&lt;/a&gt; no quedaría lugar para {el:%4}.</translation>
    </message>
    <message>
        <source>The &lt;r&gt;%1&lt;/r&gt; has already been ruled out of %2: it is not among the notes there.</source>
        <translation>Ya se descartó &lt;r&gt;{el:%1}&lt;/r&gt; en %2: no está entre sus notas.</translation>
    </message>
    <message>
        <source>This technique &lt;r&gt;rules the %1 out&lt;/r&gt; of %2. To take a note off, choose Note above the keypad, and then press its digit.</source>
        <translation>Esta técnica &lt;r&gt;descarta {el:%1}&lt;/r&gt; en %2. Para quitar una nota, elige «Nota» sobre el teclado numérico y pulsa su número.</translation>
    </message>
    <message>
        <source>This technique does settle %1, but not as &lt;r&gt;%2&lt;/r&gt;.</source>
        <translation>Esta técnica sí resuelve {casilla:%1}, pero no con &lt;r&gt;{un:%2}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 is not the last empty cell of its row, its column or its box.</source>
        <translation>{casilla:%1} no es la última vacía de su fila, de su columna ni de su caja.</translation>
    </message>
    <message numerus="yes">
        <source>The fullest of them is &lt;a&gt;%1&lt;/a&gt;, which has &lt;v&gt;%n more&lt;/v&gt; to fill.</source>
        <translation>
            <numerusform>La más llena es &lt;a&gt;%1&lt;/a&gt;, donde queda &lt;v&gt;%n más&lt;/v&gt; por llenar.</numerusform>
            <numerusform>La más llena es &lt;a&gt;%1&lt;/a&gt;, donde quedan &lt;v&gt;%n más&lt;/v&gt; por llenar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has other places in the box, the row and the column of this cell.</source>
        <translation>{el:%1} tiene otros lugares en la caja, la fila y la columna de esta casilla.</translation>
    </message>
    <message>
        <source>In &lt;a&gt;%1&lt;/a&gt; it also fits at &lt;v&gt;%2&lt;/v&gt;.</source>
        <translation>En &lt;a&gt;%1&lt;/a&gt; también cabe en &lt;v&gt;{en:%2}&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>No single use of this technique gives %1 at %2.</source>
        <translation>Aplicar esta técnica una sola vez no da {un:%1} en %2.</translation>
    </message>
    <message>
        <source>%1 could also be &lt;v&gt;%2&lt;/v&gt;, which its row, its column and its box all lack.</source>
        <translation>En %1 también podría ir &lt;v&gt;{un:%2}&lt;/v&gt;, que falta en su fila, en su columna y en su caja.</translation>
    </message>
    <message>
        <source>%1 could also be &lt;v&gt;%2&lt;/v&gt;, which this technique does not rule out there.</source>
        <translation>En %1 también podría ir &lt;v&gt;{un:%2}&lt;/v&gt;, que esta técnica no descarta ahí.</translation>
    </message>
    <message>
        <source>Your move is sound all the same. It follows from another technique: %1.</source>
        <translation>Aun así, tu jugada es válida. Se deduce con otra técnica: %1.</translation>
    </message>
    <message>
        <source>Your move does agree with the solution, but it takes more than this to prove it.</source>
        <translation>Tu jugada coincide con la solución, pero hace falta algo más para demostrarla.</translation>
    </message>
    <message>
        <source>You are in the right place, but the &lt;g&gt;%1 at %2&lt;/g&gt; is part of the pattern itself, and the pattern does not say that it is false.</source>
        <translation>Buscas en el lugar correcto, pero &lt;g&gt;{el:%1} de %2&lt;/g&gt; forma parte del propio patrón, y el patrón no lo descarta.</translation>
    </message>
    <message>
        <source>Ask which other notes it leaves no room for.</source>
        <translation>Pregúntate a qué otras notas deja sin sitio.</translation>
    </message>
    <message>
        <source>The nearest thing to a reason against this %1 lies at &lt;g&gt;%2&lt;/g&gt;, and it does not hold.</source>
        <translation>Lo más parecido a una razón contra {el:%1} está en &lt;g&gt;{en:%2}&lt;/g&gt;, y no se sostiene.</translation>
    </message>
    <message>
        <source>The nearest thing to a reason against this %1 is &lt;g&gt;marked&lt;/g&gt;, and it does not hold.</source>
        <translation>Lo más parecido a una razón contra {el:%1} está &lt;g&gt;marcado&lt;/g&gt;, y no se sostiene.</translation>
    </message>
    <message>
        <source>The %1 of &lt;a&gt;%2&lt;/a&gt; would have to be at %3, but it also fits at &lt;v&gt;%4&lt;/v&gt;.</source>
        <translation>En &lt;a&gt;%2&lt;/a&gt;, {el:%1} tendría que ir en {o:{en:%3}}, pero también cabe en &lt;v&gt;{en:%4}&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>%1 would have to be %2, but it can also be &lt;v&gt;%3&lt;/v&gt;.</source>
        <translation>En %1 tendría que ir {un:%2}, pero también puede ir &lt;v&gt;{un:%3}&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>It would take ruling &lt;v&gt;%2&lt;/v&gt; out of %1, which nothing has done yet.</source>
        <translation>Habría que descartar &lt;v&gt;{el:%2}&lt;/v&gt; en %1, y nada lo ha hecho aún.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; does not rule out &lt;g&gt;%2&lt;/g&gt; at %3 by itself.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; no basta para descartar &lt;g&gt;{un:%2}&lt;/g&gt; en %3.</translation>
    </message>
    <message>
        <source>Its cells could still hold &lt;b&gt;%1&lt;/b&gt;, as the board shows.</source>
        <translation>Sus casillas aún podrían llevar &lt;b&gt;%1&lt;/b&gt;, como muestra el tablero.</translation>
    </message>
    <message>
        <source>Nothing here comes close to this pattern in a way that would reach the %1 at %2.</source>
        <translation>Aquí no hay nada parecido a este patrón que alcance a descartar {el:%1} en %2.</translation>
    </message>
    <message>
        <source>%2 lies on no clue, and no clue reaches its %1 in this way.</source>
        <translation>{casilla:%2} no está en ninguna restricción, y ninguna descarta ahí {el:%1} de esta forma.</translation>
    </message>
    <message>
        <source>&lt;b&gt;All the places for the %1&lt;/b&gt; are marked. However they are grouped, they make no such pattern that reaches %2.</source>
        <translation>Están marcados &lt;b&gt;todos los lugares para {el:%1}&lt;/b&gt;. Se agrupen como se agrupen, no forman un patrón así que alcance {casilla:%2}.</translation>
    </message>
    <message>
        <source>The cell is a good choice, but it loses another note.</source>
        <translation>La casilla está bien elegida, pero la nota que pierde es otra.</translation>
    </message>
    <message>
        <source>The %1 is worth following, but another cell loses it.</source>
        <translation>Vale la pena seguir {el:%1}, pero se descarta en otra casilla.</translation>
    </message>
    <message>
        <source>On this board it takes no %1 away. Try &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>En este tablero no descarta {el:%1} en ningún sitio. Prueba con &lt;g&gt;{el:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>On this board it gives a digit: look for that.</source>
        <translation>En este tablero da un número: búscalo.</translation>
    </message>
</context>
<context>
    <name>PageWriter</name>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <translation>cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinco</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seis</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>siete</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>ocho</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nueve</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>el grupo %1</translation>
    </message>
    <message>
        <source>%1 is %2. These %3 cells must differ, and have only %4 digits to choose from: %5.</source>
        <translation>%1 está en {en:%2}. Estas %3 casillas deben ser distintas y solo tienen %4 números para elegir: {e:%5}.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>cero</translation>
    </message>
    <message>
        <source>one</source>
        <translation>uno</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>En %1 solo puede ir {un:%2}.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>página %1</translation>
    </message>
    <message>
        <source>page %1, one of several</source>
        <translation>página %1, una de varias</translation>
    </message>
    <message>
        <source>Solution not known</source>
        <translation>Solución desconocida</translation>
    </message>
    <message>
        <source>Name:</source>
        <comment>before a line to write on</comment>
        <translation>Nombre:</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>%1 at %2</source>
        <extracomment>A clue, such as &quot;the thermometer&quot;, and its first cell.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <extracomment>A given digit, and its cell.</extracomment>
        <translation>el número %1 en %2</translation>
    </message>
    <message>
        <source>one given</source>
        <translation>un número inicial</translation>
    </message>
    <message numerus="yes">
        <source>%n givens</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números iniciales</numerusform>
        </translation>
    </message>
    <message>
        <source>one clue</source>
        <translation>una restricción</translation>
    </message>
    <message numerus="yes">
        <source>%n clues</source>
        <translation>
            <numerusform>%n restricción</numerusform>
            <numerusform>%n restricciones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PortionNarrator</name>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Mira &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Look at the clues that join &lt;g&gt;%1&lt;/g&gt;, all at once.</source>
        <translation>Mira a la vez todas las restricciones que unen &lt;g&gt;{casilla:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With the candidates shown, %1 can only hold &lt;g&gt;%2&lt;/g&gt;, in some order.</source>
        <extracomment>%2 is a list such as &quot;(1 4) or (2 3)&quot;.</extracomment>
        <translation>Con los candidatos mostrados, en {en:%1} solo pueden ir &lt;g&gt;{o:%2}&lt;/g&gt;, en algún orden.</translation>
    </message>
</context>
<context>
    <name>PrintJobs</name>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>&amp;Entries and notes so far</source>
        <translation>&amp;Números y notas escritos</translation>
    </message>
    <message>
        <source>&amp;From puzzle</source>
        <translation>&amp;Desde el sudoku</translation>
    </message>
    <message>
        <source>&amp;To puzzle</source>
        <translation>&amp;Hasta el sudoku</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>Print a Booklet</source>
        <translation>Imprimir un cuadernillo</translation>
    </message>
    <message>
        <source>Make &amp;other puzzles</source>
        <translation>Crear &amp;otros sudokus</translation>
    </message>
    <message>
        <source>P&amp;uzzles</source>
        <translation>S&amp;udokus</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>Making puzzle %1 of %2…</source>
        <translation>Creando el sudoku %1 de %2…</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>Nada en especial</translation>
    </message>
    <message>
        <source>To pract&amp;ise</source>
        <translation>Para pra&amp;cticar</translation>
    </message>
    <message>
        <source>&amp;From level</source>
        <translation>&amp;Desde el nivel</translation>
    </message>
    <message>
        <source>&amp;To level</source>
        <translation>&amp;Hasta el nivel</translation>
    </message>
</context>
<context>
    <name>ProofCard</name>
    <message>
        <source>Type the givens</source>
        <translation>Escribe los números iniciales</translation>
    </message>
    <message>
        <source>Go row by row. Each digit moves on to the next cell.</source>
        <translation>Ve fila por fila. Con cada número pasas a la casilla siguiente.</translation>
    </message>
    <message>
        <source>Space or 0 leaves a blank, Enter starts the next row, and Backspace goes back.</source>
        <translation>Espacio o 0 deja la casilla vacía, Intro pasa a la fila siguiente y Retroceso vuelve atrás.</translation>
    </message>
    <message>
        <source>Some regions are missing</source>
        <translation>Faltan regiones</translation>
    </message>
    <message>
        <source>Draw the rest of them, or remove them all to keep the boxes.</source>
        <translation>Dibuja las que faltan, o quítalas todas para conservar las cajas.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Looking for the typo…</source>
        <translation>Buscando la errata…</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Solución única</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message>
        <source>The cages add up to %1, and a full board to %2.</source>
        <translation>Las jaulas suman %1, y un tablero completo, %2.</translation>
    </message>
    <message>
        <source>Compare the cages and their sums with the original.</source>
        <translation>Compara las jaulas y sus sumas con el original.</translation>
    </message>
    <message>
        <source>No change to a single given leaves exactly one solution. Some are still missing, or more than one is wrong.</source>
        <translation>Ningún cambio en un solo número inicial deja una solución única. Aún faltan algunos, o hay más de uno incorrecto.</translation>
    </message>
    <message>
        <source>This board is too hard to search for the typo.</source>
        <translation>Este tablero es demasiado difícil para buscar la errata.</translation>
    </message>
    <message>
        <source>Compare the &lt;r&gt;framed givens&lt;/r&gt; with the original. Each of these leaves one solution, the likeliest first:</source>
        <translation>Compara los &lt;r&gt;números enmarcados&lt;/r&gt; con el original. Cada uno de estos cambios deja una solución única; el más probable va primero:</translation>
    </message>
    <message>
        <source>The &lt;a&gt;tinted givens&lt;/a&gt; are less likely to be at fault.</source>
        <translation>Es menos probable que el error esté en los &lt;a&gt;números resaltados&lt;/a&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>They differ in the &lt;a&gt;%n tinted cell(s)&lt;/a&gt;.</source>
        <translation>
            <numerusform>Se diferencian en &lt;a&gt;%n casilla resaltada&lt;/a&gt;.</numerusform>
            <numerusform>Se diferencian en las &lt;a&gt;%n casillas resaltadas&lt;/a&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>A given may be missing. &lt;g&gt;One more&lt;/g&gt; would leave just one solution:</source>
        <translation>Puede que falte un número inicial. Con &lt;g&gt;uno más&lt;/g&gt;, la solución sería única:</translation>
    </message>
    <message>
        <source>It needs more givens.</source>
        <translation>Necesita más números iniciales.</translation>
    </message>
    <message>
        <source>It needs more cages or givens.</source>
        <translation>Necesita más jaulas o números iniciales.</translation>
    </message>
    <message>
        <source>Row %1, column %2: add %3</source>
        <translation>Fila %1, columna %2: añadir %3</translation>
    </message>
    <message>
        <source>Look for a typo</source>
        <translation>Buscar una errata</translation>
    </message>
    <message>
        <source>Row %1, column %2: remove %3</source>
        <translation>Fila %1, columna %2: quitar %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: change %3 to %4</source>
        <translation>Fila %1, columna %2: cambiar %3 por %4</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 left</source>
        <translation>Fila %1, columna %2: mover %3 a la izquierda</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 right</source>
        <translation>Fila %1, columna %2: mover %3 a la derecha</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 up</source>
        <translation>Fila %1, columna %2: subir %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 down</source>
        <translation>Fila %1, columna %2: bajar %3</translation>
    </message>
    <message>
        <source>The clues are gone</source>
        <translation>Las restricciones se han quitado</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>Recuperarlas</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin comprobar</translation>
    </message>
    <message>
        <source>This puzzle is so hard that Nonet has yet to count its solutions.</source>
        <translation>Este sudoku es tan difícil que Nonet aún no ha contado sus soluciones.</translation>
    </message>
    <message>
        <source>When every given is in, press Play, or Enter after the last row.</source>
        <translation>Cuando estén todos los números dados, pulsa Jugar, o Intro tras la última fila.</translation>
    </message>
    <message>
        <source>The mistake may be in a clue. Compare each clue, its cells and its number with the original.</source>
        <translation>El error puede estar en una restricción. Compara cada una, sus casillas y su valor con el original.</translation>
    </message>
    <message>
        <source>Another board starts empty.</source>
        <translation>Al cambiar de tablero, se empieza en blanco.</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>The board shows an example. Choose a cell where it rules out a note, and press that digit to take the note off.</source>
        <translation>El tablero muestra un ejemplo. Elige una casilla en la que descarte una nota y pulsa ese número para quitarla.</translation>
    </message>
    <message>
        <source>The board shows an example. Enter the digit that belongs in the selected cell.</source>
        <translation>El tablero muestra un ejemplo. Escribe el número que va en la casilla elegida.</translation>
    </message>
    <message>
        <source>Find an example on this board, and take off a note that it rules out.</source>
        <translation>Encuentra un ejemplo en este tablero y quita una nota que descarte.</translation>
    </message>
    <message>
        <source>Find an example on this board, and enter the digit that it gives.</source>
        <translation>Encuentra un ejemplo en este tablero y escribe el número que da.</translation>
    </message>
    <message>
        <source>It rests on &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Se apoya en &lt;g&gt;{en:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>There is one that rules out &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Hay uno que descarta &lt;g&gt;{un:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>There is one that gives &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Hay uno que da &lt;g&gt;{un:%1}&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>Recognition</name>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Lines with a bulb</source>
        <translation>Líneas con bulbo</translation>
    </message>
    <message>
        <source>Lines between circles</source>
        <translation>Líneas entre círculos</translation>
    </message>
    <message>
        <source>Lines between diamonds</source>
        <translation>Líneas entre rombos</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>The letters X and V</source>
        <translation>Las letras X y V</translation>
    </message>
    <message>
        <source>Signs between cells</source>
        <translation>Signos entre casillas</translation>
    </message>
    <message>
        <source>Circles on corners</source>
        <translation>Círculos en esquinas</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Círculos</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cuadrados</translation>
    </message>
    <message>
        <source>Shaded cells</source>
        <translation>Casillas sombreadas</translation>
    </message>
    <message>
        <source>Cells with arrows that point out</source>
        <translation>Casillas con flechas hacia fuera</translation>
    </message>
    <message>
        <source>Cells with arrows that point in</source>
        <translation>Casillas con flechas hacia dentro</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Jaulas</translation>
    </message>
    <message>
        <source>Digits drawn in cells</source>
        <translation>Números dibujados en casillas</translation>
    </message>
    <message>
        <source>Numbers outside the grid</source>
        <translation>Valores fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>Numbers with arrows outside the grid</source>
        <translation>Valores con flecha fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>Cells that only the text names</source>
        <translation>Casillas que solo nombra el texto</translation>
    </message>
    <message>
        <source>Other drawings</source>
        <translation>Otros dibujos</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>verde azulado</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>lavender</source>
        <translation>lavanda</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>drawings, and their colour</comment>
        <translation>%1 (en %2)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a rule, and its number</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, kind %2</source>
        <comment>drawings that look much like others</comment>
        <translation>%1, tipo %2</translation>
    </message>
    <message>
        <source>Dutch whisper</source>
        <translation>Susurro holandés</translation>
    </message>
    <message>
        <source>Kropki dot for a difference</source>
        <translation>Punto Kropki de diferencia</translation>
    </message>
    <message>
        <source>Kropki dot for a ratio</source>
        <translation>Punto Kropki de razón</translation>
    </message>
    <message>
        <source>Odd digit</source>
        <translation>Número impar</translation>
    </message>
    <message>
        <source>Even digit</source>
        <translation>Número par</translation>
    </message>
    <message>
        <source>No digit repeats on it</source>
        <translation>Sin números repetidos</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>No way to fill the board under these rules was found.</source>
        <translation>No se encontró ninguna forma de llenar el tablero con estas reglas.</translation>
    </message>
    <message>
        <source>No more different puzzles with this solution were found.</source>
        <translation>No se encontraron más sudokus distintos con esta solución.</translation>
    </message>
    <message>
        <source>No %1 puzzle was found whose hardest technique is “%2”.</source>
        <translation>No se encontró ningún sudoku de %1 cuya técnica más difícil sea «%2».</translation>
    </message>
    <message>
        <source>No puzzle with this symmetry was found in which every given is needed.</source>
        <translation>No se encontró ningún sudoku con esta simetría en el que hagan falta todos los números iniciales.</translation>
    </message>
    <message>
        <source>“%1” is never the hardest technique at the level “%2”.</source>
        <translation>«%1» nunca es la técnica más difícil en el nivel «%2».</translation>
    </message>
    <message>
        <source>“%1” needs the cages of a killer.</source>
        <translation>«%1» necesita las jaulas de un sudoku killer.</translation>
    </message>
    <message>
        <source>“%1” needs the regions of a jigsaw.</source>
        <translation>«%1» necesita las regiones de un sudoku irregular.</translation>
    </message>
    <message>
        <source>These rules do not combine.</source>
        <translation>Estas reglas no se pueden combinar.</translation>
    </message>
    <message>
        <source>These rules do not come in size %1.</source>
        <translation>Estas reglas no existen en tamaño %1.</translation>
    </message>
    <message>
        <source>Only classic 9×9 puzzles have a rating.</source>
        <translation>Solo los sudokus clásicos de 9×9 tienen puntuación.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Se canceló la búsqueda.</translation>
    </message>
    <message>
        <source>The nearest rules are “%1”.</source>
        <translation>Las reglas más parecidas son «%1».</translation>
    </message>
    <message>
        <source>The nearest size is %1.</source>
        <translation>El tamaño más cercano es %1.</translation>
    </message>
    <message>
        <source>The nearest level is “%1”.</source>
        <translation>El nivel más cercano es «%1».</translation>
    </message>
    <message>
        <source>The nearest technique is “%1”.</source>
        <translation>La técnica más cercana es «%1».</translation>
    </message>
    <message>
        <source>The nearest rating is %1.</source>
        <translation>La puntuación más cercana es %1.</translation>
    </message>
    <message>
        <source>The rest can be had without a rating.</source>
        <translation>Lo demás es posible sin fijar una puntuación.</translation>
    </message>
    <message>
        <source>It can be unique apart from that swap.</source>
        <translation>La solución puede ser única salvo por ese intercambio.</translation>
    </message>
    <message>
        <source>There are such puzzles without symmetry.</source>
        <translation>Hay sudokus así sin simetría.</translation>
    </message>
    <message>
        <source>A random solution can be used instead.</source>
        <translation>En su lugar se puede usar una solución aleatoria.</translation>
    </message>
    <message>
        <source>The solution does not fit a %1 board.</source>
        <translation>La solución no corresponde a un tablero de %1.</translation>
    </message>
    <message>
        <source>The solution is not complete: %1 is empty.</source>
        <translation>La solución no está completa: {casilla:%1} está vacía.</translation>
    </message>
    <message>
        <source>The solution is not valid: it breaks a cage.</source>
        <translation>La solución no es válida: no respeta una jaula.</translation>
    </message>
    <message>
        <source>The solution is not valid: %1 holds %2 more than once.</source>
        <translation>La solución no es válida: %1 contiene {el:%2} más de una vez.</translation>
    </message>
    <message>
        <source>A %1 board is too small for the level “%2”: simpler techniques finish all of its puzzles.</source>
        <translation>Un tablero de %1 es demasiado pequeño para el nivel «%2»: todos sus sudokus se resuelven con técnicas más sencillas.</translation>
    </message>
    <message>
        <source>No such %1 puzzle was found at the level “%2”.</source>
        <translation>No se encontró ningún sudoku así de %1 en el nivel «%2».</translation>
    </message>
    <message>
        <source>No such puzzle rated %1 is within reach.</source>
        <translation>No se puede obtener un sudoku así con una puntuación de %1.</translation>
    </message>
    <message>
        <source>No such puzzle rated from %1 to %2 is within reach.</source>
        <translation>No se puede obtener un sudoku así con una puntuación de %1 a %2.</translation>
    </message>
    <message numerus="yes">
        <source>No %1 puzzle was found that gives only %n different digit(s).</source>
        <translation>
            <numerusform>No se ha encontrado ningún sudoku (%1) que dé solo %n número distinto.</numerusform>
            <numerusform>No se ha encontrado ningún sudoku (%1) que dé solo %n números distintos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two digits that are not given can always be swapped, so such a puzzle has more than one solution.</source>
        <translation>Dos números que no vienen dados siempre pueden intercambiarse, así que un sudoku así tiene más de una solución.</translation>
    </message>
    <message>
        <source>Two digits that are not given can always be swapped, so logic cannot finish such a puzzle, and it has no level or rating.</source>
        <translation>Dos números que no vienen dados siempre pueden intercambiarse, así que la lógica no puede terminar un sudoku así, que no tiene nivel ni puntuación.</translation>
    </message>
    <message numerus="yes">
        <source>The nearest is %n different digit(s).</source>
        <translation>
            <numerusform>Lo más cercano es %n número.</numerusform>
            <numerusform>Lo más cercano son %n números distintos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No such %1 puzzle was found whose steps use “%2”.</source>
        <translation>No se encontró ningún sudoku así (%1) cuyos pasos usen «%2».</translation>
    </message>
    <message>
        <source>“%1” is so rare that Nonet deals it from a stock of classic 9×9 puzzles, with no choice of symmetry, rating, solution or digits.</source>
        <translation>La técnica «%1» es tan rara que Nonet la saca de una reserva de sudokus clásicos de 9×9, sin opción de elegir simetría, puntuación, solución ni números.</translation>
    </message>
    <message>
        <source>No such puzzle was found whose hints are all that short. Allow more words, or ask for an easier level.</source>
        <translation>No se encontró ningún sudoku así con todas las pistas tan cortas. Permite más palabras o pide un nivel más fácil.</translation>
    </message>
    <message>
        <source>Techniques that simple make no use of these rules.</source>
        <translation>Unas técnicas tan sencillas no aprovechan estas reglas.</translation>
    </message>
    <message>
        <source>“%1” needs clues such as lines or dots.</source>
        <translation>«%1» necesita restricciones como líneas o puntos.</translation>
    </message>
    <message>
        <source>The solution is not valid: it breaks one of the rules.</source>
        <translation>La solución no es válida: incumple una de las reglas.</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>%1, which draws pages and pictures, failed: %2</source>
        <translation>Falló %1, que dibuja las páginas y las imágenes: %2</translation>
    </message>
</context>
<context>
    <name>RenditionWriter</name>
    <message>
        <source>No font is installed, so the digits cannot be drawn.</source>
        <translation>No hay ninguna fuente instalada, así que no se pueden dibujar los números.</translation>
    </message>
    <message>
        <source>The document could not be finished.</source>
        <translation>No se pudo terminar el documento.</translation>
    </message>
    <message>
        <source>There is no puzzle to show.</source>
        <translation>No hay ningún sudoku que mostrar.</translation>
    </message>
    <message numerus="yes">
        <source>One %1 file holds at most %Ln puzzle(s).</source>
        <translation>
            <numerusform>Un archivo %1 admite como máximo %Ln sudoku.</numerusform>
            <numerusform>Un archivo %1 admite como máximo %Ln sudokus.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Its level is &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Su nivel es &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>It rates &lt;b&gt;%1&lt;/b&gt; on the Sudoku Explainer scale, which runs from 1 to about 12.</source>
        <translation>Tiene una puntuación de &lt;b&gt;%1&lt;/b&gt; en la escala de Sudoku Explainer, que va de 1 a cerca de 12.</translation>
    </message>
    <message>
        <source>The techniques used to solve it, hardest first: %1.</source>
        <translation>Técnicas usadas para resolverlo, de más difícil a más fácil: {e:%1}.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n step(s))</source>
        <comment>a technique and how often it is used</comment>
        <translation>
            <numerusform>%1 (%n paso)</numerusform>
            <numerusform>%1 (%n pasos)</numerusform>
        </translation>
    </message>
    <message>
        <source>The techniques that Nonet knows do not finish it. Where they find no way on, a hint gives a digit from the solver.</source>
        <translation>Las técnicas que Nonet conoce no bastan para terminarlo. Donde no avanzan, una pista da un número del solucionador.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>A long think</source>
        <translation>Una larga reflexión</translation>
    </message>
    <message>
        <source>A slip</source>
        <translation>Un descuido</translation>
    </message>
    <message>
        <source>A wrong digit</source>
        <translation>Un número incorrecto</translation>
    </message>
    <message>
        <source>A wrong note</source>
        <translation>Una nota incorrecta</translation>
    </message>
    <message>
        <source>A trial</source>
        <translation>Una prueba</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>Una pista</translation>
    </message>
    <message>
        <source>Solved for you</source>
        <translation>Resuelto por Nonet</translation>
    </message>
    <message>
        <source>The puzzle was already finished.</source>
        <translation>El sudoku ya estaba terminado.</translation>
    </message>
    <message>
        <source>Nonet finds no step here either. This was a very hard spot.</source>
        <translation>Nonet tampoco encuentra aquí ningún paso. Era una posición muy difícil.</translation>
    </message>
    <message>
        <source>Nonet finds no step here either. This puzzle has more than one solution, so at some point you had to choose.</source>
        <translation>Nonet tampoco encuentra aquí ningún paso. Este sudoku tiene más de una solución, así que en algún momento había que elegir.</translation>
    </message>
    <message>
        <source>No step to show</source>
        <translation>No hay paso que mostrar</translation>
    </message>
    <message>
        <source>You went &lt;a&gt;%1&lt;/a&gt; without placing a digit.</source>
        <translation>Pasaste &lt;a&gt;%1&lt;/a&gt; sin colocar ningún número.</translation>
    </message>
    <message>
        <source>You usually needed about %1.</source>
        <translation>Normalmente tardabas alrededor de %1.</translation>
    </message>
    <message>
        <source>Something on the board was wrong, which may be why.</source>
        <translation>Había un error en el tablero, y quizá fuera por eso.</translation>
    </message>
    <message>
        <source>The &lt;r&gt;%1 in %2&lt;/r&gt; left no way to finish the puzzle.</source>
        <translation>Con &lt;r&gt;{el:%1} de %2&lt;/r&gt; ya no había forma de terminar el sudoku.</translation>
    </message>
    <message>
        <source>You put &lt;r&gt;%1 in %2&lt;/r&gt;, where %3 belongs.</source>
        <translation>Pusiste &lt;r&gt;{un:%1} en %2&lt;/r&gt;, donde va {un:%3}.</translation>
    </message>
    <message>
        <source>You took &lt;r&gt;the %1&lt;/r&gt; out of the notes in %2, but it belongs there.</source>
        <translation>Quitaste &lt;r&gt;{el:%1}&lt;/r&gt; de las notas de %2, pero ese es su sitio.</translation>
    </message>
    <message>
        <source>After a checkpoint you tried &lt;v&gt;%1 in %2&lt;/v&gt;, and it did not work out.</source>
        <translation>Tras un punto de control probaste &lt;v&gt;{un:%1} en %2&lt;/v&gt;, y no funcionó.</translation>
    </message>
    <message>
        <source>That is what checkpoints are for, so it does not count as a mistake.</source>
        <translation>Para eso están los puntos de control, así que no cuenta como error.</translation>
    </message>
    <message>
        <source>You took &lt;b&gt;a hint&lt;/b&gt; here.</source>
        <translation>Aquí usaste &lt;b&gt;una pista&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>You let Nonet fill in &lt;b&gt;%n cell(s)&lt;/b&gt;.</source>
        <translation>
            <numerusform>Dejaste que Nonet llenara &lt;b&gt;%n casilla&lt;/b&gt;.</numerusform>
            <numerusform>Dejaste que Nonet llenara &lt;b&gt;%n casillas&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>You put that right at once, so your finger probably slipped.</source>
        <translation>Lo corregiste enseguida, así que seguramente se te fue el dedo.</translation>
    </message>
    <message>
        <source>Finding out took about %1.</source>
        <translation>Averiguarlo te llevó alrededor de %1.</translation>
    </message>
    <message>
        <source>It stayed that way for about %1.</source>
        <translation>Siguió así alrededor de %1.</translation>
    </message>
    <message numerus="yes">
        <source>It stayed that way for %n move(s).</source>
        <translation>
            <numerusform>Siguió así durante %n jugada.</numerusform>
            <numerusform>Siguió así durante %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That led to %n more wrong move(s).</source>
        <translation>
            <numerusform>Eso provocó %n jugada incorrecta más.</numerusform>
            <numerusform>Eso provocó %n jugadas incorrectas más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sure digit was %n step(s) away.</source>
        <translation>
            <numerusform>Había un número seguro a un solo paso.</numerusform>
            <numerusform>Había un número seguro a %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The technique to look for: &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>La técnica que había que buscar: &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>None of them needs a second look.</source>
        <translation>No hay nada que merezca un segundo vistazo.</translation>
    </message>
    <message numerus="yes">
        <source>%n moment(s) are worth a second look.</source>
        <translation>
            <numerusform>Hay un momento que merece un segundo vistazo.</numerusform>
            <numerusform>Hay %n momentos que merecen un segundo vistazo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line below climbs as you fill the board. Where it runs flat, you were thinking.</source>
        <translation>La línea de abajo sube a medida que llenas el tablero. Donde es plana, estabas pensando.</translation>
    </message>
    <message>
        <source>This game was saved without times, so the line below shows its moves evenly spaced.</source>
        <translation>Esta partida se guardó sin tiempos, así que la línea de abajo muestra sus jugadas a intervalos iguales.</translation>
    </message>
    <message>
        <source>Drag along it, or use the arrow keys, to see each move.</source>
        <translation>Arrastra el punto por la línea o usa las flechas para ver cada jugada.</translation>
    </message>
    <message>
        <source>The technique that would have helped most: &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>La técnica que más te habría ayudado: &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>This game has %n move(s).</source>
        <translation>
            <numerusform>Esta partida tiene %n jugada.</numerusform>
            <numerusform>Esta partida tiene %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This game took %1 and %n move(s).</source>
        <translation>
            <numerusform>Esta partida duró %1 y tuvo %n jugada.</numerusform>
            <numerusform>Esta partida duró %1 y tuvo %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You spent %1 on &lt;a&gt;%n long think(s)&lt;/a&gt;.</source>
        <translation>
            <numerusform>Dedicaste %1 a &lt;a&gt;una larga reflexión&lt;/a&gt;.</numerusform>
            <numerusform>Dedicaste %1 a &lt;a&gt;%n largas reflexiones&lt;/a&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made &lt;r&gt;%n mistake(s)&lt;/r&gt;.</source>
        <translation>
            <numerusform>Cometiste &lt;r&gt;%n error&lt;/r&gt;.</numerusform>
            <numerusform>Cometiste &lt;r&gt;%n errores&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You ruled out &lt;v&gt;%n idea(s)&lt;/v&gt; by trial.</source>
        <translation>
            <numerusform>Descartaste &lt;v&gt;%n idea&lt;/v&gt; probando.</numerusform>
            <numerusform>Descartaste &lt;v&gt;%n ideas&lt;/v&gt; probando.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took &lt;b&gt;%n hint(s)&lt;/b&gt;.</source>
        <translation>
            <numerusform>Usaste &lt;b&gt;%n pista&lt;/b&gt;.</numerusform>
            <numerusform>Usaste &lt;b&gt;%n pistas&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>You looked at some help, but made the moves yourself.</source>
        <translation>Consultaste alguna ayuda, pero hiciste tú las jugadas.</translation>
    </message>
    <message>
        <source>Nonet finished the puzzle for you.</source>
        <translation>Nonet terminó el sudoku por ti.</translation>
    </message>
    <message numerus="yes">
        <source>It was the key at %n of the marked moment(s).</source>
        <translation>
            <numerusform>Esta técnica era la clave en uno de los momentos marcados.</numerusform>
            <numerusform>Esta técnica era la clave en %n de los momentos marcados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Seeing it at once would have saved you about %1.</source>
        <translation>Verla enseguida te habría ahorrado alrededor de %1.</translation>
    </message>
    <message numerus="yes">
        <source>It could have spared you %n mistake(s).</source>
        <translation>
            <numerusform>Podría haberte evitado %n error.</numerusform>
            <numerusform>Podría haberte evitado %n errores.</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle has no solution, so there is nothing to judge the moves by.</source>
        <translation>Este sudoku no tiene solución, así que no hay con qué juzgar las jugadas.</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution. Where you were held up, no simple step led on, and you may have had to choose.</source>
        <translation>Este sudoku tiene más de una solución. Donde te atascaste no había ningún paso sencillo, y quizá tuviste que elegir.</translation>
    </message>
    <message>
        <source>Where you were held up, there was no simple step to find. Those spots would be hard for anyone.</source>
        <translation>Donde te atascaste no había ningún paso sencillo. Esas posiciones serían difíciles para cualquiera.</translation>
    </message>
    <message>
        <source>That leaves little of your own to review.</source>
        <translation>Por eso quedan pocas jugadas tuyas que repasar.</translation>
    </message>
    <message>
        <source>Next time you might try a hint, which shows one step and leaves the rest to you.</source>
        <translation>La próxima vez puedes probar una pista, que muestra un paso y te deja el resto.</translation>
    </message>
    <message>
        <source>The digits were already there when this game was opened, so there is nothing to review.</source>
        <translation>Los números ya estaban puestos al abrir esta partida, así que no hay nada que repasar.</translation>
    </message>
    <message>
        <source>You caught each slip at once, and &lt;g&gt;nothing held you up&lt;/g&gt;.</source>
        <translation>Corregiste cada descuido enseguida, y &lt;g&gt;nada te frenó&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>You made &lt;g&gt;no mistakes&lt;/g&gt;.</source>
        <translation>No cometiste &lt;g&gt;ningún error&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Without times, there is no telling where you had to think.</source>
        <translation>Sin tiempos, no se puede saber dónde tuviste que pensar.</translation>
    </message>
    <message>
        <source>You made no mistakes, and &lt;g&gt;nothing held you up&lt;/g&gt;. Well played!</source>
        <translation>No cometiste errores, y &lt;g&gt;nada te frenó&lt;/g&gt;. ¡Bien jugado!</translation>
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
        <translation>Así estaba el sudoku al empezar.</translation>
    </message>
    <message numerus="yes">
        <source>You undid %n move(s).</source>
        <translation>
            <numerusform>Deshiciste %n jugada.</numerusform>
            <numerusform>Deshiciste %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That took %1.</source>
        <translation>Tardaste %1.</translation>
    </message>
    <message>
        <source>You coloured %1.</source>
        <translation>Coloreaste {casilla:%1}.</translation>
    </message>
    <message>
        <source>You put %1 in %2.</source>
        <extracomment>%1 is &quot;a 7&quot;. %2 is &quot;row 4, column 7&quot; or &quot;5 cells&quot;.</extracomment>
        <translation>Pusiste {un:%1} en %2.</translation>
    </message>
    <message>
        <source>You noted %1 in %2.</source>
        <translation>Anotaste {un:%1} en %2.</translation>
    </message>
    <message>
        <source>You took the colour off %1.</source>
        <translation>Quitaste el color de {casilla:%1}.</translation>
    </message>
    <message>
        <source>You cleared %1.</source>
        <translation>Borraste {casilla:%1}.</translation>
    </message>
    <message>
        <source>You cleared the notes in %1.</source>
        <translation>Borraste las notas de %1.</translation>
    </message>
    <message>
        <source>You took the %1 out of the notes in %2.</source>
        <translation>Quitaste {el:%1} de las notas de %2.</translation>
    </message>
    <message>
        <source>A hint put %1 in %2.</source>
        <translation>Una pista puso {un:%1} en %2.</translation>
    </message>
    <message numerus="yes">
        <source>A hint filled %n cell(s).</source>
        <translation>
            <numerusform>Una pista llenó %n casilla.</numerusform>
            <numerusform>Una pista llenó %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hint ruled out %n candidate(s).</source>
        <translation>
            <numerusform>Una pista descartó %n candidato.</numerusform>
            <numerusform>Una pista descartó %n candidatos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nonet filled in the notes.</source>
        <translation>Nonet puso las notas.</translation>
    </message>
    <message>
        <source>The notes were rewritten.</source>
        <translation>Las notas se reescribieron.</translation>
    </message>
    <message>
        <source>You asked for the solution.</source>
        <translation>Pediste la solución.</translation>
    </message>
    <message>
        <source>You started again.</source>
        <translation>Volviste a empezar.</translation>
    </message>
    <message>
        <source>This much had been done when the puzzle was opened.</source>
        <translation>Esto ya estaba hecho al abrir el sudoku.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could have saved you %n request(s) for help.</source>
        <translation>
            <numerusform>Te habría ahorrado %n petición de ayuda.</numerusform>
            <numerusform>Te habría ahorrado %n peticiones de ayuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>It shows that %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Muestra que en %1 va &lt;g&gt;{un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>A long way to the next digit</source>
        <translation>Un largo camino hasta el siguiente número</translation>
    </message>
    <message>
        <source>No solution came with this puzzle, so there is nothing to judge the moves by.</source>
        <translation>Este sudoku venía sin solución, así que no hay con qué juzgar las jugadas.</translation>
    </message>
    <message>
        <source>Where you were held up, no simple step followed from the rules that Nonet checks.</source>
        <translation>Donde te atascaste, las reglas que Nonet comprueba no daban ningún paso sencillo.</translation>
    </message>
    <message numerus="yes">
        <source>You took the colour off %n note(s).</source>
        <translation>
            <numerusform>Quitaste el color de %n nota.</numerusform>
            <numerusform>Quitaste el color de %n notas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You coloured %n note(s).</source>
        <translation>
            <numerusform>Coloreaste %n nota.</numerusform>
            <numerusform>Coloreaste %n notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You took a link away.</source>
        <translation>Quitaste un enlace.</translation>
    </message>
    <message>
        <source>You drew a strong link.</source>
        <translation>Dibujaste un enlace fuerte.</translation>
    </message>
    <message>
        <source>You drew a weak link.</source>
        <translation>Dibujaste un enlace débil.</translation>
    </message>
    <message>
        <source>You took a line away.</source>
        <translation>Quitaste una línea.</translation>
    </message>
    <message>
        <source>You drew a line.</source>
        <translation>Dibujaste una línea.</translation>
    </message>
    <message>
        <source>You struck out a combination.</source>
        <translation>Tachaste una combinación.</translation>
    </message>
    <message>
        <source>You restored a combination.</source>
        <translation>Recuperaste una combinación.</translation>
    </message>
    <message numerus="yes">
        <source>Nonet filled in %n last cell(s).</source>
        <translation>
            <numerusform>Nonet llenó %n última casilla.</numerusform>
            <numerusform>Nonet llenó %n últimas casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You wiped marks off the board.</source>
        <translation>Borraste marcas del tablero.</translation>
    </message>
</context>
<context>
    <name>RuleSentences</name>
    <message>
        <source>The digits are 1 to 9 and A, which stands for 10.</source>
        <translation>Los números son del 1 al 9 y la A, que vale 10.</translation>
    </message>
    <message>
        <source>The digits are 1 to 9 and A to %1, which stand for 10 to %2.</source>
        <translation>Los números son del 1 al 9 y de la A a la %1, que valen de 10 a %2.</translation>
    </message>
    <message>
        <source>The shaded cells also hold every digit once.</source>
        <translation>Las casillas sombreadas también llevan cada número una vez.</translation>
    </message>
    <message>
        <source>These shaded cells also hold every digit once: %1.</source>
        <extracomment>%1 is a list of cells such as r1c2, where r stands for row and c for column.</extracomment>
        <translation>Estas casillas sombreadas también llevan cada número una vez: %1.</translation>
    </message>
    <message>
        <source>A cell may hold only a digit that is noted in it at the start.</source>
        <translation>Una casilla solo puede llevar un número anotado en ella al principio.</translation>
    </message>
    <message>
        <source>Each row and column holds every digit once. There are no boxes.</source>
        <translation>Cada fila y columna lleva cada número una vez. No hay cajas.</translation>
    </message>
</context>
<context>
    <name>RuleSets</name>
    <message>
        <source>Extra houses</source>
        <translation>Zonas adicionales</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Each row, column and box holds every digit once.</source>
        <translation>Cada fila, columna y caja lleva cada número una vez.</translation>
    </message>
    <message>
        <source>Each marked diagonal also holds every digit once.</source>
        <translation>Cada diagonal marcada también lleva cada número una vez.</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Both long diagonals hold every digit once as well.</source>
        <translation>Las dos diagonales largas también llevan cada número una vez.</translation>
    </message>
    <message>
        <source>Each row, column and heavily outlined region holds every digit once.</source>
        <translation>Cada fila, columna y región de borde grueso lleva cada número una vez.</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Irregular</translation>
    </message>
    <message>
        <source>Irregular regions take the place of the boxes.</source>
        <translation>Unas regiones irregulares sustituyen a las cajas.</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>Killer</translation>
    </message>
    <message>
        <source>Each cage adds up to its sum, and repeats no digit.</source>
        <translation>Cada jaula da su suma sin repetir ningún número.</translation>
    </message>
    <message>
        <source>The board is made of several %1×%1 grids. A row or a column ends at the edge of its own grid, and a box where grids overlap belongs to each of them.</source>
        <translation>El tablero consta de varias cuadrículas de %1×%1. Una fila o columna termina en el borde de su cuadrícula, y una caja donde se solapan pertenece a cada una de ellas.</translation>
    </message>
    <message>
        <source>Samurai</source>
        <translation>Samurái</translation>
    </message>
    <message>
        <source>Five grids share four corner boxes.</source>
        <translation>Cinco cuadrículas comparten cuatro cajas de esquina.</translation>
    </message>
    <message>
        <source>Each of the four shaded windows also holds every digit once.</source>
        <translation>Cada una de las cuatro ventanas sombreadas también lleva cada número una vez.</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>Windoku</translation>
    </message>
    <message>
        <source>Four shaded windows hold every digit once as well.</source>
        <translation>Cuatro ventanas sombreadas también llevan cada número una vez.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Cells that touch at a corner never hold the same digit.</source>
        <translation>Las casillas que se tocan por una esquina nunca llevan el mismo número.</translation>
    </message>
    <message>
        <source>Cells that touch at a corner must differ, but both of these hold %1.</source>
        <translation>Las casillas que se tocan por una esquina deben ser distintas, pero estas dos llevan %1.</translation>
    </message>
    <message>
        <source>Anti-king</source>
        <translation>Antirrey</translation>
    </message>
    <message>
        <source>the king’s move rule</source>
        <translation>la regla del rey</translation>
    </message>
    <message>
        <source>Cells that are a knight’s move apart, as in chess, never hold the same digit.</source>
        <translation>Las casillas a un salto de caballo, como en el ajedrez, nunca llevan el mismo número.</translation>
    </message>
    <message>
        <source>Cells a knight’s move apart must differ, but both of these hold %1.</source>
        <translation>Las casillas a un salto de caballo deben ser distintas, pero estas dos llevan %1.</translation>
    </message>
    <message>
        <source>Anti-knight</source>
        <translation>Anticaballo</translation>
    </message>
    <message>
        <source>the knight’s move rule</source>
        <translation>la regla del caballo</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle. They may repeat if the other rules allow it.</source>
        <translation>Los números de una flecha suman el de su círculo. Pueden repetirse si las demás reglas lo permiten.</translation>
    </message>
    <message>
        <source>This arrow adds up to %1, which does not fit its start.</source>
        <translation>Esta flecha suma %1, lo que no encaja con su origen.</translation>
    </message>
    <message>
        <source>This arrow can no longer add up to what its start will show.</source>
        <translation>Esta flecha ya no puede sumar lo que mostrará su origen.</translation>
    </message>
    <message>
        <source>This arrow must add up to %1, but it adds up to %2.</source>
        <translation>Esta flecha debe sumar %1, pero suma %2.</translation>
    </message>
    <message>
        <source>This arrow must add up to %1, but it already has %2 and is not yet full.</source>
        <translation>Esta flecha debe sumar %1, pero ya lleva %2 y aún no está llena.</translation>
    </message>
    <message>
        <source>This arrow must add up to %1, and its empty cells cannot make that much.</source>
        <translation>Esta flecha debe sumar %1, y sus casillas vacías no dan para tanto.</translation>
    </message>
    <message>
        <source>circle of an arrow</source>
        <translation>círculo de una flecha</translation>
    </message>
    <message>
        <source>pill of an arrow</source>
        <translation>óvalo de una flecha</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>the arrow</source>
        <translation>la flecha</translation>
    </message>
    <message>
        <source>The digits on a between line lie strictly between the two digits in its circles.</source>
        <translation>Los números de una línea intermedia están estrictamente entre los dos de sus círculos.</translation>
    </message>
    <message>
        <source>The digits on this line must lie between those in its circles, which %1 never can.</source>
        <translation>Los números de esta línea deben estar entre los de sus círculos, y el valor %1 nunca puede estarlo.</translation>
    </message>
    <message>
        <source>The digits on this line must lie between those in its circles, and no digit for the empty circle allows that.</source>
        <translation>Los números de esta línea deben estar entre los de sus círculos, y ningún número en el círculo vacío lo permite.</translation>
    </message>
    <message>
        <source>The digits on this line must lie between %1 and %2, but %3 does not.</source>
        <translation>Los números de esta línea deben estar entre %1 y %2, pero %3 no lo está.</translation>
    </message>
    <message>
        <source>The digits on this line must lie between those in its circles, but none lies between %1 and %2.</source>
        <translation>Los números de esta línea deben estar entre los de sus círculos, pero no hay ninguno entre %1 y %2.</translation>
    </message>
    <message>
        <source>Between line</source>
        <translation>Línea intermedia</translation>
    </message>
    <message>
        <source>the between line</source>
        <translation>la línea intermedia</translation>
    </message>
    <message>
        <source>This box indexer says at which place of its box the %1 stands, but the digits do not agree.</source>
        <translation>Este índice de caja dice en qué posición de su caja va el valor %1, pero los números no concuerdan.</translation>
    </message>
    <message>
        <source>Box indexer</source>
        <translation>Índice de caja</translation>
    </message>
    <message>
        <source>the box indexer</source>
        <translation>el índice de caja</translation>
    </message>
    <message>
        <source>Two areas with the same letter are clones: they hold the same digits in the same places.</source>
        <translation>Dos zonas con la misma letra son clones: llevan los mismos números en los mismos lugares.</translation>
    </message>
    <message>
        <source>These clones must hold the same digits, but one has %1 where the other has %2.</source>
        <translation>Estos clones deben llevar los mismos números, pero uno tiene %1 donde el otro tiene %2.</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Clon</translation>
    </message>
    <message>
        <source>the clone</source>
        <translation>el clon</translation>
    </message>
    <message>
        <source>This column indexer says in which column of its row the %1 stands, but the digits do not agree.</source>
        <translation>Este índice de columna dice en qué columna de su fila va el valor %1, pero los números no concuerdan.</translation>
    </message>
    <message>
        <source>Column indexer</source>
        <translation>Índice de columna</translation>
    </message>
    <message>
        <source>the column indexer</source>
        <translation>el índice de columna</translation>
    </message>
    <message>
        <source>Cells at the same place in their boxes never hold the same digit.</source>
        <translation>Las casillas que ocupan la misma posición en sus cajas nunca llevan el mismo número.</translation>
    </message>
    <message>
        <source>Cells at the same place in their boxes must differ, but both of these hold %1.</source>
        <translation>Las casillas que ocupan la misma posición en sus cajas deben ser distintas, pero estas dos llevan %1.</translation>
    </message>
    <message>
        <source>Disjoint groups</source>
        <translation>Grupos disjuntos</translation>
    </message>
    <message>
        <source>the rule of disjoint groups</source>
        <translation>la regla de los grupos disjuntos</translation>
    </message>
    <message>
        <source>The digits along a double arrow add up to the same as the two digits in its circles.</source>
        <translation>Los números de una flecha doble suman lo mismo que los dos de sus círculos.</translation>
    </message>
    <message>
        <source>The circles of this double arrow add up to %1, but the line between them to %2.</source>
        <translation>Los círculos de esta flecha doble suman %1, pero la línea entre ellos suma %2.</translation>
    </message>
    <message>
        <source>The circles of this double arrow have %1 so far, and the line between them %2: they can no longer be equal.</source>
        <translation>Los círculos de esta flecha doble llevan %1 y la línea entre ellos %2: ya no pueden igualarse.</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>Flecha doble</translation>
    </message>
    <message>
        <source>the double arrow</source>
        <translation>la flecha doble</translation>
    </message>
    <message>
        <source>Low, middle and high digits must take turns on this entropic line, but %1 and %2 are out of step.</source>
        <translation>En esta línea entrópica deben turnarse números bajos, medios y altos, pero %1 y %2 rompen el turno.</translation>
    </message>
    <message>
        <source>Entropic line</source>
        <translation>Línea entrópica</translation>
    </message>
    <message>
        <source>the entropic line</source>
        <translation>la línea entrópica</translation>
    </message>
    <message>
        <source>Digits do not repeat in a shaded region.</source>
        <translation>Los números no se repiten en una región sombreada.</translation>
    </message>
    <message>
        <source>This shaded region already has %1.</source>
        <translation>Esta región sombreada ya tiene %1.</translation>
    </message>
    <message>
        <source>Extra region</source>
        <translation>Región adicional</translation>
    </message>
    <message>
        <source>the shaded region</source>
        <translation>la región sombreada</translation>
    </message>
    <message>
        <source>A sign between two cells opens towards the larger digit.</source>
        <translation>Un signo entre dos casillas se abre hacia el número mayor.</translation>
    </message>
    <message>
        <source>This sign opens towards the larger digit, but %1 is not larger than %2.</source>
        <translation>Este signo se abre hacia el número mayor, pero %1 no es mayor que %2.</translation>
    </message>
    <message>
        <source>This sign opens towards the larger digit, but nothing is smaller than %1.</source>
        <translation>Este signo se abre hacia el número mayor, pero no hay nada menor que %1.</translation>
    </message>
    <message>
        <source>This sign points at the smaller digit, but nothing is larger than %1.</source>
        <translation>Este signo apunta al número menor, pero no hay nada mayor que %1.</translation>
    </message>
    <message>
        <source>larger side of a sign</source>
        <translation>lado mayor de un signo</translation>
    </message>
    <message>
        <source>smaller side of a sign</source>
        <translation>lado menor de un signo</translation>
    </message>
    <message>
        <source>Greater than</source>
        <translation>Mayor que</translation>
    </message>
    <message>
        <source>the sign</source>
        <translation>el signo</translation>
    </message>
    <message>
        <source>Digits do not repeat in a cage that shows no number.</source>
        <translation>Los números no se repiten en una jaula sin suma.</translation>
    </message>
    <message>
        <source>The digits in a cage add up to the number in its corner, and do not repeat.</source>
        <translation>Los números de una jaula suman el valor de su esquina y no se repiten.</translation>
    </message>
    <message>
        <source>The cage already has %1.</source>
        <translation>La jaula ya tiene {un:%1}.</translation>
    </message>
    <message>
        <source>The %1 cage already has %2.</source>
        <translation>La jaula de %1 ya tiene {un:%2}.</translation>
    </message>
    <message>
        <source>The %1 cage is full, but adds up to %2.</source>
        <translation>La jaula de %1 está llena, pero suma %2.</translation>
    </message>
    <message>
        <source>The %1 cage already adds up to %2, and is not yet full.</source>
        <translation>La jaula de %1 ya suma %2 y aún no está llena.</translation>
    </message>
    <message numerus="yes">
        <source>cage of %n cell(s)</source>
        <translation>
            <numerusform>jaula de %n casilla</numerusform>
            <numerusform>jaula de %n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cage of %n cell(s)</source>
        <translation>
            <numerusform>jaula de %n casilla con suma %1</numerusform>
            <numerusform>jaula de %n casillas con suma %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>Killer</translation>
    </message>
    <message>
        <source>the cage</source>
        <translation>la jaula</translation>
    </message>
    <message>
        <source>The digits on either side of a white dot are consecutive.</source>
        <translation>Los números a ambos lados de un punto blanco son consecutivos.</translation>
    </message>
    <message>
        <source>The digits on either side of a white dot with a number differ by that number.</source>
        <translation>Los números a ambos lados de un punto blanco con un valor difieren en ese valor.</translation>
    </message>
    <message>
        <source>Of the digits on either side of a black dot, one is twice the other.</source>
        <translation>De los números a ambos lados de un punto negro, uno es el doble del otro.</translation>
    </message>
    <message>
        <source>Of the digits on either side of a black dot with a number, one is that many times the other.</source>
        <translation>De los números a ambos lados de un punto negro con un valor, uno es el otro multiplicado por ese valor.</translation>
    </message>
    <message>
        <source>The digits at this white dot must differ by %1, but no digit is that far from %2.</source>
        <translation>Los números de este punto blanco deben diferir en %1, pero ninguno está a esa distancia de %2.</translation>
    </message>
    <message>
        <source>One digit at this black dot must be %1 times the other, but %2 has no such partner.</source>
        <translation>Un número de este punto negro debe ser %1 veces el otro, pero %2 no tiene tal pareja.</translation>
    </message>
    <message>
        <source>The digits at this white dot must differ by %1, but they are %2 and %3.</source>
        <translation>Los números de este punto blanco deben diferir en %1, pero son %2 y %3.</translation>
    </message>
    <message>
        <source>One digit at this black dot must be %1 times the other, but they are %2 and %3.</source>
        <translation>Un número de este punto negro debe ser %1 veces el otro, pero son %2 y %3.</translation>
    </message>
    <message>
        <source>white dot, difference %1</source>
        <translation>punto blanco, diferencia %1</translation>
    </message>
    <message>
        <source>black dot, ratio %1</source>
        <translation>punto negro, razón %1</translation>
    </message>
    <message>
        <source>Kropki dots</source>
        <translation>Puntos Kropki</translation>
    </message>
    <message>
        <source>the dot</source>
        <translation>el punto</translation>
    </message>
    <message>
        <source>A number with an arrow outside the grid is the sum of the diagonal that it points along. Digits may repeat there if the other rules allow it.</source>
        <translation>Un valor con flecha fuera de la cuadrícula es la suma de la diagonal que señala. Ahí los números pueden repetirse si las demás reglas lo permiten.</translation>
    </message>
    <message>
        <source>This diagonal must add up to %1, but it adds up to %2.</source>
        <translation>Esta diagonal debe sumar %1, pero suma %2.</translation>
    </message>
    <message>
        <source>This diagonal must add up to %1, but it already has %2 and is not yet full.</source>
        <translation>Esta diagonal debe sumar %1, pero ya lleva %2 y aún no está llena.</translation>
    </message>
    <message>
        <source>diagonal that adds up to %1</source>
        <translation>diagonal que suma %1</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>Little killer</translation>
    </message>
    <message>
        <source>the little killer diagonal</source>
        <translation>la diagonal little killer</translation>
    </message>
    <message>
        <source>The two diamonds of a lockout line differ by at least %1, and each digit between them is lower than both or higher than both.</source>
        <translation>Los dos rombos de una línea de exclusión difieren al menos en %1, y cada número entre ellos es menor que ambos o mayor que ambos.</translation>
    </message>
    <message>
        <source>The digits on this lockout line must lie outside the range of its diamonds, and no digit for the empty diamond allows that.</source>
        <translation>Los números de esta línea de exclusión deben quedar fuera del intervalo de sus rombos, y ningún número en el rombo vacío lo permite.</translation>
    </message>
    <message>
        <source>The diamonds of this lockout line must differ by at least %1, but %2 and %3 are closer.</source>
        <translation>Los rombos de esta línea de exclusión deben diferir al menos en %1, pero %2 y %3 están más cerca.</translation>
    </message>
    <message>
        <source>This lockout line may hold no digit from %1 to %2, but it has %3.</source>
        <translation>Esta línea de exclusión no puede llevar ningún número de %1 a %2, pero tiene %3.</translation>
    </message>
    <message>
        <source>Lockout line</source>
        <translation>Línea de exclusión</translation>
    </message>
    <message>
        <source>the lockout line</source>
        <translation>la línea de exclusión</translation>
    </message>
    <message>
        <source>This maximum cell must be larger than its neighbours, but %1 is not larger than %2.</source>
        <translation>Esta casilla máxima debe ser mayor que sus vecinas, pero %1 no es mayor que %2.</translation>
    </message>
    <message>
        <source>This maximum cell must be larger than its neighbours, but nothing is smaller than %1.</source>
        <translation>Esta casilla máxima debe ser mayor que sus vecinas, pero no hay nada menor que %1.</translation>
    </message>
    <message>
        <source>The maximum cell must be larger than its neighbours, but nothing is larger than %1.</source>
        <translation>La casilla máxima debe ser mayor que sus vecinas, pero no hay nada mayor que %1.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>the maximum cell</source>
        <translation>la casilla máxima</translation>
    </message>
    <message>
        <source>This minimum cell must be smaller than its neighbours, but %1 is not smaller than %2.</source>
        <translation>Esta casilla mínima debe ser menor que sus vecinas, pero %1 no es menor que %2.</translation>
    </message>
    <message>
        <source>This minimum cell must be smaller than its neighbours, but nothing is larger than %1.</source>
        <translation>Esta casilla mínima debe ser menor que sus vecinas, pero no hay nada mayor que %1.</translation>
    </message>
    <message>
        <source>The minimum cell must be smaller than its neighbours, but nothing is smaller than %1.</source>
        <translation>La casilla mínima debe ser menor que sus vecinas, pero no hay nada menor que %1.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>the minimum cell</source>
        <translation>la casilla mínima</translation>
    </message>
    <message>
        <source>The three remainders must take turns on this modular line, but %1 and %2 are out of step.</source>
        <translation>En esta línea modular deben turnarse los tres restos, pero %1 y %2 rompen el turno.</translation>
    </message>
    <message>
        <source>Modular line</source>
        <translation>Línea modular</translation>
    </message>
    <message>
        <source>the modular line</source>
        <translation>la línea modular</translation>
    </message>
    <message>
        <source>All black dots are given, so %1 and %2 cannot stand side by side without one.</source>
        <translation>Se dan todos los puntos negros, así que %1 y %2 no pueden ir juntos sin uno.</translation>
    </message>
    <message>
        <source>All black dots given</source>
        <translation>Todos los puntos negros dados</translation>
    </message>
    <message>
        <source>the rule that all black dots are given</source>
        <translation>la regla de que se dan todos los puntos negros</translation>
    </message>
    <message>
        <source>Every X and V is given: digits that share a side without one add up to neither 5 nor 10.</source>
        <translation>Se dan todas las X y V: los números que comparten lado sin una no suman ni 5 ni 10.</translation>
    </message>
    <message>
        <source>Every X and V is given, so %1 and %2, which add up to %3, cannot stand side by side without one.</source>
        <translation>Se dan todas las X y V, así que %1 y %2, que suman %3, no pueden ir juntos sin una.</translation>
    </message>
    <message>
        <source>All X and V given</source>
        <translation>Todas las X y V dadas</translation>
    </message>
    <message>
        <source>the rule that every X and V is given</source>
        <translation>la regla de que se dan todas las XV</translation>
    </message>
    <message>
        <source>Digits that share a side are never consecutive, unless a dot stands between them.</source>
        <translation>Los números que comparten lado nunca son consecutivos, salvo que haya un punto entre ellos.</translation>
    </message>
    <message>
        <source>Digits that share a side may not be consecutive, but %1 and %2 are.</source>
        <translation>Los números que comparten lado no pueden ser consecutivos, pero %1 y %2 lo son.</translation>
    </message>
    <message>
        <source>Non-consecutive</source>
        <translation>No consecutivo</translation>
    </message>
    <message>
        <source>the non-consecutive rule</source>
        <translation>la regla de no consecutivos</translation>
    </message>
    <message>
        <source>A cell with a grey disc holds an odd digit.</source>
        <translation>Una casilla con un disco gris lleva un número impar.</translation>
    </message>
    <message>
        <source>A cell with a grey square holds an even digit.</source>
        <translation>Una casilla con un cuadrado gris lleva un número par.</translation>
    </message>
    <message>
        <source>This cell must be odd, but %1 is even.</source>
        <translation>Esta casilla debe ser impar, pero %1 es par.</translation>
    </message>
    <message>
        <source>This cell must be even, but %1 is odd.</source>
        <translation>Esta casilla debe ser par, pero %1 es impar.</translation>
    </message>
    <message>
        <source>odd cell</source>
        <translation>casilla impar</translation>
    </message>
    <message>
        <source>even cell</source>
        <translation>casilla par</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Pares e impares</translation>
    </message>
    <message>
        <source>the odd or even cell</source>
        <translation>la casilla de paridad</translation>
    </message>
    <message>
        <source>A palindrome reads the same from either end.</source>
        <translation>Un palíndromo se lee igual desde ambos extremos.</translation>
    </message>
    <message>
        <source>This palindrome must read the same from either end, but it has %1 where the other end has %2.</source>
        <translation>Este palíndromo debe leerse igual desde ambos extremos, pero tiene %1 donde el otro extremo tiene %2.</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>Palíndromo</translation>
    </message>
    <message>
        <source>the palindrome</source>
        <translation>el palíndromo</translation>
    </message>
    <message>
        <source>Odd and even digits take turns along a parity line.</source>
        <translation>En una línea de paridad se turnan números pares e impares.</translation>
    </message>
    <message>
        <source>Odd and even digits must take turns on this parity line, but %1 and %2 are out of step.</source>
        <translation>En esta línea de paridad deben turnarse pares e impares, pero %1 y %2 rompen el turno.</translation>
    </message>
    <message>
        <source>Parity line</source>
        <translation>Línea de paridad</translation>
    </message>
    <message>
        <source>the parity line</source>
        <translation>la línea de paridad</translation>
    </message>
    <message>
        <source>A cell with small digits printed along its foot holds one of them.</source>
        <translation>Una casilla con números pequeños impresos al pie lleva uno de ellos.</translation>
    </message>
    <message>
        <source>This cell must hold one of its printed digits (%1), and %2 is not among them.</source>
        <translation>Esta casilla debe llevar uno de sus números impresos (%1), y %2 no está entre ellos.</translation>
    </message>
    <message>
        <source>printed digits %1</source>
        <translation>números impresos %1</translation>
    </message>
    <message>
        <source>Printed candidates</source>
        <translation>Candidatos impresos</translation>
    </message>
    <message>
        <source>the printed candidates</source>
        <translation>la lista de candidatos impresos</translation>
    </message>
    <message>
        <source>Each digit in a circle on a corner is among the four cells round it, as often as it is listed.</source>
        <translation>Cada número de un círculo en una esquina está en las cuatro casillas que lo rodean, tantas veces como figura.</translation>
    </message>
    <message>
        <source>The cells round this circle must hold %1, and there is no room left for that.</source>
        <translation>Las casillas en torno a este círculo deben llevar %1, y ya no queda sitio.</translation>
    </message>
    <message>
        <source>circle with %1</source>
        <translation>círculo con %1</translation>
    </message>
    <message>
        <source>Quadruple</source>
        <translation>Cuádruple</translation>
    </message>
    <message>
        <source>the circle</source>
        <translation>el círculo</translation>
    </message>
    <message>
        <source>The heavy borders cut a region sum line into pieces, and all pieces of one line add up to the same total.</source>
        <translation>Los bordes gruesos cortan una línea de suma por regiones en tramos, y todos los tramos de una línea suman lo mismo.</translation>
    </message>
    <message>
        <source>The pieces of this region sum line can no longer all add up to the same total.</source>
        <translation>Los tramos de esta línea de suma por regiones ya no pueden sumar todos lo mismo.</translation>
    </message>
    <message>
        <source>The pieces of this region sum line must add up to the same total, but one makes %1 and another already has %2.</source>
        <translation>Los tramos de esta línea de suma por regiones deben sumar lo mismo, pero uno da %1 y otro ya lleva %2.</translation>
    </message>
    <message>
        <source>Region sum line</source>
        <translation>Línea de suma por regiones</translation>
    </message>
    <message>
        <source>the region sum line</source>
        <translation>la línea de suma por regiones</translation>
    </message>
    <message>
        <source>A renban line holds a run of consecutive digits, in any order and without repeats.</source>
        <translation>Una línea renban lleva una serie de números consecutivos, en cualquier orden y sin repetir.</translation>
    </message>
    <message>
        <source>This renban line may not repeat a digit, but it has the %1 twice.</source>
        <translation>Esta línea renban no puede repetir números, pero tiene dos veces el valor %1.</translation>
    </message>
    <message>
        <source>This renban line must be a run of %1 digits, but %2 and %3 are too far apart for that.</source>
        <translation>Esta línea renban debe ser una serie de %1 números, pero %2 y %3 están demasiado lejos para eso.</translation>
    </message>
    <message>
        <source>Renban line</source>
        <translation>Línea renban</translation>
    </message>
    <message>
        <source>the renban line</source>
        <translation>la línea renban</translation>
    </message>
    <message>
        <source>This row indexer says in which row of its column the %1 stands, but the digits do not agree.</source>
        <translation>Este índice de fila dice en qué fila de su columna va el valor %1, pero los números no concuerdan.</translation>
    </message>
    <message>
        <source>Row indexer</source>
        <translation>Índice de fila</translation>
    </message>
    <message>
        <source>the row indexer</source>
        <translation>el índice de fila</translation>
    </message>
    <message>
        <source>A sandwich number outside the grid is the sum of the digits between the 1 and the %1 of its row or column.</source>
        <translation>Un valor de sándwich fuera de la cuadrícula es la suma de los números entre el 1 y el %1 de su fila o columna.</translation>
    </message>
    <message>
        <source>This sandwich must add up to %1, but it adds up to %2.</source>
        <translation>Este sándwich debe sumar %1, pero suma %2.</translation>
    </message>
    <message>
        <source>This sandwich must add up to %1, which it no longer can.</source>
        <translation>Este sándwich debe sumar %1, y ya no puede.</translation>
    </message>
    <message>
        <source>sandwich of %1</source>
        <translation>sándwich de %1</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Sándwich</translation>
    </message>
    <message>
        <source>the sandwich</source>
        <translation>el sándwich</translation>
    </message>
    <message>
        <source>The number of skyscrapers in view here must be %1, but it is %2.</source>
        <translation>Los rascacielos a la vista desde aquí deben ser %1, pero son %2.</translation>
    </message>
    <message>
        <source>The number of skyscrapers in view here must be %1, which it no longer can.</source>
        <translation>Los rascacielos a la vista desde aquí deben ser %1, y ya no es posible.</translation>
    </message>
    <message>
        <source>skyscraper number %1</source>
        <translation>valor de rascacielos %1</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>the skyscraper number</source>
        <translation>el valor de rascacielos</translation>
    </message>
    <message>
        <source>Digits rise or stay the same along a slow thermometer, starting from its bulb.</source>
        <translation>En un termómetro lento los números crecen o se mantienen a partir del bulbo.</translation>
    </message>
    <message>
        <source>This slow thermometer must never fall from its bulb, but the %1 comes before %2.</source>
        <translation>Este termómetro lento nunca debe bajar desde su bulbo, pero el valor %1 va antes que %2.</translation>
    </message>
    <message>
        <source>bulb of a slow thermometer</source>
        <translation>bulbo de un termómetro lento</translation>
    </message>
    <message>
        <source>Slow thermometer</source>
        <translation>Termómetro lento</translation>
    </message>
    <message>
        <source>the slow thermometer</source>
        <translation>el termómetro lento</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, starting from its bulb.</source>
        <translation>En un termómetro los números crecen a partir del bulbo.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but it has the %1 twice.</source>
        <translation>Este termómetro debe subir desde su bulbo, pero tiene dos veces el valor %1.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but the %1 is too low for the cells before it.</source>
        <translation>Este termómetro debe subir desde su bulbo, pero el valor %1 es demasiado bajo para las casillas anteriores.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but the %1 is too high for the cells after it.</source>
        <translation>Este termómetro debe subir desde su bulbo, pero el valor %1 es demasiado alto para las casillas siguientes.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but the %1 comes before %2.</source>
        <translation>Este termómetro debe subir desde su bulbo, pero el valor %1 va antes que %2.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but there are too few digits between %1 and %2 for the cells between them.</source>
        <translation>Este termómetro debe subir desde su bulbo, pero entre %1 y %2 hay muy pocos números para las casillas intermedias.</translation>
    </message>
    <message>
        <source>bulb of a thermometer</source>
        <translation>bulbo de un termómetro</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Termómetro</translation>
    </message>
    <message>
        <source>the thermometer</source>
        <translation>el termómetro</translation>
    </message>
    <message>
        <source>Neighbours on a whisper line differ by at least %1.</source>
        <translation>Los vecinos de una línea de susurros difieren al menos en %1.</translation>
    </message>
    <message>
        <source>Neighbours on this whisper line must differ by at least %1, but no digit is that far from %2.</source>
        <translation>Los vecinos de esta línea de susurros deben diferir al menos en %1, pero ningún número está tan lejos de %2.</translation>
    </message>
    <message>
        <source>Neighbours on this whisper line must differ by at least %1, but %2 and %3 are closer.</source>
        <translation>Los vecinos de esta línea de susurros deben diferir al menos en %1, pero %2 y %3 están más cerca.</translation>
    </message>
    <message>
        <source>Neighbours on this whisper line must differ by at least %1, so nothing fits between the %2 and the %3.</source>
        <translation>Los vecinos de esta línea de susurros deben diferir al menos en %1, así que nada encaja entre %2 y %3.</translation>
    </message>
    <message>
        <source>whisper line of %1</source>
        <translation>línea de susurros de %1</translation>
    </message>
    <message>
        <source>Whisper line</source>
        <translation>Línea de susurros</translation>
    </message>
    <message>
        <source>the whisper line</source>
        <translation>la línea de susurros</translation>
    </message>
    <message>
        <source>This X-sum must be %1, which it no longer can.</source>
        <translation>Esta suma X debe ser %1, y ya no puede.</translation>
    </message>
    <message numerus="yes">
        <source>This X-sum must be %1, but the first %n digit(s) add up to %2.</source>
        <translation>
            <numerusform>Esta suma X debe ser %1, pero el primer número suma %2.</numerusform>
            <numerusform>Esta suma X debe ser %1, pero los primeros %n números suman %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This X-sum must be %1, which the first %n digit(s) can no longer make.</source>
        <translation>
            <numerusform>Esta suma X debe ser %1, y el primer número ya no puede darla.</numerusform>
            <numerusform>Esta suma X debe ser %1, y los primeros %n números ya no pueden darla.</numerusform>
        </translation>
    </message>
    <message>
        <source>X-sum of %1</source>
        <translation>suma X de %1</translation>
    </message>
    <message>
        <source>X-sum</source>
        <translation>Suma X</translation>
    </message>
    <message>
        <source>the X-sum</source>
        <translation>la suma X</translation>
    </message>
    <message>
        <source>The digits on either side of an X add up to 10.</source>
        <translation>Los números a ambos lados de una X suman 10.</translation>
    </message>
    <message>
        <source>The digits on either side of a V add up to 5.</source>
        <translation>Los números a ambos lados de una V suman 5.</translation>
    </message>
    <message>
        <source>The digits at this %1 must add up to %2, which no digit does with %3.</source>
        <translation>Los números de esta %1 deben sumar %2, y ninguno lo hace con %3.</translation>
    </message>
    <message>
        <source>The digits at this %1 must add up to %2, but they add up to %3.</source>
        <translation>Los números de esta %1 deben sumar %2, pero suman %3.</translation>
    </message>
    <message>
        <source>XV</source>
        <translation>XV</translation>
    </message>
    <message>
        <source>the X or V</source>
        <translation>la marca XV</translation>
    </message>
    <message>
        <source>On a zipper line with a middle cell, any two digits that are equally far from it add up to the middle digit.</source>
        <translation>En una línea de cremallera con casilla central, dos números a la misma distancia de ella suman siempre el número central.</translation>
    </message>
    <message>
        <source>On a zipper line without a middle cell, any two digits that are equally far from its ends add up to the same total.</source>
        <translation>En una línea de cremallera sin casilla central, dos números a la misma distancia de los extremos suman siempre lo mismo.</translation>
    </message>
    <message>
        <source>Each pair on this zipper line must add up to the %1 in its middle, but one cannot.</source>
        <translation>Cada pareja de esta línea de cremallera debe sumar el valor %1 de su centro, pero una no puede.</translation>
    </message>
    <message>
        <source>The pairs on this zipper line can no longer all add up to the same total.</source>
        <translation>Las parejas de esta línea de cremallera ya no pueden sumar todas lo mismo.</translation>
    </message>
    <message>
        <source>Zipper line</source>
        <translation>Línea de cremallera</translation>
    </message>
    <message>
        <source>the zipper line</source>
        <translation>la línea de cremallera</translation>
    </message>
    <message>
        <source>No two digits on a nabner line are equal or consecutive, however far apart they stand.</source>
        <translation>En una línea nabner no hay dos números iguales ni consecutivos, por lejos que estén.</translation>
    </message>
    <message>
        <source>This nabner line may not repeat a digit, but it has the %1 twice.</source>
        <translation>Esta línea nabner no puede repetir números, pero tiene dos veces el valor %1.</translation>
    </message>
    <message>
        <source>This nabner line may not hold consecutive digits, but it has %1 and %2.</source>
        <translation>Esta línea nabner no puede llevar números consecutivos, pero tiene %1 y %2.</translation>
    </message>
    <message>
        <source>Nabner line</source>
        <translation>Línea nabner</translation>
    </message>
    <message>
        <source>the nabner line</source>
        <translation>la línea nabner</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the number in its pill. That number is read from left to right, or downwards.</source>
        <translation>Los números de una flecha suman el valor de su óvalo. Ese valor se lee de izquierda a derecha o hacia abajo.</translation>
    </message>
    <message>
        <source>Number the cells of a box in reading order. A blue cell names the cell in which its own number goes: a blue 5 in cell 1 puts that box’s 1 in cell 5.</source>
        <translation>Las casillas de una caja se numeran en orden de lectura. Una casilla azul indica en qué casilla va su propio número de orden: un 5 azul en la casilla 1 pone el 1 de esa caja en la casilla 5.</translation>
    </message>
    <message>
        <source>A red cell names the column in which its own column number goes. A red 5 in column 1 puts that row’s 1 in column 5.</source>
        <translation>Una casilla roja indica en qué columna va el número de su propia columna. Un 5 rojo en la columna 1 pone el 1 de esa fila en la columna 5.</translation>
    </message>
    <message>
        <source>Any three successive cells of an entropic line hold one low digit (up to %1), one middle digit and one high digit (from %2).</source>
        <translation>Tres casillas seguidas de una línea entrópica llevan siempre un número bajo (hasta %1), uno medio y uno alto (desde %2).</translation>
    </message>
    <message>
        <source>The digit in a cell with arrows that point out is larger than each digit that they point at.</source>
        <translation>El número de una casilla con flechas hacia fuera es mayor que cada número al que apuntan.</translation>
    </message>
    <message>
        <source>The digit in a cell with arrows that point in is smaller than each digit that they come from.</source>
        <translation>El número de una casilla con flechas hacia dentro es menor que cada número del que vienen.</translation>
    </message>
    <message>
        <source>Any three successive digits of a modular line leave three different remainders when divided by 3, as 1, 5 and 9 do.</source>
        <translation>Tres números seguidos de una línea modular dejan siempre tres restos distintos al dividir entre 3, como 1, 5 y 9.</translation>
    </message>
    <message>
        <source>All black dots are given: where two digits share a side without a dot, neither is twice the other. If the black dots have numbers, those ratios are barred instead.</source>
        <translation>Se dan todos los puntos negros: si dos números comparten lado sin punto, ninguno es el doble del otro. Si los puntos negros llevan valores, se excluyen en cambio esas razones.</translation>
    </message>
    <message>
        <source>A green cell names the row in which its own row number goes. A green 5 in row 1 puts that column’s 1 in row 5.</source>
        <translation>Una casilla verde indica en qué fila va el número de su propia fila. Un 5 verde en la fila 1 pone el 1 de esa columna en la fila 5.</translation>
    </message>
    <message>
        <source>Digits are the heights of skyscrapers. A skyscraper number says how many can be seen from there along its row or column, where taller ones hide shorter ones.</source>
        <translation>Los números son alturas de rascacielos. Un valor de rascacielos dice cuántos se ven desde allí en su fila o columna, donde los más altos tapan a los más bajos.</translation>
    </message>
    <message>
        <source>Read a row or column from its X-sum. The first digit says how many digits, itself included, add up to that sum.</source>
        <translation>La fila o columna se lee desde su suma X. El primer número dice cuántos números, él incluido, dan esa suma.</translation>
    </message>
    <message>
        <source>Sum: %1</source>
        <translation>Suma: %1</translation>
    </message>
    <message>
        <source>Least difference: %1</source>
        <translation>Diferencia mínima: %1</translation>
    </message>
    <message>
        <source>Digits: %1</source>
        <translation>Números: %1</translation>
    </message>
    <message>
        <source>Arrow from a pill</source>
        <translation>Flecha con óvalo</translation>
    </message>
    <message>
        <source>Cells of the pill: %1</source>
        <translation>Casillas del óvalo: %1</translation>
    </message>
    <message>
        <source>White dot</source>
        <translation>Punto blanco</translation>
    </message>
    <message>
        <source>Difference: %1</source>
        <translation>Diferencia: %1</translation>
    </message>
    <message>
        <source>Black dot</source>
        <translation>Punto negro</translation>
    </message>
    <message>
        <source>Ratio: %1</source>
        <translation>Razón: %1</translation>
    </message>
    <message>
        <source>X, a sum of 10</source>
        <translation>X, suma 10</translation>
    </message>
    <message>
        <source>V, a sum of 5</source>
        <translation>V, suma 5</translation>
    </message>
    <message>
        <source>Odd cell</source>
        <translation>Casilla impar</translation>
    </message>
    <message>
        <source>Even cell</source>
        <translation>Casilla par</translation>
    </message>
    <message>
        <source>In sight: %1</source>
        <translation>A la vista: %1</translation>
    </message>
    <message>
        <source>Jigsaw regions</source>
        <translation>Regiones irregulares</translation>
    </message>
</context>
<context>
    <name>RulesTeacher</name>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>The heavy lines make irregular regions in place of the boxes.</source>
        <translation>Las líneas gruesas forman regiones irregulares en lugar de las cajas.</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each region&lt;/g&gt; holds every digit once, as each row and column does.</source>
        <translation>&lt;g&gt;Cada región&lt;/g&gt; contiene cada número una vez, igual que cada fila y cada columna.</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>Rows, columns and boxes follow the classic rules.</source>
        <translation>Las filas, las columnas y las cajas siguen las reglas clásicas.</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each of the two long diagonals&lt;/g&gt; also holds every digit once.</source>
        <translation>&lt;g&gt;Cada una de las dos diagonales largas&lt;/g&gt; contiene también cada número una vez.</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Ventanas</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each of the four shaded windows&lt;/g&gt; also holds every digit once.</source>
        <translation>&lt;g&gt;Cada una de las cuatro ventanas sombreadas&lt;/g&gt; contiene también cada número una vez.</translation>
    </message>
    <message>
        <source>Five grids</source>
        <translation>Cinco cuadrículas</translation>
    </message>
    <message>
        <source>Each of the five grids follows the classic rules. A row or a column ends at the edge of its own grid.</source>
        <translation>Cada una de las cinco cuadrículas sigue las reglas clásicas. Una fila o una columna termina en el borde de su cuadrícula.</translation>
    </message>
    <message>
        <source>Where two grids overlap, &lt;g&gt;one box&lt;/g&gt; belongs to both. What you find in one grid then helps you in the other.</source>
        <translation>Donde dos cuadrículas se solapan, &lt;g&gt;una caja&lt;/g&gt; pertenece a ambas. Lo que descubres en una te ayuda en la otra.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Fill every empty cell with a digit from 1 to 9.</source>
        <translation>Llena cada casilla vacía con un número del 1 al 9.</translation>
    </message>
    <message>
        <source>The bold digits are given, and never change. There are three rules, and no arithmetic.</source>
        <translation>Los números en negrita vienen dados y nunca cambian. Hay tres reglas, y no hay que hacer cuentas.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each row&lt;/g&gt; holds every digit from 1 to 9, once each.</source>
        <translation>&lt;g&gt;Cada fila&lt;/g&gt; contiene todos los números del 1 al 9, una vez cada uno.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each column&lt;/g&gt; holds every digit from 1 to 9, once each.</source>
        <translation>&lt;g&gt;Cada columna&lt;/g&gt; contiene todos los números del 1 al 9, una vez cada uno.</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>The heavy lines make nine boxes. &lt;g&gt;Each box&lt;/g&gt; also holds every digit from 1 to 9, once each.</source>
        <translation>Las líneas gruesas forman nueve cajas. &lt;g&gt;Cada caja&lt;/g&gt; contiene también todos los números del 1 al 9, una vez cada uno.</translation>
    </message>
    <message>
        <source>Only one way to fill the board keeps all three rules, and you never need to guess.</source>
        <translation>Solo hay una forma de llenar el tablero que cumpla las tres reglas, y nunca hace falta adivinar.</translation>
    </message>
    <message>
        <source>A first digit</source>
        <translation>Un primer número</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Select a cell, and type a digit or press it on the keypad. In the Note mode it is written small, as a reminder of what may go there.</source>
        <translation>Elige una casilla y escribe un número, o púlsalo en el teclado numérico. En el modo Nota se escribe en pequeño, para recordar qué puede ir ahí.</translation>
    </message>
    <message>
        <source>Undo takes back any move. When you are stuck, press Hint.</source>
        <translation>Deshacer anula cualquier jugada. Si te atascas, pulsa Pista.</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Jaulas</translation>
    </message>
    <message>
        <source>The dashed lines make cages. A cage’s digits add up to the number in its corner, and none of them repeats.</source>
        <translation>Las líneas discontinuas forman jaulas. Los números de una jaula suman la cantidad de su esquina, y ninguno se repite.</translation>
    </message>
    <message>
        <source>Here, &lt;g&gt;%1 = %2&lt;/g&gt;.</source>
        <translation>Aquí, &lt;g&gt;%1 = %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The classic rules still hold.</source>
        <translation>Las reglas clásicas siguen valiendo.</translation>
    </message>
    <message>
        <source>The rule of 45</source>
        <translation>La regla del 45</translation>
    </message>
    <message>
        <source>The digits from 1 to 9 add up to 45, and so does &lt;g&gt;every box&lt;/g&gt;, row and column.</source>
        <translation>Los números del 1 al 9 suman 45, y lo mismo suma &lt;g&gt;cada caja&lt;/g&gt;, cada fila y cada columna.</translation>
    </message>
    <message>
        <source>Compare 45 with the sums of the cages there. The difference often gives away a cell that sticks in or out.</source>
        <translation>Compara 45 con las sumas de sus jaulas. La diferencia suele delatar una casilla que entra o sobresale.</translation>
    </message>
</context>
<context>
    <name>SettingWords</name>
    <message>
        <source>%1 puts %2 in %3.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>La técnica «%1» coloca {un:%2} en %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 narrows down %n cells.</source>
        <translation>
            <numerusform>La técnica «%1» reduce las opciones de %n casilla.</numerusform>
            <numerusform>La técnica «%1» reduce las opciones de %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 narrows down %2.</source>
        <translation>La técnica «%1» reduce las opciones en {en:%2}.</translation>
    </message>
    <message>
        <source>%1 rules out %2 in %3.</source>
        <translation>La técnica «%1» descarta {el:%2} en {en:%3}.</translation>
    </message>
    <message>
        <source>It has %1 solutions.</source>
        <translation>Tiene %1 soluciones.</translation>
    </message>
    <message>
        <source>It has at least %1 solutions.</source>
        <translation>Tiene al menos %1 soluciones.</translation>
    </message>
    <message>
        <source>It has no solution.</source>
        <translation>No tiene solución.</translation>
    </message>
    <message>
        <source>It has one solution.</source>
        <translation>Tiene una sola solución.</translation>
    </message>
    <message>
        <source>The search gave up before it could tell if there is a solution.</source>
        <translation>La búsqueda se abandonó antes de saber si hay solución.</translation>
    </message>
    <message>
        <source>It has a solution, but the search gave up on finding another.</source>
        <translation>Tiene una solución, pero se abandonó la búsqueda de otra.</translation>
    </message>
    <message>
        <source>Every given and clue is needed.</source>
        <translation>Hacen falta todos los números iniciales y las restricciones.</translation>
    </message>
    <message>
        <source>%1 is not needed.</source>
        <translation>No hace falta %1.</translation>
    </message>
    <message>
        <source>These are not needed, and can all go: %1.</source>
        <translation>Todo esto sobra y se puede quitar a la vez: %1.</translation>
    </message>
    <message>
        <source>Any one of these can go: %1.</source>
        <translation>Se puede quitar uno cualquiera de estos: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n of them can go together.</source>
        <translation>
            <numerusform>Se puede quitar %n de ellos.</numerusform>
            <numerusform>Se pueden quitar %n de ellos a la vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search gave up on %1.</source>
        <translation>La búsqueda se abandonó sin decidir sobre %1.</translation>
    </message>
    <message>
        <source>Its level is %1, and Nonet’s techniques do not get to the end.</source>
        <translation>Su nivel es %1, y las técnicas de Nonet no llegan hasta el final.</translation>
    </message>
    <message>
        <source>Every cell is given, so there is nothing to solve.</source>
        <translation>Todas las casillas vienen dadas, así que no hay nada que resolver.</translation>
    </message>
    <message>
        <source>Its level is %1, and it takes one step.</source>
        <translation>Su nivel es %1, y requiere un paso.</translation>
    </message>
    <message numerus="yes">
        <source>Its level is %1, and it takes %n steps.</source>
        <translation>
            <numerusform>Su nivel es %1, y requiere %n paso.</numerusform>
            <numerusform>Su nivel es %1, y requiere %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first digit needs no groundwork.</source>
        <translation>El primer número no necesita pasos previos.</translation>
    </message>
    <message numerus="yes">
        <source>The first digit takes %n steps.</source>
        <translation>
            <numerusform>El primer número requiere %n paso.</numerusform>
            <numerusform>El primer número requiere %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the key to it.</source>
        <translation>Esta es la clave.</translation>
    </message>
    <message>
        <source>The digit follows.</source>
        <translation>De ahí sale el número.</translation>
    </message>
    <message>
        <source>The hardest step is number %1, when %2 of the %3 cells are filled.</source>
        <translation>El paso más difícil es el %1, con %2 de las %3 casillas llenas.</translation>
    </message>
    <message>
        <source>Step %1 of %2 has an effort of %3.</source>
        <translation>El paso %1 de %2 supone un esfuerzo de %3.</translation>
    </message>
    <message>
        <source>It already has one solution, and its level is %1.</source>
        <translation>Ya tiene una sola solución, y su nivel es %1.</translation>
    </message>
    <message>
        <source>To make it harder, take something away.</source>
        <translation>Para hacerlo más difícil, quita algo.</translation>
    </message>
    <message>
        <source>With %1 more it has one solution, and its level is %2.</source>
        <extracomment>%1 is &quot;one given&quot; or &quot;3 clues&quot;.</extracomment>
        <translation>Al añadir %1 tiene una sola solución, y su nivel es %2.</translation>
    </message>
    <message>
        <source>No way was found to make it %1.</source>
        <translation>No se encontró la forma de llevarlo al nivel %1.</translation>
    </message>
    <message>
        <source>Fewer will not do.</source>
        <translation>Con menos no basta.</translation>
    </message>
    <message>
        <source>These are the fewest found, but fewer may do.</source>
        <translation>Es lo mínimo que se encontró, pero quizá baste con menos.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Se detuvo la búsqueda.</translation>
    </message>
    <message>
        <source>It has no solution, so adding to it cannot help. Mend the clash first.</source>
        <translation>No tiene solución, así que añadir algo no sirve. Corrige primero el conflicto.</translation>
    </message>
    <message>
        <source>The search gave up before it found a solution. Add a few givens and try again.</source>
        <translation>La búsqueda se abandonó antes de encontrar una solución. Añade algunos números iniciales y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>No clues of that rule were found that finish it. Try givens, another rule, a higher level or no symmetry.</source>
        <translation>No se encontraron restricciones de esa regla que lo completen. Prueba con números iniciales, otra regla, un nivel más alto o sin simetría.</translation>
    </message>
</context>
<context>
    <name>SharedDigitWords</name>
    <message>
        <source>So the two &lt;g&gt;hold the same digit&lt;/g&gt;.</source>
        <translation>Así que las dos &lt;g&gt;llevan el mismo número&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That leaves only &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Eso solo deja &lt;b&gt;{casilla:%1}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Pick a cell in &lt;g&gt;%2&lt;/g&gt;. Whichever digit it holds, ask where that digit can go in %1.</source>
        <translation>Elige una casilla de &lt;g&gt;%2&lt;/g&gt;. Lleve el número que lleve, piensa dónde puede ir ese número en %1.</translation>
    </message>
    <message>
        <source>%3 must match %1, which cannot be %2. So it &lt;r&gt;cannot be %2&lt;/r&gt; either.</source>
        <translation>{casilla:%3} debe coincidir con {casilla:%1}, que no puede ser {ni:{un:%2}}. Así que &lt;r&gt;tampoco puede ser {ni:{un:%2}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>None of those can be %1, so %2 &lt;r&gt;cannot be %1&lt;/r&gt; either.</source>
        <translation>Ninguna de esas puede ser {ni:{un:%1}}, así que en %2 &lt;r&gt;tampoco puede ir {ni:{un:%1}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;hold the same digit&lt;/g&gt;.</source>
        <translation>Así que {casilla:%1} &lt;g&gt;llevan el mismo número&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Whichever digit &lt;g&gt;%1&lt;/g&gt; holds, &lt;a&gt;%2&lt;/a&gt; needs it too.</source>
        <translation>Sea cual sea el número de &lt;g&gt;{casilla:%1}&lt;/g&gt;, &lt;a&gt;%2&lt;/a&gt; también lo necesita.</translation>
    </message>
    <message>
        <source>That digit is %1, so it cannot be in a cell that is filled with any other digit.</source>
        <translation>Ese número es {un:%1}, así que no puede ir en una casilla ya ocupada por otro.</translation>
    </message>
    <message>
        <source>That digit is %1, which does not fit at %2.</source>
        <translation>Ese número es {un:%1}, que no cabe en {ni:{en:%2}}.</translation>
    </message>
    <message>
        <source>That digit is %1, so it cannot be in a cell that is filled with any other digit. Nor does it fit at %2.</source>
        <translation>Ese número es {un:%1}, así que no puede ir en una casilla ya ocupada por otro. Tampoco cabe en {ni:{en:%2}}.</translation>
    </message>
    <message>
        <source>%1 blocks %2 through %3.</source>
        <translation>{casilla:%1} bloquea {casilla:%2} por %3.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds the same digit, and blocks %2 through %3.</source>
        <translation>&lt;g&gt;{casilla:%1}&lt;/g&gt; lleva el mismo número, y bloquea {casilla:%2} por %3.</translation>
    </message>
    <message>
        <source>%1 matches &lt;v&gt;%2&lt;/v&gt;, and &lt;v&gt;%2&lt;/v&gt; must differ from %3 because of %4. So our digit is not at %1.</source>
        <translation>{casilla:%1} coincide con &lt;v&gt;{casilla:%2}&lt;/v&gt;, y &lt;v&gt;{casilla:%2}&lt;/v&gt; debe ser distinta de {casilla:%3} por %4. Así que nuestro número no va en %1.</translation>
    </message>
    <message>
        <source>%1 matches &lt;v&gt;%2&lt;/v&gt;, and &lt;v&gt;%2&lt;/v&gt; must differ from &lt;g&gt;%3&lt;/g&gt;, which holds our digit too, because of %4. So our digit is not at %1.</source>
        <translation>{casilla:%1} coincide con &lt;v&gt;{casilla:%2}&lt;/v&gt; y, por %4, &lt;v&gt;{casilla:%2}&lt;/v&gt; debe ser distinta de &lt;g&gt;{casilla:%3}&lt;/g&gt;, que también lleva nuestro número. Así que nuestro número no va en %1.</translation>
    </message>
</context>
<context>
    <name>SideWords</name>
    <message>
        <source>%1 has only two places for %2. The one at %3 is on %4, so the one at %5 goes on %6.</source>
        <translation>%1 solo tiene dos lugares para {el:%2}. El de %3 está en %4, así que el de %5 va en %6.</translation>
    </message>
    <message>
        <source>%1 can only be %2. Its %3 is on %4, so its %5 goes on %6.</source>
        <translation>En %1 solo puede ir {un:%2}. Su %3 está en %4, así que su %5 va en %6.</translation>
    </message>
    <message>
        <source>If %1 is right, %2 is %3.</source>
        <translation>Si %1 es el correcto, en %2 va {un:%3}.</translation>
    </message>
</context>
<context>
    <name>SingleDigitWords</name>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>En ambos casos, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>En ambos casos, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has only two places for %2: %3.</source>
        <translation>%1 solo tiene dos lugares para {el:%2}: %3.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has only two places for %2. Look for another such pair, with one end in the same row, column or box as one of these.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; tiene solo dos lugares para {el:%2}. Busca otro par así, con un extremo en la misma fila, columna o caja que uno de estos.</translation>
    </message>
    <message>
        <source>&lt;b&gt;One place of each&lt;/b&gt; is at %2. Because of %1, those two cannot both be %3.</source>
        <translation>&lt;b&gt;Un lugar de cada una&lt;/b&gt; está en {en:%2}. Por %1, no puede ir {un:%3} en los dos a la vez.</translation>
    </message>
    <message>
        <source>&lt;b&gt;One place of each&lt;/b&gt; lies in %1, at %2. Those two cannot both be %3.</source>
        <translation>&lt;b&gt;Un lugar de cada una&lt;/b&gt; está en %1, en {en:%2}. No puede ir {un:%3} en los dos a la vez.</translation>
    </message>
    <message>
        <source>Then %1 or %2 has to put its %3 in its other place.</source>
        <translation>Entonces %1 o %2 tiene que poner su %3 en su otro lugar.</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%2&lt;/g&gt; or &lt;g&gt;%3&lt;/g&gt; must be %1.</source>
        <translation>Por tanto, debe ir {un:%1} en &lt;g&gt;%2&lt;/g&gt; o en &lt;g&gt;%3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Look at the shape that the places for %2 make in &lt;g&gt;%1&lt;/g&gt;, and for a line elsewhere that has only two.</source>
        <translation>Fíjate en la figura que forman los lugares para {el:%2} en &lt;g&gt;%1&lt;/g&gt;, y busca en otra parte una línea que solo tenga dos.</translation>
    </message>
    <message>
        <source>In %1, every place for %2 lies &lt;v&gt;either in %3 or in %4&lt;/v&gt;.</source>
        <translation>En %1, todos los lugares para {el:%2} están &lt;v&gt;en %3 o en %4&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>If %7 has its %1 at &lt;b&gt;%2&lt;/b&gt;, that blocks %3. Then %4 must put its own %1 in %5. That blocks %6.</source>
        <translation>Si %7 tiene su %1 en &lt;b&gt;%2&lt;/b&gt;, eso bloquea %3. Entonces %4 debe poner su %1 en %5. Eso bloquea {casilla:%6}.</translation>
    </message>
    <message>
        <source>If %5 has its %1 at &lt;g&gt;%2&lt;/g&gt; instead, that blocks %3 directly, through %4.</source>
        <translation>Si, en cambio, %5 tiene su %1 en &lt;g&gt;%2&lt;/g&gt;, eso bloquea {casilla:%3} directamente, por %4.</translation>
    </message>
</context>
<context>
    <name>SingleWords</name>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt;: it is nearly done.</source>
        <translation>Mira &lt;g&gt;%1&lt;/g&gt;: está casi completa.</translation>
    </message>
    <message>
        <source>%1 has one empty cell left, and the only digit that it lacks is %2.</source>
        <translation>A %1 le queda una casilla vacía, y el único número que le falta es {el:%2}.</translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>Así que en %1 &lt;g&gt;debe ir {un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>One of the digits missing from &lt;g&gt;%1&lt;/g&gt; has only one place to go.</source>
        <translation>Uno de los números que faltan en &lt;g&gt;%1&lt;/g&gt; solo puede ir en un lugar.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 necesita {un:%2}.</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; at %2.</source>
        <translation>Ya &lt;r&gt;se descartó&lt;/r&gt; {el:%1} en {en:%2}.</translation>
    </message>
    <message>
        <source>That leaves only %1, so it &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>Solo queda {casilla:%1}, así que ahí &lt;g&gt;debe ir {un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 at %2&lt;/b&gt; blocks all but one of its empty cells.</source>
        <translation>&lt;b&gt;{el:%1} de %2&lt;/b&gt; bloquea todas sus casillas vacías menos una.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 at %2&lt;/b&gt; blocks part of it.</source>
        <translation>&lt;b&gt;{el:%1} de %2&lt;/b&gt; bloquea una parte.</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%1&lt;/g&gt; has only one digit left that it can be.</source>
        <translation>A una casilla de &lt;g&gt;%1&lt;/g&gt; solo le queda un número posible.</translation>
    </message>
    <message>
        <source>Which digits could go in %1?</source>
        <translation>¿Qué números podrían ir en %1?</translation>
    </message>
    <message>
        <source>%1 already has &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1 ya tiene &lt;b&gt;{el:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Its cage already has &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Su jaula ya tiene &lt;b&gt;{el:%1}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; here.</source>
        <translation>Aquí ya &lt;r&gt;se descartó&lt;/r&gt; {el:%1}.</translation>
    </message>
    <message>
        <source>%1 have already been &lt;r&gt;ruled out&lt;/r&gt; here.</source>
        <translation>Aquí ya &lt;r&gt;se descartaron&lt;/r&gt; {el:%1}.</translation>
    </message>
    <message>
        <source>Only one digit is left, so the cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>Solo queda un número, así que la casilla &lt;g&gt;debe ser {un:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>At %1, that is because of %2.</source>
        <translation>En {en:%1}, eso se debe a %2.</translation>
    </message>
    <message>
        <source>Because of %1, it cannot repeat &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Por %1, no puede repetir &lt;b&gt;{el:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; of all its empty cells but one.</source>
        <translation>Ya &lt;r&gt;se descartó&lt;/r&gt; {el:%1} en todas sus casillas vacías menos una.</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; of all the rest but one.</source>
        <translation>Ya &lt;r&gt;se descartó&lt;/r&gt; {el:%1} en todas las demás menos una.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 in %2&lt;/b&gt; block all but one of its empty cells.</source>
        <translation>&lt;b&gt;{letra:los %1} de {de:%2}&lt;/b&gt; bloquean todas sus casillas vacías menos una.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 in %2&lt;/b&gt; block part of it.</source>
        <translation>&lt;b&gt;{letra:los %1} de {de:%2}&lt;/b&gt; bloquean una parte.</translation>
    </message>
</context>
<context>
    <name>SkLoopWords</name>
    <message>
        <source>Find four filled cells that make a rectangle in &lt;g&gt;%1&lt;/g&gt;, and count the digits that can go beside them in their boxes.</source>
        <translation>Busca cuatro casillas llenas que formen un rectángulo en &lt;g&gt;%1&lt;/g&gt;, y cuenta los números que pueden ir junto a ellas en sus cajas.</translation>
    </message>
    <message>
        <source>%1 cross %2 at &lt;v&gt;four filled cells&lt;/v&gt;. Take the empty cells of those lines that lie in the same boxes as these four. They make a loop of &lt;g&gt;%3 cells&lt;/g&gt;.</source>
        <translation>%1 cruzan %2 en &lt;v&gt;cuatro casillas llenas&lt;/v&gt;. Toma las casillas vacías de esas líneas que están en las mismas cajas que estas cuatro. Forman un bucle de &lt;g&gt;%3 casillas&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>SkillWords</name>
    <message>
        <source>Taken as known</source>
        <translation>Se da por sabida</translation>
    </message>
    <message>
        <source>Needs a hint; practise now</source>
        <translation>Con pista; practícala ya</translation>
    </message>
    <message>
        <source>Needs a hint</source>
        <translation>Con pista</translation>
    </message>
    <message>
        <source>Found slowly; practise now</source>
        <translation>Hallada despacio; practícala ya</translation>
    </message>
    <message>
        <source>Found slowly</source>
        <translation>Hallada despacio</translation>
    </message>
    <message>
        <source>Found unaided; practise now</source>
        <translation>Hallada sin ayuda; practícala ya</translation>
    </message>
    <message>
        <source>Found unaided</source>
        <translation>Hallada sin ayuda</translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation>Aún no vista</translation>
    </message>
    <message>
        <source>This rests on the level that you chose, or on the placement test.</source>
        <translation>Se basa en el nivel que elegiste o en la prueba de nivel.</translation>
    </message>
    <message numerus="yes">
        <source>You found it unaided %Ln time(s).</source>
        <translation>
            <numerusform>La encontraste sin ayuda %Ln vez.</numerusform>
            <numerusform>La encontraste sin ayuda %Ln veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found it slowly %Ln time(s).</source>
        <translation>
            <numerusform>Tardaste en encontrarla %Ln vez.</numerusform>
            <numerusform>Tardaste en encontrarla %Ln veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took a hint for it %Ln time(s).</source>
        <translation>
            <numerusform>Pediste una pista para ella %Ln vez.</numerusform>
            <numerusform>Pediste una pista para ella %Ln veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You entered a wrong digit in its place %Ln time(s).</source>
        <translation>
            <numerusform>Escribiste un número incorrecto en su lugar %Ln vez.</numerusform>
            <numerusform>Escribiste un número incorrecto en su lugar %Ln veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more digit(s) may have come from it.</source>
        <translation>
            <numerusform>Puede que %Ln número más saliera de ella.</numerusform>
            <numerusform>Puede que %Ln números más salieran de ella.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In practice you found it alone in %1 of %Ln attempt(s).</source>
        <translation>
            <numerusform>Al practicar, la encontraste sin ayuda en %1 de %Ln intento.</numerusform>
            <numerusform>Al practicar, la encontraste sin ayuda en %1 de %Ln intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map fills in as you play: Nonet sees which techniques your digits needed.</source>
        <translation>El mapa se llena a medida que juegas: Nonet ve qué técnicas requerían tus números.</translation>
    </message>
    <message numerus="yes">
        <source>You know %Ln technique(s). The next to work on: %1.</source>
        <translation>
            <numerusform>Conoces %Ln técnica. La próxima por trabajar: %1.</numerusform>
            <numerusform>Conoces %Ln técnicas. La próxima por trabajar: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>For killers</source>
        <translation>Para killers</translation>
    </message>
    <message>
        <source>For jigsaws</source>
        <translation>Para irregulares</translation>
    </message>
    <message>
        <source>For other clues</source>
        <translation>Para otras restricciones</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Pattern overlay is for classic 9x9 puzzles only.</source>
        <translation>La superposición de patrones solo sirve para sudokus clásicos de 9x9.</translation>
    </message>
    <message>
        <source>interchangeable values: %1</source>
        <translation>valores intercambiables: %1</translation>
    </message>
    <message>
        <source>logic pass; cells filled: %1, candidates dropped: %2</source>
        <translation>pasada lógica; casillas llenadas: %1, candidatos descartados: %2</translation>
    </message>
    <message>
        <source>pattern overlay; patterns for 1 to 9: %1</source>
        <translation>superposición de patrones; patrones del 1 al 9: %1</translation>
    </message>
    <message>
        <source>backtracking with vectors (%1)</source>
        <translation>vuelta atrás con vectores (%1)</translation>
    </message>
    <message>
        <source>backtracking</source>
        <translation>vuelta atrás</translation>
    </message>
    <message>
        <source>handed over to clause learning</source>
        <translation>se pasa al aprendizaje de cláusulas</translation>
    </message>
    <message>
        <source>solutions: %1, guesses: %2, milliseconds: %3</source>
        <translation>soluciones: %1, suposiciones: %2, milisegundos: %3</translation>
    </message>
</context>
<context>
    <name>SpokenMarks</name>
    <message>
        <source>The filter picks this cell.</source>
        <translation>El filtro destaca esta casilla.</translation>
    </message>
    <message>
        <source>The %1 has colour %2.</source>
        <translation>La nota %1 tiene el color %2.</translation>
    </message>
    <message>
        <source>The %1 has a strong link to the %2 in %3.</source>
        <extracomment>%1 and %2 are digits. %3 is &quot;row 4, column 7&quot;.</extracomment>
        <translation>La nota %1 tiene un enlace fuerte con la nota %2 de %3.</translation>
    </message>
    <message>
        <source>The %1 has a weak link to the %2 in %3.</source>
        <translation>La nota %1 tiene un enlace débil con la nota %2 de %3.</translation>
    </message>
    <message>
        <source>A line in colour %1 runs to %2.</source>
        <translation>Una línea de color %1 va hasta %2.</translation>
    </message>
</context>
<context>
    <name>StepReport</name>
    <message>
        <source>The puzzle is solved.</source>
        <translation>El sudoku está resuelto.</translation>
    </message>
    <message>
        <source>No step applies.</source>
        <translation>No se puede aplicar ningún paso.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Este sudoku no tiene solución.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so logic cannot finish it.</source>
        <translation>Este sudoku tiene varias soluciones, así que no se puede terminar con lógica.</translation>
    </message>
    <message>
        <source>The %1 entered at %2 is wrong.</source>
        <translation>{el:%1} que se escribió en %2 es un error.</translation>
    </message>
    <message>
        <source>The notes at %1 leave out its true digit.</source>
        <translation>En las notas de %1 falta su verdadero número.</translation>
    </message>
    <message>
        <source>No candidate is left at %1: its true digit has been struck out.</source>
        <translation>No queda ningún candidato en %1: se ha tachado su verdadero número.</translation>
    </message>
    <message>
        <source>Nonet finds no short way to the next digit by logic. The solver gives %1 at %2.</source>
        <translation>Nonet no encuentra un camino lógico corto hasta el siguiente número. El solucionador da {un:%1} en %2.</translation>
    </message>
    <message>
        <source>The option --notes says how to take them.</source>
        <translation>La opción --notes indica cómo interpretarlas.</translation>
    </message>
    <message>
        <source>The reasoning that follows is very long. It shows that %1 holds %2.</source>
        <translation>El razonamiento que sigue es muy largo. Muestra que en %1 va {un:%2}.</translation>
    </message>
    <message>
        <source>Logic cannot finish this puzzle within the search that Nonet allows.</source>
        <translation>La lógica no basta para terminar este sudoku dentro del límite de búsqueda de Nonet.</translation>
    </message>
</context>
<context>
    <name>SubsetWords</name>
    <message>
        <source>Compare the cells of &lt;g&gt;%1&lt;/g&gt; that have few digits left.</source>
        <translation>Compara las casillas de &lt;g&gt;%1&lt;/g&gt; a las que les quedan pocos números.</translation>
    </message>
    <message>
        <source>Two cells can only be &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>Dos casillas solo pueden ser &lt;g&gt;{un:%1}&lt;/g&gt;: %2.</translation>
    </message>
    <message>
        <source>Three cells can only be &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>Tres casillas solo pueden ser &lt;g&gt;{un:%1}&lt;/g&gt;: %2.</translation>
    </message>
    <message>
        <source>Four cells can only be &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>Cuatro casillas solo pueden ser &lt;g&gt;{un:%1}&lt;/g&gt;: %2.</translation>
    </message>
    <message>
        <source>Both are in &lt;a&gt;%1&lt;/a&gt;, so they differ and use up both digits.</source>
        <translation>Ambas están en &lt;a&gt;{en:%1}&lt;/a&gt;, así que son distintas y se quedan con los dos números.</translation>
    </message>
    <message>
        <source>All are in &lt;a&gt;%1&lt;/a&gt;, so they differ and use up all three digits.</source>
        <translation>Todas están en &lt;a&gt;{en:%1}&lt;/a&gt;, así que son distintas y se quedan con los tres números.</translation>
    </message>
    <message>
        <source>All are in &lt;a&gt;%1&lt;/a&gt;, so they differ and use up all four digits.</source>
        <translation>Todas están en &lt;a&gt;{en:%1}&lt;/a&gt;, así que son distintas y se quedan con los cuatro números.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves none for %1, which &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>No sobra ninguno para {casilla:%1}, que &lt;r&gt;no puede ser {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>No sobra ninguno para {casilla:%1}, que &lt;r&gt;no pueden ser {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the digits that have few places left in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Compara los números a los que les quedan pocos lugares en &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 needs %2, and they fit in only &lt;g&gt;two cells&lt;/g&gt;: %3.</source>
        <translation>%1 necesita {el:%2}, que solo caben en &lt;g&gt;dos casillas&lt;/g&gt;: %3.</translation>
    </message>
    <message>
        <source>%1 needs %2, and they fit in only &lt;g&gt;three cells&lt;/g&gt;: %3.</source>
        <translation>%1 necesita {el:%2}, que solo caben en &lt;g&gt;tres casillas&lt;/g&gt;: %3.</translation>
    </message>
    <message>
        <source>%1 needs %2, and they fit in only &lt;g&gt;four cells&lt;/g&gt;: %3.</source>
        <translation>%1 necesita {el:%2}, que solo caben en &lt;g&gt;cuatro casillas&lt;/g&gt;: %3.</translation>
    </message>
    <message>
        <source>Two digits fill two cells, and leave no room for any other.</source>
        <translation>Dos números llenan dos casillas y no dejan lugar para ningún otro.</translation>
    </message>
    <message>
        <source>Three digits fill three cells, and leave no room for any other.</source>
        <translation>Tres números llenan tres casillas y no dejan lugar para ningún otro.</translation>
    </message>
    <message>
        <source>Four digits fill four cells, and leave no room for any other.</source>
        <translation>Cuatro números llenan cuatro casillas y no dejan lugar para ningún otro.</translation>
    </message>
</context>
<context>
    <name>SueDeCoqWords</name>
    <message>
        <source>Count digits against cells where &lt;g&gt;%1&lt;/g&gt; crosses &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Cuenta los números y las casillas donde &lt;g&gt;%1&lt;/g&gt; se cruza con &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Take these %1 cells, in and around the crossing of %2 and %3: %4.</source>
        <translation>Toma estas %1 casillas, situadas en el cruce de %2 con %3 y a su alrededor: %4.</translation>
    </message>
    <message>
        <source>Between them they can only use %1.</source>
        <translation>Entre todas solo pueden usar {el:%1}.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 can come twice: once in %2, and once in %3.</source>
        <translation>
            <numerusform>{el:%1} puede aparecer dos veces: una en %2 y otra en %3.</numerusform>
            <numerusform>{el:%1} pueden aparecer dos veces: una en %2 y otra en %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>So no digit can come twice in these %1 cells, and they need %1 different digits. They have only %1 to choose from, so &lt;g&gt;every one is used&lt;/g&gt;.</source>
        <translation>Así que ningún número puede repetirse en estas %1 casillas, y necesitan %1 números distintos. Solo tienen %1 para elegir, así que &lt;g&gt;se usan todos&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Even with those repeats, there are only just enough digits for the %1 cells. So &lt;g&gt;every one is used&lt;/g&gt;, as often as it can be.</source>
        <translation>Incluso con esas repeticiones, hay solo los números justos para las %1 casillas. Así que &lt;g&gt;se usan todos&lt;/g&gt;, tantas veces como es posible.</translation>
    </message>
    <message>
        <source>In these cells, the %1 fits only within %2, so it comes at most once.</source>
        <translation>En estas casillas, {el:%1} solo cabe dentro de %2, así que aparece como mucho una vez.</translation>
    </message>
    <message>
        <source>In these cells, %1 fit only within %2, so each comes at most once.</source>
        <translation>En estas casillas, {el:%1} solo caben dentro de %2, así que cada uno aparece como mucho una vez.</translation>
    </message>
    <message numerus="yes">
        <source>These cells use the %2, and their places for it all lie in %1. So %3, also there, &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>
            <numerusform>Estas casillas usan {el:%2}, y todos los lugares que tienen para ese número están en %1. Así que {casilla:%3}, que también está ahí, &lt;r&gt;no puede ser {un:%4}&lt;/r&gt;.</numerusform>
            <numerusform>Estas casillas usan {el:%2}, y todos los lugares que tienen para ese número están en %1. Así que {casilla:%3}, que también están ahí, &lt;r&gt;no pueden ser {un:%4}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SumNarrator</name>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>By now neither can be %1.</source>
        <translation>Ya ninguna de las dos puede ser {ni:{un:%1}}.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>En {en:%1} solo puede ir {un:%2}.</numerusform>
            <numerusform>En {en:%1} solo puede ir {un:%2}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be %2.</source>
        <translation>
            <numerusform>En {en:%1} ya no puede ir {ni:{un:%2}}.</numerusform>
            <numerusform>En {en:%1} ya no puede ir {ni:{un:%2}}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>Así que en %1 &lt;g&gt;debe ir {un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So those cells are &lt;g&gt;%1&lt;/g&gt;, in some order.</source>
        <translation>Así que esas casillas llevan &lt;g&gt;{el:%1}&lt;/g&gt;, en algún orden.</translation>
    </message>
    <message>
        <source>So neither cell &lt;r&gt;can be %1&lt;/r&gt;.</source>
        <translation>Así que ninguna de las dos casillas &lt;r&gt;puede ser {ni:{un:%1}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>So none of those cells &lt;r&gt;can be %1&lt;/r&gt;.</source>
        <translation>Así que ninguna de esas casillas &lt;r&gt;puede ser {ni:{un:%1}}&lt;/r&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;g&gt;can only be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>Así que en {en:%1} &lt;g&gt;solo puede ir {un:%2}&lt;/g&gt;.</numerusform>
            <numerusform>Así que en {en:%1} &lt;g&gt;solo puede ir {un:%2}&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;can only be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>En {en:%1} &lt;g&gt;solo puede ir {un:%2}&lt;/g&gt;.</numerusform>
            <numerusform>En {en:%1} &lt;g&gt;solo puede ir {un:%2}&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Por tanto, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>Por tanto, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every one of the ways uses &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Todas las formas llevan &lt;g&gt;{el:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The %1 has room only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{el:%1} solo cabe en &lt;g&gt;{o:{en:%2}}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>These cells lie in &lt;a&gt;%1&lt;/a&gt;, so no other cell there &lt;r&gt;can be %2&lt;/r&gt;.</source>
        <translation>Estas casillas están en &lt;a&gt;{en:%1}&lt;/a&gt;, así que ninguna otra casilla de ahí &lt;r&gt;puede ser {ni:{un:%2}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>That is in &lt;a&gt;%1&lt;/a&gt;, so no other cell there &lt;r&gt;can be %2&lt;/r&gt;.</source>
        <translation>Eso queda en &lt;a&gt;{en:%1}&lt;/a&gt;, así que ninguna otra casilla de ahí &lt;r&gt;puede ser {ni:{un:%2}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Each of those places shares %1 with %2, which therefore &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>Cada uno de esos lugares comparte %1 con {casilla:%2}, que por tanto &lt;r&gt;no puede ser {ni:{un:%3}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The cells of %1 must make %2 without a repeat.</source>
        <translation>Las casillas de %1 deben sumar %2 sin repetir.</translation>
    </message>
    <message>
        <source>%1 already has %2, so its other cells must make %3 without a repeat.</source>
        <translation>%1 ya tiene {el:%2}, así que sus demás casillas deben sumar %3 sin repetir.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds every digit once, so it adds up to %2.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contiene cada número una vez, así que suma %2.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once, which makes %2, or %3 in all.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contienen todos los números una vez y suman %2 cada una, es decir, %3 en total.</translation>
    </message>
    <message>
        <source>The cages that cover that area make %1. The extra %2 must come from where they stick out: &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Las jaulas que cubren esa zona suman %1. La diferencia, %2, corresponde a lo que sobresale: &lt;a&gt;%3&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>The cages that lie wholly inside make %1. The other %2 must come from what they leave uncovered: &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Las jaulas que quedan enteras dentro suman %1. La diferencia, %2, corresponde a lo que dejan sin cubrir: &lt;a&gt;%3&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>The cages that cover that area make %1, so &lt;a&gt;the cells that stick out&lt;/a&gt; make the extra %2.</source>
        <translation>Las jaulas que cubren esa zona suman %1, así que &lt;a&gt;las casillas que sobresalen&lt;/a&gt; suman la diferencia, %2.</translation>
    </message>
    <message>
        <source>The cages that lie wholly inside make %1, so &lt;a&gt;the cells left over&lt;/a&gt; make the other %2.</source>
        <translation>Las jaulas que quedan enteras dentro suman %1, así que &lt;a&gt;las casillas sin cubrir&lt;/a&gt; suman la diferencia, %2.</translation>
    </message>
    <message>
        <source>They have %1 so far, which leaves %2 for &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Ya llevan %1, así que queda un total de %2 para &lt;a&gt;{casilla:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>These cells share %1, so they cannot repeat a digit.</source>
        <translation>Estas casillas comparten %1, así que no pueden repetir ningún número.</translation>
    </message>
    <message>
        <source>Because of %1, there can be no repeat at %2.</source>
        <translation>Por %1, no puede repetirse ningún número en {casilla:%2}.</translation>
    </message>
    <message>
        <source>Nothing stops these cells from repeating a digit.</source>
        <translation>Nada impide que estas casillas repitan un número.</translation>
    </message>
    <message>
        <source>With %1 among them, they can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Con {un:%1} entre ellas, solo pueden ser &lt;g&gt;{o:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The sum can then only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Entonces la suma solo puede ser &lt;g&gt;{o:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The sum can only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>La suma solo puede ser &lt;g&gt;{o:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With %1 among them, the cells can only be &lt;g&gt;%2&lt;/g&gt;, in reading order.</source>
        <translation>Con {un:%1} entre ellas, las casillas solo pueden ser &lt;g&gt;{o:%2}&lt;/g&gt;, en orden de lectura.</translation>
    </message>
    <message>
        <source>There are %1 ways to make the sum, with the digits %2.</source>
        <translation>Hay %1 formas de lograr la suma, con {el:%2}.</translation>
    </message>
    <message>
        <source>With %1 at %2, the rest of those digits would not fit in the other cells.</source>
        <translation>Con {un:%1} en %2, el resto de esos números no cabría en las demás casillas.</translation>
    </message>
    <message>
        <source>With %1 at %2, nothing would be left for the other cells.</source>
        <translation>Con {un:%1} en %2, no quedaría nada para las demás casillas.</translation>
    </message>
    <message>
        <source>With %1 at %2, the other cells would have to make %3, which their digits cannot.</source>
        <translation>Con {un:%1} en %2, las demás casillas tendrían que sumar %3, y sus números no lo permiten.</translation>
    </message>
    <message>
        <source>With %1 at %2, the other cells would have to make %3, which takes a forbidden repeat.</source>
        <translation>Con {un:%1} en %2, las demás casillas tendrían que sumar %3, lo que exige una repetición prohibida.</translation>
    </message>
    <message>
        <source>Whichever cell you pick, the others make &lt;g&gt;at least %1&lt;/g&gt;, which leaves at most %2 for it. So none of them &lt;r&gt;can be %3&lt;/r&gt;.</source>
        <translation>Elijas la casilla que elijas, las demás suman &lt;g&gt;al menos %1&lt;/g&gt;, lo que le deja como mucho %2. Así que ninguna &lt;r&gt;puede ser {ni:{un:%3}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Whichever cell you pick, the others make &lt;g&gt;at most %1&lt;/g&gt;, which leaves at least %2 for it. So none of them &lt;r&gt;can be %3&lt;/r&gt;.</source>
        <translation>Elijas la casilla que elijas, las demás suman &lt;g&gt;como mucho %1&lt;/g&gt;, lo que le deja al menos %2. Así que ninguna &lt;r&gt;puede ser {ni:{un:%3}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Set %1 aside. The others make &lt;g&gt;at least %2&lt;/g&gt;. That leaves at most %3 for that cell, so it &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>Deja aparte {casilla:%1}. Las demás suman &lt;g&gt;al menos %2&lt;/g&gt;. Eso deja como mucho %3 para esa casilla, así que &lt;r&gt;no puede ser {ni:{un:%4}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Set %1 aside. The others make &lt;g&gt;at most %2&lt;/g&gt;. That cell must make up at least %3, so it &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>Deja aparte {casilla:%1}. Las demás suman &lt;g&gt;como mucho %2&lt;/g&gt;. Esa casilla debe aportar al menos %3, así que &lt;r&gt;no puede ser {ni:{un:%4}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>By now no cell of the sum can be %1.</source>
        <translation>Ya ninguna casilla de la suma puede ser {ni:{un:%1}}.</translation>
    </message>
    <message>
        <source>The %1 have room only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{el:%1} solo caben en &lt;g&gt;{en:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The two are equal, so they can only be what both can: &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Las dos son iguales, así que solo pueden llevar lo que ambas admiten: &lt;g&gt;{un:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Taking %3 from %2 must leave %4, which can only be done as &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Al restar {casilla:%3} de {casilla:%2} debe quedar %4, y eso solo se logra con &lt;g&gt;{o:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>To make %2, the cells can only be &lt;g&gt;%1&lt;/g&gt;, in reading order.</source>
        <translation>Para dar %2, las casillas solo pueden ser &lt;g&gt;{o:%1}&lt;/g&gt;, en orden de lectura.</translation>
    </message>
</context>
<context>
    <name>Teller</name>
    <message>
        <source>In %1, the %2 can only be in &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation>En %1, solo hay sitio para {el:%2} en &lt;b&gt;%3&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>With nothing between them, the two stand side by side.</source>
        <translation>Al no haber nada entre ellos, los dos van uno junto al otro.</translation>
    </message>
    <message>
        <source>To make %1, the number of cells between them must be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Para sumar %1, la cantidad de casillas entre ellos debe ser &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The cells between them must be able to make exactly %1.</source>
        <translation>Las casillas entre ellos deben poder sumar exactamente %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other cells could not then make the sum of %3.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: las demás casillas no podrían completar la suma de %3.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: las demás casillas no podrían completar la suma de %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, which the sum uses up.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;, que ya se usa en la suma.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;, que ya se usa en la suma.</numerusform>
        </translation>
    </message>
    <message>
        <source>To make %1, the filling can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Para sumar %1, el relleno solo puede ser &lt;g&gt;{o:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With %1 first, the sum would be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Con {un:%1} al principio, la suma sería &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como mucho %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>Only one may be seen, so the first must hide all the others.</source>
        <translation>Solo debe verse uno, así que el primero tiene que tapar a todos los demás.</translation>
    </message>
    <message>
        <source>Only &lt;b&gt;%1&lt;/b&gt; would fit both.</source>
        <translation>Solo &lt;b&gt;{un:%1}&lt;/b&gt; encajaría en ambas.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>{casilla:%1} solo puede ser &lt;b&gt;{un:%2}&lt;/b&gt;.</numerusform>
            <numerusform>{casilla:%1} solo pueden ser &lt;b&gt;{un:%2}&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is %1, which can only be paired with %2 here.</source>
        <extracomment>%1 and %2 are each &quot;an odd digit&quot; or &quot;an even digit&quot;.</extracomment>
        <translation>Es %1, que aquí solo puede emparejarse con %2.</translation>
    </message>
    <message>
        <source>%1 says where the %2 of %3 goes.</source>
        <extracomment>%3 is a row, a column or a box.</extracomment>
        <translation>{casilla:%1} indica dónde va {el:%2} de %3.</translation>
    </message>
    <message>
        <source>The circles must differ by at least %1, to leave room for the digits between them.</source>
        <translation>Los círculos deben diferir al menos en %1, para dejar sitio a los números que van entre ellos.</translation>
    </message>
    <message>
        <source>The range of the diamonds is sure to take in %1.</source>
        <translation>El intervalo de los rombos incluye con seguridad {el:%1}.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: with the other diamond far enough away, their range would lock out all that %3 can be.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: con el otro rombo a la distancia necesaria, su intervalo excluiría todo lo que puede ir en %3.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: con el otro rombo a la distancia necesaria, su intervalo excluiría todo lo que puede ir en %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>A run of %1 digits reaches no more than %2 away from that.</source>
        <translation>Una serie de %1 números no se aleja más de %2 de ese valor.</translation>
    </message>
    <message>
        <source>The run can only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>La serie solo puede ser &lt;g&gt;{o:%1}&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the run would also need %3, which no other cell of the line can be.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: la serie necesitaría también {un:%3}, que no cabe en ninguna otra casilla de la línea.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: la serie necesitaría también {un:%3}, que no cabe en ninguna otra casilla de la línea.</numerusform>
        </translation>
    </message>
    <message>
        <source>This quadruple still needs &lt;b&gt;%1&lt;/b&gt;, and its only place is %2.</source>
        <translation>Este cuádruple aún necesita &lt;b&gt;{un:%1}&lt;/b&gt;, y su único lugar es {casilla:%2}.</translation>
    </message>
    <message>
        <source>This quadruple still needs &lt;b&gt;%1&lt;/b&gt;, and has only just enough places for them: %2.</source>
        <translation>Este cuádruple aún necesita &lt;b&gt;%1&lt;/b&gt;, y tiene los lugares justos para ellos: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the quadruple needs two of them, and that would block every place for the second.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: el cuádruple necesita dos, y eso bloquearía todos los lugares del segundo.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: el cuádruple necesita dos, y eso bloquearía todos los lugares del segundo.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must come to &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1 debe sumar &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 comes to &lt;b&gt;%2&lt;/b&gt;.</source>
        <extracomment>%1 is a part of a clue, such as &quot;the shaft&quot;, and %2 &quot;7 (3+4)&quot; or &quot;at least 3 (1+2)&quot;.</extracomment>
        <translation>%1 suma &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>In that sum, %1 is multiplied by %2.</source>
        <translation>En esa suma, {casilla:%1} se multiplica por %2.</translation>
    </message>
    <message>
        <source>the rest of %1</source>
        <translation>%1, sin esa casilla,</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 comes to %4.</source>
        <extracomment>%3 is &quot;the rest of the shaft&quot;, and %4 &quot;5&quot; or &quot;at least 3 (1+2)&quot;.</extracomment>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;, ya que %3 vale %4.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;, ya que en cada caso %3 vale %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 comes to %4.</source>
        <translation>
            <numerusform>{casilla:%1} &lt;g&gt;debe ser {un:%2}&lt;/g&gt;, ya que %3 vale %4.</numerusform>
            <numerusform>{casilla:%1} &lt;g&gt;deben ser {un:%2}&lt;/g&gt;, ya que en cada caso %3 vale %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <extracomment>%1 is a cell, and %2 &quot;a 4&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>{casilla:%1} es &lt;b&gt;{un:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>In reading order, %1 can then only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is a part of a clue, such as &quot;the shaft&quot;, and %2 a list such as &quot;1+5 or 2+4&quot;.</extracomment>
        <translation>En orden de lectura, %1 solo puede ser entonces &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That leaves only &lt;g&gt;%2&lt;/g&gt; for %1.</source>
        <translation>Eso solo deja &lt;g&gt;%2&lt;/g&gt; para %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the rest of %3 could not make up the difference.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: las demás casillas que forman %3 no podrían cubrir la diferencia.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: las demás casillas que forman %3 no podrían cubrir la diferencia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: %3 sumaría entonces %4.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: %3 sumaría entonces %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, which starts at %3.</source>
        <extracomment>%1 is a clue outside the grid, such as &quot;the sandwich&quot;, %2 its number, and %3 a cell.</extracomment>
        <translation>Mira &lt;g&gt;%1&lt;/g&gt; de %2, que empieza en %3.</translation>
    </message>
    <message>
        <source>As %1 could only be %2, that leaves &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Como en %1 solo podía ir {un:%2}, queda &lt;g&gt;{el:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 could be any digit.</source>
        <translation>En %1 puede ir cualquier número.</translation>
    </message>
    <message>
        <source>The lowest digit left for %1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>El número más bajo que queda en {en:%1} es &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The highest digit left for %1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>El número más alto que queda en {en:%1} es &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <extracomment>%2 is &quot;a 4&quot;, &quot;an odd digit&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>
            <numerusform>{casilla:%1} &lt;g&gt;debe ser {un:%2}&lt;/g&gt;.</numerusform>
            <numerusform>{casilla:%1} &lt;g&gt;deben ser {un:%2}&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>Así que {casilla:%1} &lt;g&gt;debe ser {un:%2}&lt;/g&gt;.</numerusform>
            <numerusform>Así que {casilla:%1} &lt;g&gt;deben ser {un:%2}&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Por tanto, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>Por tanto, en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>un&#xa0;número entre %1 y %2</translation>
    </message>
    <message>
        <source>The cells in %1 cannot repeat a digit.</source>
        <translation>Las casillas de %1 no pueden repetir ningún número.</translation>
    </message>
    <message>
        <source>In reading order, the only ways to fill %1 are &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>En orden de lectura, las únicas formas de llenar {casilla:%1} son &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: there would be no way to complete %3.</source>
        <extracomment>%3 is a clue, such as &quot;the arrow&quot;.</extracomment>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: no habría forma de completar %3.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: no habría forma de completar %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, to the left of %3.</source>
        <extracomment>%1 is a clue outside the grid, such as &quot;the sandwich&quot;, %2 its number, and %3 a row.</extracomment>
        <translation>Mira &lt;g&gt;%1&lt;/g&gt; de %2, a la izquierda de %3.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, to the right of %3.</source>
        <translation>Mira &lt;g&gt;%1&lt;/g&gt; de %2, a la derecha de %3.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, above %3.</source>
        <extracomment>%1 is a clue outside the grid, such as &quot;the sandwich&quot;, %2 its number, and %3 a column.</extracomment>
        <translation>Mira &lt;g&gt;%1&lt;/g&gt; de %2, encima de %3.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, below %3.</source>
        <translation>Mira &lt;g&gt;%1&lt;/g&gt; de %2, debajo de %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours at %4 must differ, and would have only %3 to share.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: las casillas vecinas situadas en {en:%4} deben ser distintas, y solo tendrían {el:%3} para repartirse.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: las casillas vecinas situadas en {en:%4} deben ser distintas, y solo tendrían {el:%3} para repartirse.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 can only come to &lt;b&gt;%2&lt;/b&gt;.</source>
        <extracomment>%1 is a part of a clue, such as &quot;the shaft&quot;, and %2 &quot;7 or 9&quot; or &quot;6–15&quot;.</extracomment>
        <translation>%1 solo puede sumar &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Some of these cells must hold different digits.</source>
        <translation>Algunas de estas casillas deben llevar números distintos.</translation>
    </message>
    <message>
        <source>No digit can repeat within %1.</source>
        <translation>Ningún número puede repetirse en {ni:{en:%1}}.</translation>
    </message>
    <message>
        <source>In reading order, the only way to fill %1 is &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is some cells, and %2 a list such as &quot;1–2–5 or 2–1–5&quot;.</extracomment>
        <translation>En orden de lectura, la única forma de llenar {casilla:%1} es &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>{casilla:%1} ya no puede ser &lt;b&gt;{ni:{un:%2}}&lt;/b&gt;.</numerusform>
            <numerusform>{casilla:%1} ya no pueden ser &lt;b&gt;{ni:{un:%2}}&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>The only digit left for %1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>El único número que queda para {casilla:%1} es &lt;b&gt;{el:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>But %1 can no longer be %2, which leaves &lt;g&gt;only %3&lt;/g&gt;.</source>
        <translation>Pero en %1 ya no puede ir {ni:{un:%2}}, así que &lt;g&gt;solo queda {el:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>But &lt;b&gt;the %1&lt;/b&gt; is already in %2, which leaves &lt;g&gt;only %3&lt;/g&gt; for %4.</source>
        <extracomment>%2 is a list such as &quot;row 1 or the top right box&quot;, %3 a digit such as &quot;a 4&quot;, and %4 a cell.</extracomment>
        <translation>Pero &lt;b&gt;{el:%1}&lt;/b&gt; ya está en {en:%2}, así que &lt;g&gt;solo queda {el:%3}&lt;/g&gt; para {casilla:%4}.</translation>
    </message>
    <message>
        <source>But &lt;b&gt;%1&lt;/b&gt; are already in %2, which leaves &lt;g&gt;only %3&lt;/g&gt; for %4.</source>
        <translation>Pero &lt;b&gt;{el:%1}&lt;/b&gt; ya están en {en:%2}, así que &lt;g&gt;solo queda {el:%3}&lt;/g&gt; para {casilla:%4}.</translation>
    </message>
    <message>
        <source>The first digit and the others that it counts must make %1, which leaves only &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>El primer número y los demás que este cuenta deben sumar %1, lo que solo deja &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With %1 at %2, %4 would have to be %3, which &lt;b&gt;it can no longer be&lt;/b&gt;.</source>
        <extracomment>Both %1 and %3 are digits, such as &quot;a 4&quot; or &quot;4 or 6&quot;, and %2 and %4 are cells.</extracomment>
        <translation>Con {un:%1} en %2, en %4 tendría que ir {un:%3}, y &lt;b&gt;esa casilla ya no lo admite&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours on either side would both have to be %3, but they share %4.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: las vecinas de ambos lados tendrían que llevar las dos {un:%3}, pero comparten %4.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: las vecinas de ambos lados tendrían que llevar las dos {un:%3}, pero comparten %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is 1 step away</source>
        <translation>{casilla:%1} está a 1 paso</translation>
    </message>
    <message>
        <source>%1 is %2 steps away</source>
        <translation>{casilla:%1} está a %2 pasos</translation>
    </message>
    <message>
        <source>Along the line from there, %1.</source>
        <translation>Siguiendo la línea desde ahí, %1.</translation>
    </message>
    <message>
        <source>Of three successive cells one is %2, but &lt;b&gt;%1 cannot be&lt;/b&gt;.</source>
        <translation>De tres casillas seguidas, una lleva %2, pero &lt;b&gt;no puede ir en {ni:{en:%1}}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Nothing is lower than %1 or higher than %2, so those are never between the circles.</source>
        <translation>No hay nada menor que %1 ni mayor que %2, así que esos números nunca van entre los círculos.</translation>
    </message>
    <message>
        <source>Neither circle can be below %1 or above %2, and the line stays between them.</source>
        <translation>Ningún círculo puede ser menor que %1 ni mayor que %2, y la línea queda entre ambos.</translation>
    </message>
    <message>
        <source>The digits at %1 all differ, and the smallest that they can take are %2.</source>
        <translation>Los números de {de:%1} son todos distintos, y los menores posibles son {el:%2}.</translation>
    </message>
    <message>
        <source>The line holds a digit of %1 or more, so one circle must be above %1.</source>
        <translation>La línea lleva un número igual o mayor que %1, así que un círculo debe ser mayor que %1.</translation>
    </message>
    <message>
        <source>That is too small, so the other circle must be that one.</source>
        <translation>Eso es demasiado bajo, así que tiene que ser el otro círculo.</translation>
    </message>
    <message>
        <source>The digits at %1 all differ, and the largest that they can take are %2.</source>
        <translation>Los números de {de:%1} son todos distintos, y los mayores posibles son {el:%2}.</translation>
    </message>
    <message>
        <source>The line holds a digit of %1 or less, so one circle must be below %1.</source>
        <translation>La línea lleva un número igual o menor que %1, así que un círculo debe ser menor que %1.</translation>
    </message>
    <message>
        <source>That is too large, so the other circle must be that one.</source>
        <translation>Eso es demasiado alto, así que tiene que ser el otro círculo.</translation>
    </message>
    <message>
        <source>The 1 and the %1 can then only stand in &lt;g&gt;%2&lt;/g&gt;, in one order or the other.</source>
        <extracomment>%2 is a list such as &quot;columns 1 and 7 or columns 2 and 8&quot;.</extracomment>
        <translation>Entonces el 1 y {el:%1} solo pueden estar en &lt;g&gt;%2&lt;/g&gt;, en un orden o en el otro.</translation>
    </message>
    <message>
        <source>Fewer would make at most %1, and more at least %2.</source>
        <translation>Con menos, la suma sería como mucho %1, y con más, al menos %2.</translation>
    </message>
    <message>
        <source>Fewer would make at most %1.</source>
        <translation>Con menos, la suma sería como mucho %1.</translation>
    </message>
    <message>
        <source>More would make at least %1.</source>
        <translation>Con más, la suma sería al menos %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end of the sandwich would lie outside the grid.</source>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: el otro extremo del sándwich quedaría fuera de la cuadrícula.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: el otro extremo del sándwich quedaría fuera de la cuadrícula.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: at the right distance, in %3, there is no room for the other end.</source>
        <extracomment>%3 is &quot;columns 1 and 8&quot; or &quot;row 2&quot;.</extracomment>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: a la distancia necesaria, en %3, no cabe el otro extremo.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: a la distancia necesaria, en %3, no cabe el otro extremo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end has room only in %3, and the cells on the way there cannot make %4.</source>
        <extracomment>%3 is &quot;columns 1 and 8&quot; or &quot;row 2&quot;, and %4 a sum.</extracomment>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: el otro extremo solo cabe en %3, y las casillas intermedias no pueden sumar %4.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: el otro extremo solo cabe en %3, y las casillas intermedias no pueden sumar %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>No two places for the ends are left that would do.</source>
        <translation>No queda ningún par de lugares que sirva para los extremos.</translation>
    </message>
    <message>
        <source>No cell of the line can still be &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Ya ninguna casilla de la línea puede ser &lt;b&gt;{ni:{un:%1}}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Only one of those cells can still be %1.</source>
        <translation>Solo una de esas casillas puede ser todavía {un:%1}.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 is %4.</source>
        <extracomment>%3 is a cell, and %4 &quot;a 5&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;, ya que {casilla:%3} es {un:%4}.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;, ya que {casilla:%3} es {un:%4}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 is %4.</source>
        <translation>
            <numerusform>En {en:%1} &lt;g&gt;debe ir {un:%2}&lt;/g&gt;, ya que {casilla:%3} es {un:%4}.</numerusform>
            <numerusform>En {en:%1} &lt;g&gt;debe ir {un:%2}&lt;/g&gt;, ya que {casilla:%3} es {un:%4}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4, and not to %5.</source>
        <extracomment>%3 is a part of a clue, such as &quot;the shaft&quot;, and %4 and %5 are each &quot;7 or 9&quot; or &quot;6–15&quot;.</extracomment>
        <translation>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: %3 sumaría entonces %4, y no %5.</numerusform>
            <numerusform>En {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;: %3 sumaría entonces %4, y no %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1 to be seen, the first can be at most %2: a taller one would leave too few that are taller still.</source>
        <translation>Para que se vean %1, el primero puede ser como mucho %2: si fuera más alto, quedarían muy pocos que lo superen.</translation>
    </message>
    <message>
        <source>That limit rises by one with each cell further in, as one more can be seen in front of it.</source>
        <translation>Ese límite sube en uno con cada casilla hacia dentro, porque delante puede verse uno más.</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>{el:%1}</translation>
    </message>
    <message>
        <source>the tallest in %1 (%2)</source>
        <extracomment>A skyscraper. %1 is &quot;column 3&quot; or &quot;rows 1, 2 and 3&quot;, and %2 its height: &quot;6 or 7&quot;.</extracomment>
        <translation>el más alto de %1 (%2)</translation>
    </message>
    <message>
        <source>the one in %1 (%2)</source>
        <translation>el de %1 (%2)</translation>
    </message>
    <message>
        <source>With %1 at %2, &lt;b&gt;at most %3&lt;/b&gt; could be seen: %4.</source>
        <extracomment>%1 is &quot;a 4&quot; or &quot;4 or 5&quot;, %2 a cell, %3 a number, and %4 a list such as &quot;the 7, the 8 and the 9&quot;.</extracomment>
        <translation>Con {un:%1} en %2, la cantidad a la vista sería &lt;b&gt;como mucho %3&lt;/b&gt;: %4.</translation>
    </message>
    <message>
        <source>With %1 at %2, &lt;b&gt;at least %3&lt;/b&gt; would be seen: %4.</source>
        <translation>Con {un:%1} en %2, la cantidad a la vista sería &lt;b&gt;al menos %3&lt;/b&gt;: %4.</translation>
    </message>
    <message>
        <source>With %1 at %2, no order of the other digits shows &lt;b&gt;more than %3&lt;/b&gt;.</source>
        <translation>Con {un:%1} en %2, ningún orden de los demás números deja ver &lt;b&gt;más de %3&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>With %1 at %2, no order of the other digits shows &lt;b&gt;fewer than %3&lt;/b&gt;.</source>
        <translation>Con {un:%1} en %2, ningún orden de los demás números deja ver &lt;b&gt;menos de %3&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>That is too few, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Son muy pocos, así que en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>Son muy pocos, así que en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is too many, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Son demasiados, así que en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
            <numerusform>Son demasiados, así que en {en:%1} &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TotalWords</name>
    <message numerus="yes">
        <source>These %n cells add up to %1.</source>
        <translation>
            <numerusform>Esta casilla suma %1.</numerusform>
            <numerusform>Estas %n casillas suman %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves %1 for the rest of %2.</source>
        <translation>Eso deja %1 para el resto de %2.</translation>
    </message>
    <message>
        <source>That leaves %1 for the rest of each of %2.</source>
        <translation>Eso deja %1 para el resto de cada una de estas zonas: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The rest of %1 adds up to %2, which leaves %3 for these %n cells.</source>
        <translation>
            <numerusform>El resto de %1 suma %2, lo que deja %3 para %n casilla.</numerusform>
            <numerusform>El resto de %1 suma %2, lo que deja %3 para estas %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The total of %1 is %2.</source>
        <translation>El total de %1 es %2.</translation>
    </message>
    <message>
        <source>Whole cages and digits take %1, which leaves %2 for %3.</source>
        <translation>Las jaulas enteras y los números suman %1, lo que deja %2 para %3.</translation>
    </message>
    <message numerus="yes">
        <source>the other %n cell(s)</source>
        <translation>
            <numerusform>la otra casilla</numerusform>
            <numerusform>las otras %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>The cages that stick out have %1 outside, in %2.</source>
        <translation>Las jaulas que sobresalen suman %1 fuera, en %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>the %1 cage</source>
        <translation>la jaula de %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>A clue outside the grid, and its row or column.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 has too many combinations to list.</source>
        <translation>%1 tiene demasiadas combinaciones para mostrarlas.</translation>
    </message>
    <message>
        <source>No combination is left for %1.</source>
        <translation>No queda ninguna combinación para %1.</translation>
    </message>
    <message>
        <source>%1 can be:</source>
        <translation>%1 puede ser:</translation>
    </message>
</context>
<context>
    <name>TridagonWords</name>
    <message>
        <source>Look for the same three digits along slanting lines, in &lt;g&gt;%1&lt;/g&gt; and three more boxes.</source>
        <translation>Busca los mismos tres números en diagonal, en &lt;g&gt;%1&lt;/g&gt; y en otras tres cajas.</translation>
    </message>
    <message>
        <source>That &lt;r&gt;rules out %1&lt;/r&gt; there.</source>
        <translation>Eso &lt;r&gt;descarta {el:%1}&lt;/r&gt; ahí.</translation>
    </message>
    <message>
        <source>Every case fails, so %1 cannot fill all twelve cells. The only way out is that %2 is &lt;v&gt;%3&lt;/v&gt;.</source>
        <translation>Todos los casos fallan, así que {el:%1} no pueden llenar las doce casillas. La única salida es que en %2 vaya &lt;v&gt;{un:%3}&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>Every case fails, so %1 cannot fill all twelve cells. The only way out is &lt;v&gt;%2&lt;/v&gt; in at least one of these: %3.</source>
        <translation>Todos los casos fallan, así que {el:%1} no pueden llenar las doce casillas. La única salida es que vaya &lt;v&gt;{un:%2}&lt;/v&gt; en al menos una de estas: %3.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;twelve cells&lt;/g&gt;, three in each of four boxes. They can only be %1, except that %3 could also be &lt;v&gt;%2&lt;/v&gt;.</source>
        <translation>Mira &lt;g&gt;doce casillas&lt;/g&gt;, tres en cada una de cuatro cajas. Solo pueden ser {un:%1}, salvo que en {en:%3} también podría ir &lt;v&gt;{un:%2}&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>Suppose that all twelve were %1. We will see that this cannot work.</source>
        <translation>Supón que las doce fueran {un:%1}. Veremos que eso no puede funcionar.</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <extracomment>Three letters in order.</extracomment>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>Each box would then have all three digits in its three cells. In %1 those are %2.</source>
        <translation>Cada caja tendría entonces los tres números en sus tres casillas. En %1 son {casilla:%2}.</translation>
    </message>
    <message>
        <source>Whatever the order, call their digits &lt;g&gt;X, Y and Z&lt;/g&gt;, from the top.</source>
        <translation>Sea cual sea el orden, llama a sus números &lt;g&gt;X, Y y Z&lt;/g&gt;, de arriba abajo.</translation>
    </message>
    <message>
        <source>In %1 the cells are %2. None can repeat the letter in its row.</source>
        <translation>En %1 son {casilla:%2}. Ninguna puede repetir la letra de su fila.</translation>
    </message>
    <message>
        <source>In %1 the cells are %2. None can repeat the letter in its column.</source>
        <translation>En %1 son {casilla:%2}. Ninguna puede repetir la letra de su columna.</translation>
    </message>
    <message>
        <source>The top one has two choices, and each settles the rest: &lt;b&gt;%1&lt;/b&gt; or &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>La de arriba tiene dos opciones, y cada una decide el resto: &lt;b&gt;%1&lt;/b&gt; o &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>With two orders in each box, there are four cases.</source>
        <translation>Con dos órdenes en cada caja, hay cuatro casos.</translation>
    </message>
    <message>
        <source>Case %1 of 4: %2 has &lt;b&gt;%3&lt;/b&gt;, and %4 has &lt;b&gt;%5&lt;/b&gt;.</source>
        <translation>Caso %1 de 4: %2 tiene &lt;b&gt;%3&lt;/b&gt;, y %4 tiene &lt;b&gt;%5&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Along rows and columns, that keeps %2 out of %1, so &lt;r&gt;both are %3&lt;/r&gt;. But one box cannot have two.</source>
        <translation>Por sus filas y columnas, en {en:%1} no puede ir {ni:{o:%2}}, así que &lt;r&gt;ambas son %3&lt;/r&gt;. Pero una caja no puede tener dos.</translation>
    </message>
</context>
<context>
    <name>TwinWords</name>
    <message>
        <source>%1, two ways</source>
        <translation>%1, de dos formas</translation>
    </message>
    <message>
        <source>The pattern also works a second way.</source>
        <translation>El patrón también funciona de una segunda forma.</translation>
    </message>
</context>
<context>
    <name>TwoColourWords</name>
    <message>
        <source>&lt;g&gt;side A&lt;/g&gt;</source>
        <translation>&lt;g&gt;el lado A&lt;/g&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;side B&lt;/b&gt;</source>
        <translation>&lt;b&gt;el lado B&lt;/b&gt;</translation>
    </message>
    <message>
        <source>These %1 cells can each only be %2. Each must differ from the next, so the two digits take turns along the chain.</source>
        <translation>Cada una de estas %1 casillas solo puede ser {un:%2}. Cada una debe ser distinta de la siguiente, así que los dos números se alternan a lo largo de la cadena.</translation>
    </message>
    <message>
        <source>%1 is also %2. It shares %3 with %4, so it takes the other digit and goes on %5.</source>
        <translation>{casilla:%1} también es {un:%2}. Comparte %3 con {casilla:%4}, así que lleva el otro número y va en %5.</translation>
    </message>
    <message>
        <source>%1 has only two places for %2. One is %3, on %4. So the other, %5, goes on %6.</source>
        <translation>%1 solo tiene dos lugares para {el:%2}. Uno es {casilla:%3}, en %4. Así que el otro, {casilla:%5}, va en %6.</translation>
    </message>
    <message>
        <source>But %1 has two cells in %2: %3.</source>
        <translation>Pero %1 tiene dos casillas en %2: %3.</translation>
    </message>
    <message>
        <source>They cannot both be %1, so %2 is the side without. There is &lt;r&gt;no %3&lt;/r&gt; at %4.</source>
        <translation>No pueden ser ambas {un:%1}, así que %2 es el que no lleva ese número. &lt;r&gt;No va {un:%3}&lt;/r&gt; en {ni:{en:%4}}.</translation>
    </message>
    <message>
        <source>%1 is also %2. Because of %3 it must differ from %4, so it takes the other digit and goes on %5.</source>
        <translation>{casilla:%1} también es {un:%2}. Por %3 debe ser distinta de {casilla:%4}, así que lleva el otro número y va en %5.</translation>
    </message>
    <message>
        <source>But %1 has two cells that must differ because of %2: %3.</source>
        <translation>Pero %1 tiene dos casillas que deben ser distintas por %2: %3.</translation>
    </message>
    <message>
        <source>Follow the cells that can only be %1, starting in &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Sigue las casillas que solo pueden ser {un:%1}, empezando por &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Follow the %1 from &lt;g&gt;%2&lt;/g&gt;, through every row, column or box that has just two places for one.</source>
        <translation>Sigue {letra:los %1} desde &lt;g&gt;%2&lt;/g&gt;, por cada fila, columna o caja que tenga solo dos lugares para ese número.</translation>
    </message>
    <message>
        <source>Where a row, column or box has just two places left for %1, exactly one of them is right. Such pairs link %2 cells here.</source>
        <translation>Si a una fila, columna o caja le quedan solo dos lugares para {el:%1}, uno de ellos, y solo uno, es el correcto. Aquí esos pares enlazan %2 casillas.</translation>
    </message>
    <message>
        <source>Put neighbours on opposite sides, starting with %1 on %2.</source>
        <translation>Pon las vecinas en lados opuestos, empezando con {casilla:%1} en %2.</translation>
    </message>
    <message>
        <source>The digits take turns, so all the cells of one side are %1, and all those of the other are %2.</source>
        <translation>Los números se alternan, así que en todas las casillas de un lado va {un:%1}, y en todas las del otro, {un:%2}.</translation>
    </message>
    <message>
        <source>Each pair has one right and one wrong. So the %1 are either in all the cells of %2, or in all those of %3.</source>
        <translation>Cada par tiene un lugar correcto y otro incorrecto. Así que {el:%1} va o bien en todas las casillas que forman %2, o bien en todas las que forman %3.</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%1&lt;/g&gt; and &lt;b&gt;%2&lt;/b&gt; hold %3, in some order.</source>
        <translation>Así que &lt;g&gt;{casilla:%1}&lt;/g&gt; y &lt;b&gt;{casilla:%2}&lt;/b&gt; llevan {el:%3}, en algún orden.</translation>
    </message>
    <message>
        <source>Either way, &lt;g&gt;%1&lt;/g&gt; or &lt;b&gt;%2&lt;/b&gt; is %3.</source>
        <translation>En ambos casos, va {un:%3} en &lt;g&gt;%1&lt;/g&gt; o en &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
</context>
<context>
    <name>TwoSumsWords</name>
    <message>
        <source>Two cages in &lt;g&gt;%1&lt;/g&gt; compete for the same digits. List the ways to make each.</source>
        <translation>Dos jaulas de &lt;g&gt;%1&lt;/g&gt; se disputan los mismos números. Anota las formas de completar cada una.</translation>
    </message>
    <message>
        <source>The empty cells of both lie in &lt;a&gt;%1&lt;/a&gt;, so the two cannot use the same digit.</source>
        <translation>Las casillas vacías de ambas están en &lt;a&gt;%1&lt;/a&gt;, así que no pueden usar el mismo número.</translation>
    </message>
    <message>
        <source>Those cells are part of %1, whose empty cells make %2 without a repeat. That leaves %3 for &lt;b&gt;%4&lt;/b&gt;.</source>
        <translation>Esas casillas son parte de %1, cuyas casillas vacías suman %2 sin repetir. Queda un total de %3 para &lt;b&gt;{casilla:%4}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Take &lt;g&gt;the first part&lt;/g&gt;, which makes %1.</source>
        <translation>Toma &lt;g&gt;la primera parte&lt;/g&gt;, que suma %1.</translation>
    </message>
    <message>
        <source>Take &lt;b&gt;the second part&lt;/b&gt;, which makes %1.</source>
        <translation>Toma &lt;b&gt;la segunda parte&lt;/b&gt;, que suma %1.</translation>
    </message>
    <message>
        <source>The two parts are in one cage, so they cannot use the same digit.</source>
        <translation>Las dos partes están en una misma jaula, así que no pueden usar el mismo número.</translation>
    </message>
    <message>
        <source>The sum can only be %1.</source>
        <translation>La suma solo puede ser {o:%1}.</translation>
    </message>
    <message>
        <source>If the first is &lt;g&gt;%1&lt;/g&gt;, the second is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Si la primera es &lt;g&gt;%1&lt;/g&gt;, la segunda es &lt;b&gt;{o:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The %1 cage crosses the edge of &lt;g&gt;%2&lt;/g&gt;. Work out the sum of its part on each side.</source>
        <translation>La jaula de %1 cruza el borde de &lt;g&gt;{de:%2}&lt;/g&gt;. Calcula la suma de la parte que queda a cada lado.</translation>
    </message>
    <message>
        <source>&lt;g&gt;The first&lt;/g&gt; cannot be %1: the second needs %2, and would have no way left.</source>
        <translation>&lt;g&gt;La primera&lt;/g&gt; no puede ser {ni:%1}: la segunda necesita {o:%2}, y se quedaría sin opciones.</translation>
    </message>
    <message>
        <source>&lt;b&gt;The second&lt;/b&gt; cannot be %1: the first needs %2, and would have no way left.</source>
        <translation>&lt;b&gt;La segunda&lt;/b&gt; no puede ser {ni:%1}: la primera necesita {o:%2}, y se quedaría sin opciones.</translation>
    </message>
    <message>
        <source>That leaves %1.</source>
        <translation>Eso deja {o:%1}.</translation>
    </message>
    <message>
        <source>In every case, one of the two has &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>En todos los casos, una de las dos lleva &lt;g&gt;{un:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>In every case, the two have &lt;g&gt;%1&lt;/g&gt; between them.</source>
        <translation>En todos los casos, entre las dos llevan &lt;g&gt;{el:%1}&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>UniquenessWords</name>
    <message>
        <source>Count the digits that each empty cell can still be: one cell is unlike the rest.</source>
        <translation>Cuenta los números que admite aún cada casilla vacía: una no es como las demás.</translation>
    </message>
    <message>
        <source>Every empty cell has just two digits left, except &lt;v&gt;%1&lt;/v&gt;, which can be %2.</source>
        <translation>A todas las casillas vacías les quedan solo dos números, salvo a &lt;v&gt;{casilla:%1}&lt;/v&gt;, que puede ser {un:%2}.</translation>
    </message>
    <message>
        <source>Apart from &lt;g&gt;that cell’s %1&lt;/g&gt;, every digit has just two places in each row, column and box that needs it.</source>
        <translation>Sin contar &lt;g&gt;{el:%1} de esa casilla&lt;/g&gt;, cada número tiene solo dos lugares en cada fila, columna y caja que lo necesita.</translation>
    </message>
    <message>
        <source>Apart from &lt;g&gt;that cell’s %1&lt;/g&gt;, every digit has just two places in each row, column and region that needs it.</source>
        <translation>Sin contar &lt;g&gt;{el:%1} de esa casilla&lt;/g&gt;, cada número tiene solo dos lugares en cada fila, columna y región que lo necesita.</translation>
    </message>
    <message>
        <source>Follow two digits that keep turning up together, from &lt;g&gt;%1&lt;/g&gt; on.</source>
        <translation>Sigue dos números que aparecen juntos una y otra vez, a partir de &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>These cells form &lt;b&gt;a loop&lt;/b&gt;: %1.</source>
        <translation>Estas casillas forman &lt;b&gt;un bucle&lt;/b&gt;: %1.</translation>
    </message>
    <message>
        <source>Four cells form &lt;b&gt;a rectangle&lt;/b&gt;, where %1 cross %2.</source>
        <translation>Cuatro casillas forman &lt;b&gt;un rectángulo&lt;/b&gt;, donde %1 se cruzan con %2.</translation>
    </message>
    <message>
        <source>None of them is a given.</source>
        <translation>Ninguna tiene un número inicial.</translation>
    </message>
    <message>
        <source>If they all ended up as %1, you could swap those digits: each of their rows, columns and boxes would still have both.</source>
        <translation>Si todas acabaran siendo {un:%1}, podrías intercambiar esos números: cada una de sus filas, columnas y cajas seguiría teniendo los dos.</translation>
    </message>
    <message>
        <source>If they all ended up as %1, you could swap those digits: each of their rows, columns and regions would still have both.</source>
        <translation>Si todas acabaran siendo {un:%1}, podrías intercambiar esos números: cada una de sus filas, columnas y regiones seguiría teniendo los dos.</translation>
    </message>
    <message>
        <source>That would be a second solution, and this puzzle has only one.</source>
        <translation>Esa sería una segunda solución, y este sudoku solo tiene una.</translation>
    </message>
    <message>
        <source>%1 are already filled with %2.</source>
        <translation>{casilla:%1} ya tienen {el:%2}.</translation>
    </message>
    <message>
        <source>Apart from %1, the cells of the loop can only be %2.</source>
        <translation>Salvo {casilla:%1}, las casillas del bucle solo pueden ser {un:%2}.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>En {en:%1} solo puede ir {un:%2}.</numerusform>
            <numerusform>En {en:%1} solo puede ir {un:%2}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 can prevent the swap, by being something else. So it &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Solo {casilla:%1} puede impedir el intercambio, llevando otro número. Así que &lt;r&gt;no puede ser {ni:{un:%2}}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The only other digit open to %1 is the %2, so to prevent the swap &lt;g&gt;one of them must be %3&lt;/g&gt;.</source>
        <translation>El único otro número que admiten {casilla:%1} es {el:%2}, así que, para impedir el intercambio, &lt;g&gt;una de ellas debe ser {un:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>To prevent the swap, one of %1 must take another of its digits: &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Para impedir el intercambio, en {o:{en:%1}} debe ir otro de sus números: &lt;g&gt;{un:%2}&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>&lt;v&gt;%1&lt;/v&gt; can only be %2.</source>
        <translation>
            <numerusform>En &lt;v&gt;{en:%1}&lt;/v&gt; solo puede ir {un:%2}.</numerusform>
            <numerusform>En &lt;v&gt;{en:%1}&lt;/v&gt; solo puede ir {un:%2}.</numerusform>
        </translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes two cells for the two digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Con la casilla que impide el intercambio, son dos casillas para dos números: {e:%1}. Se quedan con ellos en &lt;a&gt;{en:%2}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes three cells for the three digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Con la casilla que impide el intercambio, son tres casillas para tres números: {e:%1}. Se quedan con ellos en &lt;a&gt;{en:%2}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes four cells for the four digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Con la casilla que impide el intercambio, son cuatro casillas para cuatro números: {e:%1}. Se quedan con ellos en &lt;a&gt;{en:%2}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes five cells for the five digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Con la casilla que impide el intercambio, son cinco casillas para cinco números: {e:%1}. Se quedan con ellos en &lt;a&gt;{en:%2}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has only &lt;g&gt;two places for %2&lt;/g&gt;: %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; solo tiene &lt;g&gt;dos lugares para {el:%2}&lt;/g&gt;: %3.</translation>
    </message>
    <message>
        <source>One of those is the %1. If the other were %2, nothing would prevent the swap.</source>
        <translation>En uno de ellos va {el:%1}. Si el otro llevara {un:%2}, nada impediría el intercambio.</translation>
    </message>
    <message>
        <source>Suppose that cell is not %1. Every empty cell then has two digits left, and every missing digit has two places wherever it is missing.</source>
        <translation>Supón que esa casilla no es {un:%1}. Entonces a cada casilla vacía le quedan dos números, y cada número que falta tiene dos lugares allí donde falta.</translation>
    </message>
    <message>
        <source>Take the solution, and switch each of those cells to its other digit.</source>
        <translation>Toma la solución y cambia cada una de esas casillas a su otro número.</translation>
    </message>
    <message>
        <source>Each digit leaves the place that it had, and appears in its other place, so no digit is missing or repeated anywhere.</source>
        <translation>Cada número deja el lugar que tenía y aparece en el otro, así que no falta ni se repite ninguno en ninguna parte.</translation>
    </message>
    <message>
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;, and is %3.</source>
        <translation>Así que en %1 &lt;r&gt;no puede ir {ni:{un:%2}}&lt;/r&gt;, y va {un:%3}.</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;v&gt;is %2&lt;/v&gt;.</source>
        <translation>Supón que en %1 &lt;v&gt;va {un:%2}&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>Its row and its column each have just one other place for %1. So %2 &lt;g&gt;are both %3&lt;/g&gt;.</source>
        <translation>Su fila y su columna tienen solo otro lugar cada una para {el:%1}. Así que {casilla:%2} &lt;g&gt;llevan ambas {un:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Those %1 block %2, which must then be %3.</source>
        <translation>{letra:los %1} de esas casillas bloquean {casilla:%2}, que entonces debe ser {un:%3}.</translation>
    </message>
    <message>
        <source>All four corners would now be %1, and could be swapped for a second solution.</source>
        <translation>Las cuatro esquinas serían ahora {un:%1}, y podrían intercambiarse para dar una segunda solución.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; have room for &lt;g&gt;their %2&lt;/g&gt; only in the corners of the rectangle.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; solo tienen sitio para &lt;g&gt;su %2&lt;/g&gt; en las esquinas del rectángulo.</translation>
    </message>
    <message>
        <source>Look for four cells that form a rectangle, and are in danger of ending up with only two different digits. One is in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Busca cuatro casillas que formen un rectángulo y corran el riesgo de acabar con solo dos números distintos. Una está en &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That blocks %1, which must then &lt;g&gt;both be %2&lt;/g&gt;.</source>
        <translation>Eso bloquea {casilla:%1}, que entonces deben &lt;g&gt;ser ambas {un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That leaves %1 only one place for %2, so &lt;g&gt;%3 is %2&lt;/g&gt;.</source>
        <translation>En %1 queda un solo lugar para {el:%2}, así que &lt;g&gt;en %3 va {un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The same happens if you start from the opposite corner.</source>
        <translation>Lo mismo ocurre si empiezas por la esquina opuesta.</translation>
    </message>
</context>
<context>
    <name>Voices</name>
    <message>
        <source>a low digit (%1)</source>
        <translation>un&#xa0;número bajo (%1)</translation>
    </message>
    <message>
        <source>a high digit (%1)</source>
        <translation>un&#xa0;número alto (%1)</translation>
    </message>
    <message>
        <source>a middle digit (%1)</source>
        <translation>un&#xa0;número medio (%1)</translation>
    </message>
    <message>
        <source>an odd digit</source>
        <translation>un&#xa0;número impar</translation>
    </message>
    <message>
        <source>an even digit</source>
        <translation>un&#xa0;número par</translation>
    </message>
    <message>
        <source>the cage</source>
        <translation>la jaula</translation>
    </message>
    <message>
        <source>Each step towards the tip adds at least 1.</source>
        <translation>Cada paso hacia la punta suma al menos 1.</translation>
    </message>
    <message>
        <source>Each step back towards the bulb takes off at least 1.</source>
        <translation>Cada paso atrás, hacia el bulbo, resta al menos 1.</translation>
    </message>
    <message>
        <source>%1 is cell %2 of the %3 on this thermometer, and must leave room for the others.</source>
        <translation>{casilla:%1} ocupa la posición %2 de %3 en este termómetro, y debe dejar sitio a las demás.</translation>
    </message>
    <message>
        <source>Each cell must leave a lower digit for every cell before it, and a higher one for every cell after it.</source>
        <translation>Cada casilla debe dejar un número menor para cada casilla anterior, y uno mayor para cada casilla posterior.</translation>
    </message>
    <message>
        <source>the shaft</source>
        <translation>el trazo</translation>
    </message>
    <message>
        <source>the circle at %1</source>
        <translation>el círculo de %1</translation>
    </message>
    <message>
        <source>the pill</source>
        <translation>el óvalo</translation>
    </message>
    <message>
        <source>the pair of circles</source>
        <translation>el par de círculos</translation>
    </message>
    <message>
        <source>the line between the circles</source>
        <translation>la línea entre los círculos</translation>
    </message>
    <message>
        <source>Its neighbours on the line must be at least %1 away from that.</source>
        <translation>Sus vecinos en la línea deben diferir de ese valor al menos en %1.</translation>
    </message>
    <message>
        <source>A whisper can never hold %1: no digit is %2 away from that.</source>
        <translation>Una línea de susurros nunca puede llevar {ni:{un:%1}}: ningún número difiere en %2 de ese valor.</translation>
    </message>
    <message>
        <source>Only a low digit and a high one are that far apart, so low and high take turns along the line.</source>
        <translation>Solo un número bajo y uno alto difieren tanto, así que bajos y altos se turnan en la línea.</translation>
    </message>
    <message>
        <source>%1 mirror each other on the line.</source>
        <translation>{casilla:%1} son simétricas en la línea.</translation>
    </message>
    <message>
        <source>The other diamond must be at least %1 away from that.</source>
        <translation>El otro rombo debe diferir de ese valor al menos en %1.</translation>
    </message>
    <message>
        <source>A diamond can never hold %1: no digit is %2 away from that.</source>
        <translation>Un rombo nunca puede llevar {ni:{un:%1}}: ningún número difiere en %2 de ese valor.</translation>
    </message>
    <message>
        <source>the one-cell piece at %1</source>
        <translation>el tramo de una sola casilla situado en %1</translation>
    </message>
    <message>
        <source>the piece in %1</source>
        <translation>el tramo de %1</translation>
    </message>
    <message>
        <source>the piece at %1</source>
        <translation>el tramo situado en {en:%1}</translation>
    </message>
    <message>
        <source>the middle cell at %1</source>
        <translation>la casilla central situada en %1</translation>
    </message>
    <message>
        <source>the pair at %1</source>
        <translation>la pareja situada en {en:%1}</translation>
    </message>
    <message>
        <source>a digit with remainder %1 (%2)</source>
        <translation>un&#xa0;número con resto %1 (%2)</translation>
    </message>
    <message>
        <source>Each remainder comes round at every third cell, and nowhere between.</source>
        <translation>Cada resto vuelve cada tres casillas, y nunca entre medias.</translation>
    </message>
    <message>
        <source>That is odd, which makes its neighbours on the line even.</source>
        <translation>Es impar, así que sus vecinos en la línea son pares.</translation>
    </message>
    <message>
        <source>That is even, which makes its neighbours on the line odd.</source>
        <translation>Es par, así que sus vecinos en la línea son impares.</translation>
    </message>
    <message>
        <source>This dot can never touch %1: no digit is %2 away from that.</source>
        <translation>Este punto nunca puede tocar {ni:{un:%1}}: ningún número difiere en %2 de ese valor.</translation>
    </message>
    <message>
        <source>This dot can never touch %1: multiplying or dividing that by %2 gives no digit.</source>
        <translation>Este punto nunca puede tocar {ni:{un:%1}}: multiplicar o dividir ese valor por %2 no da ningún número válido.</translation>
    </message>
    <message>
        <source>With %1 beside it, there would have to be a black dot.</source>
        <translation>Con {un:%1} a su lado, tendría que haber un punto negro.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or need a black dot.</source>
        <translation>Sea cual sea, {un:%1} a su lado lo repetiría o exigiría un punto negro.</translation>
    </message>
    <message>
        <source>No pair of different digits makes %2 with %1.</source>
        <translation>Ninguna pareja de números distintos suma %2 con {un:%1}.</translation>
    </message>
    <message>
        <source>With %1 beside it, there would have to be an X or a V.</source>
        <translation>Con {un:%1} a su lado, tendría que haber una X o una V.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or need an X or a V.</source>
        <translation>Sea cual sea, {un:%1} a su lado lo repetiría o exigiría una X o una V.</translation>
    </message>
    <message>
        <source>The cell at the open side of the sign is higher than that.</source>
        <translation>La casilla del lado abierto del signo es mayor que ese valor.</translation>
    </message>
    <message>
        <source>The cell at the point of the sign is lower than that.</source>
        <translation>La casilla de la punta del signo es menor que ese valor.</translation>
    </message>
    <message>
        <source>The maximum cell beside it is higher than that.</source>
        <translation>La casilla máxima de al lado es mayor que ese valor.</translation>
    </message>
    <message>
        <source>The cells that its arrows point at are lower than that.</source>
        <translation>Las casillas a las que apuntan sus flechas son menores que ese valor.</translation>
    </message>
    <message>
        <source>The cells that its arrows come from are higher than that.</source>
        <translation>Las casillas de las que vienen sus flechas son mayores que ese valor.</translation>
    </message>
    <message>
        <source>The minimum cell beside it is lower than that.</source>
        <translation>La casilla mínima de al lado es menor que ese valor.</translation>
    </message>
    <message>
        <source>%1 are copies of each other.</source>
        <translation>{casilla:%1} son copia una de la otra.</translation>
    </message>
    <message>
        <source>the diagonal</source>
        <translation>la diagonal</translation>
    </message>
    <message>
        <source>Low, middle and high each come round at every third cell, and nowhere between.</source>
        <translation>Los bajos, los medios y los altos vuelven cada tres casillas, y nunca entre medias.</translation>
    </message>
    <message>
        <source>This circle lists %1.</source>
        <extracomment>%1 is a digit, such as &quot;a 4&quot;.</extracomment>
        <translation>Este círculo incluye {un:%1}.</translation>
    </message>
    <message>
        <source>%1 is its copy in the other clone.</source>
        <translation>{casilla:%1} es su copia en el otro clon.</translation>
    </message>
    <message>
        <source>Each box has one cell at this place, so between them they hold every digit, and one of them is %1.</source>
        <translation>Cada caja tiene una casilla en esta posición, así que entre todas llevan todos los números, y en una de ellas va {un:%1}.</translation>
    </message>
    <message>
        <source>This region has a cell for every digit, so one of them holds %1.</source>
        <translation>Esta región tiene una casilla para cada número, así que en una de ellas va {un:%1}.</translation>
    </message>
    <message>
        <source>It has a cell for every digit, so one of them holds %1.</source>
        <translation>Tiene una casilla para cada número, así que en una de ellas va {un:%1}.</translation>
    </message>
    <message>
        <source>The digit across the dot is %1 higher or %1 lower.</source>
        <translation>El número del otro lado del punto vale %1 más o %1 menos.</translation>
    </message>
    <message>
        <source>The digit across the dot is double that, or half of it.</source>
        <translation>El número del otro lado del punto vale el doble o la mitad.</translation>
    </message>
    <message>
        <source>The digit across the dot is that one multiplied or divided by %1.</source>
        <translation>El número del otro lado del punto es ese multiplicado o dividido por %1.</translation>
    </message>
    <message>
        <source>No other cell of the line can be one higher or one lower.</source>
        <translation>Ninguna otra casilla de la línea puede valer uno más ni uno menos.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 on the same line would repeat it or be consecutive with it.</source>
        <translation>Sea cual sea, {un:%1} en la misma línea lo repetiría o sería consecutivo con él.</translation>
    </message>
    <message>
        <source>Digits that share a side are never consecutive.</source>
        <translation>Los números que comparten lado nunca son consecutivos.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or need a dot.</source>
        <translation>Sea cual sea, {un:%1} a su lado lo repetiría o exigiría un punto.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or be consecutive with it.</source>
        <translation>Sea cual sea, {un:%1} a su lado lo repetiría o sería consecutivo con él.</translation>
    </message>
    <message>
        <source>Where no dot joins them, a cell beside it can be neither one higher nor one lower.</source>
        <translation>Si no las une un punto, una casilla contigua no puede valer uno más ni uno menos.</translation>
    </message>
    <message>
        <source>A cell beside it can be neither one higher nor one lower.</source>
        <translation>Una casilla contigua no puede valer uno más ni uno menos.</translation>
    </message>
    <message>
        <source>There is such a disc at %1.</source>
        <translation>Hay un disco así en {en:%1}.</translation>
    </message>
    <message>
        <source>There is such a square at %1.</source>
        <translation>Hay un cuadrado así en {en:%1}.</translation>
    </message>
    <message>
        <source>%1 is its mirror image, just as far from the other end.</source>
        <translation>{casilla:%1} es su reflejo, a la misma distancia del otro extremo.</translation>
    </message>
    <message>
        <source>That is %1, and its kind comes round again at every third cell.</source>
        <translation>Es %1, y su tipo se repite cada tres casillas.</translation>
    </message>
    <message>
        <source>That is %1, and any three successive cells have only one of that kind.</source>
        <translation>Es %1, y en tres casillas seguidas solo hay uno de ese tipo.</translation>
    </message>
    <message>
        <source>Whichever run it is, one of the line’s cells holds %1.</source>
        <translation>Sea cual sea la serie, en una de las casillas de la línea va {un:%1}.</translation>
    </message>
    <message>
        <source>Towards the tip the digits never fall.</source>
        <translation>Hacia la punta, los números nunca bajan.</translation>
    </message>
    <message>
        <source>Back towards the bulb the digits never rise.</source>
        <translation>De vuelta hacia el bulbo, los números nunca suben.</translation>
    </message>
    <message>
        <source>Nor can they stay the same between cells that share a row, column or box.</source>
        <translation>Tampoco pueden mantenerse entre casillas que comparten fila, columna o caja.</translation>
    </message>
    <message>
        <source>Between cells that share a row, column or box the digit cannot stay the same, so it rises. Each cell must leave room for such rises before and after it.</source>
        <translation>Entre casillas que comparten fila, columna o caja, el número no puede mantenerse, así que sube. Cada casilla debe dejar sitio para esas subidas, antes y después de ella.</translation>
    </message>
    <message>
        <source>The digit on the other side makes up the rest of the %1.</source>
        <translation>El número del otro lado aporta lo que falta para %1.</translation>
    </message>
    <message>
        <source>the X</source>
        <translation>la X</translation>
    </message>
    <message>
        <source>the V</source>
        <translation>la V</translation>
    </message>
    <message>
        <source>its partner at %1</source>
        <translation>su pareja de %1</translation>
    </message>
    <message>
        <source>Every other pair must make the same total.</source>
        <translation>Todas las demás parejas deben sumar lo mismo.</translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Show how</source>
        <translation>Ver cómo</translation>
    </message>
    <message>
        <source>Skip this part</source>
        <translation>Saltar esta parte</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Ir al resultado</translation>
    </message>
</context>
<context>
    <name>WebText</name>
    <message>
        <source>All puzzles</source>
        <translation>Todos los sudokus</translation>
    </message>
    <message>
        <source>Sudoku board</source>
        <translation>Tablero de sudoku</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Reveal cell</source>
        <translation>Revelar casilla</translation>
    </message>
    <message>
        <source>Reveal all</source>
        <translation>Revelar todo</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Arrow keys move. Hold Shift for a note, or press Space to switch mode.</source>
        <translation>Muévete con las flechas. Mantén Mayús para escribir una nota, o pulsa Espacio para cambiar de modo.</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>Resueltos: %1 de %2</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Resuelto en %1</translation>
    </message>
    <message>
        <source>In progress, %1</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>En curso, %1</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Resuelto en %1.</translation>
    </message>
    <message>
        <source>Wrong entries, struck through: %1</source>
        <translation>Números incorrectos, tachados: %1</translation>
    </message>
    <message>
        <source>Everything is right so far.</source>
        <translation>Hasta ahora todo es correcto.</translation>
    </message>
    <message>
        <source>No rule is broken so far. This puzzle has several solutions.</source>
        <translation>Hasta ahora no se incumple ninguna regla. Este sudoku tiene varias soluciones.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Este sudoku no tiene solución.</translation>
    </message>
    <message>
        <source>This browser will not keep your progress once you leave the puzzle.</source>
        <translation>Este navegador no conservará tu progreso cuando salgas del sudoku.</translation>
    </message>
    <message>
        <source>%1 is already in this box.</source>
        <translation>Esta caja ya tiene el valor %1.</translation>
    </message>
    <message>
        <source>%1 is already in this region.</source>
        <translation>Esta región ya tiene el valor %1.</translation>
    </message>
    <message>
        <source>%1 is already in this row.</source>
        <translation>Esta fila ya tiene el valor %1.</translation>
    </message>
    <message>
        <source>%1 is already in this column.</source>
        <translation>Esta columna ya tiene el valor %1.</translation>
    </message>
    <message>
        <source>%1 is already on this diagonal.</source>
        <translation>Esta diagonal ya tiene el valor %1.</translation>
    </message>
    <message>
        <source>%1 is already in this shaded area.</source>
        <translation>Esta zona sombreada ya tiene el valor %1.</translation>
    </message>
    <message>
        <source>The puzzle does not allow %1 in this cell.</source>
        <translation>El sudoku no admite el valor %1 en esta casilla.</translation>
    </message>
    <message>
        <source>Row %1, column %2: empty</source>
        <translation>Fila %1, columna %2: vacía</translation>
    </message>
    <message>
        <source>Row %1, column %2: empty, notes %3</source>
        <translation>Fila %1, columna %2: vacía, notas %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3, given</source>
        <translation>Fila %1, columna %2: %3, número inicial</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3, conflict</source>
        <translation>Fila %1, columna %2: %3, conflicto</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3, wrong</source>
        <translation>Fila %1, columna %2: %3, error</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that you are translating into, for HTML&apos;s lang attribute.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>These puzzles need JavaScript to be played.</source>
        <translation>Para jugar estos sudokus hace falta JavaScript.</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Go to the progress that came with this page</source>
        <translation>Ir al progreso que venía con esta página</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Find by number, title or level</source>
        <translation>Buscar por número, título o nivel</translation>
    </message>
    <message>
        <source>No puzzle matches.</source>
        <translation>Ningún sudoku coincide.</translation>
    </message>
    <message>
        <source>Solved with help in %1</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Resuelto con ayuda en %1</translation>
    </message>
    <message>
        <source>Solution revealed</source>
        <translation>Solución mostrada</translation>
    </message>
    <message>
        <source>Solved in %1, with help.</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Resuelto en %1, con ayuda.</translation>
    </message>
    <message>
        <source>The solution was revealed. Start again to solve it yourself.</source>
        <translation>Se ha mostrado la solución. Reinicia para resolverlo tú.</translation>
    </message>
    <message>
        <source>This is the progress that came with the page. Undo brings back what this browser had.</source>
        <translation>Este es el progreso que venía con la página. Deshacer recupera el que tenía este navegador.</translation>
    </message>
    <message>
        <source>This is the progress that this browser kept, not the one that came with the page.</source>
        <translation>Este es el progreso que guardó este navegador, no el que venía con la página.</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>%1 describes a cell to a screen reader, and %2 lists the clues on it.</extracomment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>This breaks a rule. %1</source>
        <extracomment>%1 states the rule, in whole sentences.</extracomment>
        <translation>Esto incumple una regla. %1</translation>
    </message>
    <message>
        <source>%1 is already in %2.</source>
        <extracomment>%1 is a digit, and %2 a clue such as &quot;the cage&quot;.</extracomment>
        <translation>El valor %1 ya está en %2.</translation>
    </message>
    <message>
        <source>%2 must add up to %1.</source>
        <extracomment>%1 is a number, and %2 a clue such as &quot;the cage&quot;.</extracomment>
        <translation>%2 debe sumar %1.</translation>
    </message>
    <message>
        <source>%1 may not repeat here. %2</source>
        <extracomment>%1 is a digit, and %2 states the rule, in whole sentences.</extracomment>
        <translation>El valor %1 no puede repetirse aquí. %2</translation>
    </message>
    <message>
        <source>The sum here must be %1. %2</source>
        <extracomment>%2 states the rule, in whole sentences.</extracomment>
        <translation>Aquí la suma debe ser %1. %2</translation>
    </message>
    <message>
        <source>Filled in %1, not confirmed</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Rellenado en %1, sin confirmar</translation>
    </message>
    <message>
        <source>The board is full after %1. No solution came with this puzzle, so this page cannot confirm your answer.</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Has llenado el tablero en %1. Este sudoku venía sin solución, así que esta página no puede confirmar tu respuesta.</translation>
    </message>
    <message>
        <source>The board is full, but something is wrong. Check can show you where.</source>
        <translation>El tablero está lleno, pero algo está mal. Con Comprobar puedes ver dónde.</translation>
    </message>
    <message>
        <source>No rule that this page checks is broken so far. No solution came with this puzzle, so the page cannot confirm your entries.</source>
        <translation>Por ahora no se incumple ninguna regla de las que comprueba esta página. Este sudoku venía sin solución, así que la página no puede confirmar tus números.</translation>
    </message>
</context>
<context>
    <name>WingWords</name>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; can only be %2.</source>
        <translation>En &lt;v&gt;%1&lt;/v&gt; solo puede ir {un:%2}.</translation>
    </message>
    <message>
        <source>Otherwise &lt;v&gt;%1&lt;/v&gt; is %2 itself. So &lt;g&gt;one of these three cells is %2&lt;/g&gt;.</source>
        <translation>Si no, {el:%2} va precisamente en &lt;v&gt;%1&lt;/v&gt;. Así que &lt;g&gt;una de estas tres casillas es {un:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; can each only be %2.</source>
        <translation>En &lt;b&gt;{en:%1}&lt;/b&gt; solo puede ir {un:%2}.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has only &lt;v&gt;two places for %2&lt;/v&gt;: %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; solo tiene &lt;v&gt;dos lugares para {el:%2}&lt;/v&gt;: %3.</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%1&lt;/g&gt; or &lt;g&gt;%2&lt;/g&gt; must be %3.</source>
        <translation>Por tanto, debe ir {un:%3} en &lt;g&gt;%1&lt;/g&gt; o en &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%1&lt;/g&gt; can only be %2. Try each, and watch the cells with two digits left in its row, column and box.</source>
        <translation>Una casilla de &lt;g&gt;%1&lt;/g&gt; solo puede ser {un:%2}. Prueba cada opción y observa las casillas de su fila, su columna y su caja a las que les quedan dos números.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;%1&lt;/v&gt; is %2, that %3 blocks &lt;b&gt;%4&lt;/b&gt; through %5.</source>
        <translation>Si en &lt;v&gt;%1&lt;/v&gt; va {un:%2}, {letra:ese %3} bloquea &lt;b&gt;{casilla:%4}&lt;/b&gt; a través de {de:%5}.</translation>
    </message>
    <message>
        <source>That cell can only be %1, so it must then be %2.</source>
        <translation>Esa casilla solo puede ser {un:%1}, así que entonces debe ser {un:%2}.</translation>
    </message>
    <message>
        <source>Find two cells that can only be %2, and see what they would do to &lt;g&gt;%1&lt;/g&gt; if they were the same digit.</source>
        <translation>Busca dos casillas que solo puedan ser {un:%2}, y mira qué pasaría en &lt;g&gt;%1&lt;/g&gt; si llevaran el mismo número.</translation>
    </message>
    <message>
        <source>If &lt;b&gt;the first two cells&lt;/b&gt; were both %1, they would block both places, through %2 and %3.</source>
        <translation>Si &lt;b&gt;las dos primeras casillas&lt;/b&gt; llevaran {un:%1}, bloquearían ambos lugares, a través de %2 y de %3.</translation>
    </message>
    <message>
        <source>But %1 needs its %2, so they cannot both be %3.</source>
        <translation>Pero %1 necesita su %2, así que no pueden ser ambas {un:%3}.</translation>
    </message>
</context>
<context>
    <name>WxyzWords</name>
    <message>
        <source>Find four cells with only four digits between them: one in &lt;g&gt;%1&lt;/g&gt;, and three more in its row, column or box.</source>
        <translation>Busca cuatro casillas con solo cuatro números entre todas: una en &lt;g&gt;%1&lt;/g&gt; y otras tres en su fila, columna o caja.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;four cells&lt;/g&gt;: %1. Between them they can only be %2.</source>
        <translation>Mira &lt;g&gt;cuatro casillas&lt;/g&gt;: %1. Entre todas solo admiten {un:%2}.</translation>
    </message>
    <message>
        <source>So %1 fill at most three of the four cells. That leaves at least one for &lt;g&gt;%2&lt;/g&gt;, which fits only at %3.</source>
        <translation>Así que {el:%1} llenan como mucho tres de las cuatro casillas. Queda al menos una para &lt;g&gt;{un:%2}&lt;/g&gt;, que solo cabe en {en:%3}.</translation>
    </message>
    <message>
        <source>Those that can be &lt;b&gt;%1&lt;/b&gt; all lie in %2, so at most one of them is.</source>
        <translation>Las que pueden ser &lt;b&gt;{un:%1}&lt;/b&gt; están todas en %2, así que como mucho una lo es.</translation>
    </message>
    <message>
        <source>Only one of them can be &lt;b&gt;%1&lt;/b&gt;: %2.</source>
        <translation>Solo una de ellas puede ser &lt;b&gt;{un:%1}&lt;/b&gt;: {casilla:%2}.</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>The file was left as it is, because some of it could not be read.</source>
        <translation>El archivo se dejó como estaba, porque una parte no se pudo leer.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Advertencia: %1</translation>
    </message>
    <message>
        <source>--json prints text formats only, and cannot be used with --output.</source>
        <translation>--json solo muestra formatos de texto y no se puede usar con --output.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>There is no such file, and this is not a puzzle or a link.</source>
        <translation>No existe ese archivo, y tampoco es un sudoku ni un enlace.</translation>
    </message>
</context>
<context>
    <name>nonet::Appraiser</name>
    <message>
        <source>About this puzzle</source>
        <translation>Acerca de este sudoku</translation>
    </message>
    <message>
        <source>Find the typo</source>
        <translation>Buscar la errata</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>Ver dónde</translation>
    </message>
    <message>
        <source>Working through the puzzle.</source>
        <translation>Analizando el sudoku.</translation>
    </message>
</context>
<context>
    <name>nonet::Archivist</name>
    <message>
        <source>Backup of Nonet games</source>
        <translation>Copia de seguridad de partidas de Nonet</translation>
    </message>
    <message>
        <source>Restore Games</source>
        <translation>Restaurar partidas</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Creando la copia…</translation>
    </message>
    <message>
        <source>Not backed up</source>
        <translation>No se ha creado la copia</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Copia creada</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln game(s).</source>
        <translation>
            <numerusform>%1 contiene %Ln partida.</numerusform>
            <numerusform>%1 contiene %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>Every game in the backup is being checked.</source>
        <translation>Se está comprobando cada partida de la copia.</translation>
    </message>
    <message>
        <source>Not restored</source>
        <translation>No se ha restaurado</translation>
    </message>
    <message>
        <source>The restore was stopped, and nothing was changed.</source>
        <translation>La restauración se ha detenido, y no ha cambiado nada.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No ha cambiado nada.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Copia restaurada</translation>
    </message>
    <message>
        <source>Nothing to restore</source>
        <translation>Nada que restaurar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were added.</source>
        <translation>
            <numerusform>Se ha añadido %Ln partida.</numerusform>
            <numerusform>Se han añadido %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were further on in the backup, and were brought up to date.</source>
        <translation>
            <numerusform>%Ln partida estaba más avanzada en la copia y se ha actualizado.</numerusform>
            <numerusform>%Ln partidas estaban más avanzadas en la copia y se han actualizado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had other moves in the backup, so both versions are in Games.</source>
        <translation>
            <numerusform>%Ln partida tenía otras jugadas en la copia, así que ambas versiones están en el historial.</numerusform>
            <numerusform>%Ln partidas tenían otras jugadas en la copia, así que ambas versiones están en el historial.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You already had %Ln game(s) of the backup.</source>
        <translation>
            <numerusform>Ya tenías %Ln partida de la copia.</numerusform>
            <numerusform>Ya tenías %Ln partidas de la copia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln damaged game(s) had to be left out.</source>
        <translation>
            <numerusform>Se ha tenido que omitir %Ln partida dañada.</numerusform>
            <numerusform>Se han tenido que omitir %Ln partidas dañadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup holds no games.</source>
        <translation>La copia no contiene ninguna partida.</translation>
    </message>
    <message>
        <source>The damage is so wide that more games may be missing.</source>
        <translation>El daño es tan extenso que pueden faltar más partidas.</translation>
    </message>
    <message>
        <source>Your progress in the course and in practice was brought up to date.</source>
        <translation>Se actualizó tu progreso en el curso y en la práctica.</translation>
    </message>
</context>
<context>
    <name>nonet::Banner</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>nonet::Bench</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>nonet::BinBar</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>A deletion can be undone for a day, and that one is older.</source>
        <translation>Solo se puede deshacer una eliminación durante un día, y esa es más antigua.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partida eliminada.</numerusform>
            <numerusform>%Ln partidas eliminadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::BoardChoice</name>
    <message>
        <source>&amp;Diagonals</source>
        <translation>&amp;Diagonales</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>nonet::BoardView</name>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Click, or press Space, to play on.</source>
        <translation>Haz clic o pulsa Espacio para seguir.</translation>
    </message>
</context>
<context>
    <name>nonet::Calendar</name>
    <message>
        <source>Today, %1</source>
        <translation>Hoy, %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n puzzle(s) done</source>
        <translation>
            <numerusform>%1: %n sudoku hecho</numerusform>
            <numerusform>%1: %n sudokus hechos</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is the name of a month, and %2 its year.</extracomment>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>nonet::CardHost</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>nonet::CardView</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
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
        <translation>M&amp;ostrar los candidatos reales</translation>
    </message>
    <message>
        <source>The digits that a cell takes in some solution. A cell that can take any digit stays blank.</source>
        <translation>Los números que lleva una casilla en alguna solución. Si puede llevar cualquiera, queda en blanco.</translation>
    </message>
    <message>
        <source>A blank board</source>
        <translation>Un tablero en blanco</translation>
    </message>
    <message>
        <source>Choose a tool, and draw. After each change, Nonet counts the solutions here.</source>
        <translation>Elige una herramienta y dibuja. Tras cada cambio, Nonet cuenta aquí las soluciones.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Looking for the clash…</source>
        <translation>Buscando el conflicto…</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Solución única</translation>
    </message>
    <message>
        <source>Looking for what it does not need…</source>
        <translation>Buscando lo que sobra…</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n that can go at once</source>
        <translation>
            <numerusform>Quitar %n que sobra</numerusform>
            <numerusform>Quitar %n que sobran a la vez</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solución</numerusform>
            <numerusform>%Ln soluciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message>
        <source>Counting them…</source>
        <translation>Contándolas…</translation>
    </message>
    <message>
        <source>The search ended early, so some candidates on the board may be in no solution.</source>
        <translation>La búsqueda terminó antes de tiempo, así que puede que algunos candidatos del tablero no estén en ninguna solución.</translation>
    </message>
    <message numerus="yes">
        <source>They differ in %n cell(s).</source>
        <translation>
            <numerusform>Difieren en %n casilla.</numerusform>
            <numerusform>Difieren en %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Seguir buscando</translation>
    </message>
</context>
<context>
    <name>nonet::CombinationBox</name>
    <message>
        <source>Click a combination to strike it out, or to bring it back.</source>
        <translation>Haz clic en una combinación para tacharla o recuperarla.</translation>
    </message>
    <message>
        <source>Space strikes a combination out, or brings it back.</source>
        <translation>Espacio tacha una combinación o la recupera.</translation>
    </message>
    <message>
        <source>Next sum</source>
        <translation>Siguiente suma</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1, struck out</source>
        <translation>%1, tachada</translation>
    </message>
</context>
<context>
    <name>nonet::Commentator</name>
    <message>
        <source>Your game</source>
        <translation>Tu partida</translation>
    </message>
    <message>
        <source>Skip to the summary</source>
        <translation>Saltar al resumen</translation>
    </message>
    <message>
        <source>Moment %1 of %2</source>
        <translation>Momento %1 de %2</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>Ver el paso</translation>
    </message>
    <message>
        <source>Why is it wrong?</source>
        <translation>¿Por qué está mal?</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Practicarla</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>This is a hard spot, and needs a long search.</source>
        <translation>Es una posición difícil y requiere una búsqueda larga.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>First moment</source>
        <translation>Primer momento</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Siguiente momento</translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>Aprender esta técnica</translation>
    </message>
</context>
<context>
    <name>nonet::CompareDialog</name>
    <message>
        <source>Row %1, column %2 was read as empty.</source>
        <translation>La fila %1, columna %2 se leyó como vacía.</translation>
    </message>
    <message>
        <source>Row %1, column %2 was read as %3, in print.</source>
        <translation>La fila %1, columna %2 se leyó como %3, impreso.</translation>
    </message>
    <message>
        <source>Row %1, column %2 was read as %3, in pen.</source>
        <translation>La fila %1, columna %2 se leyó como %3, escrito a mano.</translation>
    </message>
    <message>
        <source>Print or pen</source>
        <translation>Impreso o a mano</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Compare with the Picture</source>
        <translation>Comparar con la imagen</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Impreso</translation>
    </message>
    <message>
        <source>A given (Space)</source>
        <translation>Un número inicial (Espacio)</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Your own entry (Space)</source>
        <translation>Un número tuyo (Espacio)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>&amp;Mark the corners…</source>
        <translation>&amp;Marcar las esquinas…</translation>
    </message>
    <message>
        <source>&amp;Edit the rules…</source>
        <translation>&amp;Editar las reglas…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Play it as it is</source>
        <translation>&amp;Jugar tal cual</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) in doubt</source>
        <translation>
            <numerusform>%n casilla dudosa</numerusform>
            <numerusform>%n casillas dudosas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Correct it, or press Enter if it is right. N skips it.</source>
        <translation>Corrígela, o pulsa Intro si está bien. N la salta.</translation>
    </message>
    <message>
        <source>Compare the framed cells with the picture. N goes to the next.</source>
        <translation>Compara las casillas enmarcadas con la imagen. N pasa a la siguiente.</translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>Está bien</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Una solución</translation>
    </message>
    <message>
        <source>No cell is in doubt. Press Enter to play, or select a cell to correct it.</source>
        <translation>No hay casillas dudosas. Pulsa Intro para jugar, o elige una casilla para corregirla.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>A printed digit may be misread, or one in pen taken for print.</source>
        <translation>Puede que un número impreso se haya leído mal, o que uno a mano se haya tomado por impreso.</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message>
        <source>A printed digit may be missing or taken for pen, or a rule may be missing.</source>
        <translation>Puede que un número impreso falte o se haya tomado por escrito a mano, o que falte una regla.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin comprobar</translation>
    </message>
    <message>
        <source>This puzzle is so hard that Nonet has yet to count its solutions.</source>
        <translation>Este sudoku es tan difícil que Nonet aún no ha contado sus soluciones.</translation>
    </message>
</context>
<context>
    <name>nonet::Copier</name>
    <message>
        <source>Copied the puzzle as one line.</source>
        <translation>Sudoku copiado en una línea.</translation>
    </message>
    <message>
        <source>Copied the puzzle as a grid.</source>
        <translation>Sudoku copiado como cuadrícula.</translation>
    </message>
    <message>
        <source>Copied a link to the puzzle.</source>
        <translation>Enlace al sudoku copiado.</translation>
    </message>
    <message>
        <source>Copied the position with its pencil marks.</source>
        <translation>Posición copiada con sus candidatos.</translation>
    </message>
    <message>
        <source>Copied a picture of the board.</source>
        <translation>Imagen del tablero copiada.</translation>
    </message>
    <message>
        <source>Not copied</source>
        <translation>No se copió</translation>
    </message>
</context>
<context>
    <name>nonet::CornerDialog</name>
    <message>
        <source>&amp;Turn the picture</source>
        <translation>&amp;Girar la imagen</translation>
    </message>
    <message>
        <source>Type it &amp;in</source>
        <translation>&amp;Introducirlo</translation>
    </message>
    <message>
        <source>&amp;Read the grid</source>
        <translation>&amp;Leer la cuadrícula</translation>
    </message>
    <message>
        <source>Mark the Grid</source>
        <translation>Marcar la cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>&amp;Página</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Cannot show this page</source>
        <translation>No se puede mostrar esta página</translation>
    </message>
    <message>
        <source>These corners make no grid</source>
        <translation>Estas esquinas no forman una cuadrícula</translation>
    </message>
    <message>
        <source>Put each on a different corner of the grid, so that no lines cross.</source>
        <translation>Pon cada una en una esquina distinta de la cuadrícula, sin que se crucen las líneas.</translation>
    </message>
    <message>
        <source>Reading the grid…</source>
        <translation>Leyendo la cuadrícula…</translation>
    </message>
    <message>
        <source>No grid was read</source>
        <translation>No se leyó ninguna cuadrícula</translation>
    </message>
    <message>
        <source>Move them closer to its corners and try again, or type the puzzle in with the picture beside it.</source>
        <translation>Acércalas más a sus esquinas y vuelve a intentarlo, o introduce el sudoku con la imagen al lado.</translation>
    </message>
    <message>
        <source>Where is the grid?</source>
        <translation>¿Dónde está la cuadrícula?</translation>
    </message>
    <message>
        <source>Drag each ring onto a corner of the grid.</source>
        <translation>Arrastra cada aro a una esquina de la cuadrícula.</translation>
    </message>
    <message>
        <source>Or choose a ring with Tab, and move it with the arrow keys. Shift makes small steps.</source>
        <translation>O elige un aro con Tab y muévelo con las flechas. Con Mayús, los pasos son pequeños.</translation>
    </message>
</context>
<context>
    <name>nonet::CornerView</name>
    <message>
        <source>Top left corner</source>
        <translation>Esquina superior izquierda</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>Esquina superior derecha</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Esquina inferior derecha</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Esquina inferior izquierda</translation>
    </message>
    <message>
        <source>%1% from the left and %2% from the top</source>
        <translation>%1 % desde la izquierda y %2 % desde arriba</translation>
    </message>
</context>
<context>
    <name>nonet::Course</name>
    <message>
        <source>That completes the first stage of the course.</source>
        <translation>Con esto completas la primera etapa del curso.</translation>
    </message>
    <message>
        <source>That completes a stage of the course: %1.</source>
        <translation>Con esto completas una etapa del curso: %1.</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Siguiente etapa</translation>
    </message>
    <message>
        <source>This puzzle needs the technique at some point. Finishing it completes the stage.</source>
        <translation>Este sudoku requiere la técnica en algún momento. Al terminarlo completas la etapa.</translation>
    </message>
    <message>
        <source>Course: %1</source>
        <translation>Curso: %1</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Tu primera partida</translation>
    </message>
    <message>
        <source>Every row, column and box holds the digits 1 to %1, once each.</source>
        <translation>Cada fila, columna y caja lleva los números del 1 al %1, una vez cada uno.</translation>
    </message>
    <message>
        <source>Look for a box in which a missing digit fits only one cell. Choose that cell, then enter the digit.</source>
        <translation>Busca una caja en la que un número que falta solo quepa en una casilla. Elige esa casilla y escribe el número.</translation>
    </message>
    <message>
        <source>Wrong digits now stay on the board. Undo takes one back, and Hint helps whenever you are stuck.</source>
        <translation>Ahora los números equivocados se quedan en el tablero. «Deshacer» retira uno, y «Pista» te ayuda cuando te atascas.</translation>
    </message>
</context>
<context>
    <name>nonet::CourseDialog</name>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>Your first moves</source>
        <translation>Tus primeras jugadas</translation>
    </message>
    <message>
        <source>The rules of Sudoku, on a small board</source>
        <translation>Las reglas del sudoku, en un tablero pequeño</translation>
    </message>
    <message>
        <source>Placement test</source>
        <translation>Prueba de nivel</translation>
    </message>
    <message numerus="yes">
        <source>At most %n positions, to skip what you know already</source>
        <translation>
            <numerusform>Como mucho %n posición, para saltarte lo que ya sabes</numerusform>
            <numerusform>Como mucho %n posiciones, para saltarte lo que ya sabes</numerusform>
        </translation>
    </message>
    <message>
        <source>The course</source>
        <translation>El curso</translation>
    </message>
    <message>
        <source>Main path: %1 of %2 stages are behind you. Nothing is locked.</source>
        <translation>Camino principal: has dejado atrás %1 de %2 etapas. No hay nada bloqueado.</translation>
    </message>
</context>
<context>
    <name>nonet::CourseHead</name>
    <message>
        <source>Steps of this stage</source>
        <translation>Pasos de esta etapa</translation>
    </message>
    <message>
        <source>Do not skip it</source>
        <translation>No omitirla</translation>
    </message>
    <message>
        <source>Skip it: I know this</source>
        <translation>Omitirla: ya la sé</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
</context>
<context>
    <name>nonet::CourseOverview</name>
    <message>
        <source>Your skills</source>
        <translation>Tus habilidades</translation>
    </message>
    <message>
        <source>The whole course is behind you</source>
        <translation>Has terminado todo el curso</translation>
    </message>
    <message>
        <source>Every stage stays open for practice.</source>
        <translation>Todas las etapas siguen abiertas para practicar.</translation>
    </message>
    <message>
        <source>Under way: %1</source>
        <comment>stage</comment>
        <translation>En curso: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <comment>stage</comment>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Take the placement test</source>
        <translation>Hacer la prueba de nivel</translation>
    </message>
    <message>
        <source>Never played? Start with the rules</source>
        <translation>¿Nunca has jugado? Empieza por las reglas</translation>
    </message>
    <message>
        <source>Due for review</source>
        <translation>Para repasar</translation>
    </message>
    <message>
        <source>Nothing is due. A technique that gave you trouble comes back here after a while.</source>
        <translation>No hay nada pendiente. Las técnicas que te costaron vuelven aquí al cabo de un tiempo.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>A puzzle for me</source>
        <translation>Un sudoku para mí</translation>
    </message>
</context>
<context>
    <name>nonet::DailyShelf</name>
    <message>
        <source>Back to today</source>
        <translation>Volver a hoy</translation>
    </message>
    <message>
        <source>Puzzles of the day</source>
        <translation>Sudokus del día</translation>
    </message>
    <message>
        <source>The puzzles of %1</source>
        <translation>Los sudokus del %1</translation>
    </message>
</context>
<context>
    <name>nonet::Dealer</name>
    <message>
        <source>Puzzle of the day, %1</source>
        <translation>Sudoku del día, %1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s notation</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Making your puzzle</source>
        <translation>Creando tu sudoku</translation>
    </message>
    <message>
        <source>You can play on while you wait.</source>
        <translation>Puedes seguir jugando mientras esperas.</translation>
    </message>
    <message>
        <source>No such puzzle</source>
        <translation>No hay un sudoku así</translation>
    </message>
    <message>
        <source>Choose again</source>
        <translation>Volver a elegir</translation>
    </message>
</context>
<context>
    <name>nonet::DifficultyPicker</name>
    <message>
        <source>How to choose the difficulty</source>
        <translation>Cómo elegir la dificultad</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Técnica</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Only classic 9×9 puzzles have a rating.</source>
        <translation>Solo los sudokus clásicos de 9×9 tienen puntuación.</translation>
    </message>
    <message>
        <source>The technique that the puzzle needs</source>
        <translation>La técnica que requiere el sudoku</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>Puntuación mínima</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Puntuación máxima</translation>
    </message>
    <message>
        <source>The rating is that of a puzzle’s hardest step, on the scale of Sudoku Explainer. Singles go up to 2.3, pairs, fish and wings lie between 3 and 5.4, and chains begin at 6.5. A narrow band of high ratings can take some seconds.</source>
        <translation>La puntuación de un sudoku es la de su paso más difícil, en la escala de Sudoku Explainer. Los únicos llegan hasta 2.3; los pares, peces y wings están entre 3 y 5.4, y las cadenas empiezan en 6.5. Un intervalo estrecho de puntuaciones altas puede tardar unos segundos.</translation>
    </message>
    <message>
        <source>At this level these rules would play no part.</source>
        <translation>En este nivel, estas reglas no intervendrían.</translation>
    </message>
    <message>
        <source>This level is offered only on larger boards.</source>
        <translation>Este nivel solo se ofrece en tableros mayores.</translation>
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
        <translation>Color %1</translation>
    </message>
    <message numerus="yes">
        <source>%n left to place</source>
        <translation>
            <numerusform>Falta %n por colocar</numerusform>
            <numerusform>Faltan %n por colocar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::DraftClipboard</name>
    <message>
        <source>There was more than one puzzle. This is the first that could be read.</source>
        <translation>Había más de un sudoku. Este es el primero que se pudo leer.</translation>
    </message>
    <message>
        <source>Only a board of rows, columns and regions can be edited.</source>
        <translation>Solo se puede editar un tablero de filas, columnas y regiones.</translation>
    </message>
    <message>
        <source>The copy has only the rules that Nonet knows. The setter’s drawings, fog and solution are left out.</source>
        <translation>La copia solo tiene las reglas que Nonet conoce. Se omiten los dibujos, la niebla y la solución del autor.</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>No se ha pegado nada</translation>
    </message>
    <message>
        <source>There is no text or file to paste.</source>
        <translation>No hay texto ni archivo que pegar.</translation>
    </message>
    <message>
        <source>Pasted in part</source>
        <translation>Pegado en parte</translation>
    </message>
    <message>
        <source>Not shared</source>
        <translation>No se ha compartido</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>Enlace copiado</translation>
    </message>
    <message>
        <source>It opens the puzzle in SudokuPad, or in Nonet.</source>
        <translation>Abre el sudoku en SudokuPad o en Nonet.</translation>
    </message>
</context>
<context>
    <name>nonet::Editor</name>
    <message>
        <source>This draft is not stored</source>
        <translation>Este borrador no está guardado</translation>
    </message>
    <message>
        <source>Enter a Puzzle</source>
        <translation>Introducir un sudoku</translation>
    </message>
    <message>
        <source>Go on with your last draft</source>
        <translation>Seguir con tu último borrador</translation>
    </message>
    <message>
        <source>This puzzle cannot be edited</source>
        <translation>Este sudoku no se puede editar</translation>
    </message>
    <message>
        <source>Copied in part</source>
        <translation>Copiado en parte</translation>
    </message>
    <message>
        <source>That draft stays where it is</source>
        <translation>Ese borrador se queda donde está</translation>
    </message>
    <message>
        <source>It has been deleted.</source>
        <translation>Se ha eliminado.</translation>
    </message>
    <message>
        <source>Back to the &amp;Editor…</source>
        <translation>Volver al ed&amp;itor…</translation>
    </message>
    <message>
        <source>&amp;Enter a Puzzle…</source>
        <translation>&amp;Introducir un sudoku…</translation>
    </message>
    <message>
        <source>Test finished</source>
        <translation>Prueba terminada</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>Ha durado %1.</translation>
    </message>
    <message>
        <source>Testing your draft</source>
        <translation>Probando tu borrador</translation>
    </message>
    <message>
        <source>This game is not kept or counted. %1 takes you back at any time.</source>
        <translation>Esta partida no se guarda ni cuenta. Con %1 puedes volver en cualquier momento.</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
</context>
<context>
    <name>nonet::EffortChart</name>
    <message>
        <source>Effort of each step</source>
        <translation>Esfuerzo de cada paso</translation>
    </message>
</context>
<context>
    <name>nonet::EntryDialog</name>
    <message>
        <source>What to enter</source>
        <translation>Qué introducir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>&amp;Givens</source>
        <translation>&amp;Números</translation>
    </message>
    <message>
        <source>&amp;Regions</source>
        <translation>&amp;Regiones</translation>
    </message>
    <message>
        <source>&amp;Cages</source>
        <translation>J&amp;aulas</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>Ta&amp;blero</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Clear givens</source>
        <translation>Borrar los números</translation>
    </message>
    <message>
        <source>&amp;Play it as it is</source>
        <translation>&amp;Jugar tal cual</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Put the &amp;setter’s tools away</source>
        <translation>Ocultar h&amp;erramientas de autor</translation>
    </message>
    <message>
        <source>&amp;Setter’s tools</source>
        <translation>H&amp;erramientas de autor</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>nonet::Exchange</name>
    <message>
        <source>Puzzle &amp;List</source>
        <translation>&amp;Lista de sudokus</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>I&amp;mprimir…</translation>
    </message>
    <message>
        <source>Print a &amp;Booklet…</source>
        <translation>Imprimir un c&amp;uadernillo…</translation>
    </message>
    <message>
        <source>&amp;Copy Puzzle</source>
        <translation>&amp;Copiar sudoku</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>Copiar c&amp;omo</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Pencil Marks</source>
        <translation>Ca&amp;ndidatos</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>&amp;Enlace</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>&amp;Imagen</translation>
    </message>
    <message>
        <source>&amp;Paste Puzzle</source>
        <translation>&amp;Pegar sudoku</translation>
    </message>
    <message>
        <source>Enter a Puzzle</source>
        <translation>Introducir un sudoku</translation>
    </message>
    <message>
        <source>Check the Puzzle</source>
        <translation>Revisar el sudoku</translation>
    </message>
    <message>
        <source>Edit a Cop&amp;y…</source>
        <translation>&amp;Editar una copia…</translation>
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
        <translation>Imagen SVG</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>Playable web page</source>
        <translation>Página web para jugar</translation>
    </message>
    <message>
        <source>%1…</source>
        <extracomment>An entry of the Export menu. %1 is the name of a file format.</extracomment>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Should it show the entries and notes that you have made?</source>
        <translation>¿Quieres incluir los números y las notas que has escrito?</translation>
    </message>
    <message>
        <source>Include them</source>
        <translation>Incluirlos</translation>
    </message>
    <message>
        <source>Export the puzzle alone</source>
        <translation>Exportar solo el sudoku</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Something would be lost</source>
        <translation>Se perderían datos</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Exportar igualmente</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Se exportó %1.</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>No se exportó</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold everything. Only the exported file is affected.</source>
        <extracomment>%1 is the name of a file format.</extracomment>
        <translation>El formato «%1» no puede contenerlo todo. Esto solo afecta al archivo exportado.</translation>
    </message>
</context>
<context>
    <name>nonet::Farewell</name>
    <message>
        <source>Rescued moves</source>
        <translation>Jugadas rescatadas</translation>
    </message>
    <message>
        <source>Nonet was ended while it could not store your moves, and saved them here instead. Use Open to play on.</source>
        <translation>Nonet se cerró cuando no podía almacenar tus jugadas, y las guardó aquí. Usa Abrir para seguir jugando.</translation>
    </message>
</context>
<context>
    <name>nonet::FilterActions</name>
    <message>
        <source>&amp;All Notes</source>
        <translation>&amp;Todas las notas</translation>
    </message>
    <message>
        <source>Cells with &amp;Two Notes</source>
        <translation>Casillas con &amp;dos notas</translation>
    </message>
    <message>
        <source>&amp;Next Digit</source>
        <translation>Número &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Digit</source>
        <translation>Número &amp;anterior</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
</context>
<context>
    <name>nonet::FilterBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>All</source>
        <comment>games</comment>
        <translation>Todas</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminadas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Todos los niveles</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Todas las reglas</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Borradores</translation>
    </message>
</context>
<context>
    <name>nonet::FilterStrip</name>
    <message>
        <source>Show notes</source>
        <translation>Mostrar notas</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>Todas las notas</translation>
    </message>
    <message>
        <source>Show all notes</source>
        <translation>Mostrar todas las notas</translation>
    </message>
    <message>
        <source>Show only the note %1</source>
        <translation>Mostrar solo la nota %1</translation>
    </message>
    <message>
        <source>Pairs</source>
        <comment>cells with two notes</comment>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Show cells with two notes</source>
        <translation>Mostrar las casillas con dos notas</translation>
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
        <translation>Probar el nivel «%1»</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>Resultado copiado</translation>
    </message>
    <message>
        <source>Copy your result</source>
        <translation>Copiar tu resultado</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Filled in</source>
        <translation>Completado</translation>
    </message>
    <message>
        <source>You filled the board in %1, and broke no rule that Nonet checks.</source>
        <translation>Llenaste el tablero en %1 sin incumplir ninguna regla que Nonet compruebe.</translation>
    </message>
    <message>
        <source>Solved for you</source>
        <translation>Resuelto por Nonet</translation>
    </message>
    <message>
        <source>Undo takes the solution off the board again.</source>
        <translation>«Deshacer» vuelve a quitar la solución del tablero.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>You finished it in %1, all on your own.</source>
        <translation>Lo terminaste en %1, sin ninguna ayuda.</translation>
    </message>
    <message>
        <source>You finished it in %1, with some help.</source>
        <translation>Lo terminaste en %1, con algo de ayuda.</translation>
    </message>
    <message>
        <source>You are ready for the next level.</source>
        <translation>Ya puedes pasar al siguiente nivel.</translation>
    </message>
</context>
<context>
    <name>nonet::FinishPage</name>
    <message>
        <source>Any level</source>
        <translation>Cualquier nivel</translation>
    </message>
    <message>
        <source>None</source>
        <comment>symmetry</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Giro de 180°</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Giro de 90°</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>symmetry</comment>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>Números iniciales</translation>
    </message>
    <message>
        <source>Nonet adds as little as it can, and takes nothing away.</source>
        <translation>Nonet añade lo mínimo posible y no quita nada.</translation>
    </message>
    <message>
        <source>Finish it for me</source>
        <translation>Complétalo por mí</translation>
    </message>
    <message>
        <source>Finishing it…</source>
        <translation>Completándolo…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Probar otro</translation>
    </message>
</context>
<context>
    <name>nonet::FirstMovesGuide</name>
    <message>
        <source>The selected cell is right as it is. Choose an empty cell first.</source>
        <translation>La casilla elegida ya está bien. Elige primero una casilla vacía.</translation>
    </message>
    <message>
        <source>Play a 6×6 game</source>
        <translation>Jugar un 6×6</translation>
    </message>
    <message>
        <source>Go straight to 9×9</source>
        <translation>Pasar directamente al 9×9</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>Ese no</translation>
    </message>
    <message>
        <source>No harm done. Try another digit, or another cell.</source>
        <translation>No pasa nada. Prueba con otro número o con otra casilla.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>nonet::GameSession</name>
    <message>
        <source>Stored games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Your last game</source>
        <translation>Tu última partida</translation>
    </message>
    <message>
        <source>That game stays where it is</source>
        <translation>Esa partida se queda donde está</translation>
    </message>
</context>
<context>
    <name>nonet::GameStore</name>
    <message>
        <source>The file of your games was damaged, so Nonet has begun a new one. The old one is kept as %1.</source>
        <translation>El archivo de tus partidas estaba dañado, así que Nonet ha creado uno nuevo. El anterior se conserva como %1.</translation>
    </message>
    <message>
        <source>The disk is full, so your moves are not being stored. Play on: they will be once there is room.</source>
        <translation>El disco está lleno, así que tus jugadas no se están guardando. Sigue jugando: se guardarán cuando haya espacio.</translation>
    </message>
    <message>
        <source>Nonet may not write to %1, so your moves are not being stored. Use Save to keep this game.</source>
        <translation>Nonet no tiene permiso para escribir en %1, así que tus jugadas no se están guardando. Usa Guardar para conservar esta partida.</translation>
    </message>
    <message>
        <source>Another program has locked the file of your games. Play on: your moves will be stored once it lets go.</source>
        <translation>Otro programa ha bloqueado el archivo de tus partidas. Sigue jugando: tus jugadas se guardarán cuando lo libere.</translation>
    </message>
    <message>
        <source>The file of your games in %1 is damaged, so your moves are not being stored. Use Save to keep this game.</source>
        <translation>El archivo de tus partidas en %1 está dañado, así que tus jugadas no se están guardando. Usa Guardar para conservar esta partida.</translation>
    </message>
    <message>
        <source>Your games were stored by a newer version of Nonet, and this one leaves them alone. Use Save to keep this game.</source>
        <translation>Tus partidas se guardaron con una versión más reciente de Nonet, y esta no las modifica. Usa Guardar para conservar esta partida.</translation>
    </message>
    <message>
        <source>The stored game is damaged and cannot be resumed. It has been left as it is.</source>
        <translation>La partida guardada está dañada y no se puede reanudar. Se ha dejado como estaba.</translation>
    </message>
    <message>
        <source>That game is open in another Nonet window, so this window plays a different one.</source>
        <translation>Esa partida está abierta en otra ventana de Nonet, así que en esta se juega otra.</translation>
    </message>
    <message>
        <source>Your moves could not be stored in %1 (%2). The disk may be full. Nonet will keep trying.</source>
        <translation>No se pudieron guardar tus jugadas en %1 (%2). Puede que el disco esté lleno. Nonet seguirá intentándolo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be deleted while open in another Nonet window.</source>
        <translation>
            <numerusform>No se ha podido eliminar %Ln partida porque está abierta en otra ventana de Nonet.</numerusform>
            <numerusform>No se han podido eliminar %Ln partidas porque están abiertas en otra ventana de Nonet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>El disco que contiene %1 está lleno.</translation>
    </message>
    <message>
        <source>Nonet may not write to %1.</source>
        <translation>Nonet no tiene permiso para escribir en %1.</translation>
    </message>
    <message>
        <source>Another program has locked the file of your games. Try again in a moment.</source>
        <translation>Otro programa ha bloqueado el archivo de tus partidas. Vuelve a intentarlo dentro de un momento.</translation>
    </message>
    <message>
        <source>Your games were stored by a newer version of Nonet, and this one leaves them alone.</source>
        <translation>Tus partidas se guardaron con una versión más reciente de Nonet, y esta no las modifica.</translation>
    </message>
    <message>
        <source>The file of your games in %1 could not be used (%2). The disk may be full.</source>
        <translation>No se ha podido usar el archivo de tus partidas en %1 (%2). Puede que el disco esté lleno.</translation>
    </message>
    <message>
        <source>The file of your games in %1 was deleted or replaced while Nonet was running. The game on the table goes into the new one.</source>
        <translation>El archivo de tus partidas en %1 se borró o se sustituyó mientras Nonet estaba abierto. La partida en curso pasa al nuevo.</translation>
    </message>
    <message>
        <source>No game could be rescued.</source>
        <translation>No se ha podido rescatar ninguna partida.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were rescued.</source>
        <translation>
            <numerusform>Se ha rescatado %Ln partida.</numerusform>
            <numerusform>Se han rescatado %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were lost.</source>
        <translation>
            <numerusform>Se ha perdido %Ln partida.</numerusform>
            <numerusform>Se han perdido %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game was lost.</source>
        <translation>No se ha perdido ninguna partida.</translation>
    </message>
    <message>
        <source>The damage is so wide that more games may be missing.</source>
        <translation>El daño es tan extenso que pueden faltar más partidas.</translation>
    </message>
    <message>
        <source>That draft is open in another Nonet window.</source>
        <translation>Ese borrador está abierto en otra ventana de Nonet.</translation>
    </message>
</context>
<context>
    <name>nonet::GamesDialog</name>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;jugar</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>Re&amp;pasar</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Historial de partidas</translation>
    </message>
    <message>
        <source>Play the same puzzle from the start, as a new game.</source>
        <translation>Juega el mismo sudoku desde el principio, como una partida nueva.</translation>
    </message>
    <message>
        <source>No such games</source>
        <translation>Ninguna partida coincide</translation>
    </message>
    <message>
        <source>None of your games fits these filters.</source>
        <translation>Ninguna de tus partidas cumple estos filtros.</translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation>Mostrar todas las partidas</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>No hay partidas que mostrar</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>Every game is kept here from its first move, so you can start another and come back whenever you like.</source>
        <translation>Cada partida se guarda aquí desde su primera jugada, así que puedes empezar otra y volver cuando quieras.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s) selected</source>
        <translation>
            <numerusform>%L1 de %Ln partida seleccionada</numerusform>
            <numerusform>%L1 de %Ln partidas seleccionadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
</context>
<context>
    <name>nonet::GamesModel</name>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
</context>
<context>
    <name>nonet::GamesView</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
</context>
<context>
    <name>nonet::Header</name>
    <message>
        <source>Playing time</source>
        <translation>Tiempo de juego</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>nonet::Hinter</name>
    <message>
        <source>Looking for a hint</source>
        <translation>Buscando una pista</translation>
    </message>
    <message>
        <source>This is a hard position. Now trying: %1.</source>
        <translation>Esta posición es difícil. Probando ahora: %1.</translation>
    </message>
    <message>
        <source>Checking the position.</source>
        <translation>Comprobando la posición.</translation>
    </message>
    <message>
        <source>Just give me a digit</source>
        <translation>Solo dame un número</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>Aprender esta técnica</translation>
    </message>
    <message>
        <source>Go back to the last correct position</source>
        <translation>Volver a la última posición correcta</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Show the digit</source>
        <translation>Mostrar el número</translation>
    </message>
    <message>
        <source>Read the first part</source>
        <translation>Leer la primera parte</translation>
    </message>
    <message>
        <source>Read all the reasoning</source>
        <translation>Leer todo el razonamiento</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Let Nonet judge my notes</source>
        <translation>Que Nonet interprete mis notas</translation>
    </message>
    <message>
        <source>My notes are only reminders</source>
        <translation>Mis notas son solo recordatorios</translation>
    </message>
    <message>
        <source>My notes list every possible digit</source>
        <translation>Mis notas indican todos los números posibles</translation>
    </message>
    <message>
        <source>Say what the drawings mean…</source>
        <translation>Interpretar los dibujos…</translation>
    </message>
</context>
<context>
    <name>nonet::Importer</name>
    <message>
        <source>Nonet opens one file at a time.</source>
        <translation>Nonet abre los archivos de uno en uno.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) so far.</source>
        <translation>
            <numerusform>%Ln sudoku hasta ahora.</numerusform>
            <numerusform>%Ln sudokus hasta ahora.</numerusform>
        </translation>
    </message>
    <message>
        <source>No puzzle was read</source>
        <translation>No se leyó ningún sudoku</translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation>No se puede abrir %1</translation>
    </message>
    <message>
        <source>A rule may be missing</source>
        <translation>Puede que falte una regla</translation>
    </message>
    <message>
        <source>There is no text, picture or file to paste.</source>
        <translation>No hay texto, imagen ni archivo que pegar.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Leyendo la imagen…</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>nonet::Interpreter</name>
    <message>
        <source>That proves out</source>
        <translation>Todo cuadra</translation>
    </message>
    <message>
        <source>Under these rules the puzzle has exactly one solution. Nonet now checks them all, and hints can use them.</source>
        <translation>Con estas reglas, el sudoku tiene exactamente una solución. Ahora Nonet las comprueba todas, y las pistas pueden usarlas.</translation>
    </message>
</context>
<context>
    <name>nonet::KeyRemark</name>
    <message>
        <source>This digit is part of the puzzle. Choose an empty cell.</source>
        <translation>Este número forma parte del sudoku. Elige una casilla vacía.</translation>
    </message>
    <message>
        <source>Notes go only in empty cells.</source>
        <translation>Las notas solo van en casillas vacías.</translation>
    </message>
    <message>
        <source>This board has only the digits 1 to %1.</source>
        <translation>Este tablero solo tiene los números del 1 al %1.</translation>
    </message>
</context>
<context>
    <name>nonet::Keypad</name>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>Teclado numérico</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Esquina</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Enter digits. Space changes the mode.</source>
        <translation>Escribe números. Espacio cambia el modo.</translation>
    </message>
    <message>
        <source>Note what a cell can hold (Ctrl + digit).</source>
        <translation>Anota qué puede ir en una casilla (Ctrl + número).</translation>
    </message>
    <message>
        <source>Note where a digit can go (Shift + digit).</source>
        <translation>Anota dónde puede ir un número (Mayús + número).</translation>
    </message>
    <message>
        <source>Colour cells (Ctrl + Shift + digit).</source>
        <translation>Colorea casillas (Ctrl + Mayús + número).</translation>
    </message>
</context>
<context>
    <name>nonet::LessonColumn</name>
    <message>
        <source>The idea</source>
        <translation>La idea</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>Cómo encontrarla</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>nonet::Library</name>
    <message>
        <source>&amp;Games…</source>
        <translation>&amp;Historial de partidas…</translation>
    </message>
    <message>
        <source>Stat&amp;istics…</source>
        <translation>Estadís&amp;ticas…</translation>
    </message>
    <message>
        <source>Bac&amp;k Up Games…</source>
        <translation>Crear c&amp;opia de seguridad…</translation>
    </message>
    <message>
        <source>Restore Ga&amp;mes…</source>
        <translation>Restaurar partidas de un archi&amp;vo…</translation>
    </message>
</context>
<context>
    <name>nonet::ListDialog</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln sudoku</numerusform>
            <numerusform>%Ln sudokus</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle List</source>
        <translation>Lista de sudokus</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln puzzle(s) done</source>
        <translation>
            <numerusform>Resueltos: %L1 de %Ln sudoku</numerusform>
            <numerusform>Resueltos: %L1 de %Ln sudokus</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>Sudokus pegados</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Ir a</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) could not be read</source>
        <translation>
            <numerusform>No se pudo leer %Ln sudoku</numerusform>
            <numerusform>No se pudieron leer %Ln sudokus</numerusform>
        </translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>I&amp;mprimir…</translation>
    </message>
    <message>
        <source>&amp;Export all</source>
        <translation>&amp;Exportar todos</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
</context>
<context>
    <name>nonet::LiveVerdict</name>
    <message>
        <source>Keep searching</source>
        <translation>Seguir buscando</translation>
    </message>
</context>
<context>
    <name>nonet::MarkerLegend</name>
    <message>
        <source>Long think</source>
        <translation>Reflexión</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
</context>
<context>
    <name>nonet::MarkingBars</name>
    <message>
        <source>&amp;Mark Up</source>
        <translation>&amp;Marcar</translation>
    </message>
    <message>
        <source>Clic&amp;k Notes to Toggle or Place Them</source>
        <translation>&amp;Alternar o colocar notas con un clic</translation>
    </message>
    <message>
        <source>Show &amp;Notes</source>
        <translation>Mostrar &amp;notas</translation>
    </message>
    <message>
        <source>Filter &amp;Bar</source>
        <translation>&amp;Barra de filtros</translation>
    </message>
    <message>
        <source>Marking &amp;Tools</source>
        <translation>&amp;Herramientas de marcado</translation>
    </message>
</context>
<context>
    <name>nonet::Matchmaker</name>
    <message>
        <source>Making your puzzle</source>
        <translation>Creando tu sudoku</translation>
    </message>
    <message>
        <source>You can play on while you wait.</source>
        <translation>Puedes seguir jugando mientras esperas.</translation>
    </message>
    <message>
        <source>A puzzle for you</source>
        <translation>Un sudoku para ti</translation>
    </message>
    <message>
        <source>It is at the level that you are working on.</source>
        <translation>Es del nivel en el que estás trabajando.</translation>
    </message>
    <message>
        <source>It needs a technique that Nonet has not seen you use yet: %1.</source>
        <translation>Requiere una técnica que Nonet aún no te ha visto usar: %1.</translation>
    </message>
    <message>
        <source>It needs a technique that you are working on: %1.</source>
        <translation>Requiere una técnica en la que estás trabajando: %1.</translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>Aprender esta técnica</translation>
    </message>
</context>
<context>
    <name>nonet::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Solucionador</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>Puzzle of the &amp;Day</source>
        <translation>Sudoku del &amp;día</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>R&amp;einiciar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&amp;Fill In All Notes</source>
        <translation>Poner todas las &amp;notas</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>Tablero &amp;completo</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Resolver</translation>
    </message>
    <message>
        <source>&amp;About This Puzzle</source>
        <translation>&amp;Acerca de este sudoku</translation>
    </message>
    <message>
        <source>S&amp;teps…</source>
        <translation>Pa&amp;sos…</translation>
    </message>
    <message>
        <source>&amp;Watch…</source>
        <translation>&amp;Observar…</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>R&amp;epasar…</translation>
    </message>
    <message>
        <source>&amp;Practice…</source>
        <translation>Prac&amp;ticar…</translation>
    </message>
    <message>
        <source>&amp;Techniques…</source>
        <translation>Té&amp;cnicas…</translation>
    </message>
    <message>
        <source>&amp;About Nonet</source>
        <translation>&amp;Acerca de Nonet</translation>
    </message>
    <message>
        <source>S&amp;ettings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>Chec&amp;kpoint Here</source>
        <translation>P&amp;unto de control aquí</translation>
    </message>
    <message>
        <source>&amp;Back to Checkpoint</source>
        <translation>&amp;Volver al punto de control</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;How to Play…</source>
        <translation>Cómo &amp;jugar…</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>A&amp;tajos de teclado…</translation>
    </message>
    <message>
        <source>&amp;Rules of This Puzzle</source>
        <translation>Re&amp;glas de este sudoku</translation>
    </message>
    <message>
        <source>Always Number &amp;Rows and Columns</source>
        <translation>Numerar siempre &amp;filas y columnas</translation>
    </message>
    <message>
        <source>Say What the &amp;Drawings Mean…</source>
        <translation>Interpretar los &amp;dibujos…</translation>
    </message>
    <message>
        <source>Toda&amp;y</source>
        <translation>Ho&amp;y</translation>
    </message>
    <message>
        <source>A Puzzle &amp;for Me</source>
        <translation>Un sudo&amp;ku para mí</translation>
    </message>
    <message>
        <source>Select Box, Row or Colum&amp;n</source>
        <translation>Seleccionar caja, &amp;fila o columna</translation>
    </message>
    <message>
        <source>&amp;Check My Reasoning</source>
        <translation>&amp;Comprobar mi razonamiento</translation>
    </message>
    <message>
        <source>&amp;Course…</source>
        <translation>C&amp;urso…</translation>
    </message>
</context>
<context>
    <name>nonet::MessagePanel</name>
    <message>
        <source>Only conflicts are marked</source>
        <translation>Solo se marcan los conflictos</translation>
    </message>
    <message>
        <source>This puzzle is so hard that Nonet has yet to find its solution.</source>
        <translation>Este sudoku es tan difícil que Nonet aún no ha encontrado su solución.</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Seguir buscando</translation>
    </message>
</context>
<context>
    <name>nonet::MomentList</name>
    <message>
        <source>Moments</source>
        <translation>Momentos</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
</context>
<context>
    <name>nonet::NewGameDialog</name>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Symmetry of the givens</source>
        <translation>Simetría de los números iniciales</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>None</source>
        <comment>symmetry</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Giro de 180°</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Giro de 90°</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>symmetry</comment>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Enséñame</translation>
    </message>
</context>
<context>
    <name>nonet::NoteFilterBar</name>
    <message>
        <source>Filter bar</source>
        <translation>Barra de filtros</translation>
    </message>
    <message>
        <source>All</source>
        <comment>all notes</comment>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Pairs</source>
        <comment>cells with two notes</comment>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Hide the filter bar</source>
        <translation>Ocultar la barra de filtros</translation>
    </message>
</context>
<context>
    <name>nonet::PageChoices</name>
    <message>
        <source>&amp;Solutions at the back</source>
        <translation>&amp;Soluciones al final</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message numerus="yes">
        <source>%n to a page</source>
        <translation>
            <numerusform>%n por página</numerusform>
            <numerusform>%n por página</numerusform>
        </translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation>&amp;Encabezado</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>Distri&amp;bución</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>A &amp;cover</source>
        <translation>Port&amp;ada</translation>
    </message>
    <message>
        <source>A line for a na&amp;me</source>
        <translation>Línea para el no&amp;mbre</translation>
    </message>
</context>
<context>
    <name>nonet::PagePreview</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Página %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>nonet::PathPage</name>
    <message>
        <source>Solving it step by step…</source>
        <translation>Resolviéndolo paso a paso…</translation>
    </message>
    <message>
        <source>There is a solve path once the puzzle has exactly one solution.</source>
        <translation>Habrá un camino de resolución cuando el sudoku tenga exactamente una solución.</translation>
    </message>
    <message>
        <source>No path yet</source>
        <translation>Aún no hay camino</translation>
    </message>
    <message>
        <source>The way in</source>
        <translation>El arranque</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>Paso más difícil</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Siguiente paso</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
</context>
<context>
    <name>nonet::PictureFlow</name>
    <message>
        <source>Markings not read</source>
        <translation>Marcas sin leer</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) in doubt</source>
        <translation>
            <numerusform>%n casilla dudosa</numerusform>
            <numerusform>%n casillas dudosas</numerusform>
        </translation>
    </message>
    <message>
        <source>Some markings were not read</source>
        <translation>Algunas marcas no se leyeron</translation>
    </message>
    <message>
        <source>The grid has lines, dots or the like that may be rules. Add them on the board, or play without them.</source>
        <translation>La cuadrícula tiene líneas, puntos o marcas parecidas que pueden ser reglas. Añádelas en el tablero o juega sin ellas.</translation>
    </message>
    <message>
        <source>No puzzle was read</source>
        <translation>No se leyó ningún sudoku</translation>
    </message>
    <message>
        <source>If there is one, show Nonet its corners, or type it in with the picture beside it.</source>
        <translation>Si hay uno, indícale a Nonet sus esquinas o introdúcelo con la imagen al lado.</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <translation>Mostrar la imagen</translation>
    </message>
</context>
<context>
    <name>nonet::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
</context>
<context>
    <name>nonet::PlacementGuide</name>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Your place in the course</source>
        <translation>Tu lugar en el curso</translation>
    </message>
    <message>
        <source>The best place for you is the very beginning.</source>
        <translation>Lo mejor para ti es empezar por el principio.</translation>
    </message>
    <message numerus="yes">
        <source>You can skip the first %n stages, up to the end of the chapter “%1”. They stay open to you.</source>
        <translation>
            <numerusform>Puedes saltarte %n etapa, hasta el final del capítulo «%1». Seguirá abierta para ti.</numerusform>
            <numerusform>Puedes saltarte las %n primeras etapas, hasta el final del capítulo «%1». Seguirán abiertas para ti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next stage: %1.</source>
        <translation>Siguiente etapa: %1.</translation>
    </message>
    <message>
        <source>Start there</source>
        <translation>Empezar ahí</translation>
    </message>
</context>
<context>
    <name>nonet::PlayArea</name>
    <message>
        <source>Fill Notes</source>
        <extracomment>On a small button. It fills in all notes.</extracomment>
        <translation>Poner notas</translation>
    </message>
</context>
<context>
    <name>nonet::PrintDialog</name>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Guardar como PD&amp;F…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La impresora no aceptó las páginas.</translation>
    </message>
    <message numerus="yes">
        <source>Sent %Ln page(s) to the printer.</source>
        <translation>
            <numerusform>Se envió %Ln página a la impresora.</numerusform>
            <numerusform>Se enviaron %Ln páginas a la impresora.</numerusform>
        </translation>
    </message>
    <message>
        <source>The PDF could not be finished.</source>
        <translation>No se pudo terminar el PDF.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>Dibujando las páginas…</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
</context>
<context>
    <name>nonet::PuzzleListModel</name>
    <message>
        <source>%1, %2, done</source>
        <extracomment>For a screen reader: a puzzle&apos;s title and level.</extracomment>
        <translation>%1, %2, resuelto</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Sudoku %L1</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <translation>%L1. %2</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Sin nivel</translation>
    </message>
</context>
<context>
    <name>nonet::PuzzleListView</name>
    <message>
        <source>✓ Done</source>
        <translation>✓ Resuelto</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Sudokus</translation>
    </message>
</context>
<context>
    <name>nonet::Quiz</name>
    <message>
        <source>Looking for a position that needs this technique.</source>
        <translation>Buscando una posición que requiera esta técnica.</translation>
    </message>
    <message>
        <source>I don’t know this one</source>
        <translation>Esta no la sé</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>Ayúdame</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>Otra posición</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Your move follows from this technique.</source>
        <translation>Tu jugada se deduce con esta técnica.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>Esa no</translation>
    </message>
    <message>
        <source>That move does not follow from this technique. Look again.</source>
        <translation>Esa jugada no se deduce de esta técnica. Vuelve a mirar.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Not by this technique</source>
        <translation>No con esta técnica</translation>
    </message>
</context>
<context>
    <name>nonet::ReasonChecker</name>
    <message>
        <source>Check my reasoning</source>
        <translation>Comprobar mi razonamiento</translation>
    </message>
    <message>
        <source>Select the cells of a pattern, or draw a chain of strong and weak links between notes. Then ask again, and Nonet says what follows.</source>
        <translation>Selecciona las casillas de un patrón, o dibuja una cadena de enlaces fuertes y débiles entre notas. Luego vuelve a preguntar y Nonet te dirá qué se deduce.</translation>
    </message>
    <message>
        <source>Show the marking tools</source>
        <translation>Mostrar las herramientas de marcado</translation>
    </message>
    <message numerus="yes">
        <source>Nonet checks at most %n link(s) at a time.</source>
        <translation>
            <numerusform>Nonet comprueba como mucho %n enlace a la vez.</numerusform>
            <numerusform>Nonet comprueba como mucho %n enlaces a la vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nonet checks at most %n empty cell(s) at a time.</source>
        <translation>
            <numerusform>Nonet comprueba como mucho %n casilla vacía a la vez.</numerusform>
            <numerusform>Nonet comprueba como mucho %n casillas vacías a la vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make it a weak link</source>
        <translation>Hacerlo débil</translation>
    </message>
    <message>
        <source>Remove this link</source>
        <translation>Quitar este enlace</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>Copy as Eureka</source>
        <translation>Copiar como Eureka</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Check my links instead</source>
        <translation>Comprobar mis enlaces</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin comprobar</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>Working out what follows.</source>
        <translation>Calculando qué se deduce.</translation>
    </message>
    <message>
        <source>This position has no solution, so nothing can be proved in it.</source>
        <translation>Esta posición no tiene solución, así que en ella no se puede demostrar nada.</translation>
    </message>
    <message>
        <source>The board has a mistake, which this check leaves out. A hint will show it.</source>
        <translation>El tablero tiene un error, que esta comprobación no tiene en cuenta. Una pista te lo mostrará.</translation>
    </message>
</context>
<context>
    <name>nonet::RecentFiles</name>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
</context>
<context>
    <name>nonet::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Previous moment</source>
        <translation>Momento anterior</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Siguiente jugada</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Siguiente momento</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Tu partida</translation>
    </message>
    <message>
        <source>Going through the moves…</source>
        <translation>Repasando las jugadas…</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>This is the board as you left it.</source>
        <translation>Así dejaste el tablero.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
</context>
<context>
    <name>nonet::RulesCard</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Close the rules</source>
        <translation>Cerrar las reglas</translation>
    </message>
    <message>
        <source>Rules of this puzzle.</source>
        <translation>Reglas de este sudoku.</translation>
    </message>
    <message>
        <source>From the setter</source>
        <translation>Del autor</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a rule&apos;s name and what it demands</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Say what the drawings mean…</source>
        <translation>Interpretar los dibujos…</translation>
    </message>
    <message>
        <source>Nonet checks</source>
        <translation>Nonet comprueba</translation>
    </message>
    <message>
        <source>None of the rules.</source>
        <translation>Ninguna de las reglas.</translation>
    </message>
    <message>
        <source>Nonet cannot check</source>
        <translation>Nonet no puede comprobar</translation>
    </message>
</context>
<context>
    <name>nonet::RulesDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Empezar a jugar</translation>
    </message>
</context>
<context>
    <name>nonet::RulesPicker</name>
    <message>
        <source>With diagonals</source>
        <translation>Con diagonales</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Kind of rules</source>
        <translation>Tipo de reglas</translation>
    </message>
    <message>
        <source>Grids</source>
        <translation>Cuadrículas</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Sum lines</source>
        <translation>Líneas de suma</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Exterior</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Todo el tablero</translation>
    </message>
</context>
<context>
    <name>nonet::Saver</name>
    <message>
        <source>Nonet game</source>
        <translation>Partida de Nonet</translation>
    </message>
    <message>
        <source>%1 now holds something else, and was left as it is.</source>
        <translation>%1 contiene ahora otra cosa y se ha dejado como estaba.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>No se guardó</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>nonet::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>As the system</source>
        <comment>language</comment>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <comment>theme</comment>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste alto</translation>
    </message>
    <message>
        <source>Letters, A to P</source>
        <translation>Letras, de la A a la P</translation>
    </message>
    <message>
        <source>Numbers, 10 to 25</source>
        <translation>Números, del 10 al 25</translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation>Mostrar el &amp;reloj</translation>
    </message>
    <message>
        <source>&amp;Expert notation in hints (r7c5)</source>
        <translation>Notación e&amp;xperta en las pistas (r7c5)</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a group of settings</comment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Show &amp;mistakes</source>
        <translation>Mostrar &amp;errores</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>As conflicts</source>
        <translation>Como conflictos</translation>
    </message>
    <message>
        <source>Against the solution</source>
        <translation>Según la solución</translation>
    </message>
    <message>
        <source>&amp;Input</source>
        <translation>Entra&amp;da</translation>
    </message>
    <message>
        <source>Cell first</source>
        <translation>Primero la casilla</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Primero el número</translation>
    </message>
    <message>
        <source>&amp;Automatic notes</source>
        <translation>Notas &amp;automáticas</translation>
    </message>
    <message>
        <source>Highlight</source>
        <comment>a group of settings</comment>
        <translation>Resaltar</translation>
    </message>
    <message>
        <source>The selected cell’s &amp;row, column and box</source>
        <translation>La &amp;fila, la columna y la caja de la casilla elegida</translation>
    </message>
    <message>
        <source>Digits above &amp;9</source>
        <translation>Números mayores que &amp;9</translation>
    </message>
    <message>
        <source>Cells with the same &amp;digit</source>
        <translation>Las casillas con el &amp;mismo número</translation>
    </message>
    <message>
        <source>&amp;Notes of the same digit</source>
        <translation>Las &amp;notas del mismo número</translation>
    </message>
    <message>
        <source>Always n&amp;umber the rows and columns</source>
        <translation>N&amp;umerar siempre las filas y las columnas</translation>
    </message>
    <message>
        <source>N&amp;otes that you write</source>
        <translation>N&amp;otas que escribes</translation>
    </message>
    <message>
        <source>Let Nonet judge</source>
        <translation>Que Nonet las interprete</translation>
    </message>
    <message>
        <source>List every possible digit</source>
        <translation>Indican todos los números posibles</translation>
    </message>
    <message>
        <source>Are only reminders</source>
        <translation>Son solo recordatorios</translation>
    </message>
    <message>
        <source>&amp;Patterns on colours (always in high contrast)</source>
        <translation>&amp;Patrones en los colores (siempre con contraste alto)</translation>
    </message>
    <message>
        <source>Filled-in notes respect &amp;sums and clues</source>
        <translation>Al poner notas, respetar &amp;sumas y restricciones</translation>
    </message>
    <message>
        <source>Clic&amp;k a note to toggle it, double-click to place it</source>
        <translation>Un &amp;clic alterna una nota; un doble clic la coloca</translation>
    </message>
    <message>
        <source>&amp;Fill in the last cell of a row, column or box</source>
        <translation>&amp;Llenar la última casilla de una fila, columna o caja</translation>
    </message>
</context>
<context>
    <name>nonet::ShortcutsDialog</name>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Select more</source>
        <translation>Ampliar la selección</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Corner note</source>
        <translation>Nota de esquina</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Change the mode</source>
        <translation>Cambiar de modo</translation>
    </message>
    <message>
        <source>Write the chosen digit</source>
        <translation>Escribir el número elegido</translation>
    </message>
    <message>
        <source>Go on with a hint</source>
        <translation>Avanzar en una pista</translation>
    </message>
    <message>
        <source>Go back in a hint</source>
        <translation>Retroceder en una pista</translation>
    </message>
    <message>
        <source>Close a hint</source>
        <translation>Cerrar una pista</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a submenu and its entry</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Enter a digit</source>
        <translation>Escribir un número</translation>
    </message>
    <message>
        <source>Show one digit’s notes</source>
        <translation>Mostrar las notas de un número</translation>
    </message>
    <message>
        <source>Find the cells that a hint names</source>
        <translation>Localizar las casillas que nombra una pista</translation>
    </message>
    <message>
        <source>Show one letter’s notes</source>
        <translation>Mostrar las notas de una letra</translation>
    </message>
</context>
<context>
    <name>nonet::Showcase</name>
    <message>
        <source>An example</source>
        <translation>Un ejemplo</translation>
    </message>
</context>
<context>
    <name>nonet::SkillMap</name>
    <message>
        <source>Nonet is looking through your games.</source>
        <translation>Nonet está revisando tus partidas.</translation>
    </message>
</context>
<context>
    <name>nonet::SkillTiles</name>
    <message>
        <source>Your skills</source>
        <translation>Tus habilidades</translation>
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
        <translation>Resolviendo</translation>
    </message>
    <message>
        <source>Searching for the solution.</source>
        <translation>Buscando la solución.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message numerus="yes">
        <source>The solution replaces %n of your entries.</source>
        <translation>
            <numerusform>La solución sustituye %n de tus números.</numerusform>
            <numerusform>La solución sustituye %n de tus números.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::StageGuide</name>
    <message>
        <source>Making a puzzle that needs this technique.</source>
        <translation>Creando un sudoku que requiera esta técnica.</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Siguiente posición</translation>
    </message>
    <message>
        <source>You find it by yourself now. All that is left is to use it in a game.</source>
        <translation>Ya la encuentras por tu cuenta. Solo falta usarla en una partida.</translation>
    </message>
    <message>
        <source>That took hardly any help. You are ready to try without.</source>
        <translation>Apenas necesitaste ayuda. Ya puedes intentarlo sin ella.</translation>
    </message>
    <message>
        <source>Find one more, and this step is done.</source>
        <translation>Encuentra una más y habrás terminado este paso.</translation>
    </message>
    <message>
        <source>The next one comes with less help.</source>
        <translation>La siguiente viene con menos ayuda.</translation>
    </message>
    <message>
        <source>Next to review: %1</source>
        <translation>Siguiente repaso: %1</translation>
    </message>
    <message>
        <source>This puzzle needs the technique at some point, and nothing will tell you when. Hints are there if you want them.</source>
        <translation>Este sudoku requiere la técnica en algún momento, y nada te dirá cuándo. Tienes las pistas si las quieres.</translation>
    </message>
    <message>
        <source>You have completed this stage already.</source>
        <translation>Ya has completado esta etapa.</translation>
    </message>
    <message>
        <source>Finishing it completes the stage.</source>
        <translation>Al terminarlo completas la etapa.</translation>
    </message>
    <message>
        <source>It opens in the main window. The game that is there now is kept with your other games.</source>
        <translation>Se abre en la ventana principal. La partida que hay ahora se guarda con las demás.</translation>
    </message>
    <message>
        <source>It also has steps from further on in the course.</source>
        <translation>También tiene pasos de etapas posteriores del curso.</translation>
    </message>
    <message>
        <source>Play this puzzle</source>
        <translation>Jugar este sudoku</translation>
    </message>
    <message>
        <source>Go on with the one that I began</source>
        <translation>Seguir con el que empecé</translation>
    </message>
    <message>
        <source>Leave it for later, and go on to: %1</source>
        <translation>Dejarlo para luego y pasar a: %1</translation>
    </message>
</context>
<context>
    <name>nonet::StageList</name>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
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
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Times are of unaided games alone. Help is a hint or Solve. A head start is a puzzle that you had played before, or that came partly filled.</source>
        <translation>Los tiempos son solo de partidas sin ayuda. Las pistas y «Resolver» cuentan como ayuda. «Con ventaja» indica un sudoku que ya habías jugado o que venía empezado.</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Aún no hay partidas terminadas</translation>
    </message>
    <message>
        <source>Finish a game, and your times, your trend and your daily streak will be here.</source>
        <translation>Termina una partida y verás aquí tus tiempos, tu evolución y tu racha diaria.</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>Partidas terminadas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln día</numerusform>
            <numerusform>%Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>Racha diaria</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Racha más larga</translation>
    </message>
    <message>
        <source>You have finished a game today.</source>
        <translation>Hoy has terminado una partida.</translation>
    </message>
    <message>
        <source>Finish a game today to keep your streak.</source>
        <translation>Termina hoy una partida para mantener tu racha.</translation>
    </message>
    <message>
        <source>Finish a game today to begin a streak.</source>
        <translation>Termina hoy una partida para empezar una racha.</translation>
    </message>
    <message numerus="yes">
        <source>Your daily streak is %Ln day(s), and your longest is %L1.</source>
        <translation>
            <numerusform>Tu racha diaria es de %Ln día, y la más larga, de %L1.</numerusform>
            <numerusform>Tu racha diaria es de %Ln días, y la más larga, de %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::StencilList</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Between cells</source>
        <translation>Entre casillas</translation>
    </message>
    <message>
        <source>In a cell</source>
        <translation>En una casilla</translation>
    </message>
    <message>
        <source>Beside the board</source>
        <translation>Junto al tablero</translation>
    </message>
    <message>
        <source>The whole board</source>
        <translation>Todo el tablero</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>Números iniciales</translation>
    </message>
    <message>
        <source>%1, in this puzzle</source>
        <translation>%1, en este sudoku</translation>
    </message>
</context>
<context>
    <name>nonet::StepViewer</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>nonet::StepsDialog</name>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Which steps to list</source>
        <translation>Qué pasos mostrar</translation>
    </message>
    <message>
        <source>Available now</source>
        <translation>Posibles ahora</translation>
    </message>
    <message>
        <source>Whole path</source>
        <translation>Hasta el final</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Técnica</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s).</source>
        <translation>
            <numerusform>%n paso.</numerusform>
            <numerusform>%n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your mistakes are left out.</source>
        <translation>No se tienen en cuenta tus errores.</translation>
    </message>
    <message>
        <source>&amp;Apply This Step</source>
        <translation>&amp;Aplicar este paso</translation>
    </message>
    <message>
        <source>&amp;Play Up to Here</source>
        <translation>&amp;Jugar hasta aquí</translation>
    </message>
    <message>
        <source>&amp;Fill All Singles</source>
        <translation>&amp;Llenar los únicos</translation>
    </message>
    <message>
        <source>Copy as &amp;Eureka</source>
        <translation>Copiar como &amp;Eureka</translation>
    </message>
    <message>
        <source>Plays all the steps of the whole path that come before this one.</source>
        <translation>Juega todos los pasos del camino completo anteriores a este.</translation>
    </message>
    <message>
        <source>The chain is on the clipboard.</source>
        <translation>La cadena está en el portapapeles.</translation>
    </message>
</context>
<context>
    <name>nonet::Stylus</name>
    <message>
        <source>The colour is now %1.</source>
        <translation>Ahora el color es el %1.</translation>
    </message>
    <message>
        <source>The board has no room for more marks.</source>
        <translation>No caben más marcas en el tablero.</translation>
    </message>
    <message>
        <source>%1 is no candidate here.</source>
        <translation>%1 no es un candidato aquí.</translation>
    </message>
    <message>
        <source>The link is drawn.</source>
        <translation>Enlace dibujado.</translation>
    </message>
    <message>
        <source>The link is gone.</source>
        <translation>Enlace quitado.</translation>
    </message>
    <message>
        <source>The line is drawn.</source>
        <translation>Línea dibujada.</translation>
    </message>
    <message>
        <source>The line is gone.</source>
        <translation>Línea quitada.</translation>
    </message>
    <message>
        <source>The %1 has colour %2.</source>
        <translation>La nota %1 tiene el color %2.</translation>
    </message>
    <message>
        <source>The %1 has no colour.</source>
        <translation>La nota %1 no tiene color.</translation>
    </message>
    <message>
        <source>The marks are gone.</source>
        <translation>Marcas borradas.</translation>
    </message>
    <message>
        <source>Pick a note to colour, or type it.</source>
        <translation>Elige una nota para colorearla, o escríbela.</translation>
    </message>
    <message>
        <source>Pick a note to link the %1 to, or the same to stop.</source>
        <translation>Elige con qué enlazar la nota %1, o la misma para parar.</translation>
    </message>
    <message>
        <source>Pick a note to start a strong link.</source>
        <translation>Elige una nota para empezar un enlace fuerte.</translation>
    </message>
    <message>
        <source>Pick a note to start a weak link.</source>
        <translation>Elige una nota para empezar un enlace débil.</translation>
    </message>
    <message>
        <source>Drag a line, or pick a cell to start it.</source>
        <translation>Traza una línea, o elige una casilla para empezarla.</translation>
    </message>
    <message>
        <source>Pick the next cell, or the same to stop.</source>
        <translation>Elige la siguiente casilla, o la misma para parar.</translation>
    </message>
    <message>
        <source>Choose a tool to mark up the board.</source>
        <translation>Elige una herramienta para marcar el tablero.</translation>
    </message>
</context>
<context>
    <name>nonet::TallyTable</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminadas</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Con ventaja</translation>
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
        <translation>Probar estas reglas</translation>
    </message>
    <message>
        <source>What the Drawings Mean</source>
        <translation>Qué significan los dibujos</translation>
    </message>
    <message>
        <source>Drawings and rules</source>
        <translation>Dibujos y reglas</translation>
    </message>
    <message>
        <source>Say what each kind of drawing means. Nonet takes the rules if they give exactly one solution, and keeps your progress.</source>
        <translation>Indica qué significa cada tipo de dibujo. Nonet acepta las reglas si dan exactamente una solución, y conserva tu progreso.</translation>
    </message>
    <message>
        <source>On the whole board</source>
        <translation>En todo el tablero</translation>
    </message>
    <message>
        <source>From the setter</source>
        <translation>Del autor</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>Ninguna regla</translation>
    </message>
    <message>
        <source>Trying these rules…</source>
        <translation>Probando estas reglas…</translation>
    </message>
    <message>
        <source>Under these rules the puzzle has no solution, so one of them is not right.</source>
        <translation>Con estas reglas, el sudoku no tiene solución, así que alguna no es correcta.</translation>
    </message>
    <message>
        <source>Under these rules the puzzle has several solutions, so a rule is still missing.</source>
        <translation>Con estas reglas, el sudoku tiene varias soluciones, así que aún falta alguna regla.</translation>
    </message>
    <message>
        <source>The setter’s solution breaks one of these rules.</source>
        <translation>La solución del autor incumple una de estas reglas.</translation>
    </message>
    <message>
        <source>Nonet could not work out whether these rules give exactly one solution.</source>
        <translation>Nonet no ha podido determinar si estas reglas dan exactamente una solución.</translation>
    </message>
</context>
<context>
    <name>nonet::TextPage</name>
    <message>
        <source>Write it from the clues again</source>
        <translation>Reescribir según las restricciones</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Rules text</source>
        <translation>Texto de las reglas</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>A&amp;utor</translation>
    </message>
    <message>
        <source>This text follows the clues until you change it.</source>
        <translation>Este texto se actualiza con las restricciones hasta que lo cambies.</translation>
    </message>
    <message>
        <source>This text no longer follows the clues.</source>
        <translation>Este texto ya no se actualiza con las restricciones.</translation>
    </message>
</context>
<context>
    <name>nonet::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
</context>
<context>
    <name>nonet::TodayPage</name>
    <message>
        <source>Back to the Board</source>
        <translation>Volver al tablero</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>Para ti</translation>
    </message>
    <message>
        <source>A puzzle for me</source>
        <translation>Un sudoku para mí</translation>
    </message>
    <message>
        <source>It lies at the edge of what you know.</source>
        <translation>Está en el límite de lo que sabes.</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>El curso</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>Continue your game</source>
        <translation>Continuar tu partida</translation>
    </message>
    <message>
        <source>You have been through every stage.</source>
        <translation>Has pasado por todas las etapas.</translation>
    </message>
    <message>
        <source>Course: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Hidden pair&quot;.</extracomment>
        <translation>Curso: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n stage(s) done</source>
        <translation>
            <numerusform>%1 de %n etapa hecha</numerusform>
            <numerusform>%1 de %n etapas hechas</numerusform>
        </translation>
    </message>
    <message>
        <source>No technique is due today.</source>
        <translation>Hoy no toca repasar ninguna técnica.</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Práctica: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n technique(s) due for another look</source>
        <translation>
            <numerusform>%n técnica por repasar</numerusform>
            <numerusform>%n técnicas por repasar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::ToolActions</name>
    <message>
        <source>C&amp;olour</source>
        <translation>C&amp;olor</translation>
    </message>
    <message>
        <source>Wi&amp;pe Off</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&amp;No Tool</source>
        <translation>&amp;Ninguna herramienta</translation>
    </message>
    <message>
        <source>&amp;Colour Notes</source>
        <translation>&amp;Colorear notas</translation>
    </message>
    <message>
        <source>&amp;Strong Link</source>
        <translation>Enlace &amp;fuerte</translation>
    </message>
    <message>
        <source>&amp;Weak Link</source>
        <translation>Enlace &amp;débil</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Línea</translation>
    </message>
    <message>
        <source>Colour &amp;%1</source>
        <translation>Color &amp;%1</translation>
    </message>
    <message>
        <source>All &amp;Colours</source>
        <translation>Todos los &amp;colores</translation>
    </message>
    <message>
        <source>All &amp;Links</source>
        <translation>Todos los &amp;enlaces</translation>
    </message>
    <message>
        <source>All L&amp;ines</source>
        <translation>Todas las &amp;líneas</translation>
    </message>
    <message>
        <source>&amp;Every Mark</source>
        <translation>Todas las &amp;marcas</translation>
    </message>
</context>
<context>
    <name>nonet::ToolBox</name>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Herramientas</translation>
    </message>
</context>
<context>
    <name>nonet::ToolStrip</name>
    <message>
        <source>Marking tools</source>
        <translation>Herramientas de marcado</translation>
    </message>
    <message>
        <source>Hide the marking tools</source>
        <translation>Ocultar las herramientas de marcado</translation>
    </message>
    <message>
        <source>The colour for notes and lines is %1</source>
        <translation>El color para notas y líneas es el %1</translation>
    </message>
</context>
<context>
    <name>nonet::TrendChart</name>
    <message>
        <source>The trend of your times. The arrow keys go from point to point.</source>
        <translation>La evolución de tus tiempos. Las flechas van de un punto a otro.</translation>
    </message>
    <message>
        <source>Finish a game of this level on your own to see your trend.</source>
        <translation>Termina sin ayuda una partida de este nivel para ver tu evolución.</translation>
    </message>
    <message>
        <source>Game %1 of %2, on %3: %4</source>
        <extracomment>%3 is a date, and %4 the time that the game took.</extracomment>
        <translation>Partida %1 de %2, el %3: %4</translation>
    </message>
    <message numerus="yes">
        <source>Median of %Ln game(s) up to %1: %2</source>
        <extracomment>%1 is a date, and %2 the median of the times that the games took.</extracomment>
        <translation>
            <numerusform>Mediana de %Ln partida hasta el %1: %2</numerusform>
            <numerusform>Mediana de %Ln partidas hasta el %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
</context>
<context>
    <name>nonet::UnstoredDialog</name>
    <message>
        <source>Save Before Quitting?</source>
        <translation>¿Guardar antes de salir?</translation>
    </message>
    <message>
        <source>&amp;Quit Without Saving</source>
        <translation>Salir &amp;sin guardar</translation>
    </message>
    <message>
        <source>&amp;Keep Playing</source>
        <translation>Seguir &amp;jugando</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Your last moves are not stored</source>
        <translation>Tus últimas jugadas no están guardadas</translation>
    </message>
    <message>
        <source>If you quit now, they are lost. You can save the game as a file, and open that later.</source>
        <translation>Si sales ahora, se perderán. Puedes guardar la partida en un archivo y abrirlo más tarde.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, moves in %Ln game(s) are lost. You can save them as numbered files, and open those later.</source>
        <translation>
            <numerusform>Si sales ahora, se perderán jugadas de %Ln partida. Puedes guardarla en un archivo y abrirlo más tarde.</numerusform>
            <numerusform>Si sales ahora, se perderán jugadas de %Ln partidas. Puedes guardarlas en archivos numerados y abrirlos más tarde.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk has not answered yet.</source>
        <translation>El disco aún no ha respondido.</translation>
    </message>
    <message>
        <source>Nonet game</source>
        <translation>Partida de Nonet</translation>
    </message>
</context>
<context>
    <name>nonet::WatchDialog</name>
    <message>
        <source>Watch the solver</source>
        <translation>Observar el solucionador</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Observar</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
</context>
<context>
    <name>nonet::Welcome</name>
    <message>
        <source>Where to begin</source>
        <translation>Por dónde empezar</translation>
    </message>
    <message>
        <source>Take a short test, or start a game.</source>
        <translation>Haz una prueba corta o empieza una partida.</translation>
    </message>
    <message>
        <source>Find my level</source>
        <translation>Averiguar mi nivel</translation>
    </message>
    <message>
        <source>How hard?</source>
        <translation>¿Qué dificultad?</translation>
    </message>
    <message>
        <source>Start a game of your level.</source>
        <translation>Empieza una partida de tu nivel.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Te damos la bienvenida</translation>
    </message>
    <message>
        <source>How well do you know Sudoku?</source>
        <translation>¿Cuánto sabes de sudokus?</translation>
    </message>
    <message>
        <source>I am new to it</source>
        <translation>Estoy empezando</translation>
    </message>
    <message>
        <source>I have solved some</source>
        <translation>He resuelto algunos</translation>
    </message>
    <message>
        <source>I am an expert</source>
        <translation>Los domino</translation>
    </message>
    <message>
        <source>An easy game</source>
        <translation>Una partida fácil</translation>
    </message>
    <message>
        <source>A medium game</source>
        <translation>Una partida de nivel medio</translation>
    </message>
    <message>
        <source>Advanced: pairs and triples</source>
        <translation>Avanzado: pares y tríos</translation>
    </message>
    <message>
        <source>Master: fish and wings</source>
        <translation>Maestro: peces y wings</translation>
    </message>
    <message>
        <source>Grandmaster: chains</source>
        <translation>Gran maestro: cadenas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>nonet::WordPointer</name>
    <message>
        <source>Left and Right light up the cells that the words name, in turn.</source>
        <translation>Izquierda y Derecha iluminan, una tras otra, las casillas que nombra el texto.</translation>
    </message>
</context>
<context>
    <name>nonet::Workshop</name>
    <message>
        <source>What to look at</source>
        <translation>Qué ver</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>Revi&amp;sar</translation>
    </message>
    <message>
        <source>Pat&amp;h</source>
        <translation>Ca&amp;mino</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Completar</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>Te&amp;xto</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>Nue&amp;vo</translation>
    </message>
    <message>
        <source>Begin another draft. This one stays among your games.</source>
        <translation>Empieza otro borrador. Este se queda entre tus partidas.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Replace this draft with the puzzle or link on the clipboard.</source>
        <translation>Sustituye este borrador por el sudoku o el enlace del portapapeles.</translation>
    </message>
    <message>
        <source>T&amp;est</source>
        <translation>&amp;Probar</translation>
    </message>
    <message>
        <source>Play it in the main window, and come back.</source>
        <translation>Juégalo en la ventana principal y vuelve después.</translation>
    </message>
    <message>
        <source>Sha&amp;re</source>
        <translation>Compart&amp;ir</translation>
    </message>
    <message>
        <source>Copy a SudokuPad link.</source>
        <translation>Copia un enlace de SudokuPad.</translation>
    </message>
    <message>
        <source>Mind that the puzzle has no solution.</source>
        <translation>Ten en cuenta que el sudoku no tiene solución.</translation>
    </message>
    <message>
        <source>Mind that the puzzle has more than one solution.</source>
        <translation>Ten en cuenta que el sudoku tiene más de una solución.</translation>
    </message>
    <message>
        <source>Mind that the puzzle is not yet known to have just one solution.</source>
        <translation>Ten en cuenta que aún no se sabe si el sudoku tiene solución única.</translation>
    </message>
</context>
<context>
    <name>nonet::watch::Commentary</name>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>The partly filled boards that the search has visited.</source>
        <translation>Los tableros a medio llenar que ha visitado la búsqueda.</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>The states that turned out to be impossible.</source>
        <translation>Los estados que resultaron imposibles.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>The tries that lead from the givens to this state.</source>
        <translation>Los intentos que llevan de los números iniciales a este estado.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>The states on the stack or in the queue.</source>
        <translation>Los estados que hay en la pila o en la cola.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
</context>
<context>
    <name>nonet::watch::ComparisonPage</name>
    <message>
        <source>A state is a partly filled board. Each line of the chart marks ten times as many states as the one before. Fewer states need not mean less time, since propagation works harder on each.</source>
        <translation>Un estado es un tablero a medio llenar. Cada línea del gráfico marca diez veces más estados que la anterior. Menos estados no siempre significa menos tiempo, porque la propagación trabaja más en cada uno.</translation>
    </message>
    <message>
        <source>Every strategy, one puzzle</source>
        <translation>Todas las estrategias, un sudoku</translation>
    </message>
    <message>
        <source>Running strategy %1 of %2…</source>
        <translation>Ejecutando la estrategia %1 de %2…</translation>
    </message>
    <message numerus="yes">
        <source>The best finds a solution in %Ln state(s).</source>
        <translation>
            <numerusform>La mejor encuentra una solución en un solo estado.</numerusform>
            <numerusform>La mejor encuentra una solución en %Ln estados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best proves in %Ln state(s) that there is no solution.</source>
        <translation>
            <numerusform>La mejor demuestra en %Ln estado que no hay solución.</numerusform>
            <numerusform>La mejor demuestra en %Ln estados que no hay solución.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search(es) reached a limit before the end.</source>
        <translation>
            <numerusform>%n búsqueda alcanzó un límite antes de terminar.</numerusform>
            <numerusform>%n búsquedas alcanzaron un límite antes de terminar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::FrontierView</name>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation>No hay nada en espera.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s)</source>
        <translation>
            <numerusform>%Ln patrón</numerusform>
            <numerusform>%Ln patrones</numerusform>
        </translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Primero el más antiguo</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Primero el más reciente</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>y %Ln más</numerusform>
            <numerusform>y %Ln más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::Legend</name>
    <message>
        <source>Guess</source>
        <translation>Suposición</translation>
    </message>
    <message>
        <source>Looking here</source>
        <translation>En examen</translation>
    </message>
    <message>
        <source>Just forced</source>
        <translation>Recién forzado</translation>
    </message>
    <message>
        <source>Rubbed out</source>
        <translation>Borrado</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Actual</translation>
    </message>
    <message>
        <source>Way here</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Visitado</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallido</translation>
    </message>
</context>
<context>
    <name>nonet::watch::PatternView</name>
    <message>
        <source>Patterns left for each digit</source>
        <translation>Patrones que le quedan a cada número</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>laid</source>
        <comment>a digit&apos;s pattern is on the board</comment>
        <translation>puesto</translation>
    </message>
</context>
<context>
    <name>nonet::watch::ScoreChart</name>
    <message>
        <source>States visited on this puzzle</source>
        <translation>Estados visitados en este sudoku</translation>
    </message>
    <message>
        <source>%1, %2, with propagation: %3</source>
        <translation>%1, %2, con propagación: %3</translation>
    </message>
    <message>
        <source>%1, %2, without propagation: %3</source>
        <translation>%1, %2, sin propagación: %3</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>%1, queue full</source>
        <translation>%1, cola llena</translation>
    </message>
    <message>
        <source>With propagation</source>
        <translation>Con propagación</translation>
    </message>
    <message>
        <source>Without propagation</source>
        <translation>Sin propagación</translation>
    </message>
</context>
<context>
    <name>nonet::watch::SpaceTable</name>
    <message>
        <source>How the search grows</source>
        <translation>Cómo crece la búsqueda</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Fillings</source>
        <translation>Rellenos</translation>
    </message>
    <message>
        <source>Valid grids</source>
        <translation>Cuadrículas válidas</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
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
        <translation>Un relleno tiene cualquier número en cualquier casilla; una cuadrícula válida, además, cumple las reglas. Un patrón es una forma de distribuir un solo número. Las cifras con ≈ son estimaciones publicadas: nadie ha contado esas cuadrículas.</translation>
    </message>
</context>
<context>
    <name>nonet::watch::StrategyBar</name>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Next cell</source>
        <translation>Siguiente casilla</translation>
    </message>
    <message>
        <source>Takes cells in reading order, and digits from 1 up.</source>
        <translation>Toma las casillas en orden de lectura, y los números a partir del 1.</translation>
    </message>
    <message>
        <source>Takes any that is left.</source>
        <translation>Elige al azar entre lo que queda.</translation>
    </message>
    <message>
        <source>Takes the one with the fewest ways to go wrong.</source>
        <translation>Elige lo que tenga menos formas de salir mal.</translation>
    </message>
    <message>
        <source>Propagation</source>
        <translation>Propagación</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>After each try, fills in all that is forced and looks for a contradiction.</source>
        <translation>Tras cada intento, llena todo lo que queda forzado y busca una contradicción.</translation>
    </message>
    <message>
        <source>Pattern overlay is for classic 9×9 only.</source>
        <translation>La superposición de patrones solo sirve para el clásico de 9×9.</translation>
    </message>
    <message>
        <source>Next digit</source>
        <translation>Siguiente número</translation>
    </message>
    <message>
        <source>Every digit is a step of its own.</source>
        <translation>Cada número es un paso aparte.</translation>
    </message>
</context>
<context>
    <name>nonet::watch::Transport</name>
    <message>
        <source>&amp;Step</source>
        <translation>Pa&amp;so</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Re&amp;iniciar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Al máximo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>%Ln paso por segundo</numerusform>
            <numerusform>%Ln pasos por segundo</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::TreeView</name>
    <message>
        <source>Search tree</source>
        <translation>Árbol de búsqueda</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln way(s), %L2 still waiting</source>
        <translation>
            <numerusform>%1: %Ln opción, %L2 aún en espera</numerusform>
            <numerusform>%1: %Ln opciones, %L2 aún en espera</numerusform>
        </translation>
    </message>
    <message>
        <source>Digit %1</source>
        <translation>Número %1</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>n.º&#xa0;%1</translation>
    </message>
    <message>
        <source>The givens</source>
        <translation>Números iniciales</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Profundidad %1</translation>
    </message>
</context>
<context>
    <name>nonet::watch::Words</name>
    <message>
        <source>Depth first</source>
        <translation>En profundidad</translation>
    </message>
    <message>
        <source>Breadth first</source>
        <translation>En anchura</translation>
    </message>
    <message>
        <source>Pattern overlay</source>
        <translation>Por patrones</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>En orden</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Fewest options</source>
        <translation>Menos opciones</translation>
    </message>
    <message>
        <source>Follows one guess as far as it goes, and backs up when it fails.</source>
        <translation>Sigue una suposición hasta donde llegue y retrocede cuando falla.</translation>
    </message>
    <message>
        <source>Lays all nine of a digit at once, in a pattern that overlaps no other.</source>
        <translation>Coloca de una vez las nueve apariciones de un número, en un patrón que no se solape con otro.</translation>
    </message>
    <message numerus="yes">
        <source>Propagation fills in %n forced cell(s).</source>
        <translation>
            <numerusform>La propagación llena %n casilla forzada.</numerusform>
            <numerusform>La propagación llena %n casillas forzadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>The queue is full</source>
        <translation>La cola está llena</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Vuelta atrás</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Callejón sin salida</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>Una suposición</translation>
    </message>
    <message>
        <source>The only way on</source>
        <translation>El único camino</translation>
    </message>
    <message numerus="yes">
        <source>Breadth first keeps every unfinished board in memory, and %Ln state(s) are now waiting. It stops here, before they fill it.</source>
        <translation>
            <numerusform>La búsqueda en anchura guarda en memoria todos los tableros sin terminar, y ya hay %Ln estado en espera. Se detiene aquí, antes de que la memoria se llene.</numerusform>
            <numerusform>La búsqueda en anchura guarda en memoria todos los tableros sin terminar, y ya hay %Ln estados en espera. Se detiene aquí, antes de que la memoria se llene.</numerusform>
        </translation>
    </message>
    <message>
        <source>It lays pattern %L1 of %L2 for the digit %3.</source>
        <translation>Se coloca el patrón %L1 de %L2 para el número %3.</translation>
    </message>
    <message>
        <source>It takes the oldest state from the queue: %1 in %2.</source>
        <translation>Se saca de la cola el estado más antiguo: {un:%1} en %2.</translation>
    </message>
    <message>
        <source>It takes the newest state from the stack: %1 in %2.</source>
        <translation>Se saca de la pila el estado más reciente: {un:%1} en %2.</translation>
    </message>
    <message>
        <source>Every cell is filled, and no rule is broken.</source>
        <translation>Todas las casillas están llenas y no se incumple ninguna regla.</translation>
    </message>
    <message numerus="yes">
        <source>The digit %1 still has %Ln pattern(s) to try.</source>
        <translation>
            <numerusform>Al número %1 aún le queda %Ln patrón por probar.</numerusform>
            <numerusform>Al número %1 aún le quedan %Ln patrones por probar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next is the digit %1, which has %Ln pattern(s) left.</source>
        <translation>
            <numerusform>Ahora toca el número %1, al que le queda %Ln patrón.</numerusform>
            <numerusform>Ahora toca el número %1, al que le quedan %Ln patrones.</numerusform>
        </translation>
    </message>
    <message>
        <source>There, %1 can still be %2.</source>
        <translation>Allí, en %1, aún puede ir {un:%2}.</translation>
    </message>
    <message>
        <source>It looks at %1, where only %2 fits.</source>
        <translation>Se examina %1: solo cabe {un:%2}.</translation>
    </message>
    <message>
        <source>It looks at %1, which can be %2.</source>
        <translation>Se examina %1: cabe {un:%2}.</translation>
    </message>
    <message>
        <source>The given in %1 breaks a rule.</source>
        <translation>El número inicial de %1 incumple una regla.</translation>
    </message>
    <message>
        <source>Now %1 has no place in %2.</source>
        <translation>Ahora {el:%1} no tiene lugar en %2.</translation>
    </message>
    <message>
        <source>Now the digit %1 has no pattern left.</source>
        <translation>Ahora al número %1 no le queda ningún patrón.</translation>
    </message>
    <message>
        <source>Now no pattern that is left covers %1.</source>
        <translation>Ahora ninguno de los patrones que quedan cubre {casilla:%1}.</translation>
    </message>
    <message>
        <source>It needed no guess. Turn propagation off to see a search.</source>
        <translation>No hizo falta suponer nada. Desactiva la propagación para ver una búsqueda.</translation>
    </message>
    <message>
        <source>Nothing is left to try, which proves that there is no solution.</source>
        <translation>No queda nada por probar, lo que demuestra que no hay solución.</translation>
    </message>
    <message>
        <source>Depth first keeps just one path, so its stack stays small.</source>
        <translation>La búsqueda en profundidad guarda un solo camino, así que su pila se mantiene pequeña.</translation>
    </message>
    <message>
        <source>This state is dropped, and the next in the queue has its turn.</source>
        <translation>Este estado se descarta y le toca al siguiente de la cola.</translation>
    </message>
    <message>
        <source>No solution lies this way, so it has to go back.</source>
        <translation>Por aquí no hay solución, así que hay que retroceder.</translation>
    </message>
    <message numerus="yes">
        <source>That adds %n state(s) to the back of the queue.</source>
        <translation>
            <numerusform>Eso añade %n estado al final de la cola.</numerusform>
            <numerusform>Eso añade %n estados al final de la cola.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That puts %n state(s) on top of the stack.</source>
        <translation>
            <numerusform>Eso pone %n estado encima de la pila.</numerusform>
            <numerusform>Eso pone %n estados encima de la pila.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tries every digit for one cell before it goes a cell deeper.</source>
        <translation>Prueba todos los números de una casilla antes de pasar a la siguiente.</translation>
    </message>
    <message numerus="yes">
        <source>It rubs out %n digit(s), back to the last choice that has a way left.</source>
        <translation>
            <numerusform>Se borra %n número, hasta la última elección a la que le queda alguna opción.</numerusform>
            <numerusform>Se borran %n números, hasta la última elección a la que le queda alguna opción.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now no digit fits in %1.</source>
        <translation>Ahora no cabe ningún número en %1.</translation>
    </message>
</context>
</TS>
