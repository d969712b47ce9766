var mm=Object.defineProperty;var Kr=(n,e)=>{for(var t in e)mm(n,t,{get:e[t],enumerable:!0})};function ke(n,e=4){if(Number.isNaN(n))return"missing";let t=Math.abs(n);if(t!==0&&(t<1e-4||t>=1e16))return n.toExponential(e-2);let r=t>=10**(e-1)?{maximumFractionDigits:0}:{maximumSignificantDigits:e};return n.toLocaleString("en-US",{...r,useGrouping:t>=1e4})}function R(n,e={},...t){let i=document.createElement(n);return Object.assign(i,typeof e=="string"?{className:e}:e),i.append(...t.filter(r=>!!r)),i}var gm={play:"M5 3l8 5-8 5z",pause:"M4 3h3v10H4zM9 3h3v10H9z",back:"M4 3h2v10H4zM13 3v10L6.5 8z",forward:"M10 3h2v10h-2zM3 3l6.5 5L3 13z",expand:"M2 2h5v1.5H3.5V7H2zM9 2h5v5h-1.5V3.5H9zM2 9h1.5v3.5H7V14H2zM12.5 9H14v5H9v-1.5h3.5z",camera:"M6 3L5 4.5H2V13h12V4.5h-3L10 3zM8 6a2.6 2.6 0 110 5.2A2.6 2.6 0 018 6z"};function jr(n){let e=r=>document.createElementNS("http://www.w3.org/2000/svg",r),[t,i]=[e("svg"),e("path")];return t.setAttribute("viewBox","0 0 16 16"),i.setAttribute("d",gm[n]),t.append(i),t}function mn(n,e,t){return R("button",{className:"sw-icon",title:e,ariaLabel:e,onclick:t},jr(n))}function tr(n,e){let t=URL.createObjectURL(new Blob([e]));R("a",{href:t,download:n}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}async function Js(n,e){return n.closest(".sw")?.append(e),e.showModal(),await new Promise(t=>e.addEventListener("close",t)),e.remove(),e.returnValue}var Al=40;async function ju(n,e){let t=await n.call("download_html",e);t&&tr(t.filename,t.content)}async function Qu(n){let e=await n.call("page_contents");if(!e)return;let{held:t,optional:i}=e;if(!t.length)return ju(n,[]);let r=i.map(u=>R("input",{type:"checkbox",value:u})),s=t.length>Al?` and ${t.length-Al} more`:"",o=r.map(u=>R("label",{title:u.value},u,R("span",{},u.value))),a=R("dialog",{className:"sw-dialog",ariaLabel:"Offline page"},R("h3",{},"What the page will hold"),R("p",{},"Whoever gets the page can read every row's cluster, and its values in:"),R("p","sw-held",`${t.slice(0,Al).join(", ")}${s}`),R("p",{},i.length?"The rest is left out, unless you tick it:":"That is all."),R("div","sw-columns",...o),R("div","sw-choices",R("button",{onclick:()=>a.close()},"Cancel"),R("button",{className:"sw-main",onclick:()=>a.close("save")},"Save page"))),l=await Js(n.body,a),c=r.filter(u=>u.checked).map(u=>u.value);l==="save"&&await ju(n,c)}function eh(n,e){if(n.match(/^[a-z]+:\/\//i))return n;if(n.match(/^\/\//))return window.location.protocol+n;if(n.match(/^[a-z]+:/i))return n;let t=document.implementation.createHTMLDocument(),i=t.createElement("base"),r=t.createElement("a");return t.head.appendChild(i),t.body.appendChild(r),e&&(i.href=e),r.href=n,r.href}var th=(()=>{let n=0,e=()=>`0000${(Math.random()*36**4<<0).toString(36)}`.slice(-4);return()=>(n+=1,`u${e()}${n}`)})();function gn(n){let e=[];for(let t=0,i=n.length;t<i;t++)e.push(n[t]);return e}var nr=null;function js(n={}){return nr||(n.includeStyleProperties?(nr=n.includeStyleProperties,nr):(nr=gn(window.getComputedStyle(document.documentElement)),nr))}function Ks(n,e){let i=(n.ownerDocument.defaultView||window).getComputedStyle(n).getPropertyValue(e);return i?parseFloat(i.replace("px","")):0}function xm(n){let e=Ks(n,"border-left-width"),t=Ks(n,"border-right-width");return n.clientWidth+e+t}function _m(n){let e=Ks(n,"border-top-width"),t=Ks(n,"border-bottom-width");return n.clientHeight+e+t}function Tl(n,e={}){let t=e.width||xm(n),i=e.height||_m(n);return{width:t,height:i}}function nh(){let n,e;try{e=process}catch{}let t=e&&e.env?e.env.devicePixelRatio:null;return t&&(n=parseInt(t,10),Number.isNaN(n)&&(n=1)),n||window.devicePixelRatio||1}var Xt=16384;function ih(n){(n.width>Xt||n.height>Xt)&&(n.width>Xt&&n.height>Xt?n.width>n.height?(n.height*=Xt/n.width,n.width=Xt):(n.width*=Xt/n.height,n.height=Xt):n.width>Xt?(n.height*=Xt/n.width,n.width=Xt):(n.width*=Xt/n.height,n.height=Xt))}function ir(n){return new Promise((e,t)=>{let i=new Image;i.onload=()=>{i.decode().then(()=>{requestAnimationFrame(()=>e(i))})},i.onerror=t,i.crossOrigin="anonymous",i.decoding="async",i.src=n})}async function ym(n){return Promise.resolve().then(()=>new XMLSerializer().serializeToString(n)).then(encodeURIComponent).then(e=>`data:image/svg+xml;charset=utf-8,${e}`)}async function rh(n,e,t){let i="http://www.w3.org/2000/svg",r=document.createElementNS(i,"svg"),s=document.createElementNS(i,"foreignObject");return r.setAttribute("width",`${e}`),r.setAttribute("height",`${t}`),r.setAttribute("viewBox",`0 0 ${e} ${t}`),s.setAttribute("width","100%"),s.setAttribute("height","100%"),s.setAttribute("x","0"),s.setAttribute("y","0"),s.setAttribute("externalResourcesRequired","true"),r.appendChild(s),s.appendChild(n),ym(r)}var Dt=(n,e)=>{if(n instanceof e)return!0;let t=Object.getPrototypeOf(n);return t===null?!1:t.constructor.name===e.name||Dt(t,e)};function vm(n){let e=n.getPropertyValue("content");return`${n.cssText} content: '${e.replace(/'|"/g,"")}';`}function bm(n,e){return js(e).map(t=>{let i=n.getPropertyValue(t),r=n.getPropertyPriority(t);return`${t}: ${i}${r?" !important":""};`}).join(" ")}function wm(n,e,t,i){let r=`.${n}:${e}`,s=t.cssText?vm(t):bm(t,i);return document.createTextNode(`${r}{${s}}`)}function sh(n,e,t,i){let r=window.getComputedStyle(n,t),s=r.getPropertyValue("content");if(s===""||s==="none")return;let o=th();try{e.className=`${e.className} ${o}`}catch{return}let a=document.createElement("style");a.appendChild(wm(o,t,r,i)),e.appendChild(a)}function oh(n,e,t){sh(n,e,":before",t),sh(n,e,":after",t)}var ah="application/font-woff",lh="image/jpeg",Mm={woff:ah,woff2:ah,ttf:"application/font-truetype",eot:"application/vnd.ms-fontobject",png:"image/png",jpg:lh,jpeg:lh,gif:"image/gif",tiff:"image/tiff",svg:"image/svg+xml",webp:"image/webp"};function Sm(n){let e=/\.([^./]*?)$/g.exec(n);return e?e[1]:""}function rr(n){let e=Sm(n).toLowerCase();return Mm[e]||""}function Am(n){return n.split(/,/)[1]}function Qr(n){return n.search(/^(data:)/)!==-1}function Cl(n,e){return`data:${e};base64,${n}`}async function Rl(n,e,t){let i=await fetch(n,e);if(i.status===404)throw new Error(`Resource "${i.url}" not found`);let r=await i.blob();return new Promise((s,o)=>{let a=new FileReader;a.onerror=o,a.onloadend=()=>{try{s(t({res:i,result:a.result}))}catch(l){o(l)}},a.readAsDataURL(r)})}var El={};function Tm(n,e,t){let i=n.replace(/\?.*/,"");return t&&(i=n),/ttf|otf|eot|woff2?/i.test(i)&&(i=i.replace(/.*\//,"")),e?`[${e}]${i}`:i}async function sr(n,e,t){let i=Tm(n,e,t.includeQueryParams);if(El[i]!=null)return El[i];t.cacheBust&&(n+=(/\?/.test(n)?"&":"?")+new Date().getTime());let r;try{let s=await Rl(n,t.fetchRequestInit,({res:o,result:a})=>(e||(e=o.headers.get("Content-Type")||""),Am(a)));r=Cl(s,e)}catch(s){r=t.imagePlaceholder||"";let o=`Failed to fetch resource: ${n}`;s&&(o=typeof s=="string"?s:s.message),o&&console.warn(o)}return El[i]=r,r}async function Em(n){let e=n.toDataURL();return e==="data:,"?n.cloneNode(!1):ir(e)}async function Cm(n,e){if(n.currentSrc){let s=document.createElement("canvas"),o=s.getContext("2d");s.width=n.clientWidth,s.height=n.clientHeight,o?.drawImage(n,0,0,s.width,s.height);let a=s.toDataURL();return ir(a)}let t=n.poster,i=rr(t),r=await sr(t,i,e);return ir(r)}async function Rm(n,e){var t;try{if(!((t=n?.contentDocument)===null||t===void 0)&&t.body)return await es(n.contentDocument.body,e,!0)}catch{}return n.cloneNode(!1)}async function Pm(n,e){return Dt(n,HTMLCanvasElement)?Em(n):Dt(n,HTMLVideoElement)?Cm(n,e):Dt(n,HTMLIFrameElement)?Rm(n,e):n.cloneNode(ch(n))}var Im=n=>n.tagName!=null&&n.tagName.toUpperCase()==="SLOT",ch=n=>n.tagName!=null&&n.tagName.toUpperCase()==="SVG";async function Lm(n,e,t){var i,r;if(ch(e))return e;let s=[];return Im(n)&&n.assignedNodes?s=gn(n.assignedNodes()):Dt(n,HTMLIFrameElement)&&(!((i=n.contentDocument)===null||i===void 0)&&i.body)?s=gn(n.contentDocument.body.childNodes):s=gn(((r=n.shadowRoot)!==null&&r!==void 0?r:n).childNodes),s.length===0||Dt(n,HTMLVideoElement)||await s.reduce((o,a)=>o.then(()=>es(a,t)).then(l=>{l&&e.appendChild(l)}),Promise.resolve()),e}function Nm(n,e,t){let i=e.style;if(!i)return;let r=window.getComputedStyle(n);r.cssText?(i.cssText=r.cssText,i.transformOrigin=r.transformOrigin):js(t).forEach(s=>{let o=r.getPropertyValue(s);s==="font-size"&&o.endsWith("px")&&(o=`${Math.floor(parseFloat(o.substring(0,o.length-2)))-.1}px`),Dt(n,HTMLIFrameElement)&&s==="display"&&o==="inline"&&(o="block"),s==="d"&&e.getAttribute("d")&&(o=`path(${e.getAttribute("d")})`),i.setProperty(s,o,r.getPropertyPriority(s))})}function Dm(n,e){Dt(n,HTMLTextAreaElement)&&(e.innerHTML=n.value),Dt(n,HTMLInputElement)&&e.setAttribute("value",n.value)}function Fm(n,e){if(Dt(n,HTMLSelectElement)){let i=Array.from(e.children).find(r=>n.value===r.getAttribute("value"));i&&i.setAttribute("selected","")}}function Um(n,e,t){return Dt(e,Element)&&(Nm(n,e,t),oh(n,e,t),Dm(n,e),Fm(n,e)),e}async function Om(n,e){let t=n.querySelectorAll?n.querySelectorAll("use"):[];if(t.length===0)return n;let i={};for(let s=0;s<t.length;s++){let a=t[s].getAttribute("xlink:href");if(a){let l=n.querySelector(a),c=document.querySelector(a);!l&&c&&!i[a]&&(i[a]=await es(c,e,!0))}}let r=Object.values(i);if(r.length){let s="http://www.w3.org/1999/xhtml",o=document.createElementNS(s,"svg");o.setAttribute("xmlns",s),o.style.position="absolute",o.style.width="0",o.style.height="0",o.style.overflow="hidden",o.style.display="none";let a=document.createElementNS(s,"defs");o.appendChild(a);for(let l=0;l<r.length;l++)a.appendChild(r[l]);n.appendChild(o)}return n}async function es(n,e,t){return!t&&e.filter&&!e.filter(n)?null:Promise.resolve(n).then(i=>Pm(i,e)).then(i=>Lm(n,i,e)).then(i=>Um(n,i,e)).then(i=>Om(i,e))}var uh=/url\((['"]?)([^'"]+?)\1\)/g,Bm=/url\([^)]+\)\s*format\((["']?)([^"']+)\1\)/g,km=/src:\s*(?:url\([^)]+\)\s*format\([^)]+\)[,;]\s*)+/g;function zm(n){let e=n.replace(/([.*+?^${}()|\[\]\/\\])/g,"\\$1");return new RegExp(`(url\\(['"]?)(${e})(['"]?\\))`,"g")}function Gm(n){let e=[];return n.replace(uh,(t,i,r)=>(e.push(r),t)),e.filter(t=>!Qr(t))}async function Vm(n,e,t,i,r){try{let s=t?eh(e,t):e,o=rr(e),a;if(r){let l=await r(s);a=Cl(l,o)}else a=await sr(s,o,i);return n.replace(zm(e),`$1${a}$3`)}catch{}return n}function Hm(n,{preferredFontFormat:e}){return e?n.replace(km,t=>{for(;;){let[i,,r]=Bm.exec(t)||[];if(!r)return"";if(r===e)return`src: ${i};`}}):n}function Pl(n){return n.search(uh)!==-1}async function Qs(n,e,t){if(!Pl(n))return n;let i=Hm(n,t);return Gm(i).reduce((s,o)=>s.then(a=>Vm(a,o,e,t)),Promise.resolve(i))}async function or(n,e,t){var i;let r=(i=e.style)===null||i===void 0?void 0:i.getPropertyValue(n);if(r){let s=await Qs(r,null,t);return e.style.setProperty(n,s,e.style.getPropertyPriority(n)),!0}return!1}async function Wm(n,e){await or("background",n,e)||await or("background-image",n,e),await or("mask",n,e)||await or("-webkit-mask",n,e)||await or("mask-image",n,e)||await or("-webkit-mask-image",n,e)}async function Xm(n,e){let t=Dt(n,HTMLImageElement);if(!(t&&!Qr(n.src))&&!(Dt(n,SVGImageElement)&&!Qr(n.href.baseVal)))return;let i=t?n.src:n.href.baseVal,r=await sr(i,rr(i),e);await new Promise((s,o)=>{n.onload=s,n.onerror=e.onImageErrorHandler?(...l)=>{try{s(e.onImageErrorHandler(...l))}catch(c){o(c)}}:o;let a=n;a.decode&&(a.decode=s),a.loading==="lazy"&&(a.loading="eager"),t?(n.srcset="",n.src=r):n.href.baseVal=r})}async function qm(n,e){let i=gn(n.childNodes).map(r=>Il(r,e));await Promise.all(i).then(()=>n)}async function Il(n,e){Dt(n,Element)&&(await Wm(n,e),await Xm(n,e),await qm(n,e))}function hh(n,e){let{style:t}=n;e.backgroundColor&&(t.backgroundColor=e.backgroundColor),e.width&&(t.width=`${e.width}px`),e.height&&(t.height=`${e.height}px`);let i=e.style;return i!=null&&Object.keys(i).forEach(r=>{t[r]=i[r]}),n}var dh={};async function fh(n){let e=dh[n];if(e!=null)return e;let i=await(await fetch(n)).text();return e={url:n,cssText:i},dh[n]=e,e}async function ph(n,e){let t=n.cssText,i=/url\(["']?([^"')]+)["']?\)/g,s=(t.match(/url\([^)]+\)/g)||[]).map(async o=>{let a=o.replace(i,"$1");return a.startsWith("https://")||(a=new URL(a,n.url).href),Rl(a,e.fetchRequestInit,({result:l})=>(t=t.replace(o,`url(${l})`),[o,l]))});return Promise.all(s).then(()=>t)}function mh(n){if(n==null)return[];let e=[],t=/(\/\*[\s\S]*?\*\/)/gi,i=n.replace(t,""),r=new RegExp("((@.*?keyframes [\\s\\S]*?){([\\s\\S]*?}\\s*?)})","gi");for(;;){let l=r.exec(i);if(l===null)break;e.push(l[0])}i=i.replace(r,"");let s=/@import[\s\S]*?url\([^)]*\)[\s\S]*?;/gi,o="((\\s*?(?:\\/\\*[\\s\\S]*?\\*\\/)?\\s*?@media[\\s\\S]*?){([\\s\\S]*?)}\\s*?})|(([\\s\\S]*?){([\\s\\S]*?)})",a=new RegExp(o,"gi");for(;;){let l=s.exec(i);if(l===null){if(l=a.exec(i),l===null)break;s.lastIndex=a.lastIndex}else a.lastIndex=s.lastIndex;e.push(l[0])}return e}async function $m(n,e){let t=[],i=[];return n.forEach(r=>{if("cssRules"in r)try{gn(r.cssRules||[]).forEach((s,o)=>{if(s.type===CSSRule.IMPORT_RULE){let a=o+1,l=s.href,c=fh(l).then(u=>ph(u,e)).then(u=>mh(u).forEach(d=>{try{r.insertRule(d,d.startsWith("@import")?a+=1:r.cssRules.length)}catch(h){console.error("Error inserting rule from remote css",{rule:d,error:h})}})).catch(u=>{console.error("Error loading remote css",u.toString())});i.push(c)}})}catch(s){let o=n.find(a=>a.href==null)||document.styleSheets[0];r.href!=null&&i.push(fh(r.href).then(a=>ph(a,e)).then(a=>mh(a).forEach(l=>{o.insertRule(l,o.cssRules.length)})).catch(a=>{console.error("Error loading remote stylesheet",a)})),console.error("Error inlining remote css file",s)}}),Promise.all(i).then(()=>(n.forEach(r=>{if("cssRules"in r)try{gn(r.cssRules||[]).forEach(s=>{t.push(s)})}catch(s){console.error(`Error while reading CSS rules from ${r.href}`,s)}}),t))}function Ym(n){return n.filter(e=>e.type===CSSRule.FONT_FACE_RULE).filter(e=>Pl(e.style.getPropertyValue("src")))}async function Zm(n,e){if(n.ownerDocument==null)throw new Error("Provided element is not within a Document");let t=gn(n.ownerDocument.styleSheets),i=await $m(t,e);return Ym(i)}function gh(n){return n.trim().replace(/["']/g,"")}function Jm(n){let e=new Set;function t(i){(i.style.fontFamily||getComputedStyle(i).fontFamily).split(",").forEach(s=>{e.add(gh(s))}),Array.from(i.children).forEach(s=>{s instanceof HTMLElement&&t(s)})}return t(n),e}async function xh(n,e){let t=await Zm(n,e),i=Jm(n);return(await Promise.all(t.filter(s=>i.has(gh(s.style.fontFamily))).map(s=>{let o=s.parentStyleSheet?s.parentStyleSheet.href:null;return Qs(s.cssText,o,e)}))).join(`
`)}async function _h(n,e){let t=e.fontEmbedCSS!=null?e.fontEmbedCSS:e.skipFonts?null:await xh(n,e);if(t){let i=document.createElement("style"),r=document.createTextNode(t);i.appendChild(r),n.firstChild?n.insertBefore(i,n.firstChild):n.appendChild(i)}}async function Km(n,e={}){let{width:t,height:i}=Tl(n,e),r=await es(n,e,!0);return await _h(r,e),await Il(r,e),hh(r,e),await rh(r,t,i)}async function yh(n,e={}){let{width:t,height:i}=Tl(n,e),r=await Km(n,e),s=await ir(r),o=document.createElement("canvas"),a=o.getContext("2d"),l=e.pixelRatio||nh(),c=e.canvasWidth||t,u=e.canvasHeight||i;return o.width=c*l,o.height=u*l,e.skipAutoScale||ih(o),o.style.width=`${c}`,o.style.height=`${u}`,e.backgroundColor&&(a.fillStyle=e.backgroundColor,a.fillRect(0,0,o.width,o.height)),a.drawImage(s,0,0,o.width,o.height),o}var Ll=new WeakMap,eo=3;function jm(n){let e=n.cloneNode(!0);return e.classList.add("sw-unrolled"),e.style.minWidth=`${n.offsetWidth}px`,n.appendChild(e)}async function to(n){let e=n.querySelector(":scope > .sw-face > .sw-body > .sw-scroll")&&jm(n),t=(e??n).querySelector(".sw-face"),i=getComputedStyle(n).backgroundColor,o=await yh(t,{pixelRatio:eo,backgroundColor:i,skipFonts:!0,filter:d=>!d.matches?.(".sw-menu > div")}).finally(()=>e?.remove()),a=o.getContext("2d"),l=t.getBoundingClientRect();a.scale(eo,eo);let c=[...t.querySelectorAll("*")].flatMap(d=>{let[h,{x:f,y:g,width:_,height:p}]=[Ll.get(d),d.getBoundingClientRect()],m=[f-l.x,g-l.y,_,p];return h&&_&&p?[{el:d,draw:h,box:m}]:[]});for(let{el:d,box:h}of c)a.fillStyle=getComputedStyle(d.closest(".sw")).backgroundColor,a.fillRect(...h);for(let{box:d,draw:h}of c)a.drawImage(h(eo),...d);let u=n.ariaLabel?.toLowerCase()||"panel";o.toBlob(d=>d&&tr(`${u}.png`,d))}var Nl=(n,e)=>n.model.has(e)?n.model:n.state;function li(n,e){return typeof e=="string"?Nl(n,e).get(e):e}function ar(n,e,t){for(let i of e)typeof i=="string"&&Nl(n,i).on([i],t);t()}var ts=(n,e,t)=>Nl(n,e).set({[e]:t}),$n=(n,...e)=>R("label","sw-control",R("span",{},n),...e);function Qm(n,e){let t=R("input",{type:"range",ariaLabel:e.label}),i=R("output"),[r,s]=e.log?[Math.log,Math.exp]:[Number,Number],o=e.log&&e.step,a=c=>o?o*Math.round(c/o):c;t.oninput=()=>ts(n,e.trait,a(s(t.valueAsNumber)));let l=R("button",{className:"sw-auto",ariaLabel:`${e.label}: auto`},"auto");return l.onclick=()=>ts(n,e.trait,"auto"),ar(n,[e.trait,e.low,e.high,e.auto],()=>{let[c,u]=[e.low,e.high].map(_=>r(li(n,_))),d=li(n,e.trait),h=typeof d=="string"&&e.auto!==null,f=h?li(n,e.auto):d;l.ariaPressed=String(d==="auto");let g=!o&&e.step||(u-c)/200;Object.assign(t,{min:c,max:u,step:g}),(!o||a(s(t.valueAsNumber))!==f)&&(t.value=String(r(f??0))),i.textContent=t.ariaValueText=f===null?"":ke(f,o?6:3),h&&(i.textContent=d==="auto"?"":d)}),$n(e.label,t,i,...e.auto===null?[]:[l])}function vh(n,e,t,i){let r=[],s=()=>i(r.findIndex(([o])=>o===li(n,e.trait)));ar(n,[e.choices],()=>{r=(li(n,e.choices)??[]).map(a=>Array.isArray(a)?a:[a,String(a)]),t(r),s()}),ar(n,[e.trait],s)}function eg(n,e){let t=R("select",{ariaLabel:e.label});return vh(n,e,r=>{t.replaceChildren(...r.map(([,s])=>R("option",{},s))),e.other&&t.append(R("option",{hidden:!0},e.other)),t.onchange=()=>ts(n,e.trait,r[t.selectedIndex][0])},r=>{t.selectedIndex=r<0&&e.other?t.length-1:r}),$n(e.label,t)}function tg(n,e){let t=R("span",{className:"sw-buttons",role:"group",ariaLabel:e.label}),i=([s,o])=>R("button",{onclick:()=>ts(n,e.trait,s)},o);return vh(n,e,s=>t.replaceChildren(...s.map(i)),s=>{for(let[o,a]of[...t.children].entries())a.ariaPressed=String(o===s)}),R("span","sw-control",R("span",{},e.label),t)}function ng(n,e){let t=R("input",{type:"checkbox"});return t.onchange=()=>ts(n,e.trait,t.checked),ar(n,[e.trait],()=>{t.checked=li(n,e.trait)}),R("label","sw-control",t,R("span",{},e.label))}function Dl(n,e){let t=R("button",{},n.label);return t.onclick=async()=>{t.ariaBusy="true",await e(t).finally(()=>t.removeAttribute("aria-busy")),t.closest("details")?.removeAttribute("open")},t}var ig=(n,e)=>Dl(e,async()=>{let t=await n.call(e.command,...e.args);t?.filename&&tr(t.filename,t.content)}),rg=(n,e)=>Dl(e,()=>Qu(n)),sg=(n,e)=>Dl(e,t=>to(t.closest(".sw")));function og(n,e){let t=e.fields.map(([a])=>R("input",{type:"text",ariaLabel:a,spellcheck:!1}));ar(n,[e.trait],()=>{let a=li(n,e.trait);for(let[l,c]of t.entries())c.value=a?.[l]??e.fields[l][1]});let i=e.fields.flatMap(([a,,l],c)=>[R("span",{},a),t[c],R("small",{},l)]),r=R("p",{role:"alert"}),s=R("button",{className:"sw-main"},e.label),o=R("form","sw-form",...i,r,s);return o.dataset.lmSuppressShortcuts="true",o.onsubmit=async a=>{a.preventDefault(),r.textContent="";try{await n.model.call(e.command,t.map(l=>l.value)),o.closest("details")?.removeAttribute("open")}catch(l){r.textContent=l.message.replace(/^ValueError: /,"")}},o}function ag(n,e){let t=R("div",{},...e.items.map(o=>bh(n,o))),i=R("summary",{},e.label),r=R("details","sw-menu",i,t),s=o=>{r.open&&=o.composedPath().includes(r)};return document.addEventListener("pointerdown",s,{signal:n.signal}),r.onkeydown=o=>{o.key==="Escape"&&(r.open=!1,i.focus())},r.ontoggle=()=>{let o=r.closest(".sw").getBoundingClientRect();r.classList.toggle("sw-leftwards",r.getBoundingClientRect().x>o.x+o.width/2)},r}var lg={slider:Qm,choice:eg,buttons:tg,toggle:ng,button:ig,page:rg,picture:sg,form:og,menu:ag},Fl=n=>n.kind==="menu"?n.items.every(Fl):!n.offline;function bh(n,e){let t=lg[e.kind](n,e),i=R("fieldset",{},t),{when:r}=e;return ar(n,[r,"_gone"],()=>{let o=(n.offline||n.state.get("_gone"))&&Fl(e),a=!r||li(n,r);i.title=o?"Needs a running kernel":e.hint??"",i.disabled=o||!a||a!==!0&&a.length===0}),i}function wh(n,e){let t;n.model.watch(["controls"],()=>{t?.abort(),t=new AbortController;let i=AbortSignal.any([n.signal,t.signal]),r={...n,signal:i,model:n.model.until(i),state:n.state.until(i)},s=n.model.get("controls");e.replaceChildren(...s.map(a=>bh(r,a)));let o=s.filter(Fl).map(a=>a.label);if(n.offline&&o.length){let a=`Needs a running kernel: ${o.join(", ")}.`;e.append(R("p",{className:"sw-notes",title:a},a))}})}var Mh=n=>new Promise(e=>setTimeout(e,n));function Sh({model:n,state:e,host:t,signal:i}){let r=new Map,[s,o]=[!1,!1];async function a(c){let u=await t.getModel(c),d=()=>{let h=u.get("_pushes");h-1===r.get(c)&&r.set(c,h)};r.set(c,u.get("_pushes")),u.on("change:_pushes",d),i.addEventListener("abort",()=>u.off("change:_pushes",d))}async function l(){let{busy:c,sent:u}=await n.call("news",[{}]),d=Object.keys(u);await Promise.all([Mh(30),...d.filter(f=>!r.has(f)).map(a)]);let h=[...r].filter(([f,g])=>g<u[f]);if(h.length&&!i.aborted){let f=await n.call("news",[Object.fromEntries(h)]);for(let[g]of h)r.set(g,f.sent[g])}return c}e.watch(["_requests"],async()=>{if(o=!0,!s){for(s=!0;o&&(await Mh(120),o=!1,!(i.aborted||e.get("_gone")));)await l()&&(o=!0);s=!1}})}function Ah({model:n,el:e,signal:t},{state:i}){let r=()=>t.aborted||i.setHere({_gone:!0}),s=()=>queueMicrotask(()=>e.closest(".jupyter-widgets-disconnected")&&r());n.on("comm_live_update",s),s();let o=n.widget_manager,{statusChanged:a,disposed:l}=o?.kernel??{},c=(u,d)=>/restarting|dead/.test(d)&&r();a?.connect(c),l?.connect(r),t.addEventListener("abort",()=>{a?.disconnect(c),l?.disconnect(r)})}var cg="The kernel that made this is gone, so only the pictures still work. Run the cell again.";function Th({state:n,signal:e}){let t=R("b",{className:"sw-message",role:"status"}),i=R("progress",{max:1,ariaLabel:"Progress"}),r=R("b",{className:"sw-error",role:"alert"}),s=R("span","sw-notes"),o=R("p",{},r," ",t," ",s),a=R("button",{ariaExpanded:"false",hidden:!0},"More"),l=R("div","sw-status",R("div",{},o,a),i),c=new Set;function u(){let g=a.ariaExpanded==="true";a.textContent=g?"Less":"More",a.hidden=!g&&o.scrollHeight<=o.clientHeight+1}function d(){let[g,_]=[n.get("progress"),n.get("headlines")];_&&!c.has(_.by)&&n.on([_.by],d),_&&c.add(_.by);let p=g===null&&_?.texts[n.get(_.by)];r.textContent=n.get("_gone")?cg:n.get("error"),t.textContent=n.get("error")?"":p||n.get("status"),s.textContent=n.get("notes").join(" "),i.hidden=g===null||!!n.get("_gone"),g?i.value=g:i.removeAttribute("value"),clearTimeout(h),h=setTimeout(u,200)}let h=0;a.onclick=()=>{a.ariaExpanded=String(a.ariaExpanded!=="true"),u()};let f=new ResizeObserver(u);return f.observe(l),e.addEventListener("abort",()=>f.disconnect()),n.watch(["status","headlines","progress","error","notes","_gone"],d),l}var Eh={int8:Int8Array,uint8:Uint8Array,int16:Int16Array,uint16:Uint16Array,int32:Int32Array,uint32:Uint32Array,float32:Float32Array,float64:Float64Array};function Ch(n,e){return Array.isArray(n)?n.map(e):Object.fromEntries(Object.entries(n).map(([t,i])=>[t,e(i)]))}function no(n){if(n===null||typeof n!="object"||ArrayBuffer.isView(n))return n;if(!("__array__"in n))return Ch(n,no);let{__array__:e,shape:t,buffer:i}=n,r=i,s=r.buffer.slice(r.byteOffset,r.byteOffset+r.byteLength);return Object.assign(new Eh[e](s),{shape:t})}function io(n){if(n===null||typeof n!="object")return n;if(!ArrayBuffer.isView(n))return Ch(n,io);let e=n,t=Object.entries(Eh).find(([,r])=>n instanceof r)?.[0],i=new DataView(e.slice().buffer);return{__array__:t,shape:e.shape??[e.length],buffer:i}}function Rh(n){let e=[],t=[],i=(r,s)=>{for(let[o,a]of Object.entries(r)){let l=[...s,Array.isArray(r)?Number(o):o];a instanceof DataView?(e.push(l),t.push(a),r[o]=null):a&&typeof a=="object"&&i(a,l)}};return i(n,[]),[{...n,paths:e},t]}function Ph(n,e){return n.paths.forEach((t,i)=>{let r=t.slice(0,-1).reduce((s,o)=>s[o],n);r[t[t.length-1]]=e[i]}),n}var Ul=new WeakMap,Yn=class n{constructor(e,t){this.model=e;this.signal=t}model;signal;#e;until(e){return new n(this.model,e)}has(e){return this.model.get(e)!==void 0}get(e){let t=this.model.get(e);return t===null||typeof t!="object"?t:(Ul.has(t)||Ul.set(t,no(t)),Ul.get(t))}setHere(e){for(let[t,i]of Object.entries(e))this.model.set(t,io(i))}set(e,t=0){this.setHere(e);let i=()=>this.signal.aborted||this.model.save_changes();clearTimeout(this.#e),t?this.#e=setTimeout(i,t):i()}on(e,t){let i=!1,r=()=>{i||(i=!0,queueMicrotask(()=>{i=!1,this.signal.aborted||t()}))};for(let s of e)this.model.on(`change:${s}`,r),this.signal.addEventListener("abort",()=>this.model.off(`change:${s}`,r))}onAfterPaint(e,t){let i=!1,r=()=>{i=!1,this.signal.aborted||t()};this.on(e,()=>{i||requestAnimationFrame(()=>requestAnimationFrame(()=>setTimeout(r))),i=!0})}watch(e,t){this.on(e,t),t()}call(e,t){let i=Math.random().toString(36);return new Promise((r,s)=>{let o=(c,u)=>{c.id===i&&(this.model.off("msg:custom",o),c.error?s(new Error(c.error)):r(no(Ph(c,u).result)))};this.model.on("msg:custom",o);let[a,l]=Rh({id:i,command:e,args:io(t)});this.model.send(a,void 0,l)})}};var ns={dark:!1,card:"#ffffff",well:"#f3f5f8",ink:"#1d2530",muted:"#5d6877",line:"#d9dee6",accent:"#1f66c1",danger:"#b3261e"},Ih={dark:!0,card:"#1b1f26",well:"#12151a",ink:"#e6eaf0",muted:"#9aa5b4",line:"#363d49",accent:"#6fb0ff",danger:"#ff8a80"},rt="Inter, system-ui, sans-serif";function ug(){let n=getComputedStyle(document.body),e=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});return e?(e.fillStyle=n.getPropertyValue("--jp-ui-font-color0")||n.color,e.fillRect(0,0,1,1),e.getImageData(0,0,1,1).data[1]>128?Ih:ns):ns}function Lh(n,e){let t=[],i,r=()=>{let o=ug();if(o!==i){i=o,n.style.colorScheme=i.dark?"dark":"light";for(let[a,l]of Object.entries(i))n.style.setProperty(`--sw-${a}`,String(l));for(let a of t)a()}};r();let s=new MutationObserver(r);for(let o of[document.documentElement,document.body])s.observe(o,{attributes:!0});return e.addEventListener("abort",()=>s.disconnect()),matchMedia("(prefers-color-scheme: dark)").addEventListener("change",r,{signal:e}),{theme:()=>i,onTheme:o=>{t.push(o)}}}async function Nh(n,e,t){let{el:i,signal:r,host:s}=e,o=new Yn(e.model,r),a=new Yn(await s.getModel(o.get("state")),r);if(r.aborted)return;let l=!i.closest(".sw"),[c,u]=[R("h3"),R("p","sw-caption")],[d,h,f]=[R("div","sw-body"),R("div","sw-footer"),R("div","sw-own")],g=R("div","sw-declared"),_=R("p",{className:"sw-error sw-complaint",role:"alert"}),p=mn("camera","Save as PNG",()=>to(w)),m=R("header",{},c," ",u),y=R("div","sw-face",m,d,h),v=R("div","sw-controls",f,g),w=R("section","sw",p,y,v,_);w.dataset.view=o.get("_renderer"),w.dataset.lmSuppressShortcuts="true",w.addEventListener("keydown",S=>S.stopPropagation());let T=0,b={model:o,state:a,body:d,footer:h,toolbar:f,signal:r,host:s,libraries:t,...Lh(w,r),offline:"offline"in e.model,async call(S,...E){if(_.textContent="",!(b.offline||a.get("_gone")))return o.call(S,E).catch(C=>{_.textContent=C.message})},complain:S=>_.replaceChildren(S),picture:(S,E)=>{Ll.set(S,E)},painted(){w.dataset.paints=String(++T)}};o.watch(["title","caption","height"],()=>{c.textContent=w.ariaLabel=o.get("title"),u.textContent=o.get("caption"),d.style.minHeight=o.get("height")?`${o.get("height")}px`:""}),wh(b,g),w.dataset.view==="dashboard"&&m.append(v);let x=()=>_.replaceChildren();document.addEventListener("pointerdown",x,{signal:r,capture:!0}),a.on(["_requests"],x),l&&(w.prepend(R("style",{},t.style)),d.before(Th(b))),l&&!b.offline&&(Ah(e,b),Sh(b)),i.append(w),r.addEventListener("abort",()=>w.remove());try{await n(b)}catch(S){throw _.textContent=`This panel could not be drawn: ${S}`,S}}function Dh(n){let e={};return new Function(n).call(e),e.Bokeh.set_log_level("warn"),e.Bokeh}function hg(n,{muted:e,line:t,ink:i,card:r}){let s=(a,l)=>({[`${a}text_color`]:l,[`${a}text_font`]:rt});return n.endsWith("Axis")?{...{axis_line_color:t,major_tick_line_color:t},...s("axis_label_",e),...s("major_label_",e)}:{Grid:{grid_line_color:t},Title:s("",i),Legend:{...s("label_",i),background_fill_color:r,border_line_color:t},ColorBar:{...s("major_label_",e),...s("title_",e),background_fill_color:null}}[n]??{}}var ro=class n{constructor(e,t){this.library=e;this.root=t}library;root;#e=new Map;static async embed(e,t,i,r){let s=e.require("document").Document.from_json(JSON.parse(t).doc),o=await e.embed.add_document_standalone(s,i),a=new n(e,o.roots[0]);for(let l of a.root.owner.query(c=>c.repainted))l.repainted.connect(r);return a}model(e){return this.root.model.document.get_model_by_name(e)}patch(e){for(let[t,i]of Object.entries(e)){let r=Object.entries(i).filter(([s,o])=>{let a=o instanceof Map?[...o]:o,l=s==="data"?o:JSON.stringify(a);return l===this.#e.get(`${t}.${s}`)?!1:(this.#e.set(`${t}.${s}`,l),!0)});r.length&&this.model(t)?.setv(Object.fromEntries(r),{check_eq:!1})}}locate(e,t){let{el:i,frame:r}=this.root.owner.get_one(this.model(e)),s=i.getBoundingClientRect(),[o,a]=[t.clientX-s.x,t.clientY-s.y],l=r.bbox.contains(o,a),c=[r.x_scale,r.y_scale].map(u=>Math.abs(u.invert(1)-u.invert(0)));return{x:r.x_scale.invert(o),y:r.y_scale.invert(a),inside:l,perPixel:c}}restyle(e){for(let t of this.root.model.references()){t.setv(hg(t.type,e));let i=e[t.tags?.[0]];if(!i)continue;let r=t.glyph??t;r.background_fill_color&&r.setv({background_fill_color:e.card});for(let s of["line_color","fill_color","text_color"]){let o=r[s];o&&o.value!==null&&r.setv({[s]:i})}"text_font"in r&&r.setv({text_font:rt})}}snapshot(e){let t=Object.getOwnPropertyDescriptor(window,"devicePixelRatio");Object.defineProperty(window,"devicePixelRatio",{value:e,configurable:!0});try{return this.root.export("png").canvas}finally{Object.defineProperty(window,"devicePixelRatio",t)}}remove(){let{document:e}=this.root.model,{documents:t}=this.library;e.clear(),t.splice(t.indexOf(e),1)}};var Ol=new WeakMap;function is(n,e=()=>{}){let{model:t,libraries:i}=n,r=n.body.appendChild(R("div","sw-figure")),s,o="",a=()=>s?.patch(t.get("_patch")??{}),l=()=>{s?.remove(),s=void 0};async function c(){let u=o;if(l(),!u)return;Ol.has(i)||Ol.set(i,i.bokehSource().then(Dh));let d=await ro.embed(await Ol.get(i),u,r,n.painted);if(u!==o||s||n.signal.aborted)return d.remove();s=d,s.restyle(n.theme()),a(),e(s)}t.watch(["_figure","_patch"],()=>{if(t.get("_figure")===o)return a();o=t.get("_figure"),c()}),n.onTheme(()=>s?.restyle(n.theme())),n.picture(r,u=>s?.snapshot(u)??R("canvas")),n.signal.addEventListener("abort",l)}var Fh=n=>is(n);var Uh=2**21;async function Bl({state:n,body:e},t){if(!n.get("can_undo"))return!0;let i=R("dialog",{className:"sw-dialog",ariaLabel:"Open a file"},R("p",{},`Opening ${t} discards your edits and names.`),R("div","sw-choices",R("button",{onclick:()=>i.close()},"Cancel"),R("button",{className:"sw-main",onclick:()=>i.close("open")},"Open it")));return await Js(e,i)==="open"}async function kl(n,e,t){let i=n.state.get("most_bytes");if(e.size>i)return n.complain(`${e.name} is larger than ${i/1e6} MB. Pass its path to sw.explore.`);if(await Bl(n,e.name))try{let r=0;do{t(`Reading ${e.name}: ${Math.round(100*r/(e.size||1))}%`);let s=new Uint8Array(await e.slice(r,r+Uh).arrayBuffer());if(!await n.call("receive",r,s))return;r+=Uh}while(r<e.size);await n.call("open_received",e.name)}catch{n.complain(`The browser could not read ${e.name}.`)}finally{t("")}}function so(n){let e=n.body.closest(".sw"),t=e.appendChild(R("p",{className:"sw-veil",role:"status"})),i=!1;for(let r of["dragover","dragleave","drop"])e.addEventListener(r,async s=>{if(!s.dataTransfer?.types.includes("Files")||(s.preventDefault(),s.stopPropagation(),i))return;t.textContent=r==="dragover"?"Drop the file to explore it":"";let o=s.dataTransfer.files[0];r!=="drop"||!o||(i=!0,await kl(n,o,a=>t.replaceChildren(a)),t.replaceChildren(),i=!1)})}async function Oh({host:n,signal:e},t,i){let r=await Promise.all(i.map(async d=>new Yn(await n.getModel(d),e))),s=i.map(()=>R("div","sw-page")),o=i.map((d,h)=>R("button",{role:"tab",onclick:()=>c(h)})),a=R("div",{className:"sw-tabs",role:"tablist"},...o),l=new Set;t.append(a,...s);function c(d){for(let[h,f]of r.entries())f.set({active:h===d})}function u(){let d=r.flatMap((f,g)=>f.get("shown")?[g]:[]),h=d.find(f=>r[f].get("active"))??d[0];t.hidden=d.length===0,a.hidden=d.length<2;for(let[f,g]of r.entries())o[f].textContent=g.get("title"),o[f].hidden=!d.includes(f),o[f].ariaSelected=String(f===h),s[f].hidden=f!==h;h!==void 0&&(r[h].get("active")||c(h),!l.has(h)&&(l.add(h),n.getWidget(i[h]).then(f=>f.render({el:s[h],signal:e}))))}for(let d of r)d.on(["shown","active","title"],u);u()}async function Bh(n){let{model:e,body:t}=n,i=t.closest(".sw"),r=()=>i.matches(":fullscreen")?document.exitFullscreen():i.requestFullscreen(),s=i.querySelector(".sw-controls");document.fullscreenEnabled&&s?.append(mn("expand","Full screen",r)),n.state.has("most_bytes")&&!n.offline&&so(n),t.classList.add("sw-grid"),t.style.setProperty("--rows",e.get("_rows"));let o=e.get("_cells").map(({columns:l,rows:c,panels:u})=>{let d=t.appendChild(R("div","sw-cell"));return d.style.setProperty("--area",`span ${c} / span ${l}`),Oh(n,d,u)}),a=e.get("_below");a.length&&o.push(Oh(n,i.appendChild(R("div","sw-cell")),a)),await Promise.all(o)}var Je=({clusters:n,noise:e},t)=>t<0?e:n[t%n.length];function Rt(n,e){let t=new Uint32Array(n.length),i=new Map;for(let r=0;r<n.length;r++){let s=i.get(n[r]);if(s===void 0){let o=Number.parseInt(e(n[r]).slice(1),16);s=4278190080|(o&255)<<16|o&65280|o>>16,i.set(n[r],s)}t[r]=s}return new Uint8Array(t.buffer)}function lr(n,e){if(!e.length)return n;let t=n.slice();for(let i=3;i<t.length;i+=4)t[i]*=.18;for(let i=0;i<e.length;i++)t[4*e[i]+3]=255;return t}var cr="_pointed_merge",dg=7,fg=-2,pg=10,kh=420,mg=60,gg=135;function zh(n){let{model:e,state:t,body:i}=n,r=R("input",{type:"range",min:"1",ariaLabel:"Clusters"}),s=R("input",{type:"range",max:"1",step:"0.002",ariaLabel:"Cut level"}),[o,a]=[R("output"),R("output")],l=e.get("_count");n.toolbar.append($n("Clusters",r,o),$n("Level",s,a));let c=R("span",{className:"sw-buttons",role:"group",ariaLabel:"Best counts"}),u=R("span","sw-control",R("span",{},"Best"),c);u.title="The best numbers of clusters, each with its score",n.toolbar.append(u);let d,h=[],f=kh;function g(b){t.set(b),v()}function _(b){let x=e.get("_cuts");if(!x)return;let[S,E]=[x.levels[0],x.levels[x.levels.length-1]],C=Math.max(E,Math.min(Math.max(0,b)**(1/x.power),S)),L=x.levels.slice(1,-1).filter(F=>F>C).length+1;g({[l]:L,cut_height:C})}function p(){let b=e.get("_cuts")?.choices??[];u.hidden=!b.length;let x=b.map(([S,E])=>{let C=()=>g({[l]:S}),L=[R("b",{},`${S} `),R("small",{},E.toFixed(2).replace("-","\u2212"))];return R("button",{onclick:C,value:`${S}`,ariaLabel:`Cut into ${S}`},...L)});c.replaceChildren(...x)}function m(b){let x=e.get("_cuts")?.merges;if(!d||!x)return 0;let{x:S,y:E,perPixel:C}=d.locate("tree",b),[L,F]=[0,dg];for(let I=0;I<x.length;I+=3){let D=Math.max(x[I]-S,S-x[I+1],0)/C[0],k=Math.hypot(D,(x[I+2]-E)/C[1]);k<F&&([L,F]=[I/3+1,k])}return L}function y(b){if(b===(t.get(cr)??0))return;t.setHere({[cr]:b});let[x,S,E]=[0,1,2].map(C=>b?[e.get("_cuts").merges[3*(b-1)+C]]:[]);d?.patch({pointed:{data:{x0:x,x1:S,y0:E,y1:E}}})}function v(){let b=e.get("_cuts");if(r.disabled=s.disabled=!b,i.style.visibility=b?"":"hidden",!b)return;let{levels:x,counts:S,clusters:E,branches:C,power:L}=b,[F,I]=E.shape,D=Math.min(t.get(l),F),k=t.get("cut_height"),O=k<=x[D-1]&&k>=x[D]?k:(x[D]+x[D-1])/2;r.max=String(F);for(let ae of c.querySelectorAll("button"))ae.ariaPressed=String(+ae.value===D);let Z=S[D-1];r.value=String(D),o.textContent=Z===D?`${D}`:`${D}\u2192${Z}`;let $=`${Z} cluster${Z===1?"":"s"}${Z===D?"":` from ${D} branches`}`;s.value=String((O/x[0])**L),a.textContent=ke(O,3),d?.patch({cut:{location:O**L},cut_heights:{location:O**L},cut_label:{y:O**L,text:`${$}  \u2195`}});let Q=[b,D,f,d,n.theme()];if(Q.every((ae,Ue)=>ae===h[Ue]))return;if(b!==h[0]||f!==h[2]||d!==h[3]){for(let[re,Me]of Object.entries(b.tick_labels))d?.patch({[re]:{major_label_overrides:new Map(Me)}});let ae=f>=kh,Ue=f-mg-(ae?gg:0),q=Math.ceil(pg*F/Math.max(Ue,1)),fe=b.properties.leaf_ticks.ticks.filter(re=>re%q===0);d?.patch({...b.properties,leaf_ticks:{ticks:fe},gap_plot:{visible:ae}})}h=Q;let de=Array.from(E.subarray((D-1)*I,D*I),ae=>ae===fg?n.theme().muted:Je(t.get("palette"),ae));d?.patch({branches:{data:{...C,colour:de}}})}r.oninput=()=>g({[l]:r.valueAsNumber}),s.oninput=()=>{let{levels:b,power:x}=e.get("_cuts");_(s.valueAsNumber*b[0]**x)},i.style.cursor="ns-resize",i.style.touchAction="none";let w=b=>{d&&i.hasPointerCapture(b.pointerId)&&_(d.locate("tree",b).y),y(b.buttons?0:m(b))};i.addEventListener("pointerleave",()=>y(0)),i.addEventListener("pointermove",w),i.addEventListener("pointerdown",b=>{b.button===0&&i.setPointerCapture(b.pointerId),w(b)}),is(n,b=>{d=b,v()});let T=new ResizeObserver(([{contentRect:b}])=>{f=b.width||f,v()});T.observe(i),n.signal.addEventListener("abort",()=>T.disconnect()),p(),e.onAfterPaint(["_cuts"],()=>{y(0),p(),v()}),n.onTheme(v),t.onAfterPaint([l,"cut_height"],v),v()}function xg({values:n,best:e,floor:t,label:i},r,s,o){let a=Math.max(3,Math.min(9,220/o)),l=(m,y)=>{let v=n.slice(m,y);return{data:{x:v.map((w,T)=>m+T+1),y:v,size:v.map(()=>a)}}},[c,u]=[n[e-1],n[e]??t??n[e-1]],[d,h]=[Math.max(n[0],1e-9),Math.min(t??0,n[o-1]??0)],f=e>.5*o,g=c-u>.25*(d-h)?0:(f?-.2:.2)*(d-h),[_,p]=[.15,.88].map(m=>h+m*(d-h));return{[`x${r}`]:{start:.5-o/50,end:o+.5},[`y${r}`]:{start:h-.05*(d-h),end:d+.08*(d-h)},[`kept${r}`]:l(0,s),[`rest${r}`]:l(s,o),[`gap${r}`]:{data:{left:[-o],right:[o+1],top:[c],bottom:[u]}},[`cut${r}`]:{location:s+.5},[`label${r}`]:{x:e+.5,y:Math.max(_,Math.min(p,(c+u)/2+g)),x_offset:f?-7:7,text_align:f?"right":"left",text:i??`largest gap
after k = ${e}`}}}function Gh(n){let{model:e,state:t,body:i}=n,[r,s]=["_count","_choice"].map(m=>e.get(m)),o=()=>e.get("_spectra")??[],a=R("input",{type:"range",min:"1",ariaLabel:"Count k"}),l=R("output"),c=R("button",{onclick:()=>t.set({[s]:0})},"Use largest gap"),u=s!==r,d=u&&n.offline,f=R("fieldset",{disabled:d,title:d?"Needs a running kernel":""},$n("Count k",a,l));n.toolbar.append(f,...u?[c]:[]);let g,_=0;function p(){let m=o(),y=e.get("_most"),v=Math.min(t.get(s)||t.get(r),y),w=m[0]?.values.length??0,T=Math.max(12,2*Math.min(...m.map(({best:x})=>x)),v+2),b=Math.ceil(1.15*Math.max(...m.map(({best:x})=>x)));_=Math.min(w,Math.max(T,b)),a.max=String(Math.min(_,y)),a.value=l.textContent=String(v),a.disabled=!w,c.disabled=d||!t.get(s),i.style.visibility=w?"":"hidden";for(let[x,S]of m.entries())g?.patch(xg(S,x,v,_))}a.oninput=()=>t.set({[s]:a.valueAsNumber}),i.style.cursor=d?"":"pointer",i.onclick=m=>{for(let y of d?[]:o().keys()){let v=g?.locate(`plot${y}`,m);v?.inside&&t.set({[s]:Math.max(1,Math.min(Number(a.max),Math.floor(v.x+.25)))})}},is(n,m=>{g=m,p()}),e[u?"on":"onAfterPaint"](["_spectra","_most"],p),t.watch([r,s],p)}var Wl={};Kr(Wl,{errorCurves:()=>nd,jointSpace:()=>hd,memberships:()=>rd,training:()=>dd,universe:()=>ud});function oo(n,e){return n==null||e==null?NaN:n<e?-1:n>e?1:n>=e?0:NaN}function _g(n,e){return n==null||e==null?NaN:e<n?-1:e>n?1:e>=n?0:NaN}function Vh(n){let e,t,i;n.length!==2?(e=oo,t=(a,l)=>oo(n(a),l),i=(a,l)=>n(a)-l):(e=n===oo||n===_g?n:yg,t=n,i=n);function r(a,l,c=0,u=a.length){if(c<u){if(e(l,l)!==0)return u;do{let d=c+u>>>1;t(a[d],l)<0?c=d+1:u=d}while(c<u)}return c}function s(a,l,c=0,u=a.length){if(c<u){if(e(l,l)!==0)return u;do{let d=c+u>>>1;t(a[d],l)<=0?c=d+1:u=d}while(c<u)}return c}function o(a,l,c=0,u=a.length){let d=r(a,l,c,u-1);return d>c&&i(a[d-1],l)>-i(a[d],l)?d-1:d}return{left:r,center:o,right:s}}function yg(){return 0}function vg(n){return n===null?NaN:+n}var Hh=Vh(oo),ao=Hh.right,Wh=Hh.left,rs=Vh(vg).center;var nS=Xh(qh),iS=Xh(bg);function Xh(n){return function(e,t,i=t){if(!((t=+t)>=0))throw new RangeError("invalid rx");if(!((i=+i)>=0))throw new RangeError("invalid ry");let{data:r,width:s,height:o}=e;if(!((s=Math.floor(s))>=0))throw new RangeError("invalid width");if(!((o=Math.floor(o!==void 0?o:r.length/s))>=0))throw new RangeError("invalid height");if(!s||!o||!t&&!i)return e;let a=t&&n(t),l=i&&n(i),c=r.slice();return a&&l?(ur(a,c,r,s,o),ur(a,r,c,s,o),ur(a,c,r,s,o),hr(l,r,c,s,o),hr(l,c,r,s,o),hr(l,r,c,s,o)):a?(ur(a,r,c,s,o),ur(a,c,r,s,o),ur(a,r,c,s,o)):l&&(hr(l,r,c,s,o),hr(l,c,r,s,o),hr(l,r,c,s,o)),e}}function ur(n,e,t,i,r){for(let s=0,o=i*r;s<o;)n(e,t,s,s+=i,1)}function hr(n,e,t,i,r){for(let s=0,o=i*r;s<i;++s)n(e,t,s,s+o,i)}function bg(n){let e=qh(n);return(t,i,r,s,o)=>{r<<=2,s<<=2,o<<=2,e(t,i,r+0,s+0,o),e(t,i,r+1,s+1,o),e(t,i,r+2,s+2,o),e(t,i,r+3,s+3,o)}}function qh(n){let e=Math.floor(n);if(e===n)return wg(n);let t=n-e,i=2*n+1;return(r,s,o,a,l)=>{if(!((a-=l)>=o))return;let c=e*s[o],u=l*e,d=u+l;for(let h=o,f=o+u;h<f;h+=l)c+=s[Math.min(a,h)];for(let h=o,f=a;h<=f;h+=l)c+=s[Math.min(a,h+u)],r[h]=(c+t*(s[Math.max(o,h-d)]+s[Math.min(a,h+d)]))/i,c-=s[Math.max(o,h-u)]}}function wg(n){let e=2*n+1;return(t,i,r,s,o)=>{if(!((s-=o)>=r))return;let a=n*i[r],l=o*n;for(let c=r,u=r+l;c<u;c+=o)a+=i[Math.min(s,c)];for(let c=r,u=s;c<=u;c+=o)a+=i[Math.min(s,c+l)],t[c]=a/e,a-=i[Math.max(r,c-l)]}}function $h(n,e){let t,i;if(e===void 0)for(let r of n)r!=null&&(t===void 0?r>=r&&(t=i=r):(t>r&&(t=r),i<r&&(i=r)));else{let r=-1;for(let s of n)(s=e(s,++r,n))!=null&&(t===void 0?s>=s&&(t=i=s):(t>s&&(t=s),i<s&&(i=s)))}return[t,i]}var Mg=Array.prototype,rS=Mg.slice;var Sg=Math.sqrt(50),Ag=Math.sqrt(10),Tg=Math.sqrt(2);function zl(n,e,t){let i=(e-n)/Math.max(0,t),r=Math.floor(Math.log10(i)),s=i/Math.pow(10,r),o=s>=Sg?10:s>=Ag?5:s>=Tg?2:1,a,l,c;return r<0?(c=Math.pow(10,-r)/o,a=Math.round(n*c),l=Math.round(e*c),a/c<n&&++a,l/c>e&&--l,c=-c):(c=Math.pow(10,r)*o,a=Math.round(n/c),l=Math.round(e/c),a*c<n&&++a,l*c>e&&--l),l<a&&.5<=t&&t<2?zl(n,e,t*2):[a,l,c]}function Gl(n,e,t){if(e=+e,n=+n,t=+t,!(t>0))return[];if(n===e)return[n];let i=e<n,[r,s,o]=i?zl(e,n,t):zl(n,e,t);if(!(s>=r))return[];let a=s-r+1,l=new Array(a);if(i)if(o<0)for(let c=0;c<a;++c)l[c]=(s-c)/-o;else for(let c=0;c<a;++c)l[c]=(s-c)*o;else if(o<0)for(let c=0;c<a;++c)l[c]=(r+c)/-o;else for(let c=0;c<a;++c)l[c]=(r+c)*o;return l}function Yh(n,e){let t;if(e===void 0)for(let i of n)i!=null&&(t<i||t===void 0&&i>=i)&&(t=i);else{let i=-1;for(let r of n)(r=e(r,++i,n))!=null&&(t<r||t===void 0&&r>=r)&&(t=r)}return t}function lo(n,e){let t;if(e===void 0)for(let i of n)i!=null&&(t>i||t===void 0&&i>=i)&&(t=i);else{let i=-1;for(let r of n)(r=e(r,++i,n))!=null&&(t>r||t===void 0&&r>=r)&&(t=r)}return t}var sS=Eg(Math.random);function Eg(n){return function(t,i=0,r=t.length){let s=r-(i=+i);for(;s;){let o=n()*s--|0,a=t[s+i];t[s+i]=t[o+i],t[o+i]=a}return t}}var dr=class{constructor(e,t,i,r){this.draw=i;this.painted=r;this.canvas.className="sw-canvas",e.append(this.canvas);let s=new ResizeObserver(()=>{this.#t=[e.clientWidth,e.clientHeight],this.invalidate()});s.observe(e),t.addEventListener("abort",()=>{s.disconnect(),cancelAnimationFrame(this.#e)})}draw;painted;canvas=document.createElement("canvas");#e=0;#t=[0,0];invalidate=()=>{this.#e||=requestAnimationFrame(()=>{this.#e=0,!(this.canvas.hidden||this.#t.includes(0))&&(this.#n(this.canvas,devicePixelRatio),this.painted?.())})};snapshot=e=>this.#n(document.createElement("canvas"),e);#n(e,t){let[i,r]=this.#t,[s,o]=[Math.round(i*t),Math.round(r*t)];(e.width!==s||e.height!==o)&&Object.assign(e,{width:s,height:o});let a=e.getContext("2d");return a.reset(),a.scale(t,t),this.draw(a,i,r),e}};function tt(n,e,t=n.body){let i=new dr(t,n.signal,e,t===n.body?n.painted:void 0);return n.onTheme(i.invalidate),n.picture(t,i.snapshot),i}var Zn={left:46,right:8,top:4,bottom:33};function Vt(n,e,t,i,r){let[s,o]=[i.x[1]-i.x[0]||1,i.y[1]-i.y[0]||1],a=e-Zn.left-Zn.right,l=t-Zn.top-Zn.bottom,c=Math.min(a/s,l/o),[u,d]=i.equal?[s*c,o*c]:[a,l],[h,f]=[Zn.left+(a-u)/2,Zn.top+(l-d)/2],g=p=>h+(p-i.x[0])/s*u,_=p=>f+d-(p-i.y[0])/o*d;n.save(),n.fillStyle=r.well,n.fillRect(h,f,u,d),n.fillStyle=r.muted,n.font=`10.5px ${rt}`,n.textBaseline="middle",n.textAlign="right";for(let p of Gl(...i.y,Math.max(2,d/60)))n.fillText(ke(p,8),h-5,_(p),Zn.left-20);n.textAlign="center";for(let p of i.xTicks===!1?[]:Gl(...i.x,Math.max(2,u/80)))n.fillText(ke(p,8),g(p),f+d+10);return n.font=`11.5px ${rt}`,n.fillText(i.xLabel,h+u/2,f+d+25,u),n.translate(h-Zn.left+7,f+d/2),n.rotate(-Math.PI/2),n.fillText(i.yLabel,0,0,d+Zn.bottom),n.restore(),{left:h,top:f,width:u,height:d,x:g,y:_}}function co(n,e,t=0){let{left:i,top:r,width:s,height:o}=e;n.beginPath(),n.rect(i-t,r-t,s+2*t,o+2*t),n.clip()}var Cg={circle:"M-7 0a7 7 0 1 0 14 0a7 7 0 1 0 -14 0z",square:"M-5 -5h10v10h-10z",diamond:"M0 -8l8 8l-8 8l-8 -8z",cross:"M-1 -13h2v12h12v2h-12v12h-2v-12h-12v-2h12z"};function xn(n,e,[t,i],r,{ink:s,card:o},a=1){let l=new Path2D(Cg[e]);n.save(),n.translate(t,i),n.scale(a,a),Object.assign(n,{strokeStyle:o,lineWidth:4,lineJoin:"round"}).stroke(l),Object.assign(n,{fillStyle:r}).fill(l),Object.assign(n,{strokeStyle:s,lineWidth:r===s?.6:1.8}).stroke(l),n.restore()}function Zh(n,e){for(var t=n.length,i=n[t-1],r=e[0],s=e[1],o=i[0],a=i[1],l,c,u=!1,d=0;d<t;++d)i=n[d],l=i[0],c=i[1],c>s!=a>s&&r<(o-l)*(s-c)/(a-c)+l&&(u=!u),o=l,a=c;return u}function Jh({values:n,texts:e},t){return e?e[n[t]]??"missing":ke(n[t])}function Cn({state:n},e,...t){let{names:i,columns:r,more:s}=n.get("tooltips"),o=r.map(a=>[a.name,Jh(a,e)]);return{heading:i?.texts?Jh(i,e):`Row ${i?i.values[e]:e}`,lines:[...t,...o],note:s>0?`and ${ke(s)} more columns`:void 0}}function ci(n){let e=R("div",{className:"sw-tooltip",role:"tooltip",hidden:!0});return n.append(e),(t,i=0,r=0)=>{if(e.hidden=!t,!t)return;let s=t.lines.flatMap(([a,l])=>[R("dt",{},a),R("dd",{},l)]);e.replaceChildren(R("b",{},t.heading),R("dl",{},...s),R("small",{},t.note));let o=i>n.clientWidth/2?i-e.offsetWidth-14:i+14;e.style.left=`${Math.max(0,Math.min(o,n.clientWidth-e.offsetWidth))}px`,e.style.top=`${Math.max(0,Math.min(r-10,n.clientHeight-e.offsetHeight))}px`}}var Rg=9,Kh=4;function mt(n,e,t=!1){let i=t?n.state.get("selection"):[];n.state.set({selection:Int32Array.from(new Set([...i,...e])).sort()})}function Vl(n,[e,t],i=Rg){let[r,s]=[-1,i**2];for(let o=0;o<n.length;o+=2){let a=(n[o]-e)**2+(n[o+1]-t)**2;a<s&&([r,s]=[o/2,a])}return r}function Pg(n,e){let t=[];for(let i=0;i<n.length;i+=2)Zh(e,[n[i],n[i+1]])&&t.push(i/2);return t}function ui(n,e,t){let i=[],r=null,s=new dr(e,n.signal,h=>{h.beginPath();for(let f of i)h.lineTo(...f);h.closePath(),h.strokeStyle=n.theme().accent,h.fillStyle=`${n.theme().accent}22`,h.lineWidth=1.5,h.fill("evenodd"),h.stroke()});s.canvas.className="sw-lasso",s.canvas.hidden=!0;let o=ci(e),a=h=>{let f=e.getBoundingClientRect();return[h.clientX-f.x,h.clientY-f.y]},l=h=>t.rows&&h>=0?h%t.rows():h,c=h=>l(Vl(t.positions(),a(h))),u=(h,f)=>{h!==n.state.get("hover")&&n.state.set({hover:h},150),o(h<0?null:t.tip?.(h)??Cn(n,h),...a(f))},d=()=>{[r,i,s.canvas.hidden]=[null,[],!0]};e.tabIndex=0,e.addEventListener("pointerdown",h=>{h.button===0&&(r=a(h),t.lassoes?.(h)!==!1&&(i=[r],e.setPointerCapture(h.pointerId)))}),e.addEventListener("pointermove",h=>{u(h.buttons?-1:c(h),h);let[f,g]=[i.at(-1),a(h)];!f||Math.hypot(g[0]-f[0],g[1]-f[1])<Kh||(i.push(g),s.canvas.hidden=!1,s.invalidate())}),e.addEventListener("pointerup",h=>{let[f,g]=a(h);if(i.length>2){let _=i,p=()=>mt(n,Pg(t.positions(),_).map(l),h.shiftKey);t.lasso?t.lasso(_,h,p):p()}else if(r&&Math.hypot(f-r[0],g-r[1])<Kh){let _=c(h);t.click?t.click(_):mt(n,_<0?[]:[_],h.shiftKey)}d()}),e.addEventListener("pointercancel",d),e.addEventListener("pointerleave",h=>u(-1,h)),e.addEventListener("keydown",h=>{h.key==="Escape"&&mt(n,[])})}var jh=new WeakMap;function Ig(n,e,t,i){let r=Math.ceil(n+.5),s=n<2?0:Math.max(.7,.24*n),o=d=>Math.min(1,Math.max(0,d)),[a,l,c,u]=[[],[],[],[]];for(let d=-r;d<=r;d++)for(let h=-r;h<=r;h++){let[f,g]=[h+.5-e,d+.5-t],_=n+.5-Math.hypot(f,g);if(_<.1)continue;a.push(4*(d*i+h)),l.push(o(_)),c.push(s?.3+.7*o(_-s):1);let p=Math.hypot(f+.3*n,g+.3*n)/n;u.push(s?.4*o(1-1.9*p):0)}return{offsets:Int32Array.from(a),cover:Float32Array.from(l),fill:Float32Array.from(c),shine:Float32Array.from(u)}}function uo(n,{screen:e,hidden:t,colours:i},r,s){let o=2*Math.ceil(r*s+.5),a=n.canvas.width+2*o,l=n.canvas.height+2*o,c=jh.get(n);(c?.width!==a||c.height!==l)&&(c=new ImageData(a,l)),jh.set(n,c);let u=c.data.fill(0),d=Array.from({length:9},(f,g)=>{let[_,p]=[g%3,Math.floor(g/3)].map(m=>(m+.5)/3);return Ig(r*s,_,p,a)}),h=o/2;for(let f of[!0,!1])for(let g=0;g<t.length;g++){let _=4*g%i.length,p=i[_+3]/255*(t[g]?.2:1);if(!(p>0)||p<.9!==f)continue;let m=e[2*g]*s+o,y=e[2*g+1]*s+o;if(!(m>=h&&y>=h&&m<a-h&&y<l-h))continue;let v=(y%1*3|0)*3+(m%1*3|0),{offsets:w,cover:T,fill:b,shine:x}=d[v],S=4*((y|0)*a+(m|0));for(let E=0;E<w.length;E++){let C=S+w[E],L=T[E]*p,F=L+u[C+3]/255*(1-L),I=L/F,D=b[E]*(1-x[E]),k=255*x[E];u[C]+=(i[_]*D+k-u[C])*I,u[C+1]+=(i[_+1]*D+k-u[C+1])*I,u[C+2]+=(i[_+2]*D+k-u[C+2])*I,u[C+3]=255*F}}n.putImageData(c,-o,-o)}var ss=document.createElement("canvas"),fr=(n,e)=>Math.max(.5,Math.min(4.5,.26*Math.sqrt(e/n)));function hi(n,e,t,i){let{width:r,height:s}=n.canvas,o=n.getTransform().a;(ss.width!==r||ss.height!==s)&&Object.assign(ss,{width:r,height:s});let a={screen:e,hidden:new Uint8Array(e.length/2),colours:t},l=ss.getContext("2d",{willReadFrequently:!0});uo(l,a,i,o),n.drawImage(ss,0,0,r/o,s/o)}function zt(n,e,t,i,{ink:r,card:s}){n.beginPath(),n.arc(e,t,i,0,2*Math.PI);for(let[o,a]of[[s,4],[r,2]])n.strokeStyle=o,n.lineWidth=a,n.stroke()}function pr(n,[e,t],[i,r],s=7){let o=Math.atan2(r-t,i-e),a=l=>[i-s*Math.cos(o+l),r-s*Math.sin(o+l)];n.beginPath(),n.moveTo(e,t),n.lineTo(i,r),n.moveTo(...a(.45)),n.lineTo(i,r),n.lineTo(...a(-.45)),n.stroke()}function di(n,e,{left:t,top:i,width:r,height:s}){let[o,a]=e.shape,l=new OffscreenCanvas(a,o);l.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(e),a),0,0),n.drawImage(l,t,i,r,s)}var Qh=[54,37];function Lg({xy:n,equal:e},t){let i=[0,1].map(o=>$h(n.filter((a,l)=>l%2===o))),r=i.map(([o,a])=>1.1*(a-o)),s=Math.max(r[0]/t[0],r[1]/t[1]);return i.map(([o,a],l)=>{let c=(e?s*t[l]:r[l])/2||1;return[(o+a)/2-c,(o+a)/2+c]})}function os(n,e){let{state:t}=n,i=new Float32Array,r,s=tt(n,(o,a,l)=>{let c=e.points();if(!c)return;let u=`${a} ${l}`,d=r?.points!==c||r.size!==u;if(d||!r){let[m,y]=Lg(c,[a-Qh[0],l-Qh[1]]);r={points:c,size:u,x:m,y}}let[h,f]=c.titles,g=Vt(o,a,l,{...r,xLabel:h,yLabel:f},n.theme());d&&(i=Float32Array.from(c.xy,(m,y)=>y%2?g.y(m):g.x(m)));let _=Math.min(3.6,fr(i.length/2,g.width*g.height));hi(o,i,lr(e.colours(),t.get("selection")),_),co(o,g),e.overlay?.(o,g);let p=t.get("hover");p>=0&&zt(o,i[2*p],i[2*p+1],6,n.theme())});return t.on(["selection","hover"],s.invalidate),ui(n,n.body,{positions:()=>i,tip:o=>Cn(n,o,...e.describe(o))}),s}var fi=(n,e,t)=>n+(e-n)*t,ho=n=>`${Math.round(n/2.55)}%`;function mr(n,e,[t,i],r){let s=o=>{let[a,l]=[Math.floor(o),Math.ceil(o)].map(u=>2*(u*n.shape[1]+e)),c=u=>fi(n[a+u],n[l+u],o%1);return[r.x(c(0)),r.y(c(1))]};return[...Array.from({length:Math.ceil(i-t)},(o,a)=>s(t+a)),s(i)]}function Jn(n,e,t,i,r=[]){n.lineJoin="round",n.beginPath();for(let s of e)n.lineTo(...s);Object.assign(n,{strokeStyle:`${i}bb`,lineWidth:4}).stroke(),n.setLineDash(r),Object.assign(n,{strokeStyle:t,lineWidth:1.6}).stroke(),n.setLineDash([])}var Ng={alpha:"\u03B1: pushes the centres apart",beta:"\u03B2: pulls them towards the mean"},ed=200;function Dg({values:n,errors:e},t){let i=Math.min(ao(n,t),n.length-1),r=(t-n[i-1])/(n[i]-n[i-1]);return r<=1.0001?fi(e[i-1],e[i],r):Number.NaN}function td(n,e){let{state:t}=n,i=n.body.appendChild(R("div","sw-curve")),r=()=>t.get(`${e}_end`),s;function o(c,u,d){let h=n.model.get("curves")?.[e];if(!h)return;let f=n.theme(),g=[...h.errors,h.plain],[_,p]=[lo(g)??0,Yh(g)??1],m=.2*(p-_)||p||1,y=[Math.max(0,_-m),p+m],v={x:[0,r()],y,xLabel:Ng[e],yLabel:"centre error"},w=Vt(c,u-12,d-4,v,f);s=w;let[T,b]=[w.left+w.width,w.top+w.height];c.font=`11px ${rt}`;for(let[F,I]of h.unstable.map(D=>D.map(k=>Math.min(w.x(k),T))))c.fillStyle=`${f.danger}26`,c.fillRect(F,w.top,I-F,w.height),Object.assign(c,{fillStyle:f.danger,textAlign:"center"}),I-F>50&&c.fillText("unstable",(F+I)/2,b-8);let x=w.y(h.plain);Jn(c,[[w.left,x],[T,x]],f.muted,f.well,[4,3]),Object.assign(c,{fillStyle:f.muted,textAlign:"right"}),c.fillText("plain FCM",T-5,x-5),co(c,w,9),c.beginPath(),h.values.forEach((F,I)=>{let D=[w.x(F),w.y(h.errors[I])];Number.isNaN(h.errors[I-1])?c.moveTo(...D):c.lineTo(...D)}),Object.assign(c,{strokeStyle:f.accent,lineWidth:2.2}).stroke();let S=t.get(e),[E,C]=[w.x(S),Dg(h,S)],L=h.unstable.some(([F,I])=>(S>F||F===0)&&S<=I);c.fillStyle=L?f.danger:f.ink,c.fillRect(E-.75,w.top,1.5,w.height),Number.isNaN(C)||xn(c,"circle",[E,w.y(C)],f.accent,f)}let a=tt(n,(c,u,d)=>{o(c,u,d),n.painted()},i);if(n.model.on(["curves"],a.invalidate),t.on([e,`${e}_end`],a.invalidate),n.offline)return;let l=c=>{if(!s||!i.hasPointerCapture(c.pointerId))return;let u=(c.clientX-i.getBoundingClientRect().x-s.left)/s.width,d=Math.round(ed*Math.max(0,Math.min(1,u)));t.set({[e]:Number((d*r()/ed).toPrecision(6))})};i.style.cursor="ew-resize",i.addEventListener("pointermove",l),i.addEventListener("pointerdown",c=>{c.button===0&&i.setPointerCapture(c.pointerId),l(c)})}function nd(n){td(n,"alpha"),td(n,"beta")}function _t({colour:n,label:e,detail:t,click:i}){let r=R("i");r.style.background=n;let s=[r,R("span",{},e),t&&R("small",{},t)];return i?R("button",{className:"sw-chip",title:e,onclick:i},...s):R("span","sw-chip",...s)}function Rn(n,e,t,i=""){let r=R("i");return r.style.background=`linear-gradient(to right, ${n})`,R("span","sw-ramp",i&&R("b",{},i),R("span",{},e),r,R("span",{},t))}function Pn(n,e){for(let[t,i]of e.entries()){let[r,s]=[_t(i),n.children[t]];s?(Object.assign(s,{title:r.title,onclick:r.onclick}),s.replaceChildren(...r.children)):n.append(r)}for(;n.children.length>e.length;)n.lastElementChild?.remove()}var Fg=[.25,.5,1,2,4],id=.4,In=class{constructor(e,t,i=e.body){this.panel=e;this.show=t;let{state:r}=e,s=mn("play","Play",()=>{r.get("playing")?this.pause():this.#u(this.#c?0:this.#t,!0)}),o=R("select",{ariaLabel:"Speed",title:"Speed"});o.onchange=()=>r.set({speed:Number(o.value)}),this.#s.oninput=()=>this.seek(this.#s.valueAsNumber*this.#i),e.toolbar.append(R("div","sw-player",mn("back","Step back",()=>this.#a(this.blend?0:-1)),s,mn("forward","Step forward",()=>this.#a(1)),this.#s,o)),r.watch(["speed"],()=>{let u=r.get("speed"),d=[...new Set([...Fg,u])].sort((h,f)=>h-f);o.replaceChildren(...d.map(h=>new Option(`${h}\xD7`,`${h}`,!1,h===u)))});let a=()=>{let u=r.get("playing");s.replaceChildren(jr(u?"pause":"play")),s.title=s.ariaLabel=u?"Pause":"Play"};r.watch(["playing"],a),r.on(["playing","position"],()=>this.#o());let l=u=>{this.#l=u[u.length-1].intersectionRatio>=id,this.#o()},c=new IntersectionObserver(l,{threshold:id});c.observe(i),e.signal.addEventListener("abort",()=>{c.disconnect(),cancelAnimationFrame(this.#r)})}panel;show;#e={times:[],complete:!1};#t=0;#n=Number.NaN;#r=0;#l=!1;#s=R("input",{type:"range",max:"1",step:"0.005",ariaLabel:"Time"});get frame(){return Math.max(0,ao(this.#e.times,this.#t)-1)}get blend(){let[e,t]=[this.#e.times[this.frame],this.#e.times[this.frame+1]],i=t>e?Math.max(0,this.#t-e)/(t-e):0;return i*i*(3-2*i)}load(e,t=!0){this.#e=e,t&&(this.#n=Number.NaN),this.#o()}seek(e){this.#u(e,!1)}pause(){this.#a(Math.round(this.blend))}get#i(){return this.#e.times[this.#e.times.length-1]??0}get#c(){return this.#e.complete&&this.#t>=this.#i}#a(e){this.seek(this.#e.times[this.frame+e]??this.#t)}#u(e,t){this.#t=Math.max(0,Math.min(e,this.#i)),this.#n=this.#i?this.#t/this.#i:0,this.panel.state.set({playing:t,position:this.#n}),this.#o()}#o(){let e=this.panel.state.get("position");e!==this.#n&&(this.#t=e*this.#i),this.#n=e,cancelAnimationFrame(this.#r),this.#h(performance.now())}#h(e){let{state:t}=this.panel;this.#s.value=String(this.#i?this.#t/this.#i:0),this.show(),t.get("playing")&&(this.#c&&t.set({playing:!1,position:1}),!(this.#t>=this.#i||!this.#l)&&(this.#r=requestAnimationFrame(i=>{let r=Math.max(0,Math.min(i-e,250))/1e3;this.#t=Math.min(this.#i,this.#t+r*t.get("speed")),this.#h(i)})))}};var Ni=n=>n<0?"Noise":`Cluster ${n}`;function as(n,e,t){let i=new Map(Array.from(t,r=>[r,[]]));for(let r=0;r<e.length;r++)i.get(e[r])?.push(r);return[...i].map(([r,s])=>({colour:Je(n.state.get("palette"),r),label:Ni(r),detail:ke(s.length),click:o=>mt(n,s,o.shiftKey)}))}var gr=(n,e)=>R("span","sw-chip",R("i",`sw-key sw-key-${n}`),R("span",{},e)),fo=n=>[...new Set(n)].sort((e,t)=>e-t);var Ug=.22,Og=.7;function Bg(n,e,t,i){let r=i.length/4,s=new Uint8Array(4*n.length/r).fill(255);for(let o=0,a=0;a<n.length;o+=4){let[l,c,u,d]=[0,0,0,1e-9];for(let h=0;h<4*r;h+=4,a++){let f=fi(n[a],e[a],t);l+=f*i[h],c+=f*i[h+1],u+=f*i[h+2],d+=f}s[o]=l/d,s[o+1]=c/d,s[o+2]=u/d}return s}function rd(n){let{model:e,state:t}=n,i=()=>t.get("fit"),r=()=>t.get("points"),s=_=>Je(t.get("palette"),_),o=({numbers:_})=>Math.min(t.get("n_merged"),_.shape[0]),[a,l]=[R("span","sw-chips"),R("span","sw-chips")];l.ariaLabel="Clusters and their sizes",n.footer.append(R("div","sw-legend sw-clusters",a,l));function c(_){let[p,m]=[_.numbers.shape[0],o(_)];return _.numbers.subarray((m-1)*p,m*p)}function u(_,p){let m=e.get("_film");if(m?.serial!==_.serial||p>=_.iterations.length-1)return _.membership;let y=_.membership.length;return m.membership.subarray(p*y,(p+1)*y)}function d(_,p){let[m,y,v]=[i(),n.theme(),r()?.truth??[]],w=Math.min(f.frame+f.blend,m.iterations.length-1),T=w>m.handover,b=Array.from(c(m),(E,C)=>({colour:s(E),plain:mr(m.path,C,[0,Math.min(w,m.handover)],p),pushed:T?mr(m.path,C,[m.handover,w],p):[]}));for(let{plain:E,pushed:C}of b)Jn(_,E,y.muted,y.card,[4,3]),Jn(_,C,m.stable?y.ink:y.danger,y.card);for(let E=0;E<v.length;E+=2)xn(_,"cross",[p.x(v[E]),p.y(v[E+1])],y.ink,y);for(let{plain:E,colour:C}of b)xn(_,"square",E[E.length-1],T?y.card:C,y,1.25);for(let{pushed:E,colour:C}of T?b:[]){let L=m.stable?y:{...y,ink:y.danger};xn(_,"circle",E[E.length-1],m.stable?C:y.card,L)}let x=T?`FCM-CDI${m.stable?"":", running away"}`:"FCM";_.font=`11.5px ${rt}`,_.fillStyle=T&&!m.stable?y.danger:y.muted;let S=m.iterations[Math.floor(w)];_.fillText(`Iteration ${S}: ${x}`,p.left+8,p.top+16)}let h=os(n,{points:()=>i()&&r(),overlay:d,colours(){let _=i(),[p,m]=[0,1].map(y=>u(_,f.frame+y));return Bg(p,m,f.blend,Rt(c(_),s))},describe(_){let p=i(),[m,y]=[c(p),new Map],v=u(p,f.frame).subarray(_*m.length);for(let[T,b]of m.entries())y.set(b,(y.get(b)??0)+v[T]);return[...y].sort((T,b)=>b[1]-T[1]).slice(0,3).map(([T,b])=>[Ni(T),ho(Math.min(b,255))])}}),f=new In(n,h.invalidate);function g(_){let[p,m]=[o(_),_.labels.shape[1]],y=_.labels.subarray((p-1)*m,p*m),v=[gr("square","FCM")];_.handover<_.iterations.length-1&&v.push(gr("circle","FCM-CDI")),r()?.truth&&v.push(gr("cross","True centre")),a.replaceChildren(...v),Pn(l,as(n,y,fo(c(_))))}t.watch(["fit"],()=>{let _=i();if(!_)return;let p=y=>y>_.handover?Og:0,m=Array.from(_.iterations,(y,v)=>v*Ug+p(v));f.load({times:m,complete:!0})}),t.watch(["fit","n_merged"],()=>{let _=i();_&&g(_),h.invalidate()}),e.on(["_film"],h.invalidate)}var sd=3.4,kg=30,od=150,Ln=n=>n.state.get("film"),ls=n=>Math.max(0,n.iterations.length-1),po=(n,e)=>Math.min(n.state.get("playhead"),ls(e));function Hl(n,e){return Rt(e,t=>Je(n.state.get("palette"),t))}function ld({numbers:n,lives_in:e,names:t},i){let r=n.indexOf(i)*t.length;return t.filter((s,o)=>r>=0&&e[r+o])}var ad=({others:n})=>new Set(n.filter((e,t)=>t%2===0));function cd(n,e){if(!n)return[];let t=n.z.subarray(e*n.names.length),i=n.others.filter((o,a)=>a%2===1&&n.others[a-1]===e),r=ld(n,n.labels[e]),s=[["Label",Ni(n.labels[e])]];return i.length&&s.push(["Also in",Array.from(i,Ni).join(", ")]),r.length>1?[...s,["Lives in",r.join(", ")]]:[...s,...n.names.map((o,a)=>[`In ${o}`,ho(t[a])])]}function zg(n,e,t){let i=Ln(n),r=new Int16Array(e).fill(-1);if(!i?.universes[t].path)return Hl(n,r).map((p,m)=>m%4===3?od:p);let{clusters:s,nearest:o,presence:a,overlap:l}=i.universes[t],c=po(n,i),u=c===ls(i),[d,h,f]=[Math.floor,Math.ceil,Math.round].map(p=>p(c)*e),g=u&&n.state.get("show_overlap");for(let p=0;p<e;p++){let m=i.labels[p],y=u&&(m<0||s.includes(m));r[p]=y?m:s[o[f+p]]}let _=Hl(n,r);for(let p=0;p<e;p++){let m=g?l[p]:fi(a[d+p],a[h+p],c%1)/255;_[4*p+3]=r[p]<0?od:fi(kg,255,m*m)}return _}function ud(n){let{model:e,state:t}=n,[i,r]=[e.get("_points"),e.get("_universe")],s=os(n,{points:()=>i,colours:()=>zg(n,i.xy.length/2,r),describe:l=>cd(Ln(n),l),overlay(l,c){let[u,d]=[Ln(n),n.theme()],h=u?.universes[r].path;if(!(!u||!h)){if(t.get("show_overlap")&&po(n,u)===ls(u)){l.beginPath();for(let f of ad(u)){if(!u.universes[r].overlap[f])continue;let[g,_]=[c.x(i.xy[2*f]),c.y(i.xy[2*f+1])];l.moveTo(g+sd,_),l.arc(g,_,sd,0,2*Math.PI)}Object.assign(l,{strokeStyle:d.ink,lineWidth:.9}).stroke()}for(let[f,g]of u.universes[r].clusters.entries()){let _=mr(h,f,[0,po(n,u)],c);Jn(l,_,d.muted,d.card,[4,3]);let p=Je(t.get("palette"),g);xn(l,"circle",_[_.length-1],p,d,.7)}}}}),[o,a]=[R("span","sw-chips"),R("span","sw-chips")];o.ariaLabel="Clusters and their sizes",n.footer.append(R("div","sw-legend sw-clusters",o,a)),t.on(["film","playhead","show_overlap"],s.invalidate),t.watch(["film","show_overlap"],()=>{let l=Ln(n);if(!l)return;let c=g=>l.lives_in[l.numbers.indexOf(g)*l.names.length+r],u=l.universes[r].clusters.filter(c),d=l.labels.includes(-1)?[-1]:[],h=as(n,l.labels,[...u,...d]).map((g,_)=>_<u.length&&ld(l,u[_]).length>1?{...g,label:`${g.label.replace("Cluster ","#")} \u21C4`}:g),f=[...ad(l)].filter(g=>l.universes[r].overlap?.[g]);if(f.length&&t.get("show_overlap")){let g=_=>mt(n,f,_.shiftKey);h.push({colour:n.theme().ink,label:"Overlap",detail:`${f.length}`,click:g})}Pn(o,h),a.replaceChildren(u.length?gr("circle","Prototype"):R("small",{},"No clusters here."))})}function hd(n){let e=n.model.get("_points"),t=()=>Ln(n)?.joint??new Int16Array(e.xy.length/2).fill(-1),i=os(n,{points:()=>e,colours:()=>Hl(n,t()),describe:s=>[["Joint FCM",Ni(t()[s])],...cd(Ln(n),s)]}),r=n.footer.appendChild(R("div","sw-legend sw-clusters"));n.state.watch(["film"],()=>{let s=Ln(n)?as(n,t(),fo(t())):[];Pn(r,s.map(o=>({...o,label:o.label.replace("Cluster ","#")}))),i.invalidate()})}function Gg({index:n,columns:e,data:t}){if(e.length===1){let a=`The two methods agree with an adjusted Rand index of ${t[0][0].toFixed(2)}.`;return R("span",{},`${a} Pass the known classes as truth= to score both.`)}let i=(a,l)=>R("span",{},R("progress",{max:1,value:a,ariaLabel:l}),R("b",{},a.toFixed(2))),r=["1 is perfect",...e].map(a=>R("small",{},a)),s=n.flatMap((a,l)=>[R("span",{},a),...e.map((c,u)=>i(t[l][u],`${a}, ${c}`))]),o=R("div","sw-scores",...r,...s);return o.style.gridTemplateColumns=`auto repeat(${e.length}, 1fr)`,o}function dd(n){let{state:e}=n,t=tt(n,(r,s,o)=>{let[a,l]=[Ln(n),n.theme()];if(!a?.iterations.length)return;let{iterations:c,objective:u}=a,d=[0,c[ls(a)]],h=[0,1.1*Math.max(...u)],f=Vt(r,s-4,o,{x:d,y:h,xLabel:"iteration",yLabel:"objective J"},l),g=Float64Array.from(c.flatMap((m,y)=>[m,u[y]])),_=m=>mr(Object.assign(g,{shape:[c.length,1,2]}),0,[0,m],f),p=_(po(n,a));Jn(r,_(ls(a)),l.line,l.well),Jn(r,p,l.accent,l.well),xn(r,"circle",p[p.length-1],l.accent,l)}),i=new In(n,()=>{Ln(n)&&e.set({playhead:i.frame+i.blend},300),t.invalidate()},n.body.closest(".sw-grid")?.firstElementChild??n.body);e.watch(["film"],()=>{let r=Ln(n);r&&(n.footer.replaceChildren(Gg(r.scores)),i.load({times:r.iterations.map((s,o)=>2.2*Math.log1p(o)),complete:!0}))})}var vu={};Kr(vu,{labCurves:()=>fd,labLandscape:()=>_p,labRules:()=>kb,labSwarm:()=>Tp});var Vg="#D55E00",Hg=40,Wg={payoff:[-.05,1],moves:[0,1],trustworthiness:[.45,1.01]};function fd(n){let{model:e,state:t}=n,i=Object.entries(e.get("_titles")),r=n.footer.appendChild(R("div","sw-legend")),s=tt(n,(o,a,l)=>{let[c,u]=[n.theme(),t.get("spread")],d=t.get("swarms").map(({curves:y},v)=>({curves:y,colour:v?Vg:c.accent,label:v?"beside it":"this swarm"})),h=u.map(y=>({curves:y,colour:c.muted,label:""})),f=Math.max(Hg,...[...d,...h].map(({curves:y})=>y.sweep.at(-1)??0));for(let[y,v]of i){let w={x:[0,1.02*f],y:Wg[y],xLabel:`${v}, by sweep`,yLabel:""},T=Vt(o,a/i.length,l,w,c);for(let{curves:b,colour:x,label:S}of[...h,...d.toReversed()])o.beginPath(),b.sweep.forEach((E,C)=>{o.lineTo(T.x(E),T.y(Math.max(b[y][C],w.y[0])))}),Object.assign(o,{strokeStyle:x,lineWidth:S?2:1,globalAlpha:S?1:.5}),o.stroke();o.globalAlpha=1,o.translate(a/i.length,0)}let g=u.map(y=>(y.trustworthiness.at(-1)??0).toFixed(3)).sort(),_=`${u.length} seeds end at trustworthiness ${g[0]} to ${g.at(-1)}`,p=[...d,...u.length?[{colour:c.muted,label:_}]:[]],m=p.map(y=>y.label+y.colour).join();r.dataset.shown!==m&&r.replaceChildren(...p.map(_t)),r.dataset.shown=m});t.on(["swarms","spread"],s.invalidate)}var Di={azimuth:-.3,elevation:.88,zoom:1,panX:0,panY:0},go={...Di,azimuth:0,elevation:Math.PI/2};function pd({positions:n,surface:{coast:e}}){let[t,i]=[Di,1/0];for(let r=-1.5;r<1.55;r+=.1){let s=Array.from(e,l=>n[3*l]*Math.sin(r)+n[3*l+1]*Math.cos(r)),a=Math.max(...s)-Math.min(...s)+.15*Math.abs(r)+(Math.abs(r)<.15?1:0);a<i-.001&&([t,i]=[{...Di,azimuth:r},a])}return t}var Xg=.55,qg=.93,mo=class{constructor(e,t,i,r,s,o){this.ground=e;this.pose=t;this.width=i;this.height=r;this.lift=s;let{positions:a,surface:l}=e;this.floor=-l.plinth/s;let[c,u,d,h]=$g(t,o),[f,g,_,p]=[1/0,-1/0,1/0,-1/0],m=(w,T=a[3*w+2])=>{let[b,x]=[a[3*w],a[3*w+1]],S=Xl(h,b,x,T),[E,C]=[Xl(c,b,x,T)/S,Xl(u,b,x,T)/S];[f,g]=[Math.min(f,E),Math.max(g,E)],[_,p]=[Math.min(_,C),Math.max(p,C)]};for(let w=0;w<l.coast.length;w+=2)m(l.coast[w]),m(l.coast[w],-l.plinth/o);for(let w=0;w<a.length/3;w+=13)m(w);this.scale=t.zoom*qg*Math.min(i/(g-f),r/(p-_));let y=i/2+t.panX*r-this.scale*(f+g)/2,v=r/2+t.panY*r-this.scale*(_+p)/2;for(let w of[c,u,d,h])w[2]*=s/o;this.matrix=[...c.map((w,T)=>this.scale*w+y*h[T]),...u.map((w,T)=>this.scale*w+v*h[T]),...d,...h]}ground;pose;width;height;lift;matrix;scale;floor;project(e,t,i,r,s=0){let o=this.matrix,a=o[12]*e+o[13]*t+o[14]*i+o[15];r[s]=(o[0]*e+o[1]*t+o[2]*i+o[3])/a,r[s+1]=(o[4]*e+o[5]*t+o[6]*i+o[7])/a}unproject(e,t,i){let r=this.matrix,[s,o,a,l]=[0,1,2,3].map(p=>r[p]-e*r[12+p]),[c,u,d,h]=[0,1,2,3].map(p=>r[4+p]-t*r[12+p]),[f,g,_]=[-a*i-l,-d*i-h,s*u-o*c];return[(f*u-o*g)/_,(s*g-f*c)/_]}trace(e,{screen:t,hidden:i}){for(let d=0;d<i.length;d++)this.project(e[3*d],e[3*d+1],e[3*d+2],t,2*d);let{azimuth:r,elevation:s}=this.pose;if(i.fill(0),s>1.5)return;let o=.01,a=-Math.sin(r)*o,l=-Math.cos(r)*o,c=Math.tan(s)*o/this.lift,u=.008/this.lift;for(let d=0;d<i.length;d++){let h=e[3*d],f=e[3*d+1];for(let g=e[3*d+2]+u+c;g<this.ground.highest;g+=c)if(h+=a,f+=l,this.ground.heightNear(h,f)>g){i[d]=1;break}}}};function $g({azimuth:n,elevation:e},t){let[i,r]=[Math.sin(n),Math.cos(n)],[s,o]=[Math.sin(e),Math.cos(e)],a=[i*o,r*o,-s*t,0];return[[r,-i,0,0],[-i*s,-r*s,-o*t,0],a.map(l=>l/2),a.map((l,c)=>c===3?1:Xg*o*l)]}function Xl(n,e,t,i){return n[0]*e+n[1]*t+n[2]*i+n[3]}var xo=class{constructor(e){this.surface=e;let{vertices:t}=e,i=[1/0,1/0,1/0],r=[-1/0,-1/0,-1/0];t.forEach((a,l)=>{i[l%3]=Math.min(i[l%3],a),r[l%3]=Math.max(r[l%3],a)}),this.centreX=(i[0]+r[0])/2,this.centreY=(i[1]+r[1])/2,this.extent=Math.max(r[0]-i[0],r[1]-i[1]),this.highest=r[2],this.positions=t.slice();for(let a=0;a<t.length;a+=3)this.positions[a]=(t[a]-this.centreX)/this.extent,this.positions[a+1]=(t[a+1]-this.centreY)/this.extent;this.slopes=Yg(this.positions,e.triangles);let s=this.positions,o=new Float32Array(s.length/3*2);for(let a=0;a<o.length;a++)o[a]=(s[(a>>1)*3+(a&1)]+.5)*256;ql(o,e.triangles,256,256,(a,l,c,u,d,h,f)=>{this.raster[a]=d*s[3*l+2]+h*s[3*c+2]+f*s[3*u+2]})}surface;centreX;centreY;extent;positions;slopes;highest;water=-1;raster=new Float32Array(256*256).fill(Number.NEGATIVE_INFINITY);heightNear(e,t){return Math.abs(e)>=.5||Math.abs(t)>=.5?Number.NEGATIVE_INFINITY:this.raster[((t+.5)*256|0)*256+((e+.5)*256|0)]}heightAt(e,t){let i=Math.min(Math.max((e+.5)*256-.5,0),254.999),r=Math.min(Math.max((t+.5)*256-.5,0),256-1.001),[s,o]=[i|0,r|0],a=0,l=0;for(let c=0;c<4;c++){let u=this.raster[(o+(c>>1))*256+s+(c&1)];if(u===Number.NEGATIVE_INFINITY)continue;let h=(c&1?i-s:s+1-i)*(c>>1?r-o:o+1-r)+1e-9;a+=h*u,l+=h}return l?a/l:0}};function Yg(n,e){let t=new Float32Array(n.length/3*2),i=new Float32Array(n.length/3);for(let r=0;r<e.length;r+=3){let[s,o,a]=[3*e[r],3*e[r+1],3*e[r+2]],[l,c,u]=[n[o]-n[s],n[o+1]-n[s+1],n[o+2]-n[s+2]],[d,h,f]=[n[a]-n[s],n[a+1]-n[s+1],n[a+2]-n[s+2]];for(let g=0;g<3;g++){let _=e[r+g];t[2*_]+=u*h-c*f,t[2*_+1]+=l*f-u*d,i[_]+=l*h-c*d}}return t.map((r,s)=>r/(i[s>>1]||1))}function ql(n,e,t,i,r){for(let s=0;s<e.length;s+=3){let[o,a,l]=[e[s],e[s+1],e[s+2]],[c,u,d,h]=[n[2*o],n[2*o+1],n[2*a],n[2*a+1]],[f,g]=[n[2*l],n[2*l+1]],_=(d-c)*(g-u)-(h-u)*(f-c);if(!_)continue;let p=Math.max(0,Math.ceil(Math.min(c,d,f)-.5)),m=Math.min(t-1,Math.floor(Math.max(c,d,f)-.5)),y=Math.max(0,Math.ceil(Math.min(u,h,g)-.5)),v=Math.min(i-1,Math.floor(Math.max(u,h,g)-.5));for(let w=y;w<=v;w++)for(let T=p;T<=m;T++){let b=T+.5-c,x=w+.5-u,S=(b*(g-u)-x*(f-c))/_,E=(x*(d-c)-b*(h-u))/_;S<-1e-4||E<-1e-4||S+E>1.0001||r(w*t+T,o,a,l,1-S-E,S,E)}}}var Fi=[-.62,.2,.76],md=.04,Kn=[22,104,184],xr=.625,gd=`
uniform mat4 toClip;
uniform vec3 light;
uniform float shadedLift;
uniform float water;
attribute vec2 slope;
attribute vec3 paint;
varying float level;
varying float lit;
varying vec3 painted;
void main() {
  level = position.z;
  painted = paint;
  lit = dot(normalize(vec3(-slope * shadedLift, 1.0)), light) - light.z;
  gl_Position = toClip * vec4(position.xy, max(level, water), 1.0);
}`,xd=`
uniform sampler2D tints;
uniform float bands;
uniform float grown;
uniform float lineWidth;
uniform float paintShare;
uniform float water;
varying float level;
varying float lit;
varying vec3 painted;
void main() {
  float height = level * grown;
  vec3 colour = mix(texture2D(tints, vec2(height, 0.5)).rgb, painted, paintShare * grown);
  colour = lit > 0.0
    ? mix(colour, vec3(1.0, 0.98, 0.9), lit * 0.55)
    : colour * mix(vec3(1.0), vec3(0.5, 0.54, 0.68), min(-lit * 0.85, 1.0));
  float band = height * bands;
  float perPixel = max(length(vec2(dFdx(band), dFdy(band))), 1e-5);
  float away = abs(fract(band + 0.5) - 0.5) / perPixel;
  float line = clamp(0.5 * lineWidth + 0.5 - away, 0.0, 1.0) * step(0.5, band);
  // Lines fade where they crowd, or steep slopes would turn black.
  line *= 1.0 - smoothstep(0.15, 0.6, perPixel * lineWidth);
  colour *= 1.0 - 0.26 * line;
  float wet = clamp((water - level) * bands / perPixel, 0.0, 1.0);
  float murk = ${xr} + ${1-xr} * min(4.0 * (water - level), 1.0);
  gl_FragColor = vec4(mix(colour, vec3(${Kn}) / 255.0, wet * murk), 1.0);
}`,_d=`
uniform mat4 toClip;
uniform vec3 light;
uniform float floorLevel;
uniform float water;
attribute vec3 outward;
varying vec3 colour;
void main() {
  float level = mix(max(position.z, water), floorLevel, outward.z);
  vec3 earth = mix(vec3(0.8, 0.73, 0.63), vec3(0.6, 0.53, 0.46), outward.z);
  colour = earth * (0.95 + 0.3 * dot(outward.xy, light.xy));
  gl_Position = toClip * vec4(position.xy, level, 1.0);
}`,yd=`
varying vec3 colour;
void main() {
  gl_FragColor = vec4(colour, 1.0);
}`;var _o=1/5;function vd(n,e,t){let i=Ui(e.width*_o,e.height*_o),r=4*e.width*e.pose.zoom;i.setTransform(_o,0,0,_o,-r,0),i.shadowOffsetX=r+.8,i.shadowOffsetY=1.2,i.shadowBlur=4,i.shadowColor=t?"rgb(0 0 0 / 0.7)":"rgb(30 40 60 / 0.4)",wd(i,e,e.floor),i.fill(),n.drawImage(i.canvas,0,0,n.canvas.width,n.canvas.height)}function bd(n,e){let t=n.canvas.width/e.width;n.save(),n.scale(t,t),n.fillStyle=`rgb(${e.ground.surface.tints.subarray(0,3)})`,wd(n,e,0),n.fill(),n.restore()}function wd(n,e,t){let{positions:i,surface:r}=e.ground;n.beginPath();let s=new Map;for(let a=0;a<r.coast.length;a+=2)s.set(r.coast[a],r.coast[a+1]);let o=[0,0];for(let a of s.keys())for(let l=a;l!==void 0;){e.project(i[3*l],i[3*l+1],t,o);let c=s.get(l);s.delete(l)&&l===a?n.moveTo(o[0],o[1]):n.lineTo(o[0],o[1]),l=c}}function Md(n,e){let{positions:t,slopes:i,surface:r}=e.ground,{tints:s,paint:o,bands:a}=r,l=Ui(n.canvas.width,n.canvas.height),{width:c,height:u}=l.canvas,d=c/e.width,h=new Float32Array(i.length),f=new Float32Array(i.length/2),g=new Float32Array(f.length);for(let m=0;m<f.length;m++){e.project(t[3*m],t[3*m+1],0,h,2*m);let[y,v]=[i[2*m],i[2*m+1]].map(T=>.7*r.rise*T),w=(Fi[2]-y*Fi[0]-v*Fi[1])/Math.hypot(y,v,1);f[m]=1+.45*(w-Fi[2]),g[m]=Math.hypot(i[2*m],i[2*m+1])*a/e.scale}let _=l.createImageData(c,u),p=h.map(m=>m*d);ql(p,r.triangles,c,u,(m,y,v,w,T,b,x)=>{let S=T*t[3*y+2]+b*t[3*v+2]+x*t[3*w+2],E=S*a,C=T*g[y]+b*g[v]+x*g[w]+1e-6,L=E>.5?Math.max(0,.9-Math.abs(E-Math.round(E))/C):0,F=(T*f[y]+b*f[v]+x*f[w])*(1-.3*L),I=3*Math.round(Math.min(Math.max(S,0),1)*(s.length/3-1));for(let D=0;D<3;D++){let k=o?T*o[3*y+D]+b*o[3*v+D]+x*o[3*w+D]:s[I+D];_.data[4*m+D]=S<e.ground.water?Kn[D]:k*F}_.data[4*m+3]=255}),l.putImageData(_,0,0),n.drawImage(l.canvas,0,0)}function Ui(n,e){let t=document.createElement("canvas");return t.width=Math.max(1,Math.ceil(n)),t.height=Math.max(1,Math.ceil(e)),t.getContext("2d")}var yo=(n,e,t)=>Math.min(t,Math.max(e,n));function Sd(n,e,t){let i=(l,c)=>{let{panX:u,panY:d,zoom:h}=e.pose,f=(g,_)=>yo(g+_/n.clientHeight,-.7*h,.7*h);e.moveTo({...e.pose,panX:f(u,l),panY:f(d,c)})},r=(l,c)=>{if(!e.canTilt)return i(l,c);let u=e.pose.azimuth+.008*l,d=yo(e.pose.elevation+.006*c,.2,Math.PI/2);e.moveTo({...e.pose,azimuth:u,elevation:d})},s=(l,c=0,u=0)=>{let{panX:d,panY:h}=e.pose,f=yo(e.pose.zoom*l,.6,16),g=f/e.pose.zoom;e.moveTo({...e.pose,zoom:f,panX:c+(d-c)*g,panY:u+(h-u)*g})},o=(l,c)=>n.addEventListener(l,c,{signal:t,passive:!1}),a=null;o("pointerdown",l=>{n.focus({preventScroll:!0}),!(l.button===0&&(!e.orbits||l.shiftKey))&&(a=l,n.setPointerCapture(l.pointerId))}),o("pointermove",l=>{if(a?.pointerId!==l.pointerId)return;(l.buttons===1&&!l.ctrlKey&&!l.metaKey?r:i)(l.clientX-a.clientX,l.clientY-a.clientY),a=l}),o("lostpointercapture",()=>{a=null}),o("contextmenu",l=>{l.preventDefault(),l.stopPropagation()}),o("dblclick",()=>e.setTopView(e.pose.elevation>1.55)),o("wheel",l=>{if(!n.matches(":focus")&&!l.ctrlKey)return;l.preventDefault();let c=n.getBoundingClientRect();s(Math.exp(-yo(l.deltaY*(l.deltaMode?30:1),-120,120)*.002),(l.clientX-c.left-c.width/2)/c.height,(l.clientY-c.top-c.height/2)/c.height)}),o("keydown",l=>{if(l.ctrlKey||l.metaKey||l.altKey)return;let c=l.shiftKey?i:r,u={ArrowLeft:()=>c(-20,0),ArrowRight:()=>c(20,0),ArrowUp:()=>c(0,-20),ArrowDown:()=>c(0,20),"+":()=>s(1.25),"=":()=>s(1.25),"-":()=>s(.8),t:()=>e.setTopView(e.pose.elevation<=1.55),Home:()=>e.setTopView(!1)};Object.hasOwn(u,l.key)&&(u[l.key](),l.preventDefault(),l.stopPropagation())})}var Zd=0,wc=1,Jd=2;var Rs=1,Kd=2,kr=3,Mi=0,Gt=1,Gn=2,$i=0,zr=1,Mc=2,Sc=3,Ac=4,jd=5;var Yi=100,Qd=101,ef=102,tf=103,nf=104,rf=200,sf=201,of=202,af=203,Tc=204,Ec=205,lf=206,cf=207,uf=208,hf=209,df=210,ff=211,pf=212,mf=213,gf=214,$o=0,Yo=1,Zo=2,Lr=3,Jo=4,Ko=5,jo=6,Qo=7,Cc=0,xf=1,_f=2,Vn=0,Rc=1,Pc=2,Ic=3,Lc=4,Nc=5,Dc=6,Fc=7;var Uc=300,si=301,Si=302,Ps=303,Is=304,ea=1e3,Fn=1001,ta=1002,dt=1003,Aa=1004;var Oc=1005;var It=1006,yf=1007;var Zi=1008;var jt=1009,Bc=1010,kc=1011,Gr=1012,Ta=1013,Mn=1014,un=1015,Sn=1016,Ea=1017,Ca=1018,Ji=1020,zc=35902,Gc=35899,Vc=1021,Hc=1022,An=1023,On=1026,Hn=1027,Wc=1028,Ra=1029,Ai=1030,Pa=1031;var Ia=1033,Ls=33776,Ns=33777,Ds=33778,Fs=33779,La=35840,Na=35841,Da=35842,Fa=35843,Ua=36196,Oa=37492,Ba=37496,ka=37488,za=37489,Us=37490,Ga=37491,Va=37808,Ha=37809,Wa=37810,Xa=37811,qa=37812,$a=37813,Ya=37814,Za=37815,Ja=37816,Ka=37817,ja=37818,Qa=37819,el=37820,tl=37821,nl=36492,il=36494,rl=36495,sl=36283,ol=36284,Os=36285,al=36286;var fs=2300,na=2301,Xo=2302,gc=2303,xc=2400,_c=2401,yc=2402;var vf=3200;var Xc=0,bf=1,oi="",Yt="srgb",ps="srgb-linear",ms="linear",Ke="srgb";var qo=7680;var wf=519,Mf=512,Sf=513,Af=514,qc=515,Tf=516,Ef=517,$c=518,Yc=519,Cf=35044;var Zc="300 es",sn=2e3,gs=2001;function Jg(n){for(let e=n.length-1;e>=0;--e)if(n[e]>=65535)return!0;return!1}var Kg={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(Kg.Float16Array=Float16Array);function jg(n){return ArrayBuffer.isView(n)&&!(n instanceof DataView)}function xs(n){return document.createElementNS("http://www.w3.org/1999/xhtml",n)}function Rf(){let n=xs("canvas");return n.style.display="block",n}var Ad={},Nr=null;function Jc(...n){let e="THREE."+n.shift();Nr?Nr("log",e,...n):console.log(e,...n)}function Pf(n){let e=n[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=n[1];t&&t.isStackTrace?n[0]+=" "+t.getLocation():n[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return n}function Le(...n){n=Pf(n);let e="THREE."+n.shift();if(Nr)Nr("warn",e,...n);else{let t=n[0];t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...n)}}function Pe(...n){n=Pf(n);let e="THREE."+n.shift();if(Nr)Nr("error",e,...n);else{let t=n[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...n)}}function Un(...n){let e=n.join(" ");e in Ad||(Ad[e]=!0,Le(...n))}function If(n,e,t){return new Promise(function(i,r){function s(){switch(n.clientWaitSync(e,n.SYNC_FLUSH_COMMANDS_BIT,0)){case n.WAIT_FAILED:r();break;case n.TIMEOUT_EXPIRED:setTimeout(s,t);break;default:i()}}setTimeout(s,t)})}var Lf={[$o]:$o,[Zo]:jo,[Jo]:Jo,[Lr]:Ko,[Yo]:Yo,[jo]:Zo,[Qo]:Qo,[Ko]:Lr},Bn=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let i=this._listeners;i[e]===void 0&&(i[e]=[]),i[e].indexOf(t)===-1&&i[e].push(t)}hasEventListener(e,t){let i=this._listeners;return i===void 0?!1:i[e]!==void 0&&i[e].indexOf(t)!==-1}removeEventListener(e,t){let i=this._listeners;if(i===void 0)return;let r=i[e];if(r!==void 0){let s=r.indexOf(t);s!==-1&&r.splice(s,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let i=t[e.type];if(i!==void 0){e.target=this;let r=i.slice(0);for(let s=0,o=r.length;s<o;s++)r[s].call(this,e);e.target=null}}},Ft=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"];var $l=Math.PI/180,ia=180/Math.PI;function Bs(){let n=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,i=Math.random()*4294967295|0;return(Ft[n&255]+Ft[n>>8&255]+Ft[n>>16&255]+Ft[n>>24&255]+"-"+Ft[e&255]+Ft[e>>8&255]+"-"+Ft[e>>16&15|64]+Ft[e>>24&255]+"-"+Ft[t&63|128]+Ft[t>>8&255]+"-"+Ft[t>>16&255]+Ft[t>>24&255]+Ft[i&255]+Ft[i>>8&255]+Ft[i>>16&255]+Ft[i>>24&255]).toLowerCase()}function Xe(n,e,t){return Math.max(e,Math.min(t,n))}function Qg(n,e){return(n%e+e)%e}function Yl(n,e,t){return(1-t)*n+t*e}function ll(n){return Math.pow(2,Math.floor(Math.log2(n)))}function Kc(n){switch(n.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function e0(n,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return n;let t=Kc(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(n/t,-1)}function t0(n,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return n;let t=Kc(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(n*t)}var qe=class{static{this.prototype.isVector2=!0}constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){this.x=e}get height(){return this.y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this}subScalar(e){return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,i=this.y,r=e.elements;return this.x=r[0]*t+r[3]*i+r[6],this.y=r[1]*t+r[4]*i+r[7],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=Xe(this.x,e.x,t.x),this.y=Xe(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=Xe(this.x,e,t),this.y=Xe(this.y,e,t),this}clampLength(e,t){let i=this.length();return this.divideScalar(i||1).multiplyScalar(Xe(i,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.x*e.y-this.y*e.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let i=this.dot(e)/t;return Math.acos(Xe(i,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,i=this.y-e.y;return t*t+i*i}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,i){return this.x=e.x+(t.x-e.x)*i,this.y=e.y+(t.y-e.y)*i,this}equals(e){return e.x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let i=Math.cos(t),r=Math.sin(t),s=this.x-e.x,o=this.y-e.y;return this.x=s*i-o*r+e.x,this.y=s*r+o*i+e.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},kn=class{constructor(e=0,t=0,i=0,r=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=i,this._w=r}static slerpFlat(e,t,i,r,s,o,a){let l=i[r+0],c=i[r+1],u=i[r+2],d=i[r+3],h=s[o+0],f=s[o+1],g=s[o+2],_=s[o+3];if(d!==_||l!==h||c!==f||u!==g){let p=l*h+c*f+u*g+d*_;p<0&&(h=-h,f=-f,g=-g,_=-_,p=-p);let m=1-a;if(p<.9995){let y=Math.acos(p),v=Math.sin(y);m=Math.sin(m*y)/v,a=Math.sin(a*y)/v,l=l*m+h*a,c=c*m+f*a,u=u*m+g*a,d=d*m+_*a}else{l=l*m+h*a,c=c*m+f*a,u=u*m+g*a,d=d*m+_*a;let y=1/Math.sqrt(l*l+c*c+u*u+d*d);l*=y,c*=y,u*=y,d*=y}}e[t]=l,e[t+1]=c,e[t+2]=u,e[t+3]=d}static multiplyQuaternionsFlat(e,t,i,r,s,o){let a=i[r],l=i[r+1],c=i[r+2],u=i[r+3],d=s[o],h=s[o+1],f=s[o+2],g=s[o+3];return e[t]=a*g+u*d+l*f-c*h,e[t+1]=l*g+u*h+c*d-a*f,e[t+2]=c*g+u*f+a*h-l*d,e[t+3]=u*g-a*d-l*h-c*f,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,i,r){return this._x=e,this._y=t,this._z=i,this._w=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let i=e._x,r=e._y,s=e._z,o=e._order,a=Math.cos,l=Math.sin,c=a(i/2),u=a(r/2),d=a(s/2),h=l(i/2),f=l(r/2),g=l(s/2);switch(o){case"XYZ":this._x=h*u*d+c*f*g,this._y=c*f*d-h*u*g,this._z=c*u*g+h*f*d,this._w=c*u*d-h*f*g;break;case"YXZ":this._x=h*u*d+c*f*g,this._y=c*f*d-h*u*g,this._z=c*u*g-h*f*d,this._w=c*u*d+h*f*g;break;case"ZXY":this._x=h*u*d-c*f*g,this._y=c*f*d+h*u*g,this._z=c*u*g+h*f*d,this._w=c*u*d-h*f*g;break;case"ZYX":this._x=h*u*d-c*f*g,this._y=c*f*d+h*u*g,this._z=c*u*g-h*f*d,this._w=c*u*d+h*f*g;break;case"YZX":this._x=h*u*d+c*f*g,this._y=c*f*d+h*u*g,this._z=c*u*g-h*f*d,this._w=c*u*d-h*f*g;break;case"XZY":this._x=h*u*d-c*f*g,this._y=c*f*d-h*u*g,this._z=c*u*g+h*f*d,this._w=c*u*d+h*f*g;break;default:Le("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let i=t/2,r=Math.sin(i);return this._x=e.x*r,this._y=e.y*r,this._z=e.z*r,this._w=Math.cos(i),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,i=t[0],r=t[4],s=t[8],o=t[1],a=t[5],l=t[9],c=t[2],u=t[6],d=t[10],h=i+a+d;if(h>0){let f=.5/Math.sqrt(h+1);this._w=.25/f,this._x=(u-l)*f,this._y=(s-c)*f,this._z=(o-r)*f}else if(i>a&&i>d){let f=2*Math.sqrt(1+i-a-d);this._w=(u-l)/f,this._x=.25*f,this._y=(r+o)/f,this._z=(s+c)/f}else if(a>d){let f=2*Math.sqrt(1+a-i-d);this._w=(s-c)/f,this._x=(r+o)/f,this._y=.25*f,this._z=(l+u)/f}else{let f=2*Math.sqrt(1+d-i-a);this._w=(o-r)/f,this._x=(s+c)/f,this._y=(l+u)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let i=e.dot(t)+1;return i<1e-8?(i=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=i):(this._x=0,this._y=-e.z,this._z=e.y,this._w=i)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=i),this.normalize()}angleTo(e){return 2*Math.acos(Math.abs(Xe(this.dot(e),-1,1)))}rotateTowards(e,t){let i=this.angleTo(e);if(i===0)return this;let r=Math.min(1,t/i);return this.slerp(e,r),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){return this.multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let i=e._x,r=e._y,s=e._z,o=e._w,a=t._x,l=t._y,c=t._z,u=t._w;return this._x=i*u+o*a+r*c-s*l,this._y=r*u+o*l+s*a-i*c,this._z=s*u+o*c+i*l-r*a,this._w=o*u-i*a-r*l-s*c,this._onChangeCallback(),this}slerp(e,t){let i=e._x,r=e._y,s=e._z,o=e._w,a=this.dot(e);a<0&&(i=-i,r=-r,s=-s,o=-o,a=-a);let l=1-t;if(a<.9995){let c=Math.acos(a),u=Math.sin(c);l=Math.sin(l*c)/u,t=Math.sin(t*c)/u,this._x=this._x*l+i*t,this._y=this._y*l+r*t,this._z=this._z*l+s*t,this._w=this._w*l+o*t,this._onChangeCallback()}else this._x=this._x*l+i*t,this._y=this._y*l+r*t,this._z=this._z*l+s*t,this._w=this._w*l+o*t,this.normalize();return this}slerpQuaternions(e,t,i){return this.copy(e).slerp(t,i)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),i=Math.random(),r=Math.sqrt(1-i),s=Math.sqrt(i);return this.set(r*Math.sin(e),r*Math.cos(e),s*Math.sin(t),s*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},W=class{static{this.prototype.isVector3=!0}constructor(e=0,t=0,i=0){this.x=e,this.y=t,this.z=i}set(e,t,i){return i===void 0&&(i=this.z),this.x=e,this.y=t,this.z=i,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){return this.x=e.x*t.x,this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(Td.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(Td.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,i=this.y,r=this.z,s=e.elements;return this.x=s[0]*t+s[3]*i+s[6]*r,this.y=s[1]*t+s[4]*i+s[7]*r,this.z=s[2]*t+s[5]*i+s[8]*r,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){let t=this.x,i=this.y,r=this.z,s=e.elements,o=1/(s[3]*t+s[7]*i+s[11]*r+s[15]);return this.x=(s[0]*t+s[4]*i+s[8]*r+s[12])*o,this.y=(s[1]*t+s[5]*i+s[9]*r+s[13])*o,this.z=(s[2]*t+s[6]*i+s[10]*r+s[14])*o,this}applyQuaternion(e){let t=this.x,i=this.y,r=this.z,s=e.x,o=e.y,a=e.z,l=e.w,c=2*(o*r-a*i),u=2*(a*t-s*r),d=2*(s*i-o*t);return this.x=t+l*c+o*d-a*u,this.y=i+l*u+a*c-s*d,this.z=r+l*d+s*u-o*c,this}project(e){return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,i=this.y,r=this.z,s=e.elements;return this.x=s[0]*t+s[4]*i+s[8]*r,this.y=s[1]*t+s[5]*i+s[9]*r,this.z=s[2]*t+s[6]*i+s[10]*r,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=Xe(this.x,e.x,t.x),this.y=Xe(this.y,e.y,t.y),this.z=Xe(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=Xe(this.x,e,t),this.y=Xe(this.y,e,t),this.z=Xe(this.z,e,t),this}clampLength(e,t){let i=this.length();return this.divideScalar(i||1).multiplyScalar(Xe(i,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,i){return this.x=e.x+(t.x-e.x)*i,this.y=e.y+(t.y-e.y)*i,this.z=e.z+(t.z-e.z)*i,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){let i=e.x,r=e.y,s=e.z,o=t.x,a=t.y,l=t.z;return this.x=r*l-s*a,this.y=s*o-i*l,this.z=i*a-r*o,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let i=e.dot(this)/t;return this.copy(e).multiplyScalar(i)}projectOnPlane(e){return Zl.copy(this).projectOnVector(e),this.sub(Zl)}reflect(e){return this.sub(Zl.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let i=this.dot(e)/t;return Math.acos(Xe(i,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,i=this.y-e.y,r=this.z-e.z;return t*t+i*i+r*r}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,i){let r=Math.sin(t)*e;return this.x=r*Math.sin(i),this.y=Math.cos(t)*e,this.z=r*Math.cos(i),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,i){return this.x=e*Math.sin(t),this.y=i,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(e,0).length(),i=this.setFromMatrixColumn(e,1).length(),r=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=i,this.z=r,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.random()*2-1,i=Math.sqrt(1-t*t);return this.x=i*Math.cos(e),this.y=t,this.z=i*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},Zl=new W,Td=new kn,Ne=class{static{this.prototype.isMatrix3=!0}constructor(e,t,i,r,s,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,i,r,s,o,a,l,c)}set(e,t,i,r,s,o,a,l,c){let u=this.elements;return u[0]=e,u[1]=r,u[2]=a,u[3]=t,u[4]=s,u[5]=l,u[6]=i,u[7]=o,u[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,i=e.elements;return t[0]=i[0],t[1]=i[1],t[2]=i[2],t[3]=i[3],t[4]=i[4],t[5]=i[5],t[6]=i[6],t[7]=i[7],t[8]=i[8],this}extractBasis(e,t,i){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),i.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let i=e.elements,r=t.elements,s=this.elements,o=i[0],a=i[3],l=i[6],c=i[1],u=i[4],d=i[7],h=i[2],f=i[5],g=i[8],_=r[0],p=r[3],m=r[6],y=r[1],v=r[4],w=r[7],T=r[2],b=r[5],x=r[8];return s[0]=o*_+a*y+l*T,s[3]=o*p+a*v+l*b,s[6]=o*m+a*w+l*x,s[1]=c*_+u*y+d*T,s[4]=c*p+u*v+d*b,s[7]=c*m+u*w+d*x,s[2]=h*_+f*y+g*T,s[5]=h*p+f*v+g*b,s[8]=h*m+f*w+g*x,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],i=e[1],r=e[2],s=e[3],o=e[4],a=e[5],l=e[6],c=e[7],u=e[8];return t*o*u-t*a*c-i*s*u+i*a*l+r*s*c-r*o*l}invert(){let e=this.elements,t=e[0],i=e[1],r=e[2],s=e[3],o=e[4],a=e[5],l=e[6],c=e[7],u=e[8],d=u*o-a*c,h=a*l-u*s,f=c*s-o*l,g=t*d+i*h+r*f;if(g===0)return this.set(0,0,0,0,0,0,0,0,0);let _=1/g;return e[0]=d*_,e[1]=(r*c-u*i)*_,e[2]=(a*i-r*o)*_,e[3]=h*_,e[4]=(u*t-r*l)*_,e[5]=(r*s-a*t)*_,e[6]=f*_,e[7]=(i*l-c*t)*_,e[8]=(o*t-i*s)*_,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,i,r,s,o,a){let l=Math.cos(s),c=Math.sin(s);return this.set(i*l,i*c,-i*(l*o+c*a)+o+e,-r*c,r*l,-r*(-c*o+l*a)+a+t,0,0,1),this}scale(e,t){return Un("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(Jl.makeScale(e,t)),this}rotate(e){return Un("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(Jl.makeRotation(-e)),this}translate(e,t){return Un("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(Jl.makeTranslation(e,t)),this}makeTranslation(e,t){return e.isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),i=Math.sin(e);return this.set(t,-i,0,i,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,i=e.elements;for(let r=0;r<9;r++)if(t[r]!==i[r])return!1;return!0}fromArray(e,t=0){for(let i=0;i<9;i++)this.elements[i]=e[i+t];return this}toArray(e=[],t=0){let i=this.elements;return e[t]=i[0],e[t+1]=i[1],e[t+2]=i[2],e[t+3]=i[3],e[t+4]=i[4],e[t+5]=i[5],e[t+6]=i[6],e[t+7]=i[7],e[t+8]=i[8],e}clone(){return new this.constructor().fromArray(this.elements)}},Jl=new Ne,Ed=new Ne().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),Cd=new Ne().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function n0(){let n={enabled:!0,workingColorSpace:ps,spaces:{},convert:function(r,s,o){return this.enabled===!1||s===o||!s||!o||(this.spaces[s].transfer===Ke&&(r.r=ii(r.r),r.g=ii(r.g),r.b=ii(r.b)),this.spaces[s].primaries!==this.spaces[o].primaries&&(r.applyMatrix3(this.spaces[s].toXYZ),r.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===Ke&&(r.r=Ir(r.r),r.g=Ir(r.g),r.b=Ir(r.b))),r},workingToColorSpace:function(r,s){return this.convert(r,this.workingColorSpace,s)},colorSpaceToWorking:function(r,s){return this.convert(r,s,this.workingColorSpace)},getPrimaries:function(r){return this.spaces[r].primaries},getTransfer:function(r){return r===oi?ms:this.spaces[r].transfer},getToneMappingMode:function(r){return this.spaces[r].outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(r,s=this.workingColorSpace){return r.fromArray(this.spaces[s].luminanceCoefficients)},define:function(r){Object.assign(this.spaces,r)},_getMatrix:function(r,s,o){return r.copy(this.spaces[o].fromXYZ).multiply(this.spaces[s].toXYZ)},_getDrawingBufferColorSpace:function(r){return this.spaces[r].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(r=this.workingColorSpace){return this.spaces[r].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],i=[.3127,.329];return n.define({[ps]:{primaries:e,whitePoint:i,transfer:ms,toXYZ:Ed,fromXYZ:Cd,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:Yt},outputColorSpaceConfig:{drawingBufferColorSpace:Yt}},[Yt]:{primaries:e,whitePoint:i,transfer:Ke,toXYZ:Ed,fromXYZ:Cd,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:Yt}}}),n}var We=n0();function ii(n){return n<.04045?n*.0773993808:Math.pow(n*.9478672986+.0521327014,2.4)}function Ir(n){return n<.0031308?n*12.92:1.055*Math.pow(n,.41666)-.055}var _r,ra=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")return e.src;let i;if(e instanceof HTMLCanvasElement)i=e;else{_r===void 0&&(_r=xs("canvas")),_r.width=e.width,_r.height=e.height;let r=_r.getContext("2d");e instanceof ImageData?r.putImageData(e,0,0):r.drawImage(e,0,0,e.width,e.height),i=_r}return i.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&e instanceof ImageBitmap){let t=xs("canvas");t.width=e.width,t.height=e.height;let i=t.getContext("2d");i.drawImage(e,0,0,e.width,e.height);let r=i.getImageData(0,0,e.width,e.height),s=r.data;for(let o=0;o<s.length;o++)s[o]=ii(s[o]/255)*255;return i.putImageData(r,0,0),t}else if(e.data){let t=e.data.slice(0);for(let i=0;i<t.length;i++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?t[i]=Math.floor(ii(t[i]/255)*255):t[i]=ii(t[i]);return{data:t,width:e.width,height:e.height}}else return Le("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},i0=0,Dr=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:i0++}),this.uuid=Bs(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let i={uuid:this.uuid,url:""},r=this.data;if(r!==null){let s;if(Array.isArray(r)){s=[];for(let o=0,a=r.length;o<a;o++)r[o].isDataTexture?s.push(Kl(r[o].image)):s.push(Kl(r[o]))}else s=Kl(r);i.url=s}return t||(e.images[this.uuid]=i),i}};function Kl(n){return typeof HTMLImageElement<"u"&&n instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&n instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&n instanceof ImageBitmap?ra.getDataURL(n):n.data?{data:Array.from(n.data),width:n.width,height:n.height,type:n.data.constructor.name}:(Le("Texture: Unable to serialize Texture."),{})}var r0=0,jl=new W,Ht=class n extends Bn{constructor(e=n.DEFAULT_IMAGE,t=n.DEFAULT_MAPPING,i=Fn,r=Fn,s=It,o=Zi,a=An,l=jt,c=n.DEFAULT_ANISOTROPY,u=oi){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:r0++}),this.uuid=Bs(),this.name="",this.source=new Dr(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=i,this.wrapT=r,this.magFilter=s,this.minFilter=o,this.anisotropy=c,this.format=a,this.internalFormat=null,this.type=l,this.offset=new qe(0,0),this.repeat=new qe(1,1),this.center=new qe(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new Ne,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=u,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(jl).x}get height(){return this.source.getSize(jl).y}get depth(){return this.source.getSize(jl).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,this}setValues(e){for(let t in e){let i=e[t];if(i===void 0){Le(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let r=this[t];if(r===void 0){Le(`Texture.setValues(): property '${t}' does not exist.`);continue}r&&i&&r.isVector2&&i.isVector2||r&&i&&r.isVector3&&i.isVector3||r&&i&&r.isMatrix3&&i.isMatrix3?r.copy(i):this[t]=i}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let i={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(i.userData=this.userData),t||(e.textures[this.uuid]=i),i}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==Uc)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case ea:e.x=e.x-Math.floor(e.x);break;case Fn:e.x=e.x<0?0:1;break;case ta:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.wrapT){case ea:e.y=e.y-Math.floor(e.y);break;case Fn:e.y=e.y<0?0:1;break;case ta:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};Ht.DEFAULT_IMAGE=null;Ht.DEFAULT_MAPPING=Uc;Ht.DEFAULT_ANISOTROPY=1;var at=class{static{this.prototype.isVector4=!0}constructor(e=0,t=0,i=0,r=1){this.x=e,this.y=t,this.z=i,this.w=r}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,i,r){return this.x=e,this.y=t,this.z=i,this.w=r,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){return this.w=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){let t=this.x,i=this.y,r=this.z,s=this.w,o=e.elements;return this.x=o[0]*t+o[4]*i+o[8]*r+o[12]*s,this.y=o[1]*t+o[5]*i+o[9]*r+o[13]*s,this.z=o[2]*t+o[6]*i+o[10]*r+o[14]*s,this.w=o[3]*t+o[7]*i+o[11]*r+o[15]*s,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=Xe(e.w,-1,1);this.w=2*Math.acos(t);let i=Math.sqrt(1-t*t);return i<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=e.x/i,this.y=e.y/i,this.z=e.z/i),this}setAxisAngleFromRotationMatrix(e){let t,i,r,s,l=e.elements,c=l[0],u=l[4],d=l[8],h=l[1],f=l[5],g=l[9],_=l[2],p=l[6],m=l[10];if(Math.abs(u-h)<.01&&Math.abs(d-_)<.01&&Math.abs(g-p)<.01){if(Math.abs(u+h)<.1&&Math.abs(d+_)<.1&&Math.abs(g+p)<.1&&Math.abs(c+f+m-3)<.1)return this.set(1,0,0,0),this;t=Math.PI;let v=(c+1)/2,w=(f+1)/2,T=(m+1)/2,b=(u+h)/4,x=(d+_)/4,S=(g+p)/4;return v>w&&v>T?v<.01?(i=0,r=.707106781,s=.707106781):(i=Math.sqrt(v),r=b/i,s=x/i):w>T?w<.01?(i=.707106781,r=0,s=.707106781):(r=Math.sqrt(w),i=b/r,s=S/r):T<.01?(i=.707106781,r=.707106781,s=0):(s=Math.sqrt(T),i=x/s,r=S/s),this.set(i,r,s,t),this}let y=Math.sqrt((p-g)*(p-g)+(d-_)*(d-_)+(h-u)*(h-u));return Math.abs(y)<.001&&(y=1),this.x=(p-g)/y,this.y=(d-_)/y,this.z=(h-u)/y,this.w=Math.acos((c+f+m-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this.w=Math.max(this.w,e.w),this}clamp(e,t){return this.x=Xe(this.x,e.x,t.x),this.y=Xe(this.y,e.y,t.y),this.z=Xe(this.z,e.z,t.z),this.w=Xe(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=Xe(this.x,e,t),this.y=Xe(this.y,e,t),this.z=Xe(this.z,e,t),this.w=Xe(this.w,e,t),this}clampLength(e,t){let i=this.length();return this.divideScalar(i||1).multiplyScalar(Xe(i,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,i){return this.x=e.x+(t.x-e.x)*i,this.y=e.y+(t.y-e.y)*i,this.z=e.z+(t.z-e.z)*i,this.w=e.w+(t.w-e.w)*i,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},sa=class extends Bn{constructor(e=1,t=1,i={}){super(),i=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:It,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},i),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=i.depth,this.scissor=new at(0,0,e,t),this.scissorTest=!1,this.viewport=new at(0,0,e,t),this.textures=[];let r=i.count;for(let s=0;s<r;s++)this.textures[s]=new Ht({width:e,height:t,depth:i.depth}),this.textures[s].isRenderTargetTexture=!0,this.textures[s].renderTarget=this;this._setTextureOptions(i),this.depthBuffer=i.depthBuffer,this.stencilBuffer=i.stencilBuffer,this.resolveColorBuffer=i.resolveColorBuffer,this.resolveDepthBuffer=i.resolveDepthBuffer,this.resolveStencilBuffer=i.resolveStencilBuffer,this.storeMultisampledColorBuffer=i.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=i.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=i.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=i.depthTexture,this.samples=i.samples,this.multiview=i.multiview,this.useArrayDepthTexture=i.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:It,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let i=0;i<this.textures.length;i++)this.textures[i].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,i=1){if(this.width!==e||this.height!==t||this.depth!==i){this.width=e,this.height=t,this.depth=i;for(let s=0,o=this.textures.length;s<o;s++){let a=this.textures[s],l=a.images?a.images[0]:a.image;l.width=e,l.height=t,l.depth=i,a.isData3DTexture!==!0&&(a.isArrayTexture=l.depth>1)}let r=this._depthTexture;this.textures.length===0&&r!==null&&r.renderTarget===this&&(r.image.width=e,r.image.height=t,r.image.depth=i),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,i=e.textures.length;t<i;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let r=Object.assign({},e.textures[t].image);this.textures[t].source=new Dr(r)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},Jt=class extends sa{constructor(e=1,t=1,i={}){super(e,t,i),this.isWebGLRenderTarget=!0}},_s=class extends Ht{constructor(e=null,t=1,i=1,r=1){super(null),this.isDataArrayTexture=!0,this.image={data:e,width:t,height:i,depth:r},this.magFilter=dt,this.minFilter=dt,this.wrapR=Fn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var oa=class extends Ht{constructor(e=null,t=1,i=1,r=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:i,depth:r},this.magFilter=dt,this.minFilter=dt,this.wrapR=Fn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var ot=class n{static{this.prototype.isMatrix4=!0}constructor(e,t,i,r,s,o,a,l,c,u,d,h,f,g,_,p){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,i,r,s,o,a,l,c,u,d,h,f,g,_,p)}set(e,t,i,r,s,o,a,l,c,u,d,h,f,g,_,p){let m=this.elements;return m[0]=e,m[4]=t,m[8]=i,m[12]=r,m[1]=s,m[5]=o,m[9]=a,m[13]=l,m[2]=c,m[6]=u,m[10]=d,m[14]=h,m[3]=f,m[7]=g,m[11]=_,m[15]=p,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new n().fromArray(this.elements)}copy(e){let t=this.elements,i=e.elements;return t[0]=i[0],t[1]=i[1],t[2]=i[2],t[3]=i[3],t[4]=i[4],t[5]=i[5],t[6]=i[6],t[7]=i[7],t[8]=i[8],t[9]=i[9],t[10]=i[10],t[11]=i[11],t[12]=i[12],t[13]=i[13],t[14]=i[14],t[15]=i[15],this}copyPosition(e){let t=this.elements,i=e.elements;return t[12]=i[12],t[13]=i[13],t[14]=i[14],this}setFromMatrix3(e){let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,i){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),i.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),i.setFromMatrixColumn(this,2),this)}makeBasis(e,t,i){return this.set(e.x,t.x,i.x,0,e.y,t.y,i.y,0,e.z,t.z,i.z,0,0,0,0,1),this}extractRotation(e){if(e.determinantAffine()===0)return this.identity();let t=this.elements,i=e.elements,r=1/yr.setFromMatrixColumn(e,0).length(),s=1/yr.setFromMatrixColumn(e,1).length(),o=1/yr.setFromMatrixColumn(e,2).length();return t[0]=i[0]*r,t[1]=i[1]*r,t[2]=i[2]*r,t[3]=0,t[4]=i[4]*s,t[5]=i[5]*s,t[6]=i[6]*s,t[7]=0,t[8]=i[8]*o,t[9]=i[9]*o,t[10]=i[10]*o,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromEuler(e){let t=this.elements,i=e.x,r=e.y,s=e.z,o=Math.cos(i),a=Math.sin(i),l=Math.cos(r),c=Math.sin(r),u=Math.cos(s),d=Math.sin(s);if(e.order==="XYZ"){let h=o*u,f=o*d,g=a*u,_=a*d;t[0]=l*u,t[4]=-l*d,t[8]=c,t[1]=f+g*c,t[5]=h-_*c,t[9]=-a*l,t[2]=_-h*c,t[6]=g+f*c,t[10]=o*l}else if(e.order==="YXZ"){let h=l*u,f=l*d,g=c*u,_=c*d;t[0]=h+_*a,t[4]=g*a-f,t[8]=o*c,t[1]=o*d,t[5]=o*u,t[9]=-a,t[2]=f*a-g,t[6]=_+h*a,t[10]=o*l}else if(e.order==="ZXY"){let h=l*u,f=l*d,g=c*u,_=c*d;t[0]=h-_*a,t[4]=-o*d,t[8]=g+f*a,t[1]=f+g*a,t[5]=o*u,t[9]=_-h*a,t[2]=-o*c,t[6]=a,t[10]=o*l}else if(e.order==="ZYX"){let h=o*u,f=o*d,g=a*u,_=a*d;t[0]=l*u,t[4]=g*c-f,t[8]=h*c+_,t[1]=l*d,t[5]=_*c+h,t[9]=f*c-g,t[2]=-c,t[6]=a*l,t[10]=o*l}else if(e.order==="YZX"){let h=o*l,f=o*c,g=a*l,_=a*c;t[0]=l*u,t[4]=_-h*d,t[8]=g*d+f,t[1]=d,t[5]=o*u,t[9]=-a*u,t[2]=-c*u,t[6]=f*d+g,t[10]=h-_*d}else if(e.order==="XZY"){let h=o*l,f=o*c,g=a*l,_=a*c;t[0]=l*u,t[4]=-d,t[8]=c*u,t[1]=h*d+_,t[5]=o*u,t[9]=f*d-g,t[2]=g*d-f,t[6]=a*u,t[10]=_*d+h}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(s0,e,o0)}lookAt(e,t,i){let r=this.elements;return qt.subVectors(e,t),qt.lengthSq()===0&&(qt.z=1),qt.normalize(),pi.crossVectors(i,qt),pi.lengthSq()===0&&(Math.abs(i.z)===1?qt.x+=1e-4:qt.z+=1e-4,qt.normalize(),pi.crossVectors(i,qt)),pi.normalize(),vo.crossVectors(qt,pi),r[0]=pi.x,r[4]=vo.x,r[8]=qt.x,r[1]=pi.y,r[5]=vo.y,r[9]=qt.y,r[2]=pi.z,r[6]=vo.z,r[10]=qt.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let i=e.elements,r=t.elements,s=this.elements,o=i[0],a=i[4],l=i[8],c=i[12],u=i[1],d=i[5],h=i[9],f=i[13],g=i[2],_=i[6],p=i[10],m=i[14],y=i[3],v=i[7],w=i[11],T=i[15],b=r[0],x=r[4],S=r[8],E=r[12],C=r[1],L=r[5],F=r[9],I=r[13],D=r[2],k=r[6],H=r[10],O=r[14],Z=r[3],$=r[7],Q=r[11],de=r[15];return s[0]=o*b+a*C+l*D+c*Z,s[4]=o*x+a*L+l*k+c*$,s[8]=o*S+a*F+l*H+c*Q,s[12]=o*E+a*I+l*O+c*de,s[1]=u*b+d*C+h*D+f*Z,s[5]=u*x+d*L+h*k+f*$,s[9]=u*S+d*F+h*H+f*Q,s[13]=u*E+d*I+h*O+f*de,s[2]=g*b+_*C+p*D+m*Z,s[6]=g*x+_*L+p*k+m*$,s[10]=g*S+_*F+p*H+m*Q,s[14]=g*E+_*I+p*O+m*de,s[3]=y*b+v*C+w*D+T*Z,s[7]=y*x+v*L+w*k+T*$,s[11]=y*S+v*F+w*H+T*Q,s[15]=y*E+v*I+w*O+T*de,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=e,t[11]*=e,t[15]*=e,this}determinant(){let e=this.elements,t=e[0],i=e[4],r=e[8],s=e[12],o=e[1],a=e[5],l=e[9],c=e[13],u=e[2],d=e[6],h=e[10],f=e[14],g=e[3],_=e[7],p=e[11],m=e[15],y=l*f-c*h,v=a*f-c*d,w=a*h-l*d,T=o*f-c*u,b=o*h-l*u,x=o*d-a*u;return t*(_*y-p*v+m*w)-i*(g*y-p*T+m*b)+r*(g*v-_*T+m*x)-s*(g*w-_*b+p*x)}determinantAffine(){let e=this.elements,t=e[0],i=e[4],r=e[8],s=e[1],o=e[5],a=e[9],l=e[2],c=e[6],u=e[10];return t*(o*u-a*c)-i*(s*u-a*l)+r*(s*c-o*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,i){let r=this.elements;return e.isVector3?(r[12]=e.x,r[13]=e.y,r[14]=e.z):(r[12]=e,r[13]=t,r[14]=i),this}invert(){let e=this.elements,t=e[0],i=e[1],r=e[2],s=e[3],o=e[4],a=e[5],l=e[6],c=e[7],u=e[8],d=e[9],h=e[10],f=e[11],g=e[12],_=e[13],p=e[14],m=e[15],y=t*a-i*o,v=t*l-r*o,w=t*c-s*o,T=i*l-r*a,b=i*c-s*a,x=r*c-s*l,S=u*_-d*g,E=u*p-h*g,C=u*m-f*g,L=d*p-h*_,F=d*m-f*_,I=h*m-f*p,D=y*I-v*F+w*L+T*C-b*E+x*S;if(D===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let k=1/D;return e[0]=(a*I-l*F+c*L)*k,e[1]=(r*F-i*I-s*L)*k,e[2]=(_*x-p*b+m*T)*k,e[3]=(h*b-d*x-f*T)*k,e[4]=(l*C-o*I-c*E)*k,e[5]=(t*I-r*C+s*E)*k,e[6]=(p*w-g*x-m*v)*k,e[7]=(u*x-h*w+f*v)*k,e[8]=(o*F-a*C+c*S)*k,e[9]=(i*C-t*F-s*S)*k,e[10]=(g*b-_*w+m*y)*k,e[11]=(d*w-u*b-f*y)*k,e[12]=(a*E-o*L-l*S)*k,e[13]=(t*L-i*E+r*S)*k,e[14]=(_*v-g*T-p*y)*k,e[15]=(u*T-d*v+h*y)*k,this}scale(e){let t=this.elements,i=e.x,r=e.y,s=e.z;return t[0]*=i,t[4]*=r,t[8]*=s,t[1]*=i,t[5]*=r,t[9]*=s,t[2]*=i,t[6]*=r,t[10]*=s,t[3]*=i,t[7]*=r,t[11]*=s,this}getMaxScaleOnAxis(){let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],i=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],r=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,i,r))}makeTranslation(e,t,i){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,i,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),i=Math.sin(e);return this.set(1,0,0,0,0,t,-i,0,0,i,t,0,0,0,0,1),this}makeRotationY(e){let t=Math.cos(e),i=Math.sin(e);return this.set(t,0,i,0,0,1,0,0,-i,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),i=Math.sin(e);return this.set(t,-i,0,0,i,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let i=Math.cos(t),r=Math.sin(t),s=1-i,o=e.x,a=e.y,l=e.z,c=s*o,u=s*a;return this.set(c*o+i,c*a-r*l,c*l+r*a,0,c*a+r*l,u*a+i,u*l-r*o,0,c*l-r*a,u*l+r*o,s*l*l+i,0,0,0,0,1),this}makeScale(e,t,i){return this.set(e,0,0,0,0,t,0,0,0,0,i,0,0,0,0,1),this}makeShear(e,t,i,r,s,o){return this.set(1,i,s,0,e,1,o,0,t,r,1,0,0,0,0,1),this}compose(e,t,i){let r=this.elements,s=t._x,o=t._y,a=t._z,l=t._w,c=s+s,u=o+o,d=a+a,h=s*c,f=s*u,g=s*d,_=o*u,p=o*d,m=a*d,y=l*c,v=l*u,w=l*d,T=i.x,b=i.y,x=i.z;return r[0]=(1-(_+m))*T,r[1]=(f+w)*T,r[2]=(g-v)*T,r[3]=0,r[4]=(f-w)*b,r[5]=(1-(h+m))*b,r[6]=(p+y)*b,r[7]=0,r[8]=(g+v)*x,r[9]=(p-y)*x,r[10]=(1-(h+_))*x,r[11]=0,r[12]=e.x,r[13]=e.y,r[14]=e.z,r[15]=1,this}decompose(e,t,i){let r=this.elements;e.x=r[12],e.y=r[13],e.z=r[14];let s=this.determinantAffine();if(s===0)return i.set(1,1,1),t.identity(),this;let o=yr.set(r[0],r[1],r[2]).length(),a=yr.set(r[4],r[5],r[6]).length(),l=yr.set(r[8],r[9],r[10]).length();s<0&&(o=-o),_n.copy(this);let c=1/o,u=1/a,d=1/l;return _n.elements[0]*=c,_n.elements[1]*=c,_n.elements[2]*=c,_n.elements[4]*=u,_n.elements[5]*=u,_n.elements[6]*=u,_n.elements[8]*=d,_n.elements[9]*=d,_n.elements[10]*=d,t.setFromRotationMatrix(_n),i.x=o,i.y=a,i.z=l,this}makePerspective(e,t,i,r,s,o,a=sn,l=!1){let c=this.elements,u=2*s/(t-e),d=2*s/(i-r),h=(t+e)/(t-e),f=(i+r)/(i-r),g,_;if(l)g=s/(o-s),_=o*s/(o-s);else if(a===sn)g=-(o+s)/(o-s),_=-2*o*s/(o-s);else if(a===gs)g=-o/(o-s),_=-o*s/(o-s);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=u,c[4]=0,c[8]=h,c[12]=0,c[1]=0,c[5]=d,c[9]=f,c[13]=0,c[2]=0,c[6]=0,c[10]=g,c[14]=_,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(e,t,i,r,s,o,a=sn,l=!1){let c=this.elements,u=2/(t-e),d=2/(i-r),h=-(t+e)/(t-e),f=-(i+r)/(i-r),g,_;if(l)g=1/(o-s),_=o/(o-s);else if(a===sn)g=-2/(o-s),_=-(o+s)/(o-s);else if(a===gs)g=-1/(o-s),_=-s/(o-s);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=u,c[4]=0,c[8]=0,c[12]=h,c[1]=0,c[5]=d,c[9]=0,c[13]=f,c[2]=0,c[6]=0,c[10]=g,c[14]=_,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(e){let t=this.elements,i=e.elements;for(let r=0;r<16;r++)if(t[r]!==i[r])return!1;return!0}fromArray(e,t=0){for(let i=0;i<16;i++)this.elements[i]=e[i+t];return this}toArray(e=[],t=0){let i=this.elements;return e[t]=i[0],e[t+1]=i[1],e[t+2]=i[2],e[t+3]=i[3],e[t+4]=i[4],e[t+5]=i[5],e[t+6]=i[6],e[t+7]=i[7],e[t+8]=i[8],e[t+9]=i[9],e[t+10]=i[10],e[t+11]=i[11],e[t+12]=i[12],e[t+13]=i[13],e[t+14]=i[14],e[t+15]=i[15],e}},yr=new W,_n=new ot,s0=new W(0,0,0),o0=new W(1,1,1),pi=new W,vo=new W,qt=new W,Rd=new ot,Pd=new kn,_i=class n{constructor(e=0,t=0,i=0,r=n.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=i,this._order=r}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this._order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,i,r=this._order){return this._x=e,this._y=t,this._z=i,this._order=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,i=!0){let r=e.elements,s=r[0],o=r[4],a=r[8],l=r[1],c=r[5],u=r[9],d=r[2],h=r[6],f=r[10];switch(t){case"XYZ":this._y=Math.asin(Xe(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-u,f),this._z=Math.atan2(-o,s)):(this._x=Math.atan2(h,c),this._z=0);break;case"YXZ":this._x=Math.asin(-Xe(u,-1,1)),Math.abs(u)<.9999999?(this._y=Math.atan2(a,f),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-d,s),this._z=0);break;case"ZXY":this._x=Math.asin(Xe(h,-1,1)),Math.abs(h)<.9999999?(this._y=Math.atan2(-d,f),this._z=Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,s));break;case"ZYX":this._y=Math.asin(-Xe(d,-1,1)),Math.abs(d)<.9999999?(this._x=Math.atan2(h,f),this._z=Math.atan2(l,s)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(Xe(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-u,c),this._y=Math.atan2(-d,s)):(this._x=0,this._y=Math.atan2(a,f));break;case"XZY":this._z=Math.asin(-Xe(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(h,c),this._y=Math.atan2(a,s)):(this._x=Math.atan2(-u,f),this._y=0);break;default:Le("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,i===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,i){return Rd.makeRotationFromQuaternion(e),this.setFromRotationMatrix(Rd,t,i)}setFromVector3(e,t=this._order){return this.set(e.x,e.y,e.z,t)}reorder(e){return Pd.setFromEuler(this),this.setFromQuaternion(Pd,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};_i.DEFAULT_ORDER="XYZ";var ys=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},a0=0,Id=new W,vr=new kn,jn=new ot,bo=new W,cs=new W,l0=new W,c0=new kn,Ld=new W(1,0,0),Nd=new W(0,1,0),Dd=new W(0,0,1),Fd={type:"added"},u0={type:"removed"},br={type:"childadded",child:null},Ql={type:"childremoved",child:null},ec=!0,tc=!0,zn=class n extends Bn{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:a0++}),this.uuid=Bs(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=n.DEFAULT_UP.clone();let e=new W,t=new _i,i=new kn,r=new W(1,1,1);function s(){i.setFromEuler(t,!1)}function o(){t.setFromQuaternion(i,void 0,!1)}t._onChange(s),i._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{configurable:!0,enumerable:!0,value:i},scale:{configurable:!0,enumerable:!0,value:r},modelViewMatrix:{value:new ot},normalMatrix:{value:new Ne}}),this.matrix=new ot,this.matrixWorld=new ot,this.matrixAutoUpdate=ec,this.matrixWorldAutoUpdate=tc,this.matrixWorldNeedsUpdate=!1,this.layers=new ys,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.copy(e)}rotateOnAxis(e,t){return vr.setFromAxisAngle(e,t),this.quaternion.multiply(vr),this}rotateOnWorldAxis(e,t){return vr.setFromAxisAngle(e,t),this.quaternion.premultiply(vr),this}rotateX(e){return this.rotateOnAxis(Ld,e)}rotateY(e){return this.rotateOnAxis(Nd,e)}rotateZ(e){return this.rotateOnAxis(Dd,e)}translateOnAxis(e,t){return Id.copy(e).applyQuaternion(this.quaternion),this.position.add(Id.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(Ld,e)}translateY(e){return this.translateOnAxis(Nd,e)}translateZ(e){return this.translateOnAxis(Dd,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(jn.copy(this.matrixWorld).invert())}lookAt(e,t,i){e.isVector3?bo.copy(e):bo.set(e,t,i);let r=this.parent;this.updateWorldMatrix(!0,!1),cs.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?jn.lookAt(cs,bo,this.up):jn.lookAt(bo,cs,this.up),this.quaternion.setFromRotationMatrix(jn),r&&(jn.extractRotation(r.matrixWorld),vr.setFromRotationMatrix(jn),this.quaternion.premultiply(vr.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.add(arguments[t]);return this}return e===this?(Pe("Object3D.add: object can't be added as a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(Fd),br.child=e,this.dispatchEvent(br),br.child=null):Pe("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let i=0;i<arguments.length;i++)this.remove(arguments[i]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.parent=null,this.children.splice(t,1),e.dispatchEvent(u0),Ql.child=e,this.dispatchEvent(Ql),Ql.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),jn.copy(this.matrixWorld).invert(),e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),jn.multiply(e.parent.matrixWorld)),e.applyMatrix4(jn),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(Fd),br.child=e,this.dispatchEvent(br),br.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){if(this[e]===t)return this;for(let i=0,r=this.children.length;i<r;i++){let o=this.children[i].getObjectByProperty(e,t);if(o!==void 0)return o}}getObjectsByProperty(e,t,i=[]){this[e]===t&&i.push(this);let r=this.children;for(let s=0,o=r.length;s<o;s++)r[s].getObjectsByProperty(e,t,i);return i}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(cs,e,l0),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(cs,c0,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let i=0,r=t.length;i<r;i++)t[i].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(this);let t=this.children;for(let i=0,r=t.length;i<r;i++)t[i].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,i=e.y,r=e.z,s=this.matrix.elements;s[12]+=t-s[0]*t-s[4]*i-s[8]*r,s[13]+=i-s[1]*t-s[5]*i-s[9]*r,s[14]+=r-s[2]*t-s[6]*i-s[10]*r}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.children;for(let i=0,r=t.length;i<r;i++)t[i].updateMatrixWorld(e)}updateWorldMatrix(e,t,i=!1){let r=this.parent;if(e===!0&&r!==null&&r.updateWorldMatrix(!0,!1)===!0&&(i=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||i)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,i=!0),t===!0){let s=this.children;for(let o=0,a=s.length;o<a;o++)s[o].updateWorldMatrix(!1,!0,i)}return i}toJSON(e){let t=e===void 0||typeof e=="string",i={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},i.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let r={};r.uuid=this.uuid,r.type=this.type,r.name=this.name,r.castShadow=this.castShadow,r.receiveShadow=this.receiveShadow,r.visible=this.visible,r.frustumCulled=this.frustumCulled,r.renderOrder=this.renderOrder,r.static=this.static,r.matrixAutoUpdate=this.matrixAutoUpdate,r.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(r.userData=this.userData),r.layers=this.layers.mask,r.matrix=this.matrix.toArray(),r.up=this.up.toArray(),this.pivot!==null&&(r.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(r.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(r.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(r.count=this.count),this.isInstancedMesh&&(r.type="InstancedMesh",r.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(r.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(r.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(r.type="BatchedMesh",r.perObjectFrustumCulled=this.perObjectFrustumCulled,r.sortObjects=this.sortObjects,r.drawRanges=this._drawRanges,r.reservedRanges=this._reservedRanges,r.geometryInfo=this._geometryInfo.map(a=>({...a,boundingBox:a.boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?a.boundingSphere.toJSON():void 0})),r.instanceInfo=this._instanceInfo.map(a=>({...a})),r.availableInstanceIds=this._availableInstanceIds.slice(),r.availableGeometryIds=this._availableGeometryIds.slice(),r.nextIndexStart=this._nextIndexStart,r.nextVertexStart=this._nextVertexStart,r.geometryCount=this._geometryCount,r.maxInstanceCount=this._maxInstanceCount,r.maxVertexCount=this._maxVertexCount,r.maxIndexCount=this._maxIndexCount,r.geometryInitialized=this._geometryInitialized,r.matricesTexture=this._matricesTexture.toJSON(e),r.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(r.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(r.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(r.boundingBox=this.boundingBox.toJSON()));function s(a,l){return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?r.background=this.background.toJSON():this.background.isTexture&&(r.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(r.environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||this.isPoints){r.geometry=s(e.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,u=l.length;c<u;c++){let d=l[c];s(e.shapes,d)}else s(e.shapes,l)}}if(this.isSkinnedMesh&&(r.bindMode=this.bindMode,r.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(s(e.skeletons,this.skeleton),r.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(s(e.materials,this.material[l]));r.material=a}else r.material=s(e.materials,this.material);if(this.children.length>0){r.children=[];for(let a=0;a<this.children.length;a++)r.children.push(this.children[a].toJSON(e).object)}if(this.animations.length>0){r.animations=[];for(let a=0;a<this.animations.length;a++){let l=this.animations[a];r.animations.push(s(e.animations,l))}}if(t){let a=o(e.geometries),l=o(e.materials),c=o(e.textures),u=o(e.images),d=o(e.shapes),h=o(e.skeletons),f=o(e.animations),g=o(e.nodes);a.length>0&&(i.geometries=a),l.length>0&&(i.materials=l),c.length>0&&(i.textures=c),u.length>0&&(i.images=u),d.length>0&&(i.shapes=d),h.length>0&&(i.skeletons=h),f.length>0&&(i.animations=f),g.length>0&&(i.nodes=g)}return i.object=r,i;function o(a){let l=[];for(let c in a){let u=a[c];delete u.metadata,l.push(u)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let i=0;i<e.children.length;i++){let r=e.children[i];this.add(r.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return Un('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),ec}static set DEFAULT_MATRIX_AUTO_UPDATE(e){Un('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),ec=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return Un('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),tc}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){Un('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),tc=e}};zn.DEFAULT_UP=new W(0,1,0);var Vi=class extends zn{constructor(){super(),this.isGroup=!0,this.type="Group"}},h0={type:"move"},Fr=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new Vi,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new Vi,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new W,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new W),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new Vi,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new W,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new W,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.dispatchEvent(e),this._grip!==null&&this._grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let i of e.hand.values())this._getHandJoint(t,i)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(e,t,i){let r=null,s=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(c&&e.hand){o=!0;for(let _ of e.hand.values()){let p=t.getJointPose(_,i),m=this._getHandJoint(c,_);p!==null&&(m.matrix.fromArray(p.transform.matrix),m.matrix.decompose(m.position,m.quaternion,m.scale),m.matrixWorldNeedsUpdate=!0,m.jointRadius=p.radius),m.visible=p!==null}let u=c.joints["index-finger-tip"],d=c.joints["thumb-tip"],h=u.position.distanceTo(d.position),f=.02,g=.005;c.inputState.pinching&&h>f+g?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!c.inputState.pinching&&h<=f-g&&(c.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:e.handedness,target:this}))}else l!==null&&e.gripSpace&&(s=t.getPose(e.gripSpace,i),s!==null&&(l.matrix.fromArray(s.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,s.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(s.linearVelocity)):l.hasLinearVelocity=!1,s.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(s.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));a!==null&&(r=t.getPose(e.targetRaySpace,i),r===null&&s!==null&&(r=s),r!==null&&(a.matrix.fromArray(r.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,r.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(r.linearVelocity)):a.hasLinearVelocity=!1,r.angularVelocity?(a.hasAngularVelocity=!0,a.angularVelocity.copy(r.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent(h0)))}return a!==null&&(a.visible=r!==null),l!==null&&(l.visible=s!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let i=new Vi;i.matrixAutoUpdate=!1,i.visible=!1,e.joints[t.jointName]=i,e.add(i)}return e.joints[t.jointName]}},Nf={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},yn={h:0,s:0,l:0},Oi={h:0,s:0,l:0};function nc(n,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?n+(e-n)*6*t:t<1/2?e:t<2/3?n+(e-n)*6*(2/3-t):n}var Ye=class{constructor(e,t,i){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,i)}set(e,t,i){if(t===void 0&&i===void 0){let r=e;r&&r.isColor?this.copy(r):typeof r=="number"?this.setHex(r):typeof r=="string"&&this.setStyle(r)}else this.setRGB(e,t,i);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=Yt){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>8&255)/255,this.b=(e&255)/255,We.colorSpaceToWorking(this,t),this}setRGB(e,t,i,r=We.workingColorSpace){return this.r=e,this.g=t,this.b=i,We.colorSpaceToWorking(this,r),this}setHSL(e,t,i,r=We.workingColorSpace){if(e=Qg(e,1),t=Xe(t,0,1),i=Xe(i,0,1),t===0)this.r=this.g=this.b=i;else{let s=i<=.5?i*(1+t):i+t-i*t,o=2*i-s;this.r=nc(o,s,e+1/3),this.g=nc(o,s,e),this.b=nc(o,s,e-1/3)}return We.colorSpaceToWorking(this,r),this}setStyle(e,t=Yt){function i(s){s!==void 0&&parseFloat(s)<1&&Le("Color: Alpha component of "+e+" will be ignored.")}let r;if(r=/^(\w+)\(([^\)]*)\)/.exec(e)){let s,o=r[1],a=r[2];switch(o){case"rgb":case"rgba":if(s=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return i(s[4]),this.setRGB(Math.min(255,parseInt(s[1],10))/255,Math.min(255,parseInt(s[2],10))/255,Math.min(255,parseInt(s[3],10))/255,t);if(s=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return i(s[4]),this.setRGB(Math.min(100,parseFloat(s[1]))/100,Math.min(100,parseFloat(s[2]))/100,Math.min(100,parseFloat(s[3]))/100,t);break;case"hsl":case"hsla":if(s=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return i(s[4]),this.setHSL(parseFloat(s[1])/360,parseFloat(s[2])/100,parseFloat(s[3])/100,t);break;default:Le("Color: Unknown color model "+e)}}else if(r=/^\#([A-Fa-f\d]+)$/.exec(e)){let s=r[1],o=s.length;if(o===3)return this.setRGB(parseInt(s.charAt(0),16)/15,parseInt(s.charAt(1),16)/15,parseInt(s.charAt(2),16)/15,t);if(o===6)return this.setHex(parseInt(s,16),t);Le("Color: Invalid hex color "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=Yt){let i=Nf[e.toLowerCase()];return i!==void 0?this.setHex(i,t):Le("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=ii(e.r),this.g=ii(e.g),this.b=ii(e.b),this}copyLinearToSRGB(e){return this.r=Ir(e.r),this.g=Ir(e.g),this.b=Ir(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=Yt){return We.workingToColorSpace(Ut.copy(this),e),Math.round(Xe(Ut.r*255,0,255))*65536+Math.round(Xe(Ut.g*255,0,255))*256+Math.round(Xe(Ut.b*255,0,255))}getHexString(e=Yt){return("000000"+this.getHex(e).toString(16)).slice(-6)}getHSL(e,t=We.workingColorSpace){We.workingToColorSpace(Ut.copy(this),t);let i=Ut.r,r=Ut.g,s=Ut.b,o=Math.max(i,r,s),a=Math.min(i,r,s),l,c,u=(a+o)/2;if(a===o)l=0,c=0;else{let d=o-a;switch(c=u<=.5?d/(o+a):d/(2-o-a),o){case i:l=(r-s)/d+(r<s?6:0);break;case r:l=(s-i)/d+2;break;case s:l=(i-r)/d+4;break}l/=6}return e.h=l,e.s=c,e.l=u,e}getRGB(e,t=We.workingColorSpace){return We.workingToColorSpace(Ut.copy(this),t),e.r=Ut.r,e.g=Ut.g,e.b=Ut.b,e}getStyle(e=Yt){We.workingToColorSpace(Ut.copy(this),e);let t=Ut.r,i=Ut.g,r=Ut.b;return e!==Yt?`color(${e} ${t.toFixed(3)} ${i.toFixed(3)} ${r.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(i*255)},${Math.round(r*255)})`}offsetHSL(e,t,i){return this.getHSL(yn),this.setHSL(yn.h+e,yn.s+t,yn.l+i)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,i){return this.r=e.r+(t.r-e.r)*i,this.g=e.g+(t.g-e.g)*i,this.b=e.b+(t.b-e.b)*i,this}lerpHSL(e,t){this.getHSL(yn),e.getHSL(Oi),yn.s===0&&(yn.h=Oi.h),Oi.s===0&&(Oi.h=yn.h);let i=Yl(yn.h,Oi.h,t),r=Yl(yn.s,Oi.s,t),s=Yl(yn.l,Oi.l,t);return this.setHSL(i,r,s),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,i=this.g,r=this.b,s=e.elements;return this.r=s[0]*t+s[3]*i+s[6]*r,this.g=s[1]*t+s[4]*i+s[7]*r,this.b=s[2]*t+s[5]*i+s[8]*r,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},Ut=new Ye;Ye.NAMES=Nf;var vs=class extends zn{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new _i,this.environmentIntensity=1,this.environmentRotation=new _i,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},vn=new W,Qn=new W,ic=new W,ei=new W,wr=new W,Mr=new W,Ud=new W,rc=new W,sc=new W,oc=new W,ac=new at,lc=new at,cc=new at,bs=class n{constructor(e=new W,t=new W,i=new W){this.a=e,this.b=t,this.c=i}static getNormal(e,t,i,r){r.subVectors(i,t),vn.subVectors(e,t),r.cross(vn);let s=r.lengthSq();return s>0?r.multiplyScalar(1/Math.sqrt(s)):r.set(0,0,0)}static getBarycoord(e,t,i,r,s){vn.subVectors(r,t),Qn.subVectors(i,t),ic.subVectors(e,t);let o=vn.dot(vn),a=vn.dot(Qn),l=vn.dot(ic),c=Qn.dot(Qn),u=Qn.dot(ic),d=o*c-a*a;if(d===0)return s.set(0,0,0),null;let h=1/d,f=(c*l-a*u)*h,g=(o*u-a*l)*h;return s.set(1-f-g,g,f)}static containsPoint(e,t,i,r){return this.getBarycoord(e,t,i,r,ei)===null?!1:ei.x>=0&&ei.y>=0&&ei.x+ei.y<=1}static getInterpolation(e,t,i,r,s,o,a,l){return this.getBarycoord(e,t,i,r,ei)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(s,ei.x),l.addScaledVector(o,ei.y),l.addScaledVector(a,ei.z),l)}static getInterpolatedAttribute(e,t,i,r,s,o){return ac.setScalar(0),lc.setScalar(0),cc.setScalar(0),ac.fromBufferAttribute(e,t),lc.fromBufferAttribute(e,i),cc.fromBufferAttribute(e,r),o.setScalar(0),o.addScaledVector(ac,s.x),o.addScaledVector(lc,s.y),o.addScaledVector(cc,s.z),o}static isFrontFacing(e,t,i,r){return vn.subVectors(i,t),Qn.subVectors(e,t),vn.cross(Qn).dot(r)<0}set(e,t,i){return this.a.copy(e),this.b.copy(t),this.c.copy(i),this}setFromPointsAndIndices(e,t,i,r){return this.a.copy(e[t]),this.b.copy(e[i]),this.c.copy(e[r]),this}setFromAttributeAndIndices(e,t,i,r){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,i),this.c.fromBufferAttribute(e,r),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return vn.subVectors(this.c,this.b),Qn.subVectors(this.a,this.b),vn.cross(Qn).length()*.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return n.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return n.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,i,r,s){return n.getInterpolation(e,this.a,this.b,this.c,t,i,r,s)}containsPoint(e){return n.containsPoint(e,this.a,this.b,this.c)}isFrontFacing(e){return n.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let i=this.a,r=this.b,s=this.c,o,a;wr.subVectors(r,i),Mr.subVectors(s,i),rc.subVectors(e,i);let l=wr.dot(rc),c=Mr.dot(rc);if(l<=0&&c<=0)return t.copy(i);sc.subVectors(e,r);let u=wr.dot(sc),d=Mr.dot(sc);if(u>=0&&d<=u)return t.copy(r);let h=l*d-u*c;if(h<=0&&l>=0&&u<=0&&l-u>0)return o=l/(l-u),t.copy(i).addScaledVector(wr,o);oc.subVectors(e,s);let f=wr.dot(oc),g=Mr.dot(oc);if(g>=0&&f<=g)return t.copy(s);let _=f*c-l*g;if(_<=0&&c>=0&&g<=0)return a=c/(c-g),t.copy(i).addScaledVector(Mr,a);let p=u*g-f*d;if(p<=0&&d-u>=0&&f-g>=0)return Ud.subVectors(s,r),a=(d-u)/(d-u+(f-g)),t.copy(r).addScaledVector(Ud,a);let m=1/(p+_+h);return o=_*m,a=h*m,t.copy(i).addScaledVector(wr,o).addScaledVector(Mr,a)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},yi=class{constructor(e=new W(1/0,1/0,1/0),t=new W(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,i=e.length;t<i;t+=3)this.expandByPoint(bn.fromArray(e,t));return this}setFromBufferAttribute(e){this.makeEmpty();for(let t=0,i=e.count;t<i;t++)this.expandByPoint(bn.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,i=e.length;t<i;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let i=bn.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(i),this.max.copy(e).add(i),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let i=e.geometry;if(i!==void 0){let s=i.getAttribute("position");if(t===!0&&s!==void 0&&e.isInstancedMesh!==!0&&e.isBatchedMesh!==!0)for(let o=0,a=s.count;o<a;o++)e.isMesh===!0?e.getVertexPosition(o,bn):bn.fromBufferAttribute(s,o),bn.applyMatrix4(e.matrixWorld),this.expandByPoint(bn);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),wo.copy(e.boundingBox)):(i.boundingBox===null&&i.computeBoundingBox(),wo.copy(i.boundingBox)),wo.applyMatrix4(e.matrixWorld),this.union(wo)}let r=e.children;for(let s=0,o=r.length;s<o;s++)this.expandByObject(r[s],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,bn),bn.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,i;return e.normal.x>0?(t=e.normal.x*this.min.x,i=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,i=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,i+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,i+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,i+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,i+=e.normal.z*this.min.z),t<=-e.constant&&i>=-e.constant}intersectsTriangle(e){if(this.isEmpty()||(this.getCenter(us),Mo.subVectors(this.max,us),Sr.subVectors(e.a,us),Ar.subVectors(e.b,us),Tr.subVectors(e.c,us),!uc(d0,Sr,Ar,Tr,Mo)))return!1;mi.subVectors(Ar,Sr),gi.subVectors(Tr,Ar),Bi.subVectors(Sr,Tr);let t=[0,-mi.z,mi.y,0,-gi.z,gi.y,0,-Bi.z,Bi.y,mi.z,0,-mi.x,gi.z,0,-gi.x,Bi.z,0,-Bi.x,-mi.y,mi.x,0,-gi.y,gi.x,0,-Bi.y,Bi.x,0];return uc(t,Sr,Ar,Tr,Mo)?(So.crossVectors(mi,gi),t=[So.x,So.y,So.z],uc(t,Sr,Ar,Tr,Mo)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,bn).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(bn).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:(ti[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),ti[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),ti[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),ti[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),ti[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),ti[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(e),ti[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),ti[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints(ti),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(e.min),this.max.fromArray(e.max),this}},ti=[new W,new W,new W,new W,new W,new W,new W,new W],bn=new W,wo=new yi,Sr=new W,Ar=new W,Tr=new W,mi=new W,gi=new W,Bi=new W,us=new W,Mo=new W,So=new W,ki=new W,d0=[1,0,0,0,1,0,0,0,1];function uc(n,e,t,i,r){for(let s=0,o=n.length-3;s<=o;s+=3){ki.fromArray(n,s);let a=r.x*Math.abs(ki.x)+r.y*Math.abs(ki.y)+r.z*Math.abs(ki.z),l=e.dot(ki),c=t.dot(ki),u=i.dot(ki);if(Math.max(-Math.max(l,c,u),Math.min(l,c,u))>a)return!1}return!0}var yt=new W,Ao=new qe,f0=0,Pt=class extends Bn{constructor(e,t,i=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:f0++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=i,this.usage=Cf,this.updateRanges=[],this.gpuType=un,this.version=0,this._normalizationScale=e!==void 0?Kc(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,i){e*=this.itemSize,i*=t.itemSize;for(let r=0,s=this.itemSize;r<s;r++)this.array[e+r]=t.array[i+r];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,i=this.count;t<i;t++)Ao.fromBufferAttribute(this,t),Ao.applyMatrix3(e),this.setXY(t,Ao.x,Ao.y);else if(this.itemSize===3)for(let t=0,i=this.count;t<i;t++)yt.fromBufferAttribute(this,t),yt.applyMatrix3(e),this.setXYZ(t,yt.x,yt.y,yt.z);return this}applyMatrix4(e){for(let t=0,i=this.count;t<i;t++)yt.fromBufferAttribute(this,t),yt.applyMatrix4(e),this.setXYZ(t,yt.x,yt.y,yt.z);return this}applyNormalMatrix(e){for(let t=0,i=this.count;t<i;t++)yt.fromBufferAttribute(this,t),yt.applyNormalMatrix(e),this.setXYZ(t,yt.x,yt.y,yt.z);return this}transformDirection(e){for(let t=0,i=this.count;t<i;t++)yt.fromBufferAttribute(this,t),yt.transformDirection(e),this.setXYZ(t,yt.x,yt.y,yt.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let i=this.array[e*this.itemSize+t];return this.normalized&&(i=this._denormalize(i)),i}setComponent(e,t,i){return this.normalized&&(i=this._normalize(i)),this.array[e*this.itemSize+t]=i,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,i){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),i=this._normalize(i)),this.array[e+0]=t,this.array[e+1]=i,this}setXYZ(e,t,i,r){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),i=this._normalize(i),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=i,this.array[e+2]=r,this}setXYZW(e,t,i,r,s){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),i=this._normalize(i),r=this._normalize(r),s=this._normalize(s)),this.array[e+0]=t,this.array[e+1]=i,this.array[e+2]=r,this.array[e+3]=s,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):e0(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):t0(e,this.array)}};var ws=class extends Pt{constructor(e,t,i){super(new Uint16Array(e),t,i)}};var Ms=class extends Pt{constructor(e,t,i){super(new Uint32Array(e),t,i)}};var on=class extends Pt{constructor(e,t,i){super(new Float32Array(e),t,i)}},p0=new yi,hs=new W,hc=new W,Ur=class{constructor(e=new W,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let i=this.center;t!==void 0?i.copy(t):p0.setFromPoints(e).getCenter(i);let r=0;for(let s=0,o=e.length;s<o;s++)r=Math.max(r,i.distanceToSquared(e[s]));return this.radius=Math.sqrt(r),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let i=this.center.distanceToSquared(e);return t.copy(e),i>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;hs.subVectors(e,this.center);let t=hs.lengthSq();if(t>this.radius*this.radius){let i=Math.sqrt(t),r=(i-this.radius)*.5;this.center.addScaledVector(hs,r/i),this.radius+=r}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(hc.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(hs.copy(e.center).add(hc)),this.expandByPoint(hs.copy(e.center).sub(hc))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},m0=0,rn=new ot,dc=new zn,Er=new W,$t=new yi,ds=new yi,Nn=new W,To=new W,Eo=new W,an=class n extends Bn{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:m0++}),this.uuid=Bs(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(e){return Array.isArray(e)?this.index=new(Jg(e)?Ms:ws)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==void 0}addGroup(e,t,i=0){this.groups.push({start:e,count:t,materialIndex:i})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let i=this.attributes.normal;if(i!==void 0){let s=new Ne().getNormalMatrix(e);i.applyNormalMatrix(s),i.needsUpdate=!0}let r=this.attributes.tangent;return r!==void 0&&(r.transformDirection(e),r.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return rn.makeRotationFromQuaternion(e),this.applyMatrix4(rn),this}rotateX(e){return rn.makeRotationX(e),this.applyMatrix4(rn),this}rotateY(e){return rn.makeRotationY(e),this.applyMatrix4(rn),this}rotateZ(e){return rn.makeRotationZ(e),this.applyMatrix4(rn),this}translate(e,t,i){return rn.makeTranslation(e,t,i),this.applyMatrix4(rn),this}scale(e,t,i){return rn.makeScale(e,t,i),this.applyMatrix4(rn),this}lookAt(e){return dc.lookAt(e),dc.updateMatrix(),this.applyMatrix4(dc.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(Er).negate(),this.translate(Er.x,Er.y,Er.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let i=[];for(let r=0,s=e.length;r<s;r++){let o=e[r];i.push(o.x,o.y,o.z||0)}this.setAttribute("position",new on(i,3))}else{let i=Math.min(e.length,t.count);for(let r=0;r<i;r++){let s=e[r];t.setXYZ(r,s.x,s.y,s.z||0)}e.length>t.count&&Le("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new yi);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){Pe("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new W(-1/0,-1/0,-1/0),new W(1/0,1/0,1/0));return}if(e!==void 0){if(this.boundingBox.setFromBufferAttribute(e),t)for(let i=0,r=t.length;i<r;i++){let s=t[i];$t.setFromBufferAttribute(s),this.morphTargetsRelative?(To.addVectors(this.boundingBox.min,$t.min),Eo.addVectors(this.boundingBox.max,$t.max),this.boundingBox.expandByPoint(To),this.boundingBox.expandByPoint(Eo)):(this.boundingBox.expandByPoint($t.min),this.boundingBox.expandByPoint($t.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&Pe('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Ur);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){Pe("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new W,1/0);return}if(e){let i=this.boundingSphere.center;if($t.setFromBufferAttribute(e),t)for(let s=0,o=t.length;s<o;s++){let a=t[s];ds.setFromBufferAttribute(a),this.morphTargetsRelative?(To.addVectors($t.min,ds.min),Eo.addVectors($t.max,ds.max),$t.expandByPoint(To),$t.expandByPoint(Eo)):($t.expandByPoint(ds.min),$t.expandByPoint(ds.max))}$t.getCenter(i);let r=0;for(let s=0,o=e.count;s<o;s++)Nn.fromBufferAttribute(e,s),r=Math.max(r,i.distanceToSquared(Nn));if(t)for(let s=0,o=t.length;s<o;s++){let a=t[s],l=this.morphTargetsRelative;for(let c=0,u=a.count;c<u;c++)Nn.fromBufferAttribute(a,c),l&&(Er.fromBufferAttribute(e,c),Nn.add(Er)),r=Math.max(r,i.distanceToSquared(Nn))}this.boundingSphere.radius=Math.sqrt(r),isNaN(this.boundingSphere.radius)&&Pe('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){Pe("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let i=t.position,r=t.normal,s=t.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==i.count)&&(o=new Pt(new Float32Array(4*i.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(i.count);for(let E=0;E<i.count;E++)a[E]=new W,l[E]=new W;let u=new W,d=new W,h=new W,f=new qe,g=new qe,_=new qe,p=new W,m=new W;function y(E,C,L){c[E]=c[C]=c[L]=1,u.fromBufferAttribute(i,E),d.fromBufferAttribute(i,C),h.fromBufferAttribute(i,L),f.fromBufferAttribute(s,E),g.fromBufferAttribute(s,C),_.fromBufferAttribute(s,L),d.sub(u),h.sub(u),g.sub(f),_.sub(f);let F=1/(g.x*_.y-_.x*g.y);isFinite(F)&&(p.copy(d).multiplyScalar(_.y).addScaledVector(h,-g.y).multiplyScalar(F),m.copy(h).multiplyScalar(g.x).addScaledVector(d,-_.x).multiplyScalar(F),a[E].add(p),a[C].add(p),a[L].add(p),l[E].add(m),l[C].add(m),l[L].add(m))}let v=this.groups;v.length===0&&(v=[{start:0,count:e.count}]);for(let E=0,C=v.length;E<C;++E){let L=v[E],F=L.start,I=L.count;for(let D=F,k=Math.min(e.count,F+I);D<k;D+=3)y(e.getX(D+0),e.getX(D+1),e.getX(D+2))}let w=new W,T=new W,b=new W,x=new W;function S(E){b.fromBufferAttribute(r,E),x.copy(b);let C=a[E];w.copy(C),w.sub(b.multiplyScalar(b.dot(C))).normalize(),w.lengthSq()===0&&(Math.abs(x.x)<.9?w.set(1,0,0):w.set(0,1,0),w.crossVectors(x,w).normalize()),T.crossVectors(x,C);let F=T.dot(l[E])<0?-1:1;o.setXYZW(E,w.x,w.y,w.z,F)}for(let E=0,C=i.count;E<C;++E)c[E]&&S(E);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let i=this.getAttribute("normal");if(i===void 0||i.count!==t.count)i=new Pt(new Float32Array(t.count*3),3),this.setAttribute("normal",i);else for(let h=0,f=i.count;h<f;h++)i.setXYZ(h,0,0,0);let r=new W,s=new W,o=new W,a=new W,l=new W,c=new W,u=new W,d=new W;if(e)for(let h=0,f=e.count;h<f;h+=3){let g=e.getX(h+0),_=e.getX(h+1),p=e.getX(h+2);r.fromBufferAttribute(t,g),s.fromBufferAttribute(t,_),o.fromBufferAttribute(t,p),u.subVectors(o,s),d.subVectors(r,s),u.cross(d),a.fromBufferAttribute(i,g),l.fromBufferAttribute(i,_),c.fromBufferAttribute(i,p),a.add(u),l.add(u),c.add(u),i.setXYZ(g,a.x,a.y,a.z),i.setXYZ(_,l.x,l.y,l.z),i.setXYZ(p,c.x,c.y,c.z)}else for(let h=0,f=t.count;h<f;h+=3)r.fromBufferAttribute(t,h+0),s.fromBufferAttribute(t,h+1),o.fromBufferAttribute(t,h+2),u.subVectors(o,s),d.subVectors(r,s),u.cross(d),i.setXYZ(h+0,u.x,u.y,u.z),i.setXYZ(h+1,u.x,u.y,u.z),i.setXYZ(h+2,u.x,u.y,u.z);this.normalizeNormals(),i.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,i=e.count;t<i;t++)Nn.fromBufferAttribute(e,t),Nn.normalize(),e.setXYZ(t,Nn.x,Nn.y,Nn.z)}toNonIndexed(){function e(a,l){let c=a.array,u=a.itemSize,d=a.normalized,h=new c.constructor(l.length*u),f=0,g=0;for(let _=0,p=l.length;_<p;_++){a.isInterleavedBufferAttribute?f=l[_]*a.data.stride+a.offset:f=l[_]*u;for(let m=0;m<u;m++)h[g++]=c[f++]}return new Pt(h,u,d)}if(this.index===null)return Le("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new n,i=this.index.array,r=this.attributes;for(let a in r){let l=r[a],c=e(l,i);t.setAttribute(a,c)}let s=this.morphAttributes;for(let a in s){let l=[],c=s[a];for(let u=0,d=c.length;u<d;u++){let h=c[u],f=e(h,i);l.push(f)}t.morphAttributes[a]=l}t.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];t.addGroup(c.start,c.count,c.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(e[c]=l[c]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let i=this.attributes;for(let l in i){let c=i[l];e.data.attributes[l]=c.toJSON(e.data)}let r={},s=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],u=[];for(let d=0,h=c.length;d<h;d++){let f=c[d];u.push(f.toJSON(e.data))}u.length>0&&(r[l]=u,s=!0)}s&&(e.data.morphAttributes=r,e.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(e.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(e.data.boundingSphere=a.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let i=e.index;i!==null&&this.setIndex(i.clone());let r=e.attributes;for(let c in r){let u=r[c];this.setAttribute(c,u.clone(t))}let s=e.morphAttributes;for(let c in s){let u=[],d=s[c];for(let h=0,f=d.length;h<f;h++)u.push(d[h].clone(t));this.morphAttributes[c]=u}this.morphTargetsRelative=e.morphTargetsRelative;let o=e.groups;for(let c=0,u=o.length;c<u;c++){let d=o[c];this.addGroup(d.start,d.count,d.materialIndex)}let a=e.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}};var fc=new W,g0=new W,x0=new Ne,wn=class{constructor(e=new W(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,i,r){return this.normal.set(e,t,i),this.constant=r,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,i){let r=fc.subVectors(i,t).cross(g0.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(r,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,i=!0){let r=e.delta(fc),s=this.normal.dot(r);if(s===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let o=-(e.start.dot(this.normal)+this.constant)/s;return i===!0&&(o<0||o>1)?null:t.copy(e.start).addScaledVector(r,o)}intersectsLine(e){let t=this.distanceToPoint(e.start),i=this.distanceToPoint(e.end);return t<0&&i>0||i<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let i=t||x0.getNormalMatrix(e),r=this.coplanarPoint(fc).applyMatrix4(e),s=this.normal.applyMatrix3(i).normalize();return this.constant=-r.dot(s),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},_0=0,Hi=class extends Bn{constructor(){super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:_0++}),this.uuid=Bs(),this.name="",this.type="Material",this.blending=zr,this.side=Mi,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=Tc,this.blendDst=Ec,this.blendEquation=Yi,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new Ye(0,0,0),this.blendAlpha=0,this.depthFunc=Lr,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=wf,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=qo,this.stencilZFail=qo,this.stencilZPass=qo,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let i=e[t];if(i===void 0){Le(`Material: parameter '${t}' has value of undefined.`);continue}let r=this[t];if(r===void 0){Le(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}r&&r.isColor?r.set(i):r&&r.isVector2&&i&&i.isVector2||r&&r.isEuler&&i&&i.isEuler||r&&r.isVector3&&i&&i.isVector3?r.copy(i):this[t]=i}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let i={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};i.uuid=this.uuid,i.type=this.type,i.blending=this.blending,i.side=this.side,i.shadowSide=this.shadowSide,i.vertexColors=this.vertexColors,i.opacity=this.opacity,i.transparent=this.transparent,i.blendSrc=this.blendSrc,i.blendDst=this.blendDst,i.blendEquation=this.blendEquation,i.blendSrcAlpha=this.blendSrcAlpha,i.blendDstAlpha=this.blendDstAlpha,i.blendEquationAlpha=this.blendEquationAlpha,i.blendColor=this.blendColor.getHex(),i.blendAlpha=this.blendAlpha,i.depthFunc=this.depthFunc,i.depthTest=this.depthTest,i.depthWrite=this.depthWrite,i.colorWrite=this.colorWrite,i.clipIntersection=this.clipIntersection,i.clipShadows=this.clipShadows,i.stencilWriteMask=this.stencilWriteMask,i.stencilFunc=this.stencilFunc,i.stencilRef=this.stencilRef,i.stencilFuncMask=this.stencilFuncMask,i.stencilFail=this.stencilFail,i.stencilZFail=this.stencilZFail,i.stencilZPass=this.stencilZPass,i.stencilWrite=this.stencilWrite,i.polygonOffset=this.polygonOffset,i.polygonOffsetFactor=this.polygonOffsetFactor,i.polygonOffsetUnits=this.polygonOffsetUnits,i.dithering=this.dithering,i.alphaTest=this.alphaTest,i.alphaHash=this.alphaHash,i.alphaToCoverage=this.alphaToCoverage,i.premultipliedAlpha=this.premultipliedAlpha,i.forceSinglePass=this.forceSinglePass,i.allowOverride=this.allowOverride,i.visible=this.visible,i.toneMapped=this.toneMapped,i.name=this.name,this.color&&this.color.isColor&&(i.color=this.color.getHex()),this.roughness!==void 0&&(i.roughness=this.roughness),this.metalness!==void 0&&(i.metalness=this.metalness),this.sheen!==void 0&&(i.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(i.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(i.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(i.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(i.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(i.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(i.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(i.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(i.shininess=this.shininess),this.clearcoat!==void 0&&(i.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(i.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(i.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(i.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(i.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(i.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(i.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,i.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(i.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(i.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(i.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(i.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(i.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(i.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(i.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(i.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(i.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(i.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(i.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(i.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(i.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(i.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(i.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(i.alphaMap=this.alphaMap.toJSON(e).uuid),this.lightMap&&this.lightMap.isTexture&&(i.lightMap=this.lightMap.toJSON(e).uuid,i.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(i.aoMap=this.aoMap.toJSON(e).uuid,i.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(i.bumpMap=this.bumpMap.toJSON(e).uuid,i.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(i.normalMap=this.normalMap.toJSON(e).uuid,i.normalMapType=this.normalMapType,i.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(i.displacementMap=this.displacementMap.toJSON(e).uuid,i.displacementScale=this.displacementScale,i.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(i.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(i.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(i.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(i.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(i.specularIntensityMap=this.specularIntensityMap.toJSON(e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(i.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(i.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(i.combine=this.combine)),this.envMapRotation!==void 0&&(i.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(i.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(i.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(i.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(i.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(i.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(i.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.thickness!==void 0&&(i.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(i.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(i.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(i.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(i.size=this.size),this.sizeAttenuation!==void 0&&(i.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(i.clippingPlanes=this.clippingPlanes.map(s=>s.toJSON())),this.rotation!==void 0&&(i.rotation=this.rotation),this.depthPacking!==void 0&&(i.depthPacking=this.depthPacking),this.linewidth!==void 0&&(i.linewidth=this.linewidth),this.linecap!==void 0&&(i.linecap=this.linecap),this.linejoin!==void 0&&(i.linejoin=this.linejoin),this.dashSize!==void 0&&(i.dashSize=this.dashSize),this.gapSize!==void 0&&(i.gapSize=this.gapSize),this.scale!==void 0&&(i.scale=this.scale),this.wireframe!==void 0&&(i.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(i.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(i.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(i.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(i.flatShading=this.flatShading),this.fog!==void 0&&(i.fog=this.fog),Object.keys(this.userData).length>0&&(i.userData=this.userData);function r(s){let o=[];for(let a in s){let l=s[a];delete l.metadata,o.push(l)}return o}if(t){let s=r(e.textures),o=r(e.images);s.length>0&&(i.textures=s),o.length>0&&(i.images=o)}return i}fromJSON(e,t){if(e.uuid!==void 0&&(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new Ye().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(i=>new wn().fromJSON(i))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let i=e.normalScale;Array.isArray(i)===!1&&(i=[i,i]),this.normalScale=new qe().fromArray(i)}return e.displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new qe().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,i=null;if(t!==null){let r=t.length;i=new Array(r);for(let s=0;s!==r;++s)i[s]=t[s].clone()}return this.clippingPlanes=i,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.version++}};var ni=new W,pc=new W,Co=new W,Ro=new W,aa=class{constructor(e=new W,t=new W(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){return this.origin.copy(this.at(e,ni)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let i=t.dot(this.direction);return i<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,i)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=ni.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(ni.copy(this.origin).addScaledVector(this.direction,t),ni.distanceToSquared(e))}distanceSqToSegment(e,t,i,r){pc.copy(e).add(t).multiplyScalar(.5),Co.copy(t).sub(e).normalize(),Ro.copy(this.origin).sub(pc);let s=e.distanceTo(t)*.5,o=-this.direction.dot(Co),a=Ro.dot(this.direction),l=-Ro.dot(Co),c=Ro.lengthSq(),u=Math.abs(1-o*o),d,h,f,g;if(u>0)if(d=o*l-a,h=o*a-l,g=s*u,d>=0)if(h>=-g)if(h<=g){let _=1/u;d*=_,h*=_,f=d*(d+o*h+2*a)+h*(o*d+h+2*l)+c}else h=s,d=Math.max(0,-(o*h+a)),f=-d*d+h*(h+2*l)+c;else h=-s,d=Math.max(0,-(o*h+a)),f=-d*d+h*(h+2*l)+c;else h<=-g?(d=Math.max(0,-(-o*s+a)),h=d>0?-s:Math.min(Math.max(-s,-l),s),f=-d*d+h*(h+2*l)+c):h<=g?(d=0,h=Math.min(Math.max(-s,-l),s),f=h*(h+2*l)+c):(d=Math.max(0,-(o*s+a)),h=d>0?s:Math.min(Math.max(-s,-l),s),f=-d*d+h*(h+2*l)+c);else h=o>0?-s:s,d=Math.max(0,-(o*h+a)),f=-d*d+h*(h+2*l)+c;return i&&i.copy(this.origin).addScaledVector(this.direction,d),r&&r.copy(pc).addScaledVector(Co,h),f}intersectSphere(e,t){if(e.radius<0)return null;ni.subVectors(e.center,this.origin);let i=ni.dot(this.direction),r=ni.dot(ni)-i*i,s=e.radius*e.radius;if(r>s)return null;let o=Math.sqrt(s-r),a=i-o,l=i+o;return l<0?null:a<0?this.at(l,t):this.at(a,t)}intersectsSphere(e){return e.radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let i=-(this.origin.dot(e.normal)+e.constant)/t;return i>=0?i:null}intersectPlane(e,t){let i=this.distanceToPlane(e);return i===null?null:this.at(i,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.dot(this.direction)*t<0}intersectBox(e,t){let i,r,s,o,a,l,c=1/this.direction.x,u=1/this.direction.y,d=1/this.direction.z,h=this.origin;return c>=0?(i=(e.min.x-h.x)*c,r=(e.max.x-h.x)*c):(i=(e.max.x-h.x)*c,r=(e.min.x-h.x)*c),u>=0?(s=(e.min.y-h.y)*u,o=(e.max.y-h.y)*u):(s=(e.max.y-h.y)*u,o=(e.min.y-h.y)*u),i>o||s>r||((s>i||isNaN(i))&&(i=s),(o<r||isNaN(r))&&(r=o),d>=0?(a=(e.min.z-h.z)*d,l=(e.max.z-h.z)*d):(a=(e.max.z-h.z)*d,l=(e.min.z-h.z)*d),i>l||a>r)||((a>i||i!==i)&&(i=a),(l<r||r!==r)&&(r=l),r<0)?null:this.at(i>=0?i:r,t)}intersectsBox(e){return this.intersectBox(e,ni)!==null}intersectTriangle(e,t,i,r,s){let o=this.origin,a=this.direction,l=a.x,c=a.y,u=a.z,d=e.x-o.x,h=e.y-o.y,f=e.z-o.z,g=t.x-o.x,_=t.y-o.y,p=t.z-o.z,m=i.x-o.x,y=i.y-o.y,v=i.z-o.z,w=Math.abs(l),T=Math.abs(c),b=Math.abs(u),x,S,E,C,L,F,I,D,k,H,O,Z;if(w>=T&&w>=b?(E=l,F=d,k=g,Z=m,l>=0?(x=c,S=u,C=h,L=f,I=_,D=p,H=y,O=v):(x=u,S=c,C=f,L=h,I=p,D=_,H=v,O=y)):T>=b?(E=c,F=h,k=_,Z=y,c>=0?(x=u,S=l,C=f,L=d,I=p,D=g,H=v,O=m):(x=l,S=u,C=d,L=f,I=g,D=p,H=m,O=v)):(E=u,F=f,k=p,Z=v,u>=0?(x=l,S=c,C=d,L=h,I=g,D=_,H=m,O=y):(x=c,S=l,C=h,L=d,I=_,D=g,H=y,O=m)),E===0)return null;let $=x/E,Q=S/E,de=1/E,ae=C-$*F,Ue=L-Q*F,q=I-$*k,fe=D-Q*k,re=H-$*Z,Me=O-Q*Z,me=re*fe-Me*q,De=ae*Me-Ue*re,gt=q*Ue-fe*ae;if(r){if(me<0||De<0||gt<0)return null}else if((me<0||De<0||gt<0)&&(me>0||De>0||gt>0))return null;let Ee=me+De+gt;if(Ee===0)return null;let je=de*(me*F+De*k+gt*Z);return(Ee>0?je<0:je>0)?null:this.at(je/Ee,s)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},la=class extends Hi{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new Ye(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new _i,this.combine=Cc,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},Od=new ot,zi=new aa,Po=new Ur,Bd=new W,Io=new W,Lo=new W,No=new W,kd=new W,zd=new W,Gd=new W,Do=new qe,Fo=new qe,Uo=new qe,mc=new at,Oo=new at,Vd=new W,Bo=new W,ln=class extends zn{constructor(e=new an,t=new la){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,i=Object.keys(t);if(i.length>0){let r=t[i[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,i){let r=this.geometry,s=r.attributes[e],o=r.morphAttributes[e],a=r.morphTargetsRelative;i.fromBufferAttribute(s,t);let l=this.morphTargetInfluences;if(o&&l){Oo.setScalar(0);for(let c=0,u=o.length;c<u;c++){let d=l[c];d!==0&&(mc.fromBufferAttribute(o[c],t),a?Oo.addScaledVector(mc,d):Oo.addScaledVector(mc.sub(i),d))}i.add(Oo)}return i}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let i=this.geometry,r=this.material,s=this.matrixWorld;r!==void 0&&(i.boundingSphere===null&&i.computeBoundingSphere(),Po.copy(i.boundingSphere),Po.applyMatrix4(s),zi.copy(e.ray).recast(e.near),!(Po.containsPoint(zi.origin)===!1&&(zi.intersectSphere(Po,Bd)===null||zi.origin.distanceToSquared(Bd)>(e.far-e.near)**2))&&(Od.copy(s).invert(),zi.copy(e.ray).applyMatrix4(Od),!(i.boundingBox!==null&&zi.intersectsBox(i.boundingBox)===!1)&&this._computeIntersections(e,t,zi)))}_computeIntersections(e,t,i){let r,s=this.geometry,o=this.material,a=s.index,l=s.attributes.position,c=s.attributes.uv,u=s.attributes.uv1,d=s.attributes.normal,h=s.groups,f=s.drawRange;if(a!==null)if(Array.isArray(o))for(let g=0,_=h.length;g<_;g++){let p=h[g],m=o[p.materialIndex],y=Math.max(p.start,f.start),v=Math.min(a.count,Math.min(p.start+p.count,f.start+f.count));for(let w=y,T=v;w<T;w+=3){let b=a.getX(w),x=a.getX(w+1),S=a.getX(w+2);r=ko(this,m,e,i,c,u,d,b,x,S),r&&(r.faceIndex=Math.floor(w/3),r.face.materialIndex=p.materialIndex,t.push(r))}}else{let g=Math.max(0,f.start),_=Math.min(a.count,f.start+f.count);for(let p=g,m=_;p<m;p+=3){let y=a.getX(p),v=a.getX(p+1),w=a.getX(p+2);r=ko(this,o,e,i,c,u,d,y,v,w),r&&(r.faceIndex=Math.floor(p/3),t.push(r))}}else if(l!==void 0)if(Array.isArray(o))for(let g=0,_=h.length;g<_;g++){let p=h[g],m=o[p.materialIndex],y=Math.max(p.start,f.start),v=Math.min(l.count,Math.min(p.start+p.count,f.start+f.count));for(let w=y,T=v;w<T;w+=3){let b=w,x=w+1,S=w+2;r=ko(this,m,e,i,c,u,d,b,x,S),r&&(r.faceIndex=Math.floor(w/3),r.face.materialIndex=p.materialIndex,t.push(r))}}else{let g=Math.max(0,f.start),_=Math.min(l.count,f.start+f.count);for(let p=g,m=_;p<m;p+=3){let y=p,v=p+1,w=p+2;r=ko(this,o,e,i,c,u,d,y,v,w),r&&(r.faceIndex=Math.floor(p/3),t.push(r))}}}};function y0(n,e,t,i,r,s,o,a){let l;if(e.side===Gt?l=i.intersectTriangle(o,s,r,!0,a):l=i.intersectTriangle(r,s,o,e.side===Mi,a),l===null)return null;Bo.copy(a),Bo.applyMatrix4(n.matrixWorld);let c=t.ray.origin.distanceTo(Bo);return c<t.near||c>t.far?null:{distance:c,point:Bo.clone(),object:n}}function ko(n,e,t,i,r,s,o,a,l,c){n.getVertexAttribute("position",a,Io),n.getVertexAttribute("position",l,Lo),n.getVertexAttribute("position",c,No);let u=y0(n,e,t,i,Io,Lo,No,Vd);if(u){let d=new W;bs.getBarycoord(Vd,Io,Lo,No,d),r&&(n.getVertexAttribute("uv",a,Do),n.getVertexAttribute("uv",l,Fo),n.getVertexAttribute("uv",c,Uo),u.uv=new qe().addScaledVector(Do,d.x).addScaledVector(Fo,d.y).addScaledVector(Uo,d.z)),s&&(n.getVertexAttribute("uv1",a,Do),n.getVertexAttribute("uv1",l,Fo),n.getVertexAttribute("uv1",c,Uo),u.uv1=new qe().addScaledVector(Do,d.x).addScaledVector(Fo,d.y).addScaledVector(Uo,d.z)),o&&(n.getVertexAttribute("normal",a,kd),n.getVertexAttribute("normal",l,zd),n.getVertexAttribute("normal",c,Gd),u.normal=new W().addScaledVector(kd,d.x).addScaledVector(zd,d.y).addScaledVector(Gd,d.z),u.normal.dot(i.direction)>0&&u.normal.multiplyScalar(-1));let h={a,b:l,c,normal:new W,materialIndex:0};bs.getNormal(Io,Lo,No,h.normal),u.face=h,u.barycoord=d}return u}var Wi=class extends Ht{constructor(e=null,t=1,i=1,r,s,o,a,l,c=dt,u=dt,d,h){super(null,o,a,l,c,u,r,s,d,h),this.isDataTexture=!0,this.image={data:e,width:t,height:i},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var Gi=new Ur,v0=new qe(.5,.5),zo=new W,Xi=class{constructor(e=new wn,t=new wn,i=new wn,r=new wn,s=new wn,o=new wn){this.planes=[e,t,i,r,s,o]}set(e,t,i,r,s,o){let a=this.planes;return a[0].copy(e),a[1].copy(t),a[2].copy(i),a[3].copy(r),a[4].copy(s),a[5].copy(o),this}copy(e){let t=this.planes;for(let i=0;i<6;i++)t[i].copy(e.planes[i]);return this}setFromProjectionMatrix(e,t=sn,i=!1){let r=this.planes,s=e.elements,o=s[0],a=s[1],l=s[2],c=s[3],u=s[4],d=s[5],h=s[6],f=s[7],g=s[8],_=s[9],p=s[10],m=s[11],y=s[12],v=s[13],w=s[14],T=s[15];if(r[0].setComponents(c-o,f-u,m-g,T-y).normalize(),r[1].setComponents(c+o,f+u,m+g,T+y).normalize(),r[2].setComponents(c+a,f+d,m+_,T+v).normalize(),r[3].setComponents(c-a,f-d,m-_,T-v).normalize(),i)r[4].setComponents(l,h,p,w).normalize(),r[5].setComponents(c-l,f-h,m-p,T-w).normalize();else if(r[4].setComponents(c-l,f-h,m-p,T-w).normalize(),t===sn)r[5].setComponents(c+l,f+h,m+p,T+w).normalize();else if(t===gs)r[5].setComponents(l,h,p,w).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)e.boundingSphere===null&&e.computeBoundingSphere(),Gi.copy(e.boundingSphere).applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),Gi.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(Gi)}intersectsSprite(e){Gi.center.set(0,0,0);let t=v0.distanceTo(e.center);return Gi.radius=.7071067811865476+t,Gi.applyMatrix4(e.matrixWorld),this.intersectsSphere(Gi)}intersectsSphere(e){let t=this.planes,i=e.center,r=-e.radius;for(let s=0;s<6;s++)if(t[s].distanceToPoint(i)<r)return!1;return!0}intersectsBox(e){let t=this.planes;for(let i=0;i<6;i++){let r=t[i];if(zo.x=r.normal.x>0?e.max.x:e.min.x,zo.y=r.normal.y>0?e.max.y:e.min.y,zo.z=r.normal.z>0?e.max.z:e.min.z,r.distanceToPoint(zo)<0)return!1}return!0}containsPoint(e){let t=this.planes;for(let i=0;i<6;i++)if(t[i].distanceToPoint(e)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},Hd=new ot,ca=class n{constructor(){this.coordinateSystem=sn,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,i=this._frustums;for(let r=0;r<t.length;r++){let s=t[r];Hd.multiplyMatrices(s.projectionMatrix,s.matrixWorldInverse),i[r]===void 0&&(i[r]=new Xi),i[r].setFromProjectionMatrix(Hd,s.coordinateSystem,s.reversedDepth)}return this._count=t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsSphere(e))return!0;return!1}intersectsBox(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,i=e._frustums;for(let r=0;r<e._count;r++)t[r]===void 0&&(t[r]=new Xi),t[r].copy(i[r]);return this._count=e._count,this}clone(){return new n().copy(this)}};var Ss=class extends Ht{constructor(e=[],t=si,i,r,s,o,a,l,c,u){super(e,t,i,r,s,o,a,l,c,u),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}};var ri=class extends Ht{constructor(e,t,i=Mn,r,s,o,a=dt,l=dt,c,u=On,d=1){if(u!==On&&u!==Hn)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let h={width:e,height:t,depth:d};super(h,r,s,o,a,l,u,i,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new Dr(Object.assign({},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},As=class extends ri{constructor(e,t=Mn,i=si,r,s,o=dt,a=dt,l,c=On){let u={width:e,height:e,depth:1},d=[u,u,u,u,u,u];super(e,e,t,i,r,s,o,a,l,c),this.image=d,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},Ts=class extends Ht{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},Or=class n extends an{constructor(e=1,t=1,i=1,r=1,s=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:i,widthSegments:r,heightSegments:s,depthSegments:o};let a=this;r=Math.floor(r),s=Math.floor(s),o=Math.floor(o);let l=[],c=[],u=[],d=[],h=0,f=0;g("z","y","x",-1,-1,i,t,e,o,s,0),g("z","y","x",1,-1,i,t,-e,o,s,1),g("x","z","y",1,1,e,i,t,r,o,2),g("x","z","y",1,-1,e,i,-t,r,o,3),g("x","y","z",1,-1,e,t,i,r,s,4),g("x","y","z",-1,-1,e,t,-i,r,s,5),this.setIndex(l),this.setAttribute("position",new on(c,3)),this.setAttribute("normal",new on(u,3)),this.setAttribute("uv",new on(d,2));function g(_,p,m,y,v,w,T,b,x,S,E){let C=w/x,L=T/S,F=w/2,I=T/2,D=b/2,k=x+1,H=S+1,O=0,Z=0,$=new W;for(let Q=0;Q<H;Q++){let de=Q*L-I;for(let ae=0;ae<k;ae++){let Ue=ae*C-F;$[_]=Ue*y,$[p]=de*v,$[m]=D,c.push($.x,$.y,$.z),$[_]=0,$[p]=0,$[m]=b>0?1:-1,u.push($.x,$.y,$.z),d.push(ae/x),d.push(1-Q/S),O+=1}}for(let Q=0;Q<S;Q++)for(let de=0;de<x;de++){let ae=h+de+k*Q,Ue=h+de+k*(Q+1),q=h+(de+1)+k*(Q+1),fe=h+(de+1)+k*Q;l.push(ae,Ue,fe),l.push(Ue,q,fe),Z+=6}a.addGroup(f,Z,E),f+=Z,h+=O}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}};var Es=class n extends an{constructor(e=1,t=1,i=1,r=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:i,heightSegments:r};let s=e/2,o=t/2,a=Math.floor(i),l=Math.floor(r),c=a+1,u=l+1,d=e/a,h=t/l,f=[],g=[],_=[],p=[];for(let m=0;m<u;m++){let y=m*h-o;for(let v=0;v<c;v++){let w=v*d-s;g.push(w,-y,0),_.push(0,0,1),p.push(v/a),p.push(1-m/l)}}for(let m=0;m<l;m++)for(let y=0;y<a;y++){let v=y+c*m,w=y+c*(m+1),T=y+1+c*(m+1),b=y+1+c*m;f.push(v,w,b),f.push(w,T,b)}this.setIndex(f),this.setAttribute("position",new on(g,3)),this.setAttribute("normal",new on(_,3)),this.setAttribute("uv",new on(p,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.width,e.height,e.widthSegments,e.heightSegments)}};function Ki(n){let e={};for(let t in n){e[t]={};for(let i in n[t]){let r=n[t][i];if(Wd(r))r.isRenderTargetTexture?(Le("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][i]=null):e[t][i]=r.clone();else if(Array.isArray(r))if(Wd(r[0])){let s=[];for(let o=0,a=r.length;o<a;o++)s[o]=r[o].clone();e[t][i]=s}else e[t][i]=r.slice();else e[t][i]=r}}return e}function Ot(n){let e={};for(let t=0;t<n.length;t++){let i=Ki(n[t]);for(let r in i)e[r]=i[r]}return e}function Wd(n){return n&&(n.isColor||n.isMatrix3||n.isMatrix4||n.isVector2||n.isVector3||n.isVector4||n.isTexture||n.isQuaternion)}function b0(n){let e=[];for(let t=0;t<n.length;t++)e.push(n[t].clone());return e}function jc(n){let e=n.getRenderTarget();return e===null?n.outputColorSpace:e.isXRRenderTarget===!0?e.texture.colorSpace:We.workingColorSpace}var Df={clone:Ki,merge:Ot},w0=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,M0=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,cn=class extends Hi{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=w0,this.fragmentShader=M0,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=Ki(e.uniforms),this.uniformsGroups=b0(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=this.glslVersion,t.uniforms={};for(let r in this.uniforms){let o=this.uniforms[r].value;o&&o.isTexture?t.uniforms[r]={type:"t",value:o.toJSON(e).uuid}:o&&o.isColor?t.uniforms[r]={type:"c",value:o.getHex()}:o&&o.isVector2?t.uniforms[r]={type:"v2",value:o.toArray()}:o&&o.isVector3?t.uniforms[r]={type:"v3",value:o.toArray()}:o&&o.isVector4?t.uniforms[r]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?t.uniforms[r]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?t.uniforms[r]={type:"m4",value:o.toArray()}:t.uniforms[r]={value:o}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let i={};for(let r in this.extensions)this.extensions[r]===!0&&(i[r]=!0);return Object.keys(i).length>0&&(t.extensions=i),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let i in e.uniforms){let r=e.uniforms[i];switch(this.uniforms[i]={},r.type){case"t":this.uniforms[i].value=t[r.value]||null;break;case"c":this.uniforms[i].value=new Ye().setHex(r.value);break;case"v2":this.uniforms[i].value=new qe().fromArray(r.value);break;case"v3":this.uniforms[i].value=new W().fromArray(r.value);break;case"v4":this.uniforms[i].value=new at().fromArray(r.value);break;case"m3":this.uniforms[i].value=new Ne().fromArray(r.value);break;case"m4":this.uniforms[i].value=new ot().fromArray(r.value);break;default:this.uniforms[i].value=r.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let i in e.extensions)this.extensions[i]=e.extensions[i];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},ua=class extends cn{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var ha=class extends Hi{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=vf,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},da=class extends Hi{constructor(e){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function Cr(n,e){return!n||n.constructor===e?n:typeof e.BYTES_PER_ELEMENT=="number"?new e(n):Array.prototype.slice.call(n)}function Go(n){return n!==void 0&&n.inTangents!==void 0&&n.outTangents!==void 0}var vi=class{constructor(e,t,i,r){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=r!==void 0?r:new t.constructor(i),this.sampleValues=t,this.valueSize=i,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,i=this._cachedIndex,r=t[i],s=t[i-1];n:{e:{let o;t:{i:if(!(e<r)){for(let a=i+2;;){if(r===void 0){if(e<s)break i;return i=t.length,this._cachedIndex=i,this.copySampleValue_(i-1)}if(i===a)break;if(s=r,r=t[++i],e<r)break e}o=t.length;break t}if(!(e>=s)){let a=t[1];e<a&&(i=2,s=a);for(let l=i-2;;){if(s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(i===l)break;if(r=s,s=t[--i-1],e>=s)break e}o=i,i=0;break t}break n}for(;i<o;){let a=i+o>>>1;e<t[a]?o=a:i=a+1}if(r=t[i],s=t[i-1],s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(r===void 0)return i=t.length,this._cachedIndex=i,this.copySampleValue_(i-1)}this._cachedIndex=i,this.intervalChanged_(i,s,r)}return this.interpolate_(i,s,e,r)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,i=this.sampleValues,r=this.valueSize,s=e*r;for(let o=0;o!==r;++o)t[o]=i[s+o];return t}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},fa=class extends vi{constructor(e,t,i,r){super(e,t,i,r),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:xc,endingEnd:xc}}intervalChanged_(e,t,i){let r=this.parameterPositions,s=e-2,o=e+1,a=r[s],l=r[o];if(a===void 0)switch(this.getSettings_().endingStart){case _c:s=e,a=2*t-i;break;case yc:s=r.length-2,a=t+r[s]-r[s+1];break;default:s=e,a=i}if(l===void 0)switch(this.getSettings_().endingEnd){case _c:o=e,l=2*i-t;break;case yc:o=1,l=i+r[1]-r[0];break;default:o=e-1,l=t}let c=(i-t)*.5,u=this.valueSize;this._weightPrev=c/(t-a),this._weightNext=c/(l-i),this._offsetPrev=s*u,this._offsetNext=o*u}interpolate_(e,t,i,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,u=this._offsetPrev,d=this._offsetNext,h=this._weightPrev,f=this._weightNext,g=(i-t)/(r-t),_=g*g,p=_*g,m=-h*p+2*h*_-h*g,y=(1+h)*p+(-1.5-2*h)*_+(-.5+h)*g+1,v=(-1-f)*p+(1.5+f)*_+.5*g,w=f*p-f*_;for(let T=0;T!==a;++T)s[T]=m*o[u+T]+y*o[c+T]+v*o[l+T]+w*o[d+T];return s}},pa=class extends vi{constructor(e,t,i,r){super(e,t,i,r)}interpolate_(e,t,i,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,u=(i-t)/(r-t),d=1-u;for(let h=0;h!==a;++h)s[h]=o[c+h]*d+o[l+h]*u;return s}},ma=class extends vi{constructor(e,t,i,r){super(e,t,i,r)}interpolate_(e){return this.copySampleValue_(e-1)}},ga=class extends vi{interpolate_(e,t,i,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,u=this.inTangents,d=this.outTangents;if(!u||!d){let g=(i-t)/(r-t),_=1-g;for(let p=0;p!==a;++p)s[p]=o[c+p]*_+o[l+p]*g;return s}let h=a*2,f=e-1;for(let g=0;g!==a;++g){let _=o[c+g],p=o[l+g],m=f*h+g*2,y=d[m],v=d[m+1],w=e*h+g*2,T=u[w],b=u[w+1],x=A0(i,t,y,T,r);s[g]=Ff(x,_,v,b,p)}return s}};function Ff(n,e,t,i,r){let s=1-n;return s*s*s*e+3*s*s*n*t+3*s*n*n*i+n*n*n*r}function S0(n,e,t,i,r){let s=1-n;return 3*s*s*(t-e)+6*s*n*(i-t)+3*n*n*(r-i)}function A0(n,e,t,i,r){let s=(n-e)/(r-e);for(let o=0;o<8;o++){let a=Ff(s,e,t,i,r)-n;if(Math.abs(a)<1e-10)break;let l=S0(s,e,t,i,r);if(Math.abs(l)<1e-10)break;s=Math.max(0,Math.min(1,s-a/l))}return s}var Kt=class{constructor(e,t,i,r){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=Cr(t,this.TimeBufferType),this.values=Cr(i,this.ValueBufferType),this.setInterpolation(r||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,i;if(t.toJSON!==this.toJSON)i=t.toJSON(e);else{i={name:e.name,times:Cr(e.times,Array),values:Cr(e.values,Array)};let r=e.getInterpolation();r!==e.DefaultInterpolation&&(i.interpolation=r),Go(e.settings)&&(i.settings={inTangents:Cr(e.settings.inTangents,Array),outTangents:Cr(e.settings.outTangents,Array)})}return i.type=e.ValueTypeName,i}InterpolantFactoryMethodDiscrete(e){return new ma(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new pa(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new fa(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new ga(this.times,this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case fs:t=this.InterpolantFactoryMethodDiscrete;break;case na:t=this.InterpolantFactoryMethodLinear;break;case Xo:t=this.InterpolantFactoryMethodSmooth;break;case gc:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){let i="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(i);return Le("KeyframeTrack:",i),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return fs;case this.InterpolantFactoryMethodLinear:return na;case this.InterpolantFactoryMethodSmooth:return Xo;case this.InterpolantFactoryMethodBezier:return gc}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let i=0,r=t.length;i!==r;++i)t[i]+=e;Go(this.settings)&&(Xd(this.settings.inTangents,e),Xd(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.times;for(let i=0,r=t.length;i!==r;++i)t[i]*=e;Go(this.settings)&&(qd(this.settings.inTangents,e),qd(this.settings.outTangents,e))}return this}trim(e,t){let i=this.times,r=i.length,s=0,o=r-1;for(;s!==r&&i[s]<e;)++s;for(;o!==-1&&i[o]>t;)--o;if(++o,s!==0||o!==r){s>=o&&(o=Math.max(o,1),s=o-1);let a=this.getValueSize();this.times=i.slice(s,o),this.values=this.values.slice(s*a,o*a)}return this}validate(){let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(Pe("KeyframeTrack: Invalid value size in track.",this),e=!1);let i=this.times,r=this.values,s=i.length;s===0&&(Pe("KeyframeTrack: Track is empty.",this),e=!1);let o=null;for(let a=0;a!==s;a++){let l=i[a];if(typeof l=="number"&&isNaN(l)){Pe("KeyframeTrack: Time is not a valid number.",this,a,l),e=!1;break}if(o!==null&&o>l){Pe("KeyframeTrack: Out of order keys.",this,a,l,o),e=!1;break}o=l}if(r!==void 0&&jg(r))for(let a=0,l=r.length;a!==l;++a){let c=r[a];if(isNaN(c)){Pe("KeyframeTrack: Value is not a valid number.",this,a,c),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),i=this.getValueSize(),r=this.getInterpolation()===Xo,s=e.length-1,o=1;for(let a=1;a<s;++a){let l=!1,c=e[a],u=e[a+1];if(c!==u&&(a!==1||c!==e[0]))if(r)l=!0;else{let d=a*i,h=d-i,f=d+i;for(let g=0;g!==i;++g){let _=t[d+g];if(_!==t[h+g]||_!==t[f+g]){l=!0;break}}}if(l){if(a!==o){e[o]=e[a];let d=a*i,h=o*i;for(let f=0;f!==i;++f)t[h+f]=t[d+f]}++o}}if(s>0){e[o]=e[s];for(let a=s*i,l=o*i,c=0;c!==i;++c)t[l+c]=t[a+c];++o}return o!==e.length?(this.times=e.slice(0,o),this.values=t.slice(0,o*i)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),t=this.values.slice(),i=this.constructor,r=new i(this.name,e,t);return r.createInterpolant=this.createInterpolant,Go(this.settings)&&(r.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),r}};function Xd(n,e){for(let t=0,i=n.length;t!==i;t+=2)n[t]+=e}function qd(n,e){for(let t=0,i=n.length;t!==i;t+=2)n[t]*=e}Kt.prototype.ValueTypeName="";Kt.prototype.TimeBufferType=Float32Array;Kt.prototype.ValueBufferType=Float32Array;Kt.prototype.DefaultInterpolation=na;var bi=class extends Kt{constructor(e,t,i){super(e,t,i)}};bi.prototype.ValueTypeName="bool";bi.prototype.ValueBufferType=Array;bi.prototype.DefaultInterpolation=fs;bi.prototype.InterpolantFactoryMethodLinear=void 0;bi.prototype.InterpolantFactoryMethodSmooth=void 0;var xa=class extends Kt{constructor(e,t,i,r){super(e,t,i,r)}};xa.prototype.ValueTypeName="color";var _a=class extends Kt{constructor(e,t,i,r){super(e,t,i,r)}};_a.prototype.ValueTypeName="number";var ya=class extends vi{constructor(e,t,i,r){super(e,t,i,r)}interpolate_(e,t,i,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(i-t)/(r-t),c=e*a;for(let u=c+a;c!==u;c+=4)kn.slerpFlat(s,0,o,c-a,o,c,l);return s}},Cs=class extends Kt{constructor(e,t,i,r){super(e,t,i,r)}InterpolantFactoryMethodLinear(e){return new ya(this.times,this.values,this.getValueSize(),e)}};Cs.prototype.ValueTypeName="quaternion";Cs.prototype.InterpolantFactoryMethodSmooth=void 0;var wi=class extends Kt{constructor(e,t,i){super(e,t,i)}};wi.prototype.ValueTypeName="string";wi.prototype.ValueBufferType=Array;wi.prototype.DefaultInterpolation=fs;wi.prototype.InterpolantFactoryMethodLinear=void 0;wi.prototype.InterpolantFactoryMethodSmooth=void 0;var va=class extends Kt{constructor(e,t,i,r){super(e,t,i,r)}};va.prototype.ValueTypeName="vector";var ba=class{constructor(e,t,i){let r=this,s=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=i,this._abortController=null,this.itemStart=function(u){a++,s===!1&&r.onStart!==void 0&&r.onStart(u,o,a),s=!0},this.itemEnd=function(u){o++,r.onProgress!==void 0&&r.onProgress(u,o,a),o===a&&(s=!1,r.onLoad!==void 0&&r.onLoad())},this.itemError=function(u){r.onError!==void 0&&r.onError(u)},this.resolveURL=function(u){return u=u.normalize("NFC"),l?l(u):u},this.setURLModifier=function(u){return l=u,this},this.addHandler=function(u,d){return c.push(u,d),this},this.removeHandler=function(u){let d=c.indexOf(u);return d!==-1&&c.splice(d,2),this},this.getHandler=function(u){for(let d=0,h=c.length;d<h;d+=2){let f=c[d],g=c[d+1];if(f.global&&(f.lastIndex=0),f.test(u))return g}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},Uf=new ba,wa=class{constructor(e){this.manager=e!==void 0?e:Uf,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let i=this;return new Promise(function(r,s){i.load(e,r,t,s)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};wa.DEFAULT_MATERIAL_NAME="__DEFAULT";var Vo=new W,Ho=new kn,Dn=new W,qi=class extends zn{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new ot,this.projectionMatrix=new ot,this.projectionMatrixInverse=new ot,this.coordinateSystem=sn,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(Vo,Ho,Dn),Dn.x===1&&Dn.y===1&&Dn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Vo,Ho,Dn.set(1,1,1)).invert()}updateWorldMatrix(e,t,i=!1){let r=super.updateWorldMatrix(e,t,i);return this.matrixWorld.decompose(Vo,Ho,Dn),Dn.x===1&&Dn.y===1&&Dn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Vo,Ho,Dn.set(1,1,1)).invert(),r}clone(){return new this.constructor().copy(this)}},xi=new W,$d=new qe,Yd=new qe,Zt=class extends qi{constructor(e=50,t=1,i=.1,r=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=e,this.zoom=1,this.near=i,this.far=r,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign({},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){let t=.5*this.getFilmHeight()/e;this.fov=ia*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan($l*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return ia*2*Math.atan(Math.tan($l*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,i){xi.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(xi.x,xi.y).multiplyScalar(-e/xi.z),xi.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),i.set(xi.x,xi.y).multiplyScalar(-e/xi.z)}getViewSize(e,t){return this.getViewBounds(e,$d,Yd),t.subVectors(Yd,$d)}setViewOffset(e,t,i,r,s,o){this.aspect=e/t,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=i,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan($l*.5*this.fov)/this.zoom,i=2*t,r=this.aspect*i,s=-.5*r,o=this.view;if(this.view!==null&&this.view.enabled){let l=o.fullWidth,c=o.fullHeight;s+=o.offsetX*r/l,t-=o.offsetY*i/c,r*=o.width/l,i*=o.height/c}let a=this.filmOffset;a!==0&&(s+=e*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(s,s+r,t,t-i,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}};var Ma=class extends qi{constructor(e=-1,t=1,i=1,r=-1,s=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=i,this.bottom=r,this.near=s,this.far=o,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,i,r,s,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=i,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),i=(this.right+this.left)/2,r=(this.top+this.bottom)/2,s=i-e,o=i+e,a=r+t,l=r-t;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,u=(this.top-this.bottom)/this.view.fullHeight/this.zoom;s+=c*this.view.offsetX,o=s+c*this.view.width,a-=u*this.view.offsetY,l=a-u*this.view.height}this.projectionMatrix.makeOrthographic(s,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}};var Rr=-90,Pr=1,Br=class extends zn{constructor(e,t,i){super(),this.type="CubeCamera",this.renderTarget=i,this.coordinateSystem=null,this.activeMipmapLevel=0;let r=new Zt(Rr,Pr,e,t);r.layers=this.layers,this.add(r);let s=new Zt(Rr,Pr,e,t);s.layers=this.layers,this.add(s);let o=new Zt(Rr,Pr,e,t);o.layers=this.layers,this.add(o);let a=new Zt(Rr,Pr,e,t);a.layers=this.layers,this.add(a);let l=new Zt(Rr,Pr,e,t);l.layers=this.layers,this.add(l);let c=new Zt(Rr,Pr,e,t);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[i,r,s,o,a,l]=t;for(let c of t)this.remove(c);if(e===sn)i.up.set(0,1,0),i.lookAt(1,0,0),r.up.set(0,1,0),r.lookAt(-1,0,0),s.up.set(0,0,-1),s.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(e===gs)i.up.set(0,-1,0),i.lookAt(-1,0,0),r.up.set(0,-1,0),r.lookAt(1,0,0),s.up.set(0,0,1),s.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let c of t)this.add(c),c.updateMatrixWorld()}update(e,t){this.parent===null&&this.updateMatrixWorld();let{renderTarget:i,activeMipmapLevel:r}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[s,o,a,l,c,u]=this.children,d=e.getRenderTarget(),h=e.getActiveCubeFace(),f=e.getActiveMipmapLevel(),g=e.xr.enabled;e.xr.enabled=!1;let _=i.texture.mipmapsAutoUpdate;i.texture.mipmapsAutoUpdate=!1;let p=!1;e.isWebGLRenderer===!0?p=e.state.buffers.depth.getReversed():p=e.reversedDepthBuffer,e.setRenderTarget(i,0,r),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,s),e.setRenderTarget(i,1,r),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(i,2,r),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,a),e.setRenderTarget(i,3,r),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(i,4,r),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),i.texture.mipmapsAutoUpdate=_,e.setRenderTarget(i,5,r),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,u),e.setRenderTarget(d,h,f),e.xr.enabled=g,i.texture.needsPMREMUpdate=!0}},Sa=class extends Zt{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var Qc="\\[\\]\\.:\\/",T0=new RegExp("["+Qc+"]","g"),eu="[^"+Qc+"]",E0="[^"+Qc.replace("\\.","")+"]",C0=/((?:WC+[\/:])*)/.source.replace("WC",eu),R0=/(WCOD+)?/.source.replace("WCOD",E0),P0=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",eu),I0=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",eu),L0=new RegExp("^"+C0+R0+P0+I0+"$"),N0=["material","materials","bones","map"],Wo=["__proto__","constructor","prototype"],vc=class{constructor(e,t,i){let r=i||st.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,r)}getValue(e,t){this.bind();let i=this._targetGroup.nCachedObjects_,r=this._bindings[i];r!==void 0&&r.getValue(e,t)}setValue(e,t){let i=this._bindings;for(let r=this._targetGroup.nCachedObjects_,s=i.length;r!==s;++r)i[r].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,i=e.length;t!==i;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,i=e.length;t!==i;++t)e[t].unbind()}},st=class n{constructor(e,t,i){this.path=t,this.parsedPath=i||n.parseTrackName(t),this.node=n.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,i){return e&&e.isAnimationObjectGroup?new n.Composite(e,t,i):new n(e,t,i)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(T0,"")}static parseTrackName(e){let t=L0.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let i={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},r=i.nodeName&&i.nodeName.lastIndexOf(".");if(r!==void 0&&r!==-1){let s=i.nodeName.substring(r+1);N0.indexOf(s)!==-1&&(i.nodeName=i.nodeName.substring(0,r),i.objectName=s)}if(i.propertyName===null||i.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return i}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let i=e.skeleton.getBoneByName(t);if(i!==void 0)return i}if(e.children){let i=function(s){for(let o=0;o<s.length;o++){let a=s[o];if(a.name===t||a.uuid===t)return a;let l=i(a.children);if(l)return l}return null},r=i(e.children);if(r)return r}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let i=this.resolvedProperty;for(let r=0,s=i.length;r!==s;++r)e[t++]=i[r]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let i=this.resolvedProperty;for(let r=0,s=i.length;r!==s;++r)i[r]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let i=this.resolvedProperty;for(let r=0,s=i.length;r!==s;++r)i[r]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let i=this.resolvedProperty;for(let r=0,s=i.length;r!==s;++r)i[r]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,i=t.objectName,r=t.propertyName,s=t.propertyIndex;if(e||(e=n.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){Le("PropertyBinding: No target node found for track: "+this.path+".");return}if(Wo.includes(i)||Wo.includes(t.objectIndex)||Wo.includes(r)||Wo.includes(s)){Pe("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(i){let c=t.objectIndex;switch(i){case"materials":if(!e.material){Pe("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){Pe("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}e=e.material.materials;break;case"bones":if(!e.skeleton){Pe("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let u=0;u<e.length;u++)if(e[u].name===c){c=u;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){Pe("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){Pe("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[i]===void 0){Pe("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[i]}if(c!==void 0){if(e[c]===void 0){Pe("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[c]}}let o=e[r];if(o===void 0){let c=t.nodeName;Pe("PropertyBinding: Trying to update property for track: "+c+"."+r+" but it wasn't found.",e);return}let a=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?a=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(s!==void 0){if(r==="morphTargetInfluences"){if(!e.geometry){Pe("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){Pe("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[s]!==void 0&&(s=e.morphTargetDictionary[s])}if(o[s]===void 0){Pe("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=s}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=r;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};st.Composite=vc;st.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};st.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};st.prototype.GetterByBindingType=[st.prototype._getValue_direct,st.prototype._getValue_array,st.prototype._getValue_arrayElement,st.prototype._getValue_toArray];st.prototype.SetterByBindingTypeAndVersioning=[[st.prototype._setValue_direct,st.prototype._setValue_direct_setNeedsUpdate,st.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[st.prototype._setValue_array,st.prototype._setValue_array_setNeedsUpdate,st.prototype._setValue_array_setMatrixWorldNeedsUpdate],[st.prototype._setValue_arrayElement,st.prototype._setValue_arrayElement_setNeedsUpdate,st.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[st.prototype._setValue_fromArray,st.prototype._setValue_fromArray_setNeedsUpdate,st.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var F1=new Float32Array(1);var bc=class{static{this.prototype.isMatrix2=!0}constructor(e,t,i,r){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,i,r)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let i=0;i<4;i++)this.elements[i]=e[i+t];return this}set(e,t,i,r){let s=this.elements;return s[0]=e,s[2]=t,s[1]=i,s[3]=r,this}};function tu(n,e,t,i){let r=D0(i);switch(t){case Vc:return n*e;case Wc:return n*e/r.components*r.byteLength;case Ra:return n*e/r.components*r.byteLength;case Ai:return n*e*2/r.components*r.byteLength;case Pa:return n*e*2/r.components*r.byteLength;case Hc:return n*e*3/r.components*r.byteLength;case An:return n*e*4/r.components*r.byteLength;case Ia:return n*e*4/r.components*r.byteLength;case Ls:case Ns:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*8;case Ds:case Fs:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*16;case Na:case Fa:return Math.max(n,16)*Math.max(e,8)/4;case La:case Da:return Math.max(n,8)*Math.max(e,8)/2;case Ua:case Oa:case ka:case za:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*8;case Ba:case Us:case Ga:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*16;case Va:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*16;case Ha:return Math.floor((n+4)/5)*Math.floor((e+3)/4)*16;case Wa:return Math.floor((n+4)/5)*Math.floor((e+4)/5)*16;case Xa:return Math.floor((n+5)/6)*Math.floor((e+4)/5)*16;case qa:return Math.floor((n+5)/6)*Math.floor((e+5)/6)*16;case $a:return Math.floor((n+7)/8)*Math.floor((e+4)/5)*16;case Ya:return Math.floor((n+7)/8)*Math.floor((e+5)/6)*16;case Za:return Math.floor((n+7)/8)*Math.floor((e+7)/8)*16;case Ja:return Math.floor((n+9)/10)*Math.floor((e+4)/5)*16;case Ka:return Math.floor((n+9)/10)*Math.floor((e+5)/6)*16;case ja:return Math.floor((n+9)/10)*Math.floor((e+7)/8)*16;case Qa:return Math.floor((n+9)/10)*Math.floor((e+9)/10)*16;case el:return Math.floor((n+11)/12)*Math.floor((e+9)/10)*16;case tl:return Math.floor((n+11)/12)*Math.floor((e+11)/12)*16;case nl:case il:case rl:return Math.ceil(n/4)*Math.ceil(e/4)*16;case sl:case ol:return Math.ceil(n/4)*Math.ceil(e/4)*8;case Os:case al:return Math.ceil(n/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function D0(n){switch(n){case jt:case Bc:return{byteLength:1,components:1};case Gr:case kc:case Sn:return{byteLength:2,components:1};case Ea:case Ca:return{byteLength:2,components:4};case Mn:case Ta:case un:return{byteLength:4,components:1};case zc:case Gc:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${n}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Le("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function rp(){let n=null,e=!1,t=null,i=null;function r(s,o){i=n.requestAnimationFrame(r),t(s,o)}return{start:function(){e!==!0&&t!==null&&n!==null&&(i=n.requestAnimationFrame(r),e=!0)},stop:function(){n!==null&&n.cancelAnimationFrame(i),e=!1},setAnimationLoop:function(s){t=s},setContext:function(s){n=s}}}function U0(n){let e=new WeakMap;function t(l,c){let u=l.array,d=l.usage,h=u.byteLength,f=n.createBuffer();n.bindBuffer(c,f),n.bufferData(c,u,d),l.onUploadCallback();let g;if(u instanceof Float32Array)g=n.FLOAT;else if(typeof Float16Array<"u"&&u instanceof Float16Array)g=n.HALF_FLOAT;else if(u instanceof Uint16Array)g=n.UNSIGNED_SHORT;else if(u instanceof Int16Array)g=n.SHORT;else if(u instanceof Uint32Array)g=n.UNSIGNED_INT;else if(u instanceof Int32Array)g=n.INT;else if(u instanceof Int8Array)g=n.BYTE;else if(u instanceof Uint8Array)g=n.UNSIGNED_BYTE;else if(u instanceof Uint8ClampedArray)g=n.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+u);return{buffer:f,type:g,bytesPerElement:u.BYTES_PER_ELEMENT,version:l.version,size:h}}function i(l,c,u){let d=c.array,h=c.updateRanges;if(n.bindBuffer(u,l),h.length===0)n.bufferSubData(u,0,d);else{h.sort(r);let f=0;for(let g=1;g<h.length;g++){let _=h[f],p=h[g];p.start<=_.start+_.count+1?_.count=Math.max(_.count,p.start+p.count-_.start):(++f,h[f]=p)}h.length=f+1;for(let g=0,_=h.length;g<_;g++){let p=h[g];n.bufferSubData(u,p.start*d.BYTES_PER_ELEMENT,d,p.start,p.count)}c.clearUpdateRanges()}c.onUploadCallback()}function r(l,c){return l.start-c.start}function s(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function o(l){l.isInterleavedBufferAttribute&&(l=l.data);let c=e.get(l);c&&(n.deleteBuffer(c.buffer),e.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let d=e.get(l);(!d||d.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let u=e.get(l);if(u===void 0)e.set(l,t(l,c));else if(u.version<l.version){if(u.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");i(u.buffer,l,c),u.version=l.version}}return{get:s,remove:o,update:a}}var O0=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,B0=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,k0=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,z0=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,G0=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,V0=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,H0=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,W0=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,X0=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,q0=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,$0=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,Y0=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,Z0=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,J0=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,K0=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,j0=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,Q0=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,ex=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,tx=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,nx=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,ix=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,rx=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,sx=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,ox=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,ax=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,lx=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,cx=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,ux=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,hx=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,dx="gl_FragColor = linearToOutputTexel( gl_FragColor );",fx=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,px=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,mx=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,gx=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,xx=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,_x=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,yx=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,vx=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,bx=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,wx=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,Mx=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,Sx=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,Ax=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,Tx=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,Ex=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,Cx=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,Rx=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,Px=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,Ix=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,Lx=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,Nx=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,Dx=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,Fx=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,Ux=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,Ox=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,Bx=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,kx=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,zx=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,Gx=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,Vx=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,Hx=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,Wx=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,Xx=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,qx=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,$x=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,Yx=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,Zx=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,Jx=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,Kx=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,jx=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,Qx=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,e_=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,t_=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,n_=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,i_=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,r_=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,s_=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,o_=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,a_=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,l_=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,c_=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,u_=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,h_=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,d_=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,f_=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,p_=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,m_=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,g_=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,x_=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,__=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,y_=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,v_=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,b_=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,w_=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,M_=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,S_=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,A_=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,T_=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,E_=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,C_=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,R_=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,P_=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,I_=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,L_=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,N_=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,D_=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,F_=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,U_=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,O_=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,B_=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,k_=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,z_=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,G_=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,V_=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,H_=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,W_=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,X_=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,q_=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,$_=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Y_=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,Z_=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,J_=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,K_=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,j_=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Q_=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,ey=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,ty=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,ny=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,iy=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,ry=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,sy=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,oy=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,ay=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,ly=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,cy=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,uy=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,hy=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,dy=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,fy=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,py=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,my=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,ze={alphahash_fragment:O0,alphahash_pars_fragment:B0,alphamap_fragment:k0,alphamap_pars_fragment:z0,alphatest_fragment:G0,alphatest_pars_fragment:V0,aomap_fragment:H0,aomap_pars_fragment:W0,batching_pars_vertex:X0,batching_vertex:q0,begin_vertex:$0,beginnormal_vertex:Y0,bsdfs:Z0,iridescence_fragment:J0,bumpmap_pars_fragment:K0,clipping_planes_fragment:j0,clipping_planes_pars_fragment:Q0,clipping_planes_pars_vertex:ex,clipping_planes_vertex:tx,color_fragment:nx,color_pars_fragment:ix,color_pars_vertex:rx,color_vertex:sx,common:ox,defaultnormal_vertex:ax,displacementmap_pars_vertex:lx,displacementmap_vertex:cx,emissivemap_fragment:ux,emissivemap_pars_fragment:hx,colorspace_fragment:dx,colorspace_pars_fragment:fx,envmap_fragment:px,envmap_common_pars_fragment:mx,envmap_pars_fragment:gx,envmap_pars_vertex:xx,envmap_physical_pars_fragment:Cx,envmap_vertex:_x,fog_vertex:yx,fog_pars_vertex:vx,fog_fragment:bx,fog_pars_fragment:wx,gradientmap_pars_fragment:Mx,lightmap_pars_fragment:Sx,lights_lambert_fragment:Ax,lights_lambert_pars_fragment:Tx,lights_pars_begin:Ex,lights_toon_fragment:Rx,lights_toon_pars_fragment:Px,lights_phong_fragment:Ix,lights_phong_pars_fragment:Lx,lights_physical_fragment:Nx,lights_physical_pars_fragment:Dx,lights_fragment_begin:Fx,lights_fragment_maps:Ux,lights_fragment_end:Ox,lightprobes_pars_fragment:Bx,logdepthbuf_fragment:kx,logdepthbuf_pars_fragment:zx,logdepthbuf_pars_vertex:Gx,logdepthbuf_vertex:Vx,map_fragment:Hx,map_pars_fragment:Wx,map_particle_fragment:Xx,map_particle_pars_fragment:qx,metalnessmap_fragment:$x,metalnessmap_pars_fragment:Yx,morphinstance_vertex:Zx,morphcolor_vertex:Jx,morphnormal_vertex:Kx,morphtarget_pars_vertex:jx,morphtarget_vertex:Qx,normal_fragment_begin:e_,normal_fragment_maps:t_,normal_pars_fragment:n_,normal_pars_vertex:i_,normal_vertex:r_,normalmap_pars_fragment:s_,clearcoat_normal_fragment_begin:o_,clearcoat_normal_fragment_maps:a_,clearcoat_pars_fragment:l_,iridescence_pars_fragment:c_,opaque_fragment:u_,packing:h_,premultiplied_alpha_fragment:d_,project_vertex:f_,dithering_fragment:p_,dithering_pars_fragment:m_,roughnessmap_fragment:g_,roughnessmap_pars_fragment:x_,shadowmap_pars_fragment:__,shadowmap_pars_vertex:y_,shadowmap_vertex:v_,shadowmask_pars_fragment:b_,skinbase_vertex:w_,skinning_pars_vertex:M_,skinning_vertex:S_,skinnormal_vertex:A_,specularmap_fragment:T_,specularmap_pars_fragment:E_,tonemapping_fragment:C_,tonemapping_pars_fragment:R_,transmission_fragment:P_,transmission_pars_fragment:I_,uv_pars_fragment:L_,uv_pars_vertex:N_,uv_vertex:D_,worldpos_vertex:F_,background_vert:U_,background_frag:O_,backgroundCube_vert:B_,backgroundCube_frag:k_,cube_vert:z_,cube_frag:G_,depth_vert:V_,depth_frag:H_,distance_vert:W_,distance_frag:X_,equirect_vert:q_,equirect_frag:$_,linedashed_vert:Y_,linedashed_frag:Z_,meshbasic_vert:J_,meshbasic_frag:K_,meshlambert_vert:j_,meshlambert_frag:Q_,meshmatcap_vert:ey,meshmatcap_frag:ty,meshnormal_vert:ny,meshnormal_frag:iy,meshphong_vert:ry,meshphong_frag:sy,meshphysical_vert:oy,meshphysical_frag:ay,meshtoon_vert:ly,meshtoon_frag:cy,points_vert:uy,points_frag:hy,shadow_vert:dy,shadow_frag:fy,sprite_vert:py,sprite_frag:my},Gs=class extends Jt{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let i={width:e,height:e,depth:1},r=[i,i,i,i,i,i];this.texture=new Ss(r),this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let i={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},r=new Or(5,5,5),s=new cn({name:"CubemapFromEquirect",uniforms:Ki(i.uniforms),vertexShader:i.vertexShader,fragmentShader:i.fragmentShader,side:Gt,blending:$i});s.uniforms.tEquirect.value=t;let o=new ln(r,s),a=t.minFilter;return t.minFilter===Zi&&(t.minFilter=It),new Br(1,10,this).update(e,o),t.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(e,t=!0,i=!0,r=!0){let s=e.getRenderTarget();for(let o=0;o<6;o++)e.setRenderTarget(this,o),e.clear(t,i,r);e.setRenderTarget(s)}},hl=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new Br(1,10,null),this._boxMesh=new ln(new Or(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let i;return e.mapping===si||e.mapping===Si?(this._cubemapMaterial===null&&(this._cubemapMaterial=Bf(this._name)),i=this._cubemapMaterial,i.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=Of(this._name)),i=this._equirectMaterial),i.uniforms.envMap.value=e,this.render(t,0,i),t}render(e,t,i){let r=this._boxMesh,s=this._cubeCamera;r.material=i,s.renderTarget=e,s.activeMipmapLevel=t;let o=e.width>>t;e.viewport.set(0,0,o,o),s.update(this._renderer,r),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=Bf(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=Of(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function dl(n,e,t){return new Gs(n,{minFilter:Zi,generateMipmaps:e,type:Sn,colorSpace:ps,depthBuffer:t})}function Hr(n,e,t){return new cn({name:n,uniforms:e,vertexShader:ze.cube_vert,fragmentShader:t,side:Gt,blending:$i,depthTest:!1,depthWrite:!1})}function Of(n){return Hr(n+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function Bf(n){return Hr(n+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var gy=256,kf=256,xy=512,ru=class{constructor(e){this._cubeMapGenerator=new hl(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,i=null){let r=t*9-1,s=(r<0?Math.max(r+1,0):Math.pow(2,r))/64,o=Math.min(Math.max(ll(6/s),16),gy),a=Math.min(2*o,kf),l=2/a,c=2/o,u=Math.max(Math.sqrt(Math.max(s*s-c*c/3-l*l/6,0)),.25*c);i!==null&&i.width!==o&&(i.dispose(),i=null),i===null&&(i=dl(o,!1,!1),i.texture.minFilter=It);let d=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=_y());let h=this._blurMaterial.uniforms;return h.envMap.value=d.texture,h.falloff.value=-.5/(u*u),h.level.value=Math.log2(d.width/a),h.sourceSize.value=a,h.radius.value=o>16?Math.ceil(4*u/l):0,this._cubeMapGenerator.render(i,0,this._blurMaterial),i}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,r=e.mapping===si||e.mapping===Si?t[0].width||t[0].image.width:t.width/8,s=Math.min(Math.max(ll(r),kf),xy);return this._sourceTarget!==null&&this._sourceTarget.width!==s&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=dl(s,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function _y(){return Hr("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var _e={common:{diffuse:{value:new Ye(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new Ne},alphaMap:{value:null},alphaMapTransform:{value:new Ne},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new Ne}},envmap:{envMap:{value:null},envMapRotation:{value:new Ne},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new Ne}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new Ne}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new Ne},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new Ne},normalScale:{value:new qe(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new Ne},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new Ne}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new Ne}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new Ne}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new Ye(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new Ye(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new Ne},alphaTest:{value:0},uvTransform:{value:new Ne}},sprite:{diffuse:{value:new Ye(16777215)},opacity:{value:1},center:{value:new qe(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new Ne},alphaMap:{value:null},alphaMapTransform:{value:new Ne},alphaTest:{value:0}}},Xn={basic:{uniforms:Ot([_e.common,_e.specularmap,_e.envmap,_e.aomap,_e.lightmap,_e.fog]),vertexShader:ze.meshbasic_vert,fragmentShader:ze.meshbasic_frag},lambert:{uniforms:Ot([_e.common,_e.specularmap,_e.envmap,_e.aomap,_e.lightmap,_e.emissivemap,_e.bumpmap,_e.normalmap,_e.displacementmap,_e.fog,_e.lights,{emissive:{value:new Ye(0)},envMapIntensity:{value:1}}]),vertexShader:ze.meshlambert_vert,fragmentShader:ze.meshlambert_frag},phong:{uniforms:Ot([_e.common,_e.specularmap,_e.envmap,_e.aomap,_e.lightmap,_e.emissivemap,_e.bumpmap,_e.normalmap,_e.displacementmap,_e.fog,_e.lights,{emissive:{value:new Ye(0)},specular:{value:new Ye(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:ze.meshphong_vert,fragmentShader:ze.meshphong_frag},standard:{uniforms:Ot([_e.common,_e.envmap,_e.aomap,_e.lightmap,_e.emissivemap,_e.bumpmap,_e.normalmap,_e.displacementmap,_e.roughnessmap,_e.metalnessmap,_e.fog,_e.lights,{emissive:{value:new Ye(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:ze.meshphysical_vert,fragmentShader:ze.meshphysical_frag},toon:{uniforms:Ot([_e.common,_e.aomap,_e.lightmap,_e.emissivemap,_e.bumpmap,_e.normalmap,_e.displacementmap,_e.gradientmap,_e.fog,_e.lights,{emissive:{value:new Ye(0)}}]),vertexShader:ze.meshtoon_vert,fragmentShader:ze.meshtoon_frag},matcap:{uniforms:Ot([_e.common,_e.bumpmap,_e.normalmap,_e.displacementmap,_e.fog,{matcap:{value:null}}]),vertexShader:ze.meshmatcap_vert,fragmentShader:ze.meshmatcap_frag},points:{uniforms:Ot([_e.points,_e.fog]),vertexShader:ze.points_vert,fragmentShader:ze.points_frag},dashed:{uniforms:Ot([_e.common,_e.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:ze.linedashed_vert,fragmentShader:ze.linedashed_frag},depth:{uniforms:Ot([_e.common,_e.displacementmap]),vertexShader:ze.depth_vert,fragmentShader:ze.depth_frag},normal:{uniforms:Ot([_e.common,_e.bumpmap,_e.normalmap,_e.displacementmap,{opacity:{value:1}}]),vertexShader:ze.meshnormal_vert,fragmentShader:ze.meshnormal_frag},sprite:{uniforms:Ot([_e.sprite,_e.fog]),vertexShader:ze.sprite_vert,fragmentShader:ze.sprite_frag},background:{uniforms:{uvTransform:{value:new Ne},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:ze.background_vert,fragmentShader:ze.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new Ne}},vertexShader:ze.backgroundCube_vert,fragmentShader:ze.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:ze.cube_vert,fragmentShader:ze.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:ze.equirect_vert,fragmentShader:ze.equirect_frag},distance:{uniforms:Ot([_e.common,_e.displacementmap,{referencePosition:{value:new W},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:ze.distance_vert,fragmentShader:ze.distance_frag},shadow:{uniforms:Ot([_e.lights,_e.fog,{color:{value:new Ye(0)},opacity:{value:1}}]),vertexShader:ze.shadow_vert,fragmentShader:ze.shadow_frag}};Xn.physical={uniforms:Ot([Xn.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new Ne},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new Ne},clearcoatNormalScale:{value:new qe(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new Ne},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new Ne},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new Ne},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new Ne},sheen:{value:0},sheenColor:{value:new Ye(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new Ne},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new Ne},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new Ne},transmissionSamplerSize:{value:new qe},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new Ne},attenuationDistance:{value:0},attenuationColor:{value:new Ye(0)},specularColor:{value:new Ye(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new Ne},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new Ne},anisotropyVector:{value:new qe},anisotropyMap:{value:null},anisotropyMapTransform:{value:new Ne}}]),vertexShader:ze.meshphysical_vert,fragmentShader:ze.meshphysical_frag};var cl={r:0,b:0,g:0},yy=new ot,sp=new Ne;sp.set(-1,0,0,0,1,0,0,0,1);function vy(n,e,t,i,r,s){let o=new Ye(0),a=r===!0?0:1,l,c,u=null,d=0,h=null,f=new WeakMap,g=null;function _(T){let b=T.isScene===!0?T.background:null;if(b&&b.isTexture){let x=b.mapping;(x===si||x===Si||x===Ps||x===Is)&&T.backgroundBlurriness>0&&b.isPMREMTexture===!1?b=p(T):b=e.get(b)}return b}function p(T){let b=T.background,x=f.get(T);x===void 0&&(x={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){x.texture.removeEventListener("dispose",x.onTextureDispose),x.texture=null,x.renderTarget.dispose(),x.renderTarget=null}},f.set(T,x));let S=T.backgroundBlurriness;if(x.texture!==b||x.version!==b.pmremVersion||x.blurriness!==S){let E=b.image;if(!(E&&(b.isCubeTexture===!0?E.length===6&&E.includes(void 0)===!1:E.height>0)))return null;g===null&&(g=new ru(n)),x.renderTarget=g.fromTexture(b,S,x.renderTarget),x.texture!==b&&(x.texture!==null&&x.texture.removeEventListener("dispose",x.onTextureDispose),b.addEventListener("dispose",x.onTextureDispose),x.texture=b),x.version=b.pmremVersion,x.blurriness=S}return x.renderTarget.texture}function m(T){let b=!1,x=_(T);x===null?v(o,a):x&&x.isColor&&(v(x,1),b=!0);let S=n.xr.getEnvironmentBlendMode();S==="additive"?t.buffers.color.setClear(0,0,0,1,s):S==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,s),(n.autoClear||b)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),n.clear(n.autoClearColor,n.autoClearDepth,n.autoClearStencil))}function y(T,b){let x=_(b);x&&x.isCubeTexture?(c===void 0&&(c=new ln(new Or(1,1,1),new cn({name:"BackgroundCubeMaterial",uniforms:Ki(Xn.backgroundCube.uniforms),vertexShader:Xn.backgroundCube.vertexShader,fragmentShader:Xn.backgroundCube.fragmentShader,side:Gt,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute("normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(S,E,C){this.matrixWorld.copyPosition(C.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),i.update(c)),c.material.uniforms.envMap.value=x,c.material.uniforms.backgroundBlurriness.value=b.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=b.backgroundIntensity,c.material.uniforms.backgroundRotation.value.setFromMatrix4(yy.makeRotationFromEuler(b.backgroundRotation)).transpose(),x.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(sp),c.material.toneMapped=We.getTransfer(x.colorSpace)!==Ke,(u!==x||d!==x.version||h!==n.toneMapping)&&(c.material.needsUpdate=!0,u=x,d=x.version,h=n.toneMapping),c.layers.enableAll(),T.unshift(c,c.geometry,c.material,0,0,null)):x&&x.isTexture&&(l===void 0&&(l=new ln(new Es(2,2),new cn({name:"BackgroundMaterial",uniforms:Ki(Xn.background.uniforms),vertexShader:Xn.background.vertexShader,fragmentShader:Xn.background.fragmentShader,side:Mi,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),i.update(l)),l.material.uniforms.t2D.value=x,l.material.uniforms.backgroundIntensity.value=b.backgroundIntensity,l.material.toneMapped=We.getTransfer(x.colorSpace)!==Ke,x.matrixAutoUpdate===!0&&x.updateMatrix(),l.material.uniforms.uvTransform.value.copy(x.matrix),(u!==x||d!==x.version||h!==n.toneMapping)&&(l.material.needsUpdate=!0,u=x,d=x.version,h=n.toneMapping),l.layers.enableAll(),T.unshift(l,l.geometry,l.material,0,0,null))}function v(T,b){T.getRGB(cl,jc(n)),t.buffers.color.setClear(cl.r,cl.g,cl.b,b,s)}function w(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,g!==null&&(g.dispose(),g=null)}return{getClearColor:function(){return o},setClearColor:function(T,b=1){o.set(T),a=b,v(o,a)},getClearAlpha:function(){return a},setClearAlpha:function(T){a=T,v(o,a)},render:m,addToRenderList:y,dispose:w}}function by(n,e){let t=n.getParameter(n.MAX_VERTEX_ATTRIBS),i={},r=h(null),s=r,o=!1;function a(L,F,I,D,k){let H=!1,O=d(L,D,I,F);s!==O&&(s=O,c(s.object)),H=f(L,D,I,k),H&&g(L,D,I,k),k!==null&&e.update(k,n.ELEMENT_ARRAY_BUFFER),(H||o)&&(o=!1,w(L,F,I,D),k!==null&&n.bindBuffer(n.ELEMENT_ARRAY_BUFFER,e.get(k).buffer))}function l(){return n.createVertexArray()}function c(L){return n.bindVertexArray(L)}function u(L){return n.deleteVertexArray(L)}function d(L,F,I,D){let k=D.wireframe===!0,H=i[F.id];H===void 0&&(H={},i[F.id]=H);let O=L.isInstancedMesh===!0?L.id:0,Z=H[O];Z===void 0&&(Z={},H[O]=Z);let $=Z[I.id];$===void 0&&($={},Z[I.id]=$);let Q=$[k];return Q===void 0&&(Q=h(l()),$[k]=Q),Q}function h(L){let F=[],I=[],D=[];for(let k=0;k<t;k++)F[k]=0,I[k]=0,D[k]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:F,enabledAttributes:I,attributeDivisors:D,object:L,attributes:{},index:null}}function f(L,F,I,D){let k=s.attributes,H=F.attributes,O=0,Z=I.getAttributes();for(let $ in Z)if(Z[$].location>=0){let de=k[$],ae=H[$];if(ae===void 0&&($==="instanceMatrix"&&L.instanceMatrix&&(ae=L.instanceMatrix),$==="instanceColor"&&L.instanceColor&&(ae=L.instanceColor)),de===void 0||de.attribute!==ae||ae&&de.data!==ae.data)return!0;O++}return s.attributesNum!==O||s.index!==D}function g(L,F,I,D){let k={},H=F.attributes,O=0,Z=I.getAttributes();for(let $ in Z)if(Z[$].location>=0){let de=H[$];de===void 0&&($==="instanceMatrix"&&L.instanceMatrix&&(de=L.instanceMatrix),$==="instanceColor"&&L.instanceColor&&(de=L.instanceColor));let ae={};ae.attribute=de,de&&de.data&&(ae.data=de.data),k[$]=ae,O++}s.attributes=k,s.attributesNum=O,s.index=D}function _(){let L=s.newAttributes;for(let F=0,I=L.length;F<I;F++)L[F]=0}function p(L){m(L,0)}function m(L,F){let I=s.newAttributes,D=s.enabledAttributes,k=s.attributeDivisors;I[L]=1,D[L]===0&&(n.enableVertexAttribArray(L),D[L]=1),k[L]!==F&&(n.vertexAttribDivisor(L,F),k[L]=F)}function y(){let L=s.newAttributes,F=s.enabledAttributes;for(let I=0,D=F.length;I<D;I++)F[I]!==L[I]&&(n.disableVertexAttribArray(I),F[I]=0)}function v(L,F,I,D,k,H,O){O===!0?n.vertexAttribIPointer(L,F,I,k,H):n.vertexAttribPointer(L,F,I,D,k,H)}function w(L,F,I,D){_();let k=D.attributes,H=I.getAttributes(),O=F.defaultAttributeValues;for(let Z in H){let $=H[Z];if($.location>=0){let Q=k[Z];if(Q===void 0&&(Z==="instanceMatrix"&&L.instanceMatrix&&(Q=L.instanceMatrix),Z==="instanceColor"&&L.instanceColor&&(Q=L.instanceColor)),Q!==void 0){let de=Q.normalized,ae=Q.itemSize,Ue=e.get(Q);if(Ue===void 0)continue;let q=Ue.buffer,fe=Ue.type,re=Ue.bytesPerElement,Me=fe===n.INT||fe===n.UNSIGNED_INT||Q.gpuType===Ta;if(Q.isInterleavedBufferAttribute){let me=Q.data,De=me.isInterleavedBuffer===!0?me.stride:me.itemSize,gt=Q.offset;if(me.isInstancedInterleavedBuffer||me.isInstancedBufferAttribute){for(let Ee=0;Ee<$.locationSize;Ee++)m($.location+Ee,me.meshPerAttribute);L.isInstancedMesh!==!0&&D._maxInstanceCount===void 0&&(D._maxInstanceCount=me.meshPerAttribute*me.count)}else for(let Ee=0;Ee<$.locationSize;Ee++)p($.location+Ee);n.bindBuffer(n.ARRAY_BUFFER,q);for(let Ee=0;Ee<$.locationSize;Ee++)v($.location+Ee,ae/$.locationSize,fe,de,De*re,(gt+ae/$.locationSize*Ee)*re,Me)}else{if(Q.isInstancedBufferAttribute){for(let me=0;me<$.locationSize;me++)m($.location+me,Q.meshPerAttribute);L.isInstancedMesh!==!0&&D._maxInstanceCount===void 0&&(D._maxInstanceCount=Q.meshPerAttribute*Q.count)}else for(let me=0;me<$.locationSize;me++)p($.location+me);n.bindBuffer(n.ARRAY_BUFFER,q);for(let me=0;me<$.locationSize;me++)v($.location+me,ae/$.locationSize,fe,de,ae*re,ae/$.locationSize*me*re,Me)}}else if(O!==void 0){let de=O[Z];if(de!==void 0)switch(de.length){case 2:n.vertexAttrib2fv($.location,de);break;case 3:n.vertexAttrib3fv($.location,de);break;case 4:n.vertexAttrib4fv($.location,de);break;default:n.vertexAttrib1fv($.location,de)}}}}y()}function T(){E();for(let L in i){let F=i[L];for(let I in F){let D=F[I];for(let k in D){let H=D[k];for(let O in H)u(H[O].object),delete H[O];delete D[k]}}delete i[L]}}function b(L){if(i[L.id]===void 0)return;let F=i[L.id];for(let I in F){let D=F[I];for(let k in D){let H=D[k];for(let O in H)u(H[O].object),delete H[O];delete D[k]}}delete i[L.id]}function x(L){for(let F in i){let I=i[F];for(let D in I){let k=I[D];if(k[L.id]===void 0)continue;let H=k[L.id];for(let O in H)u(H[O].object),delete H[O];delete k[L.id]}}}function S(L){for(let F in i){let I=i[F],D=L.isInstancedMesh===!0?L.id:0,k=I[D];if(k!==void 0){for(let H in k){let O=k[H];for(let Z in O)u(O[Z].object),delete O[Z];delete k[H]}delete I[D],Object.keys(I).length===0&&delete i[F]}}}function E(){C(),o=!0,s!==r&&(s=r,c(s.object))}function C(){r.geometry=null,r.program=null,r.wireframe=!1}return{setup:a,reset:E,resetDefaultState:C,dispose:T,releaseStatesOfGeometry:b,releaseStatesOfObject:S,releaseStatesOfProgram:x,initAttributes:_,enableAttribute:p,disableUnusedAttributes:y}}function wy(n,e,t){let i;function r(l){i=l}function s(l,c){n.drawArrays(i,l,c),t.update(c,i,1)}function o(l,c,u){u!==0&&(n.drawArraysInstanced(i,l,c,u),t.update(c,i,u))}function a(l,c,u){if(u===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(i,l,0,c,0,u);let h=0;for(let f=0;f<u;f++)h+=c[f];t.update(h,i,1)}this.setMode=r,this.render=s,this.renderInstances=o,this.renderMultiDraw=a}function My(n,e,t,i){let r;function s(){if(r!==void 0)return r;if(e.has("EXT_texture_filter_anisotropic")===!0){let x=e.get("EXT_texture_filter_anisotropic");r=n.getParameter(x.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else r=0;return r}function o(x){return!(x!==An&&i.convert(x)!==n.getParameter(n.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(x){let S=x===Sn&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(x!==jt&&x!==un&&!S&&i.convert(x)!==n.getParameter(n.IMPLEMENTATION_COLOR_READ_TYPE))}function l(x){if(x==="highp"){if(n.getShaderPrecisionFormat(n.VERTEX_SHADER,n.HIGH_FLOAT).precision>0&&n.getShaderPrecisionFormat(n.FRAGMENT_SHADER,n.HIGH_FLOAT).precision>0)return"highp";x="mediump"}return x==="mediump"&&n.getShaderPrecisionFormat(n.VERTEX_SHADER,n.MEDIUM_FLOAT).precision>0&&n.getShaderPrecisionFormat(n.FRAGMENT_SHADER,n.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=t.precision!==void 0?t.precision:"highp",u=l(c);u!==c&&(Le("WebGLRenderer:",c,"not supported, using",u,"instead."),c=u);let d=t.reversedDepthBuffer===!0&&e.has("EXT_clip_control"),h=t.logarithmicDepthBuffer===!0&&d===!1;t.reversedDepthBuffer===!0&&d===!1&&Le("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&d===!0&&Le("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=n.getParameter(n.MAX_TEXTURE_IMAGE_UNITS),g=n.getParameter(n.MAX_VERTEX_TEXTURE_IMAGE_UNITS),_=n.getParameter(n.MAX_TEXTURE_SIZE),p=n.getParameter(n.MAX_CUBE_MAP_TEXTURE_SIZE),m=n.getParameter(n.MAX_VERTEX_ATTRIBS),y=n.getParameter(n.MAX_VERTEX_UNIFORM_VECTORS),v=n.getParameter(n.MAX_VARYING_VECTORS),w=n.getParameter(n.MAX_FRAGMENT_UNIFORM_VECTORS),T=n.getParameter(n.MAX_SAMPLES),b=n.getParameter(n.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:s,getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:h,reversedDepthBuffer:d,maxTextures:f,maxVertexTextures:g,maxTextureSize:_,maxCubemapSize:p,maxAttributes:m,maxVertexUniforms:y,maxVaryings:v,maxFragmentUniforms:w,maxSamples:T,samples:b}}function Sy(n){let e=this,t=null,i=0,r=!1,s=!1,o=new wn,a=new Ne,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(d,h){let f=d.length!==0||h||i!==0||r;return r=h,i=d.length,f},this.beginShadows=function(){s=!0,u(null)},this.endShadows=function(){s=!1},this.setGlobalState=function(d,h){t=u(d,h,0)},this.setState=function(d,h,f){let g=d.clippingPlanes,_=d.clipIntersection,p=d.clipShadows,m=n.get(d);if(!r||g===null||g.length===0||s&&!p)s?u(null):c();else{let y=s?0:i,v=y*4,w=m.clippingState||null;l.value=w,w=u(g,h,v,f);for(let T=0;T!==v;++T)w[T]=t[T];m.clippingState=w,this.numIntersection=_?this.numPlanes:0,this.numPlanes+=y}};function c(){l.value!==t&&(l.value=t,l.needsUpdate=i>0),e.numPlanes=i,e.numIntersection=0}function u(d,h,f,g){let _=d!==null?d.length:0,p=null;if(_!==0){if(p=l.value,g!==!0||p===null){let m=f+_*4,y=h.matrixWorldInverse;a.getNormalMatrix(y),(p===null||p.length<m)&&(p=new Float32Array(m));for(let v=0,w=f;v!==_;++v,w+=4)o.copy(d[v]).applyMatrix4(y,a),o.normal.toArray(p,w),p[w+3]=o.constant}l.value=p,l.needsUpdate=!0}return e.numPlanes=_,e.numIntersection=0,p}}var zf=256,Ay=3,Ty=20,op=256,ap=16,Ey=3,Cy=new W,Ry=new Ye,fl=class n{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new hl(e,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,i=.1,r=100,s={}){let{size:o=256,position:a=Cy}=s,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),u=this._getSourceTarget(!0);t>0&&(u.texture.mipmapsAutoUpdate=!1);let d=l.autoClear,h=l.autoClearColor,f=l.autoClearDepth,g=l.autoClearStencil,_=e.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,_===null&&(e.background=l.getClearColor(Ry));let p=new Br(i,r,u);return p.position.copy(a),p.update(l,e),l.autoClear=d,l.autoClearColor=h,l.autoClearDepth=f,l.autoClearStencil=g,e.background=_,t>0&&(u.texture.mipmapsAutoUpdate=!0,this._blur(c,t)),this._applyPMREM(c),c}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this._fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(zf,ll(e))}_fromTexture(e,t){e.mapping===si||e.mapping===Si?this._setSize(e.image.length===0?zf:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let i=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),this._applyPMREM(i),i}_allocateTarget(){let e=this._cubeSize,t=dl(e,!1,!1),i=Math.log2(e)-Ay;for(let r=0;r<=i;r++)t.texture.mipmaps.push({width:e>>r,height:e>>r});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,i=this._sourceTarget;return(i===null||i.width!==t||e&&i.depthBuffer===!1)&&(i!==null&&i.dispose(),this._sourceTarget=dl(t,!0,e)),this._sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=Py(),this._integrationMaterial=Iy());let t=this._cubeSize,i=e.texture.mipmaps.length-1,r=this._ggxMaterial.uniforms;r.envMap.value=this._sourceTarget.texture;let s=this._integrationMaterial.uniforms;s.envMap.value=this._sourceTarget.texture,s.sourceLod.value=Math.log2(t/ap);for(let o=0;o<=i;o++){let a=n.lodToRoughness(o,i);if(o>i-Ey)s.roughness.value=a,this._cubeMapGenerator.render(e,o,this._integrationMaterial);else{let l=a>0?Math.log2(t)+.5*Math.log2(6/(op*Math.pow(a,4)))+.5:0;r.roughness.value=a,r.lodBias.value=l,this._cubeMapGenerator.render(e,o,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=Ly());let i=this._blurMaterial,r=i.uniforms,s=this._sourceTarget;r.sigma.value=Math.min(t,Math.PI)/Math.SQRT2,r.envMap.value=s.texture,this._cubeMapGenerator.render(e,0,i),r.envMap.value=e.texture,this._cubeMapGenerator.render(s,0,i)}};function Py(){return Hr("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${op}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function Iy(){return Hr("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:ap}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function Ly(){return Hr("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${Ty}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function Ny(n){let e=new WeakMap,t=new WeakMap,i=null;function r(h,f=!1){return h==null?null:f?o(h):s(h)}function s(h){if(h&&h.isTexture){let f=h.mapping;if(f===Ps||f===Is)if(e.has(h)){let g=e.get(h).texture;return a(g,h.mapping)}else{let g=h.image;if(g&&g.height>0){let _=new Gs(g.height);return _.fromEquirectangularTexture(n,h),e.set(h,_),h.addEventListener("dispose",c),a(_.texture,h.mapping)}else return null}}return h}function o(h){if(h&&h.isTexture&&h.isPMREMTexture!==!0){let f=h.mapping,g=f===Ps||f===Is,_=f===si||f===Si;if(g||_){let p=t.get(h),m=p!==void 0?p.texture.pmremVersion:0;if(h.isRenderTargetTexture&&h.pmremVersion!==m)return i===null&&(i=new fl(n)),p=g?i.fromEquirectangular(h,p):i.fromCubemap(h,p),p.texture.pmremVersion=h.pmremVersion,t.set(h,p),p.texture;if(p!==void 0)return p.texture;{let y=h.image;return g&&y&&y.height>0||_&&y&&l(y)?(i===null&&(i=new fl(n)),p=g?i.fromEquirectangular(h):i.fromCubemap(h),p.texture.pmremVersion=h.pmremVersion,t.set(h,p),h.addEventListener("dispose",u),p.texture):null}}}return h}function a(h,f){return f===Ps?h.mapping=si:f===Is&&(h.mapping=Si),h}function l(h){let f=0,g=6;for(let _=0;_<g;_++)h[_]!==void 0&&f++;return f===g}function c(h){let f=h.target;f.removeEventListener("dispose",c);let g=e.get(f);g!==void 0&&(e.delete(f),g.dispose())}function u(h){let f=h.target;f.removeEventListener("dispose",u);let g=t.get(f);g!==void 0&&(t.delete(f),g.dispose())}function d(){e=new WeakMap,t=new WeakMap,i!==null&&(i.dispose(),i=null)}return{get:r,dispose:d}}function Dy(n){let e={};function t(i){if(e[i]!==void 0)return e[i];let r=n.getExtension(i);return e[i]=r,r}return{has:function(i){return t(i)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(i){let r=t(i);return r===null&&Un("WebGLRenderer: "+i+" extension not supported."),r}}}function Fy(n,e,t,i){let r={},s=new WeakMap,o=new FinalizationRegistry(g=>delete r[g]);function a(g){l(g.target)}function l(g){g.index!==null&&e.remove(g.index);for(let p in g.attributes)e.remove(g.attributes[p]);g.removeEventListener("dispose",a),delete r[g.id],o.unregister(g);let _=s.get(g);_&&(e.remove(_),s.delete(g)),i.releaseStatesOfGeometry(g),g.isInstancedBufferGeometry===!0&&delete g._maxInstanceCount,t.memory.geometries--}function c(g,_){return r[_.id]!==void 0||(_.addEventListener("dispose",a),r[_.id]=new WeakRef(_),o.register(_,_.id,_),t.memory.geometries++),_}function u(g){let _=g.attributes;for(let p in _)e.update(_[p],n.ARRAY_BUFFER)}function d(g){let _=g.index,p=g.attributes.position,m=0;if(p===void 0)return;let y=_!==null?_.count:p.count-1,v=p.count>=65535?Ms:ws,w=new v(Math.ceil(y/3)*6,1),T=w.array;if(_!==null){let x=_.array;m=_.version;for(let S=0,E=0;S<y;S+=3){let C=x[S+0],L=x[S+1],F=x[S+2];T[E++]=C,T[E++]=L,T[E++]=L,T[E++]=F,T[E++]=F,T[E++]=C}}else{m=p.version;for(let x=0,S=0;x<y;x+=3){let E=x+0,C=x+1,L=x+2;T[S++]=E,T[S++]=C,T[S++]=C,T[S++]=L,T[S++]=L,T[S++]=E}}w.version=m;let b=s.get(g);b&&e.remove(b),s.set(g,w)}function h(g){let _=s.get(g);if(_){let p=g.index;p!==null&&_.version<p.version&&d(g)}else d(g);return s.get(g)}function f(){for(let g in r){let _=r[g].deref();_!==void 0&&l(_)}}return{get:c,update:u,getWireframeAttribute:h,dispose:f}}function Uy(n,e,t){let i;function r(d){i=d}let s,o;function a(d){s=d.type,o=d.bytesPerElement}function l(d,h){n.drawElements(i,h,s,d*o),t.update(h,i,1)}function c(d,h,f){f!==0&&(n.drawElementsInstanced(i,h,s,d*o,f),t.update(h,i,f))}function u(d,h,f){if(f===0)return;e.get("WEBGL_multi_draw").multiDrawElementsWEBGL(i,h,0,s,d,0,f);let _=0;for(let p=0;p<f;p++)_+=h[p];t.update(_,i,1)}this.setMode=r,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=u}function Oy(n){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function i(s,o,a){switch(t.calls++,o){case n.TRIANGLES:t.triangles+=a*(s/3);break;case n.LINES:t.lines+=a*(s/2);break;case n.LINE_STRIP:t.lines+=a*(s-1);break;case n.LINE_LOOP:t.lines+=a*s;break;case n.POINTS:t.points+=a*s;break;default:Pe("WebGLInfo: Unknown draw mode:",o);break}}function r(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:r,update:i}}function By(n,e,t){let i=new WeakMap,r=new at;function s(o,a,l){let c=o.morphTargetInfluences,u=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,d=u!==void 0?u.length:0,h=i.get(a);if(h===void 0||h.count!==d){let E=function(){x.dispose(),i.delete(a),a.removeEventListener("dispose",E)};h!==void 0&&h.texture.dispose();let f=a.morphAttributes.position!==void 0,g=a.morphAttributes.normal!==void 0,_=a.morphAttributes.color!==void 0,p=a.morphAttributes.position||[],m=a.morphAttributes.normal||[],y=a.morphAttributes.color||[],v=0;f===!0&&(v=1),g===!0&&(v=2),_===!0&&(v=3);let w=a.attributes.position.count*v,T=1;w>e.maxTextureSize&&(T=Math.ceil(w/e.maxTextureSize),w=e.maxTextureSize);let b=new Float32Array(w*T*4*d),x=new _s(b,w,T,d);x.type=un,x.needsUpdate=!0;let S=v*4;for(let C=0;C<d;C++){let L=p[C],F=m[C],I=y[C],D=w*T*4*C;for(let k=0;k<L.count;k++){let H=k*S;f===!0&&(r.fromBufferAttribute(L,k),b[D+H+0]=r.x,b[D+H+1]=r.y,b[D+H+2]=r.z,b[D+H+3]=0),g===!0&&(r.fromBufferAttribute(F,k),b[D+H+4]=r.x,b[D+H+5]=r.y,b[D+H+6]=r.z,b[D+H+7]=0),_===!0&&(r.fromBufferAttribute(I,k),b[D+H+8]=r.x,b[D+H+9]=r.y,b[D+H+10]=r.z,b[D+H+11]=I.itemSize===4?r.w:1)}}h={count:d,texture:x,size:new qe(w,T)},i.set(a,h),a.addEventListener("dispose",E)}if(o.isInstancedMesh===!0&&o.morphTexture!==null)l.getUniforms().setValue(n,"morphTexture",o.morphTexture,t);else{let f=0;for(let _=0;_<c.length;_++)f+=c[_];let g=a.morphTargetsRelative?1:1-f;l.getUniforms().setValue(n,"morphTargetBaseInfluence",g),l.getUniforms().setValue(n,"morphTargetInfluences",c)}l.getUniforms().setValue(n,"morphTargetsTexture",h.texture,t),l.getUniforms().setValue(n,"morphTargetsTextureSize",h.size)}return{update:s}}function ky(n,e,t,i,r){let s=new WeakMap;function o(c){let u=r.render.frame,d=c.geometry,h=e.get(c,d);if(s.get(h)!==u&&(e.update(h),s.set(h,u)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),s.get(c)!==u&&(t.update(c.instanceMatrix,n.ARRAY_BUFFER),c.instanceColor!==null&&t.update(c.instanceColor,n.ARRAY_BUFFER),s.set(c,u))),c.isSkinnedMesh){let f=c.skeleton;s.get(f)!==u&&(f.update(),s.set(f,u))}return h}function a(){s=new WeakMap}function l(c){let u=c.target;u.removeEventListener("dispose",l),i.releaseStatesOfObject(u),t.remove(u.instanceMatrix),u.instanceColor!==null&&t.remove(u.instanceColor)}return{update:o,dispose:a}}var zy={[Rc]:"LINEAR_TONE_MAPPING",[Pc]:"REINHARD_TONE_MAPPING",[Ic]:"CINEON_TONE_MAPPING",[Lc]:"ACES_FILMIC_TONE_MAPPING",[Dc]:"AGX_TONE_MAPPING",[Fc]:"NEUTRAL_TONE_MAPPING",[Nc]:"CUSTOM_TONE_MAPPING"};function Gy(n,e,t,i,r,s){let o=new Jt(e,t,{type:n,depthBuffer:r,stencilBuffer:s,samples:i?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,u=new an;u.setAttribute("position",new on([-1,3,0,-1,-1,0,3,-1,0],3)),u.setAttribute("uv",new on([0,2,0,0,2,0],2));let d=new ua({uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),h=new ln(u,d),f=new Ma(-1,1,1,-1,0,1),g=null,_=null,p=!1,m,y=null,v=[],w=!1,T=performance.now();this.setSize=function(b,x){o.setSize(b,x),a!==null&&a.setSize(b,x),l!==null&&l.setSize(b,x);for(let S=0;S<v.length;S++){let E=v[S];E.setSize&&E.setSize(b,x)}},this.setEffects=function(b){v=b,w=v.length>0&&v[0].isRenderPass===!0;let x=o.width,S=o.height;v.length>0&&a===null&&(a=new Jt(x,S,{type:Sn,depthBuffer:!1,stencilBuffer:!1}),l=new Jt(x,S,{type:Sn,depthBuffer:!1,stencilBuffer:!1}));let E=r===!0&&v.some(C=>C.needsDepthTexture===!0);E!==(o.depthTexture!==null)&&(E===!0&&c===null&&(c=new ri(x,S),s===!0&&(c.format=Hn,c.type=Ji)),o.dispose(),o.depthTexture=E?c:null,o.resolveDepthBuffer=E,o.storeMultisampledDepthBuffer=E);for(let C=0;C<v.length;C++){let L=v[C];L.setSize&&L.setSize(x,S),E&&L.needsDepthTexture===!0&&L.setDepthTexture&&L.setDepthTexture(c)}},this.begin=function(b,x){if(p||b.toneMapping===Vn&&v.length===0)return!1;if(y=x,x!==null){let S=x.width,E=x.height;(o.width!==S||o.height!==E)&&this.setSize(S,E)}return w===!1&&b.setRenderTarget(o),m=b.toneMapping,b.toneMapping=Vn,!0},this.hasRenderPass=function(){return w},this.end=function(b){b.toneMapping=m,p=!0;let x=performance.now(),S=(x-T)/1e3;T=x;let E=o,C=a;for(let L=0;L<v.length;L++){let F=v[L];F.enabled!==!1&&(F.render(b,C,E,S),F.needsSwap!==!1&&(E=C,C=C===a?l:a))}if(g!==b.outputColorSpace||_!==b.toneMapping){g=b.outputColorSpace,_=b.toneMapping,d.defines={},We.getTransfer(g)===Ke&&(d.defines.SRGB_TRANSFER="");let L=zy[_];L&&(d.defines[L]=""),d.needsUpdate=!0}d.uniforms.tDiffuse.value=E.texture,b.setRenderTarget(y),b.render(h,f),y=null,p=!1},this.isCompositing=function(){return p},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),u.dispose(),d.dispose()}}var lp=new Ht,cp=new ri(1,1),up=new As(1),hp=new _s,dp=new oa,fp=new Ss,Gf=[],Vf=[],Hf=new Float32Array(16),Wf=new Float32Array(9),Xf=new Float32Array(4);function Wr(n,e,t){let i=n[0];if(i<=0||i>0)return n;let r=e*t,s=Gf[r];if(s===void 0&&(s=new Float32Array(r),Gf[r]=s),e!==0){i.toArray(s,0);for(let o=1,a=0;o!==e;++o)a+=t,n[o].toArray(s,a)}return s}function wt(n,e){if(n.length!==e.length)return!1;for(let t=0,i=n.length;t<i;t++)if(n[t]!==e[t])return!1;return!0}function Mt(n,e){for(let t=0,i=e.length;t<i;t++)n[t]=e[t]}function ml(n,e){let t=Vf[e];t===void 0&&(t=new Int32Array(e),Vf[e]=t);for(let i=0;i!==e;++i)t[i]=n.allocateTextureUnit();return t}function Vy(n,e){let t=this.cache;t[0]!==e&&(n.uniform1f(this.addr,e),t[0]=e)}function Hy(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(wt(t,e))return;n.uniform2fv(this.addr,e),Mt(t,e)}}function Wy(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(n.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(n.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(wt(t,e))return;n.uniform3fv(this.addr,e),Mt(t,e)}}function Xy(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(wt(t,e))return;n.uniform4fv(this.addr,e),Mt(t,e)}}function qy(n,e){let t=this.cache,i=e.elements;if(i===void 0){if(wt(t,e))return;n.uniformMatrix2fv(this.addr,!1,e),Mt(t,e)}else{if(wt(t,i))return;Xf.set(i),n.uniformMatrix2fv(this.addr,!1,Xf),Mt(t,i)}}function $y(n,e){let t=this.cache,i=e.elements;if(i===void 0){if(wt(t,e))return;n.uniformMatrix3fv(this.addr,!1,e),Mt(t,e)}else{if(wt(t,i))return;Wf.set(i),n.uniformMatrix3fv(this.addr,!1,Wf),Mt(t,i)}}function Yy(n,e){let t=this.cache,i=e.elements;if(i===void 0){if(wt(t,e))return;n.uniformMatrix4fv(this.addr,!1,e),Mt(t,e)}else{if(wt(t,i))return;Hf.set(i),n.uniformMatrix4fv(this.addr,!1,Hf),Mt(t,i)}}function Zy(n,e){let t=this.cache;e=Number(e),t[0]!==e&&(n.uniform1i(this.addr,e),t[0]=e)}function Jy(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(wt(t,e))return;n.uniform2iv(this.addr,e),Mt(t,e)}}function Ky(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(n.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(wt(t,e))return;n.uniform3iv(this.addr,e),Mt(t,e)}}function jy(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(wt(t,e))return;n.uniform4iv(this.addr,e),Mt(t,e)}}function Qy(n,e){let t=this.cache;t[0]!==e&&(n.uniform1ui(this.addr,e),t[0]=e)}function ev(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2ui(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(wt(t,e))return;n.uniform2uiv(this.addr,e),Mt(t,e)}}function tv(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(n.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(wt(t,e))return;n.uniform3uiv(this.addr,e),Mt(t,e)}}function nv(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4ui(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(wt(t,e))return;n.uniform4uiv(this.addr,e),Mt(t,e)}}function gl(n){return n.version===0&&(n.compareFunction=Yc,n.needsUpdate=!0),n}function iv(n,e,t){let i=this.cache,r=t.allocateTextureUnit();i[0]!==r&&(n.uniform1i(this.addr,r),i[0]=r);let s;this.type===n.SAMPLER_2D_SHADOW?s=gl(cp):s=lp,t.setTexture2D(e||s,r)}function rv(n,e,t){let i=this.cache,r=t.allocateTextureUnit();i[0]!==r&&(n.uniform1i(this.addr,r),i[0]=r),t.setTexture3D(e||dp,r)}function sv(n,e,t){let i=this.cache,r=t.allocateTextureUnit();i[0]!==r&&(n.uniform1i(this.addr,r),i[0]=r);let s;this.type===n.SAMPLER_CUBE_SHADOW?s=gl(up):s=fp,t.setTextureCube(e||s,r)}function ov(n,e,t){let i=this.cache,r=t.allocateTextureUnit();i[0]!==r&&(n.uniform1i(this.addr,r),i[0]=r),t.setTexture2DArray(e||hp,r)}function av(n){switch(n){case 5126:return Vy;case 35664:return Hy;case 35665:return Wy;case 35666:return Xy;case 35674:return qy;case 35675:return $y;case 35676:return Yy;case 5124:case 35670:return Zy;case 35667:case 35671:return Jy;case 35668:case 35672:return Ky;case 35669:case 35673:return jy;case 5125:return Qy;case 36294:return ev;case 36295:return tv;case 36296:return nv;case 35678:case 36198:case 36298:case 36306:case 35682:return iv;case 35679:case 36299:case 36307:return rv;case 35680:case 36300:case 36308:case 36293:return sv;case 36289:case 36303:case 36311:case 36292:return ov}}function lv(n,e){n.uniform1fv(this.addr,e)}function cv(n,e){let t=Wr(e,this.size,2);n.uniform2fv(this.addr,t)}function uv(n,e){let t=Wr(e,this.size,3);n.uniform3fv(this.addr,t)}function hv(n,e){let t=Wr(e,this.size,4);n.uniform4fv(this.addr,t)}function dv(n,e){let t=Wr(e,this.size,4);n.uniformMatrix2fv(this.addr,!1,t)}function fv(n,e){let t=Wr(e,this.size,9);n.uniformMatrix3fv(this.addr,!1,t)}function pv(n,e){let t=Wr(e,this.size,16);n.uniformMatrix4fv(this.addr,!1,t)}function mv(n,e){n.uniform1iv(this.addr,e)}function gv(n,e){n.uniform2iv(this.addr,e)}function xv(n,e){n.uniform3iv(this.addr,e)}function _v(n,e){n.uniform4iv(this.addr,e)}function yv(n,e){n.uniform1uiv(this.addr,e)}function vv(n,e){n.uniform2uiv(this.addr,e)}function bv(n,e){n.uniform3uiv(this.addr,e)}function wv(n,e){n.uniform4uiv(this.addr,e)}function Mv(n,e,t){let i=this.cache,r=e.length,s=ml(t,r);wt(i,s)||(n.uniform1iv(this.addr,s),Mt(i,s));let o;this.type===n.SAMPLER_2D_SHADOW?o=gl(cp):o=lp;for(let a=0;a!==r;++a)t.setTexture2D(e[a]||o,s[a])}function Sv(n,e,t){let i=this.cache,r=e.length,s=ml(t,r);wt(i,s)||(n.uniform1iv(this.addr,s),Mt(i,s));for(let o=0;o!==r;++o)t.setTexture3D(e[o]||dp,s[o])}function Av(n,e,t){let i=this.cache,r=e.length,s=ml(t,r);wt(i,s)||(n.uniform1iv(this.addr,s),Mt(i,s));let o;this.type===n.SAMPLER_CUBE_SHADOW?o=gl(up):o=fp;for(let a=0;a!==r;++a)t.setTextureCube(e[a]||o,s[a])}function Tv(n,e,t){let i=this.cache,r=e.length,s=ml(t,r);wt(i,s)||(n.uniform1iv(this.addr,s),Mt(i,s));for(let o=0;o!==r;++o)t.setTexture2DArray(e[o]||hp,s[o])}function Ev(n){switch(n){case 5126:return lv;case 35664:return cv;case 35665:return uv;case 35666:return hv;case 35674:return dv;case 35675:return fv;case 35676:return pv;case 5124:case 35670:return mv;case 35667:case 35671:return gv;case 35668:case 35672:return xv;case 35669:case 35673:return _v;case 5125:return yv;case 36294:return vv;case 36295:return bv;case 36296:return wv;case 35678:case 36198:case 36298:case 36306:case 35682:return Mv;case 35679:case 36299:case 36307:return Sv;case 35680:case 36300:case 36308:case 36293:return Av;case 36289:case 36303:case 36311:case 36292:return Tv}}var su=class{constructor(e,t,i){this.id=e,this.addr=i,this.cache=[],this.type=t.type,this.setValue=av(t.type)}},ou=class{constructor(e,t,i){this.id=e,this.addr=i,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=Ev(t.type)}},au=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,i){let r=this.seq;for(let s=0,o=r.length;s!==o;++s){let a=r[s];a.setValue(e,t[a.id],i)}}},nu=/(\w+)(\])?(\[|\.)?/g;function qf(n,e){n.seq.push(e),n.map[e.id]=e}function Cv(n,e,t){let i=n.name,r=i.length;for(nu.lastIndex=0;;){let s=nu.exec(i),o=nu.lastIndex,a=s[1],l=s[2]==="]",c=s[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===r){qf(t,c===void 0?new su(a,n,e):new ou(a,n,e));break}else{let d=t.map[a];d===void 0&&(d=new au(a),qf(t,d)),t=d}}}var Vr=class{constructor(e,t){this.seq=[],this.map={};let i=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let o=0;o<i;++o){let a=e.getActiveUniform(t,o),l=e.getUniformLocation(t,a.name);Cv(a,l,this)}let r=[],s=[];for(let o of this.seq)o.type===e.SAMPLER_2D_SHADOW||o.type===e.SAMPLER_CUBE_SHADOW||o.type===e.SAMPLER_2D_ARRAY_SHADOW?r.push(o):s.push(o);r.length>0&&(this.seq=r.concat(s))}setValue(e,t,i,r){let s=this.map[t];s!==void 0&&s.setValue(e,i,r)}setOptional(e,t,i){let r=t[i];r!==void 0&&this.setValue(e,i,r)}static upload(e,t,i,r){for(let s=0,o=t.length;s!==o;++s){let a=t[s],l=i[a.id];l.needsUpdate!==!1&&a.setValue(e,l.value,r)}}static seqWithValue(e,t){let i=[];for(let r=0,s=e.length;r!==s;++r){let o=e[r];o.id in t&&i.push(o)}return i}};function $f(n,e,t){let i=n.createShader(e);return n.shaderSource(i,t),n.compileShader(i),i}var Rv=37297,Pv=0;function Iv(n,e){let t=n.split(`
`),i=[],r=Math.max(e-6,0),s=Math.min(e+6,t.length);for(let o=r;o<s;o++){let a=o+1;i.push(`${a===e?">":" "} ${a}: ${t[o]}`)}return i.join(`
`)}var Yf=new Ne;function Lv(n){We._getMatrix(Yf,We.workingColorSpace,n);let e=`mat3( ${Yf.elements.map(t=>t.toFixed(4))} )`;switch(We.getTransfer(n)){case ms:return[e,"LinearTransferOETF"];case Ke:return[e,"sRGBTransferOETF"];default:return Le("WebGLProgram: Unsupported color space: ",n),[e,"LinearTransferOETF"]}}function Zf(n,e,t){let i=n.getShaderParameter(e,n.COMPILE_STATUS),s=(n.getShaderInfoLog(e)||"").trim();if(i&&s==="")return"";let o=/ERROR: 0:(\d+)/.exec(s);if(o){let a=parseInt(o[1]);return t.toUpperCase()+`

`+s+`

`+Iv(n.getShaderSource(e),a)}else return s}function Nv(n,e){let t=Lv(e);return[`vec4 ${n}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var Dv={[Rc]:"Linear",[Pc]:"Reinhard",[Ic]:"Cineon",[Lc]:"ACESFilmic",[Dc]:"AgX",[Fc]:"Neutral",[Nc]:"Custom"};function Fv(n,e){let t=Dv[e];return t===void 0?(Le("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+n+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+n+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var ul=new W;function Uv(){We.getLuminanceCoefficients(ul);let n=ul.x.toFixed(4),e=ul.y.toFixed(4),t=ul.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${n}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function Ov(n){return[n.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",n.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(zs).join(`
`)}function Bv(n){let e=[];for(let t in n){let i=n[t];i!==!1&&e.push("#define "+t+" "+i)}return e.join(`
`)}function kv(n,e){let t={},i=n.getProgramParameter(e,n.ACTIVE_ATTRIBUTES);for(let r=0;r<i;r++){let s=n.getActiveAttrib(e,r),o=s.name,a=1;s.type===n.FLOAT_MAT2&&(a=2),s.type===n.FLOAT_MAT3&&(a=3),s.type===n.FLOAT_MAT4&&(a=4),t[o]={type:s.type,location:n.getAttribLocation(e,o),locationSize:a}}return t}function zs(n){return n!==""}function Jf(n,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;return n.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function Kf(n,e){return n.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var zv=/^[ \t]*#include +<([\w\d./]+)>/gm;function lu(n){return n.replace(zv,Gv)}function Gv(n,e){let t=ze[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return lu(t)}var Vv=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function jf(n){return n.replace(Vv,Hv)}function Hv(n,e,t,i){let r="";for(let s=parseInt(e);s<parseInt(t);s++)r+=i.replace(/\[\s*i\s*\]/g,"[ "+s+" ]").replace(/UNROLLED_LOOP_INDEX/g,s);return r}function Qf(n){let e=`precision ${n.precision} float;
	precision ${n.precision} int;
	precision ${n.precision} sampler2D;
	precision ${n.precision} samplerCube;
	precision ${n.precision} sampler3D;
	precision ${n.precision} sampler2DArray;
	precision ${n.precision} sampler2DShadow;
	precision ${n.precision} samplerCubeShadow;
	precision ${n.precision} sampler2DArrayShadow;
	precision ${n.precision} isampler2D;
	precision ${n.precision} isampler3D;
	precision ${n.precision} isamplerCube;
	precision ${n.precision} isampler2DArray;
	precision ${n.precision} usampler2D;
	precision ${n.precision} usampler3D;
	precision ${n.precision} usamplerCube;
	precision ${n.precision} usampler2DArray;
	`;return n.precision==="highp"?e+=`
#define HIGH_PRECISION`:n.precision==="mediump"?e+=`
#define MEDIUM_PRECISION`:n.precision==="lowp"&&(e+=`
#define LOW_PRECISION`),e}var Wv={[Rs]:"SHADOWMAP_TYPE_PCF",[kr]:"SHADOWMAP_TYPE_VSM"};function Xv(n){return Wv[n.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var qv={[Si]:"ENVMAP_MODE_REFRACTION"};function $v(n){return n.envMap===!1?"ENVMAP_MODE_REFLECTION":qv[n.envMapMode]||"ENVMAP_MODE_REFLECTION"}var Yv={[Cc]:"ENVMAP_BLENDING_MULTIPLY",[xf]:"ENVMAP_BLENDING_MIX",[_f]:"ENVMAP_BLENDING_ADD"};function Zv(n){return n.envMap===!1?"ENVMAP_BLENDING_NONE":Yv[n.combine]||"ENVMAP_BLENDING_NONE"}function Jv(n,e,t,i){let r=n.getContext(),s=t.defines,o=t.vertexShader,a=t.fragmentShader,l=Xv(t),c=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",u=$v(t),d=Zv(t),h=Ov(t),f=Bv(s),g=r.createProgram(),_,p,m=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(_=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(zs).join(`
`),_.length>0&&(_+=`
`),p=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(zs).join(`
`),p.length>0&&(p+=`
`)):(_=[Qf(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+u:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NORMAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.sizeAttenuation?"#define USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(zs).join(`
`),p=[Qf(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.envMap?"#define "+u:"",t.envMap?"#define "+d:"",t.envMapPMREM?"#define ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==Vn?"#define TONE_MAPPING":"",t.toneMapping!==Vn?ze.tonemapping_pars_fragment:"",t.toneMapping!==Vn?Fv("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",ze.colorspace_pars_fragment,Nv("linearToOutputTexel",t.outputColorSpace),Uv(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(zs).join(`
`)),o=lu(o),o=Jf(o,t),o=Kf(o,t),a=lu(a),a=Jf(a,t),a=Kf(a,t),o=jf(o),a=jf(a),t.isRawShaderMaterial!==!0&&(m=`#version 300 es
`,_=[h,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+_,p=["#define varying in",t.glslVersion===Zc?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===Zc?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+p);let y=m+_+o,v=m+p+a,w=$f(r,r.VERTEX_SHADER,y),T=$f(r,r.FRAGMENT_SHADER,v);r.attachShader(g,w),r.attachShader(g,T),t.index0AttributeName!==void 0?r.bindAttribLocation(g,0,t.index0AttributeName):t.hasPositionAttribute===!0&&r.bindAttribLocation(g,0,"position"),r.linkProgram(g);function b(C){if(n.debug.checkShaderErrors){let L=r.getProgramInfoLog(g)||"",F=r.getShaderInfoLog(w)||"",I=r.getShaderInfoLog(T)||"",D=L.trim(),k=F.trim(),H=I.trim(),O=!0,Z=!0;if(r.getProgramParameter(g,r.LINK_STATUS)===!1)if(O=!1,typeof n.debug.onShaderError=="function")n.debug.onShaderError(r,g,w,T);else{let $=Zf(r,w,"vertex"),Q=Zf(r,T,"fragment");Pe("WebGLProgram: Shader Error "+r.getError()+" - VALIDATE_STATUS "+r.getProgramParameter(g,r.VALIDATE_STATUS)+`

Material Name: `+C.name+`
Material Type: `+C.type+`

Program Info Log: `+D+`
`+$+`
`+Q)}else D!==""?Le("WebGLProgram: Program Info Log:",D):(k===""||H==="")&&(Z=!1);Z&&(C.diagnostics={runnable:O,programLog:D,vertexShader:{log:k,prefix:_},fragmentShader:{log:H,prefix:p}})}r.deleteShader(w),r.deleteShader(T),x=new Vr(r,g),S=kv(r,g)}let x;this.getUniforms=function(){return x===void 0&&b(this),x};let S;this.getAttributes=function(){return S===void 0&&b(this),S};let E=t.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return E===!1&&(E=r.getProgramParameter(g,Rv)),E},this.destroy=function(){i.releaseStatesOfProgram(this),r.deleteProgram(g),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=Pv++,this.cacheKey=e,this.usedTimes=1,this.program=g,this.vertexShader=w,this.fragmentShader=T,this}var Kv=0,cu=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(e,t,i){let r=this._getShaderCacheForMaterial(e);return r.has(t)===!1&&(r.add(t),t.usedTimes++),r.has(i)===!1&&(r.add(i),i.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let i of t)i.usedTimes--,i.usedTimes===0&&this.shaderCache.delete(i.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,i=t.get(e);return i===void 0&&(i=new Set,t.set(e,i)),i}_getShaderStage(e){let t=this.shaderCache,i=t.get(e);return i===void 0&&(i=new uu(e),t.set(e,i)),i}},uu=class{constructor(e){this.id=Kv++,this.code=e,this.usedTimes=0}};function jv(n){return n===Ai||n===Us||n===Os}function Qv(n,e,t,i,r,s){let o=new ys,a=new cu,l=new Set,c=[],u=new Map,d=i.logarithmicDepthBuffer,h={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(x){return l.add(x),x===0?"uv":`uv${x}`}function g(x,S,E,C,L,F){let I=C.fog,D=L.geometry,k=x.isMeshStandardMaterial||x.isMeshLambertMaterial||x.isMeshPhongMaterial?C.environment:null,H=x.isMeshStandardMaterial||x.isMeshLambertMaterial&&!x.envMap||x.isMeshPhongMaterial&&!x.envMap,O=e.get(x.envMap||k,H),Z=h[x.type],$=i.precision;x.precision!==null&&($=i.getMaxPrecision(x.precision),$!==x.precision&&Le("WebGLProgram.getParameters:",x.precision,"not supported, using",$,"instead."));let Q=D.morphAttributes.position||D.morphAttributes.normal||D.morphAttributes.color,de=Q!==void 0?Q.length:0,ae=0;D.morphAttributes.position!==void 0&&(ae=1),D.morphAttributes.normal!==void 0&&(ae=2),D.morphAttributes.color!==void 0&&(ae=3);let Ue,q,fe,re;if(Z){let xe=Xn[Z];Ue=xe.vertexShader,q=xe.fragmentShader}else{Ue=x.vertexShader,q=x.fragmentShader;let xe=a.getVertexShaderStage(x),Be=a.getFragmentShaderStage(x);a.update(x,xe,Be),fe=xe.id,re=Be.id}let Me=n.getRenderTarget(),me=n.state.buffers.depth.getReversed(),De=L.isInstancedMesh===!0,gt=L.isBatchedMesh===!0,Ee=!!x.map,je=!!x.matcap,lt=!!O,Ve=lt&&O.isPMREMTexture===!0,Et=!!x.aoMap,ft=!!x.lightMap,Qt=!!x.bumpMap&&x.wireframe===!1,ct=!!x.normalMap,dn=!!x.displacementMap,Ct=!!x.emissiveMap,Wt=!!x.metalnessMap,en=!!x.roughnessMap,tn=x.anisotropy>0,B=x.clearcoat>0,nn=x.diffuseRoughness>0,ut=x.dispersion>0,ht=x.retroreflectivity>0,le=x.iridescence>0,vt=x.sheen>0,Ce=x.transmission>0,Fe=tn&&!!x.anisotropyMap,P=B&&!!x.clearcoatMap,M=B&&!!x.clearcoatNormalMap,z=B&&!!x.clearcoatRoughnessMap,ee=nn&&!!x.diffuseRoughnessMap,j=le&&!!x.iridescenceMap,se=le&&!!x.iridescenceThicknessMap,ce=vt&&!!x.sheenColorMap,J=vt&&!!x.sheenRoughnessMap,K=!!x.specularMap,oe=!!x.specularColorMap,ve=!!x.specularIntensityMap,N=Ce&&!!x.transmissionMap,Y=Ce&&!!x.thicknessMap,te=!!x.gradientMap,ie=!!x.alphaMap,pe=x.alphaTest>0,ge=!!x.alphaHash,Re=!!x.extensions,ne=Vn;x.toneMapped&&(Me===null||Me.isXRRenderTarget===!0)&&(ne=n.toneMapping);let Oe=Ve?O.isCompressedCubeTexture?O.image[0].mipmaps:O.mipmaps:null,Ae={shaderID:Z,shaderType:x.type,shaderName:x.name,vertexShader:Ue,fragmentShader:q,defines:x.defines,customVertexShaderID:fe,customFragmentShaderID:re,isRawShaderMaterial:x.isRawShaderMaterial===!0,glslVersion:x.glslVersion,precision:$,batching:gt,batchingColor:gt&&L._colorsTexture!==null,instancing:De,instancingColor:De&&L.instanceColor!==null,instancingMorph:De&&L.morphTexture!==null,outputColorSpace:Me===null?n.outputColorSpace:Me.isXRRenderTarget===!0?Me.texture.colorSpace:We.workingColorSpace,alphaToCoverage:!!x.alphaToCoverage,map:Ee,matcap:je,envMap:lt,envMapMode:lt&&O.mapping,envMapPMREM:Ve,envMapMaxLod:Ve?Oe.length-1:null,envMapSize:Ve?Oe[0].width:null,aoMap:Et,lightMap:ft,bumpMap:Qt,normalMap:ct,displacementMap:dn,emissiveMap:Ct,normalMapObjectSpace:ct&&x.normalMapType===bf,normalMapTangentSpace:ct&&x.normalMapType===Xc,packedNormalMap:ct&&x.normalMapType===Xc&&jv(x.normalMap.format),metalnessMap:Wt,roughnessMap:en,anisotropy:tn,anisotropyMap:Fe,clearcoat:B,clearcoatMap:P,clearcoatNormalMap:M,clearcoatRoughnessMap:z,diffuseRoughness:nn,diffuseRoughnessMap:ee,dispersion:ut,retroreflection:ht,iridescence:le,iridescenceMap:j,iridescenceThicknessMap:se,sheen:vt,sheenColorMap:ce,sheenRoughnessMap:J,specularMap:K,specularColorMap:oe,specularIntensityMap:ve,transmission:Ce,transmissionMap:N,thicknessMap:Y,gradientMap:te,opaque:x.transparent===!1&&x.blending===zr&&x.alphaToCoverage===!1,alphaMap:ie,alphaTest:pe,alphaHash:ge,combine:x.combine,mapUv:Ee&&f(x.map.channel),aoMapUv:Et&&f(x.aoMap.channel),lightMapUv:ft&&f(x.lightMap.channel),bumpMapUv:Qt&&f(x.bumpMap.channel),normalMapUv:ct&&f(x.normalMap.channel),displacementMapUv:dn&&f(x.displacementMap.channel),emissiveMapUv:Ct&&f(x.emissiveMap.channel),metalnessMapUv:Wt&&f(x.metalnessMap.channel),roughnessMapUv:en&&f(x.roughnessMap.channel),anisotropyMapUv:Fe&&f(x.anisotropyMap.channel),clearcoatMapUv:P&&f(x.clearcoatMap.channel),clearcoatNormalMapUv:M&&f(x.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:z&&f(x.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:ee&&f(x.diffuseRoughnessMap.channel),iridescenceMapUv:j&&f(x.iridescenceMap.channel),iridescenceThicknessMapUv:se&&f(x.iridescenceThicknessMap.channel),sheenColorMapUv:ce&&f(x.sheenColorMap.channel),sheenRoughnessMapUv:J&&f(x.sheenRoughnessMap.channel),specularMapUv:K&&f(x.specularMap.channel),specularColorMapUv:oe&&f(x.specularColorMap.channel),specularIntensityMapUv:ve&&f(x.specularIntensityMap.channel),transmissionMapUv:N&&f(x.transmissionMap.channel),thicknessMapUv:Y&&f(x.thicknessMap.channel),alphaMapUv:ie&&f(x.alphaMap.channel),vertexTangents:!!D.attributes.tangent&&(ct||tn),vertexNormals:!!D.attributes.normal,vertexColors:x.vertexColors,vertexAlphas:x.vertexColors===!0&&!!D.attributes.color&&D.attributes.color.itemSize===4,pointsUvs:L.isPoints===!0&&!!D.attributes.uv&&(Ee||ie),fog:!!I,useFog:x.fog===!0,fogExp2:!!I&&I.isFogExp2,flatShading:x.wireframe===!1&&(x.flatShading===!0||D.attributes.normal===void 0&&ct===!1&&(x.isMeshLambertMaterial||x.isMeshPhongMaterial||x.isMeshStandardMaterial||x.isMeshPhysicalMaterial)),sizeAttenuation:x.sizeAttenuation===!0,logarithmicDepthBuffer:d,reversedDepthBuffer:me,skinning:L.isSkinnedMesh===!0,hasPositionAttribute:D.attributes.position!==void 0,morphTargets:D.morphAttributes.position!==void 0,morphNormals:D.morphAttributes.normal!==void 0,morphColors:D.morphAttributes.color!==void 0,morphTargetsCount:de,morphTextureStride:ae,numSunLights:S.sun.length,numDirLights:S.directional.length,numPointLights:S.point.length,numSpotLights:S.spot.length,numSpotLightMaps:S.spotLightMap.length,numRectAreaLights:S.rectArea.length,numHemiLights:S.hemi.length,numSunLightShadows:S.sunShadowMap.length,numDirLightShadows:S.directionalShadowMap.length,numPointLightShadows:S.pointShadowMap.length,numSpotLightShadows:S.spotShadowMap.length,numSpotLightShadowsWithMaps:S.numSpotLightShadowsWithMaps,numLightProbeGrids:F.filter(xe=>xe.texture!==null).length,numClippingPlanes:s.numPlanes,numClipIntersection:s.numIntersection,dithering:x.dithering,shadowMapEnabled:n.shadowMap.enabled&&E.length>0,shadowMapType:n.shadowMap.type,toneMapping:ne,decodeVideoTexture:Ee&&x.map.isVideoTexture===!0&&We.getTransfer(x.map.colorSpace)===Ke,decodeVideoTextureEmissive:Ct&&x.emissiveMap.isVideoTexture===!0&&We.getTransfer(x.emissiveMap.colorSpace)===Ke,premultipliedAlpha:x.premultipliedAlpha,doubleSided:x.side===Gn,flipSided:x.side===Gt,useDepthPacking:x.depthPacking>=0,depthPacking:x.depthPacking||0,index0AttributeName:x.index0AttributeName,extensionClipCullDistance:Re&&x.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(Re&&x.extensions.multiDraw===!0||gt)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.has("KHR_parallel_shader_compile"),customProgramCacheKey:x.customProgramCacheKey()};return Ae.vertexUv1s=l.has(1),Ae.vertexUv2s=l.has(2),Ae.vertexUv3s=l.has(3),l.clear(),Ae}function _(x){let S=[];if(x.shaderID?S.push(x.shaderID):(S.push(x.customVertexShaderID),S.push(x.customFragmentShaderID)),x.defines!==void 0)for(let E in x.defines)S.push(E),S.push(x.defines[E]);return x.isRawShaderMaterial===!1&&(p(S,x),m(S,x)),S.push(x.customProgramCacheKey),S.join()}function p(x,S){x.push(S.precision),x.push(S.outputColorSpace),x.push(S.envMapMode),x.push(S.envMapPMREM),x.push(S.envMapMaxLod),x.push(S.envMapSize),x.push(S.mapUv),x.push(S.alphaMapUv),x.push(S.lightMapUv),x.push(S.aoMapUv),x.push(S.bumpMapUv),x.push(S.normalMapUv),x.push(S.displacementMapUv),x.push(S.emissiveMapUv),x.push(S.metalnessMapUv),x.push(S.roughnessMapUv),x.push(S.anisotropyMapUv),x.push(S.clearcoatMapUv),x.push(S.clearcoatNormalMapUv),x.push(S.clearcoatRoughnessMapUv),x.push(S.diffuseRoughnessMapUv),x.push(S.iridescenceMapUv),x.push(S.iridescenceThicknessMapUv),x.push(S.sheenColorMapUv),x.push(S.sheenRoughnessMapUv),x.push(S.specularMapUv),x.push(S.specularColorMapUv),x.push(S.specularIntensityMapUv),x.push(S.transmissionMapUv),x.push(S.thicknessMapUv),x.push(S.combine),x.push(S.fogExp2),x.push(S.sizeAttenuation),x.push(S.morphTargetsCount),x.push(S.numSunLights),x.push(S.numDirLights),x.push(S.numPointLights),x.push(S.numSpotLights),x.push(S.numSpotLightMaps),x.push(S.numHemiLights),x.push(S.numRectAreaLights),x.push(S.numSunLightShadows),x.push(S.numDirLightShadows),x.push(S.numPointLightShadows),x.push(S.numSpotLightShadows),x.push(S.numSpotLightShadowsWithMaps),x.push(S.numLightProbeGrids),x.push(S.shadowMapType),x.push(S.toneMapping),x.push(S.numClippingPlanes),x.push(S.numClipIntersection),x.push(S.depthPacking)}function m(x,S){o.disableAll(),S.instancing&&o.enable(0),S.instancingColor&&o.enable(1),S.instancingMorph&&o.enable(2),S.matcap&&o.enable(3),S.envMap&&o.enable(4),S.normalMapObjectSpace&&o.enable(5),S.normalMapTangentSpace&&o.enable(6),S.clearcoat&&o.enable(7),S.iridescence&&o.enable(8),S.alphaTest&&o.enable(9),S.vertexColors&&o.enable(10),S.vertexAlphas&&o.enable(11),S.vertexUv1s&&o.enable(12),S.vertexUv2s&&o.enable(13),S.vertexUv3s&&o.enable(14),S.vertexTangents&&o.enable(15),S.anisotropy&&o.enable(16),S.alphaHash&&o.enable(17),S.batching&&o.enable(18),S.dispersion&&o.enable(19),S.retroreflection&&o.enable(24),S.diffuseRoughness&&o.enable(25),S.batchingColor&&o.enable(20),S.gradientMap&&o.enable(21),S.packedNormalMap&&o.enable(22),S.vertexNormals&&o.enable(23),x.push(o.mask),o.disableAll(),S.fog&&o.enable(0),S.useFog&&o.enable(1),S.flatShading&&o.enable(2),S.logarithmicDepthBuffer&&o.enable(3),S.reversedDepthBuffer&&o.enable(4),S.skinning&&o.enable(5),S.morphTargets&&o.enable(6),S.morphNormals&&o.enable(7),S.morphColors&&o.enable(8),S.premultipliedAlpha&&o.enable(9),S.shadowMapEnabled&&o.enable(10),S.doubleSided&&o.enable(11),S.flipSided&&o.enable(12),S.useDepthPacking&&o.enable(13),S.dithering&&o.enable(14),S.transmission&&o.enable(15),S.sheen&&o.enable(16),S.opaque&&o.enable(17),S.pointsUvs&&o.enable(18),S.decodeVideoTexture&&o.enable(19),S.decodeVideoTextureEmissive&&o.enable(20),S.alphaToCoverage&&o.enable(21),S.numLightProbeGrids>0&&o.enable(22),S.hasPositionAttribute&&o.enable(23),x.push(o.mask)}function y(x){let S=h[x.type],E;if(S){let C=Xn[S];E=Df.clone(C.uniforms)}else E=x.uniforms;return E}function v(x,S){let E=u.get(S);return E!==void 0?++E.usedTimes:(E=new Jv(n,S,x,r),c.push(E),u.set(S,E)),E}function w(x){if(--x.usedTimes===0){let S=c.indexOf(x);c[S]=c[c.length-1],c.pop(),u.delete(x.cacheKey),x.destroy()}}function T(x){a.remove(x)}function b(){a.dispose()}return{getParameters:g,getProgramCacheKey:_,getUniforms:y,acquireProgram:v,releaseProgram:w,releaseShaderCache:T,programs:c,dispose:b}}function eb(){let n=new WeakMap;function e(o){return n.has(o)}function t(o){let a=n.get(o);return a===void 0&&(a={},n.set(o,a)),a}function i(o){n.delete(o)}function r(o,a,l){n.get(o)[a]=l}function s(){n=new WeakMap}return{has:e,get:t,remove:i,update:r,dispose:s}}function tb(n,e){return n.groupOrder!==e.groupOrder?n.groupOrder-e.groupOrder:n.renderOrder!==e.renderOrder?n.renderOrder-e.renderOrder:n.material.id!==e.material.id?n.material.id-e.material.id:n.materialVariant!==e.materialVariant?n.materialVariant-e.materialVariant:n.z!==e.z?n.z-e.z:n.id-e.id}function ep(n,e){return n.groupOrder!==e.groupOrder?n.groupOrder-e.groupOrder:n.renderOrder!==e.renderOrder?n.renderOrder-e.renderOrder:n.z!==e.z?e.z-n.z:n.id-e.id}function tp(){let n=[],e=0,t=[],i=[],r=[];function s(){e=0,t.length=0,i.length=0,r.length=0}function o(h){let f=0;return h.isInstancedMesh&&(f+=2),h.isSkinnedMesh&&(f+=1),f}function a(h,f,g,_,p,m){let y=n[e];return y===void 0?(y={id:h.id,object:h,geometry:f,material:g,materialVariant:o(h),groupOrder:_,renderOrder:h.renderOrder,z:p,group:m},n[e]=y):(y.id=h.id,y.object=h,y.geometry=f,y.material=g,y.materialVariant=o(h),y.groupOrder=_,y.renderOrder=h.renderOrder,y.z=p,y.group=m),e++,y}function l(h,f,g,_,p,m,y){y.reversedDepth===!0&&(p=-p);let v=a(h,f,g,_,p,m);g.transmission>0?i.push(v):g.transparent===!0?r.push(v):t.push(v)}function c(h,f,g,_,p,m){let y=a(h,f,g,_,p,m);g.transmission>0?i.unshift(y):g.transparent===!0?r.unshift(y):t.unshift(y)}function u(h,f){t.length>1&&t.sort(h||tb),i.length>1&&i.sort(f||ep),r.length>1&&r.sort(f||ep)}function d(){for(let h=e,f=n.length;h<f;h++){let g=n[h];if(g.id===null)break;g.id=null,g.object=null,g.geometry=null,g.material=null,g.group=null}}return{opaque:t,transmissive:i,transparent:r,init:s,push:l,unshift:c,finish:d,sort:u}}function nb(){let n=new WeakMap;function e(i,r){let s=n.get(i),o;return s===void 0?(o=new tp,n.set(i,[o])):r>=s.length?(o=new tp,s.push(o)):o=s[r],o}function t(){n=new WeakMap}return{get:e,dispose:t}}function ib(){let n={};return{get:function(e){if(n[e.id]!==void 0)return n[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new W,color:new Ye};break;case"SpotLight":t={position:new W,direction:new W,color:new Ye,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new W,color:new Ye,distance:0,decay:0};break;case"HemisphereLight":t={direction:new W,skyColor:new Ye,groundColor:new Ye};break;case"RectAreaLight":t={color:new Ye,position:new W,halfWidth:new W,halfHeight:new W};break}return n[e.id]=t,t}}}function rb(){let n={};return{get:function(e){if(n[e.id]!==void 0)return n[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new qe};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new qe};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new qe,shadowCameraNear:1,shadowCameraFar:1e3};break}return n[e.id]=t,t}}}var sb=0;function ob(n,e){return(e.castShadow?2:0)-(n.castShadow?2:0)+(e.map?1:0)-(n.map?1:0)}function ab(n){let e=new ib,t=rb(),i={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},r=new W,s=new ot,o=new ot;function a(c){let u=0,d=0,h=0,f=0,g=0,_=0,p=0,m=0,y=0,v=0,w=0,T=0,b=0,x=0,S=0,E=0;c.sort(ob);for(let L=0,F=c.length;L<F;L++){let I=c[L],D=I.color,k=I.intensity,H=I.distance,O=null;if(I.shadow&&I.shadow.map&&(I.shadow.map.texture.format===Ai?O=I.shadow.map.texture:O=I.shadow.map.depthTexture||I.shadow.map.texture),I.isAmbientLight)u+=D.r*k,d+=D.g*k,h+=D.b*k;else if(I.isSunLight){let Z=e.get(I);if(Z.color.copy(I.color).multiplyScalar(I.intensity),I.castShadow){let $=I.shadow,Q=t.get(I);Q.shadowIntensity=$.intensity,Q.shadowBias=$.bias,Q.shadowNormalBias=$.normalBias,Q.shadowRadius=$.radius,Q.shadowMapSize.copy($.mapSize).multiply($.getFrameExtents()),i.sunShadow[g]=Q,i.sunShadowMap[g]=O;let de=$.getViewportCount();for(let ae=0;ae<de;ae++)i.sunShadowMatrix[_+ae]=$.getMatrix(ae),i.sunShadowCascade[_+ae]=$._cascadeData[ae];_+=de,g++}i.sun[f]=Z,f++}else if(I.isDirectionalLight){let Z=e.get(I);if(Z.color.copy(I.color).multiplyScalar(I.intensity),I.castShadow){let $=I.shadow,Q=t.get(I);Q.shadowIntensity=$.intensity,Q.shadowBias=$.bias,Q.shadowNormalBias=$.normalBias,Q.shadowRadius=$.radius,Q.shadowMapSize=$.mapSize,i.directionalShadow[p]=Q,i.directionalShadowMap[p]=O,i.directionalShadowMatrix[p]=I.shadow.matrix,T++}i.directional[p]=Z,p++}else if(I.isSpotLight){let Z=e.get(I);Z.position.setFromMatrixPosition(I.matrixWorld),Z.color.copy(D).multiplyScalar(k),Z.distance=H,Z.coneCos=Math.cos(I.angle),Z.penumbraCos=Math.cos(I.angle*(1-I.penumbra)),Z.decay=I.decay,i.spot[y]=Z;let $=I.shadow;if(I.map&&(i.spotLightMap[S]=I.map,S++,$.updateMatrices(I),I.castShadow&&E++),i.spotLightMatrix[y]=$.matrix,I.castShadow){let Q=t.get(I);Q.shadowIntensity=$.intensity,Q.shadowBias=$.bias,Q.shadowNormalBias=$.normalBias,Q.shadowRadius=$.radius,Q.shadowMapSize=$.mapSize,i.spotShadow[y]=Q,i.spotShadowMap[y]=O,x++}y++}else if(I.isRectAreaLight){let Z=e.get(I);Z.color.copy(D).multiplyScalar(k),Z.halfWidth.set(I.width*.5,0,0),Z.halfHeight.set(0,I.height*.5,0),i.rectArea[v]=Z,v++}else if(I.isPointLight){let Z=e.get(I);if(Z.color.copy(I.color).multiplyScalar(I.intensity),Z.distance=I.distance,Z.decay=I.decay,I.castShadow){let $=I.shadow,Q=t.get(I);Q.shadowIntensity=$.intensity,Q.shadowBias=$.bias,Q.shadowNormalBias=$.normalBias,Q.shadowRadius=$.radius,Q.shadowMapSize=$.mapSize,Q.shadowCameraNear=$.camera.near,Q.shadowCameraFar=$.camera.far,i.pointShadow[m]=Q,i.pointShadowMap[m]=O,i.pointShadowMatrix[m]=I.shadow.matrix,b++}i.point[m]=Z,m++}else if(I.isHemisphereLight){let Z=e.get(I);Z.skyColor.copy(I.color).multiplyScalar(k),Z.groundColor.copy(I.groundColor).multiplyScalar(k),i.hemi[w]=Z,w++}}v>0&&(n.has("OES_texture_float_linear")===!0?(i.rectAreaLTC1=_e.LTC_FLOAT_1,i.rectAreaLTC2=_e.LTC_FLOAT_2):(i.rectAreaLTC1=_e.LTC_HALF_1,i.rectAreaLTC2=_e.LTC_HALF_2)),i.ambient[0]=u,i.ambient[1]=d,i.ambient[2]=h;let C=i.hash;(C.sunLength!==f||C.directionalLength!==p||C.pointLength!==m||C.spotLength!==y||C.rectAreaLength!==v||C.hemiLength!==w||C.numSunShadows!==g||C.numDirectionalShadows!==T||C.numPointShadows!==b||C.numSpotShadows!==x||C.numSpotMaps!==S)&&(i.sun.length=f,i.directional.length=p,i.spot.length=y,i.rectArea.length=v,i.point.length=m,i.hemi.length=w,i.sunShadow.length=g,i.sunShadowMap.length=g,i.sunShadowMatrix.length=_,i.sunShadowCascade.length=_,i.directionalShadow.length=T,i.directionalShadowMap.length=T,i.directionalShadowMatrix.length=T,i.pointShadow.length=b,i.pointShadowMap.length=b,i.pointShadowMatrix.length=b,i.spotShadow.length=x,i.spotShadowMap.length=x,i.spotLightMatrix.length=x+S-E,i.spotLightMap.length=S,i.numSpotLightShadowsWithMaps=E,C.sunLength=f,C.directionalLength=p,C.pointLength=m,C.spotLength=y,C.rectAreaLength=v,C.hemiLength=w,C.numSunShadows=g,C.numDirectionalShadows=T,C.numPointShadows=b,C.numSpotShadows=x,C.numSpotMaps=S,i.version=sb++)}function l(c,u){let d=0,h=0,f=0,g=0,_=0,p=0,m=u.matrixWorldInverse;for(let y=0,v=c.length;y<v;y++){let w=c[y];if(w.isSunLight){let T=i.sun[d];T.direction.setFromMatrixPosition(w.matrixWorld),T.direction.transformDirection(m),d++}else if(w.isDirectionalLight){let T=i.directional[h];T.direction.setFromMatrixPosition(w.matrixWorld),r.setFromMatrixPosition(w.target.matrixWorld),T.direction.sub(r),T.direction.transformDirection(m),h++}else if(w.isSpotLight){let T=i.spot[g];T.position.setFromMatrixPosition(w.matrixWorld),T.position.applyMatrix4(m),T.direction.setFromMatrixPosition(w.matrixWorld),r.setFromMatrixPosition(w.target.matrixWorld),T.direction.sub(r),T.direction.transformDirection(m),g++}else if(w.isRectAreaLight){let T=i.rectArea[_];T.position.setFromMatrixPosition(w.matrixWorld),T.position.applyMatrix4(m),o.identity(),s.copy(w.matrixWorld),s.premultiply(m),o.extractRotation(s),T.halfWidth.set(w.width*.5,0,0),T.halfHeight.set(0,w.height*.5,0),T.halfWidth.applyMatrix4(o),T.halfHeight.applyMatrix4(o),_++}else if(w.isPointLight){let T=i.point[f];T.position.setFromMatrixPosition(w.matrixWorld),T.position.applyMatrix4(m),f++}else if(w.isHemisphereLight){let T=i.hemi[p];T.direction.setFromMatrixPosition(w.matrixWorld),T.direction.transformDirection(m),p++}}}return{setup:a,setupView:l,state:i}}function np(n){let e=new ab(n),t=[],i=[],r=[];function s(d){u.camera=d,t.length=0,i.length=0,r.length=0}function o(d){d.isLightProbeGrid?r.push(d):t.push(d)}function a(d){i.push(d)}function l(){e.setup(t),r.sort((d,h)=>d.priority-h.priority||d.id-h.id)}function c(d){e.setupView(t,d)}let u={lightsArray:t,shadowsArray:i,lightProbeGridArray:r,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:s,state:u,setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function lb(n){let e=new WeakMap;function t(r,s=0){let o=e.get(r),a;return o===void 0?(a=new np(n),e.set(r,[a])):s>=o.length?(a=new np(n),o.push(a)):a=o[s],a}function i(){e=new WeakMap}return{get:t,dispose:i}}var cb=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,ub=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,hb=[new W(1,0,0),new W(-1,0,0),new W(0,1,0),new W(0,-1,0),new W(0,0,1),new W(0,0,-1)],db=[new W(0,-1,0),new W(0,-1,0),new W(0,0,1),new W(0,0,-1),new W(0,-1,0),new W(0,-1,0)],ip=new ot,ks=new W,iu=new W;function fb(n,e,t){let i=new Xi,r=new qe,s=new qe,o=new at,a=new ha,l=new da,c={},u=t.maxTextureSize,d={[Mi]:Gt,[Gt]:Mi,[Gn]:Gn},h=new cn({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new qe},radius:{value:4}},vertexShader:cb,fragmentShader:ub}),f=h.clone();f.defines.HORIZONTAL_PASS=1;let g=new an;g.setAttribute("position",new Pt(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let _=new ln(g,h),p=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=Rs;let m=this.type;this.render=function(b,x,S){if(p.enabled===!1||p.autoUpdate===!1&&p.needsUpdate===!1||b.length===0)return;this.type===Kd&&(Le("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=Rs);let E=n.getRenderTarget(),C=n.getActiveCubeFace(),L=n.getActiveMipmapLevel(),F=n.state;F.setBlending($i),F.buffers.depth.getReversed()===!0?F.buffers.color.setClear(0,0,0,0):F.buffers.color.setClear(1,1,1,1),F.buffers.depth.setTest(!0),F.setScissorTest(!1);let I=m!==this.type;I&&x.traverse(function(D){D.material&&(Array.isArray(D.material)?D.material.forEach(k=>k.needsUpdate=!0):D.material.needsUpdate=!0)});for(let D=0,k=b.length;D<k;D++){let H=b[D],O=H.shadow;if(O===void 0){Le("WebGLShadowMap:",H,"has no shadow.");continue}if(O.autoUpdate===!1&&O.needsUpdate===!1)continue;r.copy(O.mapSize);let Z=O.getFrameExtents();r.multiply(Z),s.copy(O.mapSize),(r.x>u||r.y>u)&&(r.x>u&&(s.x=Math.floor(u/Z.x),r.x=s.x*Z.x,O.mapSize.x=s.x),r.y>u&&(s.y=Math.floor(u/Z.y),r.y=s.y*Z.y,O.mapSize.y=s.y));let $=n.state.buffers.depth.getReversed();if(O.camera._reversedDepth=$,O.map===null||I===!0){if(O.map!==null&&(O.map.depthTexture!==null&&(O.map.depthTexture.dispose(),O.map.depthTexture=null),O.map.dispose()),this.type===kr){if(H.isPointLight){Le("WebGLShadowMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}O.map=new Jt(r.x,r.y,{format:Ai,type:Sn,minFilter:It,magFilter:It,generateMipmaps:!1}),O.map.texture.name=H.name+".shadowMap",O.map.depthTexture=new ri(r.x,r.y,un),O.map.depthTexture.name=H.name+".shadowMapDepth",O.map.depthTexture.format=On,O.map.depthTexture.compareFunction=null,O.map.depthTexture.minFilter=dt,O.map.depthTexture.magFilter=dt}else H.isPointLight?(O.map=new Gs(r.x),O.map.depthTexture=new As(r.x,Mn)):(O.map=new Jt(r.x,r.y),O.map.depthTexture=new ri(r.x,r.y,Mn)),O.map.depthTexture.name=H.name+".shadowMap",O.map.depthTexture.format=On,this.type===Rs?(O.map.depthTexture.compareFunction=$?$c:qc,O.map.depthTexture.minFilter=It,O.map.depthTexture.magFilter=It):(O.map.depthTexture.compareFunction=null,O.map.depthTexture.minFilter=dt,O.map.depthTexture.magFilter=dt);O.camera.updateProjectionMatrix()}O.map.isWebGLCubeRenderTarget!==!0&&(O.map.width!==r.x||O.map.height!==r.y)&&O.map.setSize(r.x,r.y);let Q=O.map.isWebGLCubeRenderTarget?6:O.getViewportCount();H.isPointLight!==!0&&O.updateMatrices(H,S);let de=(O.camera.layers.mask&4294967294)!==0?O.camera.layers:S.layers;for(let ae=0;ae<Q;ae++){let Ue=O.getCamera(ae);if(H.isPointLight){let q=O.camera,fe=O.matrix,re=H.distance||q.far;re!==q.far&&(q.far=re,q.updateProjectionMatrix()),ks.setFromMatrixPosition(H.matrixWorld),q.position.copy(ks),iu.copy(q.position),iu.add(hb[ae]),q.up.copy(db[ae]),q.lookAt(iu),q.updateMatrixWorld(),fe.makeTranslation(-ks.x,-ks.y,-ks.z),ip.multiplyMatrices(q.projectionMatrix,q.matrixWorldInverse),O._frustum.setFromProjectionMatrix(ip,q.coordinateSystem,q.reversedDepth)}if(O.map.isWebGLCubeRenderTarget)n.setRenderTarget(O.map,ae),n.clear();else{ae===0&&(n.setRenderTarget(O.map),n.clear());let q=O.getViewport(ae);o.set(s.x*q.x,s.y*q.y,s.x*q.z,s.y*q.w),F.viewport(o)}i=O.getFrustum(ae),w(x,S,Ue,H,de,this.type)}O.isPointLightShadow!==!0&&this.type===kr&&y(O,S),O.needsUpdate=!1}m=this.type,p.needsUpdate=!1,n.setRenderTarget(E,C,L)};function y(b,x){let S=e.update(_);h.defines.VSM_SAMPLES!==b.blurSamples&&(h.defines.VSM_SAMPLES=b.blurSamples,f.defines.VSM_SAMPLES=b.blurSamples,h.needsUpdate=!0,f.needsUpdate=!0),b.mapPass===null?b.mapPass=new Jt(r.x,r.y,{format:Ai,type:Sn}):(b.mapPass.width!==b.map.width||b.mapPass.height!==b.map.height)&&b.mapPass.setSize(b.map.width,b.map.height),h.uniforms.shadow_pass.value=b.map.depthTexture,h.uniforms.resolution.value.set(b.map.width,b.map.height),h.uniforms.radius.value=b.radius,n.setRenderTarget(b.mapPass),n.clear(),n.renderBufferDirect(x,null,S,h,_,null),f.uniforms.shadow_pass.value=b.mapPass.texture,f.uniforms.resolution.value.set(b.map.width,b.map.height),f.uniforms.radius.value=b.radius,n.setRenderTarget(b.map),n.clear(),n.renderBufferDirect(x,null,S,f,_,null)}function v(b,x,S,E){let C=null,L=S.isPointLight===!0?b.customDistanceMaterial:b.customDepthMaterial;if(L!==void 0)C=L;else if(C=S.isPointLight===!0?l:a,n.localClippingEnabled&&x.clipShadows===!0&&Array.isArray(x.clippingPlanes)&&x.clippingPlanes.length!==0||x.displacementMap&&x.displacementScale!==0||x.alphaMap&&x.alphaTest>0||x.map&&x.alphaTest>0||x.alphaToCoverage===!0){let F=C.uuid,I=x.uuid,D=c[F];D===void 0&&(D={},c[F]=D);let k=D[I];k===void 0&&(k=C.clone(),D[I]=k,x.addEventListener("dispose",T)),C=k}if(C.visible=x.visible,C.wireframe=x.wireframe,E===kr?C.side=x.shadowSide!==null?x.shadowSide:x.side:C.side=x.shadowSide!==null?x.shadowSide:d[x.side],C.alphaMap=x.alphaMap,C.alphaTest=x.alphaToCoverage===!0?.5:x.alphaTest,C.map=x.map,C.clipShadows=x.clipShadows,C.clippingPlanes=x.clippingPlanes,C.clipIntersection=x.clipIntersection,C.displacementMap=x.displacementMap,C.displacementScale=x.displacementScale,C.displacementBias=x.displacementBias,C.wireframeLinewidth=x.wireframeLinewidth,C.linewidth=x.linewidth,S.isPointLight===!0&&C.isMeshDistanceMaterial===!0){let F=n.properties.get(C);F.light=S}return C}function w(b,x,S,E,C,L){if(b.visible===!1)return;if(b.layers.test(C)&&(b.isMesh||b.isLine||b.isPoints)&&(b.castShadow||b.receiveShadow&&L===kr)&&(!b.frustumCulled||b.intersectsFrustum(i))){b.modelViewMatrix.multiplyMatrices(S.matrixWorldInverse,b.matrixWorld);let D=e.update(b),k=b.material;if(Array.isArray(k)){let H=D.groups;for(let O=0,Z=H.length;O<Z;O++){let $=H[O],Q=k[$.materialIndex];if(Q&&Q.visible){let de=v(b,Q,E,L);b.onBeforeShadow(n,b,x,S,D,de,$),n.renderBufferDirect(S,null,D,de,b,$),b.onAfterShadow(n,b,x,S,D,de,$)}}}else if(k.visible){let H=v(b,k,E,L);b.onBeforeShadow(n,b,x,S,D,H,null),n.renderBufferDirect(S,null,D,H,b,null),b.onAfterShadow(n,b,x,S,D,H,null)}}let I=b.children;for(let D=0,k=I.length;D<k;D++)w(I[D],x,S,E,C,L)}function T(b){b.target.removeEventListener("dispose",T);for(let S in c){let E=c[S],C=b.target.uuid;C in E&&(E[C].dispose(),delete E[C])}}}function pb(n,e){function t(){let N=!1,Y=new at,te=null,ie=new at(0,0,0,0);return{setMask:function(pe){te!==pe&&!N&&(n.colorMask(pe,pe,pe,pe),te=pe)},setLocked:function(pe){N=pe},setClear:function(pe,ge,Re,ne,Oe){Oe===!0&&(pe*=ne,ge*=ne,Re*=ne),Y.set(pe,ge,Re,ne),ie.equals(Y)===!1&&(n.clearColor(pe,ge,Re,ne),ie.copy(Y))},reset:function(){N=!1,te=null,ie.set(-1,0,0,0)}}}function i(){let N=!1,Y=!1,te=null,ie=null,pe=null;return{setReversed:function(ge){if(Y!==ge){let Re=e.get("EXT_clip_control");ge?Re.clipControlEXT(Re.LOWER_LEFT_EXT,Re.ZERO_TO_ONE_EXT):Re.clipControlEXT(Re.LOWER_LEFT_EXT,Re.NEGATIVE_ONE_TO_ONE_EXT),Y=ge;let ne=pe;pe=null,this.setClear(ne)}},getReversed:function(){return Y},setTest:function(ge){ge?me(n.DEPTH_TEST):De(n.DEPTH_TEST)},setMask:function(ge){te!==ge&&!N&&(n.depthMask(ge),te=ge)},setFunc:function(ge){if(Y&&(ge=Lf[ge]),ie!==ge){switch(ge){case $o:n.depthFunc(n.NEVER);break;case Yo:n.depthFunc(n.ALWAYS);break;case Zo:n.depthFunc(n.LESS);break;case Lr:n.depthFunc(n.LEQUAL);break;case Jo:n.depthFunc(n.EQUAL);break;case Ko:n.depthFunc(n.GEQUAL);break;case jo:n.depthFunc(n.GREATER);break;case Qo:n.depthFunc(n.NOTEQUAL);break;default:n.depthFunc(n.LEQUAL)}ie=ge}},setLocked:function(ge){N=ge},setClear:function(ge){pe!==ge&&(pe=ge,Y&&(ge=1-ge),n.clearDepth(ge))},reset:function(){N=!1,te=null,ie=null,pe=null,Y=!1}}}function r(){let N=!1,Y=null,te=null,ie=null,pe=null,ge=null,Re=null,ne=null,Oe=null;return{setTest:function(Ae){N||(Ae?me(n.STENCIL_TEST):De(n.STENCIL_TEST))},setMask:function(Ae){Y!==Ae&&!N&&(n.stencilMask(Ae),Y=Ae)},setFunc:function(Ae,xe,Be){(te!==Ae||ie!==xe||pe!==Be)&&(n.stencilFunc(Ae,xe,Be),te=Ae,ie=xe,pe=Be)},setOp:function(Ae,xe,Be){(ge!==Ae||Re!==xe||ne!==Be)&&(n.stencilOp(Ae,xe,Be),ge=Ae,Re=xe,ne=Be)},setLocked:function(Ae){N=Ae},setClear:function(Ae){Oe!==Ae&&(n.clearStencil(Ae),Oe=Ae)},reset:function(){N=!1,Y=null,te=null,ie=null,pe=null,ge=null,Re=null,ne=null,Oe=null}}}let s=new t,o=new i,a=new r,l={},c=new WeakMap,u={},d={},h={},f=new WeakMap,g=[],_=null,p=!1,m=null,y=null,v=null,w=null,T=null,b=null,x=null,S=new Ye(0,0,0),E=0,C=!1,L=null,F=null,I=null,D=null,k=null,H=n.getParameter(n.MAX_COMBINED_TEXTURE_IMAGE_UNITS),O=!1,Z=0,$=n.getParameter(n.VERSION);$.indexOf("WebGL")!==-1?(Z=parseFloat(/^WebGL (\d)/.exec($)[1]),O=Z>=1):$.indexOf("OpenGL ES")!==-1&&(Z=parseFloat(/^OpenGL ES (\d)/.exec($)[1]),O=Z>=2);let Q=null,de={},ae=n.getParameter(n.SCISSOR_BOX),Ue=n.getParameter(n.VIEWPORT),q=new at().fromArray(ae),fe=new at().fromArray(Ue);function re(N,Y,te,ie){let pe=new Uint8Array(4),ge=n.createTexture();n.bindTexture(N,ge),n.texParameteri(N,n.TEXTURE_MIN_FILTER,n.NEAREST),n.texParameteri(N,n.TEXTURE_MAG_FILTER,n.NEAREST);for(let Re=0;Re<te;Re++)N===n.TEXTURE_3D||N===n.TEXTURE_2D_ARRAY?n.texImage3D(Y,0,n.RGBA,1,1,ie,0,n.RGBA,n.UNSIGNED_BYTE,pe):n.texImage2D(Y+Re,0,n.RGBA,1,1,0,n.RGBA,n.UNSIGNED_BYTE,pe);return ge}let Me={};Me[n.TEXTURE_2D]=re(n.TEXTURE_2D,n.TEXTURE_2D,1),Me[n.TEXTURE_CUBE_MAP]=re(n.TEXTURE_CUBE_MAP,n.TEXTURE_CUBE_MAP_POSITIVE_X,6),Me[n.TEXTURE_2D_ARRAY]=re(n.TEXTURE_2D_ARRAY,n.TEXTURE_2D_ARRAY,1,1),Me[n.TEXTURE_3D]=re(n.TEXTURE_3D,n.TEXTURE_3D,1,1),s.setClear(0,0,0,1),o.setClear(1),a.setClear(0),me(n.DEPTH_TEST),o.setFunc(Lr),ct(!1),dn(wc),me(n.CULL_FACE),ft($i);function me(N){u[N]!==!0&&(n.enable(N),u[N]=!0)}function De(N){u[N]!==!1&&(n.disable(N),u[N]=!1)}function gt(N,Y){return N===n.FRAMEBUFFER?h[n.DRAW_FRAMEBUFFER]===Y&&h[n.READ_FRAMEBUFFER]===Y?!1:(n.bindFramebuffer(n.FRAMEBUFFER,Y),h[n.DRAW_FRAMEBUFFER]=Y,h[n.READ_FRAMEBUFFER]=Y,!0):h[N]===Y?!1:(n.bindFramebuffer(N,Y),h[N]=Y,!0)}function Ee(N){return N===n.FRAMEBUFFER&&(N=n.DRAW_FRAMEBUFFER),h[N]||null}function je(N,Y){let te=g,ie=!1;if(N){te=f.get(Y),te===void 0&&(te=[],f.set(Y,te));let pe=N.textures;if(te.length!==pe.length||te[0]!==n.COLOR_ATTACHMENT0){for(let ge=0,Re=pe.length;ge<Re;ge++)te[ge]=n.COLOR_ATTACHMENT0+ge;te.length=pe.length,ie=!0}}else te[0]!==n.BACK&&(te[0]=n.BACK,ie=!0);ie&&n.drawBuffers(te)}function lt(N){return _!==N?(n.useProgram(N),_=N,!0):!1}let Ve={[Yi]:n.FUNC_ADD,[Qd]:n.FUNC_SUBTRACT,[ef]:n.FUNC_REVERSE_SUBTRACT};Ve[tf]=n.MIN,Ve[nf]=n.MAX;let Et={[rf]:n.ZERO,[sf]:n.ONE,[of]:n.SRC_COLOR,[Tc]:n.SRC_ALPHA,[df]:n.SRC_ALPHA_SATURATE,[uf]:n.DST_COLOR,[lf]:n.DST_ALPHA,[af]:n.ONE_MINUS_SRC_COLOR,[Ec]:n.ONE_MINUS_SRC_ALPHA,[hf]:n.ONE_MINUS_DST_COLOR,[cf]:n.ONE_MINUS_DST_ALPHA,[ff]:n.CONSTANT_COLOR,[pf]:n.ONE_MINUS_CONSTANT_COLOR,[mf]:n.CONSTANT_ALPHA,[gf]:n.ONE_MINUS_CONSTANT_ALPHA};function ft(N,Y,te,ie,pe,ge,Re,ne,Oe,Ae){if(N===$i){p===!0&&(De(n.BLEND),p=!1);return}if(p===!1&&(me(n.BLEND),p=!0),N!==jd){if(N!==m||Ae!==C){if((y!==Yi||T!==Yi)&&(n.blendEquation(n.FUNC_ADD),y=Yi,T=Yi),Ae)switch(N){case zr:n.blendFuncSeparate(n.ONE,n.ONE_MINUS_SRC_ALPHA,n.ONE,n.ONE_MINUS_SRC_ALPHA);break;case Mc:n.blendFunc(n.ONE,n.ONE);break;case Sc:n.blendFuncSeparate(n.ZERO,n.ONE_MINUS_SRC_COLOR,n.ZERO,n.ONE);break;case Ac:n.blendFuncSeparate(n.DST_COLOR,n.ONE_MINUS_SRC_ALPHA,n.ZERO,n.ONE);break;default:Pe("WebGLState: Invalid blending: ",N);break}else switch(N){case zr:n.blendFuncSeparate(n.SRC_ALPHA,n.ONE_MINUS_SRC_ALPHA,n.ONE,n.ONE_MINUS_SRC_ALPHA);break;case Mc:n.blendFuncSeparate(n.SRC_ALPHA,n.ONE,n.ONE,n.ONE);break;case Sc:Pe("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case Ac:Pe("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:Pe("WebGLState: Invalid blending: ",N);break}v=null,w=null,b=null,x=null,S.set(0,0,0),E=0,m=N,C=Ae}return}pe=pe||Y,ge=ge||te,Re=Re||ie,(Y!==y||pe!==T)&&(n.blendEquationSeparate(Ve[Y],Ve[pe]),y=Y,T=pe),(te!==v||ie!==w||ge!==b||Re!==x)&&(n.blendFuncSeparate(Et[te],Et[ie],Et[ge],Et[Re]),v=te,w=ie,b=ge,x=Re),(ne.equals(S)===!1||Oe!==E)&&(n.blendColor(ne.r,ne.g,ne.b,Oe),S.copy(ne),E=Oe),m=N,C=!1}function Qt(N,Y){N.side===Gn?De(n.CULL_FACE):me(n.CULL_FACE);let te=N.side===Gt;Y&&(te=!te),ct(te),N.blending===zr&&N.transparent===!1?ft($i):ft(N.blending,N.blendEquation,N.blendSrc,N.blendDst,N.blendEquationAlpha,N.blendSrcAlpha,N.blendDstAlpha,N.blendColor,N.blendAlpha,N.premultipliedAlpha),o.setFunc(N.depthFunc),o.setTest(N.depthTest),o.setMask(N.depthWrite),s.setMask(N.colorWrite);let ie=N.stencilWrite;a.setTest(ie),ie&&(a.setMask(N.stencilWriteMask),a.setFunc(N.stencilFunc,N.stencilRef,N.stencilFuncMask),a.setOp(N.stencilFail,N.stencilZFail,N.stencilZPass)),Wt(N.polygonOffset,N.polygonOffsetFactor,N.polygonOffsetUnits),N.alphaToCoverage===!0?me(n.SAMPLE_ALPHA_TO_COVERAGE):De(n.SAMPLE_ALPHA_TO_COVERAGE)}function ct(N){L!==N&&(N?n.frontFace(n.CW):n.frontFace(n.CCW),L=N)}function dn(N){N!==Zd?(me(n.CULL_FACE),N!==F&&(N===wc?n.cullFace(n.BACK):N===Jd?n.cullFace(n.FRONT):n.cullFace(n.FRONT_AND_BACK))):De(n.CULL_FACE),F=N}function Ct(N){N!==I&&(O&&n.lineWidth(N),I=N)}function Wt(N,Y,te){N?(me(n.POLYGON_OFFSET_FILL),(D!==Y||k!==te)&&(D=Y,k=te,o.getReversed()&&(Y=-Y,te=-te),n.polygonOffset(Y,te))):De(n.POLYGON_OFFSET_FILL)}function en(N){N?me(n.SCISSOR_TEST):De(n.SCISSOR_TEST)}function tn(N){N===void 0&&(N=n.TEXTURE0+H-1),Q!==N&&(n.activeTexture(N),Q=N)}function B(N,Y,te){te===void 0&&(Q===null?te=n.TEXTURE0+H-1:te=Q);let ie=de[te];ie===void 0&&(ie={type:void 0,texture:void 0},de[te]=ie),(ie.type!==N||ie.texture!==Y)&&(Q!==te&&(n.activeTexture(te),Q=te),n.bindTexture(N,Y||Me[N]),ie.type=N,ie.texture=Y)}function nn(){let N=de[Q];N!==void 0&&N.type!==void 0&&(n.bindTexture(N.type,null),N.type=void 0,N.texture=void 0)}function ut(){try{n.compressedTexImage2D(...arguments)}catch(N){Pe("WebGLState:",N)}}function ht(){try{n.compressedTexImage3D(...arguments)}catch(N){Pe("WebGLState:",N)}}function le(){try{n.texSubImage2D(...arguments)}catch(N){Pe("WebGLState:",N)}}function vt(){try{n.texSubImage3D(...arguments)}catch(N){Pe("WebGLState:",N)}}function Ce(){try{n.compressedTexSubImage2D(...arguments)}catch(N){Pe("WebGLState:",N)}}function Fe(){try{n.compressedTexSubImage3D(...arguments)}catch(N){Pe("WebGLState:",N)}}function P(){try{n.texStorage2D(...arguments)}catch(N){Pe("WebGLState:",N)}}function M(){try{n.texStorage3D(...arguments)}catch(N){Pe("WebGLState:",N)}}function z(){try{n.texImage2D(...arguments)}catch(N){Pe("WebGLState:",N)}}function ee(){try{n.texImage3D(...arguments)}catch(N){Pe("WebGLState:",N)}}function j(N){return d[N]!==void 0?d[N]:n.getParameter(N)}function se(N,Y){d[N]!==Y&&(n.pixelStorei(N,Y),d[N]=Y)}function ce(N){q.equals(N)===!1&&(n.scissor(N.x,N.y,N.z,N.w),q.copy(N))}function J(N){fe.equals(N)===!1&&(n.viewport(N.x,N.y,N.z,N.w),fe.copy(N))}function K(N,Y){let te=c.get(Y);te===void 0&&(te=new WeakMap,c.set(Y,te));let ie=te.get(N);ie===void 0&&(ie=n.getUniformBlockIndex(Y,N.name),n.uniformBlockBinding(Y,ie,ie),te.set(N,ie))}function oe(N,Y,te){let pe=c.get(Y).get(N);l[pe]!==te&&(n.bindBufferBase(n.UNIFORM_BUFFER,pe,te),l[pe]=te)}function ve(){n.disable(n.BLEND),n.disable(n.CULL_FACE),n.disable(n.DEPTH_TEST),n.disable(n.POLYGON_OFFSET_FILL),n.disable(n.SCISSOR_TEST),n.disable(n.STENCIL_TEST),n.disable(n.SAMPLE_ALPHA_TO_COVERAGE),n.blendEquation(n.FUNC_ADD),n.blendFunc(n.ONE,n.ZERO),n.blendFuncSeparate(n.ONE,n.ZERO,n.ONE,n.ZERO),n.blendColor(0,0,0,0),n.colorMask(!0,!0,!0,!0),n.clearColor(0,0,0,0),n.depthMask(!0),n.depthFunc(n.LESS),o.setReversed(!1),n.clearDepth(1),n.stencilMask(4294967295),n.stencilFunc(n.ALWAYS,0,4294967295),n.stencilOp(n.KEEP,n.KEEP,n.KEEP),n.clearStencil(0),n.cullFace(n.BACK),n.frontFace(n.CCW),n.polygonOffset(0,0),n.activeTexture(n.TEXTURE0),n.bindFramebuffer(n.FRAMEBUFFER,null),n.bindFramebuffer(n.DRAW_FRAMEBUFFER,null),n.bindFramebuffer(n.READ_FRAMEBUFFER,null),n.useProgram(null),n.lineWidth(1),n.scissor(0,0,n.canvas.width,n.canvas.height),n.viewport(0,0,n.canvas.width,n.canvas.height),n.pixelStorei(n.PACK_ALIGNMENT,4),n.pixelStorei(n.UNPACK_ALIGNMENT,4),n.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,!1),n.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),n.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,n.BROWSER_DEFAULT_WEBGL),n.pixelStorei(n.PACK_ROW_LENGTH,0),n.pixelStorei(n.PACK_SKIP_PIXELS,0),n.pixelStorei(n.PACK_SKIP_ROWS,0),n.pixelStorei(n.UNPACK_ROW_LENGTH,0),n.pixelStorei(n.UNPACK_IMAGE_HEIGHT,0),n.pixelStorei(n.UNPACK_SKIP_PIXELS,0),n.pixelStorei(n.UNPACK_SKIP_ROWS,0),n.pixelStorei(n.UNPACK_SKIP_IMAGES,0),u={},d={},Q=null,de={},h={},l={},f=new WeakMap,g=[],_=null,p=!1,m=null,y=null,v=null,w=null,T=null,b=null,x=null,S=new Ye(0,0,0),E=0,C=!1,L=null,F=null,I=null,D=null,k=null,q.set(0,0,n.canvas.width,n.canvas.height),fe.set(0,0,n.canvas.width,n.canvas.height),s.reset(),o.reset(),a.reset()}return{buffers:{color:s,depth:o,stencil:a},enable:me,disable:De,bindFramebuffer:gt,getBoundFramebuffer:Ee,drawBuffers:je,useProgram:lt,setBlending:ft,setMaterial:Qt,setFlipSided:ct,setCullFace:dn,setLineWidth:Ct,setPolygonOffset:Wt,setScissorTest:en,activeTexture:tn,bindTexture:B,unbindTexture:nn,compressedTexImage2D:ut,compressedTexImage3D:ht,texImage2D:z,texImage3D:ee,pixelStorei:se,getParameter:j,updateUBOMapping:K,uniformBlockBinding:oe,texStorage2D:P,texStorage3D:M,texSubImage2D:le,texSubImage3D:vt,compressedTexSubImage2D:Ce,compressedTexSubImage3D:Fe,scissor:ce,viewport:J,reset:ve}}function mb(n,e,t,i,r,s,o){let a=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new qe,u=new WeakMap,d=new Set,h,f=new WeakMap,g=new Set,_=new FinalizationRegistry(P=>g.delete(P)),p=!1;try{p=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function m(P,M){return p?new OffscreenCanvas(P,M):xs("canvas")}function y(P,M,z){let ee=1,j=Fe(P);if((j.width>z||j.height>z)&&(ee=z/Math.max(j.width,j.height)),ee<1)if(typeof HTMLImageElement<"u"&&P instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&P instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&P instanceof ImageBitmap||typeof VideoFrame<"u"&&P instanceof VideoFrame){let se=Math.floor(ee*j.width),ce=Math.floor(ee*j.height);h===void 0&&(h=m(se,ce));let J=M?m(se,ce):h;return J.width=se,J.height=ce,J.getContext("2d").drawImage(P,0,0,se,ce),Le("WebGLRenderer: Texture has been resized from ("+j.width+"x"+j.height+") to ("+se+"x"+ce+")."),J}else return"data"in P&&Le("WebGLRenderer: Image in DataTexture is too big ("+j.width+"x"+j.height+")."),P;return P}function v(P){return P.type===un&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:P.generateMipmaps}function w(P){n.generateMipmap(P)}function T(P){return P.isWebGLCubeRenderTarget?n.TEXTURE_CUBE_MAP:P.isWebGL3DRenderTarget?n.TEXTURE_3D:P.isWebGLArrayRenderTarget||P.isCompressedArrayTexture?n.TEXTURE_2D_ARRAY:n.TEXTURE_2D}function b(P,M,z,ee,j,se=!1){if(P!==null){if(n[P]!==void 0)return n[P];Le("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+P+"'")}let ce;ee&&(ce=e.get("EXT_texture_norm16"),ce||Le("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let J=M;if(M===n.RED&&(z===n.FLOAT&&(J=n.R32F),z===n.HALF_FLOAT&&(J=n.R16F),z===n.UNSIGNED_BYTE&&(J=n.R8),z===n.UNSIGNED_SHORT&&ce&&(J=ce.R16_EXT),z===n.SHORT&&ce&&(J=ce.R16_SNORM_EXT)),M===n.RED_INTEGER&&(z===n.UNSIGNED_BYTE&&(J=n.R8UI),z===n.UNSIGNED_SHORT&&(J=n.R16UI),z===n.UNSIGNED_INT&&(J=n.R32UI),z===n.BYTE&&(J=n.R8I),z===n.SHORT&&(J=n.R16I),z===n.INT&&(J=n.R32I)),M===n.RG&&(z===n.FLOAT&&(J=n.RG32F),z===n.HALF_FLOAT&&(J=n.RG16F),z===n.UNSIGNED_BYTE&&(J=n.RG8),z===n.UNSIGNED_SHORT&&ce&&(J=ce.RG16_EXT),z===n.SHORT&&ce&&(J=ce.RG16_SNORM_EXT)),M===n.RG_INTEGER&&(z===n.UNSIGNED_BYTE&&(J=n.RG8UI),z===n.UNSIGNED_SHORT&&(J=n.RG16UI),z===n.UNSIGNED_INT&&(J=n.RG32UI),z===n.BYTE&&(J=n.RG8I),z===n.SHORT&&(J=n.RG16I),z===n.INT&&(J=n.RG32I)),M===n.RGB_INTEGER&&(z===n.UNSIGNED_BYTE&&(J=n.RGB8UI),z===n.UNSIGNED_SHORT&&(J=n.RGB16UI),z===n.UNSIGNED_INT&&(J=n.RGB32UI),z===n.BYTE&&(J=n.RGB8I),z===n.SHORT&&(J=n.RGB16I),z===n.INT&&(J=n.RGB32I)),M===n.RGBA_INTEGER&&(z===n.UNSIGNED_BYTE&&(J=n.RGBA8UI),z===n.UNSIGNED_SHORT&&(J=n.RGBA16UI),z===n.UNSIGNED_INT&&(J=n.RGBA32UI),z===n.BYTE&&(J=n.RGBA8I),z===n.SHORT&&(J=n.RGBA16I),z===n.INT&&(J=n.RGBA32I)),M===n.RGB&&(z===n.UNSIGNED_SHORT&&ce&&(J=ce.RGB16_EXT),z===n.SHORT&&ce&&(J=ce.RGB16_SNORM_EXT),z===n.UNSIGNED_INT_5_9_9_9_REV&&(J=n.RGB9_E5),z===n.UNSIGNED_INT_10F_11F_11F_REV&&(J=n.R11F_G11F_B10F)),M===n.RGBA){let K=se?ms:We.getTransfer(j);z===n.FLOAT&&(J=n.RGBA32F),z===n.HALF_FLOAT&&(J=n.RGBA16F),z===n.UNSIGNED_BYTE&&(J=K===Ke?n.SRGB8_ALPHA8:n.RGBA8),z===n.UNSIGNED_SHORT&&ce&&(J=ce.RGBA16_EXT),z===n.SHORT&&ce&&(J=ce.RGBA16_SNORM_EXT),z===n.UNSIGNED_SHORT_4_4_4_4&&(J=n.RGBA4),z===n.UNSIGNED_SHORT_5_5_5_1&&(J=n.RGB5_A1)}return(J===n.R16F||J===n.R32F||J===n.RG16F||J===n.RG32F||J===n.RGBA16F||J===n.RGBA32F)&&e.get("EXT_color_buffer_float"),J}function x(P,M){let z;return P?M===null||M===Mn||M===Ji?z=n.DEPTH24_STENCIL8:M===un?z=n.DEPTH32F_STENCIL8:M===Gr&&(z=n.DEPTH24_STENCIL8,Le("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):M===null||M===Mn||M===Ji?z=n.DEPTH_COMPONENT24:M===un?z=n.DEPTH_COMPONENT32F:M===Gr&&(z=n.DEPTH_COMPONENT16),z}function S(P,M){return v(P)===!0||P.isFramebufferTexture&&P.minFilter!==dt&&P.minFilter!==It?Math.log2(Math.max(M.width,M.height))+1:P.mipmaps.length>0?P.mipmaps.length:P.isCompressedTexture&&Array.isArray(P.image)?M.mipmaps.length:1}function E(P){let M=new WeakRef(P);i.get(P).__ref=M,g.add(M),_.register(P,M,M)}function C(P){let M=i.get(P).__ref;M!==void 0&&(g.delete(M),_.unregister(M))}function L(P){I(P.target)}function F(P){D(P.target)}function I(P){P.removeEventListener("dispose",L),C(P),H(P),P.isVideoTexture&&u.delete(P),P.isHTMLTexture&&d.delete(P)}function D(P){P.removeEventListener("dispose",F),C(P),Z(P)}function k(){for(let P of g){let M=P.deref();M!==void 0&&(M.isRenderTarget===!0?D(M):I(M))}g.clear(),d.clear()}function H(P){let M=i.get(P);if(M.__webglInit===void 0)return;let z=P.source,ee=f.get(z);if(ee){let j=ee[M.__cacheKey];j.usedTimes--,j.usedTimes===0&&O(P),Object.keys(ee).length===0&&f.delete(z)}i.remove(P)}function O(P){let M=i.get(P);n.deleteTexture(M.__webglTexture);let z=P.source,ee=f.get(z);delete ee[M.__cacheKey],o.memory.textures--}function Z(P){let M=i.get(P);M.__depthDisposeCallback&&M.__depthDisposeCallback();let z=P.depthTexture;if(z&&z.renderTarget===P&&I(z),P.isWebGLCubeRenderTarget)for(let j=0;j<6;j++){if(Array.isArray(M.__webglFramebuffer[j]))for(let se=0;se<M.__webglFramebuffer[j].length;se++)n.deleteFramebuffer(M.__webglFramebuffer[j][se]);else n.deleteFramebuffer(M.__webglFramebuffer[j]);M.__webglDepthbuffer&&n.deleteRenderbuffer(M.__webglDepthbuffer[j])}else{if(Array.isArray(M.__webglFramebuffer))for(let j=0;j<M.__webglFramebuffer.length;j++)n.deleteFramebuffer(M.__webglFramebuffer[j]);else n.deleteFramebuffer(M.__webglFramebuffer);if(M.__webglDepthbuffer&&n.deleteRenderbuffer(M.__webglDepthbuffer),M.__webglMultisampledFramebuffer&&n.deleteFramebuffer(M.__webglMultisampledFramebuffer),M.__webglColorRenderbuffer)for(let j=0;j<M.__webglColorRenderbuffer.length;j++)M.__webglColorRenderbuffer[j]&&n.deleteRenderbuffer(M.__webglColorRenderbuffer[j]);M.__webglDepthRenderbuffer&&n.deleteRenderbuffer(M.__webglDepthRenderbuffer)}let ee=P.textures;for(let j=0,se=ee.length;j<se;j++){let ce=i.get(ee[j]);ce.__webglTexture&&(n.deleteTexture(ce.__webglTexture),o.memory.textures--),i.remove(ee[j])}i.remove(P)}let $=0;function Q(){$=0}function de(){return $}function ae(P){$=P}function Ue(){let P=$;return P>=r.maxTextures&&Le("WebGLTextures: Trying to use "+(P+1)+" texture units while this GPU supports only "+r.maxTextures),$+=1,P}function q(P){let M=[];return M.push(P.wrapS),M.push(P.wrapT),M.push(P.wrapR||0),M.push(P.magFilter),M.push(P.minFilter),M.push(P.anisotropy),M.push(P.internalFormat),M.push(P.format),M.push(P.type),M.push(P.generateMipmaps),M.push(P.mipmapsAutoUpdate),M.push(P.premultiplyAlpha),M.push(P.flipY),M.push(P.unpackAlignment),M.push(P.colorSpace),M.join()}function fe(P,M){let z=i.get(P);if(P.isVideoTexture&&vt(P),P.isRenderTargetTexture===!1&&P.isExternalTexture!==!0&&P.version>0&&z.__version!==P.version){let ee=P.image;if(ee===null)Le("WebGLRenderer: Texture marked for update but no image data found.");else if(ee.complete===!1)Le("WebGLRenderer: Texture marked for update but image is incomplete");else{ft(z,P,M);return}}else P.isExternalTexture&&(z.__webglTexture=P.sourceTexture?P.sourceTexture:null);t.bindTexture(n.TEXTURE_2D,z.__webglTexture,n.TEXTURE0+M)}function re(P,M){let z=i.get(P);if(P.isRenderTargetTexture===!1&&P.version>0&&z.__version!==P.version){ft(z,P,M);return}else P.isExternalTexture&&(z.__webglTexture=P.sourceTexture?P.sourceTexture:null);t.bindTexture(n.TEXTURE_2D_ARRAY,z.__webglTexture,n.TEXTURE0+M)}function Me(P,M){let z=i.get(P);if(P.isRenderTargetTexture===!1&&P.version>0&&z.__version!==P.version){ft(z,P,M);return}t.bindTexture(n.TEXTURE_3D,z.__webglTexture,n.TEXTURE0+M)}function me(P,M){let z=i.get(P);if(P.version>0&&z.__version!==P.version){Qt(z,P,M);return}t.bindTexture(n.TEXTURE_CUBE_MAP,z.__webglTexture,n.TEXTURE0+M)}let De={[ea]:n.REPEAT,[Fn]:n.CLAMP_TO_EDGE,[ta]:n.MIRRORED_REPEAT},gt={[dt]:n.NEAREST,[Aa]:n.NEAREST_MIPMAP_NEAREST,[Oc]:n.NEAREST_MIPMAP_LINEAR,[It]:n.LINEAR,[yf]:n.LINEAR_MIPMAP_NEAREST,[Zi]:n.LINEAR_MIPMAP_LINEAR},Ee={[Mf]:n.NEVER,[Yc]:n.ALWAYS,[Sf]:n.LESS,[qc]:n.LEQUAL,[Af]:n.EQUAL,[$c]:n.GEQUAL,[Tf]:n.GREATER,[Ef]:n.NOTEQUAL};function je(P,M){let z=M.magFilter,ee=M.minFilter;if(M.type===un&&M.format!==On&&M.format!==Hn&&e.has("OES_texture_float_linear")===!1&&((z!==dt||ee!==dt&&ee!==Aa)&&Un("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),z=dt,ee=ee!==dt&&ee!==It&&M.mipmaps.length>0?Aa:dt),n.texParameteri(P,n.TEXTURE_WRAP_S,De[M.wrapS]),n.texParameteri(P,n.TEXTURE_WRAP_T,De[M.wrapT]),(P===n.TEXTURE_3D||P===n.TEXTURE_2D_ARRAY)&&n.texParameteri(P,n.TEXTURE_WRAP_R,De[M.wrapR]),n.texParameteri(P,n.TEXTURE_MAG_FILTER,gt[z]),n.texParameteri(P,n.TEXTURE_MIN_FILTER,gt[ee]),M.compareFunction&&(n.texParameteri(P,n.TEXTURE_COMPARE_MODE,n.COMPARE_REF_TO_TEXTURE),n.texParameteri(P,n.TEXTURE_COMPARE_FUNC,Ee[M.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(M.magFilter===dt||M.minFilter!==Oc&&M.minFilter!==Zi||M.type===un&&e.has("OES_texture_float_linear")===!1)return;if(M.anisotropy>1||i.get(M).__currentAnisotropy){let j=e.get("EXT_texture_filter_anisotropic");n.texParameterf(P,j.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(M.anisotropy,r.getMaxAnisotropy())),i.get(M).__currentAnisotropy=M.anisotropy}}}function lt(P,M){let z=!1;P.__webglInit===void 0&&(P.__webglInit=!0,M.addEventListener("dispose",L),E(M));let ee=M.source,j=f.get(ee);j===void 0&&(j={},f.set(ee,j));let se=q(M);if(se!==P.__cacheKey){j[se]===void 0&&(j[se]={texture:n.createTexture(),usedTimes:0},o.memory.textures++,z=!0),j[se].usedTimes++;let ce=j[P.__cacheKey];ce!==void 0&&(j[P.__cacheKey].usedTimes--,ce.usedTimes===0&&O(M)),P.__cacheKey=se,P.__webglTexture=j[se].texture}return z}function Ve(P,M,z){return Math.floor(Math.floor(P/z)/M)}function Et(P,M,z,ee){let se=P.updateRanges;if(se.length===0)t.texSubImage2D(n.TEXTURE_2D,0,0,0,M.width,M.height,z,ee,M.data);else{se.sort((ve,N)=>ve.start-N.start);let ce=0;for(let ve=1;ve<se.length;ve++){let N=se[ce],Y=se[ve],te=N.start+N.count,ie=Ve(Y.start,M.width,4),pe=Ve(N.start,M.width,4);Y.start<=te+1&&ie===pe&&Ve(Y.start+Y.count-1,M.width,4)===ie?N.count=Math.max(N.count,Y.start+Y.count-N.start):(++ce,se[ce]=Y)}se.length=ce+1;let J=t.getParameter(n.UNPACK_ROW_LENGTH),K=t.getParameter(n.UNPACK_SKIP_PIXELS),oe=t.getParameter(n.UNPACK_SKIP_ROWS);t.pixelStorei(n.UNPACK_ROW_LENGTH,M.width);for(let ve=0,N=se.length;ve<N;ve++){let Y=se[ve],te=Math.floor(Y.start/4),ie=Math.ceil(Y.count/4),pe=te%M.width,ge=Math.floor(te/M.width),Re=ie,ne=1;t.pixelStorei(n.UNPACK_SKIP_PIXELS,pe),t.pixelStorei(n.UNPACK_SKIP_ROWS,ge),t.texSubImage2D(n.TEXTURE_2D,0,pe,ge,Re,ne,z,ee,M.data)}P.clearUpdateRanges(),t.pixelStorei(n.UNPACK_ROW_LENGTH,J),t.pixelStorei(n.UNPACK_SKIP_PIXELS,K),t.pixelStorei(n.UNPACK_SKIP_ROWS,oe)}}function ft(P,M,z){let ee=n.TEXTURE_2D;(M.isDataArrayTexture||M.isCompressedArrayTexture)&&(ee=n.TEXTURE_2D_ARRAY),M.isData3DTexture&&(ee=n.TEXTURE_3D);let j=lt(P,M),se=M.source;t.bindTexture(ee,P.__webglTexture,n.TEXTURE0+z);let ce=i.get(se);if(se.version!==ce.__version||j===!0){if(t.activeTexture(n.TEXTURE0+z),(typeof ImageBitmap<"u"&&M.image instanceof ImageBitmap)===!1){let ne=We.getPrimaries(We.workingColorSpace),Oe=M.colorSpace===oi?null:We.getPrimaries(M.colorSpace),Ae=M.colorSpace===oi||ne===Oe?n.NONE:n.BROWSER_DEFAULT_WEBGL;t.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,M.flipY),t.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,M.premultiplyAlpha),t.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,Ae)}t.pixelStorei(n.UNPACK_ALIGNMENT,M.unpackAlignment);let K=y(M.image,!1,r.maxTextureSize);K=Ce(M,K);let oe=s.convert(M.format,M.colorSpace),ve=s.convert(M.type),N=b(M.internalFormat,oe,ve,M.normalized,M.colorSpace,M.isVideoTexture);je(ee,M);let Y,te=M.mipmaps,ie=M.isVideoTexture!==!0,pe=ce.__version===void 0||j===!0,ge=se.dataReady,Re=S(M,K);if(M.isDepthTexture)N=x(M.format===Hn,M.type),pe&&(ie?t.texStorage2D(n.TEXTURE_2D,1,N,K.width,K.height):t.texImage2D(n.TEXTURE_2D,0,N,K.width,K.height,0,oe,ve,null));else if(M.isDataTexture)if(te.length>0){ie&&pe&&t.texStorage2D(n.TEXTURE_2D,Re,N,te[0].width,te[0].height);for(let ne=0,Oe=te.length;ne<Oe;ne++)Y=te[ne],ie?ge&&t.texSubImage2D(n.TEXTURE_2D,ne,0,0,Y.width,Y.height,oe,ve,Y.data):t.texImage2D(n.TEXTURE_2D,ne,N,Y.width,Y.height,0,oe,ve,Y.data);M.generateMipmaps=!1}else ie?(pe&&t.texStorage2D(n.TEXTURE_2D,Re,N,K.width,K.height),ge&&Et(M,K,oe,ve)):t.texImage2D(n.TEXTURE_2D,0,N,K.width,K.height,0,oe,ve,K.data);else if(M.isCompressedTexture)if(M.isCompressedArrayTexture){ie&&pe&&t.texStorage3D(n.TEXTURE_2D_ARRAY,Re,N,te[0].width,te[0].height,K.depth);for(let ne=0,Oe=te.length;ne<Oe;ne++)if(Y=te[ne],M.format!==An)if(oe!==null)if(ie){if(ge)if(M.layerUpdates.size>0){let Ae=tu(Y.width,Y.height,M.format,M.type);for(let xe of M.layerUpdates){let Be=Y.data.subarray(xe*Ae/Y.data.BYTES_PER_ELEMENT,(xe+1)*Ae/Y.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(n.TEXTURE_2D_ARRAY,ne,0,0,xe,Y.width,Y.height,1,oe,Be)}}else t.compressedTexSubImage3D(n.TEXTURE_2D_ARRAY,ne,0,0,0,Y.width,Y.height,K.depth,oe,Y.data)}else t.compressedTexImage3D(n.TEXTURE_2D_ARRAY,ne,N,Y.width,Y.height,K.depth,0,Y.data,0,0);else Le("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else ie?ge&&t.texSubImage3D(n.TEXTURE_2D_ARRAY,ne,0,0,0,Y.width,Y.height,K.depth,oe,ve,Y.data):t.texImage3D(n.TEXTURE_2D_ARRAY,ne,N,Y.width,Y.height,K.depth,0,oe,ve,Y.data);M.layerUpdates.size>0&&M.clearLayerUpdates()}else{ie&&pe&&t.texStorage2D(n.TEXTURE_2D,Re,N,te[0].width,te[0].height);for(let ne=0,Oe=te.length;ne<Oe;ne++)Y=te[ne],M.format!==An?oe!==null?ie?ge&&t.compressedTexSubImage2D(n.TEXTURE_2D,ne,0,0,Y.width,Y.height,oe,Y.data):t.compressedTexImage2D(n.TEXTURE_2D,ne,N,Y.width,Y.height,0,Y.data):Le("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):ie?ge&&t.texSubImage2D(n.TEXTURE_2D,ne,0,0,Y.width,Y.height,oe,ve,Y.data):t.texImage2D(n.TEXTURE_2D,ne,N,Y.width,Y.height,0,oe,ve,Y.data)}else if(M.isDataArrayTexture)if(ie){if(pe&&t.texStorage3D(n.TEXTURE_2D_ARRAY,Re,N,K.width,K.height,K.depth),ge)if(M.layerUpdates.size>0){let ne=tu(K.width,K.height,M.format,M.type);for(let Oe of M.layerUpdates){let Ae=K.data.subarray(Oe*ne/K.data.BYTES_PER_ELEMENT,(Oe+1)*ne/K.data.BYTES_PER_ELEMENT);t.texSubImage3D(n.TEXTURE_2D_ARRAY,0,0,0,Oe,K.width,K.height,1,oe,ve,Ae)}M.clearLayerUpdates()}else t.texSubImage3D(n.TEXTURE_2D_ARRAY,0,0,0,0,K.width,K.height,K.depth,oe,ve,K.data)}else t.texImage3D(n.TEXTURE_2D_ARRAY,0,N,K.width,K.height,K.depth,0,oe,ve,K.data);else if(M.isData3DTexture)ie?(pe&&t.texStorage3D(n.TEXTURE_3D,Re,N,K.width,K.height,K.depth),ge&&t.texSubImage3D(n.TEXTURE_3D,0,0,0,0,K.width,K.height,K.depth,oe,ve,K.data)):t.texImage3D(n.TEXTURE_3D,0,N,K.width,K.height,K.depth,0,oe,ve,K.data);else if(M.isFramebufferTexture){if(pe)if(ie)t.texStorage2D(n.TEXTURE_2D,Re,N,K.width,K.height);else{let ne=K.width,Oe=K.height;for(let Ae=0;Ae<Re;Ae++)t.texImage2D(n.TEXTURE_2D,Ae,N,ne,Oe,0,oe,ve,null),ne>>=1,Oe>>=1}}else if(M.isHTMLTexture){if(typeof n.texElementSubImage2D=="function"){let ne=n.canvas;if(ne.getAttribute("content")!=="drawable"&&ne.setAttribute("content","drawable"),K.hasAttribute("drawable")||K.setAttribute("drawable",""),K.parentNode!==ne){ne.appendChild(K),d.add(M),ne.onpaint=Be=>{let xt=Be.changedElements;for(let fn of d)xt.includes(fn.image)&&(fn.needsUpdate=!0)},ne.requestPaint();return}let Oe;try{Oe=ne.getElementImageDefaultSize(K)}catch(Be){if(Be.name!=="InvalidStateError")throw Be;ne.requestPaint();return}let Ae=Math.ceil(Oe.width),xe=Math.ceil(Oe.height);if(Ae===0||xe===0)return;(pe||P.__width!==Ae||P.__height!==xe)&&(t.texImage2D(n.TEXTURE_2D,0,n.RGBA8,Ae,xe,0,n.RGBA,n.UNSIGNED_BYTE,null),P.__width=Ae,P.__height=xe),n.texElementSubImage2D(n.TEXTURE_2D,0,0,0,K,{width:Ae,height:xe}),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_MIN_FILTER,n.LINEAR),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_WRAP_S,n.CLAMP_TO_EDGE),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_WRAP_T,n.CLAMP_TO_EDGE)}}else if(te.length>0){if(ie&&pe){let ne=Fe(te[0]);t.texStorage2D(n.TEXTURE_2D,Re,N,ne.width,ne.height)}for(let ne=0,Oe=te.length;ne<Oe;ne++)Y=te[ne],ie?ge&&t.texSubImage2D(n.TEXTURE_2D,ne,0,0,oe,ve,Y):t.texImage2D(n.TEXTURE_2D,ne,N,oe,ve,Y);M.generateMipmaps=!1}else if(ie){if(pe){let ne=Fe(K);t.texStorage2D(n.TEXTURE_2D,Re,N,ne.width,ne.height)}ge&&t.texSubImage2D(n.TEXTURE_2D,0,0,0,oe,ve,K)}else t.texImage2D(n.TEXTURE_2D,0,N,oe,ve,K);v(M)&&M.mipmapsAutoUpdate===!0&&w(ee),ce.__version=se.version,M.onUpdate&&M.onUpdate(M)}P.__version=M.version}function Qt(P,M,z){if(M.image.length!==6)return;let ee=lt(P,M),j=M.source;t.bindTexture(n.TEXTURE_CUBE_MAP,P.__webglTexture,n.TEXTURE0+z);let se=i.get(j);if(j.version!==se.__version||ee===!0){t.activeTexture(n.TEXTURE0+z);let ce=We.getPrimaries(We.workingColorSpace),J=M.colorSpace===oi?null:We.getPrimaries(M.colorSpace),K=M.colorSpace===oi||ce===J?n.NONE:n.BROWSER_DEFAULT_WEBGL;t.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,M.flipY),t.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,M.premultiplyAlpha),t.pixelStorei(n.UNPACK_ALIGNMENT,M.unpackAlignment),t.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,K);let oe=M.isCompressedTexture||M.image[0].isCompressedTexture,ve=M.image[0]&&M.image[0].isDataTexture,N=[];for(let xe=0;xe<6;xe++)!oe&&!ve?N[xe]=y(M.image[xe],!0,r.maxCubemapSize):N[xe]=ve?M.image[xe].image:M.image[xe],N[xe]=Ce(M,N[xe]);let Y=N[0],te=s.convert(M.format,M.colorSpace),ie=s.convert(M.type),pe=b(M.internalFormat,te,ie,M.normalized,M.colorSpace),ge=M.isVideoTexture!==!0,Re=se.__version===void 0||ee===!0,ne=j.dataReady,Oe=S(M,Y);je(n.TEXTURE_CUBE_MAP,M);let Ae;if(M.isDepthTexture){if(pe=x(M.format===Hn,M.type),Re)if(ge)t.texStorage2D(n.TEXTURE_CUBE_MAP,1,pe,Y.width,Y.height);else for(let xe=0;xe<6;xe++)t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+xe,0,pe,Y.width,Y.height,0,te,ie,null)}else if(oe){ge&&Re&&t.texStorage2D(n.TEXTURE_CUBE_MAP,Oe,pe,Y.width,Y.height);for(let xe=0;xe<6;xe++){Ae=N[xe].mipmaps;for(let Be=0;Be<Ae.length;Be++){let xt=Ae[Be];M.format!==An?te!==null?ge?ne&&t.compressedTexSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+xe,Be,0,0,xt.width,xt.height,te,xt.data):t.compressedTexImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+xe,Be,pe,xt.width,xt.height,0,xt.data):Le("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):ge?ne&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+xe,Be,0,0,xt.width,xt.height,te,ie,xt.data):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+xe,Be,pe,xt.width,xt.height,0,te,ie,xt.data)}}}else{if(Ae=M.mipmaps,ge&&Re){Ae.length>0&&Oe++;let xe=Fe(N[0]);t.texStorage2D(n.TEXTURE_CUBE_MAP,Oe,pe,xe.width,xe.height)}for(let xe=0;xe<6;xe++)if(ve){ge?ne&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+xe,0,0,0,N[xe].width,N[xe].height,te,ie,N[xe].data):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+xe,0,pe,N[xe].width,N[xe].height,0,te,ie,N[xe].data);for(let Be=0;Be<Ae.length;Be++){let fn=Ae[Be].image[xe].image;ge?ne&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+xe,Be+1,0,0,fn.width,fn.height,te,ie,fn.data):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+xe,Be+1,pe,fn.width,fn.height,0,te,ie,fn.data)}}else{ge?ne&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+xe,0,0,0,te,ie,N[xe]):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+xe,0,pe,te,ie,N[xe]);for(let Be=0;Be<Ae.length;Be++){let xt=Ae[Be];ge?ne&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+xe,Be+1,0,0,te,ie,xt.image[xe]):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+xe,Be+1,pe,te,ie,xt.image[xe])}}}v(M)&&M.mipmapsAutoUpdate===!0&&w(n.TEXTURE_CUBE_MAP),se.__version=j.version,M.onUpdate&&M.onUpdate(M)}P.__version=M.version}function ct(P,M,z,ee,j,se){let ce=s.convert(z.format,z.colorSpace),J=s.convert(z.type),K=b(z.internalFormat,ce,J,z.normalized,z.colorSpace),oe=i.get(M),ve=i.get(z);if(ve.__renderTarget=M,!oe.__hasExternalTextures){let N=Math.max(1,M.width>>se),Y=Math.max(1,M.height>>se);j===n.TEXTURE_3D||j===n.TEXTURE_2D_ARRAY?t.texImage3D(j,se,K,N,Y,M.depth,0,ce,J,null):t.texImage2D(j,se,K,N,Y,0,ce,J,null)}t.bindFramebuffer(n.FRAMEBUFFER,P),le(M)?a.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,ee,j,ve.__webglTexture,0,ht(M)):(j===n.TEXTURE_2D||j>=n.TEXTURE_CUBE_MAP_POSITIVE_X&&j<=n.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&n.framebufferTexture2D(n.FRAMEBUFFER,ee,j,ve.__webglTexture,se),t.bindFramebuffer(n.FRAMEBUFFER,null)}function dn(P,M,z){if(n.bindRenderbuffer(n.RENDERBUFFER,P),M.depthBuffer){let ee=M.depthTexture,j=ee&&ee.isDepthTexture?ee.type:null,se=x(M.stencilBuffer,j),ce=M.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT;le(M)?a.renderbufferStorageMultisampleEXT(n.RENDERBUFFER,ht(M),se,M.width,M.height):z?n.renderbufferStorageMultisample(n.RENDERBUFFER,ht(M),se,M.width,M.height):n.renderbufferStorage(n.RENDERBUFFER,se,M.width,M.height),n.framebufferRenderbuffer(n.FRAMEBUFFER,ce,n.RENDERBUFFER,P)}else{let ee=M.textures;for(let j=0;j<ee.length;j++){let se=ee[j],ce=s.convert(se.format,se.colorSpace),J=s.convert(se.type),K=b(se.internalFormat,ce,J,se.normalized,se.colorSpace);le(M)?a.renderbufferStorageMultisampleEXT(n.RENDERBUFFER,ht(M),K,M.width,M.height):z?n.renderbufferStorageMultisample(n.RENDERBUFFER,ht(M),K,M.width,M.height):n.renderbufferStorage(n.RENDERBUFFER,K,M.width,M.height)}}n.bindRenderbuffer(n.RENDERBUFFER,null)}function Ct(P,M,z){let ee=M.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(n.FRAMEBUFFER,P),!(M.depthTexture&&M.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let j=i.get(M.depthTexture);j.__renderTarget=M;let se=ee?M.depthTexture.image[0]:M.depthTexture.image;(!j.__webglTexture||se.width!==M.width||se.height!==M.height)&&(se.width=M.width,se.height=M.height,M.depthTexture.needsUpdate=!0),ee?me(M.depthTexture,0):fe(M.depthTexture,0);let ce=j.__webglTexture,J=ht(M),K=ee?n.TEXTURE_CUBE_MAP_POSITIVE_X+z:n.TEXTURE_2D,oe=M.depthTexture.format===Hn?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT;if(M.depthTexture.format===On)le(M)?a.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,oe,K,ce,0,J):n.framebufferTexture2D(n.FRAMEBUFFER,oe,K,ce,0);else if(M.depthTexture.format===Hn)le(M)?a.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,oe,K,ce,0,J):n.framebufferTexture2D(n.FRAMEBUFFER,oe,K,ce,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function Wt(P){let M=i.get(P),z=P.isWebGLCubeRenderTarget===!0;if(M.__boundDepthTexture!==P.depthTexture){let ee=P.depthTexture;if(M.__depthDisposeCallback&&M.__depthDisposeCallback(),ee){let j=()=>{delete M.__boundDepthTexture,delete M.__depthDisposeCallback,ee.removeEventListener("dispose",j)};ee.addEventListener("dispose",j),M.__depthDisposeCallback=j}M.__boundDepthTexture=ee}if(P.depthTexture&&!M.__autoAllocateDepthBuffer)if(z)for(let ee=0;ee<6;ee++)Ct(M.__webglFramebuffer[ee],P,ee);else P.texture.mipmaps.length>0?Ct(M.__webglFramebuffer[0],P,0):Ct(M.__webglFramebuffer,P,0);else if(z){M.__webglDepthbuffer=[];for(let ee=0;ee<6;ee++)if(t.bindFramebuffer(n.FRAMEBUFFER,M.__webglFramebuffer[ee]),M.__webglDepthbuffer[ee]===void 0)M.__webglDepthbuffer[ee]=n.createRenderbuffer(),dn(M.__webglDepthbuffer[ee],P,!1);else{let j=P.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,se=M.__webglDepthbuffer[ee];n.bindRenderbuffer(n.RENDERBUFFER,se),n.framebufferRenderbuffer(n.FRAMEBUFFER,j,n.RENDERBUFFER,se)}}else if(P.texture.mipmaps.length>0?t.bindFramebuffer(n.FRAMEBUFFER,M.__webglFramebuffer[0]):t.bindFramebuffer(n.FRAMEBUFFER,M.__webglFramebuffer),M.__webglDepthbuffer===void 0)M.__webglDepthbuffer=n.createRenderbuffer(),dn(M.__webglDepthbuffer,P,!1);else{let j=P.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,se=M.__webglDepthbuffer;n.bindRenderbuffer(n.RENDERBUFFER,se),n.framebufferRenderbuffer(n.FRAMEBUFFER,j,n.RENDERBUFFER,se)}t.bindFramebuffer(n.FRAMEBUFFER,null)}function en(P,M,z){let ee=i.get(P);M!==void 0&&ct(ee.__webglFramebuffer,P,P.texture,n.COLOR_ATTACHMENT0,n.TEXTURE_2D,0),z!==void 0&&Wt(P)}function tn(P){let M=P.texture,z=i.get(P),ee=i.get(M);P.addEventListener("dispose",F),E(P);let j=P.textures,se=P.isWebGLCubeRenderTarget===!0,ce=j.length>1;if(ce||(ee.__webglTexture===void 0&&(ee.__webglTexture=n.createTexture()),ee.__version=M.version,o.memory.textures++),se){z.__webglFramebuffer=[];for(let J=0;J<6;J++)if(M.mipmaps.length>0){z.__webglFramebuffer[J]=[];for(let K=0;K<M.mipmaps.length;K++)z.__webglFramebuffer[J][K]=n.createFramebuffer()}else z.__webglFramebuffer[J]=n.createFramebuffer()}else{if(M.mipmaps.length>0){z.__webglFramebuffer=[];for(let J=0;J<M.mipmaps.length;J++)z.__webglFramebuffer[J]=n.createFramebuffer()}else z.__webglFramebuffer=n.createFramebuffer();if(ce)for(let J=0,K=j.length;J<K;J++){let oe=i.get(j[J]);oe.__webglTexture===void 0&&(oe.__webglTexture=n.createTexture(),o.memory.textures++)}if(P.samples>0&&le(P)===!1){z.__webglMultisampledFramebuffer=n.createFramebuffer(),z.__webglColorRenderbuffer=[],t.bindFramebuffer(n.FRAMEBUFFER,z.__webglMultisampledFramebuffer);for(let J=0;J<j.length;J++){let K=j[J];z.__webglColorRenderbuffer[J]=n.createRenderbuffer(),n.bindRenderbuffer(n.RENDERBUFFER,z.__webglColorRenderbuffer[J]);let oe=s.convert(K.format,K.colorSpace),ve=s.convert(K.type),N=b(K.internalFormat,oe,ve,K.normalized,K.colorSpace,P.isXRRenderTarget===!0),Y=ht(P);n.renderbufferStorageMultisample(n.RENDERBUFFER,Y,N,P.width,P.height),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+J,n.RENDERBUFFER,z.__webglColorRenderbuffer[J])}n.bindRenderbuffer(n.RENDERBUFFER,null),P.depthBuffer&&(z.__webglDepthRenderbuffer=n.createRenderbuffer(),dn(z.__webglDepthRenderbuffer,P,!0)),t.bindFramebuffer(n.FRAMEBUFFER,null)}}if(se){t.bindTexture(n.TEXTURE_CUBE_MAP,ee.__webglTexture),je(n.TEXTURE_CUBE_MAP,M);for(let J=0;J<6;J++)if(M.mipmaps.length>0)for(let K=0;K<M.mipmaps.length;K++)ct(z.__webglFramebuffer[J][K],P,M,n.COLOR_ATTACHMENT0,n.TEXTURE_CUBE_MAP_POSITIVE_X+J,K);else ct(z.__webglFramebuffer[J],P,M,n.COLOR_ATTACHMENT0,n.TEXTURE_CUBE_MAP_POSITIVE_X+J,0);v(M)?w(n.TEXTURE_CUBE_MAP):M.mipmaps.length>0&&n.texParameteri(n.TEXTURE_CUBE_MAP,n.TEXTURE_MAX_LEVEL,M.mipmaps.length-1),t.unbindTexture()}else if(ce){for(let J=0,K=j.length;J<K;J++){let oe=j[J],ve=i.get(oe),N=n.TEXTURE_2D;(P.isWebGL3DRenderTarget||P.isWebGLArrayRenderTarget)&&(N=P.isWebGL3DRenderTarget?n.TEXTURE_3D:n.TEXTURE_2D_ARRAY),t.bindTexture(N,ve.__webglTexture),je(N,oe),ct(z.__webglFramebuffer,P,oe,n.COLOR_ATTACHMENT0+J,N,0),v(oe)&&w(N)}t.unbindTexture()}else{let J=n.TEXTURE_2D;if((P.isWebGL3DRenderTarget||P.isWebGLArrayRenderTarget)&&(J=P.isWebGL3DRenderTarget?n.TEXTURE_3D:n.TEXTURE_2D_ARRAY),t.bindTexture(J,ee.__webglTexture),je(J,M),M.mipmaps.length>0)for(let K=0;K<M.mipmaps.length;K++)ct(z.__webglFramebuffer[K],P,M,n.COLOR_ATTACHMENT0,J,K);else ct(z.__webglFramebuffer,P,M,n.COLOR_ATTACHMENT0,J,0);v(M)?w(J):M.mipmaps.length>0&&n.texParameteri(J,n.TEXTURE_MAX_LEVEL,M.mipmaps.length-1),t.unbindTexture()}P.depthBuffer&&Wt(P)}function B(P){let M=P.textures;for(let z=0,ee=M.length;z<ee;z++){let j=M[z];if(v(j)&&j.mipmapsAutoUpdate===!0){let se=T(P),ce=i.get(j).__webglTexture;t.bindTexture(se,ce),w(se),t.unbindTexture()}}}let nn=[];function ut(P){if(P.samples>0){if(le(P)===!1){let M=P.textures,z=P.width,ee=P.height,j=n.COLOR_BUFFER_BIT,se=P.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,ce=i.get(P),J=M.length>1;if(J)for(let oe=0;oe<M.length;oe++)t.bindFramebuffer(n.FRAMEBUFFER,ce.__webglMultisampledFramebuffer),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.RENDERBUFFER,null),t.bindFramebuffer(n.FRAMEBUFFER,ce.__webglFramebuffer),n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.TEXTURE_2D,null,0);t.bindFramebuffer(n.READ_FRAMEBUFFER,ce.__webglMultisampledFramebuffer),P.texture.mipmaps.length>0?t.bindFramebuffer(n.DRAW_FRAMEBUFFER,ce.__webglFramebuffer[0]):t.bindFramebuffer(n.DRAW_FRAMEBUFFER,ce.__webglFramebuffer);for(let oe=0;oe<M.length;oe++){if(P.resolveDepthBuffer&&(P.depthBuffer&&(j|=n.DEPTH_BUFFER_BIT),P.stencilBuffer&&P.resolveStencilBuffer&&(j|=n.STENCIL_BUFFER_BIT)),J){n.framebufferRenderbuffer(n.READ_FRAMEBUFFER,n.COLOR_ATTACHMENT0,n.RENDERBUFFER,ce.__webglColorRenderbuffer[oe]);let ve=i.get(M[oe]).__webglTexture;n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0,n.TEXTURE_2D,ve,0)}n.blitFramebuffer(0,0,z,ee,0,0,z,ee,j,n.NEAREST),l===!0&&(nn.length=0,nn.push(n.COLOR_ATTACHMENT0+oe),P.depthBuffer&&P.storeMultisampledDepthBuffer===!1&&nn.push(se),n.invalidateFramebuffer(n.READ_FRAMEBUFFER,nn))}if(t.bindFramebuffer(n.READ_FRAMEBUFFER,null),t.bindFramebuffer(n.DRAW_FRAMEBUFFER,null),J)for(let oe=0;oe<M.length;oe++){t.bindFramebuffer(n.FRAMEBUFFER,ce.__webglMultisampledFramebuffer),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.RENDERBUFFER,ce.__webglColorRenderbuffer[oe]);let ve=i.get(M[oe]).__webglTexture;t.bindFramebuffer(n.FRAMEBUFFER,ce.__webglFramebuffer),n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.TEXTURE_2D,ve,0)}t.bindFramebuffer(n.DRAW_FRAMEBUFFER,ce.__webglMultisampledFramebuffer)}else if(P.depthBuffer&&P.storeMultisampledDepthBuffer===!1&&l){let M=P.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT;n.invalidateFramebuffer(n.DRAW_FRAMEBUFFER,[M])}}}function ht(P){return Math.min(r.maxSamples,P.samples)}function le(P){let M=i.get(P);return P.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&M.__useRenderToTexture!==!1}function vt(P){let M=o.render.frame;u.get(P)!==M&&(u.set(P,M),P.update())}function Ce(P,M){let z=P.colorSpace,ee=P.format,j=P.type;return P.isCompressedTexture===!0||P.isVideoTexture===!0||z!==ps&&z!==oi&&(We.getTransfer(z)===Ke?(ee!==An||j!==jt)&&Le("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):Pe("WebGLTextures: Unsupported texture color space:",z)),M}function Fe(P){return typeof HTMLImageElement<"u"&&P instanceof HTMLImageElement?(c.width=P.naturalWidth||P.width,c.height=P.naturalHeight||P.height):typeof VideoFrame<"u"&&P instanceof VideoFrame?(c.width=P.displayWidth,c.height=P.displayHeight):(c.width=P.width,c.height=P.height),c}this.allocateTextureUnit=Ue,this.resetTextureUnits=Q,this.getTextureUnits=de,this.setTextureUnits=ae,this.setTexture2D=fe,this.setTexture2DArray=re,this.setTexture3D=Me,this.setTextureCube=me,this.rebindTextures=en,this.setupRenderTarget=tn,this.updateRenderTargetMipmap=B,this.updateMultisampleRenderTarget=ut,this.setupDepthRenderbuffer=Wt,this.setupFrameBufferTexture=ct,this.useMultisampledRTT=le,this.dispose=k}function gb(n,e){function t(i,r=oi){let s,o=We.getTransfer(r);if(i===jt)return n.UNSIGNED_BYTE;if(i===Ea)return n.UNSIGNED_SHORT_4_4_4_4;if(i===Ca)return n.UNSIGNED_SHORT_5_5_5_1;if(i===zc)return n.UNSIGNED_INT_5_9_9_9_REV;if(i===Gc)return n.UNSIGNED_INT_10F_11F_11F_REV;if(i===Bc)return n.BYTE;if(i===kc)return n.SHORT;if(i===Gr)return n.UNSIGNED_SHORT;if(i===Ta)return n.INT;if(i===Mn)return n.UNSIGNED_INT;if(i===un)return n.FLOAT;if(i===Sn)return n.HALF_FLOAT;if(i===Vc)return n.ALPHA;if(i===Hc)return n.RGB;if(i===An)return n.RGBA;if(i===On)return n.DEPTH_COMPONENT;if(i===Hn)return n.DEPTH_STENCIL;if(i===Wc)return n.RED;if(i===Ra)return n.RED_INTEGER;if(i===Ai)return n.RG;if(i===Pa)return n.RG_INTEGER;if(i===Ia)return n.RGBA_INTEGER;if(i===Ls||i===Ns||i===Ds||i===Fs)if(o===Ke)if(s=e.get("WEBGL_compressed_texture_s3tc_srgb"),s!==null){if(i===Ls)return s.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(i===Ns)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(i===Ds)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(i===Fs)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(s=e.get("WEBGL_compressed_texture_s3tc"),s!==null){if(i===Ls)return s.COMPRESSED_RGB_S3TC_DXT1_EXT;if(i===Ns)return s.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(i===Ds)return s.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(i===Fs)return s.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(i===La||i===Na||i===Da||i===Fa)if(s=e.get("WEBGL_compressed_texture_pvrtc"),s!==null){if(i===La)return s.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(i===Na)return s.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(i===Da)return s.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(i===Fa)return s.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(i===Ua||i===Oa||i===Ba||i===ka||i===za||i===Us||i===Ga)if(s=e.get("WEBGL_compressed_texture_etc"),s!==null){if(i===Ua||i===Oa)return o===Ke?s.COMPRESSED_SRGB8_ETC2:s.COMPRESSED_RGB8_ETC2;if(i===Ba)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:s.COMPRESSED_RGBA8_ETC2_EAC;if(i===ka)return s.COMPRESSED_R11_EAC;if(i===za)return s.COMPRESSED_SIGNED_R11_EAC;if(i===Us)return s.COMPRESSED_RG11_EAC;if(i===Ga)return s.COMPRESSED_SIGNED_RG11_EAC}else return null;if(i===Va||i===Ha||i===Wa||i===Xa||i===qa||i===$a||i===Ya||i===Za||i===Ja||i===Ka||i===ja||i===Qa||i===el||i===tl)if(s=e.get("WEBGL_compressed_texture_astc"),s!==null){if(i===Va)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:s.COMPRESSED_RGBA_ASTC_4x4_KHR;if(i===Ha)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:s.COMPRESSED_RGBA_ASTC_5x4_KHR;if(i===Wa)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:s.COMPRESSED_RGBA_ASTC_5x5_KHR;if(i===Xa)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:s.COMPRESSED_RGBA_ASTC_6x5_KHR;if(i===qa)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:s.COMPRESSED_RGBA_ASTC_6x6_KHR;if(i===$a)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:s.COMPRESSED_RGBA_ASTC_8x5_KHR;if(i===Ya)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:s.COMPRESSED_RGBA_ASTC_8x6_KHR;if(i===Za)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:s.COMPRESSED_RGBA_ASTC_8x8_KHR;if(i===Ja)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:s.COMPRESSED_RGBA_ASTC_10x5_KHR;if(i===Ka)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:s.COMPRESSED_RGBA_ASTC_10x6_KHR;if(i===ja)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:s.COMPRESSED_RGBA_ASTC_10x8_KHR;if(i===Qa)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:s.COMPRESSED_RGBA_ASTC_10x10_KHR;if(i===el)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:s.COMPRESSED_RGBA_ASTC_12x10_KHR;if(i===tl)return o===Ke?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:s.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(i===nl||i===il||i===rl)if(s=e.get("EXT_texture_compression_bptc"),s!==null){if(i===nl)return o===Ke?s.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:s.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(i===il)return s.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(i===rl)return s.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(i===sl||i===ol||i===Os||i===al)if(s=e.get("EXT_texture_compression_rgtc"),s!==null){if(i===sl)return s.COMPRESSED_RED_RGTC1_EXT;if(i===ol)return s.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(i===Os)return s.COMPRESSED_RED_GREEN_RGTC2_EXT;if(i===al)return s.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return i===Ji?n.UNSIGNED_INT_24_8:n[i]!==void 0?n[i]:null}return{convert:t}}var xb=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,_b=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,hu=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let i=new Ts(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=i}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,i=new cn({vertexShader:xb,fragmentShader:_b,uniforms:{depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new ln(new Es(20,20),i)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},du=class extends Bn{constructor(e,t){super();let i=this,r=null,s=1,o=null,a="local-floor",l=1,c=null,u=null,d=null,h=null,f=null,g=null,_=typeof XRWebGLBinding<"u",p=new hu,m={},y=t.getContextAttributes(),v=null,w=null,T=[],b=[],x=new qe,S=null,E=null,C=new Zt;C.viewport=new at;let L=new Zt;L.viewport=new at;let F=[C,L],I=new Sa,D=null,k=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(q){let fe=T[q];return fe===void 0&&(fe=new Fr,T[q]=fe),fe.getTargetRaySpace()},this.getControllerGrip=function(q){let fe=T[q];return fe===void 0&&(fe=new Fr,T[q]=fe),fe.getGripSpace()},this.getHand=function(q){let fe=T[q];return fe===void 0&&(fe=new Fr,T[q]=fe),fe.getHandSpace()};function H(q){let fe=b.indexOf(q.inputSource);if(fe===-1)return;let re=T[fe];re!==void 0&&(re.update(q.inputSource,q.frame,c||o),re.dispatchEvent({type:q.type,data:q.inputSource}))}function O(){r.removeEventListener("select",H),r.removeEventListener("selectstart",H),r.removeEventListener("selectend",H),r.removeEventListener("squeeze",H),r.removeEventListener("squeezestart",H),r.removeEventListener("squeezeend",H),r.removeEventListener("end",O),r.removeEventListener("inputsourceschange",Z);for(let q=0;q<T.length;q++){let fe=b[q];fe!==null&&(b[q]=null,T[q].disconnect(fe))}D=null,k=null,p.reset();for(let q in m)delete m[q];if(e.setRenderTarget(v),f=null,h=null,d=null,r=null,w=null,Ue.stop(),i.isPresenting=!1,e.setPixelRatio(S),e.setSize(x.width,x.height,!1),E!==null){let q=E.camera;q.fov=E.fov,q.zoom=E.zoom,q.updateProjectionMatrix(),E=null}i.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(q){s=q,i.isPresenting===!0&&Le("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(q){a=q,i.isPresenting===!0&&Le("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function(q){c=q},this.getBaseLayer=function(){return h!==null?h:f},this.getBinding=function(){return d===null&&_&&(d=new XRWebGLBinding(r,t)),d},this.getFrame=function(){return g},this.getSession=function(){return r},this.setSession=async function(q){if(r=q,r!==null){if(v=e.getRenderTarget(),r.addEventListener("select",H),r.addEventListener("selectstart",H),r.addEventListener("selectend",H),r.addEventListener("squeeze",H),r.addEventListener("squeezestart",H),r.addEventListener("squeezeend",H),r.addEventListener("end",O),r.addEventListener("inputsourceschange",Z),y.xrCompatible!==!0&&await t.makeXRCompatible(),S=e.getPixelRatio(),e.getSize(x),_&&"createProjectionLayer"in XRWebGLBinding.prototype){let re=null,Me=null,me=null;y.depth&&(me=y.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,re=y.stencil?Hn:On,Me=y.stencil?Ji:Mn);let De={colorFormat:t.RGBA8,depthFormat:me,scaleFactor:s};d=this.getBinding(),h=d.createProjectionLayer(De),r.updateRenderState({layers:[h]}),e.setPixelRatio(1),e.setSize(h.textureWidth,h.textureHeight,!1),w=new Jt(h.textureWidth,h.textureHeight,{format:An,type:jt,depthTexture:new ri(h.textureWidth,h.textureHeight,Me,void 0,void 0,void 0,void 0,void 0,void 0,re),stencilBuffer:y.stencil,colorSpace:e.outputColorSpace,samples:y.antialias?4:0,resolveDepthBuffer:h.ignoreDepthValues===!1,resolveStencilBuffer:h.ignoreDepthValues===!1,storeMultisampledDepthBuffer:h.ignoreDepthValues===!1,storeMultisampledStencilBuffer:h.ignoreDepthValues===!1})}else{let re={antialias:y.antialias,alpha:!0,depth:y.depth,stencil:y.stencil,framebufferScaleFactor:s};f=new XRWebGLLayer(r,t,re),r.updateRenderState({baseLayer:f}),e.setPixelRatio(1),e.setSize(f.framebufferWidth,f.framebufferHeight,!1),w=new Jt(f.framebufferWidth,f.framebufferHeight,{format:An,type:jt,colorSpace:e.outputColorSpace,stencilBuffer:y.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}w.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await r.requestReferenceSpace(a),Ue.setContext(r),Ue.start(),i.isPresenting=!0,i.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(r!==null)return r.environmentBlendMode},this.getDepthTexture=function(){return p.getDepthTexture()};function Z(q){for(let fe=0;fe<q.removed.length;fe++){let re=q.removed[fe],Me=b.indexOf(re);Me>=0&&(b[Me]=null,T[Me].disconnect(re))}for(let fe=0;fe<q.added.length;fe++){let re=q.added[fe],Me=b.indexOf(re);if(Me===-1){for(let De=0;De<T.length;De++)if(De>=b.length){b.push(re),Me=De;break}else if(b[De]===null){b[De]=re,Me=De;break}if(Me===-1)break}let me=T[Me];me&&me.connect(re)}}function $(q,fe){fe===null?q.matrixWorld.copy(q.matrix):q.matrixWorld.multiplyMatrices(fe.matrixWorld,q.matrix),q.matrixWorldInverse.copy(q.matrixWorld).invert()}this.updateCamera=function(q){if(r===null)return;let fe=q.near,re=q.far;p.texture!==null&&(p.depthNear>0&&(fe=p.depthNear),p.depthFar>0&&(re=p.depthFar)),I.near=L.near=C.near=fe,I.far=L.far=C.far=re,(D!==I.near||k!==I.far)&&(r.updateRenderState({depthNear:I.near,depthFar:I.far}),D=I.near,k=I.far),I.layers.mask=q.layers.mask|6,C.layers.mask=I.layers.mask&-5,L.layers.mask=I.layers.mask&-3;let Me=q.parent,me=I.cameras;$(I,Me);for(let De=0;De<me.length;De++)$(me[De],Me);I.projectionMatrix.copy(C.projectionMatrix),I.projectionMatrixInverse.copy(C.projectionMatrixInverse),E===null&&q.isPerspectiveCamera&&(E={camera:q,fov:q.fov,zoom:q.zoom}),Q(q,I,Me)};function Q(q,fe,re){re===null?q.matrix.copy(fe.matrixWorld):(q.matrix.copy(re.matrixWorld),q.matrix.invert(),q.matrix.multiply(fe.matrixWorld)),q.matrix.decompose(q.position,q.quaternion,q.scale),q.updateMatrixWorld(!0),q.projectionMatrix.copy(fe.projectionMatrix),q.projectionMatrixInverse.copy(fe.projectionMatrixInverse),q.isPerspectiveCamera&&(q.fov=ia*2*Math.atan(1/q.projectionMatrix.elements[5]),q.zoom=1)}this.getCamera=function(){return I},this.getFoveation=function(){if(!(h===null&&f===null))return l},this.setFoveation=function(q){l=q,h!==null&&(h.fixedFoveation=q),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=q)},this.hasDepthSensing=function(){return p.texture!==null},this.getDepthSensingMesh=function(){return p.getMesh(I)},this.getCameraTexture=function(q){return m[q]};let de=null;function ae(q,fe){if(u=fe.getViewerPose(c||o),g=fe,u!==null){let re=u.views;f!==null&&(e.setRenderTargetFramebuffer(w,f.framebuffer),e.setRenderTarget(w));let Me=!1;re.length!==I.cameras.length&&(I.cameras.length=0,Me=!0);for(let Ee=0;Ee<re.length;Ee++){let je=re[Ee],lt=null;if(f!==null)lt=f.getViewport(je);else{let Et=d.getViewSubImage(h,je);lt=Et.viewport,Ee===0&&(e.setRenderTargetTextures(w,Et.colorTexture,Et.depthStencilTexture),e.setRenderTarget(w))}let Ve=F[Ee];Ve===void 0&&(Ve=new Zt,Ve.layers.enable(Ee),Ve.viewport=new at,F[Ee]=Ve),Ve.matrix.fromArray(je.transform.matrix),Ve.matrix.decompose(Ve.position,Ve.quaternion,Ve.scale),Ve.projectionMatrix.fromArray(je.projectionMatrix),Ve.projectionMatrixInverse.copy(Ve.projectionMatrix).invert(),Ve.viewport.set(lt.x,lt.y,lt.width,lt.height),Ee===0&&(I.matrix.copy(Ve.matrix),I.matrix.decompose(I.position,I.quaternion,I.scale)),Me===!0&&I.cameras.push(Ve)}let me=r.enabledFeatures;if(me&&me.includes("depth-sensing")&&r.depthUsage=="gpu-optimized"&&_){d=i.getBinding();let Ee=d.getDepthInformation(re[0]);Ee&&Ee.isValid&&Ee.texture&&p.init(Ee,r.renderState)}if(me&&me.includes("camera-access")&&_){e.state.unbindTexture(),d=i.getBinding();for(let Ee=0;Ee<re.length;Ee++){let je=re[Ee].camera;if(je){let lt=m[je];lt||(lt=new Ts,m[je]=lt);let Ve=d.getCameraImage(je);lt.sourceTexture=Ve}}}}for(let re=0;re<T.length;re++){let Me=b[re],me=T[re];Me!==null&&me!==void 0&&me.update(Me,fe,c||o)}de&&de(q,fe),fe.detectedPlanes&&i.dispatchEvent({type:"planesdetected",data:fe}),g=null}let Ue=new rp;Ue.setAnimationLoop(ae),this.setAnimationLoop=function(q){de=q},this.dispose=function(){}}},yb=new ot,pp=new Ne;pp.set(-1,0,0,0,1,0,0,0,1);function vb(n,e){function t(p,m){p.matrixAutoUpdate===!0&&p.updateMatrix(),m.value.copy(p.matrix)}function i(p,m){m.color.getRGB(p.fogColor.value,jc(n)),m.isFog?(p.fogNear.value=m.near,p.fogFar.value=m.far):m.isFogExp2&&(p.fogDensity.value=m.density)}function r(p,m,y,v,w){m.isNodeMaterial?m.uniformsNeedUpdate=!1:m.isMeshBasicMaterial?s(p,m):m.isMeshLambertMaterial?(s(p,m),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)):m.isMeshToonMaterial?(s(p,m),d(p,m)):m.isMeshPhongMaterial?(s(p,m),u(p,m),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)):m.isMeshStandardMaterial?(s(p,m),h(p,m),m.isMeshPhysicalMaterial&&f(p,m,w)):m.isMeshMatcapMaterial?(s(p,m),g(p,m)):m.isMeshDepthMaterial?s(p,m):m.isMeshDistanceMaterial?(s(p,m),_(p,m)):m.isMeshNormalMaterial?s(p,m):m.isLineBasicMaterial?(o(p,m),m.isLineDashedMaterial&&a(p,m)):m.isPointsMaterial?l(p,m,y,v):m.isSpriteMaterial?c(p,m):m.isShadowMaterial?(p.color.value.copy(m.color),p.opacity.value=m.opacity):m.isShaderMaterial&&(m.uniformsNeedUpdate=!1)}function s(p,m){p.opacity.value=m.opacity,m.color&&p.diffuse.value.copy(m.color),m.emissive&&p.emissive.value.copy(m.emissive).multiplyScalar(m.emissiveIntensity),m.map&&(p.map.value=m.map,t(m.map,p.mapTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,t(m.alphaMap,p.alphaMapTransform)),m.bumpMap&&(p.bumpMap.value=m.bumpMap,t(m.bumpMap,p.bumpMapTransform),p.bumpScale.value=m.bumpScale,m.side===Gt&&(p.bumpScale.value*=-1)),m.normalMap&&(p.normalMap.value=m.normalMap,t(m.normalMap,p.normalMapTransform),p.normalScale.value.copy(m.normalScale),m.side===Gt&&p.normalScale.value.negate()),m.displacementMap&&(p.displacementMap.value=m.displacementMap,t(m.displacementMap,p.displacementMapTransform),p.displacementScale.value=m.displacementScale,p.displacementBias.value=m.displacementBias),m.emissiveMap&&(p.emissiveMap.value=m.emissiveMap,t(m.emissiveMap,p.emissiveMapTransform)),m.specularMap&&(p.specularMap.value=m.specularMap,t(m.specularMap,p.specularMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest);let y=e.get(m),v=y.envMap,w=y.envMapRotation;v&&(p.envMap.value=v,p.envMapRotation.value.setFromMatrix4(yb.makeRotationFromEuler(w)).transpose(),v.isCubeTexture&&v.isRenderTargetTexture===!1&&p.envMapRotation.value.premultiply(pp),p.reflectivity.value=m.reflectivity,p.ior.value=m.ior,p.refractionRatio.value=m.refractionRatio),m.lightMap&&(p.lightMap.value=m.lightMap,p.lightMapIntensity.value=m.lightMapIntensity,t(m.lightMap,p.lightMapTransform)),m.aoMap&&(p.aoMap.value=m.aoMap,p.aoMapIntensity.value=m.aoMapIntensity,t(m.aoMap,p.aoMapTransform))}function o(p,m){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,m.map&&(p.map.value=m.map,t(m.map,p.mapTransform))}function a(p,m){p.dashSize.value=m.dashSize,p.totalSize.value=m.dashSize+m.gapSize,p.scale.value=m.scale}function l(p,m,y,v){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,p.size.value=m.size*y,p.scale.value=v*.5,m.map&&(p.map.value=m.map,t(m.map,p.uvTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,t(m.alphaMap,p.alphaMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest)}function c(p,m){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,p.rotation.value=m.rotation,m.map&&(p.map.value=m.map,t(m.map,p.mapTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,t(m.alphaMap,p.alphaMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest)}function u(p,m){p.specular.value.copy(m.specular),p.shininess.value=Math.max(m.shininess,1e-4)}function d(p,m){m.gradientMap&&(p.gradientMap.value=m.gradientMap)}function h(p,m){p.metalness.value=m.metalness,m.metalnessMap&&(p.metalnessMap.value=m.metalnessMap,t(m.metalnessMap,p.metalnessMapTransform)),p.roughness.value=m.roughness,m.roughnessMap&&(p.roughnessMap.value=m.roughnessMap,t(m.roughnessMap,p.roughnessMapTransform)),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)}function f(p,m,y){p.ior.value=m.ior,m.diffuseRoughness>0&&(p.diffuseRoughness.value=m.diffuseRoughness,m.diffuseRoughnessMap&&(p.diffuseRoughnessMap.value=m.diffuseRoughnessMap,t(m.diffuseRoughnessMap,p.diffuseRoughnessMapTransform))),m.sheen>0&&(p.sheenColor.value.copy(m.sheenColor).multiplyScalar(m.sheen),p.sheenRoughness.value=m.sheenRoughness,m.sheenColorMap&&(p.sheenColorMap.value=m.sheenColorMap,t(m.sheenColorMap,p.sheenColorMapTransform)),m.sheenRoughnessMap&&(p.sheenRoughnessMap.value=m.sheenRoughnessMap,t(m.sheenRoughnessMap,p.sheenRoughnessMapTransform))),m.clearcoat>0&&(p.clearcoat.value=m.clearcoat,p.clearcoatRoughness.value=m.clearcoatRoughness,m.clearcoatMap&&(p.clearcoatMap.value=m.clearcoatMap,t(m.clearcoatMap,p.clearcoatMapTransform)),m.clearcoatRoughnessMap&&(p.clearcoatRoughnessMap.value=m.clearcoatRoughnessMap,t(m.clearcoatRoughnessMap,p.clearcoatRoughnessMapTransform)),m.clearcoatNormalMap&&(p.clearcoatNormalMap.value=m.clearcoatNormalMap,t(m.clearcoatNormalMap,p.clearcoatNormalMapTransform),p.clearcoatNormalScale.value.copy(m.clearcoatNormalScale),m.side===Gt&&p.clearcoatNormalScale.value.negate())),m.dispersion>0&&(p.dispersion.value=m.dispersion),m.retroreflectivity>0&&(p.retroreflectivity.value=m.retroreflectivity),m.iridescence>0&&(p.iridescence.value=m.iridescence,p.iridescenceIOR.value=m.iridescenceIOR,p.iridescenceThicknessMinimum.value=m.iridescenceThicknessMinimum,p.iridescenceThicknessMaximum.value=m.iridescenceThicknessMaximum,m.iridescenceMap&&(p.iridescenceMap.value=m.iridescenceMap,t(m.iridescenceMap,p.iridescenceMapTransform)),m.iridescenceThicknessMap&&(p.iridescenceThicknessMap.value=m.iridescenceThicknessMap,t(m.iridescenceThicknessMap,p.iridescenceThicknessMapTransform))),m.transmission>0&&(p.transmission.value=m.transmission,p.transmissionSamplerMap.value=y.texture,p.transmissionSamplerSize.value.set(y.width,y.height),m.transmissionMap&&(p.transmissionMap.value=m.transmissionMap,t(m.transmissionMap,p.transmissionMapTransform)),p.thickness.value=m.thickness,m.thicknessMap&&(p.thicknessMap.value=m.thicknessMap,t(m.thicknessMap,p.thicknessMapTransform)),p.attenuationDistance.value=m.attenuationDistance,p.attenuationColor.value.copy(m.attenuationColor)),m.anisotropy>0&&(p.anisotropyVector.value.set(m.anisotropy*Math.cos(m.anisotropyRotation),m.anisotropy*Math.sin(m.anisotropyRotation)),m.anisotropyMap&&(p.anisotropyMap.value=m.anisotropyMap,t(m.anisotropyMap,p.anisotropyMapTransform))),p.specularIntensity.value=m.specularIntensity,p.specularColor.value.copy(m.specularColor),m.specularColorMap&&(p.specularColorMap.value=m.specularColorMap,t(m.specularColorMap,p.specularColorMapTransform)),m.specularIntensityMap&&(p.specularIntensityMap.value=m.specularIntensityMap,t(m.specularIntensityMap,p.specularIntensityMapTransform))}function g(p,m){m.matcap&&(p.matcap.value=m.matcap)}function _(p,m){let y=e.get(m).light;p.referencePosition.value.setFromMatrixPosition(y.matrixWorld),p.nearDistance.value=y.shadow.camera.near,p.farDistance.value=y.shadow.camera.far}return{refreshFogUniforms:i,refreshMaterialUniforms:r}}function bb(n,e,t,i){let r={},s={};function o(y,v){let w=v.program;i.uniformBlockBinding(y,w,r[y.id])}function a(y,v){let w=r[y.id];w===void 0&&(g(y),w=l(y),r[y.id]=w,y.addEventListener("dispose",p));let T=v.program;i.updateUBOMapping(y,T);let b=e.render.frame;s[y.id]!==b&&(c(y),s[y.id]=b)}function l(y){let v=n.createBuffer(),w=y.__size,T=y.usage;return n.bindBuffer(n.UNIFORM_BUFFER,v),n.bufferData(n.UNIFORM_BUFFER,w,T),n.bindBuffer(n.UNIFORM_BUFFER,null),v}function c(y){let v=r[y.id],w=y.uniforms,T=y.__cache;n.bindBuffer(n.UNIFORM_BUFFER,v);for(let b=0,x=w.length;b<x;b++){let S=w[b];if(Array.isArray(S))for(let E=0,C=S.length;E<C;E++)u(S[E],b,E,T);else u(S,b,0,T)}n.bindBuffer(n.UNIFORM_BUFFER,null)}function u(y,v,w,T){if(h(y,v,w,T)===!0){let b=y.__offset,x=y.value;if(Array.isArray(x)){let S=0;for(let E=0;E<x.length;E++){let C=x[E],L=_(C,!0);d(C,y.__data,S),S+=L.storage/Float32Array.BYTES_PER_ELEMENT}}else d(x,y.__data,0);n.bufferSubData(n.UNIFORM_BUFFER,b,y.__data)}}function d(y,v,w){typeof y=="number"||typeof y=="boolean"?v[w]=y:y.isMatrix3?(v[w]=y.elements[0],v[w+1]=y.elements[1],v[w+2]=y.elements[2],v[w+3]=0,v[w+4]=y.elements[3],v[w+5]=y.elements[4],v[w+6]=y.elements[5],v[w+7]=0,v[w+8]=y.elements[6],v[w+9]=y.elements[7],v[w+10]=y.elements[8],v[w+11]=0):ArrayBuffer.isView(y)?v.set(y.subarray(0,v.length-w),w):y.toArray(v,w)}function h(y,v,w,T){let b=y.value,x=v+"_"+w;if(Array.isArray(b)){T[x]===void 0&&(T[x]=[]);let S=T[x],E=!1;for(let C=0;C<b.length;C++)f(b[C],S,C)===!0&&(E=!0);return E}return f(b,T,x)}function f(y,v,w){if(v[w]===void 0)return typeof y=="number"||typeof y=="boolean"?v[w]=y:ArrayBuffer.isView(y)?v[w]=y.slice():v[w]=y.clone(),!0;{let T=v[w];if(typeof y=="number"||typeof y=="boolean"){if(T!==y)return v[w]=y,!0}else{if(ArrayBuffer.isView(y))return!0;if(T.equals(y)===!1)return T.copy(y),!0}}return!1}function g(y){let v=y.uniforms,w=0,T=16;for(let x=0,S=v.length;x<S;x++){let E=Array.isArray(v[x])?v[x]:[v[x]];for(let C=0,L=E.length;C<L;C++){let F=E[C],I=Array.isArray(F.value)?F.value:[F.value],D=Array.isArray(v[x])||Array.isArray(F.value),k=w;for(let O=0,Z=I.length;O<Z;O++){let $=I[O],Q=_($,D),de=w%T,ae=de%Q.boundary,Ue=de+ae;w+=ae,Ue!==0&&T-Ue<Q.storage&&(w+=T-Ue),O===0&&(k=w),w+=Q.storage}let H=F.type==="int"?Int32Array:F.type==="uint"?Uint32Array:Float32Array;F.__data=new H((w-k)/Float32Array.BYTES_PER_ELEMENT),F.__offset=k}}let b=w%T;return b>0&&(w+=T-b),y.__size=w,y.__cache={},this}function _(y,v){let w={boundary:0,storage:0};return typeof y=="number"||typeof y=="boolean"?(w.boundary=4,w.storage=4):y.isVector2?(w.boundary=8,w.storage=8):y.isVector3||y.isColor?(w.boundary=16,w.storage=12):y.isVector4?(w.boundary=16,w.storage=16):y.isMatrix3?(w.boundary=16,w.storage=48):y.isMatrix4?(w.boundary=16,w.storage=64):y.isTexture?Le("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(y)?(w.boundary=16,w.storage=y.byteLength):Le("WebGLRenderer: Unsupported uniform value type.",y),v===!0&&(w.boundary=16,w.storage=Math.ceil(w.storage/16)*16),w}function p(y){let v=y.target;v.removeEventListener("dispose",p),n.deleteBuffer(r[v.id]),delete r[v.id],delete s[v.id]}function m(){for(let y in r)n.deleteBuffer(r[y]);r={},s={}}return{bind:o,update:a,dispose:m}}var wb=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),Wn=null;function Mb(){return Wn===null&&(Wn=new Wi(wb,16,16,Ai,Sn),Wn.name="DFG_LUT",Wn.minFilter=It,Wn.magFilter=It,Wn.wrapS=Fn,Wn.wrapT=Fn,Wn.generateMipmaps=!1,Wn.needsUpdate=!0),Wn}var pl=class{constructor(e={}){let{canvas:t=Rf(),context:i=null,depth:r=!0,stencil:s=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:u="default",failIfMajorPerformanceCaveat:d=!1,reversedDepthBuffer:h=!1,outputBufferType:f=jt}=e;this.isWebGLRenderer=!0;let g;if(i!==null){if(typeof WebGLRenderingContext<"u"&&i instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");g=i.getContextAttributes().alpha}else g=o;let _=f,p=new Set([Ia,Pa,Ra]),m=new Set([jt,Mn,Gr,Ji,Ea,Ca]),y=new Uint32Array(4),v=new Int32Array(4),w={textures:[],min:[],max:[],resolution:[],intensity:[]},T=null,b=null,x=[],S=[],E=null;this.domElement=t,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=Vn,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let C=this,L=!1,F=null,I=null,D=null,k=null;this._outputColorSpace=Yt;let H=0,O=0,Z=null,$=-1,Q=null,de=new at,ae=new at,Ue=null,q=new Ye(0),fe=0,re=t.width,Me=t.height,me=1,De=null,gt=null,Ee=new at(0,0,re,Me),je=new at(0,0,re,Me),lt=!1,Ve=new Xi,Et=new ca,ft=!1,Qt=!1,ct=new ot,dn=new W,Ct=new at,Wt={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},en=!1;function tn(){return Z===null?me:1}let B=i;function nn(A,U){return t.getContext(A,U)}let ut,ht,le,vt,Ce,Fe,P,M,z,ee,j,se,ce,J,K,oe,ve,N,Y,te,ie,pe,ge;try{let A={alpha:!0,depth:r,stencil:s,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:u,failIfMajorPerformanceCaveat:d};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",Oe,!1),t.addEventListener("webglcontextrestored",Ae,!1),t.addEventListener("webglcontextcreationerror",xe,!1),B===null){let U="webgl2";if(B=nn(U,A),B===null)throw nn(U)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}Re()}catch(A){throw t.removeEventListener("webglcontextlost",Oe,!1),t.removeEventListener("webglcontextrestored",Ae,!1),t.removeEventListener("webglcontextcreationerror",xe,!1),Pe("WebGLRenderer: "+A.message),A}function Re(){ut=new Dy(B),ut.init(),ie=new gb(B,ut),ht=new My(B,ut,e,ie),le=new pb(B,ut),ht.reversedDepthBuffer&&h&&le.buffers.depth.setReversed(!0),I=B.createFramebuffer(),D=B.createFramebuffer(),k=B.createFramebuffer(),vt=new Oy(B),Ce=new eb,Fe=new mb(B,ut,le,Ce,ht,ie,vt),P=new Ny(C),M=new U0(B),pe=new by(B,M),z=new Fy(B,M,vt,pe),ee=new ky(B,z,M,pe,vt),N=new By(B,ht,Fe),K=new Sy(Ce),j=new Qv(C,P,ut,ht,pe,K),se=new vb(C,Ce),ce=new nb,J=new lb(ut),ve=new vy(C,P,le,ee,g,l),oe=new fb(C,ee,ht),ge=new bb(B,vt,ht,le),Y=new wy(B,ut,vt),te=new Uy(B,ut,vt),vt.programs=j.programs,C.capabilities=ht,C.extensions=ut,C.properties=Ce,C.renderLists=ce,C.shadowMap=oe,C.state=le,C.info=vt}_!==jt&&(E=new Gy(_,t.width,t.height,a,r,s));let ne=new du(C,B);this.xr=ne,this.getContext=function(){return B},this.getContextAttributes=function(){return B.getContextAttributes()},this.forceContextLoss=function(){let A=ut.get("WEBGL_lose_context");A&&A.loseContext()},this.forceContextRestore=function(){let A=ut.get("WEBGL_lose_context");A&&A.restoreContext()},this.getPixelRatio=function(){return me},this.setPixelRatio=function(A){A===void 0||A===me||(me=A,this.setSize(re,Me,!1))},this.getSize=function(A){return A.set(re,Me)},this.setSize=function(A,U,X=!0){if(ne.isPresenting){Le("WebGLRenderer: Can't change size while VR device is presenting.");return}re=A,Me=U,t.width=Math.floor(A*me),t.height=Math.floor(U*me),X===!0&&(t.style.width=A+"px",t.style.height=U+"px"),E!==null&&E.setSize(t.width,t.height),this.setViewport(0,0,A,U)},this.getDrawingBufferSize=function(A){return A.set(re*me,Me*me).floor()},this.setDrawingBufferSize=function(A,U,X){re=A,Me=U,me=X,t.width=Math.floor(A*X),t.height=Math.floor(U*X),E!==null&&E.setSize(t.width,t.height),this.setViewport(0,0,A,U)},this.setEffects=function(A){if(_===jt){Pe("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(A){for(let U=0;U<A.length;U++)if(A[U].isOutputPass===!0){Le("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}E.setEffects(A||[])},this.getCurrentViewport=function(A){return A.copy(de)},this.getViewport=function(A){return A.copy(Ee)},this.setViewport=function(A,U,X,G){A.isVector4?Ee.set(A.x,A.y,A.z,A.w):Ee.set(A,U,X,G),le.viewport(de.copy(Ee).multiplyScalar(tn()).round())},this.getScissor=function(A){return A.copy(je)},this.setScissor=function(A,U,X,G){A.isVector4?je.set(A.x,A.y,A.z,A.w):je.set(A,U,X,G),le.scissor(ae.copy(je).multiplyScalar(tn()).round())},this.getScissorTest=function(){return lt},this.setScissorTest=function(A){le.setScissorTest(lt=A)},this.setOpaqueSort=function(A){De=A},this.setTransparentSort=function(A){gt=A},this.getClearColor=function(A){return A.copy(ve.getClearColor())},this.setClearColor=function(){ve.setClearColor(...arguments)},this.getClearAlpha=function(){return ve.getClearAlpha()},this.setClearAlpha=function(){ve.setClearAlpha(...arguments)},this.clear=function(A=!0,U=!0,X=!0){let G=0;if(A){let V=!1;if(Z!==null){let ue=Z.texture.format;V=p.has(ue)}if(V){let ue=Z.texture.type,be=m.has(ue),he=ve.getClearColor(),ye=ve.getClearAlpha(),Te=he.r,Ie=he.g,He=he.b;be?(y[0]=Te,y[1]=Ie,y[2]=He,y[3]=ye,B.clearBufferuiv(B.COLOR,0,y)):(v[0]=Te,v[1]=Ie,v[2]=He,v[3]=ye,B.clearBufferiv(B.COLOR,0,v))}else G|=B.COLOR_BUFFER_BIT}U&&(G|=B.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),X&&(G|=B.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),G!==0&&B.clear(G)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(A){A.setRenderer(this),F=A},this.dispose=function(){t.removeEventListener("webglcontextlost",Oe,!1),t.removeEventListener("webglcontextrestored",Ae,!1),t.removeEventListener("webglcontextcreationerror",xe,!1),E!==null&&E.dispose(),ve.dispose(),ce.dispose(),J.dispose(),Fe.dispose(),Ce.dispose(),P.dispose(),ee.dispose(),z.dispose(),pe.dispose(),ge.dispose(),j.dispose(),ne.dispose(),ne.removeEventListener("sessionstart",Vu),ne.removeEventListener("sessionend",Hu),Pi.stop()};function Oe(A){A.preventDefault(),Jc("WebGLRenderer: Context Lost."),L=!0}function Ae(){Jc("WebGLRenderer: Context Restored."),L=!1;let A=vt.autoReset,U=oe.enabled,X=oe.autoUpdate,G=oe.needsUpdate,V=oe.type;Re(),vt.autoReset=A,oe.enabled=U,oe.autoUpdate=X,oe.needsUpdate=G,oe.type=V}function xe(A){Pe("WebGLRenderer: A WebGL context could not be created. Reason: ",A.statusMessage)}function Be(A){let U=A.target;U.removeEventListener("dispose",Be),xt(U)}function xt(A){fn(A),Ce.remove(A)}function fn(A){let U=Ce.get(A).programs;U!==void 0&&(U.forEach(function(X){j.releaseProgram(X)}),(A.isShaderMaterial||A.isNodeMaterial)&&j.releaseShaderCache(A))}this.renderBufferDirect=function(A,U,X,G,V,ue){U===null&&(U=Wt);let be=V.isMesh&&V.matrixWorld.determinantAffine()<0,he=dm(A,U,X,G,V);le.setMaterial(G,be);let ye=X.index,Te=1;if(G.wireframe===!0){if(ye=z.getWireframeAttribute(X),ye===void 0)return;Te=2}let Ie=X.drawRange,He=X.attributes.position,Se=Ie.start*Te,Ge=(Ie.start+Ie.count)*Te;ue!==null&&(Se=Math.max(Se,ue.start*Te),Ge=Math.min(Ge,(ue.start+ue.count)*Te)),ye!==null?(Se=Math.max(Se,0),Ge=Math.min(Ge,ye.count)):He!=null&&(Se=Math.max(Se,0),Ge=Math.min(Ge,He.count));let pt=Ge-Se;if(pt<0||pt===1/0)return;pe.setup(V,G,he,X,ye);let et,Qe=Y;if(ye!==null&&(et=M.get(ye),Qe=te,Qe.setIndex(et)),V.isMesh)G.wireframe===!0?(le.setLineWidth(G.wireframeLinewidth*tn()),Qe.setMode(B.LINES)):Qe.setMode(B.TRIANGLES);else if(V.isLine){let Lt=G.linewidth;Lt===void 0&&(Lt=1),le.setLineWidth(Lt*tn()),V.isLineSegments?Qe.setMode(B.LINES):V.isLineLoop?Qe.setMode(B.LINE_LOOP):Qe.setMode(B.LINE_STRIP)}else V.isPoints?Qe.setMode(B.POINTS):V.isSprite&&Qe.setMode(B.TRIANGLES);if(V.isBatchedMesh)if(ut.get("WEBGL_multi_draw"))Qe.renderMultiDraw(V._multiDrawStarts,V._multiDrawCounts,V._multiDrawCount);else{let Lt=V._multiDrawStarts,we=V._multiDrawCounts,kt=V._multiDrawCount,Ze=ye?M.get(ye).bytesPerElement:1,Ii=Ce.get(G).currentProgram.getUniforms();for(let Nt=0;Nt<kt;Nt++)Ii.setValue(B,"_gl_DrawID",Nt),Qe.render(Lt[Nt]/Ze,we[Nt])}else if(V.isInstancedMesh)Qe.renderInstances(Se,pt,V.count);else if(X.isInstancedBufferGeometry){let Lt=X._maxInstanceCount!==void 0?X._maxInstanceCount:1/0,we=Math.min(X.instanceCount,Lt);Qe.renderInstances(Se,pt,we)}else Qe.render(Se,pt)};function Gu(A,U,X,G){F!==null&&A.isNodeMaterial&&F.setObject(G,A),ft===!0&&K.setState(A,X,!1),A.transparent===!0&&A.side===Gn&&A.forceSinglePass===!1?(A.side=Gt,A.needsUpdate=!0,Jr(A,U,G),A.side=Mi,A.needsUpdate=!0,Jr(A,U,G),A.side=Gn):Jr(A,U,G)}this.compile=function(A,U,X=null){X===null&&(X=A),F!==null&&F.renderStart(A,U,X),b=J.get(X),b.init(U),S.push(b),X.traverseVisible(function(V){V.isLight&&V.layers.test(U.layers)&&(b.pushLight(V),V.castShadow&&b.pushShadow(V))}),A!==X&&A.traverseVisible(function(V){V.isLight&&V.layers.test(U.layers)&&(b.pushLight(V),V.castShadow&&b.pushShadow(V))}),b.setupLights(),F!==null&&F.updateLights(b.state.lightsArray),Qt=this.localClippingEnabled,ft=K.init(this.clippingPlanes,Qt),ft===!0&&K.setGlobalState(this.clippingPlanes,U),F!==null&&oe.render(b.state.shadowsArray,X,U);let G=new Set;return A.traverse(function(V){if(!(V.isMesh||V.isPoints||V.isLine||V.isSprite))return;let ue=V.material;if(ue)if(Array.isArray(ue))for(let be=0;be<ue.length;be++){let he=ue[be];Gu(he,X,U,V),G.add(he)}else Gu(ue,X,U,V),G.add(ue)}),b=S.pop(),F!==null&&F.renderEnd(),G},this.compileAsync=function(A,U,X=null){let G=this.compile(A,U,X);return new Promise(V=>{function ue(){if(G.forEach(function(be){let ye=Ce.get(be).currentProgram;(ye===void 0||ye.isReady())&&G.delete(be)}),G.size===0){V(A);return}setTimeout(ue,10)}ut.get("KHR_parallel_shader_compile")!==null?ue():setTimeout(ue,10)})};let Ml=null;function um(A){Ml&&Ml(A)}function Vu(){Pi.stop()}function Hu(){Pi.start()}let Pi=new rp;Pi.setAnimationLoop(um),typeof self<"u"&&Pi.setContext(self),this.setAnimationLoop=function(A){Ml=A,ne.setAnimationLoop(A),A===null?Pi.stop():Pi.start()},ne.addEventListener("sessionstart",Vu),ne.addEventListener("sessionend",Hu),this.render=function(A,U){if(U!==void 0&&U.isCamera!==!0){Pe("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(L===!0)return;F!==null&&F.renderStart(A,U);let X=ne.enabled===!0&&ne.isPresenting===!0,G=E!==null&&(Z===null||X)&&E.begin(C,Z);if(A.matrixWorldAutoUpdate===!0&&A.updateMatrixWorld(),U.parent===null&&U.matrixWorldAutoUpdate===!0&&U.updateMatrixWorld(),ne.enabled===!0&&ne.isPresenting===!0&&(E===null||E.isCompositing()===!1)&&(ne.cameraAutoUpdate===!0&&ne.updateCamera(U),U=ne.getCamera()),A.isScene===!0&&A.onBeforeRender(C,A,U,Z),b=J.get(A,S.length),b.init(U),b.state.textureUnits=Fe.getTextureUnits(),S.push(b),ct.multiplyMatrices(U.projectionMatrix,U.matrixWorldInverse),U.isArrayCamera?Et.setFromArrayCamera(U):Ve.setFromProjectionMatrix(ct,sn,U.reversedDepth),Qt=this.localClippingEnabled,ft=K.init(this.clippingPlanes,Qt),T=ce.get(A,x.length),T.init(),x.push(T),this.info.render.frame++,ne.enabled===!0&&ne.isPresenting===!0){let be=C.xr.getDepthSensingMesh();be!==null&&Sl(be,U,-1/0,C.sortObjects)}Sl(A,U,0,C.sortObjects),T.finish(),F!==null&&F.updateLights(b.state.lightsArray),C.sortObjects===!0&&T.sort(De,gt),en=ne.enabled===!1||ne.isPresenting===!1||ne.hasDepthSensing()===!1,en&&ve.addToRenderList(T,A),this.info.autoReset===!0&&this.info.reset(),ft===!0&&K.beginShadows();let V=b.state.shadowsArray;if(oe.render(V,A,U),ft===!0&&K.endShadows(),(G&&E.hasRenderPass())===!1){let be=T.opaque,he=T.transmissive;if(b.setupLights(),U.isArrayCamera){let ye=U.cameras;if(he.length>0)for(let Te=0,Ie=ye.length;Te<Ie;Te++){let He=ye[Te];Xu(be,he,A,He)}en&&ve.render(A);for(let Te=0,Ie=ye.length;Te<Ie;Te++){let He=ye[Te];Wu(T,A,He,He.viewport)}}else he.length>0&&Xu(be,he,A,U),en&&ve.render(A),Wu(T,A,U)}Z!==null&&O===0&&(Fe.updateMultisampleRenderTarget(Z),Fe.updateRenderTargetMipmap(Z)),G&&E.end(C),A.isScene===!0&&A.onAfterRender(C,A,U),pe.resetDefaultState(),$=-1,Q=null,S.pop(),S.length>0?(b=S[S.length-1],Fe.setTextureUnits(b.state.textureUnits),ft===!0&&K.setGlobalState(C.clippingPlanes,b.state.camera)):b=null,x.pop(),x.length>0?T=x[x.length-1]:T=null,F!==null&&F.renderEnd()};function Sl(A,U,X,G){if(A.visible===!1)return;if(A.layers.test(U.layers)){if(A.isGroup)X=A.renderOrder;else if(A.isLOD)A.autoUpdate===!0&&A.update(U);else if(A.isLight)b.pushLight(A),A.castShadow&&b.pushShadow(A);else if(A.isSprite){let be=U.isArrayCamera?Et:Ve;if(!A.frustumCulled||A.intersectsFrustum(be)){G&&Ct.setFromMatrixPosition(A.matrixWorld).applyMatrix4(ct);let he=ee.update(A),ye=A.material;ye.visible&&T.push(A,he,ye,X,Ct.z,null,U)}}else if(A.isMesh||A.isLine||A.isPoints){let be=U.isArrayCamera?Et:Ve;if(!A.frustumCulled||A.intersectsFrustum(be)){let he=ee.update(A),ye=A.material;if(G&&(A.boundingSphere!==void 0?(A.boundingSphere===null&&A.computeBoundingSphere(),Ct.copy(A.boundingSphere.center)):(he.boundingSphere===null&&he.computeBoundingSphere(),Ct.copy(he.boundingSphere.center)),Ct.applyMatrix4(A.matrixWorld).applyMatrix4(ct)),Array.isArray(ye)){let Te=he.groups;for(let Ie=0,He=Te.length;Ie<He;Ie++){let Se=Te[Ie],Ge=ye[Se.materialIndex];Ge&&Ge.visible&&T.push(A,he,Ge,X,Ct.z,Se,U)}}else ye.visible&&T.push(A,he,ye,X,Ct.z,null,U)}}}let ue=A.children;for(let be=0,he=ue.length;be<he;be++)Sl(ue[be],U,X,G)}function Wu(A,U,X,G){let{opaque:V,transmissive:ue,transparent:be}=A;b.setupLightsView(X),ft===!0&&K.setGlobalState(C.clippingPlanes,X),G&&le.viewport(de.copy(G)),V.length>0&&Ys(V,U,X),ue.length>0&&Ys(ue,U,X),be.length>0&&Ys(be,U,X),le.buffers.depth.setTest(!0),le.buffers.depth.setMask(!0),le.buffers.color.setMask(!0),le.setPolygonOffset(!1)}function Xu(A,U,X,G){if((X.isScene===!0?X.overrideMaterial:null)!==null)return;if(b.state.transmissionRenderTarget[G.id]===void 0){let Se=ut.has("EXT_color_buffer_half_float")||ut.has("EXT_color_buffer_float");b.state.transmissionRenderTarget[G.id]=new Jt(1,1,{generateMipmaps:!0,type:Se?Sn:jt,minFilter:Zi,samples:Math.max(4,ht.samples),stencilBuffer:s,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:We.workingColorSpace})}let ue=b.state.transmissionRenderTarget[G.id],be=G.viewport||de;ue.setSize(be.z*C.transmissionResolutionScale,be.w*C.transmissionResolutionScale);let he=C.getRenderTarget(),ye=C.getActiveCubeFace(),Te=C.getActiveMipmapLevel();C.setRenderTarget(ue),C.getClearColor(q),fe=C.getClearAlpha(),fe<1&&C.setClearColor(16777215,.5),C.clear(),en&&ve.render(X);let Ie=C.toneMapping;C.toneMapping=Vn;let He=G.viewport;if(G.viewport!==void 0&&(G.viewport=void 0),b.setupLightsView(G),ft===!0&&K.setGlobalState(C.clippingPlanes,G),Ys(A,X,G),Fe.updateMultisampleRenderTarget(ue),Fe.updateRenderTargetMipmap(ue),ut.has("WEBGL_multisampled_render_to_texture")===!1){let Se=!1;for(let Ge=0,pt=U.length;Ge<pt;Ge++){let et=U[Ge],{object:Qe,geometry:Lt,material:we,group:kt}=et;if(we.side===Gn&&Qe.layers.test(G.layers)){let Ze=we.side;we.side=Gt,we.needsUpdate=!0,qu(Qe,X,G,Lt,we,kt),we.side=Ze,we.needsUpdate=!0,Se=!0}}Se===!0&&(Fe.updateMultisampleRenderTarget(ue),Fe.updateRenderTargetMipmap(ue))}C.setRenderTarget(he,ye,Te),C.setClearColor(q,fe),He!==void 0&&(G.viewport=He),C.toneMapping=Ie}function Ys(A,U,X){let G=U.isScene===!0?U.overrideMaterial:null;for(let V=0,ue=A.length;V<ue;V++){let be=A[V],{object:he,geometry:ye,group:Te}=be,Ie=be.material;Ie.allowOverride===!0&&G!==null&&(Ie=G),he.layers.test(X.layers)&&qu(he,U,X,ye,Ie,Te)}}function qu(A,U,X,G,V,ue){F!==null&&V.isNodeMaterial&&F.setObject(A,V),A.onBeforeRender(C,U,X,G,V,ue),A.modelViewMatrix.multiplyMatrices(X.matrixWorldInverse,A.matrixWorld),A.normalMatrix.getNormalMatrix(A.modelViewMatrix),V.onBeforeRender(C,U,X,G,A,ue),V.transparent===!0&&V.side===Gn&&V.forceSinglePass===!1?(V.side=Gt,V.needsUpdate=!0,C.renderBufferDirect(X,U,G,V,A,ue),V.side=Mi,V.needsUpdate=!0,C.renderBufferDirect(X,U,G,V,A,ue),V.side=Gn):C.renderBufferDirect(X,U,G,V,A,ue),A.onAfterRender(C,U,X,G,V,ue)}function $u(A){let U=0;for(let X of A)X.texture!==null&&U++;return U}function Jr(A,U,X){U.isScene!==!0&&(U=Wt);let G=Ce.get(A),V=b.state.lights,ue=b.state.shadowsArray,be=V.state.version,he=j.getParameters(A,V.state,ue,U,X,b.state.lightProbeGridArray),ye=j.getProgramCacheKey(he),Te=G.programs;G.environment=A.isMeshStandardMaterial||A.isMeshLambertMaterial||A.isMeshPhongMaterial?U.environment:null,G.fog=U.fog;let Ie=A.isMeshStandardMaterial||A.isMeshLambertMaterial&&!A.envMap||A.isMeshPhongMaterial&&!A.envMap;G.envMap=P.get(A.envMap||G.environment,Ie),G.envMapRotation=G.environment!==null&&A.envMap===null?U.environmentRotation:A.envMapRotation,Te===void 0&&(A.addEventListener("dispose",Be),Te=new Map,G.programs=Te,G.programVariants=new Map);let He=Te.get(ye);if(He!==void 0){if(G.currentProgram===He&&G.lightsStateVersion===be)return Zu(A,he),He}else he.uniforms=j.getUniforms(A),F!==null&&A.isNodeMaterial&&F.build(A,X,he),A.onBeforeCompile(he,C),He=j.acquireProgram(he,ye),Te.set(ye,He),G.uniforms=he.uniforms;let Se=G.uniforms;return(!A.isShaderMaterial&&!A.isRawShaderMaterial||A.clipping===!0)&&(Se.clippingPlanes=K.uniform),Zu(A,he),G.needsLights=pm(A),G.lightsStateVersion=be,G.needsLights&&(Se.ambientLightColor.value=V.state.ambient,Se.sunLights.value=V.state.sun,Se.sunLightShadows.value=V.state.sunShadow,Se.directionalLights.value=V.state.directional,Se.directionalLightShadows.value=V.state.directionalShadow,Se.spotLights.value=V.state.spot,Se.spotLightShadows.value=V.state.spotShadow,Se.rectAreaLights.value=V.state.rectArea,Se.ltc_1.value=V.state.rectAreaLTC1,Se.ltc_2.value=V.state.rectAreaLTC2,Se.pointLights.value=V.state.point,Se.pointLightShadows.value=V.state.pointShadow,Se.hemisphereLights.value=V.state.hemi,Se.sunShadowMatrix.value=V.state.sunShadowMatrix,Se.sunShadowCascade.value=V.state.sunShadowCascade,Se.directionalShadowMatrix.value=V.state.directionalShadowMatrix,Se.spotLightMatrix.value=V.state.spotLightMatrix,Se.spotLightMap.value=V.state.spotLightMap,Se.pointShadowMatrix.value=V.state.pointShadowMatrix),G.numLightProbeGrids=$u(b.state.lightProbeGridArray),G.currentProgram=He,G.uniformsList=null,He}function hm(A,U,X,G,V){let ue=Ce.get(A),be=ue.currentProgram.id+","+G+","+V,he=ue.programVariants.get(be);return he===void 0?(he=Jr(A,U,X),ue.programVariants.set(be,he)):(ue.currentProgram=he,ue.uniformsList=null,ue.outputColorSpace=G,ue.toneMapping=V),he}function Yu(A){if(A.uniformsList===null){let U=A.currentProgram.getUniforms();A.uniformsList=Vr.seqWithValue(U.seq,A.uniforms)}return A.uniformsList}function Zu(A,U){let X=Ce.get(A);X.outputColorSpace=U.outputColorSpace,X.batching=U.batching,X.batchingColor=U.batchingColor,X.instancing=U.instancing,X.instancingColor=U.instancingColor,X.instancingMorph=U.instancingMorph,X.skinning=U.skinning,X.morphTargets=U.morphTargets,X.morphNormals=U.morphNormals,X.morphColors=U.morphColors,X.morphTargetsCount=U.morphTargetsCount,X.numClippingPlanes=U.numClippingPlanes,X.numIntersection=U.numClipIntersection,X.vertexAlphas=U.vertexAlphas,X.vertexTangents=U.vertexTangents,X.toneMapping=U.toneMapping}function dm(A,U,X,G,V){U.isScene!==!0&&(U=Wt),Fe.resetTextureUnits();let ue=U.fog,be=G.isMeshStandardMaterial||G.isMeshLambertMaterial||G.isMeshPhongMaterial?U.environment:null,he=Z===null?C.outputColorSpace:Z.isXRRenderTarget===!0?Z.texture.colorSpace:We.workingColorSpace,ye=G.isMeshStandardMaterial||G.isMeshLambertMaterial&&!G.envMap||G.isMeshPhongMaterial&&!G.envMap,Te=P.get(G.envMap||be,ye),Ie=G.vertexColors===!0&&!!X.attributes.color&&X.attributes.color.itemSize===4,He=!!X.attributes.tangent&&(!!G.normalMap||G.anisotropy>0),Se=!!X.morphAttributes.position,Ge=!!X.morphAttributes.normal,pt=!!X.morphAttributes.color,et=Vn;G.toneMapped&&(Z===null||Z.isXRRenderTarget===!0)&&(et=C.toneMapping);let Qe=X.morphAttributes.position||X.morphAttributes.normal||X.morphAttributes.color,Lt=Qe!==void 0?Qe.length:0,we=Ce.get(G),kt=b.state.lights;if(ft===!0&&(Qt===!0||A!==Q)){let it=A===Q&&G.id===$;K.setState(G,A,it)}let Ze=!1,Ii=!1;G.version===we.__version?we.needsLights&&we.lightsStateVersion!==kt.state.version||V.isBatchedMesh&&we.batching===!1||!V.isBatchedMesh&&we.batching===!0||V.isBatchedMesh&&we.batchingColor===!0&&V._colorsTexture===null||V.isBatchedMesh&&we.batchingColor===!1&&V._colorsTexture!==null||V.isInstancedMesh&&we.instancing===!1||!V.isInstancedMesh&&we.instancing===!0||V.isSkinnedMesh&&we.skinning===!1||!V.isSkinnedMesh&&we.skinning===!0||V.isInstancedMesh&&we.instancingColor===!0&&V.instanceColor===null||V.isInstancedMesh&&we.instancingColor===!1&&V.instanceColor!==null||V.isInstancedMesh&&we.instancingMorph===!0&&V.morphTexture===null||V.isInstancedMesh&&we.instancingMorph===!1&&V.morphTexture!==null||we.envMap!==Te||G.fog===!0&&we.fog!==ue||we.numClippingPlanes!==void 0&&(we.numClippingPlanes!==K.numPlanes||we.numIntersection!==K.numIntersection)||we.vertexAlphas!==Ie||we.vertexTangents!==He||we.morphTargets!==Se||we.morphNormals!==Ge||we.morphColors!==pt||we.morphTargetsCount!==Lt||we.numLightProbeGrids!==$u(b.state.lightProbeGridArray)?Ze=!0:(we.outputColorSpace!==he||we.toneMapping!==et)&&(Ii=!0):(Ze=!0,we.__version=G.version);let Nt=we.currentProgram;(Ze===!0||Ii===!0)&&(Nt=Ii===!0?hm(G,U,V,he,et):Jr(G,U,V),F&&G.isNodeMaterial&&F.onUpdateProgram(G,Nt,we));let Zs=!1,ai=!1,Li=!1,$e=Nt.getUniforms(),At=we.uniforms;if(le.useProgram(Nt.program)&&(Zs=!0,ai=!0,Li=!0),G.id!==$&&($=G.id,ai=!0),Zs||Q!==A){le.buffers.depth.getReversed()&&A.reversedDepth!==!0&&(A._reversedDepth=!0,A.updateProjectionMatrix()),$e.setValue(B,"projectionMatrix",A.projectionMatrix),$e.setValue(B,"viewMatrix",A.matrixWorldInverse);let bt=$e.map.cameraPosition;bt!==void 0&&bt.setValue(B,dn.setFromMatrixPosition(A.matrixWorld)),ht.logarithmicDepthBuffer&&$e.setValue(B,"logDepthBufFC",2/(Math.log(A.far+1)/Math.LN2)),(G.isMeshPhongMaterial||G.isMeshToonMaterial||G.isMeshLambertMaterial||G.isMeshBasicMaterial||G.isMeshStandardMaterial||G.isShaderMaterial)&&$e.setValue(B,"isOrthographic",A.isOrthographicCamera===!0),Q!==A&&(Q=A,ai=!0,Li=!0)}if(we.needsLights&&(kt.state.sunShadowMap.length>0&&$e.setValue(B,"sunShadowMap",kt.state.sunShadowMap,Fe),kt.state.directionalShadowMap.length>0&&$e.setValue(B,"directionalShadowMap",kt.state.directionalShadowMap,Fe),kt.state.spotShadowMap.length>0&&$e.setValue(B,"spotShadowMap",kt.state.spotShadowMap,Fe),kt.state.pointShadowMap.length>0&&$e.setValue(B,"pointShadowMap",kt.state.pointShadowMap,Fe)),V.isSkinnedMesh){$e.setOptional(B,V,"bindMatrix"),$e.setOptional(B,V,"bindMatrixInverse");let it=V.skeleton;it&&(it.boneTexture===null&&it.computeBoneTexture(),$e.setValue(B,"boneTexture",it.boneTexture,Fe))}V.isBatchedMesh&&($e.setOptional(B,V,"batchingTexture"),$e.setValue(B,"batchingTexture",V._matricesTexture,Fe),$e.setOptional(B,V,"batchingIdTexture"),$e.setValue(B,"batchingIdTexture",V._indirectTexture,Fe),$e.setOptional(B,V,"batchingColorTexture"),V._colorsTexture!==null&&$e.setValue(B,"batchingColorTexture",V._colorsTexture,Fe));let pn=X.morphAttributes;if((pn.position!==void 0||pn.normal!==void 0||pn.color!==void 0)&&N.update(V,X,Nt),(ai||we.receiveShadow!==V.receiveShadow)&&(we.receiveShadow=V.receiveShadow,$e.setValue(B,"receiveShadow",V.receiveShadow)),(G.isMeshStandardMaterial||G.isMeshLambertMaterial||G.isMeshPhongMaterial)&&G.envMap===null&&U.environment!==null&&(At.envMapIntensity.value=U.environmentIntensity),At.dfgLUT!==void 0&&(At.dfgLUT.value=Mb()),ai){if($e.setValue(B,"toneMappingExposure",C.toneMappingExposure),we.needsLights&&fm(At,Li),ue&&G.fog===!0&&se.refreshFogUniforms(At,ue),se.refreshMaterialUniforms(At,G,me,Me,b.state.transmissionRenderTarget[A.id]),we.needsLights&&we.numLightProbeGrids>0){let it=w,bt=0;for(let En of b.state.lightProbeGridArray)En.texture!==null&&(it.textures[bt]=En.texture,it.min[bt]=En.boundingBox.min,it.max[bt]=En.boundingBox.max,it.resolution[bt]=En.resolution,it.intensity[bt]=En.intensity,bt++);for(let En in it)it[En].length=bt;At.probesSH.value=it.textures,At.probesMin.value=it.min,At.probesMax.value=it.max,At.probesResolution.value=it.resolution,At.probesIntensity.value=it.intensity}Vr.upload(B,Yu(we),At,Fe)}if(G.isShaderMaterial&&G.uniformsNeedUpdate===!0&&(Vr.upload(B,Yu(we),At,Fe),G.uniformsNeedUpdate=!1),G.isSpriteMaterial&&$e.setValue(B,"center",V.center),$e.setValue(B,"modelViewMatrix",V.modelViewMatrix),$e.setValue(B,"normalMatrix",V.normalMatrix),$e.setValue(B,"modelMatrix",V.matrixWorld),G.uniformsGroups!==void 0){let it=G.uniformsGroups;for(let bt=0,En=it.length;bt<En;bt++){let Ku=it[bt];ge.update(Ku,Nt),ge.bind(Ku,Nt)}}return Nt}function fm(A,U){A.ambientLightColor.needsUpdate=U,A.sunLights.needsUpdate=U,A.sunLightShadows.needsUpdate=U,A.directionalLights.needsUpdate=U,A.directionalLightShadows.needsUpdate=U,A.pointLights.needsUpdate=U,A.pointLightShadows.needsUpdate=U,A.spotLights.needsUpdate=U,A.spotLightShadows.needsUpdate=U,A.rectAreaLights.needsUpdate=U,A.hemisphereLights.needsUpdate=U}function pm(A){return A.isMeshLambertMaterial||A.isMeshToonMaterial||A.isMeshPhongMaterial||A.isMeshStandardMaterial||A.isShadowMaterial||A.isShaderMaterial&&A.lights===!0}this.getActiveCubeFace=function(){return H},this.getActiveMipmapLevel=function(){return O},this.getRenderTarget=function(){return Z},this.setRenderTargetTextures=function(A,U,X){let G=Ce.get(A);G.__autoAllocateDepthBuffer=A.resolveDepthBuffer===!1,G.__autoAllocateDepthBuffer===!1&&(G.__useRenderToTexture=!1),Ce.get(A.texture).__webglTexture=U,Ce.get(A.depthTexture).__webglTexture=G.__autoAllocateDepthBuffer?void 0:X,G.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(A,U){let X=Ce.get(A);X.__webglFramebuffer=U,X.__useDefaultFramebuffer=U===void 0},this.setRenderTarget=function(A,U=0,X=0){Z=A,H=U,O=X;let G=null,V=!1,ue=!1;if(A){let he=Ce.get(A);if(he.__useDefaultFramebuffer!==void 0){le.bindFramebuffer(B.FRAMEBUFFER,he.__webglFramebuffer),de.copy(A.viewport),ae.copy(A.scissor),Ue=A.scissorTest,le.viewport(de),le.scissor(ae),le.setScissorTest(Ue),$=-1;return}else if(he.__webglFramebuffer===void 0)Fe.setupRenderTarget(A);else if(he.__hasExternalTextures)Fe.rebindTextures(A,Ce.get(A.texture).__webglTexture,Ce.get(A.depthTexture).__webglTexture);else if(A.depthBuffer){let Ie=A.depthTexture;if(he.__boundDepthTexture!==Ie){if(Ie!==null&&Ce.has(Ie)&&(A.width!==Ie.image.width||A.height!==Ie.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");Fe.setupDepthRenderbuffer(A)}}let ye=A.texture;(ye.isData3DTexture||ye.isDataArrayTexture||ye.isCompressedArrayTexture)&&(ue=!0);let Te=Ce.get(A).__webglFramebuffer;A.isWebGLCubeRenderTarget?(Array.isArray(Te[U])?G=Te[U][X]:G=Te[U],V=!0):A.samples>0&&Fe.useMultisampledRTT(A)===!1?G=Ce.get(A).__webglMultisampledFramebuffer:Array.isArray(Te)?G=Te[X]:G=Te,de.copy(A.viewport),ae.copy(A.scissor),Ue=A.scissorTest}else de.copy(Ee).multiplyScalar(me).round(),ae.copy(je).multiplyScalar(me).round(),Ue=lt;if(X!==0&&(G=I),le.bindFramebuffer(B.FRAMEBUFFER,G)&&le.drawBuffers(A,G),le.viewport(de),le.scissor(ae),le.setScissorTest(Ue),V){let he=Ce.get(A.texture);B.framebufferTexture2D(B.FRAMEBUFFER,B.COLOR_ATTACHMENT0,B.TEXTURE_CUBE_MAP_POSITIVE_X+U,he.__webglTexture,X)}else if(ue){let he=U;for(let ye=0;ye<A.textures.length;ye++){let Te=Ce.get(A.textures[ye]);B.framebufferTextureLayer(B.FRAMEBUFFER,B.COLOR_ATTACHMENT0+ye,Te.__webglTexture,X,he)}}else if(A!==null&&X!==0){let he=Ce.get(A.texture);B.framebufferTexture2D(B.FRAMEBUFFER,B.COLOR_ATTACHMENT0,B.TEXTURE_2D,he.__webglTexture,X)}$=-1};function Ju(A){let U=Ce.get(A);return(U.__readFormat!==A.format||U.__readType!==A.type)&&(U.__readFormat=A.format,U.__readType=A.type,U.__formatReadable=ht.textureFormatReadable(A.format),U.__typeReadable=ht.textureTypeReadable(A.type)),U}this.readRenderTargetPixels=function(A,U,X,G,V,ue,be,he=0){if(!(A&&A.isWebGLRenderTarget)){Pe("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let ye=Ce.get(A).__webglFramebuffer;if(A.isWebGLCubeRenderTarget&&be!==void 0&&(ye=ye[be]),Array.isArray(ye)&&(ye=ye[0]),ye){let Te=le.getBoundFramebuffer(B.READ_FRAMEBUFFER);le.bindFramebuffer(B.READ_FRAMEBUFFER,ye);try{let Ie=A.textures[he],He=Ie.format,Se=Ie.type;A.textures.length>1&&B.readBuffer(B.COLOR_ATTACHMENT0+he);let Ge=Ju(Ie);if(Ge.__formatReadable===!1){Pe("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(Ge.__typeReadable===!1){Pe("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType or implementation defined type.");return}U>=0&&U<=A.width-G&&X>=0&&X<=A.height-V&&B.readPixels(U,X,G,V,ie.convert(He),ie.convert(Se),ue)}finally{le.bindFramebuffer(B.READ_FRAMEBUFFER,Te)}}},this.readRenderTargetPixelsAsync=async function(A,U,X,G,V,ue,be,he=0){if(!(A&&A.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let ye=Ce.get(A).__webglFramebuffer;if(A.isWebGLCubeRenderTarget&&be!==void 0&&(ye=ye[be]),Array.isArray(ye)&&(ye=ye[0]),ye)if(U>=0&&U<=A.width-G&&X>=0&&X<=A.height-V){let Te=le.getBoundFramebuffer(B.READ_FRAMEBUFFER);le.bindFramebuffer(B.READ_FRAMEBUFFER,ye);let Ie=A.textures[he],He=Ie.format,Se=Ie.type;A.textures.length>1&&B.readBuffer(B.COLOR_ATTACHMENT0+he);let Ge=Ju(Ie);if(Ge.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(Ge.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let pt=B.createBuffer();B.bindBuffer(B.PIXEL_PACK_BUFFER,pt),B.bufferData(B.PIXEL_PACK_BUFFER,ue.byteLength,B.STREAM_READ),B.readPixels(U,X,G,V,ie.convert(He),ie.convert(Se),0),B.bindBuffer(B.PIXEL_PACK_BUFFER,null),le.bindFramebuffer(B.READ_FRAMEBUFFER,Te);let et=B.fenceSync(B.SYNC_GPU_COMMANDS_COMPLETE,0);return B.flush(),await If(B,et,4),B.bindBuffer(B.PIXEL_PACK_BUFFER,pt),B.getBufferSubData(B.PIXEL_PACK_BUFFER,0,ue),B.bindBuffer(B.PIXEL_PACK_BUFFER,null),B.deleteBuffer(pt),B.deleteSync(et),ue}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(A,U=null,X=0){let G=Math.pow(2,-X),V=Math.floor(A.image.width*G),ue=Math.floor(A.image.height*G),be=U!==null?U.x:0,he=U!==null?U.y:0;Fe.setTexture2D(A,0),le.activeTexture(B.TEXTURE0),B.copyTexSubImage2D(B.TEXTURE_2D,X,0,0,be,he,V,ue),le.unbindTexture()},this.copyTextureToTexture=function(A,U,X=null,G=null,V=0,ue=0){let be,he,ye,Te,Ie,He,Se,Ge,pt,et=A.isCompressedTexture?A.mipmaps[ue]:A.image;if(X!==null)be=X.max.x-X.min.x,he=X.max.y-X.min.y,ye=X.isBox3?X.max.z-X.min.z:1,Te=X.min.x,Ie=X.min.y,He=X.isBox3?X.min.z:0;else{let $e=Math.pow(2,-V);be=Math.floor(A.width*$e),he=Math.floor(A.height*$e),A.isDataArrayTexture?ye=et.depth:A.isData3DTexture?ye=Math.floor(et.depth*$e):ye=1,Te=0,Ie=0,He=0}G!==null?(Se=G.x,Ge=G.y,pt=G.z):(Se=0,Ge=0,pt=0);let Qe=ie.convert(U.format),Lt=ie.convert(U.type),we;U.isData3DTexture?(Fe.setTexture3D(U,0),we=B.TEXTURE_3D):U.isDataArrayTexture||U.isCompressedArrayTexture?(Fe.setTexture2DArray(U,0),we=B.TEXTURE_2D_ARRAY):(Fe.setTexture2D(U,0),we=B.TEXTURE_2D),le.activeTexture(B.TEXTURE0),le.pixelStorei(B.UNPACK_FLIP_Y_WEBGL,U.flipY),le.pixelStorei(B.UNPACK_PREMULTIPLY_ALPHA_WEBGL,U.premultiplyAlpha),le.pixelStorei(B.UNPACK_ALIGNMENT,U.unpackAlignment);let kt=le.getParameter(B.UNPACK_ROW_LENGTH),Ze=le.getParameter(B.UNPACK_IMAGE_HEIGHT),Ii=le.getParameter(B.UNPACK_SKIP_PIXELS),Nt=le.getParameter(B.UNPACK_SKIP_ROWS),Zs=le.getParameter(B.UNPACK_SKIP_IMAGES);le.pixelStorei(B.UNPACK_ROW_LENGTH,et.width),le.pixelStorei(B.UNPACK_IMAGE_HEIGHT,et.height),le.pixelStorei(B.UNPACK_SKIP_PIXELS,Te),le.pixelStorei(B.UNPACK_SKIP_ROWS,Ie),le.pixelStorei(B.UNPACK_SKIP_IMAGES,He);let ai=A.isDataArrayTexture||A.isData3DTexture,Li=U.isDataArrayTexture||U.isData3DTexture;if(A.isDepthTexture){let $e=Ce.get(A),At=Ce.get(U),pn=Ce.get($e.__renderTarget),it=Ce.get(At.__renderTarget);le.bindFramebuffer(B.READ_FRAMEBUFFER,pn.__webglFramebuffer),le.bindFramebuffer(B.DRAW_FRAMEBUFFER,it.__webglFramebuffer);for(let bt=0;bt<ye;bt++)ai&&(B.framebufferTextureLayer(B.READ_FRAMEBUFFER,B.COLOR_ATTACHMENT0,Ce.get(A).__webglTexture,V,He+bt),B.framebufferTextureLayer(B.DRAW_FRAMEBUFFER,B.COLOR_ATTACHMENT0,Ce.get(U).__webglTexture,ue,pt+bt)),B.blitFramebuffer(Te,Ie,Te+be,Ie+he,Se,Ge,Se+be,Ge+he,B.DEPTH_BUFFER_BIT,B.NEAREST);le.bindFramebuffer(B.READ_FRAMEBUFFER,null),le.bindFramebuffer(B.DRAW_FRAMEBUFFER,null)}else if(V!==0||A.isRenderTargetTexture||Ce.has(A)){let $e=Ce.get(A),At=Ce.get(U);le.bindFramebuffer(B.READ_FRAMEBUFFER,D),le.bindFramebuffer(B.DRAW_FRAMEBUFFER,k);for(let pn=0;pn<ye;pn++)ai?B.framebufferTextureLayer(B.READ_FRAMEBUFFER,B.COLOR_ATTACHMENT0,$e.__webglTexture,V,He+pn):B.framebufferTexture2D(B.READ_FRAMEBUFFER,B.COLOR_ATTACHMENT0,B.TEXTURE_2D,$e.__webglTexture,V),Li?B.framebufferTextureLayer(B.DRAW_FRAMEBUFFER,B.COLOR_ATTACHMENT0,At.__webglTexture,ue,pt+pn):B.framebufferTexture2D(B.DRAW_FRAMEBUFFER,B.COLOR_ATTACHMENT0,B.TEXTURE_2D,At.__webglTexture,ue),V!==0?B.blitFramebuffer(Te,Ie,Te+be,Ie+he,Se,Ge,Se+be,Ge+he,B.COLOR_BUFFER_BIT,B.NEAREST):Li?B.copyTexSubImage3D(we,ue,Se,Ge,pt+pn,Te,Ie,be,he):B.copyTexSubImage2D(we,ue,Se,Ge,Te,Ie,be,he);le.bindFramebuffer(B.READ_FRAMEBUFFER,null),le.bindFramebuffer(B.DRAW_FRAMEBUFFER,null)}else Li?A.isDataTexture||A.isData3DTexture?B.texSubImage3D(we,ue,Se,Ge,pt,be,he,ye,Qe,Lt,et.data):U.isCompressedArrayTexture?B.compressedTexSubImage3D(we,ue,Se,Ge,pt,et.width,et.height,ye,Qe,et.data):B.texSubImage3D(we,ue,Se,Ge,pt,be,he,ye,Qe,Lt,et):A.isDataTexture?B.texSubImage2D(B.TEXTURE_2D,ue,Se,Ge,be,he,Qe,Lt,et.data):A.isCompressedTexture?B.compressedTexSubImage2D(B.TEXTURE_2D,ue,Se,Ge,et.width,et.height,Qe,et.data):B.texSubImage2D(B.TEXTURE_2D,ue,Se,Ge,be,he,Qe,Lt,et);le.pixelStorei(B.UNPACK_ROW_LENGTH,kt),le.pixelStorei(B.UNPACK_IMAGE_HEIGHT,Ze),le.pixelStorei(B.UNPACK_SKIP_PIXELS,Ii),le.pixelStorei(B.UNPACK_SKIP_ROWS,Nt),le.pixelStorei(B.UNPACK_SKIP_IMAGES,Zs),ue===0&&U.generateMipmaps===!0&&U.mipmapsAutoUpdate===!0&&B.generateMipmap(we),le.unbindTexture()},this.initRenderTarget=function(A){Ce.get(A).__webglFramebuffer===void 0&&Fe.setupRenderTarget(A)},this.initTexture=function(A){A.isCubeTexture?Fe.setTextureCube(A,0):A.isData3DTexture?Fe.setTexture3D(A,0):A.isDataArrayTexture||A.isCompressedArrayTexture?Fe.setTexture2DArray(A,0):Fe.setTexture2D(A,0),le.unbindTexture()},this.resetState=function(){H=0,O=0,Z=null,le.reset(),pe.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return sn}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=We._getDrawingBufferColorSpace(e),t.unpackColorSpace=We._getUnpackColorSpace()}};var fu=80,Tn=null,pu=new Set,Sb=new qi;function mp(){if(Tn&&!Tn.getContext().isContextLost())return Tn;Tn?.dispose();let n=document.createElement("canvas"),e=n.getContext("webgl2",{alpha:!0,antialias:!1});return Tn=e&&new pl({canvas:n,context:e,alpha:!0}),Tn}var xl=class n{scene=new vs;uniforms={toClip:{value:new ot},light:{value:new W},tints:{value:new Wi},shadedLift:{value:0},bands:{value:0},grown:{value:1},lineWidth:{value:1},paintShare:{value:0},floorLevel:{value:0},water:{value:0}};top=this.addMesh(gd,xd);walls=this.addMesh(_d,yd);ranges={};ground=null;static create(){if(!mp())return null;let e=new n;return pu.add(e),e}paint(e,t,i,r){let s=mp();if(!s)return!1;t.ground!==this.ground&&this.load(t.ground);let{uniforms:o}=this,a=new ot().fromArray(t.matrix).transpose();o.toClip.value.makeScale(2/t.width,-2/t.height,1).setPosition(-1,1,0).multiply(a),o.light.value.fromArray(Fi).normalize().applyAxisAngle(new W(0,0,1),-t.pose.azimuth),o.shadedLift.value=Math.max(.7*t.lift,md*i),o.grown.value=i,o.lineWidth.value=.8*r,o.floorLevel.value=t.floor,o.water.value=t.ground.water;let[l,c]=[t.width,t.height].map(d=>Math.ceil(d*r)),u=s.domElement;return(u.width!==l||u.height!==c)&&s.setSize(l,c,!1),this.top.geometry.setDrawRange(...r<1?this.ranges.draft:this.ranges.full),s.render(this.scene,Sb),e.drawImage(u,0,0,e.canvas.width,e.canvas.height),!s.getContext().isContextLost()}dispose(){this.unload(),this.top.material.dispose(),this.walls.material.dispose(),pu.delete(this),!(pu.size||!Tn)&&(Tn.dispose(),Tn.getContext().isContextLost()||Tn.forceContextLoss(),Tn=null)}addMesh(e,t){let i=new cn({uniforms:this.uniforms,vertexShader:e,fragmentShader:t}),r=new ln(new an,i);return r.frustumCulled=!1,this.scene.add(r),r}load(e){this.unload(),this.ground=e;let{triangles:t,tints:i,paint:r,bands:s}=e.surface,o=r??new Uint8Array(e.positions.length),a=Ab(e),l=new Uint32Array(t.length+a.length);l.set(t),l.set(a,t.length),this.ranges={full:[0,t.length],draft:[t.length,a.length]},this.top.geometry=new an().setIndex(new Pt(l,1)).setAttribute("position",new Pt(e.positions,3)).setAttribute("slope",new Pt(e.slopes,2)).setAttribute("paint",new Pt(o,3,!0)),this.walls.geometry=Tb(e);let c=i.length/3,u=new Uint8Array(4*c).map((h,f)=>f%4<3?i[f-(f>>2)]:255),d=new Wi(u,c,1);d.magFilter=d.minFilter=It,d.needsUpdate=!0,this.uniforms.tints.value=d,this.uniforms.bands.value=s,this.uniforms.paintShare.value=r?1:0}unload(){this.top.geometry.dispose(),this.walls.geometry.dispose(),this.uniforms.tints.value.dispose()}};function Ab({positions:n,surface:{triangles:e,coast:t}}){let i=new Map,r=Uint32Array.from({length:n.length/3},(o,a)=>{let[l,c]=[n[3*a],n[3*a+1]],u=Math.round(c*fu)*2*fu+Math.round(l*fu);return i.has(u)||i.set(u,a),i.get(u)});for(let o of t)r[o]=o;let s=[];for(let o=0;o<e.length;o+=3){let[a,l,c]=[r[e[o]],r[e[o+1]],r[e[o+2]]];a!==l&&l!==c&&a!==c&&s.push(a,l,c)}return s}function Tb({positions:n,surface:{coast:e}}){let t=new Float32Array(n.length);for(let s=0;s<e.length;s+=2){let[o,a]=[3*e[s],3*e[s+1]];for(let l of[o,a])t[l]+=n[a+1]-n[o+1],t[l+1]+=n[o]-n[a]}let i=[],r=[];for(let s=0;s<e.length;s+=2)for(let o of[1,0,2,1,2,3]){let a=3*e[s+(o&1)],l=Math.hypot(t[a],t[a+1])||1;i.push(...n.subarray(a,a+3)),r.push(t[a]/l,t[a+1]/l,o>>1)}return new an().setAttribute("position",new Pt(new Float32Array(i),3)).setAttribute("outward",new Pt(new Float32Array(r),3))}var St={nothing:0,overlay:1,colours:2,points:3,ground:4},Eb=40,Cb=n=>n*n*(3-2*n),Ti=class{element=document.createElement("div");pose=Di;orbits=!0;onTopView=()=>{};onPaint=()=>{};layers=[Ui(1,1),Ui(1,1),Ui(1,1)];webgl=xl.create();stop=new AbortController;size=[0,0];resizes=new ResizeObserver(()=>{this.size=[this.element.clientWidth,this.element.clientHeight],this.invalidate(St.ground)});animations=new Map;home=Di;sharpenIn=0;ground=null;camera=null;xy=new Float32Array;points=null;dots={screen:new Float32Array,hidden:new Uint8Array,colours:Uint8Array.of(40,40,40,255)};overlay=null;radius=null;heightFactor=1;grown=1;dark=!1;top=!1;stale=St.nothing;frame=0;slow=!1;movedAt=Number.NEGATIVE_INFINITY;sharpen=0;constructor(e){let{element:t}=this;t.tabIndex=0,t.role="application",t.ariaLabel="3-D view. Arrow keys turn it, plus and minus zoom, T looks from above.",t.dataset.lmSuppressShortcuts="true",t.style.cssText="position:absolute;inset:0;touch-action:pan-y";for(let{canvas:i}of this.layers)i.style.cssText="position:absolute;inset:0;width:100%;height:100%;pointer-events:none",t.append(i);e.append(t),this.resizes.observe(t),Sd(t,this,this.stop.signal),this.canTilt||([this.pose,this.top]=[go,!0])}get canTilt(){return this.webgl!==null}get onTop(){return this.top}setSurface(e){this.ground=e&&new xo(e),this.points=null;let t=this.ground?pd(this.ground):Di;this.pose===this.home&&(this.pose=t),this.home=t,this.invalidate(St.ground)}reshape(e,t){this.setSurface(e),this.moved(t)}setPoints(e){[this.xy,this.points]=[e,null],this.invalidate(St.points)}setColours(e){this.dots.colours=e,this.invalidate(St.colours)}setPointRadius(e){this.radius=e,this.invalidate(St.colours)}setOverlay(e){this.overlay=e,this.invalidate(St.overlay)}setWater(e){!this.ground||this.ground.water===e||(this.ground.water=e,this.moved())}setHeightFactor(e){this.heightFactor=e,this.moved()}setDark(e){this.dark=e,this.invalidate(St.ground)}flatten(){this.animations.delete("rise"),this.grown=0,this.invalidate(St.ground)}rise(e=1400){this.animate("rise",e,t=>{this.grown=t})}setTopView(e,t=500){let i=()=>e||!this.canTilt?go:this.home,r=Math.round((this.pose.azimuth-i().azimuth)/(2*Math.PI)),s={...this.pose,azimuth:this.pose.azimuth-2*Math.PI*r};this.reportTop(i()===go),this.animate("fly",t,o=>{let a={...i()};for(let l of Object.keys(a))a[l]+=(1-o)*(s[l]-a[l]);this.pose=o<1?a:i()})}moveTo(e){this.animations.delete("fly"),this.pose=e,this.reportTop(e.elevation>1.55),this.moved()}screenPoints(){return this.dots.screen}project(e,t,i){let r=[Number.NaN,Number.NaN];if(!this.camera)return r;let{ground:s}=this.camera,[o,a]=[(e-s.centreX)/s.extent,(t-s.centreY)/s.extent];return this.camera.project(o,a,i??Math.max(s.heightAt(o,a),s.water),r),r}trace(e){let t=this.camera?e.length/3:0,i={screen:new Float32Array(2*t),hidden:new Uint8Array(t)};if(!this.camera)return i;let{centreX:r,centreY:s,extent:o}=this.camera.ground,a=[r,s],l=e.map((c,u)=>u%3===2?c:(c-a[u%3])/o);return this.camera.trace(l,i),i}unproject(e,t){if(!this.camera)return[Number.NaN,Number.NaN];let{ground:i}=this.camera;for(let r=i.highest;;r-=.01){let[s,o]=this.camera.unproject(e,t,Math.max(r,0));if(r<=0||i.heightNear(s,o)>=r)return[s*i.extent+i.centreX,o*i.extent+i.centreY]}}snapshot(e=3){let{width:t,height:i}=this.camera??{width:1,height:1},r=this.layers.map(()=>Ui(t*e,i*e));this.paint(r,St.ground,e);for(let{canvas:s}of r.slice(1))r[0].drawImage(s,0,0);return r[0].canvas}dispose(){this.stop.abort(),this.resizes.disconnect(),cancelAnimationFrame(this.frame),clearTimeout(this.sharpen),this.webgl?.dispose(),this.element.remove()}reportTop(e){e!==this.top&&(this.top=e,this.onTopView(e))}animate(e,t,i){let r=!t||matchMedia("(prefers-reduced-motion: reduce)").matches,s;this.animations.set(e,o=>{s??=o;let a=r?1:Math.min(1,(o-s)/t);return i(Cb(a)),a<1}),this.invalidate(St.ground)}moved(e=200){this.sharpenIn=e,this.movedAt=performance.now(),this.invalidate(St.ground)}invalidate(e){this.stop.signal.aborted||(this.stale=Math.max(this.stale,e),this.frame||=requestAnimationFrame(t=>this.draw(t)))}draw(e){for(let[l,c]of this.animations)c(e)||this.animations.delete(l);let{stale:t}=this;[this.frame,this.stale]=[0,St.nothing],this.animations.size&&this.moved();let[i,r]=this.size;if(!i||!r)return;let s=Math.min(devicePixelRatio,2),o=2;if(t>=St.ground){for(let{canvas:u}of this.layers)[u.width,u.height]=[Math.round(i*s),Math.round(r*s)];let l=(this.ground?.surface.rise??0)*Math.max(this.heightFactor,.01),c=l*Math.max(this.grown,.01);this.camera=this.ground&&new mo(this.ground,this.pose,i,r,c,l),clearTimeout(this.sharpen),this.slow&&performance.now()-this.movedAt<100&&(o=.75,this.sharpen=setTimeout(()=>this.invalidate(St.ground),this.sharpenIn))}t>=St.points&&this.placePoints();let a=performance.now();this.paint(this.layers,t,s,o),t>=St.ground&&o===2&&this.grown&&(this.slow=performance.now()-a>Eb),this.onPaint()}placePoints(){let{camera:e,xy:t,dots:i}=this,r=e?t.length/2:0;if(i.hidden.length!==r&&([i.screen,i.hidden]=[new Float32Array(2*r),new Uint8Array(r)]),!e)return;let{ground:s}=e;if(!this.points){this.points=new Float32Array(3*r);for(let o=0;o<r;o++){let a=(t[2*o]-s.centreX)/s.extent,l=(t[2*o+1]-s.centreY)/s.extent;this.points[3*o]=a,this.points[3*o+1]=l,this.points[3*o+2]=s.heightAt(a,l)}}e.trace(this.points,i)}paint([e,t,i],r,s,o=s){let{camera:a}=this;if(a){if(r>=St.ground){vd(e,a,this.dark);let l=()=>this.webgl?.paint(e,a,this.grown,o);this.grown?!l()&&!l()&&Md(e,a):bd(e,a)}if(r>=St.colours){let l=a.scale/Math.sqrt(this.dots.hidden.length*this.pose.zoom),c=this.radius??Math.min(Math.max(.19*l,.6),5);uo(t,this.dots,c,s)}i.reset(),i.scale(s,s),this.overlay?.(i)}}};function gp(n,e){if(!e||e.complete||n?.run!==e.run)return e;let t=n.frames.length*e.frames[0].positions.byteLength>32e6,i=n.frames.filter(({sweep:s})=>s<e.frames[0].sweep),r=t?i.filter((s,o)=>o%2===0):i;return{...e,frames:[...r,...e.frames]}}function Vs(n,e,t,i,r){let s=o=>(e[o]+(t[o]-e[o]<<16>>16)*i&65535)/65536;for(let o=0;o<e.length;o+=2)n[o]=r.left+s(o+1)*r.width,n[o+1]=r.top+s(o)*r.height}var Rb=100,mu=({state:n})=>Rb/n.get("speed");function _l({state:n}){let e=n.get("colours").rgb,t=new Uint8Array(e.length/3*4).map((i,r)=>r%4<3?e[r-(r>>2)]:255);return lr(t,n.get("selection"))}var Xr=class{constructor(e,t,i){this.panel=e;this.show=i;e.state.watch(["swarms"],()=>{let[r,s]=[this.now,e.state.get("swarms")[t]];this.#e=r?.positions.length===s?.positions.length?r:s,[this.now,this.#t]=[s,performance.now()],cancelAnimationFrame(this.#n),queueMicrotask(this.#r)}),e.signal.addEventListener("abort",()=>cancelAnimationFrame(this.#n))}panel;show;now;#e;#t=0;#n=0;get blend(){return Math.min(1,(performance.now()-this.#t)/Math.min(mu(this.panel),400))}arrive(){this.#e=this.now}positions(e){let[t,i,r]=[this.#e?.positions,this.now?.positions,this.blend],s=new Float32Array(i?.length??0);if(t&&i&&this.now?.torus)Vs(s,t,i,r,e);else if(t&&i){let o=i.map((a,l)=>t[l]+r*(a-t[l]));Vs(s,o,o,0,e)}return s}heights(){let[e,t,i]=[this.#e?.heights??[],this.now?.heights??[],this.blend];return Float32Array.from(t,(r,s)=>(e[s]+i*(r-e[s]))/255)}#r=()=>{let e=this.blend<1;this.show(),e&&(this.#n=requestAnimationFrame(this.#r))}};var xp=350;function _p(n){let{state:e}=n,t=new Ti(n.body),[i,r]=[Number.NEGATIVE_INFINITY,0];function s(){let[l,c]=[e.get("relief"),o.now?.heights];if([i,r]=[performance.now(),0],!l||!c)return;let u=l.vertices.map((d,h)=>h%3<2?d:c[(h-2)/3]/255);t.reshape({...l,vertices:u},2*xp)}let o=new Xr(n,0,()=>{let[l,c]=o.now?.heights.shape??[0,0];t.setPoints(o.positions({left:0,top:l,width:c,height:-l}))});t.setHeightFactor(1.5),t.onPaint=n.painted,e.watch(["swarms","relief"],()=>{r||=setTimeout(s,i+xp-performance.now())}),e.watch(["colours","selection"],()=>t.setColours(_l(n)));let a=()=>t.setDark(n.theme().dark);n.onTheme(a),a(),n.picture(n.body,l=>t.snapshot(l)),n.signal.addEventListener("abort",()=>{clearTimeout(r),t.dispose()})}var qn=["lookup","n_clusters"],qr=[...qn,"paint","selection"],Pb="#6f8fb5",yp=new WeakMap,gu=(n,{names:e})=>Math.min(n.get("n_clusters"),e.length);function Hs(n){let e=n.get("lookup");return e?.names[gu(n,e)-1]??{}}function xu(n){let e=n.get("lookup");if(!e)return[];let[t,i]=[gu(n,e),e.sizes.shape[1]];return[...e.sizes.subarray((t-1)*i,t*i).entries()].flatMap(([s,o])=>o?[[s===i-1?-1:s,o]]:[])}function _u(n,e){let t=n.get("lookup");if(!t)return()=>0;let i=t.table.subarray((Math.min(e,t.names.length)-1)*t.table.shape[1]);return r=>i[t.groups[r]]}function Bt(n){let e=n.get("lookup");if(!e)return null;let t=gu(n,e),i=yp.get(e);if(i?.k!==t){let r=_u(n,t);i={k:t,labels:new Int16Array(e.groups.length)};for(let s=0;s<e.groups.length;s++)i.labels[s]=r(s);yp.set(e,i)}return i.labels}function Tt(n,e){return Hs(n)[e]??(e<0?"Outliers":`Cluster ${e}`)}function $r(n,e){let[t,i]=[n.get("paint"),Bt(n)],r=n.get("palette"),s;return t?.codes.length===e?s=Rt(t.codes,o=>t.colours[o]):i?.length===e?s=Rt(i,o=>Je(r,o)):s=Rt(new Uint8Array(e),()=>Pb),lr(s,n.get("selection"))}function Yr(n,e){let t=Bt(n.state);return t?Cn(n,e,[Tt(n.state,t[e]),""]):Cn(n,e)}function Ws(n){let e=[];for(let i=0;i<n.length;i++)e[n[i]+1]=(e[n[i]+1]??0)+1;let t=e.flatMap((i,r)=>[[r-1,i]]);return t[0]?.[0]===-1?[...t.slice(1),t[0]]:t}function vp(n,e,t,i){let r=s=>{let o=[...e.keys()].filter(c=>e[c]===t),a=n.state.get("selection"),l=a.length===i&&o.every((c,u)=>c===a[u]);mt(n,l?[]:o,s.shiftKey)};return{detail:ke(i),click:r}}function Ei(n){let{state:e}=n,[t,i,r]=[R("span"),R("span","sw-chips"),R("span","sw-chips")];return r.ariaLabel="Clusters and their sizes",e.watch(["paint"],()=>{let s=e.get("paint");s?.ends?t.replaceChildren(Rn(s.colours.slice(0,-1),...s.ends,s.title)):t.replaceChildren(R("b",{},s?.title)),t.hidden=!s;let o=([a,l])=>({colour:s?.colours[a]??"",label:s?.names?.[a]??"",...vp(n,s.codes,a,l)});Pn(i,s?.names?Ws(s.codes).map(o):[])}),e.watch([...qn,"paint"],()=>{let s=([o,a])=>({colour:e.get("paint")?"none":Je(e.get("palette"),o),label:Tt(e,o),...vp(n,Bt(e),o,a)});Pn(r,xu(e).map(s))}),R("div","sw-legend sw-clusters",t,i,r)}var Ib=2e3;function yl(n,{state:e,theme:t},i){let r=e.get("placed");if(!r)return;let{labels:s,anchors:o,steps:a}=r,l=s.length>50?.5:.75;for(let c=0;c<s.length;c+=Math.ceil(s.length/Ib)){let u=Je(e.get("palette"),s[c]);for(let d of i(o[c],a[2*c],a[2*c+1]))xn(n,"diamond",d,u,t(),l)}}var Xs=4;function bp(n,e,t,{times:i,payoff:r,equilibrium:s},o,a){if(!r.length)return;let[l,c]=[Math.min(...r),Math.max(...r)],u=i[i.length-1]||1,d=f=>Xs+(e-2*Xs)*i[f]/u,h=f=>t-4-(t-19)*(r[f]-l)/(c-l||1);n.lineWidth=1.5;for(let[f,g]of[[r.length-1,a.line],[o,a.accent]]){n.strokeStyle=n.fillStyle=g,n.beginPath();for(let _=0;_<=f;_++)n.lineTo(d(_),h(_));n.stroke(),n.beginPath();for(let _=0;_<=f;_++)s[_]&&(n.moveTo(d(_),h(_)),n.arc(d(_),h(_),2.6,0,2*Math.PI));n.fill()}n.fillStyle=a.muted,n.fillRect(d(o)-.5,h(o),1,t),n.font=`11px ${rt}`,n.fillText(`Payoff ${r[o].toFixed(2)} after sweep ${o}   \u25CF equilibrium`,0,10)}var wp=16;function Lb(n,e,[t,i]){let r=Math.min(n/i,(e-wp)/t),[s,o]=[r*i,r*t],a=(e-wp-o)/2;return{left:(n-s)/2,top:a,width:s,height:o}}function yu(n,e,t,i,r){for(let s of[-r.width,0,r.width])for(let o of[-r.height,0,r.height])n.beginPath(),n.arc(e+s,t+o,i,0,2*Math.PI),n.stroke()}function Mp(n){let{model:e,state:t}=n,i=null,r=new Float32Array,s=new Uint8Array,o=null,[a,l]=["",!1],c=()=>i?.frames[m.frame].sweep??0;function u(v,w,T){let b=n.theme(),x=Lb(w,T,i?.grid??[5,6]);if(v.save(),v.beginPath(),v.roundRect(x.left,x.top,x.width,x.height,6),v.fillStyle=b.well,v.fill(),v.clip(),i&&d(v,i,x),v.restore(),!i?.radius.length)return;v.fillStyle=b.muted,v.font=`11px ${rt}`,v.textAlign="center";let S=`Dashed: radius ${i.radius[c()].toFixed(1)} cells. Opposite edges meet.`;v.fillText(S,w/2,x.top+x.height+13)}function d(v,{frames:w,radius:T,grid:b},x){let S=n.theme(),[E,C=E]=w.slice(m.frame);Vs(r,E.positions,C.positions,m.blend,x);let L=D=>[r[2*D],r[2*D+1]],F=fr(r.length/2,x.width*x.height),I=e.get("bot");if(o&&di(v,o.rgba,x),hi(v,r,s,F),C===E){let D=x.width/b[1];yl(v,n,(k,H,O)=>[[L(k)[0]+O*D,L(k)[1]+H*D]])}if(T.length){let D=T[E.sweep]+(T[C.sweep]-T[E.sweep])*m.blend,[k,H]=I<0?[x.left+x.width/2,x.top+x.height/2]:L(I);v.strokeStyle=S.ink,v.setLineDash([5,4]),yu(v,k,H,D*x.width/b[1],x),v.setLineDash([])}for(let D of[I,t.get("hover")])D>=0&&zt(v,...L(D),F+3,S);if(o?.target){let[D,k]=o.target;v.lineWidth=2,pr(v,L(I),[x.left+k*x.width,x.top+D*x.height],9)}}async function h(){let v=e.get("bot"),w=i&&v>=0&&2*v<r.length?`${i.run} ${v} ${c()}`:"";l||w===a||([a,l]=[w,!0],o=w&&await n.call("scent",v,c())||null,l=!1,p.textContent=o?`Violet is the scent of similar rows. ${o.text}`:"",w&&n.offline&&(p.textContent="The scent field needs a running kernel."),f.invalidate(),h())}let f=tt(n,u),g=R("div");g.style.cssText="position: relative; flex: 1 0 100%; height: 38px; cursor: pointer";let _=tt(n,(v,w,T)=>i&&bp(v,w,T,i,c(),n.theme()),g),p=R("p",{className:"sw-hint sw-reason",role:"status"});n.body.append(p),n.footer.append(g),e.get("legend")&&n.footer.append(Ei(n));let m=new In(n,()=>{f.invalidate(),_.invalidate(),h()});g.onclick=v=>{let w=(v.offsetX-Xs)/(g.clientWidth-2*Xs);m.seek(w*(i?.times.at(-1)??0))},ui(n,n.body,{positions:()=>r,tip:v=>Yr(n,v),click(v){e.set({bot:v}),v<0?mt(n,[]):t.get("playing")&&m.pause()}});let y=()=>{s=$r(t,r.length/2),f.invalidate()};t.watch(["frames"],()=>{let v=i;i=gp(v,t.get("frames"));let w=i?.frames.map(b=>i?.times[b.sweep]??0)??[],T=i?.run!==v?.run;T&&(r=new Float32Array(i?.frames[0].positions.length??0)),T&&y(),m.load({times:w,complete:i?.complete??!1},T)}),t.on(qr,y),t.on(["hover","placed"],f.invalidate),e.on(["bot"],()=>{o=null,h()})}var Nb=[.25,.5,1,2,4],Sp=.25,Db=["radius","trials","jump","at_once","random_moves","cells_per_bot","torus","scent","metric"];function Ap(n){let{state:e,signal:t}=n,[i,r,s]=[!1,!1,0],o;async function a(){clearTimeout(o);let h=e.get("playing")&&!e.get("at_rest")&&!e.get("_gone");if(!(r||!h||!i||document.hidden||n.offline||t.aborted)){if(performance.now()<s){o=setTimeout(a,s-performance.now());return}[r,s]=[!0,performance.now()+mu(n)],await n.model.call("advance",[]).finally(()=>{r=!1}),a()}}let l=mn("play","Play",async()=>{if(e.get("at_rest"))await n.call("start_again");else if(e.get("playing"))return e.set({playing:!1});e.set({playing:!0})}),c=R("select",{ariaLabel:"Speed",title:"Speed"});c.onchange=()=>e.set({speed:Number(c.value)});let u=mn("forward","One sweep",()=>n.call("step"));n.offline||n.toolbar.append(l,u,c),e.watch(["speed"],()=>{let h=e.get("speed"),f=[...new Set([...Nb,h])].sort((g,_)=>g-_);c.replaceChildren(...f.map(g=>new Option(`${g}\xD7`,`${g}`,!1,g===h)))}),e.watch(["playing","at_rest"],()=>{let h=e.get("playing")&&!e.get("at_rest");l.replaceChildren(jr(h?"pause":"play")),l.title=l.ariaLabel=h?"Pause":"Play",a()}),e.on(Db,()=>{s=0,a()});let d=new IntersectionObserver(h=>{i=h[h.length-1].intersectionRatio>=Sp,a()},{threshold:Sp});d.observe(n.body),document.addEventListener("visibilitychange",a,{signal:t}),t.addEventListener("abort",()=>d.disconnect())}var Fb=170,Ub=2e6;function Ob(n,e,[t,i]){let r=Math.max(0,Math.min((n-4)/i,(e-4)/t)),s={width:r*i,height:r*t};return{left:(n-s.width)/2,top:(e-s.height)/2,...s}}function Tp(n){let{model:e,state:t,body:i}=n,r=e.get("_swarm"),[s,o]=[new Float32Array,new Uint8Array],a={left:0,top:0,width:0,height:0},l=null;function c(p,{heights:{shape:m}}){let y=t.get("relief")?.tints;if(!y)return;let v=new Uint8Array(4*m[0]*m[1]).fill(Fb);h.heights().forEach((w,T)=>{let b=3*Math.round(255*w);v.set(y.subarray(b,b+3),4*T)}),p.fillStyle="#fff",p.fillRect(a.left,a.top,a.width,a.height),di(p,Object.assign(v,{shape:[...m,4]}),a)}let u=({from:p,start:m,end:y},v)=>p[v]+y[v%2]-m[v%2],d=tt(n,(p,m,y)=>{let v=h.now;if(!v)return;a=Ob(m,y,v.grid),s=h.positions(a);for(let E of l?.rows.flatMap(C=>[2*C,2*C+1])??[])s[E]=u(l,E);let w=E=>[s[2*E],s[2*E+1]],T=Math.max(1,fr(s.length/2,a.width*a.height));p.save(),p.beginPath(),p.roundRect(a.left,a.top,a.width,a.height,v.torus?6:0),p.clip(),c(p,v),hi(p,s,o,T),Object.assign(p,{strokeStyle:"#1c2733",lineWidth:1.2});for(let E of v.pinned)p.strokeRect(s[2*E]-T-1,s[2*E+1]-T-1,2*T+2,2*T+2);let b=t.get("hover"),x=b<0?[a.left+a.width/2,a.top+a.height/2]:w(b),S=v.torus?a:{...a,width:4*a.width,height:4*a.height};p.setLineDash([5,4]),yu(p,x[0],x[1],v.radius*a.width/v.grid[1],S),p.restore(),b>=0&&zt(p,...w(b),T+3,n.theme()),Object.assign(p,{strokeStyle:n.theme().ink,lineWidth:3}),v.torus||p.strokeRect(a.left,a.top,a.width,a.height)}),h=new Xr(n,r,d.invalidate),f=p=>{let{x:m,y}=i.getBoundingClientRect();return[p.clientX-m,p.clientY-y]};function g(p){let m=p.shiftKey||n.offline?-1:Vl(s,f(p),6);if(m<0)return!1;let y=[...t.get("selection")];return l={rows:y.includes(m)?y:[m],from:s.slice(),start:f(p),end:f(p)},i.setPointerCapture(p.pointerId),!0}ui(n,i,{positions:()=>s,lassoes:p=>!g(p)}),i.style.touchAction="none",i.addEventListener("pointermove",p=>{!l||!p.buttons||(l.end=f(p),d.invalidate())}),i.addEventListener("pointerup",async()=>{let[p,m]=[l,h.now?.grid];if(p&&m&&Math.hypot(p.end[0]-p.start[0],p.end[1]-p.start[1])>=4){let y=p.rows.flatMap(v=>[(u(p,2*v+1)-a.top)/a.height*m[0],(u(p,2*v)-a.left)/a.width*m[1]]);mt(n,p.rows),await n.call("place",Int32Array.from(p.rows),Float64Array.from(y),r),h.arrive()}l===p&&(l=null),d.invalidate()});let _=n.footer.appendChild(R("div","sw-legend sw-clusters"));t.watch(["colours","selection"],()=>{o=_l(n),d.invalidate()}),t.on(["hover","relief"],d.invalidate),!r&&(t.watch(["colours"],()=>{let{key:p,codes:m}=t.get("colours"),y=w=>[...(m??[]).keys()].filter(T=>m?.[T]===w),v=p.map((w,T)=>({...w,click:b=>mt(n,y(T),b.shiftKey)}));v.length?Pn(_,v):_.replaceChildren(R("small",{},"Like rows have like colours."))}),Ap(n),n.offline||n.toolbar.append(Bb(n)))}function Bb(n){let e=R("input",{type:"file",hidden:!0,ariaLabel:"File of new rows"});return e.onchange=async()=>{let[i]=e.files??[];i?.size>Ub?n.complain("For over 2 MB of rows, use add() in Python."):i&&await n.call("add_file",i.name,new Uint8Array(await i.arrayBuffer())),e.value=""},R("span",{},R("button",{title:"Drop the rows of a file into the swarm",onclick:()=>e.click()},"Add rows"),e)}var kb=()=>{};var Nu={};Kr(Nu,{affinityMatrix:()=>Pp,barrierTree:()=>Np,functionMap:()=>qp,growthChart:()=>zp,minimaGuide:()=>Vp,minimaTable:()=>$p,neighbours:()=>Rp,replayChart:()=>Gp,swarmChart:()=>kp});var nt={modified:"#0072B2",standard:"#D55E00",kept:"#009E73",lost:"#D55E00",star:"#F0C828",wall:"#F0A5C3",border:"#A45BC8"},bu=n=>n.get("variables").length;function hn(n,e,t=65535){let i=bu(n),[r,s]=n.get("ground")?.axes??[0,1],o=new Float32Array(2*e.length/i);for(let a=0;a<e.length/i;a++)o[2*a]=e[a*i+r]/t,o[2*a+1]=i>1?e[a*i+s]/t:0;return o}function qs({positions:n},e){let[t,i,r]=n.shape,s=Math.max(0,Math.min(e,t-1));return n.subarray(s*i*r,(s+1)*i*r)}function vl(n,e){let[t,i,r]=e.positions.shape,s=Math.min(n.get("early_step"),t-1),o=qs(e,s),a=e.gradients.subarray(s*i*r,(s+1)*i*r),[l,c]=[hn(n,o),hn(n,a,-1)],u=n.get("particle"),d=f=>Math.hypot(l[2*f]-.57,r>1?l[2*f+1]-.52:0);if(u<0||u>=i){u=0;for(let f=0;f<i;f++)d(f)<d(u)&&(u=f)}let h=[];for(let f=0;f<i;f++){let g=Math.hypot(c[2*f],c[2*f+1])||1;c[2*f]/=g,c[2*f+1]/=g;let[_,p]=[0,0];for(let y=0;y<r;y++){let v=(o[f*r+y]-o[u*r+y])/65535;_+=v**2,p+=v*(a[f*r+y]-a[u*r+y])}let m=Math.exp(-_/(2*n.get("sigma")**2));f!==u&&m>.01&&h.push({index:f,affinity:m,kept:p>=0})}return{particle:u,xy:l,downhill:c,neighbours:h}}var ji=12,zb=["#10263d","#254a63","#4a6670","#857a62"],wu=(n,e)=>e.dark?zb:n.colours,Mu=n=>n.dark?"#e9eef5":"#22344a";function Gb(n){let e=(t,i)=>Number.parseInt(t.slice(1+2*i,3+2*i),16);return Array.from({length:ji},(t,i)=>{let r=i/(ji-1)*(n.length-1),[s,o]=[n[Math.floor(r)],n[Math.ceil(r)]];return[0,1,2].map(a=>e(s,a)+r%1*(e(o,a)-e(s,a)))})}function Ep({ladder:n},e){let t=Wh(n,e);if(t===0)return-1;if(t===n.length)return 1;let i=(e-n[t-1])/(n[t]-n[t-1]);return(t-1+i)/(n.length-1)}function Zr({heights:n},e,t=0){let i=n.shape[0]-1,[r,s]=[Math.min(Math.floor(e*i),i-1),Math.min(Math.floor(t*i),i-1)],o=l=>n[l]+(e*i-r)*(n[l+1]-n[l]);if(n.shape.length===1)return o(r);let a=o(s*(i+1)+r);return a+(t*i-s)*(o((s+1)*(i+1)+r)-a)}function bl(n,e,t,i,[r,s,o]=[0,0,1],a=-1){let l=new Float32Array((t+1)*(i+1));for(let f=0,g=0;f<=i;f++)for(let _=0;_<=t;_++,g++){let[p,m]=[r+o*_/t,s+o*(1-f/i)],y=p>=0&&p<=1&&m>=0&&m<=1;l[g]=y?ji*Zr(n,p,m):Number.NaN}let c=new ImageData(t,i),u=Gb(wu(n,e)),d=e.dark?200:50;for(let f=0,g=0;f<i;f++)for(let _=0,p=f*(t+1);_<t;_++,p++,g+=4){let m=l[p];if(Number.isNaN(m))continue;let y=Math.abs(l[p+1]-m)+Math.abs(l[p+t+1]-m),v=Math.max(1,Math.min(ji-1,Math.round(m))),w=.2*(Math.max(0,1-Math.abs(m-v)/y)||0),T=u[Math.min(ji-1,Math.floor(m))],b=a-m/ji,S=(b>0?Math.min(1,ji*b/(y||1e-9)):0)*(xr+(1-xr)*Math.min(4*b,1));for(let E=0;E<3;E++){let C=T[E]+w*(d-T[E]);c.data[g+E]=C+S*(Kn[E]-C)}c.data[g+3]=255}let h=new OffscreenCanvas(t,i);return h.getContext("2d")?.putImageData(c,0,0),h}function Cp(n,e,t,i,r=-1){let{heights:s,low:o,high:a}=e,l=d=>t.left+t.width*d/(s.length-1),c=d=>t.y(o+d*(a-o));n.beginPath(),s.forEach((d,h)=>{d<r&&n.rect(l(h-.5),c(r),l(1)-l(0),c(d)-c(r))}),n.fillStyle=`rgb(${Kn.join(" ")} / ${xr})`,n.fill();let u=d=>s[d]<1||s[d]===1&&!e.is_cut_off;n.beginPath(),s.forEach((d,h)=>{if(Number.isNaN(d))return;let f=h&&!Number.isNaN(s[h-1])&&(u(h)||u(h-1));n[f?"lineTo":"moveTo"](l(h),c(d))}),Object.assign(n,{strokeStyle:i.dark?"#5f8fb3":e.colours[0],lineWidth:2.5}),n.stroke()}var Su=3.6;function Rp(n){let{state:e}=n,t=R("b","sw-readout");n.footer.append(t);let i=R("button",{},"Another particle");i.onclick=()=>{let s=e.get("modified")?.positions.shape[1];s&&e.set({particle:(e.get("particle")+1)%s})},n.toolbar.append(i);let r=tt(n,(s,o,a)=>{let[l,c]=[e.get("modified"),e.get("ground")];if(!l||!c)return;let u=n.theme(),{particle:d,xy:h,downhill:f,neighbours:g}=vl(e,l),[_,p]=[Math.min(o,a),Su*e.get("sigma")],[m,y]=[h[2*d],h[2*d+1]],v=c.axes.length===1,w=(x,S)=>[_/2+(x-m)/p*(_/2),_/2-(v?Zr(c,x)-Zr(c,m):(S-y)/p/2)*_];if(s.translate((o-_)/2,(a-_)/2),s.fillStyle=u.well,s.fillRect(0,0,_,_),!v){let x=Math.ceil(_*s.getTransform().a);s.globalAlpha=.55,s.drawImage(bl(c,u,x,x,[m-p,y-p,2*p]),0,0,_,_)}let T=(x,S,E)=>{let[C,L]=w(h[2*x],h[2*x+1]);Object.assign(s,{strokeStyle:S,fillStyle:S,lineCap:"round"}),Object.assign(s,{globalAlpha:.5+.5*E,lineWidth:1.8+1.4*E});let[F,I]=[26*f[2*x],-26*f[2*x+1]];(F||I)&&pr(s,[C,L],[C+F,L+I]),s.beginPath(),s.arc(C,L,3+2*E,0,2*Math.PI),s.fill()};for(let{index:x,affinity:S,kept:E}of g)T(x,E?nt.kept:nt.lost,S);T(d,u.ink,1),zt(s,_/2,_/2,8,u),Object.assign(s,{strokeStyle:u.ink,fillStyle:u.ink,lineWidth:2}),Object.assign(s,{font:`12px ${rt}`,textAlign:"center"}),s.fillRect(10,_-12,_/2/Su,2),s.fillText("\u03C3",10+_/4/Su,_-17);let b=g.filter(x=>x.kept).length;t.textContent=`Particle ${d}: ${b} neighbours keep their affinity, ${g.length-b} lose it`});e.on(["modified","ground","particle","early_step","sigma"],r.invalidate)}function Pp(n){let{state:e}=n,t=tt(n,(i,r,s)=>{let[o,a]=[e.get("matrix"),n.theme()];if(!o)return;let{cells:l,labels:c,total:u}=o,d=Math.min(r,s)-32,h={left:(r-d+32)/2,top:12,width:d,height:d},f=Rt(l,p=>p<0?nt.lost:a.accent);l.forEach((p,m)=>{f[4*m+3]=2*Math.abs(p)}),i.fillStyle=a.well,i.fillRect(h.left,h.top,d,d),i.imageSmoothingEnabled=!1,di(i,Object.assign(f,{shape:l.shape}),h);let g=Rt(c,p=>Je(e.get("palette"),p));di(i,Object.assign(g,{shape:[1,c.length]}),{...h,top:2,height:8}),di(i,Object.assign(g,{shape:[c.length,1]}),{...h,left:h.left-10,width:8}),Object.assign(i,{fillStyle:a.muted,font:`11.5px ${rt}`,textAlign:"center"});let _=c.length<u?` (${c.length} of ${u} shown)`:"";i.fillText(`Particle j${_}`,h.left+d/2,h.top+d+15),i.rotate(-Math.PI/2),i.fillText("Particle i",-h.top-d/2,h.left-17),n.footer.replaceChildren(Rn([a.well,a.accent],"0","1","Affinity"),_t({colour:nt.lost,label:"removed by gradients"}))});e.on(["matrix"],t.invalidate)}var Vb=80,Au=50,wl=(n,e)=>n.get("water_level")??e.level;function Tu({heights:n,parents:e,lowest:t},i){let r=new Int32Array(n.length);for(let s=r.length-1;s>=0;s--){let o=n[s]<=i?t[s]:-1;r[s]=r[e[s]]>=0?r[e[s]]:o}return r}function Ip({heights:n}){let[e,t]=[Math.min(...n),Math.max(...n)],i=t-e||1;return[e-.05*i,t+.1*i]}var Lp=(n,e,t)=>`${n} ${n===1?e:t}`;function Np(n){let{state:e,body:t}=n,[i,r]=[R("b","sw-readout"),R("span","sw-hint")];n.toolbar.append(i,r);let s=()=>e.get("tree"),o,a=tt(n,(u,d,h)=>{let f=s();if(i.textContent=r.textContent="",!f?.count)return;let{across:g,heights:_,parents:p}=f,[m,y]=[wl(e,f),Ip(f)];o=Vt(u,d,h,{x:[0,1],y,xLabel:"Minima",yLabel:"f",xTicks:!1},n.theme());let{x:w,y:T,left:b}=o,x=T(Math.max(y[0],Math.min(m,y[1])));u.fillStyle=`rgb(${Kn.join(" ")} / 0.14)`,u.fillRect(b,x,o.width,T(y[0])-x);let[S,E]=[Tu(f,m),e.get("palette")];u.lineWidth=Math.max(1,Math.min(2.5,o.width/f.count/2.5));let C=(k,...H)=>{u.beginPath();for(let O of H)u.lineTo(...O);u.strokeStyle=k,u.stroke()};p.forEach((k,H)=>{let[O,Z]=[w(g[H]),T(_[k]??y[1])],$=[O,T(_[H])],Q=Je(E,S[H]),de=S[k]>=0,ae=[k<0?O:w(g[k]),Z];C(de?Q:n.theme().muted,$,[O,Z],ae),!de&&S[H]>=0&&C(Q,$,[O,x])}),u.lineWidth=2;let L=n.theme().dark?"#6db3f2":`rgb(${Kn})`;C(L,[b,x],[b+o.width,x]),u.beginPath(),u.roundRect(b+o.width-26,x-5,26,10,5),u.fillStyle=L,u.fill();let F=S.subarray(0,f.count).filter(k=>k>=0),I=4+Math.max(0,Math.ceil(Math.log10(Math.abs(m)/(y[1]-y[0])))),D=`${Lp(new Set(F).size,"lake","lakes")} over ${F.length} of ${Lp(f.count,"minimum","minima")}`;i.textContent=`Water at ${ke(m,Math.min(I,15))}: ${D}`,r.textContent=f.is_complete?"":"Lower passes may exist.",[t.ariaValueNow,t.ariaValueText]=[`${m}`,i.textContent]});function l(u){let d=s();if(!d?.count)return;let h=Ip(d),f=Math.max(h[0],Math.min(u(wl(e,d),h),h[1]));e.set({water_level:f},Vb)}let c=u=>{if(!o)return;let d=(u.clientY-t.getBoundingClientRect().y-o.top)/o.height;l((h,[f,g])=>g-d*(g-f))};Object.assign(t,{tabIndex:0,role:"slider",ariaLabel:"Water level"}),Object.assign(t.style,{cursor:"ns-resize",touchAction:"none"}),t.dataset.lmSuppressShortcuts="true",t.onpointerdown=u=>{t.setPointerCapture(u.pointerId),c(u)},t.onpointermove=u=>t.hasPointerCapture(u.pointerId)&&c(u),t.onkeydown=u=>{let d={ArrowUp:1,ArrowDown:-1,Home:-Au,End:Au}[u.key];d&&(u.preventDefault(),l((h,[f,g])=>h+d*(g-f)/Au))},e.on(["tree","water_level","stage"],a.invalidate)}var Hb=8,Wb=(n,e)=>Rt(new Uint8Array(n.length/2),()=>e);function er(n,e,t="particle"){let i=Mu(e);return{xy:n,colours:Wb(n,i),radius:2.2,legend:[{colour:i,label:t}]}}function Qi(n,e,t,i=1){Object.assign(n,{strokeStyle:e,lineWidth:t,globalAlpha:i}),n.stroke(),n.globalAlpha=1}var Dp=n=>n?nt.wall:nt.star;function Fp(n,[e,t],i,r){n.beginPath();for(let s=0;s<10;s++){let o=s%2?.45*i:i;n.lineTo(e+o*Math.sin(s*Math.PI/5),t-o*Math.cos(s*Math.PI/5))}n.closePath(),n.fillStyle=r,n.fill(),Qi(n,"#22344a",1)}var Up=({walls:n})=>[{colour:nt.star,label:"minimum"},...n.includes(1)?[{colour:nt.wall,label:"minimum on an edge"}]:[]];function Xb({state:n,theme:e,film:t,frame:i,blend:r}){let s=n.get("swarm"),o=n.get(s),a=g=>hn(n,qs(o??t,o?g:0)),[l,c]=[a(i),a(i+1)],u=l.map((g,_)=>g+r*(c[_]-g)),d=er(u,e);d.radius+=s==="modified"?Math.min(1.6,(i+r)/15):0;let[h,f]=s==="standard"?[1,.12]:[Hb,.6];return d.legend.push({colour:nt[s],label:"trail"}),d.under=(g,_)=>{let p=u;for(let m=0;m<=Math.min(h,i);m++){let y=a(i-m);g.beginPath();for(let v=0;v<u.length;v+=2)Math.abs(p[v]-y[v])+Math.abs(p[v+1]-y[v+1])<.001||(g.moveTo(..._(p[v],p[v+1])),g.lineTo(..._(y[v],y[v+1])));Qi(g,nt[s],1,f*(1-m/(h+1))),p=y}},d}function qb({state:n,theme:e,film:t}){let{particle:i,xy:r,downhill:s,neighbours:o}=vl(n,t),[a,l]=[Mu(e),new Uint8Array(r.length/2)];for(let{index:d,kept:h}of o)l[d]=h?1:2;let c=d=>[a,nt.kept,nt.lost][d],u=d=>Math.max(0,Math.min(1,d));return{xy:r,colours:Rt(l,c),radius:1.8,pick:{xy:r,trait:"particle"},legend:[{colour:nt.kept,label:"keeps affinity"},{colour:nt.lost,label:"loses it"}],under(d,h){l.forEach((f,g)=>{let[_,p,m,y]=[r[2*g],r[2*g+1],s[2*g],s[2*g+1]];!m&&!y||(Object.assign(d,{strokeStyle:c(f),lineWidth:f?1.6:.7}),pr(d,h(_,p),h(u(_+.022*m),u(p+.022*y)),3))})},over:(d,h)=>zt(d,...h(r[2*i],r[2*i+1]),6,e)}}function Eu({state:n,theme:e,film:t},i=1/0){let r=hn(n,qs(t,n.get("step"))),s=n.get("growth");if(!s)return er(r,e);let[o,a]=s.labels.shape,l=Math.min(i,o),c=n.get("palette"),u=s.labels.subarray((l-1)*a,l*a),d=new Set;return u.forEach((h,f)=>{let g=`${h} ${Math.round(r[2*f]*500)} ${Math.round(r[2*f+1]*500)}`;d.has(g)&&(r[2*f]=Number.NaN),d.add(g)}),{xy:r,colours:Rt(u,h=>Je(c,h)),radius:n.get("step")>12?5.5:3,legend:[{colour:c.clusters[0],label:`${l} cluster${l>1?"s":""}`}]}}function $b(n){let{state:e,theme:t,frame:i}=n,r=Eu(n,i+1),s=e.get("growth");if(!s)return r;let[o,a]=[Math.min(i+1,s.errors.length),bu(e)],l=a*o*(o-1)/2,c=hn(e,s.centres.subarray(l,l+a*o));return r.legend.push({colour:t.ink,label:"ring: centre"}),r.over=(u,d)=>{for(let h=0;h<o;h++)u.beginPath(),u.arc(...d(c[2*h],c[2*h+1]),h===o-1?12:8,0,2*Math.PI),Qi(u,t.ink,h===o-1?3:1.4)},r}function Yb({state:n,theme:e}){let t={...er(new Float32Array,e),legend:[]},i=n.get("minima");if(!i)return t;let[r,s]=[hn(n,i.places),n.get("minimum")];return{...t,legend:Up(i),pick:{xy:r,trait:"minimum"},over(o,a){let l=c=>a(r[2*c],r[2*c+1]);for(let c=i.walls.length-1;c>=0;c--)Fp(o,l(c),c?7.5:11,Dp(i.walls[c]));s>=0&&s<i.walls.length&&zt(o,...l(s),14,e)}}}var Cu=240,Ru=({minima:n},e)=>Math.round(Math.min(e,Cu)/Cu*n.calls);function Zb({state:n,theme:e,frame:t}){let i=n.get("replay");if(!i)return{...er(new Float32Array,e),legend:[]};let[r,s]=[hn(n,i.points),hn(n,i.minima.places)],o=Ru(i,t),[a,l]=[[],[]];i.calls.forEach((u,d)=>{let[h,f]=[i.ends[d-1]??0,i.calls[d-1]??0],g=o>=u?1:(o-f)/(u-f),_=h+Math.round(g*(i.ends[d]-h));_>h&&(i.descents[d]?l:a).push(r.subarray(2*h,2*_))});let c=er(Float32Array.from(a.flatMap(u=>[...u])),e,"sample");return c.legend.push({colour:nt.lost,label:"descent"},...Up(i.minima)),c.under=(u,d)=>{u.beginPath();for(let h of l){let[f,g]=d(h[0],h[1]);u.moveTo(f+2,g),u.arc(f,g,2,0,2*Math.PI);for(let _=0;_<h.length;_+=2)u.lineTo(...d(h[_],h[_+1]))}Qi(u,nt.lost,1.5)},c.over=(u,d)=>i.minima.found_at.forEach((h,f)=>{h<=o&&Fp(u,d(s[2*f],s[2*f+1]),7,Dp(i.minima.walls[f]))}),c}function Jb({state:n,theme:e}){let t={...er(new Float32Array,e),legend:[]},[i,r]=[n.get("tree"),n.get("replay")];if(!i||!r)return t;let s=wl(n,i),[o,a]=[hn(n,r.minima.places),hn(n,i.passes)],[l,c]=[Tu(i,s),n.get("palette")];return{...t,water:s,legend:[{colour:Je(c,0),label:"minimum, by lake"},{colour:e.ink,label:"\xD7: flooded pass"}],over(u,d){let h=i.count>30?6:9;u.beginPath();for(let f=0;f<a.length/2&&i.heights[i.count+f]<=s;f++){let[g,_]=d(a[2*f],a[2*f+1]);for(let p of[-.4,.4])u.moveTo(g-.4*h,_-p*h),u.lineTo(g+.4*h,_+p*h)}Qi(u,e.card,3.5),Qi(u,e.ink,1.5);for(let f=i.count-1;f>=0;f--)u.beginPath(),u.arc(...d(o[2*f],o[2*f+1]),.6*h,0,2*Math.PI),u.fillStyle=Je(c,l[f]),u.fill(),Qi(u,"#fff",1.4)}}}var Op={scatter:({state:n,theme:e,film:t})=>er(hn(n,qs(t,0)),e),swarm:Xb,gradients:qb,affinity:n=>Eu(n),eigenvalues:n=>Eu(n),centres:$b,minima:Yb,economical:Zb,barriers:Jb};function Bp(n){let e=(i,r,s)=>({times:Array.from({length:i},(o,a)=>r*(a/(i-1||1))**s),complete:i>0}),t=n.get("stage");if(t==="swarm")return e(n.get(n.get("swarm"))?.occupied.length??0,7,.6);if(t==="centres"){let i=n.get("growth")?.errors.length??0;return e(i,Math.min(8,.7*i),.7)}return t==="economical"?e(n.get("replay")?Cu+1:0,10,1):null}function Pu(n,e,t){let[i,r]=[R("b","sw-readout"),R("span")];n.footer.append(i,r);let s=tt(n,(o,a,l)=>{let c=t();if(i.textContent=c?.readout??"",r.replaceChildren(...c&&c.lines.length>1?c.lines.map(_t):[]),!c)return;let u=c.lines.flatMap(({points:y})=>y),d=y=>1.04*(u.reduce((v,w)=>Math.max(v,w[y]),0)||1),[h,f]=[0,1].map(y=>[-.025*d(y),d(y)]),g=Vt(o,a,l,{...c,x:h,y:f},n.theme()),_=(y,v,w,T)=>{o.beginPath();for(let[b,x]of y)o.lineTo(g.x(b),g.y(x));Object.assign(o,{strokeStyle:v,globalAlpha:w,lineWidth:T,lineJoin:"round"}),o.stroke()};for(let{points:y,colour:v}of c.lines)_(y,v,.4,1.5);let[{points:p,colour:m}]=c.lines;_([...p.filter(([y])=>y<=c.now[0]),c.now],m,1,2.5),zt(o,g.x(c.now[0]),g.y(c.now[1]),4,n.theme())});n.state.on(["frame","stage",...e],s.invalidate)}function kp(n){let{state:e}=n;Pu(n,["swarm","modified","standard"],()=>{let t=["modified","standard"],i=e.get("swarm")==="standard"?[...t].reverse():t;if(!e.get(i[0]))return null;let r=i.filter(l=>e.get(l)).map(l=>({label:l,colour:nt[l],points:Array.from(e.get(l).occupied,(c,u)=>[u,c])})),{points:s}=r[0],o=s[Math.min(e.get("frame"),s.length-1)],a=`Step ${o[0]}: ${o[1]} occupied cell${o[1]>1?"s":""}`;return{xLabel:"Step",yLabel:"Occupied cells",lines:r,now:o,readout:a}})}function zp(n){let{state:e}=n;Pu(n,["growth"],()=>{let t=e.get("growth")?.errors;if(!t)return null;let i=Array.from(t,(o,a)=>[a+1,Math.max(o,0)]),r=i[Math.min(e.get("frame"),i.length-1)];return{xLabel:"Centres",yLabel:e.get("clustering")==="kmedoids"?"Affinity still missing":"Sum of squared distances",lines:[{label:"error",colour:nt.modified,points:i}],now:r,readout:`${r[0]} of ${i.length} centres: error ${ke(r[1],3)}`}})}function Gp(n){let{state:e}=n;Pu(n,["replay","minima"],()=>{let t=e.get("replay");if(!t)return null;let i=t.minima.found_at.slice().sort(),r=[...i].flatMap((u,d)=>[[u,d],[u,d+1]]),s=[[0,0],...r,[t.minima.calls,i.length]],o=Ru(t,e.get("frame")),a=i.filter(u=>u<=o).length,l=e.get("minima"),c=l?` (the swarm took ${l.calls.toLocaleString("en-US")})`:"";return{xLabel:"Calls of the function",yLabel:"Minima verified",lines:[{label:"minima",colour:nt.modified,points:s}],now:[o,a],readout:`${a} minima after ${o.toLocaleString("en-US")} calls${c}`}})}async function Vp(n){let{model:e,state:t,host:i,signal:r}=n,s=e.get("_stages"),o=await Promise.all(e.get("_panels").map(async g=>({stages:g.stages,model:new Yn(await i.getModel(g.panel),r)}))),a=()=>s.findIndex(({name:g})=>g===t.get("stage")),l=g=>t.set({stage:s[g].name}),c=R("button",{onclick:()=>l(a()-1)},"Back"),u=R("button",{className:"sw-main",onclick:()=>l(a()+1)},"Next"),d=s.map(({label:g},_)=>R("button",{onclick:()=>l(_)},R("small",{},`${_+1}`),` ${g}`)),[h,f]=[R("p",{role:"status"}),R("p","sw-formula")];n.body.append(R("nav","sw-stages",c,R("span",{},...d),u),h,f),t.watch(["stage"],()=>{let g=a();for(let[_,p]of d.entries())p.ariaPressed=String(_===g);[c.disabled,u.disabled]=[g===0,g===s.length-1],[h.textContent,f.textContent]=[s[g].line,s[g].formula];for(let _ of o)_.model.set({shown:_.stages.includes(s[g].name)})})}var Hp=.085;function Iu(n,e){let t=n.get("limits");return e.axes.map(i=>({name:n.get("variables")[i]?.[1],range:[t[2*i],t[2*i+1]]}))}function Lu(n,{borders:e},t){n.beginPath();for(let i of e){n.moveTo(...t(i[0],i[1]));for(let r=2;r<i.length;r+=2)n.lineTo(...t(i[r],i[r+1]));i.length===2&&n.lineTo(...t(i[0],1))}Object.assign(n,{strokeStyle:nt.border,lineWidth:3,lineJoin:"round"}),n.stroke()}function Wp(n,e,t,i){Object.assign(n,{textAlign:"center",textBaseline:"middle"}),t.forEach(({name:r,range:s},o)=>{let a=(c,u)=>{let[d,h]=o?e.project(u,c,0):e.project(c,u,0);return[d,Math.min(h,e.element.clientHeight-7)]},l=a(.5,0)[1]>=a(.5,1)[1]-1?-Hp:1+Hp;Object.assign(n,{font:`600 12.5px ${rt}`,fillStyle:i.ink}),n.fillText(r,...a(.5,l)),Object.assign(n,{font:`10.5px ${rt}`,fillStyle:i.muted});for(let c of[0,1])n.fillText(ke(s[c],6),...a(.04+.92*c,l))})}var Kb=16,Xp=(n,{water:e})=>e===void 0?-1:Ep(n,e);function qp(n){let{state:e,body:t}=n,[i,r]=[R("div","sw-canvas"),R("div","sw-canvas")],[s,o]=[R("span"),R("div","sw-legend")];t.append(i,r),n.footer.append(s,o);let a=ci(t),l,c=()=>[Number.NaN,Number.NaN],u,d,h;function f(E,C,L){let[F,I]=[e.get("ground"),n.theme()];if(!F||!l)return;let D=Iu(e,F),[[k,H],O]=[D.map(({range:re})=>re),D.map(({name:re})=>re)],Z=Xp(F,l),$=.06*(F.high-F.low||1),Q=H??[F.low-$,F.high+$],de=H?Math.min(C,L+21):C,ae=(C-de)/2;E.translate(ae,6);let Ue={x:k,y:Q,xLabel:O[0],yLabel:O[1]??"f"},q=Vt(E,de-6,L-6,Ue,I);if(H){let re=[q.width,q.height].map(me=>Math.ceil(me*E.getTransform().a)),Me=[F,I,Z,...re];h?.inputs.every((me,De)=>me===Me[De])||(h={inputs:Me,image:bl(F,I,re[0],re[1],void 0,Z)}),E.drawImage(h.image,q.left,q.top,q.width,q.height)}else Cp(E,F,q,I,Z);E.translate(-ae,-6),c=(re,Me)=>[ae+q.left+re*q.width,6+(H?q.top+(1-Me)*q.height:q.y(F.low+Zr(F,re)*(F.high-F.low)))],Lu(E,F,(re,Me)=>[ae+q.left+re*q.width,6+q.top+(1-Me)*q.height]);let fe=new Float32Array(l.xy.length);for(let re=0;re<fe.length;re+=2)fe.set(c(l.xy[re],l.xy[re+1]),re);l.under?.(E,c),hi(E,fe,l.colours,l.radius),l.over?.(E,c),n.painted()}let g=tt(n,f,i);function _(E,C){let[L,{xy:F,colours:I,radius:D,under:k,over:H}]=[e.get("ground"),C];if(!u){let O=new Ti(r);O.setHeightFactor(1.6),O.setDark(n.theme().dark),O.onPaint=n.painted,n.picture(r,Z=>O.snapshot(Z)),n.signal.addEventListener("abort",()=>O.dispose()),u=O}E!==d&&u.setSurface(E),d=E,c=u.project.bind(u),u.setPoints(F),u.setColours(I.length?I:new Uint8Array(4)),u.setPointRadius(D),u.setWater(Xp(L,C)),u.setOverlay(O=>{u&&Wp(O,u,Iu(e,L),n.theme()),Lu(O,L,c),k?.(O,c),H?.(O,c)})}function p(){let E=e.get("modified"),{frame:C,blend:L}=y,F=Op[e.get("stage")],I=e.get("view")==="surface"&&e.get("relief"),D=I?ns:n.theme();l=E&&e.get("ground")?F({state:e,theme:D,film:E,frame:C,blend:L}):void 0,C!==e.get("frame")&&e.set({frame:C},300),i.hidden=!!(I&&l),r.hidden=!i.hidden,I&&l?_(I,l):g.invalidate(),e.get("ground")?.borders.length&&l?.legend.push({colour:nt.border,label:"constraint"});let k=JSON.stringify(l?.legend);k!==o.dataset.shown&&o.replaceChildren(...(l?.legend??[]).map(_t)),o.dataset.shown=k,t.style.cursor=l?.pick?"pointer":""}function m(){let E=e.get("ground");if(s.hidden=E?.axes.length!==2,!E)return;let C=i.hidden?E.colours:wu(E,n.theme()),L=Math.abs(E.low)/(E.high-E.low||1),F=Math.min(15,3+Math.max(0,Math.floor(Math.log10(L))));s.replaceChildren(Rn(C,ke(E.low,F),`${E.is_cut_off?"\u2265 ":""}${ke(E.high,F)}`,"f"))}let y=new In(n,p),v=n.toolbar.lastElementChild,w="";function T(){let E=Bp(e),C=`${e.get("stage")} ${e.get("swarm")} ${E?.times.length}`;v.style.visibility=E?"":"hidden",C!==w&&w&&E&&e.set({playing:!0,position:0}),y.load(E??{times:[],complete:!1},C!==w),w=C}function b(E){let C=t.getBoundingClientRect(),[L,F,I]=[E.clientX-C.x,E.clientY-C.y,l?.pick?.xy??[]],[D,k]=[-1,Kb];for(let H=0;H<I.length/2;H++){let[O,Z]=c(I[2*H],I[2*H+1]);Math.hypot(O-L,Z-F)<k&&([D,k]=[H,Math.hypot(O-L,Z-F)])}return[D,L,F]}let x=[0,0],S=E=>{x=[E.clientX,E.clientY]};t.addEventListener("pointerdown",S,!0),t.onclick=E=>{let C=Math.hypot(E.clientX-x[0],E.clientY-x[1])>4,[L]=b(E);l?.pick&&L>=0&&!C&&e.set({[l.pick.trait]:L})},t.onpointerleave=()=>a(null),t.onpointermove=E=>{let C=l?.pick?.trait==="minimum"&&e.get("minima"),[L,F,I]=C?b(E):[-1,0,0];if(!C||L<0)return a(null);let D=[["f",C.columns[C.columns.length-1][L]]];a({heading:`Minimum ${L+1}`,lines:D},F,I)},e.watch(["stage","swarm","modified","standard","growth","replay"],T),e.on(["ground","relief","view","minima","minimum","particle"],p),e.on(["early_step","step","sigma","tree","water_level"],p),e.watch(["ground","relief","view"],m),n.onTheme(()=>{u?.setDark(n.theme().dark),p(),m()})}function $p(n){let{state:e}=n,t=R("div",{className:"sw-scroll sw-minima",tabIndex:0,ariaLabel:"Minima"});n.body.append(t);let i=[];function r(){let s=e.get("minimum");for(let[a,l]of i.entries())l.ariaSelected=String(a===s);let o=i[s]?.offsetTop;(o<t.scrollTop+30||o>t.scrollTop+t.clientHeight-30)&&(t.scrollTop=o-t.clientHeight/2)}e.watch(["minima"],()=>{let s=e.get("minima"),o=s?.columns??[],a=["#",...e.get("names"),"f","Where"],l=e.get("ground")?.borders.length?"border":"wall";i=Array.from(s?.walls??[],(u,d)=>{let h=[`${d+1}`,...o.map(f=>f[d]),s?.walls[d]?l:"inside"];return R("tr",{onclick:()=>e.set({minimum:d})},...h.map(f=>R("td",{},f)))});let c=R("thead",{},R("tr",{},...a.map(u=>R("th",{},u))));t.replaceChildren(s?R("table",{},c,R("tbody",{},...i)):""),r(),n.painted()}),e.on(["minimum"],r),t.onkeydown=s=>{let o={ArrowDown:1,ArrowUp:-1}[s.key];!o||!i.length||(s.preventDefault(),e.set({minimum:Math.max(0,Math.min(i.length-1,e.get("minimum")+o))}))}}var Fu={};Kr(Fu,{editor:()=>Zp,landscape:()=>jp,swarm:()=>Mp});var Yp=n=>`${ke(n)} row${n===1?"":"s"}`;function Zp(n){let{state:e}=n,t=R("p",{className:"sw-caption",role:"status"}),i=R("select",{ariaLabel:"Move to"}),r=R("input",{type:"text",ariaLabel:"Cluster name",placeholder:"Rename\u2026",size:7});n.body.append(Ei(n)),n.footer.append(t),n.offline||n.toolbar.append(r,i);let s=-1;i.onchange=()=>{n.call("assign",Number(i.value)),i.selectedIndex=0},r.onchange=()=>n.call("rename",s,r.value),e.watch([...qn,"selection","_gone"],()=>{let o=Bt(e)??new Int16Array,a=e.get("selection"),l=e.get("lookup")?.placed,c=Ws(a.map(h=>o[h])).filter(([h])=>h>=0);t.textContent=t.title=[a.length?`${Yp(a.length)} selected.`:"Lasso or click to select.",l?`${Yp(l)} placed by hand.`:"Shift adds."].join(" ");let d=xu(e).filter(([h])=>h>=0).map(([h])=>new Option(Tt(e,h),`${h}`));i.replaceChildren(R("option",{disabled:!0,selected:!0},"Move to\u2026"),...d),i.disabled=!a.length||e.get("_gone"),!(r.matches(":focus")&&c.length===1&&c[0][0]===s)&&(s=c.length===1?c[0][0]:-1,r.disabled=s<0||e.get("_gone"),r.value=Hs(e)[s]??"")})}var jb=[-.6,1.2,-1.6,2.2,-2.6,3.2];function Du(n,e,t,i){let r=Math.min(e.length,80),s=()=>(r<e.length?`${e.slice(0,r)}\u2026`:e)+t;for(;r>1&&n.measureText(s()).width>i;)r--;return s()}function Jp(n,e,t,i){let r=[];for(let s of e){if(!(s.x>=0&&s.x<=t&&s.y>=0&&s.y<=i))continue;let o=Du(n,s.text,"",150),a=n.measureText(o).width/2+3,l=Math.max(a,Math.min(t-a,s.x)),c=d=>d>=12&&d<=i-4&&r.every(h=>Math.abs(h.x-l)>h.half+a||Math.abs(h.y-d)>=14),u=jb.map(d=>s.y+d*15).find(c);u!==void 0&&(r.push({x:l,y:u,half:a}),n.strokeText(o,l,u),n.fillText(o,l,u))}}var[Qb,ew,tw]=["rgb(35 42 58 / 0.7)","#ffffff","#d6146b"];function Kp(n,e,t){let{model:i,state:r}=e,s=i.get("_borders");if(!s)return;function o(d){let[h,{rows:f}]=[_u(r,d),s];return g=>h(f[2*g])!==h(f[2*g+1])}function a(d,...h){let f=s.ends.filter((p,m)=>d(m/6|0)),{screen:g,hidden:_}=t.trace(f);n.beginPath();for(let p=0;p<_.length;p+=2)_[p]&&_[p+1]||(n.moveTo(g[2*p],g[2*p+1]),n.lineTo(g[2*p+2],g[2*p+3]));for(let[p,m]of h)Object.assign(n,{strokeStyle:p,lineWidth:m,lineCap:"round"}).stroke()}i.get("borders")&&a(o(r.get("n_clusters")),[Qb,1.3]);let l=r.get(cr);if(!l)return;let[c,u]=[o(l+1),o(l)];a(d=>c(d)&&!u(d),[ew,6],[tw,3])}function nw({points:n,copies:e}){let t=new Float32Array(n.length*e.length);return e.forEach((i,r)=>{for(let s=0;s<n.length;s++)t[r*n.length+s]=n[s]+i[s&1]}),t}function iw({title:n,colours:e,ends:t,names:i=[]}){return t?[Rn(e,...t,n)]:[R("b",{},n),...i.map((r,s)=>_t({colour:e[s],label:r}))]}function rw(n,e,t){let[i,r,s]=[0,0,0];e.forEach((l,c)=>{l===t&&(i+=n[2*c],r+=n[2*c+1],s++)});let[o,a]=[-1,1/0];return e.forEach((l,c)=>{if(l!==t)return;let u=(n[2*c]-i/s)**2+(n[2*c+1]-r/s)**2;u<a&&([o,a]=[c,u])}),o}function jp(n){let{model:e,state:t}=n,i=new Ti(n.body),r=R("p",{className:"sw-hint",role:"status"}),s=R("div","sw-legend sw-key-line"),o,a=!1,l=[],c=()=>e.get("_points")?.points??new Float32Array,u=()=>c().length/2,d=()=>e.get("_drawing"),h=()=>e.get("wait_for_swarm")&&t.get("playing");function f(v){let[w,T,b]=[i.screenPoints(),n.theme(),t.get("hover")],{copies:x=[]}=e.get("_points")??{};a||Kp(v,n,i),yl(v,n,(E,C,L)=>{let[F,I]=[c()[2*E]+L,c()[2*E+1]-C];return x.map(([D,k])=>i.project(F+D,I+k))}),Object.assign(v,{font:`600 12px ${rt}`,textAlign:"center",lineJoin:"round"}),Object.assign(v,{lineWidth:4,strokeStyle:T.card,fillStyle:T.ink});let S=l.map(({text:E,row:C})=>({text:E,x:w[2*C],y:w[2*C+1]}));if(Jp(v,S,i.element.clientWidth,i.element.clientHeight),!(b<0||b>=u()))for(let E=2*b;E<w.length;E+=2*u())zt(v,w[E],w[E+1],7,T)}function g(){let v="";!e.get("_relief")||a?v="The landscape rises when the swarm has settled.":d()?v="Draw round one copy of every valley. Escape cancels.":i.canTilt||(v="This browser has no WebGL, so the map is seen from above."),r.textContent=t.get("error")?"":v}function _(){a&&!h()&&(a=!1,i.rise()),g()}function p(){let v=e.get("_relief");i.setSurface(v?.surface??null),s.replaceChildren(...v?iw(v.legend):[]),v&&v.map!==o&&(a=!0,i.flatten()),o=v?.map,_()}function m(){i.setColours($r(t,u()));let v=Bt(t),w=v?.length===u()?Hs(t):{};l=Object.entries(w).map(([T,b])=>({text:b,row:rw(c(),v,+T)})).filter(({row:T})=>T>=0)}function y(){let v=e.get("_points");i.setPoints(v?nw(v):new Float32Array),m()}i.element.className="sw-terrain",i.onPaint=n.painted,i.setOverlay(f),i.setDark(n.theme().dark),i.setTopView(e.get("top_view")||d(),0),i.onTopView=v=>d()||e.set({top_view:v}),n.onTheme(()=>i.setDark(n.theme().dark)),n.picture(n.body,v=>i.snapshot(v)),n.signal.addEventListener("abort",()=>i.dispose()),n.body.append(r),n.footer.append(s),e.get("legend")&&n.footer.append(Ei(n)),ui(n,i.element,{positions:()=>i.screenPoints(),rows:u,tip:v=>Yr(n,v),lassoes:v=>!i.orbits||v.shiftKey,lasso(v,w,T){if(!d())return T();let b=v.map(x=>i.unproject(...x));n.call("draw_island",b.map(([x,S])=>[-S,x]))}}),i.element.addEventListener("keydown",v=>{v.key==="Escape"&&e.set({_drawing:!1})}),e.watch(["_relief"],p),e.watch(["_points"],y),e.watch(["height_factor"],()=>i.setHeightFactor(e.get("height_factor"))),e.on(["top_view","_drawing"],()=>{let v=e.get("top_view")||d();v!==i.onTop&&i.setTopView(v)}),e.watch(["lasso","_drawing"],()=>{i.orbits=!(e.get("lasso")||d()),i.element.classList.toggle("sw-crosshair",!i.orbits),i.element.style.touchAction=i.orbits?"pan-y":"none",d()&&i.element.focus({preventScroll:!0}),g()}),t.on(qr,m),e.on(["borders","_borders"],()=>i.setOverlay(f)),t.on(["hover","placed",cr],()=>i.setOverlay(f)),t.on(["playing","error"],_)}var zu={};Kr(zu,{heatmap:()=>em,prepare:()=>rm,profiles:()=>sm,rows:()=>om,rules:()=>am,silhouettes:()=>tm,world:()=>cm});function Ci({model:n,state:e,body:t,footer:i,offline:r}){let s=i.appendChild(R("p","sw-notes sw-finding")),o=()=>{let a=n.get("_cut"),l=r&&a>0&&a!==e.get("n_clusters");t.classList.toggle("sw-stale",l),s.textContent=l?`This is for the cut at ${a} clusters. Following the cut needs a running kernel.`:n.get("note")};n.watch(["note","_cut"],o),e.on(["n_clusters"],o)}var Uu=n=>`${Math.round(100*n)}%`;var Ri={title:16,names:14,right:16,top:6,bottom:34},sw=12,ow=4;function Ou({clusters:n,middles:e},t){return n.label[n.end.findIndex(i=>e[t]<i)]}function aw(n,e,{clusters:t},i){let{start:r,end:s}=t,o=[],a=i.left-Ri.names;n.textAlign="right";for(let l of[...r.keys()].sort((c,u)=>s[u]-r[u]-(s[c]-r[c]))){let c=i.top+i.height*(r[l]+s[l])/2;o.some(u=>Math.abs(u-c)<sw)||(o.push(c),n.fillText(Du(n,e[l],Qp(t,l),a-Ri.title),a,c))}}var Qp=({mean:n},e)=>n?`  ${n[e].toFixed(2)}`:"";function Bu(n,e){let{model:t,state:i,body:r}=n,s=()=>t.get("_view"),o={left:0,top:0,width:1,height:1},a=null,l=tt(n,(f,g,_)=>{let p=s();if(!p)return;let{ink:m,muted:y,accent:v}=n.theme(),w=Array.from(p.clusters.label,C=>Tt(i,C));[f.font,f.textBaseline]=[`11px ${rt}`,"middle"];let T=Math.max(...w.map((C,L)=>f.measureText(C+Qp(p.clusters,L)).width)),b=Math.ceil(Ri.title+Math.min(T+6,.36*g)+Ri.names);o={left:b,top:Ri.top,width:g-b-Ri.right,height:_-Ri.top-Ri.bottom},e.draw(f,p,o),f.fillStyle=m,aw(f,w,p,o);let x=C=>o.top+o.height*C,S=new Set(i.get("selection"));f.fillStyle=v;for(let[C,L]of p.rows.entries())S.has(L)&&f.fillRect(g-12,x(p.middles[C])-.75,10,1.5);let E=p.rows.indexOf(i.get("hover"));E>=0&&f.fillRect(b,x(p.middles[E])-.75,g-b,1.5),f.fillStyle=`${v}55`,a&&f.fillRect(b,x(a[0]),o.width,x(a[1])-x(a[0])),[f.fillStyle,f.textAlign,f.font]=[y,"center",`11.5px ${rt}`],f.fillText(e.xLabel,b+o.width/2,_-8),f.rotate(-Math.PI/2),f.fillText("Rows, by cluster",-x(.5),7)});Ci(n);let{canvas:c}=l,u=ci(r),d=f=>(f.offsetY-o.top)/o.height,h=f=>f!==i.get("hover")&&i.set({hover:f},150);c.tabIndex=0,c.classList.add("sw-ordered"),c.onpointerdown=f=>{f.button===0&&(a=[d(f),d(f)],c.setPointerCapture(f.pointerId))},c.onpointermove=f=>{let[g,_]=[s(),d(f)];if(!g)return;a&&(a[1]=_,l.invalidate());let p=a||_<0||_>1?-1:rs(g.middles,_),m=(f.offsetX-o.left)/o.width;h(g.rows[p]??-1),u(p<0?null:e.describe(g,p,m),f.offsetX,f.offsetY)},c.onpointerup=f=>{let[g,_]=[s(),d(f)];if(!g||!a)return;let[p]=a;if(Math.abs(_-p)*o.height>ow){let v=(w,T)=>(g.middles[T]-p)*(g.middles[T]-_)<=0;return mt(n,g.rows.filter(v),f.shiftKey)}let m=Bt(i)??new Int16Array,y=_<0||_>1?null:m[g.rows[rs(g.middles,_)]];mt(n,[...m.keys()].filter(v=>m[v]===y),f.shiftKey)},c.onlostpointercapture=()=>{a=null,l.invalidate()},c.onpointerleave=()=>{h(-1),u(null)},c.onkeydown=f=>{let[g,_]=[s(),{ArrowDown:1,ArrowUp:-1}[f.key]];if(f.key==="Escape"&&mt(n,[]),!g||!_)return;f.preventDefault();let[p,m]=[Bt(i)??new Int16Array,g.clusters.label],y=m.indexOf(p[i.get("selection")[0]]),v=m[Math.min(Math.max(y+_,0),m.length-1)];mt(n,[...p.keys()].filter(w=>p[w]===v))},t.on(["_view"],l.invalidate),i.on(["selection","hover",...qn],l.invalidate)}var ku=7;function em(n){let{model:e,state:t}=n,i=n.footer.appendChild(R("span")),r=R("canvas");e.watch(["_view"],()=>{let s=e.get("_view");if(i.replaceChildren(),!s)return;let{rows:o,shades:a,colours:l,farthest:c}=s,u=new Uint8ClampedArray(Rt(a,d=>l[d]));r.width=r.height=o.length,r.getContext("2d")?.putImageData(new ImageData(u,o.length),0,0),i.append(Rn(l,"0",ke(c,3),"Distance"))}),Bu(n,{xLabel:"The same rows, in the same order",draw(s,{clusters:o},{left:a,top:l,width:c,height:u}){s.imageSmoothingEnabled=r.height>u,s.drawImage(r,a,l,c,u);for(let[d,h]of o.label.entries()){let[f,g]=[o.start[d],o.end[d]-o.start[d]];s.fillStyle=Je(t.get("palette"),h),s.fillRect(a-ku-2,l+f*u,ku,g*u),s.fillRect(a+f*c,l+u+2,g*c,ku)}},describe(s,o,a){let l=f=>[Cn(n,s.rows[f]).heading,Tt(t,Ou(s,f))];if(a<0||a>1)return{heading:l(o)[0],lines:[[l(o)[1],""]]};let c=rs(s.middles,a),u=s.shades[o*s.rows.length+c],d=ke(u/255*s.farthest,2);return{heading:u===255?`Distance ${d} or more`:`Distance about ${d}`,lines:[l(o),l(c)]}}})}function tm(n){let{state:e}=n;Bu(n,{xLabel:"Silhouette",draw(t,{values:i,outlines:r,clusters:s,mean:o},{left:a,top:l,width:c,height:u}){let d=Math.min(0,lo(i)??0),h=p=>a+c*(p-d)/(1-d),{ink:f,muted:g,line:_}=n.theme();t.textAlign="center";for(let p=Math.ceil(4*d)/4;p<=1;p+=.25)t.fillStyle=p?_:g,t.fillRect(Math.round(h(p)),l,1,u+3),t.fillStyle=g,t.fillText(String(p).replace("-","\u2212"),h(p),l+u+11);for(let[p,m]of r.entries()){t.beginPath();for(let y=0;y<m.length;y+=2)t.lineTo(h(m[y]),l+u*m[y+1]);t.fillStyle=Je(e.get("palette"),s.label[p]),t.fill()}t.fillStyle=f;for(let p=0;p<u-4;p+=8)t.fillRect(Math.round(h(o)),l+p,1,4)},describe:(t,i)=>({heading:Cn(n,t.rows[i]).heading,lines:[["Silhouette",t.values[i].toFixed(2)],["In",Tt(e,Ou(t,i))],["Next closest",Tt(e,t.nearest[i])]]})})}var nm=n=>n/(1-n);function im({model:n,state:e,offline:t,painted:i}){let r=R("div",{className:"sw-roles",role:"group",ariaLabel:"Columns"}),s=R("span","sw-notes"),a=R("button",{onclick:()=>e.set({columns:null,roles:null,weights:null})},"Automatic"),l=()=>n.get("_view"),c=p=>new Map(Object.entries(e.get(p)??{}));function u(p,m,y){let v=c(p);return y?v.set(m,y):v.delete(m),{[p]:v.size?Object.fromEntries(v):null}}function d(p){let m=()=>l().columns.find(E=>E.name===p),y=R("input",{type:"checkbox"}),v=R("select",{ariaLabel:`Role of ${p}`,disabled:t}),w=R("input",{type:"range",min:"1",max:"95",ariaLabel:`Share of ${p}`}),T=R("output"),b=()=>(e.get("columns")??l().used).filter(E=>E!==p);y.onchange=()=>{if(!y.checked&&!b().length)y.checked=!0;else if(!y.checked)e.set({columns:b()});else{let E=l().unmeasured.includes(c("roles").get(p)),C={...u("weights",p),...E&&u("roles",p)};e.set({columns:[...b(),p],...C})}},v.onchange=()=>{let C=e.get("columns")&&m().features.includes(v.value)?{columns:[...b(),p]}:{};e.set({...u("roles",p,v.value),...C})},w.oninput=()=>T.replaceChildren(`${w.value}%`),w.onchange=()=>{let E=nm(w.valueAsNumber/100)/nm(m().share),C=Number((m().weight*E).toPrecision(4));e.set(u("weights",p,C))};function x({role:E,features:C,share:L,reason:F}){let{labels:I,unmeasured:D}=l(),k=[...new Set([...C,E,...D])];v.replaceChildren(...k.map(O=>new Option(I[O],O,!1,O===E)),...c("roles").has(p)?[new Option("Automatic","")]:[]),Object.assign(y,{checked:L!==null,disabled:t||!C.length}),Object.assign(w,{hidden:L===null,disabled:t||!L||L===1}),w.valueAsNumber=100*(L??0);let H=L&&L<.005?"<1%":`${Math.round(100*(L??0))}%`;T.textContent=T.title=L===null?F:H}let S=R("label",{title:p},y,R("span",{},p));return{el:R("div",{},S,v,R("span",{},w,T)),show:x}}let h=[],f="";function g(){if(!l())return;let{columns:p,used:m,unlisted:y}=l(),v=JSON.stringify(p.map(({name:T})=>T));v!==f&&(h=p.map(({name:T})=>d(T)),r.replaceChildren(...h.map(({el:T})=>T))),f=v;for(let[T,b]of p.entries())h[T].show(b);a.disabled=t||!["columns","roles","weights"].some(T=>e.get(T));let w=y?`; choose among the last ${ke(y)} with columns=`:"";s.textContent=`${ke(m.length)} in use, with their shares of the distance${w}`,i()}n.watch(["_view"],g),e.on(["error"],g);let _=R("div","sw-control",R("b",{},"Columns"),s,a);return R("div","sw-chooser",_,r)}var lw=[[null,"Automatic"],[!1,"None"],[1,"One row"],[2,"Two rows"],[3,"Three rows"]],cw=[[null,"Automatic"],[".","Point: 1.5"],[",","Comma: 1,5"]];function uw(n){let e=R("span","sw-control");function t(r,s,o,a){let l=R("select",{ariaLabel:o});return l.append(...a.map(([c,u])=>new Option(u,"",!1,c===r[s]))),l.onchange=async()=>{let c={[s]:a[l.selectedIndex][0]};await Bl(n,r.name)&&await n.call("read_again",c),i()},$n(o,l)}function i(){let r=n.state.get("file");if(!r)return e.replaceChildren();let s=r.sheets.map(o=>[o,o]);e.replaceChildren(R("b",{},r.is_open?r.name:`${r.name} (not opened)`),s.length>1?t(r,"sheet","Sheet",s):"",t(r,"header","Header",lw),t(r,"decimal","Decimal mark",cw))}return n.state.watch(["file"],i),e}function hw(n){let e=R("input",{type:"file",hidden:!0}),t=R("span",{role:"status"}),i=R("button",{onclick:()=>e.click()},"Choose a file"),s=R("fieldset",{className:"sw-drop",disabled:n.offline},uw(n),R("span","sw-control","Drop a CSV, Excel, Parquet or .lrn file anywhere on this card, or",i,t,e));return e.onchange=async()=>{let o=e.files?.[0];s.disabled=!0,o&&await kl(n,o,a=>t.replaceChildren(a)),[s.disabled,e.value]=[!1,""]},s}function rm(n){n.body.classList.add("sw-prepare"),n.body.append(im(n),hw(n)),!n.body.closest('[data-view="dashboard"]')&&!n.offline&&so(n)}function dw([n,e,t,i,r],s){let o=(c,u,d)=>{let h=R("i",c);return Object.assign(h.style,{left:`${u}%`,width:`${d-u}%`}),h},a=[o("sw-whisker",n,r),o("sw-box",e,i),o("sw-median",t,t)],l=R("span",{},...a);return l.style.color=s,l}function sm(n){let{model:e,state:t,body:i,footer:r}=n,s=i.appendChild(R("div","sw-scroll sw-profile")),o=r.appendChild(R("div","sw-legend")),a=t.get("selection");Ci(n);function l(h,f){let{name:g,effect:_,percentiles:p,typical:m}=h,y=()=>t.set({feature:t.get("feature")===g?"":g}),v=`${h.title}: Cliff's delta ${_.toFixed(2)}`;return R("button",{onclick:y,title:v,value:g,disabled:n.offline},R("span",{},h.title),R("span",h.is_share?"sw-boxes sw-shares":"sw-boxes",...p.map((w,T)=>dw(w,f[T]))),...m.map(w=>R("span",{},w)))}function c(){for(let h of s.querySelectorAll("button"))h.ariaPressed=String(h.value===t.get("feature"))}let u="";function d(){let h=e.get("group"),f=e.get("_view"),g=f?.[h];if(f&&g===void 0&&!n.offline)return;let[_,p]=h==="selection"?["Selected rows",n.theme().accent]:[Tt(t,h),Je(t.get("palette"),h)],m=n.offline&&t.get("selection")!==a,y=JSON.stringify([{profile:g},_,p,m]);if(y===u)return;if(u=y,o.replaceChildren(),!g){let T=g===null?"This group holds every row. Lower the cut or lasso some rows to compare them.":"This needs a running kernel.";return s.replaceChildren(R("p","sw-notes",f?T:""))}let v="#8a94a3",w=R("span","sw-axis",R("span",{},"low"),R("span",{},"rank in table"),R("span",{},"high"));s.replaceChildren(R("div","sw-heading",R("span",{},"Feature"),w,R("span",{},"Typical"),R("span",{},"Rest")),...g.features.map(T=>l(T,[p,v]))),o.append(_t({colour:p,label:_,detail:ke(g.size)}),_t({colour:v,label:"The rest"}),R("small",{},"Boxes hold the middle half, lines 90%."),R("small",{},g.features.some(T=>T.is_share)?"Bars are shares of rows.":""),R("small",{},g.sampled?`From a sample of ${ke(g.sampled)} rows.`:""),R("small",{},m?"Comparing a new selection needs a running kernel.":"")),c(),n.painted()}e.watch(["_view","group"],d),t.on([...qn,"selection"],d),t.on(["feature"],c),n.onTheme(d)}function fw(n,{state:e,model:t}){let i=e.get("selection"),r=[...i.length?i:n.rows],s=n.columns.find(({name:g})=>g===t.get("sort_by"))?.ranks,o=t.get("descending")?-1:1,a=g=>o*(s?.[g]??0)||(s?Number.MAX_VALUE:0);r.sort((g,_)=>a(g)-a(_));let{size:l}=n,c=Math.min(t.get("page"),Math.floor((r.length-1)/l))*l,u=r.slice(c,c+l),d=g=>u.map(_=>g[_]),h=n.columns.map(g=>({...g,cells:d(g.cells)})),f=n.index&&d(n.index);return{rows:Int32Array.from(u),first:c,total:r.length,size:l,index:f,columns:h}}function om(n){let{model:e,state:t,body:i}=n,r=R("table","sw-rows");i.append(R("div",{className:"sw-scroll",tabIndex:0},r));let[s,o]=[R("button",{},"Previous"),R("button",{},"Next")],a=R("span",{role:"status"});n.toolbar.append(R("span","sw-buttons",s,o),a),n.offline?n.footer.append(R("p","sw-notes",e.get("note"))):Ci(n);let l=null;function c({name:h,numeric:f}){let[g,_]=[e.get("sort_by")===h,e.get("descending")],p=()=>e.set({sort_by:h,descending:g&&!_,page:0}),m=g?_?"descending":"ascending":null,y=R("button",{onclick:p,title:h},h);return R("th",{ariaSort:m,className:f?"sw-number":""},y)}function u({index:h,columns:f},g,_){let p=Bt(t)?.[g],m=p!==void 0&&_t({colour:Je(t.get("palette"),p),label:Tt(t,p)});return R("tr",{onpointerenter:()=>t.set({hover:g},150)},R("th",{},h?.[_]??String(g)),R("td",{},m),...f.map(({cells:y,numeric:v})=>R("td",v?"sw-number":{title:y[_]},y[_])))}function d(){let h=e.get("_view"),f=h&&n.offline?fw(h,n):h;if(l=f,!f)return;let{first:g,total:_,size:p,columns:m}=f,y=r.querySelector("button:focus")?.title;r.replaceChildren(R("thead",{},R("tr",{},R("th",{},"Row"),R("th",{},"Cluster"),...m.map(c))),R("tbody",{},...Array.from(f.rows,(x,S)=>u(f,x,S)))),[...r.querySelectorAll("button")].find(x=>x.title===y)?.focus();let v=t.get("selection").length?"selected":"rows; none is selected",[w,T,b]=[g+1,g+f.rows.length,_].map(x=>ke(x));a.textContent=`${w}\u2013${T} of ${b} ${v}`,[s.disabled,o.disabled]=[g===0,g+p>=_],s.onclick=()=>e.set({page:g/p-1}),o.onclick=()=>e.set({page:g/p+1}),n.painted()}r.onpointerleave=()=>t.set({hover:-1},150),e.watch(n.offline?["page","sort_by","descending"]:["_view"],d),t.on([...qn,...n.offline?["selection"]:[]],()=>{i.checkVisibility()&&d()}),e.on(["active"],d),t.on(["hover"],()=>{r.querySelector(".sw-hovered")?.classList.remove("sw-hovered"),r.tBodies[0]?.rows[l?.rows.indexOf(t.get("hover"))??-1]?.classList.add("sw-hovered")})}function pw(n){return n.map((e,t)=>{let i=e.flatMap((r,s)=>[s>0&&R("em",{}," and "),R("span",{},r)]);return R("span","sw-terms",t>0&&R("em",{},"or "),...i)})}function am(n){let{model:e,state:t,body:i}=n,r=i.appendChild(R("div","sw-scroll sw-rules"));Ci(n);function s({label:a,name:l,alternatives:c,precision:u,coverage:d}){let h=Je(t.get("palette"),a),f=Tt(t,a);return R("button",{onclick:()=>n.call("select_fitting",a),value:String(a),disabled:n.offline||!c},R("span",{},R("span","sw-rule-name",_t({colour:h,label:f}),l!==f&&R("b",{},l)),...c?pw(c):[R("em","sw-terms","No short rule describes it.")]),R("span",{},c&&Uu(d)),R("span",{},c&&Uu(u)))}function o(){let a=e.get("_view"),l=R("div","sw-heading",R("span",{},"Cluster and rule"),R("span",{title:"The share of the cluster that the rule fits"},"Coverage"),R("span",{title:"The share of the fitting rows that are in the cluster"},"Precision"));r.replaceChildren(...a?[l,...a.map(s)]:[]),a&&n.painted()}e.watch(["_view"],o),t.on(["lookup"],o),t.on(["hover"],()=>{let a=String(Bt(t)?.[t.get("hover")]);for(let l of r.querySelectorAll("button"))l.classList.toggle("sw-hovered",l.value===a)})}var lm=2.8,mw=8;function gw({countries:n,points:e,outlines:t}){let i=0,r=t.map(({name:s,dot:o,rings:a})=>{let l=new Path2D;for(let c of a){l.moveTo(e[i],e[i+1]);for(let u=i+c;i<u;i+=2)l.lineTo(e[i],e[i+1]);l.closePath()}return{name:s,dot:o,path:l,rows:[]}});for(let s=0;s<n.length;s++)r[n[s]]?.rows.push(s);return r}function xw(n,e){let t=new Uint32Array(e.buffer,e.byteOffset),i=new Map,[r,s]=[-1,0];for(let u of n){let d=(i.get(t[u])??0)+(e[4*u+3]===255?n.length:1);i.set(t[u],d),d>s&&([r,s]=[u,d])}if(r<0)return;let[o,a,l,c]=e.subarray(4*r);return`rgb(${o} ${a} ${l} / ${Math.max(c/255,.25)})`}function _w({unmatched:n,unmatched_count:e}){if(e<=mw)return R("p","sw-notes",e>0&&`Not on the map: ${n.join("; ")}.`);let t=n.join("; ")+(e>n.length?"; \u2026":"."),i=R("summary",{},`${ke(e)} names are not on the map`);return R("details","sw-notes sw-unmatched",i,R("p",{},t))}function cm(n){let{model:e,state:t,body:i,footer:r}=n,s=[],o=!1,a=new DOMMatrix,l=({dot:m,rows:y})=>m&&y.length?a.transformPoint({x:m[0],y:m[1]}):null,c=tt(n,(m,y,v)=>{let w=e.get("_view");if(!w)return;if(!o){let H=$r(t,w.countries.length);for(let O of s)O.fill=xw(O.rows,H);o=!0}let[T,b,x,S]=e.get("_regions")[e.get("region")],E=Math.min(y/(x-T),v/(S-b)),[C,L]=[(y-E*(T+x))/2,(v+E*(S+b))/2];a=new DOMMatrix([E,0,0,-E,C,L]);let{card:F,line:I,ink:D}=n.theme(),k=s[w.countries[t.get("hover")]];m.save(),m.transform(E,0,0,-E,C,L),m.lineJoin="round",[m.strokeStyle,m.lineWidth]=[F,.5/E];for(let{path:H,fill:O}of s)m.fillStyle=O??I,m.fill(H),m.stroke(H);[m.strokeStyle,m.lineWidth]=[D,1.5/E],k&&m.stroke(k.path),m.restore();for(let H of s){let O=l(H);O&&(m.beginPath(),m.arc(O.x,O.y,lm*(H===k?1.6:1),0,2*Math.PI),[m.fillStyle,m.strokeStyle]=[H.fill??I,H===k?D:F],m.fill(),m.stroke())}}),u=R("canvas").getContext("2d");function d({offsetX:m,offsetY:y}){let[v,w]=[void 0,lm+2];for(let b of s){let x=l(b),S=x?Math.hypot(x.x-m,x.y-y):w;S<w&&([v,w]=[b,S])}let T=a.inverse().transformPoint({x:m,y});return v??[...s].reverse().find(({path:b})=>u.isPointInPath(b,T.x,T.y))}function h({name:m,rows:y}){if(y.length===1)return{...Yr(n,y[0]),heading:m};let v=Bt(t),w=v?Ws(y.map(T=>v[T])).sort((T,b)=>b[1]-T[1]):[];return{heading:m,lines:w.slice(0,8).map(([T,b])=>[Tt(t,T),ke(b)]),note:y.length?`${ke(y.length)} rows`:"Not in the table"}}let f=ci(i),g=(m,{offsetX:y,offsetY:v})=>{let w=m?.rows[0]??-1;w!==t.get("hover")&&t.set({hover:w},150),f(m?h(m):null,y,v)};c.canvas.onpointermove=m=>g(d(m),m),c.canvas.onpointerleave=m=>g(void 0,m),c.canvas.onclick=m=>mt(n,d(m)?.rows??[],m.shiftKey),e.get("legend")&&r.append(Ei(n));let _=r.appendChild(R("div","sw-legend")),p=()=>{o=!1,c.invalidate()};e.watch(["_view"],()=>{let m=e.get("_view");s=m?gw(m):[];let y=m?[_t({colour:"var(--sw-line)",label:"No data"}),_w(m)]:[R("p","sw-notes","No column holds country names or ISO codes.")];_.replaceChildren(...y),p()}),t.on(qr,p),t.on(["hover"],c.invalidate),e.on(["region"],c.invalidate)}var yw={bokeh:Fh,dashboard:Bh,dendrogram:zh,eigengap:Gh,...Fu,...zu,...Wl,...vu,...Nu},LI=(n,e)=>Nh(yw[n.model.get("_renderer")],n,e);export{LI as mount};
/*! Bundled license information:

three/build/three.core.js:
three/build/three.module.js:
  (**
   * @license
   * Copyright 2010-2026 Three.js Authors
   * SPDX-License-Identifier: MIT
   *)
*/
