package main

import (
	"errors"

	"guildhall/core/guild/campaign"
	"guildhall/storage/pdf"
)

type recapFlags struct {
	Night *int `help:"The game night, from 1 (default: the last one closed)." placeholder:"N"`
	GM    bool `help:"Give every line of the journal, with those for the GM alone." name:"gm"`
}

func (f recapFlags) recap(s *invocation) (campaign.Recap, error) {
	night := 0
	if f.Night != nil {
		if night = *f.Night; night < 1 {
			return campaign.Recap{}, errors.New("--night counts from 1")
		}
	}
	lib, err := s.library()
	if err != nil {
		return campaign.Recap{}, err
	}
	return lib.Recap(night, f.GM)
}

type recapCmd struct{ recapFlags }

func (c recapCmd) Run(s *invocation) error {
	r, err := c.recap(s)
	if err != nil {
		return err
	}
	return report(s, struct {
		Night   int      `json:"night"`
		Date    string   `json:"date"`
		Mission string   `json:"mission"`
		Lines   []string `json:"lines"`
	}{r.Night, r.Date, r.Mission, append([]string{}, r.Lines()...)}, r.String())
}

type printRecapCmd struct {
	recapFlags
	printFlags
}

func (c printRecapCmd) Run(s *invocation) error {
	r, err := c.recap(s)
	if err != nil {
		return err
	}
	return c.save(s, pdf.Recap(r))
}
