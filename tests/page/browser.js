// @ts-check
// Drives one tab of Chromium over a pipe, with the DevTools protocol, so that keys and touches are real ones.
// The browser can resolve no name and opens no port.
'use strict';

const {spawn} = require('node:child_process');
const {once} = require('node:events');

const PATIENCE_MS = 60000;
const FLAGS = [
    '--headless', '--remote-debugging-pipe', '--disable-gpu', '--disable-quic', '--no-first-run',
    '--disable-background-networking', '--disable-component-update', '--disable-sync', '--process-per-site',
    '--disable-features=RenderDocument,BackForwardCache,SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI',
    '--host-resolver-rules=MAP * ~NOTFOUND', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])
];
/** @type {Record<string, {windowsVirtualKeyCode: number, text?: string}>} Keys that the browser acts on. */
const KEY_CODES = {
    Tab: {windowsVirtualKeyCode: 9},
    Enter: {windowsVirtualKeyCode: 13, text: '\r'},
    ' ': {windowsVirtualKeyCode: 32, text: ' '}
};

class Browser
{
    /** @param {string} profile A folder for the browser's own files. */
    constructor(profile)
    {
        this.child = spawn('chromium', [...FLAGS, `--user-data-dir=${profile}`, 'about:blank'],
                           {stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe']});
        /** @type {Map<number, (reply: any) => void>} */
        this.waiting = new Map();
        this.lastId = 0;
        /** @type {string | undefined} */
        this.sessionId = undefined;
        /** @type {string[]} Errors of the pages, and whatever they asked of the network. */
        this.faults = [];
        let unread = '';
        const replies = /** @type {import('node:stream').Readable} */ (this.child.stdio[4]);
        replies.setEncoding('utf8').on('data', chunk => {
            const messages = (unread + chunk).split('\0');
            unread = messages.pop() ?? '';
            messages.forEach(message => this.receive(JSON.parse(message)));
        });
    }

    /** @param {any} message */
    receive(message)
    {
        this.waiting.get(message.id)?.(message);
        const {method, params} = message;
        if (method === 'Runtime.exceptionThrown' ||
            (method === 'Log.entryAdded' && params.entry.level === 'error') ||
            (method === 'Network.requestWillBeSent' && !/^(file|blob|data):/.test(params.request.url)))
            this.faults.push(JSON.stringify(params));
    }

    /** @type {(method: string, params?: object) => Promise<any>} */
    async send(method, params = {})
    {
        const id = ++this.lastId;
        const commands = /** @type {import('node:stream').Writable} */ (this.child.stdio[3]);
        commands.write(`${JSON.stringify({id, method, params, sessionId: this.sessionId})}\0`);
        const reply = await new Promise(resolve => {
            this.waiting.set(id, resolve);
            setTimeout(resolve, PATIENCE_MS, {
                error: {message: `no reply to ${JSON.stringify(params)}`}
            }).unref();
        });
        if (reply.error)
            throw new Error(`${method}: ${reply.error.message}`);
        return reply.result;
    }

    async start()
    {
        const {targetId} = await this.send('Target.createTarget', {url: 'about:blank'});
        this.sessionId = (await this.send('Target.attachToTarget', {targetId, flatten: true})).sessionId;
        for (const domain of ['Runtime', 'Log', 'Network'])
            await this.send(`${domain}.enable`);
        await this.send('Emulation.setTouchEmulationEnabled', {enabled: true});
    }

    async stop()
    {
        this.sessionId = undefined;
        await Promise.all(
            [once(this.child, 'exit'), Promise.race([this.send('Browser.close'), once(this.child, 'exit')])]);
    }

    /** @type {(width: number, height: number) => Promise<void>} */
    async resize(width, height)
    {
        await this.send('Emulation.setDeviceMetricsOverride',
                        {width, height, deviceScaleFactor: 1, mobile: width < 1000});
    }

    /** @type {(code: Function, ...values: unknown[]) => Promise<any>} Calls `code` in the page. */
    async run(code, ...values)
    {
        const reply = await this.send(
            'Runtime.evaluate',
            {expression: `(${code})(...${JSON.stringify(values)})`, awaitPromise: true, returnByValue: true});
        if (reply.exceptionDetails)
            throw new Error(reply.exceptionDetails.exception.description);
        return reply.result.value;
    }

    /** @type {(code: Function, ...values: unknown[]) => Promise<void>} Until `code` is true in the page. */
    async waitFor(code, ...values)
    {
        for (let tries = 0; !await this.run(code, ...values).catch(() => false); tries++) {
            if (tries === 1000)
                throw new Error(`This never came true: ${code} for ${values}`);
            await new Promise(resolve => setTimeout(resolve, 20));
        }
    }

    /** @type {(ending: string) => Promise<void>} Until a page whose address ends so has loaded. */
    async waitForPage(ending)
    {
        await this.waitFor((/** @type {string} */ text) => location.href.endsWith(text) &&
                                                           document.readyState === 'complete' &&
                                                           !('isStale' in window),
                           ending);
    }

    /** @type {(url: string) => Promise<void>} */
    async open(url)
    {
        await this.send('Page.navigate', {url});
        await this.waitForPage(url);
    }

    async reload()
    {
        await this.run(() => void Object.assign(window, {isStale: true}));
        await this.send('Page.reload');
        await this.waitForPage('');
    }

    /** @type {(...keys: string[]) => Promise<void>} */
    async press(...keys)
    {
        for (const key of keys) {
            await this.send('Input.dispatchKeyEvent', {type: 'keyDown', key, ...KEY_CODES[key]});
            await this.send('Input.dispatchKeyEvent', {type: 'keyUp', key, ...KEY_CODES[key]});
        }
    }

    /** @type {(...points: {x: number, y: number}[]) => Promise<void>} One finger, along the points. */
    async touch(...points)
    {
        for (const [i, point] of points.entries())
            await this.send('Input.dispatchTouchEvent',
                            {type: i ? 'touchMove' : 'touchStart', touchPoints: [point]});
        await this.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
        await this.run(() => new Promise(requestAnimationFrame))
            .catch(() => {}); // a link may have been followed
    }
}

module.exports = {Browser};
