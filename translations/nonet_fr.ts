<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AcrossNarrator</name>
    <message>
        <source>%1 at %2</source>
        <extracomment>A clue and where it is, as in &quot;the arrow at row 1, column 2&quot;.</extracomment>
        <translation>%1 {en:%2}</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>{la:%1} ne peut contenir {que:%2}.</numerusform>
            <numerusform>{la:%1} ne peuvent contenir {que:%2}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be %2.</source>
        <translation>
            <numerusform>{la:%1} ne peut plus contenir %2.</numerusform>
            <numerusform>{la:%1} ne peuvent plus contenir %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 at %2 &lt;b&gt;blocks %3&lt;/b&gt; through %4.</source>
        <translation>Le %1 en %2 &lt;b&gt;bloque {la:%3}&lt;/b&gt; par %4.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs %2, and has room for it only at %3.</source>
        <translation>Il manque %2 dans &lt;a&gt;%1&lt;/a&gt;, et ce chiffre ne peut aller qu’{ou:{en:%3}}.</translation>
    </message>
    <message>
        <source>That leaves %1 &lt;r&gt;no place&lt;/r&gt; for %2.</source>
        <translation>Il ne reste alors &lt;r&gt;aucune place&lt;/r&gt; pour %2 dans %1.</translation>
    </message>
    <message>
        <source>That leaves &lt;r&gt;no digit&lt;/r&gt; for %1.</source>
        <translation>Il ne reste alors &lt;r&gt;aucun chiffre&lt;/r&gt; pour {la:%1}.</translation>
    </message>
    <message>
        <source>That leaves only %1 for %2. Those are &lt;r&gt;too few digits&lt;/r&gt; for cells that share %3.</source>
        <translation>Il ne reste alors {que:%1} pour {la:%2}. C’est &lt;r&gt;trop peu de chiffres&lt;/r&gt; pour des cases qui partagent %3.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Now look at &lt;a&gt;%1&lt;/a&gt;.</source>
        <translation>Regardez maintenant &lt;a&gt;%1&lt;/a&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>the pair of cells at %1</source>
        <translation>la paire de cases {en:%1}</translation>
    </message>
    <message>
        <source>That leaves only %1 for %2, but %3 &lt;r&gt;cannot hold it twice&lt;/r&gt;.</source>
        <extracomment>%1 is a digit, such as &quot;a 4&quot;, %2 two cells, and %3 a row, a column or a box.</extracomment>
        <translation>Il ne reste alors {que:%1} pour {la:%2}, mais %3 &lt;r&gt;ne peut pas le contenir deux fois&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>&lt;r&gt;No choice&lt;/r&gt; among those digits obeys the clue.</source>
        <translation>&lt;r&gt;Aucun choix&lt;/r&gt; parmi ces chiffres ne respecte la contrainte.</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;v&gt;is %2&lt;/v&gt;.</source>
        <translation>Supposons que {la:%1} &lt;v&gt;contienne %2&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>Followed through its clues, that leaves &lt;r&gt;too few digits&lt;/r&gt; for the cells that it reaches.</source>
        <translation>De contrainte en contrainte, cela laisse &lt;r&gt;trop peu de chiffres&lt;/r&gt; aux cases atteintes.</translation>
    </message>
    <message>
        <source>the group that %2 makes with %1</source>
        <extracomment>%1 is a cell, and %2 a rule for the whole board, such as &quot;the rule of disjoint groups&quot;.</extracomment>
        <translation>le groupe que %2 forme avec {la:%1}</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Regardez &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 fois {la:%2}</translation>
    </message>
    <message>
        <source>That &lt;b&gt;takes up %1&lt;/b&gt;.</source>
        <translation>Cela &lt;b&gt;occupe {la:%1}&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>Beside that %1, %2 &lt;b&gt;cannot be %3&lt;/b&gt;.</source>
        <translation>
            <numerusform>À côté de ce %1, {la:%2} &lt;b&gt;ne peut {pas:contenir %3}&lt;/b&gt;.</numerusform>
            <numerusform>À côté de ce %1, {la:%2} &lt;b&gt;ne peuvent {pas:contenir %3}&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves it only %1.</source>
        <translation>Il ne lui reste alors {que:%1}.</translation>
    </message>
    <message>
        <source>In reading order, %1 can then only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is some cells, and %2 a list such as &quot;1–2–5 or 2–1–5&quot;.</extracomment>
        <translation>Dans l’ordre de lecture, on ne peut alors avoir {en:%1} que &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <translation>le %1 dans %2</translation>
    </message>
    <message>
        <source>With %1 at %2, %3 would &lt;b&gt;repeat %4&lt;/b&gt;.</source>
        <extracomment>%1 is a sum such as &quot;1+5&quot;, %2 its cells, %3 &quot;the pair at…&quot;, %4 &quot;the 5 in column 2&quot;.</extracomment>
        <translation>Avec %1 {en:%2}, %3 &lt;b&gt;répéterait %4&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>With that %1, no way to fill %2 has &lt;b&gt;%3 at %4&lt;/b&gt;.</source>
        <translation>Avec ce %1, aucune façon de remplir %2 ne met &lt;b&gt;%3 {en:%4}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>In reading order, its cells could then be: %1.</source>
        <translation>Dans l’ordre de lecture, ses cases pourraient alors contenir&#xa0;: %1.</translation>
    </message>
    <message>
        <source>But we supposed %2 at %1, so this &lt;r&gt;does not work&lt;/r&gt;.</source>
        <translation>Or nous avons supposé %2 {en:%1}&#xa0;: cela &lt;r&gt;ne marche donc pas&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>That rules out all that was still open to %1, namely %2. It has &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>Cela exclut tout ce qui restait possible pour {la:%1}, à savoir %2. Il ne lui reste &lt;r&gt;aucun chiffre&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>AlignedExclusionWords</name>
    <message>
        <source>Aligned pair exclusion</source>
        <translation>Exclusion par paire alignée</translation>
    </message>
    <message>
        <source>Aligned triple exclusion</source>
        <translation>Exclusion par triplet aligné</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;g&gt;is %2&lt;/g&gt;.</source>
        <translation>Supposons que {la:%1} &lt;g&gt;contienne %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With %1 at %2, nothing works at %3.</source>
        <translation>Avec %1 en %2, rien ne convient {en:%3}.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>{la:%1} ne peut contenir {que:%2}.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; at %2</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; en %2</translation>
    </message>
    <message>
        <source>the &lt;b&gt;%1&lt;/b&gt; through %2</source>
        <translation>le &lt;b&gt;%1&lt;/b&gt; par %2</translation>
    </message>
    <message>
        <source>Try %1 in &lt;g&gt;%2&lt;/g&gt;. See what a cell nearby could then be, and what the two would leave for their neighbours.</source>
        <translation>Essayez %1 dans &lt;g&gt;%2&lt;/g&gt;. Voyez ce qu’une case proche pourrait alors contenir, et ce que les deux laisseraient à leurs voisines.</translation>
    </message>
    <message>
        <source>Because of %2, that %4 blocks %1, which can then only be %3.</source>
        <translation>À cause {de:%2}, ce %4 bloque {la:%1}, qui ne peut alors contenir {que:%3}.</translation>
    </message>
    <message>
        <source>That %4 is in %2, so %1 can then only be %3.</source>
        <translation>Ce %4 est dans %2&#xa0;: {la:%1} ne peut alors contenir {que:%3}.</translation>
    </message>
    <message>
        <source>%2 would lose %1, and have &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>{la:%2} perdrait %1, et il ne lui resterait &lt;r&gt;aucun chiffre&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%2 would lose %1, and have &lt;r&gt;fewer digits than cells&lt;/r&gt;.</source>
        <translation>{la:%2} perdrait %1, et il lui resterait &lt;r&gt;moins de chiffres que de cases&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>We will see that each way to go on leaves some cells nearby short of digits.</source>
        <translation>Nous allons voir que chaque façon de continuer laisse trop peu de chiffres à des cases proches.</translation>
    </message>
    <message>
        <source>Keeping that %2, try %1.</source>
        <translation>En gardant ce %2, essayons %1.</translation>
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
        <translation>Un jeu de sudoku qui explique chaque étape.</translation>
    </message>
    <message>
        <source>It is free software under the MIT licence, and uses no network.</source>
        <translation>C’est un logiciel libre sous licence MIT, qui n’utilise pas le réseau.</translation>
    </message>
    <message>
        <source>Its German, Spanish, French and Japanese are model-translated.</source>
        <translation>Ses textes allemands, espagnols, français et japonais ont été traduits par un modèle de langage.</translation>
    </message>
</context>
<context>
    <name>ArgumentWriter</name>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;g&gt;side A&lt;/g&gt;</source>
        <translation>&lt;g&gt;le camp A&lt;/g&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;side B&lt;/b&gt;</source>
        <translation>&lt;b&gt;le camp B&lt;/b&gt;</translation>
    </message>
    <message>
        <source>&lt;v&gt;side C&lt;/v&gt;</source>
        <translation>&lt;v&gt;le camp C&lt;/v&gt;</translation>
    </message>
    <message>
        <source>&lt;a&gt;side D&lt;/a&gt;</source>
        <translation>&lt;a&gt;le camp D&lt;/a&gt;</translation>
    </message>
</context>
<context>
    <name>ArtworkWords</name>
    <message>
        <source>black</source>
        <extracomment>These name a colour, as in &quot;a line in black&quot;.</extracomment>
        <translation>noir</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>turquoise</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>lavender</source>
        <translation>lavande</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rose</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>le nord-ouest</translation>
    </message>
    <message>
        <source>north</source>
        <translation>le nord</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>le nord-est</translation>
    </message>
    <message>
        <source>west</source>
        <translation>l’ouest</translation>
    </message>
    <message>
        <source>east</source>
        <translation>l’est</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>le sud-ouest</translation>
    </message>
    <message>
        <source>south</source>
        <translation>le sud</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>le sud-est</translation>
    </message>
    <message>
        <source>a line in %1</source>
        <translation>un trait %1</translation>
    </message>
    <message>
        <source>a dashed line in %1</source>
        <translation>un trait %1 en pointillé</translation>
    </message>
    <message>
        <source>a line in %1, leading %2</source>
        <extracomment>%1 is a colour, and %2 a list of points of the compass.</extracomment>
        <translation>un trait %1, qui va vers %2</translation>
    </message>
    <message>
        <source>a dashed line in %1, leading %2</source>
        <translation>un trait %1 en pointillé, qui va vers %2</translation>
    </message>
    <message>
        <source>an arrowhead in %1, pointing %2</source>
        <extracomment>%1 is a colour, and %2 a point of the compass.</extracomment>
        <translation>une pointe de flèche en %1, dirigée vers %2</translation>
    </message>
    <message>
        <source>a shape in %1</source>
        <translation>une forme en %1</translation>
    </message>
    <message>
        <source>shading in %1</source>
        <translation>un fond %1</translation>
    </message>
    <message>
        <source>a pill in %1</source>
        <translation>un ovale %1</translation>
    </message>
    <message>
        <source>a rectangle in %1</source>
        <translation>un rectangle %1</translation>
    </message>
    <message>
        <source>a dot in %1</source>
        <translation>un point %1</translation>
    </message>
    <message>
        <source>a circle in %1</source>
        <translation>un cercle %1</translation>
    </message>
    <message>
        <source>a diamond in %1</source>
        <translation>un losange %1</translation>
    </message>
    <message>
        <source>a square in %1</source>
        <translation>un carré %1</translation>
    </message>
    <message>
        <source>%1 with a rim in %2</source>
        <extracomment>%1 is a figure such as &quot;a circle in white&quot;, and %2 a colour.</extracomment>
        <translation>%1 à contour %2</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>le texte «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>a cage in %1</source>
        <translation>une cage tracée en %1</translation>
    </message>
    <message>
        <source>a cage in %1, which goes on %2</source>
        <extracomment>%1 is a colour, and %2 a list of points of the compass.</extracomment>
        <translation>une cage tracée en %1, qui continue vers %2</translation>
    </message>
    <message>
        <source>the cage label “%1”</source>
        <translation>l’étiquette de cage «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>At its top left corner is %1.</source>
        <extracomment>These speak of a cell. %1 is what is drawn there, such as &quot;a dot in black&quot;.</extracomment>
        <translation>À son coin supérieur gauche, il y a %1.</translation>
    </message>
    <message>
        <source>On its top edge is %1.</source>
        <translation>Sur son bord supérieur, il y a %1.</translation>
    </message>
    <message>
        <source>At its top right corner is %1.</source>
        <translation>À son coin supérieur droit, il y a %1.</translation>
    </message>
    <message>
        <source>On its left edge is %1.</source>
        <translation>Sur son bord gauche, il y a %1.</translation>
    </message>
    <message>
        <source>In it is %1.</source>
        <translation>À l’intérieur, il y a %1.</translation>
    </message>
    <message>
        <source>On its right edge is %1.</source>
        <translation>Sur son bord droit, il y a %1.</translation>
    </message>
    <message>
        <source>At its bottom left corner is %1.</source>
        <translation>À son coin inférieur gauche, il y a %1.</translation>
    </message>
    <message>
        <source>On its bottom edge is %1.</source>
        <translation>Sur son bord inférieur, il y a %1.</translation>
    </message>
    <message>
        <source>At its bottom right corner is %1.</source>
        <translation>À son coin inférieur droit, il y a %1.</translation>
    </message>
    <message>
        <source>Outside the board, to the %1, is %2.</source>
        <extracomment>%1 is a point of the compass, and %2 what is drawn there, such as &quot;the text “12”&quot;.</extracomment>
        <translation>Hors de la grille, vers %1, il y a %2.</translation>
    </message>
    <message>
        <source>It is under fog.</source>
        <translation>Elle est sous le brouillard.</translation>
    </message>
    <message>
        <source>More is drawn here.</source>
        <translation>Il y a d’autres dessins ici.</translation>
    </message>
</context>
<context>
    <name>AsDrawnWords</name>
    <message>
        <source>Fog</source>
        <translation>Brouillard</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Telle que dessinée</translation>
    </message>
    <message>
        <source>Nonet is not sure of all this puzzle’s rules, and shows it as it was drawn.</source>
        <translation>Nonet n’est pas sûr de toutes les règles de cette grille, et l’affiche telle qu’elle a été dessinée.</translation>
    </message>
    <message>
        <source>Fog hides a part of the board, and right digits clear it.</source>
        <translation>Le brouillard cache une partie de la grille, et les chiffres justes le dissipent.</translation>
    </message>
    <message>
        <source>A cell that takes no digit from 1 to %1 is not checked, and may stay empty.</source>
        <translation>Une case qui ne reçoit aucun chiffre de 1 à %1 n’est pas vérifiée, et peut rester vide.</translation>
    </message>
    <message>
        <source>The puzzle has a picture on the web, which Nonet does not download.</source>
        <translation>La grille comporte une image sur le web, que Nonet ne télécharge pas.</translation>
    </message>
    <message>
        <source>Rows, columns and boxes</source>
        <translation>Lignes, colonnes et blocs</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Lignes et colonnes</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a quotation</comment>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between the items of a list</comment>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Nonet checks none of its rules.</source>
        <translation>Nonet ne vérifie aucune de ses règles.</translation>
    </message>
    <message>
        <source>Nonet checks: %1.</source>
        <translation>Nonet vérifie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nonet cannot check: %1.</source>
        <translation>Nonet ne peut pas vérifier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The reasoning uses only the clues that you can see.</source>
        <translation>Le raisonnement n’utilise que les contraintes que vous voyez.</translation>
    </message>
    <message>
        <source>The reasoning uses only the rules that Nonet checks.</source>
        <translation>Le raisonnement n’utilise que les règles que Nonet vérifie.</translation>
    </message>
    <message>
        <source>The reasoning uses only the rules that Nonet checks, and takes your entries to be right.</source>
        <translation>Le raisonnement n’utilise que les règles que Nonet vérifie, et suppose que vos chiffres sont justes.</translation>
    </message>
    <message>
        <source>Nonet checks none of this puzzle’s rules, so it has no step to show.</source>
        <translation>Nonet ne vérifie aucune des règles de cette grille&#xa0;: il n’a donc pas d’étape à montrer.</translation>
    </message>
    <message>
        <source>Nonet finds no step from the clues that are wholly in sight.</source>
        <translation>Nonet ne trouve aucune étape à partir des contraintes entièrement visibles.</translation>
    </message>
    <message>
        <source>Nonet finds no step from the rules that it checks. The next one may need a rule that it cannot check.</source>
        <translation>Nonet ne trouve aucune étape à partir des règles qu’il vérifie. La prochaine demande peut-être une règle qu’il ne peut pas vérifier.</translation>
    </message>
    <message>
        <source>This puzzle hides its clues under fog.</source>
        <translation>Cette grille cache ses contraintes sous le brouillard.</translation>
    </message>
    <message>
        <source>This puzzle has a rule that Nonet cannot check: “%1”</source>
        <translation>Cette grille a une règle que Nonet ne peut pas vérifier&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This puzzle has a rule that Nonet cannot check.</source>
        <translation>Cette grille a une règle que Nonet ne peut pas vérifier.</translation>
    </message>
    <message>
        <source>This puzzle has drawings whose rule Nonet cannot check: %1.</source>
        <translation>Cette grille a des dessins dont Nonet ne peut pas vérifier la règle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It can be played as drawn in the window, or converted to nonet, pdf, svg, png or html.</source>
        <translation>On peut y jouer dans la fenêtre telle qu’elle est dessinée, ou la convertir en nonet, pdf, svg, png ou html.</translation>
    </message>
</context>
<context>
    <name>BackupWords</name>
    <message>
        <source>%1 is where Nonet keeps your games. Choose another file.</source>
        <translation>C’est dans %1 que Nonet conserve vos parties. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A working copy of the games could not be made in %1 (%2). The disk may be full.</source>
        <translation>Impossible de créer une copie de travail des parties dans %1 (%2). Le disque est peut-être plein.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Nonet games.</source>
        <translation>%1 n’est pas une sauvegarde de parties Nonet.</translation>
    </message>
    <message>
        <source>%1 was made by a newer version of Nonet. Update Nonet to restore it.</source>
        <translation>%1 a été créé par une version plus récente de Nonet. Mettez Nonet à jour pour le restaurer.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete.</source>
        <translation>%1 est endommagé ou incomplet.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the facts about a cell</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>given</source>
        <translation>chiffre de départ</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>conflit</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>notes %1</translation>
    </message>
    <message>
        <source>corner notes %1</source>
        <translation>notes de coin %1</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>couleur %1</translation>
    </message>
    <message>
        <source>hidden while paused</source>
        <translation>masquée pendant la pause</translation>
    </message>
    <message>
        <source>outside the grids</source>
        <translation>hors des grilles</translation>
    </message>
    <message>
        <source>%1 already has %2.</source>
        <translation>%1 contient déjà %2.</translation>
    </message>
    <message>
        <source>%1 has more than one %2.</source>
        <translation>%1 contient plusieurs %2.</translation>
    </message>
    <message>
        <source>This puzzle has no solution: its givens cannot all be right.</source>
        <translation>Cette grille n’a pas de solution&#xa0;: ses chiffres de départ ne peuvent pas tous être justes.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so logic alone cannot finish it. Any of them is right.</source>
        <translation>Cette grille a plusieurs solutions&#xa0;: la logique seule ne suffit pas à la terminer. Toutes sont acceptées.</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>Cette grille a une solution unique.</translation>
    </message>
    <message>
        <source>%1 %2×%2</source>
        <comment>rules and size</comment>
        <translation>%1 %2×%2</translation>
    </message>
    <message>
        <source>entered since the checkpoint</source>
        <translation>saisi depuis le point de reprise</translation>
    </message>
    <message>
        <source>The %1 at %2 is wrong.</source>
        <translation>Le %1 en %2 est faux.</translation>
    </message>
    <message>
        <source>The board is full, but something is wrong. A hint can show you where.</source>
        <translation>La grille est pleine, mais il y a une erreur. Un indice peut vous montrer où.</translation>
    </message>
    <message>
        <source>wrong</source>
        <comment>of the digit in a cell</comment>
        <translation>faux</translation>
    </message>
    <message>
        <source>The digits %1 are interchangeable, since none of them is given. Apart from that there is one solution, and any way round is right.</source>
        <translation>Les chiffres %1 sont interchangeables, car aucun n’est donné. À cela près, la solution est unique, et toute répartition est juste.</translation>
    </message>
    <message numerus="yes">
        <source>%1×%1 with %n rule(s)</source>
        <translation>
            <numerusform>%1×%1 à %n règle</numerusform>
            <numerusform>%1×%1 à %n règles</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes and finishing go by the solution that came with this puzzle.</source>
        <translation>Les erreurs et la fin de la partie sont jugées d’après la solution fournie avec cette grille.</translation>
    </message>
    <message>
        <source>No solution came with this puzzle, so Nonet cannot confirm your answer.</source>
        <translation>Aucune solution n’est fournie avec cette grille&#xa0;: Nonet ne peut donc pas confirmer votre réponse.</translation>
    </message>
    <message>
        <source>Latin square</source>
        <translation>Carré latin</translation>
    </message>
    <message>
        <source>%1 %2×%3</source>
        <comment>rules, rows and columns</comment>
        <translation>%1 %2×%3</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, par %2</translation>
    </message>
</context>
<context>
    <name>BoundsWords</name>
    <message>
        <source>Ask how low or how high a digit of &lt;g&gt;the %1 cage&lt;/g&gt; in %2 can be.</source>
        <translation>Demandez-vous jusqu’où peut descendre ou monter un chiffre de &lt;g&gt;la cage de %1&lt;/g&gt; dans %2.</translation>
    </message>
    <message>
        <source>Add up the cages that cover &lt;g&gt;%1&lt;/g&gt;. How low or how high can each cell that sticks out be?</source>
        <translation>Additionnez les cages qui recouvrent &lt;g&gt;%1&lt;/g&gt;. Jusqu’où peut descendre ou monter chaque case qui dépasse&#xa0;?</translation>
    </message>
    <message>
        <source>Add up the cages that lie wholly inside &lt;g&gt;%1&lt;/g&gt;. How low or how high can each cell that is left over be?</source>
        <translation>Additionnez les cages situées entièrement dans &lt;g&gt;%1&lt;/g&gt;. Jusqu’où peut descendre ou monter chaque case restante&#xa0;?</translation>
    </message>
</context>
<context>
    <name>CageStepWords</name>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has only one cell.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; n’a qu’une case.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has one empty cell left, and already has %2 of its sum.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; n’a plus qu’une case vide et totalise déjà %2.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs %2, and has room for it only inside &lt;g&gt;%3&lt;/g&gt;, so that cage must hold it.</source>
        <translation>Il manque %2 dans &lt;a&gt;%1&lt;/a&gt;, et toutes ses places possibles sont dans &lt;g&gt;%3&lt;/g&gt;&#xa0;: cette cage doit donc le contenir.</translation>
    </message>
    <message>
        <source>Work out what &lt;g&gt;the %1 cage&lt;/g&gt; in %2 still needs.</source>
        <translation>Calculez ce qui manque encore à &lt;g&gt;la cage de %1&lt;/g&gt; dans %2.</translation>
    </message>
    <message>
        <source>List the ways to make &lt;g&gt;the %1 cage&lt;/g&gt; in %2, and look for a digit that they all use.</source>
        <translation>Listez les combinaisons de &lt;g&gt;la cage de %1&lt;/g&gt; dans %2, et cherchez un chiffre présent dans toutes.</translation>
    </message>
    <message>
        <source>List the ways to make &lt;g&gt;the %1 cage&lt;/g&gt; in %2 with the digits that its cells can take.</source>
        <translation>Listez les combinaisons de &lt;g&gt;la cage de %1&lt;/g&gt; dans %2, avec les chiffres que ses cases admettent.</translation>
    </message>
    <message>
        <source>One digit that &lt;g&gt;%1&lt;/g&gt; needs has room only inside a single cage. See what that does to the cage’s sum.</source>
        <translation>Un chiffre qui manque dans &lt;g&gt;%1&lt;/g&gt; n’a de place que dans une seule cage. Voyez ce que cela change pour la somme de cette cage.</translation>
    </message>
    <message>
        <source>Its empty cells must make %1 without a repeat.</source>
        <translation>Ses cases vides doivent faire %1, sans doublon.</translation>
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
        <translation>Grille %1</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Pas de solution</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Plusieurs solutions</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Sudoku puzzles</source>
        <translation>Grilles de sudoku</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Full house</source>
        <translation>Dernière case</translation>
    </message>
    <message>
        <source>The last empty cell of a row, column or box takes the one digit that is missing.</source>
        <translation>La dernière case vide d’une ligne, d’une colonne ou d’un bloc reçoit le seul chiffre qui manque.</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Singleton caché</translation>
    </message>
    <message>
        <source>A digit has only one place left in a row, column or box.</source>
        <translation>Un chiffre n’a plus qu’une place dans une ligne, une colonne ou un bloc.</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Singleton nu</translation>
    </message>
    <message>
        <source>A cell has only one digit left that it can be.</source>
        <translation>Une case n’a plus qu’un chiffre possible.</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Candidats pointants</translation>
    </message>
    <message>
        <source>A box keeps a digit within one row or column, so the rest of that line loses it.</source>
        <translation>Dans un bloc, un chiffre est confiné à une ligne ou à une colonne&#xa0;: le reste de celle-ci le perd.</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Réduction ligne-bloc</translation>
    </message>
    <message>
        <source>A row or column keeps a digit within one box, so the rest of that box loses it.</source>
        <translation>Dans une ligne ou une colonne, un chiffre est confiné à un bloc&#xa0;: le reste du bloc le perd.</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Paire nue</translation>
    </message>
    <message>
        <source>Two cells can hold only the same two digits, and so use them up.</source>
        <translation>Deux cases n’admettent que les deux mêmes chiffres, qui leur sont donc réservés.</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Paire cachée</translation>
    </message>
    <message>
        <source>Two digits fit in only the same two cells, and so fill them.</source>
        <translation>Deux chiffres ne peuvent aller que dans les deux mêmes cases, et les occupent donc.</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Triplet nu</translation>
    </message>
    <message>
        <source>Three cells have only three digits between them, and so use them up.</source>
        <translation>Trois cases n’admettent à elles trois que trois chiffres, qui leur sont donc réservés.</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Triplet caché</translation>
    </message>
    <message>
        <source>Three digits have only three cells between them, and so fill them.</source>
        <translation>Trois chiffres n’ont à eux trois que trois cases, et les occupent donc.</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Quadruplet nu</translation>
    </message>
    <message>
        <source>Four cells have only four digits between them, and so use them up.</source>
        <translation>Quatre cases n’admettent à elles quatre que quatre chiffres, qui leur sont donc réservés.</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Quadruplet caché</translation>
    </message>
    <message>
        <source>Four digits have only four cells between them, and so fill them.</source>
        <translation>Quatre chiffres n’ont à eux quatre que quatre cases, et les occupent donc.</translation>
    </message>
    <message>
        <source>Cage combination</source>
        <translation>Combinaison de cage</translation>
    </message>
    <message>
        <source>A cage’s sum can be made in only a few ways, and a digit that fits none of them is ruled out.</source>
        <translation>La somme d’une cage ne s’obtient que de quelques façons&#xa0;: un chiffre qui n’entre dans aucune est exclu.</translation>
    </message>
    <message>
        <source>A cage must hold a certain digit, which keeps that digit from other cells or narrows the cage.</source>
        <translation>Une cage doit contenir un certain chiffre, ce qui l’exclut d’autres cases ou restreint les combinaisons.</translation>
    </message>
    <message>
        <source>Innie or outie</source>
        <translation>Innie ou outie</translation>
    </message>
    <message>
        <source>Cages cover whole rows, columns or boxes but for one cell, so their sums give that cell away.</source>
        <translation>Des cages recouvrent des lignes, des colonnes ou des blocs entiers à une case près&#xa0;: leurs sommes révèlent cette case.</translation>
    </message>
    <message>
        <source>Innies or outies</source>
        <translation>Innies ou outies</translation>
    </message>
    <message>
        <source>Cages cover whole rows, columns or boxes but for a few cells, so their sums give the sum of those.</source>
        <translation>Des cages recouvrent des lignes, des colonnes ou des blocs entiers à quelques cases près&#xa0;: leurs sommes donnent le total de ces cases.</translation>
    </message>
    <message>
        <source>Law of leftovers</source>
        <translation>Loi des restes</translation>
    </message>
    <message>
        <source>Where some regions nearly match some lines, the cells left over on each side hold the same digits.</source>
        <translation>Quand des régions coïncident presque avec des lignes ou des colonnes, les cases restantes de chaque côté contiennent les mêmes chiffres.</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Two lines keep a digit within the same two crossing lines, which lose it elsewhere.</source>
        <translation>Deux lignes confinent un chiffre aux deux mêmes colonnes, qui le perdent ailleurs (ou l’inverse).</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Gratte-ciel</translation>
    </message>
    <message>
        <source>Two parallel lines each have two places for a digit, and one pair of ends lines up.</source>
        <translation>Deux lignes ou deux colonnes ont chacune deux places pour un chiffre, et deux des extrémités sont alignées.</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Cerf-volant</translation>
    </message>
    <message>
        <source>A row and a column each have two places for a digit, and two ends meet in a box.</source>
        <translation>Une ligne et une colonne ont chacune deux places pour un chiffre, et deux extrémités se rejoignent dans un bloc.</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>Whichever of its two digits a cell takes, one of two others is forced to the same third digit.</source>
        <translation>Quel que soit celui de ses deux chiffres qu’une case reçoit, elle impose un même troisième chiffre à l’une de deux autres cases.</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Rectangle unique</translation>
    </message>
    <message>
        <source>Four corners cannot be left with two digits that could swap, for the puzzle has one solution.</source>
        <translation>Quatre coins ne peuvent pas se réduire à deux chiffres permutables, car la grille n’a qu’une solution.</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>One cell keeps the board from a deadlock of pairs that could not have just one solution.</source>
        <translation>Une seule case évite à la grille de se réduire à des paires, qui ne pourraient pas donner une solution unique.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Swordfish</translation>
    </message>
    <message>
        <source>Three lines keep a digit within the same three crossing lines, which lose it elsewhere.</source>
        <translation>Trois lignes confinent un chiffre aux trois mêmes colonnes, qui le perdent ailleurs (ou l’inverse).</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>A cell with three candidates and two cells with two must hold their common digit somewhere.</source>
        <translation>Parmi une case à trois candidats et deux cases à deux candidats, l’une doit contenir leur chiffre commun.</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Two cells with the same two candidates cannot both take one of them, so one takes the other.</source>
        <translation>Deux cases aux deux mêmes candidats ne peuvent pas recevoir toutes deux le premier&#xa0;: l’une reçoit donc le second.</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>Turbot Fish</translation>
    </message>
    <message>
        <source>Two pairs of places for a digit are joined at one end, so one of the far ends holds it.</source>
        <translation>Deux paires de places d’un chiffre sont reliées par un bout&#xa0;: l’une des extrémités libres le contient donc.</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Rectangle vide</translation>
    </message>
    <message>
        <source>A box keeps a digit within one row and one column, and passes a choice round the corner.</source>
        <translation>Un bloc confine un chiffre à une ligne et une colonne, et transmet un choix de l’une à l’autre.</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>X-Wing à nageoire</translation>
    </message>
    <message>
        <source>An X-Wing with extra places still clears the cells that see all of those places.</source>
        <translation>Un X-Wing qui a des places en trop agit encore sur les cases qui voient toutes ces places.</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Rectangle caché</translation>
    </message>
    <message>
        <source>A digit in one corner would force a rectangle of two digits that could swap.</source>
        <translation>Un chiffre placé dans un coin imposerait un rectangle de deux chiffres permutables.</translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation>Rectangle évitable</translation>
    </message>
    <message>
        <source>Digits that you entered must not complete a rectangle of two digits that could swap.</source>
        <translation>Les chiffres que vous avez saisis ne doivent pas former un rectangle de deux chiffres permutables.</translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation>Boucle unique</translation>
    </message>
    <message>
        <source>A loop of six or more cells cannot be left with two digits that could swap.</source>
        <translation>Une boucle de six cases ou plus ne peut pas se réduire à deux chiffres permutables.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Jellyfish</translation>
    </message>
    <message>
        <source>Four lines keep a digit within the same four crossing lines, which lose it elsewhere.</source>
        <translation>Quatre lignes confinent un chiffre aux quatre mêmes colonnes, qui le perdent ailleurs (ou l’inverse).</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Swordfish à nageoire</translation>
    </message>
    <message>
        <source>A swordfish with extra places still clears the cells that see all of those places.</source>
        <translation>Un Swordfish qui a des places en trop agit encore sur les cases qui voient toutes ces places.</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>Jellyfish à nageoire</translation>
    </message>
    <message>
        <source>A jellyfish with extra places still clears the cells that see all of those places.</source>
        <translation>Un Jellyfish qui a des places en trop agit encore sur les cases qui voient toutes ces places.</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>Paires distantes</translation>
    </message>
    <message>
        <source>Cells with the same two candidates alternate along a chain, so its ends use up both.</source>
        <translation>Des cases aux deux mêmes candidats alternent le long d’une chaîne, dont les extrémités prennent donc ces deux chiffres.</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>Coloriage simple</translation>
    </message>
    <message>
        <source>The linked places of a digit fall into two colours, of which exactly one is true.</source>
        <translation>Les places liées d’un chiffre se répartissent en deux couleurs, dont une et une seule est la bonne.</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>Chaîne X</translation>
    </message>
    <message>
        <source>A chain on one digit shows that one of its two ends holds that digit.</source>
        <translation>Une chaîne sur un seul chiffre montre que l’une de ses deux extrémités contient ce chiffre.</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>Chaîne XY</translation>
    </message>
    <message>
        <source>A chain of cells with two candidates shows that one of its two ends holds a digit.</source>
        <translation>Une chaîne de cases à deux candidats montre que l’une de ses deux extrémités contient un certain chiffre.</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>Cells where a box meets a line share out their digits with a group in each.</source>
        <translation>Les cases où un bloc croise une ligne ou une colonne se partagent leurs chiffres avec un groupe de chaque côté.</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>Chaîne alternée</translation>
    </message>
    <message>
        <source>A chain of “if not this, then that” shows that one of its two ends is true.</source>
        <translation>Une chaîne de «&#xa0;si ce n’est pas ceci, c’est cela&#xa0;» montre que l’une de ses deux extrémités est vraie.</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>Two groups of cells, each with one digit to spare, cannot both take a digit that they share.</source>
        <translation>Deux groupes de cases, qui ont chacun un chiffre de trop, ne peuvent pas prendre tous deux un chiffre qu’ils ont en commun.</translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation>ALS-XY-Wing</translation>
    </message>
    <message>
        <source>A group with one digit to spare forces one of two other such groups to use all of its digits.</source>
        <translation>Un groupe qui a un chiffre de trop oblige l’un de deux autres groupes semblables à utiliser tous les chiffres qui lui restent.</translation>
    </message>
    <message>
        <source>Aligned exclusion</source>
        <translation>Exclusion alignée</translation>
    </message>
    <message>
        <source>Every way to fill a few cells that uses some digit would leave another cell with nothing.</source>
        <translation>Toute façon de remplir quelques cases avec un certain chiffre ne laisserait rien à une autre case.</translation>
    </message>
    <message>
        <source>ALS chain</source>
        <translation>Chaîne d’ALS</translation>
    </message>
    <message>
        <source>Groups of cells, each with one digit to spare, pass a choice along a chain.</source>
        <translation>Des groupes de cases, qui ont chacun un chiffre de trop, se transmettent un choix le long d’une chaîne.</translation>
    </message>
    <message>
        <source>Death blossom</source>
        <translation>Death Blossom</translation>
    </message>
    <message>
        <source>Whichever digit a cell takes, some group of cells is forced to hold the same other digit.</source>
        <translation>Quel que soit le chiffre d’une case, un groupe de cases est obligé de contenir un même autre chiffre.</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Chaîne forcée</translation>
    </message>
    <message>
        <source>Every choice for a cell or a digit leads, link by link, to the same result.</source>
        <translation>Tous les choix pour une case ou un chiffre mènent, maillon après maillon, au même résultat.</translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation>Réseau forcé</translation>
    </message>
    <message>
        <source>An assumption is followed through all that it implies, until it proves or refutes something.</source>
        <translation>On suit toutes les conséquences d’une hypothèse, jusqu’à prouver ou réfuter quelque chose.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Fill a last empty cell, or find a digit’s only place in a box.</source>
        <translation>Remplir une dernière case vide, ou trouver la seule place d’un chiffre dans un bloc.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Find a digit’s only place in any line, or a cell’s only digit.</source>
        <translation>Trouver la seule place d’un chiffre dans une ligne ou une colonne, ou le seul chiffre d’une case.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Use the places where a box and a line overlap.</source>
        <translation>Exploiter les croisements d’un bloc avec une ligne ou une colonne.</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Find pairs, triples and quads.</source>
        <translation>Trouver des paires, des triplets et des quadruplets.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Find fish, wings and other patterns across the board.</source>
        <translation>Trouver des poissons, des ailes et d’autres motifs dans toute la grille.</translation>
    </message>
    <message>
        <source>Grandmaster</source>
        <translation>Grand maître</translation>
    </message>
    <message>
        <source>Follow chains and nets of consequences.</source>
        <translation>Suivre des chaînes et des réseaux de conséquences.</translation>
    </message>
    <message>
        <source>Show one digit’s notes, and find where it has only two places. Join those pairs end to end wherever two ends share a row, column or box. Two or three cells side by side in a box can act as one end.</source>
        <translation>Affichez les notes d’un seul chiffre et repérez où il n’a que deux places. Mettez ces paires bout à bout dès que deux extrémités partagent une ligne, une colonne ou un bloc. Deux ou trois cases alignées dans un bloc peuvent servir d’extrémité.</translation>
    </message>
    <message>
        <source>Show the cells with two notes. Pick one and a digit to give up, and hop from cell to cell through the digit they share, until that first digit comes round again.</source>
        <translation>Affichez les cases à deux notes. Choisissez-en une, écartez l’un de ses chiffres, puis sautez de case en case par le chiffre qu’elles ont en commun, jusqu’à retrouver le chiffre écarté.</translation>
    </message>
    <message>
        <source>Two kinds of link take turns. “If &lt;b&gt;not this&lt;/b&gt;, then &lt;g&gt;that&lt;/g&gt;” holds for a cell with two digits left, or a digit with two places left. “If &lt;g&gt;this&lt;/g&gt;, then &lt;b&gt;not that&lt;/b&gt;” holds for any two notes that clash.
Start and end with the first kind, and at least one end of the chain is right. A note that clashes with both ends &lt;r&gt;is wrong&lt;/r&gt;. If the ends clash with each other, the chain is a loop, and every link has one right end.</source>
        <translation>Deux sortes de maillons alternent. «&#xa0;Si ce n’est &lt;b&gt;pas ceci&lt;/b&gt;, c’est &lt;g&gt;cela&lt;/g&gt;&#xa0;» vaut pour une case à deux chiffres ou un chiffre à deux places. «&#xa0;Si c’est &lt;g&gt;ceci&lt;/g&gt;, ce n’est &lt;b&gt;pas cela&lt;/b&gt;&#xa0;» vaut pour deux notes incompatibles.
Si la chaîne commence et finit par la première sorte, au moins une de ses extrémités est vraie. Une note incompatible avec les deux &lt;r&gt;est fausse&lt;/r&gt;. Si les extrémités sont incompatibles entre elles, la chaîne est une boucle, et chaque maillon a une extrémité vraie.</translation>
    </message>
    <message>
        <source>Start where there are only two choices, and suppose one is wrong. Keep asking what must be, and what then cannot be. Stop at each new “must”, and see what it rules out that your first note would too.</source>
        <translation>Partez d’un endroit où il n’y a que deux choix, et supposez l’un d’eux faux. Demandez-vous tour à tour ce qui devient obligé, puis impossible. À chaque nouveau chiffre obligé, regardez s’il exclut quelque chose que votre première note exclurait aussi.</translation>
    </message>
    <message>
        <source>Take a string of cells that all have the same two digits left, each sharing a row, column or box with the next. Neighbours must differ, so the digits &lt;g&gt;take turns&lt;/g&gt; along it.
The first and fourth cells hold one digit each, though you cannot tell which. A cell that shares a row, column or box with both &lt;r&gt;can be neither&lt;/r&gt;.</source>
        <translation>Prenez une suite de cases qui n’admettent plus que les deux mêmes chiffres, chacune partageant une ligne, une colonne ou un bloc avec la suivante. Deux voisines doivent différer&#xa0;: les chiffres &lt;g&gt;alternent&lt;/g&gt; donc.
La première et la quatrième case contiennent chacune l’un des deux, sans qu’on sache lequel. Une case qui partage une ligne, une colonne ou un bloc avec chacune d’elles &lt;r&gt;ne peut contenir ni l’un ni l’autre&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Pick a digit and colour one end of such a pair, then give the other end a second colour. Go on through every pair that you meet, then look for a clash, or for an uncoloured cell between the colours.</source>
        <translation>Choisissez un chiffre, coloriez une case d’une telle paire, puis l’autre d’une seconde couleur. Continuez avec chaque paire rencontrée, puis cherchez un conflit, ou une case non coloriée prise entre les deux couleurs.</translation>
    </message>
    <message>
        <source>Take two or three cells where a line crosses a box, some more cells in the &lt;v&gt;line&lt;/v&gt;, and some in the &lt;b&gt;box&lt;/b&gt;. Suppose they have only as many digits as cells, and each digit keeps to the line or to the box.
No digit can then come twice, so all are used. The line’s digits &lt;r&gt;leave the rest of the line&lt;/r&gt;, and the box’s digits the rest of the box.</source>
        <translation>Prenez deux ou trois cases au croisement d’une ligne (ou d’une colonne) et d’un bloc, d’autres dans la &lt;v&gt;ligne&lt;/v&gt; et d’autres dans le &lt;b&gt;bloc&lt;/b&gt;. Supposons qu’elles aient juste autant de chiffres que de cases, et que chaque chiffre reste dans la ligne ou dans le bloc.
Aucun chiffre ne peut alors se répéter&#xa0;: tous sont donc utilisés. Ceux de la ligne &lt;r&gt;sont exclus du reste de la ligne&lt;/r&gt;, et ceux du bloc, du reste du bloc.</translation>
    </message>
    <message>
        <source>Look for two cells of a crossing with four digits between them. You need a cell in the line with just two of those, and a cell in the box with just the other two.</source>
        <translation>Cherchez, dans un croisement, deux cases qui ont quatre chiffres à elles deux. Il vous faut une case de la ligne qui n’ait que deux de ces chiffres, et une case du bloc qui n’ait que les deux autres.</translation>
    </message>
    <message>
        <source>List the ways to fill two or three cells together. Cross out each way that would leave a neighbour of them all with no digit, or a group of such neighbours with too few.
A digit that is in none of the remaining ways &lt;r&gt;is wrong&lt;/r&gt;.</source>
        <translation>Dressez la liste des façons de remplir ensemble deux ou trois cases. Rayez celles qui ne laisseraient aucun chiffre à une voisine commune, ou trop peu à un groupe de voisines communes.
Un chiffre qui ne figure dans aucune des façons restantes &lt;r&gt;est faux&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for two cells in the same line and box, with several two-note cells in that line or box. Each of those forbids one pair of digits.</source>
        <translation>Cherchez deux cases alignées dans un même bloc, avec plusieurs cases à deux notes dans leur alignement ou dans ce bloc. Chacune de celles-ci interdit une paire de chiffres.</translation>
    </message>
    <message>
        <source>One of a cell’s digits must be right, and so must one of a digit’s places in a row, column or box. Try each of these &lt;g&gt;cases&lt;/g&gt; in turn, and follow what it forces.
Whatever every case rules out &lt;r&gt;is wrong&lt;/r&gt;, though you still do not know which case is right.</source>
        <translation>L’un des chiffres d’une case est forcément le bon, tout comme l’une des places d’un chiffre dans une ligne, une colonne ou un bloc. Essayez tour à tour chacun de ces &lt;g&gt;cas&lt;/g&gt;, et suivez ce qu’il impose.
Ce que tous les cas excluent &lt;r&gt;est faux&lt;/r&gt;, même si vous ignorez encore lequel est le bon.</translation>
    </message>
    <message>
        <source>Choose a cell with three notes whose neighbours have only two. Follow the first case a few links and note what it rules out, then aim the others at the same notes.</source>
        <translation>Choisissez une case à trois notes dont les voisines n’en ont que deux. Suivez le premier cas sur quelques maillons, relevez ce qu’il exclut, puis visez les mêmes notes avec les autres cas.</translation>
    </message>
    <message>
        <source>&lt;g&gt;Suppose&lt;/g&gt; a digit, and play on from it. Unlike in a chain, each move may use several earlier ones. If a cell runs out of digits, or a digit out of places, the supposition &lt;r&gt;was wrong&lt;/r&gt;.
In the hardest puzzles even this stalls, and further digits have to be tested inside the first test.</source>
        <translation>&lt;g&gt;Supposez&lt;/g&gt; un chiffre, et continuez à jouer. Contrairement à ce qui se passe dans une chaîne, chaque coup peut s’appuyer sur plusieurs coups précédents. Si une case n’a plus de chiffre, ou un chiffre plus de place, l’hypothèse &lt;r&gt;était fausse&lt;/r&gt;.
Dans les grilles les plus dures, même cela ne suffit pas, et il faut tester d’autres chiffres à l’intérieur du premier essai.</translation>
    </message>
    <message>
        <source>Keep this for when nothing else works. Choose between two possibilities that both force many cells, and mark what follows in colour so that you can take it back.</source>
        <translation>Gardez cette technique en dernier recours. Choisissez entre deux possibilités qui imposent chacune beaucoup de cases, et marquez la suite en couleur pour pouvoir revenir en arrière.</translation>
    </message>
    <message>
        <source>Look for an XY-Wing that is spoilt by one extra note in a cell, and see whether a neighbour makes that cell part of a group with one digit to spare.</source>
        <translation>Cherchez un XY-Wing gâché par une note de trop dans une case, et voyez si cette case forme avec une voisine un groupe qui n’a qu’un chiffre de trop.</translation>
    </message>
    <message>
        <source>When an XY-Chain stops at a cell with three notes, see whether that cell and a neighbour have only three digits between them. If so, go on through the pair.</source>
        <translation>Quand une chaîne XY bute sur une case à trois notes, regardez si cette case et une voisine n’ont que trois chiffres à elles deux. Si oui, continuez en passant par ces deux cases.</translation>
    </message>
    <message>
        <source>Pick a cell with three notes. For each, look along its row, column and box for a small group that has this note and one digit common to them all.</source>
        <translation>Choisissez une case à trois notes. Pour chaque note, cherchez dans sa ligne, sa colonne et son bloc un petit groupe qui a cette note, ainsi qu’un chiffre commun à tous les groupes.</translation>
    </message>
    <message>
        <source>The digits of a cage add up to its sum, and none repeats. Some sums can be made in only a few ways: two cells that make 17 must be 8 and 9. A digit that is part of no way is ruled out.
The last empty cell of a cage takes whatever the sum still needs.</source>
        <translation>Les chiffres d’une cage totalisent sa somme, sans doublon. Certaines sommes ne s’obtiennent que de quelques façons&#xa0;: deux cases qui font 17 contiennent forcément 8 et 9. Un chiffre qui n’entre dans aucune combinaison est exclu.
La dernière case vide d’une cage reçoit ce qui manque à la somme.</translation>
    </message>
    <message>
        <source>Start with small cages whose sums are very low or very high. Come back to a cage whenever one of its cells is filled or loses a digit.</source>
        <translation>Commencez par les petites cages dont la somme est très basse ou très haute. Revenez à une cage dès qu’une de ses cases est remplie ou perd un chiffre.</translation>
    </message>
    <message>
        <source>Cage digit</source>
        <translation>Chiffre obligé d’une cage</translation>
    </message>
    <message>
        <source>If every way to make a cage’s sum uses some digit, the cage must hold it, and a cell that shares a line or a box with all its places there cannot.
It works the other way too: if a line or a box has room for a digit only inside one cage, that cage can only use the ways that include it.</source>
        <translation>Si toutes les combinaisons d’une cage comportent un certain chiffre, la cage le contient forcément, et il est exclu de toute case qui partage une ligne, une colonne ou un bloc avec chacune de ses places dans la cage.
Cela marche aussi dans l’autre sens&#xa0;: si une ligne, une colonne ou un bloc n’a de place pour un chiffre que dans une cage, seules les combinaisons qui le comportent restent possibles.</translation>
    </message>
    <message>
        <source>Write out the ways to make a cage’s sum, and look for a digit that is in them all: three cells that make 8 always have a 1. It helps most when the cage lies within one line or box.</source>
        <translation>Écrivez les combinaisons d’une cage, et cherchez un chiffre présent dans toutes&#xa0;: trois cases qui font 8 contiennent toujours un 1. C’est surtout utile quand la cage tient dans une ligne, une colonne ou un bloc.</translation>
    </message>
    <message>
        <source>Clue fit</source>
        <translation>Respect d’une contrainte</translation>
    </message>
    <message>
        <source>A clue can be kept in only some ways, and a digit that fits none of them is ruled out.</source>
        <translation>Une contrainte ne se respecte que de certaines façons, et un chiffre qui ne convient à aucune est exclu.</translation>
    </message>
    <message>
        <source>Suppose that two rows each have only two places for a digit, in the same two columns. One row takes one column and the other takes the other, so both columns get their digit from these rows, and lose it everywhere else.
Rows and columns can swap roles.</source>
        <translation>Supposons que deux lignes n’aient chacune que deux places pour un chiffre, dans les deux mêmes colonnes. Chaque ligne prend l’une des colonnes&#xa0;: les deux colonnes reçoivent donc leur chiffre de ces lignes, et le perdent partout ailleurs.
Lignes et colonnes peuvent échanger leurs rôles.</translation>
    </message>
    <message>
        <source>Look at one digit at a time. Find a row with just two places for it, then a second row whose two places complete a rectangle.</source>
        <translation>Examinez un chiffre à la fois. Trouvez une ligne où il n’a que deux places, puis une seconde dont les deux places complètent un rectangle.</translation>
    </message>
    <message>
        <source>Suppose that three rows have all their places for a digit within the same three columns. Each row takes a different column, so all three columns get their digit from these rows, and lose it everywhere else.
Rows and columns can swap roles.</source>
        <translation>Supposons que, dans trois lignes, toutes les places d’un chiffre soient dans les trois mêmes colonnes. Chaque ligne prend une colonne différente&#xa0;: les trois colonnes reçoivent donc leur chiffre de ces lignes, et le perdent partout ailleurs.
Lignes et colonnes peuvent échanger leurs rôles.</translation>
    </message>
    <message>
        <source>Look at one digit at a time, and list the rows that have two or three places for it. Look for three that use only three columns between them.</source>
        <translation>Examinez un chiffre à la fois, et relevez les lignes où il a deux ou trois places. Cherchez-en trois qui n’utilisent que trois colonnes en tout.</translation>
    </message>
    <message>
        <source>Two rows would keep a digit within two columns, but for an extra place or two in one box: the fin. Either the fin holds the digit, or the two rows use up both columns.
A cell of those columns in the fin’s box loses the digit either way.</source>
        <translation>Deux lignes confineraient un chiffre à deux colonnes, s’il n’avait pas une ou deux places de plus dans un bloc&#xa0;: la nageoire. Soit la nageoire contient le chiffre, soit les deux lignes prennent les deux colonnes.
Dans les deux cas, une case de ces colonnes située dans le bloc de la nageoire perd le chiffre.</translation>
    </message>
    <message>
        <source>When an X-Wing is spoilt by places next to one corner, look in that corner’s box. The corner itself may even be missing, which players call sashimi.</source>
        <translation>Quand un X-Wing est gâché par des places voisines d’un coin, regardez dans le bloc de ce coin. Le coin lui-même peut manquer&#xa0;: les joueurs parlent alors de sashimi.</translation>
    </message>
    <message>
        <source>Suppose that four rows have all their places for a digit within the same four columns. Each row takes a different column, so all four columns get their digit from these rows, and lose it everywhere else.
Rows and columns can swap roles.</source>
        <translation>Supposons que, dans quatre lignes, toutes les places d’un chiffre soient dans les quatre mêmes colonnes. Chaque ligne prend une colonne différente&#xa0;: les quatre colonnes reçoivent donc leur chiffre de ces lignes, et le perdent partout ailleurs.
Lignes et colonnes peuvent échanger leurs rôles.</translation>
    </message>
    <message>
        <source>Pick a digit that is hardly on the board yet, and list the rows that have up to four places for it. Look for four that use only four columns between them.</source>
        <translation>Choisissez un chiffre encore peu présent, et relevez les lignes où il a quatre places au plus. Cherchez-en quatre qui n’utilisent que quatre colonnes en tout.</translation>
    </message>
    <message>
        <source>Three rows would keep a digit within three columns, but for an extra place or two in one box: the fin. Either the fin holds the digit, or the three rows use up all three columns.
A cell of those columns in the fin’s box loses the digit either way.</source>
        <translation>Trois lignes confineraient un chiffre à trois colonnes, s’il n’avait pas une ou deux places de plus dans un bloc&#xa0;: la nageoire. Soit la nageoire contient le chiffre, soit les trois lignes prennent les trois colonnes.
Dans les deux cas, une case de ces colonnes située dans le bloc de la nageoire perd le chiffre.</translation>
    </message>
    <message>
        <source>When a swordfish is spoilt by one row, see whether that row’s extra places lie in a box that one of the three columns runs through.</source>
        <translation>Quand un Swordfish est gâché par une seule ligne, regardez si les places en trop de cette ligne sont dans un bloc que traverse l’une des trois colonnes.</translation>
    </message>
    <message>
        <source>Four rows would keep a digit within four columns, but for extra places in one box: the fin. Either the fin holds the digit, or the four rows use up all four columns.
A cell of those columns in the fin’s box loses the digit either way.</source>
        <translation>Quatre lignes confineraient un chiffre à quatre colonnes, s’il n’avait pas des places de plus dans un bloc&#xa0;: la nageoire. Soit la nageoire contient le chiffre, soit les quatre lignes prennent les quatre colonnes.
Dans les deux cas, une case de ces colonnes située dans le bloc de la nageoire perd le chiffre.</translation>
    </message>
    <message>
        <source>When a jellyfish is spoilt by a few places, see whether they all lie in a box that one of the four columns runs through.</source>
        <translation>Quand un Jellyfish est gâché par quelques places, regardez si elles sont toutes dans un bloc que traverse l’une des quatre colonnes.</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit once, so on a 9×9 board it adds up to 45. If the cages inside it cover all but one cell, that innie is 45 less their sums. If the cages that cover it stick out by one cell, that outie is their sums less 45.
Two rows or boxes add up to 90, three to 135, and so on.</source>
        <translation>Une ligne, une colonne ou un bloc contient chaque chiffre une fois, et totalise donc 45 dans une grille 9×9. Si les cages intérieures en couvrent toutes les cases sauf une, cette case (l’innie) vaut 45 moins leurs sommes. Si les cages qui recouvrent la zone dépassent d’une case, celle-ci (l’outie) vaut leurs sommes moins 45.
Deux lignes ou deux blocs totalisent 90, trois 135, et ainsi de suite.</translation>
    </message>
    <message>
        <source>Run your eye along the edge of a box, or of the first few rows or columns, and look for an edge that only one cage crosses.</source>
        <translation>Suivez des yeux le bord d’un bloc, ou celui des premières lignes ou colonnes, et cherchez un bord qu’une seule cage traverse.</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit once, so on a 9×9 board it adds up to 45. If the cages inside it leave a few cells over, or those that cover it stick out by a few, you can work out the sum of those cells, as if they were a cage of their own.
Unlike a cage, they may repeat a digit if they share no line or box.</source>
        <translation>Une ligne, une colonne ou un bloc contient chaque chiffre une fois, et totalise donc 45 dans une grille 9×9. Si les cages intérieures y laissent quelques cases (les innies), ou si celles qui recouvrent la zone dépassent de quelques cases (les outies), vous pouvez calculer la somme de ces cases, comme si elles formaient une cage.
À la différence d’une cage, elles peuvent répéter un chiffre si elles ne partagent ni ligne, ni colonne, ni bloc.</translation>
    </message>
    <message>
        <source>Look for an edge of a box or of some rows or columns that only two or three cages cross. It pays off when the sum comes out very low or very high.</source>
        <translation>Cherchez le bord d’un bloc, ou de quelques lignes ou colonnes, que seules deux ou trois cages traversent. C’est payant quand la somme obtenue est très basse ou très haute.</translation>
    </message>
    <message>
        <source>If all the places for a digit in a box lie in one row, you do not know which of them it takes, but you do know that the row gets its digit inside that box. The rest of the row cannot have it.
The same holds for a column.</source>
        <translation>Si toutes les places d’un chiffre dans un bloc sont sur une même ligne, vous ne savez pas laquelle est la bonne, mais vous savez que la ligne reçoit ce chiffre dans ce bloc. Le reste de la ligne ne peut pas le contenir.
Il en va de même pour une colonne.</translation>
    </message>
    <message>
        <source>When you look for a digit’s place in a box and find two or three, see whether they line up. If they do, follow the line out of the box.</source>
        <translation>Quand vous cherchez la place d’un chiffre dans un bloc et en trouvez deux ou trois, regardez si elles sont alignées. Si oui, prolongez l’alignement hors du bloc.</translation>
    </message>
    <message>
        <source>If all the places for a digit in a row or a column lie in one box, that box gets its digit from the line. The rest of the box cannot have it.</source>
        <translation>Si toutes les places d’un chiffre dans une ligne ou une colonne sont dans un même bloc, c’est là que ce bloc reçoit son chiffre. Le reste du bloc ne peut pas le contenir.</translation>
    </message>
    <message>
        <source>Take a line with few empty cells, and ask where each missing digit can go. Look for one whose places all fall in the same box.</source>
        <translation>Prenez une ligne ou une colonne qui a peu de cases vides, et demandez-vous où peut aller chaque chiffre manquant. Cherchez-en un dont toutes les places tombent dans le même bloc.</translation>
    </message>
    <message>
        <source>Two rows hold every digit twice, and so do two regions. If the regions nearly match the rows, take away the cells that they share: the cells left over on one side hold the same digits as those left over on the other.
The same holds for any number of rows or columns.</source>
        <translation>Deux lignes contiennent chaque chiffre deux fois, et deux régions aussi. Si les régions coïncident presque avec les lignes, retirez les cases communes&#xa0;: celles qui restent d’un côté contiennent les mêmes chiffres que celles qui restent de l’autre.
Cela vaut pour n’importe quel nombre de lignes ou de colonnes.</translation>
    </message>
    <message>
        <source>Draw a line across the board after a row or a column. Where regions cross it by only a few cells, compare the cells that poke out with the gaps that they leave.</source>
        <translation>Tirez un trait à travers la grille, après une ligne ou une colonne. Là où des régions ne le franchissent que de quelques cases, comparez les cases qui dépassent avec les creux qu’elles laissent.</translation>
    </message>
    <message>
        <source>Two parallel lines each have only two places for a digit, and one place of each lies in the same crossing line. Those two cannot both hold the digit, so at least one of the other two does.
A cell that shares a line or a box with both of those loses the digit.</source>
        <translation>Deux colonnes n’ont chacune que deux places pour un chiffre, et une place de chacune est sur la même ligne (ou l’inverse). Ces deux places ne peuvent pas le contenir en même temps&#xa0;: il est donc dans au moins une des deux autres.
Une case qui partage une ligne, une colonne ou un bloc avec chacune de celles-ci perd le chiffre.</translation>
    </message>
    <message>
        <source>Look for an X-Wing with one corner out of line: two towers of different heights on the same floor. Check the cells near their tops.</source>
        <translation>Cherchez un X-Wing dont un coin est décalé&#xa0;: deux tours de hauteurs différentes sur le même sol. Examinez les cases proches de leurs sommets.</translation>
    </message>
    <message>
        <source>Look at one digit at a time. Find a box from which a row and a column each lead to just one other place, and see where those two places cross.</source>
        <translation>Examinez un chiffre à la fois. Trouvez un bloc d’où une ligne et une colonne mènent chacune à une seule autre place, et regardez la case alignée avec ces deux places.</translation>
    </message>
    <message>
        <source>Two rows, columns or boxes each have only two places for a digit, and one place of the first shares a line or a box with one of the second. Those two cannot both hold the digit, so at least one of the far ends does.
A cell that shares a line or a box with both far ends loses the digit.</source>
        <translation>Deux zones (lignes, colonnes ou blocs) n’ont chacune que deux places pour un chiffre, et une place de la première partage une zone avec une place de la seconde. Ces deux places ne peuvent pas le contenir en même temps&#xa0;: il est donc dans au moins une des extrémités libres.
Une case qui partage une zone avec chacune de ces extrémités perd le chiffre.</translation>
    </message>
    <message>
        <source>Join each two places that are a digit’s only ones in a line or a box, and look for two such links whose ends meet. Skyscrapers and kites are the kinds that use lines alone.</source>
        <translation>Reliez les places d’un chiffre partout où il n’en a que deux dans une ligne, une colonne ou un bloc, et cherchez deux de ces liens dont les bouts se rejoignent. Le gratte-ciel et le cerf-volant en sont les cas qui n’utilisent que des lignes et des colonnes.</translation>
    </message>
    <message>
        <source>A box has all its places for a digit within one row and one column. If the digit is taken from that row, the box must put it in the column, and the other way round.
A line with only two places, one of them in that row, then blocks the same cell of the column whichever place it uses.</source>
        <translation>Dans un bloc, toutes les places d’un chiffre tiennent sur une ligne et une colonne. Si le chiffre est pris ailleurs sur cette ligne, le bloc doit le placer dans la colonne, et inversement.
Une autre colonne qui n’a que deux places, dont une sur cette ligne, bloque alors la même case de la première colonne, quelle que soit la place utilisée.</translation>
    </message>
    <message>
        <source>Look for a box whose places for a digit form an L, a T or a cross. Follow one arm to a line that has just two places for the digit.</source>
        <translation>Cherchez un bloc où les places d’un chiffre dessinent un L, un T ou une croix. Suivez une branche jusqu’à une ligne ou une colonne qui n’a que deux places pour ce chiffre.</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit exactly once. When only one of its cells is empty, that cell takes the digit that is missing.</source>
        <translation>Chaque ligne, chaque colonne et chaque bloc contient chaque chiffre une seule fois. Quand il n’y reste qu’une case vide, elle reçoit le chiffre qui manque.</translation>
    </message>
    <message>
        <source>Look for a row, column or box that is nearly full, and count through its digits until you reach the gap.</source>
        <translation>Cherchez une ligne, une colonne ou un bloc presque pleins, et passez les chiffres en revue jusqu’à trouver celui qui manque.</translation>
    </message>
    <message>
        <source>Every box needs every digit. If the copies of a digit elsewhere on the board block all but one of a box’s empty cells, the digit goes in that cell.
The same holds for a row or a column.</source>
        <translation>Chaque bloc a besoin de chaque chiffre. Si les exemplaires d’un chiffre déjà placés ailleurs bloquent toutes les cases vides d’un bloc sauf une, le chiffre va dans cette case.
Il en va de même pour une ligne ou une colonne.</translation>
    </message>
    <message>
        <source>Pick a digit that is already on the board several times. Picture a line through the row and the column of each copy, and look for a box in which the lines leave just one cell. You need no notes.</source>
        <translation>Choisissez un chiffre déjà présent plusieurs fois. Barrez en pensée la ligne et la colonne de chaque exemplaire, et cherchez un bloc où il ne reste qu’une case. Les notes sont inutiles.</translation>
    </message>
    <message>
        <source>A cell cannot repeat a digit from its row, its column or its box. If those three hold all the digits but one between them, the cell takes that one.</source>
        <translation>Une case ne peut pas répéter un chiffre de sa ligne, de sa colonne ou de son bloc. Si, à eux trois, ils contiennent tous les chiffres sauf un, la case reçoit celui-là.</translation>
    </message>
    <message>
        <source>Try cells where a well-filled row crosses a well-filled column, and count through the digits. With notes, it is a cell that has just one.</source>
        <translation>Essayez les cases où une ligne bien remplie croise une colonne bien remplie, et passez les chiffres en revue. Avec les notes, c’est une case qui n’en a qu’une.</translation>
    </message>
    <message>
        <source>If two cells of a row, column or box can only be the same two digits, then one takes the first and the other takes the second. Both digits are used up, so no other cell there can have either.</source>
        <translation>Si deux cases d’une ligne, d’une colonne ou d’un bloc n’admettent que les deux mêmes chiffres, l’une reçoit le premier et l’autre le second. Les deux chiffres sont pris&#xa0;: aucune autre case de cette zone ne peut les contenir.</translation>
    </message>
    <message>
        <source>Look for two cells whose notes are the same two digits, and that share a row, column or box.</source>
        <translation>Cherchez deux cases qui ont pour seules notes les deux mêmes chiffres, et qui partagent une ligne, une colonne ou un bloc.</translation>
    </message>
    <message>
        <source>If two digits fit in only the same two cells of a row, column or box, they must fill those cells. Nothing else can go there, whatever else the cells seemed to allow.</source>
        <translation>Si deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ligne, d’une colonne ou d’un bloc, ils occupent forcément ces cases. Rien d’autre ne peut y aller, même si cela semblait permis.</translation>
    </message>
    <message>
        <source>Whenever a digit has just two places in a box or a line, note them. A second digit with the same two places makes the pair.</source>
        <translation>Dès qu’un chiffre n’a que deux places dans un bloc, une ligne ou une colonne, notez-les. Un second chiffre qui a les deux mêmes places complète la paire.</translation>
    </message>
    <message>
        <source>If three cells of a row, column or box have only three digits between them, they use up all three. No other cell there can have any of them.
A cell need not allow all three: 1-2, 2-3 and 1-3 make a triple.</source>
        <translation>Si trois cases d’une ligne, d’une colonne ou d’un bloc n’admettent à elles trois que trois chiffres, elles les prennent tous. Aucune autre case de cette zone ne peut les contenir.
Chaque case n’a pas besoin d’admettre les trois&#xa0;: 1-2, 2-3 et 1-3 forment un triplet.</translation>
    </message>
    <message>
        <source>Start from a cell with two or three notes, and look along its line or round its box for two more that bring the total to no more than three digits.</source>
        <translation>Partez d’une case à deux ou trois notes, et cherchez-en deux autres dans sa ligne, sa colonne ou son bloc, sans dépasser trois chiffres en tout.</translation>
    </message>
    <message>
        <source>If three digits fit in only the same three cells of a row, column or box, they must fill those cells, and nothing else can go there.
A digit need not fit in all three.</source>
        <translation>Si trois chiffres ne peuvent aller que dans les trois mêmes cases d’une ligne, d’une colonne ou d’un bloc, ils occupent forcément ces cases, et rien d’autre ne peut y aller.
Chaque chiffre n’a pas besoin d’être possible dans les trois.</translation>
    </message>
    <message>
        <source>In a line or box with many empty cells, list the digits that have only two or three places, and look for three that stay within the same three cells.</source>
        <translation>Dans une ligne, une colonne ou un bloc où beaucoup de cases sont vides, relevez les chiffres qui n’ont que deux ou trois places, et cherchez-en trois qui tiennent dans les trois mêmes cases.</translation>
    </message>
    <message>
        <source>If four cells of a row, column or box have only four digits between them, they use up all four. No other cell there can have any of them.</source>
        <translation>Si quatre cases d’une ligne, d’une colonne ou d’un bloc n’admettent à elles quatre que quatre chiffres, elles les prennent tous. Aucune autre case de cette zone ne peut les contenir.</translation>
    </message>
    <message>
        <source>In a line or box that is almost empty, pick out the cells with the fewest notes, and see whether four of them draw on the same four digits.</source>
        <translation>Dans une ligne, une colonne ou un bloc presque vides, repérez les cases qui ont le moins de notes, et voyez si quatre d’entre elles puisent dans les quatre mêmes chiffres.</translation>
    </message>
    <message>
        <source>If four digits fit in only the same four cells of a row, column or box, they must fill those cells, and nothing else can go there.</source>
        <translation>Si quatre chiffres ne peuvent aller que dans les quatre mêmes cases d’une ligne, d’une colonne ou d’un bloc, ils occupent forcément ces cases, et rien d’autre ne peut y aller.</translation>
    </message>
    <message>
        <source>It is rare. In a line or box that is empty, look for four digits that are all blocked from the same cells, often by one well-filled box or line.</source>
        <translation>C’est rare. Dans une ligne, une colonne ou un bloc vides, cherchez quatre chiffres tous exclus des mêmes cases, souvent par une seule zone bien remplie.</translation>
    </message>
    <message>
        <source>Four cells at the corners of a rectangle that spans two boxes cannot all end up as the same two digits: you could swap the digits and have a second solution. A proper puzzle has only one.
So at least one corner must be something else, and whatever would prevent that is ruled out.</source>
        <translation>Quatre cases aux coins d’un rectangle à cheval sur deux blocs ne peuvent pas se réduire aux deux mêmes chiffres&#xa0;: on pourrait les permuter et obtenir une seconde solution. Or une grille correcte n’en a qu’une.
Au moins un coin doit donc contenir autre chose, et tout ce qui l’empêcherait est exclu.</translation>
    </message>
    <message>
        <source>Look for two or three cells with the same two notes at the corners of a rectangle in two boxes. Then ask what the other corners can be besides.</source>
        <translation>Cherchez deux ou trois cases aux deux mêmes notes, aux coins d’un rectangle à cheval sur deux blocs. Demandez-vous alors ce que les autres coins admettent en plus.</translation>
    </message>
    <message>
        <source>If every empty cell had two digits left, and every missing digit two places in each row, column and box, you could switch every cell of a solution to its other digit and have a second one.
When one candidate alone keeps the board from that state, it must be true. The name stands for “bivalue universal grave, plus one”.</source>
        <translation>Si chaque case vide avait deux chiffres possibles, et chaque chiffre manquant deux places par ligne, par colonne et par bloc, on pourrait donner à chaque case d’une solution son autre chiffre et en obtenir une seconde.
Quand un seul candidat évite cette situation, il est forcément vrai. Le nom vient de l’anglais «&#xa0;bivalue universal grave, plus one&#xa0;».</translation>
    </message>
    <message>
        <source>Near the end of a puzzle, every cell has two notes except one, which has three. That cell takes the digit that is noted three times in its row.</source>
        <translation>En fin de grille, toutes les cases ont deux notes, sauf une qui en a trois. Celle-ci reçoit le chiffre noté trois fois dans sa ligne.</translation>
    </message>
    <message>
        <source>Four corners in two boxes cannot all end up as the same two digits, for the digits could then swap and give a second solution.
If one corner has only those two, and the row and column of the opposite corner keep the first digit within the rectangle, that opposite corner cannot be the second: it would force the swap.</source>
        <translation>Quatre coins répartis sur deux blocs ne peuvent pas se réduire aux deux mêmes chiffres, car on pourrait les permuter et obtenir une seconde solution.
Si un coin n’admet que ces deux chiffres, et que la ligne et la colonne du coin opposé confinent le premier au rectangle, ce coin opposé ne peut pas contenir le second&#xa0;: la permutation serait inévitable.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes, and find a rectangle in two boxes whose corners all allow both. At the opposite corner, count each digit’s places in the row and the column.</source>
        <translation>Partez d’une case à deux notes, et trouvez un rectangle à cheval sur deux blocs dont tous les coins admettent ces deux chiffres. Au coin opposé, comptez les places de chacun dans la ligne et dans la colonne.</translation>
    </message>
    <message>
        <source>Four corners in two boxes cannot end up as the same two digits unless one of them is a given, for the digits could swap and give a second solution. That stays true after you have filled some of them in.</source>
        <translation>Quatre coins répartis sur deux blocs ne peuvent pas se réduire aux deux mêmes chiffres, sauf si l’un d’eux est donné au départ&#xa0;: on pourrait les permuter et obtenir une seconde solution. Cela reste vrai quand vous en avez déjà rempli certains.</translation>
    </message>
    <message>
        <source>Among the digits that you entered, look for three corners of a rectangle in two boxes, with the same digit at two opposite corners. The fourth cannot match the third.</source>
        <translation>Parmi les chiffres que vous avez saisis, cherchez trois coins d’un rectangle à cheval sur deux blocs, avec le même chiffre à deux coins opposés. Le quatrième coin ne peut pas être égal au troisième.</translation>
    </message>
    <message>
        <source>Six or more cells form a loop if every row, column and box has either two of them or none. They cannot all end up as the same two digits, for the digits could then swap and give a second solution.
So at least one must be something else.</source>
        <translation>Six cases ou plus forment une boucle si chaque ligne, chaque colonne et chaque bloc en contient deux ou aucune. Elles ne peuvent pas se réduire aux deux mêmes chiffres, car on pourrait les permuter et obtenir une seconde solution.
Au moins une doit donc contenir autre chose.</translation>
    </message>
    <message>
        <source>When many cells have the same two notes, step from one to the next along rows, columns and boxes. See whether one or two cells with more notes would close the loop.</source>
        <translation>Quand beaucoup de cases ont les deux mêmes notes, passez de l’une à l’autre par les lignes, les colonnes et les blocs. Regardez si une ou deux cases plus riches en notes fermeraient la boucle.</translation>
    </message>
    <message>
        <source>One cell, the pivot, has two digits left. Each of them would force a different neighbour to be the same third digit, so at least one of those two wings holds it.
A cell that shares a line or a box with both wings loses that digit.</source>
        <translation>Une case, le pivot, n’a plus que deux chiffres possibles. Chacun imposerait un même troisième chiffre à une voisine différente&#xa0;: au moins une de ces deux ailes le contient donc.
Une case qui partage une ligne, une colonne ou un bloc avec chacune des ailes perd ce chiffre.</translation>
    </message>
    <message>
        <source>Among the cells with two notes, look for three that use three digits in the pattern 1-2, 1-3, 2-3, where one shares a line or a box with both the others.</source>
        <translation>Parmi les cases à deux notes, cherchez-en trois qui utilisent trois chiffres sur le modèle 1-2, 1-3, 2-3, et dont l’une partage une ligne, une colonne ou un bloc avec chacune des deux autres.</translation>
    </message>
    <message>
        <source>One cell, the pivot, has three digits left. Two of them would each force a neighbour to be the third, and otherwise the pivot is that digit itself. So one of the three cells holds it.
A cell that shares a line or a box with all three loses that digit.</source>
        <translation>Une case, le pivot, n’a plus que trois chiffres possibles. Deux d’entre eux imposeraient chacun le troisième à une voisine&#xa0;; sinon, le pivot le contient lui-même. L’une des trois cases le contient donc.
Une case qui partage une ligne, une colonne ou un bloc avec chacune des trois perd ce chiffre.</translation>
    </message>
    <message>
        <source>Start from a cell with three notes, such as 1-2-3. Look for 1-3 in its box and 2-3 in its row or column, then check the cells where that box and line overlap.</source>
        <translation>Partez d’une case à trois notes, par exemple 1-2-3. Cherchez 1-3 dans son bloc et 2-3 dans sa ligne ou sa colonne, puis examinez les cases où celle-ci traverse le bloc.</translation>
    </message>
    <message>
        <source>Two cells have the same two digits left. If both took the first, they would leave some row, column or box with no place for it. So at least one takes the second.
A cell that shares a line or a box with both loses that second digit.</source>
        <translation>Deux cases n’admettent plus que les deux mêmes chiffres. Si toutes deux recevaient le premier, une ligne, une colonne ou un bloc n’aurait plus de place pour lui. Au moins une reçoit donc le second.
Une case qui partage une ligne, une colonne ou un bloc avec chacune d’elles perd ce second chiffre.</translation>
    </message>
    <message>
        <source>Find two cells with the same two notes that do not share a line or a box. For each of the digits, look for a line or box with just two places for it, one blocked by each cell.</source>
        <translation>Trouvez deux cases aux deux mêmes notes, qui ne partagent ni ligne, ni colonne, ni bloc. Pour chacun des deux chiffres, cherchez une zone où il n’a que deux places, chacune bloquée par l’une des cases.</translation>
    </message>
    <message>
        <source>Clue digit</source>
        <translation>Chiffre obligé d’une contrainte</translation>
    </message>
    <message>
        <source>A clue must hold a certain digit, which keeps that digit from other cells or narrows the clue.</source>
        <translation>Une contrainte doit contenir un certain chiffre, ce qui l’exclut d’autres cases ou restreint la contrainte.</translation>
    </message>
    <message>
        <source>Some clues hold a digit however they are filled: a renban line of five cells always has a 5, and a circle has the digits that it lists. A cell in line with all the places for that digit &lt;r&gt;cannot have it&lt;/r&gt;.
It works the other way too. If a row, column or box has room for a digit only on one clue, that clue must be filled in a way that uses it.</source>
        <translation>Certaines contraintes contiennent un chiffre quelle que soit la façon de les remplir&#xa0;: une ligne renban de cinq cases a toujours un 5, et un cercle a les chiffres qu’il cite. Une case qui voit toutes les places de ce chiffre &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.
Cela marche aussi dans l’autre sens. Si une ligne, une colonne ou un bloc n’a de place pour un chiffre que sur une contrainte, il faut remplir celle-ci avec ce chiffre.</translation>
    </message>
    <message>
        <source>When a clue has few ways left, look for a digit that is in them all. It helps most when that digit’s places share a row, a column or a box.</source>
        <translation>Quand il reste peu de façons de remplir une contrainte, cherchez un chiffre présent dans toutes. C’est surtout utile quand les places de ce chiffre partagent une ligne, une colonne ou un bloc.</translation>
    </message>
    <message>
        <source>The known sum of rows, columns or boxes, with the sums that arrows and other clues give, limits the cells left over.</source>
        <translation>La somme connue de lignes, de colonnes ou de blocs, jointe aux sommes que donnent les flèches et d’autres contraintes, limite les cases restantes.</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45 on a 9×9 board. An arrow’s shaft makes as much as its circle, so in that sum you can put the circle in place of the shaft. Little killers, region sum lines, X and V and cages do the same.
If few cells are left, you know what they come to, and that limits how low or how high each can be.</source>
        <translation>Sur une grille 9×9, chaque ligne, chaque colonne et chaque bloc totalise 45. La tige d’une flèche vaut autant que son cercle&#xa0;: dans cette somme, vous pouvez donc remplacer la tige par le cercle. Il en va de même des little killers, des lignes de sommes égales, des X et des V, et des cages.
S’il reste peu de cases, vous connaissez leur total, ce qui fixe un minimum et un maximum pour chacune.</translation>
    </message>
    <message>
        <source>Look for a box or a line that is mostly covered by arrows or other sums. Count a circle twice if it lies there together with its shaft.</source>
        <translation>Cherchez un bloc, une ligne ou une colonne que des flèches ou d’autres sommes couvrent en grande partie. Comptez deux fois un cercle qui s’y trouve avec sa tige.</translation>
    </message>
    <message>
        <source>Pair through a clue</source>
        <translation>Paire par une contrainte</translation>
    </message>
    <message>
        <source>Cells that a clue keeps apart have only as many digits as cells, and so use them up.</source>
        <translation>Des cases qu’une contrainte oblige à différer ont juste autant de chiffres que de cases, et les prennent donc tous.</translation>
    </message>
    <message>
        <source>Two cells that can only be 1 or 2 hold one each, as long as they must differ. They need not share a row for that: a knight’s move or a line without repeats will do.
A cell that must differ from both &lt;r&gt;can be neither&lt;/r&gt;. The same holds for three cells and three digits, or four and four.</source>
        <translation>Deux cases qui n’admettent que 1 ou 2 en prennent un chacune, pourvu qu’elles doivent différer. Pas besoin pour cela qu’elles partagent une ligne&#xa0;: un saut de cavalier ou un tracé sans doublon suffit.
Une case qui doit différer des deux &lt;r&gt;ne peut contenir ni l’un ni l’autre&lt;/r&gt;. Il en va de même pour trois cases et trois chiffres, ou quatre et quatre.</translation>
    </message>
    <message>
        <source>When two cells have the same two notes, check whether a clue joins them, or joins a third cell to both.</source>
        <translation>Quand deux cases ont les deux mêmes notes, vérifiez si une contrainte les relie, ou relie une troisième case à toutes les deux.</translation>
    </message>
    <message>
        <source>Competing clues</source>
        <translation>Contraintes rivales</translation>
    </message>
    <message>
        <source>Two clues that lie close together draw on the same digits. Two cells that make 5 are 1+4 or 2+3. If a white dot in the same row could only be 1 and 2, it would spoil both.
Write out the ways to fill one clue, and cross out each that leaves another clue, a cell, or a row, column or box with nothing. A digit that is in no other way &lt;r&gt;is wrong&lt;/r&gt;.</source>
        <translation>Deux contraintes proches puisent dans les mêmes chiffres. Deux cases qui font 5 contiennent 1+4 ou 2+3. Si un point blanc de la même ligne n’admettait que 1 et 2, il empêcherait ces deux combinaisons.
Écrivez les façons de remplir une contrainte, et rayez celles qui ne laissent rien à une autre contrainte, à une case, ou à une ligne, une colonne ou un bloc. Un chiffre qui ne figure dans aucune des façons restantes &lt;r&gt;est faux&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for two clues in one box or line that both want low digits, or both high ones. Begin with the clue that has fewer ways.</source>
        <translation>Cherchez, dans un même bloc, une même ligne ou une même colonne, deux contraintes qui veulent toutes deux de petits chiffres, ou toutes deux de grands. Commencez par celle qui a le moins de combinaisons.</translation>
    </message>
    <message>
        <source>Emptied neighbour</source>
        <translation>Voisine vidée</translation>
    </message>
    <message>
        <source>A digit would at once leave another cell with no digit, or a row, column or box with no place for one.</source>
        <translation>Un chiffre laisserait aussitôt une autre case sans chiffre, ou une ligne, une colonne ou un bloc sans place pour un chiffre.</translation>
    </message>
    <message>
        <source>Clues give a digit a longer reach. It blocks cells a knight’s move away, or takes the next digits from the cells beside it, or fixes its partner on a dot.
If that leaves a cell with nothing, or a row, column or box without room for some digit, the digit that you tried &lt;r&gt;is wrong&lt;/r&gt;.</source>
        <translation>Les contraintes allongent la portée d’un chiffre. Il bloque des cases à un saut de cavalier, retire aux cases voisines les chiffres qui lui sont consécutifs, ou fixe son partenaire sur un point.
S’il ne reste alors rien pour une case, ou plus de place pour un chiffre dans une ligne, une colonne ou un bloc, le chiffre essayé &lt;r&gt;est faux&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Start from a digit that has two or three places close together in a box. Look for one cell that reaches them all, by its lines or by its clues.</source>
        <translation>Partez d’un chiffre qui a deux ou trois places rapprochées dans un bloc. Cherchez une case qui les atteint toutes, par sa ligne, sa colonne ou ses contraintes.</translation>
    </message>
    <message>
        <source>Colouring cells</source>
        <translation>Coloriage de cases</translation>
    </message>
    <message>
        <source>Some cells must hold the same unknown digit, so each can only be what the others can.</source>
        <translation>Des cases doivent contenir le même chiffre inconnu&#xa0;: chacune n’admet donc que ce qu’admettent les autres.</translation>
    </message>
    <message>
        <source>You can follow a digit without knowing it. Give a cell a colour, and ask where that colour can go in another row, column or box. Palindromes and clones pass it on, and rules such as the knight’s move block it.
If only one cell is left, it holds the same digit. Cells of one colour can only be what they &lt;g&gt;all&lt;/g&gt; can be.</source>
        <translation>On peut suivre un chiffre sans le connaître. Donnez une couleur à une case, et demandez-vous où cette couleur peut aller dans une autre ligne, une autre colonne ou un autre bloc. Les palindromes et les clones la transmettent, et des règles comme celle du cavalier la bloquent.
S’il ne reste qu’une case, elle contient le même chiffre. Les cases d’une même couleur ne peuvent contenir que ce qu’elles admettent &lt;g&gt;toutes&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Colour both ends of a palindrome, or a cell in the middle of an anti-knight board, and look for a box in which all cells but one are blocked.</source>
        <translation>Coloriez les deux bouts d’un palindrome, ou une case au milieu d’une grille anti-cavalier, et cherchez un bloc dont toutes les cases sauf une sont bloquées.</translation>
    </message>
    <message>
        <source>Follow one digit. If it is &lt;b&gt;not here&lt;/b&gt;, it &lt;g&gt;must be there&lt;/g&gt;, the only other place in that row, column or box. Then it is not in a third cell, so it must be in a fourth, and so on.
Either the first cell has the digit or the last one does. A cell that shares a row, column or box with each &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Suivez un seul chiffre. S’il n’est &lt;b&gt;pas ici&lt;/b&gt;, il &lt;g&gt;doit être là&lt;/g&gt;, à sa seule autre place dans la ligne, la colonne ou le bloc. Il n’est alors pas dans une troisième case, il doit donc être dans une quatrième, et ainsi de suite.
Le chiffre est dans la première case ou dans la dernière. Une case qui partage une ligne, une colonne ou un bloc avec chacune &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Cells with two digits left fall like dominoes. If the first is &lt;b&gt;not one digit&lt;/b&gt;, it &lt;g&gt;is the other&lt;/g&gt;. That takes a digit from the next cell, which settles it too.
If the last cell ends up with the digit that the first one gave up, one of the two has it. A cell that shares a row, column or box with each &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Les cases à deux chiffres possibles tombent comme des dominos. Si la première ne contient &lt;b&gt;pas l’un&lt;/b&gt;, elle &lt;g&gt;contient l’autre&lt;/g&gt;. Cela retire un chiffre à la case suivante, qui est fixée à son tour.
Si la dernière case reçoit le chiffre écarté de la première, l’une des deux le contient. Une case qui partage une ligne, une colonne ou un bloc avec chacune &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for the same two notes in four or more cells. Step from one to the next, saying “odd, even, odd, even”, and check the cells that share a row, column or box with both an odd one and an even one.</source>
        <translation>Cherchez les deux mêmes notes dans quatre cases ou plus. Passez de l’une à l’autre en disant «&#xa0;impair, pair, impair, pair&#xa0;», puis examinez les cases qui partagent une ligne, une colonne ou un bloc à la fois avec une case impaire et avec une case paire.</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. Such pairs join up, and their cells fall into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;. One side has the digit everywhere, the other nowhere.
A cell that shares a row, column or box with a cell of each side &lt;r&gt;cannot have it&lt;/r&gt;. And if two cells of one side share a row, column or box, that whole side is wrong.</source>
        <translation>Quand un chiffre n’a que deux places dans une ligne, une colonne ou un bloc, une et une seule est la bonne. Ces paires s’enchaînent, et leurs cases se répartissent entre le &lt;g&gt;camp A&lt;/g&gt; et le &lt;b&gt;camp B&lt;/b&gt;. Un camp a le chiffre partout, l’autre nulle part.
Une case qui partage une ligne, une colonne ou un bloc avec une case de chaque camp &lt;r&gt;ne peut pas le contenir&lt;/r&gt;. Et si deux cases d’un même camp partagent une ligne, une colonne ou un bloc, tout ce camp est faux.</translation>
    </message>
    <message>
        <source>Some cells of a row, column or box may have just one digit to spare, such as three cells with four digits. This is an almost locked set: take one digit away, and it &lt;g&gt;needs all the others&lt;/g&gt;.
If two such groups compete for a digit that only one can have, the loser needs all its others. So any other digit that they have in common is in one of them, and a cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Des cases d’une ligne, d’une colonne ou d’un bloc peuvent n’avoir qu’un chiffre de trop, par exemple quatre chiffres pour trois cases. C’est un ensemble presque verrouillé (ALS)&#xa0;: retirez-lui un chiffre, et il &lt;g&gt;a besoin de tous les autres&lt;/g&gt;.
Si deux de ces groupes se disputent un chiffre qu’un seul peut avoir, le perdant a besoin de tous ses autres chiffres. Tout autre chiffre commun se trouve donc dans l’un des deux, et une case qui partage une ligne, une colonne ou un bloc avec chacune de ses places &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>A cell with two notes is the smallest such group, so start from one. Look nearby for a group that has both its digits, and has one of them only within the cell’s row, column or box.</source>
        <translation>Une case à deux notes est le plus petit de ces groupes&#xa0;: partez de là. Cherchez à proximité un groupe qui a ses deux chiffres, et qui n’a l’un d’eux que dans la ligne, la colonne ou le bloc de cette case.</translation>
    </message>
    <message>
        <source>Three groups of cells each have one digit to spare. The middle one competes with the first for one digit, and with the last for another.
It cannot give up both, so one outer group loses and &lt;g&gt;needs all its other digits&lt;/g&gt;. If the outer groups have a digit in common, a cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Trois groupes de cases ont chacun un chiffre de trop. Celui du milieu dispute un chiffre au premier, et un autre au dernier.
Il ne peut pas céder les deux&#xa0;: l’un des groupes extrêmes perd donc, et &lt;g&gt;a besoin de tous ses autres chiffres&lt;/g&gt;. Si les groupes extrêmes ont un chiffre commun, une case qui partage une ligne, une colonne ou un bloc avec chacune de ses places &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>This is an XY-Chain made of groups. Each group has one digit to spare, so when it &lt;b&gt;loses one&lt;/b&gt; it &lt;g&gt;needs all the others&lt;/g&gt;, and one of those is then lost to the next group.
A digit that both end groups can hold must be in one of them. A cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>C’est une chaîne XY faite de groupes. Chaque groupe a un chiffre de trop&#xa0;: quand il &lt;b&gt;en perd un&lt;/b&gt;, il &lt;g&gt;a besoin de tous les autres&lt;/g&gt;, et l’un de ceux-ci est alors retiré au groupe suivant.
Un chiffre possible dans les deux groupes extrêmes doit se trouver dans l’un d’eux. Une case qui partage une ligne, une colonne ou un bloc avec chacune de ses places &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>One cell is the stem. Each digit that it could be would take that digit from a petal: a group of cells with just one digit to spare.
Whatever the stem is, some petal &lt;g&gt;needs all its other digits&lt;/g&gt;. If all the petals have a digit in common, a cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Une case sert de tige. Chacun de ses chiffres possibles serait retiré à un pétale&#xa0;: un groupe de cases qui n’a qu’un chiffre de trop.
Quel que soit le chiffre de la tige, un pétale &lt;g&gt;a besoin de tous ses autres chiffres&lt;/g&gt;. Si tous les pétales ont un chiffre commun, une case qui partage une ligne, une colonne ou un bloc avec chacune de ses places &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Work out what %1 allows in &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>In these nudges, %1 is a clue, such as &quot;the thermometer&quot;, and %2 a box, a row or a column.</extracomment>
        <translation>Cherchez ce que permet %1 dans &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Ask how low and how high %1 lets the digits go in &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Demandez-vous jusqu’où %1 laisse descendre et monter les chiffres dans &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Think of high and low digits where %1 passes through &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Pensez aux grands et aux petits chiffres là où %1 traverse &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Think of odd and even digits at %1 in &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Pensez aux chiffres pairs et impairs pour %1 dans &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Count in threes along %1, into &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Comptez de trois en trois le long {de:%1}, jusque dans &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Compare the cells of %1 in &lt;g&gt;%2&lt;/g&gt; with those that they must equal.</source>
        <translation>Comparez les cases {de:%1} dans &lt;g&gt;%2&lt;/g&gt; à celles qui doivent leur être égales.</translation>
    </message>
    <message>
        <source>Direct clue</source>
        <translation>Contrainte directe</translation>
    </message>
    <message>
        <source>A clue, by itself or with a digit that is already there, limits a cell.</source>
        <translation>Une contrainte limite une case, à elle seule ou avec un chiffre déjà placé.</translation>
    </message>
    <message>
        <source>Some clues speak for themselves: a grey disc is odd, and a black dot never touches a 5 or a 7.
Others speak as soon as one of their cells is filled. Next to a 4, a white dot leaves only 3 and 5.</source>
        <translation>Certaines contraintes parlent d’elles-mêmes&#xa0;: un disque gris est impair, et un point noir ne touche jamais un 5 ni un 7.
D’autres parlent dès qu’une de leurs cases est remplie. À côté d’un 4, un point blanc ne laisse que le 3 et le 5.</translation>
    </message>
    <message>
        <source>Whenever you enter a digit, look at every dot and line that touches it.</source>
        <translation>Chaque fois que vous placez un chiffre, regardez tous les points et tous les tracés qui le touchent.</translation>
    </message>
    <message>
        <source>Clue bounds</source>
        <translation>Bornes d’une contrainte</translation>
    </message>
    <message>
        <source>A line or a sum keeps its digits from going too low or too high.</source>
        <translation>Une ligne ou une somme empêche ses chiffres d’être trop petits ou trop grands.</translation>
    </message>
    <message>
        <source>Each cell of a thermometer must leave room for the lower digits before it and the higher ones after it.
Sums have bounds too. Three cells of an arrow in one box make at least 1+2+3, so the circle is at least 6.</source>
        <translation>Chaque case d’un thermomètre doit laisser de la place aux chiffres plus petits avant elle, et aux plus grands après elle.
Les sommes aussi ont des bornes. Trois cases d’une flèche dans un même bloc font au moins 1+2+3&#xa0;: le cercle vaut donc au moins 6.</translation>
    </message>
    <message>
        <source>Start with long lines, and with numbers that are very low or very high. Try the lowest digits that the cells can hold, and then the highest.</source>
        <translation>Commencez par les longues lignes et par les nombres très petits ou très grands. Essayez les plus petits chiffres que les cases admettent, puis les plus grands.</translation>
    </message>
    <message>
        <source>High and low</source>
        <translation>Grands et petits</translation>
    </message>
    <message>
        <source>High and low digits take turns along a whisper line.</source>
        <translation>Grands et petits chiffres alternent le long d’une ligne de murmures.</translation>
    </message>
    <message>
        <source>Look for a cell of the line that has lost all its high digits, or all its low ones. Then count along in twos.</source>
        <translation>Cherchez une case de la ligne qui a perdu tous ses grands chiffres, ou tous ses petits. Avancez ensuite de deux en deux.</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Pair et impair</translation>
    </message>
    <message>
        <source>Knowing that one cell is odd or even settles the same question for others.</source>
        <translation>Savoir qu’une case est paire ou impaire règle la même question pour d’autres.</translation>
    </message>
    <message>
        <source>A white dot and a V each join an odd digit to an even one, and an X joins two of a kind. Along a parity line, odd and even take turns.
You need not know a cell’s digit to use this, only whether it is odd or even.</source>
        <translation>Un point blanc et un V relient chacun un chiffre impair à un chiffre pair, et un X relie deux chiffres de même parité. Le long d’une ligne de parité, pairs et impairs alternent.
Pas besoin de connaître le chiffre d’une case pour s’en servir&#xa0;: il suffit de savoir s’il est pair ou impair.</translation>
    </message>
    <message>
        <source>Look for a cell at a dot or on a line whose digits are all odd, or all even.</source>
        <translation>Cherchez, contre un point ou sur une ligne, une case dont les chiffres sont tous impairs, ou tous pairs.</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Tranches</translation>
    </message>
    <message>
        <source>On an entropic or a modular line, each kind of digit returns at every third cell.</source>
        <translation>Sur une ligne entropique ou modulaire, chaque sorte de chiffre revient toutes les trois cases.</translation>
    </message>
    <message>
        <source>Look for a cell of the line that has lost a whole band. Then count along in threes.</source>
        <translation>Cherchez une case de la ligne qui a perdu toute une tranche. Avancez ensuite de trois en trois.</translation>
    </message>
    <message>
        <source>Equal cells</source>
        <translation>Cases égales</translation>
    </message>
    <message>
        <source>Two cells that must be equal can hold only the digits that both of them can.</source>
        <translation>Deux cases qui doivent être égales ne peuvent contenir que les chiffres qu’elles admettent toutes les deux.</translation>
    </message>
    <message>
        <source>A palindrome makes two cells equal if they are equally far from its ends, and a clone makes each cell equal to its copy.
Whatever is ruled out for one of the two is ruled out for the other.</source>
        <translation>Un palindrome rend égales deux cases situées à la même distance de ses bouts, et un clone rend chaque case égale à sa copie.
Tout ce qui est exclu pour l’une l’est aussi pour l’autre.</translation>
    </message>
    <message>
        <source>Take the cells in pairs, and compare what each of the two can still be.</source>
        <translation>Prenez les cases deux par deux, et comparez ce que chacune peut encore contenir.</translation>
    </message>
    <message>
        <source>Sandwich ends</source>
        <translation>Bouts du sandwich</translation>
    </message>
    <message>
        <source>A sandwich’s sum says how far apart its lowest and highest digits stand.</source>
        <translation>La somme d’un sandwich indique la distance entre son plus petit et son plus grand chiffre.</translation>
    </message>
    <message>
        <source>A large sum needs many cells between the 1 and the 9, and a small one few. A sum of 30 takes five or six cells, so neither end can be near the middle of the line.
A cell cannot be a 1 or a 9 if that leaves no place for the other at the right distance.</source>
        <translation>Une grande somme demande beaucoup de cases entre le 1 et le 9, et une petite somme en demande peu. Une somme de 30 prend cinq ou six cases&#xa0;: aucun des deux bouts ne peut donc être près du milieu de la rangée.
Une case ne peut contenir ni 1 ni 9 si cela ne laisse à l’autre aucune place à la bonne distance.</translation>
    </message>
    <message>
        <source>Start with the largest sums, and with lines that already have their 1 or their 9.</source>
        <translation>Commencez par les plus grandes sommes, et par les rangées qui ont déjà leur 1 ou leur 9.</translation>
    </message>
    <message>
        <source>A clue limits what its cells can hold together. An arrow of two cells in one box, with a 6 in its circle, is 1+5 or 2+4: it has no 3.
List the pairs, sums or runs that still fit. A digit that is in none of them is ruled out.</source>
        <translation>Une contrainte limite ce que ses cases peuvent contenir ensemble. Une flèche de deux cases dans un même bloc, avec un 6 dans son cercle, fait 1+5 ou 2+4&#xa0;: elle n’a pas de 3.
Listez les paires, les sommes ou les suites qui conviennent encore. Un chiffre qui ne figure dans aucune est exclu.</translation>
    </message>
    <message>
        <source>Come back to a clue whenever one of its cells is filled or loses a digit.</source>
        <translation>Revenez à une contrainte dès qu’une de ses cases est remplie ou perd un chiffre.</translation>
    </message>
    <message>
        <source>Set equivalence</source>
        <translation>Équivalence d’ensembles</translation>
    </message>
    <message>
        <source>Two sets of lines or boxes hold the same digits, and so do the cells that are left when their overlap is taken away.</source>
        <translation>Deux ensembles de lignes, de colonnes ou de blocs contiennent les mêmes chiffres, tout comme les cases qui restent une fois leur partie commune retirée.</translation>
    </message>
    <message>
        <source>Four rows hold every digit four times, and so do four columns. Take away the cells that they share. What is left of the rows, &lt;g&gt;side A&lt;/g&gt;, must hold the same digits as what is left of the columns, &lt;b&gt;side B&lt;/b&gt;. Lines can be set against boxes in the same way.
Each side must still get the digits that the other has more of. If those are enough to fill its empty cells, &lt;r&gt;no other digit fits there&lt;/r&gt;.</source>
        <translation>Quatre lignes contiennent chaque chiffre quatre fois, tout comme quatre colonnes. Retirez leurs cases communes. Ce qui reste des lignes, &lt;g&gt;le camp A&lt;/g&gt;, doit contenir les mêmes chiffres que ce qui reste des colonnes, &lt;b&gt;le camp B&lt;/b&gt;. On peut de même comparer des lignes et des colonnes à des blocs.
Chaque camp doit encore recevoir les chiffres que l’autre a en plus. S’ils suffisent à remplir ses cases vides, &lt;r&gt;aucun autre chiffre n’y entre&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for a few rows whose givens are mostly of some digits, and as many columns whose givens are mostly of the others, with few givens where they cross. List the givens of each side, and count the empty cells.</source>
        <translation>Cherchez quelques lignes dont les chiffres de départ sont surtout certains chiffres, et autant de colonnes où ce sont surtout les autres, avec peu de chiffres de départ aux croisements. Listez les chiffres de départ de chaque camp, et comptez les cases vides.</translation>
    </message>
    <message>
        <source>Exocet</source>
        <translation>Exocet</translation>
    </message>
    <message>
        <source>The two digits of two cells in one box must turn up again in two cells of the boxes beside it.</source>
        <translation>Les deux chiffres de deux cases d’un bloc doivent se retrouver dans deux cases des blocs voisins.</translation>
    </message>
    <message>
        <source>Two cells in one box and one row, the &lt;g&gt;base&lt;/g&gt;, have three or four digits between them. Take the box’s third column, and one column from each box beside it. These three columns need three copies of any digit that is in the base.
Say that &lt;b&gt;beyond those three boxes&lt;/b&gt; the columns have room for only two copies, and that within them only two cells, the &lt;v&gt;targets&lt;/v&gt;, can take the third. Then both digits of the base are in the targets, which &lt;r&gt;lose all other digits&lt;/r&gt;. Rows and columns can swap parts.</source>
        <translation>Deux cases d’un même bloc et d’une même ligne, la &lt;g&gt;base&lt;/g&gt;, admettent à elles deux trois ou quatre chiffres. Prenez la troisième colonne du bloc, et une colonne de chacun des deux blocs d’à côté. Il faut à ces trois colonnes trois exemplaires de tout chiffre de la base.
Supposons qu’&lt;b&gt;en dehors de ces trois blocs&lt;/b&gt; les colonnes n’aient de place que pour deux exemplaires, et qu’à l’intérieur seules deux cases, les &lt;v&gt;cibles&lt;/v&gt;, puissent prendre le troisième. Les deux chiffres de la base sont alors dans les cibles, qui &lt;r&gt;perdent tous les autres chiffres&lt;/r&gt;. Lignes et colonnes peuvent échanger leurs rôles.</translation>
    </message>
    <message>
        <source>Look for two cells in line in a box with the same three or four notes. In each box beside it, look off that line for a cell with those notes, whose neighbour across the line can take none of them. Then check each digit along the three crossing lines.</source>
        <translation>Cherchez dans un bloc deux cases alignées qui ont les trois ou quatre mêmes notes. Dans chaque bloc d’à côté, cherchez hors de cet alignement une case qui a ces notes, et dont la voisine dans le sens perpendiculaire n’en admet aucune. Vérifiez ensuite chaque chiffre le long des trois rangées perpendiculaires.</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feux d’artifice</translation>
    </message>
    <message>
        <source>A row and a column each let some digits out of a box in one cell only, so those cells and the crossing hold them.</source>
        <translation>Une ligne et une colonne ne laissent chacune sortir certains chiffres d’un bloc que dans une case&#xa0;: ces cases et le croisement les contiennent donc.</translation>
    </message>
    <message>
        <source>A &lt;a&gt;row and a column&lt;/a&gt; cross in a &lt;b&gt;box&lt;/b&gt;. Say that outside the box each has just one place for some digit. If the digit is in neither place, both lines have it inside the box, and that can only be where they cross. So it is in one of &lt;g&gt;three cells&lt;/g&gt;.
If three digits do this with the same three cells, they fill them, and &lt;r&gt;other digits go&lt;/r&gt;. So do two digits from one corner of a rectangle and two more from the opposite corner.</source>
        <translation>Une &lt;a&gt;ligne et une colonne&lt;/a&gt; se croisent dans un &lt;b&gt;bloc&lt;/b&gt;. Supposons que, hors du bloc, chacune n’ait qu’une place pour un chiffre. S’il n’est à aucune de ces deux places, toutes deux l’ont dans le bloc, et ce ne peut être qu’à leur croisement. Il est donc dans l’une de &lt;g&gt;trois cases&lt;/g&gt;.
Si trois chiffres font de même avec les trois mêmes cases, ils les remplissent, et &lt;r&gt;les autres chiffres en sont exclus&lt;/r&gt;. Il en va de même de deux chiffres partant d’un coin d’un rectangle et de deux autres partant du coin opposé.</translation>
    </message>
    <message>
        <source>Look for a box that is nearly empty, with a row and a column that are crowded outside it. For each line, note the digits that have one place outside the box, and see whether the same ones share a cell in both.</source>
        <translation>Cherchez un bloc presque vide, avec une ligne et une colonne bien remplies en dehors. Pour chacune, relevez les chiffres qui n’ont qu’une place hors du bloc, et voyez si les mêmes se partagent une case dans l’une comme dans l’autre.</translation>
    </message>
    <message>
        <source>Franken fish</source>
        <translation>Franken Fish</translation>
    </message>
    <message>
        <source>Some lines and boxes keep a digit within as many other lines and boxes, which lose it elsewhere.</source>
        <translation>Des lignes, colonnes et blocs confinent un chiffre à autant d’autres lignes, colonnes et blocs, qui le perdent ailleurs.</translation>
    </message>
    <message>
        <source>Take &lt;g&gt;a few rows and boxes&lt;/g&gt; that each need some digit, and have no place for it in common. Three of them need three copies of the digit. If all their places lie within &lt;a&gt;three columns or other boxes&lt;/a&gt;, those copies use them up, and their other cells &lt;r&gt;cannot have the digit&lt;/r&gt;. Rows and columns can swap parts.
A few places may stick out. They are called &lt;v&gt;fins&lt;/v&gt;. Then only the cells that also share a row, column or box with every fin lose the digit.</source>
        <translation>Prenez &lt;g&gt;quelques lignes et blocs&lt;/g&gt; auxquels il manque un même chiffre, et qui n’ont pour lui aucune place en commun. S’ils sont trois, il leur en faut trois exemplaires. Si toutes leurs places tiennent dans &lt;a&gt;trois colonnes ou autres blocs&lt;/a&gt;, ces exemplaires les occupent tous, et leurs autres cases &lt;r&gt;ne peuvent pas contenir ce chiffre&lt;/r&gt;. Lignes et colonnes peuvent échanger leurs rôles.
Quelques places peuvent dépasser. On les appelle des &lt;v&gt;nageoires&lt;/v&gt;. Seules perdent alors le chiffre les cases qui partagent aussi une ligne, une colonne ou un bloc avec chaque nageoire.</translation>
    </message>
    <message>
        <source>Look at one digit. When an X-Wing or a swordfish fails because the places of its lines bunch up in a box, count that box instead of the crossing lines. Or use a box with few places instead of one of the lines.</source>
        <translation>Regardez un seul chiffre. Quand un X-Wing ou un Swordfish échoue parce que les places de ses rangées se regroupent dans un bloc, comptez ce bloc au lieu des rangées perpendiculaires. Ou bien remplacez l’une des rangées par un bloc qui a peu de places.</translation>
    </message>
    <message>
        <source>SK loop</source>
        <translation>Boucle SK</translation>
    </message>
    <message>
        <source>A loop of cells through four boxes has only just enough digits to fill it, so its lines and boxes lose them elsewhere.</source>
        <translation>Une boucle de cases à travers quatre blocs a tout juste assez de chiffres pour se remplir&#xa0;: ses lignes, ses colonnes et ses blocs les perdent donc ailleurs.</translation>
    </message>
    <message>
        <source>Two rows and two columns cross at &lt;v&gt;four filled cells&lt;/v&gt;, in four boxes. The other cells of those lines in those boxes make a &lt;g&gt;loop&lt;/g&gt; of up to 16 cells.
A line or a box can give the loop each digit only once. If the four lines and four boxes can supply only as many digits as the loop has cells, every one is needed. The rest of each line and box &lt;r&gt;loses the digits that it supplies&lt;/r&gt;.</source>
        <translation>Deux lignes et deux colonnes se croisent en &lt;v&gt;quatre cases remplies&lt;/v&gt;, dans quatre blocs. Leurs autres cases dans ces blocs forment une &lt;g&gt;boucle&lt;/g&gt; de 16 cases au plus.
Une ligne, une colonne ou un bloc ne peut fournir chaque chiffre qu’une fois à la boucle. Si les quatre rangées et les quatre blocs ne peuvent fournir qu’autant de chiffres que la boucle a de cases, tous sont nécessaires. Le reste de chaque rangée et de chaque bloc &lt;r&gt;perd les chiffres ainsi fournis&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for four givens at the corners of a rectangle, each with empty cells beside it in its box. Go round the loop two cells at a time: each two should share two digits with the two before, and their other two digits with the two after.</source>
        <translation>Cherchez quatre chiffres de départ aux coins d’un rectangle, chacun avec des cases vides à côté de lui dans son bloc. Parcourez la boucle deux cases à la fois&#xa0;: chaque paire doit partager deux chiffres avec la précédente, et ses deux autres chiffres avec la suivante.</translation>
    </message>
    <message>
        <source>Multi-sector locked set</source>
        <translation>Ensemble verrouillé multisecteur</translation>
    </message>
    <message>
        <source>The cells where some rows and columns cross have only just enough digits to fill them, so those are used up.</source>
        <translation>Les cases où se croisent des lignes et des colonnes ont tout juste assez de chiffres pour se remplir&#xa0;: elles les prennent donc tous.</translation>
    </message>
    <message>
        <source>Take the &lt;g&gt;empty cells&lt;/g&gt; in which a few rows cross a few columns. For each digit, find the fewest &lt;a&gt;rows, columns and boxes&lt;/a&gt; that hold all its places among them. It can fill no more of the cells than that.
If these limits add up to just the number of cells, every digit must reach its limit. Each row, column and box that was counted then &lt;r&gt;loses its digit&lt;/r&gt; everywhere else.</source>
        <translation>Prenez les &lt;g&gt;cases vides&lt;/g&gt; où quelques lignes croisent quelques colonnes. Pour chaque chiffre, trouvez le plus petit nombre de &lt;a&gt;lignes, colonnes et blocs&lt;/a&gt; qui couvrent toutes ses places parmi elles. Il ne peut pas remplir plus de cases que ce nombre.
Si la somme de ces limites est exactement le nombre de cases, chaque chiffre doit atteindre sa limite. Chaque ligne, colonne ou bloc compté &lt;r&gt;perd alors son chiffre&lt;/r&gt; partout ailleurs.</translation>
    </message>
    <message>
        <source>Split the digits into two sets. Look for about four rows whose givens are mostly of one set, and about four columns whose givens are mostly of the other, which cross at empty cells. Count the first set by rows and the second by columns, and use a box where that takes fewer.</source>
        <translation>Répartissez les chiffres en deux ensembles. Cherchez environ quatre lignes dont les chiffres de départ viennent surtout de l’un, et environ quatre colonnes où ils viennent surtout de l’autre, qui se croisent sur des cases vides. Comptez le premier ensemble par lignes et le second par colonnes, et prenez un bloc quand cela réduit le compte.</translation>
    </message>
    <message>
        <source>Multi-colouring</source>
        <translation>Coloriage multiple</translation>
    </message>
    <message>
        <source>Two colourings of one digit have colours that clash, so one of their opposite colours is true.</source>
        <translation>Deux coloriages d’un même chiffre ont des couleurs en conflit&#xa0;: l’une de leurs couleurs opposées est donc vraie.</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. Such pairs join up into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;, of which one has the digit everywhere. Other pairs may form a second set, with &lt;v&gt;side C&lt;/v&gt; and &lt;a&gt;side D&lt;/a&gt;.
If a cell of side A shares a row, column or box with a cell of side C, they cannot both be right. So side B or side D is, and a cell that shares a row, column or box with a cell of each &lt;r&gt;cannot have the digit&lt;/r&gt;.</source>
        <translation>Quand un chiffre n’a que deux places dans une ligne, une colonne ou un bloc, exactement une des deux est juste. Ces paires s’enchaînent et forment &lt;g&gt;le camp A&lt;/g&gt; et &lt;b&gt;le camp B&lt;/b&gt;, dont l’un a le chiffre partout. D’autres paires peuvent former un second ensemble, avec &lt;v&gt;le camp C&lt;/v&gt; et &lt;a&gt;le camp D&lt;/a&gt;.
Si une case du camp A partage une ligne, une colonne ou un bloc avec une case du camp C, ils ne peuvent pas être vrais tous les deux. Le camp B ou le camp D est donc vrai, et une case qui partage une ligne, une colonne ou un bloc avec une case de chacun &lt;r&gt;ne peut pas contenir ce chiffre&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>When simple colouring of a digit gives nothing, colour its other pairs with two new colours. Look for two cells of different sets in one row, column or box, and then for a cell that lies between their opposite colours.</source>
        <translation>Quand le coloriage simple d’un chiffre ne donne rien, coloriez ses autres paires avec deux nouvelles couleurs. Cherchez deux cases d’ensembles différents dans une même ligne, une même colonne ou un même bloc, puis une case qui voit leurs deux couleurs opposées.</translation>
    </message>
    <message>
        <source>3D Medusa</source>
        <translation>Méduse 3D</translation>
    </message>
    <message>
        <source>Linked candidates of several digits fall into two colours, of which exactly one is true.</source>
        <translation>Des candidats liés, de plusieurs chiffres, se répartissent en deux couleurs, dont exactement une est vraie.</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. The same goes for a cell with just two digits. Such pairs join up across digits, and fall into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;. One side is all right, and the other all wrong.
A note that either side would rule out &lt;r&gt;can go&lt;/r&gt;. And a side that would break a rule, or leave a cell with no digit, is the wrong one.</source>
        <translation>Quand un chiffre n’a que deux places dans une ligne, une colonne ou un bloc, exactement une des deux est juste. Il en va de même pour une case qui n’a que deux chiffres. Ces paires s’enchaînent d’un chiffre à l’autre, et se répartissent entre &lt;g&gt;le camp A&lt;/g&gt; et &lt;b&gt;le camp B&lt;/b&gt;. Un camp est entièrement vrai, et l’autre entièrement faux.
Une note que chacun des deux camps exclurait &lt;r&gt;peut être effacée&lt;/r&gt;. Et un camp qui enfreindrait une règle, ou laisserait une case sans chiffre, est le mauvais.</translation>
    </message>
    <message>
        <source>Colour one digit as in simple colouring. Whenever you reach a cell with two notes, give its other note the opposite colour, and go on with that digit too. Then check each side for a clash, and each plain note against both sides.</source>
        <translation>Coloriez un chiffre comme dans le coloriage simple. Chaque fois que vous atteignez une case à deux notes, donnez à son autre note la couleur opposée, et continuez aussi avec ce chiffre. Cherchez ensuite un conflit dans chaque camp, et confrontez chaque note sans couleur aux deux camps.</translation>
    </message>
    <message>
        <source>Tridagon</source>
        <translation>Tridagon</translation>
    </message>
    <message>
        <source>Three digits cannot fill twelve cells that slant through four boxes, so one of those cells holds another.</source>
        <translation>Trois chiffres ne peuvent pas remplir douze cases disposées en biais dans quatre blocs&#xa0;: l’une d’elles en contient donc un autre.</translation>
    </message>
    <message>
        <source>Look for three digits that are hardly given at all, and four boxes in which the same three notes run along a diagonal, which may wrap round the box. Check that one box slants against the rest, and find the extra notes.</source>
        <translation>Cherchez trois chiffres presque absents au départ, et quatre blocs où les trois mêmes notes suivent une diagonale, qui peut sortir du bloc et y rentrer par le côté opposé. Vérifiez qu’un bloc penche à l’inverse des autres, et repérez les notes en plus.</translation>
    </message>
    <message>
        <source>WXYZ-Wing</source>
        <translation>WXYZ-Wing</translation>
    </message>
    <message>
        <source>Four cells have four digits, of which three fit only once, so one of the cells holds the fourth.</source>
        <translation>Quatre cases ont quatre chiffres, dont trois n’y entrent qu’une fois&#xa0;: l’une des cases contient donc le quatrième.</translation>
    </message>
    <message>
        <source>Take &lt;g&gt;four cells&lt;/g&gt; that have only four digits between them. If all those that can take some digit lie in one row, column or box, that digit fills at most one of them.
When this is so for three of the digits, a cell is left over, and it must take the fourth. A cell that shares a row, column or box with every place of that fourth digit &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Prenez &lt;g&gt;quatre cases&lt;/g&gt; qui n’admettent à elles quatre que quatre chiffres. Si toutes celles qui admettent un certain chiffre sont dans une même ligne, une même colonne ou un même bloc, ce chiffre en remplit au plus une.
Quand c’est le cas de trois des chiffres, il reste une case, qui doit prendre le quatrième. Une case qui partage une ligne, une colonne ou un bloc avec chaque place de ce quatrième chiffre &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Start from a cell with up to four notes, and look along its row or column and round its box for three more cells that use only the same four digits. Find the one digit whose places do not all line up.</source>
        <translation>Partez d’une case qui a quatre notes au plus, et cherchez sur sa ligne ou sa colonne, et dans son bloc, trois autres cases qui n’utilisent que les quatre mêmes chiffres. Trouvez le seul chiffre dont les places ne se voient pas toutes.</translation>
    </message>
    <message>
        <source>A row and a column each have only two places for a digit, and one place of each lies in the same box. Those two cannot both hold the digit, so at least one of the far ends does.
The cell that shares a row or column with each far end loses the digit.</source>
        <translation>Une ligne et une colonne n’ont chacune que deux places pour un chiffre, et une place de chacune est dans le même bloc. Ces deux places ne peuvent pas le contenir en même temps&#xa0;: il est donc dans au moins une des extrémités libres.
La case qui partage une ligne ou une colonne avec chacune de ces extrémités perd le chiffre.</translation>
    </message>
    <message>
        <source>Least and greatest</source>
        <translation>Minimum et maximum</translation>
    </message>
    <message>
        <source>The other cells of a sum can make only so little or so much, which limits the one that is left.</source>
        <translation>Les autres cases d’une somme ont un total minimal et un total maximal, ce qui limite la case restante.</translation>
    </message>
    <message>
        <source>Take one cell of a sum, and give all the others the lowest digits that they can take. What remains is the most that your cell can be: in three different digits that make 9, two make at least 1+2, so none is above 6.
Give the others their highest digits, and what remains is the least that it can be.</source>
        <translation>Prenez une case d’une somme, et donnez à toutes les autres les plus petits chiffres qu’elles admettent. Ce qui reste est le maximum de votre case&#xa0;: sur trois chiffres différents qui font 9, deux font au moins 1+2, donc aucun ne dépasse 6.
Donnez aux autres leurs plus grands chiffres, et ce qui reste est son minimum.</translation>
    </message>
    <message>
        <source>Try it when a sum has too many ways to list, but is low or high for its number of cells. It works for cages, and for the cells that cages leave over in a row or a box.</source>
        <translation>Essayez quand une somme a trop de combinaisons pour les lister, mais qu’elle est petite ou grande pour son nombre de cases. Cela vaut pour les cages, et pour les cases que les cages laissent de côté dans une ligne ou un bloc.</translation>
    </message>
    <message>
        <source>Innie-outie difference</source>
        <translation>Différence innie-outie</translation>
    </message>
    <message>
        <source>Cages nearly cover whole rows, columns or boxes, so their sums give the difference between what sticks out and what is left out.</source>
        <translation>Des cages couvrent presque des lignes, des colonnes ou des blocs entiers&#xa0;: leurs sommes donnent la différence entre ce qui dépasse et ce qui reste à découvert.</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45 on a 9×9 board. Some cages may cover it but for one cell, and also stick out by one cell. If their sums make 50, the cell that sticks out is 5 more than the cell that is left out.
The first is then at least 6, and the second at most 4. Once you know either, you know the other.</source>
        <translation>Sur une grille 9×9, chaque ligne, chaque colonne et chaque bloc totalise 45. Des cages peuvent couvrir une telle zone à une case près, tout en dépassant d’une case. Si leurs sommes font 50, la case qui dépasse vaut 5 de plus que la case restée à découvert.
La première vaut alors au moins 6, et la seconde au plus 4. Dès que vous connaissez l’une, vous connaissez l’autre.</translation>
    </message>
    <message>
        <source>Look for an edge that two cages cross, one with a single cell inside and the other with a single cell outside.</source>
        <translation>Cherchez un bord que deux cages traversent, l’une avec une seule case à l’intérieur, l’autre avec une seule case à l’extérieur.</translation>
    </message>
    <message>
        <source>Two cages that lie in the same row, column or box cannot use the same digit, which narrows both.</source>
        <translation>Deux cages situées dans une même ligne, une même colonne ou un même bloc ne peuvent pas utiliser le même chiffre, ce qui les restreint toutes deux.</translation>
    </message>
    <message>
        <source>When the empty cells of two cages lie in one row, column or box, the cages must use different digits. A 5 cage of two cells is 1+4 or 2+3. A 6 cage beside it cannot be 2+4, which would spoil both of those, so it is 1+5.
A digit that every pair of ways uses is in one of the two cages, and so nowhere else in that row, column or box.</source>
        <translation>Quand les cases vides de deux cages sont dans une même ligne, une même colonne ou un même bloc, ces cages doivent utiliser des chiffres différents. Une cage de 5 à deux cases fait 1+4 ou 2+3. Une cage de 6 à côté ne peut pas faire 2+4, qui empêcherait ces deux combinaisons&#xa0;: elle fait donc 1+5.
Un chiffre présent dans chaque paire de combinaisons est dans l’une des deux cages, et donc nulle part ailleurs dans cette ligne, cette colonne ou ce bloc.</translation>
    </message>
    <message>
        <source>Look for two small cages in one line or box whose sums are both low or both high. Write out the ways of each, and pair them off.</source>
        <translation>Cherchez, dans une même ligne, une même colonne ou un même bloc, deux petites cages dont les sommes sont toutes deux basses ou toutes deux élevées. Écrivez les combinaisons de chacune, et associez-les deux à deux.</translation>
    </message>
    <message>
        <source>Split cage</source>
        <translation>Cage scindée</translation>
    </message>
    <message>
        <source>The edge of some rows, columns or boxes cuts a cage into two parts whose sums can be worked out.</source>
        <translation>Le bord de lignes, de colonnes ou de blocs coupe une cage en deux parties dont on peut calculer les sommes.</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45 on a 9×9 board. If only one cage crosses its edge, the other cages tell you the sum of the part inside, and the cage’s own sum tells you the rest.
Two small sums have far fewer ways than one large one, and the two parts still cannot share a digit.</source>
        <translation>Sur une grille 9×9, chaque ligne, chaque colonne et chaque bloc totalise 45. Si une seule cage traverse son bord, les autres cages vous donnent la somme de la partie intérieure, et la somme de la cage vous donne le reste.
Deux petites sommes ont bien moins de combinaisons qu’une grande, et les deux parties ne peuvent toujours pas avoir de chiffre en commun.</translation>
    </message>
    <message>
        <source>Look for a cage of four or more cells that is the only one to cross the edge of a box, or of the first few rows or columns.</source>
        <translation>Cherchez une cage d’au moins quatre cases qui soit la seule à traverser le bord d’un bloc, ou celui des premières lignes ou colonnes.</translation>
    </message>
    <message>
        <source>Every way to fill a clue with some digit takes what another clue, a cell, or a row, column or box needs.</source>
        <translation>Chaque façon de remplir une contrainte avec un certain chiffre prend ce dont a besoin une autre contrainte, une case, ou encore une ligne, une colonne ou un bloc.</translation>
    </message>
    <message>
        <source>Neighbours on a whisper differ by at least 5, so one is low (1 to 4) and the other high (6 to 9). Once you know which one cell is, you know it for the whole line.
A 4 goes only with a 9, and a 6 only with a 1. So neither can stand between two cells that share a row, column or box.</source>
        <translation>Deux voisins sur une ligne de murmures diffèrent d’au moins 5&#xa0;: l’un est donc petit (de 1 à 4) et l’autre grand (de 6 à 9). Dès que vous savez ce qu’il en est pour une case, vous le savez pour toute la ligne.
Un 4 ne va qu’avec un 9, et un 6 qu’avec un 1. Ni l’un ni l’autre ne peut donc se trouver entre deux cases qui partagent une ligne, une colonne ou un bloc.</translation>
    </message>
    <message>
        <source>Any three successive cells of an entropic line hold a low, a middle and a high digit. These are its three bands: 1 to 3, 4 to 6, and 7 to 9. Move on by one cell, and the band that drops out must come back in. So cells three apart are in the same band.
A modular line does the same with 1, 4 and 7, with 2, 5 and 8, and with 3, 6 and 9.</source>
        <translation>Trois cases de suite sur une ligne entropique contiennent toujours un petit chiffre, un moyen et un grand. Ce sont ses trois tranches&#xa0;: de 1 à 3, de 4 à 6 et de 7 à 9. Avancez d’une case, et la tranche qui sort doit rentrer. Des cases à trois pas l’une de l’autre sont donc dans la même tranche.
Une ligne modulaire fait de même avec 1, 4 et 7, avec 2, 5 et 8, et avec 3, 6 et 9.</translation>
    </message>
    <message>
        <source>Matching combinations</source>
        <translation>Combinaisons compatibles</translation>
    </message>
    <message>
        <source>Clues in one row, column or box cannot share a digit, so only a few of their combinations go together.</source>
        <translation>Les contraintes d’une même ligne, d’une même colonne ou d’un même bloc ne peuvent pas partager de chiffre&#xa0;: seules quelques-unes de leurs combinaisons vont donc ensemble.</translation>
    </message>
    <message>
        <source>Write down the sets of digits that each clue in a row, column or box could hold there, in any order. Then match them up, so that no digit is used twice and the other cells still have enough.
A digit that is in &lt;g&gt;every&lt;/g&gt; match leaves the other cells. A digit that is in none &lt;r&gt;leaves its clue&lt;/r&gt;.</source>
        <translation>Notez les ensembles de chiffres que chaque contrainte d’une ligne, d’une colonne ou d’un bloc pourrait y contenir, dans n’importe quel ordre. Associez-les ensuite, sans qu’aucun chiffre serve deux fois et en en laissant assez aux autres cases.
Un chiffre présent dans &lt;g&gt;toutes&lt;/g&gt; les associations quitte les autres cases. Un chiffre qui n’est dans aucune &lt;r&gt;quitte sa contrainte&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for two or three clues in one box or line that have only a handful of combinations each.</source>
        <translation>Cherchez, dans un même bloc, une même ligne ou une même colonne, deux ou trois contraintes qui n’ont chacune que quelques combinaisons.</translation>
    </message>
    <message>
        <source>Counting digits</source>
        <translation>Décompte des chiffres</translation>
    </message>
    <message>
        <source>The clues in a row, column or box need all its digits of one kind, such as the high or the even ones.</source>
        <translation>Les contraintes d’une ligne, d’une colonne ou d’un bloc ont besoin de tous ses chiffres d’une même sorte, comme les grands ou les pairs.</translation>
    </message>
    <message>
        <source>A row, column or box of a 9×9 board has only four even digits, and only four above 5. A white dot always takes an even digit, and two neighbours on a whisper always take a high one.
Count what each clue there needs of one kind, with the cells that can be nothing else. If that is &lt;g&gt;all of them&lt;/g&gt;, the other cells &lt;r&gt;get none&lt;/r&gt;, and no clue gets an extra one.</source>
        <translation>Dans une grille 9×9, une ligne, une colonne ou un bloc n’a que quatre chiffres pairs, et que quatre chiffres supérieurs à 5. Un point blanc prend toujours un chiffre pair, et deux voisines sur une ligne de murmures prennent toujours un grand chiffre.
Comptez combien de chiffres d’une sorte il y faut à chaque contrainte, en ajoutant les cases qui ne peuvent rien contenir d’autre. S’ils y passent &lt;g&gt;tous&lt;/g&gt;, les autres cases &lt;r&gt;n’en reçoivent aucun&lt;/r&gt;, et aucune contrainte n’en reçoit un de plus.</translation>
    </message>
    <message>
        <source>Look for a box or a line that is crowded with clues. Count its high, low, odd or even digits, whichever those clues are short of.</source>
        <translation>Cherchez un bloc, une ligne ou une colonne où les contraintes abondent. Comptez ses chiffres grands, petits, pairs ou impairs, selon ceux qu’elles se disputent.</translation>
    </message>
    <message>
        <source>X-Wing with clues</source>
        <translation>X-Wing avec contraintes</translation>
    </message>
    <message>
        <source>Two or three clues each need a digit within as many rows, columns or boxes, which lose it elsewhere.</source>
        <translation>Deux ou trois contraintes ont chacune besoin d’un même chiffre dans autant de lignes, de colonnes ou de blocs, qui le perdent partout ailleurs.</translation>
    </message>
    <message>
        <source>A quadruple must hold its digits, and a long renban must hold a 5. If two such clues need the same digit and lie in the same two rows, they take &lt;g&gt;both&lt;/g&gt; that those rows have. The other cells of the rows &lt;r&gt;cannot have it&lt;/r&gt;.
The same goes for columns and boxes, and for three clues. A row, column or box that needs the digit can stand in for one of the clues.</source>
        <translation>Un quadruplet doit contenir ses chiffres, et une longue ligne renban doit contenir un 5. Si deux contraintes de ce genre ont besoin du même chiffre et tiennent dans les deux mêmes lignes, elles prennent &lt;g&gt;les deux&lt;/g&gt; exemplaires de ces lignes. Les autres cases de ces lignes &lt;r&gt;ne peuvent pas le contenir&lt;/r&gt;.
Il en va de même pour les colonnes et les blocs, et pour trois contraintes. Une ligne, une colonne ou un bloc où ce chiffre manque peut tenir le rôle de l’une des contraintes.</translation>
    </message>
    <message>
        <source>Look for clues that need the same digit and stand side by side, or one above the other.</source>
        <translation>Cherchez des contraintes qui ont besoin du même chiffre et se trouvent côte à côte, ou l’une au-dessus de l’autre.</translation>
    </message>
    <message>
        <source>Totals with clues</source>
        <translation>Totaux avec contraintes</translation>
    </message>
    <message>
        <source>Adding clues together</source>
        <translation>Addition de contraintes</translation>
    </message>
    <message>
        <source>Several sums are added into one, which leaves little room between the least and the most that it can be.</source>
        <translation>Plusieurs sommes sont réunies en une seule, ce qui laisse peu de marge entre son minimum et son maximum.</translation>
    </message>
    <message>
        <source>An arrow with two cells makes at least 3. But three such arrows in one box have six different digits, which make &lt;g&gt;at least 21&lt;/g&gt;, and three circles in one row make &lt;b&gt;at most 24&lt;/b&gt;. Only 3 is to spare, so high digits &lt;r&gt;leave the arrows&lt;/r&gt; and low ones the circles.
Any clues that add can be put together in this way, and so can whole rows, columns and boxes, which make 45 each.</source>
        <translation>Une flèche de deux cases fait au moins 3. Mais trois de ces flèches dans un même bloc ont six chiffres différents, qui font &lt;g&gt;au moins 21&lt;/g&gt;, et trois cercles d’une même ligne font &lt;b&gt;au plus 24&lt;/b&gt;. La marge n’est que de 3&#xa0;: les grands chiffres &lt;r&gt;quittent donc les flèches&lt;/r&gt;, et les petits quittent les cercles.
On peut réunir ainsi toutes les contraintes de somme, et aussi des lignes, des colonnes et des blocs entiers, qui font 45 chacun.</translation>
    </message>
    <message>
        <source>Look for several arrows or other sums that crowd into one box or line, or for rows full of low cages that cross columns full of high ones.</source>
        <translation>Cherchez plusieurs flèches ou autres sommes serrées dans un même bloc, une même ligne ou une même colonne, ou des lignes pleines de cages à petite somme qui croisent des colonnes pleines de cages à grande somme.</translation>
    </message>
    <message>
        <source>Following a colour</source>
        <translation>Suivi d’une couleur</translation>
    </message>
    <message>
        <source>A cell’s digit is followed from box to box, until one has no room for some of what it could be.</source>
        <translation>On suit le chiffre d’une case de bloc en bloc, jusqu’à ce que l’un d’eux n’ait plus de place pour certaines de ses valeurs possibles.</translation>
    </message>
    <message>
        <source>Colour a cell, and ask where its digit can go in another row, column or box. Even if two or three cells are left, the colour &lt;g&gt;points&lt;/g&gt;: it leaves every cell that all of those see, also by a knight’s or a king’s move, or through a palindrome.
That narrows it in the next box. Where the cells that are left cannot be some digit, the coloured cell &lt;r&gt;cannot be it either&lt;/r&gt;.</source>
        <translation>Coloriez une case, et demandez-vous où son chiffre peut aller dans une autre ligne, une autre colonne ou un autre bloc. Même s’il reste deux ou trois cases, la couleur &lt;g&gt;pointe&lt;/g&gt;&#xa0;: elle quitte toute case qu’elles voient toutes, y compris par un saut de cavalier, un pas de roi ou un palindrome.
Cela réduit ses places dans le bloc suivant. Si les cases qui restent ne peuvent pas contenir un chiffre, la case coloriée &lt;r&gt;ne le peut pas non plus&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Start from a cell that blocks a lot: one on a palindrome, or at the edge of a box on an anti-knight board. Try a single digit if the colour gets nowhere.</source>
        <translation>Partez d’une case qui en bloque beaucoup&#xa0;: sur un palindrome, ou au bord d’un bloc dans une grille anti-cavalier. Si la couleur ne mène à rien, essayez un chiffre précis.</translation>
    </message>
    <message>
        <source>Ask where the two ends of %1 in &lt;g&gt;%2&lt;/g&gt; can stand.</source>
        <translation>Demandez-vous où peuvent se trouver les deux bouts {de:%1} dans &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Four boxes make a rectangle, and each has &lt;g&gt;three cells&lt;/g&gt; in different rows and columns. Put three digits in the first box, and each box next to it can take them in only two orders.
If the cells slant one way in one box and the other way in the other three, every choice of orders forces a digit twice into the last box. So the same three digits cannot fill all twelve cells, and &lt;v&gt;one of their other notes&lt;/v&gt; must be right.</source>
        <translation>Quatre blocs forment un rectangle, et chacun a &lt;g&gt;trois cases&lt;/g&gt; situées dans des lignes et des colonnes différentes. Placez trois chiffres dans le premier bloc&#xa0;: chaque bloc voisin ne peut alors les recevoir que dans deux ordres.
Si les cases penchent d’un côté dans un bloc et de l’autre dans les trois autres, tout choix d’ordres impose deux fois un chiffre dans le dernier bloc. Les trois mêmes chiffres ne peuvent donc pas remplir les douze cases, et &lt;v&gt;l’une de leurs autres notes&lt;/v&gt; est forcément juste.</translation>
    </message>
    <message>
        <source>Competing cages</source>
        <translation>Cages rivales</translation>
    </message>
</context>
<context>
    <name>ChainWords</name>
    <message>
        <source>Continuous loop</source>
        <translation>Boucle continue</translation>
    </message>
    <message>
        <source>It can be filled in only two ways, so whatever both ways rule out is wrong.</source>
        <translation>Il n’y a que deux façons de la remplir&#xa0;: ce que toutes deux excluent est donc faux.</translation>
    </message>
    <message>
        <source>Discontinuous loop</source>
        <translation>Boucle discontinue</translation>
    </message>
    <message>
        <source>Supposing that %1 is %2 has shown that it is not. The supposition defeats itself, so the cell &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>En supposant qu’il y a %2 {en:%1}, on a montré le contraire. L’hypothèse se contredit&#xa0;: la case &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Supposing that %1 is not %2 has shown that it is. The supposition defeats itself, so the cell &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>En supposant qu’il n’y a {pas:%2} {en:%1}, on a montré le contraire. L’hypothèse se contredit&#xa0;: la case &lt;g&gt;doit donc contenir %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So it &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>Elle &lt;r&gt;ne peut donc {pas:contenir %1}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The loop closes: the &lt;g&gt;%1&lt;/g&gt; at %2 and the &lt;b&gt;%3&lt;/b&gt; at %4 cannot both be right.</source>
        <translation>La boucle se referme&#xa0;: le &lt;g&gt;%1&lt;/g&gt; {ou:{en:%2}} et le &lt;b&gt;%3&lt;/b&gt; {ou:{en:%4}} ne peuvent pas être vrais en même temps.</translation>
    </message>
    <message>
        <source>If instead the second is right, the first is wrong, and the chain runs backwards with every answer reversed. Either way, each link has one right end.</source>
        <translation>Si c’est le second qui est vrai, le premier est faux, et la chaîne se parcourt à l’envers en inversant chaque réponse. Dans les deux cas, chaque maillon a une extrémité vraie.</translation>
    </message>
    <message>
        <source>Either way, %1 goes without the %2, so it &lt;g&gt;holds %3&lt;/g&gt;.</source>
        <translation>Dans les deux cas, %1 perd {le:%2}&#xa0;: il &lt;g&gt;contient donc %3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So %1 is either &lt;g&gt;%2&lt;/g&gt;, and &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>{la:%1} contient donc &lt;g&gt;%2&lt;/g&gt;, et &lt;r&gt;ne peut {pas:contenir %3}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>So there is &lt;g&gt;%1&lt;/g&gt; at %2, or else &lt;g&gt;%3&lt;/g&gt; at %4.</source>
        <translation>Il y a donc &lt;g&gt;%1&lt;/g&gt; {ou:{en:%2}}, ou bien &lt;g&gt;%3&lt;/g&gt; {ou:{en:%4}}.</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: either it is %3, or it shares %4 with the %5.</source>
        <translation>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: soit elle contient %3, soit elle partage %4 avec {le:%5}.</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: either it is %3, or the %5 blocks it through %4.</source>
        <translation>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: soit elle contient %3, soit {le:%5} la bloque par %4.</translation>
    </message>
    <message>
        <source>Follow the %1. Suppose that one of their places in &lt;g&gt;%2&lt;/g&gt; is wrong, and see where that forces others.</source>
        <translation>Suivez les %1. Supposez que l’une de leurs places dans &lt;g&gt;%2&lt;/g&gt; soit fausse, et voyez où cela en impose d’autres.</translation>
    </message>
    <message>
        <source>Take a cell in &lt;g&gt;%2&lt;/g&gt; that has two digits left, and suppose that it is not %1. Follow the cells with two digits that this settles.</source>
        <translation>Prenez une case &lt;g&gt;{de:%2}&lt;/g&gt; qui n’a plus que deux chiffres possibles, et supposez qu’elle ne contienne {pas:%1}. Suivez les cases à deux chiffres que cela détermine.</translation>
    </message>
    <message>
        <source>Take one of the places for %1 in &lt;g&gt;%2&lt;/g&gt;, and suppose that it is wrong. Follow what that forces, wherever there are only two choices.</source>
        <translation>Prenez l’une des places possibles pour %1 dans &lt;g&gt;%2&lt;/g&gt;, et supposez qu’elle soit fausse. Suivez ce que cela impose, partout où il n’y a que deux choix.</translation>
    </message>
    <message>
        <source>This chain is a loop, which starts and ends at %1.</source>
        <translation>Cette chaîne est une boucle, qui commence et finit {en:%1}.</translation>
    </message>
    <message>
        <source>Is %1 %2? A chain starts from one answer and comes back with the other, which settles it.</source>
        <translation>Y a-t-il %2 {en:%1}&#xa0;? Une chaîne part d’une réponse et revient avec l’autre, ce qui tranche la question.</translation>
    </message>
    <message>
        <source>If there is %1 at %2, we are done.</source>
        <translation>S’il y a %1 dans {la:%2}, c’est terminé.</translation>
    </message>
    <message>
        <source>We will see that at least one of these is right: the &lt;b&gt;%1&lt;/b&gt; at %2, or the &lt;g&gt;%3&lt;/g&gt; at %4.</source>
        <translation>Nous allons voir qu’au moins l’un des deux est juste&#xa0;: le &lt;b&gt;%1&lt;/b&gt; {ou:{en:%2}}, ou le &lt;g&gt;%3&lt;/g&gt; {ou:{en:%4}}.</translation>
    </message>
    <message>
        <source>Either there is &lt;g&gt;%1&lt;/g&gt; at %2, or there is not, and then the chain puts &lt;g&gt;%3&lt;/g&gt; at %4.</source>
        <translation>Soit il y a &lt;g&gt;%1&lt;/g&gt; dans {la:%2}, soit non, et la chaîne place alors &lt;g&gt;%3&lt;/g&gt; dans {la:%4}.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>l’une {de:{la:%1}}</translation>
    </message>
</context>
<context>
    <name>CheckWords</name>
    <message numerus="yes">
        <source>%n more link(s) fail.</source>
        <translation>
            <numerusform>%n autre lien ne tient pas.</numerusform>
            <numerusform>%n autres liens ne tiennent pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A link fails</source>
        <translation>Un lien ne tient pas</translation>
    </message>
    <message>
        <source>Nothing follows yet</source>
        <translation>Rien n’en découle encore</translation>
    </message>
    <message>
        <source>Your chain holds</source>
        <translation>Votre chaîne tient</translation>
    </message>
    <message>
        <source>&lt;g&gt;Your cells&lt;/g&gt; make a known pattern: %1.</source>
        <translation>&lt;g&gt;Vos cases&lt;/g&gt; forment un motif connu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Every way to fill &lt;g&gt;your cells&lt;/g&gt; has the same result.</source>
        <translation>Toutes les façons de remplir &lt;g&gt;vos cases&lt;/g&gt; donnent le même résultat.</translation>
    </message>
    <message>
        <source>Your pattern holds</source>
        <translation>Votre motif tient</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <extracomment>A candidate: %1 is a digit, and %2 a cell.</extracomment>
        <translation>le %1 en %2</translation>
    </message>
    <message>
        <source>The strong link between &lt;r&gt;%1&lt;/r&gt; and &lt;r&gt;%2&lt;/r&gt; does not hold.</source>
        <translation>Le lien fort entre &lt;r&gt;%1&lt;/r&gt; et &lt;r&gt;%2&lt;/r&gt; ne tient pas.</translation>
    </message>
    <message>
        <source>The weak link between &lt;r&gt;%1&lt;/r&gt; and &lt;r&gt;%2&lt;/r&gt; does not hold.</source>
        <translation>Le lien faible entre &lt;r&gt;%1&lt;/r&gt; et &lt;r&gt;%2&lt;/r&gt; ne tient pas.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; is no longer a candidate.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; n’est plus un candidat.</translation>
    </message>
    <message>
        <source>The cell could also hold &lt;a&gt;%1&lt;/a&gt;, and then both would be false.</source>
        <translation>La case pourrait aussi contenir &lt;a&gt;%1&lt;/a&gt;, et les deux seraient alors faux.</translation>
    </message>
    <message>
        <source>In %1 the %2 also fits in &lt;a&gt;%3&lt;/a&gt;, so both could be false.</source>
        <translation>Dans %1, le %2 peut aussi aller &lt;a&gt;{en:%3}&lt;/a&gt;&#xa0;: les deux pourraient donc être faux.</translation>
    </message>
    <message>
        <source>No cell, house or clue needs one of the two to be true.</source>
        <translation>Aucune case, zone ou contrainte n’exige que l’un des deux soit vrai.</translation>
    </message>
    <message>
        <source>The two cells do not see each other, so no rule stops both from being true.</source>
        <translation>Les deux cases ne se voient pas&#xa0;: aucune règle n’empêche donc les deux candidats d’être vrais.</translation>
    </message>
    <message>
        <source>They are different digits in different cells, so no rule stops both from being true.</source>
        <translation>Ce sont des chiffres différents dans des cases différentes&#xa0;: aucune règle n’empêche donc les deux d’être vrais.</translation>
    </message>
    <message>
        <source>Your link is right.</source>
        <translation>Votre lien est juste.</translation>
    </message>
    <message>
        <source>All your links are right.</source>
        <translation>Tous vos liens sont justes.</translation>
    </message>
    <message>
        <source>The strong links on %1 in %2 hold only as a group: one of those places has it.</source>
        <translation>Les liens forts sur le %1 dans %2 ne tiennent qu’en groupe&#xa0;: il est à l’une de ces places.</translation>
    </message>
    <message>
        <source>The strong links in %1 hold only as a group: the cell has one of those digits.</source>
        <translation>Les liens forts en %1 ne tiennent qu’en groupe&#xa0;: la case contient l’un de ces chiffres.</translation>
    </message>
    <message>
        <source>At least one end is true: &lt;g&gt;%1&lt;/g&gt;, or &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Au moins une extrémité est vraie&#xa0;: &lt;g&gt;%1&lt;/g&gt;, ou &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>They close into a loop.</source>
        <translation>Ils se referment en boucle.</translation>
    </message>
    <message>
        <source>But no candidate clashes with both ends. Try making the chain longer.</source>
        <translation>Mais aucun candidat n’est en conflit avec les deux extrémités. Essayez d’allonger la chaîne.</translation>
    </message>
    <message>
        <source>But two weak links meet at &lt;a&gt;%1&lt;/a&gt;. Its being false forces nothing, so the chain needs a strong link there.</source>
        <translation>Mais deux liens faibles se rejoignent sur &lt;a&gt;%1&lt;/a&gt;. Qu’il soit faux n’impose rien&#xa0;: la chaîne a donc besoin d’un lien fort à cet endroit.</translation>
    </message>
    <message numerus="yes">
        <source>But they lie in %n separate piece(s). Join them with weak links.</source>
        <translation>
            <numerusform>Mais ils forment %n morceau séparé. Reliez-le par des liens faibles.</numerusform>
            <numerusform>Mais ils forment %n morceaux séparés. Reliez-les par des liens faibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>But they rule nothing out. A chain starts and ends with a strong link, and rules out what clashes with both its ends.</source>
        <translation>Mais ils n’excluent rien. Une chaîne commence et finit par un lien fort, et exclut ce qui est en conflit avec ses deux extrémités.</translation>
    </message>
    <message>
        <source>Your cells are all filled. Pick empty ones.</source>
        <translation>Vos cases sont toutes remplies. Choisissez-en des vides.</translation>
    </message>
    <message>
        <source>Nothing is ruled out by &lt;g&gt;your cells&lt;/g&gt; alone.</source>
        <translation>À elles seules, &lt;g&gt;vos cases&lt;/g&gt; n’excluent rien.</translation>
    </message>
    <message>
        <source>They do hold just %1 between them, but no cell that sees them all has any of those left.</source>
        <translation>Elles ne contiennent bien à elles toutes {que:%1}, mais aucun de ces chiffres ne reste dans une case qui les voit toutes.</translation>
    </message>
    <message numerus="yes">
        <source>They can hold %1, which is too many digits to lock in %n cell(s).</source>
        <translation>
            <numerusform>Elles peuvent contenir %1&#xa0;: c’est trop de chiffres pour les enfermer dans %n case.</numerusform>
            <numerusform>Elles peuvent contenir %1&#xa0;: c’est trop de chiffres pour les enfermer dans %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1 the %2 is not confined to them: it also fits in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Dans %1, le %2 n’est pas limité à ces cases&#xa0;: il peut aussi aller &lt;a&gt;{en:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1 must be %2&lt;/g&gt;.</source>
        <translation>&lt;g&gt;{la:%1} doit contenir le %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>You can rule out &lt;r&gt;%1&lt;/r&gt; in %2.</source>
        <translation>Vous pouvez exclure &lt;r&gt;%1&lt;/r&gt; {en:%2}.</translation>
    </message>
    <message>
        <source>There were too many cases to try them all, so more may follow.</source>
        <translation>Il y avait trop de cas pour tous les essayer&#xa0;: d’autres conclusions sont donc possibles.</translation>
    </message>
</context>
<context>
    <name>ClashTeller</name>
    <message>
        <source>These houses cannot be filled, whatever the givens and clues.</source>
        <translation>Ces zones sont impossibles à remplir, quels que soient les chiffres de départ et les contraintes.</translation>
    </message>
    <message>
        <source>These houses cannot be filled with the digits that their cells allow.</source>
        <translation>Ces zones sont impossibles à remplir avec les chiffres que leurs cases permettent.</translation>
    </message>
    <message>
        <source>%1 cannot be kept on this board.</source>
        <translation>%1 est impossible à respecter dans cette grille.</translation>
    </message>
    <message>
        <source>These cannot all hold: %1.</source>
        <translation>Ces éléments sont incompatibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No fewer of the givens and clues clash.</source>
        <translation>Il n’y a pas de conflit avec moins de chiffres de départ et de contraintes.</translation>
    </message>
    <message>
        <source>Each has a part in it, though there may be a smaller clash.</source>
        <translation>Chacun y joue un rôle, mais il existe peut-être un conflit plus petit.</translation>
    </message>
    <message>
        <source>Some of them may have no part in it.</source>
        <translation>Certains n’y jouent peut-être aucun rôle.</translation>
    </message>
    <message>
        <source>No short argument shows why, but a search of every way to fill the grid finds none that works.</source>
        <translation>Aucun raisonnement court ne l’explique, mais de toutes les façons de remplir la grille, aucune ne marche.</translation>
    </message>
    <message>
        <source>%1 has more than one %2.</source>
        <translation>%1 contient plus d’un %2.</translation>
    </message>
    <message>
        <source>Only %1 can go in %2, and each of them fails.</source>
        <translation>{la:%2} ne peut contenir {que:%1}, et chacun de ces chiffres échoue.</translation>
    </message>
    <message>
        <source>Suppose that it is %1, and follow what that forces.</source>
        <translation>Supposons que ce soit le %1, et suivons ce que cela impose.</translation>
    </message>
    <message>
        <source>The others end in a contradiction too.</source>
        <translation>Les autres mènent aussi à une contradiction.</translation>
    </message>
    <message numerus="yes">
        <source>%n more such steps follow.</source>
        <translation>
            <numerusform>Il y a encore %n étape de ce genre.</numerusform>
            <numerusform>Il y a encore %n étapes de ce genre.</numerusform>
        </translation>
    </message>
    <message>
        <source>that sum</source>
        <extracomment>A sum that the sentence before has stated.</extracomment>
        <translation>cette somme</translation>
    </message>
    <message>
        <source>Only %1 is left for %2.</source>
        <translation>Il ne reste que le %1 pour {la:%2}.</translation>
    </message>
    <message>
        <source>%1 needs %2, and has room for it only in %3.</source>
        <extracomment>%1 is a house or a clue, %2 a digit, and %3 one cell or several.</extracomment>
        <translation>%1 a besoin {de:%2}, qui ne peut aller qu’{ou:{en:%3}}.</translation>
    </message>
    <message>
        <source>%1 rules out %2 in %3.</source>
        <translation>%1 exclut %2 en %3.</translation>
    </message>
    <message>
        <source>%1 leaves only %2 for %3.</source>
        <translation>%1 ne laisse {que:%2} pour {la:%3}.</translation>
    </message>
    <message>
        <source>Taking the clues’ sums from the totals of the houses gives %1 = %2.</source>
        <extracomment>%1 and %2 are sums such as r1c2 + r1c3, where r stands for row and c for column.</extracomment>
        <translation>En retranchant les sommes des contraintes des totaux des zones, on obtient %1 = %2.</translation>
    </message>
    <message>
        <source>That leaves no digit for %1.</source>
        <translation>Il ne reste alors aucun chiffre pour {la:%1}.</translation>
    </message>
    <message>
        <source>That leaves no place for %1 in %2.</source>
        <translation>Il ne reste alors aucune place pour %1 dans %2.</translation>
    </message>
    <message>
        <source>The clues fill whole houses, but their sums miss the total of those by %1.</source>
        <translation>Les contraintes couvrent des zones entières, mais leurs sommes s’écartent de %1 du total de celles-ci.</translation>
    </message>
    <message>
        <source>No digits that are left can make that true.</source>
        <translation>Les chiffres restants ne permettent pas cette égalité.</translation>
    </message>
    <message>
        <source>No digits that are left can complete %1.</source>
        <translation>Les chiffres restants ne permettent pas de compléter %1.</translation>
    </message>
    <message>
        <source>In %1, that leaves only %3 for %2, which is one digit too few.</source>
        <extracomment>%1 is a house, %2 some of its cells, and %3 their digits.</extracomment>
        <translation>Dans %1, il ne reste alors {que:%3} pour {la:%2}&#xa0;: il manque un chiffre.</translation>
    </message>
</context>
<context>
    <name>ClueCombinationsWords</name>
    <message>
        <source>List the combinations of the clues in &lt;g&gt;%1&lt;/g&gt;, and see which of them fit there together.</source>
        <translation>Listez les combinaisons des contraintes dans &lt;g&gt;%1&lt;/g&gt;, et voyez lesquelles peuvent y aller ensemble.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>Combinations of digits, as in &quot;(1 4) with (2 3)&quot;.</extracomment>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>Try each of those against the rest of &lt;a&gt;%1&lt;/a&gt;.</source>
        <translation>Confrontez chacune d’elles au reste &lt;a&gt;{de:%1}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>They all lie in &lt;a&gt;%1&lt;/a&gt;, so match them up with no digit used twice.</source>
        <translation>Tout se trouve dans &lt;a&gt;%1&lt;/a&gt;&#xa0;: associez donc les combinaisons sans utiliser deux fois un chiffre.</translation>
    </message>
    <message>
        <source>That leaves &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Il reste &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It also leaves &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Il reste aussi &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Taking %2 would leave &lt;r&gt;no place&lt;/r&gt; for %1 there.</source>
        <translation>Prendre %2 n’y laisserait &lt;r&gt;aucune place&lt;/r&gt; pour %1.</translation>
    </message>
    <message>
        <source>Taking %2 would leave &lt;r&gt;no digit&lt;/r&gt; for %1.</source>
        <translation>Prendre %2 ne laisserait &lt;r&gt;aucun chiffre&lt;/r&gt; pour {la:%1}.</translation>
    </message>
    <message>
        <source>Taking %3 would leave only %1 for %2, which is &lt;r&gt;too few&lt;/r&gt;.</source>
        <translation>Prendre %3 ne laisserait {que:%1} pour {la:%2}, ce qui est &lt;r&gt;trop peu&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Each green cell keeps only the digits that it can have in one of those, with the clues obeyed.</source>
        <translation>Chaque case verte ne garde que les chiffres qu’elle peut avoir dans l’un de ces cas, en respectant les contraintes.</translation>
    </message>
    <message>
        <source>Whichever it is, the green cells &lt;g&gt;use up %1&lt;/g&gt;.</source>
        <translation>Dans tous les cas, les cases vertes &lt;g&gt;prennent {le:%1}&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>ClueCountWords</name>
    <message>
        <source>Count how many of %1 the clues in &lt;g&gt;%2&lt;/g&gt; need between them.</source>
        <translation>Parmi %1, comptez combien il en faut en tout aux contraintes situées dans &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; holds each of &lt;g&gt;%2&lt;/g&gt; once, which makes %3. Count who needs them.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; contient une fois chacun &lt;g&gt;{de:%2}&lt;/g&gt;, soit %3 en tout. Comptez qui en a besoin.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can be nothing else, which takes &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>{la:%1} ne peut rien contenir d’autre, ce qui en prend &lt;b&gt;%2&lt;/b&gt;.</numerusform>
            <numerusform>{la:%1} ne peuvent rien contenir d’autre, ce qui en prend &lt;b&gt;%2&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>one</source>
        <translation>un</translation>
    </message>
    <message>
        <source>the odd digits %1</source>
        <translation>les chiffres impairs %1</translation>
    </message>
    <message>
        <source>the even digits %1</source>
        <translation>les chiffres pairs %1</translation>
    </message>
    <message>
        <source>the digits %1</source>
        <translation>les chiffres %1</translation>
    </message>
    <message>
        <source>That takes &lt;b&gt;at least %1&lt;/b&gt; of %2.</source>
        <translation>Cela prend &lt;b&gt;au moins %1&lt;/b&gt; des chiffres %2.</translation>
    </message>
    <message>
        <source>However they are filled from the candidates shown, %1 take &lt;b&gt;at least %2&lt;/b&gt; of %3.</source>
        <translation>Quel que soit le choix parmi les candidats affichés, il faut &lt;b&gt;au moins %2&lt;/b&gt; des chiffres %3 pour {la:%1}.</translation>
    </message>
    <message>
        <source>That makes %1 of %2, so &lt;g&gt;only one is to spare&lt;/g&gt;.</source>
        <translation>Cela en fait %1 parmi %2&#xa0;: &lt;g&gt;il n’en reste donc qu’un de libre&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That makes %1, so %2 &lt;g&gt;are all taken&lt;/g&gt;.</source>
        <translation>Cela en fait %1&#xa0;: %2 &lt;g&gt;sont donc tous pris&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>No clue can be filled in a way that takes two more of them.</source>
        <translation>Aucune contrainte ne peut être remplie de façon à en prendre deux de plus.</translation>
    </message>
    <message>
        <source>No clue can be filled in a way that takes more of them.</source>
        <translation>Aucune contrainte ne peut être remplie de façon à en prendre davantage.</translation>
    </message>
</context>
<context>
    <name>ClueDigitWords</name>
    <message>
        <source>Look for a digit that %1 must hold in &lt;g&gt;%2&lt;/g&gt;, however it is filled.</source>
        <translation>Cherchez un chiffre que %1 doit contenir dans &lt;g&gt;%2&lt;/g&gt;, quel que soit son remplissage.</translation>
    </message>
    <message>
        <source>Suppose there were &lt;b&gt;no %1&lt;/b&gt; at %2.</source>
        <translation>Supposons qu’il n’y ait &lt;b&gt;pas de %1&lt;/b&gt; {en:%2}.</translation>
    </message>
    <message>
        <source>one of these cells: %1</source>
        <translation>l’une de ces cases&#xa0;: %1</translation>
    </message>
    <message>
        <source>In some order, %1 can only hold &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Dans un ordre ou un autre, {la:%1} ne peuvent contenir &lt;g&gt;{que:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>One digit that &lt;g&gt;%1&lt;/g&gt; needs has room only on %2. See what each of its places would do there.</source>
        <translation>Un chiffre qui manque dans &lt;g&gt;%1&lt;/g&gt; n’a de place que sur %2. Voyez ce que chacune de ses places y entraînerait.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has room for %2 only at %3, which belong to &lt;g&gt;%4&lt;/g&gt;.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; n’a de place pour %2 que dans {la:%3}, qui font partie &lt;g&gt;{de:%4}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With the %1 at %2, %3.</source>
        <translation>Avec le %1 en %2, %3.</translation>
    </message>
    <message>
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Dans tous les cas, {la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>So there must be &lt;g&gt;%1 at %2&lt;/g&gt;.</source>
        <extracomment>%1 is a digit, such as &quot;a 4&quot;, and %2 the cells that may hold it.</extracomment>
        <translation>Il doit donc y avoir &lt;g&gt;%1 dans {la:%2}&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>Of its cells, only %1 can still hold that digit.</source>
        <translation>
            <numerusform>Parmi ses cases, seule {la:%1} peut encore contenir ce chiffre.</numerusform>
            <numerusform>Parmi ses cases, seules {la:%1} peuvent encore contenir ce chiffre.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has room for %2 only at %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; n’a de place pour %2 que dans {la:%3}.</translation>
    </message>
    <message>
        <source>In every case, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Dans tous les cas, {la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>With the %1 at %2, no digits left in the other cells would obey the clue.</source>
        <translation>Avec le %1 en %2, les chiffres restant dans les autres cases ne pourraient pas respecter la contrainte.</translation>
    </message>
    <message>
        <source>Of the digits that it had, only the %1 is left.</source>
        <translation>Des chiffres qu’elle avait, il ne reste que le %1.</translation>
    </message>
    <message>
        <source>In some order, the cells of %1 can only hold &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Dans un ordre ou un autre, les cases {de:%1} ne peuvent contenir que &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Each of those has %1.</source>
        <translation>Chacune de ces combinaisons comporte %1.</translation>
    </message>
    <message>
        <source>The clue covers %1 cells, and already holds &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>La contrainte couvre %1 cases, et contient déjà &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>{la:%1} doit contenir %2</translation>
    </message>
    <message>
        <source>With the %1 at %2, that cell has no room for another digit.</source>
        <translation>Avec le %1 en %2, cette case n’a pas de place pour un autre chiffre.</translation>
    </message>
</context>
<context>
    <name>ClueFishWords</name>
    <message>
        <source>Ask which clues need the %1 of &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Cherchez quelles contraintes ont besoin des %1 &lt;g&gt;{de:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That makes %1 %2, and all their places lie in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Cela fait %1 exemplaires du %2, et toutes leurs places sont dans &lt;a&gt;%3&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Those have only %1 %2 between them, so &lt;g&gt;none is left&lt;/g&gt; for their other cells.</source>
        <translation>Ces zones n’ont en tout que %1 exemplaires du %2&#xa0;: &lt;g&gt;il n’en reste donc aucun&lt;/g&gt; pour leurs autres cases.</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; needs %2 too, and has room for it only at &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Il manque aussi %2 dans &lt;b&gt;%1&lt;/b&gt;, et ce chiffre ne peut aller qu’&lt;g&gt;{ou:{en:%3}}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With the candidates shown, %1 cannot do without %2. Its only places there are &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Avec les candidats affichés, %1 doit forcément contenir %2. Ce chiffre ne peut y aller qu’&lt;g&gt;{ou:{en:%3}}&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>ClueInniesWords</name>
    <message>
        <source>Add up &lt;g&gt;%1&lt;/g&gt;, and use what the clues there say of their own sums.</source>
        <translation>Faites le total &lt;g&gt;{de:%1}&lt;/g&gt;, et servez-vous de ce que les contraintes y disent de leurs propres sommes.</translation>
    </message>
    <message>
        <source>as much as %1</source>
        <translation>autant que {la:%1}</translation>
    </message>
    <message>
        <source>Because of %1, the digits at &lt;a&gt;%2&lt;/a&gt; make %3.</source>
        <translation>À cause {de:%1}, les chiffres &lt;a&gt;{en:%2}&lt;/a&gt; font %3.</translation>
    </message>
    <message>
        <source>Because of %1, the digits at &lt;a&gt;%2&lt;/a&gt; make %3, less those at &lt;b&gt;%4&lt;/b&gt;.</source>
        <translation>À cause {de:%1}, les chiffres &lt;a&gt;{en:%2}&lt;/a&gt; font %3, moins ceux &lt;b&gt;{de:{la:%4}}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>That leaves %1 for &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Il reste %1 pour &lt;a&gt;{la:%2}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Then the digits at &lt;a&gt;%2&lt;/a&gt;, less those at &lt;a&gt;%3&lt;/a&gt;, make %1.</source>
        <translation>Les chiffres &lt;a&gt;{en:%2}&lt;/a&gt;, moins ceux &lt;a&gt;{de:{la:%3}}&lt;/a&gt;, font alors %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 counts %n time(s) in that.</source>
        <translation>
            <numerusform>{la:%1} y compte %n fois.</numerusform>
            <numerusform>{la:%1} y compte %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without %1, the others come to &lt;g&gt;at least %2 = %3&lt;/g&gt;. So it &lt;r&gt;cannot be %4&lt;/r&gt;, which would make the total too high.</source>
        <translation>Sans {la:%1}, les autres font &lt;g&gt;au moins %2 = %3&lt;/g&gt;. Elle &lt;r&gt;ne peut donc {pas:contenir %4}&lt;/r&gt;, car le total serait trop grand.</translation>
    </message>
    <message>
        <source>Without %1, the others come to &lt;g&gt;at most %2 = %3&lt;/g&gt;. So it &lt;r&gt;cannot be %4&lt;/r&gt;, which would leave the total too low.</source>
        <translation>Sans {la:%1}, les autres font &lt;g&gt;au plus %2 = %3&lt;/g&gt;. Elle &lt;r&gt;ne peut donc {pas:contenir %4}&lt;/r&gt;, car le total serait trop petit.</translation>
    </message>
    <message>
        <source>So leave &lt;a&gt;%1&lt;/a&gt; out of the total, and count what they equal in their place.</source>
        <translation>Retirez donc &lt;a&gt;{la:%1}&lt;/a&gt; du total, et comptez la valeur équivalente à la place.</translation>
    </message>
    <message>
        <source>The total already includes &lt;b&gt;%1&lt;/b&gt;, which it now counts %2.</source>
        <translation>Le total comprend déjà &lt;b&gt;{la:%1}&lt;/b&gt;, qu’il compte maintenant %2.</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>deux fois</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1 fois</translation>
    </message>
    <message>
        <source>The clue with a known sum accounts for %1.</source>
        <translation>La contrainte dont la somme est connue compte pour %1.</translation>
    </message>
    <message>
        <source>The clues account for %1 = %2.</source>
        <translation>Les contraintes comptent pour %1 = %2.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;digits that are filled in&lt;/b&gt; count for %1.</source>
        <translation>Les &lt;b&gt;chiffres déjà placés&lt;/b&gt; comptent pour %1.</translation>
    </message>
    <message>
        <source>Any other way repeats a digit in cells that must differ, as %1 does at %2.</source>
        <translation>Toute autre façon répète un chiffre dans des cases qui doivent différer, comme %1 dans {la:%2}.</translation>
    </message>
    <message>
        <source>Taken in reading order, these cells can make %2 only as &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Dans l’ordre de lecture, ces cases ne peuvent faire %2 qu’avec &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Taken in reading order, with those that are taken off last, these cells can make %2 only as &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Dans l’ordre de lecture, en finissant par les cases retranchées, ces cases ne peuvent faire %2 qu’avec &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With %2 at %1, and no repeat in cells that must differ, the cells come to &lt;g&gt;at least %3 = %4&lt;/g&gt;. That is more than %5, so it &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Avec %2 {en:%1}, et sans doublon dans les cases qui doivent différer, le total fait &lt;g&gt;au moins %3 = %4&lt;/g&gt;. C’est plus que %5&#xa0;: cette case &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>With %2 at %1, and no repeat in cells that must differ, the cells come to &lt;g&gt;at most %3 = %4&lt;/g&gt;. That is less than %5, so it &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Avec %2 {en:%1}, et sans doublon dans les cases qui doivent différer, le total fait &lt;g&gt;au plus %3 = %4&lt;/g&gt;. C’est moins que %5&#xa0;: cette case &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>ClueSubsetWords</name>
    <message>
        <source>Look for cells that can only be %1, starting in &lt;g&gt;%2&lt;/g&gt;, and that a clue keeps apart.</source>
        <translation>En partant &lt;g&gt;{de:%2}&lt;/g&gt;, cherchez des cases qui ne peuvent contenir {que:%1}, et qu’une contrainte oblige à différer.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; can only be %2.</source>
        <translation>&lt;g&gt;{la:%1}&lt;/g&gt; ne peuvent contenir {que:%2}.</translation>
    </message>
    <message>
        <source>They must all differ, because of %1. That makes %2 cells for %2 digits, so they &lt;g&gt;use up every one&lt;/g&gt;.</source>
        <translation>Elles doivent toutes différer, à cause {de:%1}. Cela fait %2 cases pour %2 chiffres&#xa0;: elles &lt;g&gt;les prennent donc tous&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Their %1 can only be at %2.</source>
        <translation>Leur %1 ne peut être qu’{ou:{en:%2}}.</translation>
    </message>
    <message>
        <source>They must differ, because of %1. That makes %2 cells for %2 digits, so they &lt;g&gt;use up both&lt;/g&gt;.</source>
        <translation>Elles doivent différer, à cause {de:%1}. Cela fait %2 cases pour %2 chiffres&#xa0;: elles &lt;g&gt;les prennent donc tous les deux&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>One of them is %1.</source>
        <translation>L’une d’elles contient %1.</translation>
    </message>
</context>
<context>
    <name>ClueTotalsWords</name>
    <message>
        <source>Add up several clues at once near &lt;g&gt;%1&lt;/g&gt;, and ask how low and how high their total can be.</source>
        <translation>Additionnez plusieurs contraintes à la fois près &lt;g&gt;{de:%1}&lt;/g&gt;, et cherchez le minimum et le maximum de leur total.</translation>
    </message>
    <message>
        <source>In that total, trade the cells of some clues for what they make.</source>
        <translation>Dans ce total, remplacez les cases de certaines contraintes par leur somme.</translation>
    </message>
    <message>
        <source>Take away these sums.</source>
        <translation>Retranchez ces sommes.</translation>
    </message>
    <message>
        <source>Add up these sums.</source>
        <translation>Additionnez ces sommes.</translation>
    </message>
    <message>
        <source>Because of %1, the sum of &lt;a&gt;%2&lt;/a&gt; is %3.</source>
        <translation>À cause {de:%1}, la somme &lt;a&gt;{en:%2}&lt;/a&gt; vaut %3.</translation>
    </message>
    <message>
        <source>Because of %1, the sum of &lt;a&gt;%2&lt;/a&gt; is that of &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation>À cause {de:%1}, la somme &lt;a&gt;{en:%2}&lt;/a&gt; vaut autant que &lt;b&gt;{la:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Put it all together, and leave out any cell that cancels.</source>
        <translation>Réunissez le tout, en laissant de côté les cases qui s’annulent.</translation>
    </message>
    <message>
        <source>Put it all together, leave out any cell that cancels, and take off the digits that are filled in.</source>
        <translation>Réunissez le tout, laissez de côté les cases qui s’annulent, et retranchez les chiffres déjà placés.</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make as much as the &lt;b&gt;blue cells&lt;/b&gt;.</source>
        <translation>Les &lt;g&gt;cases vertes&lt;/g&gt; font alors autant que les &lt;b&gt;cases bleues&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Count %1 %2 times in that.</source>
        <translation>Comptez-y %2 fois {la:%1}.</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make %1.</source>
        <translation>Les &lt;g&gt;cases vertes&lt;/g&gt; font alors %1.</translation>
    </message>
    <message>
        <source>Then the &lt;b&gt;blue cells&lt;/b&gt; make %1.</source>
        <translation>Les &lt;b&gt;cases bleues&lt;/b&gt; font alors %1.</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make %1 more than the &lt;b&gt;blue cells&lt;/b&gt;.</source>
        <translation>Les &lt;g&gt;cases vertes&lt;/g&gt; font alors %1 de plus que les &lt;b&gt;cases bleues&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make %1 less than the &lt;b&gt;blue cells&lt;/b&gt;.</source>
        <translation>Les &lt;g&gt;cases vertes&lt;/g&gt; font alors %1 de moins que les &lt;b&gt;cases bleues&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Counting %1 once more adds at least %2.</source>
        <translation>Compter encore une fois {la:%1} ajoute au moins %2.</translation>
    </message>
    <message>
        <source>Counting %1 once more adds at most %2.</source>
        <translation>Compter encore une fois {la:%1} ajoute au plus %2.</translation>
    </message>
    <message>
        <source>%2 allows no repeat at %1, so those make at least %3.</source>
        <extracomment>%2 is a row, a column, a box or a clue.</extracomment>
        <translation>%2 interdit tout doublon {en:%1}&#xa0;: ces cases font donc au moins %3.</translation>
    </message>
    <message>
        <source>%2 allows no repeat at %1, so those make at most %3.</source>
        <translation>%2 interdit tout doublon {en:%1}&#xa0;: ces cases font donc au plus %3.</translation>
    </message>
    <message>
        <source>%1 can add no less than %2.</source>
        <translation>Pour {la:%1}, il faut compter au moins %2.</translation>
    </message>
    <message>
        <source>%1 can add no more than %2.</source>
        <translation>Pour {la:%1}, on peut compter au plus %2.</translation>
    </message>
    <message>
        <source>So the green cells make &lt;g&gt;at least %1&lt;/g&gt;.</source>
        <translation>Les cases vertes font donc &lt;g&gt;au moins %1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So the blue cells make &lt;b&gt;at most %1&lt;/b&gt;.</source>
        <translation>Les cases bleues font donc &lt;b&gt;au plus %1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>That only just works, so every one of those limits is met exactly.</source>
        <translation>Le compte y est tout juste&#xa0;: chacune de ces limites est donc atteinte exactement.</translation>
    </message>
    <message>
        <source>To stay that close, %1 &lt;g&gt;must use %2&lt;/g&gt;, which leaves none for a cell that sees them all.</source>
        <translation>Pour rester dans cette marge, {la:%1} &lt;g&gt;doivent utiliser {le:%2}&lt;/g&gt;, ce qui en prive toute case qui les voit toutes.</translation>
    </message>
    <message>
        <source>For example, with %1 at %2, the best that its group can do is %3 in place of %4, which is %5 off.</source>
        <translation>Par exemple, avec %1 dans {la:%2}, son groupe fait au mieux %3 au lieu de %4, soit un écart de %5.</translation>
    </message>
    <message>
        <source>So the blue cells must make %1, against their most of %2.</source>
        <translation>Les cases bleues doivent donc faire %1, pour un maximum de %2.</translation>
    </message>
    <message>
        <source>So the green cells can make no more than %1, against their least of %2.</source>
        <translation>Les cases vertes ne peuvent donc pas dépasser %1, pour un minimum de %2.</translation>
    </message>
    <message>
        <source>Without %1, the best that they can do is %2 in place of %3, which is %4 off.</source>
        <translation>Sans %1, elles font au mieux %2 au lieu de %3, soit un écart de %4.</translation>
    </message>
    <message>
        <source>That leaves &lt;g&gt;only %1 to spare&lt;/g&gt;: all together, the cells may miss the limits just found by no more than that.</source>
        <translation>Il ne reste &lt;g&gt;que %1 de marge&lt;/g&gt;&#xa0;: à elles toutes, les cases ne peuvent s’écarter davantage des limites trouvées.</translation>
    </message>
</context>
<context>
    <name>ClueWords</name>
    <message>
        <source>%1, shared with %2</source>
        <extracomment>A mark between two cells, and the other cell.</extracomment>
        <translation>%1, en commun avec %2</translation>
    </message>
    <message>
        <source>%1, round the bottom right corner of %2</source>
        <translation>%1, au coin inférieur droit {de:{la:%2}}</translation>
    </message>
    <message>
        <source>%1, cell %2 of %3</source>
        <translation>%1, case %2 sur %3</translation>
    </message>
    <message>
        <source>%1, going on to %2</source>
        <extracomment>A clue&apos;s line, and the next cell on it.</extracomment>
        <translation>%1, se poursuit vers %2</translation>
    </message>
    <message>
        <source>With these digits, %1 cannot be completed.</source>
        <extracomment>%1 is a clue, such as &quot;the thermometer&quot;.</extracomment>
        <translation>Avec ces chiffres, il n’est plus possible de respecter %1.</translation>
    </message>
</context>
<context>
    <name>ColourTrailWords</name>
    <message>
        <source>Colour a cell in &lt;g&gt;%1&lt;/g&gt;, and follow where its digit can go elsewhere.</source>
        <translation>Coloriez une case dans &lt;g&gt;%1&lt;/g&gt;, et regardez où son chiffre peut aller ailleurs.</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;v&gt;is %2&lt;/v&gt;, and follow where the other %3 can go.</source>
        <translation>Supposez que {la:%1} &lt;v&gt;contienne %2&lt;/v&gt;, et regardez où les autres %3 peuvent aller.</translation>
    </message>
    <message>
        <source>Colour &lt;v&gt;%1&lt;/v&gt;, and follow its digit without knowing which it is.</source>
        <translation>Coloriez &lt;v&gt;{la:%1}&lt;/v&gt;, et suivez son chiffre sans savoir lequel c’est.</translation>
    </message>
    <message>
        <source>The same digit cannot be in any of the &lt;r&gt;red cells&lt;/r&gt;.</source>
        <translation>Le même chiffre ne peut être dans aucune des &lt;r&gt;cases rouges&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The clues make %1 equal, so what blocks one blocks all.</source>
        <translation>Les contraintes rendent {la:%1} égales&#xa0;: ce qui en bloque une les bloque donc toutes.</translation>
    </message>
    <message>
        <source>In &lt;a&gt;%1&lt;/a&gt;, that leaves only &lt;g&gt;%2&lt;/g&gt; for %3.</source>
        <translation>Dans &lt;a&gt;%1&lt;/a&gt;, il ne reste que &lt;g&gt;{la:%2}&lt;/g&gt; pour %3.</translation>
    </message>
    <message>
        <source>In &lt;a&gt;%1&lt;/a&gt;, that leaves only &lt;g&gt;%2&lt;/g&gt; for the coloured digit.</source>
        <translation>Dans &lt;a&gt;%1&lt;/a&gt;, il ne reste que &lt;g&gt;{la:%2}&lt;/g&gt; pour le chiffre colorié.</translation>
    </message>
    <message>
        <source>From there it &lt;r&gt;blocks %1&lt;/r&gt; through %2.</source>
        <translation>De là, il &lt;r&gt;bloque {la:%1}&lt;/r&gt; par %2.</translation>
    </message>
    <message>
        <source>By way of the clues, it &lt;r&gt;blocks %1&lt;/r&gt; from there.</source>
        <translation>De là, il &lt;r&gt;bloque {la:%1}&lt;/r&gt; par le jeu des contraintes.</translation>
    </message>
    <message>
        <source>That leaves &lt;a&gt;%1&lt;/a&gt; &lt;r&gt;no place&lt;/r&gt; for %2.</source>
        <translation>Il ne reste alors &lt;r&gt;aucune place&lt;/r&gt; pour %2 dans &lt;a&gt;%1&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>The candidates there have &lt;r&gt;no room for %1&lt;/r&gt;.</source>
        <translation>Les candidats n’y laissent &lt;r&gt;aucune place pour %1&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>CompetingWords</name>
    <message>
        <source>List the ways to fill %1 in &lt;g&gt;%2&lt;/g&gt;, and cross out those that take what a neighbour needs.</source>
        <translation>Listez les façons de remplir %1 dans &lt;g&gt;%2&lt;/g&gt;, et rayez celles qui prennent ce dont le voisinage a besoin.</translation>
    </message>
    <message>
        <source>With &lt;v&gt;%1 at %2&lt;/v&gt;, there is only one way to fill it.</source>
        <translation>Avec &lt;v&gt;%1 en %2&lt;/v&gt;, il n’y a qu’une façon de remplir cette contrainte.</translation>
    </message>
    <message>
        <source>With &lt;v&gt;%1 at %2&lt;/v&gt;, there are only %3 ways to fill it.</source>
        <translation>Avec &lt;v&gt;%1 en %2&lt;/v&gt;, il n’y a que %3 façons de remplir cette contrainte.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; at %2</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; en %2</translation>
    </message>
    <message>
        <source>Together with &lt;v&gt;%1 at %2&lt;/v&gt;, try %3.</source>
        <translation>Avec &lt;v&gt;%1 en %2&lt;/v&gt;, essayons %3.</translation>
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
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>CourseWords</name>
    <message>
        <source>The main path</source>
        <translation>Le parcours principal</translation>
    </message>
    <message>
        <source>Side path: killer</source>
        <translation>Parcours annexe&#xa0;: killer</translation>
    </message>
    <message>
        <source>Side path: jigsaw</source>
        <translation>Parcours annexe&#xa0;: irrégulier</translation>
    </message>
    <message>
        <source>Side path: modern rules</source>
        <translation>Parcours annexe&#xa0;: règles modernes</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Singletons</translation>
    </message>
    <message>
        <source>Boxes and lines</source>
        <translation>Blocs et lignes</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Triples and quads</source>
        <translation>Triplets et quadruplets</translation>
    </message>
    <message>
        <source>One digit at a time</source>
        <translation>Un chiffre à la fois</translation>
    </message>
    <message>
        <source>Wings and rectangles</source>
        <translation>Ailes et rectangles</translation>
    </message>
    <message>
        <source>Larger patterns</source>
        <translation>Motifs plus grands</translation>
    </message>
    <message>
        <source>Fins and loops</source>
        <translation>Nageoires et boucles</translation>
    </message>
    <message>
        <source>Colours and chains</source>
        <translation>Couleurs et chaînes</translation>
    </message>
    <message>
        <source>Sets and long chains</source>
        <translation>Ensembles et longues chaînes</translation>
    </message>
    <message>
        <source>Rare patterns</source>
        <translation>Motifs rares</translation>
    </message>
    <message>
        <source>When all else fails</source>
        <translation>En dernier recours</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Cages</translation>
    </message>
    <message>
        <source>Longer sums</source>
        <translation>Sommes plus longues</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Régions</translation>
    </message>
    <message>
        <source>One clue at a time</source>
        <translation>Une contrainte à la fois</translation>
    </message>
    <message>
        <source>Beyond the clue</source>
        <translation>Au-delà de la contrainte</translation>
    </message>
    <message>
        <source>Clues together</source>
        <translation>Contraintes combinées</translation>
    </message>
    <message>
        <source>See it</source>
        <translation>Observer</translation>
    </message>
    <message>
        <source>Find it with help</source>
        <translation>Trouver avec aide</translation>
    </message>
    <message>
        <source>Find it alone</source>
        <translation>Trouver sans aide</translation>
    </message>
    <message>
        <source>Finish a puzzle</source>
        <translation>Finir une grille</translation>
    </message>
    <message>
        <source>%1, stage %2 of %3</source>
        <comment>a chapter of the course</comment>
        <translation>%1, module %2 sur %3</translation>
    </message>
    <message>
        <source>The small digits are notes: what each empty cell could still be. In a game, Fill Notes writes them. From here on, you rule notes out until a single appears.</source>
        <translation>Les petits chiffres sont des notes&#xa0;: ce que chaque case vide peut encore contenir. En partie, «&#xa0;Tout noter&#xa0;» les inscrit. Désormais, vous excluez des notes jusqu’à ce qu’un singleton apparaisse.</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Skipped as known</source>
        <translation>Passé, car déjà connu</translation>
    </message>
    <message>
        <source>Optional at your level</source>
        <translation>Facultatif à votre niveau</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Pas commencé</translation>
    </message>
    <message>
        <source>%1 of %2 steps done</source>
        <translation>Étapes faites&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln grille</numerusform>
            <numerusform>%Ln grilles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of levels</comment>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>To practise: %1</source>
        <translation>Pour s’entraîner&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>DayWords</name>
    <message>
        <source>Modern Rules</source>
        <translation>Règles modernes</translation>
    </message>
    <message>
        <source>dddd, d MMMM yyyy</source>
        <extracomment>The format of a date with its weekday, in the letters of QDate::toString.</extracomment>
        <translation>dddd d MMMM yyyy</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Pas commencée</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Commencée</translation>
    </message>
    <message>
        <source>Solved for you</source>
        <translation>Résolue par Nonet</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <extracomment>%1 is a playing time. There is room for about 18 letters.</extracomment>
        <translation>%1, avec aide</translation>
    </message>
    <message>
        <source>Done in %1</source>
        <translation>Finie en %1</translation>
    </message>
    <message>
        <source>No streak at present</source>
        <translation>Aucune série en cours</translation>
    </message>
    <message numerus="yes">
        <source>A streak of %Ln day(s)</source>
        <translation>
            <numerusform>Une série de %Ln jour</numerusform>
            <numerusform>Une série de %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish any game to begin one.</source>
        <translation>Terminez une partie pour en commencer une.</translation>
    </message>
    <message>
        <source>Finish any game today to add to it.</source>
        <translation>Terminez une partie aujourd’hui pour la prolonger.</translation>
    </message>
    <message numerus="yes">
        <source>Today counts. Your longest is %Ln day(s).</source>
        <translation>
            <numerusform>Aujourd’hui compte. Votre record est de %Ln jour.</numerusform>
            <numerusform>Aujourd’hui compte. Votre record est de %Ln jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today counts.</source>
        <translation>Aujourd’hui compte.</translation>
    </message>
</context>
<context>
    <name>DifferenceWords</name>
    <message>
        <source>Add up the cages that lie mostly in &lt;g&gt;%1&lt;/g&gt;, and compare what sticks out with what they leave out.</source>
        <translation>Additionnez les cages situées surtout dans &lt;g&gt;%1&lt;/g&gt;, et comparez ce qui dépasse à ce qu’elles laissent à découvert.</translation>
    </message>
    <message>
        <source>The cages that make %1 nearly cover that area. They leave out &lt;b&gt;%2&lt;/b&gt;, and stick out at &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Les cages qui font %1 couvrent presque cet espace. Elles laissent à découvert &lt;b&gt;{la:%2}&lt;/b&gt;, et dépassent &lt;a&gt;{en:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>&lt;a&gt;What sticks out&lt;/a&gt; already has %1.</source>
        <translation>&lt;a&gt;Ce qui dépasse&lt;/a&gt; contient déjà %1.</translation>
    </message>
    <message>
        <source>&lt;b&gt;What is left out&lt;/b&gt; already has %1.</source>
        <translation>&lt;b&gt;Ce qui reste à découvert&lt;/b&gt; contient déjà %1.</translation>
    </message>
    <message>
        <source>So far, &lt;a&gt;what sticks out&lt;/a&gt; has %1, and &lt;b&gt;what is left out&lt;/b&gt; has %2.</source>
        <translation>Pour l’instant, &lt;a&gt;ce qui dépasse&lt;/a&gt; contient %1, et &lt;b&gt;ce qui reste à découvert&lt;/b&gt; contient %2.</translation>
    </message>
    <message>
        <source>So &lt;a&gt;what sticks out&lt;/a&gt; makes the same as &lt;b&gt;what is left out&lt;/b&gt;.</source>
        <translation>&lt;a&gt;Ce qui dépasse&lt;/a&gt; fait donc autant que &lt;b&gt;ce qui reste à découvert&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>So &lt;a&gt;what sticks out&lt;/a&gt; makes %1 more than &lt;b&gt;what is left out&lt;/b&gt;.</source>
        <translation>&lt;a&gt;Ce qui dépasse&lt;/a&gt; fait donc %1 de plus que &lt;b&gt;ce qui reste à découvert&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>So &lt;a&gt;what sticks out&lt;/a&gt; makes %1 less than &lt;b&gt;what is left out&lt;/b&gt;.</source>
        <translation>&lt;a&gt;Ce qui dépasse&lt;/a&gt; fait donc %1 de moins que &lt;b&gt;ce qui reste à découvert&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>So %2 must make %1.</source>
        <translation>Il faut donc faire %1 {en:%2}.</translation>
    </message>
    <message>
        <source>So there is just as much at %1 as at %2.</source>
        <translation>Il y a donc autant en %1 qu’en %2.</translation>
    </message>
    <message>
        <source>So there is %3 more at %1 than at %2.</source>
        <translation>Il y a donc %3 de plus en %1 qu’en %2.</translation>
    </message>
    <message>
        <source>Every other cell counts in both totals.</source>
        <translation>Toutes les autres cases comptent dans les deux totaux.</translation>
    </message>
    <message>
        <source>The cages’ total is the same as the area’s.</source>
        <translation>Le total des cages est le même que celui de cet espace.</translation>
    </message>
    <message>
        <source>The cages’ total is %1 above the area’s.</source>
        <translation>Le total des cages dépasse de %1 celui de cet espace.</translation>
    </message>
    <message>
        <source>The cages’ total is %1 below the area’s.</source>
        <translation>Le total des cages est inférieur de %1 à celui de cet espace.</translation>
    </message>
</context>
<context>
    <name>EmptyNeighbourWords</name>
    <message>
        <source>Try each place for %1 in &lt;g&gt;%2&lt;/g&gt;, and see what it would leave for the cells that it reaches.</source>
        <translation>Essayez chaque place possible pour %1 dans &lt;g&gt;%2&lt;/g&gt;, et voyez ce qui resterait aux cases qu’elle atteint.</translation>
    </message>
</context>
<context>
    <name>EquivalenceWords</name>
    <message>
        <source>Compare the digits of &lt;g&gt;%1&lt;/g&gt; with those of the boxes in which they cross.</source>
        <translation>Comparez les chiffres &lt;g&gt;{de:%1}&lt;/g&gt; à ceux des blocs où elles se croisent.</translation>
    </message>
    <message>
        <source>Compare the digits of &lt;g&gt;%1&lt;/g&gt; with those of a few columns whose filled cells hold mostly other digits.</source>
        <translation>Comparez les chiffres &lt;g&gt;{de:%1}&lt;/g&gt; à ceux de quelques colonnes dont les cases remplies contiennent surtout d’autres chiffres.</translation>
    </message>
    <message>
        <source>Take the cells that they share away from both, once. What is left of the lines, with the four crossings, is %1. What is left of the boxes is %2.</source>
        <translation>Retirez une fois, de part et d’autre, les cases communes. Ce qui reste des lignes et des colonnes, avec les quatre croisements, forme %1. Ce qui reste des blocs forme %2.</translation>
    </message>
    <message>
        <source>Take the cells that they share away from both. What is left of the rows is %1, and what is left of the columns is %2.</source>
        <translation>Retirez de part et d’autre les cases communes. Ce qui reste des lignes forme %1, et ce qui reste des colonnes forme %2.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once, so together they hold it %2 times.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contiennent chaque chiffre une fois par zone, soit %2 fois en tout.</translation>
    </message>
    <message>
        <source>In the same way, &lt;b&gt;%1&lt;/b&gt; hold every digit %2 times.</source>
        <translation>De même, &lt;b&gt;%1&lt;/b&gt; contiennent chaque chiffre %2 fois.</translation>
    </message>
    <message>
        <source>A cell where two of them cross counts twice.</source>
        <translation>Une case où deux de ces zones se croisent compte deux fois.</translation>
    </message>
    <message>
        <source>Both lost the same digits. So when the grid is full, the two sides have equally many of each digit.</source>
        <translation>On a retiré les mêmes chiffres de part et d’autre. Une fois la grille remplie, les deux camps ont donc autant d’exemplaires de chaque chiffre.</translation>
    </message>
    <message>
        <source>Both lost the same digits. So when the grid is full, %1 has one more of each digit than %2.</source>
        <translation>On a retiré les mêmes chiffres de part et d’autre. Une fois la grille remplie, %1 contient donc chaque chiffre une fois de plus que %2.</translation>
    </message>
    <message>
        <source>The empty cells of %1 have room for %2 more. See which digits it still needs.</source>
        <translation>Dans ses cases vides, %1 peut encore recevoir des chiffres, %2 en tout. Voyez lesquels lui manquent.</translation>
    </message>
    <message>
        <source>That takes at least %2 of the empty cells of %1: all of them. So they can only be &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Cela occupe au moins %2 des cases vides que compte %1, c’est-à-dire toutes. Elles ne peuvent donc contenir &lt;g&gt;{que:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Count the %1: %2 has %3, so %4 must reach at least %5.</source>
        <translation>Comptez les %1&#xa0;: comme %2 en a %3, %4 doit en avoir au moins %5.</translation>
    </message>
    <message>
        <source>It has %1, and needs &lt;g&gt;at least %2 more&lt;/g&gt;.</source>
        <translation>Il en a %1, et il lui en faut &lt;g&gt;encore au moins %2&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>ExocetWords</name>
    <message>
        <source>Find two cells in one row or column of &lt;g&gt;%1&lt;/g&gt; with only three or four digits between them, and ask where else those digits must then go.</source>
        <translation>Trouvez, dans une même ligne ou colonne &lt;g&gt;{de:%1}&lt;/g&gt;, deux cases qui n’admettent à elles deux que trois ou quatre chiffres, et demandez-vous où ces chiffres doivent alors aller ailleurs.</translation>
    </message>
    <message>
        <source>The two cells at %1 can only be %2. Call them the &lt;g&gt;base&lt;/g&gt;.</source>
        <translation>Les deux cases {en:%1} ne peuvent contenir {que:%2}. Appelons-les la &lt;g&gt;base&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Call %1 the &lt;v&gt;targets&lt;/v&gt;. We will see that a digit in the base must also be in a target.</source>
        <translation>{la:%1} seront les &lt;v&gt;cibles&lt;/v&gt;. Nous allons voir qu’un chiffre de la base doit aussi être dans une cible.</translation>
    </message>
    <message>
        <source>So whichever digit it is, the &lt;b&gt;far cells&lt;/b&gt; hold at most two of the three copies. The third must be in a &lt;v&gt;target&lt;/v&gt;.</source>
        <translation>Quel que soit le chiffre, les &lt;b&gt;cases lointaines&lt;/b&gt; contiennent donc au plus deux des trois exemplaires. Le troisième doit être dans une &lt;v&gt;cible&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>The &lt;g&gt;base&lt;/g&gt; holds two different digits, and this is true of both. So they fill both &lt;v&gt;targets&lt;/v&gt;, which can therefore only be %1.</source>
        <translation>La &lt;g&gt;base&lt;/g&gt; contient deux chiffres différents, et cela vaut pour tous les deux. Ils remplissent donc les deux &lt;v&gt;cibles&lt;/v&gt;, qui ne peuvent ainsi contenir {que:%1}.</translation>
    </message>
    <message>
        <source>Take either digit that ends up in the base. It must appear once in each of %1, which makes three copies.</source>
        <translation>Prenez l’un ou l’autre des chiffres qui iront dans la base. Il doit figurer une fois dans chacune de ces zones, ce qui fait trois exemplaires&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nine cells of those lines lie in %1. Call the rest the &lt;b&gt;far cells&lt;/b&gt;.</source>
        <translation>Neuf cases de ces zones sont dans %1. Appelons les autres les &lt;b&gt;cases lointaines&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>&lt;a&gt;Five of the nine&lt;/a&gt; share %1 or %2 with the base, so they cannot have its digit.</source>
        <translation>&lt;a&gt;Cinq des neuf&lt;/a&gt; partagent %1 ou %2 avec la base&#xa0;: elles ne peuvent donc pas contenir son chiffre.</translation>
    </message>
    <message>
        <source>Two more, %1, &lt;r&gt;cannot be %2&lt;/r&gt; at all. That leaves only the two &lt;v&gt;targets&lt;/v&gt;.</source>
        <translation>Deux autres, {la:%1}, &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;, quoi qu’il arrive. Il ne reste que les deux &lt;v&gt;cibles&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>Now see how many copies the &lt;b&gt;far cells&lt;/b&gt; can hold, counting any that are already placed.</source>
        <translation>Voyez maintenant combien d’exemplaires les &lt;b&gt;cases lointaines&lt;/b&gt; peuvent contenir, en comptant ceux qui sont déjà placés.</translation>
    </message>
    <message>
        <source>In the &lt;b&gt;far cells&lt;/b&gt;, %1 can only be in &lt;a&gt;%2&lt;/a&gt;, which has room for one copy.</source>
        <translation>Dans les &lt;b&gt;cases lointaines&lt;/b&gt;, %1 ne peut aller que dans &lt;a&gt;%2&lt;/a&gt;, qui n’a de place que pour un exemplaire.</translation>
    </message>
    <message>
        <source>In the &lt;b&gt;far cells&lt;/b&gt;, %1 can only be in &lt;a&gt;%2&lt;/a&gt;, which have room for one copy each.</source>
        <translation>Dans les &lt;b&gt;cases lointaines&lt;/b&gt;, %1 ne peut aller que dans &lt;a&gt;%2&lt;/a&gt;, qui n’ont de place que pour un exemplaire par zone.</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>FileChoice</name>
    <message>
        <source>Open a Puzzle</source>
        <translation>Ouvrir une grille</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Pictures and PDFs</source>
        <translation>Images et PDF</translation>
    </message>
</context>
<context>
    <name>FinishWords</name>
    <message>
        <source>It is the first of its kind and level that you have finished unaided.</source>
        <translation>C’est la première grille de ce type et de ce niveau que vous terminez sans aide.</translation>
    </message>
    <message>
        <source>That is your best time at this level. It was %1 before.</source>
        <translation>C’est votre meilleur temps à ce niveau. Le précédent était de %1.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln day(s) in a row, your longest streak yet.</source>
        <translation>
            <numerusform>Cela fait %Ln jour de suite, votre plus longue série.</numerusform>
            <numerusform>Cela fait %Ln jours de suite, votre plus longue série.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln day(s) in a row.</source>
        <translation>
            <numerusform>Cela fait %Ln jour de suite.</numerusform>
            <numerusform>Cela fait %Ln jours de suite.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>the name of a technique</comment>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>For the first time, you used %1 without help.</source>
        <extracomment>%1 is the name of a technique, or a list of several.</extracomment>
        <translation>Pour la première fois, vous avez utilisé %1 sans aide.</translation>
    </message>
    <message>
        <source>Nonet · %1 · Solved in %2, without help.</source>
        <extracomment>%1 names the puzzle, as in &quot;Medium · Killer 9×9&quot;, and %2 is a playing time.</extracomment>
        <translation>Nonet · %1 · Grille résolue en %2, sans aide.</translation>
    </message>
    <message>
        <source>Nonet · %1 · Solved in %2, with help.</source>
        <translation>Nonet · %1 · Grille résolue en %2, avec de l’aide.</translation>
    </message>
</context>
<context>
    <name>FireworkWords</name>
    <message>
        <source>Find a row and a column through &lt;g&gt;%1&lt;/g&gt; that keep the same few digits almost inside it.</source>
        <translation>Trouvez une ligne et une colonne qui traversent &lt;g&gt;%1&lt;/g&gt; et y confinent presque les mêmes quelques chiffres.</translation>
    </message>
    <message>
        <source>That is %1 different digits for &lt;g&gt;%1 cells&lt;/g&gt;, so %2 fill them, and leave no room for any other.</source>
        <translation>Cela fait %1 chiffres différents pour &lt;g&gt;%1 cases&lt;/g&gt;&#xa0;: {le:%2} les remplissent donc, sans laisser de place à aucun autre.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; and &lt;a&gt;%2&lt;/a&gt; cross in &lt;b&gt;%3&lt;/b&gt;, and both need %4.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; et &lt;a&gt;%2&lt;/a&gt; se croisent dans &lt;b&gt;%3&lt;/b&gt;, et il leur manque à toutes deux {le:%4}.</translation>
    </message>
    <message>
        <source>Outside that box, the row has room for those digits only at &lt;g&gt;%1&lt;/g&gt;, and the column only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Hors de ce bloc, la ligne n’a de place pour ces chiffres qu’&lt;g&gt;{en:%1}&lt;/g&gt;, et la colonne qu’&lt;g&gt;{en:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Suppose that one of those digits is in neither of these two cells. Then the row and the column both have it inside &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Supposons que l’un de ces chiffres ne soit dans aucune de ces deux cases. La ligne et la colonne l’ont alors toutes deux dans &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>It can be there only once, so it must be where they cross, at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Il ne peut y figurer qu’une fois&#xa0;: il doit donc être à leur croisement, &lt;g&gt;{en:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So each of %1 is in one of these &lt;g&gt;three cells&lt;/g&gt;.</source>
        <translation>Chacun des chiffres %1 est donc dans l’une de ces &lt;g&gt;trois cases&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>For the same reason as before, each of %1 is in one of those two cells, or where the lines cross, at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Pour la même raison que précédemment, chacun des chiffres %1 est dans l’une de ces deux cases, ou au croisement, &lt;g&gt;{en:%2}&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>FirstMoves</name>
    <message>
        <source>Every row has 1 to 4</source>
        <translation>Chaque ligne contient 1 à 4</translation>
    </message>
    <message>
        <source>Sudoku takes no arithmetic and no guessing. On this small board, every row holds the digits 1 to 4, once each.</source>
        <translation>Au sudoku, il n’y a rien à calculer ni à deviner. Dans cette petite grille, chaque ligne contient les chiffres de 1 à 4, une fois chacun.</translation>
    </message>
    <message>
        <source>The &lt;g&gt;top row&lt;/g&gt; lacks one of them. Type it, or press it on the keypad.</source>
        <translation>Il en manque un dans la &lt;g&gt;ligne du haut&lt;/g&gt;. Tapez-le, ou appuyez dessus dans le pavé numérique.</translation>
    </message>
    <message>
        <source>So does every column</source>
        <translation>Chaque colonne aussi</translation>
    </message>
    <message>
        <source>That is right. Every column holds 1 to 4 as well.</source>
        <translation>C’est juste. Chaque colonne contient aussi les chiffres de 1 à 4.</translation>
    </message>
    <message>
        <source>Choose the empty cell of the &lt;g&gt;first column&lt;/g&gt;, with a click, a tap or the arrow keys. Then enter the digit that the column lacks.</source>
        <translation>Choisissez la case vide de la &lt;g&gt;première colonne&lt;/g&gt;, d’un clic, du doigt ou avec les flèches. Saisissez ensuite le chiffre qui manque à la colonne.</translation>
    </message>
    <message>
        <source>And every box</source>
        <translation>Et chaque bloc</translation>
    </message>
    <message>
        <source>The heavy lines make four boxes, and each of those holds 1 to 4 too. Now you know all the rules.</source>
        <translation>Les traits épais forment quatre blocs, et chacun contient lui aussi les chiffres de 1 à 4. Vous connaissez maintenant toutes les règles.</translation>
    </message>
    <message>
        <source>Finish the &lt;g&gt;top left box&lt;/g&gt;.</source>
        <translation>Complétez le &lt;g&gt;bloc en haut à gauche&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Two rules together</source>
        <translation>Deux règles à la fois</translation>
    </message>
    <message>
        <source>The &lt;g&gt;top right box&lt;/g&gt; needs a 1. The &lt;b&gt;last column&lt;/b&gt; has its 1 already, and cannot have another.</source>
        <translation>Il manque un 1 dans le &lt;g&gt;bloc en haut à droite&lt;/g&gt;. La &lt;b&gt;dernière colonne&lt;/b&gt; a déjà son 1, et ne peut pas en avoir un autre.</translation>
    </message>
    <message>
        <source>That leaves one cell of the box for the 1. Put it there.</source>
        <translation>Il ne reste donc qu’une case du bloc pour le 1. Placez-le là.</translation>
    </message>
    <message>
        <source>You have solved a Sudoku</source>
        <translation>Vous avez résolu un sudoku</translation>
    </message>
    <message>
        <source>The rest is yours</source>
        <translation>À vous de finir</translation>
    </message>
    <message>
        <source>Larger boards have more digits, and the very same rules.</source>
        <translation>Les grilles plus grandes ont plus de chiffres, et exactement les mêmes règles.</translation>
    </message>
    <message>
        <source>Whenever you are stuck in a game, Hint shows where to look, and then why.</source>
        <translation>Quand vous bloquez dans une partie, «&#xa0;Indice&#xa0;» montre où chercher, puis pourquoi.</translation>
    </message>
    <message>
        <source>Fill in the other cells. Look for a row, a column or a box that is nearly full, and ask what it lacks.</source>
        <translation>Remplissez les autres cases. Cherchez une ligne, une colonne ou un bloc presque complet, et demandez-vous ce qui y manque.</translation>
    </message>
    <message>
        <source>If it lacks two digits, see whether one of them is kept out of a cell, as the 1 was.</source>
        <translation>S’il manque deux chiffres, voyez si l’un d’eux est exclu d’une case, comme l’était le 1.</translation>
    </message>
</context>
<context>
    <name>FishWords</name>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2, and have room for it only in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; ont chacune besoin {de:%2}, qui ne peut aller que dans &lt;a&gt;%3&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2. They have room for it only in &lt;a&gt;%3&lt;/a&gt;, and in one more cell, &lt;v&gt;the fin&lt;/v&gt;: %4.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; ont chacune besoin {de:%2}. Il ne peut aller que dans &lt;a&gt;%3&lt;/a&gt;, ou dans une case de plus, &lt;v&gt;la nageoire&lt;/v&gt;&#xa0;: %4.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2. They have room for it only in &lt;a&gt;%3&lt;/a&gt;, and in a few more cells, &lt;v&gt;the fins&lt;/v&gt;: %4.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; ont chacune besoin {de:%2}. Il ne peut aller que dans &lt;a&gt;%3&lt;/a&gt;, ou dans quelques cases de plus, &lt;v&gt;les nageoires&lt;/v&gt;&#xa0;: %4.</translation>
    </message>
    <message>
        <source>That blocks %1.</source>
        <translation>Cela bloque {la:%1}.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;the fin&lt;/v&gt; is %1, it blocks %2 as well, through %3.</source>
        <translation>Si &lt;v&gt;la nageoire&lt;/v&gt; contient %1, elle bloque elle aussi {la:%2}, par %3.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;a fin&lt;/v&gt; is %1, it blocks %2 as well, through %3.</source>
        <translation>Si &lt;v&gt;une nageoire&lt;/v&gt; contient %1, elle bloque elle aussi {la:%2}, par %3.</translation>
    </message>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Dans les deux cas, {la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>Dans les deux cas, {la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at where the &lt;g&gt;%1&lt;/g&gt; can go in each row, and compare the rows that have few places.</source>
        <translation>Regardez où les &lt;g&gt;%1&lt;/g&gt; peuvent aller dans chaque ligne, et comparez les lignes qui ont peu de places.</translation>
    </message>
    <message>
        <source>Look at where the &lt;g&gt;%1&lt;/g&gt; can go in each column, and compare the columns that have few places.</source>
        <translation>Regardez où les &lt;g&gt;%1&lt;/g&gt; peuvent aller dans chaque colonne, et comparez les colonnes qui ont peu de places.</translation>
    </message>
    <message>
        <source>That is two %2 for two columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>Cela fait deux %2 pour deux colonnes&#xa0;: chaque colonne reçoit donc son %1 de ces lignes et ne peut pas en avoir d’autre.</translation>
    </message>
    <message>
        <source>That is three %2 for three columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>Cela fait trois %2 pour trois colonnes&#xa0;: chaque colonne reçoit donc son %1 de ces lignes et ne peut pas en avoir d’autre.</translation>
    </message>
    <message>
        <source>That is four %2 for four columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>Cela fait quatre %2 pour quatre colonnes&#xa0;: chaque colonne reçoit donc son %1 de ces lignes et ne peut pas en avoir d’autre.</translation>
    </message>
    <message>
        <source>That is two %2 for two rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>Cela fait deux %2 pour deux lignes&#xa0;: chaque ligne reçoit donc son %1 de ces colonnes et ne peut pas en avoir d’autre.</translation>
    </message>
    <message>
        <source>That is three %2 for three rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>Cela fait trois %2 pour trois lignes&#xa0;: chaque ligne reçoit donc son %1 de ces colonnes et ne peut pas en avoir d’autre.</translation>
    </message>
    <message>
        <source>That is four %2 for four rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>Cela fait quatre %2 pour quatre lignes&#xa0;: chaque ligne reçoit donc son %1 de ces colonnes et ne peut pas en avoir d’autre.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;the fin&lt;/v&gt; is not %1, then %2 put their %3 in %4.</source>
        <translation>Si &lt;v&gt;la nageoire&lt;/v&gt; ne contient {pas:%1}, %2 placent leurs %3 dans %4.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;no fin&lt;/v&gt; is %1, then %2 put their %3 in %4.</source>
        <translation>Si &lt;v&gt;les nageoires&lt;/v&gt; ne contiennent {pas:%1}, %2 placent leurs %3 dans %4.</translation>
    </message>
</context>
<context>
    <name>ForcingChainWords</name>
    <message>
        <source>Case %1 of %2.</source>
        <translation>Cas %1 sur %2.</translation>
    </message>
    <message>
        <source>One of the %1 cases must be right, and they all agree.</source>
        <translation>L’un des %1 cas est forcément le bon, et tous concordent.</translation>
    </message>
    <message>
        <source>%1 needs &lt;g&gt;%2&lt;/g&gt;, and it fits only at %3.</source>
        <translation>Il manque &lt;g&gt;%2&lt;/g&gt; dans %1, et ce chiffre ne peut aller qu’{ou:{en:%3}}.</translation>
    </message>
    <message>
        <source>%1 can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{la:%1} ne peut contenir que &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Try all %1 in turn. We will see that each rules out &lt;r&gt;%2&lt;/r&gt; at %3.</source>
        <translation>Essayons tour à tour les %1 cas. Nous allons voir que chacun exclut &lt;r&gt;{le:{et:%2}}&lt;/r&gt; {en:%3}.</translation>
    </message>
    <message>
        <source>Try each place for %2 in &lt;g&gt;%1&lt;/g&gt;, and look for something that they all rule out.</source>
        <translation>Essayez chaque place possible pour %2 dans &lt;g&gt;%1&lt;/g&gt;, et cherchez ce qu’elles excluent toutes.</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%2&lt;/g&gt; can only be %1. Try each, and look for something that they all rule out.</source>
        <translation>Une case &lt;g&gt;{de:%2}&lt;/g&gt; ne peut contenir {que:%1}. Essayez chacun de ces chiffres, et cherchez ce qu’ils excluent tous.</translation>
    </message>
</context>
<context>
    <name>ForcingNetWords</name>
    <message>
        <source>Nested forcing net</source>
        <translation>Réseau forcé imbriqué</translation>
    </message>
    <message>
        <source>Its %1 links lie too deep in the net to show.</source>
        <translation>Ses %1 maillons sont trop enfouis dans le réseau pour être affichés.</translation>
    </message>
    <message>
        <source>That dead end came from supposing %1 at %2, so that cell &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>Cette impasse vient d’avoir supposé %1 en %2&#xa0;: cette case &lt;r&gt;ne peut donc {pas:contenir %1}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>One of the places for %1 in &lt;g&gt;%2&lt;/g&gt; leads to a dead end. Try them.</source>
        <translation>L’une des places possibles pour %1 dans &lt;g&gt;%2&lt;/g&gt; mène à une impasse. Essayez-les.</translation>
    </message>
    <message>
        <source>Suppose %2 &lt;v&gt;is %1&lt;/v&gt;, and pencil in what that forces.</source>
        <translation>Supposez que {la:%2} &lt;v&gt;contienne %1&lt;/v&gt;, et notez ce que cela impose.</translation>
    </message>
    <message>
        <source>On the way, other digits have to be tested too.</source>
        <translation>En chemin, il faut aussi tester d’autres chiffres.</translation>
    </message>
    <message>
        <source>The pencilled digits were only a test, so rub them out.</source>
        <translation>Les chiffres notés au crayon n’étaient qu’un essai&#xa0;: effacez-les.</translation>
    </message>
    <message>
        <source>It takes &lt;g&gt;%1 digits&lt;/g&gt; to get there, each forced in turn.</source>
        <translation>Il faut &lt;g&gt;%1 chiffres&lt;/g&gt; pour y arriver, imposés l’un après l’autre.</translation>
    </message>
    <message>
        <source>To get further, make a test within the test: also pencil in &lt;v&gt;%1&lt;/v&gt; at %2.</source>
        <translation>Pour avancer, faites un essai dans l’essai&#xa0;: notez aussi &lt;v&gt;%1&lt;/v&gt; {ou:{en:%2}}.</translation>
    </message>
    <message>
        <source>That matters because %1 has few places for &lt;r&gt;%2&lt;/r&gt;, and the one at %3 will go.</source>
        <translation>C’est important, car %1 a peu de places pour &lt;r&gt;%2&lt;/r&gt;, et va perdre celle {en:%3}.</translation>
    </message>
    <message>
        <source>That matters because %1 has few digits left, and its &lt;r&gt;%2&lt;/r&gt; will go.</source>
        <translation>C’est important, car {la:%1} n’a plus que peu de chiffres, et va perdre &lt;r&gt;{le:%2}&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>cages whose clue is not a sum</source>
        <translation>des cages dont l’indication n’est pas une somme</translation>
    </message>
    <message>
        <source>The link is damaged or cut short.</source>
        <translation>Le lien est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>Unpacked, the link is longer than the limit of %1 MiB.</source>
        <translation>Une fois décompressé, le lien dépasse la limite de %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>This is a random seed, which only Solo can turn into a puzzle. Copy the game ID from Solo instead.</source>
        <translation>Ceci est une graine aléatoire, que seul Solo peut transformer en grille. Copiez plutôt l’identifiant de la partie depuis Solo.</translation>
    </message>
    <message>
        <source>SudokuPad’s option “%1”</source>
        <translation>l’option «&#xa0;%1&#xa0;» de SudokuPad</translation>
    </message>
    <message>
        <source>The collection has more than the limit of %L1 puzzles.</source>
        <translation>Le recueil dépasse la limite de %L1 grilles.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>La lecture a été annulée.</translation>
    </message>
    <message>
        <source>This ipuz file is not a Sudoku: its kind is “%1”.</source>
        <translation>Ce fichier ipuz n’est pas un sudoku&#xa0;: il est de type «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>no boxes</source>
        <translation>l’absence de blocs</translation>
    </message>
    <message>
        <source>The grid is far larger than the limit, a side of %1.</source>
        <translation>La grille dépasse de loin la limite de %1 cases de côté.</translation>
    </message>
    <message>
        <source>The JSON holds more values than a puzzle and its moves can need.</source>
        <translation>Le JSON contient plus de valeurs qu’il n’en faut pour une grille et ses coups.</translation>
    </message>
    <message>
        <source>The JSON is not well formed: %1.</source>
        <translation>Le JSON est mal formé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The JSON has “%1” where “%2” is expected.</source>
        <translation>Le JSON contient «&#xa0;%1&#xa0;» là où «&#xa0;%2&#xa0;» est attendu.</translation>
    </message>
    <message>
        <source>The JSON ends before all its brackets are closed.</source>
        <translation>Le JSON se termine avant la fermeture de tous ses crochets et accolades.</translation>
    </message>
    <message>
        <source>this arrangement of grids</source>
        <translation>cette disposition des grilles</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 MiB without a puzzle.</source>
        <translation>La limite de %1&#xa0;Mio sans aucune grille est dépassée.</translation>
    </message>
    <message>
        <source>This is a saved game of “%1”, not of Solo.</source>
        <translation>Ceci est une partie enregistrée de «&#xa0;%1&#xa0;», et non de Solo.</translation>
    </message>
    <message>
        <source>The XML declares entities, which is not allowed.</source>
        <translation>Le XML déclare des entités, ce qui n’est pas autorisé.</translation>
    </message>
    <message>
        <source>An element of the XML is larger than the limit of %1 MiB or %2 attributes.</source>
        <translation>Un élément du XML dépasse la limite de %1&#xa0;Mio ou de %2 attributs.</translation>
    </message>
    <message>
        <source>This XML is not a puzzle that Nonet knows: its root is “%1”.</source>
        <translation>Ce XML n’est pas une grille que Nonet connaît&#xa0;: sa racine est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This KSudoku file holds a board’s shape, but no puzzle.</source>
        <translation>Ce fichier KSudoku décrit la forme d’un plateau, mais ne contient aucune grille à jouer.</translation>
    </message>
    <message>
        <source>The XML cannot be read. %1</source>
        <translation>Impossible de lire le XML. %1</translation>
    </message>
    <message>
        <source>This puzzle has a rule that Nonet does not support: %1.</source>
        <translation>Cette grille a une règle que Nonet ne prend pas en charge&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No puzzle was found.</source>
        <translation>Aucune grille n’a été trouvée.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation>La ligne dépasse la limite de %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>This link is to a “%1” puzzle, whose rules Nonet cannot read from it.</source>
        <translation>Ce lien mène à une grille «&#xa0;%1&#xa0;», mais Nonet ne peut pas en tirer les règles.</translation>
    </message>
    <message>
        <source>The line has too many puzzles: put each on a line of its own.</source>
        <translation>La ligne contient trop de grilles&#xa0;: mettez-en une seule par ligne.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB for JSON and XML.</source>
        <translation>Le fichier dépasse la limite de %1&#xa0;Mio fixée pour le JSON et le XML.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>Le fichier dépasse la limite de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>The grid has a side of %1; the limit is %2.</source>
        <translation>La grille a %1 cases de côté&#xa0;; la limite est de %2.</translation>
    </message>
    <message numerus="yes">
        <source>The puzzle has %n cells, not %1.</source>
        <translation>
            <numerusform>La grille a %n case au lieu de %1.</numerusform>
            <numerusform>La grille a %n cases au lieu de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle has %n cells; the limit is a side of %1.</source>
        <translation>
            <numerusform>La grille a %n case&#xa0;; la limite est de %1 cases de côté.</numerusform>
            <numerusform>La grille a %n cases&#xa0;; la limite est de %1 cases de côté.</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 puzzle is damaged at “%2”.</source>
        <translation>Cette grille %1 est endommagée au niveau de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cells, not %2.</source>
        <translation>
            <numerusform>La ligne %1 a %n case au lieu de %2.</numerusform>
            <numerusform>La ligne %1 a %n cases au lieu de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n rows, not %1.</source>
        <translation>
            <numerusform>La grille a %n ligne au lieu de %1.</numerusform>
            <numerusform>La grille a %n lignes au lieu de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Ceci est un dossier, et non un fichier.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Impossible d’ouvrir le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 MiB. Save it as a file and open that.</source>
        <translation>Le texte dépasse la limite de %1&#xa0;Mio. Enregistrez-le dans un fichier, puis ouvrez celui-ci.</translation>
    </message>
    <message>
        <source>%1 It starts at row %2, column %3.</source>
        <comment>%1 is a sentence about a cage or a region</comment>
        <translation>%1 Elle commence en ligne %2, colonne %3.</translation>
    </message>
    <message>
        <source>The irregular regions are lost, which changes the puzzle.</source>
        <translation>Les régions irrégulières sont perdues, ce qui modifie la grille.</translation>
    </message>
    <message>
        <source>The diagonals are lost, which changes the puzzle.</source>
        <translation>Les diagonales sont perdues, ce qui modifie la grille.</translation>
    </message>
    <message>
        <source>The extra houses are lost, which changes the puzzle.</source>
        <translation>Les zones supplémentaires sont perdues, ce qui modifie la grille.</translation>
    </message>
    <message>
        <source>The cages are lost, which changes the puzzle.</source>
        <translation>Les cages sont perdues, ce qui modifie la grille.</translation>
    </message>
    <message>
        <source>The sukaku’s candidates are lost as part of the puzzle.</source>
        <translation>Les candidats du sukaku ne font plus partie de l’énoncé.</translation>
    </message>
    <message>
        <source>The entries are lost.</source>
        <translation>Les chiffres saisis sont perdus.</translation>
    </message>
    <message>
        <source>The centre notes are lost.</source>
        <translation>Les notes centrales sont perdues.</translation>
    </message>
    <message>
        <source>The corner notes are lost.</source>
        <translation>Les notes de coin sont perdues.</translation>
    </message>
    <message>
        <source>The colours are lost.</source>
        <translation>Les couleurs sont perdues.</translation>
    </message>
    <message>
        <source>The history of moves is lost.</source>
        <translation>L’historique des coups est perdu.</translation>
    </message>
    <message>
        <source>The checkpoints are lost.</source>
        <translation>Les points de reprise sont perdus.</translation>
    </message>
    <message>
        <source>The clock is lost.</source>
        <translation>Le temps de jeu est perdu.</translation>
    </message>
    <message>
        <source>The title is lost.</source>
        <translation>Le titre est perdu.</translation>
    </message>
    <message>
        <source>The author is lost.</source>
        <translation>Le nom de l’auteur est perdu.</translation>
    </message>
    <message>
        <source>The description is lost.</source>
        <translation>La description est perdue.</translation>
    </message>
    <message>
        <source>The part after “+%1” is damaged.</source>
        <translation>La partie qui suit «&#xa0;+%1&#xa0;» est endommagée.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Ceci n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>Column %1 holds “%2”, which is not a puzzle.</source>
        <translation>La colonne %1 contient «&#xa0;%2&#xa0;», qui n’est pas une grille.</translation>
    </message>
    <message>
        <source>Row %1 is not a row of cells: “%2”.</source>
        <translation>La ligne %1 n’est pas une ligne de cases&#xa0;: «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The line has the 729 characters of a sukaku, but “%1” stands where only a %2 can, at character %3.</source>
        <translation>La ligne compte bien les 729 caractères d’un sukaku, mais le caractère %3 est «&#xa0;%1&#xa0;», là où seul un %2 est permis.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the puzzle to the number %1. Its column must be formatted as text.</source>
        <translation>Un tableur a arrondi la grille au nombre %1. Sa colonne doit être au format texte.</translation>
    </message>
    <message>
        <source>Reading stopped here: the limit for text before the first puzzle is %1 MiB, and less for short lines or numbers.</source>
        <translation>La lecture s’est arrêtée ici&#xa0;: le texte qui précède la première grille est limité à %1&#xa0;Mio, et à moins pour des lignes courtes ou des nombres.</translation>
    </message>
    <message>
        <source>This is not a puzzle: “%1”.</source>
        <translation>Ceci n’est pas une grille&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>La lecture a échoué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>L’entrée est vide.</translation>
    </message>
    <message>
        <source>One-line puzzles</source>
        <translation>Grilles sur une ligne</translation>
    </message>
    <message>
        <source>Drawn grid</source>
        <translation>Grille dessinée</translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation>Grille de candidats</translation>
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
        <translation>Bibliothèque HoDoKu</translation>
    </message>
    <message>
        <source>Solo game ID</source>
        <translation>Identifiant de partie Solo</translation>
    </message>
    <message>
        <source>f-puzzles link</source>
        <translation>Lien f-puzzles</translation>
    </message>
    <message>
        <source>SudokuWiki link</source>
        <translation>Lien SudokuWiki</translation>
    </message>
    <message>
        <source>Nonet game</source>
        <translation>Partie Nonet</translation>
    </message>
    <message>
        <source>The format “%1” holds only one puzzle.</source>
        <translation>Le format «&#xa0;%1&#xa0;» ne peut contenir qu’une grille.</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold a puzzle of several grids.</source>
        <translation>Le format «&#xa0;%1&#xa0;» ne peut pas contenir un sudoku à plusieurs grilles.</translation>
    </message>
    <message>
        <source>The format “%1” holds only 9x9 puzzles.</source>
        <translation>Le format «&#xa0;%1&#xa0;» ne peut contenir que des grilles 9×9.</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold this puzzle.</source>
        <translation>Le format «&#xa0;%1&#xa0;» ne peut pas contenir cette grille.</translation>
    </message>
    <message>
        <source>Nonet knows no option “%1” of a killer string.</source>
        <translation>Nonet ne connaît pas l’option «&#xa0;%1&#xa0;» d’une chaîne de killer.</translation>
    </message>
    <message>
        <source>Control characters in the title, author or description are dropped.</source>
        <translation>Les caractères de contrôle du titre, de l’auteur ou de la description sont supprimés.</translation>
    </message>
    <message>
        <source>Clue %1 needs a rule, and lists of whole numbers as its cells and numbers.</source>
        <translation>La contrainte %1 doit avoir une règle, et des listes d’entiers pour ses cases et ses nombres.</translation>
    </message>
    <message>
        <source>A cage, a region or a given does not fit a %1x%1 grid.</source>
        <translation>Une cage, une région ou un chiffre donné ne tient pas dans une grille %1x%1.</translation>
    </message>
    <message>
        <source>The JSON does not show whether its cells count from 0 or from 1, and neither way gives a single solution.</source>
        <translation>Le JSON n’indique pas si ses cases sont comptées à partir de 0 ou de 1, et aucune des deux lectures ne donne de solution unique.</translation>
    </message>
    <message>
        <source>This OpenSudoku game is in version %1 of its format; Nonet reads up to version %2.</source>
        <translation>Cette partie OpenSudoku est au format de version %1&#xa0;; Nonet lit jusqu’à la version %2.</translation>
    </message>
    <message>
        <source>This workbook or archive is damaged or cut short.</source>
        <translation>Ce classeur ou cette archive est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>This archive or office document is not an .xlsx or .ods workbook. Unpack it, or copy the grid and paste it.</source>
        <translation>Cette archive ou ce document n’est pas un classeur .xlsx ou .ods. Décompressez-le, ou copiez la grille et collez-la.</translation>
    </message>
    <message>
        <source>%1, which reads web pages and workbooks, failed: %2</source>
        <translation>%1, qui lit les pages web et les classeurs, a échoué&#xa0;: %2</translation>
    </message>
    <message>
        <source>The web page has more than the limit of %L1 tags, or is too tangled to read. Copy the grid and paste it.</source>
        <translation>La page web dépasse la limite de %L1 balises, ou elle est trop enchevêtrée. Copiez la grille et collez-la.</translation>
    </message>
    <message>
        <source>The workbook is larger than the limit of %1 MiB, %2 MiB once unpacked, or %L3 filled cells. Save the sheet as CSV.</source>
        <translation>Le classeur dépasse la limite de %1 Mio, de %2 Mio une fois décompressé ou de %L3 cellules remplies. Enregistrez la feuille en CSV.</translation>
    </message>
    <message>
        <source>Sheet “%1”: %2</source>
        <translation>Feuille «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds “%4”, which is not a digit of a %3x%3 puzzle.</source>
        <translation>La ligne %1, colonne %2 contient «&#xa0;%4&#xa0;», qui n’est pas un chiffre d’une grille %3x%3.</translation>
    </message>
    <message>
        <source>Nonet read no rule from the key “%1”.</source>
        <translation>Nonet n’a tiré aucune règle de la clé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nonet read no rule from the element “%1”.</source>
        <translation>Nonet n’a tiré aucune règle de l’élément «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nonet read no rule from “%1” in the link.</source>
        <translation>Nonet n’a tiré aucune règle de «&#xa0;%1&#xa0;» dans le lien.</translation>
    </message>
    <message>
        <source>Nonet read no rule from the other grid, which starts “%1”.</source>
        <translation>Nonet n’a tiré aucune règle de l’autre grille, qui commence par «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nonet read no rule from the marks “%1” in the grid.</source>
        <translation>Nonet n’a tiré aucune règle des marques «&#xa0;%1&#xa0;» de la grille.</translation>
    </message>
    <message>
        <source>It would have one if its boxes were taller than wide: draw it with bars between them.</source>
        <translation>Elle en aurait une si ses blocs étaient plus hauts que larges&#xa0;: dessinez-la avec des barres entre eux.</translation>
    </message>
    <message>
        <source>Nonet read no rule from “%1”.</source>
        <translation>Nonet n’a tiré aucune règle de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>As read, this puzzle may not have a single solution.</source>
        <translation>Telle qu’elle a été lue, cette grille n’a peut-être pas de solution unique.</translation>
    </message>
    <message>
        <source>As read, this puzzle has no solution.</source>
        <translation>Telle qu’elle a été lue, cette grille n’a pas de solution.</translation>
    </message>
    <message>
        <source>As read, this puzzle has several solutions.</source>
        <translation>Telle qu’elle a été lue, cette grille a plusieurs solutions.</translation>
    </message>
    <message>
        <source>The solution that comes with this puzzle breaks its rules as they were read.</source>
        <translation>La solution fournie avec cette grille enfreint ses règles telles qu’elles ont été lues.</translation>
    </message>
    <message>
        <source>A part of this puzzle is left out.</source>
        <translation>Une partie de cette grille a été laissée de côté.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Some cages are redrawn, and cells that had a cage to themselves become givens. The solution stays the same.</source>
        <translation>Certaines cages sont redessinées, et les cases seules dans leur cage deviennent des chiffres donnés. La solution reste la même.</translation>
    </message>
    <message>
        <source>The rule “%1” is lost, which changes the puzzle.</source>
        <translation>La règle «&#xa0;%1&#xa0;» est perdue, ce qui change la grille.</translation>
    </message>
    <message>
        <source>Nonet knows no clause “+%1”.</source>
        <translation>Nonet ne connaît pas la clause «&#xa0;+%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is a map of regions, with no givens beside it that fit.</source>
        <translation>Ceci est un plan de régions, sans chiffres donnés qui lui correspondent.</translation>
    </message>
    <message>
        <source>This is an archive, or an old or locked office file. Unpack it, save it as .xlsx or CSV, or copy the grid and paste it.</source>
        <translation>Ceci est une archive, ou un document ancien ou verrouillé. Décompressez-le, enregistrez-le en .xlsx ou en CSV, ou copiez la grille et collez-la.</translation>
    </message>
    <message>
        <source>The grid is as large as a samurai and has only the digits 1 to 9, but some stand in a samurai’s gaps.</source>
        <translation>La grille a la taille d’un samouraï et ne contient que les chiffres de 1 à 9, mais certains sont dans les vides du samouraï.</translation>
    </message>
    <message>
        <source>The grid’s rows are longer than the limit of %1 cells.</source>
        <translation>Les lignes de la grille dépassent la limite de %1 cases.</translation>
    </message>
    <message>
        <source>Nonet cannot tell this grid’s cells from its labels and rules. Write only the cells, with a dot in each empty one.</source>
        <translation>Nonet ne distingue pas les cases de cette grille de ses étiquettes et de ses traits. N’écrivez que les cases, avec un point dans chaque case vide.</translation>
    </message>
    <message>
        <source>The digits do not line up in columns. Write a dot in each empty cell.</source>
        <translation>Les chiffres ne sont pas alignés en colonnes. Écrivez un point dans chaque case vide.</translation>
    </message>
    <message>
        <source>The bars mark irregular regions or cages, which Nonet cannot read from this drawing.</source>
        <translation>Les barres marquent des régions irrégulières ou des cages, que Nonet ne peut pas lire sur ce dessin.</translation>
    </message>
    <message>
        <source>The map of this killer’s cages does not have one sum in each cage.</source>
        <translation>Le plan des cages de ce killer n’a pas une somme par cage.</translation>
    </message>
    <message>
        <source>These are the sums of a killer, but Nonet found no cages for them.</source>
        <translation>Ce sont les sommes d’un killer, mais Nonet n’a pas trouvé leurs cages.</translation>
    </message>
    <message>
        <source>This map has neither the regions of a jigsaw nor sums that fit it as the cages of a killer.</source>
        <translation>Ce plan n’a ni les régions d’une grille irrégulière, ni des sommes qui en feraient les cages d’un killer.</translation>
    </message>
    <message>
        <source>Reading stopped after %1 MiB of it.</source>
        <translation>La lecture s’est arrêtée après %1 Mio.</translation>
    </message>
    <message>
        <source>Nonet cannot read a puzzle from this link. Open it in a browser and copy the puzzle from there.</source>
        <translation>Nonet ne peut pas lire de grille dans ce lien. Ouvrez-le dans un navigateur et copiez-y la grille.</translation>
    </message>
    <message>
        <source>A short link holds no puzzle, and Nonet uses no network: open it in a browser, and copy the long link from the address bar, or else the puzzle itself.</source>
        <translation>Un lien court ne contient pas de grille, et Nonet n’utilise pas le réseau&#xa0;: ouvrez-le dans un navigateur, puis copiez le lien long dans la barre d’adresse, ou bien la grille elle-même.</translation>
    </message>
    <message>
        <source>Nonet cannot read Sudoku Maker’s own links: open this one in a browser, export the puzzle to SudokuPad, and copy that link.</source>
        <translation>Nonet ne peut pas lire les liens propres à Sudoku Maker&#xa0;: ouvrez celui-ci dans un navigateur, exportez la grille vers SudokuPad, puis copiez le lien obtenu.</translation>
    </message>
    <message>
        <source>Nonet cannot read Penpa+ links: turn this one into a SudokuPad link at %1, and copy that.</source>
        <translation>Nonet ne peut pas lire les liens Penpa+&#xa0;: convertissez celui-ci en lien SudokuPad sur %1, puis copiez le lien obtenu.</translation>
    </message>
    <message>
        <source>The puzzle has more than the limit of %L1 clues, regions or triggers of fog.</source>
        <translation>La grille dépasse la limite de %L1 contraintes, régions ou déclencheurs de brouillard.</translation>
    </message>
    <message>
        <source>The puzzle has more than the limit of %L1 drawings.</source>
        <translation>La grille dépasse la limite de %L1 dessins.</translation>
    </message>
    <message>
        <source>Some of its drawings stand for no rule, and are not shown.</source>
        <translation>Certains de ses dessins ne correspondent à aucune règle, et ne sont pas affichés.</translation>
    </message>
    <message>
        <source>The text of the rules is longer than the limit of %1 KiB.</source>
        <translation>Le texte des règles dépasse la limite de %1&#xa0;Kio.</translation>
    </message>
    <message>
        <source>Nonet has no board for this grid of %1 by %2 cells.</source>
        <translation>Nonet ne prend pas en charge cette grille de %1 cases sur %2.</translation>
    </message>
    <message>
        <source>The drawings have more than the limit of %L1 points.</source>
        <translation>Les dessins dépassent la limite de %L1 points.</translation>
    </message>
    <message>
        <source>A text on the board is longer than the limit of %L1 bytes.</source>
        <translation>Un texte de la grille dépasse la limite de %L1 octets.</translation>
    </message>
    <message>
        <source>This short link holds no puzzle, and Nonet uses no network: open %1 in a browser, and copy the long text that it shows or save it as a file.</source>
        <translation>Ce lien court ne contient pas de grille, et Nonet n’utilise pas le réseau&#xa0;: ouvrez %1 dans un navigateur, puis copiez le long texte affiché ou enregistrez-le dans un fichier.</translation>
    </message>
    <message>
        <source>This link is to a pack of puzzles, and Nonet needs the link to one of them.</source>
        <translation>Ce lien mène à un lot de grilles, et Nonet a besoin du lien de l’une d’elles.</translation>
    </message>
    <message>
        <source>The grid is %1 by %2 cells; the limits are %3 cells in all and %4 along a side.</source>
        <translation>La grille fait %1 cases sur %2&#xa0;; les limites sont de %3 cases en tout et de %4 par côté.</translation>
    </message>
    <message>
        <source>That is at arrow %1.</source>
        <translation>Cela concerne la flèche %1.</translation>
    </message>
    <message>
        <source>That is at drawn line %1.</source>
        <translation>Cela concerne le trait %1.</translation>
    </message>
    <message>
        <source>That is at shape %1 under the grid.</source>
        <translation>Cela concerne la forme %1 sous la grille.</translation>
    </message>
    <message>
        <source>That is at shape %1 over the grid.</source>
        <translation>Cela concerne la forme %1 par-dessus la grille.</translation>
    </message>
    <message>
        <source>That is at cage %1.</source>
        <translation>Cela concerne la cage %1.</translation>
    </message>
    <message>
        <source>That is in row %1.</source>
        <translation>Cela concerne la ligne %1.</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold a puzzle that is played as drawn. Save it as a Nonet game, a picture or a web page.</source>
        <translation>Le format «&#xa0;%1&#xa0;» ne peut pas contenir une grille qui se joue telle qu’elle est dessinée. Enregistrez-la comme partie Nonet, image ou page web.</translation>
    </message>
    <message>
        <source>The grid has lines, dots or other markings that Nonet cannot read, and that may be rules.</source>
        <translation>La grille comporte des traits, des points ou d’autres marques que Nonet ne sait pas lire, et qui sont peut-être des règles.</translation>
    </message>
    <message numerus="yes">
        <source>Compare %n cell(s) with the picture: %1.</source>
        <translation>
            <numerusform>Comparez %n case avec l’image&#xa0;: %1.</numerusform>
            <numerusform>Comparez %n cases avec l’image&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a page and a sentence</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The links that you drew are lost.</source>
        <translation>Les liens que vous avez tracés sont perdus.</translation>
    </message>
    <message>
        <source>The lines that you drew are lost.</source>
        <translation>Les traits que vous avez tracés sont perdus.</translation>
    </message>
    <message>
        <source>Which combinations you struck out is lost.</source>
        <translation>La liste des combinaisons que vous avez rayées est perdue.</translation>
    </message>
    <message>
        <source>The grid has lines, dots or other markings that Nonet cannot read, and no single solution without them. Open the picture in the game to add them.</source>
        <translation>La grille comporte des traits, des points ou d’autres marques que Nonet ne sait pas lire, et n’a pas de solution unique sans eux. Ouvrez l’image dans le jeu pour les ajouter.</translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation>Grille %1</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Page %1</translation>
    </message>
    <message>
        <source>Page %1, grid %2</source>
        <translation>Page %1, grille %2</translation>
    </message>
    <message>
        <source>No Sudoku could be read within these corners.</source>
        <translation>Aucun sudoku n’a pu être lu entre ces coins.</translation>
    </message>
    <message>
        <source>There is no such page.</source>
        <translation>Cette page n’existe pas.</translation>
    </message>
    <message>
        <source>No Sudoku was found on any of these pages.</source>
        <translation>Aucun sudoku n’a été trouvé dans ces pages.</translation>
    </message>
    <message>
        <source>No Sudoku was found in this picture.</source>
        <translation>Aucun sudoku n’a été trouvé dans cette image.</translation>
    </message>
    <message>
        <source>Reading stopped here: the picture is damaged, or takes more time or memory than the limit.</source>
        <translation>La lecture s’est arrêtée ici&#xa0;: l’image est endommagée, ou dépasse la limite de temps ou de mémoire.</translation>
    </message>
    <message>
        <source>%1, which reads pictures, failed: %2</source>
        <translation>%1, qui lit les images, a échoué&#xa0;: %2</translation>
    </message>
    <message>
        <source>The picture or PDF is larger than the limit of %1 MiB.</source>
        <translation>L’image ou le PDF dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>The PDF is cut short. Download or copy it again.</source>
        <translation>Le PDF est tronqué. Téléchargez-le ou copiez-le de nouveau.</translation>
    </message>
    <message>
        <source>The picture is cut short. Download or copy it again.</source>
        <translation>L’image est tronquée. Téléchargez-la ou copiez-la de nouveau.</translation>
    </message>
    <message>
        <source>The PDF is encrypted. Open it with its password, and print it to a new PDF or take a screenshot.</source>
        <translation>Le PDF est chiffré. Ouvrez-le avec son mot de passe, puis imprimez-le dans un nouveau PDF ou faites une capture d’écran.</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %1 megapixels. Crop it, or save it smaller.</source>
        <translation>L’image dépasse la limite de %1 mégapixels. Recadrez-la, ou enregistrez-la en plus petit.</translation>
    </message>
    <message>
        <source>The document has more than the limit of %1 pages. Print the pages that you need to a new PDF.</source>
        <translation>Le document dépasse la limite de %1 pages. Imprimez les pages voulues dans un nouveau PDF.</translation>
    </message>
    <message>
        <source>This system cannot decode such a picture. Save it as PNG or JPEG, or install Qt’s image format plugins.</source>
        <translation>Ce système ne sait pas décoder une telle image. Enregistrez-la en PNG ou en JPEG, ou installez les greffons de formats d’image de Qt.</translation>
    </message>
    <message>
        <source>This system cannot decode a HEIC or AVIF photograph. Export it as JPEG, take a screenshot of it, or install libheif.</source>
        <translation>Ce système ne sait pas décoder une photo HEIC ou AVIF. Exportez-la en JPEG, faites-en une capture d’écran, ou installez libheif.</translation>
    </message>
    <message>
        <source>The PDF is damaged.</source>
        <translation>Le PDF est endommagé.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>L’image est endommagée ou tronquée.</translation>
    </message>
    <message>
        <source>SudokuPad link</source>
        <translation>Lien SudokuPad</translation>
    </message>
    <message>
        <source>Row %1, column %2 is stated twice, as %3 and as %4.</source>
        <translation>La case de la ligne %1, colonne %2 est indiquée deux fois, avec %3 et avec %4.</translation>
    </message>
    <message>
        <source>This copy of Nonet was built without Qt PDF, and cannot read a PDF. Take a screenshot of the page.</source>
        <translation>Cette copie de Nonet a été compilée sans Qt PDF et ne peut pas lire de PDF. Faites une capture d’écran de la page.</translation>
    </message>
</context>
<context>
    <name>FrankenWords</name>
    <message>
        <source>Look at where the %1 can go in &lt;g&gt;%2&lt;/g&gt;, and in a few rows, columns or boxes that also have few places for one. Do those places line up?</source>
        <translation>Regardez où les %1 peuvent aller dans &lt;g&gt;%2&lt;/g&gt;, et dans quelques lignes, colonnes ou blocs qui ont aussi peu de places pour ce chiffre. Ces places sont-elles alignées&#xa0;?</translation>
    </message>
    <message>
        <source>Now suppose that &lt;v&gt;%4 is %1&lt;/v&gt;. That blocks %2 as well, through %3.</source>
        <translation>Supposons maintenant que &lt;v&gt;{la:%4} contienne %1&lt;/v&gt;. Cela bloque aussi {la:%2}, par %3.</translation>
    </message>
    <message>
        <source>Now suppose that &lt;v&gt;one of these is %1&lt;/v&gt;: %4. That blocks %2 as well, through %3.</source>
        <translation>Supposons maintenant que &lt;v&gt;l’une de ces cases contienne %1&lt;/v&gt;&#xa0;: %4. Cela bloque aussi {la:%2}, par %3.</translation>
    </message>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Dans les deux cas, {la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>Dans les deux cas, {la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; ont besoin {de:%2} par zone.</translation>
    </message>
    <message>
        <source>No cell where they overlap can be %1, so they need &lt;g&gt;%2 separate %3&lt;/g&gt;.</source>
        <translation>Aucune case où ces zones se recoupent ne peut contenir %1&#xa0;: il leur faut donc &lt;g&gt;%2 exemplaires distincts du %3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>They do not overlap, so they need &lt;g&gt;%1 separate %2&lt;/g&gt;.</source>
        <translation>Ces zones ne se recoupent pas&#xa0;: il leur faut donc &lt;g&gt;%1 exemplaires distincts du %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Wherever they go, &lt;g&gt;our %1 %2&lt;/g&gt; all lie in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Où qu’ils aillent, &lt;g&gt;nos %1 exemplaires du %2&lt;/g&gt; sont tous dans &lt;a&gt;%3&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>First suppose that there is &lt;v&gt;no %4 at %5&lt;/v&gt;. Then &lt;g&gt;our %1 %2&lt;/g&gt; all lie in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Supposons d’abord qu’il n’y ait &lt;v&gt;pas de %4 {en:%5}&lt;/v&gt;. &lt;g&gt;Nos %1 exemplaires du %2&lt;/g&gt; sont alors tous dans &lt;a&gt;%3&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Each of &lt;a&gt;those %1&lt;/a&gt; holds only one %2, so each gets one of ours.</source>
        <translation>Chacune de &lt;a&gt;ces %1 zones&lt;/a&gt; ne contient qu’un %2&#xa0;: chacune reçoit donc l’un des nôtres.</translation>
    </message>
    <message>
        <source>So no other cell of &lt;a&gt;%1&lt;/a&gt; can be %2.</source>
        <translation>Aucune autre case &lt;a&gt;{de:%1}&lt;/a&gt; ne peut donc contenir %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>So no other cell there can be %1, and that includes %2.</source>
        <translation>Aucune autre case de ces zones ne peut donc contenir %1, et cela vaut pour {la:%2}.</translation>
    </message>
</context>
<context>
    <name>GameCaption</name>
    <message>
        <source>Today, %1</source>
        <extracomment>%1 is a time of day.</extracomment>
        <translation>Aujourd’hui, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <extracomment>%1 is a time of day.</extracomment>
        <translation>Hier, %1</translation>
    </message>
    <message>
        <source>Open now</source>
        <translation>Partie ouverte</translation>
    </message>
    <message>
        <source>Damaged game</source>
        <translation>Partie endommagée</translation>
    </message>
    <message>
        <source>It cannot be resumed.</source>
        <translation>Impossible de la reprendre.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cell(s) filled</source>
        <translation>
            <numerusform>Cases remplies&#xa0;: %1 sur %n</numerusform>
            <numerusform>Cases remplies&#xa0;: %1 sur %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Finished with help</source>
        <translation>Terminée avec de l’aide</translation>
    </message>
    <message>
        <source>Playing time %1</source>
        <translation>Temps de jeu&#xa0;: %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the facts about a game</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Brouillon</translation>
    </message>
    <message>
        <source>Givens: %1, clues: %2</source>
        <translation>Chiffres&#xa0;: %1, contraintes&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>GameChoice</name>
    <message>
        <source>Rated %1</source>
        <extracomment>%1 is a puzzle&apos;s rating, such as 7.2.</extracomment>
        <translation>Cote %1</translation>
    </message>
    <message>
        <source>Rated %1 to %2</source>
        <translation>Cote de %1 à %2</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Try %1.</source>
        <translation>Essayez %1.</translation>
    </message>
    <message>
        <source>--up-to needs a --level to start from, which is no harder.</source>
        <translation>--up-to demande un --level de départ, qui ne soit pas plus difficile.</translation>
    </message>
</context>
<context>
    <name>GenerateOptions</name>
    <message>
        <source>--from-solution holds no grid.</source>
        <translation>--from-solution ne contient aucune grille.</translation>
    </message>
    <message>
        <source>--from-solution is a grid of size %1, but --size is %2.</source>
        <translation>--from-solution est une grille de taille %1, mais --size vaut %2.</translation>
    </message>
    <message>
        <source>%1 applies to puzzles, not to full grids.</source>
        <translation>%1 s’applique aux grilles à résoudre, pas aux grilles pleines.</translation>
    </message>
    <message>
        <source>--rating takes a band such as 4.5..7.2, in tenths and with the lower end first, not &apos;%1&apos;.</source>
        <translation>--rating accepte un intervalle tel que 4.5..7.2, au dixième près et en commençant par la borne inférieure, mais pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--variant takes one of %1, or several joined with +, not &apos;%2&apos;.</source>
        <extracomment>%1 is a list of names that are not translated.</extracomment>
        <translation>--variant accepte l’un de %1, ou plusieurs reliés par +, et non «&#xa0;%2&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>No forms are needed.</source>
        <extracomment>Not for players. Write one rule a line, such as: dat /der Block/dem Block/ A sentence then asks for that form of a name with {dat:%1}. All of the form&apos;s rules are applied in order, and a pattern is a regular expression. Other lines are ignored.</extracomment>
        <translation>la /^(?=ligne \d+, colonne \d+$)/la case /
la /^(?=ligne|colonne)/les cases /
en /^(?:la |les )?/en /
en /( et|;) (?=ligne|colonne)/\1 en /
de /(^|[,;] | et | ou )(?=l[ae] |les )/\1de /
de /^(?!de )/de /
de /\bde le /du /
de /\bde les /des /
de /^de un /d’un /
un /^(?=\w$)/un /
le /(?:un )?\b([0-9A-Z])\b/le \1/
et / ou / et /
que /^(?:un )?(\w)$/qu’un \1/
que /^(?!qu’)/que /
pas /^([a-z ]*?)(?:un )?\b([0-9A-Z])$/pas \1de \2/
pas /(?:, | ou )(?![^(]*\))/, ni /
pas /^([a-z ]*)(\w), ni /\1ni \2, ni /
pas /^([^,]*), (ni \w)$/\1 \2/
ou / et / ou /</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>No solution</source>
        <translation>Pas de solution</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Every cell is filled, and all of them are right.</source>
        <translation>Toutes les cases sont remplies, et toutes sont justes.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, and this step holds in all that are still open to you.</source>
        <translation>Cette grille a plusieurs solutions, et cette étape vaut pour toutes celles qui vous restent possibles.</translation>
    </message>
    <message>
        <source>Place the %1</source>
        <translation>Placer le %1</translation>
    </message>
    <message>
        <source>Place them</source>
        <translation>Les placer</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Rule it out</source>
        <translation>L’exclure</translation>
    </message>
    <message>
        <source>Rule them out</source>
        <translation>Les exclure</translation>
    </message>
    <message>
        <source>This digit comes from the solver, without a reason.</source>
        <translation>Ce chiffre vient du solveur, sans explication.</translation>
    </message>
    <message>
        <source>In the solution, %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Dans la solution, {la:%1} contient &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>In one solution, %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Dans l’une des solutions, {la:%1} contient &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>A digit from the solver</source>
        <translation>Un chiffre du solveur</translation>
    </message>
    <message>
        <source>Nonet can give you &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Nonet peut vous révéler &lt;g&gt;{la:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Une erreur</translation>
    </message>
    <message>
        <source>One of your entries is wrong.</source>
        <translation>L’un des chiffres que vous avez saisis est faux.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your entries are wrong. Let us start with the first that you made.</source>
        <translation>
            <numerusform>%n chiffre que vous avez saisi est faux. Commençons par celui-là.</numerusform>
            <numerusform>%n des chiffres que vous avez saisis sont faux. Commençons par le plus ancien.</numerusform>
        </translation>
    </message>
    <message>
        <source>The &lt;r&gt;%1 in %2&lt;/r&gt; is wrong.</source>
        <translation>Le &lt;r&gt;%1 en %2&lt;/r&gt; est faux.</translation>
    </message>
    <message>
        <source>Why it is wrong</source>
        <translation>Pourquoi il est faux</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has its %2 in &lt;g&gt;%3&lt;/g&gt;, and cannot have another.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; a déjà son %2 en &lt;g&gt;%3&lt;/g&gt; et ne peut pas en avoir d’autre.</translation>
    </message>
    <message>
        <source>Its cage has %1 in &lt;g&gt;%2&lt;/g&gt;, and cannot have another.</source>
        <translation>Sa cage a déjà %1 en &lt;g&gt;%2&lt;/g&gt; et ne peut pas en avoir d’autre.</translation>
    </message>
    <message>
        <source>The %1 had already been ruled out of this cell.</source>
        <translation>Le %1 avait déjà été exclu de cette case.</translation>
    </message>
    <message>
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>{la:%1} &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>It clashes with nothing yet, but the solver finds no way to finish the puzzle with it there.</source>
        <translation>Il ne crée pas encore de conflit, mais le solveur ne trouve aucun moyen de terminer la grille en le laissant là.</translation>
    </message>
    <message>
        <source>A mistake in your notes</source>
        <translation>Une erreur dans vos notes</translation>
    </message>
    <message>
        <source>Why they are wrong</source>
        <translation>Pourquoi elles sont fausses</translation>
    </message>
    <message>
        <source>The solver finds no way to finish the puzzle with &lt;r&gt;%1&lt;/r&gt; in %2.</source>
        <translation>Le solveur ne trouve aucun moyen de terminer la grille avec &lt;r&gt;{un:%1}&lt;/r&gt; en %2.</translation>
    </message>
    <message>
        <source>The digits around it already keep &lt;r&gt;%1&lt;/r&gt; out of %2.</source>
        <translation>Les chiffres voisins excluent déjà &lt;r&gt;{le:{et:%1}}&lt;/r&gt; en %2.</translation>
    </message>
    <message>
        <source>So there is no room for &lt;r&gt;%1&lt;/r&gt; in %2, and you noted nothing else.</source>
        <translation>Il ne peut donc &lt;r&gt;{pas:y avoir %1}&lt;/r&gt; en %2, et vous n’avez rien noté d’autre.</translation>
    </message>
    <message>
        <source>Nothing rules out &lt;g&gt;%1&lt;/g&gt; there, so it belongs among the notes.</source>
        <translation>Rien n’exclut &lt;g&gt;%1&lt;/g&gt; à cet endroit&#xa0;: il a donc sa place parmi les notes.</translation>
    </message>
    <message>
        <source>Note the %1</source>
        <translation>Noter le %1</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Où chercher</translation>
    </message>
    <message>
        <source>There is %1 in &lt;g&gt;%2&lt;/g&gt;, and %3 does not allow another here.</source>
        <translation>Il y a %1 dans &lt;g&gt;%2&lt;/g&gt;, et %3 n’en permet pas d’autre ici.</translation>
    </message>
    <message>
        <source>Your entries are right, but the notes of one cell leave out its true digit.</source>
        <translation>Vos chiffres sont justes, mais le bon chiffre manque dans les notes d’une case.</translation>
    </message>
    <message numerus="yes">
        <source>Your entries are right, but the notes of %n cells leave out their true digits.</source>
        <translation>
            <numerusform>Vos chiffres sont justes, mais le bon chiffre manque dans les notes de %n case.</numerusform>
            <numerusform>Vos chiffres sont justes, mais le bon chiffre manque dans les notes de %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>The notes in &lt;r&gt;%1&lt;/r&gt; leave out the digit that belongs there.</source>
        <translation>Dans les notes &lt;r&gt;{de:{la:%1}}&lt;/r&gt;, il manque le chiffre qui y va.</translation>
    </message>
    <message>
        <source>Nonet took your notes to list every digit that a cell can hold.</source>
        <translation>Nonet a considéré que vos notes indiquent tous les chiffres qu’une case peut contenir.</translation>
    </message>
    <message>
        <source>Nonet took your notes as reminders, which rule nothing out.</source>
        <translation>Nonet a considéré vos notes comme des aide-mémoire, qui n’excluent rien.</translation>
    </message>
    <message>
        <source>As you chose, your notes are taken to list every digit that a cell can hold.</source>
        <translation>Selon votre choix, vos notes sont censées indiquer tous les chiffres qu’une case peut contenir.</translation>
    </message>
    <message>
        <source>As you chose, your notes are taken as reminders, which rule nothing out.</source>
        <translation>Selon votre choix, vos notes sont considérées comme des aide-mémoire, qui n’excluent rien.</translation>
    </message>
    <message>
        <source>The reasoning shows that %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Le raisonnement montre que {la:%1} contient &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The next digit</source>
        <translation>Le prochain chiffre</translation>
    </message>
    <message numerus="yes">
        <source>The reasoning is very long: in full, it takes %n page(s).</source>
        <translation>
            <numerusform>Le raisonnement est très long&#xa0;: en entier, il occupe %n page.</numerusform>
            <numerusform>Le raisonnement est très long&#xa0;: en entier, il occupe %n pages.</numerusform>
        </translation>
    </message>
    <message>
        <source>A long way to the next digit</source>
        <translation>Un long chemin jusqu’au prochain chiffre</translation>
    </message>
    <message>
        <source>You can have the digit without it.</source>
        <translation>Vous pouvez obtenir le chiffre sans le lire.</translation>
    </message>
    <message>
        <source>The first part is short enough to read: %1.</source>
        <translation>La première partie est assez courte pour être lue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The first part is short enough to read.</source>
        <translation>La première partie est assez courte pour être lue.</translation>
    </message>
    <message>
        <source>Erase it</source>
        <translation>L’effacer</translation>
    </message>
    <message>
        <source>Step %1 of %2 against &lt;r&gt;%3&lt;/r&gt; in %4.</source>
        <translation>Étape %1 sur %2 pour exclure &lt;r&gt;{le:%3}&lt;/r&gt; en %4.</translation>
    </message>
    <message>
        <source>Digits crossed out without colour were ruled out earlier.</source>
        <translation>Les chiffres barrés sans couleur ont été exclus plus tôt.</translation>
    </message>
    <message>
        <source>No solution came with the puzzle, so Nonet has no digit to give you.</source>
        <translation>Aucune solution n’est fournie avec la grille&#xa0;: Nonet n’a donc pas de chiffre à vous donner.</translation>
    </message>
    <message>
        <source>No hint here</source>
        <translation>Pas d’indice ici</translation>
    </message>
    <message>
        <source>This digit comes from the setter’s solution, without a reason.</source>
        <translation>Ce chiffre vient de la solution de l’auteur, sans explication.</translation>
    </message>
    <message>
        <source>A digit from the setter</source>
        <translation>Un chiffre de l’auteur</translation>
    </message>
    <message>
        <source>In the setter’s solution, %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Dans la solution de l’auteur, {la:%1} contient &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>Il y a une erreur</translation>
    </message>
    <message>
        <source>The rules that Nonet checks leave no way to finish the board with your entries and notes.</source>
        <translation>Avec vos chiffres et vos notes, les règles que Nonet vérifie ne laissent aucun moyen de terminer la grille.</translation>
    </message>
    <message>
        <source>Without the setter’s solution, Nonet cannot tell which move is to blame.</source>
        <translation>Sans la solution de l’auteur, Nonet ne peut pas dire quel coup est en cause.</translation>
    </message>
    <message numerus="yes">
        <source>That is not quick to see: the shortest reason takes %n pages.</source>
        <translation>
            <numerusform>Cela ne se voit pas tout de suite&#xa0;: l’explication la plus courte prend %n page.</numerusform>
            <numerusform>Cela ne se voit pas tout de suite&#xa0;: l’explication la plus courte prend %n pages.</numerusform>
        </translation>
    </message>
    <message>
        <source>It clashes with nothing that Nonet checks, but the setter’s solution has another digit there.</source>
        <translation>Il n’enfreint aucune règle que Nonet vérifie, mais la solution de l’auteur a un autre chiffre à cet endroit.</translation>
    </message>
    <message>
        <source>The setter’s solution does not have &lt;r&gt;%1&lt;/r&gt; in %2.</source>
        <translation>La solution de l’auteur ne contient &lt;r&gt;{pas:%1}&lt;/r&gt; en %2.</translation>
    </message>
    <message>
        <source>The setter’s solution leaves out the cells that are still empty, so Nonet has no digit to give you.</source>
        <translation>La solution de l’auteur omet les cases encore vides&#xa0;: Nonet n’a donc pas de chiffre à vous donner.</translation>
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
        <translation>Additionnez les cages qui recouvrent &lt;g&gt;%1&lt;/g&gt;, et calculez ce qui dépasse.</translation>
    </message>
    <message>
        <source>Add up the cages that lie wholly inside &lt;g&gt;%1&lt;/g&gt;, and work out what is left over.</source>
        <translation>Additionnez les cages situées entièrement dans &lt;g&gt;%1&lt;/g&gt;, et calculez ce qui reste.</translation>
    </message>
    <message>
        <source>So that cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>Cette case &lt;g&gt;doit donc contenir %1&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>IntersectionWords</name>
    <message>
        <source>Look at where the missing digits of &lt;g&gt;%1&lt;/g&gt; can still go.</source>
        <translation>Regardez où peuvent encore aller les chiffres qui manquent dans &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Both are in &lt;a&gt;%1&lt;/a&gt;, at %2.</source>
        <translation>Toutes deux sont dans &lt;a&gt;%1&lt;/a&gt;, {en:%2}.</translation>
    </message>
    <message>
        <source>All are in &lt;a&gt;%1&lt;/a&gt;, at %2.</source>
        <translation>Toutes sont dans &lt;a&gt;%1&lt;/a&gt;, {en:%2}.</translation>
    </message>
    <message>
        <source>Pointing pair</source>
        <translation>Paire pointante</translation>
    </message>
    <message>
        <source>Claiming pair</source>
        <translation>Réduction ligne-bloc (paire)</translation>
    </message>
    <message>
        <source>Pointing triple</source>
        <translation>Triplet pointant</translation>
    </message>
    <message>
        <source>Claiming triple</source>
        <translation>Réduction ligne-bloc (triplet)</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only &lt;g&gt;two cells&lt;/g&gt;.</source>
        <translation>Il manque %2 dans %1, et seules &lt;g&gt;deux cases&lt;/g&gt; peuvent l’accueillir.</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only &lt;g&gt;three cells&lt;/g&gt;.</source>
        <translation>Il manque %2 dans %1, et seules &lt;g&gt;trois cases&lt;/g&gt; peuvent l’accueillir.</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only &lt;g&gt;a few cells&lt;/g&gt;.</source>
        <translation>Il manque %2 dans %1, et seules &lt;g&gt;quelques cases&lt;/g&gt; peuvent l’accueillir.</translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the row’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Où qu’il soit, ce sera le %1 de la ligne&#xa0;: {la:%2} &lt;r&gt;ne peut donc {pas:contenir %3}&lt;/r&gt;.</numerusform>
            <numerusform>Où qu’il soit, ce sera le %1 de la ligne&#xa0;: {la:%2} &lt;r&gt;ne peuvent donc {pas:contenir %3}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the column’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Où qu’il soit, ce sera le %1 de la colonne&#xa0;: {la:%2} &lt;r&gt;ne peut donc {pas:contenir %3}&lt;/r&gt;.</numerusform>
            <numerusform>Où qu’il soit, ce sera le %1 de la colonne&#xa0;: {la:%2} &lt;r&gt;ne peuvent donc {pas:contenir %3}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the box’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Où qu’il soit, ce sera le %1 du bloc&#xa0;: {la:%2} &lt;r&gt;ne peut donc {pas:contenir %3}&lt;/r&gt;.</numerusform>
            <numerusform>Où qu’il soit, ce sera le %1 du bloc&#xa0;: {la:%2} &lt;r&gt;ne peuvent donc {pas:contenir %3}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the diagonal’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Où qu’il soit, ce sera le %1 de la diagonale&#xa0;: {la:%2} &lt;r&gt;ne peut donc {pas:contenir %3}&lt;/r&gt;.</numerusform>
            <numerusform>Où qu’il soit, ce sera le %1 de la diagonale&#xa0;: {la:%2} &lt;r&gt;ne peuvent donc {pas:contenir %3}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the area’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Où qu’il soit, ce sera le %1 de cette zone&#xa0;: {la:%2} &lt;r&gt;ne peut donc {pas:contenir %3}&lt;/r&gt;.</numerusform>
            <numerusform>Où qu’il soit, ce sera le %1 de cette zone&#xa0;: {la:%2} &lt;r&gt;ne peuvent donc {pas:contenir %3}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are %1, so one of those must be %2.</source>
        <translation>Ce sont {la:%1}&#xa0;: l’une d’elles doit donc contenir %2.</translation>
    </message>
    <message>
        <source>Whichever it is, no other cell of &lt;a&gt;%1&lt;/a&gt; &lt;r&gt;can be %2&lt;/r&gt;.</source>
        <translation>Dans tous les cas, aucune autre case &lt;a&gt;{de:%1}&lt;/a&gt; &lt;r&gt;ne peut contenir %2&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this file&apos;s language, in that language</extracomment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A Sudoku game that explains. With no argument it resumes the last game.</source>
        <translation>Un jeu de sudoku qui explique. Sans argument, il reprend la dernière partie.</translation>
    </message>
    <message>
        <source>A file, a one-line puzzle or a link.</source>
        <translation>Un fichier, une grille sur une ligne ou un lien.</translation>
    </message>
    <message>
        <source>Name one file, puzzle or link.</source>
        <translation>Indiquez un seul fichier, une seule grille ou un seul lien.</translation>
    </message>
    <message>
        <source>Moves that could not be stored were saved in %1.</source>
        <translation>Les coups qui n’ont pas pu être conservés ont été enregistrés dans %1.</translation>
    </message>
</context>
<context>
    <name>LayoutFault</name>
    <message>
        <source>The grid’s side is %1, and it must be from %2 to %3.</source>
        <translation>Le côté de la grille est de %1, alors qu’il doit être compris entre %2 et %3.</translation>
    </message>
    <message>
        <source>A grid of side %1 cannot be divided into boxes.</source>
        <translation>Une grille de côté %1 ne peut pas être divisée en blocs.</translation>
    </message>
    <message>
        <source>The grids must overlap in whole boxes and hold at most %1 cells.</source>
        <translation>Les grilles doivent se chevaucher par blocs entiers et compter au plus %1 cases.</translation>
    </message>
    <message>
        <source>There must be as many regions as rows, and each cell must lie in one.</source>
        <translation>Il faut autant de régions que de lignes, et chaque case doit appartenir à une région.</translation>
    </message>
    <message>
        <source>Region %1 does not have as many cells as a row.</source>
        <translation>La région %1 n’a pas autant de cases qu’une ligne.</translation>
    </message>
    <message>
        <source>Extra house %1 does not have as many different cells as a row.</source>
        <translation>La zone supplémentaire %1 n’a pas autant de cases distinctes qu’une ligne.</translation>
    </message>
    <message>
        <source>%1, clue %2</source>
        <extracomment>%1 is a rule&apos;s name, and %2 counts its clues.</extracomment>
        <translation>%1, contrainte %2</translation>
    </message>
    <message>
        <source>%2: a puzzle may have at most %1 clues, and fewer if they are long.</source>
        <translation>%2&#xa0;: une grille peut avoir au plus %1 contraintes, et moins si elles sont longues.</translation>
    </message>
    <message>
        <source>%1: it has no cells, or one outside the grid.</source>
        <translation>%1&#xa0;: elle n’a pas de case, ou en a une hors de la grille.</translation>
    </message>
    <message>
        <source>%1: its cells do not lie as this rule needs them to.</source>
        <translation>%1&#xa0;: ses cases ne sont pas disposées comme cette règle l’exige.</translation>
    </message>
    <message>
        <source>%1: it names a cell twice.</source>
        <translation>%1&#xa0;: elle cite deux fois la même case.</translation>
    </message>
    <message>
        <source>%1: it has too few cells.</source>
        <translation>%1&#xa0;: elle a trop peu de cases.</translation>
    </message>
    <message>
        <source>%1: it has too many cells for this rule on this grid.</source>
        <translation>%1&#xa0;: elle a trop de cases pour cette règle sur cette grille.</translation>
    </message>
    <message>
        <source>%1: its numbers are missing, or are not ones that this rule takes.</source>
        <translation>%1&#xa0;: ses nombres manquent, ou ne conviennent pas à cette règle.</translation>
    </message>
    <message>
        <source>%1: no digits could ever satisfy it.</source>
        <translation>%1&#xa0;: aucun choix de chiffres ne peut la respecter.</translation>
    </message>
    <message>
        <source>%1: it has no meaning on a board of this size or shape.</source>
        <translation>%1&#xa0;: elle n’a pas de sens sur une grille de cette taille ou de cette forme.</translation>
    </message>
    <message>
        <source>The drawings, the fog or the solution do not fit the grid, or there are more than %L1 drawings or %L2 points.</source>
        <translation>Les dessins, le brouillard ou la solution ne correspondent pas à la grille, ou il y a plus de %L1 dessins ou de %L2 points.</translation>
    </message>
</context>
<context>
    <name>LayoutTool</name>
    <message>
        <source>Drag over a cage’s cells, or hold Shift with the arrows. Type its sum, and press Enter.</source>
        <translation>Faites glisser la souris sur les cases d’une cage, ou utilisez Maj et les flèches. Tapez sa somme, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Drag over a region’s cells, or hold Shift with the arrows, and press Enter.</source>
        <translation>Faites glisser la souris sur les cases d’une région, ou utilisez Maj et les flèches, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Regions: %1 of %2</source>
        <translation>Régions&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Make cage</source>
        <translation>Créer la cage</translation>
    </message>
    <message>
        <source>Make region</source>
        <translation>Créer la région</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>A region has %1 cells, and this one has %2.</source>
        <translation>Une région compte %1 cases, et celle-ci en a %2.</translation>
    </message>
    <message>
        <source>A cage has at most %1 cells, and this one has %2.</source>
        <translation>Une cage compte au plus %1 cases, et celle-ci en a %2.</translation>
    </message>
    <message>
        <source>The cells must touch side by side.</source>
        <translation>Les cases doivent se toucher par un côté.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is in another region. Remove that one first.</source>
        <translation>La case ligne %1, colonne %2 est dans une autre région. Supprimez d’abord celle-ci.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is in another cage. Remove that one first.</source>
        <translation>La case ligne %1, colonne %2 est dans une autre cage. Supprimez d’abord celle-ci.</translation>
    </message>
    <message numerus="yes">
        <source>A cage of %n cell(s) cannot add up to %1.</source>
        <translation>
            <numerusform>Une cage de %n case ne peut pas totaliser %1.</numerusform>
            <numerusform>Une cage de %n cases ne peut pas totaliser %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Grids that overlap keep their boxes.</source>
        <translation>Les grilles qui se chevauchent gardent leurs blocs.</translation>
    </message>
    <message>
        <source>With these regions, one of the puzzle’s clues could never be kept.</source>
        <translation>Avec ces régions, une des contraintes de la grille ne pourrait jamais être respectée.</translation>
    </message>
    <message>
        <source>It goes between %1 and %2.</source>
        <extracomment>%1 and %2 are cells, such as r1c2.</extracomment>
        <translation>La contrainte se place entre %1 et %2.</translation>
    </message>
    <message>
        <source>It looks from %1 to %2.</source>
        <extracomment>%1 and %2 are cells, such as r1c2.</extracomment>
        <translation>La contrainte pointe de %1 vers %2.</translation>
    </message>
    <message>
        <source>Click where the copy of its first cell goes, or move there and press Enter.</source>
        <translation>Cliquez là où va la copie de la première case, ou allez-y et appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>For another number than the usual one, type it first.</source>
        <translation>Pour un autre nombre que celui d’usage, tapez-le d’abord.</translation>
    </message>
    <message>
        <source>Choose a cell, type its digits, and press Enter.</source>
        <translation>Choisissez une case, tapez ses chiffres, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Click a cell, or press Enter on it. A second time removes it.</source>
        <translation>Cliquez sur une case, ou appuyez sur Entrée dessus. Recommencez pour retirer la contrainte.</translation>
    </message>
    <message>
        <source>Click an edge or drag across it, or turn to it with Space and press Enter.</source>
        <translation>Cliquez sur un bord ou traversez-le en glissant, ou choisissez-le avec Espace et appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Click a corner, or turn to it with Space. Type its digits, and press Enter.</source>
        <translation>Cliquez sur un coin, ou choisissez-le avec Espace. Tapez ses chiffres, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Drag along the line from its start. Or hold Shift with the arrows, or press Space on each cell, and then Enter.</source>
        <translation>Tracez la ligne à la souris depuis son début. Ou utilisez Maj et les flèches, ou Espace sur chaque case, puis Entrée.</translation>
    </message>
    <message>
        <source>Click beside the board, or go to a cell on its rim. Space turns the clue. Type its number, and press Enter.</source>
        <translation>Cliquez à côté de la grille, ou allez sur une case du bord. Espace fait pivoter la contrainte. Tapez son nombre, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Drag over the cells, or press Space on each, and press Enter.</source>
        <translation>Faites glisser la souris sur les cases, ou appuyez sur Espace sur chacune, puis sur Entrée.</translation>
    </message>
    <message>
        <source>Drop this rule</source>
        <translation>Retirer la règle</translation>
    </message>
    <message>
        <source>Add this rule</source>
        <translation>Ajouter la règle</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>Add cells elsewhere</source>
        <translation>Ajouter des cases ailleurs</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Row %1, column %2 does not touch the cell before it on the line.</source>
        <translation>La case ligne %1, colonne %2 ne touche pas la case précédente du tracé.</translation>
    </message>
    <message>
        <source>The copy must lie on the board, and clear of the first area.</source>
        <translation>La copie doit tenir dans la grille, sans chevaucher la première zone.</translation>
    </message>
    <message>
        <source>The puzzle has as many clues as Nonet can take.</source>
        <translation>La grille a atteint le nombre maximal de contraintes que Nonet accepte.</translation>
    </message>
    <message>
        <source>This clue has no place here.</source>
        <translation>Cette contrainte ne peut pas aller ici.</translation>
    </message>
    <message>
        <source>This clue may not come to a cell twice.</source>
        <translation>Cette contrainte ne peut pas passer deux fois par une case.</translation>
    </message>
    <message>
        <source>This clue needs more cells.</source>
        <translation>Il faut plus de cases à cette contrainte.</translation>
    </message>
    <message>
        <source>This clue has too many cells for this board.</source>
        <translation>Cette contrainte a trop de cases pour cette grille.</translation>
    </message>
    <message>
        <source>Type this clue’s number or digits first.</source>
        <translation>Tapez d’abord le nombre ou les chiffres de cette contrainte.</translation>
    </message>
    <message>
        <source>This rule does not take what you typed.</source>
        <translation>Cette règle n’accepte pas ce que vous avez tapé.</translation>
    </message>
    <message>
        <source>No digits could ever keep this clue.</source>
        <translation>Aucun choix de chiffres ne peut respecter cette contrainte.</translation>
    </message>
    <message>
        <source>This rule has no meaning on a board of this size or shape.</source>
        <translation>Cette règle n’a pas de sens sur une grille de cette taille ou de cette forme.</translation>
    </message>
</context>
<context>
    <name>LeftoverWords</name>
    <message>
        <source>Compare &lt;g&gt;%1&lt;/g&gt; with the regions that lie mostly there.</source>
        <translation>Comparez &lt;g&gt;%1&lt;/g&gt; avec les régions qui s’y trouvent en grande partie.</translation>
    </message>
    <message>
        <source>It has room for it only at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Il ne peut aller qu’&lt;g&gt;{ou:{en:%1}}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So that cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>Cette case &lt;g&gt;doit donc contenir %1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds every digit once.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contient chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contiennent chacune chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>So does &lt;v&gt;%1&lt;/v&gt;.</source>
        <translation>Il en va de même pour &lt;v&gt;%1&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>So do &lt;v&gt;just as many regions&lt;/v&gt;: %1.</source>
        <translation>Il en va de même pour &lt;v&gt;autant de régions&lt;/v&gt;&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The two areas therefore hold the same digits, equally often.</source>
        <translation>Les deux espaces contiennent donc les mêmes chiffres, le même nombre de fois.</translation>
    </message>
    <message>
        <source>&lt;g&gt;Most cells&lt;/g&gt; are in both areas. One has only &lt;b&gt;%1&lt;/b&gt; to itself, and the other only &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>&lt;g&gt;La plupart des cases&lt;/g&gt; sont dans les deux espaces. L’un n’a en propre que &lt;b&gt;{la:%1}&lt;/b&gt;, et l’autre que &lt;a&gt;{la:%2}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>To keep the areas equal, &lt;b&gt;the first leftover&lt;/b&gt; must hold the same digits as &lt;a&gt;the second&lt;/a&gt;.</source>
        <translation>Pour que les espaces restent égaux, &lt;b&gt;le premier reste&lt;/b&gt; doit contenir les mêmes chiffres que &lt;a&gt;le second&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>No cell of &lt;b&gt;the first leftover&lt;/b&gt; is or can be %1, so no cell of &lt;a&gt;the second&lt;/a&gt; can be either.</source>
        <translation>Aucune case du &lt;b&gt;premier reste&lt;/b&gt; ne contient ni ne peut contenir %1&#xa0;: il en va donc de même pour &lt;a&gt;le second&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>The first leftover has &lt;b&gt;%1 at %2&lt;/b&gt;, so the second needs one too.</source>
        <translation>Le premier reste a &lt;b&gt;%1 en %2&lt;/b&gt;&#xa0;: il en faut donc un aussi dans le second.</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>The idea</source>
        <translation>Le principe</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>Comment la repérer</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un exemple</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Add fish, wings and other patterns to what the clues give.</source>
        <translation>Ajouter des poissons, des ailes et d’autres motifs à ce que donnent les contraintes.</translation>
    </message>
    <message>
        <source>Follow chains of consequences from clue to clue.</source>
        <translation>Suivre des chaînes de conséquences, de contrainte en contrainte.</translation>
    </message>
    <message>
        <source>Add up the cells that cages leave over, and find pairs.</source>
        <translation>Additionner les cases que les cages laissent, et trouver des paires.</translation>
    </message>
    <message>
        <source>Follow one line at a time, from the digits on it.</source>
        <translation>Suivre une ligne à la fois, à partir de ses chiffres.</translation>
    </message>
    <message>
        <source>Work out the ways to fill a line, and the digits it needs.</source>
        <translation>Trouver les façons de remplir une ligne, et ses chiffres obligés.</translation>
    </message>
    <message>
        <source>Weigh lines against each other, and find pairs and triples.</source>
        <translation>Confronter les lignes, et trouver des paires et des triplets.</translation>
    </message>
    <message>
        <source>Ask how low and how high one sum lets its digits go.</source>
        <translation>Chercher le minimum et le maximum qu’une somme permet à ses chiffres.</translation>
    </message>
    <message>
        <source>List the ways to make a sum, and the digits it needs.</source>
        <translation>Lister les combinaisons d’une somme, et ses chiffres obligés.</translation>
    </message>
    <message>
        <source>Weigh sums against each other, and against a box’s total.</source>
        <translation>Confronter les sommes entre elles, et au total d’un bloc.</translation>
    </message>
    <message>
        <source>Use what one mark says of the cells that it touches.</source>
        <translation>Utiliser ce qu’une marque dit des cases qu’elle touche.</translation>
    </message>
    <message>
        <source>Work out the ways to fill a mark, and the digits it needs.</source>
        <translation>Trouver les façons de respecter une marque, et ses chiffres obligés.</translation>
    </message>
    <message>
        <source>Weigh marks against each other, and find pairs and triples.</source>
        <translation>Confronter les marques, et trouver des paires et des triplets.</translation>
    </message>
    <message>
        <source>Use what one outside number says of its cells.</source>
        <translation>Utiliser ce qu’un nombre extérieur dit de ses cases.</translation>
    </message>
    <message>
        <source>Work out the ways to meet a number, and what they share.</source>
        <translation>Trouver les façons de respecter un nombre, et leurs points communs.</translation>
    </message>
    <message>
        <source>Weigh numbers against each other, and find pairs and triples.</source>
        <translation>Confronter les nombres, et trouver des paires et des triplets.</translation>
    </message>
    <message>
        <source>Find a digit’s only place in a box, with the rule’s help.</source>
        <translation>Trouver la seule place d’un chiffre dans un bloc, grâce à la règle.</translation>
    </message>
    <message>
        <source>Use the rule to find a digit’s only place, or a cell’s only digit.</source>
        <translation>Par la règle, trouver la seule place d’un chiffre, ou le seul chiffre d’une case.</translation>
    </message>
    <message>
        <source>See where a digit would leave a cell or a box with nothing.</source>
        <translation>Voir où un chiffre ne laisserait rien à une case ou à un bloc.</translation>
    </message>
    <message>
        <source>Find pairs and triples, also those that the rule makes.</source>
        <translation>Trouver des paires et des triplets, y compris ceux que crée la règle.</translation>
    </message>
    <message>
        <source>Add fish, wings and other patterns to what the rule gives.</source>
        <translation>Ajouter des poissons, des ailes et d’autres motifs à ce que donne la règle.</translation>
    </message>
    <message>
        <source>Get used to cages: enough is given that no sum is needed.</source>
        <translation>S’habituer aux cages&#xa0;: il y a assez de chiffres pour se passer des sommes.</translation>
    </message>
    <message>
        <source>Use cages whose sums can be made in only a few ways.</source>
        <translation>Utiliser les cages dont la somme n’a que peu de combinaisons.</translation>
    </message>
    <message>
        <source>Add up the cages of a box, and find digits that a cage needs.</source>
        <translation>Additionner les cages d’un bloc, et trouver les chiffres obligés d’une cage.</translation>
    </message>
    <message>
        <source>Add fish, wings and other patterns to what the cages give.</source>
        <translation>Ajouter des poissons, des ailes et d’autres motifs à ce que donnent les cages.</translation>
    </message>
    <message>
        <source>Follow chains of consequences from cage to cage.</source>
        <translation>Suivre des chaînes de conséquences, de cage en cage.</translation>
    </message>
</context>
<context>
    <name>LibraryWords</name>
    <message>
        <source>Ungraded</source>
        <extracomment>In place of the level of a puzzle that has none.</extracomment>
        <translation>Sans niveau</translation>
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
        <translation>Supposons que {la:%1} &lt;g&gt;contienne %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Suppose %1 is &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>Supposons que {la:%1} ne contienne &lt;b&gt;{pas:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Suppose one of these cells &lt;g&gt;is %2&lt;/g&gt;: %1.</source>
        <translation>Supposons que l’une de ces cases &lt;g&gt;contienne %2&lt;/g&gt;&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Suppose there is &lt;b&gt;no %2&lt;/b&gt; at %1.</source>
        <translation>Supposons que &lt;b&gt;{le:%2} soit exclu&lt;/b&gt; {en:%1}.</translation>
    </message>
    <message>
        <source>That leads to a dead end: &lt;r&gt;no digit is left&lt;/r&gt; for %1.</source>
        <translation>Cela mène à une impasse&#xa0;: &lt;r&gt;il ne reste aucun chiffre&lt;/r&gt; pour {la:%1}.</translation>
    </message>
    <message>
        <source>That leads to a dead end: %1 has &lt;r&gt;no place left&lt;/r&gt; for %2.</source>
        <translation>Cela mène à une impasse&#xa0;: %1 n’a &lt;r&gt;plus de place&lt;/r&gt; pour %2.</translation>
    </message>
    <message>
        <source>Since %1 is now &lt;g&gt;%2&lt;/g&gt;, it is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>Comme {la:%1} contient maintenant &lt;g&gt;%2&lt;/g&gt;, elle ne contient &lt;b&gt;{pas:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{la:%1} ne peut contenir &lt;g&gt;{que:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It is &lt;b&gt;not at %1&lt;/b&gt;, so it &lt;g&gt;must be at %2&lt;/g&gt;.</source>
        <translation>Ce chiffre est &lt;b&gt;exclu {en:%1}&lt;/b&gt;&#xa0;: il &lt;g&gt;doit donc aller en %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It is &lt;b&gt;not at %1&lt;/b&gt;, so it &lt;g&gt;must be in one of the others&lt;/g&gt;: %2.</source>
        <translation>Ce chiffre est &lt;b&gt;exclu {en:%1}&lt;/b&gt;&#xa0;: il &lt;g&gt;doit donc aller dans l’une des autres cases&lt;/g&gt; (%2).</translation>
    </message>
    <message>
        <source>There is then no way for &lt;a&gt;%1&lt;/a&gt; to make its sum with %3 at %2. So that cell is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; ne peut alors pas atteindre sa somme avec %3 en %2. Cette case ne contient donc &lt;b&gt;{pas:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Every way left for &lt;a&gt;%1&lt;/a&gt; to make its sum uses %3, and it &lt;g&gt;must be at %2&lt;/g&gt;.</source>
        <translation>Toutes les combinaisons qui restent pour &lt;a&gt;%1&lt;/a&gt; comportent %3, qui &lt;g&gt;doit aller en %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Every way left for &lt;a&gt;%1&lt;/a&gt; to make its sum uses %3, so it &lt;g&gt;must be in one of these cells&lt;/g&gt;: %2.</source>
        <translation>Toutes les combinaisons qui restent pour &lt;a&gt;%1&lt;/a&gt; comportent %3, qui &lt;g&gt;doit donc aller dans l’une de ces cases&lt;/g&gt;&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The digits of %1 make %2, and the cages over them make %3. That leaves &lt;a&gt;%4&lt;/a&gt; for the cells that stick out: %5.</source>
        <translation>Les chiffres {de:%1} font %2, et les cages qui les recouvrent font %3. Il reste &lt;a&gt;%4&lt;/a&gt; pour les cases qui dépassent&#xa0;: %5.</translation>
    </message>
    <message>
        <source>The digits of %1 make %2, and the cages wholly inside make %3. That leaves &lt;a&gt;%4&lt;/a&gt; for the other cells: %5.</source>
        <translation>Les chiffres {de:%1} font %2, et les cages situées entièrement à l’intérieur font %3. Il reste &lt;a&gt;%4&lt;/a&gt; pour les autres cases&#xa0;: %5.</translation>
    </message>
    <message>
        <source>There is then no way to make %1 with %3 at %2. So that cell is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>Il est alors impossible de faire %1 avec %3 en %2. Cette case ne contient donc &lt;b&gt;{pas:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>In reading order, the cells in the sum can now be: %1.</source>
        <translation>Dans l’ordre de lecture, les cases de la somme peuvent maintenant contenir&#xa0;: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>But %1 can only be %2, and each of those is now ruled out. The cell has &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>Or {la:%1} ne peut contenir {que:%2}, et tout cela est maintenant exclu. Il ne lui reste &lt;r&gt;aucun chiffre&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>But %1 needs %2, and it fits only at %3. Each of those is now ruled out, so there is &lt;r&gt;no place left&lt;/r&gt; for it.</source>
        <translation>Or il manque %2 dans %1, et ce chiffre ne peut aller qu’{ou:{en:%3}}. Tout cela est maintenant exclu&#xa0;: il ne lui reste &lt;r&gt;aucune place&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 can now only be %2.</source>
        <translation>{la:%1} ne peut plus contenir {que:%2}.</translation>
    </message>
    <message>
        <source>In reading order, the other cells of %1 can now be: %2.</source>
        <translation>Dans l’ordre de lecture, les autres cases {de:%1} peuvent maintenant contenir&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is then no way to satisfy &lt;a&gt;%1&lt;/a&gt; with %3 at %2. So that cell is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <extracomment>%1 is a clue, such as &quot;the thermometer&quot;.</extracomment>
        <translation>Il n’y a alors aucun moyen de respecter &lt;a&gt;%1&lt;/a&gt; avec %3 {en:%2}. Cette case ne contient donc &lt;b&gt;{pas:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 is now taken by &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{la:%1} est maintenant occupée par &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The &lt;g&gt;%1&lt;/g&gt; at %2 &lt;b&gt;blocks %4&lt;/b&gt; through %3.</source>
        <translation>Le &lt;g&gt;%1&lt;/g&gt; {ou:{en:%2}} &lt;b&gt;bloque {la:%4}&lt;/b&gt; par %3.</translation>
    </message>
    <message>
        <source>%1 now has &lt;g&gt;its %2&lt;/g&gt;, which &lt;b&gt;blocks %3&lt;/b&gt;.</source>
        <translation>%1 a maintenant &lt;g&gt;son %2&lt;/g&gt;, qui &lt;b&gt;bloque {la:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 now has &lt;g&gt;its %2&lt;/g&gt;.</source>
        <translation>%1 a maintenant &lt;g&gt;son %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 has &lt;g&gt;its %2&lt;/g&gt; at %3, which &lt;b&gt;blocks %4&lt;/b&gt;.</source>
        <translation>%1 a &lt;g&gt;son %2&lt;/g&gt; {ou:{en:%3}}, ce qui &lt;b&gt;bloque {la:%4}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 has &lt;g&gt;its %2&lt;/g&gt; at %3.</source>
        <translation>%1 a &lt;g&gt;son %2&lt;/g&gt; {ou:{en:%3}}.</translation>
    </message>
    <message>
        <source>%1 can only be %2, so it &lt;g&gt;must be %3&lt;/g&gt;.</source>
        <translation>{la:%1} ne peut contenir {que:%2}&#xa0;: elle &lt;g&gt;doit donc contenir %3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 can only be %2. As it is &lt;b&gt;not %3&lt;/b&gt;, it &lt;g&gt;must be %4&lt;/g&gt;.</source>
        <translation>{la:%1} ne peut contenir {que:%2}. Comme elle ne contient &lt;b&gt;{pas:%3}&lt;/b&gt;, elle &lt;g&gt;doit contenir %4&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 has room for &lt;g&gt;%2 only at %3&lt;/g&gt;.</source>
        <translation>%1 n’a de place pour &lt;g&gt;%2 qu’{ou:{en:%3}}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 has only %3 places for %2.</source>
        <translation>%1 n’a que %3 places pour %2.</translation>
    </message>
    <message>
        <source>That leaves %1 only one place for %2, so &lt;g&gt;%3 is %2&lt;/g&gt;.</source>
        <translation>Il ne reste dans %1 qu’une place pour %2&#xa0;: &lt;g&gt;{la:%3} contient donc %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That leaves %1 room for &lt;g&gt;%2 only at %3&lt;/g&gt;.</source>
        <translation>Il ne reste dans %1 de place pour &lt;g&gt;%2 qu’{ou:{en:%3}}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So it has &lt;g&gt;%1&lt;/g&gt;, which fits only at %2.</source>
        <translation>Il contient donc &lt;g&gt;%1&lt;/g&gt;, qui ne peut aller qu’{ou:{en:%2}}.</translation>
    </message>
    <message>
        <source>So it has &lt;g&gt;%1&lt;/g&gt;, which fit only at %2.</source>
        <translation>Il contient donc &lt;g&gt;{le:%1}&lt;/g&gt;, qui ne peuvent aller qu’{en:%2}.</translation>
    </message>
    <message>
        <source>But %1 can only be %2, so it has &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>Or {la:%1} ne peut contenir {que:%2}&#xa0;: il ne lui reste donc &lt;r&gt;aucun chiffre&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>But %1 needs %2, and now has &lt;r&gt;no place left&lt;/r&gt; for it.</source>
        <translation>Or il manque %2 dans %1, et il ne reste &lt;r&gt;aucune place&lt;/r&gt; pour ce chiffre.</translation>
    </message>
    <message>
        <source>The next steps show that %1 is then &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>Les étapes suivantes montrent qu’il n’y a alors &lt;b&gt;{pas:%2}&lt;/b&gt; {en:%1}.</translation>
    </message>
    <message>
        <source>The next steps show that %1 &lt;g&gt;is then %2&lt;/g&gt;.</source>
        <translation>Les étapes suivantes montrent que {la:%1} &lt;g&gt;contient alors %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The next steps show that there is then &lt;g&gt;%2&lt;/g&gt; somewhere in %1.</source>
        <translation>Les étapes suivantes montrent qu’il y a alors &lt;g&gt;%2&lt;/g&gt; {ou:{en:%1}}.</translation>
    </message>
    <message>
        <source>%1 are now taken by &lt;g&gt;other digits&lt;/g&gt;.</source>
        <translation>{la:%1} sont maintenant occupées par &lt;g&gt;d’autres chiffres&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The &lt;g&gt;%1&lt;/g&gt; that are now in %2 &lt;b&gt;block %3&lt;/b&gt;.</source>
        <translation>Les &lt;g&gt;%1&lt;/g&gt; qui sont maintenant dans %2 &lt;b&gt;bloquent {la:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>We also know that there is &lt;b&gt;no %1 at %2&lt;/b&gt;.</source>
        <translation>Nous savons aussi qu’il n’y a &lt;b&gt;{pas:{ou:%1}} {en:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 can only be %2, so without the &lt;b&gt;%3&lt;/b&gt; it &lt;g&gt;must be %4&lt;/g&gt;.</source>
        <translation>{la:%1} ne peut contenir {que:%2}&#xa0;: sans &lt;b&gt;{le:%3}&lt;/b&gt;, &lt;g&gt;ce doit donc être %4&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Left with &lt;b&gt;no %1&lt;/b&gt;, %2 is down to %3 digits for its %3 cells, and needs every one.</source>
        <translation>&lt;b&gt;Sans {le:%1}&lt;/b&gt;, %2 n’a plus que %3 chiffres pour ses %3 cases, et il les lui faut tous.</translation>
    </message>
    <message>
        <source>It shares %1 with %2, so one colour may hide the other there.</source>
        <translation>Il partage {la:%1} avec %2&#xa0;: une couleur peut donc y cacher l’autre.</translation>
    </message>
    <message>
        <source>&lt;v&gt;no %1&lt;/v&gt; at %2</source>
        <translation>&lt;v&gt;{pas:%1}&lt;/v&gt; {en:%2}</translation>
    </message>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; at %2</source>
        <translation>&lt;v&gt;%1&lt;/v&gt; {en:%2}</translation>
    </message>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; somewhere in %2</source>
        <translation>&lt;v&gt;%1&lt;/v&gt; quelque part dans {la:%2}</translation>
    </message>
    <message>
        <source>Still supposing %1.</source>
        <translation>Hypothèse en cours&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Still supposing %1, and within that %2.</source>
        <translation>Hypothèse en cours&#xa0;: %1 et, dans ce cadre, %2.</translation>
    </message>
    <message>
        <source>Still supposing %1 digits, the latest being %2.</source>
        <translation>Il y a %1 hypothèses en cours, dont voici la dernière&#xa0;: %2.</translation>
    </message>
    <message>
        <source>That dead end came from trying %1 at %2. Rub it out, with all that followed from it. While the earlier supposition stands, that cell is &lt;b&gt;not %1&lt;/b&gt;.</source>
        <translation>Cette impasse vient de l’essai {de:%1} en %2. Effacez-le, avec tout ce qui en a découlé. Tant que l’hypothèse précédente tient, cette case ne contient &lt;b&gt;{pas:%1}&lt;/b&gt;.</translation>
    </message>
</context>
<context>
    <name>LinkedSetWords</name>
    <message>
        <source>Either way, there is &lt;g&gt;%1&lt;/g&gt; in %2 or in %3.</source>
        <translation>Dans les deux cas, il y a &lt;g&gt;%1&lt;/g&gt; dans %2 ou dans %3.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>{la:%1} ne peut contenir {que:%2}.</translation>
    </message>
    <message>
        <source>Neither can spare both digits. So one has the %1, the other has the %2, and each needs all its other digits.</source>
        <translation>Aucun ne peut se passer des deux chiffres. L’un a donc le %1, l’autre le %2, et chacun a besoin de tous ses autres chiffres.</translation>
    </message>
    <message>
        <source>%1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>%1 contient &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It can only be at %1.</source>
        <translation>Ce chiffre ne peut aller qu’{ou:{en:%1}}.</translation>
    </message>
    <message>
        <source>Follow the cells that have two digits left, starting in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Suivez les cases qui n’ont plus que deux chiffres possibles, en partant &lt;g&gt;{de:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Look in &lt;g&gt;%1&lt;/g&gt; for %2 cells that have only %3 digits between them. What if they lost one of those?</source>
        <translation>Cherchez dans &lt;g&gt;%1&lt;/g&gt; %2 cases qui n’admettent ensemble que %3 chiffres. Que se passerait-il si elles en perdaient un&#xa0;?</translation>
    </message>
    <message>
        <source>First suppose that %1 is &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>Supposons d’abord que {la:%1} ne contienne &lt;b&gt;{pas:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 either has %2 or it does not. First suppose that it has &lt;b&gt;none&lt;/b&gt;.</source>
        <translation>Soit {la:%1} contient %2, soit non. Supposons d’abord qu’il n’y en ait &lt;b&gt;pas&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Now suppose that %1 &lt;g&gt;is %2&lt;/g&gt;.</source>
        <translation>Supposons maintenant que {la:%1} &lt;g&gt;contienne %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Now suppose that %1 &lt;g&gt;has %2&lt;/g&gt;, which fits only at %3.</source>
        <translation>Supposons maintenant que %1 &lt;g&gt;contienne %2&lt;/g&gt;, qui ne peut aller qu’{ou:{en:%3}}.</translation>
    </message>
    <message>
        <source>The next steps show that %1 then holds the &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Les étapes suivantes montrent que {la:%1} contient alors le &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%2&lt;/g&gt; can only be %1. See what each would take from the cells of its row, column and box.</source>
        <translation>Une case &lt;g&gt;{de:%2}&lt;/g&gt; ne peut contenir {que:%1}. Voyez ce que chacun de ces chiffres retirerait aux cases de sa ligne, de sa colonne et de son bloc.</translation>
    </message>
    <message>
        <source>%1 has just one digit to spare.</source>
        <translation>{la:%1} n’a qu’un chiffre de trop.</translation>
    </message>
    <message>
        <source>We will see that %1 or %2 must hold &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Nous allons voir que {la:%1} ou {la:%2} doit contenir &lt;g&gt;%3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Try them in turn. We will see that each forces &lt;g&gt;%1&lt;/g&gt; somewhere.</source>
        <translation>Essayez-les tour à tour. Nous allons voir que chacun impose &lt;g&gt;%1&lt;/g&gt; quelque part.</translation>
    </message>
    <message>
        <source>Whatever %1 is, it forces &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Quel que soit le chiffre en %1, il impose &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Only one of %3 and %4 can have &lt;g&gt;%1&lt;/g&gt;, since its places in one block those in the other through %2.</source>
        <translation>{la:%3} et {la:%4} ne peuvent pas contenir &lt;g&gt;%1&lt;/g&gt; en même temps, car les places de ce chiffre d’un côté bloquent celles de l’autre par %2.</translation>
    </message>
    <message>
        <source>Only one of %3 and %4 can have &lt;g&gt;%1&lt;/g&gt;, since its places in both share %2.</source>
        <translation>{la:%3} et {la:%4} ne peuvent pas contenir &lt;g&gt;%1&lt;/g&gt; en même temps, car les places de ce chiffre de part et d’autre partagent %2.</translation>
    </message>
    <message>
        <source>%1 or %2 holds &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>{la:%1} ou {la:%2} contient &lt;g&gt;%3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>It is in one of these cells: %1.</source>
        <translation>Ce chiffre est dans l’une de ces cases&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>LockedCellWords</name>
    <message>
        <source>Count how many of &lt;g&gt;these cells&lt;/g&gt; each digit can fill, given that a row, column or box holds it only once.</source>
        <translation>Comptez combien de &lt;g&gt;ces cases&lt;/g&gt; chaque chiffre peut remplir, sachant qu’une ligne, une colonne ou un bloc ne le contient qu’une fois.</translation>
    </message>
    <message>
        <source>Together the digits can fill at most %1 = %2 cells, and &lt;g&gt;all %2&lt;/g&gt; must be filled.</source>
        <translation>Ensemble, les chiffres peuvent remplir au plus %1 = %2 cases, et il faut remplir &lt;g&gt;les %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So every digit must reach its limit. Each row, column and box that was counted for a digit must have that digit in &lt;g&gt;these cells&lt;/g&gt;.</source>
        <translation>Chaque chiffre doit donc atteindre sa limite. Chaque ligne, colonne ou bloc compté pour un chiffre doit avoir ce chiffre dans &lt;g&gt;ces cases&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, the %1 fits only in &lt;a&gt;%2&lt;/a&gt;, so it fills at most one.</source>
        <translation>Parmi &lt;g&gt;ces cases&lt;/g&gt;, le %1 ne peut aller que dans &lt;a&gt;%2&lt;/a&gt;&#xa0;: il en remplit donc au plus une.</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, %1 fit only in &lt;a&gt;%2&lt;/a&gt;, so each fills at most one.</source>
        <translation>Parmi &lt;g&gt;ces cases&lt;/g&gt;, {le:%1} ne peuvent aller que dans &lt;a&gt;%2&lt;/a&gt;&#xa0;: chacun en remplit donc au plus une.</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, the %1 fits only in &lt;a&gt;%2&lt;/a&gt;, so it fills at most %3.</source>
        <translation>Parmi &lt;g&gt;ces cases&lt;/g&gt;, le %1 ne peut aller que dans &lt;a&gt;%2&lt;/a&gt;&#xa0;: il en remplit donc au plus %3.</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, %1 fit only in &lt;a&gt;%2&lt;/a&gt;, so each fills at most %3.</source>
        <translation>Parmi &lt;g&gt;ces cases&lt;/g&gt;, {le:%1} ne peuvent aller que dans &lt;a&gt;%2&lt;/a&gt;&#xa0;: chacun en remplit donc au plus %3.</translation>
    </message>
    <message>
        <source>We will see that there are only just enough digits to fill them.</source>
        <translation>Nous allons voir qu’il y a tout juste assez de chiffres pour les remplir.</translation>
    </message>
    <message>
        <source>None of the cells can be %1.</source>
        <translation>Aucune de ces cases ne peut contenir %1.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs its %2 in &lt;g&gt;these cells&lt;/g&gt;, which &lt;r&gt;rules out %3&lt;/r&gt;.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; doit avoir {le:%2} dans &lt;g&gt;ces cases&lt;/g&gt;, ce qui &lt;r&gt;exclut {la:%3}&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>MedusaWords</name>
    <message>
        <source>Start from the %1 in &lt;g&gt;%2&lt;/g&gt;. Follow every either-or: a digit with two places left, or a cell with two digits left.</source>
        <translation>Partez des %1 dans &lt;g&gt;%2&lt;/g&gt;. Suivez chaque alternative&#xa0;: un chiffre qui n’a plus que deux places, ou une case qui n’a plus que deux chiffres.</translation>
    </message>
    <message>
        <source>Where a digit has just two places left, or a cell just two digits, exactly one of the two is right.</source>
        <translation>Quand un chiffre n’a plus que deux places, ou une case plus que deux chiffres, exactement une des deux possibilités est vraie.</translation>
    </message>
    <message>
        <source>Put the two of each such pair on opposite sides, starting with the %1 at %2 on %3.</source>
        <translation>Mettez les deux possibilités de chaque paire dans des camps opposés, en commençant par le %1 en %2, dans %3.</translation>
    </message>
    <message>
        <source>Every pair has one right and one wrong, so one side is all right and the other all wrong.</source>
        <translation>Chaque paire a une possibilité vraie et une fausse&#xa0;: un camp est donc entièrement vrai, et l’autre entièrement faux.</translation>
    </message>
    <message>
        <source>But %1 would put both %2 at %3.</source>
        <translation>Or %1 placerait à la fois {le:%2} en %3.</translation>
    </message>
    <message>
        <source>But %1 would put %2 in two cells, %3, which must differ because of %4.</source>
        <translation>Or %1 placerait %2 dans deux cases, {en:%3}, qui doivent différer à cause {de:%4}.</translation>
    </message>
    <message>
        <source>%1 can only be %2. Suppose that %3 is right.</source>
        <translation>{la:%1} ne peut contenir {que:%2}. Supposons que %3 soit vrai.</translation>
    </message>
    <message>
        <source>Its %1 at %2 blocks that cell through %3.</source>
        <translation>Son %1 en %2 bloque cette case par %3.</translation>
    </message>
    <message>
        <source>That leaves the cell with no digit at all.</source>
        <translation>Il ne reste alors aucun chiffre pour cette case.</translation>
    </message>
    <message>
        <source>So %1 is the wrong one, and all of it goes.</source>
        <translation>C’est donc %1 qui est faux, et il disparaît en entier.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>So %1 is either %2, or blocked through %4 by the %3 at %6. Either way it &lt;r&gt;cannot be %5&lt;/r&gt;.</source>
        <translation>Ainsi, soit {la:%1} contient %2, soit le %3 en %6 la bloque par %4. Dans les deux cas, elle &lt;r&gt;ne peut {pas:contenir %5}&lt;/r&gt;.</translation>
    </message>
</context>
<context>
    <name>MslsWords</name>
    <message>
        <source>Find columns that cross &lt;g&gt;%1&lt;/g&gt; almost only at empty cells, and count the digits that can go in those cells.</source>
        <translation>Trouvez des colonnes qui croisent &lt;g&gt;%1&lt;/g&gt; presque uniquement sur des cases vides, et comptez les chiffres qui peuvent aller dans ces cases.</translation>
    </message>
    <message>
        <source>Take the &lt;g&gt;%1 empty cells&lt;/g&gt; in which %2 cross %3.</source>
        <translation>Prenez les &lt;g&gt;%1 cases vides&lt;/g&gt; où %2 croisent %3.</translation>
    </message>
</context>
<context>
    <name>MultiColourWords</name>
    <message>
        <source>Follow the %1 from &lt;g&gt;%2&lt;/g&gt;, through every row, column or box that has just two places for one. Then find a second such trail that clashes with it.</source>
        <translation>Suivez les %1 à partir &lt;g&gt;{de:%2}&lt;/g&gt;, par chaque ligne, colonne ou bloc qui n’a que deux places pour ce chiffre. Trouvez ensuite une seconde piste de ce genre, en conflit avec la première.</translation>
    </message>
    <message>
        <source>Where %1 has just two places left, exactly one of them is right. Put the two on opposite sides, starting with %2 on %3.</source>
        <translation>Là où %1 n’a plus que deux places, exactement une des deux est juste. Mettez-les dans des camps opposés, en commençant par {la:%2}, dans %3.</translation>
    </message>
    <message>
        <source>Now sort a second set of such pairs in the same way, starting with %1 on %2.</source>
        <translation>Répartissez maintenant de la même façon un second ensemble de paires, en commençant par {la:%1}, dans %2.</translation>
    </message>
    <message>
        <source>Each pair has one right and one wrong. So the %5 are either in all the cells of %1, or in all those of %2. The same goes for %3 and %4.</source>
        <translation>Chaque paire a une place juste et une fausse. Les %5 occupent donc soit tout %1, soit tout %2. Il en va de même pour %3 et %4.</translation>
    </message>
    <message>
        <source>But %5 on %1 and %6 on %2 must differ, because of %4. Those two sides cannot both have the %3.</source>
        <translation>Or {la:%5}, dans %1, et {la:%6}, dans %2, doivent différer à cause {de:%4}. Ces camps ne peuvent pas avoir tous deux les %3.</translation>
    </message>
    <message>
        <source>So %1 or %2 has the %3. That puts %4 at %5 or at %6.</source>
        <translation>Les %3 sont donc dans %1 ou dans %2. Cela place %4 {en:%5} ou {en:%6}.</translation>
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
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <translation>%1&#xa0;; et %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>row %1, columns %2</source>
        <translation>ligne %1, colonnes %2</translation>
    </message>
    <message>
        <source>row %2, column %1</source>
        <translation>ligne %2, colonne %1</translation>
    </message>
    <message>
        <source>rows %2 of column %1</source>
        <translation>colonne %1, lignes %2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, et %2</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la colonne %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>les colonnes %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>la ligne %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>les lignes %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>la région %1</translation>
    </message>
    <message>
        <source>the region that starts at %1</source>
        <translation>la région qui commence en %1</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation>la diagonale descendante</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation>la diagonale montante</translation>
    </message>
    <message>
        <source>the cage at %1</source>
        <translation>la cage en %1</translation>
    </message>
    <message>
        <source>the %1 cage</source>
        <translation>la cage de %1</translation>
    </message>
    <message>
        <source>the %1 cage at %2</source>
        <translation>la cage de %1 en %2</translation>
    </message>
    <message>
        <source>the top left box</source>
        <translation>le bloc en haut à gauche</translation>
    </message>
    <message>
        <source>the top middle box</source>
        <translation>le bloc en haut au milieu</translation>
    </message>
    <message>
        <source>the top right box</source>
        <translation>le bloc en haut à droite</translation>
    </message>
    <message>
        <source>the middle left box</source>
        <translation>le bloc du milieu à gauche</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>le bloc central</translation>
    </message>
    <message>
        <source>the middle right box</source>
        <translation>le bloc du milieu à droite</translation>
    </message>
    <message>
        <source>the bottom left box</source>
        <translation>le bloc en bas à gauche</translation>
    </message>
    <message>
        <source>the bottom middle box</source>
        <translation>le bloc en bas au milieu</translation>
    </message>
    <message>
        <source>the bottom right box</source>
        <translation>le bloc en bas à droite</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>le bloc %1</translation>
    </message>
    <message>
        <source>the box at rows %1–%2, columns %3–%4</source>
        <translation>le bloc des lignes %1 à %2, colonnes %3 à %4</translation>
    </message>
    <message>
        <source>the top left window</source>
        <translation>la fenêtre en haut à gauche</translation>
    </message>
    <message>
        <source>the top middle window</source>
        <translation>la fenêtre en haut au milieu</translation>
    </message>
    <message>
        <source>the top right window</source>
        <translation>la fenêtre en haut à droite</translation>
    </message>
    <message>
        <source>the middle left window</source>
        <translation>la fenêtre du milieu à gauche</translation>
    </message>
    <message>
        <source>the centre window</source>
        <translation>la fenêtre centrale</translation>
    </message>
    <message>
        <source>the middle right window</source>
        <translation>la fenêtre du milieu à droite</translation>
    </message>
    <message>
        <source>the bottom left window</source>
        <translation>la fenêtre en bas à gauche</translation>
    </message>
    <message>
        <source>the bottom middle window</source>
        <translation>la fenêtre en bas au milieu</translation>
    </message>
    <message>
        <source>the bottom right window</source>
        <translation>la fenêtre en bas à droite</translation>
    </message>
    <message>
        <source>shaded area %1</source>
        <translation>la zone grisée %1</translation>
    </message>
    <message>
        <source>window %1</source>
        <translation>la fenêtre %1</translation>
    </message>
    <message>
        <source>%1 of the top left grid</source>
        <translation>%1 de la grille supérieure gauche</translation>
    </message>
    <message>
        <source>%1 of the top grid</source>
        <translation>%1 de la grille du haut</translation>
    </message>
    <message>
        <source>%1 of the top right grid</source>
        <translation>%1 de la grille supérieure droite</translation>
    </message>
    <message>
        <source>%1 of the left grid</source>
        <translation>%1 de la grille de gauche</translation>
    </message>
    <message>
        <source>%1 of the centre grid</source>
        <translation>%1 de la grille centrale</translation>
    </message>
    <message>
        <source>%1 of the right grid</source>
        <translation>%1 de la grille de droite</translation>
    </message>
    <message>
        <source>%1 of the bottom left grid</source>
        <translation>%1 de la grille inférieure gauche</translation>
    </message>
    <message>
        <source>%1 of the bottom grid</source>
        <translation>%1 de la grille du bas</translation>
    </message>
    <message>
        <source>%1 of the bottom right grid</source>
        <translation>%1 de la grille inférieure droite</translation>
    </message>
    <message>
        <source>%1 of grid %2</source>
        <translation>%1 de la grille %2</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That puts %1 in %2, so %3 &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>
            <numerusform>Cela place %1 dans %2&#xa0;: {la:%3} &lt;r&gt;ne peut donc {pas:contenir %1}&lt;/r&gt;.</numerusform>
            <numerusform>Cela place %1 dans %2&#xa0;: {la:%3} &lt;r&gt;ne peuvent donc {pas:contenir %1}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shares %2 with one and %3 with the other, so it &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>{la:%1} partage %2 avec l’une de ces cases et %3 avec l’autre&#xa0;: elle &lt;r&gt;ne peut donc {pas:contenir %4}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 share %2 with one and %3 with the other, so they &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>{la:%1} partagent %2 avec l’une de ces cases et %3 avec l’autre&#xa0;: elles &lt;r&gt;ne peuvent donc {pas:contenir %4}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 shares %2 with each of them, so it &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>{la:%1} partage %2 avec chacune de ces cases&#xa0;: elle &lt;r&gt;ne peut donc {pas:contenir %3}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 share %2 with each of them, so they &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>{la:%1} partagent %2 avec chacune de ces cases&#xa0;: elles &lt;r&gt;ne peuvent donc {pas:contenir %3}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Wherever it goes, it blocks %2 through %1, which &lt;r&gt;rules out %3&lt;/r&gt; there.</source>
        <extracomment>%1 is a list such as &quot;row 4 or the knight&apos;s move rule&quot;.</extracomment>
        <translation>Où qu’il aille, il bloque {la:%2} par %1, ce qui y &lt;r&gt;exclut {le:%3}&lt;/r&gt;.</translation>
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
        <translation>Il manque «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>An object in braces is expected in “%1”.</source>
        <translation>Un objet entre accolades est attendu dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste.</translation>
    </message>
    <message>
        <source>Text in quotation marks is expected in “%1”.</source>
        <translation>Un texte entre guillemets est attendu dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>«&#xa0;%1&#xa0;» doit valoir true ou false.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entier compris entre %2 et %3.</translation>
    </message>
    <message>
        <source>“%1” must be one of these: %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit prendre l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” holds “%2”, where something like %3 is expected.</source>
        <translation>«&#xa0;%1&#xa0;» contient «&#xa0;%2&#xa0;», alors qu’une valeur telle que %3 est attendue.</translation>
    </message>
    <message>
        <source>The board has no cell in row %1, column %2.</source>
        <translation>La grille n’a pas de case en ligne %1, colonne %2.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n row(s), and the board has %2.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» a %n ligne, alors que la grille en a %2.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» a %n lignes, alors que la grille en a %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s), and needs %2.</source>
        <translation>
            <numerusform>La ligne %1 a %n case, alors qu’il en faut %2.</numerusform>
            <numerusform>La ligne %1 a %n cases, alors qu’il en faut %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file was saved by a newer version of Nonet, in format %1. Update Nonet to open it.</source>
        <translation>Ce fichier a été enregistré par une version plus récente de Nonet, au format %1. Mettez Nonet à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The checkpoints must rise, and may not lie beyond the last move.</source>
        <translation>Les points de reprise doivent être en ordre croissant, sans dépasser le dernier coup.</translation>
    </message>
    <message>
        <source>A detour is empty, starts beyond the last move, or breaks the rules.</source>
        <translation>Un détour est vide, commence après le dernier coup ou enfreint les règles.</translation>
    </message>
    <message>
        <source>The puzzle has a rule that Nonet does not know: “%1”.</source>
        <translation>La grille a une règle que Nonet ne connaît pas&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The solution does not have one digit for each cell.</source>
        <translation>La solution n’a pas un chiffre par case.</translation>
    </message>
    <message>
        <source>“%1” is not a digit on this board.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un chiffre de cette grille.</translation>
    </message>
    <message>
        <source>Move %1 changes a given, or uses a digit that this board does not have.</source>
        <translation>Le coup %1 modifie un chiffre donné, ou utilise un chiffre que cette grille n’a pas.</translation>
    </message>
    <message>
        <source>“%1” must be a colour such as #80c0ffff.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une couleur telle que #80c0ffff.</translation>
    </message>
    <message>
        <source>A pair of numbers is expected in “%1”.</source>
        <translation>Une paire de nombres est attendue dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be a number.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre.</translation>
    </message>
    <message>
        <source>A line needs two cells or more, each different from the one before.</source>
        <translation>Un trait demande au moins deux cases, chacune différente de la précédente.</translation>
    </message>
    <message>
        <source>A link needs two different candidates.</source>
        <translation>Un lien demande deux candidats différents.</translation>
    </message>
    <message>
        <source>A combination needs cells that all differ, and no more values than cells.</source>
        <translation>Une combinaison demande des cases toutes différentes, et pas plus de valeurs que de cases.</translation>
    </message>
</context>
<context>
    <name>Objector</name>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; already has &lt;b&gt;%2&lt;/b&gt;, at %3, and cannot have another.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; contient déjà &lt;b&gt;%2&lt;/b&gt;, en %3, et ne peut pas en avoir un autre.</translation>
    </message>
    <message>
        <source>There is &lt;b&gt;%1&lt;/b&gt; at %2, and %3 does not allow another here.</source>
        <translation>Il y a &lt;b&gt;%1&lt;/b&gt; en %2, et %3 n’en permet pas un autre ici.</translation>
    </message>
    <message>
        <source>&lt;r&gt;%1&lt;/r&gt; at %2 would break a rule.</source>
        <translation>&lt;r&gt;%1&lt;/r&gt; en %2 enfreindrait une règle.</translation>
    </message>
    <message>
        <source>With &lt;r&gt;%1&lt;/r&gt; at %2, &lt;a&gt;%3&lt;/a&gt; would have no place left for its %4.</source>
        <translation>Avec &lt;r&gt;%1&lt;/r&gt; en %2, &lt;a&gt;%3&lt;/a&gt; n’aurait plus de place pour son %4.</translation>
    </message>
    <message>
        <source>The &lt;r&gt;%1&lt;/r&gt; has already been ruled out of %2: it is not among the notes there.</source>
        <translation>Le &lt;r&gt;%1&lt;/r&gt; est déjà exclu en %2&#xa0;: il n’y figure pas dans les notes.</translation>
    </message>
    <message>
        <source>This technique &lt;r&gt;rules the %1 out&lt;/r&gt; of %2. To take a note off, choose Note above the keypad, and then press its digit.</source>
        <translation>Cette technique &lt;r&gt;exclut le %1&lt;/r&gt; en %2. Pour retirer une note, choisissez «&#xa0;Note&#xa0;» au-dessus du pavé numérique, puis appuyez sur son chiffre.</translation>
    </message>
    <message>
        <source>This technique does settle %1, but not as &lt;r&gt;%2&lt;/r&gt;.</source>
        <translation>Cette technique détermine bien {la:%1}, mais elle n’y place pas &lt;r&gt;{le:%2}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 is not the last empty cell of its row, its column or its box.</source>
        <translation>{la:%1} n’est la dernière case vide ni de sa ligne, ni de sa colonne, ni de son bloc.</translation>
    </message>
    <message numerus="yes">
        <source>The fullest of them is &lt;a&gt;%1&lt;/a&gt;, which has &lt;v&gt;%n more&lt;/v&gt; to fill.</source>
        <translation>
            <numerusform>C’est dans &lt;a&gt;%1&lt;/a&gt; qu’il en manque le moins, et il y reste &lt;v&gt;%n autre case&lt;/v&gt; à remplir.</numerusform>
            <numerusform>C’est dans &lt;a&gt;%1&lt;/a&gt; qu’il en manque le moins, et il y reste &lt;v&gt;%n autres cases&lt;/v&gt; à remplir.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has other places in the box, the row and the column of this cell.</source>
        <translation>Le %1 a d’autres places dans le bloc, la ligne et la colonne de cette case.</translation>
    </message>
    <message>
        <source>In &lt;a&gt;%1&lt;/a&gt; it also fits at &lt;v&gt;%2&lt;/v&gt;.</source>
        <translation>Dans &lt;a&gt;%1&lt;/a&gt;, il peut aussi aller &lt;v&gt;{en:%2}&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>No single use of this technique gives %1 at %2.</source>
        <translation>Appliquée une seule fois, cette technique ne donne jamais %1 en %2.</translation>
    </message>
    <message>
        <source>%1 could also be &lt;v&gt;%2&lt;/v&gt;, which its row, its column and its box all lack.</source>
        <translation>{la:%1} pourrait aussi contenir &lt;v&gt;%2&lt;/v&gt;, qui manque à sa ligne, à sa colonne et à son bloc.</translation>
    </message>
    <message>
        <source>%1 could also be &lt;v&gt;%2&lt;/v&gt;, which this technique does not rule out there.</source>
        <translation>{la:%1} pourrait aussi contenir &lt;v&gt;%2&lt;/v&gt;, que cette technique n’y exclut pas.</translation>
    </message>
    <message>
        <source>Your move is sound all the same. It follows from another technique: %1.</source>
        <translation>Votre coup est tout de même juste. Il découle d’une autre technique&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your move does agree with the solution, but it takes more than this to prove it.</source>
        <translation>Votre coup est bien conforme à la solution, mais il en faut plus pour le prouver.</translation>
    </message>
    <message>
        <source>You are in the right place, but the &lt;g&gt;%1 at %2&lt;/g&gt; is part of the pattern itself, and the pattern does not say that it is false.</source>
        <translation>Vous cherchez au bon endroit, mais le &lt;g&gt;%1 en %2&lt;/g&gt; fait partie du motif lui-même, et le motif ne dit pas qu’il est faux.</translation>
    </message>
    <message>
        <source>Ask which other notes it leaves no room for.</source>
        <translation>Cherchez à quelles autres notes il ne laisse pas de place.</translation>
    </message>
    <message>
        <source>The nearest thing to a reason against this %1 lies at &lt;g&gt;%2&lt;/g&gt;, and it does not hold.</source>
        <translation>Ce qui ressemble le plus à une raison d’exclure ce %1 se trouve &lt;g&gt;{en:%2}&lt;/g&gt;, et cela ne tient pas.</translation>
    </message>
    <message>
        <source>The nearest thing to a reason against this %1 is &lt;g&gt;marked&lt;/g&gt;, and it does not hold.</source>
        <translation>Ce qui ressemble le plus à une raison d’exclure ce %1 est &lt;g&gt;marqué&lt;/g&gt;, et cela ne tient pas.</translation>
    </message>
    <message>
        <source>The %1 of &lt;a&gt;%2&lt;/a&gt; would have to be at %3, but it also fits at &lt;v&gt;%4&lt;/v&gt;.</source>
        <translation>Le %1 &lt;a&gt;{de:%2}&lt;/a&gt; devrait être {ou:{en:%3}}, mais il peut aussi aller &lt;v&gt;{en:%4}&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>%1 would have to be %2, but it can also be &lt;v&gt;%3&lt;/v&gt;.</source>
        <translation>{la:%1} devrait contenir %2, mais elle peut aussi contenir &lt;v&gt;%3&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>It would take ruling &lt;v&gt;%2&lt;/v&gt; out of %1, which nothing has done yet.</source>
        <translation>Il faudrait exclure &lt;v&gt;%2&lt;/v&gt; en %1, ce que rien n’a encore fait.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; does not rule out &lt;g&gt;%2&lt;/g&gt; at %3 by itself.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; ne suffit pas à exclure &lt;g&gt;%2&lt;/g&gt; en %3.</translation>
    </message>
    <message>
        <source>Its cells could still hold &lt;b&gt;%1&lt;/b&gt;, as the board shows.</source>
        <translation>Ses cases pourraient encore contenir &lt;b&gt;%1&lt;/b&gt;, comme le montre la grille.</translation>
    </message>
    <message>
        <source>Nothing here comes close to this pattern in a way that would reach the %1 at %2.</source>
        <translation>Rien ici ne ressemble à ce motif d’une façon qui atteindrait le %1 en %2.</translation>
    </message>
    <message>
        <source>%2 lies on no clue, and no clue reaches its %1 in this way.</source>
        <translation>{la:%2} n’est sur aucune contrainte, et aucune contrainte n’atteint son %1 de cette façon.</translation>
    </message>
    <message>
        <source>&lt;b&gt;All the places for the %1&lt;/b&gt; are marked. However they are grouped, they make no such pattern that reaches %2.</source>
        <translation>&lt;b&gt;Toutes les places du %1&lt;/b&gt; sont marquées. De quelque façon qu’on les groupe, elles ne forment aucun motif de ce genre qui atteigne {la:%2}.</translation>
    </message>
    <message>
        <source>The cell is a good choice, but it loses another note.</source>
        <translation>La case est bien choisie, mais c’est une autre note qu’elle perd.</translation>
    </message>
    <message>
        <source>The %1 is worth following, but another cell loses it.</source>
        <translation>Le %1 est une bonne piste, mais c’est une autre case qui le perd.</translation>
    </message>
    <message>
        <source>On this board it takes no %1 away. Try &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Dans cette grille, la technique ne retire aucun %1. Essayez &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>On this board it gives a digit: look for that.</source>
        <translation>Dans cette grille, la technique donne un chiffre&#xa0;: cherchez-le.</translation>
    </message>
</context>
<context>
    <name>PageWriter</name>
    <message>
        <source>two</source>
        <translation>deux</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinq</translation>
    </message>
    <message>
        <source>six</source>
        <translation>six</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sept</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>huit</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neuf</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>le groupe %1</translation>
    </message>
    <message>
        <source>%1 is %2. These %3 cells must differ, and have only %4 digits to choose from: %5.</source>
        <translation>%1 réunit {la:%2}. Ces %3 cases doivent différer et n’ont que %4 chiffres possibles&#xa0;: %5.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>zéro</translation>
    </message>
    <message>
        <source>one</source>
        <translation>un</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>{la:%1} ne peut contenir {que:%2}.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Pas de solution</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>page %1</translation>
    </message>
    <message>
        <source>page %1, one of several</source>
        <translation>page %1, une parmi plusieurs</translation>
    </message>
    <message>
        <source>Solution not known</source>
        <translation>Solution inconnue</translation>
    </message>
    <message>
        <source>Name:</source>
        <comment>before a line to write on</comment>
        <translation>Nom&#xa0;:</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>%1 at %2</source>
        <extracomment>A clue, such as &quot;the thermometer&quot;, and its first cell.</extracomment>
        <translation>%1 {en:%2}</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <extracomment>A given digit, and its cell.</extracomment>
        <translation>le %1 en %2</translation>
    </message>
    <message>
        <source>one given</source>
        <translation>un chiffre de départ</translation>
    </message>
    <message numerus="yes">
        <source>%n givens</source>
        <translation>
            <numerusform>%n chiffre de départ</numerusform>
            <numerusform>%n chiffres de départ</numerusform>
        </translation>
    </message>
    <message>
        <source>one clue</source>
        <translation>une contrainte</translation>
    </message>
    <message numerus="yes">
        <source>%n clues</source>
        <translation>
            <numerusform>%n contrainte</numerusform>
            <numerusform>%n contraintes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PortionNarrator</name>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Regardez &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Look at the clues that join &lt;g&gt;%1&lt;/g&gt;, all at once.</source>
        <translation>Regardez en même temps toutes les contraintes qui relient &lt;g&gt;{la:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With the candidates shown, %1 can only hold &lt;g&gt;%2&lt;/g&gt;, in some order.</source>
        <extracomment>%2 is a list such as &quot;(1 4) or (2 3)&quot;.</extracomment>
        <translation>Avec les candidats affichés, {la:%1} ne peuvent contenir que &lt;g&gt;%2&lt;/g&gt;, dans un ordre ou un autre.</translation>
    </message>
</context>
<context>
    <name>PrintJobs</name>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>&amp;Entries and notes so far</source>
        <translation>&amp;Chiffres et notes déjà saisis</translation>
    </message>
    <message>
        <source>&amp;From puzzle</source>
        <translation>D&amp;e la grille</translation>
    </message>
    <message>
        <source>&amp;To puzzle</source>
        <translation>À &amp;la grille</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Résolution…</translation>
    </message>
    <message>
        <source>Print a Booklet</source>
        <translation>Imprimer un livret</translation>
    </message>
    <message>
        <source>Make &amp;other puzzles</source>
        <translation>Créer d’a&amp;utres grilles</translation>
    </message>
    <message>
        <source>P&amp;uzzles</source>
        <translation>&amp;Grilles</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>Tai&amp;lle</translation>
    </message>
    <message>
        <source>Making puzzle %1 of %2…</source>
        <translation>Création de la grille %1 sur %2…</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>Rien de particulier</translation>
    </message>
    <message>
        <source>To pract&amp;ise</source>
        <translation>&amp;Pour s’entraîner</translation>
    </message>
    <message>
        <source>&amp;From level</source>
        <translation>Du ni&amp;veau</translation>
    </message>
    <message>
        <source>&amp;To level</source>
        <translation>Jus&amp;qu’au niveau</translation>
    </message>
</context>
<context>
    <name>ProofCard</name>
    <message>
        <source>Type the givens</source>
        <translation>Tapez les chiffres de départ</translation>
    </message>
    <message>
        <source>Go row by row. Each digit moves on to the next cell.</source>
        <translation>Procédez ligne par ligne. Chaque chiffre fait passer à la case suivante.</translation>
    </message>
    <message>
        <source>Space or 0 leaves a blank, Enter starts the next row, and Backspace goes back.</source>
        <translation>Espace ou 0 laisse la case vide, Entrée passe à la ligne suivante, et Retour arrière recule.</translation>
    </message>
    <message>
        <source>Some regions are missing</source>
        <translation>Il manque des régions</translation>
    </message>
    <message>
        <source>Draw the rest of them, or remove them all to keep the boxes.</source>
        <translation>Tracez celles qui manquent, ou supprimez-les toutes pour garder les blocs.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Pas de solution</translation>
    </message>
    <message>
        <source>Looking for the typo…</source>
        <translation>Recherche de la coquille…</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Solution unique</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Plusieurs solutions</translation>
    </message>
    <message>
        <source>The cages add up to %1, and a full board to %2.</source>
        <translation>Les cages totalisent %1, alors qu’une grille pleine totalise %2.</translation>
    </message>
    <message>
        <source>Compare the cages and their sums with the original.</source>
        <translation>Comparez les cages et leurs sommes avec l’original.</translation>
    </message>
    <message>
        <source>No change to a single given leaves exactly one solution. Some are still missing, or more than one is wrong.</source>
        <translation>Modifier un seul chiffre de départ ne suffit pas à obtenir une solution unique. Il en manque encore, ou plusieurs sont faux.</translation>
    </message>
    <message>
        <source>This board is too hard to search for the typo.</source>
        <translation>Cette grille est trop difficile pour y chercher la coquille.</translation>
    </message>
    <message>
        <source>Compare the &lt;r&gt;framed givens&lt;/r&gt; with the original. Each of these leaves one solution, the likeliest first:</source>
        <translation>Comparez les &lt;r&gt;chiffres encadrés&lt;/r&gt; avec l’original. Chacune de ces corrections donne une solution unique, la plus probable en premier&#xa0;:</translation>
    </message>
    <message>
        <source>The &lt;a&gt;tinted givens&lt;/a&gt; are less likely to be at fault.</source>
        <translation>Les &lt;a&gt;chiffres sur fond coloré&lt;/a&gt; sont moins suspects.</translation>
    </message>
    <message numerus="yes">
        <source>They differ in the &lt;a&gt;%n tinted cell(s)&lt;/a&gt;.</source>
        <translation>
            <numerusform>Elles diffèrent dans &lt;a&gt;la case colorée&lt;/a&gt;.</numerusform>
            <numerusform>Elles diffèrent dans les &lt;a&gt;%n cases colorées&lt;/a&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>A given may be missing. &lt;g&gt;One more&lt;/g&gt; would leave just one solution:</source>
        <translation>Il manque peut-être un chiffre de départ. &lt;g&gt;Un de plus&lt;/g&gt; rendrait la solution unique&#xa0;:</translation>
    </message>
    <message>
        <source>It needs more givens.</source>
        <translation>Il faut davantage de chiffres de départ.</translation>
    </message>
    <message>
        <source>It needs more cages or givens.</source>
        <translation>Il faut davantage de cages ou de chiffres de départ.</translation>
    </message>
    <message>
        <source>Row %1, column %2: add %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: ajouter un %3</translation>
    </message>
    <message>
        <source>Look for a typo</source>
        <translation>Chercher une coquille</translation>
    </message>
    <message>
        <source>Row %1, column %2: remove %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: retirer le %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: change %3 to %4</source>
        <translation>Ligne %1, colonne %2&#xa0;: changer le %3 en %4</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 left</source>
        <translation>Ligne %1, colonne %2&#xa0;: décaler le %3 à gauche</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 right</source>
        <translation>Ligne %1, colonne %2&#xa0;: décaler le %3 à droite</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 up</source>
        <translation>Ligne %1, colonne %2&#xa0;: monter le %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 down</source>
        <translation>Ligne %1, colonne %2&#xa0;: descendre le %3</translation>
    </message>
    <message>
        <source>The clues are gone</source>
        <translation>Les contraintes ont disparu</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>Les rétablir</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Non vérifiée</translation>
    </message>
    <message>
        <source>This puzzle is so hard that Nonet has yet to count its solutions.</source>
        <translation>Cette grille est si difficile que Nonet n’a pas encore compté ses solutions.</translation>
    </message>
    <message>
        <source>When every given is in, press Play, or Enter after the last row.</source>
        <translation>Une fois tous les chiffres donnés saisis, appuyez sur Jouer, ou sur Entrée après la dernière ligne.</translation>
    </message>
    <message>
        <source>The mistake may be in a clue. Compare each clue, its cells and its number with the original.</source>
        <translation>L’erreur est peut-être dans une contrainte. Comparez chacune, ses cases et son nombre avec l’original.</translation>
    </message>
    <message>
        <source>Another board starts empty.</source>
        <translation>Une autre grille commence vide.</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>The board shows an example. Choose a cell where it rules out a note, and press that digit to take the note off.</source>
        <translation>La grille en montre un exemple. Choisissez une case où il exclut une note, et appuyez sur ce chiffre pour la retirer.</translation>
    </message>
    <message>
        <source>The board shows an example. Enter the digit that belongs in the selected cell.</source>
        <translation>La grille en montre un exemple. Saisissez le chiffre qui va dans la case choisie.</translation>
    </message>
    <message>
        <source>Find an example on this board, and take off a note that it rules out.</source>
        <translation>Trouvez un exemple dans cette grille, et retirez une note qu’il exclut.</translation>
    </message>
    <message>
        <source>Find an example on this board, and enter the digit that it gives.</source>
        <translation>Trouvez un exemple dans cette grille, et saisissez le chiffre qu’il donne.</translation>
    </message>
    <message>
        <source>It rests on &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Il repose sur &lt;g&gt;{la:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>There is one that rules out &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Il y en a un qui exclut &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>There is one that gives &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Il y en a un qui donne &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>Recognition</name>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Lines with a bulb</source>
        <translation>Lignes à réservoir</translation>
    </message>
    <message>
        <source>Lines between circles</source>
        <translation>Lignes entre des cercles</translation>
    </message>
    <message>
        <source>Lines between diamonds</source>
        <translation>Lignes entre des losanges</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>The letters X and V</source>
        <translation>Lettres X et V</translation>
    </message>
    <message>
        <source>Signs between cells</source>
        <translation>Signes entre les cases</translation>
    </message>
    <message>
        <source>Circles on corners</source>
        <translation>Cercles sur les coins</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Cercles</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Carrés</translation>
    </message>
    <message>
        <source>Shaded cells</source>
        <translation>Cases teintées</translation>
    </message>
    <message>
        <source>Cells with arrows that point out</source>
        <translation>Cases aux flèches tournées vers l’extérieur</translation>
    </message>
    <message>
        <source>Cells with arrows that point in</source>
        <translation>Cases aux flèches tournées vers l’intérieur</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Cages</translation>
    </message>
    <message>
        <source>Digits drawn in cells</source>
        <translation>Chiffres dessinés dans les cases</translation>
    </message>
    <message>
        <source>Numbers outside the grid</source>
        <translation>Nombres hors de la grille</translation>
    </message>
    <message>
        <source>Numbers with arrows outside the grid</source>
        <translation>Nombres fléchés hors de la grille</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>Cells that only the text names</source>
        <translation>Cases que seul le texte désigne</translation>
    </message>
    <message>
        <source>Other drawings</source>
        <translation>Autres dessins</translation>
    </message>
    <message>
        <source>black</source>
        <translation>noir</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>turquoise</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>lavender</source>
        <translation>lavande</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rose</translation>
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
        <translation>%1, type %2</translation>
    </message>
    <message>
        <source>Dutch whisper</source>
        <translation>Ligne de murmures hollandaise</translation>
    </message>
    <message>
        <source>Kropki dot for a difference</source>
        <translation>Point Kropki d’écart</translation>
    </message>
    <message>
        <source>Kropki dot for a ratio</source>
        <translation>Point Kropki de rapport</translation>
    </message>
    <message>
        <source>Odd digit</source>
        <translation>Chiffre impair</translation>
    </message>
    <message>
        <source>Even digit</source>
        <translation>Chiffre pair</translation>
    </message>
    <message>
        <source>No digit repeats on it</source>
        <translation>Aucun chiffre ne s’y répète</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>No way to fill the board under these rules was found.</source>
        <translation>Aucune façon de remplir la grille selon ces règles n’a été trouvée.</translation>
    </message>
    <message>
        <source>No more different puzzles with this solution were found.</source>
        <translation>Aucune autre grille ayant cette solution n’a été trouvée.</translation>
    </message>
    <message>
        <source>No %1 puzzle was found whose hardest technique is “%2”.</source>
        <translation>Aucune grille %1 dont la technique la plus difficile soit «&#xa0;%2&#xa0;» n’a été trouvée.</translation>
    </message>
    <message>
        <source>No puzzle with this symmetry was found in which every given is needed.</source>
        <translation>Avec cette symétrie, aucune grille dont tous les chiffres de départ soient nécessaires n’a été trouvée.</translation>
    </message>
    <message>
        <source>“%1” is never the hardest technique at the level “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n’est jamais la technique la plus difficile au niveau «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” needs the cages of a killer.</source>
        <translation>La technique «&#xa0;%1&#xa0;» nécessite les cages d’un sudoku killer.</translation>
    </message>
    <message>
        <source>“%1” needs the regions of a jigsaw.</source>
        <translation>La technique «&#xa0;%1&#xa0;» nécessite les régions d’un sudoku irrégulier.</translation>
    </message>
    <message>
        <source>These rules do not combine.</source>
        <translation>Ces règles ne se combinent pas.</translation>
    </message>
    <message>
        <source>These rules do not come in size %1.</source>
        <translation>Ces règles n’existent pas en taille %1.</translation>
    </message>
    <message>
        <source>Only classic 9×9 puzzles have a rating.</source>
        <translation>Seules les grilles classiques 9×9 ont une cote.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>La recherche a été annulée.</translation>
    </message>
    <message>
        <source>The nearest rules are “%1”.</source>
        <translation>Les règles les plus proches sont «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The nearest size is %1.</source>
        <translation>La taille la plus proche est %1.</translation>
    </message>
    <message>
        <source>The nearest level is “%1”.</source>
        <translation>Le niveau le plus proche est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The nearest technique is “%1”.</source>
        <translation>La technique la plus proche est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The nearest rating is %1.</source>
        <translation>La cote la plus proche est %1.</translation>
    </message>
    <message>
        <source>The rest can be had without a rating.</source>
        <translation>Le reste est possible sans imposer de cote.</translation>
    </message>
    <message>
        <source>It can be unique apart from that swap.</source>
        <translation>La solution peut être unique à cette permutation près.</translation>
    </message>
    <message>
        <source>There are such puzzles without symmetry.</source>
        <translation>De telles grilles existent sans symétrie.</translation>
    </message>
    <message>
        <source>A random solution can be used instead.</source>
        <translation>Une solution aléatoire peut être utilisée à la place.</translation>
    </message>
    <message>
        <source>The solution does not fit a %1 board.</source>
        <translation>La solution ne correspond pas à une grille %1.</translation>
    </message>
    <message>
        <source>The solution is not complete: %1 is empty.</source>
        <translation>La solution est incomplète&#xa0;: {la:%1} est vide.</translation>
    </message>
    <message>
        <source>The solution is not valid: it breaks a cage.</source>
        <translation>La solution n’est pas valide&#xa0;: elle ne respecte pas une cage.</translation>
    </message>
    <message>
        <source>The solution is not valid: %1 holds %2 more than once.</source>
        <translation>La solution n’est pas valide&#xa0;: %1 contient plusieurs %2.</translation>
    </message>
    <message>
        <source>A %1 board is too small for the level “%2”: simpler techniques finish all of its puzzles.</source>
        <translation>Une grille %1 est trop petite pour le niveau «&#xa0;%2&#xa0;»&#xa0;: des techniques plus simples suffisent toujours à la résoudre.</translation>
    </message>
    <message>
        <source>No such %1 puzzle was found at the level “%2”.</source>
        <translation>Aucune grille %1 de ce type n’a été trouvée au niveau «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No such puzzle rated %1 is within reach.</source>
        <translation>Aucune grille de ce type cotée %1 n’est à portée.</translation>
    </message>
    <message>
        <source>No such puzzle rated from %1 to %2 is within reach.</source>
        <translation>Aucune grille de ce type cotée entre %1 et %2 n’est à portée.</translation>
    </message>
    <message numerus="yes">
        <source>No %1 puzzle was found that gives only %n different digit(s).</source>
        <translation>
            <numerusform>Aucune grille (%1) ne donnant que %n chiffre n’a été trouvée.</numerusform>
            <numerusform>Aucune grille (%1) ne donnant que %n chiffres différents n’a été trouvée.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two digits that are not given can always be swapped, so such a puzzle has more than one solution.</source>
        <translation>Deux chiffres non donnés peuvent toujours être échangés&#xa0;: une telle grille a donc plus d’une solution.</translation>
    </message>
    <message>
        <source>Two digits that are not given can always be swapped, so logic cannot finish such a puzzle, and it has no level or rating.</source>
        <translation>Deux chiffres non donnés peuvent toujours être échangés&#xa0;: la logique ne peut donc pas finir une telle grille, qui n’a ni niveau ni note.</translation>
    </message>
    <message numerus="yes">
        <source>The nearest is %n different digit(s).</source>
        <translation>
            <numerusform>Le plus proche est %n chiffre.</numerusform>
            <numerusform>Le plus proche est %n chiffres différents.</numerusform>
        </translation>
    </message>
    <message>
        <source>No such %1 puzzle was found whose steps use “%2”.</source>
        <translation>Aucune grille %1 de ce type dont les étapes utilisent «&#xa0;%2&#xa0;» n’a été trouvée.</translation>
    </message>
    <message>
        <source>“%1” is so rare that Nonet deals it from a stock of classic 9×9 puzzles, with no choice of symmetry, rating, solution or digits.</source>
        <translation>La technique «&#xa0;%1&#xa0;» est si rare que Nonet puise dans une réserve de grilles classiques 9×9, sans choix de symétrie, de cote, de solution ni de chiffres.</translation>
    </message>
    <message>
        <source>No such puzzle was found whose hints are all that short. Allow more words, or ask for an easier level.</source>
        <translation>Aucune grille de ce type dont tous les indices soient aussi courts n’a été trouvée. Autorisez plus de mots, ou demandez un niveau plus facile.</translation>
    </message>
    <message>
        <source>Techniques that simple make no use of these rules.</source>
        <translation>Des techniques aussi simples ne se servent pas de ces règles.</translation>
    </message>
    <message>
        <source>“%1” needs clues such as lines or dots.</source>
        <translation>«&#xa0;%1&#xa0;» demande des contraintes comme des lignes ou des points.</translation>
    </message>
    <message>
        <source>The solution is not valid: it breaks one of the rules.</source>
        <translation>La solution n’est pas valide&#xa0;: elle enfreint l’une des règles.</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>%1, which draws pages and pictures, failed: %2</source>
        <translation>%1, qui dessine les pages et les images, a échoué&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>RenditionWriter</name>
    <message>
        <source>No font is installed, so the digits cannot be drawn.</source>
        <translation>Aucune police n’est installée&#xa0;: impossible de dessiner les chiffres.</translation>
    </message>
    <message>
        <source>The document could not be finished.</source>
        <translation>Impossible de terminer le document.</translation>
    </message>
    <message>
        <source>There is no puzzle to show.</source>
        <translation>Il n’y a aucune grille à afficher.</translation>
    </message>
    <message numerus="yes">
        <source>One %1 file holds at most %Ln puzzle(s).</source>
        <translation>
            <numerusform>Un fichier %1 contient au plus %Ln grille.</numerusform>
            <numerusform>Un fichier %1 contient au plus %Ln grilles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Its level is &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Cette grille est de niveau &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>It rates &lt;b&gt;%1&lt;/b&gt; on the Sudoku Explainer scale, which runs from 1 to about 12.</source>
        <translation>Elle est cotée &lt;b&gt;%1&lt;/b&gt; sur l’échelle de Sudoku Explainer, qui va de 1 à 12 environ.</translation>
    </message>
    <message>
        <source>The techniques used to solve it, hardest first: %1.</source>
        <translation>Techniques utilisées pour la résoudre, de la plus difficile à la plus simple&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n step(s))</source>
        <comment>a technique and how often it is used</comment>
        <translation>
            <numerusform>%1 (%n étape)</numerusform>
            <numerusform>%1 (%n étapes)</numerusform>
        </translation>
    </message>
    <message>
        <source>The techniques that Nonet knows do not finish it. Where they find no way on, a hint gives a digit from the solver.</source>
        <translation>Les techniques que Nonet connaît ne suffisent pas à la finir. Là où elles bloquent, un indice donne un chiffre trouvé par le solveur.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>A long think</source>
        <translation>Une longue réflexion</translation>
    </message>
    <message>
        <source>A slip</source>
        <translation>Une étourderie</translation>
    </message>
    <message>
        <source>A wrong digit</source>
        <translation>Un chiffre faux</translation>
    </message>
    <message>
        <source>A wrong note</source>
        <translation>Une note fausse</translation>
    </message>
    <message>
        <source>A trial</source>
        <translation>Un essai</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>Un indice</translation>
    </message>
    <message>
        <source>Solved for you</source>
        <translation>Résolu par Nonet</translation>
    </message>
    <message>
        <source>The puzzle was already finished.</source>
        <translation>La grille était déjà terminée.</translation>
    </message>
    <message>
        <source>Nonet finds no step here either. This was a very hard spot.</source>
        <translation>Nonet non plus ne trouve aucune étape ici. Ce passage était très difficile.</translation>
    </message>
    <message>
        <source>Nonet finds no step here either. This puzzle has more than one solution, so at some point you had to choose.</source>
        <translation>Nonet non plus ne trouve aucune étape ici. Cette grille a plusieurs solutions&#xa0;: il fallait donc choisir, tôt ou tard.</translation>
    </message>
    <message>
        <source>No step to show</source>
        <translation>Aucune étape à montrer</translation>
    </message>
    <message>
        <source>You went &lt;a&gt;%1&lt;/a&gt; without placing a digit.</source>
        <translation>Vous avez passé &lt;a&gt;%1&lt;/a&gt; sans placer de chiffre.</translation>
    </message>
    <message>
        <source>You usually needed about %1.</source>
        <translation>D’habitude, il vous fallait environ %1.</translation>
    </message>
    <message>
        <source>Something on the board was wrong, which may be why.</source>
        <translation>Il y avait une erreur dans la grille, ce qui l’explique peut-être.</translation>
    </message>
    <message>
        <source>The &lt;r&gt;%1 in %2&lt;/r&gt; left no way to finish the puzzle.</source>
        <translation>Avec le &lt;r&gt;%1 en %2&lt;/r&gt;, la grille ne pouvait plus être terminée.</translation>
    </message>
    <message>
        <source>You put &lt;r&gt;%1 in %2&lt;/r&gt;, where %3 belongs.</source>
        <translation>Vous avez placé &lt;r&gt;%1 en %2&lt;/r&gt;, là où il faut %3.</translation>
    </message>
    <message>
        <source>You took &lt;r&gt;the %1&lt;/r&gt; out of the notes in %2, but it belongs there.</source>
        <translation>Vous avez retiré &lt;r&gt;le %1&lt;/r&gt; des notes en %2, alors que c’est sa place.</translation>
    </message>
    <message>
        <source>After a checkpoint you tried &lt;v&gt;%1 in %2&lt;/v&gt;, and it did not work out.</source>
        <translation>Après un point de reprise, vous avez essayé &lt;v&gt;%1 en %2&lt;/v&gt;, sans succès.</translation>
    </message>
    <message>
        <source>That is what checkpoints are for, so it does not count as a mistake.</source>
        <translation>Les points de reprise servent à cela&#xa0;: ce n’est donc pas une erreur.</translation>
    </message>
    <message>
        <source>You took &lt;b&gt;a hint&lt;/b&gt; here.</source>
        <translation>Ici, vous avez utilisé &lt;b&gt;un indice&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>You let Nonet fill in &lt;b&gt;%n cell(s)&lt;/b&gt;.</source>
        <translation>
            <numerusform>Vous avez laissé Nonet remplir &lt;b&gt;%n case&lt;/b&gt;.</numerusform>
            <numerusform>Vous avez laissé Nonet remplir &lt;b&gt;%n cases&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>You put that right at once, so your finger probably slipped.</source>
        <translation>Vous l’avez corrigé aussitôt&#xa0;: sans doute une faute de frappe.</translation>
    </message>
    <message>
        <source>Finding out took about %1.</source>
        <translation>Il vous a fallu environ %1 pour le découvrir.</translation>
    </message>
    <message>
        <source>It stayed that way for about %1.</source>
        <translation>L’erreur est restée environ %1.</translation>
    </message>
    <message numerus="yes">
        <source>It stayed that way for %n move(s).</source>
        <translation>
            <numerusform>L’erreur est restée pendant %n coup.</numerusform>
            <numerusform>L’erreur est restée pendant %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That led to %n more wrong move(s).</source>
        <translation>
            <numerusform>Elle a entraîné %n autre coup faux.</numerusform>
            <numerusform>Elle a entraîné %n autres coups faux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sure digit was %n step(s) away.</source>
        <translation>
            <numerusform>Une seule étape menait à un chiffre sûr.</numerusform>
            <numerusform>Il fallait %n étapes pour arriver à un chiffre sûr.</numerusform>
        </translation>
    </message>
    <message>
        <source>The technique to look for: &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>La technique à chercher&#xa0;: &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>None of them needs a second look.</source>
        <translation>Aucun ne demande à être revu.</translation>
    </message>
    <message numerus="yes">
        <source>%n moment(s) are worth a second look.</source>
        <translation>
            <numerusform>Un moment mérite d’être revu.</numerusform>
            <numerusform>%n moments méritent d’être revus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line below climbs as you fill the board. Where it runs flat, you were thinking.</source>
        <translation>La courbe ci-dessous monte à mesure que vous remplissez la grille. Là où elle est plate, vous réfléchissiez.</translation>
    </message>
    <message>
        <source>This game was saved without times, so the line below shows its moves evenly spaced.</source>
        <translation>Cette partie a été enregistrée sans les temps&#xa0;: la courbe ci-dessous espace donc ses coups régulièrement.</translation>
    </message>
    <message>
        <source>Drag along it, or use the arrow keys, to see each move.</source>
        <translation>Faites glisser le curseur, ou utilisez les flèches, pour voir chaque coup.</translation>
    </message>
    <message>
        <source>The technique that would have helped most: &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>La technique qui vous aurait le plus servi&#xa0;: &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>This game has %n move(s).</source>
        <translation>
            <numerusform>Cette partie compte %n coup.</numerusform>
            <numerusform>Cette partie compte %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This game took %1 and %n move(s).</source>
        <translation>
            <numerusform>Cette partie a duré %1, en %n coup.</numerusform>
            <numerusform>Cette partie a duré %1, en %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You spent %1 on &lt;a&gt;%n long think(s)&lt;/a&gt;.</source>
        <translation>
            <numerusform>Vous avez consacré %1 à &lt;a&gt;une longue réflexion&lt;/a&gt;.</numerusform>
            <numerusform>Vous avez consacré %1 à &lt;a&gt;%n longues réflexions&lt;/a&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made &lt;r&gt;%n mistake(s)&lt;/r&gt;.</source>
        <translation>
            <numerusform>Vous avez fait &lt;r&gt;%n erreur&lt;/r&gt;.</numerusform>
            <numerusform>Vous avez fait &lt;r&gt;%n erreurs&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You ruled out &lt;v&gt;%n idea(s)&lt;/v&gt; by trial.</source>
        <translation>
            <numerusform>Vous avez écarté &lt;v&gt;%n idée&lt;/v&gt; en l’essayant.</numerusform>
            <numerusform>Vous avez écarté &lt;v&gt;%n idées&lt;/v&gt; en les essayant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took &lt;b&gt;%n hint(s)&lt;/b&gt;.</source>
        <translation>
            <numerusform>Vous avez utilisé &lt;b&gt;un indice&lt;/b&gt;.</numerusform>
            <numerusform>Vous avez utilisé &lt;b&gt;%n indices&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>You looked at some help, but made the moves yourself.</source>
        <translation>Vous avez regardé une aide, mais joué les coups vous-même.</translation>
    </message>
    <message>
        <source>Nonet finished the puzzle for you.</source>
        <translation>Nonet a terminé la grille pour vous.</translation>
    </message>
    <message numerus="yes">
        <source>It was the key at %n of the marked moment(s).</source>
        <translation>
            <numerusform>Cette technique était la clé de l’un des moments marqués.</numerusform>
            <numerusform>Cette technique était la clé de %n des moments marqués.</numerusform>
        </translation>
    </message>
    <message>
        <source>Seeing it at once would have saved you about %1.</source>
        <translation>La voir tout de suite vous aurait fait gagner environ %1.</translation>
    </message>
    <message numerus="yes">
        <source>It could have spared you %n mistake(s).</source>
        <translation>
            <numerusform>Elle aurait pu vous éviter %n erreur.</numerusform>
            <numerusform>Elle aurait pu vous éviter %n erreurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle has no solution, so there is nothing to judge the moves by.</source>
        <translation>Cette grille n’a pas de solution&#xa0;: rien ne permet donc de juger les coups.</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution. Where you were held up, no simple step led on, and you may have had to choose.</source>
        <translation>Cette grille a plusieurs solutions. Là où vous avez bloqué, aucune étape simple ne permettait d’avancer, et il fallait peut-être choisir.</translation>
    </message>
    <message>
        <source>Where you were held up, there was no simple step to find. Those spots would be hard for anyone.</source>
        <translation>Là où vous avez bloqué, il n’y avait pas d’étape simple à trouver. Ces passages seraient difficiles pour tout le monde.</translation>
    </message>
    <message>
        <source>That leaves little of your own to review.</source>
        <translation>Il reste donc peu de vos propres coups à revoir.</translation>
    </message>
    <message>
        <source>Next time you might try a hint, which shows one step and leaves the rest to you.</source>
        <translation>La prochaine fois, essayez un indice&#xa0;: il montre une étape et vous laisse le reste.</translation>
    </message>
    <message>
        <source>The digits were already there when this game was opened, so there is nothing to review.</source>
        <translation>Les chiffres étaient déjà là à l’ouverture de cette partie&#xa0;: il n’y a donc rien à revoir.</translation>
    </message>
    <message>
        <source>You caught each slip at once, and &lt;g&gt;nothing held you up&lt;/g&gt;.</source>
        <translation>Vous avez aussitôt corrigé chaque étourderie, et &lt;g&gt;vous n’avez jamais bloqué&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>You made &lt;g&gt;no mistakes&lt;/g&gt;.</source>
        <translation>Vous n’avez fait &lt;g&gt;aucune erreur&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Without times, there is no telling where you had to think.</source>
        <translation>Sans les temps, impossible de savoir où vous avez dû réfléchir.</translation>
    </message>
    <message>
        <source>You made no mistakes, and &lt;g&gt;nothing held you up&lt;/g&gt;. Well played!</source>
        <translation>Vous n’avez fait aucune erreur, et &lt;g&gt;vous n’avez jamais bloqué&lt;/g&gt;. Bien joué&#xa0;!</translation>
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
        <translation>Voici la grille telle que vous l’avez trouvée.</translation>
    </message>
    <message numerus="yes">
        <source>You undid %n move(s).</source>
        <translation>
            <numerusform>Vous avez annulé %n coup.</numerusform>
            <numerusform>Vous avez annulé %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>That took %1.</source>
        <translation>Cela a pris %1.</translation>
    </message>
    <message>
        <source>You coloured %1.</source>
        <translation>Vous avez colorié {la:%1}.</translation>
    </message>
    <message>
        <source>You put %1 in %2.</source>
        <extracomment>%1 is &quot;a 7&quot;. %2 is &quot;row 4, column 7&quot; or &quot;5 cells&quot;.</extracomment>
        <translation>Vous avez placé %1 dans {la:%2}.</translation>
    </message>
    <message>
        <source>You noted %1 in %2.</source>
        <translation>Vous avez noté %1 dans {la:%2}.</translation>
    </message>
    <message>
        <source>You took the colour off %1.</source>
        <translation>Vous avez retiré la couleur {de:{la:%1}}.</translation>
    </message>
    <message>
        <source>You cleared %1.</source>
        <translation>Vous avez effacé {la:%1}.</translation>
    </message>
    <message>
        <source>You cleared the notes in %1.</source>
        <translation>Vous avez effacé les notes {de:{la:%1}}.</translation>
    </message>
    <message>
        <source>You took the %1 out of the notes in %2.</source>
        <translation>Vous avez retiré le %1 des notes {de:{la:%2}}.</translation>
    </message>
    <message>
        <source>A hint put %1 in %2.</source>
        <translation>Un indice a placé %1 en %2.</translation>
    </message>
    <message numerus="yes">
        <source>A hint filled %n cell(s).</source>
        <translation>
            <numerusform>Un indice a rempli %n case.</numerusform>
            <numerusform>Un indice a rempli %n cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hint ruled out %n candidate(s).</source>
        <translation>
            <numerusform>Un indice a exclu %n candidat.</numerusform>
            <numerusform>Un indice a exclu %n candidats.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nonet filled in the notes.</source>
        <translation>Nonet a rempli les notes.</translation>
    </message>
    <message>
        <source>The notes were rewritten.</source>
        <translation>Les notes ont été réécrites.</translation>
    </message>
    <message>
        <source>You asked for the solution.</source>
        <translation>Vous avez demandé la solution.</translation>
    </message>
    <message>
        <source>You started again.</source>
        <translation>Vous avez recommencé.</translation>
    </message>
    <message>
        <source>This much had been done when the puzzle was opened.</source>
        <translation>Voilà ce qui était déjà fait à l’ouverture de la grille.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could have saved you %n request(s) for help.</source>
        <translation>
            <numerusform>Cela vous aurait épargné %n demande d’aide.</numerusform>
            <numerusform>Cela vous aurait épargné %n demandes d’aide.</numerusform>
        </translation>
    </message>
    <message>
        <source>It shows that %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Cela montre que {la:%1} contient &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>A long way to the next digit</source>
        <translation>Un long chemin jusqu’au prochain chiffre</translation>
    </message>
    <message>
        <source>No solution came with this puzzle, so there is nothing to judge the moves by.</source>
        <translation>Aucune solution n’est fournie avec cette grille&#xa0;: rien ne permet donc de juger les coups.</translation>
    </message>
    <message>
        <source>Where you were held up, no simple step followed from the rules that Nonet checks.</source>
        <translation>Là où vous avez buté, aucune étape simple ne découlait des règles que Nonet vérifie.</translation>
    </message>
    <message numerus="yes">
        <source>You took the colour off %n note(s).</source>
        <translation>
            <numerusform>Vous avez retiré la couleur de %n note.</numerusform>
            <numerusform>Vous avez retiré la couleur de %n notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You coloured %n note(s).</source>
        <translation>
            <numerusform>Vous avez colorié %n note.</numerusform>
            <numerusform>Vous avez colorié %n notes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You took a link away.</source>
        <translation>Vous avez retiré un lien.</translation>
    </message>
    <message>
        <source>You drew a strong link.</source>
        <translation>Vous avez tracé un lien fort.</translation>
    </message>
    <message>
        <source>You drew a weak link.</source>
        <translation>Vous avez tracé un lien faible.</translation>
    </message>
    <message>
        <source>You took a line away.</source>
        <translation>Vous avez retiré un trait.</translation>
    </message>
    <message>
        <source>You drew a line.</source>
        <translation>Vous avez tracé un trait.</translation>
    </message>
    <message>
        <source>You struck out a combination.</source>
        <translation>Vous avez rayé une combinaison.</translation>
    </message>
    <message>
        <source>You restored a combination.</source>
        <translation>Vous avez rétabli une combinaison.</translation>
    </message>
    <message numerus="yes">
        <source>Nonet filled in %n last cell(s).</source>
        <translation>
            <numerusform>Nonet a rempli %n dernière case.</numerusform>
            <numerusform>Nonet a rempli %n dernières cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>You wiped marks off the board.</source>
        <translation>Vous avez effacé des marques de la grille.</translation>
    </message>
</context>
<context>
    <name>RuleSentences</name>
    <message>
        <source>The digits are 1 to 9 and A, which stands for 10.</source>
        <translation>Les chiffres vont de 1 à 9, plus A, qui vaut 10.</translation>
    </message>
    <message>
        <source>The digits are 1 to 9 and A to %1, which stand for 10 to %2.</source>
        <translation>Les chiffres vont de 1 à 9 et de A à %1, qui valent de 10 à %2.</translation>
    </message>
    <message>
        <source>The shaded cells also hold every digit once.</source>
        <translation>Les cases teintées contiennent aussi chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>These shaded cells also hold every digit once: %1.</source>
        <extracomment>%1 is a list of cells such as r1c2, where r stands for row and c for column.</extracomment>
        <translation>Ces cases teintées contiennent aussi chaque chiffre une fois&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A cell may hold only a digit that is noted in it at the start.</source>
        <translation>Une case ne peut contenir qu’un chiffre qui y est noté au départ.</translation>
    </message>
    <message>
        <source>Each row and column holds every digit once. There are no boxes.</source>
        <translation>Chaque ligne et chaque colonne contient chaque chiffre une fois. Il n’y a pas de blocs.</translation>
    </message>
</context>
<context>
    <name>RuleSets</name>
    <message>
        <source>Extra houses</source>
        <translation>Zones supplémentaires</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Each row, column and box holds every digit once.</source>
        <translation>Chaque ligne, colonne et bloc contient chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>Each marked diagonal also holds every digit once.</source>
        <translation>Chaque diagonale marquée contient aussi chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Both long diagonals hold every digit once as well.</source>
        <translation>Les deux grandes diagonales contiennent aussi chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>Each row, column and heavily outlined region holds every digit once.</source>
        <translation>Chaque ligne, colonne et région à bord épais contient chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Irrégulier</translation>
    </message>
    <message>
        <source>Irregular regions take the place of the boxes.</source>
        <translation>Des régions irrégulières remplacent les blocs.</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>Killer</translation>
    </message>
    <message>
        <source>Each cage adds up to its sum, and repeats no digit.</source>
        <translation>Chaque cage totalise la somme indiquée, sans doublon.</translation>
    </message>
    <message>
        <source>The board is made of several %1×%1 grids. A row or a column ends at the edge of its own grid, and a box where grids overlap belongs to each of them.</source>
        <translation>Le plateau se compose de plusieurs grilles %1×%1. Une ligne ou une colonne s’arrête au bord de sa grille, et un bloc où des grilles se chevauchent appartient à chacune.</translation>
    </message>
    <message>
        <source>Samurai</source>
        <translation>Samouraï</translation>
    </message>
    <message>
        <source>Five grids share four corner boxes.</source>
        <translation>Cinq grilles se partagent quatre blocs d’angle.</translation>
    </message>
    <message>
        <source>Each of the four shaded windows also holds every digit once.</source>
        <translation>Chacune des quatre fenêtres teintées contient aussi chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>Windoku</translation>
    </message>
    <message>
        <source>Four shaded windows hold every digit once as well.</source>
        <translation>Quatre fenêtres teintées contiennent aussi chaque chiffre une fois.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Cells that touch at a corner never hold the same digit.</source>
        <translation>Deux cases qui se touchent par un coin ne contiennent jamais le même chiffre.</translation>
    </message>
    <message>
        <source>Cells that touch at a corner must differ, but both of these hold %1.</source>
        <translation>Deux cases qui se touchent par un coin doivent différer, mais celles-ci contiennent chacune %1.</translation>
    </message>
    <message>
        <source>Anti-king</source>
        <translation>Anti-roi</translation>
    </message>
    <message>
        <source>the king’s move rule</source>
        <translation>la règle du roi</translation>
    </message>
    <message>
        <source>Cells that are a knight’s move apart, as in chess, never hold the same digit.</source>
        <translation>Deux cases séparées par un saut de cavalier, comme aux échecs, ne contiennent jamais le même chiffre.</translation>
    </message>
    <message>
        <source>Cells a knight’s move apart must differ, but both of these hold %1.</source>
        <translation>Deux cases séparées par un saut de cavalier doivent différer, mais celles-ci contiennent chacune %1.</translation>
    </message>
    <message>
        <source>Anti-knight</source>
        <translation>Anti-cavalier</translation>
    </message>
    <message>
        <source>the knight’s move rule</source>
        <translation>la règle du cavalier</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle. They may repeat if the other rules allow it.</source>
        <translation>Les chiffres d’une flèche ont pour somme le chiffre de son cercle. Ils peuvent se répéter si les autres règles le permettent.</translation>
    </message>
    <message>
        <source>This arrow adds up to %1, which does not fit its start.</source>
        <translation>Cette flèche totalise %1, ce qui ne correspond pas à son départ.</translation>
    </message>
    <message>
        <source>This arrow can no longer add up to what its start will show.</source>
        <translation>Cette flèche ne peut plus totaliser ce qu’indiquera son départ.</translation>
    </message>
    <message>
        <source>This arrow must add up to %1, but it adds up to %2.</source>
        <translation>Cette flèche doit totaliser %1, mais elle totalise %2.</translation>
    </message>
    <message>
        <source>This arrow must add up to %1, but it already has %2 and is not yet full.</source>
        <translation>Cette flèche doit totaliser %1, mais elle en est déjà à %2 sans être remplie.</translation>
    </message>
    <message>
        <source>This arrow must add up to %1, and its empty cells cannot make that much.</source>
        <translation>Cette flèche doit totaliser %1, et ses cases vides n’y suffisent pas.</translation>
    </message>
    <message>
        <source>circle of an arrow</source>
        <translation>cercle d’une flèche</translation>
    </message>
    <message>
        <source>pill of an arrow</source>
        <translation>ovale d’une flèche</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>the arrow</source>
        <translation>la flèche</translation>
    </message>
    <message>
        <source>The digits on a between line lie strictly between the two digits in its circles.</source>
        <translation>Les chiffres d’une ligne d’encadrement sont strictement compris entre les deux chiffres de ses cercles.</translation>
    </message>
    <message>
        <source>The digits on this line must lie between those in its circles, which %1 never can.</source>
        <translation>Les chiffres de cette ligne doivent être compris entre ceux de ses cercles, ce qui est impossible pour le %1.</translation>
    </message>
    <message>
        <source>The digits on this line must lie between those in its circles, and no digit for the empty circle allows that.</source>
        <translation>Les chiffres de cette ligne doivent être compris entre ceux de ses cercles, et aucun chiffre dans le cercle vide ne le permet.</translation>
    </message>
    <message>
        <source>The digits on this line must lie between %1 and %2, but %3 does not.</source>
        <translation>Les chiffres de cette ligne doivent être compris entre %1 et %2, mais le %3 ne l’est pas.</translation>
    </message>
    <message>
        <source>The digits on this line must lie between those in its circles, but none lies between %1 and %2.</source>
        <translation>Les chiffres de cette ligne doivent être compris entre ceux de ses cercles, mais il n’y en a aucun entre %1 et %2.</translation>
    </message>
    <message>
        <source>Between line</source>
        <translation>Ligne d’encadrement</translation>
    </message>
    <message>
        <source>the between line</source>
        <translation>la ligne d’encadrement</translation>
    </message>
    <message>
        <source>This box indexer says at which place of its box the %1 stands, but the digits do not agree.</source>
        <translation>Cet index de bloc dit à quelle place de son bloc se trouve le %1, mais les chiffres ne concordent pas.</translation>
    </message>
    <message>
        <source>Box indexer</source>
        <translation>Index de bloc</translation>
    </message>
    <message>
        <source>the box indexer</source>
        <translation>la case d’index de bloc</translation>
    </message>
    <message>
        <source>Two areas with the same letter are clones: they hold the same digits in the same places.</source>
        <translation>Deux zones portant la même lettre sont des clones&#xa0;: elles contiennent les mêmes chiffres aux mêmes places.</translation>
    </message>
    <message>
        <source>These clones must hold the same digits, but one has %1 where the other has %2.</source>
        <translation>Ces clones doivent contenir les mêmes chiffres, mais l’un a %1 là où l’autre a %2.</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Clone</translation>
    </message>
    <message>
        <source>the clone</source>
        <translation>le clone</translation>
    </message>
    <message>
        <source>This column indexer says in which column of its row the %1 stands, but the digits do not agree.</source>
        <translation>Cet index de colonne dit dans quelle colonne de sa ligne se trouve le %1, mais les chiffres ne concordent pas.</translation>
    </message>
    <message>
        <source>Column indexer</source>
        <translation>Index de colonne</translation>
    </message>
    <message>
        <source>the column indexer</source>
        <translation>la case d’index de colonne</translation>
    </message>
    <message>
        <source>Cells at the same place in their boxes never hold the same digit.</source>
        <translation>Des cases à la même place dans leurs blocs ne contiennent jamais le même chiffre.</translation>
    </message>
    <message>
        <source>Cells at the same place in their boxes must differ, but both of these hold %1.</source>
        <translation>Des cases à la même place dans leurs blocs doivent différer, mais celles-ci contiennent chacune %1.</translation>
    </message>
    <message>
        <source>Disjoint groups</source>
        <translation>Groupes disjoints</translation>
    </message>
    <message>
        <source>the rule of disjoint groups</source>
        <translation>la règle des groupes disjoints</translation>
    </message>
    <message>
        <source>The digits along a double arrow add up to the same as the two digits in its circles.</source>
        <translation>Les chiffres d’une double flèche ont la même somme que les deux chiffres de ses cercles.</translation>
    </message>
    <message>
        <source>The circles of this double arrow add up to %1, but the line between them to %2.</source>
        <translation>Les cercles de cette double flèche totalisent %1, mais la ligne qui les relie %2.</translation>
    </message>
    <message>
        <source>The circles of this double arrow have %1 so far, and the line between them %2: they can no longer be equal.</source>
        <translation>Les cercles de cette double flèche en sont à %1 et la ligne qui les relie à %2&#xa0;: l’égalité n’est plus possible.</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>Double flèche</translation>
    </message>
    <message>
        <source>the double arrow</source>
        <translation>la double flèche</translation>
    </message>
    <message>
        <source>Low, middle and high digits must take turns on this entropic line, but %1 and %2 are out of step.</source>
        <translation>Petits, moyens et grands chiffres doivent alterner sur cette ligne entropique, mais %1 et %2 rompent l’alternance.</translation>
    </message>
    <message>
        <source>Entropic line</source>
        <translation>Ligne entropique</translation>
    </message>
    <message>
        <source>the entropic line</source>
        <translation>la ligne entropique</translation>
    </message>
    <message>
        <source>Digits do not repeat in a shaded region.</source>
        <translation>Aucun chiffre ne se répète dans une région teintée.</translation>
    </message>
    <message>
        <source>This shaded region already has %1.</source>
        <translation>Cette région teintée contient déjà %1.</translation>
    </message>
    <message>
        <source>Extra region</source>
        <translation>Région supplémentaire</translation>
    </message>
    <message>
        <source>the shaded region</source>
        <translation>la région teintée</translation>
    </message>
    <message>
        <source>A sign between two cells opens towards the larger digit.</source>
        <translation>Un signe entre deux cases s’ouvre vers le plus grand chiffre.</translation>
    </message>
    <message>
        <source>This sign opens towards the larger digit, but %1 is not larger than %2.</source>
        <translation>Ce signe s’ouvre vers le plus grand chiffre, mais %1 n’est pas plus grand que %2.</translation>
    </message>
    <message>
        <source>This sign opens towards the larger digit, but nothing is smaller than %1.</source>
        <translation>Ce signe s’ouvre vers le plus grand chiffre, mais rien n’est plus petit que %1.</translation>
    </message>
    <message>
        <source>This sign points at the smaller digit, but nothing is larger than %1.</source>
        <translation>Ce signe pointe vers le plus petit chiffre, mais rien n’est plus grand que %1.</translation>
    </message>
    <message>
        <source>larger side of a sign</source>
        <translation>grand côté d’un signe</translation>
    </message>
    <message>
        <source>smaller side of a sign</source>
        <translation>petit côté d’un signe</translation>
    </message>
    <message>
        <source>Greater than</source>
        <translation>Inégalités</translation>
    </message>
    <message>
        <source>the sign</source>
        <translation>le signe</translation>
    </message>
    <message>
        <source>Digits do not repeat in a cage that shows no number.</source>
        <translation>Aucun chiffre ne se répète dans une cage sans nombre.</translation>
    </message>
    <message>
        <source>The digits in a cage add up to the number in its corner, and do not repeat.</source>
        <translation>Les chiffres d’une cage ont pour somme le nombre inscrit dans son coin, et ne se répètent pas.</translation>
    </message>
    <message>
        <source>The cage already has %1.</source>
        <translation>La cage contient déjà %1.</translation>
    </message>
    <message>
        <source>The %1 cage already has %2.</source>
        <translation>La cage de %1 contient déjà %2.</translation>
    </message>
    <message>
        <source>The %1 cage is full, but adds up to %2.</source>
        <translation>La cage de %1 est pleine, mais totalise %2.</translation>
    </message>
    <message>
        <source>The %1 cage already adds up to %2, and is not yet full.</source>
        <translation>La cage de %1 totalise déjà %2, alors qu’elle n’est pas pleine.</translation>
    </message>
    <message numerus="yes">
        <source>cage of %n cell(s)</source>
        <translation>
            <numerusform>cage de %n case</numerusform>
            <numerusform>cage de %n cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cage of %n cell(s)</source>
        <translation>
            <numerusform>cage de %n case, somme %1</numerusform>
            <numerusform>cage de %n cases, somme %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>Killer</translation>
    </message>
    <message>
        <source>the cage</source>
        <translation>la cage</translation>
    </message>
    <message>
        <source>The digits on either side of a white dot are consecutive.</source>
        <translation>Les chiffres de part et d’autre d’un point blanc sont consécutifs.</translation>
    </message>
    <message>
        <source>The digits on either side of a white dot with a number differ by that number.</source>
        <translation>Les chiffres de part et d’autre d’un point blanc portant un nombre diffèrent de ce nombre.</translation>
    </message>
    <message>
        <source>Of the digits on either side of a black dot, one is twice the other.</source>
        <translation>De part et d’autre d’un point noir, un chiffre est le double de l’autre.</translation>
    </message>
    <message>
        <source>Of the digits on either side of a black dot with a number, one is that many times the other.</source>
        <translation>De part et d’autre d’un point noir portant un nombre, un chiffre vaut l’autre multiplié par ce nombre.</translation>
    </message>
    <message>
        <source>The digits at this white dot must differ by %1, but no digit is that far from %2.</source>
        <translation>Les chiffres de ce point blanc doivent différer de %1, mais aucun n’est à cette distance de %2.</translation>
    </message>
    <message>
        <source>One digit at this black dot must be %1 times the other, but %2 has no such partner.</source>
        <translation>Un chiffre de ce point noir doit valoir %1 fois l’autre, mais %2 n’a pas de tel partenaire.</translation>
    </message>
    <message>
        <source>The digits at this white dot must differ by %1, but they are %2 and %3.</source>
        <translation>Les chiffres de ce point blanc doivent différer de %1, mais ce sont %2 et %3.</translation>
    </message>
    <message>
        <source>One digit at this black dot must be %1 times the other, but they are %2 and %3.</source>
        <translation>Un chiffre de ce point noir doit valoir %1 fois l’autre, mais ce sont %2 et %3.</translation>
    </message>
    <message>
        <source>white dot, difference %1</source>
        <translation>point blanc, écart %1</translation>
    </message>
    <message>
        <source>black dot, ratio %1</source>
        <translation>point noir, rapport %1</translation>
    </message>
    <message>
        <source>Kropki dots</source>
        <translation>Points Kropki</translation>
    </message>
    <message>
        <source>the dot</source>
        <translation>le point</translation>
    </message>
    <message>
        <source>A number with an arrow outside the grid is the sum of the diagonal that it points along. Digits may repeat there if the other rules allow it.</source>
        <translation>Un nombre fléché hors de la grille est la somme de la diagonale qu’il désigne. Les chiffres peuvent s’y répéter si les autres règles le permettent.</translation>
    </message>
    <message>
        <source>This diagonal must add up to %1, but it adds up to %2.</source>
        <translation>Cette diagonale doit totaliser %1, mais elle totalise %2.</translation>
    </message>
    <message>
        <source>This diagonal must add up to %1, but it already has %2 and is not yet full.</source>
        <translation>Cette diagonale doit totaliser %1, mais elle en est déjà à %2 sans être remplie.</translation>
    </message>
    <message>
        <source>diagonal that adds up to %1</source>
        <translation>diagonale de somme %1</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>Little killer</translation>
    </message>
    <message>
        <source>the little killer diagonal</source>
        <translation>la diagonale little killer</translation>
    </message>
    <message>
        <source>The two diamonds of a lockout line differ by at least %1, and each digit between them is lower than both or higher than both.</source>
        <translation>Les deux losanges d’une ligne d’exclusion diffèrent d’au moins %1, et chaque chiffre entre eux est plus petit que les deux ou plus grand que les deux.</translation>
    </message>
    <message>
        <source>The digits on this lockout line must lie outside the range of its diamonds, and no digit for the empty diamond allows that.</source>
        <translation>Les chiffres de cette ligne d’exclusion doivent être hors de l’intervalle de ses losanges, et aucun chiffre dans le losange vide ne le permet.</translation>
    </message>
    <message>
        <source>The diamonds of this lockout line must differ by at least %1, but %2 and %3 are closer.</source>
        <translation>Les losanges de cette ligne d’exclusion doivent différer d’au moins %1, mais %2 et %3 sont plus proches.</translation>
    </message>
    <message>
        <source>This lockout line may hold no digit from %1 to %2, but it has %3.</source>
        <translation>Cette ligne d’exclusion ne peut contenir aucun chiffre de %1 à %2, mais elle a %3.</translation>
    </message>
    <message>
        <source>Lockout line</source>
        <translation>Ligne d’exclusion</translation>
    </message>
    <message>
        <source>the lockout line</source>
        <translation>la ligne d’exclusion</translation>
    </message>
    <message>
        <source>This maximum cell must be larger than its neighbours, but %1 is not larger than %2.</source>
        <translation>Cette case maximum doit dépasser ses voisines, mais %1 n’est pas plus grand que %2.</translation>
    </message>
    <message>
        <source>This maximum cell must be larger than its neighbours, but nothing is smaller than %1.</source>
        <translation>Cette case maximum doit dépasser ses voisines, mais rien n’est plus petit que %1.</translation>
    </message>
    <message>
        <source>The maximum cell must be larger than its neighbours, but nothing is larger than %1.</source>
        <translation>La case maximum doit dépasser ses voisines, mais rien n’est plus grand que %1.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>the maximum cell</source>
        <translation>la case maximum</translation>
    </message>
    <message>
        <source>This minimum cell must be smaller than its neighbours, but %1 is not smaller than %2.</source>
        <translation>Cette case minimum doit être plus petite que ses voisines, mais %1 n’est pas plus petit que %2.</translation>
    </message>
    <message>
        <source>This minimum cell must be smaller than its neighbours, but nothing is larger than %1.</source>
        <translation>Cette case minimum doit être plus petite que ses voisines, mais rien n’est plus grand que %1.</translation>
    </message>
    <message>
        <source>The minimum cell must be smaller than its neighbours, but nothing is smaller than %1.</source>
        <translation>La case minimum doit être plus petite que ses voisines, mais rien n’est plus petit que %1.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>the minimum cell</source>
        <translation>la case minimum</translation>
    </message>
    <message>
        <source>The three remainders must take turns on this modular line, but %1 and %2 are out of step.</source>
        <translation>Les trois restes doivent alterner sur cette ligne modulaire, mais %1 et %2 rompent l’alternance.</translation>
    </message>
    <message>
        <source>Modular line</source>
        <translation>Ligne modulaire</translation>
    </message>
    <message>
        <source>the modular line</source>
        <translation>la ligne modulaire</translation>
    </message>
    <message>
        <source>All black dots are given, so %1 and %2 cannot stand side by side without one.</source>
        <translation>Tous les points noirs sont donnés&#xa0;: %1 et %2 ne peuvent donc pas être voisins sans point.</translation>
    </message>
    <message>
        <source>All black dots given</source>
        <translation>Tous les points noirs donnés</translation>
    </message>
    <message>
        <source>the rule that all black dots are given</source>
        <translation>la règle des points noirs tous donnés</translation>
    </message>
    <message>
        <source>Every X and V is given: digits that share a side without one add up to neither 5 nor 10.</source>
        <translation>Tous les X et les V sont donnés&#xa0;: deux chiffres voisins par un côté sans lettre ne totalisent ni 5 ni 10.</translation>
    </message>
    <message>
        <source>Every X and V is given, so %1 and %2, which add up to %3, cannot stand side by side without one.</source>
        <translation>Tous les X et les V sont donnés&#xa0;: %1 et %2, qui totalisent %3, ne peuvent donc pas être voisins sans lettre.</translation>
    </message>
    <message>
        <source>All X and V given</source>
        <translation>Tous les X et V donnés</translation>
    </message>
    <message>
        <source>the rule that every X and V is given</source>
        <translation>la règle des XV tous donnés</translation>
    </message>
    <message>
        <source>Digits that share a side are never consecutive, unless a dot stands between them.</source>
        <translation>Deux chiffres voisins par un côté ne sont jamais consécutifs, sauf si un point les sépare.</translation>
    </message>
    <message>
        <source>Digits that share a side may not be consecutive, but %1 and %2 are.</source>
        <translation>Deux chiffres voisins par un côté ne peuvent pas être consécutifs, mais %1 et %2 le sont.</translation>
    </message>
    <message>
        <source>Non-consecutive</source>
        <translation>Non consécutif</translation>
    </message>
    <message>
        <source>the non-consecutive rule</source>
        <translation>la règle des non-consécutifs</translation>
    </message>
    <message>
        <source>A cell with a grey disc holds an odd digit.</source>
        <translation>Une case à disque gris contient un chiffre impair.</translation>
    </message>
    <message>
        <source>A cell with a grey square holds an even digit.</source>
        <translation>Une case à carré gris contient un chiffre pair.</translation>
    </message>
    <message>
        <source>This cell must be odd, but %1 is even.</source>
        <translation>Cette case doit être impaire, mais %1 est pair.</translation>
    </message>
    <message>
        <source>This cell must be even, but %1 is odd.</source>
        <translation>Cette case doit être paire, mais %1 est impair.</translation>
    </message>
    <message>
        <source>odd cell</source>
        <translation>case impaire</translation>
    </message>
    <message>
        <source>even cell</source>
        <translation>case paire</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Pair et impair</translation>
    </message>
    <message>
        <source>the odd or even cell</source>
        <translation>la case de parité</translation>
    </message>
    <message>
        <source>A palindrome reads the same from either end.</source>
        <translation>Un palindrome se lit de la même façon dans les deux sens.</translation>
    </message>
    <message>
        <source>This palindrome must read the same from either end, but it has %1 where the other end has %2.</source>
        <translation>Ce palindrome doit se lire de la même façon dans les deux sens, mais il a %1 là où l’autre bout a %2.</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>Palindrome</translation>
    </message>
    <message>
        <source>the palindrome</source>
        <translation>le palindrome</translation>
    </message>
    <message>
        <source>Odd and even digits take turns along a parity line.</source>
        <translation>Chiffres pairs et impairs alternent le long d’une ligne de parité.</translation>
    </message>
    <message>
        <source>Odd and even digits must take turns on this parity line, but %1 and %2 are out of step.</source>
        <translation>Chiffres pairs et impairs doivent alterner sur cette ligne de parité, mais %1 et %2 rompent l’alternance.</translation>
    </message>
    <message>
        <source>Parity line</source>
        <translation>Ligne de parité</translation>
    </message>
    <message>
        <source>the parity line</source>
        <translation>la ligne de parité</translation>
    </message>
    <message>
        <source>A cell with small digits printed along its foot holds one of them.</source>
        <translation>Une case au bas de laquelle sont imprimés de petits chiffres contient l’un d’eux.</translation>
    </message>
    <message>
        <source>This cell must hold one of its printed digits (%1), and %2 is not among them.</source>
        <translation>Cette case doit contenir un de ses chiffres imprimés (%1), et %2 n’en fait pas partie.</translation>
    </message>
    <message>
        <source>printed digits %1</source>
        <translation>chiffres imprimés %1</translation>
    </message>
    <message>
        <source>Printed candidates</source>
        <translation>Candidats imprimés</translation>
    </message>
    <message>
        <source>the printed candidates</source>
        <translation>la liste des candidats imprimés</translation>
    </message>
    <message>
        <source>Each digit in a circle on a corner is among the four cells round it, as often as it is listed.</source>
        <translation>Chaque chiffre d’un cercle posé sur un coin figure dans les quatre cases qui l’entourent, autant de fois qu’il est cité.</translation>
    </message>
    <message>
        <source>The cells round this circle must hold %1, and there is no room left for that.</source>
        <translation>Les cases autour de ce cercle doivent contenir %1, et il n’y a plus la place.</translation>
    </message>
    <message>
        <source>circle with %1</source>
        <translation>cercle avec %1</translation>
    </message>
    <message>
        <source>Quadruple</source>
        <translation>Quadruplet</translation>
    </message>
    <message>
        <source>the circle</source>
        <translation>le cercle</translation>
    </message>
    <message>
        <source>The heavy borders cut a region sum line into pieces, and all pieces of one line add up to the same total.</source>
        <translation>Les bords épais coupent une ligne de sommes égales en tronçons, et tous les tronçons d’une ligne ont la même somme.</translation>
    </message>
    <message>
        <source>The pieces of this region sum line can no longer all add up to the same total.</source>
        <translation>Les tronçons de cette ligne de sommes égales ne peuvent plus avoir tous la même somme.</translation>
    </message>
    <message>
        <source>The pieces of this region sum line must add up to the same total, but one makes %1 and another already has %2.</source>
        <translation>Les tronçons de cette ligne de sommes égales doivent avoir la même somme, mais l’un fait %1 et un autre en est déjà à %2.</translation>
    </message>
    <message>
        <source>Region sum line</source>
        <translation>Ligne de sommes égales</translation>
    </message>
    <message>
        <source>the region sum line</source>
        <translation>la ligne de sommes égales</translation>
    </message>
    <message>
        <source>A renban line holds a run of consecutive digits, in any order and without repeats.</source>
        <translation>Une ligne renban contient une suite de chiffres consécutifs, dans n’importe quel ordre et sans doublon.</translation>
    </message>
    <message>
        <source>This renban line may not repeat a digit, but it has the %1 twice.</source>
        <translation>Cette ligne renban ne peut pas répéter de chiffre, mais elle a deux fois le %1.</translation>
    </message>
    <message>
        <source>This renban line must be a run of %1 digits, but %2 and %3 are too far apart for that.</source>
        <translation>Cette ligne renban doit être une suite de %1 chiffres, mais %2 et %3 sont trop éloignés pour cela.</translation>
    </message>
    <message>
        <source>Renban line</source>
        <translation>Ligne renban</translation>
    </message>
    <message>
        <source>the renban line</source>
        <translation>la ligne renban</translation>
    </message>
    <message>
        <source>This row indexer says in which row of its column the %1 stands, but the digits do not agree.</source>
        <translation>Cet index de ligne dit dans quelle ligne de sa colonne se trouve le %1, mais les chiffres ne concordent pas.</translation>
    </message>
    <message>
        <source>Row indexer</source>
        <translation>Index de ligne</translation>
    </message>
    <message>
        <source>the row indexer</source>
        <translation>la case d’index de ligne</translation>
    </message>
    <message>
        <source>A sandwich number outside the grid is the sum of the digits between the 1 and the %1 of its row or column.</source>
        <translation>Un nombre de sandwich hors de la grille est la somme des chiffres situés entre le 1 et le %1 de sa ligne ou de sa colonne.</translation>
    </message>
    <message>
        <source>This sandwich must add up to %1, but it adds up to %2.</source>
        <translation>Ce sandwich doit totaliser %1, mais il totalise %2.</translation>
    </message>
    <message>
        <source>This sandwich must add up to %1, which it no longer can.</source>
        <translation>Ce sandwich doit totaliser %1, ce qui n’est plus possible.</translation>
    </message>
    <message>
        <source>sandwich of %1</source>
        <translation>sandwich de %1</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Sandwich</translation>
    </message>
    <message>
        <source>the sandwich</source>
        <translation>le sandwich</translation>
    </message>
    <message>
        <source>The number of skyscrapers in view here must be %1, but it is %2.</source>
        <translation>Le nombre de gratte-ciel visibles d’ici doit être %1, mais il est de %2.</translation>
    </message>
    <message>
        <source>The number of skyscrapers in view here must be %1, which it no longer can.</source>
        <translation>Le nombre de gratte-ciel visibles d’ici doit être %1, ce qui n’est plus possible.</translation>
    </message>
    <message>
        <source>skyscraper number %1</source>
        <translation>nombre de gratte-ciel %1</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Gratte-ciel</translation>
    </message>
    <message>
        <source>the skyscraper number</source>
        <translation>le nombre de gratte-ciel</translation>
    </message>
    <message>
        <source>Digits rise or stay the same along a slow thermometer, starting from its bulb.</source>
        <translation>Sur un thermomètre lent, les chiffres croissent ou restent égaux à partir du réservoir.</translation>
    </message>
    <message>
        <source>This slow thermometer must never fall from its bulb, but the %1 comes before %2.</source>
        <translation>Ce thermomètre lent ne doit jamais baisser depuis son réservoir, mais le %1 précède %2.</translation>
    </message>
    <message>
        <source>bulb of a slow thermometer</source>
        <translation>réservoir d’un thermomètre lent</translation>
    </message>
    <message>
        <source>Slow thermometer</source>
        <translation>Thermomètre lent</translation>
    </message>
    <message>
        <source>the slow thermometer</source>
        <translation>le thermomètre lent</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, starting from its bulb.</source>
        <translation>Les chiffres croissent le long d’un thermomètre, à partir de son réservoir.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but it has the %1 twice.</source>
        <translation>Ce thermomètre doit monter depuis son réservoir, mais il a deux fois le %1.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but the %1 is too low for the cells before it.</source>
        <translation>Ce thermomètre doit monter depuis son réservoir, mais le %1 est trop petit pour les cases qui le précèdent.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but the %1 is too high for the cells after it.</source>
        <translation>Ce thermomètre doit monter depuis son réservoir, mais le %1 est trop grand pour les cases qui le suivent.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but the %1 comes before %2.</source>
        <translation>Ce thermomètre doit monter depuis son réservoir, mais le %1 précède %2.</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but there are too few digits between %1 and %2 for the cells between them.</source>
        <translation>Ce thermomètre doit monter depuis son réservoir, mais il y a trop peu de chiffres entre %1 et %2 pour les cases qui les séparent.</translation>
    </message>
    <message>
        <source>bulb of a thermometer</source>
        <translation>réservoir d’un thermomètre</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Thermomètre</translation>
    </message>
    <message>
        <source>the thermometer</source>
        <translation>le thermomètre</translation>
    </message>
    <message>
        <source>Neighbours on a whisper line differ by at least %1.</source>
        <translation>Deux voisins sur une ligne de murmures diffèrent d’au moins %1.</translation>
    </message>
    <message>
        <source>Neighbours on this whisper line must differ by at least %1, but no digit is that far from %2.</source>
        <translation>Deux voisins sur cette ligne de murmures doivent différer d’au moins %1, mais aucun chiffre n’est aussi loin de %2.</translation>
    </message>
    <message>
        <source>Neighbours on this whisper line must differ by at least %1, but %2 and %3 are closer.</source>
        <translation>Deux voisins sur cette ligne de murmures doivent différer d’au moins %1, mais %2 et %3 sont plus proches.</translation>
    </message>
    <message>
        <source>Neighbours on this whisper line must differ by at least %1, so nothing fits between the %2 and the %3.</source>
        <translation>Deux voisins sur cette ligne de murmures doivent différer d’au moins %1&#xa0;: rien ne convient donc entre le %2 et le %3.</translation>
    </message>
    <message>
        <source>whisper line of %1</source>
        <translation>ligne de murmures d’écart %1</translation>
    </message>
    <message>
        <source>Whisper line</source>
        <translation>Ligne de murmures</translation>
    </message>
    <message>
        <source>the whisper line</source>
        <translation>la ligne de murmures</translation>
    </message>
    <message>
        <source>This X-sum must be %1, which it no longer can.</source>
        <translation>Cette somme X doit valoir %1, ce qui n’est plus possible.</translation>
    </message>
    <message numerus="yes">
        <source>This X-sum must be %1, but the first %n digit(s) add up to %2.</source>
        <translation>
            <numerusform>Cette somme X doit valoir %1, mais le premier chiffre fait %2.</numerusform>
            <numerusform>Cette somme X doit valoir %1, mais les %n premiers chiffres totalisent %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This X-sum must be %1, which the first %n digit(s) can no longer make.</source>
        <translation>
            <numerusform>Cette somme X doit valoir %1, ce que le premier chiffre ne peut plus faire.</numerusform>
            <numerusform>Cette somme X doit valoir %1, ce que les %n premiers chiffres ne peuvent plus faire.</numerusform>
        </translation>
    </message>
    <message>
        <source>X-sum of %1</source>
        <translation>somme X de %1</translation>
    </message>
    <message>
        <source>X-sum</source>
        <translation>Somme X</translation>
    </message>
    <message>
        <source>the X-sum</source>
        <translation>la somme X</translation>
    </message>
    <message>
        <source>The digits on either side of an X add up to 10.</source>
        <translation>Les chiffres de part et d’autre d’un X totalisent 10.</translation>
    </message>
    <message>
        <source>The digits on either side of a V add up to 5.</source>
        <translation>Les chiffres de part et d’autre d’un V totalisent 5.</translation>
    </message>
    <message>
        <source>The digits at this %1 must add up to %2, which no digit does with %3.</source>
        <translation>Les chiffres de ce %1 doivent totaliser %2, ce qu’aucun ne fait avec %3.</translation>
    </message>
    <message>
        <source>The digits at this %1 must add up to %2, but they add up to %3.</source>
        <translation>Les chiffres de ce %1 doivent totaliser %2, mais ils totalisent %3.</translation>
    </message>
    <message>
        <source>XV</source>
        <translation>XV</translation>
    </message>
    <message>
        <source>the X or V</source>
        <translation>la marque XV</translation>
    </message>
    <message>
        <source>On a zipper line with a middle cell, any two digits that are equally far from it add up to the middle digit.</source>
        <translation>Sur une ligne zip à case centrale, deux chiffres à égale distance de celle-ci ont toujours pour somme le chiffre central.</translation>
    </message>
    <message>
        <source>On a zipper line without a middle cell, any two digits that are equally far from its ends add up to the same total.</source>
        <translation>Sur une ligne zip sans case centrale, deux chiffres à égale distance des bouts ont toujours la même somme.</translation>
    </message>
    <message>
        <source>Each pair on this zipper line must add up to the %1 in its middle, but one cannot.</source>
        <translation>Chaque paire de cette ligne zip doit totaliser le %1 de son centre, mais l’une ne le peut pas.</translation>
    </message>
    <message>
        <source>The pairs on this zipper line can no longer all add up to the same total.</source>
        <translation>Les paires de cette ligne zip ne peuvent plus avoir toutes la même somme.</translation>
    </message>
    <message>
        <source>Zipper line</source>
        <translation>Ligne zip</translation>
    </message>
    <message>
        <source>the zipper line</source>
        <translation>la ligne zip</translation>
    </message>
    <message>
        <source>No two digits on a nabner line are equal or consecutive, however far apart they stand.</source>
        <translation>Sur une ligne nabner, deux chiffres ne sont jamais égaux ni consécutifs, si éloignés soient-ils.</translation>
    </message>
    <message>
        <source>This nabner line may not repeat a digit, but it has the %1 twice.</source>
        <translation>Cette ligne nabner ne peut pas répéter de chiffre, mais elle a deux fois le %1.</translation>
    </message>
    <message>
        <source>This nabner line may not hold consecutive digits, but it has %1 and %2.</source>
        <translation>Cette ligne nabner ne peut pas contenir de chiffres consécutifs, mais elle a %1 et %2.</translation>
    </message>
    <message>
        <source>Nabner line</source>
        <translation>Ligne nabner</translation>
    </message>
    <message>
        <source>the nabner line</source>
        <translation>la ligne nabner</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the number in its pill. That number is read from left to right, or downwards.</source>
        <translation>Les chiffres d’une flèche ont pour somme le nombre de son ovale. Ce nombre se lit de gauche à droite ou de haut en bas.</translation>
    </message>
    <message>
        <source>Number the cells of a box in reading order. A blue cell names the cell in which its own number goes: a blue 5 in cell 1 puts that box’s 1 in cell 5.</source>
        <translation>Numérotez les cases d’un bloc dans l’ordre de lecture. Une case bleue désigne la case où va son propre numéro&#xa0;: un 5 bleu en case 1 place le 1 de ce bloc en case 5.</translation>
    </message>
    <message>
        <source>A red cell names the column in which its own column number goes. A red 5 in column 1 puts that row’s 1 in column 5.</source>
        <translation>Une case rouge désigne la colonne où va le numéro de sa propre colonne. Un 5 rouge en colonne 1 place le 1 de cette ligne en colonne 5.</translation>
    </message>
    <message>
        <source>Any three successive cells of an entropic line hold one low digit (up to %1), one middle digit and one high digit (from %2).</source>
        <translation>Trois cases de suite sur une ligne entropique contiennent toujours un petit chiffre (jusqu’à %1), un moyen et un grand (à partir de %2).</translation>
    </message>
    <message>
        <source>The digit in a cell with arrows that point out is larger than each digit that they point at.</source>
        <translation>Le chiffre d’une case aux flèches tournées vers l’extérieur est plus grand que chaque chiffre qu’elles désignent.</translation>
    </message>
    <message>
        <source>The digit in a cell with arrows that point in is smaller than each digit that they come from.</source>
        <translation>Le chiffre d’une case aux flèches tournées vers l’intérieur est plus petit que chaque chiffre d’où elles viennent.</translation>
    </message>
    <message>
        <source>Any three successive digits of a modular line leave three different remainders when divided by 3, as 1, 5 and 9 do.</source>
        <translation>Trois chiffres de suite sur une ligne modulaire donnent toujours trois restes différents dans la division par 3, comme 1, 5 et 9.</translation>
    </message>
    <message>
        <source>All black dots are given: where two digits share a side without a dot, neither is twice the other. If the black dots have numbers, those ratios are barred instead.</source>
        <translation>Tous les points noirs sont donnés&#xa0;: de deux chiffres voisins par un côté sans point, aucun n’est le double de l’autre. Si les points noirs portent des nombres, ce sont ces rapports qui sont exclus.</translation>
    </message>
    <message>
        <source>A green cell names the row in which its own row number goes. A green 5 in row 1 puts that column’s 1 in row 5.</source>
        <translation>Une case verte désigne la ligne où va le numéro de sa propre ligne. Un 5 vert en ligne 1 place le 1 de cette colonne en ligne 5.</translation>
    </message>
    <message>
        <source>Digits are the heights of skyscrapers. A skyscraper number says how many can be seen from there along its row or column, where taller ones hide shorter ones.</source>
        <translation>Les chiffres sont des hauteurs de gratte-ciel. Un nombre de gratte-ciel dit combien on en voit de là dans sa ligne ou sa colonne, où les plus hauts cachent les plus bas.</translation>
    </message>
    <message>
        <source>Read a row or column from its X-sum. The first digit says how many digits, itself included, add up to that sum.</source>
        <translation>Lisez une ligne ou une colonne depuis sa somme X. Le premier chiffre dit combien de chiffres, lui compris, donnent cette somme.</translation>
    </message>
    <message>
        <source>Sum: %1</source>
        <translation>Somme&#xa0;: %1</translation>
    </message>
    <message>
        <source>Least difference: %1</source>
        <translation>Écart minimal&#xa0;: %1</translation>
    </message>
    <message>
        <source>Digits: %1</source>
        <translation>Chiffres&#xa0;: %1</translation>
    </message>
    <message>
        <source>Arrow from a pill</source>
        <translation>Flèche à ovale</translation>
    </message>
    <message>
        <source>Cells of the pill: %1</source>
        <translation>Cases de l’ovale&#xa0;: %1</translation>
    </message>
    <message>
        <source>White dot</source>
        <translation>Point blanc</translation>
    </message>
    <message>
        <source>Difference: %1</source>
        <translation>Écart&#xa0;: %1</translation>
    </message>
    <message>
        <source>Black dot</source>
        <translation>Point noir</translation>
    </message>
    <message>
        <source>Ratio: %1</source>
        <translation>Rapport&#xa0;: %1</translation>
    </message>
    <message>
        <source>X, a sum of 10</source>
        <translation>X, somme de 10</translation>
    </message>
    <message>
        <source>V, a sum of 5</source>
        <translation>V, somme de 5</translation>
    </message>
    <message>
        <source>Odd cell</source>
        <translation>Case impaire</translation>
    </message>
    <message>
        <source>Even cell</source>
        <translation>Case paire</translation>
    </message>
    <message>
        <source>In sight: %1</source>
        <translation>Visibles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Jigsaw regions</source>
        <translation>Régions irrégulières</translation>
    </message>
</context>
<context>
    <name>RulesTeacher</name>
    <message>
        <source>Regions</source>
        <translation>Régions</translation>
    </message>
    <message>
        <source>The heavy lines make irregular regions in place of the boxes.</source>
        <translation>Les traits épais délimitent des régions irrégulières à la place des blocs.</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each region&lt;/g&gt; holds every digit once, as each row and column does.</source>
        <translation>&lt;g&gt;Chaque région&lt;/g&gt; contient chaque chiffre une fois, comme chaque ligne et chaque colonne.</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>Rows, columns and boxes follow the classic rules.</source>
        <translation>Les lignes, les colonnes et les blocs suivent les règles classiques.</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each of the two long diagonals&lt;/g&gt; also holds every digit once.</source>
        <translation>&lt;g&gt;Chacune des deux grandes diagonales&lt;/g&gt; contient aussi chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenêtres</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each of the four shaded windows&lt;/g&gt; also holds every digit once.</source>
        <translation>&lt;g&gt;Chacune des quatre fenêtres grisées&lt;/g&gt; contient aussi chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>Five grids</source>
        <translation>Cinq grilles</translation>
    </message>
    <message>
        <source>Each of the five grids follows the classic rules. A row or a column ends at the edge of its own grid.</source>
        <translation>Chacune des cinq grilles suit les règles classiques. Une ligne ou une colonne s’arrête au bord de sa propre grille.</translation>
    </message>
    <message>
        <source>Where two grids overlap, &lt;g&gt;one box&lt;/g&gt; belongs to both. What you find in one grid then helps you in the other.</source>
        <translation>Là où deux grilles se chevauchent, &lt;g&gt;un bloc&lt;/g&gt; appartient aux deux. Ce que vous trouvez dans l’une vous aide alors dans l’autre.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>Fill every empty cell with a digit from 1 to 9.</source>
        <translation>Remplissez chaque case vide avec un chiffre de 1 à 9.</translation>
    </message>
    <message>
        <source>The bold digits are given, and never change. There are three rules, and no arithmetic.</source>
        <translation>Les chiffres en gras sont donnés et ne changent jamais. Il y a trois règles, et aucun calcul.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each row&lt;/g&gt; holds every digit from 1 to 9, once each.</source>
        <translation>&lt;g&gt;Chaque ligne&lt;/g&gt; contient tous les chiffres de 1 à 9, une fois chacun.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each column&lt;/g&gt; holds every digit from 1 to 9, once each.</source>
        <translation>&lt;g&gt;Chaque colonne&lt;/g&gt; contient tous les chiffres de 1 à 9, une fois chacun.</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>The heavy lines make nine boxes. &lt;g&gt;Each box&lt;/g&gt; also holds every digit from 1 to 9, once each.</source>
        <translation>Les traits épais délimitent neuf blocs. &lt;g&gt;Chaque bloc&lt;/g&gt; contient aussi tous les chiffres de 1 à 9, une fois chacun.</translation>
    </message>
    <message>
        <source>Only one way to fill the board keeps all three rules, and you never need to guess.</source>
        <translation>Une seule façon de remplir la grille respecte les trois règles, et vous n’avez jamais besoin de deviner.</translation>
    </message>
    <message>
        <source>A first digit</source>
        <translation>Un premier chiffre</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Select a cell, and type a digit or press it on the keypad. In the Note mode it is written small, as a reminder of what may go there.</source>
        <translation>Choisissez une case, puis tapez un chiffre ou appuyez dessus dans le pavé numérique. En mode Note, il s’écrit en petit, pour rappeler ce qui peut aller là.</translation>
    </message>
    <message>
        <source>Undo takes back any move. When you are stuck, press Hint.</source>
        <translation>«&#xa0;Annuler&#xa0;» permet de revenir sur n’importe quel coup. Si vous bloquez, appuyez sur «&#xa0;Indice&#xa0;».</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Cages</translation>
    </message>
    <message>
        <source>The dashed lines make cages. A cage’s digits add up to the number in its corner, and none of them repeats.</source>
        <translation>Les pointillés délimitent des cages. La somme des chiffres d’une cage est le nombre inscrit dans son coin, et aucun ne s’y répète.</translation>
    </message>
    <message>
        <source>Here, &lt;g&gt;%1 = %2&lt;/g&gt;.</source>
        <translation>Ici, &lt;g&gt;%1 = %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The classic rules still hold.</source>
        <translation>Les règles classiques s’appliquent toujours.</translation>
    </message>
    <message>
        <source>The rule of 45</source>
        <translation>La règle des 45</translation>
    </message>
    <message>
        <source>The digits from 1 to 9 add up to 45, and so does &lt;g&gt;every box&lt;/g&gt;, row and column.</source>
        <translation>Les chiffres de 1 à 9 totalisent 45, tout comme &lt;g&gt;chaque bloc&lt;/g&gt;, chaque ligne et chaque colonne.</translation>
    </message>
    <message>
        <source>Compare 45 with the sums of the cages there. The difference often gives away a cell that sticks in or out.</source>
        <translation>Comparez 45 aux sommes des cages qui s’y trouvent. L’écart révèle souvent une case qui y entre ou en dépasse.</translation>
    </message>
</context>
<context>
    <name>SettingWords</name>
    <message>
        <source>%1 puts %2 in %3.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>La technique «&#xa0;%1&#xa0;» place %2 en %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 narrows down %n cells.</source>
        <translation>
            <numerusform>La technique «&#xa0;%1&#xa0;» restreint %n case.</numerusform>
            <numerusform>La technique «&#xa0;%1&#xa0;» restreint %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 narrows down %2.</source>
        <translation>La technique «&#xa0;%1&#xa0;» restreint {la:%2}.</translation>
    </message>
    <message>
        <source>%1 rules out %2 in %3.</source>
        <translation>La technique «&#xa0;%1&#xa0;» exclut %2 {en:%3}.</translation>
    </message>
    <message>
        <source>It has %1 solutions.</source>
        <translation>La grille a %1 solutions.</translation>
    </message>
    <message>
        <source>It has at least %1 solutions.</source>
        <translation>La grille a au moins %1 solutions.</translation>
    </message>
    <message>
        <source>It has no solution.</source>
        <translation>La grille n’a pas de solution.</translation>
    </message>
    <message>
        <source>It has one solution.</source>
        <translation>La grille a une seule solution.</translation>
    </message>
    <message>
        <source>The search gave up before it could tell if there is a solution.</source>
        <translation>La recherche a abandonné avant de savoir s’il existe une solution.</translation>
    </message>
    <message>
        <source>It has a solution, but the search gave up on finding another.</source>
        <translation>La grille a une solution, mais la recherche d’une autre a été abandonnée.</translation>
    </message>
    <message>
        <source>Every given and clue is needed.</source>
        <translation>Tous les chiffres de départ et toutes les contraintes sont nécessaires.</translation>
    </message>
    <message>
        <source>%1 is not needed.</source>
        <translation>%1 n’est pas nécessaire.</translation>
    </message>
    <message>
        <source>These are not needed, and can all go: %1.</source>
        <translation>Ces éléments sont superflus, et peuvent tous être retirés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Any one of these can go: %1.</source>
        <translation>N’importe lequel de ces éléments peut être retiré&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n of them can go together.</source>
        <translation>
            <numerusform>On peut en retirer %n à la fois.</numerusform>
            <numerusform>On peut en retirer %n à la fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search gave up on %1.</source>
        <translation>La recherche a abandonné pour %1.</translation>
    </message>
    <message>
        <source>Its level is %1, and Nonet’s techniques do not get to the end.</source>
        <translation>Son niveau est «&#xa0;%1&#xa0;», et les techniques de Nonet n’en viennent pas à bout.</translation>
    </message>
    <message>
        <source>Every cell is given, so there is nothing to solve.</source>
        <translation>Toutes les cases sont données&#xa0;: il n’y a donc rien à résoudre.</translation>
    </message>
    <message>
        <source>Its level is %1, and it takes one step.</source>
        <translation>Son niveau est «&#xa0;%1&#xa0;», et elle demande une étape.</translation>
    </message>
    <message numerus="yes">
        <source>Its level is %1, and it takes %n steps.</source>
        <translation>
            <numerusform>Son niveau est «&#xa0;%1&#xa0;», et elle demande %n étape.</numerusform>
            <numerusform>Son niveau est «&#xa0;%1&#xa0;», et elle demande %n étapes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first digit needs no groundwork.</source>
        <translation>Le premier chiffre ne demande aucune préparation.</translation>
    </message>
    <message numerus="yes">
        <source>The first digit takes %n steps.</source>
        <translation>
            <numerusform>Le premier chiffre demande %n étape.</numerusform>
            <numerusform>Le premier chiffre demande %n étapes.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the key to it.</source>
        <translation>En voici la clé.</translation>
    </message>
    <message>
        <source>The digit follows.</source>
        <translation>Le chiffre en découle.</translation>
    </message>
    <message>
        <source>The hardest step is number %1, when %2 of the %3 cells are filled.</source>
        <translation>L’étape la plus difficile est la numéro %1, quand %2 des %3 cases sont remplies.</translation>
    </message>
    <message>
        <source>Step %1 of %2 has an effort of %3.</source>
        <translation>L’étape %1 sur %2 demande un effort de %3.</translation>
    </message>
    <message>
        <source>It already has one solution, and its level is %1.</source>
        <translation>La grille a déjà une seule solution, et son niveau est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>To make it harder, take something away.</source>
        <translation>Pour la rendre plus difficile, retirez quelque chose.</translation>
    </message>
    <message>
        <source>With %1 more it has one solution, and its level is %2.</source>
        <extracomment>%1 is &quot;one given&quot; or &quot;3 clues&quot;.</extracomment>
        <translation>Avec %1 en plus, la grille a une seule solution, et son niveau est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No way was found to make it %1.</source>
        <translation>Aucun moyen n’a été trouvé de l’amener au niveau «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Fewer will not do.</source>
        <translation>On ne peut pas faire avec moins.</translation>
    </message>
    <message>
        <source>These are the fewest found, but fewer may do.</source>
        <translation>C’est le minimum trouvé, mais moins pourrait suffire.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>La recherche a été arrêtée.</translation>
    </message>
    <message>
        <source>It has no solution, so adding to it cannot help. Mend the clash first.</source>
        <translation>La grille n’a pas de solution&#xa0;: rien ne sert donc d’y ajouter. Corrigez d’abord le conflit.</translation>
    </message>
    <message>
        <source>The search gave up before it found a solution. Add a few givens and try again.</source>
        <translation>La recherche a abandonné avant de trouver une solution. Ajoutez quelques chiffres de départ et réessayez.</translation>
    </message>
    <message>
        <source>No clues of that rule were found that finish it. Try givens, another rule, a higher level or no symmetry.</source>
        <translation>Aucune contrainte de cette règle n’a été trouvée pour l’achever. Essayez des chiffres de départ, une autre règle, un niveau plus élevé, ou sans symétrie.</translation>
    </message>
</context>
<context>
    <name>SharedDigitWords</name>
    <message>
        <source>So the two &lt;g&gt;hold the same digit&lt;/g&gt;.</source>
        <translation>Les deux &lt;g&gt;contiennent donc le même chiffre&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That leaves only &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Il ne reste que &lt;b&gt;{la:%1}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Pick a cell in &lt;g&gt;%2&lt;/g&gt;. Whichever digit it holds, ask where that digit can go in %1.</source>
        <translation>Choisissez une case dans &lt;g&gt;%2&lt;/g&gt;. Quel que soit son chiffre, demandez-vous où il peut aller dans %1.</translation>
    </message>
    <message>
        <source>%3 must match %1, which cannot be %2. So it &lt;r&gt;cannot be %2&lt;/r&gt; either.</source>
        <translation>{la:%3} doit avoir le même chiffre que {la:%1}, qui ne peut {pas:contenir %2}. Elle &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt; non plus.</translation>
    </message>
    <message>
        <source>None of those can be %1, so %2 &lt;r&gt;cannot be %1&lt;/r&gt; either.</source>
        <translation>Aucune de ces cases ne peut contenir %1&#xa0;: {la:%2} &lt;r&gt;ne peut donc {pas:contenir %1}&lt;/r&gt; non plus.</translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;hold the same digit&lt;/g&gt;.</source>
        <translation>{la:%1} &lt;g&gt;contiennent donc le même chiffre&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Whichever digit &lt;g&gt;%1&lt;/g&gt; holds, &lt;a&gt;%2&lt;/a&gt; needs it too.</source>
        <translation>Quel que soit le chiffre &lt;g&gt;{de:{la:%1}}&lt;/g&gt;, &lt;a&gt;%2&lt;/a&gt; en a besoin aussi.</translation>
    </message>
    <message>
        <source>That digit is %1, so it cannot be in a cell that is filled with any other digit.</source>
        <translation>Ce chiffre est %1&#xa0;: il ne peut donc pas être dans une case déjà remplie par un autre.</translation>
    </message>
    <message>
        <source>That digit is %1, which does not fit at %2.</source>
        <translation>Ce chiffre est %1, ce qui ne convient pas {en:%2}.</translation>
    </message>
    <message>
        <source>That digit is %1, so it cannot be in a cell that is filled with any other digit. Nor does it fit at %2.</source>
        <translation>Ce chiffre est %1&#xa0;: il ne peut donc pas être dans une case déjà remplie par un autre. Il ne convient pas non plus {en:%2}.</translation>
    </message>
    <message>
        <source>%1 blocks %2 through %3.</source>
        <translation>{la:%1} bloque {la:%2} par %3.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds the same digit, and blocks %2 through %3.</source>
        <translation>&lt;g&gt;{la:%1}&lt;/g&gt; contient le même chiffre, et bloque {la:%2} par %3.</translation>
    </message>
    <message>
        <source>%1 matches &lt;v&gt;%2&lt;/v&gt;, and &lt;v&gt;%2&lt;/v&gt; must differ from %3 because of %4. So our digit is not at %1.</source>
        <translation>{la:%1} a le même chiffre que &lt;v&gt;{la:%2}&lt;/v&gt;, et {la:%3} bloque &lt;v&gt;{la:%2}&lt;/v&gt; par %4. Notre chiffre n’est donc pas dans {la:%1}.</translation>
    </message>
    <message>
        <source>%1 matches &lt;v&gt;%2&lt;/v&gt;, and &lt;v&gt;%2&lt;/v&gt; must differ from &lt;g&gt;%3&lt;/g&gt;, which holds our digit too, because of %4. So our digit is not at %1.</source>
        <translation>{la:%1} a le même chiffre que &lt;v&gt;{la:%2}&lt;/v&gt;, et &lt;g&gt;{la:%3}&lt;/g&gt;, qui contient aussi notre chiffre, bloque &lt;v&gt;{la:%2}&lt;/v&gt; par %4. Notre chiffre n’est donc pas dans {la:%1}.</translation>
    </message>
</context>
<context>
    <name>SideWords</name>
    <message>
        <source>%1 has only two places for %2. The one at %3 is on %4, so the one at %5 goes on %6.</source>
        <translation>%1 n’a que deux places pour %2. Celle en %3 est dans %4&#xa0;: celle en %5 va donc dans %6.</translation>
    </message>
    <message>
        <source>%1 can only be %2. Its %3 is on %4, so its %5 goes on %6.</source>
        <translation>{la:%1} ne peut contenir {que:%2}. Son %3 est dans %4&#xa0;: son %5 va donc dans %6.</translation>
    </message>
    <message>
        <source>If %1 is right, %2 is %3.</source>
        <translation>Si %1 est vrai, {la:%2} contient %3.</translation>
    </message>
</context>
<context>
    <name>SingleDigitWords</name>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Dans les deux cas, {la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>Dans les deux cas, {la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has only two places for %2: %3.</source>
        <translation>%1 n’a que deux places pour %2&#xa0;: {en:%3}.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has only two places for %2. Look for another such pair, with one end in the same row, column or box as one of these.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; n’a que deux places pour %2. Cherchez une autre paire de ce genre, dont une extrémité partage une ligne, une colonne ou un bloc avec l’une de ces places.</translation>
    </message>
    <message>
        <source>&lt;b&gt;One place of each&lt;/b&gt; is at %2. Because of %1, those two cannot both be %3.</source>
        <translation>&lt;b&gt;Une place de chaque paire&lt;/b&gt; se trouve {en:%2}. À cause {de:%1}, ces deux cases ne peuvent pas contenir chacune un %3.</translation>
    </message>
    <message>
        <source>&lt;b&gt;One place of each&lt;/b&gt; lies in %1, at %2. Those two cannot both be %3.</source>
        <translation>&lt;b&gt;Une place de chaque paire&lt;/b&gt; se trouve dans %1, {en:%2}. Ces deux cases ne peuvent pas contenir chacune un %3.</translation>
    </message>
    <message>
        <source>Then %1 or %2 has to put its %3 in its other place.</source>
        <translation>Il faut alors que %1 ou %2 mette son %3 à son autre place.</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%2&lt;/g&gt; or &lt;g&gt;%3&lt;/g&gt; must be %1.</source>
        <translation>Il y a donc forcément %1 en &lt;g&gt;%2&lt;/g&gt; ou en &lt;g&gt;%3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Look at the shape that the places for %2 make in &lt;g&gt;%1&lt;/g&gt;, and for a line elsewhere that has only two.</source>
        <translation>Regardez la forme que dessinent les places possibles pour %2 dans &lt;g&gt;%1&lt;/g&gt;, et cherchez ailleurs une ligne ou une colonne qui n’en a que deux.</translation>
    </message>
    <message>
        <source>In %1, every place for %2 lies &lt;v&gt;either in %3 or in %4&lt;/v&gt;.</source>
        <translation>Dans %1, chaque place possible pour %2 est &lt;v&gt;soit dans %3, soit dans %4&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>If %7 has its %1 at &lt;b&gt;%2&lt;/b&gt;, that blocks %3. Then %4 must put its own %1 in %5. That blocks %6.</source>
        <translation>Si %7 a son %1 en &lt;b&gt;%2&lt;/b&gt;, cela bloque %3. %4 doit alors placer son propre %1 dans %5. Cela bloque {la:%6}.</translation>
    </message>
    <message>
        <source>If %5 has its %1 at &lt;g&gt;%2&lt;/g&gt; instead, that blocks %3 directly, through %4.</source>
        <translation>Si %5 a plutôt son %1 en &lt;g&gt;%2&lt;/g&gt;, cela bloque directement {la:%3}, par %4.</translation>
    </message>
</context>
<context>
    <name>SingleWords</name>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt;: it is nearly done.</source>
        <translation>Regardez &lt;g&gt;%1&lt;/g&gt;&#xa0;: il n’y manque presque rien.</translation>
    </message>
    <message>
        <source>%1 has one empty cell left, and the only digit that it lacks is %2.</source>
        <translation>%1 n’a plus qu’une case vide, et le seul chiffre qui lui manque est le %2.</translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>{la:%1} &lt;g&gt;doit donc contenir %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>One of the digits missing from &lt;g&gt;%1&lt;/g&gt; has only one place to go.</source>
        <translation>L’un des chiffres qui manquent dans &lt;g&gt;%1&lt;/g&gt; n’a qu’une place possible.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>Il manque %2 dans %1.</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; at %2.</source>
        <translation>Le %1 a déjà été &lt;r&gt;exclu&lt;/r&gt; {en:%2}.</translation>
    </message>
    <message>
        <source>That leaves only %1, so it &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>Il ne reste que {la:%1}&#xa0;: elle &lt;g&gt;doit donc contenir %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 at %2&lt;/b&gt; blocks all but one of its empty cells.</source>
        <translation>Le &lt;b&gt;%1 en %2&lt;/b&gt; y bloque toutes les cases vides sauf une.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 at %2&lt;/b&gt; blocks part of it.</source>
        <translation>Le &lt;b&gt;%1 en %2&lt;/b&gt; en bloque une partie.</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%1&lt;/g&gt; has only one digit left that it can be.</source>
        <translation>Une case &lt;g&gt;{de:%1}&lt;/g&gt; n’a plus qu’un chiffre possible.</translation>
    </message>
    <message>
        <source>Which digits could go in %1?</source>
        <translation>Quels chiffres peuvent aller dans {la:%1}&#xa0;?</translation>
    </message>
    <message>
        <source>%1 already has &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1 contient déjà &lt;b&gt;{un:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Its cage already has &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Sa cage contient déjà &lt;b&gt;{un:%1}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; here.</source>
        <translation>Le %1 a déjà été &lt;r&gt;exclu&lt;/r&gt; ici.</translation>
    </message>
    <message>
        <source>%1 have already been &lt;r&gt;ruled out&lt;/r&gt; here.</source>
        <translation>Les chiffres %1 ont déjà été &lt;r&gt;exclus&lt;/r&gt; ici.</translation>
    </message>
    <message>
        <source>Only one digit is left, so the cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>Il ne reste qu’un chiffre&#xa0;: la case &lt;g&gt;doit donc contenir %1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>At %1, that is because of %2.</source>
        <translation>{en:%1}, c’est à cause {de:%2}.</translation>
    </message>
    <message>
        <source>Because of %1, it cannot repeat &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>À cause {de:%1}, elle ne peut pas répéter &lt;b&gt;{le:%2}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; of all its empty cells but one.</source>
        <translation>Le %1 a déjà été &lt;r&gt;exclu&lt;/r&gt; de toutes ses cases vides sauf une.</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; of all the rest but one.</source>
        <translation>Le %1 a déjà été &lt;r&gt;exclu&lt;/r&gt; de toutes les autres sauf une.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 in %2&lt;/b&gt; block all but one of its empty cells.</source>
        <translation>Les &lt;b&gt;%1 {de:{la:%2}}&lt;/b&gt; y bloquent toutes les cases vides sauf une.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 in %2&lt;/b&gt; block part of it.</source>
        <translation>Les &lt;b&gt;%1 {de:{la:%2}}&lt;/b&gt; en bloquent une partie.</translation>
    </message>
</context>
<context>
    <name>SkLoopWords</name>
    <message>
        <source>Find four filled cells that make a rectangle in &lt;g&gt;%1&lt;/g&gt;, and count the digits that can go beside them in their boxes.</source>
        <translation>Trouvez quatre cases remplies qui forment un rectangle dans &lt;g&gt;%1&lt;/g&gt;, et comptez les chiffres qui peuvent aller à côté d’elles dans leurs blocs.</translation>
    </message>
    <message>
        <source>%1 cross %2 at &lt;v&gt;four filled cells&lt;/v&gt;. Take the empty cells of those lines that lie in the same boxes as these four. They make a loop of &lt;g&gt;%3 cells&lt;/g&gt;.</source>
        <translation>%1 croisent %2 en &lt;v&gt;quatre cases remplies&lt;/v&gt;. Prenez les cases vides de ces lignes et colonnes situées dans les mêmes blocs que ces quatre-là. Elles forment une boucle de &lt;g&gt;%3 cases&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>SkillWords</name>
    <message>
        <source>Taken as known</source>
        <translation>Supposée connue</translation>
    </message>
    <message>
        <source>Needs a hint; practise now</source>
        <translation>Demande un indice&#xa0;; à travailler</translation>
    </message>
    <message>
        <source>Needs a hint</source>
        <translation>Demande un indice</translation>
    </message>
    <message>
        <source>Found slowly; practise now</source>
        <translation>Trouvée lentement&#xa0;; à travailler</translation>
    </message>
    <message>
        <source>Found slowly</source>
        <translation>Trouvée lentement</translation>
    </message>
    <message>
        <source>Found unaided; practise now</source>
        <translation>Trouvée sans aide&#xa0;; à travailler</translation>
    </message>
    <message>
        <source>Found unaided</source>
        <translation>Trouvée sans aide</translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation>Pas encore vue</translation>
    </message>
    <message>
        <source>This rests on the level that you chose, or on the placement test.</source>
        <translation>Cela repose sur le niveau que vous avez choisi, ou sur le test de niveau.</translation>
    </message>
    <message numerus="yes">
        <source>You found it unaided %Ln time(s).</source>
        <translation>
            <numerusform>Vous l’avez trouvée %Ln fois sans aide.</numerusform>
            <numerusform>Vous l’avez trouvée %Ln fois sans aide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found it slowly %Ln time(s).</source>
        <translation>
            <numerusform>Vous l’avez trouvée lentement %Ln fois.</numerusform>
            <numerusform>Vous l’avez trouvée lentement %Ln fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took a hint for it %Ln time(s).</source>
        <translation>
            <numerusform>Vous avez pris %Ln fois un indice pour la trouver.</numerusform>
            <numerusform>Vous avez pris %Ln fois un indice pour la trouver.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You entered a wrong digit in its place %Ln time(s).</source>
        <translation>
            <numerusform>Vous avez saisi %Ln fois un chiffre faux à la place.</numerusform>
            <numerusform>Vous avez saisi %Ln fois un chiffre faux à la place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more digit(s) may have come from it.</source>
        <translation>
            <numerusform>%Ln autre chiffre en découle peut-être.</numerusform>
            <numerusform>%Ln autres chiffres en découlent peut-être.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In practice you found it alone in %1 of %Ln attempt(s).</source>
        <translation>
            <numerusform>À l’entraînement, vous l’avez trouvée sans aide %1 fois sur %Ln.</numerusform>
            <numerusform>À l’entraînement, vous l’avez trouvée sans aide %1 fois sur %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map fills in as you play: Nonet sees which techniques your digits needed.</source>
        <translation>La carte se remplit à mesure que vous jouez&#xa0;: Nonet voit quelles techniques vos chiffres ont demandées.</translation>
    </message>
    <message numerus="yes">
        <source>You know %Ln technique(s). The next to work on: %1.</source>
        <translation>
            <numerusform>Vous connaissez %Ln technique. La prochaine à travailler&#xa0;: %1.</numerusform>
            <numerusform>Vous connaissez %Ln techniques. La prochaine à travailler&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>For killers</source>
        <translation>Pour les killers</translation>
    </message>
    <message>
        <source>For jigsaws</source>
        <translation>Pour les grilles irrégulières</translation>
    </message>
    <message>
        <source>For other clues</source>
        <translation>Pour les autres contraintes</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Pattern overlay is for classic 9x9 puzzles only.</source>
        <translation>La superposition de motifs est réservée aux grilles classiques 9×9.</translation>
    </message>
    <message>
        <source>interchangeable values: %1</source>
        <translation>valeurs interchangeables&#xa0;: %1</translation>
    </message>
    <message>
        <source>logic pass; cells filled: %1, candidates dropped: %2</source>
        <translation>passe logique&#xa0;; cases remplies&#xa0;: %1, candidats exclus&#xa0;: %2</translation>
    </message>
    <message>
        <source>pattern overlay; patterns for 1 to 9: %1</source>
        <translation>superposition de motifs&#xa0;; motifs pour les chiffres 1 à 9&#xa0;: %1</translation>
    </message>
    <message>
        <source>backtracking with vectors (%1)</source>
        <translation>retour sur trace vectorisé (%1)</translation>
    </message>
    <message>
        <source>backtracking</source>
        <translation>retour sur trace</translation>
    </message>
    <message>
        <source>handed over to clause learning</source>
        <translation>relais passé à l’apprentissage de clauses</translation>
    </message>
    <message>
        <source>solutions: %1, guesses: %2, milliseconds: %3</source>
        <translation>solutions&#xa0;: %1, essais&#xa0;: %2, millisecondes&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>SpokenMarks</name>
    <message>
        <source>The filter picks this cell.</source>
        <translation>Le filtre retient cette case.</translation>
    </message>
    <message>
        <source>The %1 has colour %2.</source>
        <translation>Le %1 a la couleur %2.</translation>
    </message>
    <message>
        <source>The %1 has a strong link to the %2 in %3.</source>
        <extracomment>%1 and %2 are digits. %3 is &quot;row 4, column 7&quot;.</extracomment>
        <translation>Le %1 a un lien fort avec le %2 en %3.</translation>
    </message>
    <message>
        <source>The %1 has a weak link to the %2 in %3.</source>
        <translation>Le %1 a un lien faible avec le %2 en %3.</translation>
    </message>
    <message>
        <source>A line in colour %1 runs to %2.</source>
        <translation>Un trait de couleur %1 va jusqu’à {la:%2}.</translation>
    </message>
</context>
<context>
    <name>StepReport</name>
    <message>
        <source>The puzzle is solved.</source>
        <translation>La grille est résolue.</translation>
    </message>
    <message>
        <source>No step applies.</source>
        <translation>Aucune étape ne s’applique.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Cette grille n’a pas de solution.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so logic cannot finish it.</source>
        <translation>Cette grille a plusieurs solutions&#xa0;: la logique ne suffit pas à la terminer.</translation>
    </message>
    <message>
        <source>The %1 entered at %2 is wrong.</source>
        <translation>Le %1 saisi en %2 est faux.</translation>
    </message>
    <message>
        <source>The notes at %1 leave out its true digit.</source>
        <translation>Le bon chiffre manque dans les notes en %1.</translation>
    </message>
    <message>
        <source>No candidate is left at %1: its true digit has been struck out.</source>
        <translation>Il ne reste aucun candidat {en:%1}&#xa0;: son bon chiffre a été rayé.</translation>
    </message>
    <message>
        <source>Nonet finds no short way to the next digit by logic. The solver gives %1 at %2.</source>
        <translation>Nonet ne trouve pas de chemin logique court vers le prochain chiffre. Le solveur donne %1 {en:%2}.</translation>
    </message>
    <message>
        <source>The option --notes says how to take them.</source>
        <translation>L’option --notes indique comment les interpréter.</translation>
    </message>
    <message>
        <source>The reasoning that follows is very long. It shows that %1 holds %2.</source>
        <translation>Le raisonnement qui suit est très long. Il montre que {la:%1} contient %2.</translation>
    </message>
    <message>
        <source>Logic cannot finish this puzzle within the search that Nonet allows.</source>
        <translation>La logique ne permet pas de terminer cette grille dans les limites de recherche que Nonet se fixe.</translation>
    </message>
</context>
<context>
    <name>SubsetWords</name>
    <message>
        <source>Compare the cells of &lt;g&gt;%1&lt;/g&gt; that have few digits left.</source>
        <translation>Comparez les cases &lt;g&gt;{de:%1}&lt;/g&gt; qui ont peu de chiffres possibles.</translation>
    </message>
    <message>
        <source>Two cells can only be &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>Deux cases ne peuvent contenir que &lt;g&gt;%1&lt;/g&gt;&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Three cells can only be &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>Trois cases ne peuvent contenir que &lt;g&gt;%1&lt;/g&gt;&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Four cells can only be &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>Quatre cases ne peuvent contenir que &lt;g&gt;%1&lt;/g&gt;&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Both are in &lt;a&gt;%1&lt;/a&gt;, so they differ and use up both digits.</source>
        <translation>Toutes deux sont dans &lt;a&gt;%1&lt;/a&gt;&#xa0;: elles sont donc différentes et prennent les deux chiffres.</translation>
    </message>
    <message>
        <source>All are in &lt;a&gt;%1&lt;/a&gt;, so they differ and use up all three digits.</source>
        <translation>Toutes sont dans &lt;a&gt;%1&lt;/a&gt;&#xa0;: elles sont donc différentes et prennent les trois chiffres.</translation>
    </message>
    <message>
        <source>All are in &lt;a&gt;%1&lt;/a&gt;, so they differ and use up all four digits.</source>
        <translation>Toutes sont dans &lt;a&gt;%1&lt;/a&gt;&#xa0;: elles sont donc différentes et prennent les quatre chiffres.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves none for %1, which &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Il n’en reste aucun pour {la:%1}, qui &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>Il n’en reste aucun pour {la:%1}, qui &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the digits that have few places left in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Comparez les chiffres qui n’ont plus que peu de places dans &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 needs %2, and they fit in only &lt;g&gt;two cells&lt;/g&gt;: %3.</source>
        <translation>Il manque {le:%2} dans %1, et seules &lt;g&gt;deux cases&lt;/g&gt; peuvent les accueillir&#xa0;: {en:%3}.</translation>
    </message>
    <message>
        <source>%1 needs %2, and they fit in only &lt;g&gt;three cells&lt;/g&gt;: %3.</source>
        <translation>Il manque {le:%2} dans %1, et seules &lt;g&gt;trois cases&lt;/g&gt; peuvent les accueillir&#xa0;: {en:%3}.</translation>
    </message>
    <message>
        <source>%1 needs %2, and they fit in only &lt;g&gt;four cells&lt;/g&gt;: %3.</source>
        <translation>Il manque {le:%2} dans %1, et seules &lt;g&gt;quatre cases&lt;/g&gt; peuvent les accueillir&#xa0;: {en:%3}.</translation>
    </message>
    <message>
        <source>Two digits fill two cells, and leave no room for any other.</source>
        <translation>Deux chiffres remplissent deux cases, sans laisser de place à aucun autre.</translation>
    </message>
    <message>
        <source>Three digits fill three cells, and leave no room for any other.</source>
        <translation>Trois chiffres remplissent trois cases, sans laisser de place à aucun autre.</translation>
    </message>
    <message>
        <source>Four digits fill four cells, and leave no room for any other.</source>
        <translation>Quatre chiffres remplissent quatre cases, sans laisser de place à aucun autre.</translation>
    </message>
</context>
<context>
    <name>SueDeCoqWords</name>
    <message>
        <source>Count digits against cells where &lt;g&gt;%1&lt;/g&gt; crosses &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Comparez le nombre de chiffres et de cases là où &lt;g&gt;%1&lt;/g&gt; croise &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Take these %1 cells, in and around the crossing of %2 and %3: %4.</source>
        <translation>Prenez ces %1 cases, au croisement {de:%2} et {de:%3} ou autour&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Between them they can only use %1.</source>
        <translation>À elles toutes, elles n’admettent que %1.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 can come twice: once in %2, and once in %3.</source>
        <translation>
            <numerusform>{le:%1} peut figurer deux fois&#xa0;: une fois dans %2 et une fois dans %3.</numerusform>
            <numerusform>{le:%1} peuvent figurer deux fois&#xa0;: une fois dans %2 et une fois dans %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>So no digit can come twice in these %1 cells, and they need %1 different digits. They have only %1 to choose from, so &lt;g&gt;every one is used&lt;/g&gt;.</source>
        <translation>Aucun chiffre ne peut donc figurer deux fois dans ces %1 cases, et il leur faut %1 chiffres différents. Elles n’en ont que %1 au choix&#xa0;: &lt;g&gt;tous sont donc utilisés&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Even with those repeats, there are only just enough digits for the %1 cells. So &lt;g&gt;every one is used&lt;/g&gt;, as often as it can be.</source>
        <translation>Même avec ces répétitions, il y a tout juste assez de chiffres pour les %1 cases. &lt;g&gt;Chacun est donc utilisé&lt;/g&gt;, autant de fois que possible.</translation>
    </message>
    <message>
        <source>In these cells, the %1 fits only within %2, so it comes at most once.</source>
        <translation>Parmi ces cases, le %1 ne peut aller que dans %2&#xa0;: il y figure donc au plus une fois.</translation>
    </message>
    <message>
        <source>In these cells, %1 fit only within %2, so each comes at most once.</source>
        <translation>Parmi ces cases, {le:%1} ne peuvent aller que dans %2&#xa0;: chacun y figure donc au plus une fois.</translation>
    </message>
    <message numerus="yes">
        <source>These cells use the %2, and their places for it all lie in %1. So %3, also there, &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>
            <numerusform>Ces cases utilisent le %2, et leurs places pour ce chiffre sont toutes dans %1. {la:%3}, qui s’y trouve aussi, &lt;r&gt;ne peut donc {pas:contenir %4}&lt;/r&gt;.</numerusform>
            <numerusform>Ces cases utilisent le %2, et leurs places pour ce chiffre sont toutes dans %1. {la:%3}, qui s’y trouvent aussi, &lt;r&gt;ne peuvent donc {pas:contenir %4}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SumNarrator</name>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>By now neither can be %1.</source>
        <translation>À ce stade, aucune des deux ne peut contenir %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>{la:%1} ne peut contenir {que:%2}.</numerusform>
            <numerusform>{la:%1} ne peuvent contenir {que:%2}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be %2.</source>
        <translation>
            <numerusform>{la:%1} ne peut plus contenir %2.</numerusform>
            <numerusform>{la:%1} ne peuvent plus contenir %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>{la:%1} &lt;g&gt;doit donc contenir %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So those cells are &lt;g&gt;%1&lt;/g&gt;, in some order.</source>
        <translation>Ces cases contiennent donc &lt;g&gt;%1&lt;/g&gt;, dans un ordre ou un autre.</translation>
    </message>
    <message>
        <source>So neither cell &lt;r&gt;can be %1&lt;/r&gt;.</source>
        <translation>Aucune des deux cases &lt;r&gt;ne peut donc contenir %1&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>So none of those cells &lt;r&gt;can be %1&lt;/r&gt;.</source>
        <translation>Aucune de ces cases &lt;r&gt;ne peut donc contenir %1&lt;/r&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;g&gt;can only be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>{la:%1} &lt;g&gt;ne peut donc contenir {que:%2}&lt;/g&gt;.</numerusform>
            <numerusform>{la:%1} &lt;g&gt;ne peuvent donc contenir {que:%2}&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;can only be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>{la:%1} &lt;g&gt;ne peut contenir {que:%2}&lt;/g&gt;.</numerusform>
            <numerusform>{la:%1} &lt;g&gt;ne peuvent contenir {que:%2}&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every one of the ways uses &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Toutes les combinaisons comportent &lt;g&gt;{le:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The %1 has room only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Le %1 ne peut aller qu’&lt;g&gt;{ou:{en:%2}}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>These cells lie in &lt;a&gt;%1&lt;/a&gt;, so no other cell there &lt;r&gt;can be %2&lt;/r&gt;.</source>
        <translation>Ces cases sont dans &lt;a&gt;%1&lt;/a&gt;&#xa0;: aucune autre case de cette zone &lt;r&gt;ne peut donc contenir %2&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>That is in &lt;a&gt;%1&lt;/a&gt;, so no other cell there &lt;r&gt;can be %2&lt;/r&gt;.</source>
        <translation>C’est dans &lt;a&gt;%1&lt;/a&gt;&#xa0;: aucune autre case de cette zone &lt;r&gt;ne peut donc contenir %2&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Each of those places shares %1 with %2, which therefore &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>Chacune de ces places partage %1 avec {la:%2}, qui &lt;r&gt;ne peut donc {pas:contenir %3}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The cells of %1 must make %2 without a repeat.</source>
        <translation>Les cases {de:%1} doivent faire %2, sans doublon.</translation>
    </message>
    <message>
        <source>%1 already has %2, so its other cells must make %3 without a repeat.</source>
        <translation>%1 contient déjà {un:%2}&#xa0;: ses autres cases doivent donc faire %3, sans doublon.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds every digit once, so it adds up to %2.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contient chaque chiffre une fois, et totalise donc %2.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once, which makes %2, or %3 in all.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contiennent chaque chiffre une fois par zone, soit %2 par zone et %3 en tout.</translation>
    </message>
    <message>
        <source>The cages that cover that area make %1. The extra %2 must come from where they stick out: &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Les cages qui recouvrent cet espace font %1. L’excédent, %2, vient forcément de ce qui dépasse&#xa0;: &lt;a&gt;{la:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>The cages that lie wholly inside make %1. The other %2 must come from what they leave uncovered: &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Les cages situées entièrement à l’intérieur font %1. La différence, %2, vient forcément de ce qu’elles ne couvrent pas&#xa0;: &lt;a&gt;{la:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>The cages that cover that area make %1, so &lt;a&gt;the cells that stick out&lt;/a&gt; make the extra %2.</source>
        <translation>Les cages qui recouvrent cet espace font %1&#xa0;: &lt;a&gt;les cases qui dépassent&lt;/a&gt; font donc l’excédent, soit %2.</translation>
    </message>
    <message>
        <source>The cages that lie wholly inside make %1, so &lt;a&gt;the cells left over&lt;/a&gt; make the other %2.</source>
        <translation>Les cages situées entièrement à l’intérieur font %1&#xa0;: &lt;a&gt;les cases restantes&lt;/a&gt; font donc la différence, soit %2.</translation>
    </message>
    <message>
        <source>They have %1 so far, which leaves %2 for &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>Elles contiennent déjà %1, ce qui laisse %2 pour &lt;a&gt;{la:%3}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>These cells share %1, so they cannot repeat a digit.</source>
        <translation>Ces cases partagent %1&#xa0;: elles ne peuvent donc pas répéter de chiffre.</translation>
    </message>
    <message>
        <source>Because of %1, there can be no repeat at %2.</source>
        <translation>À cause {de:%1}, il ne peut pas y avoir de doublon {en:%2}.</translation>
    </message>
    <message>
        <source>Nothing stops these cells from repeating a digit.</source>
        <translation>Rien n’empêche ces cases de répéter un chiffre.</translation>
    </message>
    <message>
        <source>With %1 among them, they can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Avec %1 parmi elles, elles ne peuvent contenir que &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The sum can then only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>La somme ne peut alors être que &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The sum can only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>La somme ne peut être que &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With %1 among them, the cells can only be &lt;g&gt;%2&lt;/g&gt;, in reading order.</source>
        <translation>Avec %1 parmi elles, les cases ne peuvent contenir que &lt;g&gt;%2&lt;/g&gt;, dans l’ordre de lecture.</translation>
    </message>
    <message>
        <source>There are %1 ways to make the sum, with the digits %2.</source>
        <translation>Il y a %1 façons d’obtenir cette somme, avec les chiffres %2.</translation>
    </message>
    <message>
        <source>With %1 at %2, the rest of those digits would not fit in the other cells.</source>
        <translation>Avec %1 en %2, le reste de ces chiffres n’entrerait pas dans les autres cases.</translation>
    </message>
    <message>
        <source>With %1 at %2, nothing would be left for the other cells.</source>
        <translation>Avec %1 en %2, il ne resterait rien pour les autres cases.</translation>
    </message>
    <message>
        <source>With %1 at %2, the other cells would have to make %3, which their digits cannot.</source>
        <translation>Avec %1 en %2, les autres cases devraient faire %3, ce que leurs chiffres ne permettent pas.</translation>
    </message>
    <message>
        <source>With %1 at %2, the other cells would have to make %3, which takes a forbidden repeat.</source>
        <translation>Avec %1 en %2, les autres cases devraient faire %3, ce qui demande un doublon interdit.</translation>
    </message>
    <message>
        <source>Whichever cell you pick, the others make &lt;g&gt;at least %1&lt;/g&gt;, which leaves at most %2 for it. So none of them &lt;r&gt;can be %3&lt;/r&gt;.</source>
        <translation>Quelle que soit la case choisie, les autres font &lt;g&gt;au moins %1&lt;/g&gt;, ce qui lui laisse au plus %2. Aucune d’elles &lt;r&gt;ne peut donc contenir %3&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Whichever cell you pick, the others make &lt;g&gt;at most %1&lt;/g&gt;, which leaves at least %2 for it. So none of them &lt;r&gt;can be %3&lt;/r&gt;.</source>
        <translation>Quelle que soit la case choisie, les autres font &lt;g&gt;au plus %1&lt;/g&gt;, ce qui lui laisse au moins %2. Aucune d’elles &lt;r&gt;ne peut donc contenir %3&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Set %1 aside. The others make &lt;g&gt;at least %2&lt;/g&gt;. That leaves at most %3 for that cell, so it &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>Mettez de côté {la:%1}. Les autres font &lt;g&gt;au moins %2&lt;/g&gt;. Il reste au plus %3 pour cette case&#xa0;: elle &lt;r&gt;ne peut donc {pas:contenir %4}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Set %1 aside. The others make &lt;g&gt;at most %2&lt;/g&gt;. That cell must make up at least %3, so it &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>Mettez de côté {la:%1}. Les autres font &lt;g&gt;au plus %2&lt;/g&gt;. Cette case doit apporter au moins %3&#xa0;: elle &lt;r&gt;ne peut donc {pas:contenir %4}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>By now no cell of the sum can be %1.</source>
        <translation>À ce stade, aucune case de la somme ne peut contenir %1.</translation>
    </message>
    <message>
        <source>The %1 have room only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{le:%1} ne peuvent aller qu’&lt;g&gt;{en:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The two are equal, so they can only be what both can: &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Les deux sont égales, et ne peuvent donc contenir que ce qu’elles ont en commun&#xa0;: &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Taking %3 from %2 must leave %4, which can only be done as &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Si l’on retranche {la:%3} {de:{la:%2}}, il doit rester %4, ce qui n’est possible qu’avec &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>To make %2, the cells can only be &lt;g&gt;%1&lt;/g&gt;, in reading order.</source>
        <translation>Pour faire %2, les cases ne peuvent contenir que &lt;g&gt;%1&lt;/g&gt;, dans l’ordre de lecture.</translation>
    </message>
</context>
<context>
    <name>Teller</name>
    <message>
        <source>In %1, the %2 can only be in &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation>Dans %1, le %2 ne peut aller qu’&lt;b&gt;{ou:{en:%3}}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>With nothing between them, the two stand side by side.</source>
        <translation>Sans rien entre eux, les deux sont côte à côte.</translation>
    </message>
    <message>
        <source>To make %1, the number of cells between them must be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Pour faire %1, le nombre de cases entre eux doit être &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The cells between them must be able to make exactly %1.</source>
        <translation>Les cases qui les séparent doivent pouvoir faire exactement %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other cells could not then make the sum of %3.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: les autres cases ne permettraient plus d’obtenir la somme de %3.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;&#xa0;: les autres cases ne permettraient plus d’obtenir la somme de %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, which the sum uses up.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;, car la somme en a besoin.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;, car la somme en a besoin.</numerusform>
        </translation>
    </message>
    <message>
        <source>To make %1, the filling can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Pour faire %1, la garniture ne peut être que &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With %1 first, the sum would be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Avec %1 en premier, la somme ferait &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>au plus %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>Only one may be seen, so the first must hide all the others.</source>
        <translation>On ne doit en voir qu’un&#xa0;: le premier doit donc cacher tous les autres.</translation>
    </message>
    <message>
        <source>Only &lt;b&gt;%1&lt;/b&gt; would fit both.</source>
        <translation>Les deux n’ont en commun &lt;b&gt;{que:{et:%1}}&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>{la:%1} peut seulement contenir &lt;b&gt;%2&lt;/b&gt;.</numerusform>
            <numerusform>{la:%1} peuvent seulement contenir &lt;b&gt;%2&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is %1, which can only be paired with %2 here.</source>
        <extracomment>%1 and %2 are each &quot;an odd digit&quot; or &quot;an even digit&quot;.</extracomment>
        <translation>C’est %1, qui ne peut être associé ici qu’à %2.</translation>
    </message>
    <message>
        <source>%1 says where the %2 of %3 goes.</source>
        <extracomment>%3 is a row, a column or a box.</extracomment>
        <translation>{la:%1} dit où va le %2 {de:%3}.</translation>
    </message>
    <message>
        <source>The circles must differ by at least %1, to leave room for the digits between them.</source>
        <translation>Les cercles doivent différer d’au moins %1, pour laisser de la place aux chiffres entre eux.</translation>
    </message>
    <message>
        <source>The range of the diamonds is sure to take in %1.</source>
        <translation>L’intervalle des losanges comprend forcément {le:%1}.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: with the other diamond far enough away, their range would lock out all that %3 can be.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: avec l’écart qu’il faut à l’autre losange, leur intervalle exclurait tout ce que {la:%3} peut contenir.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;&#xa0;: avec l’écart qu’il faut à l’autre losange, leur intervalle exclurait tout ce que {la:%3} peut contenir.</numerusform>
        </translation>
    </message>
    <message>
        <source>A run of %1 digits reaches no more than %2 away from that.</source>
        <translation>Une suite de %1 chiffres ne s’en écarte pas de plus de %2.</translation>
    </message>
    <message>
        <source>The run can only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>La suite ne peut être que &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the run would also need %3, which no other cell of the line can be.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: il faudrait aussi %3 dans la suite, ce qu’aucune autre case de la ligne ne peut contenir.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;&#xa0;: il faudrait aussi %3 dans la suite, ce qu’aucune autre case de la ligne ne peut contenir.</numerusform>
        </translation>
    </message>
    <message>
        <source>This quadruple still needs &lt;b&gt;%1&lt;/b&gt;, and its only place is %2.</source>
        <translation>Il manque encore &lt;b&gt;%1&lt;/b&gt; à ce quadruplet, et sa seule place est {en:%2}.</translation>
    </message>
    <message>
        <source>This quadruple still needs &lt;b&gt;%1&lt;/b&gt;, and has only just enough places for them: %2.</source>
        <translation>Il manque encore &lt;b&gt;%1&lt;/b&gt; à ce quadruplet, qui a tout juste assez de places pour eux&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the quadruple needs two of them, and that would block every place for the second.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: il en faut deux au quadruplet, et cela bloquerait toutes les places du second.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;&#xa0;: il en faut deux au quadruplet, et cela bloquerait toutes les places du second.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must come to &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1 doit faire &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%1 comes to &lt;b&gt;%2&lt;/b&gt;.</source>
        <extracomment>%1 is a part of a clue, such as &quot;the shaft&quot;, and %2 &quot;7 (3+4)&quot; or &quot;at least 3 (1+2)&quot;.</extracomment>
        <translation>%1 fait &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>In that sum, %1 is multiplied by %2.</source>
        <translation>Dans cette somme, {la:%1} est multipliée par %2.</translation>
    </message>
    <message>
        <source>the rest of %1</source>
        <translation>le reste {de:%1}</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 comes to %4.</source>
        <extracomment>%3 is &quot;the rest of the shaft&quot;, and %4 &quot;5&quot; or &quot;at least 3 (1+2)&quot;.</extracomment>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;, puisque %3 fait %4.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;, puisque %3 fait %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 comes to %4.</source>
        <translation>
            <numerusform>{la:%1} &lt;g&gt;doit contenir %2&lt;/g&gt;, puisque %3 fait %4.</numerusform>
            <numerusform>{la:%1} &lt;g&gt;doivent contenir %2&lt;/g&gt;, puisque %3 fait %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <extracomment>%1 is a cell, and %2 &quot;a 4&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>{la:%1} contient &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>In reading order, %1 can then only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is a part of a clue, such as &quot;the shaft&quot;, and %2 a list such as &quot;1+5 or 2+4&quot;.</extracomment>
        <translation>Dans l’ordre de lecture, %1 ne peut alors être que &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That leaves only &lt;g&gt;%2&lt;/g&gt; for %1.</source>
        <translation>Il ne reste que &lt;g&gt;%2&lt;/g&gt; pour %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the rest of %3 could not make up the difference.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: le reste {de:%3} ne pourrait pas faire le complément.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;&#xa0;: le reste {de:%3} ne pourrait pas faire le complément.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: %3 ferait alors %4.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;&#xa0;: %3 ferait alors %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, which starts at %3.</source>
        <extracomment>%1 is a clue outside the grid, such as &quot;the sandwich&quot;, %2 its number, and %3 a cell.</extracomment>
        <translation>Regardez &lt;g&gt;%1&lt;/g&gt; de %2, à partir {de:{la:%3}}.</translation>
    </message>
    <message>
        <source>As %1 could only be %2, that leaves &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Comme {la:%1} ne pouvait contenir {que:%2}, il reste &lt;g&gt;%3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 could be any digit.</source>
        <translation>{la:%1} peut contenir n’importe quel chiffre.</translation>
    </message>
    <message>
        <source>The lowest digit left for %1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Le plus petit chiffre encore possible dans {la:%1} est &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The highest digit left for %1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Le plus grand chiffre encore possible dans {la:%1} est &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <extracomment>%2 is &quot;a 4&quot;, &quot;an odd digit&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>
            <numerusform>{la:%1} &lt;g&gt;doit contenir %2&lt;/g&gt;.</numerusform>
            <numerusform>{la:%1} &lt;g&gt;doivent contenir %2&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>{la:%1} &lt;g&gt;doit donc contenir %2&lt;/g&gt;.</numerusform>
            <numerusform>{la:%1} &lt;g&gt;doivent donc contenir %2&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>un chiffre de %1 à %2</translation>
    </message>
    <message>
        <source>The cells in %1 cannot repeat a digit.</source>
        <translation>Les cases situées dans %1 ne peuvent pas répéter de chiffre.</translation>
    </message>
    <message>
        <source>In reading order, the only ways to fill %1 are &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Dans l’ordre de lecture, on ne peut remplir {la:%1} qu’avec &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: there would be no way to complete %3.</source>
        <extracomment>%3 is a clue, such as &quot;the arrow&quot;.</extracomment>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: il n’y aurait aucun moyen de respecter %3.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;&#xa0;: il n’y aurait aucun moyen de respecter %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, to the left of %3.</source>
        <extracomment>%1 is a clue outside the grid, such as &quot;the sandwich&quot;, %2 its number, and %3 a row.</extracomment>
        <translation>Regardez &lt;g&gt;%1&lt;/g&gt; de %2, à gauche {de:%3}.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, to the right of %3.</source>
        <translation>Regardez &lt;g&gt;%1&lt;/g&gt; de %2, à droite {de:%3}.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, above %3.</source>
        <extracomment>%1 is a clue outside the grid, such as &quot;the sandwich&quot;, %2 its number, and %3 a column.</extracomment>
        <translation>Regardez &lt;g&gt;%1&lt;/g&gt; de %2, au-dessus {de:%3}.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, below %3.</source>
        <translation>Regardez &lt;g&gt;%1&lt;/g&gt; de %2, au-dessous {de:%3}.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours at %4 must differ, and would have only %3 to share.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: les voisines {en:%4} doivent différer, et n’auraient {que:%3} à se partager.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;&#xa0;: les voisines {en:%4} doivent différer, et n’auraient {que:%3} à se partager.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 can only come to &lt;b&gt;%2&lt;/b&gt;.</source>
        <extracomment>%1 is a part of a clue, such as &quot;the shaft&quot;, and %2 &quot;7 or 9&quot; or &quot;6–15&quot;.</extracomment>
        <translation>%1 ne peut faire que &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Some of these cells must hold different digits.</source>
        <translation>Certaines de ces cases doivent contenir des chiffres différents.</translation>
    </message>
    <message>
        <source>No digit can repeat within %1.</source>
        <translation>Aucun chiffre ne peut se répéter dans %1.</translation>
    </message>
    <message>
        <source>In reading order, the only way to fill %1 is &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is some cells, and %2 a list such as &quot;1–2–5 or 2–1–5&quot;.</extracomment>
        <translation>Dans l’ordre de lecture, on ne peut remplir {la:%1} qu’avec &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>{la:%1} ne peut plus contenir &lt;b&gt;%2&lt;/b&gt;.</numerusform>
            <numerusform>{la:%1} ne peuvent plus contenir &lt;b&gt;%2&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>The only digit left for %1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Le seul chiffre encore possible dans {la:%1} est &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>But %1 can no longer be %2, which leaves &lt;g&gt;only %3&lt;/g&gt;.</source>
        <translation>Or {la:%1} ne peut plus contenir %2&#xa0;: il ne reste &lt;g&gt;{que:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>But &lt;b&gt;the %1&lt;/b&gt; is already in %2, which leaves &lt;g&gt;only %3&lt;/g&gt; for %4.</source>
        <extracomment>%2 is a list such as &quot;row 1 or the top right box&quot;, %3 a digit such as &quot;a 4&quot;, and %4 a cell.</extracomment>
        <translation>Or &lt;b&gt;le %1&lt;/b&gt; est déjà dans %2&#xa0;: il ne reste &lt;g&gt;{que:%3}&lt;/g&gt; pour {la:%4}.</translation>
    </message>
    <message>
        <source>But &lt;b&gt;%1&lt;/b&gt; are already in %2, which leaves &lt;g&gt;only %3&lt;/g&gt; for %4.</source>
        <translation>Or &lt;b&gt;{le:%1}&lt;/b&gt; sont déjà dans %2&#xa0;: il ne reste &lt;g&gt;{que:%3}&lt;/g&gt; pour {la:%4}.</translation>
    </message>
    <message>
        <source>The first digit and the others that it counts must make %1, which leaves only &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Le premier chiffre et les autres qu’il compte doivent faire %1, ce qui ne laisse que &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>With %1 at %2, %4 would have to be %3, which &lt;b&gt;it can no longer be&lt;/b&gt;.</source>
        <extracomment>Both %1 and %3 are digits, such as &quot;a 4&quot; or &quot;4 or 6&quot;, and %2 and %4 are cells.</extracomment>
        <translation>Avec %1 {en:%2}, {la:%4} devrait contenir %3, ce qui &lt;b&gt;n’est plus possible&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours on either side would both have to be %3, but they share %4.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: les voisines de part et d’autre devraient toutes deux contenir %3, alors qu’elles partagent %4.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;&#xa0;: les voisines de part et d’autre devraient toutes deux contenir %3, alors qu’elles partagent %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is 1 step away</source>
        <translation>{la:%1} est à 1 pas</translation>
    </message>
    <message>
        <source>%1 is %2 steps away</source>
        <translation>{la:%1} est à %2 pas</translation>
    </message>
    <message>
        <source>Along the line from there, %1.</source>
        <translation>De là, en suivant la ligne, %1.</translation>
    </message>
    <message>
        <source>Of three successive cells one is %2, but &lt;b&gt;%1 cannot be&lt;/b&gt;.</source>
        <translation>Sur trois cases de suite, l’une contient %2, mais &lt;b&gt;c’est impossible {en:%1}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Nothing is lower than %1 or higher than %2, so those are never between the circles.</source>
        <translation>Rien n’est plus petit que %1 ni plus grand que %2&#xa0;: ces chiffres ne sont donc jamais entre les cercles.</translation>
    </message>
    <message>
        <source>Neither circle can be below %1 or above %2, and the line stays between them.</source>
        <translation>Aucun des deux cercles ne peut valoir moins de %1 ni plus de %2, et la ligne reste entre eux.</translation>
    </message>
    <message>
        <source>The digits at %1 all differ, and the smallest that they can take are %2.</source>
        <translation>Les chiffres {en:%1} sont tous différents, et les plus petits possibles sont %2.</translation>
    </message>
    <message>
        <source>The line holds a digit of %1 or more, so one circle must be above %1.</source>
        <translation>La ligne contient un chiffre valant %1 ou plus&#xa0;: l’un des cercles doit donc dépasser %1.</translation>
    </message>
    <message>
        <source>That is too small, so the other circle must be that one.</source>
        <translation>C’est trop petit : il s’agit donc de l’autre cercle.</translation>
    </message>
    <message>
        <source>The digits at %1 all differ, and the largest that they can take are %2.</source>
        <translation>Les chiffres {en:%1} sont tous différents, et les plus grands possibles sont %2.</translation>
    </message>
    <message>
        <source>The line holds a digit of %1 or less, so one circle must be below %1.</source>
        <translation>La ligne contient un chiffre valant %1 ou moins&#xa0;: l’un des cercles doit donc être inférieur à %1.</translation>
    </message>
    <message>
        <source>That is too large, so the other circle must be that one.</source>
        <translation>C’est trop grand : il s’agit donc de l’autre cercle.</translation>
    </message>
    <message>
        <source>The 1 and the %1 can then only stand in &lt;g&gt;%2&lt;/g&gt;, in one order or the other.</source>
        <extracomment>%2 is a list such as &quot;columns 1 and 7 or columns 2 and 8&quot;.</extracomment>
        <translation>Le 1 et le %1 ne peuvent alors se trouver que dans &lt;g&gt;%2&lt;/g&gt;, dans un ordre ou dans l’autre.</translation>
    </message>
    <message>
        <source>Fewer would make at most %1, and more at least %2.</source>
        <translation>Avec moins de cases, on ferait au plus %1, et avec davantage, au moins %2.</translation>
    </message>
    <message>
        <source>Fewer would make at most %1.</source>
        <translation>Avec moins de cases, on ferait au plus %1.</translation>
    </message>
    <message>
        <source>More would make at least %1.</source>
        <translation>Avec davantage de cases, on ferait au moins %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end of the sandwich would lie outside the grid.</source>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: l’autre bout du sandwich serait hors de la grille.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;&#xa0;: l’autre bout du sandwich serait hors de la grille.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: at the right distance, in %3, there is no room for the other end.</source>
        <extracomment>%3 is &quot;columns 1 and 8&quot; or &quot;row 2&quot;.</extracomment>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: à la bonne distance, dans %3, il n’y a pas de place pour l’autre bout.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;&#xa0;: à la bonne distance, dans %3, il n’y a pas de place pour l’autre bout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end has room only in %3, and the cells on the way there cannot make %4.</source>
        <extracomment>%3 is &quot;columns 1 and 8&quot; or &quot;row 2&quot;, and %4 a sum.</extracomment>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: l’autre bout n’a de place que dans %3, et les cases intermédiaires ne peuvent pas faire %4.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;&#xa0;: l’autre bout n’a de place que dans %3, et les cases intermédiaires ne peuvent pas faire %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>No two places for the ends are left that would do.</source>
        <translation>Il ne reste aucune paire de places qui convienne aux deux bouts.</translation>
    </message>
    <message>
        <source>No cell of the line can still be &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Aucune case de la ligne ne peut plus contenir &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Only one of those cells can still be %1.</source>
        <translation>Une seule de ces cases peut encore contenir %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 is %4.</source>
        <extracomment>%3 is a cell, and %4 &quot;a 5&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;, puisque {la:%3} contient %4.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;, puisque {la:%3} contient %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 is %4.</source>
        <translation>
            <numerusform>{la:%1} &lt;g&gt;doit contenir %2&lt;/g&gt;, puisque {la:%3} contient %4.</numerusform>
            <numerusform>{la:%1} &lt;g&gt;doivent contenir %2&lt;/g&gt;, puisque {la:%3} contient %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4, and not to %5.</source>
        <extracomment>%3 is a part of a clue, such as &quot;the shaft&quot;, and %4 and %5 are each &quot;7 or 9&quot; or &quot;6–15&quot;.</extracomment>
        <translation>
            <numerusform>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: %3 ferait alors %4, et non %5.</numerusform>
            <numerusform>{la:%1} &lt;r&gt;ne peuvent {pas:contenir %2}&lt;/r&gt;&#xa0;: %3 ferait alors %4, et non %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1 to be seen, the first can be at most %2: a taller one would leave too few that are taller still.</source>
        <translation>Pour que l’on en voie %1, le premier vaut au plus %2&#xa0;: s’il était plus haut, il en resterait trop peu qui le dépassent.</translation>
    </message>
    <message>
        <source>That limit rises by one with each cell further in, as one more can be seen in front of it.</source>
        <translation>Cette limite monte de 1 à chaque case suivante, car on peut en voir un de plus devant elle.</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>le %1</translation>
    </message>
    <message>
        <source>the tallest in %1 (%2)</source>
        <extracomment>A skyscraper. %1 is &quot;column 3&quot; or &quot;rows 1, 2 and 3&quot;, and %2 its height: &quot;6 or 7&quot;.</extracomment>
        <translation>le plus haut dans %1 (%2)</translation>
    </message>
    <message>
        <source>the one in %1 (%2)</source>
        <translation>celui {de:%1} (%2)</translation>
    </message>
    <message>
        <source>With %1 at %2, &lt;b&gt;at most %3&lt;/b&gt; could be seen: %4.</source>
        <extracomment>%1 is &quot;a 4&quot; or &quot;4 or 5&quot;, %2 a cell, %3 a number, and %4 a list such as &quot;the 7, the 8 and the 9&quot;.</extracomment>
        <translation>Avec %1 {en:%2}, on en verrait &lt;b&gt;au plus %3&lt;/b&gt;&#xa0;: %4.</translation>
    </message>
    <message>
        <source>With %1 at %2, &lt;b&gt;at least %3&lt;/b&gt; would be seen: %4.</source>
        <translation>Avec %1 {en:%2}, on en verrait &lt;b&gt;au moins %3&lt;/b&gt;&#xa0;: %4.</translation>
    </message>
    <message>
        <source>With %1 at %2, no order of the other digits shows &lt;b&gt;more than %3&lt;/b&gt;.</source>
        <translation>Avec %1 {en:%2}, aucun ordre des autres chiffres n’en laisse voir &lt;b&gt;plus de %3&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>With %1 at %2, no order of the other digits shows &lt;b&gt;fewer than %3&lt;/b&gt;.</source>
        <translation>Avec %1 {en:%2}, aucun ordre des autres chiffres n’en laisse voir &lt;b&gt;moins de %3&lt;/b&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>That is too few, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>C’est trop peu&#xa0;: {la:%1} &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>C’est trop peu&#xa0;: {la:%1} &lt;r&gt;ne peuvent donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is too many, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>C’est trop&#xa0;: {la:%1} &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
            <numerusform>C’est trop&#xa0;: {la:%1} &lt;r&gt;ne peuvent donc {pas:contenir %2}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TotalWords</name>
    <message numerus="yes">
        <source>These %n cells add up to %1.</source>
        <translation>
            <numerusform>Cette case (%n) vaut %1.</numerusform>
            <numerusform>Ces %n cases totalisent %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves %1 for the rest of %2.</source>
        <translation>Cela laisse %1 pour le reste {de:%2}.</translation>
    </message>
    <message>
        <source>That leaves %1 for the rest of each of %2.</source>
        <translation>Cela laisse chaque fois %1 pour le reste {de:%2}.</translation>
    </message>
    <message numerus="yes">
        <source>The rest of %1 adds up to %2, which leaves %3 for these %n cells.</source>
        <translation>
            <numerusform>Le reste {de:%1} totalise %2, ce qui laisse %3 pour %n case.</numerusform>
            <numerusform>Le reste {de:%1} totalise %2, ce qui laisse %3 pour ces %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>The total of %1 is %2.</source>
        <translation>Le total {de:%1} est %2.</translation>
    </message>
    <message>
        <source>Whole cages and digits take %1, which leaves %2 for %3.</source>
        <translation>Les cages entières et les chiffres comptent pour %1, ce qui laisse %2 pour {la:%3}.</translation>
    </message>
    <message numerus="yes">
        <source>the other %n cell(s)</source>
        <translation>
            <numerusform>%n autre case</numerusform>
            <numerusform>les %n autres cases</numerusform>
        </translation>
    </message>
    <message>
        <source>The cages that stick out have %1 outside, in %2.</source>
        <translation>Les cages qui dépassent totalisent %1 à l’extérieur, dans {la:%2}.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>the %1 cage</source>
        <translation>la cage de %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>A clue outside the grid, and its row or column.</extracomment>
        <translation>%1 {de:%2}</translation>
    </message>
    <message>
        <source>%1 has too many combinations to list.</source>
        <translation>%1 a trop de combinaisons pour les lister.</translation>
    </message>
    <message>
        <source>No combination is left for %1.</source>
        <translation>Il ne reste aucune combinaison pour %1.</translation>
    </message>
    <message>
        <source>%1 can be:</source>
        <translation>%1 permet&#xa0;:</translation>
    </message>
</context>
<context>
    <name>TridagonWords</name>
    <message>
        <source>Look for the same three digits along slanting lines, in &lt;g&gt;%1&lt;/g&gt; and three more boxes.</source>
        <translation>Cherchez les trois mêmes chiffres disposés en biais, dans &lt;g&gt;%1&lt;/g&gt; et trois autres blocs.</translation>
    </message>
    <message>
        <source>That &lt;r&gt;rules out %1&lt;/r&gt; there.</source>
        <translation>Cela y &lt;r&gt;exclut {le:%1}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Every case fails, so %1 cannot fill all twelve cells. The only way out is that %2 is &lt;v&gt;%3&lt;/v&gt;.</source>
        <translation>Tous les cas échouent&#xa0;: les chiffres %1 ne peuvent donc pas remplir les douze cases. La seule issue est que {la:%2} contienne &lt;v&gt;%3&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>Every case fails, so %1 cannot fill all twelve cells. The only way out is &lt;v&gt;%2&lt;/v&gt; in at least one of these: %3.</source>
        <translation>Tous les cas échouent&#xa0;: les chiffres %1 ne peuvent donc pas remplir les douze cases. La seule issue est d’avoir &lt;v&gt;%2&lt;/v&gt; dans au moins une de celles-ci&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;twelve cells&lt;/g&gt;, three in each of four boxes. They can only be %1, except that %3 could also be &lt;v&gt;%2&lt;/v&gt;.</source>
        <translation>Regardez &lt;g&gt;douze cases&lt;/g&gt;, trois dans chacun de quatre blocs. Elles ne peuvent contenir {que:%1}, sauf {en:%3}, où il peut aussi y avoir &lt;v&gt;%2&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>Suppose that all twelve were %1. We will see that this cannot work.</source>
        <translation>Supposons que les douze contiennent toutes %1. Nous allons voir que c’est impossible.</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <extracomment>Three letters in order.</extracomment>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>Each box would then have all three digits in its three cells. In %1 those are %2.</source>
        <translation>Chaque bloc aurait alors les trois chiffres dans ses trois cases. Dans %1, ce sont {la:%2}.</translation>
    </message>
    <message>
        <source>Whatever the order, call their digits &lt;g&gt;X, Y and Z&lt;/g&gt;, from the top.</source>
        <translation>Quel que soit l’ordre, appelons leurs chiffres &lt;g&gt;X, Y et Z&lt;/g&gt;, de haut en bas.</translation>
    </message>
    <message>
        <source>In %1 the cells are %2. None can repeat the letter in its row.</source>
        <translation>Dans %1, ce sont {la:%2}. Aucune ne peut répéter la lettre de sa ligne.</translation>
    </message>
    <message>
        <source>In %1 the cells are %2. None can repeat the letter in its column.</source>
        <translation>Dans %1, ce sont {la:%2}. Aucune ne peut répéter la lettre de sa colonne.</translation>
    </message>
    <message>
        <source>The top one has two choices, and each settles the rest: &lt;b&gt;%1&lt;/b&gt; or &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Celle du haut a deux possibilités, et chacune détermine le reste&#xa0;: &lt;b&gt;%1&lt;/b&gt; ou &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>With two orders in each box, there are four cases.</source>
        <translation>Avec deux ordres dans chaque bloc, cela fait quatre cas.</translation>
    </message>
    <message>
        <source>Case %1 of 4: %2 has &lt;b&gt;%3&lt;/b&gt;, and %4 has &lt;b&gt;%5&lt;/b&gt;.</source>
        <translation>Cas %1 sur 4&#xa0;: %2 contient &lt;b&gt;%3&lt;/b&gt;, et %4 contient &lt;b&gt;%5&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Along rows and columns, that keeps %2 out of %1, so &lt;r&gt;both are %3&lt;/r&gt;. But one box cannot have two.</source>
        <translation>Par les lignes et les colonnes, cela exclut %2 {en:%1}&#xa0;: &lt;r&gt;les deux contiennent donc %3&lt;/r&gt;. Or un bloc ne peut pas en avoir deux.</translation>
    </message>
</context>
<context>
    <name>TwinWords</name>
    <message>
        <source>%1, two ways</source>
        <translation>%1, de deux façons</translation>
    </message>
    <message>
        <source>The pattern also works a second way.</source>
        <translation>Le motif fonctionne aussi d’une seconde façon.</translation>
    </message>
</context>
<context>
    <name>TwoColourWords</name>
    <message>
        <source>&lt;g&gt;side A&lt;/g&gt;</source>
        <translation>&lt;g&gt;le camp A&lt;/g&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;side B&lt;/b&gt;</source>
        <translation>&lt;b&gt;le camp B&lt;/b&gt;</translation>
    </message>
    <message>
        <source>These %1 cells can each only be %2. Each must differ from the next, so the two digits take turns along the chain.</source>
        <translation>Ces %1 cases ne peuvent contenir que %2. Chacune doit différer de la suivante&#xa0;: les deux chiffres alternent donc le long de la chaîne.</translation>
    </message>
    <message>
        <source>%1 is also %2. It shares %3 with %4, so it takes the other digit and goes on %5.</source>
        <translation>{la:%1} contient aussi %2. Comme elle partage %3 avec {la:%4}, elle prend l’autre chiffre et va dans %5.</translation>
    </message>
    <message>
        <source>%1 has only two places for %2. One is %3, on %4. So the other, %5, goes on %6.</source>
        <translation>%1 n’a que deux places pour %2. L’une, en %3, est dans %4. L’autre, en %5, va donc dans %6.</translation>
    </message>
    <message>
        <source>But %1 has two cells in %2: %3.</source>
        <translation>Or %1 a deux cases dans %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>They cannot both be %1, so %2 is the side without. There is &lt;r&gt;no %3&lt;/r&gt; at %4.</source>
        <translation>Elles ne peuvent pas contenir chacune %1&#xa0;: c’est donc %2 qui n’en a pas. Cela &lt;r&gt;exclut le %3&lt;/r&gt; {en:%4}.</translation>
    </message>
    <message>
        <source>%1 is also %2. Because of %3 it must differ from %4, so it takes the other digit and goes on %5.</source>
        <translation>{la:%1} contient aussi %2. À cause {de:%3}, elle doit différer {de:{la:%4}}&#xa0;: elle prend donc l’autre chiffre et va dans %5.</translation>
    </message>
    <message>
        <source>But %1 has two cells that must differ because of %2: %3.</source>
        <translation>Mais %1 a deux cases qui doivent différer à cause {de:%2}&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Follow the cells that can only be %1, starting in &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Suivez les cases qui ne peuvent contenir {que:%1}, en partant &lt;g&gt;{de:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Follow the %1 from &lt;g&gt;%2&lt;/g&gt;, through every row, column or box that has just two places for one.</source>
        <translation>Suivez les %1 à partir &lt;g&gt;{de:%2}&lt;/g&gt;, par chaque ligne, colonne ou bloc qui n’a que deux places pour ce chiffre.</translation>
    </message>
    <message>
        <source>Where a row, column or box has just two places left for %1, exactly one of them is right. Such pairs link %2 cells here.</source>
        <translation>Quand une ligne, une colonne ou un bloc n’a plus que deux places pour %1, une et une seule est la bonne. Ici, de telles paires relient %2 cases.</translation>
    </message>
    <message>
        <source>Put neighbours on opposite sides, starting with %1 on %2.</source>
        <translation>Mettons les voisines dans des camps opposés, en commençant par {la:%1}, dans %2.</translation>
    </message>
    <message>
        <source>The digits take turns, so all the cells of one side are %1, and all those of the other are %2.</source>
        <translation>Les chiffres alternent&#xa0;: toutes les cases d’un camp contiennent donc des %1, et toutes celles de l’autre, des %2.</translation>
    </message>
    <message>
        <source>Each pair has one right and one wrong. So the %1 are either in all the cells of %2, or in all those of %3.</source>
        <translation>Chaque paire a une place vraie et une fausse. Les %1 occupent donc soit tout %2, soit tout %3.</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%1&lt;/g&gt; and &lt;b&gt;%2&lt;/b&gt; hold %3, in some order.</source>
        <translation>&lt;g&gt;{la:%1}&lt;/g&gt; et &lt;b&gt;{la:%2}&lt;/b&gt; contiennent donc %3, dans un ordre ou dans l’autre.</translation>
    </message>
    <message>
        <source>Either way, &lt;g&gt;%1&lt;/g&gt; or &lt;b&gt;%2&lt;/b&gt; is %3.</source>
        <translation>Dans les deux cas, &lt;g&gt;{la:%1}&lt;/g&gt; ou &lt;b&gt;{la:%2}&lt;/b&gt; contient %3.</translation>
    </message>
</context>
<context>
    <name>TwoSumsWords</name>
    <message>
        <source>Two cages in &lt;g&gt;%1&lt;/g&gt; compete for the same digits. List the ways to make each.</source>
        <translation>Deux cages &lt;g&gt;{de:%1}&lt;/g&gt; se disputent les mêmes chiffres. Listez les combinaisons de chacune.</translation>
    </message>
    <message>
        <source>The empty cells of both lie in &lt;a&gt;%1&lt;/a&gt;, so the two cannot use the same digit.</source>
        <translation>Les cases vides des deux cages sont dans &lt;a&gt;%1&lt;/a&gt;&#xa0;: elles ne peuvent donc pas utiliser le même chiffre.</translation>
    </message>
    <message>
        <source>Those cells are part of %1, whose empty cells make %2 without a repeat. That leaves %3 for &lt;b&gt;%4&lt;/b&gt;.</source>
        <translation>Ces cases font partie {de:%1}, dont les cases vides font %2, sans doublon. Il reste %3 pour &lt;b&gt;{la:%4}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Take &lt;g&gt;the first part&lt;/g&gt;, which makes %1.</source>
        <translation>Prenez &lt;g&gt;la première partie&lt;/g&gt;, qui fait %1.</translation>
    </message>
    <message>
        <source>Take &lt;b&gt;the second part&lt;/b&gt;, which makes %1.</source>
        <translation>Prenez &lt;b&gt;la seconde partie&lt;/b&gt;, qui fait %1.</translation>
    </message>
    <message>
        <source>The two parts are in one cage, so they cannot use the same digit.</source>
        <translation>Les deux parties sont dans une même cage&#xa0;: elles ne peuvent donc pas utiliser le même chiffre.</translation>
    </message>
    <message>
        <source>The sum can only be %1.</source>
        <translation>La somme ne peut être que %1.</translation>
    </message>
    <message>
        <source>If the first is &lt;g&gt;%1&lt;/g&gt;, the second is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>Si la première est &lt;g&gt;%1&lt;/g&gt;, la seconde est &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The %1 cage crosses the edge of &lt;g&gt;%2&lt;/g&gt;. Work out the sum of its part on each side.</source>
        <translation>La cage de %1 traverse le bord &lt;g&gt;{de:%2}&lt;/g&gt;. Calculez la somme de sa partie située de chaque côté.</translation>
    </message>
    <message>
        <source>&lt;g&gt;The first&lt;/g&gt; cannot be %1: the second needs %2, and would have no way left.</source>
        <translation>&lt;g&gt;La première&lt;/g&gt; ne peut pas être %1&#xa0;: la seconde a besoin de %2, et n’aurait plus aucune combinaison.</translation>
    </message>
    <message>
        <source>&lt;b&gt;The second&lt;/b&gt; cannot be %1: the first needs %2, and would have no way left.</source>
        <translation>&lt;b&gt;La seconde&lt;/b&gt; ne peut pas être %1&#xa0;: la première a besoin de %2, et n’aurait plus aucune combinaison.</translation>
    </message>
    <message>
        <source>That leaves %1.</source>
        <translation>Il reste %1.</translation>
    </message>
    <message>
        <source>In every case, one of the two has &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Dans tous les cas, l’une des deux contient &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>In every case, the two have &lt;g&gt;%1&lt;/g&gt; between them.</source>
        <translation>Dans tous les cas, elles contiennent &lt;g&gt;%1&lt;/g&gt; à elles deux.</translation>
    </message>
</context>
<context>
    <name>UniquenessWords</name>
    <message>
        <source>Count the digits that each empty cell can still be: one cell is unlike the rest.</source>
        <translation>Comptez les chiffres encore possibles dans chaque case vide&#xa0;: l’une d’elles se distingue des autres.</translation>
    </message>
    <message>
        <source>Every empty cell has just two digits left, except &lt;v&gt;%1&lt;/v&gt;, which can be %2.</source>
        <translation>Chaque case vide n’a plus que deux chiffres possibles, sauf &lt;v&gt;{la:%1}&lt;/v&gt;, qui peut contenir %2.</translation>
    </message>
    <message>
        <source>Apart from &lt;g&gt;that cell’s %1&lt;/g&gt;, every digit has just two places in each row, column and box that needs it.</source>
        <translation>À part &lt;g&gt;le %1 de cette case&lt;/g&gt;, chaque chiffre n’a que deux places dans chaque ligne, colonne ou bloc où il manque.</translation>
    </message>
    <message>
        <source>Apart from &lt;g&gt;that cell’s %1&lt;/g&gt;, every digit has just two places in each row, column and region that needs it.</source>
        <translation>À part &lt;g&gt;le %1 de cette case&lt;/g&gt;, chaque chiffre n’a que deux places dans chaque ligne, colonne ou région où il manque.</translation>
    </message>
    <message>
        <source>Follow two digits that keep turning up together, from &lt;g&gt;%1&lt;/g&gt; on.</source>
        <translation>Suivez deux chiffres qui reviennent sans cesse ensemble, en partant &lt;g&gt;{de:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>These cells form &lt;b&gt;a loop&lt;/b&gt;: %1.</source>
        <translation>Ces cases forment &lt;b&gt;une boucle&lt;/b&gt;&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Four cells form &lt;b&gt;a rectangle&lt;/b&gt;, where %1 cross %2.</source>
        <translation>Quatre cases forment &lt;b&gt;un rectangle&lt;/b&gt;, là où %1 croisent %2.</translation>
    </message>
    <message>
        <source>None of them is a given.</source>
        <translation>Aucune n’est donnée au départ.</translation>
    </message>
    <message>
        <source>If they all ended up as %1, you could swap those digits: each of their rows, columns and boxes would still have both.</source>
        <translation>Si toutes finissaient par contenir %1, on pourrait permuter ces chiffres&#xa0;: chaque ligne, colonne ou bloc concerné aurait toujours les deux.</translation>
    </message>
    <message>
        <source>If they all ended up as %1, you could swap those digits: each of their rows, columns and regions would still have both.</source>
        <translation>Si toutes finissaient par contenir %1, on pourrait permuter ces chiffres&#xa0;: chacune de leurs lignes, colonnes et régions aurait toujours les deux.</translation>
    </message>
    <message>
        <source>That would be a second solution, and this puzzle has only one.</source>
        <translation>Cela ferait une seconde solution, or cette grille n’en a qu’une.</translation>
    </message>
    <message>
        <source>%1 are already filled with %2.</source>
        <translation>{la:%1} contiennent déjà %2.</translation>
    </message>
    <message>
        <source>Apart from %1, the cells of the loop can only be %2.</source>
        <translation>À part {la:%1}, les cases de la boucle ne peuvent contenir que %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>{la:%1} ne peut contenir {que:%2}.</numerusform>
            <numerusform>{la:%1} ne peuvent contenir {que:%2}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 can prevent the swap, by being something else. So it &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>Seule {la:%1} peut empêcher la permutation, en contenant autre chose. Elle &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>The only other digit open to %1 is the %2, so to prevent the swap &lt;g&gt;one of them must be %3&lt;/g&gt;.</source>
        <translation>Le seul autre chiffre possible {en:%1} est le %2. Pour empêcher la permutation, &lt;g&gt;l’une de ces cases doit donc contenir %3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>To prevent the swap, one of %1 must take another of its digits: &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Pour empêcher la permutation, l’une des autres cases (%1) doit prendre un autre de ses chiffres&#xa0;: &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>&lt;v&gt;%1&lt;/v&gt; can only be %2.</source>
        <translation>
            <numerusform>&lt;v&gt;{la:%1}&lt;/v&gt; ne peut contenir {que:%2}.</numerusform>
            <numerusform>&lt;v&gt;{la:%1}&lt;/v&gt; ne peuvent contenir {que:%2}.</numerusform>
        </translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes two cells for the two digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Avec la case qui empêche la permutation, cela fait deux cases pour les deux chiffres %1. Ils leur sont réservés dans &lt;a&gt;%2&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes three cells for the three digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Avec la case qui empêche la permutation, cela fait trois cases pour les trois chiffres %1. Ils leur sont réservés dans &lt;a&gt;%2&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes four cells for the four digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Avec la case qui empêche la permutation, cela fait quatre cases pour les quatre chiffres %1. Ils leur sont réservés dans &lt;a&gt;%2&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes five cells for the five digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>Avec la case qui empêche la permutation, cela fait cinq cases pour les cinq chiffres %1. Ils leur sont réservés dans &lt;a&gt;%2&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has only &lt;g&gt;two places for %2&lt;/g&gt;: %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; n’a que &lt;g&gt;deux places pour %2&lt;/g&gt;&#xa0;: {en:%3}.</translation>
    </message>
    <message>
        <source>One of those is the %1. If the other were %2, nothing would prevent the swap.</source>
        <translation>L’une d’elles contient le %1. Si l’autre contenait %2, rien n’empêcherait la permutation.</translation>
    </message>
    <message>
        <source>Suppose that cell is not %1. Every empty cell then has two digits left, and every missing digit has two places wherever it is missing.</source>
        <translation>Supposons que cette case ne contienne {pas:%1}. Chaque case vide a alors deux chiffres possibles, et chaque chiffre manquant a deux places partout où il manque.</translation>
    </message>
    <message>
        <source>Take the solution, and switch each of those cells to its other digit.</source>
        <translation>Prenez la solution, et donnez à chacune de ces cases son autre chiffre.</translation>
    </message>
    <message>
        <source>Each digit leaves the place that it had, and appears in its other place, so no digit is missing or repeated anywhere.</source>
        <translation>Chaque chiffre quitte la place qu’il avait et apparaît à son autre place&#xa0;: aucun ne manque ni ne se répète donc nulle part.</translation>
    </message>
    <message>
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;, and is %3.</source>
        <translation>{la:%1} &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;, et contient %3.</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;v&gt;is %2&lt;/v&gt;.</source>
        <translation>Supposons que {la:%1} &lt;v&gt;contienne %2&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>Its row and its column each have just one other place for %1. So %2 &lt;g&gt;are both %3&lt;/g&gt;.</source>
        <translation>Sa ligne et sa colonne n’ont chacune qu’une autre place pour %1. {la:%2} &lt;g&gt;contiennent donc chacune un %3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Those %1 block %2, which must then be %3.</source>
        <translation>Ces %1 bloquent {la:%2}, qui doit alors contenir %3.</translation>
    </message>
    <message>
        <source>All four corners would now be %1, and could be swapped for a second solution.</source>
        <translation>Les quatre coins contiendraient alors %1, et on pourrait les permuter pour obtenir une seconde solution.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; have room for &lt;g&gt;their %2&lt;/g&gt; only in the corners of the rectangle.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; n’ont de place pour &lt;g&gt;leurs %2&lt;/g&gt; qu’aux coins du rectangle.</translation>
    </message>
    <message>
        <source>Look for four cells that form a rectangle, and are in danger of ending up with only two different digits. One is in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Cherchez quatre cases qui forment un rectangle, et qui risquent de finir avec seulement deux chiffres différents. L’une est dans &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That blocks %1, which must then &lt;g&gt;both be %2&lt;/g&gt;.</source>
        <translation>Cela bloque {la:%1}, qui doivent alors &lt;g&gt;contenir chacune un %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>That leaves %1 only one place for %2, so &lt;g&gt;%3 is %2&lt;/g&gt;.</source>
        <translation>Il ne reste alors qu’une place pour %2 dans %1&#xa0;: &lt;g&gt;{la:%3} contient donc %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The same happens if you start from the opposite corner.</source>
        <translation>Il en va de même si l’on part du coin opposé.</translation>
    </message>
</context>
<context>
    <name>Voices</name>
    <message>
        <source>a low digit (%1)</source>
        <translation>un petit chiffre (%1)</translation>
    </message>
    <message>
        <source>a high digit (%1)</source>
        <translation>un grand chiffre (%1)</translation>
    </message>
    <message>
        <source>a middle digit (%1)</source>
        <translation>un chiffre moyen (%1)</translation>
    </message>
    <message>
        <source>an odd digit</source>
        <translation>un chiffre impair</translation>
    </message>
    <message>
        <source>an even digit</source>
        <translation>un chiffre pair</translation>
    </message>
    <message>
        <source>the cage</source>
        <translation>la cage</translation>
    </message>
    <message>
        <source>Each step towards the tip adds at least 1.</source>
        <translation>Chaque pas vers la pointe ajoute au moins 1.</translation>
    </message>
    <message>
        <source>Each step back towards the bulb takes off at least 1.</source>
        <translation>Chaque pas vers le réservoir retire au moins 1.</translation>
    </message>
    <message>
        <source>%1 is cell %2 of the %3 on this thermometer, and must leave room for the others.</source>
        <translation>{la:%1} est en position %2 sur %3 dans ce thermomètre, et doit laisser de la place aux autres.</translation>
    </message>
    <message>
        <source>Each cell must leave a lower digit for every cell before it, and a higher one for every cell after it.</source>
        <translation>Chaque case doit laisser un chiffre plus petit à chacune des cases qui la précèdent, et un plus grand à chacune de celles qui la suivent.</translation>
    </message>
    <message>
        <source>the shaft</source>
        <translation>la tige</translation>
    </message>
    <message>
        <source>the circle at %1</source>
        <translation>le cercle {en:%1}</translation>
    </message>
    <message>
        <source>the pill</source>
        <translation>l’ovale</translation>
    </message>
    <message>
        <source>the pair of circles</source>
        <translation>la paire de cercles</translation>
    </message>
    <message>
        <source>the line between the circles</source>
        <translation>la ligne entre les cercles</translation>
    </message>
    <message>
        <source>Its neighbours on the line must be at least %1 away from that.</source>
        <translation>Ses voisines sur la ligne doivent en différer d’au moins %1.</translation>
    </message>
    <message>
        <source>A whisper can never hold %1: no digit is %2 away from that.</source>
        <translation>Une ligne de murmures ne peut jamais contenir %1&#xa0;: aucun chiffre n’en diffère de %2.</translation>
    </message>
    <message>
        <source>Only a low digit and a high one are that far apart, so low and high take turns along the line.</source>
        <translation>Seuls un petit chiffre et un grand ont un tel écart&#xa0;: petits et grands alternent donc le long de la ligne.</translation>
    </message>
    <message>
        <source>%1 mirror each other on the line.</source>
        <translation>{la:%1} sont symétriques sur la ligne.</translation>
    </message>
    <message>
        <source>The other diamond must be at least %1 away from that.</source>
        <translation>L’autre losange doit en différer d’au moins %1.</translation>
    </message>
    <message>
        <source>A diamond can never hold %1: no digit is %2 away from that.</source>
        <translation>Un losange ne peut jamais contenir %1&#xa0;: aucun chiffre n’en diffère de %2.</translation>
    </message>
    <message>
        <source>the one-cell piece at %1</source>
        <translation>le tronçon d’une seule case {en:%1}</translation>
    </message>
    <message>
        <source>the piece in %1</source>
        <translation>le tronçon situé dans %1</translation>
    </message>
    <message>
        <source>the piece at %1</source>
        <translation>le tronçon {en:%1}</translation>
    </message>
    <message>
        <source>the middle cell at %1</source>
        <translation>la case centrale {en:%1}</translation>
    </message>
    <message>
        <source>the pair at %1</source>
        <translation>la paire {en:%1}</translation>
    </message>
    <message>
        <source>a digit with remainder %1 (%2)</source>
        <translation>un chiffre de reste %1 (%2)</translation>
    </message>
    <message>
        <source>Each remainder comes round at every third cell, and nowhere between.</source>
        <translation>Chaque reste revient toutes les trois cases, et jamais entre-temps.</translation>
    </message>
    <message>
        <source>That is odd, which makes its neighbours on the line even.</source>
        <translation>Elle est impaire&#xa0;: ses voisines sur la ligne sont donc paires.</translation>
    </message>
    <message>
        <source>That is even, which makes its neighbours on the line odd.</source>
        <translation>Elle est paire&#xa0;: ses voisines sur la ligne sont donc impaires.</translation>
    </message>
    <message>
        <source>This dot can never touch %1: no digit is %2 away from that.</source>
        <translation>Ce point ne peut jamais toucher %1&#xa0;: aucun chiffre n’en diffère de %2.</translation>
    </message>
    <message>
        <source>This dot can never touch %1: multiplying or dividing that by %2 gives no digit.</source>
        <translation>Ce point ne peut jamais toucher %1&#xa0;: en multipliant ou en divisant cela par %2, on n’obtient aucun chiffre.</translation>
    </message>
    <message>
        <source>With %1 beside it, there would have to be a black dot.</source>
        <translation>Avec %1 à côté, il faudrait un point noir.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or need a black dot.</source>
        <translation>Quel que soit son chiffre, %1 à côté le répéterait ou demanderait un point noir.</translation>
    </message>
    <message>
        <source>No pair of different digits makes %2 with %1.</source>
        <translation>Aucune paire de chiffres différents ne fait %2 avec %1.</translation>
    </message>
    <message>
        <source>With %1 beside it, there would have to be an X or a V.</source>
        <translation>Avec %1 à côté, il faudrait un X ou un V.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or need an X or a V.</source>
        <translation>Quel que soit son chiffre, %1 à côté le répéterait ou demanderait un X ou un V.</translation>
    </message>
    <message>
        <source>The cell at the open side of the sign is higher than that.</source>
        <translation>La case du côté ouvert du signe vaut davantage.</translation>
    </message>
    <message>
        <source>The cell at the point of the sign is lower than that.</source>
        <translation>La case à la pointe du signe vaut moins.</translation>
    </message>
    <message>
        <source>The maximum cell beside it is higher than that.</source>
        <translation>La case maximum à côté d’elle vaut davantage.</translation>
    </message>
    <message>
        <source>The cells that its arrows point at are lower than that.</source>
        <translation>Les cases que ses flèches désignent valent moins.</translation>
    </message>
    <message>
        <source>The cells that its arrows come from are higher than that.</source>
        <translation>Les cases d’où viennent ses flèches valent davantage.</translation>
    </message>
    <message>
        <source>The minimum cell beside it is lower than that.</source>
        <translation>La case minimum à côté d’elle vaut moins.</translation>
    </message>
    <message>
        <source>%1 are copies of each other.</source>
        <translation>{la:%1} sont des copies l’une de l’autre.</translation>
    </message>
    <message>
        <source>the diagonal</source>
        <translation>la diagonale</translation>
    </message>
    <message>
        <source>Low, middle and high each come round at every third cell, and nowhere between.</source>
        <translation>Petits, moyens et grands reviennent chacun toutes les trois cases, et jamais entre-temps.</translation>
    </message>
    <message>
        <source>This circle lists %1.</source>
        <extracomment>%1 is a digit, such as &quot;a 4&quot;.</extracomment>
        <translation>Ce cercle indique %1.</translation>
    </message>
    <message>
        <source>%1 is its copy in the other clone.</source>
        <translation>{la:%1} est sa copie dans l’autre clone.</translation>
    </message>
    <message>
        <source>Each box has one cell at this place, so between them they hold every digit, and one of them is %1.</source>
        <translation>Chaque bloc a une case à cette place&#xa0;: ensemble, elles contiennent donc tous les chiffres, et l’une d’elles contient %1.</translation>
    </message>
    <message>
        <source>This region has a cell for every digit, so one of them holds %1.</source>
        <translation>Cette région a une case pour chaque chiffre&#xa0;: l’une d’elles contient donc %1.</translation>
    </message>
    <message>
        <source>It has a cell for every digit, so one of them holds %1.</source>
        <translation>Elle a une case pour chaque chiffre&#xa0;: l’une d’elles contient donc %1.</translation>
    </message>
    <message>
        <source>The digit across the dot is %1 higher or %1 lower.</source>
        <translation>De l’autre côté du point, le chiffre vaut %1 de plus ou %1 de moins.</translation>
    </message>
    <message>
        <source>The digit across the dot is double that, or half of it.</source>
        <translation>De l’autre côté du point, le chiffre en est le double ou la moitié.</translation>
    </message>
    <message>
        <source>The digit across the dot is that one multiplied or divided by %1.</source>
        <translation>De l’autre côté du point, le chiffre vaut celui-ci multiplié ou divisé par %1.</translation>
    </message>
    <message>
        <source>No other cell of the line can be one higher or one lower.</source>
        <translation>Aucune autre case de la ligne ne peut valoir 1 de plus ou 1 de moins.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 on the same line would repeat it or be consecutive with it.</source>
        <translation>Quel que soit son chiffre, %1 sur la même ligne lui serait égal ou consécutif.</translation>
    </message>
    <message>
        <source>Digits that share a side are never consecutive.</source>
        <translation>Deux chiffres voisins par un côté ne sont jamais consécutifs.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or need a dot.</source>
        <translation>Quel que soit son chiffre, %1 à côté lui serait égal ou demanderait un point.</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or be consecutive with it.</source>
        <translation>Quel que soit son chiffre, %1 à côté lui serait égal ou consécutif.</translation>
    </message>
    <message>
        <source>Where no dot joins them, a cell beside it can be neither one higher nor one lower.</source>
        <translation>Sans point entre elles, une case voisine ne peut valoir ni 1 de plus ni 1 de moins.</translation>
    </message>
    <message>
        <source>A cell beside it can be neither one higher nor one lower.</source>
        <translation>Une case voisine ne peut valoir ni 1 de plus ni 1 de moins.</translation>
    </message>
    <message>
        <source>There is such a disc at %1.</source>
        <translation>Il y a un tel disque {en:%1}.</translation>
    </message>
    <message>
        <source>There is such a square at %1.</source>
        <translation>Il y a un tel carré {en:%1}.</translation>
    </message>
    <message>
        <source>%1 is its mirror image, just as far from the other end.</source>
        <translation>{la:%1} est son reflet, à la même distance de l’autre bout.</translation>
    </message>
    <message>
        <source>That is %1, and its kind comes round again at every third cell.</source>
        <translation>C’est %1, et cette sorte de chiffre revient toutes les trois cases.</translation>
    </message>
    <message>
        <source>That is %1, and any three successive cells have only one of that kind.</source>
        <translation>C’est %1, et trois cases de suite n’en ont jamais qu’un de cette sorte.</translation>
    </message>
    <message>
        <source>Whichever run it is, one of the line’s cells holds %1.</source>
        <translation>Quelle que soit la suite, l’une des cases de la ligne contient %1.</translation>
    </message>
    <message>
        <source>Towards the tip the digits never fall.</source>
        <translation>Vers la pointe, les chiffres ne baissent jamais.</translation>
    </message>
    <message>
        <source>Back towards the bulb the digits never rise.</source>
        <translation>En revenant vers le réservoir, les chiffres ne montent jamais.</translation>
    </message>
    <message>
        <source>Nor can they stay the same between cells that share a row, column or box.</source>
        <translation>Ils ne peuvent pas non plus rester égaux entre des cases qui partagent une ligne, une colonne ou un bloc.</translation>
    </message>
    <message>
        <source>Between cells that share a row, column or box the digit cannot stay the same, so it rises. Each cell must leave room for such rises before and after it.</source>
        <translation>Entre des cases qui partagent une ligne, une colonne ou un bloc, le chiffre ne peut pas rester le même&#xa0;: il monte donc. Chaque case doit laisser de la place pour ces hausses avant et après elle.</translation>
    </message>
    <message>
        <source>The digit on the other side makes up the rest of the %1.</source>
        <translation>Le chiffre de l’autre côté fait le complément à %1.</translation>
    </message>
    <message>
        <source>the X</source>
        <translation>le X</translation>
    </message>
    <message>
        <source>the V</source>
        <translation>le V</translation>
    </message>
    <message>
        <source>its partner at %1</source>
        <translation>sa partenaire {en:%1}</translation>
    </message>
    <message>
        <source>Every other pair must make the same total.</source>
        <translation>Toutes les autres paires doivent avoir la même somme.</translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Show how</source>
        <translation>Voir comment</translation>
    </message>
    <message>
        <source>Skip this part</source>
        <translation>Sauter ce passage</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Aller au résultat</translation>
    </message>
</context>
<context>
    <name>WebText</name>
    <message>
        <source>All puzzles</source>
        <translation>Toutes les grilles</translation>
    </message>
    <message>
        <source>Sudoku board</source>
        <translation>Grille de sudoku</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Reveal cell</source>
        <translation>Révéler la case</translation>
    </message>
    <message>
        <source>Reveal all</source>
        <translation>Tout révéler</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Arrow keys move. Hold Shift for a note, or press Space to switch mode.</source>
        <translation>Déplacez-vous avec les flèches. Maintenez Maj pour une note, ou appuyez sur Espace pour changer de mode.</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>Résolues&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Résolue en %1</translation>
    </message>
    <message>
        <source>In progress, %1</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>En cours, %1</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Grille résolue en %1.</translation>
    </message>
    <message>
        <source>Wrong entries, struck through: %1</source>
        <translation>Chiffres faux, barrés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Everything is right so far.</source>
        <translation>Tout est juste pour l’instant.</translation>
    </message>
    <message>
        <source>No rule is broken so far. This puzzle has several solutions.</source>
        <translation>Aucune règle n’est enfreinte pour l’instant. Cette grille a plusieurs solutions.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Cette grille n’a pas de solution.</translation>
    </message>
    <message>
        <source>This browser will not keep your progress once you leave the puzzle.</source>
        <translation>Ce navigateur ne conservera pas votre progression quand vous quitterez la grille.</translation>
    </message>
    <message>
        <source>%1 is already in this box.</source>
        <translation>Il y a déjà un %1 dans ce bloc.</translation>
    </message>
    <message>
        <source>%1 is already in this region.</source>
        <translation>Il y a déjà un %1 dans cette région.</translation>
    </message>
    <message>
        <source>%1 is already in this row.</source>
        <translation>Il y a déjà un %1 dans cette ligne.</translation>
    </message>
    <message>
        <source>%1 is already in this column.</source>
        <translation>Il y a déjà un %1 dans cette colonne.</translation>
    </message>
    <message>
        <source>%1 is already on this diagonal.</source>
        <translation>Il y a déjà un %1 sur cette diagonale.</translation>
    </message>
    <message>
        <source>%1 is already in this shaded area.</source>
        <translation>Il y a déjà un %1 dans cette zone grisée.</translation>
    </message>
    <message>
        <source>The puzzle does not allow %1 in this cell.</source>
        <translation>La grille n’autorise pas de %1 dans cette case.</translation>
    </message>
    <message>
        <source>Row %1, column %2: empty</source>
        <translation>Ligne %1, colonne %2&#xa0;: vide</translation>
    </message>
    <message>
        <source>Row %1, column %2: empty, notes %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: vide, notes %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3, given</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3, chiffre de départ</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3, conflict</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3, conflit</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3, wrong</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3, faux</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that you are translating into, for HTML&apos;s lang attribute.</extracomment>
        <translation>fr</translation>
    </message>
    <message>
        <source>These puzzles need JavaScript to be played.</source>
        <translation>JavaScript est nécessaire pour jouer à ces grilles.</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Chiffre</translation>
    </message>
    <message>
        <source>Go to the progress that came with this page</source>
        <translation>Reprendre la progression fournie avec cette page</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Find by number, title or level</source>
        <translation>Chercher par numéro, titre ou niveau</translation>
    </message>
    <message>
        <source>No puzzle matches.</source>
        <translation>Aucune grille ne correspond.</translation>
    </message>
    <message>
        <source>Solved with help in %1</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Résolue avec de l’aide en %1</translation>
    </message>
    <message>
        <source>Solution revealed</source>
        <translation>Solution dévoilée</translation>
    </message>
    <message>
        <source>Solved in %1, with help.</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Grille résolue en %1, avec de l’aide.</translation>
    </message>
    <message>
        <source>The solution was revealed. Start again to solve it yourself.</source>
        <translation>La solution a été dévoilée. Recommencez pour résoudre la grille vous-même.</translation>
    </message>
    <message>
        <source>This is the progress that came with the page. Undo brings back what this browser had.</source>
        <translation>Voici la progression fournie avec la page. Défaire rétablit celle de ce navigateur.</translation>
    </message>
    <message>
        <source>This is the progress that this browser kept, not the one that came with the page.</source>
        <translation>Voici la progression conservée par ce navigateur, et non celle fournie avec la page.</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>%1 describes a cell to a screen reader, and %2 lists the clues on it.</extracomment>
        <translation>%1&#xa0;; %2</translation>
    </message>
    <message>
        <source>This breaks a rule. %1</source>
        <extracomment>%1 states the rule, in whole sentences.</extracomment>
        <translation>Cela enfreint une règle. %1</translation>
    </message>
    <message>
        <source>%1 is already in %2.</source>
        <extracomment>%1 is a digit, and %2 a clue such as &quot;the cage&quot;.</extracomment>
        <translation>Il y a déjà un %1 dans %2.</translation>
    </message>
    <message>
        <source>%2 must add up to %1.</source>
        <extracomment>%1 is a number, and %2 a clue such as &quot;the cage&quot;.</extracomment>
        <translation>%2 doit totaliser %1.</translation>
    </message>
    <message>
        <source>%1 may not repeat here. %2</source>
        <extracomment>%1 is a digit, and %2 states the rule, in whole sentences.</extracomment>
        <translation>Le %1 ne peut pas se répéter ici. %2</translation>
    </message>
    <message>
        <source>The sum here must be %1. %2</source>
        <extracomment>%2 states the rule, in whole sentences.</extracomment>
        <translation>Ici, la somme doit être %1. %2</translation>
    </message>
    <message>
        <source>Filled in %1, not confirmed</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Remplie en %1, non confirmée</translation>
    </message>
    <message>
        <source>The board is full after %1. No solution came with this puzzle, so this page cannot confirm your answer.</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>Grille remplie en %1. Aucune solution n’est fournie avec cette grille&#xa0;: cette page ne peut donc pas confirmer votre réponse.</translation>
    </message>
    <message>
        <source>The board is full, but something is wrong. Check can show you where.</source>
        <translation>La grille est pleine, mais il y a une erreur. «&#xa0;Vérifier&#xa0;» peut vous montrer où.</translation>
    </message>
    <message>
        <source>No rule that this page checks is broken so far. No solution came with this puzzle, so the page cannot confirm your entries.</source>
        <translation>Aucune des règles que cette page vérifie n’est enfreinte pour l’instant. Aucune solution n’est fournie avec cette grille&#xa0;: la page ne peut donc pas confirmer vos chiffres.</translation>
    </message>
</context>
<context>
    <name>WingWords</name>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; can only be %2.</source>
        <translation>&lt;v&gt;{la:%1}&lt;/v&gt; ne peut contenir {que:%2}.</translation>
    </message>
    <message>
        <source>Otherwise &lt;v&gt;%1&lt;/v&gt; is %2 itself. So &lt;g&gt;one of these three cells is %2&lt;/g&gt;.</source>
        <translation>Sinon, &lt;v&gt;{la:%1}&lt;/v&gt; contient elle-même %2. &lt;g&gt;L’une de ces trois cases contient donc %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; can each only be %2.</source>
        <translation>&lt;b&gt;{la:%1}&lt;/b&gt; ne peuvent contenir que %2.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has only &lt;v&gt;two places for %2&lt;/v&gt;: %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; n’a que &lt;v&gt;deux places pour %2&lt;/v&gt;&#xa0;: {en:%3}.</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%1&lt;/g&gt; or &lt;g&gt;%2&lt;/g&gt; must be %3.</source>
        <translation>Il y a donc forcément %3 en &lt;g&gt;%1&lt;/g&gt; ou en &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%1&lt;/g&gt; can only be %2. Try each, and watch the cells with two digits left in its row, column and box.</source>
        <translation>Une case &lt;g&gt;{de:%1}&lt;/g&gt; ne peut contenir {que:%2}. Essayez chacun de ces chiffres, et surveillez les cases à deux chiffres possibles de sa ligne, de sa colonne et de son bloc.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;%1&lt;/v&gt; is %2, that %3 blocks &lt;b&gt;%4&lt;/b&gt; through %5.</source>
        <translation>Si &lt;v&gt;{la:%1}&lt;/v&gt; contient %2, ce %3 bloque &lt;b&gt;{la:%4}&lt;/b&gt; par %5.</translation>
    </message>
    <message>
        <source>That cell can only be %1, so it must then be %2.</source>
        <translation>Cette case ne peut contenir {que:%1}&#xa0;: elle doit alors contenir %2.</translation>
    </message>
    <message>
        <source>Find two cells that can only be %2, and see what they would do to &lt;g&gt;%1&lt;/g&gt; if they were the same digit.</source>
        <translation>Trouvez deux cases qui ne peuvent contenir {que:%2}, et voyez ce qui se passerait dans &lt;g&gt;%1&lt;/g&gt; si elles avaient le même chiffre.</translation>
    </message>
    <message>
        <source>If &lt;b&gt;the first two cells&lt;/b&gt; were both %1, they would block both places, through %2 and %3.</source>
        <translation>Si &lt;b&gt;les deux premières cases&lt;/b&gt; contenaient chacune un %1, elles bloqueraient ces deux places, par %2 et par %3.</translation>
    </message>
    <message>
        <source>But %1 needs its %2, so they cannot both be %3.</source>
        <translation>Or %1 a besoin de son %2&#xa0;: elles ne peuvent donc pas contenir chacune un %3.</translation>
    </message>
</context>
<context>
    <name>WxyzWords</name>
    <message>
        <source>Find four cells with only four digits between them: one in &lt;g&gt;%1&lt;/g&gt;, and three more in its row, column or box.</source>
        <translation>Trouvez quatre cases qui n’admettent à elles quatre que quatre chiffres&#xa0;: une dans &lt;g&gt;%1&lt;/g&gt;, et trois autres dans sa ligne, sa colonne ou son bloc.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;four cells&lt;/g&gt;: %1. Between them they can only be %2.</source>
        <translation>Regardez &lt;g&gt;quatre cases&lt;/g&gt;&#xa0;: %1. À elles quatre, elles ne peuvent contenir {que:%2}.</translation>
    </message>
    <message>
        <source>So %1 fill at most three of the four cells. That leaves at least one for &lt;g&gt;%2&lt;/g&gt;, which fits only at %3.</source>
        <translation>Les chiffres %1 remplissent donc au plus trois des quatre cases. Il en reste au moins une pour &lt;g&gt;%2&lt;/g&gt;, qui ne peut aller qu’{ou:{en:%3}}.</translation>
    </message>
    <message>
        <source>Those that can be &lt;b&gt;%1&lt;/b&gt; all lie in %2, so at most one of them is.</source>
        <translation>Celles qui admettent &lt;b&gt;%1&lt;/b&gt; sont toutes dans %2&#xa0;: au plus une le contient donc.</translation>
    </message>
    <message>
        <source>Only one of them can be &lt;b&gt;%1&lt;/b&gt;: %2.</source>
        <translation>Une seule d’entre elles peut contenir &lt;b&gt;%1&lt;/b&gt;&#xa0;: {la:%2}.</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>The file was left as it is, because some of it could not be read.</source>
        <translation>Le fichier a été laissé tel quel, car une partie n’a pas pu être lue.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>--json prints text formats only, and cannot be used with --output.</source>
        <translation>--json n’affiche que des formats texte et ne peut pas être utilisé avec --output.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Ceci est un dossier, et non un fichier.</translation>
    </message>
    <message>
        <source>There is no such file, and this is not a puzzle or a link.</source>
        <translation>Ce fichier n’existe pas, et ce n’est ni une grille ni un lien.</translation>
    </message>
</context>
<context>
    <name>nonet::Appraiser</name>
    <message>
        <source>About this puzzle</source>
        <translation>À propos de cette grille</translation>
    </message>
    <message>
        <source>Find the typo</source>
        <translation>Trouver la coquille</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>Montrer où</translation>
    </message>
    <message>
        <source>Working through the puzzle.</source>
        <translation>Analyse de la grille en cours.</translation>
    </message>
</context>
<context>
    <name>nonet::Archivist</name>
    <message>
        <source>Backup of Nonet games</source>
        <translation>Sauvegarde de parties Nonet</translation>
    </message>
    <message>
        <source>Restore Games</source>
        <translation>Restaurer les parties</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sauvegarde…</translation>
    </message>
    <message>
        <source>Not backed up</source>
        <translation>Sauvegarde non effectuée</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Sauvegarde effectuée</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln game(s).</source>
        <translation>
            <numerusform>%1 contient %Ln partie.</numerusform>
            <numerusform>%1 contient %Ln parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>Every game in the backup is being checked.</source>
        <translation>Chaque partie de la sauvegarde est en cours de vérification.</translation>
    </message>
    <message>
        <source>Not restored</source>
        <translation>Restauration non effectuée</translation>
    </message>
    <message>
        <source>The restore was stopped, and nothing was changed.</source>
        <translation>La restauration a été arrêtée, et rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Restauration effectuée</translation>
    </message>
    <message>
        <source>Nothing to restore</source>
        <translation>Rien à restaurer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were added.</source>
        <translation>
            <numerusform>%Ln partie a été ajoutée.</numerusform>
            <numerusform>%Ln parties ont été ajoutées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were further on in the backup, and were brought up to date.</source>
        <translation>
            <numerusform>%Ln partie était plus avancée dans la sauvegarde, et a été mise à jour.</numerusform>
            <numerusform>%Ln parties étaient plus avancées dans la sauvegarde, et ont été mises à jour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had other moves in the backup, so both versions are in Games.</source>
        <translation>
            <numerusform>%Ln partie avait d’autres coups dans la sauvegarde&#xa0;: les deux versions sont donc dans Mes parties.</numerusform>
            <numerusform>%Ln parties avaient d’autres coups dans la sauvegarde&#xa0;: les deux versions sont donc dans Mes parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You already had %Ln game(s) of the backup.</source>
        <translation>
            <numerusform>Vous aviez déjà %Ln partie de la sauvegarde.</numerusform>
            <numerusform>Vous aviez déjà %Ln parties de la sauvegarde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln damaged game(s) had to be left out.</source>
        <translation>
            <numerusform>%Ln partie endommagée a dû être écartée.</numerusform>
            <numerusform>%Ln parties endommagées ont dû être écartées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup holds no games.</source>
        <translation>La sauvegarde ne contient aucune partie.</translation>
    </message>
    <message>
        <source>The damage is so wide that more games may be missing.</source>
        <translation>Les dégâts sont si étendus que d’autres parties peuvent manquer.</translation>
    </message>
    <message>
        <source>Your progress in the course and in practice was brought up to date.</source>
        <translation>Votre progression dans le cours et à l’entraînement a été mise à jour.</translation>
    </message>
</context>
<context>
    <name>nonet::Banner</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>nonet::Bench</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>nonet::BinBar</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>A deletion can be undone for a day, and that one is older.</source>
        <translation>Une suppression peut être annulée pendant un jour, et celle-ci est plus ancienne.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partie supprimée.</numerusform>
            <numerusform>%Ln parties supprimées.</numerusform>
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
        <translation>Grille</translation>
    </message>
</context>
<context>
    <name>nonet::BoardView</name>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Click, or press Space, to play on.</source>
        <translation>Pour reprendre&#xa0;: clic ou Espace.</translation>
    </message>
</context>
<context>
    <name>nonet::Calendar</name>
    <message>
        <source>Today, %1</source>
        <translation>Aujourd’hui, %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n puzzle(s) done</source>
        <translation>
            <numerusform>%1&#xa0;: %n grille terminée</numerusform>
            <numerusform>%1&#xa0;: %n grilles terminées</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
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
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>nonet::CardView</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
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
        <translation>Afficher les vrai&amp;s candidats</translation>
    </message>
    <message>
        <source>The digits that a cell takes in some solution. A cell that can take any digit stays blank.</source>
        <translation>Les chiffres qu’une case prend dans au moins une solution. Une case qui peut tous les prendre reste vide.</translation>
    </message>
    <message>
        <source>A blank board</source>
        <translation>Une grille vide</translation>
    </message>
    <message>
        <source>Choose a tool, and draw. After each change, Nonet counts the solutions here.</source>
        <translation>Choisissez un outil et dessinez. Après chaque modification, Nonet compte ici les solutions.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Pas de solution</translation>
    </message>
    <message>
        <source>Looking for the clash…</source>
        <translation>Recherche du conflit…</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Solution unique</translation>
    </message>
    <message>
        <source>Looking for what it does not need…</source>
        <translation>Recherche du superflu…</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n that can go at once</source>
        <translation>
            <numerusform>Retirer %n élément superflu</numerusform>
            <numerusform>Retirer %n éléments superflus d’un coup</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solution</numerusform>
            <numerusform>%Ln solutions</numerusform>
        </translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Plusieurs solutions</translation>
    </message>
    <message>
        <source>Counting them…</source>
        <translation>Comptage en cours…</translation>
    </message>
    <message>
        <source>The search ended early, so some candidates on the board may be in no solution.</source>
        <translation>La recherche s’est arrêtée avant la fin&#xa0;: certains candidats affichés ne figurent peut-être dans aucune solution.</translation>
    </message>
    <message numerus="yes">
        <source>They differ in %n cell(s).</source>
        <translation>
            <numerusform>Elles diffèrent sur %n case.</numerusform>
            <numerusform>Elles diffèrent sur %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Continuer à chercher</translation>
    </message>
</context>
<context>
    <name>nonet::CombinationBox</name>
    <message>
        <source>Click a combination to strike it out, or to bring it back.</source>
        <translation>Cliquez sur une combinaison pour la rayer ou la rétablir.</translation>
    </message>
    <message>
        <source>Space strikes a combination out, or brings it back.</source>
        <translation>Espace raye une combinaison, ou la rétablit.</translation>
    </message>
    <message>
        <source>Next sum</source>
        <translation>Somme suivante</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1, struck out</source>
        <translation>%1, rayée</translation>
    </message>
</context>
<context>
    <name>nonet::Commentator</name>
    <message>
        <source>Your game</source>
        <translation>Votre partie</translation>
    </message>
    <message>
        <source>Skip to the summary</source>
        <translation>Passer au bilan</translation>
    </message>
    <message>
        <source>Moment %1 of %2</source>
        <translation>Moment %1 sur %2</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>Voir l’étape</translation>
    </message>
    <message>
        <source>Why is it wrong?</source>
        <translation>Pourquoi est-ce faux&#xa0;?</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>S’y entraîner</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>This is a hard spot, and needs a long search.</source>
        <translation>Ce passage est difficile, et demande une longue recherche.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>First moment</source>
        <translation>Premier moment</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Moment suivant</translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>Apprendre cette technique</translation>
    </message>
</context>
<context>
    <name>nonet::CompareDialog</name>
    <message>
        <source>Row %1, column %2 was read as empty.</source>
        <translation>La case ligne %1, colonne %2 a été lue comme vide.</translation>
    </message>
    <message>
        <source>Row %1, column %2 was read as %3, in print.</source>
        <translation>La case ligne %1, colonne %2 a été lue comme un %3 imprimé.</translation>
    </message>
    <message>
        <source>Row %1, column %2 was read as %3, in pen.</source>
        <translation>La case ligne %1, colonne %2 a été lue comme un %3 manuscrit.</translation>
    </message>
    <message>
        <source>Print or pen</source>
        <translation>Imprimé ou manuscrit</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Compare with the Picture</source>
        <translation>Comparer avec l’image</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimé</translation>
    </message>
    <message>
        <source>A given (Space)</source>
        <translation>Un chiffre de départ (Espace)</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Manuscrit</translation>
    </message>
    <message>
        <source>Your own entry (Space)</source>
        <translation>Un chiffre de votre main (Espace)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>&amp;Mark the corners…</source>
        <translation>&amp;Marquer les coins…</translation>
    </message>
    <message>
        <source>&amp;Edit the rules…</source>
        <translation>Modifier les &amp;règles…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Play it as it is</source>
        <translation>&amp;Jouer telle quelle</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) in doubt</source>
        <translation>
            <numerusform>%n case douteuse</numerusform>
            <numerusform>%n cases douteuses</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Correct it, or press Enter if it is right. N skips it.</source>
        <translation>Corrigez-la, ou appuyez sur Entrée si elle est juste. N permet de la passer.</translation>
    </message>
    <message>
        <source>Compare the framed cells with the picture. N goes to the next.</source>
        <translation>Comparez les cases encadrées avec l’image. N passe à la suivante.</translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>C’est juste</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Une solution</translation>
    </message>
    <message>
        <source>No cell is in doubt. Press Enter to play, or select a cell to correct it.</source>
        <translation>Aucune case n’est douteuse. Appuyez sur Entrée pour jouer, ou choisissez une case pour la corriger.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Aucune solution</translation>
    </message>
    <message>
        <source>A printed digit may be misread, or one in pen taken for print.</source>
        <translation>Un chiffre imprimé a pu être mal lu, ou un chiffre manuscrit pris pour un imprimé.</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Plusieurs solutions</translation>
    </message>
    <message>
        <source>A printed digit may be missing or taken for pen, or a rule may be missing.</source>
        <translation>Un chiffre imprimé a pu être omis ou pris pour un manuscrit, ou bien il manque une règle.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Non vérifiée</translation>
    </message>
    <message>
        <source>This puzzle is so hard that Nonet has yet to count its solutions.</source>
        <translation>Cette grille est si difficile que Nonet n’a pas encore compté ses solutions.</translation>
    </message>
</context>
<context>
    <name>nonet::Copier</name>
    <message>
        <source>Copied the puzzle as one line.</source>
        <translation>Grille copiée sur une ligne.</translation>
    </message>
    <message>
        <source>Copied the puzzle as a grid.</source>
        <translation>Grille copiée sous forme de tableau.</translation>
    </message>
    <message>
        <source>Copied a link to the puzzle.</source>
        <translation>Lien vers la grille copié.</translation>
    </message>
    <message>
        <source>Copied the position with its pencil marks.</source>
        <translation>Position copiée avec ses candidats.</translation>
    </message>
    <message>
        <source>Copied a picture of the board.</source>
        <translation>Image de la grille copiée.</translation>
    </message>
    <message>
        <source>Not copied</source>
        <translation>Copie impossible</translation>
    </message>
</context>
<context>
    <name>nonet::CornerDialog</name>
    <message>
        <source>&amp;Turn the picture</source>
        <translation>&amp;Tourner l’image</translation>
    </message>
    <message>
        <source>Type it &amp;in</source>
        <translation>La &amp;saisir</translation>
    </message>
    <message>
        <source>&amp;Read the grid</source>
        <translation>&amp;Lire la grille</translation>
    </message>
    <message>
        <source>Mark the Grid</source>
        <translation>Délimiter la grille</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>&amp;Page</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>Cannot show this page</source>
        <translation>Impossible d’afficher cette page</translation>
    </message>
    <message>
        <source>These corners make no grid</source>
        <translation>Ces coins ne forment pas une grille</translation>
    </message>
    <message>
        <source>Put each on a different corner of the grid, so that no lines cross.</source>
        <translation>Placez chacun sur un coin différent de la grille, sans que les traits se croisent.</translation>
    </message>
    <message>
        <source>Reading the grid…</source>
        <translation>Lecture de la grille…</translation>
    </message>
    <message>
        <source>No grid was read</source>
        <translation>Aucune grille n’a été lue</translation>
    </message>
    <message>
        <source>Move them closer to its corners and try again, or type the puzzle in with the picture beside it.</source>
        <translation>Rapprochez les anneaux de ses coins et réessayez, ou saisissez la grille avec l’image à côté.</translation>
    </message>
    <message>
        <source>Where is the grid?</source>
        <translation>Où est la grille&#xa0;?</translation>
    </message>
    <message>
        <source>Drag each ring onto a corner of the grid.</source>
        <translation>Faites glisser chaque anneau sur un coin de la grille.</translation>
    </message>
    <message>
        <source>Or choose a ring with Tab, and move it with the arrow keys. Shift makes small steps.</source>
        <translation>Ou choisissez un anneau avec Tab, et déplacez-le avec les flèches. Maj permet de petits pas.</translation>
    </message>
</context>
<context>
    <name>nonet::CornerView</name>
    <message>
        <source>Top left corner</source>
        <translation>Coin supérieur gauche</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>Coin supérieur droit</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Coin inférieur droit</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Coin inférieur gauche</translation>
    </message>
    <message>
        <source>%1% from the left and %2% from the top</source>
        <translation>À %1&#xa0;% de la gauche et à %2&#xa0;% du haut</translation>
    </message>
</context>
<context>
    <name>nonet::Course</name>
    <message>
        <source>That completes the first stage of the course.</source>
        <translation>Cela termine le premier module du cours.</translation>
    </message>
    <message>
        <source>That completes a stage of the course: %1.</source>
        <translation>Cela termine un module du cours&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Module suivant</translation>
    </message>
    <message>
        <source>This puzzle needs the technique at some point. Finishing it completes the stage.</source>
        <translation>Cette grille demande la technique à un moment donné. Finissez-la pour terminer le module.</translation>
    </message>
    <message>
        <source>Course: %1</source>
        <translation>Cours&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Votre première partie</translation>
    </message>
    <message>
        <source>Every row, column and box holds the digits 1 to %1, once each.</source>
        <translation>Chaque ligne, chaque colonne et chaque bloc contient les chiffres de 1 à %1, une fois chacun.</translation>
    </message>
    <message>
        <source>Look for a box in which a missing digit fits only one cell. Choose that cell, then enter the digit.</source>
        <translation>Cherchez un bloc où un chiffre manquant ne peut aller que dans une case. Choisissez cette case, puis saisissez le chiffre.</translation>
    </message>
    <message>
        <source>Wrong digits now stay on the board. Undo takes one back, and Hint helps whenever you are stuck.</source>
        <translation>Les chiffres faux restent désormais dans la grille. «&#xa0;Annuler&#xa0;» en retire un, et «&#xa0;Indice&#xa0;» vous aide dès que vous bloquez.</translation>
    </message>
</context>
<context>
    <name>nonet::CourseDialog</name>
    <message>
        <source>Course</source>
        <translation>Cours</translation>
    </message>
    <message>
        <source>Your first moves</source>
        <translation>Vos premiers coups</translation>
    </message>
    <message>
        <source>The rules of Sudoku, on a small board</source>
        <translation>Les règles du sudoku, sur une petite grille</translation>
    </message>
    <message>
        <source>Placement test</source>
        <translation>Test de niveau</translation>
    </message>
    <message numerus="yes">
        <source>At most %n positions, to skip what you know already</source>
        <translation>
            <numerusform>Au plus %n position, pour passer ce que vous savez déjà</numerusform>
            <numerusform>Au plus %n positions, pour passer ce que vous savez déjà</numerusform>
        </translation>
    </message>
    <message>
        <source>The course</source>
        <translation>Le cours</translation>
    </message>
    <message>
        <source>Main path: %1 of %2 stages are behind you. Nothing is locked.</source>
        <translation>Modules du parcours principal déjà franchis&#xa0;: %1 sur %2. Rien n’est verrouillé.</translation>
    </message>
</context>
<context>
    <name>nonet::CourseHead</name>
    <message>
        <source>Steps of this stage</source>
        <translation>Étapes de ce module</translation>
    </message>
    <message>
        <source>Do not skip it</source>
        <translation>Ne pas le passer</translation>
    </message>
    <message>
        <source>Skip it: I know this</source>
        <translation>Passer&#xa0;: je connais</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminée</translation>
    </message>
</context>
<context>
    <name>nonet::CourseOverview</name>
    <message>
        <source>Your skills</source>
        <translation>Vos acquis</translation>
    </message>
    <message>
        <source>The whole course is behind you</source>
        <translation>Vous avez terminé tout le cours</translation>
    </message>
    <message>
        <source>Every stage stays open for practice.</source>
        <translation>Chaque module reste ouvert pour vous entraîner.</translation>
    </message>
    <message>
        <source>Under way: %1</source>
        <comment>stage</comment>
        <translation>En cours&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <comment>stage</comment>
        <translation>À suivre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Take the placement test</source>
        <translation>Faire le test de niveau</translation>
    </message>
    <message>
        <source>Never played? Start with the rules</source>
        <translation>Jamais joué&#xa0;? Commencez par les règles</translation>
    </message>
    <message>
        <source>Due for review</source>
        <translation>À réviser</translation>
    </message>
    <message>
        <source>Nothing is due. A technique that gave you trouble comes back here after a while.</source>
        <translation>Rien à réviser. Une technique qui vous a donné du mal revient ici au bout d’un moment.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Réviser</translation>
    </message>
    <message>
        <source>A puzzle for me</source>
        <translation>Une grille pour moi</translation>
    </message>
</context>
<context>
    <name>nonet::DailyShelf</name>
    <message>
        <source>Back to today</source>
        <translation>Revenir à aujourd’hui</translation>
    </message>
    <message>
        <source>Puzzles of the day</source>
        <translation>Grilles du jour</translation>
    </message>
    <message>
        <source>The puzzles of %1</source>
        <translation>Les grilles du %1</translation>
    </message>
</context>
<context>
    <name>nonet::Dealer</name>
    <message>
        <source>Puzzle of the day, %1</source>
        <translation>Grille du jour, %1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s notation</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Making your puzzle</source>
        <translation>Création de votre grille</translation>
    </message>
    <message>
        <source>You can play on while you wait.</source>
        <translation>Vous pouvez continuer à jouer en attendant.</translation>
    </message>
    <message>
        <source>No such puzzle</source>
        <translation>Aucune grille de ce type</translation>
    </message>
    <message>
        <source>Choose again</source>
        <translation>Choisir à nouveau</translation>
    </message>
</context>
<context>
    <name>nonet::DifficultyPicker</name>
    <message>
        <source>How to choose the difficulty</source>
        <translation>Comment choisir la difficulté</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Technique</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>Only classic 9×9 puzzles have a rating.</source>
        <translation>Seules les grilles classiques 9×9 ont une cote.</translation>
    </message>
    <message>
        <source>The technique that the puzzle needs</source>
        <translation>La technique que demande la grille</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>Cote minimale</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Cote maximale</translation>
    </message>
    <message>
        <source>The rating is that of a puzzle’s hardest step, on the scale of Sudoku Explainer. Singles go up to 2.3, pairs, fish and wings lie between 3 and 5.4, and chains begin at 6.5. A narrow band of high ratings can take some seconds.</source>
        <translation>La cote d’une grille est celle de son étape la plus difficile, sur l’échelle de Sudoku Explainer. Les singletons vont jusqu’à 2,3&#xa0;; les paires, les poissons et les ailes de 3 à 5,4&#xa0;; les chaînes commencent à 6,5. Une plage étroite de cotes élevées peut demander quelques secondes.</translation>
    </message>
    <message>
        <source>At this level these rules would play no part.</source>
        <translation>À ce niveau, ces règles ne joueraient aucun rôle.</translation>
    </message>
    <message>
        <source>This level is offered only on larger boards.</source>
        <translation>Ce niveau n’est proposé que sur de plus grandes grilles.</translation>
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
        <translation>Couleur %1</translation>
    </message>
    <message numerus="yes">
        <source>%n left to place</source>
        <translation>
            <numerusform>Encore %n à placer</numerusform>
            <numerusform>Encore %n à placer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::DraftClipboard</name>
    <message>
        <source>There was more than one puzzle. This is the first that could be read.</source>
        <translation>Il y avait plusieurs grilles. Voici la première qui a pu être lue.</translation>
    </message>
    <message>
        <source>Only a board of rows, columns and regions can be edited.</source>
        <translation>Seule une grille faite de lignes, de colonnes et de régions peut être modifiée.</translation>
    </message>
    <message>
        <source>The copy has only the rules that Nonet knows. The setter’s drawings, fog and solution are left out.</source>
        <translation>La copie ne contient que les règles que Nonet connaît. Les dessins, le brouillard et la solution de l’auteur sont omis.</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>Rien n’a été collé</translation>
    </message>
    <message>
        <source>There is no text or file to paste.</source>
        <translation>Il n’y a ni texte ni fichier à coller.</translation>
    </message>
    <message>
        <source>Pasted in part</source>
        <translation>Collée en partie</translation>
    </message>
    <message>
        <source>Not shared</source>
        <translation>Non partagée</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>Lien copié</translation>
    </message>
    <message>
        <source>It opens the puzzle in SudokuPad, or in Nonet.</source>
        <translation>Il ouvre la grille dans SudokuPad ou dans Nonet.</translation>
    </message>
</context>
<context>
    <name>nonet::Editor</name>
    <message>
        <source>This draft is not stored</source>
        <translation>Ce brouillon n’est pas enregistré</translation>
    </message>
    <message>
        <source>Enter a Puzzle</source>
        <translation>Saisir une grille</translation>
    </message>
    <message>
        <source>Go on with your last draft</source>
        <translation>Reprendre votre dernier brouillon</translation>
    </message>
    <message>
        <source>This puzzle cannot be edited</source>
        <translation>Cette grille ne peut pas être modifiée</translation>
    </message>
    <message>
        <source>Copied in part</source>
        <translation>Copiée en partie</translation>
    </message>
    <message>
        <source>That draft stays where it is</source>
        <translation>Ce brouillon reste où il est</translation>
    </message>
    <message>
        <source>It has been deleted.</source>
        <translation>Il a été supprimé.</translation>
    </message>
    <message>
        <source>Back to the &amp;Editor…</source>
        <translation>Retour à l’éditeur de &amp;grilles…</translation>
    </message>
    <message>
        <source>&amp;Enter a Puzzle…</source>
        <translation>Saisir une &amp;grille…</translation>
    </message>
    <message>
        <source>Test finished</source>
        <translation>Test terminé</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>Il a duré %1.</translation>
    </message>
    <message>
        <source>Testing your draft</source>
        <translation>Test de votre brouillon</translation>
    </message>
    <message>
        <source>This game is not kept or counted. %1 takes you back at any time.</source>
        <translation>Cette partie n’est ni conservée ni comptée. %1 vous ramène à l’éditeur à tout moment.</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Retour à l’éditeur</translation>
    </message>
</context>
<context>
    <name>nonet::EffortChart</name>
    <message>
        <source>Effort of each step</source>
        <translation>Effort de chaque étape</translation>
    </message>
</context>
<context>
    <name>nonet::EntryDialog</name>
    <message>
        <source>What to enter</source>
        <translation>Éléments à saisir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>&amp;Givens</source>
        <translation>&amp;Chiffres</translation>
    </message>
    <message>
        <source>&amp;Regions</source>
        <translation>&amp;Régions</translation>
    </message>
    <message>
        <source>&amp;Cages</source>
        <translation>C&amp;ages</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Clear givens</source>
        <translation>Effacer les chiffres</translation>
    </message>
    <message>
        <source>&amp;Play it as it is</source>
        <translation>&amp;Jouer telle quelle</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Put the &amp;setter’s tools away</source>
        <translation>Ranger les outi&amp;ls d’auteur</translation>
    </message>
    <message>
        <source>&amp;Setter’s tools</source>
        <translation>Outi&amp;ls d’auteur</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>nonet::Exchange</name>
    <message>
        <source>Puzzle &amp;List</source>
        <translation>&amp;Liste des grilles</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Print a &amp;Booklet…</source>
        <translation>Imprimer un li&amp;vret…</translation>
    </message>
    <message>
        <source>&amp;Copy Puzzle</source>
        <translation>&amp;Copier la grille</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>Copier co&amp;mme</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Tableau</translation>
    </message>
    <message>
        <source>&amp;Pencil Marks</source>
        <translation>Grille de &amp;candidats</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>&amp;Lien</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>&amp;Image</translation>
    </message>
    <message>
        <source>&amp;Paste Puzzle</source>
        <translation>C&amp;oller une grille</translation>
    </message>
    <message>
        <source>Enter a Puzzle</source>
        <translation>Saisir une grille</translation>
    </message>
    <message>
        <source>Check the Puzzle</source>
        <translation>Vérifier la grille</translation>
    </message>
    <message>
        <source>Edit a Cop&amp;y…</source>
        <translation>Mo&amp;difier une copie…</translation>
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
        <translation>Image SVG</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>Playable web page</source>
        <translation>Page web jouable</translation>
    </message>
    <message>
        <source>%1…</source>
        <extracomment>An entry of the Export menu. %1 is the name of a file format.</extracomment>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Should it show the entries and notes that you have made?</source>
        <translation>Faut-il y faire figurer les chiffres et les notes que vous avez saisis&#xa0;?</translation>
    </message>
    <message>
        <source>Include them</source>
        <translation>Les inclure</translation>
    </message>
    <message>
        <source>Export the puzzle alone</source>
        <translation>Exporter la grille seule</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Something would be lost</source>
        <translation>Des éléments seraient perdus</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Exporter quand même</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Fichier %1 exporté.</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Exportation impossible</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold everything. Only the exported file is affected.</source>
        <extracomment>%1 is the name of a file format.</extracomment>
        <translation>Le format «&#xa0;%1&#xa0;» ne peut pas tout contenir. Seul le fichier exporté est concerné.</translation>
    </message>
</context>
<context>
    <name>nonet::Farewell</name>
    <message>
        <source>Rescued moves</source>
        <translation>Coups récupérés</translation>
    </message>
    <message>
        <source>Nonet was ended while it could not store your moves, and saved them here instead. Use Open to play on.</source>
        <translation>Nonet a été arrêté alors qu’il ne pouvait pas conserver vos coups, et les a enregistrés ici. Utilisez Ouvrir pour continuer.</translation>
    </message>
</context>
<context>
    <name>nonet::FilterActions</name>
    <message>
        <source>&amp;All Notes</source>
        <translation>&amp;Toutes les notes</translation>
    </message>
    <message>
        <source>Cells with &amp;Two Notes</source>
        <translation>Cases à &amp;deux notes</translation>
    </message>
    <message>
        <source>&amp;Next Digit</source>
        <translation>Chiffre &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Previous Digit</source>
        <translation>Chiffre &amp;précédent</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Seulement %1</translation>
    </message>
</context>
<context>
    <name>nonet::FilterBar</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>All</source>
        <comment>games</comment>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminées</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Tous les niveaux</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Toutes les règles</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Brouillons</translation>
    </message>
</context>
<context>
    <name>nonet::FilterStrip</name>
    <message>
        <source>Show notes</source>
        <translation>Afficher les notes</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>Toutes les notes</translation>
    </message>
    <message>
        <source>Show all notes</source>
        <translation>Afficher toutes les notes</translation>
    </message>
    <message>
        <source>Show only the note %1</source>
        <translation>N’afficher que la note %1</translation>
    </message>
    <message>
        <source>Pairs</source>
        <comment>cells with two notes</comment>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Show cells with two notes</source>
        <translation>Afficher les cases à deux notes</translation>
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
        <translation>Essayer le niveau «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>Votre résultat est copié</translation>
    </message>
    <message>
        <source>Copy your result</source>
        <translation>Copier votre résultat</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Filled in</source>
        <translation>Grille remplie</translation>
    </message>
    <message>
        <source>You filled the board in %1, and broke no rule that Nonet checks.</source>
        <translation>Vous avez rempli la grille en %1, sans enfreindre aucune des règles que Nonet vérifie.</translation>
    </message>
    <message>
        <source>Solved for you</source>
        <translation>Résolue par Nonet</translation>
    </message>
    <message>
        <source>Undo takes the solution off the board again.</source>
        <translation>«&#xa0;Annuler&#xa0;» retire la solution de la grille.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Grille résolue</translation>
    </message>
    <message>
        <source>You finished it in %1, all on your own.</source>
        <translation>Vous l’avez terminée en %1, sans aucune aide.</translation>
    </message>
    <message>
        <source>You finished it in %1, with some help.</source>
        <translation>Vous l’avez terminée en %1, avec un peu d’aide.</translation>
    </message>
    <message>
        <source>You are ready for the next level.</source>
        <translation>Vous pouvez passer au niveau suivant.</translation>
    </message>
</context>
<context>
    <name>nonet::FinishPage</name>
    <message>
        <source>Any level</source>
        <translation>Tout niveau</translation>
    </message>
    <message>
        <source>None</source>
        <comment>symmetry</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Quart de tour</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>symmetry</comment>
        <translation>Diagonale</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>Chiffres de départ</translation>
    </message>
    <message>
        <source>Nonet adds as little as it can, and takes nothing away.</source>
        <translation>Nonet ajoute le moins possible, et ne retire rien.</translation>
    </message>
    <message>
        <source>Finish it for me</source>
        <translation>La finir pour moi</translation>
    </message>
    <message>
        <source>Finishing it…</source>
        <translation>Finition en cours…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Autre proposition</translation>
    </message>
</context>
<context>
    <name>nonet::FirstMovesGuide</name>
    <message>
        <source>The selected cell is right as it is. Choose an empty cell first.</source>
        <translation>La case choisie est déjà juste. Choisissez d’abord une case vide.</translation>
    </message>
    <message>
        <source>Play a 6×6 game</source>
        <translation>Jouer en 6×6</translation>
    </message>
    <message>
        <source>Go straight to 9×9</source>
        <translation>Passer au 9×9</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>Pas celui-là</translation>
    </message>
    <message>
        <source>No harm done. Try another digit, or another cell.</source>
        <translation>Ce n’est pas grave. Essayez un autre chiffre, ou une autre case.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>nonet::GameSession</name>
    <message>
        <source>Stored games</source>
        <translation>Parties sauvegardées</translation>
    </message>
    <message>
        <source>Your last game</source>
        <translation>Votre dernière partie</translation>
    </message>
    <message>
        <source>That game stays where it is</source>
        <translation>Cette partie reste où elle est</translation>
    </message>
</context>
<context>
    <name>nonet::GameStore</name>
    <message>
        <source>The file of your games was damaged, so Nonet has begun a new one. The old one is kept as %1.</source>
        <translation>Le fichier de vos parties était endommagé&#xa0;: Nonet en a créé un nouveau. L’ancien est conservé sous le nom %1.</translation>
    </message>
    <message>
        <source>The disk is full, so your moves are not being stored. Play on: they will be once there is room.</source>
        <translation>Le disque est plein&#xa0;: vos coups ne sont pas sauvegardés. Continuez à jouer, ils le seront dès qu’il y aura de la place.</translation>
    </message>
    <message>
        <source>Nonet may not write to %1, so your moves are not being stored. Use Save to keep this game.</source>
        <translation>Nonet n’a pas le droit d’écrire dans %1&#xa0;: vos coups ne sont pas sauvegardés. Utilisez «&#xa0;Enregistrer&#xa0;» pour garder cette partie.</translation>
    </message>
    <message>
        <source>Another program has locked the file of your games. Play on: your moves will be stored once it lets go.</source>
        <translation>Un autre programme a verrouillé le fichier de vos parties. Continuez à jouer&#xa0;: vos coups seront sauvegardés dès qu’il l’aura libéré.</translation>
    </message>
    <message>
        <source>The file of your games in %1 is damaged, so your moves are not being stored. Use Save to keep this game.</source>
        <translation>Le fichier de vos parties dans %1 est endommagé&#xa0;: vos coups ne sont pas sauvegardés. Utilisez «&#xa0;Enregistrer&#xa0;» pour garder cette partie.</translation>
    </message>
    <message>
        <source>Your games were stored by a newer version of Nonet, and this one leaves them alone. Use Save to keep this game.</source>
        <translation>Vos parties ont été sauvegardées par une version plus récente de Nonet, et celle-ci n’y touche pas. Utilisez «&#xa0;Enregistrer&#xa0;» pour garder cette partie.</translation>
    </message>
    <message>
        <source>The stored game is damaged and cannot be resumed. It has been left as it is.</source>
        <translation>La partie sauvegardée est endommagée et ne peut pas être reprise. Elle a été laissée telle quelle.</translation>
    </message>
    <message>
        <source>That game is open in another Nonet window, so this window plays a different one.</source>
        <translation>Cette partie est ouverte dans une autre fenêtre de Nonet&#xa0;: cette fenêtre-ci en propose donc une autre.</translation>
    </message>
    <message>
        <source>Your moves could not be stored in %1 (%2). The disk may be full. Nonet will keep trying.</source>
        <translation>Vos coups n’ont pas pu être sauvegardés dans %1 (%2). Le disque est peut-être plein. Nonet va continuer d’essayer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be deleted while open in another Nonet window.</source>
        <translation>
            <numerusform>%Ln partie n’a pas pu être supprimée, car elle est ouverte dans une autre fenêtre de Nonet.</numerusform>
            <numerusform>%Ln parties n’ont pas pu être supprimées, car elles sont ouvertes dans une autre fenêtre de Nonet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>Le disque qui contient %1 est plein.</translation>
    </message>
    <message>
        <source>Nonet may not write to %1.</source>
        <translation>Nonet n’a pas le droit d’écrire dans %1.</translation>
    </message>
    <message>
        <source>Another program has locked the file of your games. Try again in a moment.</source>
        <translation>Un autre programme a verrouillé le fichier de vos parties. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>Your games were stored by a newer version of Nonet, and this one leaves them alone.</source>
        <translation>Vos parties ont été enregistrées par une version plus récente de Nonet, et celle-ci n’y touche pas.</translation>
    </message>
    <message>
        <source>The file of your games in %1 could not be used (%2). The disk may be full.</source>
        <translation>Impossible d’utiliser le fichier de vos parties dans %1 (%2). Le disque est peut-être plein.</translation>
    </message>
    <message>
        <source>The file of your games in %1 was deleted or replaced while Nonet was running. The game on the table goes into the new one.</source>
        <translation>Le fichier de vos parties dans %1 a été supprimé ou remplacé pendant que Nonet tournait. La partie en cours va dans le nouveau.</translation>
    </message>
    <message>
        <source>No game could be rescued.</source>
        <translation>Aucune partie n’a pu être récupérée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were rescued.</source>
        <translation>
            <numerusform>%Ln partie a été récupérée.</numerusform>
            <numerusform>%Ln parties ont été récupérées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were lost.</source>
        <translation>
            <numerusform>%Ln partie a été perdue.</numerusform>
            <numerusform>%Ln parties ont été perdues.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game was lost.</source>
        <translation>Aucune partie n’a été perdue.</translation>
    </message>
    <message>
        <source>The damage is so wide that more games may be missing.</source>
        <translation>Les dégâts sont si étendus que d’autres parties peuvent manquer.</translation>
    </message>
    <message>
        <source>That draft is open in another Nonet window.</source>
        <translation>Ce brouillon est ouvert dans une autre fenêtre de Nonet.</translation>
    </message>
</context>
<context>
    <name>nonet::GamesDialog</name>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;jouer</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>Play the same puzzle from the start, as a new game.</source>
        <translation>Jouer la même grille depuis le début, dans une nouvelle partie.</translation>
    </message>
    <message>
        <source>No such games</source>
        <translation>Aucune partie de ce type</translation>
    </message>
    <message>
        <source>None of your games fits these filters.</source>
        <translation>Aucune de vos parties ne correspond à ces filtres.</translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation>Afficher toutes les parties</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>Aucune partie à afficher</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message>
        <source>Every game is kept here from its first move, so you can start another and come back whenever you like.</source>
        <translation>Chaque partie est conservée ici dès son premier coup&#xa0;: vous pouvez en commencer une autre et revenir quand vous voulez.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s) selected</source>
        <translation>
            <numerusform>%L1 partie sélectionnée sur %Ln</numerusform>
            <numerusform>%L1 parties sélectionnées sur %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ouvrir</translation>
    </message>
</context>
<context>
    <name>nonet::GamesModel</name>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
</context>
<context>
    <name>nonet::GamesView</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
</context>
<context>
    <name>nonet::Header</name>
    <message>
        <source>Playing time</source>
        <translation>Temps de jeu</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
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
        <translation>Recherche d’un indice</translation>
    </message>
    <message>
        <source>This is a hard position. Now trying: %1.</source>
        <translation>Cette position est difficile. Essai en cours&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Checking the position.</source>
        <translation>Vérification de la position.</translation>
    </message>
    <message>
        <source>Just give me a digit</source>
        <translation>Donnez-moi juste un chiffre</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>Apprendre cette technique</translation>
    </message>
    <message>
        <source>Go back to the last correct position</source>
        <translation>Revenir à la dernière position juste</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Show the digit</source>
        <translation>Afficher le chiffre</translation>
    </message>
    <message>
        <source>Read the first part</source>
        <translation>Lire la première partie</translation>
    </message>
    <message>
        <source>Read all the reasoning</source>
        <translation>Lire tout le raisonnement</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>Let Nonet judge my notes</source>
        <translation>Laisser Nonet interpréter mes notes</translation>
    </message>
    <message>
        <source>My notes are only reminders</source>
        <translation>Mes notes ne sont que des aide-mémoire</translation>
    </message>
    <message>
        <source>My notes list every possible digit</source>
        <translation>Mes notes indiquent tous les chiffres possibles</translation>
    </message>
    <message>
        <source>Say what the drawings mean…</source>
        <translation>Indiquer le sens des dessins…</translation>
    </message>
</context>
<context>
    <name>nonet::Importer</name>
    <message>
        <source>Nonet opens one file at a time.</source>
        <translation>Nonet n’ouvre qu’un fichier à la fois.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) so far.</source>
        <translation>
            <numerusform>%Ln grille pour l’instant.</numerusform>
            <numerusform>%Ln grilles pour l’instant.</numerusform>
        </translation>
    </message>
    <message>
        <source>No puzzle was read</source>
        <translation>Aucune grille n’a été lue</translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation>Impossible d’ouvrir %1</translation>
    </message>
    <message>
        <source>A rule may be missing</source>
        <translation>Il manque peut-être une règle</translation>
    </message>
    <message>
        <source>There is no text, picture or file to paste.</source>
        <translation>Il n’y a ni texte, ni image, ni fichier à coller.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Lecture de l’image…</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
</context>
<context>
    <name>nonet::Interpreter</name>
    <message>
        <source>That proves out</source>
        <translation>Cela se vérifie</translation>
    </message>
    <message>
        <source>Under these rules the puzzle has exactly one solution. Nonet now checks them all, and hints can use them.</source>
        <translation>Avec ces règles, la grille a une solution unique. Nonet les vérifie désormais toutes, et les indices peuvent s’en servir.</translation>
    </message>
</context>
<context>
    <name>nonet::KeyRemark</name>
    <message>
        <source>This digit is part of the puzzle. Choose an empty cell.</source>
        <translation>Ce chiffre fait partie de la grille. Choisissez une case vide.</translation>
    </message>
    <message>
        <source>Notes go only in empty cells.</source>
        <translation>Les notes ne vont que dans les cases vides.</translation>
    </message>
    <message>
        <source>This board has only the digits 1 to %1.</source>
        <translation>Cette grille n’a que les chiffres de 1 à %1.</translation>
    </message>
</context>
<context>
    <name>nonet::Keypad</name>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>Pavé numérique</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Coin</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Chiffre</translation>
    </message>
    <message>
        <source>Enter digits. Space changes the mode.</source>
        <translation>Saisir des chiffres. Espace change de mode.</translation>
    </message>
    <message>
        <source>Note what a cell can hold (Ctrl + digit).</source>
        <translation>Noter ce qu’une case peut contenir (Ctrl + chiffre).</translation>
    </message>
    <message>
        <source>Note where a digit can go (Shift + digit).</source>
        <translation>Noter où un chiffre peut aller (Maj + chiffre).</translation>
    </message>
    <message>
        <source>Colour cells (Ctrl + Shift + digit).</source>
        <translation>Colorier des cases (Ctrl + Maj + chiffre).</translation>
    </message>
</context>
<context>
    <name>nonet::LessonColumn</name>
    <message>
        <source>The idea</source>
        <translation>Le principe</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>Comment la repérer</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
</context>
<context>
    <name>nonet::Library</name>
    <message>
        <source>&amp;Games…</source>
        <translation>&amp;Mes parties…</translation>
    </message>
    <message>
        <source>Stat&amp;istics…</source>
        <translation>S&amp;tatistiques…</translation>
    </message>
    <message>
        <source>Bac&amp;k Up Games…</source>
        <translation>S&amp;auvegarder les parties…</translation>
    </message>
    <message>
        <source>Restore Ga&amp;mes…</source>
        <translation>Resta&amp;urer les parties…</translation>
    </message>
</context>
<context>
    <name>nonet::ListDialog</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln grille</numerusform>
            <numerusform>%Ln grilles</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle List</source>
        <translation>Liste des grilles</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln puzzle(s) done</source>
        <translation>
            <numerusform>Terminé&#xa0;: %L1 sur %Ln grille</numerusform>
            <numerusform>Terminé&#xa0;: %L1 sur %Ln grilles</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>Grilles collées</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Aller à</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) could not be read</source>
        <translation>
            <numerusform>%Ln grille n’a pas pu être lue</numerusform>
            <numerusform>%Ln grilles n’ont pas pu être lues</numerusform>
        </translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Export all</source>
        <translation>Tout &amp;exporter</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
</context>
<context>
    <name>nonet::LiveVerdict</name>
    <message>
        <source>Keep searching</source>
        <translation>Continuer à chercher</translation>
    </message>
</context>
<context>
    <name>nonet::MarkerLegend</name>
    <message>
        <source>Long think</source>
        <translation>Réflexion</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
</context>
<context>
    <name>nonet::MarkingBars</name>
    <message>
        <source>&amp;Mark Up</source>
        <translation>Mar&amp;quage</translation>
    </message>
    <message>
        <source>Clic&amp;k Notes to Toggle or Place Them</source>
        <translation>Basculer ou placer les &amp;notes d’un clic</translation>
    </message>
    <message>
        <source>Show &amp;Notes</source>
        <translation>Afficher les &amp;notes</translation>
    </message>
    <message>
        <source>Filter &amp;Bar</source>
        <translation>Barre de &amp;filtres</translation>
    </message>
    <message>
        <source>Marking &amp;Tools</source>
        <translation>Outils de &amp;marquage</translation>
    </message>
</context>
<context>
    <name>nonet::Matchmaker</name>
    <message>
        <source>Making your puzzle</source>
        <translation>Création de votre grille</translation>
    </message>
    <message>
        <source>You can play on while you wait.</source>
        <translation>Vous pouvez continuer à jouer en attendant.</translation>
    </message>
    <message>
        <source>A puzzle for you</source>
        <translation>Une grille pour vous</translation>
    </message>
    <message>
        <source>It is at the level that you are working on.</source>
        <translation>Elle est du niveau que vous travaillez.</translation>
    </message>
    <message>
        <source>It needs a technique that Nonet has not seen you use yet: %1.</source>
        <translation>Elle demande une technique que Nonet n’a pas encore vue dans vos parties&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It needs a technique that you are working on: %1.</source>
        <translation>Elle demande une technique que vous travaillez&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>Apprendre cette technique</translation>
    </message>
</context>
<context>
    <name>nonet::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Solveur</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>Puzzle of the &amp;Day</source>
        <translation>Grille du &amp;jour</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>Re&amp;commencer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>&amp;Fill In All Notes</source>
        <translation>Remplir toutes les &amp;notes</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>&amp;Grille entière</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Résoudre</translation>
    </message>
    <message>
        <source>&amp;About This Puzzle</source>
        <translation>À &amp;propos de cette grille</translation>
    </message>
    <message>
        <source>S&amp;teps…</source>
        <translation>É&amp;tapes…</translation>
    </message>
    <message>
        <source>&amp;Watch…</source>
        <translation>&amp;Observer…</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>Re&amp;voir…</translation>
    </message>
    <message>
        <source>&amp;Practice…</source>
        <translation>&amp;Entraînement…</translation>
    </message>
    <message>
        <source>&amp;Techniques…</source>
        <translation>&amp;Techniques…</translation>
    </message>
    <message>
        <source>&amp;About Nonet</source>
        <translation>À &amp;propos de Nonet</translation>
    </message>
    <message>
        <source>S&amp;ettings…</source>
        <translation>&amp;Paramètres…</translation>
    </message>
    <message>
        <source>Chec&amp;kpoint Here</source>
        <translation>Po&amp;int de reprise ici</translation>
    </message>
    <message>
        <source>&amp;Back to Checkpoint</source>
        <translation>Re&amp;venir au point de reprise</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;How to Play…</source>
        <translation>&amp;Comment jouer…</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>&amp;Raccourcis…</translation>
    </message>
    <message>
        <source>&amp;Rules of This Puzzle</source>
        <translation>Rè&amp;gles de cette grille</translation>
    </message>
    <message>
        <source>Always Number &amp;Rows and Columns</source>
        <translation>Toujours numéroter les &amp;lignes et les colonnes</translation>
    </message>
    <message>
        <source>Say What the &amp;Drawings Mean…</source>
        <translation>Indiquer le sens des &amp;dessins…</translation>
    </message>
    <message>
        <source>Toda&amp;y</source>
        <translation>Aujour&amp;d’hui</translation>
    </message>
    <message>
        <source>A Puzzle &amp;for Me</source>
        <translation>Une grille &amp;faite pour moi</translation>
    </message>
    <message>
        <source>Select Box, Row or Colum&amp;n</source>
        <translation>Sélectionner le &amp;bloc, la ligne ou la colonne</translation>
    </message>
    <message>
        <source>&amp;Check My Reasoning</source>
        <translation>Vérifier &amp;mon raisonnement</translation>
    </message>
    <message>
        <source>&amp;Course…</source>
        <translation>C&amp;ours…</translation>
    </message>
</context>
<context>
    <name>nonet::MessagePanel</name>
    <message>
        <source>Only conflicts are marked</source>
        <translation>Seuls les conflits sont signalés</translation>
    </message>
    <message>
        <source>This puzzle is so hard that Nonet has yet to find its solution.</source>
        <translation>Cette grille est si difficile que Nonet n’en a pas encore trouvé la solution.</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Continuer à chercher</translation>
    </message>
</context>
<context>
    <name>nonet::MomentList</name>
    <message>
        <source>Moments</source>
        <translation>Moments</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Bilan</translation>
    </message>
</context>
<context>
    <name>nonet::NewGameDialog</name>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Symmetry of the givens</source>
        <translation>Symétrie des chiffres de départ</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>None</source>
        <comment>symmetry</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Quart de tour</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>symmetry</comment>
        <translation>Diagonale</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Apprenez-moi</translation>
    </message>
</context>
<context>
    <name>nonet::NoteFilterBar</name>
    <message>
        <source>Filter bar</source>
        <translation>Barre de filtres</translation>
    </message>
    <message>
        <source>All</source>
        <comment>all notes</comment>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Pairs</source>
        <comment>cells with two notes</comment>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Hide the filter bar</source>
        <translation>Masquer la barre de filtres</translation>
    </message>
</context>
<context>
    <name>nonet::PageChoices</name>
    <message>
        <source>&amp;Solutions at the back</source>
        <translation>&amp;Solutions à la fin</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message numerus="yes">
        <source>%n to a page</source>
        <translation>
            <numerusform>%n par page</numerusform>
            <numerusform>%n par page</numerusform>
        </translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Mise en page</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>P&amp;apier</translation>
    </message>
    <message>
        <source>A &amp;cover</source>
        <translation>Une c&amp;ouverture</translation>
    </message>
    <message>
        <source>A line for a na&amp;me</source>
        <translation>Une ligne pour le &amp;nom</translation>
    </message>
</context>
<context>
    <name>nonet::PagePreview</name>
    <message>
        <source>Previous</source>
        <translation>Précédente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Page %L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>nonet::PathPage</name>
    <message>
        <source>Solving it step by step…</source>
        <translation>Résolution pas à pas…</translation>
    </message>
    <message>
        <source>There is a solve path once the puzzle has exactly one solution.</source>
        <translation>Le chemin de résolution apparaît dès que la grille a exactement une solution.</translation>
    </message>
    <message>
        <source>No path yet</source>
        <translation>Pas encore de chemin</translation>
    </message>
    <message>
        <source>The way in</source>
        <translation>L’amorce</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>Étape la plus dure</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
</context>
<context>
    <name>nonet::PictureFlow</name>
    <message>
        <source>Markings not read</source>
        <translation>Marques non lues</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) in doubt</source>
        <translation>
            <numerusform>%n case douteuse</numerusform>
            <numerusform>%n cases douteuses</numerusform>
        </translation>
    </message>
    <message>
        <source>Some markings were not read</source>
        <translation>Certaines marques n’ont pas été lues</translation>
    </message>
    <message>
        <source>The grid has lines, dots or the like that may be rules. Add them on the board, or play without them.</source>
        <translation>La grille comporte des traits, des points ou d’autres marques qui sont peut-être des règles. Ajoutez-les sur la grille, ou jouez sans eux.</translation>
    </message>
    <message>
        <source>No puzzle was read</source>
        <translation>Aucune grille n’a été lue</translation>
    </message>
    <message>
        <source>If there is one, show Nonet its corners, or type it in with the picture beside it.</source>
        <translation>S’il y en a une, montrez ses coins à Nonet, ou saisissez-la avec l’image à côté.</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <translation>Afficher l’image</translation>
    </message>
</context>
<context>
    <name>nonet::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
</context>
<context>
    <name>nonet::PlacementGuide</name>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Your place in the course</source>
        <translation>Votre place dans le cours</translation>
    </message>
    <message>
        <source>The best place for you is the very beginning.</source>
        <translation>Le mieux pour vous est de commencer au tout début.</translation>
    </message>
    <message numerus="yes">
        <source>You can skip the first %n stages, up to the end of the chapter “%1”. They stay open to you.</source>
        <translation>
            <numerusform>Vous pouvez passer %n module, jusqu’à la fin du chapitre «&#xa0;%1&#xa0;». Il vous reste ouvert.</numerusform>
            <numerusform>Vous pouvez passer les %n premiers modules, jusqu’à la fin du chapitre «&#xa0;%1&#xa0;». Ils vous restent ouverts.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next stage: %1.</source>
        <translation>Module suivant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Start there</source>
        <translation>Commencer là</translation>
    </message>
</context>
<context>
    <name>nonet::PlayArea</name>
    <message>
        <source>Fill Notes</source>
        <extracomment>On a small button. It fills in all notes.</extracomment>
        <translation>Tout noter</translation>
    </message>
</context>
<context>
    <name>nonet::PrintDialog</name>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Enregistrer en P&amp;DF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>L’imprimante n’a pas accepté les pages.</translation>
    </message>
    <message numerus="yes">
        <source>Sent %Ln page(s) to the printer.</source>
        <translation>
            <numerusform>%Ln page envoyée à l’imprimante.</numerusform>
            <numerusform>%Ln pages envoyées à l’imprimante.</numerusform>
        </translation>
    </message>
    <message>
        <source>The PDF could not be finished.</source>
        <translation>Impossible de terminer le PDF.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier %1 enregistré.</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>Préparation des pages…</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Options</translation>
    </message>
</context>
<context>
    <name>nonet::PuzzleListModel</name>
    <message>
        <source>%1, %2, done</source>
        <extracomment>For a screen reader: a puzzle&apos;s title and level.</extracomment>
        <translation>%1, %2, terminée</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Grille %L1</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <translation>%L1. %2</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Pas de solution</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Plusieurs solutions</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Non classée</translation>
    </message>
</context>
<context>
    <name>nonet::PuzzleListView</name>
    <message>
        <source>✓ Done</source>
        <translation>✓ Terminée</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Grilles</translation>
    </message>
</context>
<context>
    <name>nonet::Quiz</name>
    <message>
        <source>Looking for a position that needs this technique.</source>
        <translation>Recherche d’une position qui demande cette technique.</translation>
    </message>
    <message>
        <source>I don’t know this one</source>
        <translation>Je ne sais pas</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>Aidez-moi</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>Autre position</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>C’est juste</translation>
    </message>
    <message>
        <source>Your move follows from this technique.</source>
        <translation>Votre coup découle bien de cette technique.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>Pas celui-là</translation>
    </message>
    <message>
        <source>That move does not follow from this technique. Look again.</source>
        <translation>Ce coup ne découle pas de cette technique. Regardez encore.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Not by this technique</source>
        <translation>Pas par cette technique</translation>
    </message>
</context>
<context>
    <name>nonet::ReasonChecker</name>
    <message>
        <source>Check my reasoning</source>
        <translation>Vérifier mon raisonnement</translation>
    </message>
    <message>
        <source>Select the cells of a pattern, or draw a chain of strong and weak links between notes. Then ask again, and Nonet says what follows.</source>
        <translation>Sélectionnez les cases d’un motif, ou tracez une chaîne de liens forts et faibles entre des notes. Redemandez ensuite, et Nonet dira ce qui en découle.</translation>
    </message>
    <message>
        <source>Show the marking tools</source>
        <translation>Afficher les outils de marquage</translation>
    </message>
    <message numerus="yes">
        <source>Nonet checks at most %n link(s) at a time.</source>
        <translation>
            <numerusform>Nonet vérifie au plus %n lien à la fois.</numerusform>
            <numerusform>Nonet vérifie au plus %n liens à la fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nonet checks at most %n empty cell(s) at a time.</source>
        <translation>
            <numerusform>Nonet vérifie au plus %n case vide à la fois.</numerusform>
            <numerusform>Nonet vérifie au plus %n cases vides à la fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make it a weak link</source>
        <translation>En faire un lien faible</translation>
    </message>
    <message>
        <source>Remove this link</source>
        <translation>Retirer ce lien</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copié&#xa0;: %1</translation>
    </message>
    <message>
        <source>Copy as Eureka</source>
        <translation>Copier en Eureka</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>Check my links instead</source>
        <translation>Vérifier plutôt mes liens</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Non vérifié</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Vérification</translation>
    </message>
    <message>
        <source>Working out what follows.</source>
        <translation>Recherche de ce qui en découle.</translation>
    </message>
    <message>
        <source>This position has no solution, so nothing can be proved in it.</source>
        <translation>Cette position n’a pas de solution&#xa0;: on ne peut donc rien y prouver.</translation>
    </message>
    <message>
        <source>The board has a mistake, which this check leaves out. A hint will show it.</source>
        <translation>La grille contient une erreur, que cette vérification laisse de côté. Un indice la montrera.</translation>
    </message>
</context>
<context>
    <name>nonet::RecentFiles</name>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vider la liste</translation>
    </message>
</context>
<context>
    <name>nonet::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Revue de la partie</translation>
    </message>
    <message>
        <source>Previous moment</source>
        <translation>Moment précédent</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Moment suivant</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Votre partie</translation>
    </message>
    <message>
        <source>Going through the moves…</source>
        <translation>Examen des coups…</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>This is the board as you left it.</source>
        <translation>Voici la grille telle que vous l’avez laissée.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Coup %1 sur %2</translation>
    </message>
</context>
<context>
    <name>nonet::RulesCard</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Close the rules</source>
        <translation>Fermer les règles</translation>
    </message>
    <message>
        <source>Rules of this puzzle.</source>
        <translation>Règles de cette grille.</translation>
    </message>
    <message>
        <source>From the setter</source>
        <translation>De l’auteur</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a rule&apos;s name and what it demands</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Say what the drawings mean…</source>
        <translation>Indiquer le sens des dessins…</translation>
    </message>
    <message>
        <source>Nonet checks</source>
        <translation>Nonet vérifie</translation>
    </message>
    <message>
        <source>None of the rules.</source>
        <translation>Aucune des règles.</translation>
    </message>
    <message>
        <source>Nonet cannot check</source>
        <translation>Nonet ne peut pas vérifier</translation>
    </message>
</context>
<context>
    <name>nonet::RulesDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Commencer à jouer</translation>
    </message>
</context>
<context>
    <name>nonet::RulesPicker</name>
    <message>
        <source>With diagonals</source>
        <translation>Avec diagonales</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Kind of rules</source>
        <translation>Type de règles</translation>
    </message>
    <message>
        <source>Grids</source>
        <translation>Grilles</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Sum lines</source>
        <translation>Lignes à somme</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marques</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Extérieur</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Grille entière</translation>
    </message>
</context>
<context>
    <name>nonet::Saver</name>
    <message>
        <source>Nonet game</source>
        <translation>Partie Nonet</translation>
    </message>
    <message>
        <source>%1 now holds something else, and was left as it is.</source>
        <translation>Le fichier %1 contient maintenant autre chose et a été laissé tel quel.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Enregistrement impossible</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier %1 enregistré.</translation>
    </message>
</context>
<context>
    <name>nonet::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Valeurs par défaut</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>As the system</source>
        <comment>language</comment>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>As the system</source>
        <comment>theme</comment>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Letters, A to P</source>
        <translation>Lettres, de A à P</translation>
    </message>
    <message>
        <source>Numbers, 10 to 25</source>
        <translation>Nombres, de 10 à 25</translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation>Afficher le &amp;chronomètre</translation>
    </message>
    <message>
        <source>&amp;Expert notation in hints (r7c5)</source>
        <translation>Notation e&amp;xperte dans les indices (r7c5)</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a group of settings</comment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Show &amp;mistakes</source>
        <translation>Afficher les &amp;erreurs</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>As conflicts</source>
        <translation>En cas de conflit</translation>
    </message>
    <message>
        <source>Against the solution</source>
        <translation>D’après la solution</translation>
    </message>
    <message>
        <source>&amp;Input</source>
        <translation>&amp;Saisie</translation>
    </message>
    <message>
        <source>Cell first</source>
        <translation>La case d’abord</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Le chiffre d’abord</translation>
    </message>
    <message>
        <source>&amp;Automatic notes</source>
        <translation>Notes &amp;automatiques</translation>
    </message>
    <message>
        <source>Highlight</source>
        <comment>a group of settings</comment>
        <translation>Mettre en évidence</translation>
    </message>
    <message>
        <source>The selected cell’s &amp;row, column and box</source>
        <translation>La ligne, la colonne et le &amp;bloc de la case choisie</translation>
    </message>
    <message>
        <source>Digits above &amp;9</source>
        <translation>Chiffres au-delà de &amp;9</translation>
    </message>
    <message>
        <source>Cells with the same &amp;digit</source>
        <translation>Les cases de même &amp;chiffre</translation>
    </message>
    <message>
        <source>&amp;Notes of the same digit</source>
        <translation>Les &amp;notes de même chiffre</translation>
    </message>
    <message>
        <source>Always n&amp;umber the rows and columns</source>
        <translation>Toujours n&amp;uméroter les lignes et les colonnes</translation>
    </message>
    <message>
        <source>N&amp;otes that you write</source>
        <translation>Les n&amp;otes que vous écrivez</translation>
    </message>
    <message>
        <source>Let Nonet judge</source>
        <translation>Laisser Nonet en juger</translation>
    </message>
    <message>
        <source>List every possible digit</source>
        <translation>Indiquent tous les chiffres possibles</translation>
    </message>
    <message>
        <source>Are only reminders</source>
        <translation>Ne sont que des aide-mémoire</translation>
    </message>
    <message>
        <source>&amp;Patterns on colours (always in high contrast)</source>
        <translation>&amp;Motifs sur les couleurs (toujours en contraste élevé)</translation>
    </message>
    <message>
        <source>Filled-in notes respect &amp;sums and clues</source>
        <translation>Les notes remplies &amp;respectent sommes et contraintes</translation>
    </message>
    <message>
        <source>Clic&amp;k a note to toggle it, double-click to place it</source>
        <translation>Un clic bascule une note, un double-clic la &amp;place</translation>
    </message>
    <message>
        <source>&amp;Fill in the last cell of a row, column or box</source>
        <translation>Remplir la &amp;dernière case des lignes, colonnes et blocs</translation>
    </message>
</context>
<context>
    <name>nonet::ShortcutsDialog</name>
    <message>
        <source>On the board</source>
        <translation>Dans la grille</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Se déplacer</translation>
    </message>
    <message>
        <source>Select more</source>
        <translation>Étendre la sélection</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Corner note</source>
        <translation>Note de coin</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Change the mode</source>
        <translation>Changer de mode</translation>
    </message>
    <message>
        <source>Write the chosen digit</source>
        <translation>Écrire le chiffre choisi</translation>
    </message>
    <message>
        <source>Go on with a hint</source>
        <translation>Avancer dans un indice</translation>
    </message>
    <message>
        <source>Go back in a hint</source>
        <translation>Reculer dans un indice</translation>
    </message>
    <message>
        <source>Close a hint</source>
        <translation>Fermer un indice</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a submenu and its entry</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Enter a digit</source>
        <translation>Saisir un chiffre</translation>
    </message>
    <message>
        <source>Show one digit’s notes</source>
        <translation>Afficher les notes d’un chiffre</translation>
    </message>
    <message>
        <source>Find the cells that a hint names</source>
        <translation>Repérer les cases que cite un indice</translation>
    </message>
    <message>
        <source>Show one letter’s notes</source>
        <translation>Afficher les notes d’une lettre</translation>
    </message>
</context>
<context>
    <name>nonet::Showcase</name>
    <message>
        <source>An example</source>
        <translation>Un exemple</translation>
    </message>
</context>
<context>
    <name>nonet::SkillMap</name>
    <message>
        <source>Nonet is looking through your games.</source>
        <translation>Nonet parcourt vos parties.</translation>
    </message>
</context>
<context>
    <name>nonet::SkillTiles</name>
    <message>
        <source>Your skills</source>
        <translation>Vos acquis</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a technique, and how well it is known</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>nonet::SolverFlow</name>
    <message>
        <source>Solving</source>
        <translation>Résolution</translation>
    </message>
    <message>
        <source>Searching for the solution.</source>
        <translation>Recherche de la solution.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Pas de solution</translation>
    </message>
    <message numerus="yes">
        <source>The solution replaces %n of your entries.</source>
        <translation>
            <numerusform>La solution remplace %n de vos chiffres.</numerusform>
            <numerusform>La solution remplace %n de vos chiffres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::StageGuide</name>
    <message>
        <source>Making a puzzle that needs this technique.</source>
        <translation>Création d’une grille qui demande cette technique.</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Position suivante</translation>
    </message>
    <message>
        <source>You find it by yourself now. All that is left is to use it in a game.</source>
        <translation>Vous la trouvez maintenant sans aide. Il ne reste qu’à l’utiliser dans une partie.</translation>
    </message>
    <message>
        <source>That took hardly any help. You are ready to try without.</source>
        <translation>Il ne vous a presque pas fallu d’aide. Vous pouvez essayer sans.</translation>
    </message>
    <message>
        <source>Find one more, and this step is done.</source>
        <translation>Trouvez encore un exemple, et cette étape est terminée.</translation>
    </message>
    <message>
        <source>The next one comes with less help.</source>
        <translation>Pour le prochain, vous aurez moins d’aide.</translation>
    </message>
    <message>
        <source>Next to review: %1</source>
        <translation>À réviser ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>This puzzle needs the technique at some point, and nothing will tell you when. Hints are there if you want them.</source>
        <translation>Cette grille demande la technique à un moment donné, et rien ne vous dira quand. Les indices sont là si vous en voulez.</translation>
    </message>
    <message>
        <source>You have completed this stage already.</source>
        <translation>Vous avez déjà terminé ce module.</translation>
    </message>
    <message>
        <source>Finishing it completes the stage.</source>
        <translation>Finissez-la pour terminer le module.</translation>
    </message>
    <message>
        <source>It opens in the main window. The game that is there now is kept with your other games.</source>
        <translation>Elle s’ouvre dans la fenêtre principale. La partie en cours est conservée avec vos autres parties.</translation>
    </message>
    <message>
        <source>It also has steps from further on in the course.</source>
        <translation>Elle comporte aussi des étapes vues plus loin dans le cours.</translation>
    </message>
    <message>
        <source>Play this puzzle</source>
        <translation>Jouer cette grille</translation>
    </message>
    <message>
        <source>Go on with the one that I began</source>
        <translation>Reprendre celle que j’ai commencée</translation>
    </message>
    <message>
        <source>Leave it for later, and go on to: %1</source>
        <translation>La garder pour plus tard, et passer à&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>nonet::StageList</name>
    <message>
        <source>Stages</source>
        <translation>Modules</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a stage and how far it has come</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>nonet::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Times are of unaided games alone. Help is a hint or Solve. A head start is a puzzle that you had played before, or that came partly filled.</source>
        <translation>Les temps ne concernent que les parties sans aide. Les indices et «&#xa0;Résoudre&#xa0;» comptent comme une aide. «&#xa0;Avec avance&#xa0;» désigne une grille déjà jouée, ou en partie remplie au départ.</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Pas encore de partie terminée</translation>
    </message>
    <message>
        <source>Finish a game, and your times, your trend and your daily streak will be here.</source>
        <translation>Terminez une partie, et vous verrez ici vos temps, votre évolution et votre série de jours.</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>Parties terminées</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln jour</numerusform>
            <numerusform>%Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Plus longue série</translation>
    </message>
    <message>
        <source>You have finished a game today.</source>
        <translation>Vous avez terminé une partie aujourd’hui.</translation>
    </message>
    <message>
        <source>Finish a game today to keep your streak.</source>
        <translation>Terminez une partie aujourd’hui pour prolonger votre série.</translation>
    </message>
    <message>
        <source>Finish a game today to begin a streak.</source>
        <translation>Terminez une partie aujourd’hui pour commencer une série.</translation>
    </message>
    <message numerus="yes">
        <source>Your daily streak is %Ln day(s), and your longest is %L1.</source>
        <translation>
            <numerusform>Votre série en cours est de %Ln jour, et la plus longue de %L1.</numerusform>
            <numerusform>Votre série en cours est de %Ln jours, et la plus longue de %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::StencilList</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Zones</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Between cells</source>
        <translation>Entre les cases</translation>
    </message>
    <message>
        <source>In a cell</source>
        <translation>Dans une case</translation>
    </message>
    <message>
        <source>Beside the board</source>
        <translation>À côté de la grille</translation>
    </message>
    <message>
        <source>The whole board</source>
        <translation>Toute la grille</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>Chiffres de départ</translation>
    </message>
    <message>
        <source>%1, in this puzzle</source>
        <translation>%1, dans cette grille</translation>
    </message>
</context>
<context>
    <name>nonet::StepViewer</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>nonet::StepsDialog</name>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Which steps to list</source>
        <translation>Étapes à afficher</translation>
    </message>
    <message>
        <source>Available now</source>
        <translation>Possibles maintenant</translation>
    </message>
    <message>
        <source>Whole path</source>
        <translation>Parcours complet</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Technique</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s).</source>
        <translation>
            <numerusform>%n étape.</numerusform>
            <numerusform>%n étapes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your mistakes are left out.</source>
        <translation>Vos erreurs sont ignorées.</translation>
    </message>
    <message>
        <source>&amp;Apply This Step</source>
        <translation>&amp;Appliquer l’étape</translation>
    </message>
    <message>
        <source>&amp;Play Up to Here</source>
        <translation>&amp;Jouer jusqu’ici</translation>
    </message>
    <message>
        <source>&amp;Fill All Singles</source>
        <translation>Placer les &amp;singletons</translation>
    </message>
    <message>
        <source>Copy as &amp;Eureka</source>
        <translation>Copier en &amp;Eureka</translation>
    </message>
    <message>
        <source>Plays all the steps of the whole path that come before this one.</source>
        <translation>Joue toutes les étapes de la résolution complète qui précèdent celle-ci.</translation>
    </message>
    <message>
        <source>The chain is on the clipboard.</source>
        <translation>La chaîne est dans le presse-papiers.</translation>
    </message>
</context>
<context>
    <name>nonet::Stylus</name>
    <message>
        <source>The colour is now %1.</source>
        <translation>La couleur est maintenant %1.</translation>
    </message>
    <message>
        <source>The board has no room for more marks.</source>
        <translation>La grille n’a plus de place pour d’autres marques.</translation>
    </message>
    <message>
        <source>%1 is no candidate here.</source>
        <translation>Le %1 n’est pas un candidat ici.</translation>
    </message>
    <message>
        <source>The link is drawn.</source>
        <translation>Le lien est tracé.</translation>
    </message>
    <message>
        <source>The link is gone.</source>
        <translation>Le lien est retiré.</translation>
    </message>
    <message>
        <source>The line is drawn.</source>
        <translation>Le trait est tracé.</translation>
    </message>
    <message>
        <source>The line is gone.</source>
        <translation>Le trait est retiré.</translation>
    </message>
    <message>
        <source>The %1 has colour %2.</source>
        <translation>Le %1 a la couleur %2.</translation>
    </message>
    <message>
        <source>The %1 has no colour.</source>
        <translation>Le %1 n’a pas de couleur.</translation>
    </message>
    <message>
        <source>The marks are gone.</source>
        <translation>Les marques sont effacées.</translation>
    </message>
    <message>
        <source>Pick a note to colour, or type it.</source>
        <translation>Choisissez une note à colorier, ou tapez-la.</translation>
    </message>
    <message>
        <source>Pick a note to link the %1 to, or the same to stop.</source>
        <translation>Choisissez une note à lier au %1, ou la même pour arrêter.</translation>
    </message>
    <message>
        <source>Pick a note to start a strong link.</source>
        <translation>Choisissez la première note d’un lien fort.</translation>
    </message>
    <message>
        <source>Pick a note to start a weak link.</source>
        <translation>Choisissez la première note d’un lien faible.</translation>
    </message>
    <message>
        <source>Drag a line, or pick a cell to start it.</source>
        <translation>Tracez un trait, ou choisissez sa première case.</translation>
    </message>
    <message>
        <source>Pick the next cell, or the same to stop.</source>
        <translation>Choisissez la case suivante, ou la même pour arrêter.</translation>
    </message>
    <message>
        <source>Choose a tool to mark up the board.</source>
        <translation>Choisissez un outil pour marquer la grille.</translation>
    </message>
</context>
<context>
    <name>nonet::TallyTable</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminées</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avec avance</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>For a screen reader: a column&apos;s heading, and its figure.</extracomment>
        <translation>%1&#xa0;: %2</translation>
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
        <translation>Essayer ces règles</translation>
    </message>
    <message>
        <source>What the Drawings Mean</source>
        <translation>Sens des dessins</translation>
    </message>
    <message>
        <source>Drawings and rules</source>
        <translation>Dessins et règles</translation>
    </message>
    <message>
        <source>Say what each kind of drawing means. Nonet takes the rules if they give exactly one solution, and keeps your progress.</source>
        <translation>Indiquez ce que signifie chaque type de dessin. Nonet adopte ces règles si elles donnent une solution unique, et conserve votre progression.</translation>
    </message>
    <message>
        <source>On the whole board</source>
        <translation>Sur toute la grille</translation>
    </message>
    <message>
        <source>From the setter</source>
        <translation>De l’auteur</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>Aucune règle</translation>
    </message>
    <message>
        <source>Trying these rules…</source>
        <translation>Essai de ces règles…</translation>
    </message>
    <message>
        <source>Under these rules the puzzle has no solution, so one of them is not right.</source>
        <translation>Avec ces règles, la grille n’a pas de solution&#xa0;: l’une d’elles n’est donc pas la bonne.</translation>
    </message>
    <message>
        <source>Under these rules the puzzle has several solutions, so a rule is still missing.</source>
        <translation>Avec ces règles, la grille a plusieurs solutions&#xa0;: il manque donc encore une règle.</translation>
    </message>
    <message>
        <source>The setter’s solution breaks one of these rules.</source>
        <translation>La solution de l’auteur enfreint l’une de ces règles.</translation>
    </message>
    <message>
        <source>Nonet could not work out whether these rules give exactly one solution.</source>
        <translation>Nonet n’a pas pu déterminer si ces règles donnent une solution unique.</translation>
    </message>
</context>
<context>
    <name>nonet::TextPage</name>
    <message>
        <source>Write it from the clues again</source>
        <translation>Le récrire d’après les contraintes</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>Rules text</source>
        <translation>Texte des règles</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>A&amp;uteur</translation>
    </message>
    <message>
        <source>This text follows the clues until you change it.</source>
        <translation>Ce texte suit les contraintes tant que vous ne le modifiez pas.</translation>
    </message>
    <message>
        <source>This text no longer follows the clues.</source>
        <translation>Ce texte ne suit plus les contraintes.</translation>
    </message>
</context>
<context>
    <name>nonet::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
</context>
<context>
    <name>nonet::TodayPage</name>
    <message>
        <source>Back to the Board</source>
        <translation>Retour à la grille</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>Pour vous</translation>
    </message>
    <message>
        <source>A puzzle for me</source>
        <translation>Une grille pour moi</translation>
    </message>
    <message>
        <source>It lies at the edge of what you know.</source>
        <translation>Elle est à la limite de ce que vous savez.</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>Le cours</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Continue your game</source>
        <translation>Reprendre votre partie</translation>
    </message>
    <message>
        <source>You have been through every stage.</source>
        <translation>Vous avez parcouru tous les modules.</translation>
    </message>
    <message>
        <source>Course: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Hidden pair&quot;.</extracomment>
        <translation>Cours&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n stage(s) done</source>
        <translation>
            <numerusform>Progression&#xa0;: %1 sur %n module</numerusform>
            <numerusform>Progression&#xa0;: %1 sur %n modules</numerusform>
        </translation>
    </message>
    <message>
        <source>No technique is due today.</source>
        <translation>Aucune technique à réviser aujourd’hui.</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Entraînement&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n technique(s) due for another look</source>
        <translation>
            <numerusform>%n technique à réviser</numerusform>
            <numerusform>%n techniques à réviser</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::ToolActions</name>
    <message>
        <source>C&amp;olour</source>
        <translation>C&amp;ouleur</translation>
    </message>
    <message>
        <source>Wi&amp;pe Off</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>&amp;No Tool</source>
        <translation>&amp;Aucun outil</translation>
    </message>
    <message>
        <source>&amp;Colour Notes</source>
        <translation>&amp;Colorier les notes</translation>
    </message>
    <message>
        <source>&amp;Strong Link</source>
        <translation>Lien &amp;fort</translation>
    </message>
    <message>
        <source>&amp;Weak Link</source>
        <translation>Lien fai&amp;ble</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Trait</translation>
    </message>
    <message>
        <source>Colour &amp;%1</source>
        <translation>Couleur &amp;%1</translation>
    </message>
    <message>
        <source>All &amp;Colours</source>
        <translation>Toutes les &amp;couleurs</translation>
    </message>
    <message>
        <source>All &amp;Links</source>
        <translation>Tous les &amp;liens</translation>
    </message>
    <message>
        <source>All L&amp;ines</source>
        <translation>Tous les &amp;traits</translation>
    </message>
    <message>
        <source>&amp;Every Mark</source>
        <translation>Toutes les &amp;marques</translation>
    </message>
</context>
<context>
    <name>nonet::ToolBox</name>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Outils</translation>
    </message>
</context>
<context>
    <name>nonet::ToolStrip</name>
    <message>
        <source>Marking tools</source>
        <translation>Outils de marquage</translation>
    </message>
    <message>
        <source>Hide the marking tools</source>
        <translation>Masquer les outils de marquage</translation>
    </message>
    <message>
        <source>The colour for notes and lines is %1</source>
        <translation>La couleur des notes et des traits est %1</translation>
    </message>
</context>
<context>
    <name>nonet::TrendChart</name>
    <message>
        <source>The trend of your times. The arrow keys go from point to point.</source>
        <translation>L’évolution de vos temps. Les flèches passent d’un point à l’autre.</translation>
    </message>
    <message>
        <source>Finish a game of this level on your own to see your trend.</source>
        <translation>Terminez sans aide une partie de ce niveau pour voir votre évolution.</translation>
    </message>
    <message>
        <source>Game %1 of %2, on %3: %4</source>
        <extracomment>%3 is a date, and %4 the time that the game took.</extracomment>
        <translation>Partie %1 sur %2, le %3&#xa0;: %4</translation>
    </message>
    <message numerus="yes">
        <source>Median of %Ln game(s) up to %1: %2</source>
        <extracomment>%1 is a date, and %2 the median of the times that the games took.</extracomment>
        <translation>
            <numerusform>Médiane de %Ln partie jusqu’au %1&#xa0;: %2</numerusform>
            <numerusform>Médiane de %Ln parties jusqu’au %1&#xa0;: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
</context>
<context>
    <name>nonet::UnstoredDialog</name>
    <message>
        <source>Save Before Quitting?</source>
        <translation>Enregistrer avant de quitter&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Quit Without Saving</source>
        <translation>&amp;Quitter sans enregistrer</translation>
    </message>
    <message>
        <source>&amp;Keep Playing</source>
        <translation>&amp;Continuer à jouer</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>Your last moves are not stored</source>
        <translation>Vos derniers coups ne sont pas conservés</translation>
    </message>
    <message>
        <source>If you quit now, they are lost. You can save the game as a file, and open that later.</source>
        <translation>Si vous quittez maintenant, ils seront perdus. Vous pouvez enregistrer la partie dans un fichier et l’ouvrir plus tard.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, moves in %Ln game(s) are lost. You can save them as numbered files, and open those later.</source>
        <translation>
            <numerusform>Si vous quittez maintenant, des coups de %Ln partie seront perdus. Vous pouvez l’enregistrer dans un fichier et l’ouvrir plus tard.</numerusform>
            <numerusform>Si vous quittez maintenant, des coups de %Ln parties seront perdus. Vous pouvez les enregistrer dans des fichiers numérotés et les ouvrir plus tard.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk has not answered yet.</source>
        <translation>Le disque n’a pas encore répondu.</translation>
    </message>
    <message>
        <source>Nonet game</source>
        <translation>Partie Nonet</translation>
    </message>
</context>
<context>
    <name>nonet::WatchDialog</name>
    <message>
        <source>Watch the solver</source>
        <translation>Observer le solveur</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Observer</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparer</translation>
    </message>
</context>
<context>
    <name>nonet::Welcome</name>
    <message>
        <source>Where to begin</source>
        <translation>Par où commencer</translation>
    </message>
    <message>
        <source>Take a short test, or start a game.</source>
        <translation>Faites un court test, ou lancez une partie.</translation>
    </message>
    <message>
        <source>Find my level</source>
        <translation>Trouver mon niveau</translation>
    </message>
    <message>
        <source>How hard?</source>
        <translation>Quelle difficulté&#xa0;?</translation>
    </message>
    <message>
        <source>Start a game of your level.</source>
        <translation>Lancez une partie de votre niveau.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>How well do you know Sudoku?</source>
        <translation>Connaissez-vous bien le sudoku&#xa0;?</translation>
    </message>
    <message>
        <source>I am new to it</source>
        <translation>Je débute</translation>
    </message>
    <message>
        <source>I have solved some</source>
        <translation>J’en ai déjà résolu</translation>
    </message>
    <message>
        <source>I am an expert</source>
        <translation>Je le maîtrise</translation>
    </message>
    <message>
        <source>An easy game</source>
        <translation>Une partie facile</translation>
    </message>
    <message>
        <source>A medium game</source>
        <translation>Une partie moyenne</translation>
    </message>
    <message>
        <source>Advanced: pairs and triples</source>
        <translation>Avancé&#xa0;: paires et triplets</translation>
    </message>
    <message>
        <source>Master: fish and wings</source>
        <translation>Maître&#xa0;: poissons et ailes</translation>
    </message>
    <message>
        <source>Grandmaster: chains</source>
        <translation>Grand maître&#xa0;: chaînes</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>nonet::WordPointer</name>
    <message>
        <source>Left and Right light up the cells that the words name, in turn.</source>
        <translation>Les flèches Gauche et Droite mettent tour à tour en évidence les cases que cite le texte.</translation>
    </message>
</context>
<context>
    <name>nonet::Workshop</name>
    <message>
        <source>What to look at</source>
        <translation>Éléments à afficher</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Vérifier</translation>
    </message>
    <message>
        <source>Pat&amp;h</source>
        <translation>C&amp;hemin</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Finir</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>Te&amp;xte</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>Begin another draft. This one stays among your games.</source>
        <translation>Commencer un autre brouillon. Celui-ci reste parmi vos parties.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Replace this draft with the puzzle or link on the clipboard.</source>
        <translation>Remplacer ce brouillon par la grille ou le lien du presse-papiers.</translation>
    </message>
    <message>
        <source>T&amp;est</source>
        <translation>T&amp;ester</translation>
    </message>
    <message>
        <source>Play it in the main window, and come back.</source>
        <translation>La jouer dans la fenêtre principale, puis revenir.</translation>
    </message>
    <message>
        <source>Sha&amp;re</source>
        <translation>&amp;Partager</translation>
    </message>
    <message>
        <source>Copy a SudokuPad link.</source>
        <translation>Copier un lien SudokuPad.</translation>
    </message>
    <message>
        <source>Mind that the puzzle has no solution.</source>
        <translation>Attention, la grille n’a pas de solution.</translation>
    </message>
    <message>
        <source>Mind that the puzzle has more than one solution.</source>
        <translation>Attention, la grille a plusieurs solutions.</translation>
    </message>
    <message>
        <source>Mind that the puzzle is not yet known to have just one solution.</source>
        <translation>Attention, on ne sait pas encore si la grille a une solution unique.</translation>
    </message>
</context>
<context>
    <name>nonet::watch::Commentary</name>
    <message>
        <source>States</source>
        <translation>États</translation>
    </message>
    <message>
        <source>The partly filled boards that the search has visited.</source>
        <translation>Les grilles partiellement remplies que la recherche a visitées.</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Impasses</translation>
    </message>
    <message>
        <source>The states that turned out to be impossible.</source>
        <translation>Les états qui se sont révélés impossibles.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>The tries that lead from the givens to this state.</source>
        <translation>Les essais qui mènent des chiffres de départ à cet état.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>The states on the stack or in the queue.</source>
        <translation>Les états dans la pile ou dans la file.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
</context>
<context>
    <name>nonet::watch::ComparisonPage</name>
    <message>
        <source>A state is a partly filled board. Each line of the chart marks ten times as many states as the one before. Fewer states need not mean less time, since propagation works harder on each.</source>
        <translation>Un état est une grille partiellement remplie. Chaque trait du graphique marque dix fois plus d’états que le précédent. Moins d’états ne veut pas toujours dire moins de temps, car la propagation travaille davantage sur chacun.</translation>
    </message>
    <message>
        <source>Every strategy, one puzzle</source>
        <translation>Toutes les stratégies, une même grille</translation>
    </message>
    <message>
        <source>Running strategy %1 of %2…</source>
        <translation>Exécution de la stratégie %1 sur %2…</translation>
    </message>
    <message numerus="yes">
        <source>The best finds a solution in %Ln state(s).</source>
        <translation>
            <numerusform>La meilleure trouve une solution en un seul état.</numerusform>
            <numerusform>La meilleure trouve une solution en %Ln états.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best proves in %Ln state(s) that there is no solution.</source>
        <translation>
            <numerusform>La meilleure prouve en %Ln état qu’il n’y a pas de solution.</numerusform>
            <numerusform>La meilleure prouve en %Ln états qu’il n’y a pas de solution.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search(es) reached a limit before the end.</source>
        <translation>
            <numerusform>%n recherche a atteint une limite avant la fin.</numerusform>
            <numerusform>%n recherches ont atteint une limite avant la fin.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::FrontierView</name>
    <message>
        <source>Queue</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation>Rien en attente.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s)</source>
        <translation>
            <numerusform>%Ln motif</numerusform>
            <numerusform>%Ln motifs</numerusform>
        </translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Plus anciens d’abord</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Plus récents d’abord</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>et %Ln autre</numerusform>
            <numerusform>et %Ln autres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::Legend</name>
    <message>
        <source>Guess</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Looking here</source>
        <translation>Case examinée</translation>
    </message>
    <message>
        <source>Just forced</source>
        <translation>Déduit</translation>
    </message>
    <message>
        <source>Rubbed out</source>
        <translation>Effacé</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Way here</source>
        <translation>Chemin suivi</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Visité</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
</context>
<context>
    <name>nonet::watch::PatternView</name>
    <message>
        <source>Patterns left for each digit</source>
        <translation>Motifs restants par chiffre</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>laid</source>
        <comment>a digit&apos;s pattern is on the board</comment>
        <translation>posé</translation>
    </message>
</context>
<context>
    <name>nonet::watch::ScoreChart</name>
    <message>
        <source>States visited on this puzzle</source>
        <translation>États visités pour cette grille</translation>
    </message>
    <message>
        <source>%1, %2, with propagation: %3</source>
        <translation>%1, %2, avec propagation&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1, %2, without propagation: %3</source>
        <translation>%1, %2, sans propagation&#xa0;: %3</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>plus de %1</translation>
    </message>
    <message>
        <source>%1, queue full</source>
        <translation>%1, file pleine</translation>
    </message>
    <message>
        <source>With propagation</source>
        <translation>Avec propagation</translation>
    </message>
    <message>
        <source>Without propagation</source>
        <translation>Sans propagation</translation>
    </message>
</context>
<context>
    <name>nonet::watch::SpaceTable</name>
    <message>
        <source>How the search grows</source>
        <translation>Comment la recherche grandit</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Fillings</source>
        <translation>Remplissages</translation>
    </message>
    <message>
        <source>Valid grids</source>
        <translation>Grilles valides</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Motifs</translation>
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
        <translation>Un remplissage est quelconque&#xa0;; une grille valide respecte les règles. Un motif est une disposition possible d’un seul chiffre. Le signe ≈ marque une estimation publiée, faute de décompte exact.</translation>
    </message>
</context>
<context>
    <name>nonet::watch::StrategyBar</name>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Next cell</source>
        <translation>Case suivante</translation>
    </message>
    <message>
        <source>Takes cells in reading order, and digits from 1 up.</source>
        <translation>Prend les cases dans l’ordre de lecture, et les chiffres à partir de 1.</translation>
    </message>
    <message>
        <source>Takes any that is left.</source>
        <translation>Choisit au hasard parmi ce qui reste.</translation>
    </message>
    <message>
        <source>Takes the one with the fewest ways to go wrong.</source>
        <translation>Choisit ce qui laisse le moins de façons de se tromper.</translation>
    </message>
    <message>
        <source>Propagation</source>
        <translation>Propagation</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>After each try, fills in all that is forced and looks for a contradiction.</source>
        <translation>Après chaque essai, remplit tout ce qui est imposé et cherche une contradiction.</translation>
    </message>
    <message>
        <source>Pattern overlay is for classic 9×9 only.</source>
        <translation>La superposition de motifs est réservée aux grilles classiques 9×9.</translation>
    </message>
    <message>
        <source>Next digit</source>
        <translation>Chiffre suivant</translation>
    </message>
    <message>
        <source>Every digit is a step of its own.</source>
        <translation>Chaque chiffre est une étape.</translation>
    </message>
</context>
<context>
    <name>nonet::watch::Transport</name>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Avancer</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>À fond</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>%Ln étape par seconde</numerusform>
            <numerusform>%Ln étapes par seconde</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::TreeView</name>
    <message>
        <source>Search tree</source>
        <translation>Arbre de recherche</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln way(s), %L2 still waiting</source>
        <translation>
            <numerusform>%1&#xa0;: %Ln voie, encore %L2 en attente</numerusform>
            <numerusform>%1&#xa0;: %Ln voies, encore %L2 en attente</numerusform>
        </translation>
    </message>
    <message>
        <source>Digit %1</source>
        <translation>Chiffre %1</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>nº&#xa0;%1</translation>
    </message>
    <message>
        <source>The givens</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Profondeur %1</translation>
    </message>
</context>
<context>
    <name>nonet::watch::Words</name>
    <message>
        <source>Depth first</source>
        <translation>En profondeur</translation>
    </message>
    <message>
        <source>Breadth first</source>
        <translation>En largeur</translation>
    </message>
    <message>
        <source>Pattern overlay</source>
        <translation>Par motifs</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Dans l’ordre</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Fewest options</source>
        <translation>Moins de choix</translation>
    </message>
    <message>
        <source>Follows one guess as far as it goes, and backs up when it fails.</source>
        <translation>Suit un essai aussi loin que possible, et revient en arrière en cas d’échec.</translation>
    </message>
    <message>
        <source>Lays all nine of a digit at once, in a pattern that overlaps no other.</source>
        <translation>Pose d’un coup les neuf exemplaires d’un chiffre, selon un motif qui n’en chevauche aucun autre.</translation>
    </message>
    <message numerus="yes">
        <source>Propagation fills in %n forced cell(s).</source>
        <translation>
            <numerusform>La propagation remplit %n case imposée.</numerusform>
            <numerusform>La propagation remplit %n cases imposées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Grille résolue</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Pas de solution</translation>
    </message>
    <message>
        <source>The queue is full</source>
        <translation>La file est pleine</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Retour en arrière</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Impasse</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>Un essai</translation>
    </message>
    <message>
        <source>The only way on</source>
        <translation>La seule voie possible</translation>
    </message>
    <message numerus="yes">
        <source>Breadth first keeps every unfinished board in memory, and %Ln state(s) are now waiting. It stops here, before they fill it.</source>
        <translation>
            <numerusform>Le parcours en largeur garde en mémoire toutes les grilles inachevées, et %Ln état est en attente. Il s’arrête ici, avant de la saturer.</numerusform>
            <numerusform>Le parcours en largeur garde en mémoire toutes les grilles inachevées, et %Ln états sont en attente. Il s’arrête ici, avant de la saturer.</numerusform>
        </translation>
    </message>
    <message>
        <source>It lays pattern %L1 of %L2 for the digit %3.</source>
        <translation>On pose le motif %L1 sur %L2 pour le chiffre %3.</translation>
    </message>
    <message>
        <source>It takes the oldest state from the queue: %1 in %2.</source>
        <translation>On prend l’état le plus ancien de la file&#xa0;: un %1 en %2.</translation>
    </message>
    <message>
        <source>It takes the newest state from the stack: %1 in %2.</source>
        <translation>On prend l’état le plus récent de la pile&#xa0;: un %1 en %2.</translation>
    </message>
    <message>
        <source>Every cell is filled, and no rule is broken.</source>
        <translation>Toutes les cases sont remplies, et aucune règle n’est enfreinte.</translation>
    </message>
    <message numerus="yes">
        <source>The digit %1 still has %Ln pattern(s) to try.</source>
        <translation>
            <numerusform>Le chiffre %1 a encore %Ln motif à essayer.</numerusform>
            <numerusform>Le chiffre %1 a encore %Ln motifs à essayer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next is the digit %1, which has %Ln pattern(s) left.</source>
        <translation>
            <numerusform>Vient ensuite le chiffre %1, auquel il reste %Ln motif.</numerusform>
            <numerusform>Vient ensuite le chiffre %1, auquel il reste %Ln motifs.</numerusform>
        </translation>
    </message>
    <message>
        <source>There, %1 can still be %2.</source>
        <translation>Là, {la:%1} peut encore contenir {un:%2}.</translation>
    </message>
    <message>
        <source>It looks at %1, where only %2 fits.</source>
        <translation>On examine {la:%1}&#xa0;: seul le %2 convient.</translation>
    </message>
    <message>
        <source>It looks at %1, which can be %2.</source>
        <translation>On examine {la:%1}&#xa0;: elle admet %2.</translation>
    </message>
    <message>
        <source>The given in %1 breaks a rule.</source>
        <translation>Le chiffre de départ en %1 enfreint une règle.</translation>
    </message>
    <message>
        <source>Now %1 has no place in %2.</source>
        <translation>Le %1 n’a plus de place dans %2.</translation>
    </message>
    <message>
        <source>Now the digit %1 has no pattern left.</source>
        <translation>Le chiffre %1 n’a plus aucun motif.</translation>
    </message>
    <message>
        <source>Now no pattern that is left covers %1.</source>
        <translation>Plus aucun des motifs restants ne couvre {la:%1}.</translation>
    </message>
    <message>
        <source>It needed no guess. Turn propagation off to see a search.</source>
        <translation>Aucun essai n’a été nécessaire. Désactivez la propagation pour voir une recherche.</translation>
    </message>
    <message>
        <source>Nothing is left to try, which proves that there is no solution.</source>
        <translation>Il ne reste rien à essayer, ce qui prouve qu’il n’y a pas de solution.</translation>
    </message>
    <message>
        <source>Depth first keeps just one path, so its stack stays small.</source>
        <translation>Le parcours en profondeur ne garde qu’un chemin&#xa0;: sa pile reste donc petite.</translation>
    </message>
    <message>
        <source>This state is dropped, and the next in the queue has its turn.</source>
        <translation>Cet état est abandonné, et c’est au tour du suivant dans la file.</translation>
    </message>
    <message>
        <source>No solution lies this way, so it has to go back.</source>
        <translation>Aucune solution de ce côté&#xa0;: il faut revenir en arrière.</translation>
    </message>
    <message numerus="yes">
        <source>That adds %n state(s) to the back of the queue.</source>
        <translation>
            <numerusform>Cela ajoute %n état en fin de file.</numerusform>
            <numerusform>Cela ajoute %n états en fin de file.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That puts %n state(s) on top of the stack.</source>
        <translation>
            <numerusform>Cela met %n état au sommet de la pile.</numerusform>
            <numerusform>Cela met %n états au sommet de la pile.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tries every digit for one cell before it goes a cell deeper.</source>
        <translation>Essaie tous les chiffres d’une case avant de passer à la suivante.</translation>
    </message>
    <message numerus="yes">
        <source>It rubs out %n digit(s), back to the last choice that has a way left.</source>
        <translation>
            <numerusform>On efface %n chiffre, jusqu’au dernier choix qui offre encore une voie.</numerusform>
            <numerusform>On efface %n chiffres, jusqu’au dernier choix qui offre encore une voie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now no digit fits in %1.</source>
        <translation>Plus aucun chiffre ne convient {en:%1}.</translation>
    </message>
</context>
</TS>
