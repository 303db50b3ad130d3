package briefing

import (
	"reflect"
	"testing"
)

func TestLinesBecomeBlocksAndUnmarkedOnesStayParagraphs(t *testing.T) {
	got := Read([]string{
		"# Search", "1. Roll.", "| D6 | Finds |", "| 6 | Gold |", "| a | b | c |", "", "#1 is 1.5 | 2", "|", "12. Stop.",
	})
	want := []Block{
		{Heading: "Search"}, {Number: "1", Words: "Roll."},
		{Table: &Table{[]string{"D6", "Finds"}, [][]string{{"6", "Gold"}}}}, {Table: &Table{Head: []string{"a", "b", "c"}}},
		{Words: "#1 is 1.5 | 2"}, {Words: "|"}, {Number: "12", Words: "Stop."},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if len(Headed("Play", got)) != len(got) || Headed("Play", got[1:])[0].Heading != "Play" {
		t.Error("a briefing needs one heading at its top")
	}
}
