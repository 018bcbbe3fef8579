package record_test

import (
	"fmt"
	"reflect"
	"testing"

	"guildhall/core/record"
)

type claw struct {
	Name   string `json:"name,omitempty"`
	Damage string `json:"damage,omitempty"`
	Times  int    `json:"times,omitempty"`
}

type beast struct {
	record.Header
	MaxHP   int              `json:"max_hp"`
	Notes   string           `json:"notes,omitempty"`
	Hover   bool             `json:"hover,omitempty"`
	Picture record.PictureID `json:"picture,omitempty"`
	Tags    []string         `json:"tags,omitempty"`
	Attacks []claw           `json:"attacks,omitempty"`
}

func TestChangesListsEveryFieldInWords(t *testing.T) {
	before := beast{record.Header{ID: "a"}, 10, "Shy", false, "picture-1", []string{"big", "old"},
		[]claw{{"Bite", "d6", 0}, {"Tail", "d4", 2}}}
	after := beast{record.Header{ID: "b"}, 12, "", true, "picture-2", []string{"old", "red"}, []claw{{"Tail", "d8", 2}}}
	want := "[Max HP 10 → 12 Notes removed: Shy Picture a picture → another picture Tags removed: big " +
		"Tags added: red Attacks removed: Bite, damage d6 Attacks (Tail), damage d4 → d8 Hover no → yes]"
	if got := fmt.Sprint(record.Changes(&before, &after)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := record.Changes(&before, &before); got != nil {
		t.Errorf("a value differs from itself: %v", got)
	}
}

func TestMergeTakesWhatOnlyTheOtherSideChanged(t *testing.T) {
	base := beast{MaxHP: 10, Notes: "Shy", Tags: []string{"big"}, Attacks: []claw{{"Bite", "d6", 1}, {"Tail", "d4", 1}}}
	mine := beast{MaxHP: 20, Notes: "Shy", Attacks: []claw{{"Bite", "d10", 1}, {"Tail", "d4", 1}}}
	theirs := beast{MaxHP: 15, Hover: true, Tags: []string{"big", "red"},
		Attacks: []claw{{"Horn", "d8", 1}, {"Bite", "d6", 2}}}
	want := beast{MaxHP: 20, Hover: true, Tags: []string{"red"}, Attacks: []claw{{"Bite", "d10", 2}, {"Horn", "d8", 1}}}
	if got, err := record.Merge(&base, &mine, &theirs); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}
