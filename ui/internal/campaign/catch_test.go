package campaign_test

import (
	"testing"

	"guildhall/core/guild/hero"
)

func TestAChaseOffersAFreeAttackAndEndsInACatch(t *testing.T) {
	tb := newTable(t)
	tb.chaseWith(&hero.Hero{Name: "Cy"})
	tb.throw("20 1", "n")
	tb.throw("10", "s")
	tb.throw("20", "a")
	tb.Sees("Free attack for", "Pass (N)")
	tb.Type("n")
	tb.Sees("passes up the free attack")
	tb.Type("n")
	tb.throw("19 1", "f")
	tb.Sees("Close enough to catch it")
	tb.Type("n")
	tb.throw("1 19", "f")
	tb.Sees("Caught the quarry", "Borrowed Car is caught: Car won the roll at range 0.")
}
