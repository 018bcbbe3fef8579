package table

import (
	"strings"
	"testing"
)

const (
	pair  = "Rat +1/12/5 d4; Boar +4/13/20 d8"
	rows  = "Rat,1,12,5\nBoar,4,13,20\n"
	usual = "name,attack,defense,hp\n"
)

func TestTablesAsGMsLayThemOut(t *testing.T) {
	for how, c := range map[string]struct{ file, want, note string }{
		"sub-headings": {
			usual + "Tier 1,,,\nRat,1,12,5\n\nWoods\nBoar,4,13,20", pair, `Row 5 ("Woods") has no attack`},
		"footnotes": {
			usual + rows + "\n* halve HP, for 2 players\nParty level,3\nSaved,2024-01-05", pair, "Row 6"},
		"a quoted footnote": {usual + rows + "\"Never run, says Al", pair, "Row 4"},
		"a title": {
			"Beasts of the fen,,,\n" + usual + rows, pair, `Row 1 ("Beasts of the fen") is above`},
		"averages": {
			usual + rows + "Average,2.5,12.5,12.5\nMax,4,13,20\nTier 1 total:,,,99", pair, "Row 5"},
		"a nameless total": {usual + rows + ",5,25,25\nFen average,3,13,13", pair, "Row 4"},
		"Average Joe and Max": {usual + rows + "Average Joe,0,10,4\nMax,1,11,30",
			pair + "; Average Joe +0/10/4 d4; Max +1/11/30 d4", ""},
		"unused rows":    {usual + rows + ",0,10,0\n,,#N/A,", pair, "Row 4"},
		"loot below":     {usual + rows + "\nLoot,Value\nSword,15\nRope,1,2", pair, `Row 7 ("Rope, 1, 2")`},
		"a second table": {usual + "Rat,1,12,5\n\nHP,Monster,AC,Atk\n20,Boar,13,4", pair, ""},
		"other words":    {"Enemies,Hit Bonus,Armour,HP (max)\n" + rows, pair, ""},
		"its own word": {
			"#,Vermin,Attack,AC,HP\n1,Rat,1,12,5\n2,Boar,4,13,20", pair, "(Vermin) was read as the name"},
		"name and NPC": {"NPC,Name,Attack,AC,HP\nno,Rat,1,12,5\nyes,Boar,4,13,20", pair, "(NPC) is not one"},
		"current HP":   {"Name,Attack,AC,HP,Max HP\nRat,1,12,0,5\nBoar,4,13,7,20", pair, ""},
		"two rows":     {"Name,Combat,,\n,Attack,Defense,HP\n" + rows, pair, ""},
		"two rows, split": {"Name,Attack,,AC,HP,\n,Name,Bonus,,Current,Max\nRat,Bite,1,12,2,5",
			"Rat +1/12/5 d4 Bite", ""},
		"turned": {"Name,Rat,Boar\nAttack,1,4\nDefense,12,13\nHP,5,20", pair, ""},
		"Markdown": {
			"| Name | Atk | AC | HP |\n|--|--|--|--|\n| Rat | 1 | 12 | 5 |\n| Boar | 4 | 13 | 20 |", pair, ""},
		"numbers together": {"Name,Stats\nRat,+1/12/5\nBoar,4 / 13 / 20", pair, ""},
		"remarks": {
			usual + "Rat,+1 to hit,12 (hide),5 (2d4)\nBoar,4*,AC 13,4d8+2 (20)", pair, `"5 (2d4)"`},
		"more remarks":        {usual + "Rat,d20+1,12 natural armor,5hp\nBoar,4 (melee),13 [14],20 HP", pair, ""},
		"melee and ranged":    {"Name,Melee,Ranged,AC,HP\nRat,1,-,12,5\nBoar,2,4,13,20", pair, "only the best"},
		"the attack's name":   {"Name,Attack,To Hit,AC,HP\nRat,Bite,1,12,5", "Rat +1/12/5 d4 Bite", ""},
		"the attack's dice":   {"Name,Attack,To Hit,AC,HP\nRat,Bite (2d4),1,12,5", "Rat +1/12/5 2d4 Bite", ""},
		"words in every cell": {"Name,Atk,AC,HP,Style\nRat,+1 to hit,12 hide,5 hp,Special", "Rat +1/12/5 d4", ""},
		"a whole attack": {usual + "Rat,Bite +1 (1d6+2 piercing),12,5\nBoar,\"2 hooves +2, Tusk +4\",13,20",
			"Rat +1/12/5 d6+2 Bite; Boar +4/13/20 d8 Tusk", "only the best"},
		"kinds of damage": {"name,atk,ac,hp,dmg\nA,1,1,1,1d8+2 slashing\nB,1,1,1,7 (1d8+3) fire\nC,1,1,1,3 cold\n" +
			"D,1,1,1,d6 piercing plus 1d4 poison\nE,1,1,1,d8 (d10 two-handed)\nF,1,1,1,special\nG,1,1,1,Bite: 2d4",
			"A +1/1/1 d8+2; B +1/1/1 d8+3; C +1/1/1 3; D +1/1/1 d6+d4; E +1/1/1 d8; F +1/1/1 d4; G +1/1/1 2d4",
			`"F" has no dice`},
		"kinds": {"Name,Type,Attack,AC,HP,Description\nRat,Minions,1,12,5,Flees\nBoar,Beast,4,13,20,-",
			"Rat +1/12/5 d4 minion Flees; Boar +4/13/20 d8 Beast", "became tags"},
		"kind and type": {"Name,Kind,Type,Attack,AC,HP\nRat,Vermin,NPC,1,12,5", "Rat +1/12/5 d4 npc Vermin", ""},
		"no attack":     {usual + "Clerk,—,10,4", "Clerk +0/10/4 d4", "has no attack"},
		"nicknames": {usual + "\"Red\" Rat,1,12,5\n\"Old, old\" Boar,4,13,20\n\"Al \"Two\" Toes\",1,1,1\n6\" Eel,1,1,1",
			`"Red" Rat +1/12/5 d4; "Old, old" Boar +4/13/20 d8; "Al "Two" Toes" +1/1/1 d4; 6" Eel +1/1/1 d4`, ""},
		"a soft hyphen": {
			usual + "Rat,1,12,5\nR\u00adat,2,12,5", "Rat +1/12/5 d4; R\u00adat +2/12/5 d4", "both called"},
		"shorthand": {"Fen, night\n\n- Rat +1/12/5\nAl, the Boar +4/13/20, 2d4",
			"Rat +1/12/5 d4; Al, the Boar +4/13/20 2d4", `Line 1 ("Fen, night") is not shorthand`},
	} {
		t.Run(how, func(t *testing.T) { check(t, mustRead(t, c.file), c.want, c.note) })
	}
}

func TestMissingNumbersComeFromTheAttackAsInShorthand(t *testing.T) {
	want := listing(mustRead(t, "Boar +4"))
	for _, row := range []string{"Boar,+4,,", "Boar,4", "Boar,4,-,?"} {
		check(t, mustRead(t, usual+row), want, `Row 2 ("Boar") has no Defense or HP`)
	}
}

func TestAnotherGamesScoresAreLeftOut(t *testing.T) {
	table := mustRead(t, "name,attack,ac,hp,str,dex,con\nBoar,4,13,20,17,11,12")
	if check(t, table, "Boar +4/13/20 d8", "another game"); table.Rows[0].Creature.Scores()[0] != 4 {
		t.Errorf("got %+v", table.Rows[0].Creature)
	}
}

func TestPastedCellsNeedNoHeader(t *testing.T) {
	tabs := strings.NewReplacer(",", "\t", "\n", "\r\n").Replace
	for text, note := range map[string]string{
		tabs(usual + rows): "", tabs(rows): "no header", rows: "no header",
		tabs("Fen\n1,Rat,1,12,5,d4,shy\n2,Boar,4,13,20,d8"): "name, attack, defense, hp, damage",
		tabs("Rat,+1/12/5\nBoar,+4/13/20"):                  "",
	} {
		table, err := ReadText(rules, text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		check(t, table, pair, note)
	}
	if _, err := ReadText(rules, tabs("name,hp,ac,speed\n"+rows)); err == nil {
		t.Error("a header without an attack was overruled")
	}
}
