package fakediscord

import "time"

// Settings are what the developer portal and Discord itself decide.
type Settings struct {
	Token            string // Change it to revoke the one that the bot holds.
	NoBot            bool   // The application's record names no bot user.
	VerifyKey        string // Shown in the application's record. Changing it does not change the signing key.
	EndpointURL      string // If set, interactions go there and not to the gateway. It must be on loopback or in memory.
	RequireCodeGrant bool
	Public           bool
	UserInstall      bool

	// These are the default settings of a guild install, which "Add App" follows. With no
	// scopes and no URL, the Install Link is None. A new application has only applications.commands.
	InstallScopes      []string
	InstallPermissions Permissions
	CustomInstallURL   string

	RateLimits       RateLimits
	MaxActiveThreads int  // Per guild. Starting one more gets 160006.
	OmitChannelID    bool // Interactions have only "channel", and no "channel_id".

	ResponseWindow time.Duration // For an interaction's first response.
	TokenLifetime  time.Duration // For its edits and follow-ups.

	Shards            int // Recommended by GET /gateway/bot.
	MinShards         int // An IDENTIFY with fewer is closed with 4011.
	MaxConcurrency    int
	IdentifiesLeft    int // Falls with each IDENTIFY; one too many resets the token.
	IdentifiesReset   time.Duration
	HeartbeatInterval time.Duration
	WithholdAcks      bool // Heartbeats go unanswered.
	RefuseConnections bool // The gateway answers 503 to new connections.
}

const dailyIdentifies = 1000

func defaultSettings(verifyKey string, limits RateLimits) Settings {
	return Settings{
		Token:             Token,
		VerifyKey:         verifyKey,
		Public:            true,
		RateLimits:        limits,
		MaxActiveThreads:  1000,
		ResponseWindow:    3 * time.Second,
		TokenLifetime:     15 * time.Minute,
		Shards:            1,
		MinShards:         1,
		MaxConcurrency:    1,
		IdentifiesLeft:    dailyIdentifies,
		IdentifiesReset:   24 * time.Hour,
		HeartbeatInterval: 41250 * time.Millisecond,
	}
}

// Configure changes the settings, at any time. change must not call the server.
func (s *Server) Configure(change func(*Settings)) {
	defer s.lockForChange()()
	change(&s.settings)
}

// RevokeToken resets the bot's token, as the portal's button does, and ends its sessions.
func (s *Server) RevokeToken() {
	defer s.lockForChange()()
	s.revokeToken()
}

func (s *Server) revokeToken() {
	s.settings.Token = "reset-" + s.newID()
	s.disrupt(CloseWith(closeBadToken))
}
