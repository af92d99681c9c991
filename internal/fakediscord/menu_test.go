package fakediscord_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	twoOptions = `"options":[{"label":"Pizza","value":"p","default":true},{"label":"Soup","value":"s"}]`
	foodMenu   = `{"type":3,"custom_id":"food",` + twoOptions + `}`
)

func inOneRow(controls string) string {
	return `{"flags":32768,"components":[{"type":10,"content":"Lunch?","id":2},{"type":1,"components":[` + controls + `]}],` + nobody + `}`
}

func TestAChoiceArrivesWithItsValueAndTheIDsThatDiscordFilledIn(t *testing.T) {
	s := newStage(t)
	m := s.post(s.channel, inOneRow(foodMenu))
	assert.Equal(t, "Lunch?\n[Pizza ▾]", m.String())
	assert.Equal(t, []int{2, 1, 3}, []int{m.Components[0].ID, m.Components[1].ID, m.Menus()[0].ID})

	bot, _ := s.connect(0, 1)
	s.ann.Choose(m, "Soup")
	assert.JSONEq(t, `{"component_type":3,"custom_id":"food","id":3,"values":["s"]}`, bot.received()("data"))
	_, err := s.ann.Choose(m, "Cake").Response(s.ctx)
	require.ErrorContains(t, err, "no menu option")
}

func TestAMenuIsHeldToItsLimits(t *testing.T) {
	s := newStage(t)
	with := func(fields string) string { return `{"type":3,"custom_id":"food",` + fields + `}` }
	for controls, reason := range map[string]string{
		foodMenu + `,{"type":2,"style":1,"label":"a","custom_id":"a"}`: "alone in its row",
		`{"type":3,` + twoOptions + `}`:                                "custom_id",
		with(`"options":[]`):                                           "between 1 and 25",
		with(`"options":[` + strings.Repeat(`{},`, 25) + `{}]`):        "between 1 and 25",
		with(`"placeholder":"` + runes(151) + `",` + twoOptions):       "between 0 and 150",
		with(`"max_values":3,` + twoOptions):                           "number of options",
		strings.Replace(foodMenu, "Soup", runes(101), 1):               "between 1 and 100",
		strings.Replace(foodMenu, `"s"`, `"p"`, 1):                     "used twice",
		strings.Replace(foodMenu, `"s"`, `"s","default":true`, 1):      "2 defaults",
	} {
		assert.Contains(t, s.call("POST", messagesOf(s.channel), inOneRow(controls)).body, reason)
	}
}

func TestAUserMenuSendsWhoWasChosen(t *testing.T) {
	s := newStage(t)
	m := s.post(s.channel, inOneRow(`{"type":5,"custom_id":"who","placeholder":"Who?"}`))
	assert.Equal(t, "Lunch?\n[Who? ▾]", m.String())

	bot, _ := s.connect(0, 1)
	s.ann.ChooseUser(m, s.bob.User)
	at := bot.received()
	assert.JSONEq(t, `["`+s.bob.User.ID+`"]`, at("data.values"))
	assert.Equal(t, `"bob"`, at("data.resolved.users."+s.bob.User.ID+".username"))
	assert.Equal(t, 50035, s.call("POST", messagesOf(s.channel), inOneRow(`{"type":5,"custom_id":"who",`+twoOptions+`}`)).Code)
}
