package main

import (
	"errors"
	"fmt"
	"strings"

	"guildhall/core/find"
)

type searchCmd struct {
	Text  []string `arg:"" help:"The words to find, in any order."`
	Limit int      `default:"100" help:"The most results." placeholder:"N"`
}

func (c searchCmd) Run(s *invocation) error {
	query := strings.Join(c.Text, " ")
	if strings.TrimSpace(query) == "" || c.Limit < 1 {
		return errors.New("give some words to find, and a --limit of 1 or more")
	}
	lib, err := s.library()
	if err != nil {
		return err
	}
	indexes, err := lib.Indexes()
	if err != nil {
		return err
	}
	type result struct {
		Kind    string `json:"kind"`
		Title   string `json:"title"`
		Within  string `json:"within,omitempty"`
		Excerpt string `json:"excerpt"`
	}
	results, lines := []result{}, []string{}
	for _, hit := range find.Search(query, c.Limit, indexes...) {
		results = append(results, result{hit.Kind, hit.Title, hit.Within, hit.Excerpt})
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s (%s): %s", hit.Title, hit.Kind, hit.Excerpt), ": "))
	}
	if len(lines) == 0 {
		lines = []string{"Nothing matches."}
	}
	return report(s, results, strings.Join(lines, "\n"))
}
