package prose_test

import (
	"reflect"
	"strings"
	"testing"

	"guildhall/core/prose"
)

var (
	odile = prose.Target{Kind: "npc", ID: "odile", Name: "Odile Varga"}
	od    = prose.Target{Kind: "creature", ID: "od", Name: "Odile"}
	robot = prose.Target{Kind: "hero", ID: "r2", Name: "R*2_[x]"}
)

func names() *prose.Names {
	var n prose.Names
	n.Add(odile, od, robot)
	n.AlsoKnownAs("odile", "The Clockmaker")
	return &n
}

func TestMarkdownBecomesBlocks(t *testing.T) {
	got := prose.Parse("## Door\nIt is **very** *old*.\nKnock.\n\n> Fog.\n\n1. One\n   - deep\n2. Two\n\n"+
		"![Gate](picture-ab)\n\n---\n\n| d6 | Find |\n|--|--|\n| 1 | Key |", nil)
	words := func(text string) []prose.Span { return []prose.Span{{Text: text}} }
	want := []prose.Block{
		{Kind: prose.Heading, Level: 2, Spans: words("Door")},
		{Spans: []prose.Span{{Text: "It is "}, {Text: "very", Bold: true}, {Text: " "}, {Text: "old", Italic: true},
			{Text: ".\nKnock."}}},
		{Kind: prose.ReadAloud, Inside: []prose.Block{{Spans: words("Fog.")}}},
		{Kind: prose.Item, Level: 1, Marker: "1.", Spans: words("One")},
		{Kind: prose.Item, Level: 2, Marker: "•", Spans: words("deep")},
		{Kind: prose.Item, Level: 1, Marker: "2.", Spans: words("Two")},
		{Kind: prose.Picture, Picture: "picture-ab", Spans: words("Gate")},
		{Kind: prose.Rule},
		{Kind: prose.Table, Rows: [][][]prose.Span{{words("d6"), words("Find")}, {words("1"), words("Key")}}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestNoWordsAreLost(t *testing.T) {
	for _, text := range []string{"<b>Run</b> & hide", "<script>\nboo\n</script>", "5 < 6, a_b_c, 2 * 3",
		"write to gm@Odile.example", "[password]: swordfish", "@nobody"} {
		if got := prose.Plain(text, names()); got != text {
			t.Errorf("%q reads %q", text, got)
		}
	}
	if got := prose.Plain("    indented\n\n```\nfenced\n```", nil); got != "indented\nfenced" {
		t.Errorf("code reads %q", got)
	}
}

func TestAMentionIsTheLongestName(t *testing.T) {
	text := "Ask @ódile varga's dog, @Odile, @The Clockmaker or " + prose.Link(robot.Name) + ". Not @Odiles."
	var got []prose.Target
	for _, s := range prose.Parse(text, names())[0].Spans {
		if s.Link.ID != "" {
			got = append(got, s.Link)
		}
	}
	if want := []prose.Target{odile, od, odile, robot}; !reflect.DeepEqual(got, want) {
		t.Errorf("the links are %v", got)
	}
	if got := prose.Plain(text, names()); got != "Ask Odile Varga's dog, Odile, Odile Varga or R*2_[x]. Not @Odiles." {
		t.Errorf("it reads %q", got)
	}
	if got, want := names().Renamed(text), strings.Replace(text, "The Clockmaker", "Odile Varga", 1); got != want {
		t.Errorf("renamed, it is %q", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("> - **@Odile** ![a](picture-1)\n\n|a|\n|-|\n|@|")
	f.Fuzz(func(t *testing.T, text string) {
		if plain := prose.Plain(text, names()); text == "" && plain != "" {
			t.Errorf("nothing reads %q", plain)
		}
	})
}
