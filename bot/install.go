package bot

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"tttbot/internal/discord"
)

// neededPermissions are what the bot uses, under their names in the developer portal.
var neededPermissions = []struct {
	bit  discord.Permissions
	name string
}{
	{discordgo.PermissionViewChannel, "View Channels"},
	{discordgo.PermissionSendMessages, "Send Messages"},
	{discordgo.PermissionAttachFiles, "Attach Files"},
	{discordgo.PermissionReadMessageHistory, "Read Message History"}, // To find a message whose confirmation was lost.
	{discordgo.PermissionCreatePublicThreads, "Create Public Threads"},
	{discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads"},
}

// installSettings say what Discord's own Add App button asks for. Params is nil if there is no such button.
type installSettings struct {
	Params *struct {
		Scopes      []string            `json:"scopes"`
		Permissions discord.Permissions `json:"permissions"`
	} `json:"oauth2_install_params"`
}

const authorizeLink = "https://discord.com/oauth2/authorize?client_id="

// InviteLink is the address at which an admin adds the bot to a server.
func (a *Account) InviteLink() string {
	var all discord.Permissions
	for _, permission := range neededPermissions {
		all |= permission.bit
	}
	return fmt.Sprintf("%s%s&scope=bot+applications.commands&permissions=%d", authorizeLink, a.application.ID, all)
}

// UserInstall reports whether users may add the application to their own accounts.
// It is the argument with which a [Bot] calls [App.Commands].
func (a *Account) UserInstall() bool {
	_, allowed := a.application.Installs[discordgo.ApplicationIntegrationUserInstall]
	return allowed
}

// UserInstallLink is the address at which a user adds the application to their own account,
// to play in any DM. It works only if [Account.UserInstall] is true.
func (a *Account) UserInstallLink() string {
	return authorizeLink + a.application.ID + "&scope=applications.commands&integration_type=1"
}

// CheckInvite fails if the invite link cannot work.
func (a *Account) CheckInvite() error {
	if !a.application.CodeGrant {
		return nil
	}
	return errors.New("the invite link will fail, because Requires OAuth2 Code Grant is on: turn it off on the Bot page at " + portal)
}

// CheckAddApp fails if Discord's Add App button gives a server less than the invite link does.
func (a *Account) CheckAddApp() error {
	params := a.application.Installs[discordgo.ApplicationIntegrationGuildInstall].Params
	if params == nil || a.application.CustomInstallURL != "" {
		return nil
	}
	var missing []string
	for _, permission := range neededPermissions {
		if !params.Permissions.Has(permission.bit) {
			missing = append(missing, permission.name)
		}
	}
	var problem string
	var additions []string
	if missing != nil {
		problem, additions = "gives the bot too few permissions", []string{"the permissions " + strings.Join(missing, ", ")}
	}
	if !slices.Contains(params.Scopes, "bot") {
		problem, additions = "adds the commands without the bot, which then cannot post in that server", slices.Insert(additions, 0, "the scope bot")
	}
	if problem == "" {
		return nil
	}
	return fmt.Errorf("the Add App button in Discord %s: on the Installation page at %s, set Install Link to None, "+
		"or under Default Install Settings > Guild Install add %s", problem, portal, strings.Join(additions, " and "))
}
