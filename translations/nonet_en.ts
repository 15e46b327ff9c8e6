<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AcrossNarrator</name>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>%1 can only be %2.</numerusform>
            <numerusform>%1 can only be %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be %2.</source>
        <translation>
            <numerusform>%1 can no longer be %2.</numerusform>
            <numerusform>%1 can no longer be %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Beside that %1, %2 &lt;b&gt;cannot be %3&lt;/b&gt;.</source>
        <translation>
            <numerusform>Beside that %1, %2 &lt;b&gt;cannot be %3&lt;/b&gt;.</numerusform>
            <numerusform>Beside that %1, %2 &lt;b&gt;cannot be %3&lt;/b&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ArgumentWriter</name>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1×%1 with %n rule(s)</source>
        <translation>
            <numerusform>%1×%1 with %n rule</numerusform>
            <numerusform>%1×%1 with %n rules</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckWords</name>
    <message numerus="yes">
        <source>%n more link(s) fail.</source>
        <translation>
            <numerusform>%n more link fails.</numerusform>
            <numerusform>%n more links fail.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But they lie in %n separate piece(s). Join them with weak links.</source>
        <translation>
            <numerusform>But they lie in %n separate piece. Join them with weak links.</numerusform>
            <numerusform>But they lie in %n separate pieces. Join them with weak links.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They can hold %1, which is too many digits to lock in %n cell(s).</source>
        <translation>
            <numerusform>They can hold %1, which is too many digits to lock in %n cell.</numerusform>
            <numerusform>They can hold %1, which is too many digits to lock in %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClashTeller</name>
    <message numerus="yes">
        <source>%n more such steps follow.</source>
        <translation>
            <numerusform>%n more such step follows.</numerusform>
            <numerusform>%n more such steps follow.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClueCountWords</name>
    <message numerus="yes">
        <source>%1 can be nothing else, which takes &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>%1 can be nothing else, which takes &lt;b&gt;%2&lt;/b&gt;.</numerusform>
            <numerusform>%1 can be nothing else, which takes &lt;b&gt;%2&lt;/b&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClueDigitWords</name>
    <message numerus="yes">
        <source>Of its cells, only %1 can still hold that digit.</source>
        <translation>
            <numerusform>Of its cells, only %1 can still hold that digit.</numerusform>
            <numerusform>Of its cells, only %1 can still hold that digit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClueInniesWords</name>
    <message numerus="yes">
        <source>%1 counts %n time(s) in that.</source>
        <translation>
            <numerusform>%1 counts %n time in that.</numerusform>
            <numerusform>%1 counts %n times in that.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DayWords</name>
    <message numerus="yes">
        <source>A streak of %Ln day(s)</source>
        <translation>
            <numerusform>A streak of %Ln day</numerusform>
            <numerusform>A streak of %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Today counts. Your longest is %Ln day(s).</source>
        <translation>
            <numerusform>Today counts. Your longest is %Ln day.</numerusform>
            <numerusform>Today counts. Your longest is %Ln days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FinishWords</name>
    <message numerus="yes">
        <source>That makes %Ln day(s) in a row, your longest streak yet.</source>
        <translation>
            <numerusform>That makes %Ln day in a row, your longest streak yet.</numerusform>
            <numerusform>That makes %Ln days in a row, your longest streak yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln day(s) in a row.</source>
        <translation>
            <numerusform>That makes %Ln day in a row.</numerusform>
            <numerusform>That makes %Ln days in a row.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FishWords</name>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message numerus="yes">
        <source>The puzzle has %n cells, not %1.</source>
        <translation>
            <numerusform>The puzzle has %n cell, not %1.</numerusform>
            <numerusform>The puzzle has %n cells, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle has %n cells; the limit is a side of %1.</source>
        <translation>
            <numerusform>The puzzle has %n cell; the limit is a side of %1.</numerusform>
            <numerusform>The puzzle has %n cells; the limit is a side of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cells, not %2.</source>
        <translation>
            <numerusform>Row %1 has %n cell, not %2.</numerusform>
            <numerusform>Row %1 has %n cells, not %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n rows, not %1.</source>
        <translation>
            <numerusform>The grid has %n row, not %1.</numerusform>
            <numerusform>The grid has %n rows, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Compare %n cell(s) with the picture: %1.</source>
        <translation>
            <numerusform>Compare %n cell with the picture: %1.</numerusform>
            <numerusform>Compare %n cells with the picture: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FrankenWords</name>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameCaption</name>
    <message numerus="yes">
        <source>%1 of %n cell(s) filled</source>
        <translation>
            <numerusform>%1 of %n cell filled</numerusform>
            <numerusform>%1 of %n cells filled</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message numerus="yes">
        <source>%n of your entries are wrong. Let us start with the first that you made.</source>
        <translation>
            <numerusform>%n of your entries is wrong. Let us start with the first that you made.</numerusform>
            <numerusform>%n of your entries are wrong. Let us start with the first that you made.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your entries are right, but the notes of %n cells leave out their true digits.</source>
        <translation>
            <numerusform>Your entries are right, but the notes of %n cell leave out its true digit.</numerusform>
            <numerusform>Your entries are right, but the notes of %n cells leave out their true digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The reasoning is very long: in full, it takes %n page(s).</source>
        <translation>
            <numerusform>The reasoning is very long: in full, it takes %n page.</numerusform>
            <numerusform>The reasoning is very long: in full, it takes %n pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is not quick to see: the shortest reason takes %n pages.</source>
        <translation>
            <numerusform>That is not quick to see: the shortest reason takes %n page.</numerusform>
            <numerusform>That is not quick to see: the shortest reason takes %n pages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>IntersectionWords</name>
    <message numerus="yes">
        <source>Whichever it is, that is the row’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Whichever it is, that is the row’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</numerusform>
            <numerusform>Whichever it is, that is the row’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the column’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Whichever it is, that is the column’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</numerusform>
            <numerusform>Whichever it is, that is the column’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the box’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Whichever it is, that is the box’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</numerusform>
            <numerusform>Whichever it is, that is the box’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the diagonal’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Whichever it is, that is the diagonal’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</numerusform>
            <numerusform>Whichever it is, that is the diagonal’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the area’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>Whichever it is, that is the area’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</numerusform>
            <numerusform>Whichever it is, that is the area’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LayoutTool</name>
    <message numerus="yes">
        <source>A cage of %n cell(s) cannot add up to %1.</source>
        <translation>
            <numerusform>A cage of %n cell cannot add up to %1.</numerusform>
            <numerusform>A cage of %n cells cannot add up to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MedusaWords</name>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That puts %1 in %2, so %3 &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>
            <numerusform>That puts %1 in %2, so %3 &lt;r&gt;cannot be %1&lt;/r&gt;.</numerusform>
            <numerusform>That puts %1 in %2, so %3 &lt;r&gt;cannot be %1&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NonetFile</name>
    <message numerus="yes">
        <source>“%1” has %n row(s), and the board has %2.</source>
        <translation>
            <numerusform>“%1” has %n row, and the board has %2.</numerusform>
            <numerusform>“%1” has %n rows, and the board has %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s), and needs %2.</source>
        <translation>
            <numerusform>Row %1 has %n cell, and needs %2.</numerusform>
            <numerusform>Row %1 has %n cells, and needs %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Objector</name>
    <message numerus="yes">
        <source>The fullest of them is &lt;a&gt;%1&lt;/a&gt;, which has &lt;v&gt;%n more&lt;/v&gt; to fill.</source>
        <translation>
            <numerusform>The fullest of them is &lt;a&gt;%1&lt;/a&gt;, which has &lt;v&gt;%n more&lt;/v&gt; to fill.</numerusform>
            <numerusform>The fullest of them is &lt;a&gt;%1&lt;/a&gt;, which has &lt;v&gt;%n more&lt;/v&gt; to fill.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message numerus="yes">
        <source>%n givens</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clues</source>
        <translation>
            <numerusform>%n clue</numerusform>
            <numerusform>%n clues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProofCard</name>
    <message numerus="yes">
        <source>They differ in the &lt;a&gt;%n tinted cell(s)&lt;/a&gt;.</source>
        <translation>
            <numerusform>They differ in the &lt;a&gt;%n tinted cell&lt;/a&gt;.</numerusform>
            <numerusform>They differ in the &lt;a&gt;%n tinted cells&lt;/a&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message numerus="yes">
        <source>No %1 puzzle was found that gives only %n different digit(s).</source>
        <translation>
            <numerusform>No %1 puzzle was found that gives only %n digit.</numerusform>
            <numerusform>No %1 puzzle was found that gives only %n different digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearest is %n different digit(s).</source>
        <translation>
            <numerusform>The nearest is %n digit.</numerusform>
            <numerusform>The nearest is %n different digits.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RenditionWriter</name>
    <message numerus="yes">
        <source>One %1 file holds at most %Ln puzzle(s).</source>
        <translation>
            <numerusform>One %1 file holds at most %Ln puzzle.</numerusform>
            <numerusform>One %1 file holds at most %Ln puzzles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>%1 (%n step(s))</source>
        <comment>a technique and how often it is used</comment>
        <translation>
            <numerusform>%1 (%n step)</numerusform>
            <numerusform>%1 (%n steps)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>You let Nonet fill in &lt;b&gt;%n cell(s)&lt;/b&gt;.</source>
        <translation>
            <numerusform>You let Nonet fill in &lt;b&gt;%n cell&lt;/b&gt;.</numerusform>
            <numerusform>You let Nonet fill in &lt;b&gt;%n cells&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That led to %n more wrong move(s).</source>
        <translation>
            <numerusform>That led to %n more wrong move.</numerusform>
            <numerusform>That led to %n more wrong moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sure digit was %n step(s) away.</source>
        <translation>
            <numerusform>A sure digit was %n step away.</numerusform>
            <numerusform>A sure digit was %n steps away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n moment(s) are worth a second look.</source>
        <translation>
            <numerusform>%n moment is worth a second look.</numerusform>
            <numerusform>%n moments are worth a second look.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This game has %n move(s).</source>
        <translation>
            <numerusform>This game has %n move.</numerusform>
            <numerusform>This game has %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This game took %1 and %n move(s).</source>
        <translation>
            <numerusform>This game took %1 and %n move.</numerusform>
            <numerusform>This game took %1 and %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You spent %1 on &lt;a&gt;%n long think(s)&lt;/a&gt;.</source>
        <translation>
            <numerusform>You spent %1 on &lt;a&gt;%n long think&lt;/a&gt;.</numerusform>
            <numerusform>You spent %1 on &lt;a&gt;%n long thinks&lt;/a&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made &lt;r&gt;%n mistake(s)&lt;/r&gt;.</source>
        <translation>
            <numerusform>You made &lt;r&gt;%n mistake&lt;/r&gt;.</numerusform>
            <numerusform>You made &lt;r&gt;%n mistakes&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You ruled out &lt;v&gt;%n idea(s)&lt;/v&gt; by trial.</source>
        <translation>
            <numerusform>You ruled out &lt;v&gt;%n idea&lt;/v&gt; by trial.</numerusform>
            <numerusform>You ruled out &lt;v&gt;%n ideas&lt;/v&gt; by trial.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took &lt;b&gt;%n hint(s)&lt;/b&gt;.</source>
        <translation>
            <numerusform>You took &lt;b&gt;%n hint&lt;/b&gt;.</numerusform>
            <numerusform>You took &lt;b&gt;%n hints&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could have spared you %n mistake(s).</source>
        <translation>
            <numerusform>It could have spared you %n mistake.</numerusform>
            <numerusform>It could have spared you %n mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You undid %n move(s).</source>
        <translation>
            <numerusform>You undid %n move.</numerusform>
            <numerusform>You undid %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hint filled %n cell(s).</source>
        <translation>
            <numerusform>A hint filled %n cell.</numerusform>
            <numerusform>A hint filled %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hint ruled out %n candidate(s).</source>
        <translation>
            <numerusform>A hint ruled out %n candidate.</numerusform>
            <numerusform>A hint ruled out %n candidates.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was the key at %n of the marked moment(s).</source>
        <translation>
            <numerusform>It was the key at %n of the marked moments.</numerusform>
            <numerusform>It was the key at %n of the marked moments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It stayed that way for %n move(s).</source>
        <translation>
            <numerusform>It stayed that way for %n move.</numerusform>
            <numerusform>It stayed that way for %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could have saved you %n request(s) for help.</source>
        <translation>
            <numerusform>It could have saved you %n request for help.</numerusform>
            <numerusform>It could have saved you %n requests for help.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took the colour off %n note(s).</source>
        <translation>
            <numerusform>You took the colour off %n note.</numerusform>
            <numerusform>You took the colour off %n notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You coloured %n note(s).</source>
        <translation>
            <numerusform>You coloured %n note.</numerusform>
            <numerusform>You coloured %n notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nonet filled in %n last cell(s).</source>
        <translation>
            <numerusform>Nonet filled in %n last cell.</numerusform>
            <numerusform>Nonet filled in %n last cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>cage of %n cell(s)</source>
        <translation>
            <numerusform>cage of %n cell</numerusform>
            <numerusform>cage of %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cage of %n cell(s)</source>
        <translation>
            <numerusform>%1 cage of %n cell</numerusform>
            <numerusform>%1 cage of %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This X-sum must be %1, but the first %n digit(s) add up to %2.</source>
        <translation>
            <numerusform>This X-sum must be %1, but the first digit alone makes %2.</numerusform>
            <numerusform>This X-sum must be %1, but the first %n digits add up to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This X-sum must be %1, which the first %n digit(s) can no longer make.</source>
        <translation>
            <numerusform>This X-sum must be %1, which the first digit alone cannot make.</numerusform>
            <numerusform>This X-sum must be %1, which the first %n digits can no longer make.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SettingWords</name>
    <message numerus="yes">
        <source>%1 narrows down %n cells.</source>
        <translation>
            <numerusform>%1 narrows down %n cell.</numerusform>
            <numerusform>%1 narrows down %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them can go together.</source>
        <translation>
            <numerusform>%n of them can go.</numerusform>
            <numerusform>%n of them can go together.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its level is %1, and it takes %n steps.</source>
        <translation>
            <numerusform>Its level is %1, and it takes %n step.</numerusform>
            <numerusform>Its level is %1, and it takes %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first digit takes %n steps.</source>
        <translation>
            <numerusform>The first digit takes %n step.</numerusform>
            <numerusform>The first digit takes %n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SingleDigitWords</name>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SkillWords</name>
    <message numerus="yes">
        <source>You found it unaided %Ln time(s).</source>
        <translation>
            <numerusform>You found it unaided %Ln time.</numerusform>
            <numerusform>You found it unaided %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found it slowly %Ln time(s).</source>
        <translation>
            <numerusform>You found it slowly %Ln time.</numerusform>
            <numerusform>You found it slowly %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took a hint for it %Ln time(s).</source>
        <translation>
            <numerusform>You took a hint for it %Ln time.</numerusform>
            <numerusform>You took a hint for it %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You entered a wrong digit in its place %Ln time(s).</source>
        <translation>
            <numerusform>You entered a wrong digit in its place %Ln time.</numerusform>
            <numerusform>You entered a wrong digit in its place %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more digit(s) may have come from it.</source>
        <translation>
            <numerusform>%Ln more digit may have come from it.</numerusform>
            <numerusform>%Ln more digits may have come from it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In practice you found it alone in %1 of %Ln attempt(s).</source>
        <translation>
            <numerusform>In practice you found it alone in %1 of %Ln attempt.</numerusform>
            <numerusform>In practice you found it alone in %1 of %Ln attempts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You know %Ln technique(s). The next to work on: %1.</source>
        <translation>
            <numerusform>You know %Ln technique. The next to work on: %1.</numerusform>
            <numerusform>You know %Ln techniques. The next to work on: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SubsetWords</name>
    <message numerus="yes">
        <source>That leaves none for %1, which &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>That leaves none for %1, which &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>That leaves none for %1, which &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SueDeCoqWords</name>
    <message numerus="yes">
        <source>The %1 can come twice: once in %2, and once in %3.</source>
        <translation>
            <numerusform>The %1 can come twice: once in %2, and once in %3.</numerusform>
            <numerusform>The %1 can come twice: once in %2, and once in %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These cells use the %2, and their places for it all lie in %1. So %3, also there, &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>
            <numerusform>These cells use the %2, and their places for it all lie in %1. So %3, also there, &lt;r&gt;cannot be %4&lt;/r&gt;.</numerusform>
            <numerusform>These cells use the %2, and their places for it all lie in %1. So %3, also there, &lt;r&gt;cannot be %4&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SumNarrator</name>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>%1 can only be %2.</numerusform>
            <numerusform>%1 can only be %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be %2.</source>
        <translation>
            <numerusform>%1 can no longer be %2.</numerusform>
            <numerusform>%1 can no longer be %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;g&gt;can only be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>So %1 &lt;g&gt;can only be %2&lt;/g&gt;.</numerusform>
            <numerusform>So %1 &lt;g&gt;can only be %2&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;can only be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>%1 &lt;g&gt;can only be %2&lt;/g&gt;.</numerusform>
            <numerusform>%1 &lt;g&gt;can only be %2&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Teller</name>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other cells could not then make the sum of %3.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other cells could not then make the sum of %3.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other cells could not then make the sum of %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, which the sum uses up.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, which the sum uses up.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, which the sum uses up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>%1 can only be &lt;b&gt;%2&lt;/b&gt;.</numerusform>
            <numerusform>%1 can only be &lt;b&gt;%2&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: with the other diamond far enough away, their range would lock out all that %3 can be.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: with the other diamond far enough away, their range would lock out all that %3 can be.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: with the other diamond far enough away, their range would lock out all that %3 can be.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the run would also need %3, which no other cell of the line can be.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the run would also need %3, which no other cell of the line can be.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the run would also need %3, which no other cell of the line can be.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the quadruple needs two of them, and that would block every place for the second.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the quadruple needs two of them, and that would block every place for the second.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the quadruple needs two of them, and that would block every place for the second.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 comes to %4.</source>
        <extracomment>%3 is &quot;the rest of the shaft&quot;, and %4 &quot;5&quot; or &quot;at least 3 (1+2)&quot;.</extracomment>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 comes to %4.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 comes to %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 comes to %4.</source>
        <translation>
            <numerusform>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 comes to %4.</numerusform>
            <numerusform>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 comes to %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the rest of %3 could not make up the difference.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the rest of %3 could not make up the difference.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the rest of %3 could not make up the difference.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <extracomment>%2 is &quot;a 4&quot;, &quot;an odd digit&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>
            <numerusform>%1 &lt;g&gt;must be %2&lt;/g&gt;.</numerusform>
            <numerusform>%1 &lt;g&gt;must be %2&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</numerusform>
            <numerusform>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: there would be no way to complete %3.</source>
        <extracomment>%3 is a clue, such as &quot;the arrow&quot;.</extracomment>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: there would be no way to complete %3.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: there would be no way to complete %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours at %4 must differ, and would have only %3 to share.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours at %4 must differ, and would have only %3 to share.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours at %4 must differ, and would have only %3 to share.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>%1 can no longer be &lt;b&gt;%2&lt;/b&gt;.</numerusform>
            <numerusform>%1 can no longer be &lt;b&gt;%2&lt;/b&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours on either side would both have to be %3, but they share %4.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours on either side would both have to be %3, but they share %4.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours on either side would both have to be %3, but they share %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end of the sandwich would lie outside the grid.</source>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end of the sandwich would lie outside the grid.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end of the sandwich would lie outside the grid.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: at the right distance, in %3, there is no room for the other end.</source>
        <extracomment>%3 is &quot;columns 1 and 8&quot; or &quot;row 2&quot;.</extracomment>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: at the right distance, in %3, there is no room for the other end.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: at the right distance, in %3, there is no room for the other end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end has room only in %3, and the cells on the way there cannot make %4.</source>
        <extracomment>%3 is &quot;columns 1 and 8&quot; or &quot;row 2&quot;, and %4 a sum.</extracomment>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end has room only in %3, and the cells on the way there cannot make %4.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end has room only in %3, and the cells on the way there cannot make %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 is %4.</source>
        <extracomment>%3 is a cell, and %4 &quot;a 5&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 is %4.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 is %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 is %4.</source>
        <translation>
            <numerusform>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 is %4.</numerusform>
            <numerusform>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 is %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4, and not to %5.</source>
        <extracomment>%3 is a part of a clue, such as &quot;the shaft&quot;, and %4 and %5 are each &quot;7 or 9&quot; or &quot;6–15&quot;.</extracomment>
        <translation>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4, and not to %5.</numerusform>
            <numerusform>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4, and not to %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is too few, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>That is too few, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>That is too few, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is too many, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>That is too many, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
            <numerusform>That is too many, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TotalWords</name>
    <message numerus="yes">
        <source>These %n cells add up to %1.</source>
        <translation>
            <numerusform>This cell adds up to %1.</numerusform>
            <numerusform>These %n cells add up to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rest of %1 adds up to %2, which leaves %3 for these %n cells.</source>
        <translation>
            <numerusform>The rest of %1 adds up to %2, which leaves %3 for this cell.</numerusform>
            <numerusform>The rest of %1 adds up to %2, which leaves %3 for these %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the other %n cell(s)</source>
        <translation>
            <numerusform>the other cell</numerusform>
            <numerusform>the other %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UniquenessWords</name>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>%1 can only be %2.</numerusform>
            <numerusform>%1 can only be %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&lt;v&gt;%1&lt;/v&gt; can only be %2.</source>
        <translation>
            <numerusform>&lt;v&gt;%1&lt;/v&gt; can only be %2.</numerusform>
            <numerusform>&lt;v&gt;%1&lt;/v&gt; can only be %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::Archivist</name>
    <message numerus="yes">
        <source>%1 holds %Ln game(s).</source>
        <translation>
            <numerusform>%1 holds %Ln game.</numerusform>
            <numerusform>%1 holds %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were added.</source>
        <translation>
            <numerusform>%Ln game was added.</numerusform>
            <numerusform>%Ln games were added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were further on in the backup, and were brought up to date.</source>
        <translation>
            <numerusform>%Ln game was further on in the backup, and was brought up to date.</numerusform>
            <numerusform>%Ln games were further on in the backup, and were brought up to date.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had other moves in the backup, so both versions are in Games.</source>
        <translation>
            <numerusform>%Ln game had other moves in the backup, so both versions are in Games.</numerusform>
            <numerusform>%Ln games had other moves in the backup, so both versions are in Games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You already had %Ln game(s) of the backup.</source>
        <translation>
            <numerusform>You already had %Ln game of the backup.</numerusform>
            <numerusform>You already had %Ln games of the backup.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln damaged game(s) had to be left out.</source>
        <translation>
            <numerusform>%Ln damaged game had to be left out.</numerusform>
            <numerusform>%Ln damaged games had to be left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::BinBar</name>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln game deleted.</numerusform>
            <numerusform>%Ln games deleted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::Calendar</name>
    <message numerus="yes">
        <source>%1: %n puzzle(s) done</source>
        <translation>
            <numerusform>%1: %n puzzle done</numerusform>
            <numerusform>%1: %n puzzles done</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::CheckPage</name>
    <message numerus="yes">
        <source>Remove %n that can go at once</source>
        <translation>
            <numerusform>Remove %n that can go</numerusform>
            <numerusform>Remove %n that can go at once</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solution</numerusform>
            <numerusform>%Ln solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They differ in %n cell(s).</source>
        <translation>
            <numerusform>They differ in %n cell.</numerusform>
            <numerusform>They differ in %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::CompareDialog</name>
    <message numerus="yes">
        <source>%n cell(s) in doubt</source>
        <translation>
            <numerusform>%n cell in doubt</numerusform>
            <numerusform>%n cells in doubt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::CourseDialog</name>
    <message numerus="yes">
        <source>At most %n positions, to skip what you know already</source>
        <translation>
            <numerusform>At most %n position, to skip what you know already</numerusform>
            <numerusform>At most %n positions, to skip what you know already</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::DigitButton</name>
    <message numerus="yes">
        <source>%n left to place</source>
        <translation>
            <numerusform>%n left to place</numerusform>
            <numerusform>%n left to place</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::GameStore</name>
    <message numerus="yes">
        <source>%Ln game(s) could not be deleted while open in another Nonet window.</source>
        <translation>
            <numerusform>%Ln game could not be deleted while open in another Nonet window.</numerusform>
            <numerusform>%Ln games could not be deleted while open in another Nonet window.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were rescued.</source>
        <translation>
            <numerusform>%Ln game was rescued.</numerusform>
            <numerusform>%Ln games were rescued.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were lost.</source>
        <translation>
            <numerusform>%Ln game was lost.</numerusform>
            <numerusform>%Ln games were lost.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::GamesDialog</name>
    <message numerus="yes">
        <source>%L1 of %Ln game(s) selected</source>
        <translation>
            <numerusform>%L1 of %Ln game selected</numerusform>
            <numerusform>%L1 of %Ln games selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::Importer</name>
    <message numerus="yes">
        <source>%Ln puzzle(s) so far.</source>
        <translation>
            <numerusform>%Ln puzzle so far.</numerusform>
            <numerusform>%Ln puzzles so far.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::ListDialog</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln puzzle(s) done</source>
        <translation>
            <numerusform>%L1 of %Ln puzzle done</numerusform>
            <numerusform>%L1 of %Ln puzzles done</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) could not be read</source>
        <translation>
            <numerusform>%Ln puzzle could not be read</numerusform>
            <numerusform>%Ln puzzles could not be read</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::PageChoices</name>
    <message numerus="yes">
        <source>%n to a page</source>
        <translation>
            <numerusform>%n to a page</numerusform>
            <numerusform>%n to a page</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::PictureFlow</name>
    <message numerus="yes">
        <source>%n cell(s) in doubt</source>
        <translation>
            <numerusform>%n cell in doubt</numerusform>
            <numerusform>%n cells in doubt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::PlacementGuide</name>
    <message numerus="yes">
        <source>You can skip the first %n stages, up to the end of the chapter “%1”. They stay open to you.</source>
        <translation>
            <numerusform>You can skip the first stage, up to the end of the chapter “%1”. It stays open to you.</numerusform>
            <numerusform>You can skip the first %n stages, up to the end of the chapter “%1”. They stay open to you.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::PrintDialog</name>
    <message numerus="yes">
        <source>Sent %Ln page(s) to the printer.</source>
        <translation>
            <numerusform>Sent %Ln page to the printer.</numerusform>
            <numerusform>Sent %Ln pages to the printer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::ReasonChecker</name>
    <message numerus="yes">
        <source>Nonet checks at most %n link(s) at a time.</source>
        <translation>
            <numerusform>Nonet checks at most %n link at a time.</numerusform>
            <numerusform>Nonet checks at most %n links at a time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nonet checks at most %n empty cell(s) at a time.</source>
        <translation>
            <numerusform>Nonet checks at most %n empty cell at a time.</numerusform>
            <numerusform>Nonet checks at most %n empty cells at a time.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::SolverFlow</name>
    <message numerus="yes">
        <source>The solution replaces %n of your entries.</source>
        <translation>
            <numerusform>The solution replaces %n of your entries.</numerusform>
            <numerusform>The solution replaces %n of your entries.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::StatisticsDialog</name>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your daily streak is %Ln day(s), and your longest is %L1.</source>
        <translation>
            <numerusform>Your daily streak is %Ln day, and your longest is %L1.</numerusform>
            <numerusform>Your daily streak is %Ln days, and your longest is %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::StepsDialog</name>
    <message numerus="yes">
        <source>%n step(s).</source>
        <translation>
            <numerusform>%n step.</numerusform>
            <numerusform>%n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::TodayPage</name>
    <message numerus="yes">
        <source>%1 of %n stage(s) done</source>
        <translation>
            <numerusform>%1 of %n stage done</numerusform>
            <numerusform>%1 of %n stages done</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n technique(s) due for another look</source>
        <translation>
            <numerusform>%n technique due for another look</numerusform>
            <numerusform>%n techniques due for another look</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::TrendChart</name>
    <message numerus="yes">
        <source>Median of %Ln game(s) up to %1: %2</source>
        <extracomment>%1 is a date, and %2 the median of the times that the games took.</extracomment>
        <translation>
            <numerusform>Median of %Ln game up to %1: %2</numerusform>
            <numerusform>Median of %Ln games up to %1: %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::UnstoredDialog</name>
    <message numerus="yes">
        <source>If you quit now, moves in %Ln game(s) are lost. You can save them as numbered files, and open those later.</source>
        <translation>
            <numerusform>If you quit now, moves in %Ln game are lost. You can save it as a file, and open that later.</numerusform>
            <numerusform>If you quit now, moves in %Ln games are lost. You can save them as numbered files, and open those later.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::ComparisonPage</name>
    <message numerus="yes">
        <source>The best finds a solution in %Ln state(s).</source>
        <translation>
            <numerusform>The best finds a solution in %Ln state.</numerusform>
            <numerusform>The best finds a solution in %Ln states.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best proves in %Ln state(s) that there is no solution.</source>
        <translation>
            <numerusform>The best proves in %Ln state that there is no solution.</numerusform>
            <numerusform>The best proves in %Ln states that there is no solution.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search(es) reached a limit before the end.</source>
        <translation>
            <numerusform>%n search reached a limit before the end.</numerusform>
            <numerusform>%n searches reached a limit before the end.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::FrontierView</name>
    <message numerus="yes">
        <source>%Ln pattern(s)</source>
        <translation>
            <numerusform>%Ln pattern</numerusform>
            <numerusform>%Ln patterns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::Transport</name>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>%Ln step a second</numerusform>
            <numerusform>%Ln steps a second</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::TreeView</name>
    <message numerus="yes">
        <source>%1: %Ln way(s), %L2 still waiting</source>
        <translation>
            <numerusform>%1: %Ln way, %L2 still waiting</numerusform>
            <numerusform>%1: %Ln ways, %L2 still waiting</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::Words</name>
    <message numerus="yes">
        <source>Propagation fills in %n forced cell(s).</source>
        <translation>
            <numerusform>Propagation fills in %n forced cell.</numerusform>
            <numerusform>Propagation fills in %n forced cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Breadth first keeps every unfinished board in memory, and %Ln state(s) are now waiting. It stops here, before they fill it.</source>
        <translation>
            <numerusform>Breadth first keeps every unfinished board in memory, and %Ln state is now waiting. It stops here, before it fills it.</numerusform>
            <numerusform>Breadth first keeps every unfinished board in memory, and %Ln states are now waiting. It stops here, before they fill it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The digit %1 still has %Ln pattern(s) to try.</source>
        <translation>
            <numerusform>The digit %1 still has %Ln pattern to try.</numerusform>
            <numerusform>The digit %1 still has %Ln patterns to try.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next is the digit %1, which has %Ln pattern(s) left.</source>
        <translation>
            <numerusform>Next is the digit %1, which has %Ln pattern left.</numerusform>
            <numerusform>Next is the digit %1, which has %Ln patterns left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That adds %n state(s) to the back of the queue.</source>
        <translation>
            <numerusform>That adds %n state to the back of the queue.</numerusform>
            <numerusform>That adds %n states to the back of the queue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That puts %n state(s) on top of the stack.</source>
        <translation>
            <numerusform>That puts %n state on top of the stack.</numerusform>
            <numerusform>That puts %n states on top of the stack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It rubs out %n digit(s), back to the last choice that has a way left.</source>
        <translation>
            <numerusform>It rubs out %n digit, back to the last choice that has a way left.</numerusform>
            <numerusform>It rubs out %n digits, back to the last choice that has a way left.</numerusform>
        </translation>
    </message>
</context>
</TS>
