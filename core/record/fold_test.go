package record_test

import (
	"testing"

	"guildhall/core/record"
)

func TestMatchesForgivesCaseAndAccents(t *testing.T) {
	for _, c := range []struct {
		text, query string
		want        bool
	}{
		{"Łukasz", "lukasz", true},
		{"Señora Cinder", "CINDER senora", true},
		{"Zoe\u0308", "zoë", true},
		{"Οδυσσεύς", "ΟΔΥΣΣΕΥΣ", true},
		{"Giant", "", true},
		{"Giant", "giant rat", false},
		{"Giant", "%", false},
	} {
		if got := record.Matches(c.text, c.query); got != c.want {
			t.Errorf("Matches(%q, %q) = %v", c.text, c.query, got)
		}
	}
}
