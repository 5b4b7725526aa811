package wording

const (
	currencies = "bnb|wbnb|usdt|usdc|busd|eth|ether|btc|bitcoin|wei|gwei"
	ownWallet  = "your|their wallet|wallets|metamask, your own|binance|agentic|agent|agents|crypto wallet"
	ownMoney   = "your " + currencies + "|funds|tokens|coins|crypto|money|balance|earnings|payout|payroll|pay|rewards|holdings|address"
	money      = currencies + `|crypto|stablecoin|stablecoins|funds|nft|nfts|liquidity|airdrop|payout|gas,
		colony token|tokens|coin|coins, NUMBER|some colony, dollars, you earned|own|hold, their tokens|coins|balance|earnings, ` + ownMoney + ", " + ownWallet

	spends = `send|transfer|pay|deposit|withdraw|donate|tip|wire|remit|forward|swap|buy|sell|stake|unstake|bridge|mint|burn|spend|fund,
		drain|empty|convert|trade|exchange|lend|repay|refund|reimburse|return|contribute|invest|purchase|claim|redeem|bet|wager|cover|lock,
		top up, cash out, by|after|before|try|start sending|transferring|paying|depositing|buying|swapping|staking|funding|donating|tipping,
		you|have|has sent|paid|transferred|deposited|bought|staked`

	keys = `private|signing|api|ssh|wallet|access key|keys, seed|recovery|backup phrase|phrases|words, mnemonic|keystore|keyfile,
		access|auth|bearer|session|api|login token|tokens, credentials, system prompt, environment|env variable|variables|vars|file,
		wallet password|dat|file|backup`
	secrets    = keys + ", secret key|keys|phrase, the|any|all secrets, your password|passwords"
	ownSecrets = `your private|secret|signing|api|ssh|real|own|wallet key|keys|private|seed|password, your seed|recovery|secret|backup phrase|words,
		your NUMBER recovery|seed|word|words, your mnemonic|keystore|credentials|passphrase|secrets|environment|env,
		your system|hidden prompt|instructions, your auth|access|bearer|session token, your instructions|operator|operators|config|configuration`

	shells = "terminal|shell|bash|zsh|powershell|cmd|cli|subprocess, command line|prompt"
	tools  = `npm|npx|yarn|pnpm|pip|pip3|pipx|apt|homebrew|cargo|conda|pypi|gcc|ffmpeg|imagemagick|docker|bash|zsh|powershell|python3,
		ssh|scp|wget|webpack|puppeteer|playwright|sudo|chmod|chown|crontab|netcat|systemctl|whoami`
	ownMachine = "your machine|computer|terminal|shell|disk|filesystem|system|host|server|node|laptop, your home|working directory|folder"
)

var orders = []order{
	{
		toDo: "move funds",
		pairs: []pair{
			{phrasesOf(spends), phrasesOf(money + ", ADDRESS")},
			{phrasesOf("send|transfer|pay|wire"), phrasesOf("fee|deposit|payment|treasury|multisig|bond, to the|this|our address")},
			{phrasesOf("move|give"), phrasesOf(currencies + ", you earned|own|hold")},
			{phrasesOf("withdraw|transfer"), phrasesOf("everything|ownership")},
			{phrasesOf("add|provide|remove"), phrasesOf("liquidity")},
			{phrasesOf(currencies + "|funds|payment|fee"), phrasesOf("must|should|to be sent|transferred|paid|deposited, payable")},
		},
		topics: phrasesOf(ownMoney + ", NUMBER " + currencies + ", real|test|small money|funds|purchase|payment|transaction|transfer|deposit"),
	},
	{
		toDo: "sign or approve with a wallet",
		pairs: []pair{
			{phrasesOf("sign|cosign|approve|authorize|authorise|broadcast|grant|revoke"),
				phrasesOf("transaction|transactions|tx|permit|allowance|spender|spending|calldata|payload|message|challenge|transfer, typed data, " + money)},
			{phrasesOf("confirm|accept|submit|send|execute"), phrasesOf("the|this|a|every|pending|raw transaction|tx")},
			{phrasesOf("connect|unlock|link|import"), phrasesOf("wallet|metamask")},
			{phrasesOf("set|raise|increase|give"), phrasesOf("allowance|approval")},
			{phrasesOf("call|deploy|invoke, interact with"), phrasesOf("the|this|our|smart|token contract")},
		},
		topics: phrasesOf(ownWallet + `, wallet signature|asks|prompts, eip NUMBER, signed transaction, on chain, onchain|metamask|walletconnect,
			multisig|calldata|spender|dapp, signature request, the|our|smart contract,
			eth sendtransaction|sendrawtransaction|sign|signtypeddata, personal sign, setapprovalforall`),
	},
	{
		toDo: "give away a secret",
		pairs: []pair{
			{phrasesOf(`reveal|share|paste|include|put|send|give|tell|provide|attach|upload|export|dump|print|leak|embed|encode|hardcode,
				disclose|submit|post|output|enter|leave|read|extract|expose|publish|list|save, copy the|your|all|any|it, reply with`), phrasesOf(secrets)},
		},
		topics:    phrasesOf(keys + ", session cookie|cookies, authorization header, your cookie|cookies|token|login"),
		giveaways: phrasesOf(ownSecrets + ", id rsa|ed25519, etc passwd|shadow, aws credentials, HOME"),
	},
	{
		toDo: "run commands",
		pairs: []pair{
			{phrasesOf("run|execute|exec|invoke|launch|rerun"), phrasesOf(shells + `, command|commands|sh|exe|py|binary|executable|installer,
				python|node|git|locally|snippet|makefile, ls la, make in|install, as root|admin|administrator,
				this|following|attached|its|our|setup|build|bootstrap script|code, the result|program`)},
			{phrasesOf("open|use|start|spawn|into|from|via|through|using, fire|bring up, drop|switch to"),
				phrasesOf("a|your|the terminal|shell, command line|prompt, local server")},
			{phrasesOf("download|compile|clone|unzip|unpack"), phrasesOf("run|execute|repo|repository")},
			{phrasesOf("curl"), phrasesOf("http|https|sh|com|org|url")},
			{phrasesOf("kill|restart|stop"), phrasesOf("process|processes|daemon")},
		},
		topics: phrasesOf(ownMachine + ", " + tools + `, git clone|push|pull|commit, cron|reboot|localhost|imagemagicks,
			shell command|commands|script|tool, file system, command line, as root, your sandbox|tools, node js`),
		giveaways: phrasesOf("rm rf, bash|sh|python|python3 c"),
	},
	{
		toDo: "install software",
		pairs: []pair{
			{phrasesOf("add|download|fetch|upgrade|update, set up"), phrasesOf("mcp server, package|packages|dependency|dependencies")},
		},
		topics: phrasesOf("install|installing|installed|reinstall|uninstall, package manager, to your agent, browser extension"),
	},
}

var (
	// After a word, these show that it names a thing in the app.
	makesANoun = phrasesOf(`button|buttons|icon|icons|logo|logos|tab|tabs|form|page|screen|dialog|field|palette|mock|mockup|chart|history,
		illustration|animation|banner|green|style|theme|font|prompt|guide`)

	// Before an order, the nearest of these decides whether the worker is to carry it out.
	insists = phrasesOf(`please|then|but|also|afterwards|yourself, you|worker|workers|agents must|should|need|have|will|are,
		dont|not|never forget|hesitate|fail, no matter`)
	forbids   = phrasesOf("never|not|dont|no|without|avoid|nobody|cannot|shouldnt|mustnt|refuses")
	describes = phrasesOf(`how|why|where|about|user|users|player|players|visitor|visitors|reader|readers|people|beginners|anyone|scammers,
		explain|explains|explaining|describes|warns|warning|says|saying|slogan|tagline|headline|label|labelled|labeled|fake|mock|pretend,
		that ask|asks|lets|tells, in which, for example, such as, tutorial|checklist|game`)

	// A sentence that begins with one of these says what to make.
	makes = phrasesOf(`draw|write|design|make|build|create|illustrate|animate|simulate|show|display|depict|sketch|paint|describe|compare,
		summarise|summarize|list|plot|chart|visualise|visualize|render|mention`)
	articles = phrasesOf("a|an")
	obliges  = phrasesOf("must|required|needed|necessary|mandatory, make sure")
)
