//! Solves Maxit Single-Player (CodeAbbey 118) and Checkers (USACO December 2008) exactly.
//!
//! Maxit is a min-cost flow between rows and columns. Checkers is an Euler trail, in O(N^2).
//!
//! Generated from bin/solver/ of maxit-checkers by `cargo run --example bundle`: do not edit.
//! Builds with `rustc -O`, Rust 1.63 or later, any edition.
//! SPDX-License-Identifier: MIT

use std::process::ExitCode;fn main()->ExitCode{match cli::bg(){Ok(())=>ExitCode::SUCCESS,Err(message)=>{cli::ep(&format!("error: {message}"));
ExitCode::FAILURE}}}mod board{use std::ops::RangeInclusive;use crate::cells::{self,DG};use crate::checkers::{DH,CB};use crate::grid::AP;use crate::text::{
DA,V,bm};use crate::{marks,maxit};const LS:RangeInclusive<usize> =1..=maxit::DV;const LO:RangeInclusive<usize> =4..=5000;pub enum CX{Maxit(AP<i32>),Checkers(AP<u8>)}
const ANSWER_HINT:&str="this looks like an answer, not a board";pub fn read(f:&mut DA)->Result<CX,String>{let mut g=f.read()?.ok_or("the input is empty")?;
while ob(&g){let ho=g.text.eq_ignore_ascii_case(b"impossible");g=f.read()?.ok_or(if ho{ANSWER_HINT}else{"the input holds no board"})?;}let dn=f.read()?;
let ho=nu(&g,dn.as_ref());match DY::find(g,dn,f).and_then(pf){Err(error)if ho=>Err(format!("{error}; {ANSWER_HINT}")),board=>board}}fn pf(bw:DY)->Result<CX,String>{
let missing=|what:&str|Err(format!("the board has no {what}"));if kd(&bw.a.text){let mut ek=false;let cg=bw.read(LS,|a,t|{cells::pd(a,t,&mut ek)}
)?;if!ek{return missing("start cell (0)");}return Ok(CX::Maxit(cg));}match bw.read(LO,cells::pg)?{board if!board.cells.contains(&DH)=>missing("king (K)"),board if!board.cells.contains(&CB)=>missing("opponent (o)"),board=>Ok(CX::Checkers(board))}
}fn ob(a:&V)->bool{let oa=|&&d:&&u8|{d>=0x7f||(d.is_ascii_alphabetic()&&cells::bh(d).is_none())};let ks=gm(&a.text).filter(oa).count();let pt=b"+-:@0123456789".contains(&a.text[a.skip(0)]);
let nq=!pt||2*ks>gm(&a.text).count();ks>0&&nq&&!a.text.contains(&0)}fn gm(text:&[u8])->impl Iterator<Item=&u8>{text.iter().filter(|&&d|!bm(d))}
fn de(text:&[u8])->impl Iterator<Item=Option<u64>>+'_{let bq=text.split(|&d|bm(d)).filter(|word|!word.is_empty());bq.map(|word|{let DG{l,s}=cells::co(word);
(s==word.len()).then_some(l)})}fn jn(a:&V)->u64{let text=&a.text[a.skip(0)..];let ca=&text[cells::co(text).s..];(if kd(ca){de(ca).count()}else{
gm(ca).count()})as u64}fn nu(g:&V,dn:Option<&V>)->bool{let is_square=|a:&V|{de(&a.text).map(|number|number>Some(0)).eq([true;2])};if let Some(dn)=dn{
return is_square(g)&&is_square(dn);}let el=de(&g.text).try_fold(1,|el,x|Some(x?.max(el)));matches!(el,Some(el)if de(&g.text).count()as u64>=2*el)}
fn ov(nl:&V,row:&V)->bool{match de(&row.text).next(){Some(Some(g@0..=1))=>{de(&nl.text).eq((g..g+jn(row)).map(Some))}_=>false}}fn kd(row:&[u8])->bool{
const LZ:usize=64;let qb=gm(row).take(LZ);let qc=qb.map(|&d|match d{b'0'..=b'9'|b':'|b'@'=>2,_=>-i32::from(cells::bh(d).is_some())});qc.sum::<i32>()>=0}
struct DY<'a>{size:Option<usize>,ih:String,a:V,next:Option<V>,ca:&'a mut DA}impl<'a>DY<'a>{fn find(mut a:V,mut next:Option<V>,ca:&'a mut DA,)->Result<DY<'a>,String>{
let g=a.skip(0);let DG{l,s}=cells::co(&a.text[g..]);let end=g+s;let ih=a.error(g,"");let mut size=Some(l.min(u32::MAX.into())as usize);let oe=|next:&V|{
let cells=jn(&a);l.checked_mul(l)==Some(cells)&&de(&next.text).count()as u64!=cells+1};if end==a.text.len(){a=next.ok_or_else(||a.error(end,"the input ends after the size"))?;
next=ca.read()?;}else if s>0&&bm(a.text[end])&&next.iter().all(oe){a.text[..end].fill(b' ');}else{size=None;}if next.iter().any(|next|ov(&a,next)){
return Err(a.error(a.skip(0),cells::IY));}Ok(DY{size,ih,a,next,ca})}fn read<Cell>(mut self,dq:RangeInclusive<usize>,mut read_row:impl FnMut(&V,&mut Vec<Cell>)->Result<(),String>,)->Result<AP<Cell>,String>{
let mut cells:Vec<Cell> =Vec::new();if let Some(size)=self.size{self.jk(size,&dq)?;cells.reserve(size*size);}let mut bp:Option<marks::GU> =None;
marks::jh(&self.a,&mut bp)?;read_row(&self.a,&mut cells)?;let size=self.size.unwrap_or(cells.len());self.jk(size,&dq)?;let oc=cells.len()==size*size||(cells.len()>size&&self.next.is_none());
let width=if oc{size*size}else{size};self.jl(width,cells.len())?;while cells.len()<size*size{let jg=cells.len();self.a=match self.next{Some(next)=>next,None=>{
let cause=format!("the board ends after row {} of {size}",jg/size);return Err(self.a.error(self.a.text.len(),&cause));}};marks::jh(&self.a,&mut bp)?;
read_row(&self.a,&mut cells)?;self.next=self.ca.read()?;self.jl(width,cells.len()-jg)?;}match self.next{Some(jt)=>{let cause="data after the board; its answer or output goes in a file of its own";
Err(jt.error(jt.skip(0),cause))}None=>Ok(AP{size,cells})}}fn jk(&self,size:usize,dq:&RangeInclusive<usize>)->Result<(),String>{if dq.contains(&size){
return Ok(());}let(place,least,most)=(&self.ih,dq.start(),dq.end());Err(format!("{place}the size of this board must be from {least} to {most}"))}
fn jl(&self,width:usize,found:usize)->Result<(),String>{if found==width{return Ok(());}let cause=format!("expected {width} cells on this line, found {found}");
Err(self.a.error(self.a.text.len(),&cause))}}}mod cells{use std::iter;use crate::checkers::{CY,DH,CZ,CB};use crate::maxit::MAX_VALUE;use crate::text::{
V,bm};pub const IY:&str="the rows are numbered: remove the row and column numbers";pub struct DG{pub l:u64,pub s:usize}pub fn co(text:&[u8])->DG{
let s=text.iter().take_while(|d|d.is_ascii_digit()).count();let append=|l:u64,d:&u8|l.min(MAX_VALUE.into())*10+u64::from(d-b'0');let l=text[..s].iter().fold(0,append);
DG{l,s}}pub fn pd(a:&V,cells:&mut Vec<i32>,ek:&mut bool,)->Result<(),String>{let text=&a.text[..];let mut aa=0;while aa<text.len(){while let Some(bg)=ox(&text[aa..]){
let l=|p:&[u8]|bb(p[0])*i32::from(p[1]-b'0');cells.extend(bg.chunks_exact(3).map(l));aa+=bg.len();}cells.extend(iter::from_fn(||pl(text,&mut aa)));
let g=a.skip(aa);let(l,end)=mk(a,g)?;if l==0&&*ek{return Err(a.error(g,"a second start cell: only one cell may be 0"));}*ek|=l==0;cells.push(l);
aa=end+1;}Ok(())}fn mk(a:&V,g:usize)->Result<(i32,usize),String>{let text=&a.text[..];let jc=g+usize::from(b"+-".contains(&text[g]));let DG{l,s}
=co(&text[jc..]);let end=jc+s;if text[g..].starts_with(b"::")||text[g..].starts_with(b"@@"){let cause="solve takes full fields only; `check --complete` finishes positions";
Err(a.error(g,cause))}else if end<text.len()&&!bm(text[end]){Err(a.ik(end))}else if s==0{Err(a.ik(g))}else if l>MAX_VALUE.into(){Err(a.error(g,&format!("the value is past the limit of {MAX_VALUE}"),))}
else{Ok((l as i32*if text[g]==b'-'{-1}else{1},end))}}fn ox(text:&[u8])->Option<&[u8]>{const GR:&[u8;48]=b"+1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 ";
const LX:&[u8;48]=b"-9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 ";let bg=text.get(..GR.len())?;let is_bad=|at:usize|(bg[at]<GR[at])|(bg[at]>LX[at])|(bg[at]==b',');
let mj=(0..GR.len()).fold(0,|any,at|any|u8::from(is_bad(at)));(mj==0).then_some(bg)}fn bb(d:u8)->i32{i32::from(b',')-i32::from(d)}fn pl(text:&[u8],aa:&mut usize)->Option<i32>{
const FF:u64=0x0101_0101_0101_0101;let mut ar=[0;8];ar.copy_from_slice(text.get(*aa+1..*aa+9)?);let(bb,word)=(bb(text[*aa]),u64::from_le_bytes(ar));
let jq=(!word&(FF<<4)).trailing_zeros()/8*8;let fy=(word^(FF*u64::from(b'0'))).checked_shl(64-jq)?;let mb=(fy.wrapping_add(FF*6)|fy)&(FF*0xf0);
if mb!=0||bb*bb!=1||fy==0{return None;}let gb=(fy.wrapping_mul((10<<8)|1)>>8)&0x00ff_00ff_00ff_00ff;let ng=(gb.wrapping_mul((100<<16)|1)>>16)&0xffff_0000_ffff;
let mut hu=ng.wrapping_mul((10_000<<32)|1)>>32;let mut end=*aa+1+jq as usize/8;while*text.get(end)?!=b' '{let ms=char::from(text[end]).to_digit(10)?;
hu=Some(10*hu+u64::from(ms)).filter(|&l|l<=MAX_VALUE.into())?;end+=1;}*aa=end+1;Some(bb*hu as i32)}pub fn bh(d:u8)->Option<u8>{let mut ij=[CZ,CY,DH,CB].iter().copied();
ij.find(|bh|bh.eq_ignore_ascii_case(&d))}pub fn pg(a:&V,cells:&mut Vec<u8>)->Result<(),String>{let is_exact=|d:u8|(d==CZ)|(d==CY)|(d==DH)|(d==CB);
if a.text.iter().fold(1,|all,&d|all&u8::from(is_exact(d)))==1{cells.extend_from_slice(&a.text);return Ok(());}for(aa,&d)in a.text.iter().enumerate(){
if!bm(d){match bh(d){Some(bh)=>cells.push(bh),None if d.is_ascii_digit()&&aa==a.skip(0)=>{return Err(a.error(aa,IY));}None=>return Err(a.ik(aa))}
}}Ok(())}}mod checkers{use crate::grid::AP;pub const CZ:u8=b'-';pub const CY:u8=b'+';pub const DH:u8=b'K';pub const CB:u8=b'o';const LR:[[i16;
2];4]=[[-2,-2],[-2,2],[2,-2],[2,2]];#[derive(Clone,Copy,Debug,PartialEq,Eq,PartialOrd,Ord)]pub struct AH{pub row:u16,pub column:u16}impl AH{pub fn at(row:usize,column:usize)->AH{
AH{row:row as u16+1,column:column as u16+1}}fn md(self,[dk,gf]:[i16;2])->AH{AH{row:(self.row as i16+dk)as u16,column:(self.column as i16+gf)as u16}
}fn ii(self,size:usize)->usize{usize::from(self.row/2)*(size/4+1)+usize::from(self.column/4)}}pub fn pp(board:&AP<u8>)->Option<Vec<AH>>{let mut bw=board.cells.chunks(board.size).enumerate();
let(row,cells)=bw.find(|(_,cells)|cells.contains(&CB))?;let column=cells.iter().position(|&p|p==CB)?;let ga=mr(&board.cells);let mut kg:Vec<DI> =[row+column,row+column+2].iter().filter_map(|sum|DI::new(board,(row+1)%2,sum%4,ga)).collect();
kg.sort_by_key(|oi|oi.cu);kg.into_iter().find_map(DI::qe)}fn mr(cells:&[u8])->usize{let count=|mm:&[u8]|->u8{mm.iter().map(|&p|u8::from(p==CB)).sum()}
;cells.chunks(128).map(count).map(usize::from).sum()}struct DI{size:usize,cu:AH,hd:usize,cf:Vec<u8>}impl DI{fn new(board:&AP<u8>,parity:usize,sum:usize,ga:usize)->Option<DI>{
let size=board.size;let ow=vec![CZ;size];let mo=|row:usize|board.cells.chunks(size).nth(row).unwrap_or(&ow);let opponent=|cells:&[u8],column:usize|u8::from(cells.get(column)==Some(&CB));
let mut cf:Vec<u8> =vec![0;(size/2+1)*(size/4+1)];let mut cu:Option<AH> =None;let(mut jr,mut kl)=(0,0);for row in(parity..size).step_by(2){let[eb,cells,ed]=[row.wrapping_sub(1),row,row+1].map(mo);
let mz=(sum+4-row%4)%4;for column in(mz..size).step_by(4){let(ki,gf)=(column.wrapping_sub(1),column+1);let je=[opponent(eb,ki),opponent(eb,gf),opponent(ed,ki),opponent(ed,gf),];
let bh=AH::at(row,column);cf[bh.ii(size)]=je.iter().rfold(0,|bits,gw|2*bits+gw);let hb=usize::from(je.iter().sum::<u8>());jr+=hb;if(hb==0)|(cells[column]==CY){
kl+=hb%2;}else if cells[column]==DH&&cu.is_none(){cu=Some(bh);}else{return None;}}if kl>1{return None;}}(jr==2*ga).then_some(DI{size,cu:cu?,hd:ga,cf}
)}fn qe(mut self)->Option<Vec<AH>>{let mut chain:Vec<AH> =vec![self.cu;self.hd+1];let(mut h,mut hs)=(0,self.hd);let mut db=self.cu;while h<hs{
let cf=&mut self.cf[db.ii(self.size)];if*cf==0{chain[hs]=db;hs-=1;h=h.checked_sub(1)?;db=chain[h];}else{let hq=cf.trailing_zeros()as usize;*cf^=1<<hq;
db=db.md(LR[hq]);let fe=1<<(3-hq);self.cf[db.ii(self.size)]^=fe;h+=1;chain[h]=db;}}Some(chain)}}}mod cli{use std::env;use std::ffi::{OsStr,OsString}
;use std::io::{self,Write};use std::time::{Duration,Instant};use crate::board::{self,CX};use crate::grid::AP;use crate::{checkers,colours,maxit,output,text}
;const LQ:&str="\
Print the best answer to a Maxit field or a checkers board

Usage: solve [FILE] [--echo] [--time-limit SECONDS] [--verbose]

  [FILE]                The board [default: standard input]
  --echo                Print the board before the answer, for `check`
  --time-limit SECONDS  Stop proving a Maxit score after this long [default: 2]
  --verbose             Give the score, bound and proof status on standard error
";
const LV:f64=1e9;struct FK{bs:Option<OsString>,bd:bool,cv:bool,gn:Duration}impl FK{fn parse(mut jd:impl Iterator<Item=OsString>)->Result<FK,String>{
let mut be=FK{bs:None,bd:false,cv:false,gn:maxit::LP};while let Some(ec)=jd.next(){let word=ec.to_string_lossy();let ns=word=="-"||!word.starts_with('-');
match word.split_once('=').unwrap_or((&word,"")){("--echo","")=>be.bd=true,("--verbose","")=>be.cv=true,("--time-limit","")=>{be.gn=eu(&jd.next().unwrap_or_default())?;
}("--time-limit",l)=>be.gn=eu(l.as_ref())?,_ if ns&&be.bs.is_none()=>be.bs=Some(ec),_=>return Err(format!("unexpected argument {word:?}; see --help"))}
}Ok(be)}}fn eu(word:&OsStr)->Result<Duration,String>{match word.to_string_lossy().parse::<f64>(){Ok(eu)if(0.0..=LV).contains(&eu)=>{Ok(Duration::from_secs_f64(eu))}
_=>Err(format!("--time-limit takes seconds, not {word:?}"))}}pub fn bg()->Result<(),String>{if env::args_os().any(|ec|ec=="--help"||ec=="-h"){
let _=io::stdout().write_all(LQ.as_bytes());return Ok(());}let be=FK::parse(env::args_os().skip(1))?;let bj=Instant::now()+be.gn;let bs=be.bs.as_deref().filter(|&name|name!="-");
let mut f=text::open(bs,be.bd)?;let board=board::read(&mut f)?;let mw=io::stdout().write_all(&f.nm());let mi=mw.and_then(|()|match board{CX::Maxit(cg)=>mh(&cg,be.cv,bj),CX::Checkers(board)=>mg(&board,be.cv)}
);match mi{Err(error)if error.kind()!=io::ErrorKind::BrokenPipe=>{Err(format!("cannot write: {error}"))}_=>Ok(())}}pub fn ep(message:&str){let _=writeln!(io::stderr(),"solve: {message}");
}fn mh(cg:&AP<i32>,cv:bool,bj:Instant)->io::Result<()>{let graph=maxit::U::new(cg);let ex=maxit::pq(&graph,bj);if cv||ex.aj>0{let(mut score,mut from)=(0,graph.fb);
for to in ex.clone().f(&graph){score+=graph.af(from,to);from=to;}let proof=if ex.aj==0{"proved optimal"}else{"not proved within --time-limit"}
;ep(&format!("score {score}, bound {}, {proof}",score+ex.aj));}output::ad(ex.f(&graph),cg.size)}fn mg(board:&AP<u8>,cv:bool)->io::Result<()>{
if let Some(checkers::AH{row,column})=colours::nb(board){ep(&format!("warning: the square at row {row}, column {column} is off its colour"));
}let ll=checkers::pp(board);if cv{match&ll{Some(chain)=>ep(&format!("jumps: {}",chain.len()-1)),None=>ep("proved impossible")}}match ll{Some(chain)=>output::chain(&chain,board.size),None=>writeln!(io::stdout(),"impossible")}
}}mod colours{use crate::checkers::{CY,CZ,AH};use crate::grid::AP;pub fn nb(board:&AP<u8>)->Option<AH>{let(size,cells)=(board.size,&board.cells);
let empty=cells.iter().position(|&p|p==CZ||p==CY)?;let ol=(empty/size+empty%size+usize::from(cells[empty]==CY))%2;let pu:Vec<bool> =(0..=size).map(|at|at%2==ol).collect();
for(row,cells)in cells.chunks(size).enumerate(){let mx=cells.iter().zip(&pu[row%2..]);let mut jw=mx.map(|(&p,&nt)|(p==CZ)!=nt);if jw.clone().fold(0,|any,he|any|u8::from(he))==1{
let column=jw.position(|he|he)?;return Some(AH::at(row,column));}}None}}mod grid{pub struct AP<Cell>{pub size:usize,pub cells:Vec<Cell>}}mod marks{
use crate::text::{V,bm};#[derive(Clone,Copy,PartialEq)]pub struct GU{en:usize,fp:usize}pub fn jh(a:&V,qa:&mut Option<GU>)->Result<(),String>{
if a.fw{return Ok(());}jj(a,b',',b" \t;|\"")?;jj(a,b' ',b",;|\"")?;let nj=a.text[a.skip(0)..].contains(&b' ');let count=|aj:&[u8],marks:&[u8]|aj.iter().filter(|d|marks.contains(d)).count();
let width=|aj:&[u8]|match count(aj,b",;|"){0 if!nj=>count(aj,b"\t"),marks=>marks};let(en,cells)=a.text.split_at(a.skip(0));let jz=cells.split(|&d|!bm(d)).filter(|aj|!aj.is_empty());
let fp=jz.clone().map(width).min().unwrap_or(0);let mut empty=jz.clone().find(|aj|count(aj,b",;|")>1||width(aj)>fp.max(1));let bp=GU{en:count(en,b",;|"),fp}
;let ny=bp.en>0&&cells[0]==b'0';if fp>0&&!ny&&*qa.get_or_insert(bp)!=bp{empty=empty.or(Some(en));}match empty{Some(aj)=>Err(a.error(a.km(aj),"an empty cell: every cell needs a value",)),None=>Ok(())}
}fn jj(a:&V,bv:u8,oz:&[u8])->Result<(),String>{let gc=a.text.split(|d|oz.contains(d));let gc=gc.filter(|es|es.iter().any(|&d|d!=bv));if gc.clone().nth(1).is_none(){
return Ok(());}for es in gc{let mut dl=es.split(|&d|d==bv).filter(|ej|!ej.is_empty());let bl=dl.next().unwrap_or(es);let co=bl.len()-usize::from(b"+-".contains(&bl[0]));
let count=dl.clone().count();if count==0||!dl.clone().flatten().all(u8::is_ascii_digit){continue;}let cause=if co<=3&&dl.all(|ej|ej.len()==3){
"a thousands mark: write each number as plain digits"}else if bv==b','&&count==1&&es.last()!=Some(&bv){"a decimal comma, or mixed separators: values are whole numbers"}
else{continue;};return Err(a.error(a.km(bl)+bl.len(),cause));}Ok(())}}mod maxit{use std::time::{Duration,Instant};use self::bits::J;use self::flow::I;
pub use self::graph::U;use self::graph::B;use self::parity::{CM,DX};use self::paths::BC;pub const DV:usize=2000;pub const MAX_VALUE:u32=1_000_000_000;
pub const LP:Duration=Duration::from_secs(2);const LY:usize=5;const LN:i64=4*(DV*DV)as i64*MAX_VALUE as i64;#[derive(Clone,Default)]pub struct DZ{
ad:J,end:B,pub aj:i64}impl DZ{pub fn f<'a>(self,graph:&'a U)->impl Iterator<Item=B>+'a{trail::f(graph,self.ad,self.end)}}#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct DU{
o:i64,a:B}pub fn pq(graph:&U,bj:Instant)->DZ{let mut w=BC::new(graph);let na=[graph.fa,graph.fb][graph.size%2];let mut flow=balance::ml(graph,&mut w,na);
let mut by=by(&flow,&mut w);let mut ey=JA{w,bj,fo:DZ::default(),br:None};while let Some(eg)=by.pop(){if Some(eg.o)<=ey.br{continue;}flow.ot(eg.a);
if let(Err(CC{o}),Some(score))=(ey.px(&mut flow,eg.o),ey.br,){let mn=by.iter().map(|m|m.o);ey.fo.aj=mn.fold(o.max(score),i64::max)-score;break;
}}ey.fo}fn by(flow:&I,w:&mut BC)->Vec<DU>{let graph=flow.graph;if flow.end==graph.fa{return vec![DU{o:flow.o,a:flow.end}];}let aq=flow.o+flow.c[flow.end];
let mut by:Vec<DU> =Vec::new();for(a,r)in w.mt(flow,flow.end){if a!=graph.fa{let o=aq-flow.c[a]-r;by.push(DU{o,a});}}by.sort_unstable();let np=|eg:&DU|flow.am(eg.a).count()<2;
if let Some(mv)=by.iter().rposition(np){by[mv..].rotate_left(1);}by}struct CC{o:i64}struct JA{w:BC,bj:Instant,fo:DZ,br:Option<i64>}impl JA{fn px(&mut self,flow:&mut I,o:i64)->Result<(),CC>{
if self.kb(){return Err(CC{o});}else if!balance::ia(flow,&mut self.w,self.br)||self.la(flow,LY){return Ok(());}self.hf(flow)}fn la(&mut self,flow:&I,jp:usize)->bool{
let end=flow.end;let am:Vec<B> =flow.am(end).collect();if am.is_empty()||am.len()>2*jp{return am.is_empty()&&self.hf(flow).is_ok();}[(end,am[0]),(am[0],end)].iter().all(|&(from,to)|{
let mut flow=flow.clone();flow.kr(from,to);!balance::ia(&mut flow,&mut self.w,self.br)||self.la(&flow,jp-1)})}fn hf(&mut self,flow:&I)->Result<(),CC>{
let(end,o)=(flow.end,flow.o);let am=flow.am(end).count();if Some(o)<=self.br{return Ok(());}else if am==0{self.kf(o,flow.ad(),end);}else if let Some(hk)=self.ni(flow.clone(),am/4){
self.hf(&hk).map_err(|_|CC{o})?;}let dm=self.br.map_or(LN,|score|o-score);if dm>0{let mut parity=DX::new(flow);let pa=parity.fill(dm,self.br.and(Some(self.bj)));
let o=o-parity.mq();match pa{CM::Filled=>self.kf(o,parity.nn(),end),CM::Beaten=>{}CM::CC=>return Err(CC{o})}}Ok(())}fn ni<'a>(&mut self,mut flow:I<'a>,am:usize)->Option<I<'a>>{
while flow.am(flow.end).count()>am{let m=flow.am(flow.end).next()?;flow.kr(flow.end,m);if self.kb()||!balance::ia(&mut flow,&mut self.w,self.br){
return None;}}Some(flow)}fn kb(&self)->bool{self.br.is_some()&&Instant::now()>=self.bj}fn kf(&mut self,score:i64,ad:J,end:B){self.br=Some(score);
self.fo=DZ{ad,end,aj:0};}}mod balance{use super::flow::I;use super::graph::{U,B};use super::paths::BC;use super::{prices,ties};const LU:usize=99;
pub fn ml<'a>(graph:&'a U,w:&mut BC,end:B)->I<'a>{let mut flow=I::new(graph,end,vec![0;graph.f().len()]);ties::drain(&mut flow);let mut ef=flow.c.clone();
let mut em=i32::MAX;let mut ht=0;let mut kz=0;while ky(&mut flow,w,None)==CN::Dear{le(&mut flow,w);let cr:i32=flow.y.iter().map(|y|y.abs()).sum();
let qh=graph.f().len()/if ht>0&&kz<3{8}else{1};if ht<LU&&cr as usize>qh{if cr>em{ef.clone_from(&flow.c);kz+=1;}let ok=oj(&flow,&ef);ef=flow.c;
flow=ok;ht+=1;}else{flow.il(|_,_,_,_|());}em=cr;ties::drain(&mut flow);}flow}pub fn ia(flow:&mut I,w:&mut BC,go:Option<i64>)->bool{loop{match ky(flow,w,go){
CN::Balanced=>return Some(flow.o)>go,CN::Stuck=>return false,CN::Dear=>{le(flow,w);flow.il(|_,_,_,_|());ties::drain(flow);}}}}#[derive(PartialEq)]enum CN{
Balanced,Dear,Stuck}fn ky(flow:&mut I,w:&mut BC,go:Option<i64>)->CN{let f=flow.graph.f().len();let mf=flow.graph.size.pow(2)/4+10_000;let mut ir=0;
while let Some(ac)=(ir..f).chain(0..ir).find(|&a|flow.y[a]>0){if w.ei>mf{w.ei=0;return CN::Dear;}let dm=go.map(|score|flow.o-score);match w.n(flow,ac,dm){
Some(n)=>flow.kt(&n),None=>return CN::Stuck}ir=ac+1;}CN::Balanced}fn le(flow:&mut I,w:&mut BC){let ez:Vec<B> =flow.graph.f().filter(|&a|flow.y[a]>0).collect();
w.pv(flow,&ez);w.ei=0;}fn oj<'a>(flow:&I<'a>,ef:&[i64])->I<'a>{let gk=flow.c.iter().zip(ef);let gk:Vec<i64> =gk.map(|(now,hc)|now-hc).collect();
let(bn,ch)=prices::li(&gk,prices::IZ);let me=flow.c.iter().zip(gk).map(|(now,bx)|now+bx.clamp(bn,ch)-bn).collect();I::new(flow.graph,flow.end,me)}
}mod bits{use std::{array,iter};#[derive(Clone,Default)]pub struct J{ck:usize,bq:Vec<u64>}impl J{pub fn new(bw:usize,ha:usize)->J{let ck=(ha-1)/64+1;
let bq=vec![0;bw*ck];J{ck,bq}}pub fn row(&self,row:usize)->&[u64]{&self.bq[row*self.ck..][..self.ck]}pub fn ic(&mut self,row:usize)->&mut[u64]{
&mut self.bq[row*self.ck..][..self.ck]}pub fn count(&self,row:usize)->usize{self.row(row).iter().map(|word|word.count_ones()as usize).sum()}pub fn get(&self,row:usize,column:usize)->bool{
(self.bq[row*self.ck+column/64]>>(column%64))&1==1}pub fn z(&mut self,row:usize,column:usize,l:bool){let word=&mut self.bq[row*self.ck+column/64];
*word=(*word&!(1<<(column%64)))|(u64::from(l)<<(column%64));}pub fn bv(&mut self,row:usize,t:&[i32],test:impl Fn(i32)->bool){let bits:[u32;32]=array::from_fn(|x|1<<x);
let half=|t:&[i32]|{let mc=|all:u32,(&l,&gw):(&i32,&u32)|all|if test(l){gw}else{0};u64::from(t.iter().zip(&bits).fold(0,mc))};for(word,t)in self.ic(row).iter_mut().zip(t.chunks(64)){
*word=match t.len(){64=>half(&t[..32])|(half(&t[32..])<<32),_=>half(t)|(half(t.get(32..).unwrap_or(&[]))<<32)};}}}pub fn fz(x:usize,mut word:u64)->impl Iterator<Item=usize>{
iter::from_fn(move||{let column=x*64+word.trailing_zeros()as usize;word&=word.checked_sub(1)?;Some(column)})}}mod flow{use super::bits::{self,J}
;use super::graph::{U,B};use super::prices::{self,DJ};const FJ:usize=16;#[derive(Clone,Copy)]pub struct GS{pub to:u32,pub af:i32}#[derive(Clone)]pub struct I<'a>{
pub graph:&'a U<'a>,pub end:B,pub ai:J,gv:Vec<(B,B)>,pub y:Vec<i32>,pub c:Vec<i64>,pub o:i64,pub ties:J,pub ab:Vec<Vec<GS>>,pub fv:Vec<i64>,windows:Vec<i32>}
impl<'a>I<'a>{pub fn new(graph:&'a U,end:B,prices:Vec<i64>)->I<'a>{let(size,f)=(graph.size,graph.f().len());let mut flow=I{graph,end,ai:J::new(f,size),gv:Vec::new(),y:vec![0;
f],c:prices::hk(graph,prices),o:0,ties:J::new(f,size),ab:vec![Vec::new();f],fv:vec![0;f],windows:Vec::new()};flow.windows=vec![prices::lj(graph,&flow.c,FJ);
f];let mut jy=J::new(1,size);flow.il(|flow,a,al,c|{flow.ai.bv(a,al,|er|er>c);jy.bv(0,graph.bk(a),|af|af>0);flow.y[a]=size as i32;for(at,ai)in flow.ai.ic(a).iter_mut().enumerate(){
*ai|=flow.ties.row(a)[at]&jy.row(0)[at];flow.y[a]-=2*ai.count_ones()as i32;}});let(row,column)=(graph.fb,graph.fa);for(from,to)in[(row,column),(column,row)]{
flow.y[from]+=if flow.cs(from,to){1}else{-1};flow.jf(from,to);}flow.y[row]+=1;flow.y[end]-=1;flow}pub fn il(&mut self,mut visit:impl FnMut(&mut Self,B,&[i32],i32)){
let graph=self.graph;let cj=DJ::new(&self.c);let mut al:Vec<i32> =Vec::new();let mut ab=J::new(1,graph.size);for a in graph.f(){let c=self.c[a]-cj.al(graph,a,&mut al);
let is=c as i32;self.ties.bv(a,&al,|er|er==is);if!cj.is_exact||c!=is.into(){for to in graph.bi(a){self.ties.z(a,graph.x(to),self.hz(a,to)==0);
}}let aw=self.nc(a,&al,is,&mut ab);self.fv[a]=self.c[a]-i64::from(aw);self.on(a,if aw>0{ab.row(0)}else{&[]});visit(self,a,&al,prices::ie(c));
}}fn nc(&mut self,a:B,al:&[i32],c:i32,ab:&mut J)->i32{const IX:i32=1<<30;let(least,most)=(FJ/2,FJ*4);if self.ties.count(a)>most{return 0;}let aw=&mut self.windows[a];
let(mut lf,mut gp)=(0,IX);loop{*aw=(*aw).clamp(1,gp-1);let(op,width)=(c.wrapping_sub(*aw-1),2**aw as u32-1);ab.bv(0,al,|er|{(er.wrapping_sub(op)as u32)<width}
);match ab.count(0){count if count>most&&*aw>1=>gp=*aw,count if count<least.min(al.len())&&*aw<gp/4=>{lf=*aw}_=>return*aw}*aw=if gp==IX{*aw*4}
else{lf.max(*aw/4)};}}fn on(&mut self,a:B,cells:&[u64]){let(bk,g)=(self.graph.bk(a),self.graph.bi(a).start);self.ab[a].clear();self.ab[a].reserve(FJ*3/2);
for(at,&word)in cells.iter().enumerate(){self.ab[a].extend(bits::fz(at,word).map(|p|GS{to:(g+p)as u32,af:bk[p]}));}}pub fn cs(&self,from:B,to:B)->bool{
self.ai.get(from,self.graph.x(to))}pub fn am(&self,a:B)->impl Iterator<Item=B>+'_{let od=move|&to:&B|!self.cs(a,to)&&!self.cs(to,a);self.graph.bi(a).filter(od)}
pub fn ad(&self)->J{let mut ad=self.ai.clone();for&(from,to)in&self.gv{ad.z(from,self.graph.x(to),false);}ad}fn hz(&self,from:B,to:B)->i64{self.graph.af(from,to)+self.c[to]-self.c[from]}
fn jf(&mut self,from:B,to:B){self.ai.z(from,self.graph.x(to),true);self.gv.push((from,to));}fn ph(&mut self,from:B,to:B){self.ai.z(from,self.graph.x(to),false);
let(af,to)=(self.graph.af(from,to)as i32,to as u32);let ab=&mut self.ab[from];if self.c[from]>self.fv[from]&&ab.iter().all(|ab|ab.to!=to){ab.push(GS{
to,af});}}fn push(&mut self,from:B,to:B){if self.cs(to,from){self.ph(to,from);}else{self.ai.z(from,self.graph.x(to),true);}self.y[from]-=1;self.y[to]+=1;
}pub fn kt(&mut self,n:&[B]){let nd=self.y[n[0]]>1&&self.y[n[n.len()-1]]< -1&&n.windows(2).all(|bx|self.cs(bx[1],bx[0]));for _ in 0..1+usize::from(nd){
for bx in n.windows(2){self.push(bx[0],bx[1]);}}}pub fn kr(&mut self,from:B,to:B){self.push(from,to);self.jf(to,from);}pub fn ot(&mut self,to:B){
self.y[self.end]+=1;self.y[to]-=1;self.o+=self.c[self.end]-self.c[to];self.end=to;}}}mod graph{use std::array;use std::ops::Range;use super::bits::{
self,J};use crate::grid::AP;pub type B=usize;pub struct U<'a>{pub size:usize,pub fb:B,pub fa:B,kw:&'a[i32],fr:Vec<i32>}impl U<'_>{pub fn new(cg:&AP<i32>)->U<'_>{
const DT:usize=8;let(size,cells)=(cg.size,&cg.cells);let mut fr:Vec<i32> =vec![0;size*size+DT];for h in(0..size).step_by(DT).rev(){let bw:[&[i32];
DT]=array::from_fn(|row|&cells[(h+row)%size*size..][..size]);for column in 0..size{let bk:[i32;DT]=array::from_fn(|row|-bw[row][column]);fr[column*size+h..][..DT].copy_from_slice(&bk);
}}let start=cells.iter().position(|&l|l==0).unwrap_or(0);U{size,fb:start/size,fa:size+start%size,kw:cells,fr}}pub fn f(&self)->Range<B>{0..2*self.size}
pub fn bk(&self,a:B)->&[i32]{let ag=[self.kw,&self.fr][self.ag(a)];&ag[self.x(a)*self.size..][..self.size]}pub fn af(&self,from:B,to:B)->i64{
self.bk(from)[self.x(to)].into()}pub fn ag(&self,a:B)->usize{usize::from(a>=self.size)}pub fn x(&self,a:B)->usize{a-self.ag(a)*self.size}pub fn bi(&self,a:B)->Range<B>{
let g=(1-self.ag(a))*self.size;g..g+self.size}pub fn ig(&self,test:impl Fn(B)->bool)->J{let mut z=J::new(2,self.size);for a in self.f(){self.et(&mut z,a,test(a));
}z}pub fn et(&self,z:&mut J,a:B,nv:bool){z.z(self.ag(a),self.x(a),nv);}pub fn jx(&self,z:&J,a:B,cells:impl Iterator<Item=u64>,)->Option<B>{let mut bq=cells.zip(z.row(1-self.ag(a))).enumerate();
let p=bq.find_map(|(at,(cells,z))|bits::fz(at,cells&z).next())?;Some(self.bi(a).start+p)}}}mod parity{use std::cmp::Reverse;use std::collections::BinaryHeap;
use std::iter;use std::time::Instant;use super::bits::J;use super::flow::I;use super::graph::{U,B};#[derive(Clone,Copy,PartialEq)]struct K{a:B,m:B,ct:bool}
impl K{fn bz(a:B)->K{K{a,m:a,ct:true}}}type AX=usize;#[derive(Clone,Default)]struct DW{c:i64,az:i64,entry:Option<K>,bf:Option<AX>,f:usize,aq:Option<K>,au:Vec<(AX,K)>}
pub enum CM{Filled,Beaten,CC}pub struct DX<'a>{flow:&'a I<'a>,graph:&'a U<'a>,end:B,bo:J,hh:Vec<K>,bz:Vec<B>,q:Vec<DW>,hi:Vec<AX>,h:Vec<AX>,fq:Vec<i64>,next:Vec<Option<(i64,K)>>,ce:BinaryHeap<Reverse<(i64,B)>>,dr:Vec<B>,ak:i64}
impl<'a>DX<'a>{pub fn new(flow:&'a I<'a>)->DX<'a>{let(graph,end,f)=(flow.graph,flow.end,flow.c.len());let av=|c:&i64|DW{c:2*(c-flow.c[end]),f:1,..DW::default()}
;let bz:Vec<B> =flow.am(end).collect();let mut bo=flow.ad();for&a in&bz{bo.z(a,graph.x(end),true);}DX{flow,graph,end,bo,hh:Vec::new(),bz,q:flow.c.iter().map(av).collect(),hi:Vec::new(),h:graph.f().collect(),fq:vec![0;
f],next:vec![None;f],ce:BinaryHeap::new(),dr:Vec::new(),ak:0}}pub fn fill(&mut self,dm:i64,bj:Option<Instant>)->CM{let bu=2*dm-1;while let Some(&gg)=self.bz.last(){
if self.ak>=bu{return CM::Beaten;}else if bj.iter().any(|&bj|Instant::now()>=bj){return CM::CC;}self.w(gg,bu);}CM::Filled}pub fn mq(&self)->i64{
(self.ak+1)/2}pub fn nn(mut self)->J{for K{a,m,..}in self.hh{let(ld,fm)=(self.graph.x(m),self.graph.x(a));if self.bo.get(a,ld)&&self.bo.get(m,fm){
self.bo.z(a,ld,false);self.bo.z(m,fm,false);}}self.bo}fn w(&mut self,gg:B,bu:i64){self.oy();self.q.iter_mut().for_each(|av|av.az=0);self.next.fill(None);
self.ce.clear();self.dr.clear();self.js(K::bz(gg));loop{let mut oo=self.bz.iter().map(|&a|K::bz(a));if let Some(e)=oo.find(|&e|self.hp(e)){self.bz.retain(|&a|a!=gg&&a!=e.a);
return self.ne(e);}while let Some(a)=self.dr.pop(){self.scan(a,bu);}let po=self.q[self.h.len()..].iter().filter(|av|av.az<0);let lc=po.map(|av|self.ak-av.c).fold(bu,i64::min);
match self.ce.pop(){Some(Reverse((ak,a)))if ak<lc=>{self.lb(ak);self.nf(a);}_=>return self.lb(lc)}}}fn lb(&mut self,ak:i64){let bx=ak-self.ak;
if bx>0{self.ak=ak;for av in&mut self.q{av.c-=bx*av.az;}for(a,&h)in self.h.iter().enumerate().filter(|&(a,&h)|h!=a){self.fq[a]-=bx*self.q[h].az;
}}}fn nf(&mut self,a:B){if let Some((_,ay))=self.next[a].filter(|&(ee,_)|ee==self.ak){self.next[a]=None;let cq=self.df(ay);let(from,to)=(self.h[ay.a],self.h[cq.a]);
if self.q[to].az==0{return self.js(cq);}else if from!=to||from==a{self.pn(ay);}self.dr.push(a);}}fn js(&mut self,e:K){let id=self.h[e.a];self.q[id].az=-self.bb(id,e);
self.q[id].entry=Some(e);let f=if id==e.a{id..id+1}else{self.graph.f()};for a in f{if self.h[a]==id{self.next[a]=None;self.dr.push(a);}}}fn scan(&mut self,a:B,bu:i64){
let from=self.h[a];let(bi,prices)=(self.graph.bi(a),&self.flow.c);let al=self.graph.bk(a).iter().zip(&prices[bi.clone()]);let nw=|&(_,(&af,c)):&(B,(&i32,&i64))|{
(i64::from(af)+c-prices[a]).abs()<=bu};for(m,(&af,_))in bi.zip(al).filter(nw){let to=self.h[m];let kc=m==self.end;let is_pinned=||self.flow.cs(a,m)&&self.flow.cs(m,a);
if af==0||to==from||(kc&&(from!=a||is_pinned())){continue;}let pm=self.q[a].c-self.q[m].c-2*i64::from(af);for ct in[true,false]{let e=K{a,m,ct}
;if!self.hp(e){continue;}let cq=self.df(e);let gj=self.bb(a,e)*pm+self.bb(from,e)*self.fq[a]+self.bb(to,cq)*self.fq[m];let(hm,qd)=match self.q[to].az{
_ if kc=>(a,gj),0=>(m,gj),_ if!self.hp(cq)=>continue,_ if self.q[to].f<self.q[from].f=>(m,gj/2),_=>(a,gj/2)};let ee=self.ak+qd;if self.next[hm].iter().all(|&(of,_)|ee<of){
self.next[hm]=Some((ee,e));self.ce.push(Reverse((ee,hm)));}}}}fn df(&self,K{a,m,ct}:K,)->K{let(a,m)=if m==self.end{(a,m)}else{(m,a)};K{a,m,ct:!ct}
}fn hv(&self,e:K)->(B,usize){let(from,to)=if e.ct{(e.a,e.m)}else{(e.m,e.a)};(from,self.graph.x(to))}fn bb(&self,id:AX,e:K)->i64{let(from,p)=self.hv(e);
let nz=match self.q[id].aq{Some(aq)=>e!=aq,None=>e==K::bz(e.a)||self.bo.get(from,p)!=e.ct};2*i64::from(nz)-1}fn hp(&self,e:K)->bool{let id=self.h[e.a];
self.bb(id,e)==self.q[id].az}fn fe(&self,a:B)->Vec<K>{let entry=|a:B|self.q[self.h[a]].entry;let hc=|e:&K|entry(e.m).filter(|_|e.m!=e.a);iter::successors(entry(a),hc).collect()}
fn pn(&mut self,ay:K){let mut dk=self.fe(ay.a);let mut up=self.fe(self.df(ay).a);let mut aq:Option<K> =None;while!dk.is_empty()&&dk.last()==up.last(){
aq=dk.pop();up.pop();}let om=dk.iter().rev().map(|&e|self.df(e)).chain([ay]).chain(up);let au:Vec<(AX,K)> =om.map(|e|(self.h[e.a],e)).collect();
let id=self.hi.pop().unwrap_or(self.q.len());for&(ae,_)in&au{self.q[ae].bf=Some(id);}let mut f=0;for(a,h)in self.h.iter_mut().enumerate(){let ae=&self.q[*h];
if ae.bf.is_some(){if*h==a||ae.az<0{self.dr.push(a);}*h=id;f+=1;}}for&(ae,_)in&au{self.q[ae].az=0;}self.q.resize(self.q.len().max(id+1),DW::default());
self.q[id]=DW{c:0,az:1,entry:aq,bf:None,f,aq,au};}fn oy(&mut self){let mut hx:Vec<AX> =self.h.clone();hx.sort_unstable();hx.dedup();let mut hy:Vec<(AX,AX)> =hx.iter().map(|&id|(id,id)).collect();
while let Some((id,h))=hy.pop(){let av=&mut self.q[id];if id==h{av.bf=None;}if id<self.h.len(){self.h[id]=h;}else if id==h&&av.c==0{hy.extend(av.au.drain(..).map(|(ae,_)|(ae,ae)));
self.hi.push(id);}else{hy.extend(av.au.iter().map(|&(ae,_)|(ae,h)));}}}fn ne(&mut self,last:K){let mut n=self.fe(last.a);n.pop();let pw=n.iter().flat_map(|&e|[e,self.df(e)]).chain([last]);
let mut fd:Vec<(AX,K)> =pw.map(|e|(self.h[e.a],e)).collect();fd.retain(|&visit|self.ke(visit));while let Some((id,ay))=fd.pop(){self.pc(id,ay,&mut n,&mut fd);
}for&e in&n{let(from,p)=self.hv(e);let lk=self.bo.get(from,p);self.bo.z(from,p,!lk);if e.m==self.end{let(from,p)=self.hv(self.df(e));self.bo.z(from,p,lk);
}}self.hh.append(&mut n);}fn ke(&self,(id,e):(AX,K))->bool{self.q[id].aq.iter().any(|&aq|aq!=e)}fn pc(&mut self,id:AX,ay:K,n:&mut Vec<K>,fd:&mut Vec<(AX,K)>,){
let mut ae=ay.a;while let Some(bf)=self.q[ae].bf.filter(|&bf|bf!=id){ae=bf;}let au=&self.q[id].au;let place=au.iter().take_while(|eo|eo.0!=ae).count();
let nh=self.bb(ae,au[place].1)==self.bb(ae,ay);let mut kk:Vec<(AX,K)> =vec![(ae,ay)];for x in if nh{0..place}else{place..au.len()}{let(eo,next)=(au[x],au[(x+1)%au.len()].0);
n.push(eo.1);kk.extend([eo,(next,self.df(eo.1))]);}fd.extend(kk.into_iter().filter(|&visit|self.ke(visit)));self.q[id].au.rotate_left(place);
self.q[id].aq=Some(ay);}}}mod paths{use std::cmp::Reverse;use std::collections::BinaryHeap;use std::iter;use super::DV;use super::bits::{self,J}
;use super::flow::I;use super::graph::{U,B};const EA:i64=i64::MAX/4;#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct AO(i64);impl AO{const FG:i64=(2*DV).next_power_of_two()as i64;
const IU:u32=AO::FG.trailing_zeros()+1;fn ew(r:i64,a:B)->AO{AO((r<<AO::IU)|a as i64)}fn gh(r:i64,a:B)->AO{AO(AO::ew(r,a).0|AO::FG)}fn r(self)->i64{
self.0>>AO::IU}fn nr(self)->bool{self.0&AO::FG!=0}fn a(self)->B{(self.0%AO::FG)as B}}#[derive(Default)]pub struct BC{r:Vec<i64>,bf:Vec<B>,dp:Vec<B>,gq:J,ce:BinaryHeap<Reverse<AO>>,bt:i64,dc:i64,gl:bool,ip:Option<B>,pub ei:usize}
impl BC{pub fn new(graph:&U)->BC{BC{r:vec![EA;graph.f().len()],bf:vec![0;graph.f().len()],gq:graph.ig(|_|true),..BC::default()}}pub fn n(&mut self,flow:&mut I,ac:B,bu:Option<i64>)->Option<Vec<B>>{
self.gl=true;self.bg(flow,&[ac],bu.unwrap_or(EA));let fm=|&a:&B|(a!=ac).then_some(self.bf[a]);let mut n:Vec<B> =iter::successors(Some(self.ip?),fm).collect();
n.reverse();self.kv(flow,self.dc);Some(n)}pub fn pv(&mut self,flow:&mut I,ez:&[B]){self.gl=false;self.bg(flow,ez,EA);let my=self.dp.last().map_or(0,|&a|self.r[a]);
self.kv(flow,my);}pub fn mt(&mut self,flow:&I,ac:B)->Vec<(B,i64)>{self.gl=false;self.bg(flow,&[ac],EA);self.dp.iter().map(|&a|(a,self.r[a])).collect()}
fn kv(&self,flow:&mut I,s:i64){for&a in&self.dp{let jv=s-self.r[a];flow.c[a]-=jv;flow.o-=jv*i64::from(flow.y[a]);}}fn bg(&mut self,flow:&I,ez:&[B],bu:i64){
self.r.fill(EA);for a in self.dp.drain(..){flow.graph.et(&mut self.gq,a,true);}self.ce.clear();self.bt=0;self.dc=bu;self.ip=None;for&ac in ez{
self.hn(flow,ac,ac,0);}let mut kx=0;while self.bt<self.dc{if let Some(&a)=self.dp.get(kx){kx+=1;self.pk(flow,a);continue;}let cp=match self.ce.pop(){
Some(Reverse(cp))if cp.r()<self.dc=>cp,_=>return};self.bt=cp.r();if cp.nr(){self.gh(flow,cp.a());}else if self.bt==self.r[cp.a()]{self.ew(flow.graph,cp.a());
}}}fn pk(&mut self,flow:&I,a:B){let(bt,c)=(self.bt,flow.c[a]);for ab in&flow.ab[a]{let to=ab.to as B;let ak=c-flow.c[to]-i64::from(ab.af);let ib=self.r[to].min(self.dc)-bt;
if(ak as u64)<ib.max(0)as u64&&!flow.cs(a,to){self.hn(flow,a,to,bt+ak);}}let cq=bt+c-flow.fv[a];if cq<=bt{self.gh(flow,a);}else{self.ce.push(Reverse(AO::gh(cq,a)));
}}fn gh(&mut self,flow:&I,a:B){let(bk,g)=(flow.graph.bk(a),flow.graph.bi(a).start);let aq=self.r[a]+flow.c[a];for(at,ai)in flow.ai.row(a).iter().enumerate(){
self.ei+=2;for p in bits::fz(at,self.gq.row(flow.graph.ag(g))[at]&!ai){self.ei+=1;let to=g+p;let r=aq-flow.c[to]-i64::from(bk[p]);if r<self.r[to].min(self.dc){
self.hn(flow,a,to,r);}}}}fn hn(&mut self,flow:&I,from:B,to:B,r:i64){self.r[to]=r;self.bf[to]=from;if self.gl&&flow.y[to]<0{self.ip=Some(to);self.dc=r;
}else if r==self.bt{self.ew(flow.graph,to);}else{self.ce.push(Reverse(AO::ew(r,to)));}}fn ew(&mut self,graph:&U,a:B){graph.et(&mut self.gq,a,false);
self.dp.push(a);}}}mod prices{use super::MAX_VALUE;use super::graph::{U,B};const FL:i64=1_100_000_000;const FI:i64=FL+MAX_VALUE as i64;pub const IZ:usize=64;
pub struct DJ{gz:[i64;2],prices:Vec<i32>,pub is_exact:bool}impl DJ{pub fn new(prices:&[i64])->DJ{let mut cj=DJ{gz:[0;2],prices:Vec::new(),is_exact:true}
;for(ag,prices)in prices.chunks(prices.len()/2).enumerate(){let cd=cd(prices,usize::MAX);cj.gz[ag]=cd;cj.prices.extend(prices.iter().map(|c|(c-cd)as i32));
cj.is_exact&=prices.iter().all(|c|(c-cd).abs()<=FL);}cj}pub fn al(&self,graph:&U,a:B,al:&mut Vec<i32>)->i64{let ad=graph.bk(a).iter().zip(&self.prices[graph.bi(a)]);
al.clear();al.extend(ad.map(|(af,&c)|af.wrapping_add(c)));self.gz[1-graph.ag(a)]}}pub fn li(t:&[i64],iq:usize)->(i64,i64){let(mut t,jo)=(t.to_vec(),t.len()/iq);
let bn=*t.select_nth_unstable(jo).1;let last=t.len()-1;(bn,*t.select_nth_unstable(last-jo).1)}fn cd(prices:&[i64],iq:usize)->i64{let(bn,ch)=li(prices,iq);
(bn+ch)/2}fn jm(prices:&mut[i64]){let cd=cd(prices,IZ);for c in prices{*c=(*c).clamp(cd-FL,cd+FL);}}pub fn ie(c:i64)->i32{c.clamp(-FI-1,FI+1)as i32}
pub fn lj(graph:&U,prices:&[i64],gd:usize)->i32{const GT:usize=4;let fu=|fu:usize|{let row=fu/GT;let column=(fu.wrapping_mul(0x9e37_79b9)>>12)%graph.size;
let hz=graph.af(row,graph.size+column)+prices[graph.size+column]-prices[row];ie(hz.abs())};let mut pi:Vec<i32> =(0..GT*graph.size).map(fu).collect();
*pi.select_nth_unstable(GT*gd.min(graph.size-1)).1}pub fn hk(graph:&U,mut prices:Vec<i64>)->Vec<i64>{const LW:usize=40;let(size,gd)=(graph.size,graph.size.min(16));
jm(&mut prices[size..]);let mut t:Vec<i32> =Vec::new();let mut em=0;for im in 0..LW{let bp=2.0*f64::from(lj(graph,&prices,gd))/gd as f64;let mut cr=0;
let cj=DJ::new(&prices);let g=im%2*size;let ag=&mut prices[g..][..size];for(a,c)in(g..).zip(ag.iter_mut()){let ko=cj.al(graph,a,&mut t);let ba=ie(*c-ko);
let eh=eh(&t,ba);cr+=eh.unsigned_abs()as usize;*c=ko+i64::from(os(&t,ba.into(),eh,bp));}jm(ag);let no=im>0&&cr<=size;let nk=im>2&&cr>em/10*9;
if no||nk{break;}em=cr;}prices}fn eh(t:&[i32],ba:i32)->i64{let(mut eb,mut ed)=(0,0);for&l in t{eb+=i32::from(l>ba);ed+=i32::from(l<ba);}let half=(t.len()as i32+1)/2;
i64::from((eb-half).max(0)-(ed-half).max(0))}fn os(t:&[i32],mut ba:i64,mut dd:i64,mut bp:f64)->i32{let(mut bn,mut ch)=(-FI,FI);while dd!=0&&bn<ch{
if dd>0{bn=ch.min(ba+1);}else{ch=bn.max(ba-1);}ba+=(dd as f64*bp)as i64+dd.signum();if ba<bn||ba>ch{ba=(bn+ch)/2;}let oh=dd;dd=eh(t,ba as i32);
let qg=2*dd/oh>0;if qg{bp=(2.0*bp+0.01).min(1e9);}}ba as i32}}mod ties{use std::mem;use super::bits::{self,J};use super::flow::I;use super::graph::B;
pub fn drain(flow:&mut I){while let Some(mut ci)=ci(flow){for ac in flow.graph.f(){mu(flow,&mut ci,ac);}}}fn mu(flow:&mut I,ci:&mut[J],ac:B){
let graph=flow.graph;let mut n:Vec<B> =vec![ac];while flow.y[ac]>0&&!n.is_empty(){let a=n[n.len()-1];if flow.y[a]<0{flow.kt(&n);n.truncate(1);
}else if let Some(next)=graph.jx(&ci[n.len()],a,kn(flow,a)){n.push(next);}else{n.pop();graph.et(&mut ci[n.len()],a,false);}}}fn kn<'a>(flow:&'a I,a:B)->impl Iterator<Item=u64>+'a{
let bq=flow.ties.row(a).iter().zip(flow.ai.row(a));bq.map(|(ties,ai)|ties&!ai)}fn ci(flow:&I)->Option<Vec<J>>{let graph=flow.graph;let has_surplus=|a:B|flow.y[a]>0;
let mut hj:Vec<B> =graph.f().filter(|&a|has_surplus(a)).collect();let mut ev=graph.ig(has_surplus);let mut ci:Vec<J> =vec![ev.clone()];let mut ku=false;
while!hj.is_empty(){let mut kh=J::new(2,graph.size);for a in mem::take(&mut hj){ku|=flow.y[a]<0;let g=graph.bi(a).start;let ag=graph.ag(g);for(at,(open,ev))in kn(flow,a).zip(ev.ic(ag)).enumerate(){
for p in bits::fz(at,open&!*ev){hj.push(g+p);kh.z(ag,p,true);}*ev|=open;}}ci.push(kh);}ku.then_some(ci)}}mod trail{use std::iter;use super::bits::J;
use super::graph::{U,B};#[derive(Clone,Default)]struct Cursor{word:u64,hg:u16,hw:u16,hr:Option<u16>}pub fn f<'a>(graph:&'a U,mut ad:J,end:B)->impl Iterator<Item=B>+'a{
let mut ft=pj(graph,&mut ad,end);let mut a=graph.fb;iter::from_fn(move||{let an=&mut ft[a];while an.word==0{if let Some(&word)=ad.row(a).get(usize::from(an.hw)){
an.hg=graph.bi(a).start as u16+an.hw*64;an.word=word;an.hw+=1;}else{an.hg=an.hr.take()?;an.word=1;}}a=usize::from(an.hg)+an.word.trailing_zeros()as usize;
an.word&=an.word-1;Some(a)})}fn pj(graph:&U,ad:&mut J,end:B)->Vec<Cursor>{let mut ft:Vec<Cursor> =vec![Cursor::default();graph.f().len()];let mut lg=graph.ig(|a|a==end);
let mut hl=true;while hl{hl=false;for(a,an)in ft.iter_mut().enumerate(){if a==end||an.hr.is_some(){continue;}if let Some(to)=graph.jx(&lg,a,ad.row(a).iter().copied()){
ad.z(a,graph.x(to),false);graph.et(&mut lg,a,true);an.hr=Some(to as u16);hl=true;}}}ft}}}mod output{use std::io::{self,Write};use crate::checkers::AH;
const CW:usize=1<<16;const FH:usize=8;struct CL{ar:[u8;FH],s:usize}impl CL{fn new(number:usize,gi:u8)->CL{let mut ar=[gi;FH];let _=write!(&mut ar[..],"{number}");
let co=ar.iter().filter(|&&d|d!=gi).count();CL{ar,s:co+1}}}pub fn ad(f:impl Iterator<Item=usize>,size:usize)->io::Result<()>{let pr=|a:usize|CL::new(a%size,b' ');
let og:Vec<CL> =(0..2*size).map(pr).collect();lm(f.map(|a|[&og[a]]))}pub fn chain(ij:&[AH],size:usize)->io::Result<()>{let spell_all=|gi:u8|->Vec<CL>{
(0..=size).map(|number|CL::new(number,gi)).collect()};let(bw,ha)=(spell_all(b' '),spell_all(b'\n'));lm(ij.iter().map(|bh|{[&bw[usize::from(bh.row)],&ha[usize::from(bh.column)],]}
))}fn lm<'a,const IV:usize>(dl:impl Iterator<Item=[&'a CL;IV]>,)->io::Result<()>{let mut gx=[0;CW];let mut ds=0;for ej in dl{if ds>CW-IV*FH{io::stdout().write_all(&gx[..ds])?;
ds=0;}for az in ej{gx[ds..][..FH].copy_from_slice(&az.ar);ds+=az.s;}}io::stdout().write_all(&gx[..ds.saturating_sub(1)])?;writeln!(io::stdout())}
}mod text{use std::ffi::OsStr;use std::fs::File;use std::io::{self,BufRead,BufReader,Cursor,Read};const LT:u64=256<<20;const IW:u64=64<<20;const CW:usize=1<<15;
pub fn bm(d:u8)->bool{b" \t\r\n,;|\"\x1a".contains(&d)}pub struct V{pub number:usize,pub text:Vec<u8>,pub fw:bool}impl V{pub fn error(&self,aa:usize,cause:&str)->String{
format!("line {}, column {}: {cause}",self.number,aa+1)}pub fn ik(&self,aa:usize)->String{let bl:Vec<u8> =self.text[aa..].iter().take(4).copied().collect();
let character=String::from_utf8_lossy(&bl).chars().next().unwrap_or(' ');self.error(aa,&format!("stray character {character:?}"))}pub fn km(&self,pb:&[u8])->usize{
pb.as_ptr()as usize-self.text.as_ptr()as usize}pub fn skip(&self,from:usize)->usize{let ca=self.text[from..].iter();from+ca.take_while(|&&d|bm(d)).count()}
}pub struct DA{ac:Box<dyn BufRead>,kj:u8,gy:u64,fx:usize,bd:Option<Vec<u8>>}pub fn open(bs:Option<&OsStr>,bd:bool)->Result<DA,String>{let mut ge:Box<dyn Read> =Box::new(io::stdin());
if let Some(name)=bs{let bs=File::open(name).map_err(|error|format!("cannot read {name:?}: {error}"))?;ji(bs.metadata().map_or(0,|ma|ma.len()))?;
ge=Box::new(bs);}let mut bl:Vec<u8> =Vec::with_capacity(CW);let mut start=ge.by_ref().take(CW as u64);if start.read_to_end(&mut bl).map_err(ju)?<CW{
ge=Box::new(io::empty());}let count=|qf:u8|bl.iter().filter(|&&d|d==qf).count();let pz=bl.contains(&b'\r')&&count(b'\r')>2*count(b'\n');let fc:Option<fn([u8;
2])->u16> =match bl[..]{[0xff,0xfe,..]|[1..=127,0,..]=>Some(u16::from_le_bytes),[0xfe,0xff,..]|[0,1..=127,..]=>Some(u16::from_be_bytes),_=>None}
;let ar=Cursor::new(bl).chain(BufReader::with_capacity(CW,ge));Ok(DA{ac:match fc{Some(fc)=>Box::new(BufReader::new(JB{ar,fc})),None=>Box::new(ar)}
,kj:if pz{b'\r'}else{b'\n'},gy:0,fx:0,bd:bd.then(Vec::new)})}fn ju(error:io::Error)->String{format!("cannot read the input: {error}")}fn ji(ar:u64)->Result<(),String>{
if ar>LT{return Err("the input is past the limit of 256 MiB".into());}Ok(())}struct JB<Bytes>{ar:Bytes,fc:fn([u8;2])->u16}impl<Bytes:Read>Read for JB<Bytes>{
fn read(&mut self,kp:&mut[u8])->io::Result<usize>{let mut gb:Vec<u8> =Vec::new();let ib=(kp.len()/3*2)as u64;self.ar.by_ref().take(ib).read_to_end(&mut gb)?;
let mut s=0;for kq in gb.chunks(2){let py=(self.fc)([kq[0],kq.get(1).copied().unwrap_or(0)]);let character=char::from_u32(py.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
s+=character.encode_utf8(&mut kp[s..]).len();}Ok(s)}}fn oq(text:&mut Vec<u8>){let mut read=if text.starts_with("\u{feff}".as_bytes()){3}else{
0};let mut it=0;while read<text.len(){let(d,s)=match text[read..]{[0xe2,0x80,0x90..=0x95,..]|[0xe2,0x88,0x92,..]=>(b'-',3),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe3,0x80,0x80,..]=>(b' ',3),[0xef,0xbb,0xbf,..]=>(b' ',3),[0xc2,0xa0,..]=>(b' ',2),_=>(text[read],1)}
;text[it]=d;it+=1;read+=s;}text.truncate(it);}impl DA{pub fn read(&mut self)->Result<Option<V>,String>{let mut text:Vec<u8> =Vec::new();while self.pe(&mut text)?{
lh(&mut text);let fw=text.iter().fold(0,|any,&d|any|ou(d))==0;if!fw{oq(&mut text);text.truncate(mp(&text));lh(&mut text);}if text.is_empty(){
continue;}if let Some(bd)=&mut self.bd{bd.try_reserve(text.len()+1).map_err(|_|"out of memory for --echo")?;bd.extend_from_slice(&text);bd.push(b'\n');
}let number=self.fx;return Ok(Some(V{number,text,fw}));}Ok(None)}fn pe(&mut self,text:&mut Vec<u8>)->Result<bool,String>{let mut ac=self.ac.by_ref().take(IW);
let s=ac.read_until(self.kj,text).map_err(ju)?as u64;self.fx+=1;self.gy+=s;ji(self.gy)?;if s==IW{return Err(format!("line {} is past the limit of 64 MiB",self.fx));
}Ok(s>0)}pub fn nm(self)->Vec<u8>{self.bd.unwrap_or_default()}}fn lh(text:&mut Vec<u8>){let last=text.iter().rposition(|&d|!bm(d));text.truncate(last.map_or(0,|last|last+1));
}fn ou(d:u8)->u8{let nx=u8::from(!(b' '..=b'o').contains(&d));b"\"#,/;`".iter().fold(nx,|any,&bv|any|u8::from(d==bv))}fn mp(text:&[u8])->usize{
let ka=text.iter().take_while(|d|d.is_ascii_whitespace()).count();if text[ka..].starts_with(b"```")||text[ka..].starts_with(b"~~~"){return 0;
}let ps=|&at:&usize|{matches!(text[at..],[b'#',..]|[b'/',b'/',..])&&(at==0||bm(text[at-1]))};(0..text.len()).find(ps).unwrap_or(text.len())}}
