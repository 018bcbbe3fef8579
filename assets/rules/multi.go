package rules

import _ "embed" // for the directive below

// Multi is the figures of The Multi, as JSON.
//
//go:embed multi.json
var Multi string
