<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AlignedExclusionWords</name>
    <message>
        <source>Try a cell in &lt;g&gt;%1&lt;/g&gt; together with one that has the same neighbours.</source>
        <translation>Essayez ensemble une case &lt;g&gt;{de:%1}&lt;/g&gt; et une autre qui a les mêmes voisines.</translation>
    </message>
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
        <source>Every way to go on leaves some neighbours with too few digits.</source>
        <translation>Quelle que soit la suite, des cases voisines vont manquer de chiffres.</translation>
    </message>
    <message>
        <source>With %1 at %2, nothing works at %3.</source>
        <translation>Avec %1 en %2, rien ne convient {en:%3}.</translation>
    </message>
    <message>
        <source>%1 shares %2 with it, so can then only be %3.</source>
        <translation>{la:%1} partage %2 avec elle et ne peut alors contenir {que:%3}.</translation>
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
        <source>Try %1.</source>
        <translation>Essayons %1.</translation>
    </message>
    <message>
        <source>The group would lose %1, and be left with &lt;r&gt;too few digits&lt;/r&gt;.</source>
        <translation>Le groupe perdrait %1, et il lui resterait &lt;r&gt;trop peu de chiffres&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>%1 must differ from it because of %2, so can then only be %3.</source>
        <translation>{la:%1} doit en différer à cause {de:%2} et ne peut alors contenir {que:%3}.</translation>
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
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Select a cell and enter a digit. When you are stuck, Hint explains the next step.</source>
        <translation>Choisissez une case et saisissez un chiffre. Si vous bloquez, «&#xa0;Indice&#xa0;» vous explique l’étape suivante.</translation>
    </message>
    <message>
        <source>Learn the rules</source>
        <translation>Apprendre les règles</translation>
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
</context>
<context>
    <name>CageStepWords</name>
    <message>
        <source>Work out how the cages in &lt;g&gt;%1&lt;/g&gt; can make their sums.</source>
        <translation>Cherchez comment les cages &lt;g&gt;{de:%1}&lt;/g&gt; peuvent atteindre leur somme.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has only one cell.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; n’a qu’une case.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has one empty cell left, and already has %2 of its sum.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; n’a plus qu’une case vide et totalise déjà %2.</translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>{la:%1} &lt;g&gt;doit donc contenir %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>No other digit can be part of it.</source>
        <translation>Aucun autre chiffre ne peut y entrer.</translation>
    </message>
    <message>
        <source>So the cage must hold %1, and has room for it only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>La cage doit donc contenir %1, qui ne peut aller qu’&lt;g&gt;{ou:{en:%2}}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs %2, and has room for it only inside &lt;g&gt;%3&lt;/g&gt;, so that cage must hold it.</source>
        <translation>Il manque %2 dans &lt;a&gt;%1&lt;/a&gt;, et toutes ses places possibles sont dans &lt;g&gt;%3&lt;/g&gt;&#xa0;: cette cage doit donc le contenir.</translation>
    </message>
    <message>
        <source>Share those digits out in every way that the cells allow, and see what never comes up.</source>
        <translation>Répartissez ces chiffres de toutes les façons que les cases permettent, et voyez ce qui n’apparaît jamais.</translation>
    </message>
    <message>
        <source>The cells of &lt;g&gt;%1&lt;/g&gt; must add up to %2 without a repeat.</source>
        <translation>Les cases &lt;g&gt;{de:%1}&lt;/g&gt; doivent totaliser %2, sans doublon.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; already has %2, so the rest of it must add up to %3 without a repeat.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contient déjà {un:%2}&#xa0;: le reste doit donc totaliser %3, sans doublon.</translation>
    </message>
    <message>
        <source>There are %1 ways to make the sum, with the digits %2.</source>
        <translation>Il y a %1 façons d’obtenir cette somme, avec les chiffres %2.</translation>
    </message>
    <message>
        <source>Every one of them has %1.</source>
        <translation>Toutes comportent %1.</translation>
    </message>
    <message>
        <source>With %1 in it, the sum can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Avec %1, la somme ne peut être que &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>The sum can only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>La somme ne peut être que &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
</context>
<context>
    <name>CageWords</name>
    <message numerus="yes">
        <source>These %n cells add up to %1.</source>
        <translation>
            <numerusform>Cette case vaut %1.</numerusform>
            <numerusform>Ces %n cases totalisent %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No combination is left for the %1 cage.</source>
        <translation>Il ne reste aucune combinaison pour la cage de %1.</translation>
    </message>
    <message>
        <source>The %1 cage still has more than %2 combinations.</source>
        <translation>La cage de %1 a encore plus de %2 combinaisons.</translation>
    </message>
    <message>
        <source>The %1 cage can only be %2.</source>
        <translation>Seule combinaison pour la cage de %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The %1 cage can be one of these: %2.</source>
        <translation>Combinaisons possibles pour la cage de %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between combinations</comment>
        <translation>, </translation>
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
        <source>Follow one digit. If it is &lt;b&gt;not here&lt;/b&gt;, it &lt;g&gt;must be there&lt;/g&gt;, the only other place in that row, column or box. Then it is not in a third cell, so it must be in a fourth, and so on.
Either the first cell has the digit or the last one does. A cell in line with both &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Suivez un seul chiffre. S’il n’est &lt;b&gt;pas ici&lt;/b&gt;, il &lt;g&gt;doit être là&lt;/g&gt;, à sa seule autre place dans la ligne, la colonne ou le bloc. Il n’est alors pas dans une troisième case, il doit donc être dans une quatrième, et ainsi de suite.
Le chiffre est dans la première case ou dans la dernière. Une case qui les voit toutes deux (même ligne, colonne ou bloc) &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Show one digit’s notes, and find where it has only two places. Join those pairs end to end wherever two ends share a row, column or box. Two or three cells side by side in a box can act as one end.</source>
        <translation>Affichez les notes d’un seul chiffre et repérez où il n’a que deux places. Mettez ces paires bout à bout dès que deux extrémités partagent une ligne, une colonne ou un bloc. Deux ou trois cases alignées dans un bloc peuvent servir d’extrémité.</translation>
    </message>
    <message>
        <source>Cells with two digits left fall like dominoes. If the first is &lt;b&gt;not one digit&lt;/b&gt;, it &lt;g&gt;is the other&lt;/g&gt;. That takes a digit from the next cell, which settles it too.
If the last cell ends up with the digit that the first one gave up, one of the two has it. A cell in line with both &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Les cases à deux chiffres possibles tombent comme des dominos. Si la première ne contient &lt;b&gt;pas l’un&lt;/b&gt;, elle &lt;g&gt;contient l’autre&lt;/g&gt;. Cela retire un chiffre à la case suivante, qui est fixée à son tour.
Si la dernière case reçoit le chiffre écarté de la première, l’une des deux le contient. Une case qui les voit toutes deux (même ligne, colonne ou bloc) &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.</translation>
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
        <source>Look for the same two notes in four or more cells. Step from one to the next, saying “odd, even, odd, even”, and check the cells that lie in line with both an odd one and an even one.</source>
        <translation>Cherchez les deux mêmes notes dans quatre cases ou plus. Passez de l’une à l’autre en disant «&#xa0;impair, pair, impair, pair&#xa0;», puis examinez les cases qui voient à la fois une case impaire et une case paire.</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. Such pairs join up, and their cells fall into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;. One side has the digit everywhere, the other nowhere.
A cell in line with both sides &lt;r&gt;cannot have it&lt;/r&gt;. And if two cells of one side are in line with each other, that whole side is wrong.</source>
        <translation>Quand un chiffre n’a que deux places dans une ligne, une colonne ou un bloc, une et une seule est la bonne. Ces paires s’enchaînent, et leurs cases se répartissent entre le &lt;g&gt;camp A&lt;/g&gt; et le &lt;b&gt;camp B&lt;/b&gt;. Un camp a le chiffre partout, l’autre nulle part.
Une case qui voit les deux camps (même ligne, colonne ou bloc) &lt;r&gt;ne peut pas le contenir&lt;/r&gt;. Et si deux cases d’un même camp se voient, tout ce camp est faux.</translation>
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
        <source>Some cells of a row, column or box may have just one digit to spare, such as three cells with four digits. This is an almost locked set: take one digit away, and it &lt;g&gt;needs all the others&lt;/g&gt;.
If two such groups compete for a digit that only one can have, the loser needs all its others. So any other digit that they have in common is in one of them, and a cell in line with all its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Des cases d’une ligne, d’une colonne ou d’un bloc peuvent n’avoir qu’un chiffre de trop, par exemple quatre chiffres pour trois cases. C’est un ensemble presque verrouillé (ALS)&#xa0;: retirez-lui un chiffre, et il &lt;g&gt;a besoin de tous les autres&lt;/g&gt;.
Si deux de ces groupes se disputent un chiffre qu’un seul peut avoir, le perdant a besoin de tous ses autres chiffres. Tout autre chiffre commun se trouve donc dans l’un des deux, et une case qui en voit toutes les places &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>A cell with two notes is the smallest such group, so start from one. Look nearby for a group that has both its digits, with every place for one of them in line with the cell.</source>
        <translation>Une case à deux notes est le plus petit de ces groupes&#xa0;: partez de là. Cherchez à proximité un groupe qui a ses deux chiffres, et où toutes les places de l’un d’eux voient cette case.</translation>
    </message>
    <message>
        <source>Three groups of cells each have one digit to spare. The middle one competes with the first for one digit, and with the last for another.
It cannot give up both, so one outer group loses and &lt;g&gt;needs all its other digits&lt;/g&gt;. If the outer groups have a digit in common, a cell in line with all its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Trois groupes de cases ont chacun un chiffre de trop. Celui du milieu dispute un chiffre au premier, et un autre au dernier.
Il ne peut pas céder les deux&#xa0;: l’un des groupes extrêmes perd donc, et &lt;g&gt;a besoin de tous ses autres chiffres&lt;/g&gt;. Si les groupes extrêmes ont un chiffre commun, une case qui en voit toutes les places (même ligne, colonne ou bloc) &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Look for an XY-Wing that is spoilt by one extra note in a cell, and see whether a neighbour makes that cell part of a group with one digit to spare.</source>
        <translation>Cherchez un XY-Wing gâché par une note de trop dans une case, et voyez si cette case forme avec une voisine un groupe qui n’a qu’un chiffre de trop.</translation>
    </message>
    <message>
        <source>This is an XY-Chain made of groups. Each group has one digit to spare, so when it &lt;b&gt;loses one&lt;/b&gt; it &lt;g&gt;needs all the others&lt;/g&gt;, and one of those is then lost to the next group.
A digit that both end groups can hold must be in one of them. A cell in line with all its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>C’est une chaîne XY faite de groupes. Chaque groupe a un chiffre de trop&#xa0;: quand il &lt;b&gt;en perd un&lt;/b&gt;, il &lt;g&gt;a besoin de tous les autres&lt;/g&gt;, et l’un de ceux-ci est alors retiré au groupe suivant.
Un chiffre possible dans les deux groupes extrêmes doit se trouver dans l’un d’eux. Une case qui en voit toutes les places (même ligne, colonne ou bloc) &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>When an XY-Chain stops at a cell with three notes, see whether that cell and a neighbour have only three digits between them. If so, go on through the pair.</source>
        <translation>Quand une chaîne XY bute sur une case à trois notes, regardez si cette case et une voisine n’ont que trois chiffres à elles deux. Si oui, continuez en passant par ces deux cases.</translation>
    </message>
    <message>
        <source>One cell is the stem. Each digit that it could be would take that digit from a petal: a group of cells with just one digit to spare.
Whatever the stem is, some petal &lt;g&gt;needs all its other digits&lt;/g&gt;. If all the petals have a digit in common, a cell in line with all its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>Une case sert de tige. Chacun de ses chiffres possibles serait retiré à un pétale&#xa0;: un groupe de cases qui n’a qu’un chiffre de trop.
Quel que soit le chiffre de la tige, un pétale &lt;g&gt;a besoin de tous ses autres chiffres&lt;/g&gt;. Si tous les pétales ont un chiffre commun, une case qui en voit toutes les places (même ligne, colonne ou bloc) &lt;r&gt;ne peut pas le contenir&lt;/r&gt;.</translation>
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
        <source>A line, a dot or any other clue limits what its cells can hold together. Digits rise along a thermometer, so its bulb cannot be a 9, and each later cell must be higher than the lowest digit left in the cell before it.
A digit that is part of no way to keep the clue is ruled out.</source>
        <translation>Une ligne, un point ou toute autre contrainte limite ce que ses cases peuvent contenir ensemble. Les chiffres croissent le long d’un thermomètre&#xa0;: son réservoir ne peut donc pas contenir de 9, et chaque case suivante doit dépasser le plus petit chiffre encore possible dans la précédente.
Un chiffre qui n’entre dans aucune façon de respecter la contrainte est exclu.</translation>
    </message>
    <message>
        <source>Start with long lines, and with numbers that are very low or very high. Try the lowest and the highest digit of each cell, and come back to a clue whenever one of its cells is filled or loses a digit.</source>
        <translation>Commencez par les longues lignes et par les nombres très petits ou très grands. Essayez le plus petit et le plus grand chiffre de chaque case, et revenez à une contrainte dès qu’une de ses cases se remplit ou perd un chiffre.</translation>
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
        <source>A row and a column each have only two places for a digit, and one place of each lies in the same box. Those two cannot both hold the digit, so at least one of the far ends does.
The cell in line with both far ends loses the digit.</source>
        <translation>Une ligne et une colonne n’ont chacune que deux places pour un chiffre, et une place de chacune est dans le même bloc. Ces deux places ne peuvent pas le contenir en même temps&#xa0;: il est donc dans au moins une des extrémités libres.
La case alignée avec ces deux extrémités perd le chiffre.</translation>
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
</context>
<context>
    <name>ChainWords</name>
    <message>
        <source>Follow one digit from &lt;g&gt;%1&lt;/g&gt;, wherever it has few places left.</source>
        <translation>Suivez un chiffre depuis &lt;g&gt;%1&lt;/g&gt;, partout où il lui reste peu de places.</translation>
    </message>
    <message>
        <source>Follow the cells that have two digits left, starting in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Suivez les cases qui n’ont plus que deux chiffres possibles, en partant &lt;g&gt;{de:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Start from a choice between two in &lt;g&gt;%1&lt;/g&gt;, and follow what it forces.</source>
        <translation>Partez d’un choix entre deux possibilités dans &lt;g&gt;%1&lt;/g&gt;, et suivez ce qu’il impose.</translation>
    </message>
    <message>
        <source>Continuous loop</source>
        <translation>Boucle continue</translation>
    </message>
    <message>
        <source>These %1 links form a loop that starts and ends at %2.</source>
        <translation>Ces %1 maillons forment une boucle qui commence et finit {en:%2}.</translation>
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
        <source>Is %1 %2? A chain of %3 links starts from one answer and comes back with the other, which settles it.</source>
        <translation>Y a-t-il %2 {en:%1}&#xa0;? Une chaîne de %3 maillons part d’une réponse et revient avec l’autre, ce qui tranche la question.</translation>
    </message>
    <message>
        <source>A chain of %1 links joins the &lt;b&gt;%2&lt;/b&gt; at %3 to the &lt;g&gt;%4&lt;/g&gt; at %5.</source>
        <translation>Une chaîne de %1 maillons relie le &lt;b&gt;%2&lt;/b&gt; {ou:{en:%3}} au &lt;g&gt;%4&lt;/g&gt; {ou:{en:%5}}.</translation>
    </message>
    <message>
        <source>It shows that at least one of the two ends is right.</source>
        <translation>Elle montre qu’au moins une des deux extrémités est vraie.</translation>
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
        <source>So there is &lt;g&gt;%1&lt;/g&gt; either at %2 or at %3.</source>
        <translation>Il y a donc &lt;g&gt;%1&lt;/g&gt; soit {en:%2}, soit {en:%3}.</translation>
    </message>
    <message>
        <source>So one of these cells is &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>L’une de ces cases contient donc &lt;g&gt;%1&lt;/g&gt;&#xa0;: %2.</translation>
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
</context>
<context>
    <name>ClueFitWords</name>
    <message>
        <source>Work out what %1 allows in &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is a clue, such as &quot;the thermometer&quot;, and %2 a box.</extracomment>
        <translation>Cherchez ce que permet %1 dans &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Go through the pairs of digits that the rules allow here, and see which digits never come up.</source>
        <translation>Passez en revue les paires de chiffres que les règles permettent ici, et voyez quels chiffres n’apparaissent jamais.</translation>
    </message>
    <message>
        <source>Go through the ways to fill these cells that the rules allow, and see which digits never come up.</source>
        <translation>Passez en revue les façons de remplir ces cases que les règles permettent, et voyez quels chiffres n’apparaissent jamais.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, which runs from %3 to %4.</source>
        <translation>Regardez &lt;g&gt;%1&lt;/g&gt; de %2, entre {la:%3} et {la:%4}.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; that runs from %2 to %3.</source>
        <translation>Regardez &lt;g&gt;%1&lt;/g&gt; entre {la:%2} et {la:%3}.</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; at %2.</source>
        <translation>Regardez &lt;g&gt;%1&lt;/g&gt; {en:%2}.</translation>
    </message>
    <message>
        <source>%1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>{la:%1} contient &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>That leaves &lt;g&gt;only %2&lt;/g&gt; for %1.</source>
        <translation>Pour {la:%1}, il reste donc &lt;g&gt;seulement %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;.</translation>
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
</context>
<context>
    <name>FishWords</name>
    <message>
        <source>Compare &lt;g&gt;%1&lt;/g&gt;: one digit has few places left in each.</source>
        <translation>Comparez &lt;g&gt;%1&lt;/g&gt;&#xa0;: un même chiffre n’a que peu de places dans chacune.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2, and have room for it only in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; ont chacune besoin {de:%2}, qui ne peut aller que dans &lt;a&gt;%3&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>That is two %1s for two columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>Cela fait deux %1 pour deux colonnes&#xa0;: chaque colonne reçoit donc son %1 de ces lignes et ne peut pas en avoir d’autre.</translation>
    </message>
    <message>
        <source>That is three %1s for three columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>Cela fait trois %1 pour trois colonnes&#xa0;: chaque colonne reçoit donc son %1 de ces lignes et ne peut pas en avoir d’autre.</translation>
    </message>
    <message>
        <source>That is four %1s for four columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>Cela fait quatre %1 pour quatre colonnes&#xa0;: chaque colonne reçoit donc son %1 de ces lignes et ne peut pas en avoir d’autre.</translation>
    </message>
    <message>
        <source>That is two %1s for two rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>Cela fait deux %1 pour deux lignes&#xa0;: chaque ligne reçoit donc son %1 de ces colonnes et ne peut pas en avoir d’autre.</translation>
    </message>
    <message>
        <source>That is three %1s for three rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>Cela fait trois %1 pour trois lignes&#xa0;: chaque ligne reçoit donc son %1 de ces colonnes et ne peut pas en avoir d’autre.</translation>
    </message>
    <message>
        <source>That is four %1s for four rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>Cela fait quatre %1 pour quatre lignes&#xa0;: chaque ligne reçoit donc son %1 de ces colonnes et ne peut pas en avoir d’autre.</translation>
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
        <source>If &lt;v&gt;the fin&lt;/v&gt; is not %1, then %2 put their %3s in %4.</source>
        <translation>Si &lt;v&gt;la nageoire&lt;/v&gt; ne contient {pas:%1}, %2 placent leurs %3 dans %4.</translation>
    </message>
    <message>
        <source>If &lt;v&gt;no fin&lt;/v&gt; is %1, then %2 put their %3s in %4.</source>
        <translation>Si &lt;v&gt;les nageoires&lt;/v&gt; ne contiennent {pas:%1}, %2 placent leurs %3 dans %4.</translation>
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
</context>
<context>
    <name>ForcingChainWords</name>
    <message>
        <source>In &lt;g&gt;%1&lt;/g&gt;, there is a choice whose every answer has the same effect.</source>
        <translation>Dans &lt;g&gt;%1&lt;/g&gt;, il y a un choix dont toutes les issues ont le même effet.</translation>
    </message>
    <message>
        <source>Try all %1 in turn. Each of them rules out &lt;r&gt;%2&lt;/r&gt; at %3.</source>
        <translation>Essayons tour à tour les %1 cas. Chacun exclut &lt;r&gt;{le:{et:%2}}&lt;/r&gt; {en:%3}.</translation>
    </message>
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
</context>
<context>
    <name>ForcingNetWords</name>
    <message>
        <source>Supposing %1 at %2 makes the puzzle impossible to finish.</source>
        <translation>Avec %1 en %2, la grille est impossible à terminer.</translation>
    </message>
    <message>
        <source>So that cell &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>Cette case &lt;r&gt;ne peut donc {pas:contenir %1}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>One digit that looks possible in &lt;g&gt;%1&lt;/g&gt; leads to a dead end.</source>
        <translation>Un chiffre qui semble possible dans &lt;g&gt;%1&lt;/g&gt; mène à une impasse.</translation>
    </message>
    <message>
        <source>Could %2 be &lt;g&gt;%1&lt;/g&gt;? Test it, by following what it would force.</source>
        <translation>{la:%2} peut-elle contenir &lt;g&gt;%1&lt;/g&gt;&#xa0;? Pour le savoir, suivons ce que cela imposerait.</translation>
    </message>
    <message>
        <source>After %1 links, it breaks a rule in &lt;r&gt;%2&lt;/r&gt;.</source>
        <translation>Au bout de %1 maillons, une règle est enfreinte dans &lt;r&gt;{la:%2}&lt;/r&gt;.</translation>
    </message>
    <message>
        <source>Nested forcing net</source>
        <translation>Réseau forcé imbriqué</translation>
    </message>
    <message>
        <source>It breaks a rule in &lt;r&gt;%2&lt;/r&gt;, but only after %1 links, and on the way other digits have to be tested too.</source>
        <translation>Une règle est enfreinte dans &lt;r&gt;{la:%2}&lt;/r&gt;, mais seulement au bout de %1 maillons, et il faut tester d’autres chiffres en chemin.</translation>
    </message>
    <message>
        <source>To get further, also try &lt;g&gt;%1&lt;/g&gt; at %2.</source>
        <translation>Pour avancer, essayons aussi &lt;g&gt;%1&lt;/g&gt; en %2.</translation>
    </message>
    <message>
        <source>Its %1 links lie too deep in the net to show.</source>
        <translation>Ses %1 maillons sont trop enfouis dans le réseau pour être affichés.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>cells outside every region</source>
        <translation>des cases hors de toute région</translation>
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
        <source>lines drawn on the grid</source>
        <translation>des traits tracés sur la grille</translation>
    </message>
    <message>
        <source>arrows</source>
        <translation>des flèches</translation>
    </message>
    <message>
        <source>circles or other shapes drawn on the grid</source>
        <translation>des cercles ou d’autres formes tracés sur la grille</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>du brouillard</translation>
    </message>
    <message>
        <source>SudokuPad&apos;s option “%1”</source>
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
        <source>This KSudoku file holds a board&apos;s shape, but no puzzle.</source>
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
        <source>This link does not hold the puzzle itself, as a short link never does, and Nonet uses no network. Open it in a browser and copy the puzzle from there.</source>
        <translation>Comme tout lien court, ce lien ne contient pas la grille elle-même, et Nonet n’utilise pas le réseau. Ouvrez-le dans un navigateur, puis copiez la grille.</translation>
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
        <source>The sukaku&apos;s candidates are lost as part of the puzzle.</source>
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
        <source>This is a picture or a PDF file; Nonet reads only text.</source>
        <translation>Ceci est une image ou un fichier PDF&#xa0;; Nonet ne lit que du texte.</translation>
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
        <source>cages in which a digit may repeat</source>
        <translation>des cages où un chiffre peut se répéter</translation>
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
        <source>A clone and its copy have different numbers of cells.</source>
        <translation>Un clone et sa copie n’ont pas le même nombre de cases.</translation>
    </message>
    <message>
        <source>Clue %1 under “%2” has the value “%3”, which that rule does not take.</source>
        <translation>La contrainte %1 sous «&#xa0;%2&#xa0;» a la valeur «&#xa0;%3&#xa0;», que cette règle n’admet pas.</translation>
    </message>
    <message>
        <source>Clue %1 under “%2” does not say where it lies.</source>
        <translation>La contrainte %1 sous «&#xa0;%2&#xa0;» n’indique pas où elle se trouve.</translation>
    </message>
    <message>
        <source>Clue %1 under “%2” names “%3”, where no such clue can lie.</source>
        <translation>La contrainte %1 sous «&#xa0;%2&#xa0;» désigne «&#xa0;%3&#xa0;», où une telle contrainte ne peut pas se trouver.</translation>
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
        <source>Nonet read no rule from the drawings under “%1”, and does not show them.</source>
        <translation>Nonet n’a tiré aucune règle des dessins sous «&#xa0;%1&#xa0;», et ne les affiche pas.</translation>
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
        <source>The grid is as large as a samurai and has only the digits 1 to 9, but some stand in a samurai&apos;s gaps.</source>
        <translation>La grille a la taille d’un samouraï et ne contient que les chiffres de 1 à 9, mais certains sont dans les vides du samouraï.</translation>
    </message>
    <message>
        <source>The grid&apos;s rows are longer than the limit of %1 cells.</source>
        <translation>Les lignes de la grille dépassent la limite de %1 cases.</translation>
    </message>
    <message>
        <source>Nonet cannot tell this grid&apos;s cells from its labels and rules. Write only the cells, with a dot in each empty one.</source>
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
        <source>The map of this killer&apos;s cages does not have one sum in each cage.</source>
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
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Try %1.</source>
        <translation>Essayez %1.</translation>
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
pas /, | ou /, ni /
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
        <source>Clear it</source>
        <translation>L’effacer</translation>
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
    <message numerus="yes">
        <source>Could the cell be %1? No, but it takes %n step(s) to see why. They start from the digits that are right, and lead back to this cell.</source>
        <translation>
            <numerusform>La case peut-elle contenir %1&#xa0;? Non, mais il faut %n étape pour le voir. Elle part des chiffres justes et ramène à cette case.</numerusform>
            <numerusform>La case peut-elle contenir %1&#xa0;? Non, mais il faut %n étapes pour le voir. Elles partent des chiffres justes et ramènent à cette case.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1 of %2 against &lt;r&gt;%3&lt;/r&gt; in the framed cell.</source>
        <translation>Étape %1 sur %2 pour exclure &lt;r&gt;{le:%3}&lt;/r&gt; de la case encadrée.</translation>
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
        <source>Add up the cages of &lt;g&gt;%1&lt;/g&gt;, and compare.</source>
        <translation>Additionnez les cages &lt;g&gt;{de:%1}&lt;/g&gt;, puis comparez.</translation>
    </message>
    <message>
        <source>Less the digits already there, that leaves %1 for %2.</source>
        <translation>En retranchant les chiffres déjà placés, il reste %1 pour {la:%2}.</translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>{la:%1} &lt;g&gt;doit donc contenir %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds every digit once, so it adds up to %2.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contient chaque chiffre une fois, et totalise donc %2.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once, which makes %2, so together they add up to %3.</source>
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
</context>
<context>
    <name>IntersectionWords</name>
    <message>
        <source>Look at where the missing digits of &lt;g&gt;%1&lt;/g&gt; can still go.</source>
        <translation>Regardez où peuvent encore aller les chiffres qui manquent dans &lt;g&gt;%1&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>One of %1 must be %2.</source>
        <translation>Il y a donc forcément %2 {ou:{en:%1}}.</translation>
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
        <source>The grid&apos;s side is %1, and it must be from %2 to %3.</source>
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
</context>
<context>
    <name>LayoutTool</name>
    <message>
        <source>Drag over a cage&apos;s cells, or hold Shift with the arrows. Type its sum, and press Enter.</source>
        <translation>Faites glisser la souris sur les cases d’une cage, ou utilisez Maj et les flèches. Tapez sa somme, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Drag over a region&apos;s cells, or hold Shift with the arrows, and press Enter.</source>
        <translation>Faites glisser la souris sur les cases d’une région, ou utilisez Maj et les flèches, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>No sum yet</source>
        <translation>Pas encore de somme</translation>
    </message>
    <message>
        <source>Sum: %1</source>
        <translation>Somme&#xa0;: %1</translation>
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
        <source>With these regions, one of the puzzle&apos;s clues could never be kept.</source>
        <translation>Avec ces régions, une des contraintes de la grille ne pourrait jamais être respectée.</translation>
    </message>
</context>
<context>
    <name>LeftoverWords</name>
    <message>
        <source>Compare &lt;g&gt;%1&lt;/g&gt; with the regions that lie mostly there.</source>
        <translation>Comparez &lt;g&gt;%1&lt;/g&gt; avec les régions qui s’y trouvent en grande partie.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds the same digits as %2, which nearly matches it.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contient les mêmes chiffres que %2, qui coïncide presque avec elle.</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; hold the same digits as the %2 regions that nearly match them.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt; contiennent les mêmes chiffres que les %2 régions qui coïncident presque avec elles.</translation>
    </message>
    <message>
        <source>Take away the cells that they share, and what is left over must match too.</source>
        <translation>Retirez les cases communes&#xa0;: ce qui reste de chaque côté contient encore les mêmes chiffres.</translation>
    </message>
    <message>
        <source>On one side that is &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>D’un côté, il reste &lt;b&gt;{la:%1}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>On the other it is &lt;a&gt;%1&lt;/a&gt;.</source>
        <translation>De l’autre, &lt;a&gt;{la:%1}&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>No cell of &lt;b&gt;the first side&lt;/b&gt; is or can be %1, so no cell of &lt;a&gt;the second&lt;/a&gt; can be either.</source>
        <translation>Aucune case du &lt;b&gt;premier côté&lt;/b&gt; ne contient ni ne peut contenir %1&#xa0;: il en va donc de même pour &lt;a&gt;le second&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>The first side has &lt;b&gt;%1 at %2&lt;/b&gt;, so the second needs one too.</source>
        <translation>Le premier côté a &lt;b&gt;%1 en %2&lt;/b&gt;&#xa0;: il en faut donc un aussi dans le second.</translation>
    </message>
    <message>
        <source>It has room for it only at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Il ne peut aller qu’&lt;g&gt;{ou:{en:%1}}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>So that cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>Cette case &lt;g&gt;doit donc contenir %1&lt;/g&gt;.</translation>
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
        <source>That dead end came from trying %1 at %2. So, while the earlier supposition stands, that cell is &lt;b&gt;not %1&lt;/b&gt;.</source>
        <translation>Cette impasse vient de l’essai {de:%1} en %2. Tant que l’hypothèse précédente tient, cette case ne contient donc &lt;b&gt;{pas:%1}&lt;/b&gt;.</translation>
    </message>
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
        <source>Further links show that %1 is then &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>Les maillons suivants montrent qu’il n’y a alors &lt;b&gt;{pas:%2}&lt;/b&gt; {en:%1}.</translation>
    </message>
    <message>
        <source>Further links show that %1 &lt;g&gt;is then %2&lt;/g&gt;.</source>
        <translation>Les maillons suivants montrent que {la:%1} &lt;g&gt;contient alors %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Further links show that there is then &lt;g&gt;%2&lt;/g&gt; somewhere in %1.</source>
        <translation>Les maillons suivants montrent qu’il y a alors &lt;g&gt;%2&lt;/g&gt; {ou:{en:%1}}.</translation>
    </message>
    <message>
        <source>Since %1 is now &lt;g&gt;%2&lt;/g&gt;, it is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>Comme {la:%1} contient maintenant &lt;g&gt;%2&lt;/g&gt;, elle ne contient &lt;b&gt;{pas:%3}&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>The &lt;g&gt;%1&lt;/g&gt; at %2 shares %3 with %4, so there is &lt;b&gt;no %1&lt;/b&gt; there.</source>
        <translation>Le &lt;g&gt;%1&lt;/g&gt; {ou:{en:%2}} partage %3 avec {la:%4}, où il n’y a donc &lt;b&gt;pas de %1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>%3 now has &lt;g&gt;its %1&lt;/g&gt;, at %2. That leaves &lt;b&gt;no %1&lt;/b&gt; for %4.</source>
        <translation>%3 a maintenant &lt;g&gt;son %1&lt;/g&gt;, en %2. Cela &lt;b&gt;exclut le %1&lt;/b&gt; {en:%4}.</translation>
    </message>
    <message>
        <source>%3 now has &lt;g&gt;its %1&lt;/g&gt;, somewhere in %2. That leaves &lt;b&gt;no %1&lt;/b&gt; for %4.</source>
        <translation>%3 a maintenant &lt;g&gt;son %1&lt;/g&gt;, {ou:{en:%2}}. Cela &lt;b&gt;exclut le %1&lt;/b&gt; {en:%4}.</translation>
    </message>
    <message>
        <source>%1 can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{la:%1} ne peut contenir &lt;g&gt;{que:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 can only be %2. With &lt;b&gt;%3&lt;/b&gt; ruled out, it &lt;g&gt;must be %4&lt;/g&gt;.</source>
        <translation>{la:%1} ne peut contenir {que:%2}. Sans &lt;b&gt;{le:%3}&lt;/b&gt;, elle &lt;g&gt;doit contenir %4&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only %3 cells.</source>
        <translation>Il manque %2 dans %1, et seules %3 cases peuvent l’accueillir.</translation>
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
        <source>Without the &lt;b&gt;%1&lt;/b&gt;, it &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>Sans &lt;b&gt;{le:%1}&lt;/b&gt;, elle &lt;g&gt;doit contenir %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Without the &lt;b&gt;%1&lt;/b&gt;, they need all the rest, &lt;g&gt;including the %2&lt;/g&gt;.</source>
        <translation>Sans &lt;b&gt;{le:%1}&lt;/b&gt;, elles ont besoin de tous les autres, &lt;g&gt;y compris {le:%2}&lt;/g&gt;.</translation>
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
        <source>The &lt;g&gt;%1&lt;/g&gt; at %2 blocks %4 through %3, so there is &lt;b&gt;no %1&lt;/b&gt; there.</source>
        <translation>Le &lt;g&gt;%1&lt;/g&gt; {en:%2} bloque {la:%4} par %3&#xa0;: il n’y a donc &lt;b&gt;pas de %1&lt;/b&gt; à cet endroit.</translation>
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
</context>
<context>
    <name>LinkedSetWords</name>
    <message>
        <source>Look in &lt;g&gt;%1&lt;/g&gt; for cells that have only one digit to spare between them.</source>
        <translation>Cherchez dans &lt;g&gt;%1&lt;/g&gt; des cases qui, ensemble, n’ont qu’un chiffre de trop.</translation>
    </message>
    <message>
        <source>So each group has just one digit to spare. Take one away, and it needs all the others.</source>
        <translation>Chaque groupe n’a donc qu’un chiffre de trop. S’il en perd un, il a besoin de tous les autres.</translation>
    </message>
    <message>
        <source>%1 either has %2 or it does not. Try both, and watch where the &lt;g&gt;%3&lt;/g&gt; must go.</source>
        <translation>Soit %1 contient %2, soit il n’en contient pas. Essayons les deux cas, et voyons ce qu’il en est pour &lt;g&gt;{le:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>First suppose that %1 has &lt;b&gt;no %2&lt;/b&gt;. It then holds the &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Supposons d’abord que %1 ne contienne &lt;b&gt;{pas:%2}&lt;/b&gt;. Il contient alors &lt;g&gt;{le:%3}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Now suppose that %1 &lt;g&gt;has %2&lt;/g&gt; after all. Further links show that %3 then holds the &lt;g&gt;%4&lt;/g&gt;.</source>
        <translation>Supposons maintenant que %1 &lt;g&gt;contienne %2&lt;/g&gt;. Les maillons suivants montrent que %3 contient alors &lt;g&gt;{le:%4}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Either way, there is &lt;g&gt;%1&lt;/g&gt; in %2 or in %3.</source>
        <translation>Dans les deux cas, il y a &lt;g&gt;%1&lt;/g&gt; dans %2 ou dans %3.</translation>
    </message>
    <message>
        <source>Whatever one cell in &lt;g&gt;%1&lt;/g&gt; holds, it squeezes the cells near it.</source>
        <translation>Quel que soit son chiffre, une case &lt;g&gt;{de:%1}&lt;/g&gt; contraint ses voisines.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>{la:%1} ne peut contenir {que:%2}.</translation>
    </message>
    <message>
        <source>Each choice takes a digit from a group of cells that has just one to spare, and that group then needs the &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Chaque choix retire un chiffre à un groupe de cases qui n’en a qu’un de trop, et ce groupe doit alors contenir &lt;g&gt;{le:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Further links show that %1 then holds the &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>Les maillons suivants montrent que %1 contient alors &lt;g&gt;{le:%2}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Whatever %1 is, one of the %2 groups holds &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>Quel que soit le chiffre en %1, l’un des %2 groupes contient &lt;g&gt;%3&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Only one of the groups can have &lt;g&gt;%1&lt;/g&gt;, since its places in both share %2.</source>
        <translation>Un seul des groupes peut contenir &lt;g&gt;%1&lt;/g&gt;, car les places de ce chiffre dans l’un et dans l’autre partagent %2.</translation>
    </message>
    <message>
        <source>Neither can spare both digits. So one has the %1, the other has the %2, and each needs all its other digits.</source>
        <translation>Aucun ne peut se passer des deux chiffres. L’un a donc le %1, l’autre le %2, et chacun a besoin de tous ses autres chiffres.</translation>
    </message>
    <message>
        <source>One of the two groups holds &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>L’un des deux groupes contient &lt;g&gt;%1&lt;/g&gt;.</translation>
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
        <source>Only one of the groups can have &lt;g&gt;%1&lt;/g&gt;, since its places in one block those in the other through %2.</source>
        <translation>Un seul des groupes peut contenir &lt;g&gt;%1&lt;/g&gt;, car ses places dans l’un bloquent celles de l’autre par %2.</translation>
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
        <source>%1 can only be %2.</source>
        <translation>{la:%1} ne peut contenir {que:%2}.</translation>
    </message>
    <message>
        <source>%1 can be anything but %2.</source>
        <translation>{la:%1} peut tout contenir sauf %2.</translation>
    </message>
    <message>
        <source>%1 could be any digit.</source>
        <translation>{la:%1} peut contenir n’importe quel chiffre.</translation>
    </message>
    <message>
        <source>Wherever it goes, it blocks %2 through %1, which &lt;r&gt;rules out %3&lt;/r&gt; there.</source>
        <extracomment>%1 is a list such as &quot;row 4 or the knight&apos;s move rule&quot;.</extracomment>
        <translation>Où qu’il aille, il bloque {la:%2} par %1, ce qui y &lt;r&gt;exclut {le:%3}&lt;/r&gt;.</translation>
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
    <message numerus="yes">
        <source>That %1 is in %2, so %3 &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>
            <numerusform>Ce %1 est dans %2&#xa0;: {la:%3} &lt;r&gt;ne peut donc {pas:contenir %4}&lt;/r&gt;.</numerusform>
            <numerusform>Ce %1 est dans %2&#xa0;: {la:%3} &lt;r&gt;ne peuvent donc {pas:contenir %4}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That %1 is in %2. So %3, being in both, &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>
            <numerusform>Ce %1 est dans %2. Située dans les deux, {la:%3} &lt;r&gt;ne peut donc {pas:contenir %4}&lt;/r&gt;.</numerusform>
            <numerusform>Ce %1 est dans %2. Situées dans les deux, {la:%3} &lt;r&gt;ne peuvent donc {pas:contenir %4}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That %1 is in %2. So %3, being in all of those, &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>
            <numerusform>Ce %1 est dans %2. Située dans toutes ces zones, {la:%3} &lt;r&gt;ne peut donc {pas:contenir %4}&lt;/r&gt;.</numerusform>
            <numerusform>Ce %1 est dans %2. Situées dans toutes ces zones, {la:%3} &lt;r&gt;ne peuvent donc {pas:contenir %4}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>le groupe %1</translation>
    </message>
    <message>
        <source>%1 is one cell, %2. It can only be %3.</source>
        <translation>%1 se réduit à {la:%2}. Elle ne peut contenir {que:%3}.</translation>
    </message>
    <message>
        <source>%1 is %2. These %3 cells must differ, and have only %4 digits to choose from: %5.</source>
        <translation>%1 réunit {la:%2}. Ces %3 cases doivent différer et n’ont que %4 chiffres possibles&#xa0;: %5.</translation>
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
</context>
<context>
    <name>PracticeWords</name>
    <message>
        <source>Find an example on this board, and take off a note that it rules out.</source>
        <translation>Trouvez un exemple dans cette grille, et retirez une note qu’il exclut.</translation>
    </message>
    <message>
        <source>Find an example on this board, and enter the digit that it gives.</source>
        <translation>Trouvez un exemple dans cette grille, et saisissez le chiffre qu’il donne.</translation>
    </message>
    <message>
        <source>Your move follows from this technique.</source>
        <translation>Votre coup découle bien de cette technique.</translation>
    </message>
    <message>
        <source>That move agrees with the solution, but this technique does not show it. It has been taken back.</source>
        <translation>Ce coup est conforme à la solution, mais ne découle pas de cette technique. Il a été annulé.</translation>
    </message>
    <message>
        <source>That move is wrong, and has been taken back.</source>
        <translation>Ce coup est faux, et il a été annulé.</translation>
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
        <source>Le&amp;vel</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>All, easiest first</source>
        <translation>Tous, par ordre croissant</translation>
    </message>
    <message>
        <source>Making puzzle %1 of %2…</source>
        <translation>Création de la grille %1 sur %2…</translation>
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
        <source>Another board starts empty, and of all clues only cages can be drawn here.</source>
        <translation>Une autre grille commence vide, et parmi les contraintes, seules les cages se dessinent ici.</translation>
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
        <source>“%1” needs clues such as lines or dots, and Nonet does not make puzzles with those.</source>
        <translation>«&#xa0;%1&#xa0;» demande des contraintes comme des lignes ou des points, et Nonet ne crée pas de telles grilles.</translation>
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
        <source>the king&apos;s move rule</source>
        <translation>la règle du roi</translation>
    </message>
    <message>
        <source>Cells that are a knight&apos;s move apart, as in chess, never hold the same digit.</source>
        <translation>Deux cases séparées par un saut de cavalier, comme aux échecs, ne contiennent jamais le même chiffre.</translation>
    </message>
    <message>
        <source>Cells a knight&apos;s move apart must differ, but both of these hold %1.</source>
        <translation>Deux cases séparées par un saut de cavalier doivent différer, mais celles-ci contiennent chacune %1.</translation>
    </message>
    <message>
        <source>Anti-knight</source>
        <translation>Anti-cavalier</translation>
    </message>
    <message>
        <source>the knight&apos;s move rule</source>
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
        <source>The dashed lines make cages. A cage&apos;s digits add up to the number in its corner, and none of them repeats.</source>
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
    <name>SingleDigitWords</name>
    <message>
        <source>Compare &lt;g&gt;%1&lt;/g&gt;: one digit has only two places left in each.</source>
        <translation>Comparez &lt;g&gt;%1&lt;/g&gt;&#xa0;: un même chiffre n’a que deux places de part et d’autre.</translation>
    </message>
    <message>
        <source>&lt;b&gt;One place of each&lt;/b&gt; lies in %1, at %2. Those two cannot both be %3s.</source>
        <translation>&lt;b&gt;Une place de chaque paire&lt;/b&gt; se trouve dans %1, {en:%2}. Ces deux cases ne peuvent pas contenir chacune un %3.</translation>
    </message>
    <message>
        <source>Whichever of them is not %1 leaves the %2 to its partner. So &lt;g&gt;%3&lt;/g&gt; or &lt;g&gt;%4&lt;/g&gt; must be %1.</source>
        <translation>Celle qui ne contient {pas:%1} laisse le %2 à sa partenaire. Il y a donc forcément %1 en &lt;g&gt;%3&lt;/g&gt; ou en &lt;g&gt;%4&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Compare &lt;g&gt;%1&lt;/g&gt;: one digit has few places left in each.</source>
        <translation>Comparez &lt;g&gt;%1&lt;/g&gt;&#xa0;: un même chiffre n’a que peu de places de part et d’autre.</translation>
    </message>
    <message>
        <source>%1 has room for its %2 only in &lt;v&gt;%3 and %4&lt;/v&gt;.</source>
        <translation>%1 n’a de place pour son %2 que dans &lt;v&gt;%3 et %4&lt;/v&gt;.</translation>
    </message>
    <message>
        <source>If the %1 is at &lt;b&gt;%2&lt;/b&gt;, it blocks %3, so %4 must put its own %1 in %5. That blocks %6.</source>
        <translation>Si le %1 est en &lt;b&gt;%2&lt;/b&gt;, il bloque %3, et %4 doit alors placer son propre %1 dans %5. Cela bloque {la:%6}.</translation>
    </message>
    <message>
        <source>If it is at &lt;g&gt;%1&lt;/g&gt;, it does the same through %2.</source>
        <translation>S’il est en &lt;g&gt;%1&lt;/g&gt;, il a le même effet, par %2.</translation>
    </message>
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
        <source>&lt;b&gt;One place of each&lt;/b&gt; is at %2. Because of %1, those two cannot both be %3s.</source>
        <translation>&lt;b&gt;Une place de chaque paire&lt;/b&gt; se trouve {en:%2}. À cause {de:%1}, ces deux cases ne peuvent pas contenir chacune un %3.</translation>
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
        <source>The &lt;b&gt;%1s in %2&lt;/b&gt; block all but one of its empty cells.</source>
        <translation>Les &lt;b&gt;%1 {de:{la:%2}}&lt;/b&gt; y bloquent toutes les cases vides sauf une.</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1s in %2&lt;/b&gt; block part of it.</source>
        <translation>Les &lt;b&gt;%1 {de:{la:%2}}&lt;/b&gt; en bloquent une partie.</translation>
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
        <source>That leaves just %1 digits for %1 cells, so &lt;g&gt;every one is used&lt;/g&gt;.</source>
        <translation>Cela fait juste %1 chiffres pour %1 cases&#xa0;: &lt;g&gt;tous sont donc utilisés&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Among these cells, every place for %1 is in %2, which allows no repeat.</source>
        <translation>Parmi ces cases, toutes les places pour {le:%1} sont dans %2, qui n’admet aucun doublon.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has its %2 among these cells, so %3 &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>
            <numerusform>%1 a son %2 parmi ces cases&#xa0;: {la:%3} &lt;r&gt;ne peut donc {pas:contenir %4}&lt;/r&gt;.</numerusform>
            <numerusform>%1 a son %2 parmi ces cases&#xa0;: {la:%3} &lt;r&gt;ne peuvent donc {pas:contenir %4}&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SumNarrator</name>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: that would leave nothing for the rest.</source>
        <translation>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: il ne resterait rien pour les autres.</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: that would leave %3 for the other cell, which cannot take that.</source>
        <translation>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: il resterait %3 pour l’autre case, ce qui est impossible.</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: that would leave %3 for the other cells, which cannot make that.</source>
        <translation>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;&#xa0;: il resterait %3 pour les autres cases, qui ne peuvent pas faire ce total.</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>{la:%1} &lt;r&gt;ne peut {pas:contenir %2}&lt;/r&gt;.</translation>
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
        <source>Follow cells that have the same two digits left, starting in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Suivez les cases qui n’admettent plus que les deux mêmes chiffres, en partant &lt;g&gt;{de:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>These %1 cells can each only be %2. Each must differ from the next, so the two digits take turns along the chain.</source>
        <translation>Ces %1 cases ne peuvent contenir que %2. Chacune doit différer de la suivante&#xa0;: les deux chiffres alternent donc le long de la chaîne.</translation>
    </message>
    <message>
        <source>Follow one digit from &lt;g&gt;%1&lt;/g&gt;, wherever it has just two places left.</source>
        <translation>Suivez un chiffre depuis &lt;g&gt;%1&lt;/g&gt;, partout où il ne lui reste que deux places.</translation>
    </message>
    <message>
        <source>Where %1 has just two places left, exactly one of them is right. Such pairs link %2 cells here.</source>
        <translation>Là où %1 n’a plus que deux places, une et une seule est la bonne. Ici, de telles paires relient %2 cases.</translation>
    </message>
    <message>
        <source>Sort them into two sides, starting with %1 on %2.</source>
        <translation>Répartissons-les en deux camps, en mettant d’abord {la:%1} dans %2.</translation>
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
        <source>Every cell of one side is %1, and every cell of the other is %2.</source>
        <translation>Toutes les cases d’un camp contiennent %1, et toutes celles de l’autre, %2.</translation>
    </message>
    <message>
        <source>Every cell of one side is %1, and no cell of the other is.</source>
        <translation>Toutes les cases d’un camp contiennent %1, et aucune case de l’autre camp n’en contient.</translation>
    </message>
    <message>
        <source>But %1 has two cells in %2: %3.</source>
        <translation>Or %1 a deux cases dans %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>They cannot both be %1, so %2 is the side without. There is &lt;r&gt;no %3&lt;/r&gt; at %4.</source>
        <translation>Elles ne peuvent pas contenir chacune %1&#xa0;: c’est donc %2 qui n’en a pas. Cela &lt;r&gt;exclut le %3&lt;/r&gt; {en:%4}.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has a cell in %2, and %3 has one in %4. So %5, being in both, &lt;r&gt;cannot be %6&lt;/r&gt;.</source>
        <translation>
            <numerusform>%1 a une case dans %2, et %3 en a une dans %4. Située dans ces deux zones, {la:%5} &lt;r&gt;ne peut donc {pas:contenir %6}&lt;/r&gt;.</numerusform>
            <numerusform>%1 a une case dans %2, et %3 en a une dans %4. Situées dans ces deux zones, {la:%5} &lt;r&gt;ne peuvent donc {pas:contenir %6}&lt;/r&gt;.</numerusform>
        </translation>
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
        <source>%1 blocks %5 through %2, and %3 does so through %4. That &lt;r&gt;rules out %6&lt;/r&gt; there.</source>
        <translation>{la:%1} bloque {la:%5} par %2, et {la:%3} en fait autant par %4. Cela y &lt;r&gt;exclut {le:%6}&lt;/r&gt;.</translation>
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
        <source>If that cell were not %1, only those pairs would be left. You could then switch every cell to its other digit and get a second solution.</source>
        <translation>Si cette case ne contenait {pas:%1}, il ne resterait que ces paires. On pourrait alors donner à chaque case son autre chiffre et obtenir une seconde solution.</translation>
    </message>
    <message>
        <source>The puzzle has only one, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;, and is %3.</source>
        <translation>La grille n’en a qu’une&#xa0;: {la:%1} &lt;r&gt;ne peut donc {pas:contenir %2}&lt;/r&gt;, et contient %3.</translation>
    </message>
    <message>
        <source>Follow two digits that keep turning up together, from &lt;g&gt;%1&lt;/g&gt; on.</source>
        <translation>Suivez deux chiffres qui reviennent sans cesse ensemble, en partant &lt;g&gt;{de:%1}&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Look for a rectangle with a corner in &lt;g&gt;%1&lt;/g&gt; whose cells have two digits in common.</source>
        <translation>Cherchez un rectangle qui a un coin dans &lt;g&gt;%1&lt;/g&gt; et dont les cases ont deux chiffres en commun.</translation>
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
        <source>If one of the other two corners were %1, the first two would both be %2s, and the last corner would have to be %1 too. Nothing would prevent the swap.</source>
        <translation>Si l’un des deux autres coins contenait %1, les deux premiers contiendraient chacun un %2, et le dernier devrait lui aussi contenir %1. Rien n’empêcherait la permutation.</translation>
    </message>
    <message>
        <source>If %1 were %2, the two corners next to it would have to be %3s, and %4 would be %2. Nothing would prevent the swap.</source>
        <translation>Si {la:%1} contenait %2, les deux coins voisins devraient contenir chacun un %3, et {la:%4} contiendrait %2. Rien n’empêcherait la permutation.</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; have room for &lt;g&gt;their %2s&lt;/g&gt; only in the corners of the rectangle.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt; n’ont de place pour &lt;g&gt;leurs %2&lt;/g&gt; qu’aux coins du rectangle.</translation>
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
</context>
<context>
    <name>WingWords</name>
    <message>
        <source>A cell in &lt;g&gt;%1&lt;/g&gt; has few digits left. See what each would force nearby.</source>
        <translation>Une case &lt;g&gt;{de:%1}&lt;/g&gt; a peu de chiffres possibles. Voyez ce que chacun imposerait alentour.</translation>
    </message>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; can only be %2.</source>
        <translation>&lt;v&gt;{la:%1}&lt;/v&gt; ne peut contenir {que:%2}.</translation>
    </message>
    <message>
        <source>If it is %1, then %3 has its %2, so &lt;b&gt;%4&lt;/b&gt;, which can only be %5, must be %6.</source>
        <translation>Si c’est %1, %3 a son %2, et &lt;b&gt;{la:%4}&lt;/b&gt;, qui n’admet que %5, doit contenir %6.</translation>
    </message>
    <message>
        <source>Otherwise &lt;v&gt;%1&lt;/v&gt; is %2 itself. So &lt;g&gt;one of these three cells is %2&lt;/g&gt;.</source>
        <translation>Sinon, &lt;v&gt;{la:%1}&lt;/v&gt; contient elle-même %2. &lt;g&gt;L’une de ces trois cases contient donc %2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>Two cells with the same two digits left both reach into &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>Deux cases qui n’admettent que les deux mêmes chiffres agissent toutes deux sur &lt;g&gt;%1&lt;/g&gt;.</translation>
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
        <source>If both cells were %1s, they would block both places, through %2 and %3.</source>
        <translation>Si les deux cases contenaient un %1, elles bloqueraient ces deux places, par %2 et par %3.</translation>
    </message>
    <message>
        <source>But %1 needs its %2, so they cannot both be %2s.</source>
        <translation>Or %1 a besoin de son %2&#xa0;: elles ne peuvent donc pas contenir chacune un %2.</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%1&lt;/g&gt; or &lt;g&gt;%2&lt;/g&gt; must be %3.</source>
        <translation>Il y a donc forcément %3 en &lt;g&gt;%1&lt;/g&gt; ou en &lt;g&gt;%2&lt;/g&gt;.</translation>
    </message>
    <message>
        <source>If it is %1, then through %3 it takes the %2 from &lt;b&gt;%4&lt;/b&gt;, which can only be %5, and so must be %6.</source>
        <translation>Si elle contient %1, elle retire par %3 le %2 &lt;b&gt;{de:{la:%4}}&lt;/b&gt;, qui ne peut contenir {que:%5} et contient donc %6.</translation>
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
</context>
<context>
    <name>nonet::Banner</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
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
        <source>Keep searching</source>
        <translation>Continuer à chercher</translation>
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
        <source>&amp;Enter a Puzzle…</source>
        <translation>Saisir une &amp;grille…</translation>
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
    <name>nonet::Features</name>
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
        <source>Solved for you</source>
        <translation>Résolu par Nonet</translation>
    </message>
    <message>
        <source>Undo takes the solution off the board again.</source>
        <translation>«&#xa0;Annuler&#xa0;» retire la solution de la grille.</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revoir</translation>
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
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, par %2</translation>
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
</context>
<context>
    <name>nonet::Importer</name>
    <message>
        <source>Nonet opens one file at a time.</source>
        <translation>Nonet n’ouvre qu’un fichier à la fois.</translation>
    </message>
    <message>
        <source>Nonet cannot read a picture. Use Enter a Puzzle to copy it in.</source>
        <translation>Nonet ne sait pas lire une image. Utilisez «&#xa0;Saisir une grille&#xa0;» pour la recopier.</translation>
    </message>
    <message>
        <source>There is no text or file to paste.</source>
        <translation>Il n’y a ni texte ni fichier à coller.</translation>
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
    <name>nonet::LessonDialog</name>
    <message>
        <source>Techniques</source>
        <translation>Techniques</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>S’entraîner</translation>
    </message>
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
    <message>
        <source>An example</source>
        <translation>Un exemple</translation>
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
        <source>Show &amp;Notes</source>
        <translation>Afficher les &amp;notes</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Toutes</translation>
    </message>
    <message>
        <source>Cells with &amp;Two Notes</source>
        <translation>Cases à &amp;deux notes</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Seulement les %1</translation>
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
        <source>Level</source>
        <translation>Niveau</translation>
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
        <source>This board has no puzzles at this level.</source>
        <translation>Ce type de grille n’existe pas à ce niveau.</translation>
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
    <name>nonet::PracticeDialog</name>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Looking for a position that needs this technique.</source>
        <translation>Recherche d’une position qui demande cette technique.</translation>
    </message>
    <message>
        <source>This technique is rare, and the search found no position this time.</source>
        <translation>Cette technique est rare, et aucune position n’a été trouvée cette fois-ci.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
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
        <source>Show why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message numerus="yes">
        <source>%n right</source>
        <translation>
            <numerusform>%n réussite</numerusform>
            <numerusform>%n réussites</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>Apprendre cette technique</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Position suivante</translation>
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
        <source>The selected cell&apos;s &amp;row, column and box</source>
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
    <name>nonet::TechniqueList</name>
    <message>
        <source>For killers</source>
        <translation>Pour les sudokus killer</translation>
    </message>
    <message>
        <source>For jigsaws</source>
        <translation>Pour les sudokus irréguliers</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>Techniques</translation>
    </message>
    <message>
        <source>For other clues</source>
        <translation>Pour les autres contraintes</translation>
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
